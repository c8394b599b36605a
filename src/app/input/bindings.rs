//! Which key does what where. The player chooses the keys of a game; those of menus are fixed, so
//! no choice can put a menu out of reach.

use bevy::{input::keyboard::Key, prelude::*};

use super::two_players;
use crate::{
    app::flow::{
        Command, EditorCommand, KeySlot, ModesCommand, Overlay, Phase, Screen, SettingsCommand,
        Slider, TransferCommand, ViewerCommand,
    },
    rules::{Action, Choice, Direction, GameKind, HeldKey, Mode, Options, falling::Turn},
    store::settings::{Controller, KeyAction, KeyName, Keymap},
};

/// What the player is looking at, as far as input cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Title,
    /// A screen with a heading and a way back.
    Page,
    Playing(Options),
    /// A game is about to go on.
    Waiting(Options),
    Paused,
    Question,
    Results,
    Watching,
    Overlay(Overlay),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Run(Command),
    Act(Action),
    /// Acts for as long as it is down.
    Keep(HeldKey),
    /// Shows a Fusion slide, and spends it on release.
    Aim(Direction),
    /// Moves the focus, or the slider that has it.
    Steer(Direction),
    FocusNext,
    PressFocused,
    /// Scrolls by this many pages.
    Scroll(i8),
    /// Opens the tab before or after the open one.
    Tab(i8),
    /// It has a use in the game that is about to go on, so it needs no reminder.
    Early,
}

impl Binding {
    /// Whether it follows the system's key repeat. The rules do their own repeating.
    pub fn repeats(self) -> bool {
        matches!(
            self,
            Self::Steer(_)
                | Self::FocusNext
                | Self::Scroll(_)
                | Self::Act(Action::Undo | Action::Redo)
                | Self::Run(Command::Modes(ModesCommand::Erase))
                | Self::Run(Command::Viewer(ViewerCommand::Step(_)) | Command::Nudge(..))
        )
    }
}

pub(super) fn key_name(code: KeyCode) -> Option<KeyName> {
    KeyName::from_code(&format!("{code:?}"))
}

impl Context {
    pub fn of(
        screen: Screen,
        phase: Option<Phase>,
        options: Option<Options>,
        overlay: Option<Overlay>,
    ) -> Self {
        match (overlay, screen, phase.zip(options)) {
            (Some(overlay), ..) => Self::Overlay(overlay),
            (_, _, Some((Phase::Running, options))) => Self::Playing(options),
            (_, _, Some((Phase::Loading | Phase::Countdown, options))) => Self::Waiting(options),
            (_, _, Some((Phase::Paused, _))) => Self::Paused,
            (_, _, Some((Phase::Asking { .. }, _))) => Self::Question,
            (_, _, Some((Phase::Ending | Phase::Results, _))) => Self::Results,
            (_, Screen::Title | Screen::Play, None) => Self::Title,
            (_, Screen::Watch, None) => Self::Watching,
            (_, _, None) => Self::Page,
        }
    }

