//! The panels that more than one arrangement of the play screen uses.

use bevy::prelude::*;

use super::{
    Plan,
    readouts::{BestTile, Gauge, Readout},
    splits::SplitLine,
};
use crate::{
    app::{
        base::{layout::Layout, routes::Navigate, strings::LocalizedText, theme},
        widgets::{Fit, bar, column, heavy, label, line, panel, plain, row, sign_button},
    },
    rules::Figure,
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
pub fn spawn_figure(parent: &mut ChildSpawnerCommands, readout: Figure, size: f32, width: f32) {
    let value = heavy(LocalizedText::Literal(String::new()), size, theme::TEXT);
    parent
        .spawn((
            Node { width: px(width), flex_shrink: 0.0, ..column(0.0) },
            children![
                label(Readout(readout).name(width >= 125.0)),
                (
                    value,
                    Readout(readout),
                    Fit { size, width: width - if readout == Figure::Split { 12.0 } else { 4.0 } }
                )
            ],
        ))
        .insert_if(SplitLine::LATEST, || readout == Figure::Split);
}

/// The first figure large, and under it the others, one or two to a line.
pub fn spawn_figures(panel: &mut ChildSpawnerCommands, lines: &[&[Figure]], layout: &Layout) {
    let width = inner_width(layout);
    for (index, readouts) in lines.iter().enumerate() {
        let size =
            if index == 0 { layout.pick(34.0, 24.0, 0.0) } else { layout.pick(22.0, 17.0, 0.0) };
        let shares = if readouts.len() == 1 { [1.0; 2] } else { [0.6, 0.4] };
        panel.spawn(row(0.0)).with_children(|line| {
            for (&readout, share) in readouts.iter().zip(shares) {
                spawn_figure(line, readout, size, width * share);
            }
        });
    }
}

/// The figures along the top of an upright screen, the first of them widest, and the way out.
pub fn spawn_header(
    parent: &mut ChildSpawnerCommands,
    readouts: &[Figure],
    width: f32,
    plan: Plan,
) {
    let width_of = |readout: &Figure| match readout {
        Figure::Best | Figure::Split => 84.0,
        _ if Some(readout) == readouts.last() => 54.0,
        // With room between its digits and the next one's.
        _ => 66.0,
    };
    let first = width
        - if plan.has_hint() { 95.0 } else { 48.0 }
        - readouts[1..].iter().map(width_of).sum::<f32>();
    let widths = std::iter::once(first).chain(readouts[1..].iter().map(width_of));
    parent.spawn(header(width)).with_children(|header| {
        for (&readout, width) in readouts.iter().zip(widths) {
            spawn_figure(header, readout, 24.0, width);
        }
        spawn_corner_button(header, plan);
    });
}

pub fn header(width: f32) -> Node {
    Node { width: px(width), padding: UiRect::left(px(4)), flex_shrink: 0.0, ..line(0.0) }
}

pub fn spawn_corner_button(header: &mut ChildSpawnerCommands, plan: Plan) {
    if plan.is_replay {
        header.spawn(sign_button("cross", Navigate::Back));
    } else {
        plan.spawn_way_out(header, true);
    }
}

/// The best tile so far, and how far it is from the goal.
pub fn road(plan: Plan) -> impl Bundle + use<> {
    let pitch = plan.layout.pixels(58.0);
    let side = px(plan.layout.units(pitch));
    let tile =
        (BestTile { pitch }, Node { width: side, height: side, flex_shrink: 0.0, ..default() });
    let remark = (
        plain(LocalizedText::Literal(String::new()), 14.0, theme::QUIET_TEXT),
        Readout(Figure::RoadLeft),
    );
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
        children![label(LocalizedText::new("road").with_text("goal", goal))],
    )
}
