//! The play screen of a match: two wells, each with a meter of the garbage or the stones that are
//! coming.

mod fusion;
pub(super) mod rates;
pub(super) mod status;

use bevy::prelude::*;

use super::{
    Plan,
    buttons::spawn_squares,
    callouts::callout_area,
    falling::hold_control,
    panels::attached,
    previews::{Source, piece_box},
    row_sums,
};
use crate::{
    app::{
        base::{devices::Device, layout::Form, theme},
        board::{BoardId, Boards},
        render::{BoardSlot, MainSlot},
        shell::facts,
        widgets::{Fill, Fit, column, heavy, label, line, prompt_row, row, spacer},
    },
    rules::{Board, duel::Opponent, fusion::PREVIEWS},
};

const METER: f32 = 8.0;
const GAP: f32 = 6.0;
/// The height of the line above a well that has a name and its rounds.
const TITLE: f32 = 22.0;

/// A bar whose height is that of the rows which the waiting garbage or stones would take.
#[derive(Component)]
pub(super) struct Meter(BoardSlot);

/// A mark that lights up once the seat in the first field has won more rounds than the second.
#[derive(Component)]
pub(super) struct RoundMark(usize, u32);

fn title(seat: usize, plan: Plan, width: f32) -> impl Bundle + use<> {
    let is_narrow = width < 130.0;
    let dot = px(if is_narrow { 7 } else { 12 });
    let mark = move |round| {
        (
            RoundMark(seat, round),
            Node {
                width: dot,
                height: dot,
                flex_shrink: 0.0,
                border_radius: BorderRadius::MAX,
                ..default()
            },
            Fill(theme::WELL_BORDER),
        )
    };
    let size = if is_narrow { 12.0 } else { 16.0 };
    let is_fusion = plan.board.fusion().is_some();
    let taken = if is_narrow { 26.0 } else { 52.0 } + if is_fusion { 1.6 * size } else { 0.0 };
    let board = [BoardId::PLAYER, BoardId::RIVAL][seat];
    let name = (
        heavy(facts::seat_name(plan.options, seat), size, theme::TEXT),
        Fit { size, width: width - taken },
    );
    (
        Node {
            width: px(width),
            height: px(TITLE),
            flex_shrink: 0.0,
            ..line(if is_narrow { 2.0 } else { 4.0 })
        },
        Children::spawn((
            Spawn(name),
            SpawnIter(is_fusion.then(|| status::force(board, size)).into_iter()),
            Spawn(spacer()),
            SpawnIter((0..plan.options.opponent().map_or(0, Opponent::rounds_to_win)).map(mark)),
        )),
    )
}

fn spawn_meter(well: &mut ChildSpawnerCommands, slot: BoardSlot, plan: Plan) {
    let rounded = |node| Node { width: px(METER), border_radius: BorderRadius::MAX, ..node };
    let track = rounded(Node {
        height: slot.node(plan.layout).height,
        flex_shrink: 0.0,
        align_items: AlignItems::End,
        ..default()
    });
    let mut meter = well.spawn((
        track,
        Fill(theme::BUTTON),
        children![(Meter(slot), rounded(Node::DEFAULT), Fill(theme::DANGER))],
    ));
    if plan.board.fusion().is_some() {
        let size = (plan.layout.units(slot.pitch) * 0.45).clamp(12.0, 20.0).round();
        meter.with_child(status::waiting_badge(slot.board, size));
    }
}

/// Returns the width of the meter that a battle in a room adds to the screen of a lone player.
pub(super) fn lone_meter_width(plan: Plan) -> f32 {
    if plan.options.is_room_battle() { METER } else { 0.0 }
}

pub(super) fn spawn_lone_meter(well: &mut ChildSpawnerCommands, slot: BoardSlot, plan: Plan) {
    if plan.options.is_room_battle() {
        spawn_meter(well, slot, plan);
    }
}

