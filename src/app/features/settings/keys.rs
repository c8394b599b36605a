//! The keys, or a gamepad's buttons, of each action.

use bevy::prelude::*;

use super::{Place, actions::SettingsAction, dialogs::SettingsDialog};
use crate::{
    app::{
        base::{action::KeySlot, layout::Layout, strings::LocalizedText, theme},
        input::KeyPrompts,
        shell::{
            facts::game_name,
            page::{caption, wide},
        },
        widgets::{
            Chosen, Dimmed, boxed, button, chip, column, heavy, label, line, pill, plain, row,
        },
    },
    rules::{GameKind, Seat},
    store::settings::{Controller, GameKey, KeyAction, Keymap, MOST_KEYS, Preset, Settings},
};

const PRESETS: [(Preset, &str); 5] = [
    (Preset::Standard, "preset-standard"),
    (Preset::Console, "preset-console"),
    (Preset::Gamepad, "defaults"),
    (Preset::Seat(Seat::Player), "defaults"),
    (Preset::Seat(Seat::Rival), "defaults"),
];

pub fn action_name(action: KeyAction) -> LocalizedText {
    LocalizedText::new(format!("action-{}", action.name()))
}

fn player_name(seat: Option<Seat>) -> &'static str {
    seat.map_or("keys-alone", |seat| ["seat-first", "seat-second"][seat as usize])
}

/// Names a use of a key, with its player if there are two.
pub(super) fn use_name((controller, key): (Controller, GameKey)) -> LocalizedText {
    match controller {
        Controller::Seat(seat) => LocalizedText::new("key-of-seat")
            .with_phrase("action", action_name(key.action))
            .with_phrase("name", player_name(Some(seat)).into()),
        Controller::Keyboard | Controller::Gamepad => action_name(key.action),
    }
}

fn other_well(game: GameKind) -> GameKind {
    if game == GameKind::Blocks { GameKind::Fusion } else { GameKind::Blocks }
}

/// Gives the other game with a well the keys that steer a piece in this one. An action keeps its
/// own keys where the other game needs the new ones for something else.
pub(super) fn copy_to_other_well(settings: &mut Settings, controller: Controller, game: GameKind) {
    let is_shared = |action: &KeyAction| action.games().len() == 2;
    for action in KeyAction::all().filter(is_shared) {
        let (from, to) = (action.of(game), action.of(other_well(game)));
        let mut keys = settings.keymap(controller).keys(from).to_vec();
        keys.retain(|&key| {
            let rivals = settings.rivals(controller, to, key);
            rivals.iter().all(|(of, rival)| *of == controller && is_shared(&rival.action))
        });
        if !keys.is_empty() {
            settings.keymap_mut(controller).set(to, Vec::new());
        }
        keys.into_iter().for_each(|key| settings.bind(controller, to, MOST_KEYS, key));
    }
}

pub(super) fn is_preset(keys: &Keymap) -> bool {
    PRESETS.iter().any(|&(preset, _)| *keys == Keymap::of(preset))
}

pub(super) fn spawn(
    list: &mut ChildSpawnerCommands,
    settings: &Settings,
    place: &Place,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let (controller, game) = (place.controller(), place.game);
    let keys = settings.keymap(controller);
    list.spawn(row(6.0)).with_children(|games| {
        for kind in GameKind::ALL {
            games
                .spawn(button(game_name(kind), SettingsAction::KeysOfGame(kind), true))
                .insert_if(Chosen, || kind == game);
        }
    });
    if controller != Controller::Gamepad && game.has_well() {
        list.spawn(row(6.0)).with_children(|players| {
            for seat in [None, Some(Seat::Player), Some(Seat::Rival)] {
                players
                    .spawn(button(player_name(seat), SettingsAction::KeysOfSeat(seat), true))
                    .insert_if(Chosen, || seat == place.seat);
            }
        });
    }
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
    let mut actions =
        Vec::from_iter(controller.actions().filter(|key| key.games().contains(&game)));
    let is_for_all = |key: &GameKey| key.games().len() > 1;
    actions.sort_by_key(|key| (is_for_all(key), key.action as usize));
    for group in actions.chunk_by(|one, next| is_for_all(one) == is_for_all(next)) {
        let heading = if is_for_all(&group[0]) {
            "keys-everywhere".into()
        } else {
            LocalizedText::new(format!("keys-{}", game.name()))
        };
        let (node, fill) = pill(theme::PANEL, 12.0);
        list.spawn((
            Node { margin: UiRect::top(px(10)), align_self: AlignSelf::Start, ..node },
            fill,
            children![label(heading)],
        ));
        group.iter().for_each(|&action| {
            spawn_action(list, (controller, action), settings, prompts, layout)
        });
        if game.has_well() && !is_for_all(&group[0]) {
            let words =
                LocalizedText::new("copy-keys").with_phrase("game", game_name(other_well(game)));
            list.spawn(button(words, SettingsAction::CopyKeys, false));
        }
    }
}

fn spawn_action(
    list: &mut ChildSpawnerCommands,
    (controller, action): (Controller, GameKey),
    settings: &Settings,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let bound = settings.keymap(controller).keys(action);
    let clash = bound
        .iter()
        .find_map(|&key| Some((key, *settings.rivals(controller, action, key).first()?)));
    let warning = match clash {
        Some((key, rival)) => Some(
            LocalizedText::new("key-shared")
                .with_phrase("key", prompts.label(key))
                .with_phrase("rival", use_name(rival)),
        ),
        // A gamepad has too few buttons for everything, and the pause has the rest.
        None => (bound.is_empty()
            && !Keymap::of(controller.default_preset()).keys(action).is_empty())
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
                words.spawn(heavy(action_name(action.action), 15.0, theme::TEXT));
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
                    .insert_if(Dimmed, || index == bound.len());
                }
            });
    });
}
