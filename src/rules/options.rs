//! A game, its mode, and what the player chose within that. Menus, flags, links and files all take
//! their lists from here.

use super::{
    Board, Clock, Figures, GameKind, Mode, ModeSpec, Number, Stack,
    blocks::{self, Blocks},
    duel::Opponent,
    falling::{Pace, StartLevel, WellRules},
    fusion::{self, Fusion},
    journey::{Chapter, LESSONS},
    mode::JOURNEY_RIVAL,
    notation::{self, Rows},
    twenty48::{self, Twenty48},
};

/// The level of the bot that a match is against, unless the player chooses another.
const USUAL_OPPONENT: u8 = 2;

/// An option that the player can choose. Its value is a byte, which is 0 or 1 for a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// The number of rows to clear or to dig through. 0 means that the game is endless.
    Rows,
    Level,
    ClassicRules,
    RandomColours,
    Wide,
    Size,
    /// The goal tile, as its exponent.
    Goal,
    EvenOdds,
    /// Turns gravity off, as in a tournament. No menu offers it.
    NoGravity,
    /// An [`Opponent`].
    Opponent,
}

impl Choice {
    /// Every choice, in the order that files keep them. A choice may depend only on those before
    /// it.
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

/// A game, a mode and a value for each choice. The combination is always valid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Options {
    kind: GameKind,
    mode: Mode,
    values: [u8; Choice::ALL.len()],
    /// The number of the day's challenge, puzzle or level. It is 0 if none is picked.
    pub edition: u32,
}

impl Options {
    pub fn standard(kind: GameKind) -> Self {
        Self::new(kind, kind.modes()[0]).expect("a game has its own first mode")
    }

    /// Returns the mode's usual options. It is None if the game has no such mode.
    pub fn new(kind: GameKind, mode: Mode) -> Option<Self> {
        let spec = kind.spec(mode)?;
        let values = Choice::ALL.map(|choice| match choice {
            Choice::Rows => spec.usual_rows,
            Choice::Level => 1,
            Choice::Opponent if spec.choices.contains(&choice) => USUAL_OPPONENT,
            Choice::Size => twenty48::USUAL_SIZE as u8,
            Choice::Goal => Number::GOAL.0,
            _ => 0,
        });
        Some(Self { kind, mode, values, edition: 0 })
    }

    pub fn kind(self) -> GameKind {
        self.kind
    }

    pub fn mode(self) -> Mode {
        self.mode
    }

