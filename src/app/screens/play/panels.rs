//! The panels that more than one arrangement of the play screen uses.

use bevy::prelude::*;

use super::{
    Plan,
    readouts::{BestTile, Gauge, Readout},
};
use crate::app::{
    flow::Command,
    layout::Layout,
    strings::Phrase,
    theme,
    widgets::{Fit, bar, column, heavy, label, line, panel, pause_button, plain, row, sign_button},
};

/// The width of a column of panels beside a board.
pub const SIDE: f32 = 184.0;

fn padding(layout: &Layout) -> f32 {
    layout.pick(18.0, 11.0, 12.0)
}

/// The width within a side panel.
pub fn inner_width(layout: &Layout) -> f32 {
    SIDE - 2.0 * (padding(layout) + 1.0)
}

pub fn gap(layout: &Layout) -> f32 {
    layout.pick(16.0, 6.0, 8.0)
}

pub fn side_panel(node: Node, layout: &Layout) -> impl Bundle + use<> {
    panel(node, padding(layout))
}

/// A named number that takes `width` units.
pub fn figure(readout: Readout, size: f32, width: f32) -> impl Bundle {
    let value = heavy(Phrase::Literal(String::new()), size, theme::TEXT);
    (
        Node { width: px(width), flex_shrink: 0.0, ..column(0.0) },
        children![label(readout.name()), (value, readout, Fit { size, width: width - 4.0 })],
    )
}

/// The figures along the top of an upright screen, the first of them widest, and the way out.
pub fn spawn_header(
    parent: &mut ChildSpawnerCommands,
    readouts: &[Readout],
    width: f32,
    plan: Plan,
) {
    let width_of = |readout: &Readout| match readout {
        Readout::Best => 96.0,
        _ => 60.0,
    };
    let first = width - 48.0 - readouts[1..].iter().map(width_of).sum::<f32>();
    let widths = std::iter::once(first).chain(readouts[1..].iter().map(width_of));
    let figures: Vec<_> =
        readouts.iter().zip(widths).map(|(&readout, width)| figure(readout, 24.0, width)).collect();
    let node =
        Node { width: px(width), padding: UiRect::left(px(4)), flex_shrink: 0.0, ..line(0.0) };
    let mut header = parent.spawn((node, Children::spawn(SpawnIter(figures.into_iter()))));
    if plan.is_replay {
        header.with_child(sign_button("cross", Command::Back));
    } else {
        header.with_child(pause_button());
    }
}

/// The best tile so far, and how far it is from the goal.
pub fn road(plan: Plan) -> impl Bundle + use<> {
    let pitch = plan.layout.pixels(58.0);
    let side = px(plan.layout.units(pitch));
    let tile =
        (BestTile { pitch }, Node { width: side, height: side, flex_shrink: 0.0, ..default() });
    let remark =
        (plain(Phrase::Literal(String::new()), 14.0, theme::QUIET_TEXT), Readout::RoadLeft);
    (
        side_panel(column(10.0), plan.layout),
        children![
            road_label(plan),
            (Node { align_items: AlignItems::Center, ..row(10.0) }, children![tile, remark]),
            (bar(8.0), Gauge::Road),
        ],
    )
}

/// The same in two lines, for small windows.
pub fn short_road(plan: Plan) -> impl Bundle + use<> {
    (column(3.0), children![road_label(plan), (bar(6.0), Gauge::Road)])
}

fn road_label(plan: Plan) -> impl Bundle + use<> {
    let goal = plan.board.progress().map_or(0, |progress| progress.goal.value());
    (
        Node { overflow: Overflow::clip_x(), ..default() },
        children![label(Phrase::new("road").with_text("goal", goal))],
    )
}
