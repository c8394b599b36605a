//! What a player can set, and the TOML file that holds it.

mod colours;
mod field;
mod file;
mod key_name;
mod keys;
mod language;
mod pick;
#[cfg(test)]
mod tests;
mod times;

use std::ops::{Index, IndexMut, RangeInclusive};

pub use self::{
    colours::{ColourSet, MOST_COLOUR_SETS, Palette, STANDARD_PALETTE},
    file::{Warning, edit, read, write},
    key_name::KeyName,
    keys::{Controller, GameKey, KeyAction, Keymap, MOST_KEYS, Preset},
    language::Language,
    pick::{Hand, Motion, Pick, SkyChoice, Theme, TileStyle},
    times::{Feel, TimeUnit},
};
use crate::{
    bots::Player,
    rules::{
        Choice, GameKind, Handling, Mode, Options, Seat,
        duel::Opponent,
        falling::{RuleSet, StartLevel},
        journey, puzzle,
    },
};

pub const MOST_STRATEGIES: usize = 12;

/// A setting that is a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Amount {
    Das,
    Arr,
    DasCut,
    SoftDrop,
    DropGuard,
    StartLevel,
    Previews,
    ClearPause,
    AnimationSpeed,
    Opacity,
    TextSize,
    Music,
    Effects,
    DeadZone,
    DragSensitivity,
}

impl Amount {
    pub const ALL: [Self; 15] = [
        Self::Das,
        Self::Arr,
        Self::DasCut,
        Self::SoftDrop,
        Self::DropGuard,
        Self::StartLevel,
        Self::Previews,
        Self::ClearPause,
        Self::AnimationSpeed,
        Self::Opacity,
        Self::TextSize,
        Self::Music,
        Self::Effects,
        Self::DeadZone,
        Self::DragSensitivity,
    ];
    /// The end of the soft drop's range, which stands for no time at all.
    pub const INSTANT: u16 = 41;

    pub fn range(self) -> RangeInclusive<u16> {
        match self {
            Self::Das | Self::DasCut | Self::DropGuard => 0..=500,
            Self::Arr => 0..=200,
            Self::SoftDrop => 1..=Self::INSTANT,
            Self::StartLevel => 1..=(*StartLevel::RANGE.end()).into(),
            Self::Previews => 0..=5,
            Self::ClearPause => 0..=1000,
            Self::AnimationSpeed => 25..=400,
            Self::Opacity | Self::Music | Self::Effects => 0..=100,
            Self::TextSize => 100..=150,
            Self::DeadZone => 10..=90,
            Self::DragSensitivity => 50..=250,
        }
    }

    fn standard(self) -> u16 {
        let handling = Handling::default();
        match self {
            Self::Das => handling.das_ms,
            Self::Arr => handling.arr_ms,
            Self::DasCut => handling.das_cut_ms,
            Self::SoftDrop => handling.soft_drop_factor,
            Self::DropGuard => handling.drop_guard_ms,
            Self::StartLevel => 1,
            Self::Previews => 5,
            Self::ClearPause => handling.clear_pause_ms,
            Self::AnimationSpeed | Self::TextSize | Self::DragSensitivity => 100,
            Self::Opacity => 70,
            Self::Music => 65,
            Self::Effects => 100,
            Self::DeadZone => 45,
        }
    }
}

/// A setting that is on or off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Switch {
    Ghost,
    Grid,
    VerticalSync,
    FullScreen,
    SeeThrough,
    Patterns,
    Mute,
    Hints,
    DasCancel,
    InitialTurn,
    InitialHold,
}

impl Switch {
    pub const ALL: [Self; 11] = [
        Self::Ghost,
        Self::Grid,
        Self::VerticalSync,
        Self::FullScreen,
        Self::SeeThrough,
        Self::Patterns,
        Self::Mute,
        Self::Hints,
        Self::DasCancel,
        Self::InitialTurn,
        Self::InitialHold,
    ];
}

/// Everything that a player can set. Index it by an [`Amount`] or a [`Switch`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    amounts: [u16; Amount::ALL.len()],
    switches: [bool; Switch::ALL.len()],
    pub palette: Palette,
    pub colour_sets: Vec<ColourSet>,
    pub keys: Keymap,
    pub buttons: Keymap,
    /// The keys of each of two players at one keyboard.
    pub seats: [Keymap; 2],
    pub time_unit: TimeUnit,
    pub tile_style: TileStyle,
    pub sky: SkyChoice,
    /// The chosen theme, or None to follow the system.
    pub theme: Option<Theme>,
    /// The chosen language, or None to follow the system.
    pub language: Option<Language>,
    pub motion: Option<Motion>,
    /// The hand that the on-screen buttons are for, if they are shown.
    pub touch_buttons: Option<Hand>,
    /// The last choice in each mode that has been chosen, the latest first.
    recent: Vec<Options>,
    /// The step at which an earlier release left its tutorial, or 0 if that was finished. The file has
    /// it among the recent modes.
    tutorial_step: Option<u32>,
    /// The player's own strategies for 2048.
    pub strategies: Vec<Player>,
    /// The path of an outside bot for versus. It is empty if there is none.
    pub program: String,
    /// The name that others see. It is empty until one is chosen or suggested.
    pub name: String,
    /// The address of a server for rooms. It is empty if none has been named.
    pub server: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            amounts: Amount::ALL.map(Amount::standard),
            switches: Switch::ALL.map(|switch| {
                matches!(
                    switch,
                    Switch::Ghost | Switch::Grid | Switch::VerticalSync | Switch::DasCancel
                )
            }),
            palette: STANDARD_PALETTE,
            keys: Keymap::of(Preset::Standard),
            buttons: Keymap::of(Preset::Gamepad),
            seats: Seat::ALL.map(|seat| Keymap::of(Preset::Seat(seat))),
            colour_sets: Vec::new(),
            time_unit: TimeUnit::default(),
            tile_style: TileStyle::default(),
            sky: SkyChoice::default(),
            theme: None,
            language: None,
            motion: None,
            touch_buttons: None,
            recent: Vec::new(),
            tutorial_step: None,
            strategies: Vec::new(),
            program: String::new(),
            name: String::new(),
            server: String::new(),
        }
    }
}

