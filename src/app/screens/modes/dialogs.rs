//! The offer of the tutorial, and the pad for typing a seed.

use bevy::prelude::*;

use crate::app::{
    flow::{Command, ModesCommand, TransferCommand},
    screens::dialogs::{WIDTH, centred, half},
    strings::Phrase,
    theme,
    widgets::{Fill, Fit, Idle, boxed, button, heavy, plain, row},
};

pub fn spawn_welcome(body: &mut ChildSpawnerCommands) {
    let answer = |words, command| button(Phrase::new(words), Command::Modes(command), true);
    body.spawn((
        half(8.0),
        children![
            centred(heavy("welcome", 26.0, theme::TEXT)),
            centred(plain("welcome-detail", 15.0, theme::QUIET_TEXT)),
            (
                Node { margin: UiRect::top(px(14)), ..row(10.0) },
                children![
                    answer("welcome-learn", ModesCommand::Learn),
                    answer("skip", ModesCommand::Skip)
                ]
            ),
        ],
    ));
}

pub fn spawn_seed(body: &mut ChildSpawnerCommands, typed: Option<u64>) {
    let (digits, colour) = match typed {
        Some(seed) => (Phrase::Literal(seed.to_string()), theme::REWARD),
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
    let digit = |digit: u8| (Phrase::number(digit), Command::Modes(ModesCommand::Digit(digit)));
    let last_keys = [
        ("seed-paste".into(), Command::Transfer(TransferCommand::Paste)),
        digit(0),
        ("seed-erase".into(), Command::Modes(ModesCommand::Erase)),
    ];
    body.spawn(half(6.0)).with_children(|pad| {
        for keys in [1, 4, 7]
            .map(|first| [0, 1, 2].map(|next| digit(first + next)))
            .into_iter()
            .chain([last_keys])
        {
            let keys = keys.map(|(words, command)| button(words, command, true));
            pad.spawn((row(6.0), Children::spawn(SpawnIter(keys.into_iter()))));
        }
        pad.spawn(Node { margin: UiRect::top(px(6)), ..row(6.0) }).with_children(|buttons| {
            buttons
                .spawn(button("play", Command::Modes(ModesCommand::PlaySeed), true))
                .insert_if(Idle, || typed.is_none());
            buttons.spawn(button("cancel", Command::Back, true));
        });
    });
}