    /// Returns the row of the mode table that says how this mode is played.
    pub fn spec(self) -> &'static ModeSpec {
        let spec =
            self.kind.spec(self.mode).expect("options are only made for a mode of their game");
        if self.rival().is_some() { &JOURNEY_RIVAL } else { spec }
    }

    /// Returns whether this is a level, of the Journey or of the player's own.
    pub fn is_level(self) -> bool {
        self.mode == Mode::Journey
    }

    /// Returns the chapter that this level of the Journey is in.
    pub fn chapter(self) -> Option<Chapter> {
        Chapter::of_level(self.edition).filter(|_| self.is_level())
    }

    /// Returns whether this is one of the first levels, which teach the rules.
    pub fn is_lesson(self) -> bool {
        self.is_level() && (1..=LESSONS).contains(&self.edition)
    }

    /// Returns whether a game's single moves count for achievements. A puzzle or a lesson is set up for them.
    pub fn has_feats(self) -> bool {
        !self.mode.has_puzzle() || (self.chapter().is_some() && !self.is_lesson())
    }

    fn rival(self) -> Option<Chapter> {
        self.chapter().and(Chapter::of_rival(self.edition))
    }

    /// Returns the mode whose rules apply. It differs from `mode` only for the daily challenge.
    pub fn played_as(self) -> Mode {
        self.spec().played_as.unwrap_or(self.mode)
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

    /// Returns the values that `choice` may have, in order. It is empty if the choice does not
    /// apply.
    pub fn values(self, choice: Choice) -> Vec<u8> {
        match choice {
            _ if !self.spec().choices.contains(&choice) => Vec::new(),
            Choice::RandomColours if !self.is_on(Choice::ClassicRules) => Vec::new(),
            Choice::Rows => self.spec().rows.into(),
            Choice::Level => StartLevel::RANGE.collect(),
            Choice::Size => twenty48::SIZES.map(|size| size as u8).collect(),
            Choice::Goal => twenty48::goals(self.get(Choice::Size).into()).collect(),
            // The protocol for outside bots describes only Blocks.
            Choice::Opponent => (Opponent::VALUES.into_iter())
                .filter(|&value| value != Opponent::PROGRAM || self.kind == GameKind::Blocks)
                .collect(),
            Choice::ClassicRules
            | Choice::RandomColours
            | Choice::Wide
            | Choice::EvenOdds
            | Choice::NoGravity => vec![0, 1],
        }
    }

    pub fn choices(self) -> impl Iterator<Item = Choice> {
        Choice::ALL.into_iter().filter(move |&choice| !self.values(choice).is_empty())
    }

    /// Returns the choices that a menu offers.
    pub fn offered_choices(self) -> impl Iterator<Item = Choice> {
        self.choices().filter(|&choice| choice != Choice::NoGravity)
    }

    /// Returns the value that `choice` has unless the player changes it.
    pub fn usual(self, choice: Choice) -> u8 {
        match choice {
            Choice::Goal => twenty48::usual_goal(self.get(Choice::Size).into()).0,
            _ => Self::new(self.kind, self.mode).map_or(0, |usual| usual.get(choice)),
        }
    }

    /// Returns the options with `choice` set to `value`, or None if that is not allowed. Other
    /// choices that no longer fit get their usual values.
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

    /// Moves `choice` by `steps` along its list of values. It is None past either end of the list.
    pub fn stepped(self, choice: Choice, steps: i8) -> Option<Self> {
        let values = self.values(choice);
        let place = values.iter().position(|&value| value == self.get(choice))?;
        self.with(choice, *values.get(place.checked_add_signed(steps.into())?)?)
    }

    /// Sets the start level. A mode without one stays as it is.
    pub fn starting_at(self, start: StartLevel) -> Self {
        self.with(Choice::Level, start.get()).unwrap_or(self)
    }

    /// Returns whether the mode has a clock, so that stopping time would help the player.
    pub fn is_timed(self) -> bool {
        self.spec().clock != Clock::Off
    }

    /// Returns whether the clock decides the result, so that the game begins with a countdown.
    pub fn is_against_the_clock(self) -> bool {
        self.spec().clock == Clock::Decides
    }

    pub fn restarts_at_once(self) -> bool {
        self.spec().restarts_at_once
    }

    pub fn has_undo(self) -> bool {
        self.spec().has_undo
    }

    /// Returns the opponent. It is None unless the mode is a match.
    pub fn opponent(self) -> Option<Opponent> {
        let is_chosen = self.spec().choices.contains(&Choice::Opponent);
        is_chosen
            .then(|| Opponent::of(self.get(Choice::Opponent)))
            .or(self.rival().map(Opponent::Rival))
    }

    pub fn is_for_two(self) -> bool {
        self.opponent() == Some(Opponent::Person)
    }

    /// Returns whether a bot understands this mode, and so can give hints and a review.
    pub fn has_coach(self) -> bool {
        self.spec().coaching.is_some() && !self.is_for_two()
    }

    /// Returns whether the mode can begin with a fumen's well.
    pub fn takes_position(self) -> bool {
        self.spec().takes_position
    }

    pub fn has_autoplay(self) -> bool {
        self.has_coach() && self.opponent().is_none()
    }

    pub fn has_hold(self) -> bool {
        self.spec().has_hold && !self.is_on(Choice::ClassicRules)
    }

    /// Returns the figures that the play screen shows.
    pub fn figures(self) -> Figures {
        let spec = self.spec();
        spec.endless_figures.filter(|_| self.marks().is_empty()).unwrap_or(spec.figures)
    }

    /// Returns the small board that stands for its mode on a card.
    pub fn picture(self) -> Rows {
        let rows = self.spec().picture;
        match self.kind {
            GameKind::Blocks => notation::read_letters(rows),
            GameKind::Fusion | GameKind::Twenty48 => notation::read_tiles(rows),
        }
        .expect("every mode's picture is valid")
    }

    fn well_rules(self) -> WellRules {
        WellRules {
            start: StartLevel::new(self.get(Choice::Level)).unwrap_or_default(),
            has_levels: self.spec().has_levels,
            has_gravity: self.is_timed() && !self.is_on(Choice::NoGravity),
            has_hold: self.has_hold(),
            is_classic: self.is_on(Choice::ClassicRules),
            is_endless: self.spec().wipes_full_well,
            ..WellRules::default()
        }
    }

    /// Returns the position that `seed` begins with. A puzzle has its own position instead.
    pub fn board(self, seed: u64, pace: Pace) -> Board {
        match self.kind {
            GameKind::Fusion => Board::Fusion(Fusion::new(self.for_fusion(), seed, pace).into()),
            GameKind::Blocks => Board::Blocks(Blocks::new(self.for_blocks(), seed, pace).into()),
            GameKind::Twenty48 => Board::Twenty48(Twenty48::new(self.for_twenty48(), seed).into()),
        }
    }

    pub(super) fn for_blocks(self) -> blocks::Options {
        let has_garbage = self.spec().stack == Stack::Garbage;
        blocks::Options {
            well: self.well_rules(),
            random_colours: self.is_on(Choice::RandomColours),
            garbage_rows: if has_garbage { self.get(Choice::Rows).into() } else { 0 },
            is_drill: self.spec().is_drill(),
        }
    }

    fn for_fusion(self) -> fusion::Options {
        fusion::Options {
            wide: self.is_on(Choice::Wide),
            well: self.well_rules(),
            is_match: self.opponent().is_some(),
            is_ascent: self.spec().offers_twists,
        }
    }

    pub(super) fn for_twenty48(self) -> twenty48::Options {
        twenty48::Options {
            size: self.get(Choice::Size).into(),
            goal: Number(self.get(Choice::Goal)),
            even_odds: self.is_on(Choice::EvenOdds),
        }
    }
}
