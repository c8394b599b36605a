//! The keys and gestures to show for each context.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    bindings::{Context, escape_can_be_bound, is_of_use, lacks_pause},
    labels::KeyLabels,
};
use crate::{
    app::{
        base::{
            action::DialogKeys,
            devices::Device,
            library::Preferences,
            screen::{OpenDialog, Phase, Screen},
            strings::LocalizedText,
            system,
        },
        session::Session,
        widgets::KeyPrompt,
    },
    rules::{GameKind, Options},
    store::settings::{Controller, KeyAction, KeyName, Keymap},
};

fn prompt(key: impl Into<LocalizedText>, meaning: &'static str) -> KeyPrompt {
    KeyPrompt { key: key.into(), meaning, is_extra: false }
}

fn extra(prompt: KeyPrompt) -> KeyPrompt {
    KeyPrompt { is_extra: true, ..prompt }
}

#[derive(SystemParam)]
pub struct KeyPrompts<'w> {
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    session: Res<'w, Session>,
    dialog: Res<'w, OpenDialog>,
    preferences: Res<'w, Preferences>,
    labels: Res<'w, KeyLabels>,
    device: Res<'w, Device>,
}

impl KeyPrompts<'_> {
    pub fn context(&self) -> Context {
        Context::of(
            **self.screen,
            self.phase.as_ref().map(|phase| *phase.get()),
            self.session.current,
            self.dialog.0,
        )
    }

    pub fn screen(&self) -> Screen {
        **self.screen
    }

    pub fn device(&self) -> Device {
        *self.device
    }

    pub fn label(&self, key: KeyName) -> LocalizedText {
        self.labels.label(key)
    }

    /// Returns the gamepad's keymap if that was used last, and otherwise the keyboard's.
    fn keymap(&self) -> &Keymap {
        self.preferences.keymap(if *self.device == Device::Gamepad {
            Controller::Gamepad
        } else {
            Controller::Keyboard
        })
    }

    /// Returns the game whose keys apply. The well of the settings is one of Blocks.
    fn game(&self) -> GameKind {
        let options = self.session.current.filter(|_| **self.screen != Screen::Settings);
        options.map_or(GameKind::Blocks, Options::kind)
    }

    fn keys(&self, action: KeyAction) -> &[KeyName] {
        self.keymap().keys(action.of(self.game()))
    }

    /// Returns the label of an action's first key. It is None for a player on touch.
    pub fn key_for(&self, action: KeyAction) -> Option<LocalizedText> {
        let first = self.keys(action).first().filter(|_| *self.device != Device::Touch);
        first.map(|&key| self.label(key))
    }

    /// Returns whether the key or button that selects in a menu is also this game's hard drop.
    pub fn selecting_drops(&self) -> bool {
        let selects = |key: &KeyName| ["Enter", "NumpadEnter", "PadSouth"].contains(&key.code());
        self.session.current.is_some_and(|options| options.kind().has_well())
            && self.keys(KeyAction::HardDrop).iter().any(selects)
    }

    /// Returns a prompt with the first key of each action. It is None if none of them has a key.
    fn bound(&self, actions: &[KeyAction], meaning: &'static str) -> Option<KeyPrompt> {
        let firsts = actions.iter().filter_map(|&action| self.keys(action).first());
        let keys = self.labels.of_group(&firsts.copied().collect::<Vec<_>>());
        (!keys.is_empty()).then(|| prompt(LocalizedText::Joined(keys, " "), meaning))
    }

    pub fn of(&self, context: Context) -> Vec<KeyPrompt> {
        let practice = Options::standard(GameKind::Blocks);
        match (context, *self.device) {
            (Context::Playing(options) | Context::Waiting(options), Device::Keyboard)
                if options.is_for_two() =>
            {
                let all_of = |seat, meaning| {
                    prompt(
                        LocalizedText::Joined(
                            self.for_seat(seat).into_iter().map(|prompt| prompt.key).collect(),
                            " · ",
                        ),
                        meaning,
                    )
                };
                [all_of(0, "seat-first"), all_of(1, "seat-second")]
                    .into_iter()
                    .chain(self.pause_key(options.kind(), "hint-pause").map(extra))
                    .collect()
            }
            (
                Context::Playing(options) | Context::Waiting(options),
                Device::Keyboard | Device::Gamepad,
            ) => self.game_keys(options),
            (Context::Playing(options) | Context::Waiting(options), Device::Touch) => {
                gestures(options, self.has_hold())
            }
            (Context::Dialog(DialogKeys::TestWell), Device::Touch) => gestures(practice, true),
            (_, Device::Touch) => Vec::new(),
            (_, Device::Keyboard) => self.menu_keys(context).into_iter().flatten().collect(),
            (_, Device::Gamepad) => self.menu_buttons(context).into_iter().flatten().collect(),
        }
    }

    /// Returns the keys of the first or the second of two players.
    pub fn for_seat(&self, seat: usize) -> Vec<KeyPrompt> {
        use KeyAction::*;
        let keymap = &self.preferences.seats[seat];
        let group = |actions: &[KeyAction], meaning| {
            let keys =
                actions.iter().filter_map(|action| keymap.keys(action.of(self.game())).first());
            prompt(LocalizedText::Joined(keys.map(|&key| self.label(key)).collect(), " "), meaning)
        };
        let has_slides = self.session.current.is_some_and(|options| is_of_use(SlideLeft, options));
        let always = [
            group(&[Left, SoftDrop, Right], "hint-move"),
            group(&[HardDrop], "hint-drop"),
            group(&[TurnLeft, TurnRight, HalfTurn], "hint-turn"),
            group(&[Hold], "hint-hold"),
        ];
        always
            .into_iter()
            .chain(has_slides.then(|| group(&[SlideLeft, SlideDown, SlideRight], "hint-slide")))
            .collect()
    }

    /// Returns the prompts to show while a bot plays.
    pub fn for_autoplay(&self, options: Options) -> Vec<KeyPrompt> {
        let keys = [
            self.bound(&[KeyAction::Autoplay], "stop"),
            self.bound(&[KeyAction::NextBot], "action-next_bot"),
            self.bound(&[KeyAction::BotSlower, KeyAction::BotFaster], "hint-speed"),
            self.pause_key(options.kind(), "hint-pause"),
        ];
        let keys = keys.into_iter().flatten().filter(|_| *self.device != Device::Touch);
        [prompt("any-move", "take-over")].into_iter().chain(keys).collect()
    }

    fn has_hold(&self) -> bool {
        self.session.opening.puzzle.as_ref().is_none_or(|puzzle| puzzle.has_hold())
    }

    fn menu_keys(&self, context: Context) -> Vec<Option<KeyPrompt>> {
        let fixed = |key: &'static str, meaning| Some(prompt(key, meaning));
        let (choose, select) =
            (fixed("key-arrows", "hint-choose"), fixed("key-Enter", "hint-select"));
        let back = fixed("key-Escape", "hint-back");
        match context {
            Context::Home => {
                vec![choose, select, fixed("key-Escape", "hint-quit").filter(|_| system::CAN_EXIT)]
            }
            Context::Paused => vec![
                self.pause_key(GameKind::Blocks, "hint-resume"),
                self.bound(&[KeyAction::Restart], "hint-restart")
                    .filter(|_| !self.session.lacks(KeyAction::Restart)),
                self.bound(&[KeyAction::Quit], "hint-quit"),
                self.bound(&[KeyAction::Mute], "action-mute"),
            ],
            Context::Results => vec![
                choose.filter(|_| self.selecting_drops()),
                select,
                self.bound(&[KeyAction::Restart], "level-again"),
                fixed("key-Escape", "hint-back").map(extra),
            ],
            Context::Watching => vec![
                fixed("key-Space", "hint-play-pause"),
                fixed("key-left-right", "hint-step"),
                fixed("key-up-down", "hint-speed"),
                fixed("key-digits", "hint-jump").map(extra),
                fixed("key-Enter", "more"),
                back,
            ],
            Context::Dialog(DialogKeys::TestWell) => vec![
                self.bound(&[KeyAction::Left, KeyAction::Right], "hint-move"),
                self.bound(&[KeyAction::SoftDrop], "hint-soft-drop"),
                self.bound(&[KeyAction::HardDrop], "hint-drop"),
                back,
            ],
            Context::Dialog(DialogKeys::Capture(slot)) => {
                let is_bound =
                    slot.index < self.preferences.keymap(slot.controller).keys(slot.action).len();
                vec![
                    fixed("key-Delete", "remove-key").filter(|_| is_bound),
                    fixed("key-Escape", "cancel").filter(|_| {
                        slot.controller == Controller::Gamepad
                            || !escape_can_be_bound(slot.action.action)
                    }),
                ]
            }
            Context::Editor => vec![
                choose,
                select,
                self.bound(&[KeyAction::Paint], "hint-play"),
                self.bound(&[KeyAction::Undo], "undo").map(extra),
                back.map(extra),
            ],
            Context::Dialog(DialogKeys::Paint) => vec![
                fixed("key-arrows", "hint-move"),
                fixed("key-Space", "hint-paint"),
                fixed("key-brushes", "hint-brush"),
                fixed("key-Delete", "seed-erase").map(extra),
                self.bound(&[KeyAction::Paint], "hint-play").map(extra),
                back,
            ],
            Context::Dialog(DialogKeys::Text) => {
                vec![fixed("key-letters", "hint-type"), select, back]
            }
            Context::Dialog(DialogKeys::Digits) => {
                vec![fixed("key-digits", "hint-type"), fixed("key-Enter", "play"), back]
            }
            _ if context.answers().is_some() => {
                vec![fixed("key-yes", "hint-yes"), fixed("key-no", "hint-no")]
            }
            _ => vec![choose, select, back],
        }
    }

    fn menu_buttons(&self, context: Context) -> Vec<Option<KeyPrompt>> {
        let fixed = |button: &'static str, meaning| Some(prompt(button, meaning));
        let (choose, select) =
            (fixed("pad-cross", "hint-choose"), fixed("key-PadSouth", "hint-select"));
        let back = fixed("key-PadEast", "hint-back");
        match context {
            Context::Home => vec![
                choose,
                select,
                fixed("key-PadSelect", "hint-quit").filter(|_| system::CAN_EXIT),
            ],
            Context::Paused => vec![
                select,
                self.pause_key(GameKind::Blocks, "hint-resume"),
                self.bound(&[KeyAction::Restart], "hint-restart")
                    .filter(|_| !self.session.lacks(KeyAction::Restart)),
            ],
            Context::Results => {
                vec![select, self.bound(&[KeyAction::Restart], "level-again"), back]
            }
            Context::Watching => vec![
                fixed("key-PadSouth", "hint-play-pause"),
                fixed("key-left-right", "hint-step"),
                fixed("key-up-down", "hint-speed"),
                fixed("pad-shoulders", "hint-jump").map(extra),
                fixed("key-PadNorth", "more"),
                back,
            ],
            Context::Dialog(DialogKeys::TestWell) => vec![
                self.bound(&[KeyAction::Left, KeyAction::Right], "hint-move"),
                self.bound(&[KeyAction::HardDrop], "hint-drop"),
                self.pause_key(GameKind::Blocks, "hint-back"),
            ],
            Context::Dialog(DialogKeys::Capture(slot))
                if slot.controller == Controller::Gamepad =>
            {
                let old = self.keymap().keys(slot.action).get(slot.index);
                vec![
                    old.map(|&button| prompt(self.label(button), "remove-key")),
                    fixed("key-PadStart", "cancel")
                        .filter(|_| !escape_can_be_bound(slot.action.action)),
                ]
            }
            Context::Editor => vec![
                choose,
                select,
                fixed("key-PadStart", "hint-play"),
                fixed("key-PadNorth", "drills"),
                fixed("pad-shoulders", "hint-tabs").map(extra),
                back.map(extra),
            ],
            Context::Dialog(DialogKeys::Paint) => vec![
                fixed("key-PadSouth", "hint-paint"),
                fixed("key-PadWest", "seed-erase"),
                fixed("pad-shoulders", "hint-brush"),
                fixed("key-PadStart", "hint-play").map(extra),
                back,
            ],
            Context::Dialog(DialogKeys::Capture(_)) => vec![fixed("key-PadEast", "cancel")],
            Context::Page if matches!(**self.screen, Screen::Modes | Screen::Journey) => {
                vec![choose, select, fixed("key-PadStart", "play"), back]
            }
            Context::Page
                if matches!(
                    **self.screen,
                    Screen::Settings | Screen::Records | Screen::Replays | Screen::Tournament
                ) =>
            {
                vec![choose, select, fixed("pad-shoulders", "hint-tabs"), back]
            }
            _ => vec![choose, select, back],
        }
    }

    fn pause_key(&self, kind: GameKind, meaning: &'static str) -> Option<KeyPrompt> {
        if lacks_pause(self.keymap(), kind) {
            Some(prompt(
                if *self.device == Device::Gamepad { "key-PadStart" } else { "key-Escape" },
                meaning,
            ))
        } else {
            self.bound(&[KeyAction::Pause], meaning)
        }
    }

    fn game_keys(&self, options: Options) -> Vec<KeyPrompt> {
        use KeyAction::{
            Autoplay, GridDown, GridLarger, GridLeft, GridRight, GridSmaller, GridUp, HalfTurn,
            HardDrop, Hold, Left, Quit, Redo, Restart, Right, SlideDown, SlideLeft, SlideRight,
            SoftDrop, TurnLeft, TurnRight, Undo,
        };
        let kind = options.kind();
        let bound = |actions: &[KeyAction], meaning| {
            self.bound(actions, meaning)
                .filter(|_| is_of_use(actions[0], options) && !self.session.lacks(actions[0]))
        };
        let turn_keys: Vec<LocalizedText> =
            self.keys(TurnRight).iter().take(2).map(|&key| self.label(key)).collect();
        let mut prompts = match kind {
            GameKind::Twenty48 => vec![
                self.bound(&[GridLeft, GridUp, GridDown, GridRight], "hint-slide"),
                bound(&[Undo], "undo"),
                bound(&[Redo], "redo").map(extra),
                bound(&[GridSmaller, GridLarger], "hint-size").map(extra),
            ],
            GameKind::Blocks | GameKind::Fusion => vec![
                self.bound(&[Left, Right], "hint-move"),
                self.bound(&[SoftDrop], "hint-soft-drop").map(extra),
                (!turn_keys.is_empty())
                    .then(|| prompt(LocalizedText::Joined(turn_keys, " / "), "hint-turn")),
                self.bound(&[TurnLeft], "hint-turn-back").map(extra),
                bound(&[HalfTurn], "hint-half-turn").map(extra),
                self.bound(&[HardDrop], "hint-drop"),
                bound(&[Hold], "hint-hold").filter(|_| self.has_hold()),
                bound(&[SlideLeft, SlideDown, SlideRight], "hint-slide")
                    .filter(|_| self.session.has_slides()),
                bound(&[KeyAction::Peek], "hint-peek").map(extra),
                bound(&[Undo], "undo").filter(|_| !options.is_lesson()),
            ],
        };
        let has_room_for_restart = self.session.opening.practice.is_some()
            || (options.restarts_at_once() && (options.is_lesson() || !options.is_level()));
        prompts.extend([
            self.bound(&[KeyAction::Paint], "hint-paint").filter(|_| self.session.is_in_editor()),
            bound(&[KeyAction::Hint], "action-hint").map(extra),
            bound(&[Autoplay], "autoplay").map(extra),
            self.bound(&[Restart], "hint-restart")
                .filter(|_| !self.session.lacks(Restart))
                .map(|prompt| KeyPrompt { is_extra: !has_room_for_restart, ..prompt }),
            self.bound(&[Quit], "hint-quit").map(extra),
            self.pause_key(
                kind,
                if self.session.opening.is_online { "hint-menu" } else { "hint-pause" },
            ),
        ]);
        // A lesson shows only the keys that one cannot do without.
        let is_shown = |prompt: &KeyPrompt| !(prompt.is_extra && options.is_lesson());
        prompts.into_iter().flatten().filter(is_shown).collect()
    }
}

fn gestures(options: Options, has_hold: bool) -> Vec<KeyPrompt> {
    if !options.kind().has_well() {
        return vec![prompt("touch-swipe", "hint-slide")];
    }
    let hold = (has_hold && is_of_use(KeyAction::Hold, options))
        .then(|| prompt("touch-flick-up", "hint-hold"));
    let always = [
        prompt("touch-drag", "hint-move"),
        prompt("touch-tap", "hint-turn"),
        prompt("touch-flick-down", "hint-drop"),
    ];
    always.into_iter().chain(hold).collect()
}
