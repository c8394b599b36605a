//! Shows Fusion's real decision: what each row adds up to, and what a full one would fuse into.

use bevy::prelude::*;

use super::{Plan, panels::side_width};
use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            strings::LocalizedText,
            theme,
        },
        board::{BoardId, Boards, loses_anchor},
        render::{BoardSlot, ShownForecast, waits_for_ice},
        session::Session,
        shell::Depth,
        widgets::{Edge, Fill, Fit, Ink, column, heavy, icon, line, pill, plain},
    },
    rules::{Board, Game, Grid, Pos, fusion::RowSum},
};

#[derive(Component)]
pub struct RowSumText {
    pub y: i32,
}

/// The snowflake over the sum of a full row that waits for its ice.
#[derive(Component)]
pub struct FrozenSign {
    pub y: i32,
}

/// Holds the tags of the rows that would fuse, and the length of the chain.
#[derive(Component)]
pub(super) struct ForecastTags(BoardSlot);

/// The length of the chain, which stands in this cell.
#[derive(Component)]
pub(super) struct ChainTag(Pos);

pub(super) fn gutter_width(plan: Plan) -> f32 {
    if matches!(plan.board, Board::Fusion(_)) { plan.layout.pick(38.0, 28.0, 27.0) } else { 0.0 }
}

/// Spawns the well, with the sums on its left if it is one of Fusion.
pub(super) fn spawn_well(parent: &mut ChildSpawnerCommands, slot: BoardSlot, plan: Plan) {
    let (layout, width) = (plan.layout, gutter_width(plan));
    if width == 0.0 {
        parent.spawn(plan.board_node(slot));
        return;
    }
    let (size, height) = (layout.pick(14.0, 12.0, 12.0), px(layout.units(slot.pitch)));
    let side = (layout.units(slot.pitch) - 1.2 * size).clamp(8.0, 18.0);
    let sum = move |y| {
        let words = (
            plain(LocalizedText::Literal(String::new()), size, theme::QUIET_TEXT),
            Fit { size, width: width - 3.0 },
            RowSumText { y },
            // An empty text is measured in the default font, which is higher than a small row.
            Node { max_height: height, ..default() },
        );
        let (snowflake, node, ink) = icon(Icon::Snowflake, side, theme::FROZEN);
        let sign = (snowflake, Node { display: Display::None, ..node }, ink, FrozenSign { y });
        (
            Node {
                height,
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..column(0.0)
            },
            children![sign, words],
        )
    };
    let gutter = Node {
        width: px(width),
        flex_shrink: 0.0,
        margin: UiRect::vertical(px(layout.units(slot.padding))),
        border_radius: BorderRadius::left(px(10)),
        ..column(0.0)
    };
    parent.spawn((
        gutter,
        Fill(theme::WELL),
        Children::spawn(SpawnIter((0..slot.cells.y as i32).rev().map(sum))),
    ));
    let over_cells = Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    parent.spawn((
        plan.board_node(slot),
        children![(ForecastTags(slot), over_cells, Depth::Floating.index())],
    ));
}

pub(super) fn update_sums(
    mut texts: Query<(Ref<RowSumText>, &mut LocalizedText, &mut Ink)>,
    mut signs: Query<(&FrozenSign, &mut Node)>,
    shown: Res<ShownForecast>,
    boards: Res<Boards>,
) {
    let Some(board) = boards.game(BoardId::PLAYER).map(Game::board) else { return };
    let grid = match &shown.forecast {
        Some(forecast) if shown.is_settled => &forecast.settled,
        Some(forecast) => &forecast.start,
        None => board.grid(),
    };
    for (sign, node) in &mut signs {
        let display = if waits_for_ice(grid, sign.y) { Display::Flex } else { Display::None };
        node.map_unchanged(|node| &mut node.display).set_if_neq(display);
    }
    // Without a piece the well is settling, and no forecast says when it has changed.
    let is_stale = shown.is_changed() || shown.forecast.is_none();
    for (text, mut words, mut ink) in
        texts.iter_mut().filter(|(text, ..)| is_stale || text.is_added())
    {
        let sum = |grid: &Grid| RowSum::of(grid.row(text.y).filter_map(|cell| grid.get(cell)));
        words.set_if_neq(LocalizedText::Literal(
            sum(grid).map_or(String::new(), |sum| sum.0.to_string()),
        ));
        ink.set_if_neq(Ink(if sum(grid) == sum(board.grid()) {
            theme::QUIET_TEXT
        } else {
            theme::FOCUS
        }));
    }
}

/// Returns what a row fuses into, and what that costs.
fn fuse_words(sum: Option<RowSum>, loses_anchor: bool) -> [LocalizedText; 2] {
    let Some(sum) = sum else { return ["fuse-clears".into(), "fuse-no-tile".into()] };
    let cost = match sum.lost() {
        _ if loses_anchor => "fuse-anchor-lost".into(),
        0 => "fuse-exact".into(),
        lost if sum.is_clean() || lost < sum.short() => {
            LocalizedText::new("fuse-lost").with_text("lost", lost)
        }
        _ => LocalizedText::new("fuse-short")
            .with_text("short", sum.short())
            .with_text("tile", sum.fused().doubled().value()),
    };
    [LocalizedText::Literal(format!("{} → {}", sum.0, sum.fused().value())), cost]
}

