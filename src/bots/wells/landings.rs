//! Finds every place where a piece can rest, for a whole column of heights at once.

use std::sync::LazyLock;

use crate::rules::{
    Action, Pos,
    falling::{self, Placement, RuleSet, Shape, Turn},
};

pub const WIDEST: usize = 10;
/// A bit for each row of each column, from the floor up.
pub type Columns = [u64; WIDEST];

/// How far the square that a piece turns in can reach past the left wall or the floor.
const MARGIN: i32 = 2;
const LANES: usize = 16;
/// The bit of a lane that stands for the floor. Higher rows have lower bits, so that a fall is the
/// carry of an addition.
const FLOOR_BIT: i32 = 58;

/// A set of placements, with a word for each facing and column, and in it a bit for each row.
type Lanes = [[u64; LANES]; 4];

struct Form {
    cells: [Pos; 4],
    /// For each rule set, the offsets that a clockwise turn tries, and those of an anticlockwise one.
    offsets: [[&'static [(i32, i32)]; 2]; RuleSet::ALL.len()],
}

const TURNS: [Turn; 2] = [Turn::Clockwise, Turn::Anticlockwise];

static FORMS: LazyLock<[[Form; 4]; 7]> = LazyLock::new(|| {
    Shape::ALL.map(|shape| {
        [0, 1, 2, 3].map(|quarter_turns| Form {
            cells: Placement { shape, corner: Pos::new(0, 0), quarter_turns }.cells(),
            offsets: RuleSet::ALL.map(|set| {
                TURNS.map(|turn| {
                    falling::offsets(set, shape, quarter_turns, (quarter_turns + turn as u8) % 4)
                })
            }),
        })
    })
});

/// Returns the same as [`Placement::cells`], but quickly, from a table.
#[inline]
pub fn cells(at: Placement) -> [Pos; 4] {
    FORMS[at.shape as usize][usize::from(at.quarter_turns)].cells.map(|cell| at.corner + cell)
}

/// What a player knows of how pieces move in a well.
#[derive(Clone, Copy, Debug)]
pub struct Physics {
    pub width: i32,
    pub visible_rows: i32,
    /// The number of rows, including the hidden ones.
    pub rows: i32,
    pub turning: RuleSet,
    pub falls_at_once: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    pub at: Placement,
    /// Whether a turn can be the last thing that the piece does.
    pub by_turning: bool,
}

/// Where one shape fits in one well.
pub struct FitMap {
    shape: Shape,
    physics: Physics,
    free: Lanes,
}

fn lane_and_bit(at: Placement) -> (usize, u64) {
    ((at.corner.x + MARGIN) as usize % LANES, 1 << ((FLOOR_BIT - at.corner.y) & 63))
}

impl FitMap {
    pub fn new(columns: &Columns, shape: Shape, physics: Physics) -> Self {
        let (mut open, inside) = ([0; LANES + 4], (1 << physics.rows) - 1);
        for (open, column) in
            open[MARGIN as usize..].iter_mut().zip(&columns[..physics.width as usize])
        {
            *open = (!column & inside).reverse_bits() >> (63 - FLOOR_BIT);
        }
        let mut free = [[0; LANES]; 4];
        for (lanes, form) in free.iter_mut().zip(&FORMS[shape as usize]) {
            for (lane, free) in lanes.iter_mut().enumerate().take(WIDEST + 1) {
                *free = form.cells.iter().fold(u64::MAX, |free, cell| {
                    free & open[lane + (cell.x as usize & 3)] << cell.y
                });
            }
        }
        Self { shape, physics, free }
    }

    #[inline]
    fn fits(&self, at: Placement) -> bool {
        let (lane, bit) = lane_and_bit(at);
        self.free[usize::from(at.quarter_turns)][lane] & bit != 0
    }

    fn offsets(&self, facing: usize, turn: usize) -> &'static [(i32, i32)] {
        FORMS[self.shape as usize][facing].offsets[self.physics.turning as usize][turn]
    }

    /// Returns all the places that pieces at `seeds` pass as they fall. Under instant gravity it
    /// returns only where they stop.
    #[inline]
    fn fallen(&self, free: u64, seeds: u64) -> u64 {
        let passed = (free.wrapping_add(seeds) ^ free) & free | seeds;
        if self.physics.falls_at_once { passed & !(free >> 1) } else { passed }
    }

    /// Returns where a new piece is once it has entered. It is None if there is no room.
    pub fn entry(&self) -> Option<Placement> {
        let at = Placement::entering(self.shape, self.physics.width, self.physics.visible_rows);
        self.fits(at).then(|| self.after(at, Action::Down).unwrap_or(at))
    }

    /// Fills `found` with every resting place that steps and quarter turns reach from `start`.
    pub fn landings(&self, start: Placement, found: &mut Vec<Landing>) {
        let (mut reached, mut turned, mut fresh): (Lanes, Lanes, Lanes) = Default::default();
        let (lane, bit) = lane_and_bit(start);
        let facing = usize::from(start.quarter_turns);
        reached[facing][lane] = self.fallen(self.free[facing][lane], bit);
        fresh[facing][lane] = reached[facing][lane];
        // This has a bit for each lane that has fresh places to go on from.
        let mut waiting = 1_u64 << (facing * LANES + lane);
        while waiting != 0 {
            let (facing, lane) = (
                waiting.trailing_zeros() as usize / LANES % 4,
                waiting.trailing_zeros() as usize % LANES,
            );
            waiting &= waiting - 1;
            let from = std::mem::take(&mut fresh[facing][lane]);
            let mut arrive = |facing: usize, lane: usize, seeds: u64| {
                if seeds & !reached[facing][lane] != 0 {
                    let new = self.fallen(self.free[facing][lane], seeds) & !reached[facing][lane];
                    reached[facing][lane] |= new;
                    fresh[facing][lane] |= new;
                    waiting |= u64::from(new != 0) << (facing * LANES + lane);
                }
            };
            for beside in [(lane + LANES - 1) % LANES, (lane + 1) % LANES] {
                arrive(facing, beside, from & self.free[facing][beside]);
            }
            for (turn, to) in [(facing + 1) % 4, (facing + 3) % 4].into_iter().enumerate() {
                let mut unturned = from;
                for &(x, y) in self.offsets(facing, turn) {
                    let lane = lane.wrapping_add_signed(x as isize) % LANES;
                    let fitting = unturned.rotate_right(y as u32) & self.free[to][lane];
                    turned[to][lane] |= fitting;
                    arrive(to, lane, fitting);
                    unturned &= !fitting.rotate_left(y as u32);
                    if unturned == 0 {
                        break;
                    }
                }
            }
        }
        found.clear();
        for (facing, lane) in (0..4).flat_map(|facing| (0..=WIDEST).map(move |lane| (facing, lane)))
        {
            let mut resting = reached[facing][lane] & !(self.free[facing][lane] >> 1);
            while resting != 0 {
                let bit = resting.trailing_zeros();
                resting &= resting - 1;
                let corner = Pos::new(lane as i32 - MARGIN, FLOOR_BIT - bit as i32);
                let at = Placement { shape: self.shape, corner, quarter_turns: facing as u8 };
                found.push(Landing { at, by_turning: turned[facing][lane] >> bit & 1 == 1 });
            }
        }
    }

    fn dropped(&self, at: Placement) -> Placement {
        let (lane, bit) = lane_and_bit(at);
        let below = self.free[usize::from(at.quarter_turns)][lane] >> bit.trailing_zeros();
        Placement { corner: at.corner + Pos::new(0, 1 - below.trailing_ones() as i32), ..at }
    }

    /// Returns where an action takes the piece. It is None if the action is refused.
    fn after(&self, from: Placement, action: Action) -> Option<Placement> {
        let offset = |at: Placement, (x, y)| {
            Some(Placement { corner: at.corner + Pos::new(x, y), ..at }).filter(|&to| self.fits(to))
        };
        let to = match action {
            Action::Left => offset(from, (-1, 0))?,
            Action::Right => offset(from, (1, 0))?,
            Action::Down => offset(from, (0, -1))?,
            Action::Turn(turn) => {
                let in_place =
                    Placement { quarter_turns: (from.quarter_turns + turn as u8) % 4, ..from };
                let offsets =
                    self.offsets(from.quarter_turns.into(), usize::from(turn != TURNS[0]));
                offsets.iter().find_map(|&by| offset(in_place, by))?
            }
            _ => self.dropped(from),
        };
        Some(if self.physics.falls_at_once { self.dropped(to) } else { to })
    }

    /// Tries to reach `goal` by turning first and then moving across, which works for most places.
    fn plain_route(&self, mut at: Placement, goal: Placement) -> Option<Vec<Action>> {
        let [cw, ccw] = TURNS.map(Action::Turn);
        let mut route = Vec::with_capacity(8);
        route.extend(
            [&[][..], &[cw], &[cw, cw], &[ccw]]
                [usize::from((goal.quarter_turns + 4 - at.quarter_turns) % 4)],
        );
        at = route.iter().try_fold(at, |at, &turn| self.after(at, turn))?;
        while at.corner.x != goal.corner.x {
            let step = if at.corner.x < goal.corner.x { Action::Right } else { Action::Left };
            at = self.after(at, step)?;
            route.push(step);
        }
        (self.dropped(at) == goal).then_some(route)
    }

    /// Returns the actions from `start` after which a hard drop locks the piece at `goal`. With
    /// `spins`, the last action is a turn into that very place.
    pub fn route(&self, start: Placement, goal: Placement, spins: bool) -> Option<Vec<Action>> {
        if let Some(route) = self.plain_route(start, goal).filter(|_| !spins) {
            return Some(route);
        }
        let [cw, ccw] = TURNS.map(Action::Turn);
        // Each entry holds a placement, the index of the one before it, and the action between
        // them.
        let (mut reached, mut seen) = (vec![(start, 0, Action::Fall)], Lanes::default());
        for index in 0.. {
            let &(from, ..) = reached.get(index)?;
            for action in [cw, ccw, Action::Left, Action::Right, Action::Fall, Action::Down] {
                let Some(to) = self.after(from, action) else { continue };
                let has_arrived = if spins {
                    to == goal && matches!(action, Action::Turn(_))
                } else {
                    self.dropped(to) == goal
                };
                if has_arrived {
                    let back = std::iter::successors(Some(index), |&index| Some(reached[index].1));
                    let mut route: Vec<_> =
                        back.take_while(|&index| index > 0).map(|index| reached[index].2).collect();
                    route.reverse();
                    route.push(action);
                    return Some(route);
                }
                let (lane, bit) = lane_and_bit(to);
                let seen = &mut seen[usize::from(to.quarter_turns)][lane];
                if *seen & bit == 0 {
                    *seen |= bit;
                    reached.push((to, index, action));
                }
            }
        }
        None
    }
}