    /// Keys go by their place on the keyboard, so Shift and Caps Lock change nothing. Only Y and N,
    /// which stand for words, go by the letter on them.
    pub(super) fn binding(self, code: KeyCode, letter: &Key, keys: &Keymap) -> Option<Binding> {
        use KeyCode::*;
        let spells =
            |wanted| matches!(letter, Key::Character(text) if text.eq_ignore_ascii_case(wanted));
        let action = |kind| key_name(code).and_then(|key| keys.action(key, kind));
        let is_for_menus = matches!(
            code,
            Enter | NumpadEnter | Space | Tab | ArrowLeft | ArrowUp | ArrowRight | ArrowDown
        );
        let command = match (self, code) {
            (Self::Playing(options) | Self::Waiting(options), _) => {
                let mut action = action(options.kind());
                if options.is_for_two() {
                    let for_both = action.filter(|action| action.games() == GameKind::ALL);
                    action = two_players::of_key(code).map(|(action, _)| action).or(for_both);
                }
                let must_pause =
                    code == Escape && (action.is_none() || lacks_pause(keys, options.kind()));
                return self.of_action(if must_pause { KeyAction::Pause } else { action? });
            }
            (Self::Overlay(Overlay::Practice), Escape) => Command::Back,
            (Self::Overlay(Overlay::Practice), _) => {
                return self.of_action(action(GameKind::Blocks)?);
            }
            (Self::Overlay(Overlay::Capture(slot)), _) => capture(slot, code, keys)?,
            _ if action(GameKind::Blocks) == Some(KeyAction::Mute)
                && code != Escape
                && menu_binding(code).is_none()
                && digit(code).is_none() =>
            {
                Command::Mute
            }
            (Self::Overlay(Overlay::Seed), Backspace | Delete) => {
                Command::Modes(ModesCommand::Erase)
            }
            (Self::Overlay(Overlay::Seed), _) if let Some(digit) = digit(code) => {
                Command::Modes(ModesCommand::Digit(digit))
            }
            // A letter is a slip of the finger here, and must not move the focus.
            (Self::Overlay(Overlay::Seed), _) if !is_for_menus && code != Escape => return None,
            (Self::Overlay(Overlay::Welcome), Escape) => Command::Modes(ModesCommand::Skip),
            (Self::Watching, _) => viewer_command(code)?,
            _ if self.answers().is_some() && (spells("y") || spells("n")) => {
                self.answers()?[usize::from(spells("n"))]
            }
            (_, KeyY) if self.answers().is_some() => self.answers()?[0],
            (_, KeyN | Escape) if self.answers().is_some() => self.answers()?[1],
            (Self::Title, Escape) => Command::Exit,
            (Self::Page | Self::Overlay(_), Escape | Backspace) => Command::Back,
            // Space is the usual hard drop, and a late one must never start another game.
            (Self::Results, Space) => return None,
            (Self::Title | Self::Paused | Self::Results, _) if !is_for_menus => {
                match (self, action(GameKind::Blocks), code) {
                    (Self::Title, Some(KeyAction::Quit), _) => Command::Exit,
                    (Self::Title, ..) => return menu_binding(code),
                    (Self::Paused, Some(KeyAction::Pause), _) => Command::Resume,
                    (Self::Results, Some(KeyAction::Undo), _) => Command::Play(Action::Undo),
                    (_, Some(KeyAction::Restart), _) => Command::Restart,
                    (_, Some(KeyAction::Quit), _) | (Self::Results, _, Escape) => Command::Quit,
                    (_, _, Escape) => Command::Resume,
                    _ => return menu_binding(code),
                }
            }
            _ => return menu_binding(code),
        };
        Some(Binding::Run(command))
    }

    /// What a game's action does here.
    pub(super) fn of_action(self, action: KeyAction) -> Option<Binding> {
        Some(match self {
            Self::Playing(options) => game_binding(action, options)?,
            Self::Waiting(options) => match game_binding(action, options)? {
                binding @ Binding::Run(Command::Pause | Command::Mute) => binding,
                binding @ Binding::Run(Command::Restart) if options.restarts_at_once() => binding,
                _ => Binding::Early,
            },
            Self::Overlay(Overlay::Practice) => {
                match game_binding(action, Options::standard(GameKind::Blocks))? {
                    Binding::Run(command) if command != Command::Mute => {
                        Binding::Run(Command::Back)
                    }
                    binding => binding,
                }
            }
            _ => return None,
        })
    }

    /// What yes and no mean, if this is a question.
    pub fn answers(self) -> Option<[Command; 2]> {
        let yes = match self {
            Self::Question => return Some([Command::Yes, Command::No]),
            Self::Overlay(Overlay::DeleteStrategy) => {
                return Some([Command::Editor(EditorCommand::Delete), Command::Back]);
            }
            Self::Overlay(Overlay::NewGame) => {
                return Some([Command::Modes(ModesCommand::New), Command::Back]);
            }
            Self::Overlay(Overlay::Leave) => {
                return Some([Command::Launch { afresh: false }, Command::Back]);
            }
            Self::Overlay(Overlay::Exit) => return Some([Command::Exit, Command::Back]),
            Self::Overlay(Overlay::UndoImport) => {
                return Some([Command::Transfer(TransferCommand::UndoImport), Command::Back]);
            }
            Self::Overlay(Overlay::Clash(slot, key)) => SettingsCommand::Bind(slot, key),
            Self::Overlay(Overlay::Preset(preset)) => SettingsCommand::Preset(preset),
            _ => return None,
        };
        Some([Command::Settings(yes), Command::Back])
    }

