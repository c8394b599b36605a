//! A game, its mode, and what the player chose within that. Menus, flags, links and files all take
//! their lists from here.

use super::{
    Board, GameKind, Mode, Number,
    blocks::{self, Blocks},
    duel::Opponent,
    falling::{Pace, StartLevel, WellRules},
    fusion::{self, Fusion},
    twenty48::{self, Twenty48},
};

/// Something to choose. Its value is a byte: 0 or 1 for a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// To clear, or to dig through; 0 is endless.
    Rows,
    Level,
    ClassicRules,
    RandomColours,
    Wide,
    Size,
    /// As the exponent of its tile.
    Goal,
    EvenOdds,
    /// As a tournament is played. No menu offers it.
    NoGravity,
    /// An [`Opponent`].
    Opponent,
}

impl Choice {
    /// In the order that files keep them. One may depend only on those before it.
    pub const ALL: [Self; 10] = [
        Self::Rows,
        Self::Level,
        Self::ClassicRules,
        Self::RandomColours,
        Self::Wide,
        Self::Size,
        Self::Goal,
        Self::EvenOdds,
        Self::NoGravity,
        Self::Opponent,
    ];
}

/// Always a valid combination.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Options {
    kind: GameKind,
    mode: Mode,
    values: [u8; Choice::ALL.len()],
    /// Which day's challenge, puzzle or tutorial step it is. 0 is none in particular.
    pub edition: u32,
}

impl Options {
    pub fn standard(kind: GameKind) -> Self {
        Self::new(kind, kind.modes()[0]).expect("a game has its own first mode")
    }

    /// None if the game has no such mode.
    pub fn new(kind: GameKind, mode: Mode) -> Option<Self> {
        let values = Choice::ALL.map(|choice| match (choice, mode) {
            (Choice::Rows, Mode::Sprint) => 40,
            (Choice::Rows, Mode::Dig) => 10,
            (Choice::Level, _) => 1,
            (Choice::Opponent, Mode::Versus) => 2,
            (Choice::Size, _) => twenty48::USUAL_SIZE as u8,
            (Choice::Goal, _) => Number::GOAL.0,
            _ => 0,
        });
        kind.modes().contains(&mode).then_some(Self { kind, mode, values, edition: 0 })
    }

