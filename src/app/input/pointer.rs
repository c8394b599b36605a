//! The mouse and fingers: they press buttons, and elsewhere they play.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::{
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::*,
};

use super::{
    Context, Controls, Device,
    gesture::{self, Steering},
    presses::Pressed,
};
use crate::{
    app::{
        flow::{Command, Slider},
        layout::Layout,
        view::BoardSlot,
        widgets::Pointed,
    },
    rules::Action,
    store::settings::Amount,
};

/// Events have no times of their own, so strokes are timed by frames. A longer frame counts as
/// this much, or a flick that ends just after one would look like a finger at rest.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// A pointer that has gone this many logical pixels is dragging, not tapping.
const SLOP: f32 = 8.0;
/// The units that a notch of the wheel scrolls.
const WHEEL_LINE: f32 = 56.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Mouse,
    Finger(u64),
}

impl Source {
    fn finger(self) -> Option<u64> {
        match self {
            Self::Mouse => None,
            Self::Finger(id) => Some(id),
        }
    }
}

/// How many times further than usual a drag moves things.
fn sensitivity(controls: &Controls) -> f32 {
    f32::from(controls.flow.preferences[Amount::DragSensitivity]) / 100.0
}

enum Stroke {
    Button(Command),
    /// On a list or a slider, and not yet far enough to tell a tap from a drag.
    Undecided {
        on: Option<Command>,
        from: Vec2,
    },
    Slide(Slider),
    Scroll {
        last: Vec2,
    },
    Swipe {
        from: Vec2,
    },
    /// It lasts for one piece: the one that came after this many others.
    Steer(Steering, u64),
    /// It has done its work, and the rest of it means nothing.
    Spent,
}

#[derive(Default)]
struct Tracking {
    cursor: Option<Vec2>,
    /// Off the on-screen buttons, only the first pointer to come down counts, so a second finger does no harm.
    stroke: Option<(Source, Stroke)>,
    now: Duration,
}

#[derive(SystemParam)]
pub(super) struct Pointers<'w, 's> {
    tracking: Local<'s, Tracking>,
    pointed: ResMut<'w, Pointed>,
    layout: Res<'w, Layout>,
    slots: Query<'w, 's, &'static BoardSlot>,
}

impl Pointers<'_, '_> {
    pub fn begin_frame(&mut self, length: Duration) {
        self.tracking.now += length.min(LONGEST_FRAME);
    }

    pub fn mouse_moved(&mut self, to: Vec2, controls: &mut Controls) {
        // A window that opens under a resting mouse reports it too; that chooses nothing.
        let has_moved = self.tracking.cursor.replace(to).is_some_and(|from| from != to);
        self.pointed.hovered = self.button_at(to, controls);
        if has_moved && self.tracking.stroke.is_none() {
            controls.focus.follow(self.pointed.hovered);
        }
        self.moved(Source::Mouse, to, controls);
    }

    pub fn mouse_left(&mut self) {
        self.pointed.hovered = None;
    }

    pub fn mouse_button(&mut self, click: MouseButtonInput, controls: &mut Controls) {
        if *controls.device == Device::Gamepad {
            *controls.device = Device::Keyboard;
        }
        match self.tracking.cursor.filter(|_| click.button == MouseButton::Left) {
            Some(at) if click.state.is_pressed() => self.pressed(Source::Mouse, at, controls),
            Some(at) => self.lifted(Source::Mouse, at, controls),
            None => {}
        }
    }

    pub fn wheel(&mut self, wheel: MouseWheel, controls: &mut Controls) {
        let units = if wheel.unit == MouseScrollUnit::Line {
            WHEEL_LINE
        } else {
            1.0 / self.layout.pixels_per_unit
        };
        controls.scroll.by(-wheel.y * units);
    }

    pub fn touch(&mut self, touch: TouchInput, controls: &mut Controls) {
        let finger = Source::Finger(touch.id);
        controls.use_device(Device::Touch);
        match touch.phase {
            TouchPhase::Started => self.pressed(finger, touch.position, controls),
            TouchPhase::Moved => self.moved(finger, touch.position, controls),
            TouchPhase::Ended => self.lifted(finger, touch.position, controls),
            TouchPhase::Canceled if self.is_tracking(finger) => self.cancel(controls),
            TouchPhase::Canceled => lift_keys(finger, controls),
        }
    }

    /// Ends the stroke without letting it do anything more.
    pub fn cancel(&mut self, controls: &mut Controls) {
        self.tracking.stroke = None;
        controls.scroll.let_go();
        *self.pointed = Pointed::default();
        controls.aim.set(None);
    }

    pub fn show_held(&mut self, controls: &Controls) {
        let on_screen = controls.presses.held.iter().filter_map(|(held, _)| match held {
            Pressed::OnScreen(action, _) => Some(*action),
            _ => None,
        });
        self.pointed.held = on_screen.collect();
    }

    fn is_tracking(&self, source: Source) -> bool {
        self.tracking.stroke.as_ref().is_some_and(|(tracked, _)| *tracked == source)
    }

    fn button_at(&self, point: Vec2, controls: &Controls) -> Option<Command> {
        controls.menu.button_at(point * self.layout.density)
    }

