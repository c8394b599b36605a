//! The settings that are one of a few names.

use super::{Language, Settings, TimeUnit};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TileStyle {
    #[default]
    Classic,
    Flat,
    Round,
    Neon,
}

impl TileStyle {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Flat, Self::Round, Self::Neon];
}

/// The sky behind the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum SkyChoice {
    /// Each game has its own sky.
    #[default]
    ByGame,
    Glacier,
    Aurora,
    Midnight,
}

impl SkyChoice {
    pub const ALL: [Self; 4] = [Self::ByGame, Self::Glacier, Self::Aurora, Self::Midnight];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Motion {
    Full,
    Reduced,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

/// A setting that is one of a few names. The file and the screen know its value by its place among
/// the [`Pick::names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Language,
    Theme,
    TileStyle,
    Sky,
    Motion,
    TouchButtons,
    TimeUnit,
}

impl Pick {
    pub const ALL: [Self; 7] = [
        Self::Language,
        Self::Theme,
        Self::TileStyle,
        Self::Sky,
        Self::Motion,
        Self::TouchButtons,
        Self::TimeUnit,
    ];

    /// Lists the names of the setting's values, the default first.
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Self::Language => [&["system"][..], &Language::ALL.map(Language::tag)].concat(),
            Self::Theme => vec!["system", "dark", "light", "high-contrast"],
            Self::TileStyle => vec!["classic", "flat", "round", "neon"],
            Self::Sky => vec!["by-game", "glacier", "aurora", "midnight"],
            Self::Motion => vec!["system", "full", "reduced"],
            Self::TouchButtons => vec!["off", "left", "right"],
            Self::TimeUnit => vec!["ms", "frames"],
        }
    }

    /// Returns how many achievements unlock the value at `place`.
    pub fn achievements_needed(self, place: usize) -> usize {
        let needed: &[usize] = match self {
            Self::TileStyle => &[0, 2, 9, 18],
            Self::Sky => &[0, 5, 13, 24],
            Self::Language | Self::Theme | Self::Motion | Self::TouchButtons | Self::TimeUnit => {
                &[]
            }
        };
        needed.get(place).copied().unwrap_or(0)
    }
}

impl Settings {
    pub fn picked(&self, pick: Pick) -> usize {
        match pick {
            Pick::Language => self.language.map_or(0, |language| language as usize + 1),
            Pick::Theme => self.theme.map_or(0, |theme| theme as usize + 1),
            Pick::TileStyle => self.tile_style as usize,
            Pick::TimeUnit => self.time_unit as usize,
            Pick::Sky => self.sky as usize,
            Pick::Motion => self.motion.map_or(0, |motion| motion as usize + 1),
            Pick::TouchButtons => self.touch_buttons.map_or(0, |hand| hand as usize + 1),
        }
    }

    pub fn pick(&mut self, pick: Pick, place: usize) {
        let after_none = place.checked_sub(1);
        match pick {
            Pick::Language => self.language = after_none.map(|place| Language::ALL[place]),
            Pick::Theme => self.theme = after_none.map(|place| Theme::ALL[place]),
            Pick::TileStyle => self.tile_style = TileStyle::ALL[place],
            Pick::TimeUnit => self.time_unit = TimeUnit::ALL[place],
            Pick::Sky => self.sky = SkyChoice::ALL[place],
            Pick::Motion => {
                self.motion = after_none.map(|place| [Motion::Full, Motion::Reduced][place])
            }
            Pick::TouchButtons => {
                self.touch_buttons = after_none.map(|place| [Hand::Left, Hand::Right][place])
            }
        }
    }
}
