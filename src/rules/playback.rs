//! Plays a log again, and goes to any moment of it.

use super::{Event, Game, Header, Log, Recording, log::Cursor};

/// The ticks that are worked out between two checkpoints, and so the most that a seek repeats.
const CHECKPOINT_WORK: u32 = 2048;
/// Input beyond this much stays in the log until there is room. No player is so far ahead of the
/// game, but a forged log can be, and each tick and each checkpoint costs as much as is queued.
const MOST_BACKLOG: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tick(u64),
    /// When [`Game::moves_made`] is this many, and the player can act again.
    Move(u64),
    End,
}

#[derive(Clone, Debug)]
struct Position {
    game: Game,
    cursor: Cursor,
}

impl Position {
    fn has_reached(&self, moment: Moment) -> bool {
        let made = self.game.moves_made();
        let can_act = || self.game.board().well().is_none_or(|well| well.piece().is_some());
        match moment {
            Moment::Tick(tick) => self.game.ticks() >= tick,
            Moment::Move(moves) => made > moves || (made == moves && can_act()),
            Moment::End => false,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Playback {
    header: Header,
    log: Log,
    last_tick: u64,
    now: Position,
    checkpoints: Vec<Position>,
    /// The furthest that it has been played, and the work since the last checkpoint.
    frontier: (Position, u32),
}

impl Playback {
    pub fn new(header: Header, log: Log, last_tick: u64) -> Self {
        let start = Position { game: Game::new(&header), cursor: Cursor::default() };
        Self {
            header,
            log,
            last_tick,
            checkpoints: vec![start.clone()],
            frontier: (start.clone(), 0),
            now: start,
        }
    }

    pub fn header(&self) -> &Header {
        &self.header
    }

    pub fn game(&self) -> &Game {
        &self.now.game
    }

    pub fn is_at_end(&self) -> bool {
        self.is_end(&self.now)
    }

    fn is_end(&self, position: &Position) -> bool {
        is_end(position, &self.log, self.last_tick)
    }

    /// The tick of the next input, or else the last one.
    pub fn next_input_tick(&self) -> u64 {
        self.log.entry_at(self.now.cursor).map_or(self.last_tick, |(_, after)| after.tick)
    }

    /// Plays on to `moment`, and returns what happened.
    pub fn play_to(&mut self, moment: Moment) -> Vec<Event> {
        let limit = if let Moment::Tick(tick) = moment { tick } else { u64::MAX };
        let mut events = Vec::new();
        while !self.is_at_end() && !self.now.has_reached(moment) {
            events.extend(advance(&mut self.now, &self.log, limit.min(self.last_tick)));
        }
        events
    }

    /// Plays a stretch ahead, out of sight, so that later seeks are quick. Returns the final game
    /// once it has got there.
    pub fn survey(&mut self) -> Option<&Game> {
        while !self.is_end(&self.frontier.0) {
            let (position, work) = &mut self.frontier;
            advance(position, &self.log, self.last_tick);
            *work = (*work + 1) % CHECKPOINT_WORK;
            if *work == 0 {
                self.checkpoints.push(position.clone());
                return None;
            }
        }
        Some(&self.frontier.0.game)
    }

    /// Goes to `moment`, or to the end if that comes first. Returns false if it has only surveyed
    /// a stretch towards it, and must be called again.
    pub fn seek(&mut self, moment: Moment) -> bool {
        if !self.frontier.0.has_reached(moment) && self.survey().is_none() {
            return false;
        }
        let before = self.checkpoints.partition_point(|position| !position.has_reached(moment));
        self.now = self.checkpoints[before.saturating_sub(1)].clone();
        self.play_to(moment);
        true
    }

    /// The game as it is now, for someone to play on from here.
    pub fn take_over(&self) -> Recording {
        let mut now = self.now.clone();
        if self.is_at_end() {
            // A game that was saved between a press and its tick still has that press to come.
            feed(&mut now, &self.log);
        } else {
            while now.game.backlog() > 0 {
                now = self.without_last_inputs(&now, now.game.backlog());
            }
        }
        Recording { header: self.header.clone(), game: now.game, log: self.log.before(now.cursor) }
    }

    /// The same tick, had the last `count` inputs before it never come. Several can come in one
    /// frame, and those that still wait are moves that the one who takes over has not made.
    fn without_last_inputs(&self, then: &Position, count: usize) -> Position {
        let next = |&cursor: &Cursor| Some(self.log.entry_at(cursor)?.1);
        let cursors = std::iter::successors(Some(Cursor::default()), next);
        let earlier: Vec<_> = cursors.take_while(|&cursor| cursor != then.cursor).collect();
        let end = earlier[earlier.len().saturating_sub(count)];
        let (log, tick) = (self.log.before(end), then.game.ticks());
        let start = self.checkpoints.iter().rfind(|start| start.game.ticks() <= end.tick);
        let mut position = start.unwrap_or(&self.checkpoints[0]).clone();
        while !is_end(&position, &log, tick) {
            advance(&mut position, &log, tick);
        }
        position
    }
}

fn is_end(Position { game, cursor }: &Position, log: &Log, last_tick: u64) -> bool {
    let is_revived = || {
        let next = log.entry_at(*cursor);
        next.is_some_and(|(input, after)| after.tick == game.ticks() && game.takes(input))
    };
    game.ticks() >= last_tick || (game.board().is_over() && !is_revived())
}

/// Gives the game the input that is due. Returns the tick of the next, if there is any.
fn feed(position: &mut Position, log: &Log) -> Option<u64> {
    loop {
        let (input, after) = log.entry_at(position.cursor)?;
        if after.tick > position.game.ticks() || position.game.backlog() >= MOST_BACKLOG {
            return Some(after.tick);
        }
        position.game.push(input);
        position.cursor = after;
    }
}

/// Plays one tick, after any idle ones, without passing `limit`.
fn advance(position: &mut Position, log: &Log, limit: u64) -> Vec<Event> {
    let next_input = feed(position, log).unwrap_or(limit);
    position.game.skip_idle_ticks(next_input.min(limit - 1));
    if position.game.ticks() == next_input {
        feed(position, log);
    }
    position.game.tick()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::rules::{
        Action, Direction, GameKind, Input, Options,
        testing::{options, play_randomly, seeds},
    };

    #[test]
    fn a_seek_in_any_order_finds_the_game_as_it_was() {
        for (seed, mut rng) in seeds(24) {
            let mut played = Recording::new(Header::new(
                Options::standard(GameKind::ALL[seed as usize % 3]),
                seed,
            ));
            let mut history = Vec::new();
            for _ in 0..40 {
                play_randomly(&mut played, &mut rng, 6);
                history.push(played.clone());
            }
            let mut playback = played.playback();
            for _ in 0..20 {
                let then = &history[rng.random_range(0..history.len())];
                while !playback.seek(Moment::Tick(then.game.ticks())) {}
                assert!(*playback.game() == then.game, "seed {seed}");
                assert!(then.game.backlog() > 0 || playback.take_over() == *then, "seed {seed}");
            }
            while !playback.seek(Moment::Move(0)) {}
            assert_eq!(playback.game().ticks(), 0);
            playback.play_to(Moment::End);
            assert!(*playback.game() == played.game, "seed {seed}");
        }
    }

    #[test]
    fn a_flood_of_input_in_one_tick_plays_true_without_piling_up() {
        let slides = Direction::ALL.map(Action::Slide).repeat(MOST_BACKLOG / 2);
        // In Fusion the slides wait in the well, for the end of the second drop's chain.
        for query in ["game=2048&size=8", "game=fusion&mode=zen"] {
            let mut played = Recording::new(Header::new(options(query), 7));
            for &action in [Action::HardDrop; 2].iter().chain(&slides) {
                played.push(Input::Act(action));
            }
            played.game.pass(0);
            let mut playback = played.playback();
            while !playback.is_at_end() {
                playback.play_to(Moment::Tick(playback.game().ticks() + 1));
                assert!(playback.game().backlog() <= MOST_BACKLOG, "{query}");
            }
            assert_eq!(playback.game().board(), played.game.board(), "{query}");
        }
    }

    #[test]
    fn taking_over_makes_none_of_the_moves_that_came_in_the_same_frame() {
        let slides = Direction::ALL.map(Action::Slide).repeat(2);
        let drops = [Action::Left, Action::HardDrop].repeat(4);
        for (query, actions) in
            [("game=2048", slides), ("game=blocks", drops.clone()), ("game=fusion", drops)]
        {
            let mut played = Recording::new(Header::new(options(query), 7));
            actions.into_iter().for_each(|action| played.push(Input::Act(action)));
            played.game.pass(10);
            let mut playback = played.playback();
            while !playback.seek(Moment::Move(2)) {}
            let mut taken = playback.take_over();
            taken.game.pass(10);
            assert_eq!(taken.game.board().grid(), playback.game().board().grid(), "{query}");
            let mut again = taken.playback();
            again.play_to(Moment::End);
            assert!(*again.game() == taken.game, "{query}");
        }
    }

    #[test]
    fn a_step_stops_where_the_player_can_act() {
        for (seed, mut rng) in seeds(9) {
            let mut played = Recording::new(Header::new(
                Options::standard(GameKind::ALL[seed as usize % 3]),
                seed,
            ));
            play_randomly(&mut played, &mut rng, 300);
            let mut playback = played.playback();
            for moves in (0..played.game.board().moves()).rev() {
                while !playback.seek(Moment::Move(moves)) {}
                let board = playback.game().board();
                assert_eq!(board.moves(), moves, "seed {seed}");
                assert!(
                    playback.is_at_end() || board.well().is_none_or(|well| well.piece().is_some())
                );
            }
        }
    }
}
