//! The arrangements of a match of Fusion that give the player's well most of the room.

use bevy::prelude::*;

use super::{METER, TITLE, spawn_well, status, title};
use crate::{
    app::{
        base::{layout::Form, theme},
        board::BoardId,
        features::play::{
            Plan,
            buttons::{spawn_cluster, spawn_shares, spawn_slides, spawn_squares},
            callouts::callout_area,
            falling::hold_control,
            level,
            panels::{attached, free_panel},
            previews::{Source, piece_box},
            row_sums::gutter_width,
        },
        render::BoardSlot,
        shell::facts,
        widgets::{Fit, TARGET, Thumbnail, column, heavy, label, line, plain, row, spacer},
    },
    rules::{duel::Opponent, fusion::PREVIEWS, journey::Chapter},
};

/// The width of a meter with the gap beside it.
const BESIDE: f32 = METER + 2.0;
const GAUGE: f32 = 7.0;

fn rival_of(plan: Plan) -> Option<Chapter> {
    match plan.options.opponent()? {
        Opponent::Rival(chapter) => Some(chapter),
        _ => None,
    }
}

fn spawn_hold(side: &mut ChildSpawnerCommands, panel: impl Bundle, cell: f32, plan: Plan) {
    if plan.board.well().is_some_and(|well| well.rules().has_hold) {
        let held = piece_box(BoardId::PLAYER, Source::Hold, cell, plan.layout);
        side.spawn((panel, hold_control(), children![label("hold"), held]));
    }
}

fn spawn_next(side: &mut ChildSpawnerCommands, most: usize, cell: f32, plan: Plan) {
    if plan.previews > 0 {
        // The pieces share their colours, so they give up a little size for a clear gap.
        let (cell, gap) = ((0.9 * cell).round(), (0.45 * cell).floor());
        let node = Node { align_items: AlignItems::Center, ..column(gap) };
        side.spawn(attached(node, false, plan.layout)).with_children(|next| {
            next.spawn(label("next"));
            for index in 0..plan.previews.min(most) {
                next.spawn(piece_box(BoardId::PLAYER, Source::Next(index), cell, plan.layout));
            }
        });
    }
}

/// Returns the height of what stands above the other well.
fn heading_height(plan: Plan) -> f32 {
    if rival_of(plan).is_some() { plan.layout.pick(148.0, 52.0, 44.0) } else { TITLE + 10.0 }
}

/// Spawns the opponent's name, with a rival's face and, where there is room, its style.
fn spawn_heading(parent: &mut ChildSpawnerCommands, width: f32, plan: Plan) {
    let (layout, inset) = (plan.layout, plan.layout.pick(12.0, 6.0, 4.0));
    let node = Node {
        width: px(width),
        height: px(heading_height(plan)),
        justify_content: JustifyContent::Center,
        ..column(6.0)
    };
    let (node, fill) = free_panel(node, layout);
    let mut panel = parent.spawn((Node { padding: UiRect::horizontal(px(inset)), ..node }, fill));
    let inner = width - 2.0 * inset;
    let Some(chapter) = rival_of(plan) else {
        panel.with_child(title(1, plan, inner));
        return;
    };
    let (face, size, gap) = layout.pick((70.0, 22.0, 10.0), (40.0, 15.0, 5.0), (35.0, 12.0, 3.0));
    let name = heavy(facts::rival_name(chapter), size, theme::TEXT);
    let words = children![
        (name, Fit { size, width: inner - face - gap }),
        status::force(BoardId::RIVAL, layout.pick(16.0, 13.0, 12.0)),
    ];
    let picture = Thumbnail::of_rows(chapter.rival_face(), Vec2::splat(face));
    panel.with_child((line(gap), children![picture, (column(0.0), words)]));
    if layout.form == Form::Wide {
        let style = facts::about_rival(chapter);
        panel.with_child((
            plain(style, 13.0, theme::QUIET_TEXT),
            TextLayout::linebreak(LineBreak::WordOrCharacter),
        ));
    }
}

/// Spawns the other well under its heading, as large as fits in `room`.
fn spawn_rival(parent: &mut ChildSpawnerCommands, room: Vec2, plan: Plan) {
    let taken = Vec2::new(BESIDE, heading_height(plan) + GAUGE + 6.0);
    let slot = BoardSlot::fitting(BoardId::RIVAL, plan.board, room - taken, plan.layout);
    let width = (plan.layout.units(slot.outer_size().x) + BESIDE).max(room.x.min(150.0));
    let node = Node {
        width: px(width),
        flex_shrink: 0.0,
        align_items: AlignItems::End,
        justify_content: JustifyContent::End,
        ..column(3.0)
    };
    parent.spawn(node).with_children(|rival| {
        spawn_heading(rival, width, plan);
        spawn_well(rival, slot, plan);
        let under = Node { width: slot.node(plan.layout).width, ..default() };
        rival.spawn((under, children![status::slide_gauges(BoardId::RIVAL, GAUGE)]));
    });
}

