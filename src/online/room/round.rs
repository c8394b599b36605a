//! A round: its boards, who attacks whom, and how it comes out.

use std::cmp::Reverse;

use super::board::JudgedBoard;
use crate::{
    online::{
        LONGEST_ROUND_MS, Refusal, RoomGame, deadline_after,
        message::{Chunk, End, MemberId, Reply, RoundView, Ruling, Standing},
    },
    rules::{Outcome, Points},
};

const COUNTDOWN_MS: u64 = 3000;

/// Whom a reply is for.
pub enum Audience {
    All,
    AllBut(MemberId),
    Only(MemberId),
}

pub type Post = Vec<(Audience, Reply)>;

pub struct Round {
    pub number: u32,
    game: RoomGame,
    seed: u64,
    starts_at: u64,
    /// The time on the round's clock at which it ends, whoever is still playing.
    deadline: u64,
    pub boards: Vec<JudgedBoard>,
    /// The boards that have ended, in that order.
    ended: Vec<usize>,
    pub standings: Option<Vec<Standing>>,
}

impl Round {
    pub fn new(
        number: u32,
        game: RoomGame,
        seed: u64,
        players: Vec<(MemberId, String)>,
        now: u64,
    ) -> Self {
        let start = game.board(seed);
        let board = |(place, (id, name))| JudgedBoard::new(id, name, place, start.clone());
        Self {
            number,
            game,
            seed,
            starts_at: now + COUNTDOWN_MS,
            deadline: LONGEST_ROUND_MS,
            boards: players.into_iter().enumerate().map(board).collect(),
            ended: Vec::new(),
            standings: None,
        }
    }

    fn clock(&self, now: u64) -> u64 {
        now.saturating_sub(self.starts_at)
    }

    fn place_of(&self, member: MemberId) -> Option<usize> {
        self.boards.iter().position(|board| board.member == member)
    }

    pub fn view(&self, now: u64) -> Reply {
        Reply::Round(RoundView {
            number: self.number,
            game: self.game,
            seed: self.seed,
            clock_ms: now as i64 - self.starts_at as i64,
            boards: self.boards.iter().map(JudgedBoard::view).collect(),
        })
    }

    /// Returns all that a member who arrives now needs to know.
    pub fn briefing(&self, member: MemberId, now: u64) -> Vec<Reply> {
        let own = self.place_of(member).map(|place| &self.boards[place]);
        let rulings = own.into_iter().flat_map(JudgedBoard::pending);
        let rulings = rulings.map(|(number, ruling)| Reply::Ruling { number, ruling });
        [self.view(now)]
            .into_iter()
            .chain(rulings)
            .chain(self.standings.clone().map(Reply::Over))
            .collect()
    }

    pub fn play(
        &mut self,
        member: MemberId,
        (from, chunk): (u32, Chunk),
        now: u64,
        post: &mut Post,
    ) -> Result<(), Refusal> {
        let (place, clock) = (self.place_of(member).ok_or(Refusal::OutOfTurn)?, self.clock(now));
        // A client goes on until it hears that it is out.
        if self.boards[place].end.is_some() || self.standings.is_some() {
            return Ok(());
        }
        let attack = self.boards[place].play(from, &chunk, clock);
        let attack = attack.inspect_err(|_| self.end(place, End::Forfeit, post))?;
        post.push((Audience::AllBut(member), Reply::Played { board: place as u8, chunk }));
        self.rule(place, Ruling::Cancel, attack.cancelled, clock, post);
        if attack.through > 0
            && let Some(target) = self.next_target(place)
        {
            self.boards[place].target = target;
            self.rule(target, Ruling::Garbage, attack.through, clock, post);
        }
        if let Some(end) = self.boards[place].ending() {
            self.end(place, end, post);
            if end == End::Finished {
                self.deadline = self.deadline.min(deadline_after(clock));
            }
        }
        Ok(())
    }

    /// Each player's attacks go round the others in turn, so that nobody is picked on.
    fn next_target(&self, place: usize) -> Option<usize> {
        let (count, last) = (self.boards.len(), self.boards[place].target);
        let mut others = (1..=count).map(|step| (last + step) % count);
        others.find(|&other| other != place && self.boards[other].end.is_none())
    }

