//! The play screen of 2048.

use bevy::prelude::*;

use super::{
    Plan,
    buttons::spawn_shares,
    callouts::callout_area,
    figures,
    ladder::ladder,
    pacer,
    panels::{
        free_panel, gap, header_height, spawn_figure, spawn_figure_line, spawn_figures,
        spawn_header,
    },
    splits::split_lines,
};
use crate::{
    app::{
        base::{icon::Icon, layout::Form, strings::LocalizedText, theme},
        session::{AutoplayDialog, GameAction},
        shell::page::wide,
        widgets::{Fill, TARGET, button, column, heavy, icon_button, line, row, spacer},
    },
    rules::{ModeSource, twenty48::SIZES},
};

/// Spawns the grid's size between a minus and a plus. One that leads nowhere is left out of sight.
fn spawn_size_stepper(parent: &mut ChildSpawnerCommands, plan: Plan, node: Node) {
    if plan.is_online
        || !plan.options.spec().resizes_in_play
        || plan.is_watched
        || plan.is_practice()
    {
        return;
    }
    let step = |stepper: &mut ChildSpawnerCommands, sign, name: &'static str, to| {
        let mut place = stepper.spawn(Node { width: px(TARGET), flex_shrink: 0.0, ..column(0.0) });
        if SIZES.contains(&to) {
            place.with_child(icon_button(sign, name, GameAction::Resize(to)));
        }
    };
    let size = plan.board.grid().width();
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        border_radius: BorderRadius::all(px(13)),
        ..node
    };
    parent.spawn((node, Fill(theme::PANEL))).with_children(|stepper| {
        step(stepper, Icon::Minus, "action-grid_smaller", size - 1);
        stepper.spawn((
            heavy(LocalizedText::new("grid-size").with_text("size", size), 18.0, theme::TEXT),
            TextLayout::no_wrap(),
        ));
        step(stepper, Icon::Plus, "action-grid_larger", size + 1);
    });
}

fn spawn_restart(parent: &mut ChildSpawnerCommands, plan: Plan, in_row: bool) {
    if !plan.is_watched && !plan.is_practice() && !plan.is_online {
        let words =
            if plan.options.spec().source == ModeSource::Day { "restart" } else { "new-game" };
        parent.spawn(button(words, GameAction::Restart, in_row));
    }
}

pub(super) fn spawn(area: &mut ChildSpawnerCommands, plan: Plan) {
    if plan.layout.form == Form::Upright { upright(area, plan) } else { beside_panels(area, plan) }
}

fn beside_panels(area: &mut ChildSpawnerCommands, plan: Plan) {
    let (layout, is_wide) = (plan.layout, plan.layout.form == Form::Wide);
    let (side, apart, margin) = (
        layout.pick(210.0, 188.0, 0.0),
        layout.pick(24.0, 10.0, 0.0),
        layout.pick(44.0, 10.0, 0.0),
    );
    let has_two_sides = is_wide && plan.room.x - 2.0 * (side + apart + 8.0) >= plan.room.y - margin;
    let (right_width, rung) = (
        if has_two_sides { side } else { layout.pick(50.0, 38.0, 0.0) },
        layout.pick(50.0, 38.0, 0.0),
    );
    let slot = plan.slot(Vec2::new(side + right_width + 2.0 * apart + 52.0, margin));
    let left_over = plan.spawn_corner_buttons(area);
    area.spawn(Node { margin: UiRect::top(px(margin / 2.0)), ..row(apart) }).with_children(
        |columns| {
            columns
                .spawn(Node { width: px(side), ..column(layout.pick(8.0, 4.0, 0.0)) })
                .with_children(|left| {
                    spawn_figures(left, plan, side);
                    left.spawn(callout_area(side, 1));
                    spawn_size_stepper(left, plan, default());
                    for buttons in [plan.extra_buttons(), left_over].concat().chunks(4) {
                        left.spawn(row(4.0))
                            .with_children(|line| spawn_shares(line, buttons.into()));
                    }
                    spawn_restart(left, plan, false);
                });
            columns.spawn(plan.board_node(slot));
            columns.spawn(Node { width: px(right_width), ..column(gap(layout)) }).with_children(
                |right| {
                    right.spawn(ladder(rung, true, layout));
                    right.spawn(spacer());
                    if has_two_sides && plan.options.marks().len() > 1 {
                        right.spawn((free_panel(column(4.0), layout), split_lines(plan)));
                    }
                    if has_two_sides && !plan.is_watched && !plan.is_in_drill && !plan.is_online {
                        right.spawn(button("autoplay", AutoplayDialog, false));
                    }
                },
            );
        },
    );
}

fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    let layout = plan.layout;
    let foot = if plan.is_watched { 84.0 } else { 186.0 } + plan.pacer.map_or(0.0, |_| 60.0);
    let slot = plan.slot(Vec2::new(12.0, header_height(plan) + foot));
    let (width, (above, beside)) =
        (layout.units(slot.outer_size().x).max(348.0), figures::upright(plan));
    area.spawn(Node { align_items: AlignItems::Center, ..column(8.0) }).with_children(|stack| {
        let whole = |gap| Node { width: px(width), ..line(gap) };
        spawn_header(stack, width, plan, |panel, width| spawn_figure_line(panel, above, width));
        stack.spawn(plan.board_node(slot));
        stack
            .spawn(free_panel(
                Node { justify_content: JustifyContent::SpaceAround, ..whole(4.0) },
                layout,
            ))
            .with_children(|panel| {
                if plan.pacer.is_some() {
                    pacer::spawn_board(panel, plan, Vec2::splat(110.0));
                    return pacer::spawn_words(panel, plan, 150.0);
                }
                panel.spawn(ladder(if beside.is_empty() { 44.0 } else { 36.0 }, false, layout));
                beside
                    .iter()
                    .for_each(|&readout| spawn_figure(panel, readout, 16.0, 78.0, AlignItems::End));
            });
        if plan.is_watched {
            return;
        }
        stack.spawn(whole(6.0)).with_children(|line| spawn_shares(line, plan.extra_buttons()));
        stack.spawn(whole(6.0)).with_children(|line| {
            spawn_size_stepper(line, plan, wide());
            spawn_restart(line, plan, true);
        });
    });
}
