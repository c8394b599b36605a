//! Short exercises without end. Each is drawn at random, and solved by the real rules before anyone
//! sees it.

mod builder;
mod openers;
mod rescue;
#[cfg(test)]
mod tests;
mod wells;

use rand::SeedableRng;

pub use self::openers::Opener;
use super::Document;
use crate::{
    bots::pause,
    rules::{
        Action, Face, Game, GameKind, Generator, Input, Medal, Pos,
        blocks::Spin,
        falling::{Pace, Placement},
        notation::{self, Rows},
    },
};

/// The streaks that earn the medals.
pub const MEDAL_STREAKS: [u8; 4] = [3, 6, 12, 25];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Drill {
    TSpin,
    PerfectClear,
    FourWide,
    Downstack,
    Rescue,
    Opener(Opener),
}

impl Drill {
    /// Files keep the best streaks in this order.
    pub const ALL: [Self; 11] = [
        Self::TSpin,
        Self::PerfectClear,
        Self::FourWide,
        Self::Downstack,
        Self::Rescue,
        Self::Opener(Opener::Tki),
        Self::Opener(Opener::Mko),
        Self::Opener(Opener::Albatross),
        Self::Opener(Opener::Hachispin),
        Self::Opener(Opener::DtCannon),
        Self::Opener(Opener::PerfectClear),
    ];

    /// Returns the name in message ids.
    pub fn name(self) -> &'static str {
        match self {
            Self::TSpin => "t-spin",
            Self::PerfectClear => "perfect-clear",
            Self::FourWide => "four-wide",
            Self::Downstack => "downstack",
            Self::Rescue => "rescue",
            Self::Opener(opener) => opener.name(),
        }
    }

    pub fn picture(self) -> Rows {
        let rows = match self {
            Self::TSpin => ["###.......", "####......", "###TTT####", "####T#####"],
            Self::PerfectClear => ["#####LLL##", "#####LOO##", "#####JOO##", "#####JJJ##"],
            Self::FourWide => ["###....###", "###....###", "###.SS.###", "###SS.####"],
            Self::Downstack => ["..JJ...I..", "##J####I##", "##J####I##", "#######I##"],
            Self::Opener(opener) => return opener.rows(),
            Self::Rescue => {
                return notation::read_numbers(&["4 16 8 .", "2 512 64 4"])
                    .expect("the rows are valid");
            }
        };
        notation::read_letters(&rows).expect("the rows are valid")
    }

    pub fn medal(streak: u8) -> Option<Medal> {
        Medal::ALL
            .into_iter()
            .zip(MEDAL_STREAKS)
            .rfind(|&(_, least)| streak >= least)
            .map(|(medal, _)| medal)
    }

    /// Draws an exercise that has been seen to be solvable. A longer streak gets a harder one.
    pub async fn exercise(self, streak: u8, seed: u64) -> Exercise {
        let (mut rng, level) = (Generator::seed_from_u64(seed), usize::from(streak));
        loop {
            let drawn = match self {
                Self::TSpin => wells::t_spin(level, &mut rng),
                Self::PerfectClear => wells::perfect_clear(level, &mut rng),
                Self::FourWide => wells::four_wide(level, &mut rng),
                Self::Downstack => wells::downstack(level, &mut rng),
                Self::Opener(opener) => opener.exercise(&mut rng),
                Self::Rescue => rescue::exercise(level, &mut rng).await,
            };
            if let Some(exercise) = drawn.filter(Exercise::is_solved_by_its_solution) {
                return exercise;
            }
            pause().await;
        }
    }
}

#[derive(Clone, Debug)]
pub struct Exercise {
    pub drill: Drill,
    pub document: Document,
    /// The most pieces or slides that it may take.
    pub moves: u64,
    /// The seed of whatever the position leaves to chance.
    pub seed: u64,
    pub solution: Vec<Action>,
    /// Where the solution's pieces lock.
    pub placements: Vec<Placement>,
}

impl Exercise {
    /// Returns whether the exercise is solved or failed, or None while that is open.
    pub fn verdict(&self, game: &Game) -> Option<bool> {
        let (board, grid) = (game.board(), game.board().grid());
        let last = board.blocks().and_then(|blocks| blocks.last_move()).map(|(_, clear)| clear);
        let has_spun = last.is_some_and(|clear| clear.spin == Spin::Full && clear.rows > 0);
        let is_last = board.moves() >= self.moves || board.is_over();
        let is_solved = match self.drill {
            Drill::TSpin => has_spun && last.is_some_and(|clear| clear.rows >= 2),
            Drill::PerfectClear => last.is_some_and(|clear| clear.emptied_well),
            Drill::FourWide if u64::from(board.blocks()?.clears_in_a_row()) < board.moves() => {
                return Some(false);
            }
            Drill::FourWide => is_last,
            Drill::Downstack => grid.tiles().all(|(_, tile)| tile.face != Face::Grey),
            Drill::Rescue => {
                grid.get(Pos::new(0, 0)).and_then(|tile| tile.number()) == grid.largest_number()
            }
            Drill::Opener(opener) if opener.ends_with_a_spin() && is_last => has_spun,
            Drill::Opener(opener) if !opener.has_room_for(grid) => return Some(false),
            Drill::Opener(_) => is_last,
        };
        // A full well is wiped in practice, and that solves nothing.
        let is_wiped = board.kind() == GameKind::Blocks
            && grid.stack_height() == 0
            && last.is_some_and(|clear| !clear.emptied_well);
        (is_solved || is_last || is_wiped).then_some(is_solved && !is_wiped)
    }

    fn is_solved_by_its_solution(&self) -> bool {
        let Ok(board) = self.document.board(self.seed, Pace::Untimed) else { return false };
        let mut game = Game::from_board(board);
        let is_open = self.verdict(&game).is_none();
        let mut verdicts = self.solution.iter().filter_map(|&action| {
            game.play(Input::Act(action));
            self.verdict(&game)
        });
        is_open && verdicts.next() == Some(true)
    }

    /// Returns the cells to outline in a game of this exercise: all of an opener that is still to
    /// be built, or else the solution's next piece for as long as the player has followed it.
    pub fn guide(&self, game: &Game) -> Vec<(Pos, Face)> {
        let (board, placed) = (game.board(), game.board().moves() as usize);
        let last = board.blocks().and_then(|blocks| blocks.last_move()).map(|(at, _)| at.cells());
        let wanted = placed.checked_sub(1).and_then(|place| self.placements.get(place));
        let has_followed = wanted
            .zip(last)
            .is_none_or(|(at, last)| at.cells().iter().all(|cell| last.contains(cell)));
        let shown = match self.drill {
            Drill::Opener(opener) => opener.placements_around(board.grid(), &self.placements),
            _ => Vec::from_iter(self.placements.get(placed).copied().filter(|_| has_followed)),
        };
        let cells =
            shown.into_iter().flat_map(|at| at.cells().map(|cell| (cell, Face::Shape(at.shape))));
        cells.filter(|&(cell, _)| board.grid().is_free(cell)).collect()
    }
}
