//! The chart of results, the lifetime figures and the count of each shape.

use std::cmp::Reverse;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            strings::LocalizedText,
            theme::{self, Tone},
        },
        shell::{
            facts::{amount, game_name},
            medals::medal_row,
            page::wide,
        },
        widgets::{Edge, Fill, Fit, column, heavy, label, panel, plain, row, shape_picture},
    },
    rules::{Measure, Points, falling::Shape},
    store::{
        Store,
        records::{Lifetime, Stretch, Table, over_time},
        settings::Settings,
    },
};

const PADDING: f32 = 14.0;
const CHART_HEIGHT: f32 = 96.0;
const LATEST_GAMES: usize = 10;
const CHART_COLUMNS: usize = 40;
/// A chart of fewer games would show no trend.
const LEAST_FOR_CHART: usize = 3;

pub(super) fn spawn(
    side: &mut ChildSpawnerCommands,
    table: Table,
    store: &Store,
    settings: &Settings,
    width: f32,
) {
    let kind = table.options().kind();
    // Only a solved puzzle is recorded, and in a few moves, so puzzles would bend every figure.
    let is_puzzles = table.options().mode().has_puzzle();
    let lifetime = Lifetime::of(store.games().filter(|game| {
        (
            game.options.kind(),
            game.aids.any(),
            game.options.mode().has_puzzle(),
            game.options.is_level(),
        ) == (kind, table.is_aided, is_puzzles, table.options().is_level())
    }));
    if lifetime.games == 0 {
        return;
    }
    let inner = width - 2.0 * (PADDING + 1.0);
    let stretches = over_time(table, store.games(), CHART_COLUMNS);
    if let Some(medals) = table.options().medals().filter(|_| !table.is_aided) {
        side.spawn((
            panel(column(0.0), PADDING),
            children![medal_row(medals, store.medal_value(table.options()), 40.0, inner)],
        ));
    }
    if stretches.len() >= LEAST_FOR_CHART && !table.options().is_level() {
        side.spawn(panel(column(6.0), PADDING)).with_children(|panel| {
            let (measure, mut games) =
                (table.options().measure(), Vec::from_iter(table.entrants(store.games())));
            chart(panel, &stretches, measure);
            games.sort_unstable_by_key(|game| Reverse(game.played_at));
            games.truncate(LATEST_GAMES);
            let mean = over_time(table, games.iter().copied(), 1)[0].mean;
            let words = LocalizedText::new("latest-mean").with_count("games", games.len() as u32);
            panel.spawn(heavy(
                words.with_phrase("result", amount(measure, mean)),
                15.0,
                theme::TEXT,
            ));
        });
    }

    let games = if table.options().is_level() {
        LocalizedText::new("lifetime-levels")
    } else if is_puzzles {
        LocalizedText::new("lifetime-puzzles")
    } else {
        LocalizedText::new("lifetime")
    };
    let games = games.with_phrase("game", game_name(kind));
    let heading = LocalizedText::facts(
        [games].into_iter().chain(table.is_aided.then(|| "fact-aided".into())),
    );
    side.spawn(panel(column(8.0), PADDING)).with_children(|panel| {
        panel.spawn(heavy(heading, 15.0, theme::TEXT));
        let has_well = kind.has_well();
        let figures = [
            Some(("games", LocalizedText::number(lifetime.games))),
            Some(("time", LocalizedText::time(lifetime.elapsed_ms))),
            Some((
                "mean-score",
                LocalizedText::number(lifetime.points / Points::from(lifetime.games)),
            )),
            Some((
                if has_well { "pieces" } else { "moves" },
                LocalizedText::number(lifetime.moves),
            )),
            has_well.then(|| ("rows", LocalizedText::number(lifetime.rows))),
            lifetime
                .best_tile
                .map(|tile| ("best-tile", LocalizedText::Literal(tile.value().to_string()))),
            lifetime.best_tile.map(|_| ("wins", LocalizedText::number(lifetime.wins))),
            Some(("points-in-all", LocalizedText::number(lifetime.points))),
        ];
        let cell = (inner / if inner >= 380.0 { 4.0 } else { 3.0 }).floor();
        panel.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(8), ..row(0.0) }).with_children(
            |grid| {
                for (name, value) in figures.into_iter().flatten() {
                    let value =
                        (heavy(value, 19.0, theme::TEXT), Fit { size: 19.0, width: cell - 8.0 });
                    grid.spawn((
                        Node { width: px(cell), ..column(0.0) },
                        children![label(name), value],
                    ));
                }
            },
        );
    });
    if kind.has_well() {
        side.spawn(panel(column(8.0), PADDING))
            .with_children(|panel| shapes(panel, lifetime.shapes, settings, inner));
    }
}

