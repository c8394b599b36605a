//! Handles presses and releases alike for keys, a gamepad and the on-screen buttons.

use std::time::Duration;

use bevy::{
    input::keyboard::Key,
    prelude::{KeyCode, *},
};

use super::{
    Controls, KeyUsed,
    bindings::{Binding, Context, key_name},
    two_players,
};
use crate::{
    app::{
        base::{
            action::{DialogKeys, SliderMove, UiAction},
            feedback::PlaySound,
            routes::{CursorAction, Steered},
        },
        board::BoardId,
    },
    rules::{Action, Direction, EntryKey, Input},
    sound::Effect,
    store::settings::{KeyAction, KeyName},
};

/// A press is taken to be at most this old, in ms: a frame at 30 a second, and a little more.
const OLDEST_PRESS_MS: u128 = 36;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Pressed {
    Key(KeyCode),
    Pad(Entity, KeyName),
    /// An on-screen button, held by the finger with this id, or by the mouse if it is None.
    OnScreen(KeyAction, Option<u64>),
}

#[derive(Resource, Default)]
pub(super) struct Presses {
    /// All that is down, on whichever screen it was pressed, and since when.
    pub held: Vec<(Pressed, Duration)>,
    /// The presses that will do something when they are released.
    acting: Vec<(Pressed, Binding)>,
    /// The latest press on this screen. Only its repeats count.
    pub repeating: Option<Pressed>,
    /// The gamepads, in the order that they were plugged in.
    pub pads: Vec<Entity>,
}

impl Controls<'_, '_> {
    pub(super) fn binding(&self, context: Context, pressed: Pressed) -> Option<Binding> {
        let settings = &self.preferences;
        match pressed {
            Pressed::Key(code) => context.binding(code, &Key::Control, settings),
            Pressed::Pad(_, button) => context.pad_binding(button, settings),
            Pressed::OnScreen(action, _) => context.of_action(action),
        }
    }

    pub(super) fn board_of(&self, pressed: Pressed) -> BoardId {
        match pressed {
            _ if self.board() != BoardId::PLAYER
                || !self.game.options().is_some_and(|options| options.is_for_two()) =>
            {
                self.board()
            }
            Pressed::Key(code) => {
                let key = key_name(code).zip(self.game.options());
                let owner = key
                    .and_then(|(key, options)| self.preferences.seat_action(key, options.kind()));
                owner.map_or(BoardId::PLAYER, |(seat, _)| two_players::BOARDS[seat as usize])
            }
            Pressed::Pad(pad, _) => two_players::of_pad(pad, &self.presses.pads),
            Pressed::OnScreen(..) => BoardId::PLAYER,
        }
    }

    fn push(&mut self, pressed: Pressed, input: Input) {
        let board = self.board_of(pressed);
        self.boards.push(board, input);
    }

    pub(super) fn note_down(&mut self, pressed: Pressed) {
        self.presses.held.retain(|&(other, _)| other != pressed);
        self.presses.held.push((pressed, self.time.elapsed()));
    }

    /// Carries out a press. With `is_told`, one that does nothing brings up the reminder of the
    /// keys.
    pub(super) fn press(
        &mut self,
        pressed: Pressed,
        binding: Option<Binding>,
        has_shift: bool,
        is_told: bool,
    ) {
        let ui_action = match binding {
            Some(Binding::Run(ui_action)) => Some(ui_action),
            _ => None,
        };
        if self.guard_swallows_press(ui_action) {
            return;
        }
        if is_told && !matches!(self.context(), Context::Dialog(DialogKeys::Capture(_))) {
            self.feedback.used.write(KeyUsed { is_bound: binding.is_some() });
        }
        self.presses.repeating = Some(pressed);
        if let Some(binding) = binding {
            self.carry_out(pressed, binding, has_shift);
        }
    }

    pub(super) fn repeat(&mut self, pressed: Pressed, binding: Option<Binding>, has_shift: bool) {
        if let Some(binding) =
            binding.filter(|binding| binding.repeats() && self.presses.repeating == Some(pressed))
        {
            self.carry_out(pressed, binding, has_shift);
        }
    }

