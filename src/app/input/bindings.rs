//! Which key does what where. The player chooses the keys of a game; those of menus are fixed, so
//! no choice can put a menu out of reach.

use bevy::{
    input::keyboard::Key,
    prelude::{KeyCode, *},
};

use crate::{
    app::{
        base::{
            action::{DialogKeys, KeySlot, SliderMove, UiAction},
            routes::{
                CaptureAction, CoachAction, CursorAction, Navigate, PracticeAction, TextAction,
                ToggleMute, TransferAction, TypedAction,
            },
            screen::{Phase, Screen},
            system,
        },
        session::{AutoplaySlider, GameAction, SessionDialog, Timeline, ViewerAction},
    },
    rules::{Action, Choice, Direction, EntryKey, GameKind, HeldKey, Options, falling::Turn},
    store::settings::{Controller, KeyAction, KeyName, Keymap, Settings},
};

/// What the player is looking at, as far as input cares.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Context {
    Home,
    /// A screen with a heading and a way back.
    Page,
    /// The practice room, which is a page with keys of its own.
    Editor,
    Playing(Options),
    /// A game is about to go on.
    Waiting(Options),
    Paused,
    Question,
    Results,
    Watching,
    Dialog(DialogKeys),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Binding {
    Run(UiAction),
    Act(Action),
    /// A key that acted as it went down, and acts again on each piece that enters.
    Entry(EntryKey),
    /// A key that acts for as long as it is down.
    Keep(HeldKey),
    /// Shows a Fusion slide, and spends it on release.
    Aim(Direction),
    /// Shows the well as a drop would leave it, for as long as it is down.
    Peek,
    /// Moves the focus, or the slider that has it.
    Steer(Direction),
    /// Moves the cursor of the practice room.
    Cursor(Direction),
    FocusNext,
    PressFocused,
    /// Presses the bright button, or without one the focused control.
    PressPrimary,
    /// Scrolls by this many pages.
    Scroll(i8),
    /// Opens the tab before or after the open one.
    Tab(i8),
    /// The key has a use in the game that is about to go on, so it needs no reminder.
    Early,
}

impl Binding {
    /// Returns whether the binding follows the system's key repeat. The rules do their own
    /// repeating.
    pub fn repeats(self) -> bool {
        match self {
            Self::Run(ui_action) => ui_action.repeats(),
            Self::Act(action) => matches!(action, Action::Undo | Action::Redo),
            _ => {
                matches!(self, Self::Steer(_) | Self::Cursor(_) | Self::FocusNext | Self::Scroll(_))
            }
        }
    }

    pub fn run(ui_action: impl Into<UiAction>) -> Self {
        Self::Run(ui_action.into())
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
        dialog: Option<UiAction>,
    ) -> Self {
        match (dialog.and_then(UiAction::dialog_keys), screen, phase.zip(options)) {
            (Some(dialog), ..) => Self::Dialog(dialog),
            (_, _, Some((Phase::Running, options))) => Self::Playing(options),
            (_, _, Some((Phase::Loading | Phase::Countdown, options))) => Self::Waiting(options),
            (_, _, Some((Phase::Paused, _))) => Self::Paused,
            (_, _, Some((Phase::Asking { .. }, _))) => Self::Question,
            (_, _, Some((Phase::Ending | Phase::Results, _))) => Self::Results,
            (_, Screen::Home | Screen::Play, None) => Self::Home,
            (_, Screen::Watch, None) => Self::Watching,
            (_, Screen::Practice, None) => Self::Editor,
            (_, _, None) => Self::Page,
        }
    }

