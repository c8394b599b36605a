//! The ten best of each table, beside its statistics.

mod statistics;

use std::collections::BTreeSet;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::ActionKind,
            icon::Icon,
            library::{Library, Preferences},
            screen::{CurrentScreen, Screen},
            strings::LocalizedText,
            theme,
        },
        session::{Session, StartAction},
        shell::{
            ShellApp,
            deletion::{DeleteAction, Deletions, deleted_row},
            facts::{self, aid_facts, game_name, rule_facts},
            final_boards::boxed_final_board,
            page::{Page, TurnPage, caption, halves, pane, spawn_invitation, spawn_pager, wide},
            slide_in::SlidesIn,
        },
        widgets::{Scroll, column, heavy, icon_button, line, medal, outlined, plain, spawn_list},
    },
    rules::{GameKind, Measure, Options},
    store::{Store, Summary, records::Table},
};

/// The table on show.
#[derive(Resource)]
pub(super) struct Shown(Table);

/// Opens the tab of this game.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct RecordsTab(pub GameKind);

impl ActionKind for RecordsTab {}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Shown(Table::new(Options::standard(GameKind::Fusion), false)))
        .add_systems(OnTransition { exited: Screen::Home, entered: Screen::Records }, show_latest)
        .add_screen(Screen::Records, spawn)
        .add_home_entry("records", Screen::Records)
        .add_observer(open_tab)
        .add_observer(turn_table);
}

fn ranked(store: &Store) -> impl Iterator<Item = &Summary> {
    store.games().filter(|game| game.options.spec().is_ranked)
}

/// Returns the table of the latest game played, of this kind if one is given.
fn latest_table(store: &Store, kind: Option<GameKind>) -> Option<Table> {
    let games = ranked(store).filter(|game| kind.is_none_or(|kind| game.options.kind() == kind));
    games.max_by_key(|game| (!game.aids.any(), game.played_at)).map(Table::of)
}

fn show_latest(mut shown: ResMut<Shown>, library: Res<Library>, session: Res<Session>) {
    let last_played = latest_table(&library, session.current.map(Options::kind));
    shown.0 = last_played.or_else(|| latest_table(&library, None)).unwrap_or(shown.0);
}

/// Returns the tables of the same game as `shown`, and its place among them.
fn siblings(store: &Store, shown: Table) -> (Vec<Table>, usize) {
    let tables = ranked(store)
        .map(Table::of)
        .filter(|table| table.options().kind() == shown.options().kind());
    let tables: BTreeSet<Table> = tables.chain([shown]).collect();
    (tables.iter().copied().collect(), tables.range(..shown).count())
}

fn open_tab(
    tab: On<RecordsTab>,
    mut shown: ResMut<Shown>,
    mut scroll: ResMut<Scroll>,
    library: Res<Library>,
    mut screen: CurrentScreen,
) {
    let first = Table::new(Options::standard(tab.0), false);
    shown.0 = latest_table(&library, Some(tab.0)).unwrap_or(first);
    scroll.go_to(0.0);
    screen.redraw();
}

fn turn_table(
    turn: On<TurnPage>,
    mut shown: ResMut<Shown>,
    mut scroll: ResMut<Scroll>,
    library: Res<Library>,
    mut screen: CurrentScreen,
) {
    if screen.get() == Screen::Records {
        let (tables, place) = siblings(&library, shown.0);
        shown.0 = *tables.get(place.wrapping_add_signed(turn.0.into())).unwrap_or(&shown.0);
        scroll.go_to(0.0);
        screen.redraw();
    }
}

