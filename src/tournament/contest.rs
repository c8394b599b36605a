//! What is played, and one game of it.

use std::{
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::Duration,
};

use rand::SeedableRng;

use super::live::{LiveGame, Watched};
use crate::{
    bots::{Bot, View, pause, twenty48::Cells},
    rules::{
        Action, Choice, Game, GameKind, Generator, Handling, Header, Input, Mode, Number, Options,
        Outcome, Recording, falling::Pace, twenty48::draw_tile,
    },
};

const MOVES_PER_PAUSE: u64 = 16;
/// How long a replay lingers on each action, on each move, and on an offer of Ascent.
const TICKS_PER_STEP: u64 = 12;
const TICKS_PER_MOVE: u64 = 36;
const TICKS_PER_OFFER: u64 = 375;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arena {
    Twenty48,
    Blocks,
    Fusion,
    FusionRace,
    FusionAscent,
    /// Duels of Blocks.
    Versus,
    FusionVersus,
}

impl Arena {
    pub const ALL: [Self; 7] = [
        Self::Twenty48,
        Self::Blocks,
        Self::Fusion,
        Self::FusionRace,
        Self::FusionAscent,
        Self::Versus,
        Self::FusionVersus,
    ];

    /// The name in commands and message ids.
    pub fn name(self) -> &'static str {
        ["2048", "blocks", "fusion", "fusion-race", "fusion-ascent", "versus", "fusion-versus"]
            [self as usize]
    }

    pub fn kind(self) -> GameKind {
        match self {
            Self::Twenty48 => GameKind::Twenty48,
            Self::Blocks | Self::Versus => GameKind::Blocks,
            Self::Fusion | Self::FusionRace | Self::FusionAscent | Self::FusionVersus => {
                GameKind::Fusion
            }
        }
    }

    pub fn of_game(kind: GameKind) -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().filter(move |arena| arena.kind() == kind)
    }

    pub fn has_duels(self) -> bool {
        matches!(self, Self::Versus | Self::FusionVersus)
    }

    pub fn fewest_players(self) -> usize {
        1 + usize::from(self.has_duels())
    }

    /// Only a duel of Fusion has a clock, and so gravity.
    pub fn options(self) -> Options {
        let in_mode = match self {
            Self::FusionRace => Options::new(self.kind(), Mode::Race),
            Self::FusionAscent => Options::new(self.kind(), Mode::Ascent),
            Self::FusionVersus => Options::new(self.kind(), Mode::Versus),
            Self::Twenty48 | Self::Blocks | Self::Fusion | Self::Versus => None,
        };
        let options = in_mode.unwrap_or(Options::standard(self.kind()));
        options.with(Choice::NoGravity, 1).unwrap_or(options)
    }

    /// Good players never lose in a well, nor any on a large grid.
    pub fn usual_limit(self) -> u64 {
        if self == Self::Twenty48 { 100_000 } else { 1000 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contest {
    pub arena: Arena,
    pub options: Options,
    /// The most moves or pieces in a game.
    pub limit: u64,
}

/// How one game went.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Played {
    pub seed: u64,
    pub score: u64,
    pub moves: u64,
    pub rows: u32,
    pub best_tile: Option<Number>,
    pub is_won: bool,
    /// Whether the limit ended it.
    pub is_cut_short: bool,
    pub actions: Vec<Action>,
    pub duel: Option<Duelled>,
    pub forfeit: Option<Forfeited>,
    /// The time that it took one core.
    pub time: Duration,
}

/// What a player did in a duel, or in all of theirs together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Duelled {
    /// Two for a win, and one for a draw.
    pub halves: u64,
    pub sent: u64,
    /// Full T-spins that cleared something.
    pub spins: u64,
    pub back_to_backs: u64,
}

/// How an outside bot lost by breaking the protocol.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Forfeited {
    pub cause: String,
    /// The cause, with the program's exit status and last output.
    pub in_full: String,
    pub has_started: bool,
}

impl Contest {
    /// The choices that it leaves open.
    pub fn choices(self) -> impl Iterator<Item = Choice> {
        self.options.offered_choices().filter(move |choice| match choice {
            Choice::Rows | Choice::Level | Choice::RandomColours | Choice::Opponent => false,
            Choice::Rules => !self.arena.has_duels(),
            _ => true,
        })
    }

    pub fn width(&self) -> i32 {
        self.options.board(0, Pace::Untimed).grid().width()
    }

