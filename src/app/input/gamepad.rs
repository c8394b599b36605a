//! Gamepads. Bevy's raw events keep their order within a frame, and have no dead zone of their own.

use std::{collections::VecDeque, time::Duration};

use bevy::{ecs::system::SystemParam, input::gamepad::RawGamepadEvent, prelude::*};

use super::{Controls, bindings::Binding, presses::Pressed};
use crate::{
    app::{
        base::{devices::Device, feedback::Notice},
        session::GameAction,
    },
    rules::Action,
    store::settings::{Amount, KeyName},
};

/// How far apart in time the two contacts may close when a thumb lands on a diagonal.
const DIAGONAL_TIME: Duration = Duration::from_millis(24);
const FIRST_REPEAT: Duration = Duration::from_millis(350);
const NEXT_REPEAT: Duration = Duration::from_millis(70);
/// A pressed control stays down at this share of its threshold, so that a tremor presses nothing.
const HYSTERESIS: f32 = 0.75;
const TRIGGER_TRAVEL: f32 = 0.5;
const STICKS: [&str; 2] = ["LeftStick", "RightStick"];
const WAYS: [(&str, Vec2); 4] =
    [("Left", Vec2::NEG_X), ("Right", Vec2::X), ("Down", Vec2::NEG_Y), ("Up", Vec2::Y)];

fn named(name: &str) -> Option<KeyName> {
    KeyName::from_code(&format!("Pad{name}"))
}

pub fn button_name(button: GamepadButton) -> Option<KeyName> {
    use GamepadButton::*;
    named(match button {
        South => "South",
        East => "East",
        West => "West",
        North => "North",
        DPadUp => "Up",
        DPadDown => "Down",
        DPadLeft => "Left",
        DPadRight => "Right",
        LeftTrigger => "LeftShoulder",
        RightTrigger => "RightShoulder",
        LeftTrigger2 => "LeftTrigger",
        RightTrigger2 => "RightTrigger",
        LeftThumb => "LeftStick",
        RightThumb => "RightStick",
        Start => "Start",
        Select => "Select",
        C | Z | Mode | Other(_) => return None,
    })
}

/// An analogue stick. It counts as a button for whichever one way it mostly points.
#[derive(Clone, Copy, Default)]
struct Stick {
    tilt: Vec2,
    way: Option<usize>,
}

impl Stick {
    fn way_now(self, dead_zone: f32) -> Option<usize> {
        let reach = |way: usize| {
            self.tilt.dot(WAYS[way].1) / if self.way == Some(way) { HYSTERESIS } else { 1.0 }
        };
        (0..WAYS.len())
            .max_by(|&a, &b| reach(a).total_cmp(&reach(b)))
            .filter(|&way| reach(way) > dead_zone)
    }
}

struct Pad {
    entity: Entity,
    down: Vec<KeyName>,
    sticks: [Stick; 2],
}

impl Pad {
    /// Returns whether this way of the D-pad is down together with one at a right angle to it.
    fn is_diagonal(&self, button: KeyName) -> bool {
        let way = |button: &KeyName| {
            WAYS.iter().find(|(name, _)| *name == button.short()).map(|(_, way)| *way)
        };
        way(&button)
            .is_some_and(|own| self.down.iter().filter_map(way).any(|other| other.dot(own) == 0.0))
    }
}

enum Change {
    Down { pressed: Pressed, is_diagonal: bool },
    Up(Pressed),
    Unplugged,
}

#[derive(Default)]
struct Tracking {
    pads: Vec<Pad>,
    backlog: VecDeque<Change>,
    /// A hard drop that may yet turn out to be half of a diagonal, and since when.
    doubtful_drop: Option<(Pressed, Duration)>,
    next_repeat: Duration,
}

#[derive(SystemParam)]
pub(super) struct Gamepads<'w, 's> {
    events: MessageReader<'w, 's, RawGamepadEvent>,
    /// New gamepads. Those that were there at the start send no raw event to say so.
    found: Query<'w, 's, Entity, Added<Gamepad>>,
    tracking: Local<'s, Tracking>,
}

impl Tracking {
    fn pad(&mut self, entity: Entity) -> &mut Pad {
        let place = self.pads.iter().position(|pad| pad.entity == entity).unwrap_or_else(|| {
            self.pads.push(Pad { entity, down: Vec::new(), sticks: default() });
            self.pads.len() - 1
        });
        &mut self.pads[place]
    }

    fn set(&mut self, entity: Entity, button: KeyName, travel: f32) {
        let (down, pressed) = (&mut self.pad(entity).down, Pressed::Pad(entity, button));
        if !down.contains(&button) && travel >= TRIGGER_TRAVEL {
            down.push(button);
            self.backlog.push_back(Change::Down { pressed, is_diagonal: false });
        } else if down.contains(&button) && travel < TRIGGER_TRAVEL * HYSTERESIS {
            down.retain(|&other| other != button);
            self.backlog.push_back(Change::Up(pressed));
        }
    }

