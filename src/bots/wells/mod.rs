//! The players of Blocks and Fusion. `greedy` and `search` are one beam search with different
//! limits.

mod beam;
pub mod blocks;
pub mod dig;
pub mod fusion;
pub mod landings;

use rand::RngExt;

pub use self::beam::{Line, Move, SearchLimits, best_line};
use self::landings::{Columns, FitMap, Landing, Physics};
use super::{Strategy, dice, weights};
use crate::rules::{
    Action, Direction, GameKind, Generator, Side,
    falling::{Placement, RuleSet, Shape, Well},
};

/// The number of places that `novice` picks among.
const NOVICE_CHOICES: usize = 4;
/// The number of piles that `search` keeps in Dig.
pub const DIGGING_WIDTH: usize = 50;

/// The tiles at rest in a well, in a form that is quick to copy, with what has been gained on the
/// way to them.
pub trait Stacking: Clone + Send + Sync {
    type Piece: Copy + PartialEq + Send + Sync;

    fn shape(piece: Self::Piece) -> Shape;
    fn columns(&self) -> Columns;
    /// Returns a piece from the previews as it enters, with any fused tile that comes back on it.
    fn take(&mut self, piece: Self::Piece) -> Self::Piece {
        piece
    }

    /// Returns whether the route must end with a turn for the landing to be worth what it seems.
    fn is_spin(&self, _landing: Landing) -> bool {
        false
    }
    /// Returns the pile after the piece locks at `landing`. It is None if that ends the game.
    fn locked(&self, piece: Self::Piece, landing: Landing, physics: Physics) -> Option<Self>;
    fn slid(&self, _way: Direction, _physics: Physics) -> Option<Self> {
        None
    }
    /// Returns the answer to a question that the game asks before it goes on.
    fn answer(&self) -> Option<Action> {
        None
    }
    fn worth(&self, weights: &[f32], physics: Physics) -> f32;
}

/// What a player sees of a well.
pub struct WellView<P: Stacking> {
    pub pile: P,
    pub physics: Physics,
    pub(super) piece: P::Piece,
    pub(super) at: Placement,
    held: Option<P::Piece>,
    /// Whether a hold is allowed now, and whether it is allowed for later pieces.
    can_hold: [bool; 2],
    previews: Vec<P::Piece>,
}

impl Physics {
    /// The usual well of Blocks, without gravity.
    pub const BLOCKS: Self = Self {
        width: 10,
        visible_rows: 20,
        rows: 40,
        turning: RuleSet::Standard,
        falls_at_once: false,
    };

    pub fn of(well: &Well) -> Self {
        Self {
            width: well.grid().width(),
            visible_rows: well.visible_rows(),
            rows: well.grid().height(),
            turning: well.rules().set,
            falls_at_once: well.falls_at_once(),
        }
    }
}

pub enum WellBot {
    Random(Generator),
    /// It judges one piece as `greedy` does, and takes any of the better places.
    Novice(Generator, Vec<f32>),
    Judging(SearchLimits, Vec<f32>),
}

impl WellBot {
    pub fn new(strategy: &Strategy, kind: GameKind, seed: u64) -> Self {
        macro_rules! weights {
            ($name:literal) => {
                weights::read(include_str!(concat!("../../../assets/bots/", $name, ".txt")))
            };
        }
        match (strategy, kind) {
            (Strategy::Greedy, GameKind::Blocks) => {
                Self::Judging(SearchLimits::GREEDY, weights!("blocks-greedy"))
            }
            (Strategy::Greedy, _) => Self::Judging(SearchLimits::GREEDY, weights!("fusion-greedy")),
            (Strategy::Search, GameKind::Blocks) => {
                Self::Judging(SearchLimits::wide(32), Vec::new())
            }
            (Strategy::Search, _) => {
                Self::Judging(SearchLimits::wide(80), weights!("fusion-search"))
            }
            (Strategy::Novice, _) => Self::Novice(dice(seed), weights!("fusion-greedy")),
            (Strategy::Random, _) => Self::Random(dice(seed)),
            _ => unreachable!("`{strategy}` has no bot for a well"),
        }
    }

    /// Plans a move of Blocks, where `search` plays Dig by weights of its own.
    pub async fn plan_in_blocks(&mut self, sight: &WellView<blocks::Stack>) -> Vec<Action> {
        match (&self, sight.for_digging()) {
            (Self::Judging(reach, _), Some(dig)) if reach.pieces > 1 => {
                beam::plan(&dig, SearchLimits::wide(DIGGING_WIDTH), &dig::BUILT_IN_WEIGHTS).await
            }
            _ => self.plan(sight).await,
        }
    }

    pub async fn plan<P: Stacking>(&mut self, sight: &WellView<P>) -> Vec<Action> {
        if let Some(answer) = sight.pile.answer() {
            let guess = match self {
                Self::Random(rng) | Self::Novice(rng, _) => {
                    Some(Side::ALL[usize::from(rng.random::<bool>())])
                }
                Self::Judging(..) => None,
            };
            return vec![guess.map_or(answer, Action::Choose)];
        }
        let (rng, weights) = match self {
            Self::Judging(reach, weights) => return beam::plan(sight, *reach, weights).await,
            Self::Novice(rng, weights) => (rng, Some(weights)),
            Self::Random(rng) => (rng, None),
        };
        let (room, mut found) =
            (FitMap::new(&sight.pile.columns(), sight.at.shape, sight.physics), Vec::new());
        room.landings(sight.at, &mut found);
        if let Some(weights) = weights {
            found = better_places(sight, &found, weights);
        }
        let goal = found[rng.random_range(0..found.len() as u32) as usize].at;
        [room.route(sight.at, goal, false).unwrap_or_default(), vec![Action::HardDrop]].concat()
    }
}

/// Returns the few best landings that differ. A landing that wins or loses at once is plain to see,
/// so it is never mixed with others.
fn better_places<P: Stacking>(
    sight: &WellView<P>,
    found: &[Landing],
    weights: &[f32],
) -> Vec<Landing> {
    let worth = |landing| {
        let pile = sight.pile.locked(sight.piece, landing, sight.physics);
        pile.map_or(f32::MIN, |pile| pile.worth(weights, sight.physics))
    };
    let mut judged: Vec<_> = found.iter().map(|&landing| (worth(landing), landing)).collect();
    judged.sort_by(|a, b| b.0.total_cmp(&a.0));
    judged.dedup_by_key(|(worth, _)| *worth);
    let least = judged[0].0 - fusion::WINNING / 2.0;
    let better = judged.into_iter().take(NOVICE_CHOICES).filter(|&(worth, _)| worth >= least);
    better.map(|(_, landing)| landing).collect()
}