    /// What players are ranked by: the score, or in a race the pieces, with a lost game as the limit.
    /// In a duel it is who won.
    pub fn result(&self, game: &Played) -> u64 {
        match self.arena {
            Arena::FusionRace if game.is_won => game.moves,
            Arena::FusionRace => self.limit,
            _ => game.duel.map_or(game.score, |duel| duel.halves),
        }
    }

    pub fn is_less_better(&self) -> bool {
        self.arena == Arena::FusionRace
    }

    pub async fn play_with(&self, bot: Bot, seed: u64) -> Played {
        self.play_counting(bot, seed, &AtomicU64::new(0), None).await
    }

    /// Keeps `moves` at the number that have been made, and shows the game to any `lookout`.
    pub(super) async fn play_counting(
        &self,
        mut bot: Bot,
        seed: u64,
        moves: &AtomicU64,
        lookout: Option<Watched<'_>>,
    ) -> Played {
        let mut played = Played { seed, ..Played::default() };
        match &mut bot {
            Bot::Grid(bot) => {
                // On the bots' own grid, which is many times as quick. A test holds it to the rules.
                let mut cells = Cells::empty(
                    self.options.get(Choice::Size).into(),
                    self.options.is_on(Choice::EvenOdds),
                );
                let mut rng = Generator::seed_from_u64(seed);
                let mut deal = |cells: &mut Cells| {
                    let free = cells.free_count();
                    let (cell, number) = draw_tile(&mut rng, free, cells.even_odds);
                    cells.deal(cell, number.0);
                    free == 1 && cells.is_stuck()
                };
                let mut is_over = deal(&mut cells) | deal(&mut cells);
                while !is_over && played.moves < self.limit {
                    let way = bot.choose(&cells).await;
                    let (slid, points) = cells.slid(way).expect("a bot's move changes the grid");
                    (cells, played.score, played.moves) =
                        (slid, played.score + points as u64, played.moves + 1);
                    played.actions.push(Action::Slide(way));
                    moves.store(played.moves, Relaxed);
                    is_over = deal(&mut cells);
                    if let Some(lookout) = lookout {
                        lookout.note_move(|| LiveGame::of_cells(&cells, &played));
                    }
                    if played.moves.is_multiple_of(MOVES_PER_PAUSE) {
                        pause().await;
                    }
                }
                if let Some(lookout) = lookout {
                    lookout.note_end(|| LiveGame::of_cells(&cells, &played));
                }
                let (best_tile, is_won) = (
                    Some(Number(cells.largest())),
                    cells.largest() >= self.options.get(Choice::Goal),
                );
                Played { best_tile, is_won, is_cut_short: !is_over, ..played }
            }
            Bot::Well(_) => {
                let mut game =
                    Game::from_board(self.options.board(seed, Pace::Untimed)).in_mode(self.options);
                while let Some(view) =
                    View::of(game.board()).filter(|_| game.board().moves() < self.limit)
                {
                    let plan = bot.plan(&view).await;
                    plan.iter().for_each(|&action| game.push(Input::Act(action)));
                    game.pass(0);
                    played.actions.extend(plan);
                    moves.store(game.board().moves(), Relaxed);
                    if let Some(lookout) = lookout {
                        lookout.note_move(|| LiveGame::of_board(game.board(), seed));
                    }
                    if game.board().turns().is_multiple_of(MOVES_PER_PAUSE) {
                        pause().await;
                    }
                }
                if let Some(lookout) = lookout {
                    lookout.note_end(|| LiveGame::of_board(game.board(), seed));
                }
                let Outcome { score, moves, rows, best_tile, is_won, is_over, .. } =
                    Outcome::of(&game);
                let is_won = if self.arena == Arena::Blocks { !is_over } else { is_won };
                Played {
                    score: score.try_into().unwrap_or(u64::MAX),
                    moves,
                    rows,
                    best_tile,
                    is_won,
                    is_cut_short: !is_over,
                    ..played
                }
            }
        }
    }

    /// The same game under the real rules, at a pace that can be watched.
    pub fn record(&self, game: &Played) -> Recording {
        let handling = Handling { drop_guard_ms: 0, ..Handling::default() };
        let mut recording =
            Recording::new(Header { handling, ..Header::new(self.options, game.seed) });
        for &action in &game.actions {
            recording.push(Input::Act(action));
            let is_move = matches!(action, Action::HardDrop | Action::Slide(_));
            recording.game.pass(if is_move { TICKS_PER_MOVE } else { TICKS_PER_STEP });
            if recording.game.board().fusion().is_some_and(|game| game.offer().is_some()) {
                recording.game.pass(TICKS_PER_OFFER);
            }
        }
        recording
    }
}
