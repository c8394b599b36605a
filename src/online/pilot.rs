//! A bot in a room's seat.

use std::{collections::VecDeque, str::FromStr};

use super::{Client, RoomGame, message::Request, ms_of};
use crate::{
    bots::{
        Bot, Strategy, View, think_through,
        versus::{
            self, LEVELS, Situation,
            fusion::{Duellist, Style},
        },
    },
    rules::{Action, Board, GameKind, Input, TICK_MS, notation::excerpt},
};

/// The most ticks between two steps of a move. They let the others see the piece being steered.
const LONGEST_STEP: u64 = 15;
/// A level makes this many moves of 2048 in the time that it takes for a piece.
const SLIDES_TO_A_PIECE: f32 = 3.0;
/// How often a bot with nothing to do looks at the room.
const IDLE_MS: u64 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Skill {
    /// A level of versus. It plays every game.
    Level(u8),
    Strategy(Strategy),
}

impl FromStr for Skill {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let lower = name.trim().to_lowercase();
        let number = lower.trim_start_matches("level").trim_start_matches([':', '-', ' ']);
        let level = number.parse().ok().filter(|level| LEVELS.contains(level));
        level.map(Self::Level).or(name.parse().ok().map(Self::Strategy)).ok_or_else(|| {
            let [wells, grids] = [GameKind::Blocks, GameKind::Twenty48].map(Strategy::names);
            format!(
                "there is no bot `{}`: use level:1 to level:8 for any game, {wells} for Blocks and \
                 Fusion, or {grids} for 2048",
                excerpt(name)
            )
        })
    }
}

impl Skill {
    pub fn name(&self) -> String {
        match self {
            Self::Level(level) => format!("Level {level}"),
            Self::Strategy(strategy) => strategy.family().into(),
        }
    }

    pub fn plays(&self, game: RoomGame) -> bool {
        match self {
            Self::Level(_) => true,
            Self::Strategy(strategy) => {
                let width = game.board(0).game().board().grid().width();
                strategy.plays(game.options().kind(), width)
            }
        }
    }

    fn mind(&self, game: RoomGame, seed: u64) -> Mind {
        let kind = game.options().kind();
        let strategy = match (self, kind) {
            (Self::Strategy(strategy), _) => strategy.clone(),
            (&Self::Level(level), GameKind::Fusion) => {
                return Mind::Fusion(Duellist::new(Style::of_level(level), seed).into());
            }
            (&Self::Level(level), _) if game.is_battle() => {
                return Mind::Blocks(versus::Opponent::of_level(level, seed).into());
            }
            (Self::Level(..=4), GameKind::Blocks) => Strategy::Greedy,
            (Self::Level(_), GameKind::Blocks) => Strategy::Search,
            (Self::Level(..=2), GameKind::Twenty48) => Strategy::Snake,
            (Self::Level(..=5), GameKind::Twenty48) => Strategy::Expectimax(Some(1)),
            (Self::Level(_), GameKind::Twenty48) => Strategy::Expectimax(Some(2)),
        };
        Mind::Plain(Bot::new(&strategy, kind, seed))
    }
}

enum Mind {
    Plain(Bot),
    Blocks(Box<versus::Opponent>),
    Fusion(Box<Duellist>),
}

impl Mind {
    /// Returns the next move's actions, and the milliseconds that the bot likes to take for it.
    fn plan(&mut self, board: &Board) -> Option<(Vec<Action>, Option<u32>)> {
        Some(match (self, View::of(board)?) {
            (Self::Blocks(bot), _) => {
                (think_through(bot.plan(&Situation::of(board.blocks()?)?)), None)
            }
            (Self::Fusion(bot), View::Fusion(sight)) => {
                let plan = think_through(bot.plan(*sight));
                (plan.actions, Some(plan.ms))
            }
            (Self::Fusion(_), _) => return None,
            (Self::Plain(bot), view) => (think_through(bot.plan(&view)), None),
        })
    }
}

/// A bot's part in one round.
struct Run {
    round: u32,
    mind: Mind,
    /// The actions that are left of a move, each after its tick, and the turn that it is for.
    plan: VecDeque<(u64, Action)>,
    turn: u64,
    next_move_at: u64,
}

pub struct Pilot {
    skill: Skill,
    /// The moves a second, unless the skill is to decide them.
    pace: Option<f32>,
    seed: u64,
    run: Option<Run>,
    /// The game and the readiness that it last answered to.
    answered: Option<(RoomGame, bool)>,
}

impl Pilot {
    /// Makes a bot. Any network that its strategy needs must have been loaded.
    pub fn new(skill: Skill, pace: Option<f32>, seed: u64) -> Self {
        Self { skill, pace, seed, run: None, answered: None }
    }

    /// Plays whatever is due, and thinks on this thread. Returns how many milliseconds it can rest.
    pub fn act(&mut self, client: &mut Client, now: u64) -> u64 {
        self.say_if_ready(client);
        client.advance(now);
        let playing = client.round.as_ref().zip(client.game()).filter(|_| client.is_playing(now));
        let Some((round, (_, game))) = playing else { return IDLE_MS };
        self.run.take_if(|run| run.round != round.number);
        // The host may have changed the game and started before the bot could say no.
        if self.run.is_none() && !self.skill.plays(round.game) {
            return IDLE_MS;
        }
        let run = self.run.get_or_insert_with(|| Run {
            round: round.number,
            mind: self.skill.mind(round.game, self.seed ^ round.seed),
            plan: VecDeque::new(),
            turn: 0,
            next_move_at: 0,
        });
        let (board, tick) = (game.board(), game.ticks());
        // Gravity may have locked the piece before the bot was done with it.
        if run.turn != board.turns() {
            run.plan.clear();
        }
        if run.plan.is_empty()
            && tick >= run.next_move_at
            && !game.has_pending_input()
            && let Some((actions, own_ms)) = run.mind.plan(board)
        {
            let level = if let Skill::Level(level) = self.skill { level } else { *LEVELS.end() };
            let factor = if board.well().is_some() { 1.0 } else { SLIDES_TO_A_PIECE };
            let pace = (self.pace.or(own_ms.map(|ms| 1000.0 / ms as f32)))
                .unwrap_or(versus::pieces_per_second(level) * factor);
            let ticks = (1000.0 / TICK_MS as f32 / pace) as u64;
            let step = (ticks / (actions.len() as u64 + 1)).min(LONGEST_STEP);
            run.plan = (0..).map(|count| tick + count * step).zip(actions).collect();
            // A little lateness is made up for, so that the pace holds.
            run.next_move_at = run.next_move_at.max(tick.saturating_sub(ticks / 2)) + ticks;
            run.turn = board.turns();
        }
        while let Some((_, action)) = run.plan.pop_front_if(|(due, _)| *due <= tick) {
            client.push(Input::Act(action), now);
        }
        let next = run.plan.front().map_or(run.next_move_at, |&(due, _)| due);
        ms_of(next.saturating_sub(tick).max(2)).min(IDLE_MS)
    }

    /// Gets ready for a game that the bot can play, and sits out any other.
    fn say_if_ready(&mut self, client: &mut Client) {
        let state = client.room.as_ref().zip(client.member());
        if let Some((game, is_ready)) = state.map(|(room, member)| (room.game, member.is_ready))
            && self.answered.replace((game, is_ready)) != Some((game, is_ready))
            && self.skill.plays(game) != is_ready
        {
            client.ask(Request::Ready(!is_ready));
        }
    }
}
