//! Plays a game again from its logs, and goes to any moment of it.

use super::{Event, Game, Header, Log, Recording, Seat, log::Cursor};

/// The ticks that are worked out between two checkpoints, and so the most that a seek repeats.
const CHECKPOINT_WORK: u32 = 2048;
/// The most inputs that are queued in a game; the rest stay in the log until there is room. No
/// player gets so far ahead, but a forged log can, and the cost of each tick and each checkpoint
/// grows with the queue.
const MOST_BACKLOG: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Tick(u64),
    /// The moment when [`Game::moves_made`] is this number and the player can act again.
    Move(u64),
    End,
}

#[derive(Clone, Debug)]
struct Position {
    game: Game,
    /// How far each seat's log has been read.
    cursors: Vec<Cursor>,
}

impl Position {
    fn set_judge(&mut self, has_judge: bool) {
        if let Some(rival_seat) = self.game.rival_seat_mut() {
            rival_seat.has_judge = has_judge;
        }
    }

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
    logs: Vec<Log>,
    last_tick: u64,
    now: Position,
    checkpoints: Vec<Position>,
    /// The furthest position that has been surveyed, and the work done since the last checkpoint.
    frontier: (Position, u32),
}

impl Playback {
    /// Starts a playback from its header and the log of each seat.
    pub fn new(header: Header, logs: Vec<Log>, last_tick: u64) -> Self {
        Self::of_game(Game::new(&header), header, logs, last_tick)
    }

    /// Plays one seat of a match without the other.
    pub fn of_seat(header: Header, seat: Seat, log: Log, last_tick: u64) -> Self {
        Self::of_game(Game::of_seat(&header, seat), header, vec![log], last_tick)
    }

    fn of_game(game: Game, header: Header, mut logs: Vec<Log>, last_tick: u64) -> Self {
        logs.resize(game.seats().count(), Log::default());
        let mut start = Position { game, cursors: vec![Cursor::default(); logs.len()] };
        // Files of version 2 hold no rulings, so their matches are judged again.
        start.set_judge(!logs.iter().any(Log::has_rulings));
        Self {
            header,
            logs,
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

    /// Returns the log of the first seat.
    pub fn log(&self) -> &Log {
        &self.logs[0]
    }

    pub fn last_tick(&self) -> u64 {
        self.last_tick
    }

    /// Follows a game that is still being played: its log has grown by `bytes`, which must pass
    /// [`Log::read_more`], and it has come to `last_tick`.
    pub fn extend(&mut self, bytes: &[u8], last_tick: u64) {
        self.logs[0].append(bytes);
        self.last_tick = last_tick;
    }

    pub fn is_at_end(&self) -> bool {
        self.is_end(&self.now)
    }

    fn is_end(&self, position: &Position) -> bool {
        is_end(position, &self.logs, self.last_tick)
    }

    /// Returns the tick of a player's next input, or the game's last tick if there is none.
    pub fn next_input_tick(&self) -> u64 {
        let next = |(log, &cursor): (&Log, _)| {
            Some(log.entries_from(cursor).find(|(input, _)| !input.is_ruling())?.1.tick)
        };
        self.logs.iter().zip(&self.now.cursors).filter_map(next).min().unwrap_or(self.last_tick)
    }

    /// Plays on to `moment`, and returns what happened.
    pub fn play_to(&mut self, moment: Moment) -> Vec<Event> {
        let limit = if let Moment::Tick(tick) = moment { tick } else { u64::MAX };
        let mut events = Vec::new();
        while !self.is_at_end() && !self.now.has_reached(moment) {
            events.extend(advance(&mut self.now, &self.logs, limit.min(self.last_tick)));
        }
        events
    }

    /// Plays a stretch ahead, out of sight, so that later seeks are quick. Returns the final game
    /// once it has got there.
    pub fn survey(&mut self) -> Option<&Game> {
        while !self.is_end(&self.frontier.0) {
            let (position, work) = &mut self.frontier;
            advance(position, &self.logs, self.last_tick);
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

    /// Returns the game as it is now, for someone to play on from here.
    pub fn take_over(&self) -> Recording {
        let (mut now, mut logs) = (self.now.clone(), self.logs.clone());
        if self.is_at_end() {
            // A game that was saved between a press and its tick still has that press to come.
            feed(&mut now, &logs);
        } else {
            while now.game.seats().any(|game| game.backlog() > 0) {
                (now, logs) = self.without_backlog(&now);
            }
        }
        now.set_judge(true);
        let logs = logs.iter().zip(now.cursors).map(|(log, cursor)| log.before(cursor)).collect();
        Recording { header: self.header.clone(), game: now.game, logs }
    }

    /// Returns the position at the same tick, and its logs, without the inputs that are still
    /// queued. Several can come in one frame, and whoever takes over has not made those moves.
    fn without_backlog(&self, then: &Position) -> (Position, Vec<Log>) {
        let last_kept = |((log, cursor), game): ((&Log, &Cursor), &Game)| {
            let kept = cursor.played.saturating_sub(game.backlog());
            let mut cursors = log.entries_from(Cursor::default()).map(|(_, after)| after);
            cursors.find(|after| kept > 0 && after.played == kept).unwrap_or_default()
        };
        let ends: Vec<_> =
            self.logs.iter().zip(&then.cursors).zip(then.game.seats()).map(last_kept).collect();
        let is_early = |start: &&Position| ends.iter().all(|end| start.game.ticks() <= end.tick);
        let mut position =
            self.checkpoints.iter().rfind(is_early).unwrap_or(&self.checkpoints[0]).clone();
        // Later rulings may have been caused by the dropped inputs, so they are made again.
        position.set_judge(true);
        let cut = |((log, &start), end): ((&Log, &Cursor), &Cursor)| {
            let kept = log.entries_from(start).take_while(|(_, after)| after.played <= end.played);
            log.before(start).followed_by(kept.filter(|(input, _)| !input.is_ruling()))
        };
        let logs: Vec<_> = self.logs.iter().zip(&position.cursors).zip(&ends).map(cut).collect();
        while !is_end(&position, &logs, then.game.ticks()) {
            advance(&mut position, &logs, then.game.ticks());
        }
        (position, logs)
    }
}

fn is_end(Position { game, cursors }: &Position, logs: &[Log], last_tick: u64) -> bool {
    let is_revived = || {
        let next = logs[0].entry_at(cursors[0]);
        next.is_some_and(|(input, after)| after.tick == game.ticks() && game.takes(input))
    };
    game.ticks() >= last_tick || (game.board().is_over() && !is_revived())
}

/// Gives each seat the input that is due. Returns the tick of the next, if there is any.
fn feed(Position { game, cursors }: &mut Position, logs: &[Log]) -> Option<u64> {
    let now = game.ticks();
    let feed_seat = |(place, (cursor, log)): (usize, (&mut Cursor, &Log))| loop {
        let ((input, after), game) = (log.entry_at(*cursor)?, game.seat_mut(place));
        if after.tick > now || game.backlog() >= MOST_BACKLOG {
            return Some(after.tick);
        }
        game.push(input);
        *cursor = after;
    };
    cursors.iter_mut().zip(logs).enumerate().filter_map(feed_seat).min()
}

/// Plays one tick, after any idle ones, without passing `limit`.
fn advance(position: &mut Position, logs: &[Log], limit: u64) -> Vec<Event> {
    let next_input = feed(position, logs).unwrap_or(limit);
    position.game.skip_idle_ticks(next_input.min(limit - 1));
    if position.game.ticks() == next_input {
        feed(position, logs);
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
