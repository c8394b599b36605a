//! The play screen of 2048.

use bevy::prelude::*;

use super::{
    Plan, figures,
    panels::{SIDE, gap, road, short_road, side_panel, spawn_figures, spawn_header},
    splits::split_panel,
};
use crate::{
    app::{
        base::{layout::Form, strings::LocalizedText, theme},
        session::{AutoplayDialog, GameAction},
        shell::page::wide,
        widgets::{button, column, heavy, label, row},
    },
    rules::{ModeSource, twenty48::SIZES},
};

/// The grid's size between a minus and a plus. One that leads nowhere is left out of sight.
fn size_stepper(parent: &mut ChildSpawnerCommands, size: i32) {
    let step = |stepper: &mut ChildSpawnerCommands, text: &'static str, to| {
        let mut place = stepper.spawn(Node { width: px(44), flex_shrink: 0.0, ..column(0.0) });
        if SIZES.contains(&to) {
            place.with_child(button(text, GameAction::Resize(to), false));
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
            heavy(LocalizedText::new("grid-size").with_text("size", size), 18.0, theme::TEXT),
            TextLayout::no_wrap(),
        ));
        step(stepper, "larger", size + 1);
    });
}

impl Plan<'_> {
    fn restart_words(&self) -> &'static str {
        if self.options.spec().source == ModeSource::Day { "restart" } else { "new-game" }
    }

    /// The grid's size, where the player may change it from here.
    fn size_to_change(&self) -> Option<i32> {
        (self.options.spec().resizes_in_play && !self.is_watched).then(|| self.board.grid().width())
    }
}

pub(super) fn spawn(area: &mut ChildSpawnerCommands, plan: Plan) {
    if plan.layout.form == Form::Upright { upright(area, plan) } else { beside_panels(area, plan) }
}

fn beside_panels(area: &mut ChildSpawnerCommands, plan: Plan) {
    let layout = plan.layout;
    let (is_wide, apart, margin) =
        (layout.form == Form::Wide, layout.pick(24.0, 14.0, 0.0), layout.pick(90.0, 10.0, 0.0));
    let has_two_sides = plan.room.x - 2.0 * (SIDE + 2.0 * apart) >= plan.room.y - margin;
    let sides = if has_two_sides { 2.0 } else { 1.0 };
    let slot = plan.slot(Vec2::new(sides * (SIDE + apart) + 2.0 * apart, margin));
    let side = || Node { width: px(SIDE), ..column(gap(layout)) };
    let options = |parent: &mut ChildSpawnerCommands| {
        match plan.size_to_change() {
            Some(size) if has_two_sides => {
                parent
                    .spawn(side_panel(column(layout.pick(10.0, 4.0, 0.0)), layout))
                    .with_children(|panel| {
                        panel.spawn(label("grid"));
                        size_stepper(panel, size);
                    });
            }
            Some(size) => size_stepper(parent, size),
            None if is_wide && plan.options.marks().len() > 1 => {
                parent.spawn(split_panel(plan));
            }
            None => {}
        }
        if has_two_sides {
            parent.spawn(road(plan));
            if !plan.is_watched {
                parent.spawn(button("autoplay", AutoplayDialog, false));
            }
        } else {
            parent.spawn(short_road(plan));
        }
    };

    area.spawn(Node { margin: UiRect::top(px(layout.pick(30.0, 6.0, 0.0))), ..row(apart) })
        .with_children(|columns| {
            columns.spawn(side()).with_children(|left| {
                left.spawn(side_panel(column(layout.pick(12.0, 4.0, 0.0)), layout))
                    .with_children(|panel| spawn_figures(panel, figures::beside(plan), layout));
                if !has_two_sides {
                    options(left);
                }
                left.spawn(column(6.0)).with_children(|lines| {
                    if plan.has_undo() {
                        lines.spawn(plan.undo_buttons(6.0));
                    }
                    lines.spawn(row(4.0)).with_children(|line| {
                        if !plan.is_watched {
                            line.spawn(button(plan.restart_words(), GameAction::Restart, true));
                        }
                        plan.spawn_way_out(line, !plan.is_watched);
                    });
                });
            });
            columns.spawn(plan.board_node(slot));
            if has_two_sides {
                columns.spawn(side()).with_children(options);
            }
        });
}

fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    let slot = plan.slot(Vec2::new(16.0, if plan.is_watched { 136.0 } else { 236.0 }));
    let width = plan.layout.units(slot.outer_size().x);
    area.spawn(column(14.0)).with_children(|stack| {
        spawn_header(stack, figures::upright(plan).0, width, plan);
        stack.spawn(plan.board_node(slot));
        stack.spawn(short_road(plan));
        if plan.is_watched {
            return;
        }
        stack.spawn(column(8.0)).with_children(|lines| {
            if plan.has_undo() {
                lines.spawn(plan.undo_buttons(8.0));
            }
            lines.spawn(row(8.0)).with_children(|controls| {
                if let Some(size) = plan.size_to_change() {
                    controls
                        .spawn(Node { flex_direction: FlexDirection::Column, ..wide() })
                        .with_children(|place| size_stepper(place, size));
                }
                controls.spawn(button(plan.restart_words(), GameAction::Restart, true));
            });
        });
    });
}