pub(super) fn update_tags(
    holder: Single<(Entity, Ref<ForecastTags>)>,
    shown: Res<ShownForecast>,
    boards: Res<Boards>,
    session: Res<Session>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let (entity, tags) = holder.into_inner();
    if !shown.is_changed() && !tags.is_added() {
        return;
    }
    let (slot, pitch, padding) = (tags.0, layout.units(tags.0.pitch), layout.units(tags.0.padding));
    let beside_row = |y: i32| Node {
        position_type: PositionType::Absolute,
        bottom: px(padding + y as f32 * pitch),
        height: px(pitch),
        align_items: AlignItems::Center,
        ..default()
    };
    let board = boards.game(BoardId::PLAYER).map(|game| game.board());
    let is_goal = |sum: RowSum| {
        board
            .and_then(Board::progress)
            .is_some_and(|it| it.best < it.goal && it.goal <= sum.fused())
    };
    commands.entity(entity).despawn_children().with_children(|tags| {
        for (y, row) in shown.fusing_rows(slot.cells.y as i32) {
            let sum = RowSum::of(row.tiles.iter().copied());
            let is_fatal = board.is_some_and(|board| loses_anchor(row, board));
            let (fill, ink, edge) = match sum {
                None => (theme::PANEL, theme::TEXT, theme::TEXT),
                Some(sum) if !is_fatal && (sum.is_clean() || is_goal(sum)) => {
                    (theme::REWARD, theme::TEXT_ON_ACCENT, theme::REWARD)
                }
                // A player who does as a lesson says has made no mistake.
                Some(_) if session.current.is_some_and(|options| options.is_lesson()) => {
                    (theme::PANEL, theme::TEXT, theme::TEXT)
                }
                Some(_) => (theme::PANEL, theme::DANGER_TEXT, theme::DANGER_TEXT),
            };
            let lines = if layout.form == Form::Short {
                line(6.0)
            } else {
                Node { align_items: AlignItems::Center, ..column(0.0) }
            };
            let frame = Node {
                padding: UiRect::axes(px(layout.pick(10, 6, 2)), px(1)),
                border: UiRect::all(px(1.5)),
                border_radius: BorderRadius::all(px(9)),
                // The tag may be higher than a small well's row.
                position_type: PositionType::Absolute,
                right: px(0),
                ..lines
            };
            let ([fuse, cost], big) = (fuse_words(sum, is_fatal), layout.pick(17.0, 13.0, 13.0));
            let words = children![
                (heavy(fuse, big, ink), TextLayout::no_wrap()),
                (plain(cost, layout.pick(13.0, 12.0, 11.0), ink), TextLayout::no_wrap())
            ];
            // A phone has its spare room on the right, into which the tag grows from the window's
            // edge.
            let place = match layout.form {
                Form::Upright => Node { right: px(-side_width(&layout)), ..beside_row(y) },
                _ => Node { right: percent(100), margin: UiRect::right(px(2)), ..beside_row(y) },
            };
            tags.spawn((place, children![(frame, Fill(fill), Edge(edge), words)]));
        }
        let chain = shown.forecast.as_ref().map_or(0, |forecast| forecast.chain);
        // The length stands on the ghost, or on the settled well while that hides the ghost.
        let top = match &shown.forecast {
            Some(forecast) if shown.is_settled => {
                Some(Pos::new(slot.cells.x as i32 / 2, forecast.settled.stack_height() - 1))
            }
            _ => board.and_then(|board| {
                board.well()?.ghost()?.map(|(cell, _)| cell).into_iter().max_by_key(|cell| cell.y)
            }),
        };
        if let Some(top) = top.filter(|_| chain > 1) {
            let cell = Pos::new(top.x, (top.y + 1).min(slot.cells.y as i32 - 1));
            let place = Node {
                left: px(padding + cell.x as f32 * pitch),
                width: px(pitch),
                justify_content: JustifyContent::Center,
                align_items: AlignItems::End,
                ..beside_row(cell.y)
            };
            let (node, fill) = pill(theme::TEXT, layout.pick(7.0, 3.0, 5.0));
            let words = heavy(
                LocalizedText::new("chain-length").with_count("steps", chain),
                layout.pick(15.0, 12.0, 14.0),
                theme::TEXT_ON_ACCENT,
            );
            tags.spawn((
                ChainTag(cell),
                place,
                children![(
                    Node { position_type: PositionType::Absolute, ..node },
                    fill,
                    children![(words, TextLayout::no_wrap())]
                )],
            ));
        }
    });
}

/// Hides the chain's length while the piece falls through its cell, whose number it would cover.
pub(super) fn uncover_piece(
    tag: Single<(&ChainTag, &mut Visibility)>,
    shown: Res<ShownForecast>,
    boards: Res<Boards>,
) {
    let (ChainTag(cell), mut visibility) = tag.into_inner();
    let piece = boards.game(BoardId::PLAYER).and_then(|game| game.board().well()?.piece());
    let is_covering = !shown.is_settled && piece.is_some_and(|(_, at)| at.cells().contains(cell));
    visibility.set_if_neq(if is_covering { Visibility::Hidden } else { Visibility::Inherited });
}