    /// Returns what a key does here. Keys go by their place on the keyboard, so Shift and Caps Lock
    /// change nothing. Only Y and N, which stand for words, also go by the letter on them.
    pub(super) fn binding(
        self,
        code: KeyCode,
        letter: &Key,
        settings: &Settings,
    ) -> Option<Binding> {
        use KeyCode::*;
        let keys = &settings.keys;
        let spells =
            |wanted| matches!(letter, Key::Character(text) if text.eq_ignore_ascii_case(wanted));
        let action = |kind| key_name(code).and_then(|key| keys.action(key, kind));
        let is_for_menus = matches!(
            code,
            Enter | NumpadEnter | Space | Tab | ArrowLeft | ArrowUp | ArrowRight | ArrowDown
        );
        let ui_action: UiAction = match (self, code) {
            (Self::Playing(options) | Self::Waiting(options), _) => {
                let mut action = action(options.kind());
                if options.is_for_two() {
                    let for_both = action.filter(|action| action.games() == GameKind::ALL);
                    let own = key_name(code)
                        .and_then(|key| settings.seat_action(key, options.kind()))
                        .map(|(_, action)| action);
                    action = own.filter(|&action| is_of_use(action, options)).or(for_both);
                }
                let must_pause =
                    code == Escape && (action.is_none() || lacks_pause(keys, options.kind()));
                return self.of_action(if must_pause { KeyAction::Pause } else { action? });
            }
            (Self::Dialog(DialogKeys::TestWell), Escape) => Navigate::Back.into(),
            (Self::Dialog(DialogKeys::TestWell), _) => {
                return self.of_action(action(GameKind::Blocks)?);
            }
            (Self::Dialog(DialogKeys::Capture(slot)), _) => {
                capture(slot, code, settings.keymap(slot.controller))?
            }
            (Self::Dialog(DialogKeys::Text), Backspace | Delete) => TextAction::Erase.into(),
            (Self::Dialog(DialogKeys::Text), Space) => TextAction::Type(' ').into(),
            (Self::Dialog(DialogKeys::Text), _) if !is_for_menus && code != Escape => {
                let Key::Character(text) = letter else { return None };
                TextAction::Type(text.chars().next()?).into()
            }
            _ if action(GameKind::Blocks) == Some(KeyAction::Mute)
                && code != Escape
                && menu_binding(code).is_none()
                && digit(code).is_none() =>
            {
                ToggleMute.into()
            }
            (Self::Dialog(DialogKeys::Digits), Backspace | Delete) => TypedAction::Erase.into(),
            (Self::Dialog(DialogKeys::Digits), _) if let Some(digit) = digit(code) => {
                TypedAction::Digit(digit).into()
            }
            // A letter is a slip of the finger here, and must not move the focus.
            (Self::Dialog(DialogKeys::Digits), _) if !is_for_menus && code != Escape => {
                return None;
            }

            (Self::Editor | Self::Dialog(DialogKeys::Paint), _)
                if let Some(asked) = action(GameKind::Blocks)
                    .and_then(editor_action)
                    .filter(|_| menu_binding(code).is_none()) =>
            {
                asked.into()
            }
            (Self::Dialog(DialogKeys::Paint), _) => return cursor_binding(code),
            (Self::Watching, _) => viewer_command(code)?,
            _ if self.answers().is_some() && (spells("y") || spells("n")) => {
                self.answers()?[usize::from(spells("n"))]
            }
            (_, KeyY) if self.answers().is_some() => self.answers()?[0],
            (_, KeyN | Escape) if self.answers().is_some() => self.answers()?[1],
            (Self::Home, Escape) if system::CAN_EXIT => {
                Navigate::Interrupt(SessionDialog::Close.into()).into()
            }
            (Self::Page | Self::Editor | Self::Dialog(_), Escape | Backspace) => {
                Navigate::Back.into()
            }
            // Space is the usual hard drop, and a late one must never start another game.
            (Self::Results, Space) => return None,
            (Self::Home | Self::Paused | Self::Results, _) if !is_for_menus => {
                match (self, action(GameKind::Blocks), code) {
                    (Self::Home, Some(KeyAction::Quit), _) => Navigate::Exit.into(),
                    (Self::Home, ..) => return menu_binding(code),
                    (Self::Paused, Some(KeyAction::Pause), _) => GameAction::Resume.into(),
                    (Self::Results, Some(KeyAction::Undo), _) => {
                        GameAction::Play(Action::Undo).into()
                    }
                    (_, Some(KeyAction::Restart), _) => GameAction::Restart.into(),
                    (_, Some(KeyAction::Quit), _) | (Self::Results, _, Escape) => {
                        GameAction::Quit.into()
                    }
                    (_, _, Escape) => GameAction::Resume.into(),
                    _ => return menu_binding(code),
                }
            }
            _ => return menu_binding(code),
        };
        Some(Binding::Run(ui_action))
    }

    /// Returns what a game's action does here.
    pub(super) fn of_action(self, action: KeyAction) -> Option<Binding> {
        Some(match self {
            Self::Playing(options) => game_binding(action, options)?,
            Self::Waiting(options) => match game_binding(action, options)? {
                binding if matches!(action, KeyAction::Pause | KeyAction::Mute) => binding,
                binding if action == KeyAction::Restart && options.restarts_at_once() => binding,
                _ => Binding::Early,
            },
            Self::Dialog(DialogKeys::TestWell) => {
                match game_binding(action, Options::standard(GameKind::Blocks))? {
                    Binding::Run(_) if action != KeyAction::Mute => Binding::run(Navigate::Back),
                    binding => binding,
                }
            }
            _ => return None,
        })
    }