    /// What Ctrl or Cmd with this letter does. Any other shortcut is the desktop's or the browser's.
    pub(super) fn shortcut(self, code: KeyCode, letter: &Key) -> Option<Command> {
        let is = |wanted: &str, place| match letter {
            Key::Character(text) if text.is_ascii() => text.eq_ignore_ascii_case(wanted),
            _ => code == place,
        };
        match self {
            Self::Playing(_) | Self::Results if is("z", KeyCode::KeyZ) => {
                Some(Command::Play(Action::Undo))
            }
            Self::Playing(_) if is("y", KeyCode::KeyY) => Some(Command::Play(Action::Redo)),
            // A page gets a paste event of its own, which needs no permission.
            Self::Title
            | Self::Page
            | Self::Playing(_)
            | Self::Paused
            | Self::Results
            | Self::Watching
            | Self::Overlay(Overlay::Seed)
                if is("v", KeyCode::KeyV) && !cfg!(target_arch = "wasm32") =>
            {
                Some(Command::Transfer(TransferCommand::Paste))
            }
            _ => None,
        }
    }
}

/// By its place, since some layouts need Shift for their digits.
fn digit(code: KeyCode) -> Option<u8> {
    let name = key_name(code)?.code();
    name.strip_prefix("Digit").or(name.strip_prefix("Numpad"))?.parse().ok()
}

fn menu_binding(code: KeyCode) -> Option<Binding> {
    use KeyCode::*;
    Some(match code {
        Enter | NumpadEnter | Space => Binding::PressFocused,
        ArrowLeft | KeyA => Binding::Steer(Direction::Left),
        ArrowUp | KeyW => Binding::Steer(Direction::Up),
        ArrowRight | KeyD => Binding::Steer(Direction::Right),
        ArrowDown | KeyS => Binding::Steer(Direction::Down),
        Tab => Binding::FocusNext,
        PageUp => Binding::Scroll(-1),
        PageDown => Binding::Scroll(1),
        _ => return None,
    })
}

/// Esc cancels, except for the actions that it is a likely key for.
pub(super) fn escape_can_be_bound(action: KeyAction) -> bool {
    matches!(action, KeyAction::Pause | KeyAction::Restart | KeyAction::Quit)
}

fn capture(slot: KeySlot, code: KeyCode, keys: &Keymap) -> Option<Command> {
    let is_for_gamepad = slot.controller == Controller::Gamepad;
    let is_bound = is_for_gamepad || slot.index < keys.keys(slot.action).len();
    Some(match code {
        KeyCode::Escape if is_for_gamepad || !escape_can_be_bound(slot.action) => Command::Back,
        KeyCode::Delete | KeyCode::Backspace if is_bound => {
            Command::Settings(SettingsCommand::Unbind(slot))
        }
        _ if is_for_gamepad => return None,
        _ => Command::Settings(SettingsCommand::Offer(slot, key_name(code)?)),
    })
}

fn viewer_command(code: KeyCode) -> Option<Command> {
    use KeyCode::*;
    Some(match code {
        Space => Command::Viewer(ViewerCommand::PlayOrPause),
        ArrowLeft => Command::Viewer(ViewerCommand::Step(-1)),
        ArrowRight => Command::Viewer(ViewerCommand::Step(1)),
        ArrowUp => Command::Viewer(ViewerCommand::Faster(1)),
        ArrowDown => Command::Viewer(ViewerCommand::Faster(-1)),
        PageUp => Command::Nudge(Slider::Timeline, -1),
        PageDown => Command::Nudge(Slider::Timeline, 1),
        Home => Command::Drag(Slider::Timeline, 0),
        End => Command::Drag(Slider::Timeline, u16::MAX),
        Enter | NumpadEnter | Tab => Command::Show(Overlay::Share),
        Escape | Backspace => Command::Back,
        _ => Command::Drag(Slider::Timeline, u16::from(digit(code)?) * (u16::MAX / 10)),
    })
}