    fn carry_out(&mut self, pressed: Pressed, binding: Binding, has_shift: bool) {
        match (binding, self.focus.0) {
            (Binding::Run(ui_action), _) | (Binding::PressFocused, Some(ui_action)) => {
                self.run(ui_action)
            }
            (Binding::PressPrimary, focus) => {
                self.menu.primary().or(focus).into_iter().for_each(|ui_action| self.run(ui_action))
            }
            (Binding::Act(Action::Undo | Action::Redo), _)
                if self.game.session.lacks(KeyAction::Undo) => {}
            (Binding::Act(Action::Undo), _) if has_shift => self.act(Action::Redo),
            (Binding::Act(action), _) => {
                self.keep_for_entry(pressed, action);
                self.push(pressed, Input::Act(action));
            }
            (Binding::Keep(key), _) => {
                let lag_ms = self.time.delta().as_millis().saturating_sub(OLDEST_PRESS_MS) as u16;
                self.push(pressed, Input::Press { key, lag_ms });
                self.presses.acting.push((pressed, binding));
            }
            (Binding::Peek, _) => {
                self.aim.is_peeking = true;
                self.presses.acting.push((pressed, binding));
            }
            (Binding::Aim(direction), _) => {
                self.aim.set(Some(direction));
                self.presses.acting.push((pressed, binding));
            }
            (Binding::Steer(way @ (Direction::Left | Direction::Right)), Some(slider))
                if slider.is_slider() =>
            {
                self.run(SliderMove::by(
                    slider,
                    way.step().x as i8 * if has_shift { 10 } else { 1 },
                ))
            }
            (Binding::Steer(way), _) => self.steer(way, true),
            (Binding::Cursor(way), _) => {
                let is_brush = |&(held, _): &(Pressed, _)| {
                    self.binding(self.context(), held) == Some(Binding::run(CursorAction::Paint))
                };
                self.run(CursorAction::Move {
                    way,
                    paints: self.presses.held.iter().any(is_brush),
                });
            }
            (Binding::FocusNext, _) => {
                self.steer(if has_shift { Direction::Left } else { Direction::Right }, false)
            }
            (Binding::Scroll(pages), _) => self.scroll.by_pages(pages.into(), &self.menu),
            (Binding::Tab(by), _) => {
                if let Some(tab) = self.menu.tab_beside(by) {
                    self.focus.follow(Some(tab));
                    self.run(tab);
                }
            }
            (Binding::PressFocused | Binding::Early | Binding::Entry(_), _) => {}
        }
    }

    /// Tells the well that a turn or the hold is down, if the handling has a use for that.
    fn keep_for_entry(&mut self, pressed: Pressed, action: Action) -> bool {
        let key = EntryKey::of(action).filter(|&key| self.preferences.handling().heeds(key));
        if let Some(key) = key {
            self.push(pressed, Input::Entry { key, is_down: true });
            self.presses.acting.push((pressed, Binding::Entry(key)));
        }
        key.is_some()
    }

    fn steer(&mut self, way: Direction, may_change_pane: bool) {
        let before = self.focus.0;
        if !(may_change_pane && self.focus.change_pane(way, &self.menu, &mut self.scroll)) {
            self.focus.steer(way, &self.menu, &mut self.scroll);
        }
        // The arrows open the tabs that they go along. The Tab key only passes them.
        let is_tab = |focus: Option<UiAction>| focus.is_some_and(|it| self.menu.is_tab(it));
        if let Some(tab) = self.focus.0.filter(|_| {
            may_change_pane && way.step().y == 0 && is_tab(before) && is_tab(self.focus.0)
        }) {
            return self.run(tab);
        } else if let Some(focus) = self.focus.0.filter(|_| may_change_pane) {
            self.commands.trigger(Steered(focus));
        }
        self.feedback
            .sounds
            .write_batch((self.focus.0 != before).then_some(PlaySound(Effect::Focus)));
    }

    pub(super) fn release(&mut self, pressed: Pressed) {
        self.presses.held.retain(|&(other, _)| other != pressed);
        self.stop_acting(pressed);
    }

    fn stop_acting(&mut self, pressed: Pressed) {
        let ended: Vec<_> =
            self.presses.acting.extract_if(.., |(other, _)| *other == pressed).collect();
        for (_, binding) in ended {
            match binding {
                // Another key for the same action may still be down.
                _ if self.presses.acting.iter().any(|&(key, other)| {
                    other == binding && self.board_of(key) == self.board_of(pressed)
                }) => {}
                Binding::Keep(key) => self.push(pressed, Input::Release(key)),
                Binding::Entry(key) => self.push(pressed, Input::Entry { key, is_down: false }),
                Binding::Aim(direction) => self.release_slide(direction),
                Binding::Peek => self.aim.is_peeking = false,
                _ => {}
            }
        }
    }

    /// Lets go of everything, without spending a slide.
    pub(super) fn release_all(&mut self) {
        self.aim.set(None);
        self.presses.repeating = None;
        while let Some(&(pressed, _)) = self.presses.acting.first() {
            self.stop_acting(pressed);
        }
    }

    /// Hands the game the keys that are held as its countdown ends, the directions with their charge.
    pub(super) fn carry_over(&mut self) {
        let Some(context) = self.game.options().map(Context::Playing) else { return };
        for (pressed, since) in self.presses.held.clone() {
            if let Some(binding @ Binding::Keep(key)) = self.binding(context, pressed) {
                let held_ms =
                    self.time.elapsed().saturating_sub(since).as_millis().min(1000) as u16;
                self.push(pressed, Input::Carry { key, held_ms });
                self.presses.acting.push((pressed, binding));
            } else if let Some(Binding::Act(action)) = self.binding(context, pressed)
                && self.keep_for_entry(pressed, action)
            {
                // The first piece is in the well already, so the key acts on it as a press.
                self.push(pressed, Input::Act(action));
            }
        }
    }
}
