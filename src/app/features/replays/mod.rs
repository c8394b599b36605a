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
            icon::Icon,
            library::{Library, Preferences},
            routes::TransferAction,
            screen::{CurrentScreen, Screen},
            strings::LocalizedText,
            theme,
        },
        session::StartAction,
        shell::{
            RebuildStep, ShellApp,
            deletion::{DeleteAction, Deletions, deleted_row},
            facts::{self, describe},
            final_boards::boxed_final_board,
            page::{
                Page, TurnPage, caption, cards_across, note, pane, spawn_invitation, spawn_pager,
                wide,
            },
            slide_in::SlidesIn,
        },
        widgets::{
            Chosen, Scroll, button, column, grid, heavy, icon_button, outlined, row, spawn_list,
        },
    },
    rules::GameKind,
    store::{Key, Store, Summary},
};

const PAGE_LENGTH: usize = 20;
const GAP: f32 = 10.0;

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

impl ActionKind for ReplaysAction {
    fn icon(self) -> Option<Icon> {
        Some(if self == Self::OnlyPinned(false) { Icon::Film } else { Icon::Pin })
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReplayList>()
        .add_systems(OnEnter(Screen::Home), |mut shown: ResMut<ReplayList>| *shown = default())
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

pub(super) fn spawn(
    mut page: Page,
    mut shown: ResMut<ReplayList>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    deletions: Res<Deletions>,
) {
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
        |sheet, layout, _| {
            let transfer =
                |words: &'static str, ui_action: TransferAction| button(words, ui_action, true);
            let buttons = Node { flex_shrink: 0.0, max_width: px(520), ..row(6.0) };
            let buttons = (
                buttons,
                children![
                    transfer("import", TransferAction::Import),
                    transfer("paste", TransferAction::Paste)
                ],
            );
            if games.is_empty() {
                sheet.spawn(buttons);
                let options =
                    preferences.options(preferences.last_game().unwrap_or(GameKind::ALL[0]), None);
                let words = if shown.only_pinned { "replays-none-pinned" } else { "replays-none" };
                return spawn_invitation(sheet, words.into(), options, layout);
            }
            spawn_list(sheet, GAP, |list| {
                list.spawn(buttons);
                if pages > 1 {
                    let words = LocalizedText::new("replays-page")
                        .with_text("page", shown.page + 1)
                        .with_text("pages", pages);
                    spawn_pager(list, words, shown.page, pages);
                }
                let (columns, _) = cards_across(layout.pick(380.0, 300.0, 300.0), GAP, layout);
                list.spawn(grid(columns, GAP)).with_children(|cards| {
                    for game in games.iter().skip(shown.page * PAGE_LENGTH).take(PAGE_LENGTH) {
                        if deletions.has(DeleteAction::Replay(game.key())) {
                            cards.spawn(deleted_row(game.key(), default()));
                        } else {
                            spawn_entry(cards, game, &library, layout.pick(136.0, 80.0, 80.0));
                        }
                    }
                });
                let megabytes = library.replay_budget() / 1_000_000;
                list.spawn(caption(
                    LocalizedText::new("replays-pruning").with_text("megabytes", megabytes),
                ));
            });
        },
    );
}

fn spawn_entry(cards: &mut ChildSpawnerCommands, game: &Summary, store: &Store, side: f32) {
    let (key, is_pinned) = (game.key(), store.is_pinned(game.key()));
    let when = LocalizedText::facts([
        LocalizedText::date(game.played_at, true),
        LocalizedText::time(game.outcome.elapsed_ms()),
    ]);
    let (size, colour) =
        if game.result().is_some() { (20.0, theme::REWARD) } else { (15.0, theme::QUIET_TEXT) };
    let node = Node {
        align_items: AlignItems::Center,
        column_gap: px(12),
        padding: UiRect::all(px(6)),
        ..wide()
    };
    let words = children![
        heavy(facts::result(game), size, colour),
        heavy(describe(game, store), 14.0, theme::TEXT),
        note(when)
    ];
    cards.spawn((row(5.0), SlidesIn(1))).with_children(|entry| {
        entry.spawn((
            outlined(StartAction::Watch(key), node, theme::PANEL),
            children![boxed_final_board(game, Vec2::splat(side)), (pane(None, 1.0), words)],
        ));
        entry.spawn(column(5.0)).with_children(|buttons| {
            buttons
                .spawn(icon_button(
                    Icon::Pin,
                    if is_pinned { "pinned" } else { "pin" },
                    ReplaysAction::Pin(key),
                ))
                .insert_if(Chosen, || is_pinned);
            buttons.spawn(icon_button(Icon::Bin, "delete-replay", DeleteAction::Replay(key)));
        });
    });
}