    pub fn kind(self) -> GameKind {
        self.kind
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// The mode whose rules it follows, which differs only for the daily challenge.
    pub fn played_as(self) -> Mode {
        match (self.mode, self.kind) {
            (Mode::Daily, GameKind::Fusion) => Mode::Marathon,
            (Mode::Daily, GameKind::Blocks) => Mode::Ultra,
            (Mode::Daily, GameKind::Twenty48) => Mode::ThreeMinutes,
            (mode, _) => mode,
        }
    }

    pub fn is_same_mode(self, other: Self) -> bool {
        (self.kind, self.mode) == (other.kind, other.mode)
    }

    pub fn numbered(self, edition: u32) -> Self {
        Self { edition, ..self }
    }

    pub fn get(self, choice: Choice) -> u8 {
        self.values[choice as usize]
    }

    pub fn is_on(self, choice: Choice) -> bool {
        self.get(choice) != 0
    }

    /// What `choice` may be, in order. Empty if there is no such choice here.
    pub fn values(self, choice: Choice) -> Vec<u8> {
        use {Choice::*, GameKind::*};
        match (choice, self.kind, self.mode) {
            (Opponent, _, Mode::Versus) => self::Opponent::VALUES.into(),
            (_, _, Mode::Daily | Mode::Puzzles | Mode::Tutorial | Mode::Versus | Mode::Finesse) => {
                Vec::new()
            }
            (Rows, Blocks, Mode::Marathon) => vec![150, 0],
            (Rows, _, Mode::Sprint) => vec![20, 40, 100],
            (Rows, _, Mode::Dig) => vec![10, 18, 100],
            (Level, _, Mode::Marathon) => StartLevel::RANGE.collect(),
            (ClassicRules, Blocks, _) | (Wide, Fusion, _) | (EvenOdds, Twenty48, _) => vec![0, 1],
            (NoGravity, Blocks | Fusion, Mode::Marathon | Mode::Race) => vec![0, 1],
            (RandomColours, ..) if self.is_on(ClassicRules) => vec![0, 1],
            (Size, Twenty48, _) => twenty48::SIZES.map(|size| size as u8).collect(),
            (Goal, Twenty48, _) => twenty48::goals(self.get(Size).into()).collect(),
            _ => Vec::new(),
        }
    }

    pub fn choices(self) -> impl Iterator<Item = Choice> {
        Choice::ALL.into_iter().filter(move |&choice| !self.values(choice).is_empty())
    }

    /// Those that a menu has.
    pub fn offered_choices(self) -> impl Iterator<Item = Choice> {
        self.choices().filter(|&choice| choice != Choice::NoGravity)
    }

    /// What `choice` is unless the player changes it.
    pub fn usual(self, choice: Choice) -> u8 {
        match choice {
            Choice::Goal => twenty48::usual_goal(self.get(Choice::Size).into()).0,
            _ => Self::new(self.kind, self.mode).map_or(0, |usual| usual.get(choice)),
        }
    }

    /// None if `choice` cannot be that here. Other choices that no longer fit become the usual ones.
    pub fn with(self, choice: Choice, value: u8) -> Option<Self> {
        let mut new = self;
        new.values[choice as usize] = value;
        for other in Choice::ALL.into_iter().filter(|&other| other != choice) {
            let old = self.get(other);
            if old == self.usual(other) || !new.values(other).contains(&old) {
                new.values[other as usize] = new.usual(other);
            }
        }
        self.values(choice).contains(&value).then_some(new)
    }

    /// With the value `steps` further along the choice's list, if there is one.
    pub fn stepped(self, choice: Choice, steps: i8) -> Option<Self> {
        let values = self.values(choice);
        let place = values.iter().position(|&value| value == self.get(choice))?;
        self.with(choice, *values.get(place.checked_add_signed(steps.into())?)?)
    }

    /// A mode without a start level stays as it is.
    pub fn starting_at(self, start: StartLevel) -> Self {
        self.with(Choice::Level, start.get()).unwrap_or(self)
    }

    /// Whether the player gains by time that stands still.
    pub fn is_timed(self) -> bool {
        !matches!(self.mode, Mode::Classic | Mode::Zen | Mode::Finesse) && !self.mode.has_puzzle()
    }

    /// Whether the clock decides the result, so that the game begins with a countdown.
    pub fn is_against_the_clock(self) -> bool {
        let mode = self.played_as();
        matches!(mode, Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::ThreeMinutes | Mode::Versus)
            || (self.kind, mode) == (GameKind::Twenty48, Mode::Race)
    }

    pub fn restarts_at_once(self) -> bool {
        matches!(self.mode, Mode::Sprint | Mode::Ultra | Mode::Dig | Mode::Finesse)
            || self.mode.has_puzzle()
    }

    pub fn has_undo(self) -> bool {
        matches!(self.mode, Mode::Zen | Mode::Puzzles)
            || (self.kind == GameKind::Twenty48 && self.mode != Mode::Daily)
    }

    /// None outside a match.
    pub fn opponent(self) -> Option<Opponent> {
        (self.mode == Mode::Versus).then(|| Opponent::of(self.get(Choice::Opponent)))
    }

    pub fn is_for_two(self) -> bool {
        self.opponent() == Some(Opponent::Person)
    }

    /// Whether a bot knows what is asked here, and so can give hints and a review.
    pub fn has_coach(self) -> bool {
        !self.mode.has_puzzle() && self.mode != Mode::Finesse && !self.is_for_two()
    }

    /// Whether it can begin with a fumen's well.
    pub fn takes_position(self) -> bool {
        (self.kind, self.mode) == (GameKind::Blocks, Mode::Zen)
    }

    pub fn has_autoplay(self) -> bool {
        self.has_coach() && self.mode != Mode::Versus
    }

    pub fn has_hold(self) -> bool {
        self.kind.has_well()
            && !self.is_on(Choice::ClassicRules)
            && !self.mode.has_puzzle()
            && self.mode != Mode::Finesse
    }

    fn well_rules(self) -> WellRules {
        let mode = self.played_as();
        WellRules {
            start: StartLevel::new(self.get(Choice::Level)).unwrap_or_default(),
            has_levels: matches!(mode, Mode::Marathon | Mode::Race),
            has_gravity: self.is_timed() && !self.is_on(Choice::NoGravity),
            has_hold: !self.is_on(Choice::ClassicRules) && mode != Mode::Finesse,
            is_classic: self.is_on(Choice::ClassicRules),
            is_endless: (self.kind, mode) == (GameKind::Blocks, Mode::Zen),
            ..WellRules::default()
        }
    }

    /// The position that `seed` begins with. A puzzle has its own.
    pub fn board(self, seed: u64, pace: Pace) -> Board {
        match self.kind {
            GameKind::Fusion => Board::Fusion(Fusion::new(self.for_fusion(), seed, pace).into()),
            GameKind::Blocks => Board::Blocks(Blocks::new(self.for_blocks(), seed, pace).into()),
            GameKind::Twenty48 => Board::Twenty48(Twenty48::new(self.for_twenty48(), seed).into()),
        }
    }

    pub(super) fn for_blocks(self) -> blocks::Options {
        blocks::Options {
            well: self.well_rules(),
            random_colours: self.is_on(Choice::RandomColours),
            garbage_rows: if self.mode == Mode::Dig { self.get(Choice::Rows).into() } else { 0 },
            is_drill: self.mode == Mode::Finesse,
        }
    }

    fn for_fusion(self) -> fusion::Options {
        fusion::Options { wide: self.is_on(Choice::Wide), well: self.well_rules() }
    }

    pub(super) fn for_twenty48(self) -> twenty48::Options {
        twenty48::Options {
            size: self.get(Choice::Size).into(),
            goal: Number(self.get(Choice::Goal)),
            even_odds: self.is_on(Choice::EvenOdds),
        }
    }
}
