//! A game, its mode, and what the player chose within that. Menus, flags, links and files all take
//! their lists from here.

use super::{
    Clock, Figures, GameKind, Mode, ModeSpec, Number, blocks,
    duel::Opponent,
    falling::{Deal, RuleSet, StartLevel},
    journey::{Chapter, LESSONS},
    mode::JOURNEY_RIVAL,
    notation::{self, Rows},
    twenty48,
};

/// The level of the bot that a match is against, unless the player chooses another.
const USUAL_OPPONENT: u8 = 2;

/// An option that the player can choose. Its value is a byte, which is 0 or 1 for a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Choice {
    /// The number of rows to clear or to dig through. 0 means that the game is endless.
    Rows,
    Level,
    /// A [`RuleSet`].
    Rules,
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
    /// The columns of a well of Blocks.
    Width,
    Height,
    /// The level whose gravity the game keeps, or 0 for none.
    Gravity,
    Previews,
    Hold,
    /// A [`Deal`].
    Dealer,
    Invisible,
    /// The seconds between two rows of garbage, or 0 for none.
    GarbageDelay,
    /// See [`blocks::Flood::messiness`].
    Messiness,
}

impl Choice {
    /// Every choice, in the order that files keep them. A choice may depend only on those before
    /// it.
    pub const ALL: [Self; 19] = [
        Self::Rows,
        Self::Level,
        Self::Rules,
        Self::RandomColours,
        Self::Wide,
        Self::Size,
        Self::Goal,
        Self::EvenOdds,
        Self::NoGravity,
        Self::Opponent,
        Self::Width,
        Self::Height,
        Self::Gravity,
        Self::Previews,
        Self::Hold,
        Self::Dealer,
        Self::Invisible,
        Self::GarbageDelay,
        Self::Messiness,
    ];
}

/// Returns the value that a choice has in a mode before anything is chosen.
fn first_value(spec: &ModeSpec, choice: Choice) -> u8 {
    match choice {
        Choice::Rows => spec.usual_rows,
        Choice::Level | Choice::Gravity | Choice::Hold => 1,
        Choice::Opponent if spec.choices.contains(&choice) => USUAL_OPPONENT,
        Choice::Size => twenty48::USUAL_SIZE as u8,
        Choice::Goal => Number::GOAL.0,
        Choice::Width => blocks::WIDTH as u8,
        Choice::Height => blocks::VISIBLE_ROWS as u8,
        Choice::Previews => blocks::PREVIEWS as u8,
        Choice::Messiness => 100,
        _ => 0,
    }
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
        let values = Choice::ALL.map(|choice| first_value(spec, choice));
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
        let is_set_up = self.mode.has_puzzle() && (self.chapter().is_none() || self.is_lesson());
        self.spec().is_ranked && !is_set_up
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
            Choice::RandomColours if !self.is_classic() => Vec::new(),
            Choice::Messiness if !self.is_on(Choice::GarbageDelay) => Vec::new(),
            // The classic rules would overrule the choices of previews, hold and dealer.
            Choice::Rules if self.spec().choices.contains(&Choice::Hold) => {
                vec![RuleSet::Standard as u8, RuleSet::SrsPlus as u8]
            }
            Choice::Rules => RuleSet::ALL.map(|set| set as u8).into(),
            Choice::Width => (4..=16).collect(),
            Choice::Height => (6..=30).collect(),
            Choice::Gravity => (0..=20).collect(),
            Choice::Previews => (0..=blocks::PREVIEWS as u8).collect(),
            Choice::Dealer => Deal::ALL.map(|deal| deal as u8).into(),
            Choice::GarbageDelay => (0..=30).collect(),
            Choice::Messiness => (0..=100).step_by(10).collect(),
            Choice::Rows => self.spec().rows.into(),
            Choice::Level => StartLevel::RANGE.collect(),
            Choice::Size => twenty48::SIZES.map(|size| size as u8).collect(),
            Choice::Goal => twenty48::goals(self.get(Choice::Size).into()).collect(),
            // The protocol for outside bots describes only Blocks.
            Choice::Opponent => (Opponent::VALUES.into_iter())
                .filter(|&value| value != Opponent::PROGRAM || self.kind == GameKind::Blocks)
                .collect(),
            Choice::Hold
            | Choice::Invisible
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
            _ => first_value(self.spec(), choice),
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

    /// Makes a match one against the others in a room. Any other mode stays as it is.
    pub fn in_a_room(mut self) -> Self {
        if self.spec().choices.contains(&Choice::Opponent) {
            self.values[Choice::Opponent as usize] = Opponent::ROOM;
        }
        self
    }

    pub fn is_room_battle(self) -> bool {
        self.opponent() == Some(Opponent::Room)
    }

    pub fn is_for_two(self) -> bool {
        self.opponent() == Some(Opponent::Person)
    }

    /// Returns whether a bot understands this mode, and so can give hints and a review.
    pub fn has_coach(self) -> bool {
        self.spec().coaching.is_some() && !self.is_for_two() && !self.is_room_battle()
    }

    /// Returns whether the mode can begin with a fumen's well.
    pub fn takes_position(self) -> bool {
        self.spec().takes_position
    }

    pub fn has_autoplay(self) -> bool {
        self.has_coach() && self.opponent().is_none()
    }

    pub fn has_hold(self) -> bool {
        self.spec().has_hold && self.is_on(Choice::Hold) && !self.is_classic()
    }

    pub fn rule_set(self) -> RuleSet {
        RuleSet::ALL[usize::from(self.get(Choice::Rules))]
    }

    pub fn is_classic(self) -> bool {
        self.rule_set() == RuleSet::Classic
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
}
