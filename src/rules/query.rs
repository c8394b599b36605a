//! Options as named values, the way that flags, links and the settings file write them.

use super::{
    Choice, GameKind, Mode, ModeSource, Number, Options,
    duel::Opponent,
    falling::RuleSet,
    journey,
    notation::{excerpt, plain},
    puzzle,
};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum QueryError {
    #[error("there is no game `{0}`: use 2048, blocks or fusion")]
    Game(String),
    #[error("{} has no mode `{mode}`: use {}", kind.name(), mode_names(*kind))]
    Mode { kind: GameKind, mode: String },
    #[error("`{name}` is not an option of {} in the mode {}{}", options.kind().name(), options.mode().name(), choice_names(*options))]
    NoSuchOption { name: &'static str, options: Options },
    #[error("`random-colours` needs the `classic` rules")]
    NeedsClassic,
    #[error("`messiness` needs a `garbage-delay`")]
    NeedsGarbage,
    #[error("`{name}` must be {expected}, not `{found}`")]
    Value { name: &'static str, expected: String, found: String },
}

fn mode_names(kind: GameKind) -> String {
    kind.modes().iter().map(|mode| mode.name()).collect::<Vec<_>>().join(", ")
}

fn choice_names(options: Options) -> String {
    let names: Vec<_> = options.offered_choices().map(Choice::name).collect();
    if names.is_empty() { String::new() } else { format!(", which has {}", names.join(", ")) }
}

pub fn read_game(name: &str) -> Result<GameKind, QueryError> {
    GameKind::from_name(name).ok_or_else(|| QueryError::Game(excerpt(name)))
}

/// Returns the value of `name` in a query such as `a=1&b=2`.
pub fn parameter(query: &str, name: &str) -> Option<String> {
    let mut pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
    pairs.find(|(key, _)| plain(key) == plain(name)).map(|(_, value)| value.trim().into())
}

impl Choice {
    pub fn name(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::Level => "level",
            Self::Rules => "rules",
            Self::RandomColours => "random-colours",
            Self::Wide => "wide",
            Self::Size => "size",
            Self::Goal => "goal",
            Self::EvenOdds => "even-odds",
            Self::NoGravity => "no-gravity",
            Self::Opponent => "opponent",
            Self::Width => "width",
            Self::Height => "height",
            Self::Gravity => "gravity",
            Self::Previews => "previews",
            Self::Hold => "hold",
            Self::Dealer => "dealer",
            Self::Invisible => "invisible",
            Self::GarbageDelay => "garbage-delay",
            Self::Messiness => "messiness",
        }
    }

    fn write(self, value: u8) -> String {
        match (self, value) {
            (Self::Rows, 0) => "endless".into(),
            (Self::Rules, _) => RuleSet::ALL[usize::from(value)].name().into(),
            (Self::Dealer, _) => ["bag", "double-bag", "random"][usize::from(value)].into(),
            (Self::Goal, _) => Number(value).value().to_string(),
            (Self::Opponent, Opponent::PERSON) => "person".into(),
            (Self::Opponent, Opponent::PROGRAM) => "program".into(),
            _ => value.to_string(),
        }
    }

    fn expects(self, values: &[u8]) -> String {
        let words: Vec<String> = values.iter().map(|&value| self.write(value)).collect();
        match (self, &words[..]) {
            (Self::Goal, [least, .., most]) => format!("a power of two from {least} to {most}"),
            (Self::Opponent, _) => "a level from 1 to 8, or person".into(),
            (Self::Messiness, _) => "from 0 to 100, in tens".into(),
            (_, [least, _, _, .., most]) => format!("from {least} to {most}"),
            _ => words.join(" or "),
        }
    }
}

impl Options {
    /// Returns the parameter that picks a puzzle or a level, and how many there are to pick from.
    fn editions(self) -> Option<(&'static str, u32)> {
        let name = if self.spec().source == ModeSource::Journey { "level" } else { "puzzle" };
        self.mode().has_puzzle().then(|| (name, puzzle::count(self.mode())))
    }

    /// Reads `mode` and any options from `given`. An empty value counts as absent.
    pub fn read(
        kind: GameKind,
        given: impl Fn(&str) -> Option<String>,
    ) -> Result<Self, QueryError> {
        let given = |name: &str| given(name).filter(|value| !value.trim().is_empty());
        let mut options = given("mode").map_or(Ok(Self::standard(kind)), |mode| {
            Self::of_mode(kind, &mode).ok_or(QueryError::Mode { kind, mode: excerpt(&mode) })
        })?;
        let wrong =
            |name, expected, text: &str| QueryError::Value { name, expected, found: excerpt(text) };
        for (choice, name) in Choice::ALL.map(|choice| (choice, choice.name())) {
            let is_edition = options.editions().is_some_and(|(own, _)| own == name);
            let (Some(text), values) =
                (given(name).filter(|_| !is_edition), options.values(choice))
            else {
                continue;
            };
            if values.is_empty()
                && choice == Choice::RandomColours
                && options.spec().choices.contains(&choice)
            {
                return Err(QueryError::NeedsClassic);
            } else if values.is_empty() && options.spec().choices.contains(&choice) {
                return Err(QueryError::NeedsGarbage);
            } else if values.is_empty() {
                return Err(QueryError::NoSuchOption { name, options });
            }
            let word = match &*text.trim().to_lowercase() {
                "true" | "yes" | "on" => "1".into(),
                "false" | "no" | "off" => "0".into(),
                word => word.to_owned(),
            };
            options = (values.iter().find(|&&value| choice.write(value) == word))
                .and_then(|&value| options.with(choice, value))
                .ok_or_else(|| wrong(name, choice.expects(&values), &text))?;
        }
        for name in ["puzzle", "level", "step"] {
            let Some(text) = given(name) else { continue };
            let count = match options.editions() {
                Some((own, count)) if own == name => count,
                Some(("level", _)) if name == "step" => journey::LESSONS,
                _ if name == "level" => continue,
                _ => return Err(QueryError::NoSuchOption { name, options }),
            };
            options.edition =
                (text.trim().parse().ok().filter(|number| (1..=count).contains(number)))
                    .ok_or_else(|| wrong(name, format!("from 1 to {count}"), &text))?;
        }
        Ok(options)
    }

    fn of_mode(kind: GameKind, name: &str) -> Option<Self> {
        let name = match &*plain(name) {
            // In Blocks, classic is a rule set, but people look for it among the modes.
            "classic" if kind == GameKind::Blocks => {
                return Self::standard(kind).with(Choice::Rules, 1);
            }
            "tutorial" => return Some(Self::new(kind, Mode::Journey)?.numbered(1)),
            "puzzle" => "puzzles".into(),
            "3minutes" => "threeminutes".into(),
            name => name.to_owned(),
        };
        Self::new(kind, *kind.modes().iter().find(|mode| plain(mode.name()) == name)?)
    }

    /// Reads what [`Self::to_query`] writes.
    pub fn from_query(query: &str) -> Result<Self, QueryError> {
        let kind = read_game(&parameter(query, "game").unwrap_or_default())?;
        Self::read(kind, |name| parameter(query, name))
    }

    /// Writes a query such as `game=blocks&mode=sprint&rows=20`. A mode's level is always written,
    /// since its default is the reader's own setting.
    pub fn to_query(self) -> String {
        let is_worth_saying =
            |&choice: &Choice| choice == Choice::Level || self.get(choice) != self.usual(choice);
        let mut query = format!("game={}&mode={}", self.kind().name(), self.mode().name());
        // Only a room can make its battle, so no link says so.
        let is_sayable = |&choice: &Choice| choice != Choice::Opponent || !self.is_room_battle();
        for choice in self.choices().filter(is_worth_saying).filter(is_sayable) {
            query += &format!("&{}={}", choice.name(), choice.write(self.get(choice)));
        }
        if let Some((name, _)) = self.editions().filter(|_| self.edition > 0) {
            query += &format!("&{name}={}", self.edition);
        }
        query
    }
}