impl Settings {
    /// Sets an amount to the value in its range that is nearest to `value`.
    pub fn set(&mut self, amount: Amount, value: u16) {
        self.amounts[amount as usize] = value.clamp(*amount.range().start(), *amount.range().end());
    }

    pub fn reset(&mut self, amount: Amount) {
        self.set(amount, amount.standard());
    }

    /// Returns whether tiles have patterns in `theme`. The high-contrast theme always has them.
    pub fn has_patterns(&self, theme: Theme) -> bool {
        self[Switch::Patterns] || theme == Theme::HighContrast
    }

    pub fn handling(&self) -> Handling {
        Handling {
            das_ms: self[Amount::Das],
            arr_ms: self[Amount::Arr],
            soft_drop_factor: match self[Amount::SoftDrop] {
                Amount::INSTANT => Handling::INSTANT_SOFT_DROP,
                factor => factor,
            },
            drop_guard_ms: self[Amount::DropGuard],
            clear_pause_ms: self[Amount::ClearPause],
            das_cut_ms: self[Amount::DasCut],
            keeps_charge: !self[Switch::DasCancel],
            initial_turn: self[Switch::InitialTurn],
            initial_hold: self[Switch::InitialHold],
        }
    }

    pub fn start_level(&self) -> StartLevel {
        StartLevel::new(self[Amount::StartLevel] as u8).unwrap_or_default()
    }

    /// Remembers the options as the latest choice. It leaves out the level, which is a setting of
    /// its own.
    pub fn remember(&mut self, options: Options) {
        // Only a room can make its battle, so it is nothing to play again.
        if options.is_room_battle() {
            return;
        }
        let options = options.with(Choice::Level, 1).unwrap_or(options);
        let options = options.with(Choice::NoGravity, 0).unwrap_or(options);
        // A program that the command line named is gone the next time.
        let is_passing = options.opponent() == Some(Opponent::Program) && self.program.is_empty();
        let options = options
            .with(Choice::Opponent, options.usual(Choice::Opponent))
            .filter(|_| is_passing)
            .unwrap_or(options);
        self.recent.retain(|old| !old.is_same_mode(options));
        // A save may be of a puzzle that only a later release has built in.
        let is_built_in = options.edition <= puzzle::count(options.mode());
        self.recent.insert(0, if is_built_in { options } else { options.numbered(0) });
    }

    /// Gives every mode of Blocks these turns, unless it has the classic rules or no choice of them.
    pub fn choose_turns(&mut self, rules: RuleSet) {
        for &mode in GameKind::Blocks.modes() {
            let place = self
                .recent
                .iter()
                .position(|it| (it.kind(), it.mode()) == (GameKind::Blocks, mode));
            let old =
                place.map(|place| self.recent[place]).or(Options::new(GameKind::Blocks, mode));
            let new = old
                .filter(|old| !old.is_classic())
                .and_then(|old| old.with(Choice::Rules, rules as u8));
            match (new, place) {
                (Some(new), Some(place)) => self.recent[place] = new,
                (new, _) => self.recent.extend(new),
            }
        }
    }

    /// Returns how many of the Journey's lessons the player passed as the tutorial of an earlier release.
    pub fn tutorial_steps_passed(&self) -> u32 {
        self.tutorial_step.map_or(0, |step| step.checked_sub(1).unwrap_or(journey::LESSONS))
    }

    /// Returns the game that was chosen last.
    pub fn last_game(&self) -> Option<GameKind> {
        self.recent.first().map(|options| options.kind())
    }

    /// Returns the mode that was chosen last, or None for a game that has never been chosen.
    pub fn last_mode(&self, kind: GameKind) -> Option<Mode> {
        self.recent.iter().find(|options| options.kind() == kind).map(|options| options.mode())
    }

    /// Returns the options that a new game would have, in `mode` or else in the mode chosen last.
    pub fn options(&self, kind: GameKind, mode: Option<Mode>) -> Options {
        // Fusion offers its Journey to someone who has never chosen a mode.
        let usual = mode
            .or(self.last_mode(kind))
            .or(Some(Mode::Journey))
            .and_then(|mode| Options::new(kind, mode));
        let usual = usual.unwrap_or(Options::standard(kind));
        let chosen = self.recent.iter().find(|options| options.is_same_mode(usual));
        chosen.unwrap_or(&usual).starting_at(self.start_level())
    }
}

impl Index<Amount> for Settings {
    type Output = u16;

    fn index(&self, amount: Amount) -> &u16 {
        &self.amounts[amount as usize]
    }
}

impl Index<Switch> for Settings {
    type Output = bool;

    fn index(&self, switch: Switch) -> &bool {
        &self.switches[switch as usize]
    }
}

impl IndexMut<Switch> for Settings {
    fn index_mut(&mut self, switch: Switch) -> &mut bool {
        &mut self.switches[switch as usize]
    }
}
