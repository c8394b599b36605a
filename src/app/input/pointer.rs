//! The mouse and fingers: they press buttons, and elsewhere they play.

use std::time::Duration;

use bevy::{
    ecs::system::SystemParam,
    input::{mouse::MouseButtonInput, touch::TouchPhase},
    prelude::*,
};

use super::{
    Context, Controls, Device,
    gesture::{self, Steering},
};
use crate::{
    app::{flow::Command, layout::Layout, view::BoardSlot, widgets::Pointed},
    rules::{Action, Options},
};

/// Events have no times of their own, so strokes are timed by frames. A longer frame counts as
/// this much, or a flick that ends just after one would look like a finger at rest.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Source {
    Mouse,
    Finger(u64),
}

enum Stroke {
    Button(Command),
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
    /// Only the first pointer to come down counts, so a second finger does no harm.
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
        if has_moved
            && self.pointed.hovered.is_some()
            && !matches!(controls.context(), Context::Playing(_))
        {
            controls.focus.0 = self.pointed.hovered;
        }
        self.moved(Source::Mouse, to, controls);
    }

    pub fn mouse_left(&mut self) {
        self.pointed.hovered = None;
    }

    pub fn mouse_button(&mut self, click: MouseButtonInput, controls: &mut Controls) {
        match self.tracking.cursor.filter(|_| click.button == MouseButton::Left) {
            Some(at) if click.state.is_pressed() => self.pressed(Source::Mouse, at, controls),
            Some(at) => self.lifted(Source::Mouse, at, controls),
            None => {}
        }
    }

    pub fn touch(&mut self, touch: TouchInput, controls: &mut Controls) {
        let finger = Source::Finger(touch.id);
        controls.device.set_if_neq(Device::Touch);
        match touch.phase {
            TouchPhase::Started => self.pressed(finger, touch.position, controls),
            TouchPhase::Moved => self.moved(finger, touch.position, controls),
            TouchPhase::Ended => self.lifted(finger, touch.position, controls),
            TouchPhase::Canceled if self.is_tracking(finger) => self.cancel(controls),
            TouchPhase::Canceled => {}
        }
    }

    /// Ends the stroke without letting it do anything more.
    pub fn cancel(&mut self, controls: &mut Controls) {
        self.tracking.stroke = None;
        *self.pointed = Pointed::default();
        controls.aim.set(None);
    }

    fn is_tracking(&self, source: Source) -> bool {
        self.tracking.stroke.as_ref().is_some_and(|(tracked, _)| *tracked == source)
    }

    fn button_at(&self, point: Vec2, controls: &Controls) -> Option<Command> {
        controls.menu.button_at(point * self.layout.density)
    }

    fn pressed(&mut self, source: Source, at: Vec2, controls: &mut Controls) {
        let is_second = self.tracking.stroke.is_some() && !self.is_tracking(source);
        if is_second || controls.guard_swallows_press(false) {
            return;
        }
        self.pointed.pressed = self.button_at(at, controls);
        let stroke = match (self.pointed.pressed, controls.context(), self.slots.iter().next()) {
            (Some(command), ..) => {
                if let Command::Play(Action::Slide(direction)) = command {
                    controls.aim.set(Some(direction));
                }
                Stroke::Button(command)
            }
            (None, Context::Playing(Options::Twenty48(_)), _) => Stroke::Swipe { from: at },
            (None, Context::Playing(_), Some(slot)) => {
                let cell = slot.pitch as f32 / self.layout.density;
                Stroke::Steer(Steering::new(at, self.tracking.now, cell), controls.pieces_locked())
            }
            _ => Stroke::Spent,
        };
        self.tracking.stroke = Some((source, stroke));
    }

    fn moved(&mut self, source: Source, to: Vec2, controls: &mut Controls) {
        let (under_pointer, now) = (self.button_at(to, controls), self.tracking.now);
        let Some((_, stroke)) =
            self.tracking.stroke.as_mut().filter(|(tracked, _)| *tracked == source)
        else {
            return;
        };
        match stroke {
            Stroke::Button(command) if under_pointer != Some(*command) => {
                *stroke = Stroke::Spent;
                self.pointed.pressed = None;
                controls.aim.set(None);
            }
            Stroke::Swipe { from } => {
                if let Some(direction) = gesture::swipe(*from, to) {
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
            Stroke::Button(_) | Stroke::Spent => {}
        }
    }

    fn lifted(&mut self, source: Source, at: Vec2, controls: &mut Controls) {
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
            Stroke::Button(command) => controls.flow.run(command),
            Stroke::Steer(steering, _) => {
                let middle = self.layout.logical_size().x / 2.0;
                steering
                    .lifted(at, self.tracking.now, middle)
                    .into_iter()
                    .for_each(|action| controls.act(action));
            }
            Stroke::Swipe { .. } | Stroke::Spent => {}
        }
    }
}