    /// Returns the actions for yes and for no, if this is a question.
    pub fn answers(self) -> Option<[UiAction; 2]> {
        match self {
            Self::Question => Some([GameAction::Yes.into(), GameAction::No.into()]),
            Self::Dialog(DialogKeys::Question(yes)) => Some([yes, Navigate::Back.into()]),
            _ => None,
        }
    }

    /// Returns what Ctrl or Cmd with this letter does. Other shortcuts are left to the desktop or
    /// the browser.
    pub(super) fn shortcut(self, code: KeyCode, letter: &Key) -> Option<UiAction> {
        let is = |wanted: &str, place| match letter {
            Key::Character(text) if text.is_ascii() => text.eq_ignore_ascii_case(wanted),
            _ => code == place,
        };
        match self {
            Self::Playing(_) | Self::Results if is("z", KeyCode::KeyZ) => {
                Some(GameAction::Play(Action::Undo).into())
            }
            Self::Playing(_) if is("y", KeyCode::KeyY) => {
                Some(GameAction::Play(Action::Redo).into())
            }
            Self::Editor | Self::Dialog(DialogKeys::Paint) if is("z", KeyCode::KeyZ) => {
                Some(PracticeAction::Undo.into())
            }
            Self::Editor | Self::Dialog(DialogKeys::Paint) if is("y", KeyCode::KeyY) => {
                Some(PracticeAction::Redo.into())
            }
            // A page gets a paste event of its own, which needs no permission.
            Self::Home
            | Self::Page
            | Self::Editor
            | Self::Playing(_)
            | Self::Paused
            | Self::Results
            | Self::Watching
            | Self::Dialog(DialogKeys::Digits | DialogKeys::Text | DialogKeys::Paint)
                if is("v", KeyCode::KeyV) && !cfg!(target_arch = "wasm32") =>
            {
                Some(TransferAction::Paste.into())
            }
            _ => None,
        }
    }
}

/// Returns the digit of a key by its place, since some layouts need Shift for their digits.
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

/// Returns what a game's key does in the practice room.
pub(super) fn editor_action(action: KeyAction) -> Option<PracticeAction> {
    match action {
        KeyAction::Paint => Some(PracticeAction::Play),
        KeyAction::Undo => Some(PracticeAction::Undo),
        KeyAction::Redo => Some(PracticeAction::Redo),
        _ => None,
    }
}

fn cursor_binding(code: KeyCode) -> Option<Binding> {
    Some(match (code, menu_binding(code)) {
        (KeyCode::Escape, _) => Binding::run(Navigate::Back),
        (KeyCode::Backspace | KeyCode::Delete, _) => Binding::run(CursorAction::Erase),
        (KeyCode::KeyQ, _) => Binding::run(CursorAction::NextBrush(-1)),
        (KeyCode::KeyE | KeyCode::Tab, _) => Binding::run(CursorAction::NextBrush(1)),
        (_, Some(Binding::Steer(way))) => Binding::Cursor(way),
        (_, Some(Binding::PressFocused)) => Binding::run(CursorAction::Paint),
        (_, other) => other?,
    })
}

/// Returns whether Esc can be bound to this action. For any other, it cancels the choice of a key.
pub(super) fn escape_can_be_bound(action: KeyAction) -> bool {
    matches!(action, KeyAction::Pause | KeyAction::Restart | KeyAction::Quit)
}

fn capture(slot: KeySlot, code: KeyCode, keys: &Keymap) -> Option<UiAction> {
    let is_for_gamepad = slot.controller == Controller::Gamepad;
    let is_bound = is_for_gamepad || slot.index < keys.keys(slot.action).len();
    Some(match code {
        KeyCode::Escape if is_for_gamepad || !escape_can_be_bound(slot.action.action) => {
            Navigate::Back.into()
        }
        KeyCode::Delete | KeyCode::Backspace if is_bound => CaptureAction::Remove(slot).into(),
        _ if is_for_gamepad => return None,
        _ => CaptureAction::Key(slot, key_name(code)?).into(),
    })
}