    /// Turns sticks into presses, and marks diagonals. Call it once a frame's events are in, since
    /// a stick's axes and a diagonal's ways arrive one by one.
    fn settle(&mut self, dead_zone: f32) {
        for (place, side) in (0..self.pads.len()).flat_map(|place| [(place, 0), (place, 1)]) {
            let (entity, stick) = (self.pads[place].entity, &mut self.pads[place].sticks[side]);
            let (old, new) = (stick.way, stick.way_now(dead_zone));
            stick.way = new;
            // The new way goes first, so that a slide which is being aimed is changed and not spent.
            for (way, travel) in [(new, 1.0), (old, 0.0)].into_iter().filter(|_| old != new) {
                if let Some(button) =
                    way.and_then(|way| named(&[STICKS[side], WAYS[way].0].concat()))
                {
                    self.set(entity, button, travel);
                }
            }
        }
        for change in &mut self.backlog {
            if let Change::Down { pressed: Pressed::Pad(entity, button), is_diagonal } = change {
                *is_diagonal |=
                    self.pads.iter().any(|pad| pad.entity == *entity && pad.is_diagonal(*button));
            }
        }
    }

    fn drop_now(&mut self, controls: &mut Controls) {
        if let Some((pressed, _)) = self.doubtful_drop.take() {
            controls.press(pressed, Some(Binding::Act(Action::HardDrop)), false, true);
        }
    }

    fn press(&mut self, pressed: Pressed, is_diagonal: bool, controls: &mut Controls) {
        self.doubtful_drop.take_if(|(doubtful, _)| {
            is_diagonal && controls.board_of(*doubtful) == controls.board_of(pressed)
        });
        self.drop_now(controls);
        controls.use_device(Device::Gamepad);
        controls.note_down(pressed);
        controls.aim.set(None);
        self.next_repeat = controls.time.elapsed() + FIRST_REPEAT;
        let is_on_cross = matches!(pressed, Pressed::Pad(_, button) if WAYS.iter().any(|(name, _)| *name == button.short()));
        match controls.binding(controls.context(), pressed) {
            Some(Binding::Act(Action::HardDrop | Action::Slide(_))) if is_diagonal => {}
            Some(Binding::Act(Action::HardDrop)) if is_on_cross => self.doubtful_drop = Some((pressed, controls.time.elapsed())),
            // A stick strays easily, so an unbound one does not bring up the reminder.
            binding => controls.press(pressed, binding, false, binding.is_some() || !matches!(pressed, Pressed::Pad(_, button) if button.code().contains("Stick"))),
        }
    }
}

impl Gamepads<'_, '_> {
    pub fn handle(&mut self, controls: &mut Controls) {
        let tracking = &mut *self.tracking;
        for entity in &self.found {
            tracking.pad(entity);
        }
        for event in self.events.read() {
            match event {
                RawGamepadEvent::Connection(plug) if plug.connected() => {
                    tracking.pad(plug.gamepad);
                    controls.feedback.notices.write(Notice::news("gamepad-connected"));
                }
                RawGamepadEvent::Connection(plug) => {
                    tracking.pads.retain(|pad| pad.entity != plug.gamepad);
                    tracking.backlog.push_back(Change::Unplugged);
                }
                RawGamepadEvent::Button(change) => {
                    if let Some(button) = button_name(change.button) {
                        tracking.set(change.gamepad, button, change.value);
                    }
                }
                RawGamepadEvent::Axis(change) => {
                    let [left, right] = &mut tracking.pad(change.gamepad).sticks;
                    match change.axis {
                        GamepadAxis::LeftStickX => left.tilt.x = change.value,
                        GamepadAxis::LeftStickY => left.tilt.y = change.value,
                        GamepadAxis::RightStickX => right.tilt.x = change.value,
                        GamepadAxis::RightStickY => right.tilt.y = change.value,
                        _ => {}
                    }
                }
            }
        }
        tracking.settle(f32::from(controls.preferences[Amount::DeadZone]) / 100.0);
        while !controls.must_wait()
            && let Some(change) = tracking.backlog.pop_front()
        {
            controls.feedback.idle.keep_awake_if(controls.attention.has_focus);
            match change {
                // A desktop tells every program about a gamepad, whichever has the focus.
                Change::Down { .. } if !controls.attention.has_focus => {}
                Change::Down { pressed, is_diagonal } => {
                    controls.attention.idle = Duration::ZERO;
                    tracking.press(pressed, is_diagonal, controls)
                }
                Change::Up(pressed) => controls.release(pressed),
                Change::Unplugged => unplug(controls),
            }
        }
        controls.presses.pads = tracking.pads.iter().map(|pad| pad.entity).collect();
        let now = controls.time.elapsed();
        if *controls.has_acted {
            // The next pass sees what the action has led to.
        } else if controls.is_changing() {
            tracking.doubtful_drop = None;
        } else if tracking.doubtful_drop.is_some_and(|(_, since)| now - since >= DIAGONAL_TIME) {
            tracking.drop_now(controls);
        } else if let Some(pressed @ Pressed::Pad(..)) = controls.presses.repeating
            && controls.presses.held.iter().any(|(held, _)| *held == pressed)
            && now >= tracking.next_repeat
        {
            tracking.next_repeat = now + NEXT_REPEAT;
            controls.feedback.idle.keep_awake_if(true);
            controls.repeat(pressed, controls.binding(controls.context(), pressed), false);
        }
    }
}

fn unplug(controls: &mut Controls) {
    controls.release_all();
    controls.presses.held.retain(|(held, _)| !matches!(held, Pressed::Pad(..)));
    controls.run(GameAction::Pause);
    controls.feedback.notices.write(Notice::news("gamepad-disconnected"));
    if *controls.device == Device::Gamepad {
        *controls.device = Device::Keyboard;
    }
}