/// Whether Esc must pause this game because no key of its own does.
pub(super) fn lacks_pause(keys: &Keymap, kind: GameKind) -> bool {
    keys.keys(KeyAction::Pause).iter().all(|&key| keys.action(key, kind) != Some(KeyAction::Pause))
}

/// Whether the mode and its rules have the action.
pub(super) fn is_of_use(action: KeyAction, options: Options) -> bool {
    let is_classic = options.is_on(Choice::ClassicRules);
    action.games().contains(&options.kind())
        && match action {
            KeyAction::Undo | KeyAction::Redo => options.has_undo(),
            KeyAction::GridSmaller | KeyAction::GridLarger => options.mode() == Mode::Classic,
            KeyAction::Hold => options.has_hold(),
            KeyAction::Hint => options.has_coach(),
            KeyAction::HalfTurn => !is_classic,

            KeyAction::Autoplay
            | KeyAction::NextBot
            | KeyAction::BotSlower
            | KeyAction::BotFaster => options.has_autoplay(),
            _ => true,
        }
}

fn game_binding(action: KeyAction, options: Options) -> Option<Binding> {
    let size = i32::from(options.get(Choice::Size));
    Some(match Some(action).filter(|&action| is_of_use(action, options))? {
        KeyAction::Left => Binding::Keep(HeldKey::Left),
        KeyAction::Right => Binding::Keep(HeldKey::Right),
        KeyAction::SoftDrop => Binding::Keep(HeldKey::SoftDrop),
        KeyAction::HardDrop => Binding::Act(Action::HardDrop),
        KeyAction::TurnRight => Binding::Act(Action::Turn(Turn::Clockwise)),
        KeyAction::TurnLeft => Binding::Act(Action::Turn(Turn::Anticlockwise)),
        KeyAction::HalfTurn => Binding::Act(Action::Turn(Turn::Half)),
        KeyAction::Hold => Binding::Act(Action::Hold),
        KeyAction::SlideLeft => Binding::Aim(Direction::Left),
        KeyAction::SlideDown => Binding::Aim(Direction::Down),
        KeyAction::SlideRight => Binding::Aim(Direction::Right),
        KeyAction::GridLeft => Binding::Act(Action::Slide(Direction::Left)),
        KeyAction::GridUp => Binding::Act(Action::Slide(Direction::Up)),
        KeyAction::GridDown => Binding::Act(Action::Slide(Direction::Down)),
        KeyAction::GridRight => Binding::Act(Action::Slide(Direction::Right)),
        KeyAction::GridSmaller => Binding::Run(Command::Resize(size - 1)),
        KeyAction::GridLarger => Binding::Run(Command::Resize(size + 1)),
        KeyAction::Autoplay => Binding::Run(Command::Autoplay),
        // Downwards, or the strongest would hand a good game to the one that plays at random.
        KeyAction::NextBot => Binding::Run(Command::Nudge(Slider::Bot, -1)),
        KeyAction::BotSlower => Binding::Run(Command::Nudge(Slider::BotSpeed, -1)),
        KeyAction::BotFaster => Binding::Run(Command::Nudge(Slider::BotSpeed, 1)),
        KeyAction::Undo => Binding::Act(Action::Undo),
        KeyAction::Redo => Binding::Act(Action::Redo),
        KeyAction::Pause => Binding::Run(Command::Pause),
        KeyAction::Restart => Binding::Run(Command::Restart),
        KeyAction::Quit => Binding::Run(Command::Quit),
        KeyAction::Mute => Binding::Run(Command::Mute),
        KeyAction::Hint => Binding::Run(Command::Hint),
    })
}