/// Spawns the player's rounds, or in a level the pieces and the stars.
fn spawn_standing(panel: &mut ChildSpawnerCommands, width: f32, plan: Plan) {
    if rival_of(plan).is_none() {
        panel.spawn(title(0, plan, width));
        return;
    }
    let size = plan.layout.pick(24.0, 17.0, 18.0);
    let force = status::force(BoardId::PLAYER, plan.layout.pick(20.0, 13.0, 18.0));
    let (pieces, stars) = (level::pieces_of_limit(size), level::stars_in_reach(size));
    let across = Node { width: px(width), ..line(0.0) };
    if plan.layout.form == Form::Upright {
        let stars = (Node { margin: UiRect::left(px(8)), ..default() }, children![stars]);
        panel.spawn((across, children![pieces, spacer(), force, stars]));
    } else {
        panel.spawn(pieces);
        panel.spawn((across, children![stars, spacer(), force]));
    }
}

pub(super) fn between_panels(area: &mut ChildSpawnerCommands, plan: Plan) {
    let (layout, is_roomy) = (plan.layout, plan.room.x >= plan.layout.pick(1100.0, 740.0, 0.0));
    let (gap, apart) = layout.pick((10.0, 12.0), (5.0, 5.0), (0.0, 0.0));
    let left =
        if is_roomy { layout.pick(190.0, 146.0, 0.0) } else { layout.pick(146.0, 106.0, 0.0) };
    // Beside the on-screen buttons of a phone, the slides stand in a column.
    let is_cramped = plan.room.x < 620.0;
    let (right, cell): (f32, f32) = match layout.form {
        Form::Wide => (164.0, 30.0),
        _ if is_cramped => (88.0, 20.0),
        _ => (148.0, 24.0),
    };
    let around = left + BESIDE + gutter_width(plan) + right + apart + 10.0;
    let least_for_rival = ((plan.room.x - around) * 0.42).floor();
    let slot = plan.slot(Vec2::new(around + least_for_rival, layout.pick(10.0, 4.0, 0.0)));
    let size = Vec2::from(slot.outer_size().to_array().map(|pixels| layout.units(pixels)));
    // The panels keep to the well's own height, as far as they fit in it.
    let height = (size.y + layout.units(slot.overhang())).max(layout.pick(540.0, 356.0, 0.0));
    let height = height.min(plan.room.y - layout.pick(10.0, 4.0, 0.0));
    let side = |width| Node { width: px(width), flex_shrink: 0.0, ..column(gap) };
    let left_over = plan.spawn_corner_buttons(area);
    let corner = if left_over.is_empty() { 70.0 } else { 0.0 };
    area.spawn(Node { height: px(height), ..row(0.0) }).with_children(|columns| {
        let padding = UiRect { right: px(apart), top: px(layout.pick(24, 2, 0)), ..default() };
        columns.spawn(Node { padding, ..side(left) }).with_children(|column_of| {
            let panel = |align_items| {
                let (node, fill) = free_panel(Node { align_items, ..column(4.0) }, layout);
                (Node { padding: UiRect::all(px(layout.pick(10, 5, 0))), ..node }, fill)
            };
            let inner = left - apart - layout.pick(20.0, 10.0, 0.0);
            column_of.spawn(panel(AlignItems::Start)).with_children(|panel| {
                if rival_of(plan).is_some() && layout.form == Form::Wide {
                    let words = heavy("goal-rival", 16.0, theme::REWARD);
                    panel.spawn((words, Node { width: px(inner), ..default() }));
                }
                spawn_standing(panel, inner, plan);
            });
            spawn_hold(column_of, panel(AlignItems::Center), cell.min(inner / 4.0).floor(), plan);
            spawn_cluster(column_of, [plan.extra_buttons(), left_over].concat());
            column_of.spawn(callout_area(left - apart, layout.pick(3, 1, 0)));
        });
        columns
            .spawn(Node { align_self: AlignSelf::End, ..row(0.0) })
            .with_children(|own| spawn_well(own, slot, plan));
        // They begin below the well's round corner, unless they need the height.
        let spare = (height - layout.pick(400.0, 322.0, 0.0)).max(0.0);
        let top = (height - size.y + layout.pick(18.0, 8.0, 0.0)).min(spare);
        let margin = UiRect::new(px(0), px(apart), px(top), px(layout.pick(14, 8, 0)));
        columns.spawn(Node { margin, ..side(right) }).with_children(|column_of| {
            let has_little_room = height < 320.0;
            let count = PREVIEWS - usize::from(is_cramped && !plan.is_watched);
            spawn_next(column_of, count, if has_little_room { 18.0 } else { cell - 2.0 }, plan);
            column_of.spawn(spacer());
            let (node, fill) = attached(column(layout.pick(9.0, 4.0, 0.0)), false, layout);
            let padding = UiRect::axes(px(layout.pick(10, 4, 0)), node.padding.top);
            column_of.spawn((Node { padding, ..node }, fill)).with_children(|panel| {
                panel.spawn(label("slides"));
                panel.spawn(status::slide_gauges(BoardId::PLAYER, layout.pick(10.0, GAUGE, 0.0)));
                if !plan.is_watched {
                    let stacked = Node { height: px(3.0 * TARGET + 8.0), ..column(4.0) };
                    let buttons = if is_cramped { stacked } else { row(4.0) };
                    panel.spawn(buttons).with_children(spawn_slides);
                }
            });
        });
        let room = Vec2::new(plan.room.x - around - size.x, height - corner);
        spawn_rival(columns, room.min(size.with_y(room.y)), plan);
    });
}

