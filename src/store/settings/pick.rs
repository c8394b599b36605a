//! The settings that are one of a few names.

use super::{Language, Settings};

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

/// The file and the screen know a pick's value by its place among the [`Pick::names`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Language,
    Theme,
    Motion,
    TouchButtons,
}

impl Pick {
    pub const ALL: [Self; 4] = [Self::Language, Self::Theme, Self::Motion, Self::TouchButtons];

    /// The default comes first.
    pub fn names(self) -> Vec<&'static str> {
        match self {
            Self::Language => [&["system"][..], &Language::ALL.map(Language::tag)].concat(),
            Self::Theme => vec!["dark", "light", "high-contrast"],
            Self::Motion => vec!["system", "full", "reduced"],
            Self::TouchButtons => vec!["off", "left", "right"],
        }
    }
}

impl Settings {
    pub fn picked(&self, pick: Pick) -> usize {
        match pick {
            Pick::Language => self.language.map_or(0, |language| language as usize + 1),
            Pick::Theme => self.theme as usize,
            Pick::Motion => self.motion.map_or(0, |motion| motion as usize + 1),
            Pick::TouchButtons => self.touch_buttons.map_or(0, |hand| hand as usize + 1),
        }
    }

    pub fn pick(&mut self, pick: Pick, place: usize) {
        let after_none = place.checked_sub(1);
        match pick {
            Pick::Language => self.language = after_none.map(|place| Language::ALL[place]),
            Pick::Theme => self.theme = Theme::ALL[place],
            Pick::Motion => {
                self.motion = after_none.map(|place| [Motion::Full, Motion::Reduced][place])
            }
            Pick::TouchButtons => {
                self.touch_buttons = after_none.map(|place| [Hand::Left, Hand::Right][place])
            }
        }
    }
}
