//! The panels and figures that more than one arrangement of the play screen uses.

use bevy::prelude::*;

use super::{
    Plan,
    buttons::spawn_squares,
    figures, medal_goal,
    readouts::{Gauge, Readout},
    splits::SplitLine,
    twists,
};
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            strings::LocalizedText,
            theme,
        },
        shell::DrillPanel,
        widgets::{Fill, Fit, GrowsToFit, TARGET, bar, column, heavy, label, line, row},
    },
    rules::Figure,
};

/// Returns the width of the column beside a board.
pub fn side_width(layout: &Layout) -> f32 {
    layout.pick(210.0, 158.0, 80.0)
}

pub fn gap(layout: &Layout) -> f32 {
    layout.pick(14.0, 5.0, 4.0)
}

/// Returns a panel that is attached to a board on its left, or on its right.
pub fn attached(node: Node, is_left_of_board: bool, layout: &Layout) -> (Node, Fill) {
    let radius = px(layout.pick(18.0, 12.0, 12.0));
    let border_radius =
        if is_left_of_board { BorderRadius::left(radius) } else { BorderRadius::right(radius) };
    let padding = layout.pick(
        UiRect::axes(px(16), px(13)),
        UiRect::axes(px(8), px(5)),
        UiRect::axes(px(2), px(5)),
    );
    (Node { padding, border_radius, flex_shrink: 0.0, ..node }, Fill(theme::PLAY_PANEL))
}

/// Returns a panel that stands by itself.
pub fn free_panel(node: Node, layout: &Layout) -> (Node, Fill) {
    let (padding, border_radius) = (
        UiRect::axes(px(layout.pick(16, 9, 10)), px(layout.pick(13, 5, 5))),
        BorderRadius::all(px(14)),
    );
    (Node { padding, border_radius, flex_shrink: 0.0, ..node }, Fill(theme::PLAY_PANEL))
}

/// Spawns a named number that takes `width` units.
pub fn spawn_figure(
    parent: &mut ChildSpawnerCommands,
    readout: Figure,
    size: f32,
    width: f32,
    align_items: AlignItems,
) {
    let value = heavy(LocalizedText::Literal(String::new()), size, theme::TEXT);
    let room = width - if readout == Figure::Split { 12.0 } else { 4.0 };
    parent
        .spawn((
            Node { width: px(width), flex_shrink: 0.0, align_items, ..column(0.0) },
            children![
                (
                    label(Readout(readout).name(width >= 150.0)),
                    GrowsToFit(readout != Figure::Split)
                ),
                (value, Readout(readout), Fit { size, width: room })
            ],
        ))
        .insert_if(SplitLine::LATEST, || readout == Figure::Split);
}

/// Spawns the first figure large, and the others under it. Only a wide window has sky enough above
/// its bright horizon for them to stand without a box.
pub fn spawn_figures(parent: &mut ChildSpawnerCommands, plan: Plan, width: f32) {
    let (layout, is_wide) = (plan.layout, plan.layout.form == Form::Wide);
    if plan.is_in_drill {
        let inner = width - 2.0 * layout.pick(16.0, 9.0, 0.0);
        parent.spawn((free_panel(column(layout.pick(8.0, 2.0, 0.0)), layout), DrillPanel(inner)));
        return;
    }
    let (mut block, width, align_items) = if is_wide {
        (
            parent.spawn(Node { flex_shrink: 0.0, align_items: AlignItems::End, ..column(6.0) }),
            width,
            AlignItems::End,
        )
    } else {
        (parent.spawn(free_panel(column(1.0), layout)), width - 18.0, AlignItems::Start)
    };
    block.with_children(|block| {
        for (index, readouts) in figures::beside(plan).iter().enumerate() {
            let size = match (index, readouts.len()) {
                (0, _) => layout.pick(50.0, 24.0, 0.0),
                (1, 1) => layout.pick(30.0, 15.0, 0.0),
                _ => layout.pick(19.0, 15.0, 0.0),
            };
            let shares = if readouts.len() == 1 { [1.0; 2] } else { [0.56, 0.44] };
            block.spawn(row(0.0)).with_children(|line| {
                for (&readout, share) in readouts.iter().zip(shares) {
                    spawn_figure(line, readout, size, (width * share).floor(), align_items);
                }
            });
        }
        if is_wide && plan.board.well().is_some() && plan.options.spec().has_progress_bar {
            block.spawn((bar(6.0), Gauge::Course));
        }
        if is_wide {
            medal_goal::spawn(block, plan, width);
            twists::spawn_choices(block, plan, width);
        }
    });
}

/// Spawns the top of an upright screen: a panel, which `fill` is given the width of, and the main
/// buttons.
pub fn spawn_header(
    parent: &mut ChildSpawnerCommands,
    width: f32,
    plan: Plan,
    fill: impl FnOnce(&mut ChildSpawnerCommands, f32),
) {
    let (buttons, height) = (plan.main_buttons(), header_height(plan));
    let own = width - buttons.len() as f32 * (TARGET + 4.0);
    parent
        .spawn(Node { width: px(width), height: px(height), flex_shrink: 0.0, ..line(4.0) })
        .with_children(|header| {
            header
                .spawn(free_panel(
                    Node { width: px(own), height: px(height), ..line(0.0) },
                    plan.layout,
                ))
                .with_children(|panel| {
                    if plan.is_in_drill {
                        panel.spawn((column(0.0), DrillPanel(own - 20.0)));
                    } else {
                        fill(panel, own - 20.0)
                    }
                });
            spawn_squares(header, buttons);
        });
}

pub fn header_height(plan: Plan) -> f32 {
    if plan.is_in_drill || plan.puzzle.is_some_and(|puzzle| puzzle.level.is_none()) {
        86.0
    } else {
        50.0 + 8.0 * plan.layout.text_scale
    }
}

/// Spawns figures side by side in `width` units, the first of them widest.
pub fn spawn_figure_line(panel: &mut ChildSpawnerCommands, readouts: &[Figure], width: f32) {
    let width_of = |readout: &Figure| {
        if matches!(readout, Figure::Best | Figure::Split) { 72.0 } else { 58.0 }
    };
    let others = || readouts[1..].iter().map(width_of);
    for (&readout, width) in
        readouts.iter().zip([width - others().sum::<f32>()].into_iter().chain(others()))
    {
        spawn_figure(
            panel,
            readout,
            if width > 80.0 { 25.0 } else { 20.0 },
            width,
            AlignItems::Start,
        );
    }
}