pub(super) fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    const SIDE: f32 = 108.0;
    const HEADER: f32 = 50.0;
    let gutter = if plan.options.is_for_two() { 0.0 } else { gutter_width(plan) };
    let (layout, beside) = (plan.layout, BESIDE + gutter + SIDE);
    let foot = GAUGE + 10.0 + if plan.is_watched { 0.0 } else { TARGET };
    let spare = plan.room.y - HEADER - foot - 10.0;
    let slot = plan.slot(Vec2::new(beside + 6.0, plan.room.y - spare));
    let own_height = layout.units(slot.outer_size().y + slot.overhang());
    let (width, height) =
        ((layout.units(slot.outer_size().x) + beside).max(348.0), spare.min(own_height + 130.0));
    let has_sky = height - own_height >= 56.0;
    area.spawn(Node { width: px(width), flex_shrink: 0.0, ..line(4.0) }).with_children(|header| {
        let own = width - plan.main_buttons().len() as f32 * (TARGET + 4.0);
        header
            .spawn(free_panel(Node { width: px(own), height: px(HEADER), ..line(0.0) }, layout))
            .with_children(|panel| spawn_standing(panel, own - 20.0, plan));
        spawn_squares(header, plan.main_buttons());
    });
    let body =
        Node { height: px(height), margin: UiRect::top(px(4)), flex_shrink: 0.0, ..row(0.0) };
    area.spawn(body).with_children(|both| {
        both.spawn(Node { justify_content: JustifyContent::End, ..column(0.0) }).with_children(
            |own| {
                if rival_of(plan).is_some() && height - own_height >= 100.0 {
                    let plate = Node { justify_content: JustifyContent::Center, ..line(0.0) };
                    let goal = heavy("goal-rival", 15.0, theme::REWARD);
                    let fit = Fit { size: 15.0, width: width - SIDE };
                    own.spawn((free_panel(plate, layout), children![(goal, fit)]));
                }
                if has_sky {
                    own.spawn(callout_area(170.0, 1));
                }
                spawn_well(own, slot, plan);
            },
        );
        both.spawn(Node { width: px(SIDE), ..column(3.0) }).with_children(|side| {
            let (cell, count) = match height {
                540.0.. => (22.0, PREVIEWS),
                470.0.. => (18.0, PREVIEWS),
                _ => (17.0, 2),
            };
            let panel = || {
                let node = Node { align_items: AlignItems::Center, ..column(2.0) };
                free_panel(node, layout)
            };
            spawn_next(side, count, cell, plan);
            spawn_hold(side, panel(), cell, plan);
            if has_sky {
                side.spawn(spacer());
            } else {
                side.spawn(callout_area(SIDE, 1));
            }
            let pieces = 60.0 + 2.0 * cell + 2.25 * cell * count as f32;
            side.spawn(Node { align_self: AlignSelf::End, ..default() }).with_children(|corner| {
                spawn_rival(corner, Vec2::new(SIDE - 3.0, height - pieces - 4.0), plan)
            });
        });
    });
    let node = Node { width: px(width), margin: UiRect::top(px(6)), flex_shrink: 0.0, ..row(5.0) };
    area.spawn(Node { align_items: AlignItems::End, ..node }).with_children(|foot| {
        let slides = Node { width: px(width - SIDE), flex_shrink: 0.0, ..column(4.0) };
        foot.spawn(slides).with_children(|slides| {
            slides.spawn(status::slide_gauges(BoardId::PLAYER, GAUGE));
            if !plan.is_watched {
                slides.spawn(row(4.0)).with_children(spawn_slides);
            }
        });
        spawn_shares(foot, plan.extra_buttons());
    });
}
