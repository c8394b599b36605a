//! Applies a player's input to a well.

use std::collections::VecDeque;

use super::{Pace, Turn, Well, well::Phase};
use crate::rules::{Action, Direction, Event, HeldKey, Input};

impl Well {
    /// Applies inputs in order. It stops when one takes the piece out of play, so that the rest
    /// meet the next piece, and at a slide, which it returns because only the game can grant it.
    pub(in crate::rules) fn apply_input(
        &mut self,
        inputs: &mut VecDeque<Input>,
        events: &mut Vec<Event>,
    ) -> Option<Direction> {
        self.keys.tick();
        if matches!(self.phase, Phase::Between { .. }) {
            self.keep_for_next_piece(inputs);
            return None;
        }
        while self.is_steerable()
            && let Some(action) = self.waiting.pop_front().or_else(|| self.next_action(inputs))
        {
            if let Action::Slide(direction) = action {
                return Some(direction);
            }
            if !self.act(action, events) {
                events.push(Event::Refused(action));
            }
        }
        self.repeat_held_direction();
        None
    }

    /// Copies the held keys and the handling from `present`, so that an undo does not rewind them.
    pub(in crate::rules) fn take_controls_from(&mut self, present: &Self) {
        (self.keys, self.pace) = (present.keys.clone(), present.pace);
        self.waiting.clear();
    }

    fn is_steerable(&self) -> bool {
        matches!(self.phase, Phase::Falling(_)) && !self.must_lock()
    }

    /// Notes presses and releases up to the next thing to do, and returns that.
    fn next_action(&mut self, inputs: &mut VecDeque<Input>) -> Option<Action> {
        loop {
            let input = inputs.pop_front()?;
            self.count_press(input);
            match (input, self.pace) {
                (Input::Act(action), _) => return Some(action),
                (Input::Press { key, lag_ms }, pace) => {
                    if let Pace::Timed(handling) = pace {
                        self.keys.press(key, lag_ms, handling);
                    }
                    return Some(key.action());
                }
                (Input::Carry { key, held_ms }, pace) => {
                    if let Pace::Timed(handling) = pace {
                        self.keys.carry(key, held_ms, handling);
                    }
                    return Some(key.action());
                }
                (Input::Release(key), Pace::Timed(handling)) => self.keys.release(key, handling),
                (Input::Entry { key, is_down }, _) => self.keys.set_for_entry(key, is_down),
                (Input::Tune(handling), Pace::Timed(_)) => self.pace = Pace::Timed(handling),
                (Input::Release(_) | Input::Tune(_), Pace::Untimed)
                | (
                    Input::Resign(_) | Input::Garbage(_) | Input::Cancel(_) | Input::RoundOver(_),
                    _,
                ) => {}
            }
        }
    }

    /// Counts a press for finesse. A finger drags a piece step by step, so a run of steps in one
    /// direction counts as one press.
    fn count_press(&mut self, input: Input) {
        let (count, last_step) = self.steering;
        self.steering = match input {
            Input::Act(step @ (Action::Left | Action::Right)) => {
                (count.saturating_add((last_step != Some(step)).into()), Some(step))
            }
            Input::Act(Action::Turn(_))
            | Input::Press { key: HeldKey::Left | HeldKey::Right, .. } => {
                (count.saturating_add(1), None)
            }
            _ => return,
        };
    }

    fn keep_for_next_piece(&mut self, inputs: &mut VecDeque<Input>) {
        while let Some(action) = self.next_action(inputs) {
            if action == Action::HardDrop {
                // The drop only skips the pause. It must not drop a piece that is still unseen.
                (self.hurried, self.guard_next) = (true, false);
            } else {
                self.waiting.push_back(action);
            }
        }
    }

    fn repeat_held_direction(&mut self) {
        let Pace::Timed(handling) = self.pace else { return };
        if self.keys.repeat_due().is_some() {
            self.follow_instant_soft_drop();
        }
        while self.is_steerable()
            && let Some(direction) = self.keys.repeat_due()
            && self.shift(direction)
        {
            self.keys.repeated(handling);
        }
    }

    /// Carries out an action, and returns whether it was allowed.
    fn act(&mut self, action: Action, events: &mut Vec<Event>) -> bool {
        match action {
            Action::Left => self.shift(Direction::Left),
            Action::Right => self.shift(Direction::Right),
            Action::Down => self.soft_drop(1) || (self.rules.is_classic() && self.drop(events)),
            Action::Fall => self.soft_drop(u64::MAX),
            Action::Turn(turn) => self.turn(turn),
            Action::Hold => self.hold(),
            Action::HardDrop => !self.is_guarded() && self.drop(events),
            Action::Slide(_) | Action::Undo | Action::Redo | Action::Choose(_) => false,
        }
    }

    fn shift(&mut self, direction: Direction) -> bool {
        let Phase::Falling(falling) = &mut self.phase else { return false };
        let Some(moved) = falling.placement.stepped(direction, &self.grid) else { return false };
        falling.lock.steered(false);
        self.arrive(moved, None);
        self.follow_instant_soft_drop();
        true
    }

    fn turn(&mut self, turn: Turn) -> bool {
        let has_clock = self.has_clock();
        let Phase::Falling(falling) = &mut self.phase else { return false };
        let row = falling.placement.corner.y;
        let may_lift = !has_clock || falling.lock.may_lift();
        let turned = (self.rules.turns(falling.placement, turn, &self.grid))
            .find(|turned| may_lift || turned.placement.corner.y <= row);
        let Some(turned) = turned else { return false };
        falling.lock.steered(turned.placement.corner.y > row);
        self.arrive(turned.placement, Some(turned));
        self.cut_repeat();
        true
    }

    pub(super) fn cut_repeat(&mut self) {
        if let Pace::Timed(handling) = self.pace {
            self.keys.cut(handling);
        }
    }

    fn soft_drop(&mut self, most: u64) -> bool {
        let rows = self.fall(most);
        self.drop_points += rows;
        rows > 0
    }

    /// Returns whether a hard drop would be ignored just now.
    pub fn is_guarded(&self) -> bool {
        matches!(self.phase, Phase::Falling(falling) if falling.guard_ms > 0)
    }

    fn drop(&mut self, events: &mut Vec<Event>) -> bool {
        let rows = self.fall(u64::MAX);
        let Phase::Falling(falling) = self.phase else { return false };
        self.phase = Phase::Dropped(falling);
        self.drop_points += 2 * rows;
        let cells = falling.piece.tiles_at(falling.placement);
        events.push(Event::HardDropped { cells, rows: rows as i32 });
        true
    }

    fn hold(&mut self) -> bool {
        let Some((piece, _)) = self.piece().filter(|_| self.can_hold()) else { return false };
        self.phase = Phase::Between { returning: self.held.replace(piece) };
        (self.can_hold, self.steering) = (false, (0, None));
        true
    }
}
