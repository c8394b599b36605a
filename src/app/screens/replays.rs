//! The list of replays.

use bevy::prelude::*;

use super::{
    facts::{self, describe},
    page::{Page, note, spawn_pager, wide},
};
use crate::{
    app::{
        Stage,
        flow::{BrowseCommand, Command, Screen, TransferCommand},
        library::Library,
        screens::Notice,
        strings::Phrase,
        theme,
        widgets::{Chosen, Scroll, button, chip, column, heavy, line, outlined, row, spawn_list},
    },
    store::{Store, Summary},
};

const PAGE_LENGTH: usize = 20;

#[derive(Resource, Default)]
pub(super) struct Shelf {
    only_pinned: bool,
    page: usize,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(OnEnter(Screen::Title), |mut shelf: ResMut<Shelf>| *shelf = default())
        .add_systems(PreUpdate, obey.in_set(Stage::Obey));
}

fn obey(
    mut commands: MessageReader<Command>,
    (mut shelf, mut library, mut scroll): (ResMut<Shelf>, ResMut<Library>, ResMut<Scroll>),
    mut notices: MessageWriter<Notice>,
    screen: Res<State<Screen>>,
) {
    for command in commands.read().filter(|_| **screen == Screen::Replays) {
        match *command {
            Command::Browse(BrowseCommand::OnlyPinned(only_pinned)) => {
                *shelf = Shelf { only_pinned, page: 0 };
                scroll.go_to(0.0);
            }
            Command::Browse(BrowseCommand::Turn(by)) => {
                shelf.page = shelf.page.saturating_add_signed(by.into());
                scroll.go_to(0.0);
            }
            Command::Browse(BrowseCommand::Pin(key)) if library.is_pinned(key) => {
                library.unpin(key)
            }
            Command::Browse(BrowseCommand::Pin(key)) => match library.replay(key) {
                Some(replay) => library.pin(replay),
                None => drop(notices.write(Notice::warning("replay-gone"))),
            },
            _ => {}
        }
    }
}

pub(super) fn spawn(mut page: Page, mut shelf: ResMut<Shelf>, library: Res<Library>) {
    let mut games = library.watchable();
    games.retain(|game| !shelf.only_pinned || library.is_pinned(game.key()));
    let pages = games.len().div_ceil(PAGE_LENGTH).max(1);
    shelf.page = shelf.page.min(pages - 1);
    let tab = |(words, only_pinned): (&'static str, bool)| {
        (
            words.into(),
            Command::Browse(BrowseCommand::OnlyPinned(only_pinned)),
            shelf.only_pinned == only_pinned,
        )
    };
    page.spawn(
        "replays",
        [("replays-all", false), ("replays-pinned", true)].map(tab).into(),
        |sheet, _, _| {
            spawn_list(sheet, 6.0, |list| {
                let transfer =
                    |words: &'static str, command| button(words, Command::Transfer(command), true);
                list.spawn((
                    row(6.0),
                    children![
                        transfer("import", TransferCommand::Import),
                        transfer("paste", TransferCommand::Paste)
                    ],
                ));
                if pages > 1 {
                    let words = Phrase::new("replays-page")
                        .with_text("page", shelf.page + 1)
                        .with_text("pages", pages);
                    spawn_pager(list, words, shelf.page, pages);
                }
                for game in games.iter().skip(shelf.page * PAGE_LENGTH).take(PAGE_LENGTH) {
                    spawn_entry(list, game, &library);
                }
                let megabytes = library.replay_budget() / 1_000_000;
                let footnote = match (games.is_empty(), shelf.only_pinned) {
                    (true, false) => Phrase::new("replays-none"),
                    (true, true) => Phrase::new("replays-none-pinned"),
                    (false, _) => Phrase::new("replays-pruning").with_text("megabytes", megabytes),
                };
                list.spawn((
                    Node { padding: UiRect::all(px(8)), ..column(0.0) },
                    children![note(footnote)],
                ));
            });
        },
    );
}

fn spawn_entry(list: &mut ChildSpawnerCommands, game: &Summary, store: &Store) {
    let (key, when) = (
        game.key(),
        Phrase::facts([
            Phrase::date(game.played_at, true),
            Phrase::time(game.outcome.elapsed_ms()),
        ]),
    );
    list.spawn(line(6.0)).with_children(|entry| {
        let node = Node {
            align_items: AlignItems::Center,
            column_gap: px(10),
            padding: UiRect::axes(px(12), px(6)),
            ..wide()
        };
        entry.spawn((
            outlined(Command::Watch(key), node, theme::PANEL),
            children![
                (
                    Node { flex_direction: FlexDirection::Column, ..wide() },
                    children![heavy(describe(game, store), 14.0, theme::TEXT), note(when)]
                ),
                (
                    if game.result().is_some() {
                        heavy(facts::result(game), 17.0, theme::REWARD)
                    } else {
                        heavy(facts::result(game), 13.0, theme::QUIET_TEXT)
                    },
                    TextLayout::no_wrap()
                ),
            ],
        ));
        let is_pinned = store.is_pinned(key);
        entry
            .spawn(chip(
                if is_pinned { "pinned" } else { "pin" },
                Command::Browse(BrowseCommand::Pin(key)),
                72.0,
            ))
            .insert_if(Chosen, || is_pinned);
    });
}