    fn rule(&mut self, place: usize, of: fn(u8) -> Ruling, rows: u32, clock: u64, post: &mut Post) {
        if rows > 0 {
            let (board, ruling) = (&mut self.boards[place], of(rows.try_into().unwrap_or(u8::MAX)));
            let number = board.rule(ruling, clock);
            post.push((Audience::Only(board.member), Reply::Ruling { number, ruling }));
        }
    }

    fn end(&mut self, place: usize, end: End, post: &mut Post) {
        if self.boards[place].end.is_none() && self.standings.is_none() {
            self.boards[place].end = Some(end);
            self.ended.push(place);
            post.push((Audience::All, Reply::Ended { board: place as u8, end }));
        }
    }

    pub fn forfeit(&mut self, member: MemberId, post: &mut Post) {
        if let Some(place) = self.place_of(member) {
            self.end(place, End::Forfeit, post);
        }
    }

    /// Drops the boards that lag too far. Returns whether the round has been decided.
    pub fn is_decided(&mut self, now: u64, post: &mut Post) -> bool {
        let clock = self.clock(now);
        for place in 0..self.boards.len() {
            let board = &self.boards[place];
            if board.end.is_none() && board.is_behind(clock) {
                post.push((Audience::Only(board.member), Reply::Refused(Refusal::Behind)));
                self.end(place, End::Forfeit, post);
            }
        }
        let playing = self.boards.len() - self.ended.len();
        playing <= usize::from(self.game.is_battle()) || clock >= self.deadline
    }

    fn result(&self, place: usize) -> Option<Points> {
        let (board, measure) = (&self.boards[place], self.game.options().measure());
        let has_one = match board.end {
            _ if self.game.is_battle() => false,
            Some(End::Finished) => true,
            Some(End::Forfeit) => false,
            Some(End::Stuck) | None => measure.grows(),
        };
        has_one.then(|| Outcome::of(board.playback.game()).by(measure))
    }

    /// Returns a key that sorts the better boards first.
    fn rank(&self, place: usize) -> impl Ord + use<> {
        let (board, options) = (&self.boards[place], self.game.options());
        let game = board.playback.game();
        let (tier, merit, ticks) = match self.result(place) {
            _ if self.game.is_battle() => {
                let turn = self.ended.iter().position(|&ended| ended == place);
                (0, turn.map_or(Points::MAX, |turn| turn as Points), 0)
            }
            Some(result) if options.measure().grows() => (0, result, 0),
            Some(result) => (0, Points::MAX - result, game.ticks()),
            None if board.end == Some(End::Forfeit) => (2, 0, 0),
            None => (1, options.headway(game.board()), 0),
        };
        (tier, Reverse(merit), ticks)
    }

    /// Ends the round early, and returns its winners if it had been won by then.
    pub fn stop(&mut self, post: &mut Post) -> Vec<MemberId> {
        self.finish(self.game.is_settled(self.boards.iter().map(|board| board.end)), post)
    }

    /// Ends the round, and returns its winners. A round that does not `count` has none.
    pub fn finish(&mut self, counts: bool, post: &mut Post) -> Vec<MemberId> {
        let ranks: Vec<_> = (0..self.boards.len()).map(|place| self.rank(place)).collect();
        let has_survivor = self.game.is_battle() && self.boards.len() - self.ended.len() == 1;
        let standing = |(index, board): (usize, &JudgedBoard)| {
            let ahead = ranks.iter().filter(|&rank| *rank < ranks[index]).count();
            let result = self.result(index);
            Standing {
                place: ahead as u8 + 1,
                is_winner: counts && ahead == 0 && (has_survivor || result.is_some()),
                result,
                attack: board.playback.game().board().attack(),
                log_length: board.playback.log().bytes().len() as u32,
                tick: board.playback.last_tick(),
            }
        };
        let standings: Vec<_> = self.boards.iter().enumerate().map(standing).collect();
        let winners = self.boards.iter().zip(&standings).filter(|(_, standing)| standing.is_winner);
        let winners = winners.map(|(board, _)| board.member).collect();
        post.push((Audience::All, Reply::Over(standings.clone())));
        self.standings = Some(standings);
        winners
    }
}
