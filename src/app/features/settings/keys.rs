//! The keys, or a gamepad's buttons, of each action.

use bevy::prelude::*;

use super::{actions::SettingsAction, dialogs::SettingsDialog};
use crate::{
    app::{
        base::{action::KeySlot, layout::Layout, strings::LocalizedText, theme},
        input::KeyPrompts,
        shell::page::{caption, wide},
        widgets::{
            Chosen, Idle, boxed, button, chip, column, heavy, label, line, pill, plain, row,
        },
    },
    rules::GameKind,
    store::settings::{Controller, KeyAction, Keymap, MOST_KEYS, Preset, Settings},
};

const PRESETS: [(Preset, &str); 3] = [
    (Preset::Standard, "preset-standard"),
    (Preset::Console, "preset-console"),
    (Preset::Gamepad, "defaults"),
];

pub fn action_name(action: KeyAction) -> LocalizedText {
    LocalizedText::new(format!("action-{}", action.name()))
}

pub(super) fn is_preset(keys: &Keymap) -> bool {
    PRESETS.iter().any(|&(preset, _)| *keys == Keymap::of(preset))
}

pub(super) fn spawn(
    list: &mut ChildSpawnerCommands,
    settings: &Settings,
    controller: Controller,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let keys = settings.keymap(controller);
    list.spawn(row(6.0)).with_children(|presets| {
        for (preset, words) in
            PRESETS.into_iter().filter(|(preset, _)| preset.controller() == controller)
        {
            let ui_action = SettingsAction::OfferPreset(preset);
            presets.spawn(button(words, ui_action, true)).insert_if(Chosen, || {
                *keys == Keymap::of(preset) && controller == Controller::Keyboard
            });
        }
    });
    list.spawn(caption(if controller == Controller::Gamepad {
        "buttons-about"
    } else {
        "keys-about"
    }));
    let mut actions: Vec<_> = KeyAction::all().collect();
    // Actions for the same games stand together, whenever each was added.
    actions
        .sort_by_key(|action| KeyAction::all().position(|first| first.games() == action.games()));
    for group in actions.chunk_by(|one, next| one.games() == next.games()) {
        let heading = match group[0].games() {
            [GameKind::Fusion] => "keys-fusion",
            [GameKind::Twenty48] => "keys-2048",
            [_, _] => "keys-falling",
            _ => "keys-everywhere",
        };
        let (node, fill) = pill(theme::PANEL, 12.0);
        list.spawn((
            Node { margin: UiRect::top(px(10)), align_self: AlignSelf::Start, ..node },
            fill,
            children![label(heading)],
        ));
        group
            .iter()
            .for_each(|&action| spawn_action(list, (controller, action), keys, prompts, layout));
    }
}

fn spawn_action(
    list: &mut ChildSpawnerCommands,
    (controller, action): (Controller, KeyAction),
    keys: &Keymap,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let bound = keys.keys(action);
    let clash = bound.iter().find_map(|&key| Some((key, keys.rivals(action, key).next()?)));
    let warning = match clash {
        Some((key, rival)) => Some(
            LocalizedText::new("key-shared")
                .with_phrase("key", prompts.label(key))
                .with_phrase("rival", action_name(rival)),
        ),
        // A gamepad has too few buttons for everything, and the pause has the rest.
        None => (bound.is_empty()
            && !Keymap::of(if controller == Controller::Gamepad {
                Preset::Gamepad
            } else {
                Preset::Standard
            })
            .keys(action)
            .is_empty())
        .then(|| "key-none".into()),
    };
    let node = Node { padding: UiRect::new(px(12), px(3), px(3), px(3)), ..line(8.0) };
    list.spawn(boxed(node)).with_children(|entry| {
        entry
            .spawn(Node {
                width: px(layout.pick(200.0, 170.0, 92.0)),
                flex_shrink: 0.0,
                ..column(0.0)
            })
            .with_children(|words| {
                words.spawn(heavy(action_name(action), 15.0, theme::TEXT));
                if let Some(warning) = warning {
                    words.spawn(plain(warning, 12.0, theme::REWARD));
                }
            });
        entry
            .spawn(Node { flex_wrap: FlexWrap::Wrap, column_gap: px(5), row_gap: px(4), ..wide() })
            .with_children(|caps| {
                let more = (bound.len() < MOST_KEYS).then(|| "larger".into());
                for (index, words) in
                    bound.iter().map(|&key| prompts.label(key)).chain(more).enumerate()
                {
                    caps.spawn(chip(
                        words,
                        SettingsDialog::Capture(KeySlot { controller, action, index }),
                        0.0,
                    ))
                    .insert_if(Idle, || index == bound.len());
                }
            });
    });
}