pub(super) fn spawn(
    mut page: Page,
    shown: Res<Shown>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    deletions: Res<Deletions>,
) {
    let (table, (tables, place)) = (shown.0, siblings(&library, shown.0));
    let tab = |kind| (game_name(kind), RecordsTab(kind).into(), kind == table.options().kind());
    page.spawn("records", GameKind::ALL.map(tab).into(), |sheet, layout, _| {
        let played = library.games().filter(|game| Table::of(game) == table).count();
        if played == 0 && tables.len() == 1 {
            return spawn_invitation(sheet, "records-none".into(), table.options(), layout);
        }
        let (both, width) = halves(layout);
        let half = |gap, order| (Node { width: px(width), ..column(gap) }, SlidesIn(order));
        spawn_list(sheet, 0.0, |list| {
            list.spawn(both).with_children(|halves| {
                halves.spawn(half(6.0, 0)).with_children(|ranking| {
                    let facts = rule_facts(table.options())
                        .into_iter()
                        .chain(table.is_aided.then(|| "fact-aided".into()));
                    let count = LocalizedText::new("records-table")
                        .with_text("place", place + 1)
                        .with_text("count", tables.len());
                    spawn_pager(
                        ranking,
                        LocalizedText::facts(facts.chain((tables.len() > 1).then_some(count))),
                        place,
                        tables.len(),
                    );
                    let best = table.best(library.games());
                    for (place, game) in (1..).zip(&best) {
                        if deletions.has(DeleteAction::Record(game.key())) {
                            ranking.spawn(deleted_row(game.key(), default()));
                        } else {
                            spawn_record(ranking, place, game, width);
                        }
                    }
                    ranking.spawn(caption(match (best.len(), played) {
                        (1.., _) => LocalizedText::new("records-watch"),
                        (0, 0) => LocalizedText::new("records-none"),
                        _ => {
                            LocalizedText::new("records-no-wins").with_count("games", played as u32)
                        }
                    }));
                });
                halves.spawn(half(10.0, 3)).with_children(|side| {
                    statistics::spawn(side, table, &library, &preferences, width)
                });
            });
        });
    });
}

fn spawn_record(parent: &mut ChildSpawnerCommands, place: u32, game: &Summary, width: f32) {
    let (outcome, is_won_on_time) = (game.outcome, game.options.measure() == Measure::Time);
    let details = match facts::edition(game.options) {
        // A day's challenge has its date on the line below.
        Some(edition) if game.options.is_level() => {
            vec![edition, LocalizedText::new("fact-stars").with_count("stars", game.stars().into())]
        }
        Some(edition) if game.options.mode().has_puzzle() => vec![edition, facts::reach(game)],
        _ if is_won_on_time && game.options.kind().has_well() => {
            vec![LocalizedText::new("fact-pace").with_phrase(
                "pace",
                LocalizedText::ratio(1000 * outcome.moves, outcome.elapsed_ms()),
            )]
        }
        _ if is_won_on_time => {
            vec![LocalizedText::new("fact-moves").with_points("moves", outcome.moves.into())]
        }
        _ => vec![facts::reach(game), LocalizedText::time(outcome.elapsed_ms())],
    };
    let details = LocalizedText::facts(details.into_iter().chain(aid_facts(game)));
    let details = LocalizedText::facts([details, LocalizedText::date(game.played_at, false)]);
    let result =
        heavy(facts::result(game), 19.0, if place == 1 { theme::REWARD } else { theme::TEXT });
    let earned = game
        .options
        .medals()
        .zip(game.medal_value())
        .and_then(|(medals, value)| medals.earned(value));
    let node = Node {
        padding: UiRect::axes(px(8), px(4)),
        align_items: AlignItems::Center,
        column_gap: px(if width > 400.0 { 14 } else { 7 }),
        ..wide()
    };
    parent.spawn(line(6.0)).with_children(|entry| {
        entry.spawn(outlined(StartAction::Watch(game.key()), node, theme::PANEL)).with_children(
            |row| {
                let number = (
                    heavy(LocalizedText::number(place), 14.0, theme::QUIET_TEXT),
                    TextLayout::new(Justify::Right, LineBreak::NoWrap),
                );
                row.spawn((number, Node { min_width: px(18), flex_shrink: 0.0, ..default() }));
                row.spawn(boxed_final_board(game, Vec2::new(56.0, 56.0)));
                row.spawn((
                    pane(None, 0.0),
                    children![result, plain(details, 12.0, theme::QUIET_TEXT)],
                ));
                if let Some(earned) = earned {
                    row.spawn(medal(earned, true, 30.0));
                }
            },
        );
        entry.spawn(icon_button(Icon::Bin, "delete-record", DeleteAction::Record(game.key())));
    });
}
