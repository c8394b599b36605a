//! The actions that more than one feature or layer uses, so that none has to import another.

use bevy::prelude::*;

use super::{
    action::{ActionKind, DialogKeys, KeySlot, Role, UiAction},
    icon::Icon,
    screen::Screen,
};
use crate::{
    practice::Document,
    rules::{Day, Direction, GameKind},
    sound::Effect,
    store::settings::KeyName,
};

/// A move between screens and dialogs. `session` handles it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Navigate {
    Open(Screen),
    /// Opens the game's modes.
    Choose(GameKind),
    /// Opens the review, which leads back to where its replay was chosen.
    Review,
    /// Drops a second try at a move, and returns to the review that it came from.
    BackToReview,
    /// Closes the dialog, or else the page.
    Back,
    /// Stands for the Back button of a browser, a phone or a mouse. It pauses a game, and otherwise
    /// goes a screen back.
    SystemBack,
    /// Opens a dialog, and pauses any game under it.
    Interrupt(UiAction),
    /// Acts as `Interrupt` does, but closes the dialog if that is open already.
    ToggleDialog(UiAction),
    Exit,
}

impl ActionKind for Navigate {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::Open(screen) => screen.icon(),
            Self::Choose(_) => Some(Icon::Grid),
            Self::Review | Self::BackToReview => Some(Icon::Chart),
            Self::Back | Self::SystemBack => Some(Icon::Cross),
            Self::Interrupt(dialog) | Self::ToggleDialog(dialog) => dialog.icon(),
            Self::Exit => Some(Icon::Door),
        }
    }

    fn sound(self) -> Option<Effect> {
        Some(if matches!(self, Self::Back | Self::SystemBack) {
            Effect::Back
        } else {
            Effect::Press
        })
    }
}

/// An arrow has brought the focus to this control.
#[derive(Event)]
pub struct Steered(pub UiAction);

/// Turns the sound off or on. `audio` handles it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct ToggleMute;

impl ActionKind for ToggleMute {}

/// A request for the coach. `features::coach` handles it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachAction {
    /// Shows the hint for this move.
    Hint,
    /// Reviews the game that has just ended, or the replay that is being watched.
    Review,
    /// Plays again from the costliest move of the game that has just ended.
    TryAgain,
}

impl ActionKind for CoachAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Hint => Icon::Bulb,
            Self::Review => Icon::Chart,
            Self::TryAgain => Icon::Undo,
        })
    }

    fn role(self) -> Role {
        if self == Self::Hint { Role::Icon("action-hint".into()) } else { Role::Button }
    }
}

/// A request to bring data in or send it out. `features::transfer` handles it.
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

impl ActionKind for TransferAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::ExportReplay | Self::ExportEverything => Icon::Share,
            Self::CopyLink | Self::CopySeed => Icon::Link,
            Self::CopyFumen => Icon::Copy,
            Self::Import | Self::Install => Icon::Import,
            Self::AskToUndoImport => Icon::Undo,
            Self::Paste => Icon::Paste,
            Self::WarnOfErasure => Icon::Folder,
        })
    }
}

/// Copies the result of a daily challenge. `features::daily` handles it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyDaily(pub GameKind, pub Day);

impl ActionKind for CopyDaily {
    fn icon(self) -> Option<Icon> {
        Some(Icon::Copy)
    }
}

/// What is entered in a dialog that takes a line of text.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextAction {
    /// A character from a real keyboard.
    Type(char),
    /// A key on the screen, where a letter is a capital only at the start of a word.
    Key(char),
    Erase,
    /// Changes the keys on the screen from letters to digits and signs, or back.
    TurnKeys,
    /// Puts a name that is drawn at random in place of the text.
    Suggest,
}

impl ActionKind for TextAction {
    fn repeats(self) -> bool {
        self == Self::Erase
    }
}

/// Text that was pasted into such a dialog.
#[derive(Event)]
pub struct TextPasted(pub String);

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

/// Help with the puzzle that has just been failed. `features::puzzles` handles it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleHelp {
    FirstMove,
    Solution,
}

impl ActionKind for PuzzleHelp {
    fn icon(self) -> Option<Icon> {
        Some(if self == Self::FirstMove { Icon::Bulb } else { Icon::Eye })
    }
}

/// Opens a position in the practice room. `features::practice` handles it, and the next four.
#[derive(Event)]
pub struct OpenPosition(pub Document);

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum PracticeAction {
    Play,
    Undo,
    Redo,
    /// Opens the position of the game or the replay that is on screen.
    TakePosition,
    /// Copies the whole replay in the viewer as a fumen.
    CopyGame,
}

impl ActionKind for PracticeAction {
    fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Play => Icon::Play,
            Self::Undo => Icon::Undo,
            Self::Redo => Icon::Redo,
            Self::TakePosition => Icon::Brush,
            Self::CopyGame => Icon::Copy,
        })
    }

    fn repeats(self) -> bool {
        matches!(self, Self::Undo | Self::Redo)
    }
}

/// The board of the practice room as a control. Selecting it gives the keys a cursor on it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaintArea;

impl ActionKind for PaintArea {
    fn role(self) -> Role {
        Role::Dialog(DialogKeys::Paint, None)
    }
}

/// A pointer has come down on the [`PaintArea`], or has been dragged.
#[derive(Event)]
pub struct PaintAt {
    /// Where it is, from 0 at the top left to 1 at the bottom right.
    pub share: Vec2,
    pub is_first: bool,
    pub erases: bool,
}

/// What a key does while there is a cursor on the [`PaintArea`].
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum CursorAction {
    Move {
        way: Direction,
        paints: bool,
    },
    /// Paints the cell, or erases it if it has that paint already.
    Paint,
    Erase,
    NextBrush(i8),
}

impl ActionKind for CursorAction {
    fn sound(self) -> Option<Effect> {
        Some(Effect::Focus)
    }
}

/// Asks before a room is left. `features::friends` shows it.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaveRoom;

impl ActionKind for LeaveRoom {
    fn role(self) -> Role {
        Role::question(Navigate::Open(Screen::Friends))
    }
}
