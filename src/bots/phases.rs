//! Which phases of a strategy can never play.

use super::{Strategy, Until};

/// Why a phase can never play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Idle {
    #[error("its end has always been reached by the time that it would begin")]
    EndsAtOnce,
    #[error("an earlier phase waits for a tile that this grid cannot make")]
    NeverBegins,
}

/// A game begins with two tiles, and has as many after any move.
const FEWEST_TILES: i32 = 2;

impl Strategy {
    /// Returns the phases that never get a move on a grid `size` cells wide, each with its index in
    /// [`Self::parts`] and the reason.
    pub fn idle_phases(&self, size: i32) -> Vec<(usize, Idle)> {
        let Self::Phases(phases, _) = self else { return Vec::new() };
        let (cells, mut idle) = (size * size, Vec::new());
        // These are lower bounds, as a phase begins, on the largest exponent and the tile count.
        let (mut largest, mut tiles) = (1, FEWEST_TILES);
        for (place, &(_, until)) in phases.iter().enumerate() {
            match until {
                // The largest possible tile needs one of each smaller value, down to a dealt 4.
                Until::Tile(tile) if i32::from(tile.0) > cells + 1 => {
                    idle.extend((place + 1..=phases.len()).map(|later| (later, Idle::NeverBegins)));
                    break;
                }
                // The grid may empty again while this phase plays.
                Until::Tile(tile) if tile.0 > largest => (largest, tiles) = (tile.0, FEWEST_TILES),
                Until::Full(share) if i32::from(share) * cells > 100 * tiles => {
                    tiles = (i32::from(share) * cells + 99) / 100;
                }
                _ => idle.push((place, Idle::EndsAtOnce)),
            }
        }
        idle
    }
}

#[cfg(test)]
mod tests {
    use super::{Idle::*, *};

    #[test]
    fn a_phase_is_idle_only_if_no_game_gives_it_a_move() {
        for (strategy, size, idle) in [
            ("snake", 4, &[][..]),
            ("snake+256+corner+512+random", 4, &[]),
            ("snake+256+corner+256+random", 4, &[(1, EndsAtOnce)]),
            ("snake+512+corner+75%+snake+64+random", 4, &[(2, EndsAtOnce)]),
            ("snake+75%+corner+50%+random", 4, &[(1, EndsAtOnce)]),
            ("snake+75%+corner+256+snake+50%+random", 4, &[]),
            ("snake+75%+corner+2+snake+50%+random", 4, &[(1, EndsAtOnce), (2, EndsAtOnce)]),
            // 70% and 75% are both 12 cells of 16, but they are 18 and 19 cells of 25.
            ("snake+70%+corner+75%+random", 4, &[(1, EndsAtOnce)]),
            ("snake+70%+corner+75%+random", 5, &[]),
            ("snake+12%+corner", 4, &[(0, EndsAtOnce)]),
            ("snake+13%+corner", 4, &[]),
            ("snake+4+corner+100%+random", 4, &[]),
            ("snake+1024+corner", 3, &[]),
            ("snake+2048+corner+50%+random", 3, &[(1, NeverBegins), (2, NeverBegins)]),
        ] {
            let found = strategy.parse::<Strategy>().unwrap().idle_phases(size);
            assert_eq!(found, idle, "{strategy} on {size}");
        }
    }
}
