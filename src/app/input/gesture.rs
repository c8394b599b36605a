//! Reads one stroke of a finger or the mouse. Points are logical pixels, with y going down.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use crate::rules::{Action, Direction, falling::Turn};

/// A stroke that stays within this distance of its start is a tap.
pub(super) const TAP_RADIUS: f32 = 10.0;
pub(super) const LONGEST_TAP: Duration = Duration::from_millis(500);
pub(super) const SWIPE_LENGTH: f32 = 24.0;
/// A flick covers [`FLICK_LENGTH`] within the last [`FLICK_TIME`] of its stroke.
const FLICK_LENGTH: f32 = 40.0;
const FLICK_TIME: Duration = Duration::from_millis(120);
/// Direction is judged over stretches of this length, since single samples jitter.
const STRETCH: f32 = 4.0;

/// Returns the direction of a swipe in 2048, as soon as it is long enough.
pub(super) fn swipe(from: Vec2, to: Vec2) -> Option<Direction> {
    let travel = to - from;
    (travel.abs().max_element() >= SWIPE_LENGTH).then_some(match travel {
        _ if travel.x > travel.y.abs() => Direction::Right,
        _ if -travel.x > travel.y.abs() => Direction::Left,
        _ if travel.y > 0.0 => Direction::Down,
        _ => Direction::Up,
    })
}

/// A stroke that steers a falling piece.
pub(super) struct Steering {
    cell: f32,
    start: (Duration, Vec2),
    is_tap: bool,
    /// Where the last judged stretch ended.
    judged: Vec2,
    /// Travel that has not added up to a step yet.
    unspent: Vec2,
    /// The same for the sideways part of a slow pull downwards.
    drift: f32,
    /// The samples since the last one that is older than [`FLICK_TIME`].
    recent: VecDeque<(Duration, Vec2)>,
}

impl Steering {
    pub fn new(at: Vec2, now: Duration, cell: f32) -> Self {
        Self {
            cell,
            start: (now, at),
            is_tap: true,
            judged: at,
            unspent: Vec2::ZERO,
            drift: 0.0,
            recent: [(now, at)].into(),
        }
    }

    /// Returns whether the finger has lain where it came down for longer than a tap takes.
    pub fn is_resting(&self, now: Duration) -> bool {
        self.is_tap && now - self.start.0 > LONGEST_TAP
    }

    /// Follows the finger to a new point, and returns the steps that keep the piece with it.
    pub fn moved(&mut self, to: Vec2, now: Duration) -> Vec<Action> {
        self.is_tap &= to.distance(self.start.1) <= TAP_RADIUS;
        let recent = self.recent_travel(to, now);
        let stretch = to - self.judged;
        if stretch.length() < STRETCH {
            return Vec::new();
        }
        self.judged = to;
        // A thumb arcs as it flicks, so sideways travel counts only while it clearly leads.
        let is_flicking = recent.y.abs() >= FLICK_LENGTH / 2.0 && recent.y.abs() > recent.x.abs();
        if stretch.x.abs() > stretch.y.abs() && !is_flicking {
            (self.unspent, self.drift) = (Vec2::new(self.unspent.x + stretch.x, 0.0), 0.0);
        } else {
            self.unspent = Vec2::new(0.0, (self.unspent.y + stretch.y).max(0.0));
            // A child pulls the piece straight to where it should go.
            self.drift = if recent.y.abs() < FLICK_LENGTH { self.drift + stretch.x } else { 0.0 };
            self.unspent.x = (self.drift / self.cell).trunc() * self.cell;
            self.drift -= self.unspent.x;
        }
        let steps = (self.unspent / self.cell).trunc();
        self.unspent -= steps * self.cell;
        let sideways = if steps.x < 0.0 { Action::Left } else { Action::Right };
        [vec![sideways; steps.x.abs() as usize], vec![Action::Down; steps.y as usize]].concat()
    }

