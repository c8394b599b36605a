//! The list of replays, and the viewer.

mod share;
#[cfg(test)]
pub mod tests;
mod transport;
mod viewer;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::ActionKind,
            feedback::Notice,
            library::Library,
            routes::TransferAction,
            screen::{CurrentScreen, Screen},
            strings::LocalizedText,
            theme,
        },
        session::StartAction,
        shell::{
            RebuildStep, ShellApp,
            facts::{self, describe},
            page::{Page, TurnPage, note, spawn_pager, wide},
        },
        widgets::{Chosen, Scroll, button, chip, column, heavy, line, outlined, row, spawn_list},
    },
    store::{Key, Store, Summary},
};

const PAGE_LENGTH: usize = 20;

#[derive(Resource, Default)]
pub(super) struct ReplayList {
    only_pinned: bool,
    page: usize,
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReplaysAction {
    OnlyPinned(bool),
    Pin(Key),
}

impl ActionKind for ReplaysAction {}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayList>()
        .add_systems(OnEnter(Screen::Title), |mut shown: ResMut<ReplayList>| *shown = default())
        .add_plugins((viewer::plugin, transport::plugin))
        .add_screen(Screen::Replays, spawn)
        .add_to_rebuild(RebuildStep::Dialog, share::spawn)
        .add_home_entry("replays", Screen::Replays)
        .add_observer(filter_or_pin)
        .add_observer(turn_page);
}

fn filter_or_pin(
    action: On<ReplaysAction>,
    mut shown: ResMut<ReplayList>,
    mut library: ResMut<Library>,
    mut scroll: ResMut<Scroll>,
    mut notices: MessageWriter<Notice>,
    mut screen: CurrentScreen,
) {
    match *action {
        ReplaysAction::OnlyPinned(only_pinned) => {
            *shown = ReplayList { only_pinned, page: 0 };
            scroll.go_to(0.0);
        }
        ReplaysAction::Pin(key) if library.is_pinned(key) => library.unpin(key),
        ReplaysAction::Pin(key) => match library.replay(key) {
            Some(replay) => library.pin(replay),
            None => drop(notices.write(Notice::warning("replay-gone"))),
        },
    }
    screen.redraw();
}

fn turn_page(
    turn: On<TurnPage>,
    mut shown: ResMut<ReplayList>,
    mut scroll: ResMut<Scroll>,
    mut screen: CurrentScreen,
) {
    if screen.get() == Screen::Replays {
        shown.page = shown.page.saturating_add_signed(turn.0.into());
        scroll.go_to(0.0);
        screen.redraw();
    }
}

pub(super) fn spawn(mut page: Page, mut shown: ResMut<ReplayList>, library: Res<Library>) {
    let mut games = library.watchable();
    games.retain(|game| !shown.only_pinned || library.is_pinned(game.key()));
    let pages = games.len().div_ceil(PAGE_LENGTH).max(1);
    shown.page = shown.page.min(pages - 1);
    let tab = |(words, only_pinned): (&'static str, bool)| {
        (
            words.into(),
            ReplaysAction::OnlyPinned(only_pinned).into(),
            shown.only_pinned == only_pinned,
        )
    };
    page.spawn(
        "replays",
        [("replays-all", false), ("replays-pinned", true)].map(tab).into(),
        |sheet, _, _| {
            spawn_list(sheet, 6.0, |list| {
                let transfer =
                    |words: &'static str, ui_action: TransferAction| button(words, ui_action, true);
                list.spawn((
                    row(6.0),
                    children![
                        transfer("import", TransferAction::Import),
                        transfer("paste", TransferAction::Paste)
                    ],
                ));
                if pages > 1 {
                    let words = LocalizedText::new("replays-page")
                        .with_text("page", shown.page + 1)
                        .with_text("pages", pages);
                    spawn_pager(list, words, shown.page, pages);
                }
                for game in games.iter().skip(shown.page * PAGE_LENGTH).take(PAGE_LENGTH) {
                    spawn_entry(list, game, &library);
                }
                let megabytes = library.replay_budget() / 1_000_000;
                let footnote = match (games.is_empty(), shown.only_pinned) {
                    (true, false) => LocalizedText::new("replays-none"),
                    (true, true) => LocalizedText::new("replays-none-pinned"),
                    (false, _) => {
                        LocalizedText::new("replays-pruning").with_text("megabytes", megabytes)
                    }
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
        LocalizedText::facts([
            LocalizedText::date(game.played_at, true),
            LocalizedText::time(game.outcome.elapsed_ms()),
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
            outlined(StartAction::Watch(key), node, theme::PANEL),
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
            .spawn(chip(if is_pinned { "pinned" } else { "pin" }, ReplaysAction::Pin(key), 72.0))
            .insert_if(Chosen, || is_pinned);
    });
}
