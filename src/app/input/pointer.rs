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
    Controls,
    bindings::Context,
    gesture::{self, Steering},
    presses::Pressed,
};
use crate::{
    app::{
        base::{
            action::{SliderMove, UiAction},
            devices::Device,
            host::Capabilities,
            layout::Layout,
            routes::{Navigate, PaintArea, PaintAt},
            system,
        },
        render::BoardSlot,
        session::GameAction,
        widgets::{OnScreenKey, Pointed},
    },
    rules::{Action, Direction},
    store::settings::Amount,
};

/// Events have no times of their own, so strokes are timed by frames. A longer frame counts as
/// this much, or a flick that ends just after one would look like a finger at rest.
const LONGEST_FRAME: Duration = Duration::from_millis(50);

/// A pointer that has gone this many logical pixels is dragging, not tapping.
const SLOP: f32 = 8.0;
/// Fingers that come down within this time of each other, and both move, make one stroke.
const TOGETHER: Duration = Duration::from_millis(100);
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

/// Returns how many times further than usual a drag moves things.
fn sensitivity(controls: &Controls) -> f32 {
    f32::from(controls.preferences[Amount::DragSensitivity]) / 100.0
}

enum Stroke {
    Button(UiAction),
    /// A press on a list, which has not yet gone far enough to tell a tap from a drag.
    Undecided(Option<UiAction>),
    Slide(UiAction),
    Scroll {
        last: Vec2,
    },
    Swipe,
    Paint,
    /// Steers one piece. The number is how many pieces had locked before that one.
    Steer(Steering, u64),
    /// The stroke has done its work, and the rest of it means nothing.
    Spent,
}

/// A pointer that is down, anywhere but on an on-screen key.
struct Contact {
    source: Source,
    stroke: Stroke,
    from: Vec2,
    /// Where the pressed button was seen, in physical pixels. The press itself can move it, as when
    /// the first touch takes the hints for keys away.
    button_area: Option<Rect>,
    since: Duration,
    has_moved: bool,
    /// Whether another pointer has come down while this one was down.
    is_overtaken: bool,
}

#[derive(Default)]
struct Tracking {
    cursor: Option<Vec2>,
    contacts: Vec<Contact>,
    now: Duration,
    was_upright: Option<bool>,
    /// Whether the right button is down on the board of the practice room.
    is_erasing: bool,
}

#[derive(SystemParam)]
pub(super) struct Pointers<'w, 's> {
    tracking: Local<'s, Tracking>,
    pointed: ResMut<'w, Pointed>,
    layout: Res<'w, Layout>,
    capabilities: Res<'w, Capabilities>,
    slots: Query<'w, 's, &'static BoardSlot>,
}

impl Pointers<'_, '_> {
    pub fn begin_frame(&mut self, length: Duration) {
        self.tracking.now += length.min(LONGEST_FRAME);
    }

    /// Returns whether a phone or a tablet has been turned since the last frame.
    pub fn has_turned(&mut self, controls: &Controls) -> bool {
        let size = self.layout.size;
        // A page begins as a square, before it is given its size.
        let is_upright = (size.x != size.y).then_some(size.y > size.x);
        let before = std::mem::replace(&mut self.tracking.was_upright, is_upright);
        let is_held = self.capabilities.is_touch_first || *controls.device == Device::Touch;
        is_held && before.zip(is_upright).is_some_and(|(before, now)| before != now)
    }

    pub fn mouse_moved(&mut self, to: Vec2, controls: &mut Controls) {
        // A window that opens under a resting mouse reports it too; that chooses nothing.
        let has_moved = self.tracking.cursor.replace(to).is_some_and(|from| from != to);
        self.pointed.hovered = self.button_at(to, controls);
        if has_moved && self.tracking.contacts.is_empty() {
            controls.focus.follow(self.pointed.hovered);
        }
        self.moved(Source::Mouse, to, controls);
    }

    pub fn mouse_left(&mut self) {
        self.pointed.hovered = None;
    }

    pub fn mouse_button(&mut self, click: MouseButtonInput, controls: &mut Controls) {
        controls.attention.is_by_mouse = true;
        if *controls.device == Device::Gamepad {
            *controls.device = Device::Keyboard;
        }
        // A browser acts on that button itself.
        if click.button == MouseButton::Back && click.state.is_pressed() && system::CAN_EXIT {
            controls.run(Navigate::SystemBack);
        }
        let is_on_canvas = self.tracking.cursor.and_then(|at| self.button_at(at, controls))
            == Some(PaintArea.into());
        let erases =
            click.button == MouseButton::Right && (is_on_canvas || self.tracking.is_erasing);
        self.tracking.is_erasing = erases && click.state.is_pressed();
        match self.tracking.cursor.filter(|_| click.button == MouseButton::Left || erases) {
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
            TouchPhase::Canceled => {
                lift_keys(finger, controls);
                match self.take(finger).map(|contact| contact.stroke) {
                    Some(Stroke::Scroll { .. }) => controls.scroll.let_go(),
                    Some(Stroke::Button(_) | Stroke::Undecided(_)) => self.unpress(controls),
                    _ => {}
                }
            }
        }
    }