fn spawn_well(parent: &mut ChildSpawnerCommands, slot: BoardSlot, plan: Plan) {
    let (node, overhang) = (slot.node(plan.layout), px(plan.layout.units(slot.overhang())));
    parent.spawn(Node { margin: UiRect::top(overhang), ..row(2.0) }).with_children(|well| {
        spawn_meter(well, slot, plan);
        // Only one well can have the sums and the forecast, so in a game for two neither has them.
        if slot.board == BoardId::PLAYER && !plan.options.is_for_two() {
            well.spawn(row(0.0)).with_children(|own| row_sums::spawn_well(own, slot, plan));
        } else {
            well.spawn((slot, node)).insert_if(MainSlot, || slot.board == BoardId::PLAYER);
        }
    });
}

fn piece_panel(gap: f32, is_left_of_board: bool, plan: Plan) -> (Node, Fill) {
    let node = Node { align_items: AlignItems::Center, ..column(gap) };
    let (node, fill) = attached(node, is_left_of_board, plan.layout);
    (Node { padding: UiRect::vertical(px(5)), ..node }, fill)
}

fn spawn_hold(side: &mut ChildSpawnerCommands, board: BoardId, cell: f32, plan: Plan) {
    side.spawn((
        piece_panel(3.0, plan.layout.form != Form::Upright, plan),
        children![label("hold"), piece_box(board, Source::Hold, cell, plan.layout)],
    ))
    .insert_if(hold_control(), || board == BoardId::PLAYER);
}

fn spawn_pieces(
    side: &mut ChildSpawnerCommands,
    board: BoardId,
    count: usize,
    cell: f32,
    plan: Plan,
) {
    let panel = |gap| piece_panel(gap, false, plan);
    if plan.previews > 0 {
        side.spawn(panel(cell / 3.0)).with_children(|next| {
            next.spawn(label("next"));
            for index in 0..count.min(plan.previews) {
                next.spawn(piece_box(board, Source::Next(index), cell, plan.layout));
            }
        });
    }
    if plan.board.fusion().is_some() {
        let (node, fill) = panel(3.0);
        side.spawn((
            (Node { padding: UiRect::all(px(5)), ..node }, fill),
            children![label("slides"), status::slide_gauges(board, 8.0)],
        ));
    }
}

pub(super) fn spawn(area: &mut ChildSpawnerCommands, mut plan: Plan) {
    if !plan.options.is_level() {
        area.spawn(rates::strip(plan.layout));
        plan.room.y -= rates::height(plan.layout);
    }
    match (plan.board.fusion().is_some(), plan.layout.form == Form::Upright) {
        (true, true) => fusion::upright(area, plan),
        (true, false) if !plan.options.is_for_two() => fusion::between_panels(area, plan),
        (false, true) => upright(area, plan),
        (_, false) => side_by_side(area, plan),
    }
}

fn side_by_side(area: &mut ChildSpawnerCommands, plan: Plan) {
    let layout = plan.layout;
    // Numbers need room to be read.
    let (cell, previews) = match plan.board {
        Board::Fusion(_) => (layout.pick(26.0, 17.0, 0.0), PREVIEWS),
        _ => (layout.pick(20.0, 13.0, 0.0), 5),
    };
    let middle = layout.pick(if plan.room.x < 1000.0 { 76.0 } else { 110.0 }, 60.0, 0.0);
    let side = 4.0 * cell + 4.0;
    let has_keys = plan.options.is_for_two()
        && !plan.is_replay
        && layout.form == Form::Wide
        && plan.prompts.device() == Device::Keyboard;
    let taken = Vec2::new(
        2.0 * side + METER + 2.0 + 2.0 * GAP + 4.0,
        TITLE + layout.pick(12.0, 4.0, 0.0) + if has_keys { 52.0 } else { 0.0 },
    );
    let room = Vec2::new((plan.room.x - middle) / 2.0, plan.room.y) - taken;
    let spawn_seat = |seats: &mut ChildSpawnerCommands, seat, board| {
        let slot = BoardSlot::fitting(board, plan.board, room, layout);
        let width = layout.units(slot.outer_size().x) + METER + 2.0 + GAP + 2.0 * side;
        seats.spawn(Node { width: px(width), flex_shrink: 0.0, ..column(0.0) }).with_children(
            |own| {
                own.spawn(title(seat, plan, width));
                own.spawn(row(0.0)).with_children(|both| {
                    let top = UiRect::top(px(layout.units(slot.overhang()) + 12.0));
                    both.spawn(Node { width: px(side), margin: top, ..column(0.0) })
                        .with_children(|side| spawn_hold(side, board, cell, plan));
                    spawn_well(both, slot, plan);
                    both.spawn(Node { width: px(side + GAP), margin: top, ..column(GAP) })
                        .with_children(|side| spawn_pieces(side, board, previews, cell, plan));
                });
                if has_keys {
                    own.spawn((
                        Node {
                            height: px(48),
                            margin: UiRect::top(px(4)),
                            border_radius: BorderRadius::all(px(12)),
                            ..default()
                        },
                        Fill(theme::PANEL),
                        children![prompt_row(plan.prompts.for_seat(seat), 12.0)],
                    ));
                }
            },
        );
    };
    area.spawn(row(GAP)).with_children(|seats| {
        spawn_seat(seats, 0, BoardId::PLAYER);
        seats
            .spawn(Node { width: px(middle), align_items: AlignItems::Center, ..column(GAP) })
            .with_children(|between| {
                between.spawn(callout_area(middle, 3));
                between
                    .spawn(Node { align_items: AlignItems::Center, ..column(GAP) })
                    .with_children(|buttons| spawn_squares(buttons, plan.main_buttons()));
            });
        spawn_seat(seats, 1, BoardId::RIVAL);
    });
}

