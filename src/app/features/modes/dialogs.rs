//! The question before a new game, and the pad for typing a seed.

use bevy::prelude::*;

use super::{ModesAction, ModesDialog, TypedSeed};
use crate::app::{
    base::{
        action::UiAction,
        routes::{Navigate, TransferAction, TypedAction},
        strings::LocalizedText,
        theme,
    },
    shell::dialogs::{Dialogs, WIDTH, centred, half},
    widgets::{Dimmed, Fill, Fit, TARGET, boxed, button, heavy, plain, primary_button, row},
};

pub(super) fn spawn(mut dialogs: Dialogs, typed: Res<TypedSeed>) {
    match dialogs.open.get() {
        Some(ModesDialog::NewGame) => dialogs.ask("ask-new", "ask-new-detail", "new-game"),
        Some(ModesDialog::Seed) => dialogs.spawn(|body, _, _| spawn_seed(body, typed.0)),
        None => {}
    }
}

fn spawn_seed(body: &mut ChildSpawnerCommands, typed: Option<u64>) {
    let (digits, colour) = match typed {
        Some(seed) => (LocalizedText::Literal(seed.to_string()), theme::REWARD),
        None => ("seed-empty".into(), theme::QUIET_TEXT),
    };
    let (field, _, border) = boxed(Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    });
    body.spawn((
        half(8.0),
        children![
            centred(heavy("seed-heading", 26.0, theme::TEXT)),
            centred(plain("seed-detail", 14.0, theme::QUIET_TEXT)),
            (
                (field, Fill(theme::WELL), border),
                children![(heavy(digits, 22.0, colour), Fit { size: 22.0, width: WIDTH - 20.0 })]
            ),
        ],
    ));
    let digit =
        |digit: u8| (LocalizedText::number(digit), UiAction::from(TypedAction::Digit(digit)));
    let last_keys = [
        ("seed-paste".into(), TransferAction::Paste.into()),
        digit(0),
        ("seed-erase".into(), TypedAction::Erase.into()),
    ];
    body.spawn(half(6.0)).with_children(|pad| {
        for keys in [1, 4, 7]
            .map(|first| [0, 1, 2].map(|next| digit(first + next)))
            .into_iter()
            .chain([last_keys])
        {
            let keys = keys.map(|(words, ui_action)| button(words, ui_action, true));
            pad.spawn((row(6.0), Children::spawn(SpawnIter(keys.into_iter()))));
        }
        pad.spawn(Node { margin: UiRect::top(px(6)), ..row(6.0) }).with_children(|buttons| {
            buttons
                .spawn(primary_button("play", ModesAction::PlaySeed, TARGET))
                .insert_if(Dimmed, || typed.is_none());
            buttons.spawn(button("cancel", Navigate::Back, true));
        });
    });
}
