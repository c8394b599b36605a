//! Hints for a position, and the review of a whole game. Like a bot, the coach sees only what the
//! player saw. `docs/reference/coach.md` says how it judges.

pub mod chance;
mod grids;
mod habits;
mod reasons;
mod review;
mod sequel;
mod stakes;
#[cfg(test)]
mod tests;
mod turns;
mod wells;

pub use self::{
    habits::{Habit, Habits},
    reasons::{Explanation, Reason},
    review::{Graded, Highlight, Mistake, Review, grade_move_at, review},
    sequel::Sequel,
};
use crate::{
    bots::{View, twenty48::network::Network},
    rules::{
        Action, Board, Choice, Coaching, Direction, Game, GameKind, Input, Number, Options, Pos,
        Tile,
        falling::{Placement, Shape},
        twenty48::USUAL_SIZE,
    },
    solver::perfect_clear,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Slide(Direction),
    /// Places a piece. `cells` has its tiles, which after a hold are those of the other piece.
    Place {
        holds: bool,
        cells: [(Pos, Tile); 4],
    },
}

impl Move {
    /// Returns whether the two moves leave the same tiles in the same cells.
    pub fn is_like(self, other: Self) -> bool {
        let (Self::Place { cells, .. }, Self::Place { cells: others, .. }) = (self, other) else {
            return self == other;
        };
        cells
            .iter()
            .all(|(pos, tile)| others.iter().any(|it| (it.0, it.1.face) == (*pos, tile.face)))
    }

    /// Returns where the piece comes to rest. It is None for a slide.
    pub fn placement(self) -> Option<Placement> {
        let Self::Place { cells, .. } = self else { return None };
        let cells = cells.map(|(pos, _)| pos);
        let mut forms =
            Shape::ALL.into_iter().flat_map(|shape| (0..4).map(move |turns| (shape, turns)));
        forms.find_map(|(shape, quarter_turns)| {
            let at = Placement { shape, corner: Pos::new(0, 0), quarter_turns };
            let corner = cells[0] + Pos::new(-at.cells()[0].x, -at.cells()[0].y);
            Some(Placement { corner, ..at }).filter(|at| at.cells() == cells)
        })
    }
}

/// Returns whether the coach judges this game by the network, once that has been loaded.
pub fn needs_network(options: Options) -> bool {
    options.kind() == GameKind::Twenty48
        && options.has_coach()
        && i32::from(options.get(Choice::Size)) == USUAL_SIZE
        && !options.is_on(Choice::EvenOdds)
}

/// How a game is judged.
#[derive(Clone, Copy, Default)]
pub struct Coach {
    pub coaching: Option<Coaching>,
    /// Without the network, 2048 is judged by the search of `expectimax`.
    pub network: Option<&'static Network>,
}

impl Coach {
    pub fn of(options: Options, network: Option<&'static Network>) -> Self {
        Self {
            coaching: options.spec().coaching,
            network: network.filter(|_| needs_network(options)),
        }
    }
}

/// The chance of reaching the next big tile after each move of 2048, in the order of
/// [`Direction::ALL`]. A move that changes nothing has None.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chances {
    pub tile: Number,
    pub after: [Option<f32>; 4],
}

