//! The play screen of 2048.

use bevy::prelude::*;

use super::{
    Plan,
    panels::{SIDE, figure, gap, inner_width, road, short_road, side_panel, spawn_header},
    readouts::Readout,
};
use crate::{
    app::{
        flow::Command,
        layout::Form,
        strings::Phrase,
        theme,
        widgets::{button, column, heavy, label, row},
    },
    rules::twenty48::SIZES,
};

const FIGURES: [Readout; 3] = [Readout::Score, Readout::Best, Readout::Moves];

/// The grid's size between a minus and a plus. One that leads nowhere is left out of sight.
fn size_stepper(parent: &mut ChildSpawnerCommands, size: i32) {
    let step = |stepper: &mut ChildSpawnerCommands, text: &'static str, to| {
        let mut place = stepper.spawn(Node { width: px(44), flex_shrink: 0.0, ..column(0.0) });
        if SIZES.contains(&to) {
            place.with_child(button(text, Command::Resize(to), false));
        }
    };
    let node = Node {
        align_items: AlignItems::Center,
        justify_content: JustifyContent::SpaceBetween,
        ..row(0.0)
    };
    parent.spawn(node).with_children(|stepper| {
        step(stepper, "smaller", size - 1);
        stepper.spawn((
            heavy(Phrase::new("grid-size").with_text("size", size), 18.0, theme::TEXT),
            TextLayout::no_wrap(),
        ));
        step(stepper, "larger", size + 1);
    });
}

pub(super) fn spawn(area: &mut ChildSpawnerCommands, plan: Plan, size: i32) {
    if plan.layout.form == Form::Upright {
        upright(area, plan, size)
    } else {
        beside_panels(area, plan, size)
    }
}

fn beside_panels(area: &mut ChildSpawnerCommands, plan: Plan, size: i32) {
    let layout = plan.layout;
    let (is_wide, apart, margin) =
        (layout.form == Form::Wide, layout.pick(24.0, 14.0, 0.0), layout.pick(90.0, 10.0, 0.0));
    let has_two_sides = plan.room.x - 2.0 * (SIDE + 2.0 * apart) >= plan.room.y - margin;
    let sides = if has_two_sides { 2.0 } else { 1.0 };
    let slot = plan.slot(Vec2::new(sides * (SIDE + apart) + 2.0 * apart, margin));
    let side = || Node { width: px(SIDE), ..column(gap(layout)) };
    let options = |parent: &mut ChildSpawnerCommands| {
        if !plan.is_replay {
            parent.spawn(side_panel(column(layout.pick(10.0, 4.0, 0.0)), layout)).with_children(
                |panel| {
                    panel.spawn(label("grid"));
                    size_stepper(panel, size);
                },
            );
        }
        if has_two_sides {
            parent.spawn(road(plan));
        } else {
            parent.spawn(short_road(plan));
        }
    };

    area.spawn(Node { margin: UiRect::top(px(layout.pick(30.0, 6.0, 0.0))), ..row(apart) })
        .with_children(|columns| {
            columns.spawn(side()).with_children(|left| {
                left.spawn(side_panel(column(layout.pick(14.0, 4.0, 0.0)), layout)).with_children(
                    |panel| {
                        let sizes = if is_wide { [34.0, 22.0, 22.0] } else { [24.0, 17.0, 17.0] };
                        for (readout, size) in FIGURES.into_iter().zip(sizes) {
                            panel.spawn(figure(readout, size, inner_width(layout)));
                        }
                    },
                );
                if !has_two_sides {
                    options(left);
                }
                let buttons = if is_wide { column(8.0) } else { row(6.0) };
                left.spawn(buttons).with_children(|buttons| {
                    if !plan.is_replay {
                        buttons.spawn(button("new-game", Command::Restart, !is_wide));
                    }
                    buttons.spawn(plan.way_out(!is_wide));
                });
            });
            columns.spawn(plan.board_node(slot));
            if has_two_sides {
                columns.spawn(side()).with_children(options);
            }
        });
}

fn upright(area: &mut ChildSpawnerCommands, plan: Plan, size: i32) {
    let slot = plan.slot(Vec2::new(16.0, if plan.is_replay { 136.0 } else { 200.0 }));
    let width = plan.layout.units(slot.outer_size().x);
    area.spawn(column(20.0)).with_children(|stack| {
        spawn_header(stack, &FIGURES, width, plan);
        stack.spawn(plan.board_node(slot));
        stack.spawn(short_road(plan));
        if plan.is_replay {
            return;
        }
        stack.spawn(row(20.0)).with_children(|controls| {
            controls
                .spawn(Node { width: px(164), ..column(0.0) })
                .with_children(|place| size_stepper(place, size));
            controls.spawn(button("new-game", Command::Restart, true));
        });
    });
}
