//! All that a button, or a key outside the game's own, can ask for.

use bevy::prelude::*;

use super::Screen;
use crate::{
    rules::{Action, Choice, Day, Direction, GameKind, Mode, falling::Shape},
    store::{
        Key, Share,
        settings::{Amount, Controller, KeyAction, KeyName, Pick, Preset, Switch},
    },
    tournament::Arena,
};

/// [`super::Flow`] carries out those that change the screen, and sends on the rest as messages.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Leads to the game's modes.
    Choose(GameKind),
    /// Continues today's challenge, or else starts it.
    Daily(GameKind),
    /// The same for a built-in puzzle.
    Puzzle(u32),
    /// Leaves the tutorial for a real game.
    Graduate,
    Pause,
    Resume,
    Restart,
    /// Starts 2048 again on a grid of this size.
    Resize(i32),
    Quit,
    Exit,
    Yes,
    No,
    /// Opens what was pasted or typed, with the saved game that fits it or with a new one.
    Launch {
        afresh: bool,
    },
    /// A browser's, a phone's or a mouse's Back. It pauses a game, and otherwise goes a screen back.
    SystemBack,
    /// A button that plays the game itself.
    Play(Action),
    /// An on-screen button. It acts as a key does: when it goes down, and for as long as it is.
    Key(KeyAction),
    Open(Screen),
    /// Opens the overlay, or closes it if it is open.
    Show(Overlay),
    /// Closes the overlay, or else the page.
    Back,
    Watch(Key),

    /// Names a slider. Pressing it does nothing.
    Slider(Slider),
    Nudge(Slider, i8),
    /// To this many parts of `u16::MAX` along its track.
    Drag(Slider, u16),
    /// Hands the game to the bot, or takes it back.
    Autoplay,
    Mute,
    /// For this move.
    Hint,
    Review(ReviewCommand),
    Modes(ModesCommand),
    Tournament(TournamentCommand),
    Editor(EditorCommand),
    Settings(SettingsCommand),
    Browse(BrowseCommand),
    Viewer(ViewerCommand),
    Transfer(TransferCommand),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slider {
    Amount(Amount),
    Choice(Choice),
    Timeline,
    Bot,
    BotSpeed,
    Games,
    Limit,
    Seeds,
    /// Which of the player's own strategies is being edited, and each word of its name.
    Strategy,
    Name(u8),
    /// Of this phase.
    Family(u8),
    Weight(u8, u8),
    Until(u8),
}

/// The numbers are places among the costliest moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewCommand {
    /// Of the game that has just ended, or the replay being watched.
    Open,
    Watch(usize),
    TryAgain(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentCommand {
    Arena(Arena),
    /// Enters or withdraws the player with this place in the list.
    Enter(usize),
    Start,
    Stop,
    /// The best game of this player.
    Watch(usize),
    ExportCsv,
    ExportJson,
}

/// The numbers are those of phases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorCommand {
    New,
    Delete,
    AddPhase,
    RemovePhase(u8),
    AddStep(u8, Direction),
    RemoveStep(u8),
}

/// Something on a page that takes the keys until it is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    /// The small well of the settings.
    Practice,
    /// Waits for the key to bind.
    Capture(KeySlot),
    /// Asks whether to take a key from another action.
    Clash(KeySlot, KeyName),
    /// Asks before the player's own keys are replaced.
    Preset(Preset),
    /// What can be done with the replay being watched.
    Share,
    /// Offers the tutorial to someone new to Fusion.
    Welcome,
    /// Asks before a saved game is given up for a new one.
    NewGame,
    Seed,
    /// The choice of a bot and its speed.
    Autoplay,
    DeleteStrategy,
    /// Asks before something pasted takes the place of the game under way.
    Leave,
    /// Offers the saved game that fits what was pasted or typed, and a new one.
    SavedOrNew,
    /// Asks before closing while nothing can be saved.
    Exit,
    /// Asks what to take from a backup.
    Import,
    UndoImport,
    /// Says that the browser may erase everything.
    #[cfg_attr(not(any(test, target_arch = "wasm32")), allow(dead_code))]
    Impermanent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModesCommand {
    Select(Mode),
    Set(Choice, u8),
    /// Continues the open mode's game, or else starts one.
    Play,
    New,
    /// The two answers to the welcome.
    Learn,
    Skip,
    Digit(u8),
    Erase,
    PlaySeed,
}

/// A key of an action, or the place for one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeySlot {
    pub controller: Controller,
    pub action: KeyAction,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    #[default]
    Game,
    Feel,
    Keys,
    Gamepad,
    Look,
    Sound,
    Data,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SettingsCommand {
    Tab(Tab),
    Toggle(Switch),
    Pick(Pick, usize),
    /// Binds the key, or asks first if it clashes.
    Offer(KeySlot, KeyName),
    Bind(KeySlot, KeyName),
    Unbind(KeySlot),
    /// Loads the preset, or asks first if keys would be lost.
    OfferPreset(Preset),
    Preset(Preset),
    Shape(Shape),
    Colour(u32),
    /// Of this tab.
    Defaults,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowseCommand {
    Game(GameKind),
    /// To the next or the last table of records, page of replays or month.
    Turn(i8),
    OnlyPinned(bool),
    Pin(Key),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ViewerCommand {
    PlayOrPause,
    Step(i8),
    Faster(i8),
    /// The next speed, and after the fastest the slowest.
    CycleSpeed,
    TakeOver,
    Pin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TransferCommand {
    ExportReplay,
    CopyLink,
    /// A link that deals the same game again.
    CopySeed,
    CopyFumen,
    CopyDaily(GameKind, Day),
    ExportEverything,
    Import,
    /// From the backup that is being asked about.
    Take(Share),
    UndoImport,
    Paste,
    /// The page, as an app.
    Install,
}