fn bar(share: f32, height: f32, colour: Tone) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: px(0),
        width: percent(100),
        height: px((share * height).max(2.0)),
        border_radius: BorderRadius::top(px(3)),
        ..default()
    };
    (node, Fill(colour))
}

fn ends(left: impl Bundle, right: LocalizedText) -> impl Bundle {
    (
        Node { justify_content: JustifyContent::SpaceBetween, ..row(8.0) },
        children![left, plain(right, 12.0, theme::QUIET_TEXT)],
    )
}

/// Spawns a bar for each game, from the first to the latest. Once there are too many, each stands
/// for several, and its faint part lies between their mean and their best.
fn chart(panel: &mut ChildSpawnerCommands, stretches: &[Stretch], measure: Measure) {
    let (Some(first), Some(last)) = (stretches.first(), stretches.last()) else { return };
    let top = stretches.iter().map(|stretch| stretch.best.max(stretch.mean)).max().unwrap_or(0);
    let bests = stretches.iter().map(|stretch| stretch.best);
    let best = bests
        .fold(first.best, |best, next| if measure.is_better(next, best) { next } else { best });
    panel.spawn(ends(
        label("chart"),
        LocalizedText::new("chart-top").with_phrase("result", amount(measure, best)),
    ));
    let plot = Node { height: px(CHART_HEIGHT + 2.0), border: UiRect::vertical(px(1)), ..row(2.0) };
    panel.spawn((plot, Edge(theme::PANEL_BORDER))).with_children(|plot| {
        for stretch in stretches {
            let colour = if stretch.best == best { theme::GOLD } else { theme::FOCUS };
            let share = |score: Points| score as f32 / top.max(1) as f32;
            let bars = children![
                bar(share(stretch.best.max(stretch.mean)), CHART_HEIGHT, colour.with_alpha(0.2)),
                bar(share(stretch.best.min(stretch.mean)), CHART_HEIGHT, colour)
            ];
            plot.spawn((Node { max_width: px(48), ..wide() }, bars));
        }
    });
    panel.spawn(ends(
        plain(LocalizedText::date(first.dates[0], false), 12.0, theme::QUIET_TEXT),
        LocalizedText::date(last.dates[1], false),
    ));
    if first.games > 1 {
        panel.spawn(plain(
            LocalizedText::new("chart-grouped").with_text("games", first.games),
            12.0,
            theme::QUIET_TEXT,
        ));
    }
}

fn shapes(panel: &mut ChildSpawnerCommands, counts: [u64; 7], settings: &Settings, width: f32) {
    let (most, cell) = (counts.into_iter().max().unwrap_or(0).max(1), (width / 7.0).floor());
    panel.spawn(label("shapes"));
    panel.spawn(row(0.0)).with_children(|columns| {
        for (shape, count) in Shape::ALL.into_iter().zip(counts) {
            let colour = Tone::of_bar(theme::hex(settings.palette[shape as usize]));
            columns.spawn((
                Node { width: px(cell), align_items: AlignItems::Center, ..column(4.0) },
                children![
                    (
                        Node { width: px(14), height: px(36), ..default() },
                        children![bar(count as f32 / most as f32, 36.0, colour)]
                    ),
                    shape_picture(shape, 9.0),
                    (
                        heavy(LocalizedText::number(count), 13.0, theme::TEXT),
                        Fit { size: 13.0, width: cell - 2.0 }
                    ),
                ],
            ));
        }
    });
}