impl Chances {
    /// Returns the chance before the move, which is that after the best one.
    pub fn before(&self) -> f32 {
        self.after.into_iter().flatten().fold(0.0, f32::max)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    /// The loss of each move of 2048, from 0 for the best up to 1, in the order of
    /// [`Direction::ALL`]. It is None where nothing would move, and always in the other games.
    pub losses: [Option<f32>; 4],
    pub chances: Option<Chances>,
}

impl From<Move> for Advice {
    fn from(best: Move) -> Self {
        Self { best, losses: [None; 4], chances: None }
    }
}

/// Returns a hint for the position. It is None while the player cannot act, or must first
/// choose a twist.
pub async fn advise(board: Board, Coach { coaching, network }: Coach) -> Option<Advice> {
    let best = match View::of(&board)? {
        View::Twenty48(cells) => return Some(grids::advise(&cells, network).await),
        View::Blocks(_) if coaching == Some(Coaching::Attack) => {
            wells::advise_in_versus(&board).await
        }
        View::Blocks(sight) => match sight.for_digging() {
            Some(dig) => wells::advise(&board, &dig, Some(Coaching::Digging)).await,
            None => wells::advise(&board, &sight, coaching).await,
        },
        View::Fusion(_) if awaits_choice(&board) => None,
        View::Fusion(sight) => wells::advise(&board, &sight, coaching).await,
    };
    best.map(Advice::from)
}

/// Returns a hint that leads to a perfect clear where there is one, and otherwise the usual hint.
pub async fn advise_towards_clear(board: Board, coach: Coach) -> Option<Advice> {
    let Some(actions) = perfect_clear::first_move(&board).await else {
        return advise(board, coach).await;
    };
    let mut game = Game::from_board(board);
    for &action in actions.iter().filter(|&&action| action != Action::HardDrop) {
        game.play(Input::Act(action));
    }
    let (holds, cells) = (actions.contains(&Action::Hold), game.board().well()?.ghost()?);
    Some(Move::Place { holds, cells }.into())
}

fn awaits_choice(board: &Board) -> bool {
    board.fusion().is_some_and(|game| game.offer().is_some())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Best,
    Good,
    Slip,
    Blunder,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Best, Self::Good, Self::Slip, Self::Blunder];
    /// The least loss of each grade after the first.
    const THRESHOLDS: [f32; 3] = [0.02, 0.3, 0.6];

    pub fn of(loss: f32) -> Self {
        Self::ALL[Self::THRESHOLDS.iter().filter(|&&least| loss >= least).count()]
    }

    pub fn is_mistake(self) -> bool {
        self >= Self::Slip
    }

    /// Returns the name that commands and message ids use.
    pub fn name(self) -> &'static str {
        ["best", "good", "slip", "blunder"][self as usize]
    }
}

/// What makes a move one to be proud of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Feat {
    /// In 2048, the next best move had this loss.
    OnlyMove(f32),
    /// It cleared this many rows with a T-spin.
    Spin(usize),
    /// It set off a Fusion chain of this many steps.
    Chain(u32),
    /// It cleared this many rows.
    Clear(usize),
}

impl Feat {
    /// Returns a figure by which the feats of one game compare.
    fn merit(self) -> f32 {
        match self {
            Self::OnlyMove(loss) => loss,
            Self::Spin(rows) => 2.0 * rows as f32 + 0.5,
            Self::Chain(steps) => steps as f32,
            Self::Clear(rows) => rows as f32,
        }
    }

    /// Returns the name that commands and message ids use.
    pub fn name(self) -> &'static str {
        match self {
            Self::OnlyMove(_) => "only-move",
            Self::Spin(_) => "spin",
            Self::Chain(_) => "chain",
            Self::Clear(_) => "clear",
        }
    }
}

/// What the coach makes of one move.
struct Verdict {
    loss: f32,
    /// The mean loss of all the moves that could have been made.
    loss_at_random: f32,
    /// How much there was to lose before the move, from 0 to 1.
    stake: f32,
    /// The worth of the position that the move left, from 0 to 1.
    worth: f32,
    better: Move,
    /// It is looked for only if the loss is notable.
    explanation: Option<Explanation>,
    chances: Option<Chances>,
    feat: Option<Feat>,
}

/// The least loss of a move that the review may pick.
const NOTABLE: f32 = Grade::THRESHOLDS[0];
/// What is still at stake in a game that is nearly over.
const LEAST_STAKE: f32 = 0.2;
/// The loss of a move that ends a game which could have gone on. Every other loss is smaller.
const FATAL: f32 = 1.0;

/// Turns a shortfall in a search's units into a loss below 1. A shortfall of `half` gives 0.5.
fn loss_of(shortfall: f32, half: f32) -> f32 {
    (1.0 - half / (shortfall.max(0.0) + half)).min(0.99)
}