    fn pressed(&mut self, source: Source, at: Vec2, controls: &mut Controls) {
        if let Some(Command::Key(action)) = self.button_at(at, controls) {
            let pressed = Pressed::OnScreen(action, source.finger());
            controls.note_down(pressed);
            return controls.press(
                pressed,
                controls.binding(controls.context(), pressed),
                false,
                false,
            );
        }
        let is_second = self.tracking.stroke.is_some() && !self.is_tracking(source);
        if is_second || controls.guard_swallows_press(self.button_at(at, controls)) {
            return;
        }
        self.pointed.pressed = self.button_at(at, controls);
        let is_on_list =
            controls.menu.list_area().is_some_and(|list| list.contains(at * self.layout.density));
        // A touch that stops a rolling list presses nothing.
        if is_on_list && controls.scroll.catch() {
            self.pointed.pressed = None;
        }
        let stroke = match (
            self.pointed.pressed,
            controls.context(),
            self.slots.iter().find(|slot| slot.board == controls.board()),
        ) {
            (Some(Command::Slider(slider)), ..) if source == Source::Mouse || !is_on_list => {
                self.slide(slider, at, controls);
                Stroke::Slide(slider)
            }
            (on, ..) if is_on_list => Stroke::Undecided { on, from: at },
            (Some(command), ..) => {
                if let Command::Play(Action::Slide(direction)) = command {
                    controls.aim.set(Some(direction));
                }
                Stroke::Button(command)
            }
            (None, Context::Playing(options), _) if !options.kind().has_well() => {
                Stroke::Swipe { from: at }
            }
            (None, _, Some(slot)) if controls.is_steering() => {
                let cell = slot.pitch as f32 / self.layout.density / sensitivity(controls);
                Stroke::Steer(Steering::new(at, self.tracking.now, cell), controls.pieces_locked())
            }
            _ => Stroke::Spent,
        };
        self.tracking.stroke = Some((source, stroke));
    }

    fn slide(&self, slider: Slider, to: Vec2, controls: &mut Controls) {
        if let Some(share) = controls.menu.share_along(slider, to.x * self.layout.density) {
            controls.focus.follow(Some(Command::Slider(slider)));
            controls.run(Command::Drag(slider, (share * f32::from(u16::MAX)) as u16));
        }
    }

    fn moved(&mut self, source: Source, to: Vec2, controls: &mut Controls) {
        let (under_pointer, now) = (self.button_at(to, controls), self.tracking.now);
        let Some((_, stroke)) =
            self.tracking.stroke.as_mut().filter(|(tracked, _)| *tracked == source)
        else {
            return;
        };
        if let Stroke::Undecided { on, from } = *stroke
            && from.distance(to) > SLOP
        {
            let is_sideways = (to.x - from.x).abs() > (to.y - from.y).abs();
            *stroke = match on {
                Some(Command::Slider(slider)) if is_sideways => Stroke::Slide(slider),
                _ => Stroke::Scroll { last: from },
            };
            self.pointed.pressed = None;
        }
        match stroke {
            &mut Stroke::Slide(slider) => self.slide(slider, to, controls),
            Stroke::Scroll { last } => {
                controls
                    .scroll
                    .drag((last.y - to.y) * self.layout.density / self.layout.pixels_per_unit);
                *last = to;
            }
            Stroke::Button(command) if under_pointer != Some(*command) => {
                *stroke = Stroke::Spent;
                self.pointed.pressed = None;
                controls.aim.set(None);
            }
            Stroke::Swipe { from } => {
                if let Some(direction) = gesture::swipe(*from, from.lerp(to, sensitivity(controls)))
                {
                    *stroke = Stroke::Spent;
                    controls.act(Action::Slide(direction));
                }
            }
            Stroke::Steer(_, piece) if *piece != controls.pieces_locked() => {
                *stroke = Stroke::Spent
            }
            Stroke::Steer(steering, _) => {
                steering.moved(to, now).into_iter().for_each(|step| controls.act(step))
            }
            Stroke::Button(_) | Stroke::Undecided { .. } | Stroke::Spent => {}
        }
    }

    fn lifted(&mut self, source: Source, at: Vec2, controls: &mut Controls) {
        lift_keys(source, controls);
        self.moved(source, at, controls);
        let Some((_, stroke)) = self.tracking.stroke.take_if(|(tracked, _)| *tracked == source)
        else {
            return;
        };
        self.pointed.pressed = None;
        match stroke {
            Stroke::Button(Command::Play(Action::Slide(direction))) => {
                controls.release_slide(direction)
            }
            Stroke::Undecided { on: Some(Command::Slider(slider)), .. } => {
                self.slide(slider, at, controls)
            }
            Stroke::Button(command) | Stroke::Undecided { on: Some(command), .. } => {
                controls.focus.follow(Some(command));
                controls.run(command)
            }
            Stroke::Scroll { .. } => controls.scroll.let_go(),
            Stroke::Steer(steering, _) => {
                let middle = self.layout.logical_size().x / 2.0;
                steering
                    .lifted(at, self.tracking.now, middle)
                    .into_iter()
                    .for_each(|action| controls.act(action));
            }
            Stroke::Undecided { .. } | Stroke::Slide(_) | Stroke::Swipe { .. } | Stroke::Spent => {}
        }
    }
}

fn lift_keys(source: Source, controls: &mut Controls) {
    for (held, _) in controls.presses.held.clone() {
        if matches!(held, Pressed::OnScreen(_, finger) if finger == source.finger()) {
            controls.release(held);
        }
    }
}
