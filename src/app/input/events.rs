//! Hands each of the window's events to the keyboard, the pointers or the gamepads.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent};

use super::{Backlog, Controls, gamepad::Gamepads, keyboard::Keyboard, pointer::Pointers};
use crate::{
    app::{
        base::{devices::BackPressed, routes::Navigate},
        session::GameAction,
    },
    rules::Options,
};

/// Reads the frame's events in order. Each action is handled before the event that follows it.
pub(super) fn read_input(world: &mut World) {
    let mut is_first_pass = true;
    while world.run_system_cached_with(read_until_action, is_first_pass).is_ok_and(|acted| acted) {
        is_first_pass = false;
    }
}

#[derive(SystemParam)]
struct Events<'w, 's> {
    window: MessageReader<'w, 's, WindowEvent>,
    backs: MessageReader<'w, 's, BackPressed>,
    backlog: ResMut<'w, Backlog>,
    had_focus: Local<'s, bool>,
}

/// Handles events until one triggers an action, and returns whether one did.
fn read_until_action(
    In(is_first_pass): In<bool>,
    mut events: Events,
    mut controls: Controls,
    mut keyboard: Keyboard,
    mut pointers: Pointers,
    mut gamepads: Gamepads,
) -> bool {
    *controls.has_acted = false;
    if is_first_pass {
        events.backlog.extend(events.window.read().cloned());
        let (frame_length, pieces) = (controls.time.delta(), controls.pieces_locked());
        controls.aim.age(frame_length, pieces);
        controls.attention.idle += frame_length;
        keyboard.begin_frame();
        pointers.begin_frame(frame_length);
        if pointers.has_turned(&controls) && controls.game.options().is_some_and(Options::is_timed)
        {
            controls.run(GameAction::Pause);
        }
    }
    // What follows a change of screen is meant for the new one, so it waits a frame for that.
    while !controls.must_wait()
        && let Some(event) = events.backlog.pop_front()
    {
        if matches!(
            event,
            WindowEvent::KeyboardInput(_)
                | WindowEvent::CursorMoved(_)
                | WindowEvent::MouseButtonInput(_)
                | WindowEvent::MouseWheel(_)
                | WindowEvent::TouchInput(_)
        ) {
            controls.attention.idle = Duration::ZERO;
        }
        match event {
            WindowEvent::KeyboardInput(key) => keyboard.handle(&key, &mut controls),
            WindowEvent::CursorMoved(moved) => pointers.mouse_moved(moved.position, &mut controls),
            WindowEvent::CursorLeft(_) => pointers.mouse_left(),
            WindowEvent::MouseButtonInput(click) => pointers.mouse_button(click, &mut controls),
            WindowEvent::MouseWheel(wheel) => pointers.wheel(wheel, &mut controls),
            WindowEvent::TouchInput(touch) => pointers.touch(touch, &mut controls),
            WindowEvent::WindowCloseRequested(_) => controls.run(Navigate::Exit),
            WindowEvent::WindowFocused(change) => {
                keyboard.forget_modifiers();
                controls.presses.held.clear();
                controls.attention.has_focus = change.focused;
                // A new window reports that it has no focus before it is given any.
                if std::mem::replace(&mut *events.had_focus, change.focused) && !change.focused {
                    controls.run(GameAction::Pause);
                }
            }
            WindowEvent::WindowOccluded(cover) if cover.occluded => controls.run(GameAction::Pause),
            _ => {}
        }
    }
    while !controls.must_wait() && events.backs.read().next().is_some() {
        controls.run(Navigate::SystemBack);
    }
    gamepads.handle(&mut controls);
    if *controls.has_acted {
        return true;
    }
    if controls.is_changing() {
        // The releases of whatever is down now would go to another screen, or another window.
        controls.release_all();
        pointers.cancel(&mut controls);
    }
    if controls.game.is_setting_off() {
        controls.carry_over();
    }
    pointers.show_held(&controls);
    false
}