    /// Returns the action of the tap or flick that ends the stroke, if it is one. `middle` divides
    /// taps on the left from those on the right.
    pub fn lifted(mut self, at: Vec2, now: Duration, middle: f32) -> Option<Action> {
        let recent = self.recent_travel(at, now);
        if self.is_tap && now - self.start.0 <= LONGEST_TAP {
            Some(Action::Turn(if at.x < middle { Turn::Anticlockwise } else { Turn::Clockwise }))
        } else if recent.y.abs() >= FLICK_LENGTH && recent.y.abs() > recent.x.abs() {
            Some(if recent.y > 0.0 { Action::HardDrop } else { Action::Hold })
        } else {
            None
        }
    }

    fn recent_travel(&mut self, to: Vec2, now: Duration) -> Vec2 {
        self.recent.push_back((now, to));
        while self.recent.get(1).is_some_and(|&(time, _)| now - time > FLICK_TIME) {
            self.recent.pop_front();
        }
        to - self.recent[0].1
    }
}

#[cfg(test)]
mod tests {
    use Action::{Down, HardDrop, Hold, Left, Right};

    use super::*;

    /// Plays legs of (x, y, ms) from (200, 200), sampled every 10 ms, over cells of 30.
    fn stroke(legs: &[(f32, f32, u32)]) -> Vec<Action> {
        let (mut at, mut now) = (Vec2::splat(200.0), Duration::ZERO);
        let mut steering = Steering::new(at, now, 30.0);
        let mut actions = Vec::new();
        for &(x, y, ms) in legs {
            for _ in 0..ms / 10 {
                at += Vec2::new(x, y) / (ms / 10) as f32;
                now += Duration::from_millis(10);
                actions.extend(steering.moved(at, now));
            }
        }
        actions.extend(steering.lifted(at, now, 180.0));
        actions
    }

    #[test]
    fn the_piece_follows_the_finger_cell_by_cell() {
        assert_eq!(
            stroke(&[(95.0, 12.0, 300), (-70.0, 0.0, 2000)]),
            [Right, Right, Right, Left, Left]
        );
        assert_eq!(stroke(&[(3.0, 95.0, 800)]), [Down; 3]);
    }

    #[test]
    fn a_slow_pull_on_a_slant_reaches_the_fingers_column() {
        let actions = stroke(&[(-70.0, 400.0, 2000)]);
        let count = |wanted| actions.iter().filter(|&&action| action == wanted).count();
        assert_eq!([Left, Right, Down, HardDrop].map(count), [2, 0, 13, 0]);
    }

    #[test]
    fn a_flick_never_drifts_a_column() {
        for lean in [-60.0, -25.0, 25.0, 60.0] {
            // The drag stops just short of a step right. The flick then leans, and hooks at its
            // end.
            let actions = stroke(&[(28.0, 0.0, 200), (lean, 130.0, 80), (lean * 0.6, 10.0, 20)]);
            assert!(!actions.contains(&Left) && !actions.contains(&Right), "{lean}: {actions:?}");
            assert_eq!(actions.last(), Some(&HardDrop));
        }
    }

    #[test]
    fn a_fast_drag_that_stops_before_lifting_is_no_flick() {
        assert_eq!(stroke(&[(0.0, 100.0, 60), (0.0, 0.0, 200)]), [Down; 3]);
    }

    #[test]
    fn taps_turn_and_an_upward_flick_holds() {
        assert_eq!(stroke(&[(3.0, 4.0, 80)]), [Action::Turn(Turn::Clockwise)]);
        assert_eq!(stroke(&[(0.0, 0.0, 900)]), []);
        assert_eq!(stroke(&[(10.0, -80.0, 80)]), [Hold]);
    }

    #[test]
    fn a_swipe_goes_the_way_it_mostly_points() {
        let to = |x, y| swipe(Vec2::ZERO, Vec2::new(x, y));
        assert_eq!(to(20.0, 20.0), None);
        assert_eq!(
            [to(5.0, -30.0), to(30.0, 25.0), to(-9.0, 24.0), to(-40.0, 0.0)],
            Direction::ALL.map(Some)
        );
    }
}
