//! Turns the options of a mode into the board that a game begins with.

use super::{
    Board, Choice, GameKind, Grid, Number, Options, Stack, Tile, TileMint,
    blocks::{self, Blocks, Flood},
    falling::{Curve, Deal, Pace, StartLevel, Well, WellRules},
    fusion::{self, Fusion},
    notation::{self, NotationError, Rows},
    twenty48::{self, Twenty48},
};

const SURVIVAL_FLOOD: Flood = Flood { delay_ms: 6000, quickens: true, messiness: 100 };

impl Options {
    fn well_rules(self) -> WellRules {
        let curve = match self.get(Choice::Gravity) {
            _ if self.spec().is_graded => Curve::Master,
            level @ 2.. => Curve::Steady(level),
            _ => Curve::Blocks,
        };
        WellRules {
            start: StartLevel::new(self.get(Choice::Level)).unwrap_or_default(),
            has_levels: self.spec().has_levels,
            has_gravity: self.is_timed()
                && self.is_on(Choice::Gravity)
                && !self.is_on(Choice::NoGravity),
            has_hold: self.has_hold(),
            set: self.rule_set(),
            curve,
            is_invisible: self.is_on(Choice::Invisible),
            is_endless: self.spec().wipes_full_well,
            ..WellRules::default()
        }
    }

    /// Returns the position that `seed` begins with. A puzzle has its own position instead.
    pub fn board(self, seed: u64, pace: Pace) -> Board {
        match self.kind() {
            GameKind::Fusion => Board::Fusion(Fusion::new(self.for_fusion(), seed, pace).into()),
            GameKind::Blocks => Board::Blocks(Blocks::new(self.for_blocks(), seed, pace).into()),
            GameKind::Twenty48 => Board::Twenty48(Twenty48::new(self.for_twenty48(), seed).into()),
        }
    }

    /// Returns a board that only shows these rows, whether or not a game could go on from them.
    pub fn showing(self, rows: &Rows) -> Result<Board, NotationError> {
        let mut board = self.board(0, Pace::Timed(Default::default()));
        board.well_mut().into_iter().for_each(Well::stand_by);
        let (grid, mut mint) = (board.grid_mut(), TileMint::default());
        *grid = Grid::new(grid.width(), grid.height());
        notation::fill(grid, rows, &mut mint)?;
        // A number is known by its cell, so that none seems to move when another is painted.
        for pos in
            Vec::from_iter(grid.positions()).into_iter().filter(|_| self.kind() != GameKind::Blocks)
        {
            let id = TileMint::nth((pos.y * grid.width() + pos.x) as u64);
            grid.take(pos).into_iter().for_each(|tile| grid.put(pos, Tile { id, ..tile }));
        }
        Ok(board)
    }

    pub fn for_blocks(self) -> blocks::Options {
        let has_garbage = self.spec().stack == Stack::Garbage;
        let chosen = self.is_on(Choice::GarbageDelay).then(|| Flood {
            delay_ms: 1000 * u32::from(self.get(Choice::GarbageDelay)),
            quickens: false,
            messiness: self.get(Choice::Messiness),
        });
        blocks::Options {
            well: self.well_rules(),
            width: self.get(Choice::Width).into(),
            visible_rows: self.get(Choice::Height).into(),
            previews: self.get(Choice::Previews).into(),
            deal: Deal::ALL[usize::from(self.get(Choice::Dealer))],
            flood: if self.spec().stack == Stack::Flood { Some(SURVIVAL_FLOOD) } else { chosen },
            random_colours: self.is_on(Choice::RandomColours),
            garbage_rows: if has_garbage { self.get(Choice::Rows).into() } else { 0 },
            is_drill: self.spec().is_drill(),
        }
    }

    pub fn for_fusion(self) -> fusion::Options {
        fusion::Options {
            wide: self.is_on(Choice::Wide),
            well: self.well_rules(),
            is_match: self.opponent().is_some(),
            is_ascent: self.spec().offers_twists,
        }
    }

    pub fn for_twenty48(self) -> twenty48::Options {
        twenty48::Options {
            size: self.get(Choice::Size).into(),
            goal: Number(self.get(Choice::Goal)),
            even_odds: self.is_on(Choice::EvenOdds),
        }
    }
}