fn viewer_command(code: KeyCode) -> Option<UiAction> {
    use KeyCode::*;
    Some(match code {
        Space => ViewerAction::PlayOrPause.into(),
        ArrowLeft => ViewerAction::Step(-1).into(),
        ArrowRight => ViewerAction::Step(1).into(),
        ArrowUp => ViewerAction::Faster(1).into(),
        ArrowDown => ViewerAction::Faster(-1).into(),
        PageUp => SliderMove::by(Timeline, -1).into(),
        PageDown => SliderMove::by(Timeline, 1).into(),
        Home => SliderMove::to(Timeline, 0).into(),
        End => SliderMove::to(Timeline, u16::MAX).into(),
        Enter | NumpadEnter | Tab => ViewerAction::More.into(),
        Escape | Backspace => Navigate::Back.into(),
        _ => SliderMove::to(Timeline, u16::from(digit(code)?) * (u16::MAX / 10)).into(),
    })
}

/// Returns whether Esc must pause this game because no key of its own does.
pub(super) fn lacks_pause(keys: &Keymap, kind: GameKind) -> bool {
    keys.keys(KeyAction::Pause).iter().all(|&key| keys.action(key, kind) != Some(KeyAction::Pause))
}

/// Returns whether the mode and its rules have the action.
pub(super) fn is_of_use(action: KeyAction, options: Options) -> bool {
    action.games().contains(&options.kind())
        && match action {
            KeyAction::Undo | KeyAction::Redo => options.has_undo(),
            KeyAction::GridSmaller | KeyAction::GridLarger => options.spec().resizes_in_play,
            KeyAction::Hold => options.has_hold(),
            KeyAction::Hint => options.has_coach(),
            KeyAction::HalfTurn => !options.is_classic(),
            KeyAction::Peek => !options.is_for_two(),

            KeyAction::Autoplay
            | KeyAction::NextBot
            | KeyAction::BotSlower
            | KeyAction::BotFaster => options.has_autoplay(),
            _ => true,
        }
}

fn game_binding(action: KeyAction, options: Options) -> Option<Binding> {
    let size = i32::from(options.get(Choice::Size));
    // Only one well can show a preview, so two players spend their slides at once.
    let slide = |way| {
        if options.is_for_two() { Binding::Act(Action::Slide(way)) } else { Binding::Aim(way) }
    };
    Some(match Some(action).filter(|&action| is_of_use(action, options))? {
        KeyAction::Left => Binding::Keep(HeldKey::Left),
        KeyAction::Right => Binding::Keep(HeldKey::Right),
        KeyAction::SoftDrop => Binding::Keep(HeldKey::SoftDrop),
        KeyAction::HardDrop => Binding::Act(Action::HardDrop),
        KeyAction::TurnRight => Binding::Act(Action::Turn(Turn::Clockwise)),
        KeyAction::TurnLeft => Binding::Act(Action::Turn(Turn::Anticlockwise)),
        KeyAction::HalfTurn => Binding::Act(Action::Turn(Turn::Half)),
        KeyAction::Hold => Binding::Act(Action::Hold),
        KeyAction::SlideLeft => slide(Direction::Left),
        KeyAction::SlideDown => slide(Direction::Down),
        KeyAction::SlideRight => slide(Direction::Right),
        KeyAction::Peek => Binding::Peek,
        KeyAction::GridLeft => Binding::Act(Action::Slide(Direction::Left)),
        KeyAction::GridUp => Binding::Act(Action::Slide(Direction::Up)),
        KeyAction::GridDown => Binding::Act(Action::Slide(Direction::Down)),
        KeyAction::GridRight => Binding::Act(Action::Slide(Direction::Right)),
        KeyAction::GridSmaller => Binding::run(GameAction::Resize(size - 1)),
        KeyAction::GridLarger => Binding::run(GameAction::Resize(size + 1)),
        KeyAction::Autoplay => Binding::run(GameAction::Autoplay),
        // It steps down, or it would wrap from the strongest bot to the one that plays at random.
        KeyAction::NextBot => Binding::run(SliderMove::by(AutoplaySlider::Bot, -1)),
        KeyAction::BotSlower => Binding::run(SliderMove::by(AutoplaySlider::Speed, -1)),
        KeyAction::BotFaster => Binding::run(SliderMove::by(AutoplaySlider::Speed, 1)),
        KeyAction::Undo => Binding::Act(Action::Undo),
        KeyAction::Redo => Binding::Act(Action::Redo),
        KeyAction::Pause => Binding::run(GameAction::Pause),
        KeyAction::Restart => Binding::run(GameAction::Restart),
        KeyAction::Quit => Binding::run(GameAction::Quit),
        KeyAction::Mute => Binding::run(ToggleMute),
        KeyAction::Paint => Binding::run(GameAction::Paint),
        KeyAction::Hint => Binding::run(CoachAction::Hint),
    })
}
