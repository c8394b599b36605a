//! The Friends screen: the ways into a room.

use bevy::prelude::*;

use super::{
    connection::{LastTrouble, RoomConnection},
    joining::FriendsAction,
    server,
    typing::Field,
};
use crate::{
    app::{
        base::{
            action::UiAction, library::Preferences, sockets::CAN_HOST, strings::LocalizedText,
            theme,
        },
        shell::{
            dialogs::centred_name,
            facts::person_name,
            page::{Page, halves, note, pane},
        },
        widgets::{
            Dimmed, Pane, boxed_thumbnail, button, column, heavy, label, outlined, panel,
            primary_button, row, spawn_list,
        },
    },
    rules::{GameKind, Mode, Options},
};

fn field(field: Field, name: &'static str, value: LocalizedText, width: f32) -> impl Bundle {
    let node = Node { padding: UiRect::axes(px(14), px(8)), ..column(2.0) };
    let value = (
        heavy(value, 18.0, theme::TEXT),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
        Node { width: px(width - 34.0), ..default() },
    );
    (outlined(field, node, theme::PANEL), children![label(name), value])
}

pub(super) fn spawn(
    mut page: Page,
    preferences: Res<Preferences>,
    connection: Option<Res<RoomConnection>>,
    trouble: Option<Res<LastTrouble>>,
) {
    let mut ways: Vec<(&'static str, UiAction)> = vec![
        ("host-here", FriendsAction::Host.into()),
        ("new-room", FriendsAction::NewRoom.into()),
        ("join-room", FriendsAction::Join.into()),
        ("leaders", FriendsAction::Leaders.into()),
    ];
    let (words, first) =
        ways.drain(..2 - usize::from(CAN_HOST)).next_back().expect("there is a way");
    page.begin_at(first);
    page.spawn("friends", Vec::new(), |sheet, layout, _| {
        let (both, width) = halves(layout);
        let is_beside = both.flex_direction == FlexDirection::Row;
        let padding = layout.pick(22.0, 10.0, 12.0);
        spawn_list(sheet, 0.0, |list| {
            list.spawn(Node { flex_shrink: 0.0, ..both }).with_children(|both| {
                both.spawn(panel(pane(Some(width), layout.pick(12.0, 6.0, 8.0)), padding))
                    .insert_if(Pane, || is_beside)
                    .with_children(|panel| {
                        panel.spawn(row(0.0)).with_children(|line| {
                            let words = if connection.is_some() { "connecting" } else { words };
                            line.spawn(primary_button(words, first, 54.0))
                                .insert_if(Dimmed, || connection.is_some());
                        });
                        for &(words, ui_action) in &ways {
                            panel.spawn(button(words, ui_action, false));
                        }
                        match trouble.as_ref().filter(|_| connection.is_none()) {
                            Some(trouble) => panel.spawn(centred_name(heavy(
                                trouble.cause.clone(),
                                15.0,
                                theme::DANGER_TEXT,
                            ))),
                            None => panel.spawn(note("friends-about")),
                        };
                    });
                both.spawn(pane(Some(width), 10.0)).insert_if(Pane, || is_beside).with_children(
                    |own| {
                        own.spawn(field(
                            Field::OwnName,
                            "your-name",
                            person_name(&preferences.name),
                            width,
                        ));
                        let address =
                            server(&preferences).map(|it| LocalizedText::Literal(it.to_string()));
                        own.spawn(field(
                            Field::Server(None),
                            "server",
                            address.unwrap_or("server-none".into()),
                            width,
                        ));
                        let battle = Options::new(GameKind::Fusion, Mode::Versus);
                        let size = Vec2::new(width, layout.pick(176.0, 100.0, 90.0));
                        if let Some(battle) = battle {
                            own.spawn(boxed_thumbnail(battle.picture(), size));
                        }
                    },
                );
            });
        });
    });
}