/// Spawns a match in an upright window. The rival's well is small, under the player's coming
/// pieces.
fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    const SIDE: f32 = 96.0;
    let slot = plan.slot(Vec2::new(SIDE + METER + 2.0 + GAP + 12.0, 54.0));
    let width = plan.layout.units(slot.outer_size().x) + METER + 2.0;
    let small = BoardSlot::fitting(
        BoardId::RIVAL,
        plan.board,
        Vec2::new(SIDE - METER - 2.0, 200.0),
        plan.layout,
    );
    area.spawn(Node { width: px(width + GAP + SIDE), ..line(4.0) }).with_children(|header| {
        header.spawn(title(0, plan, width - 4.0));
        header.spawn(spacer());
        spawn_squares(header, plan.main_buttons());
    });
    area.spawn(row(0.0)).with_children(|both| {
        spawn_well(both, slot, plan);
        both.spawn(Node {
            width: px(SIDE + GAP),
            margin: UiRect::top(px(plan.layout.units(slot.overhang()) + 10.0)),
            ..column(3.0)
        })
        .with_children(|side| {
            spawn_pieces(
                side,
                BoardId::PLAYER,
                if plan.room.y < 600.0 { 3 } else { 4 },
                15.0,
                plan,
            );
            spawn_hold(side, BoardId::PLAYER, 15.0, plan);
            side.spawn(callout_area(SIDE, 1));
            side.spawn(Node { align_self: AlignSelf::End, ..column(0.0) }).with_children(|rival| {
                let plate = Node {
                    padding: UiRect::horizontal(px(5)),
                    border_radius: BorderRadius::all(px(8)),
                    ..default()
                };
                rival.spawn((plate, Fill(theme::PANEL), children![title(1, plan, SIDE - 10.0)]));
                spawn_well(rival, small, plan);
            });
        });
    });
}

pub(super) fn update(
    mut meters: Query<(&Meter, &mut Node)>,
    mut marks: Query<(&RoundMark, &mut Fill)>,
    boards: Res<Boards>,
) {
    for (Meter(slot), node) in &mut meters {
        let rows = match boards.game(slot.board).map(|game| game.board()) {
            Some(Board::Blocks(blocks)) => blocks.incoming().sum::<u32>() as f32,
            Some(Board::Fusion(fusion)) => {
                fusion.incoming().unwrap_or(0) as f32 / (slot.cells.x - 1) as f32
            }
            _ => continue,
        };
        let share = (rows / slot.cells.y as f32).min(1.0);
        node.map_unchanged(|node| &mut node.height).set_if_neq(percent(100.0 * share));
    }
    let wins =
        boards.game(BoardId::PLAYER).and_then(|game| Some(game.duel()?.wins)).unwrap_or_default();
    for (&RoundMark(seat, round), mut fill) in &mut marks {
        fill.set_if_neq(Fill(if wins[seat] > round { theme::GOLD } else { theme::WELL_BORDER }));
    }
}
