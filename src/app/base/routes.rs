//! The actions that more than one feature or layer uses, so that none has to import another.

use bevy::prelude::*;

use super::{
    action::{ActionKind, KeySlot, Role, UiAction},
    screen::Screen,
};
use crate::{
    rules::{Day, GameKind},
    sound::Effect,
    store::settings::KeyName,
};

/// Handled in `session`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigate {
    Open(Screen),
    /// Opens the game's modes.
    Choose(GameKind),
    /// Opens the review, which leads back to where its replay was chosen.
    Review,
    /// Closes the dialog, or else the page.
    Back,
    /// The Back of a browser, a phone or a mouse. It pauses a game, and otherwise goes a screen back.
    SystemBack,
    /// Opens a dialog, and pauses any game under it.
    Interrupt(UiAction),
    /// The same, but it closes the dialog if that is open already.
    ToggleDialog(UiAction),
    Exit,
}

impl ActionKind for Navigate {
    fn sound(self) -> Option<Effect> {
        Some(if matches!(self, Self::Back | Self::SystemBack) {
            Effect::Back
        } else {
            Effect::Press
        })
    }
}

/// Handled in `audio`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToggleMute;

impl ActionKind for ToggleMute {}

/// Handled in `features::coach`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachAction {
    /// Shows the hint for this move.
    Hint,
    /// Reviews the game that has just ended, or the replay that is being watched.
    Review,
}

impl ActionKind for CoachAction {
    fn role(self) -> Role {
        if self == Self::Hint { Role::Icon("action-hint".into()) } else { Role::Button }
    }
}

/// Handled in `features::transfer`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferAction {
    ExportReplay,
    CopyLink,
    /// Copies a link that deals the same game again.
    CopySeed,
    CopyFumen,
    ExportEverything,
    Import,
    AskToUndoImport,
    Paste,
    /// Says that the browser may erase everything.
    WarnOfErasure,
    /// Installs the page as an app.
    Install,
}

impl ActionKind for TransferAction {}

/// Copies the result of a daily challenge. Handled in `features::daily`.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyDaily(pub GameKind, pub Day);

impl ActionKind for CopyDaily {}

/// What is entered in a dialog that takes digits.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypedAction {
    Digit(u8),
    Erase,
    /// A whole number that was pasted.
    Replace(u64),
}

impl ActionKind for TypedAction {
    fn repeats(self) -> bool {
        self == Self::Erase
    }
}

/// What is pressed in a dialog that waits for a key.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaptureAction {
    Key(KeySlot, KeyName),
    Remove(KeySlot),
}

impl ActionKind for CaptureAction {}

/// One of the player's own strategies was made, renamed or deleted. A new one has no old name.
#[derive(Event)]
pub struct StrategyChanged {
    pub old: Option<String>,
    pub new: Option<String>,
}