    /// Ends all strokes without letting them do anything more.
    pub fn cancel(&mut self, controls: &mut Controls) {
        self.tracking.contacts.clear();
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

    fn take(&mut self, source: Source) -> Option<Contact> {
        self.tracking.contacts.extract_if(.., |contact| contact.source == source).next()
    }

    fn unpress(&mut self, controls: &mut Controls) {
        self.pointed.pressed = None;
        controls.aim.set(None);
    }

    fn button_at(&self, point: Vec2, controls: &Controls) -> Option<UiAction> {
        controls.menu.button_at(point * self.layout.density)
    }

    fn pressed(&mut self, source: Source, at: Vec2, controls: &mut Controls) {
        self.tracking.contacts.iter_mut().for_each(|other| other.is_overtaken = true);
        if let Some(OnScreenKey(action)) = self.button_at(at, controls).and_then(UiAction::get) {
            let pressed = Pressed::OnScreen(action, source.finger());
            controls.note_down(pressed);
            return controls.press(
                pressed,
                controls.binding(controls.context(), pressed),
                false,
                false,
            );
        }
        self.take(source);
        let mut on = self.button_at(at, controls);
        if controls.guard_swallows_press(on) {
            return;
        }
        let is_on_list =
            controls.menu.list_area().is_some_and(|list| list.contains(at * self.layout.density));
        // A touch that stops a rolling list presses nothing.
        if is_on_list && controls.scroll.catch() {
            on = None;
        }
        self.pointed.pressed = on.or(self.pointed.pressed);
        let stroke = match on {
            Some(slider) if slider.is_slider() && (source == Source::Mouse || !is_on_list) => {
                self.slide(slider, at, controls);
                Stroke::Slide(slider)
            }
            Some(canvas) if canvas == PaintArea.into() => {
                self.paint(at, true, controls);
                Stroke::Paint
            }
            _ if is_on_list => Stroke::Undecided(on),
            Some(ui_action) => {
                if let Some(direction) = slide_of(ui_action) {
                    controls.aim.set(Some(direction));
                }
                Stroke::Button(ui_action)
            }
            None => self.playing_stroke(at, self.tracking.now, controls),
        };
        let since = self.tracking.now;
        self.tracking.contacts.push(Contact {
            source,
            stroke,
            from: at,
            button_area: on.and_then(|button| controls.menu.area_of(button)),
            since,
            has_moved: false,
            is_overtaken: false,
        });
    }

    fn playing_stroke(&self, from: Vec2, since: Duration, controls: &Controls) -> Stroke {
        match (controls.context(), self.slots.iter().find(|slot| slot.board == controls.board())) {
            (Context::Playing(options), _) if !options.kind().has_well() => Stroke::Swipe,
            (_, Some(slot)) if controls.is_steering() => {
                let cell = slot.pitch as f32 / self.layout.density / sensitivity(controls);
                Stroke::Steer(Steering::new(from, since, cell), controls.pieces_locked())
            }
            _ => Stroke::Spent,
        }
    }

    fn paint(&self, at: Vec2, is_first: bool, controls: &mut Controls) {
        if let Some(area) = controls.menu.area_of(PaintArea.into()) {
            let share = (at * self.layout.density - area.min) / area.size();
            controls.commands.trigger(PaintAt {
                share,
                is_first,
                erases: self.tracking.is_erasing,
            });
        }
    }

    fn slide(&self, slider: UiAction, to: Vec2, controls: &mut Controls) {
        if let Some(share) = controls.menu.share_along(slider, to.x * self.layout.density) {
            controls.focus.follow(Some(slider));
            controls.move_slider(SliderMove::to(slider, (share * f32::from(u16::MAX)) as u16));
        }
    }

    /// Returns what a press on a button or a list turns into, now that its pointer is at `to`. It
    /// is None if the stroke stays as it is.
    fn grown(&self, contact: &Contact, to: Vec2, controls: &Controls) -> Option<Stroke> {
        let &Contact { source, from, since, .. } = contact;
        let is_dragging = |other: &Contact| matches!(other.stroke, Stroke::Scroll { .. });
        match contact.stroke {
            Stroke::Undecided(on) if contact.has_moved => Some(match on {
                Some(slider) if slider.is_slider() && (to - from).x.abs() > (to - from).y.abs() => {
                    Stroke::Slide(slider)
                }
                _ if self.tracking.contacts.iter().any(is_dragging) => Stroke::Spent,
                _ => Stroke::Scroll { last: from },
            }),
            Stroke::Button(ui_action) => {
                let is_under = |area: Rect| area.contains(to * self.layout.density);
                let is_off = !contact.button_area.is_some_and(is_under)
                    && self.button_at(to, controls) != Some(ui_action);
                // A mouse, or a finger aiming a slide, cancels its press by leaving the button.
                if source == Source::Mouse
                    || !controls.is_steering()
                    || controls.aim.shown().is_some()
                {
                    return is_off.then_some(Stroke::Spent);
                }
                let slack = if is_off { gesture::TAP_RADIUS } else { gesture::SWIPE_LENGTH };
                (from.distance(to) > slack).then(|| self.playing_stroke(from, since, controls))
            }
            _ => None,
        }
    }

    fn moved(&mut self, source: Source, to: Vec2, controls: &mut Controls) {
        let Some(mut contact) = self.take(source) else { return };
        contact.has_moved |= contact.from.distance(to) > SLOP;
        if let Some(stroke) = self.grown(&contact, to, controls) {
            contact.stroke = stroke;
            self.unpress(controls);
        }
        let (from, now, mut actions) = (contact.from, self.tracking.now, Vec::new());
        match &mut contact.stroke {
            &mut Stroke::Slide(slider) => self.slide(slider, to, controls),
            Stroke::Paint => self.paint(to, false, controls),
            Stroke::Scroll { last } => {
                controls
                    .scroll
                    .drag((last.y - to.y) * self.layout.density / self.layout.pixels_per_unit);
                *last = to;
            }
            Stroke::Swipe => {
                if let Some(direction) = gesture::swipe(from, from.lerp(to, sensitivity(controls)))
                {
                    contact.stroke = Stroke::Spent;
                    actions.push(Action::Slide(direction));
                }
            }
            Stroke::Steer(steering, piece)
                if *piece == controls.pieces_locked() || steering.is_resting(now) =>
            {
                *piece = controls.pieces_locked();
                actions = steering.moved(to, now);
            }
            Stroke::Steer(..) => contact.stroke = Stroke::Spent,
            Stroke::Button(_) | Stroke::Undecided(_) | Stroke::Spent => {}
        }
        for other in self.tracking.contacts.iter_mut().filter(|_| !actions.is_empty()) {
            if other.has_moved && other.since.abs_diff(contact.since) <= TOGETHER {
                other.stroke = Stroke::Spent;
            }
        }
        actions.into_iter().for_each(|action| controls.act(action));
        self.tracking.contacts.push(contact);
    }

    fn lifted(&mut self, source: Source, at: Vec2, controls: &mut Controls) {
        lift_keys(source, controls);
        self.moved(source, at, controls);
        let Some(Contact { stroke, since, is_overtaken, .. }) = self.take(source) else { return };
        self.pointed.pressed = None;
        match stroke {
            // The screen has changed under the pointer, and no longer offers this.
            Stroke::Button(ui_action) | Stroke::Undecided(Some(ui_action))
                if controls.menu.area_of(ui_action).is_none() =>
            {
                self.unpress(controls)
            }
            Stroke::Button(ui_action) if let Some(direction) = slide_of(ui_action) => {
                controls.release_slide(direction)
            }
            // A thumb that lay on a button while other fingers played was only resting there.
            Stroke::Button(_)
                if is_overtaken && self.tracking.now - since > gesture::LONGEST_TAP => {}
            Stroke::Undecided(Some(slider)) if slider.is_slider() => {
                self.slide(slider, at, controls)
            }
            Stroke::Button(ui_action) | Stroke::Undecided(Some(ui_action)) => {
                controls.focus.follow(Some(ui_action));
                controls.run(ui_action)
            }
            Stroke::Scroll { .. } => controls.scroll.let_go(),
            Stroke::Steer(steering, _) => {
                let middle = self.layout.logical_size().x / 2.0;
                steering
                    .lifted(at, self.tracking.now, middle)
                    .into_iter()
                    .for_each(|action| controls.act(action));
            }
            Stroke::Undecided(_)
            | Stroke::Slide(_)
            | Stroke::Swipe
            | Stroke::Paint
            | Stroke::Spent => {}
        }
    }
}

/// Returns the way that a button slides Fusion's well, if it is such a button.
fn slide_of(ui_action: UiAction) -> Option<Direction> {
    if let Some(GameAction::Play(Action::Slide(way))) = ui_action.get() { Some(way) } else { None }
}

fn lift_keys(source: Source, controls: &mut Controls) {
    for (held, _) in controls.presses.held.clone() {
        if matches!(held, Pressed::OnScreen(_, finger) if finger == source.finger()) {
            controls.release(held);
        }
    }
}
