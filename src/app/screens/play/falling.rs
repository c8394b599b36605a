//! The play screen of Blocks and Fusion.

use bevy::prelude::*;

use super::{
    Plan,
    callouts::callout_area,
    panels::{SIDE, figure, gap, inner_width, road, side_panel, spawn_header},
    previews::{Source, piece_box},
    readouts::{Gauge, Readout},
};
use crate::{
    app::{
        flow::Command,
        input::Device,
        layout::Form,
        strings::Phrase,
        theme,
        widgets::{Control, Look, bar, button, column, label, row, spacer},
    },
    rules::{Action, Board, Direction, blocks, fusion},
    store::settings::KeyAction,
};

const SLIDES: [(Direction, &str, &str, KeyAction); 3] = [
    (Direction::Left, "slide-left", "key-ArrowLeft", KeyAction::SlideLeft),
    (Direction::Down, "slide-down", "key-ArrowDown", KeyAction::SlideDown),
    (Direction::Right, "slide-right", "key-ArrowRight", KeyAction::SlideRight),
];
const HOLD: Control = Control { command: Command::Play(Action::Hold), look: Look::Bare };

impl Plan<'_> {
    fn is_fusion(&self) -> bool {
        matches!(self.board, Board::Fusion(_))
    }

    /// The width of a cell of the held and coming pieces. Numbered ones need room to be read.
    fn preview_cell(&self) -> f32 {
        if self.is_fusion() {
            self.layout.pick(33.0, 26.0, 26.0)
        } else {
            self.layout.pick(27.0, 18.0, 18.0)
        }
    }

    fn held(&self) -> impl Bundle + use<> {
        children![label("hold"), piece_box(Source::Hold, self.preview_cell(), self.layout)]
    }

    fn coming(&self) -> impl Bundle + use<> {
        let count = if self.is_fusion() { fusion::PREVIEWS } else { blocks::PREVIEWS };
        let boxes: Vec<_> = (0..count.min(self.previews))
            .map(|index| piece_box(Source::Next(index), self.preview_cell(), self.layout))
            .collect();
        Children::spawn((
            SpawnIter((self.previews > 0).then(|| label("next")).into_iter()),
            SpawnIter(boxes.into_iter()),
        ))
    }

    fn slide_buttons(&self, gap: f32) -> impl Bundle + use<> {
        let shows_words = self.layout.form == Form::Upright && self.hints.device() == Device::Touch;
        let buttons = SLIDES.map(|(direction, words, arrow, action)| {
            // Only a single sign fits beside the arrow.
            let key = self
                .hints
                .key_for(action)
                .filter(|key| matches!(key, Phrase::Literal(sign) if sign.chars().count() == 1));
            button(
                if shows_words {
                    words.into()
                } else {
                    Phrase::Joined([arrow.into()].into_iter().chain(key).collect(), " ")
                },
                Command::Play(Action::Slide(direction)),
                true,
            )
        });
        (Node { width: percent(100), ..row(gap) }, Children::spawn(SpawnIter(buttons.into_iter())))
    }
}

fn slide_gauges() -> impl Bundle {
    let gauges = (0..fusion::MOST_SLIDES).map(|index| (bar(12.0), Gauge::Slide(index)));
    (row(6.0), Children::spawn(SpawnIter(gauges)))
}

pub(super) fn spawn(area: &mut ChildSpawnerCommands, plan: Plan) {
    if plan.layout.form == Form::Upright { upright(area, plan) } else { between_panels(area, plan) }
}

fn between_panels(area: &mut ChildSpawnerCommands, plan: Plan) {
    let (layout, gap) = (plan.layout, gap(plan.layout));
    let is_wide = layout.form == Form::Wide;
    let apart = layout.pick(20.0, 12.0, 0.0);
    let slot = plan.slot(Vec2::new(2.0 * (SIDE + apart + 8.0), layout.pick(6.0, 4.0, 0.0)));
    // A low window has its spare room on the right, unless Fusion's slide buttons take it.
    let calls_out_on_right = !is_wide && (!plan.is_fusion() || plan.is_replay);
    let overhang = px(layout.units(slot.overhang()));
    // In a low window the panels also take the height of the well's headroom.
    let side = || Node {
        width: px(SIDE),
        margin: UiRect::top(if is_wide { overhang } else { px(0) }),
        ..column(gap)
    };

    area.spawn(row(apart)).with_children(|columns| {
        columns.spawn(side()).with_children(|left| {
            left.spawn((
                side_panel(column(layout.pick(10.0, 2.0, 0.0)), layout),
                HOLD,
                plan.held(),
            ));
            scores(left, plan);
            if !calls_out_on_right {
                left.spawn(callout_area(SIDE, if is_wide { 4 } else { 0 }));
            } else {
                left.spawn(spacer());
            }
            left.spawn(plan.way_out(false));
        });
        columns.spawn((
            Node { margin: UiRect::top(overhang), ..default() },
            children![plan.board_node(slot)],
        ));
        columns.spawn(side()).with_children(|right| {
            let spread = Node {
                flex_grow: f32::from(
                    plan.is_fusion() && !calls_out_on_right && plan.previews >= fusion::PREVIEWS,
                ),
                justify_content: JustifyContent::SpaceBetween,
                ..column(layout.pick(14.0, 5.0, 0.0))
            };
            if plan.previews > 0 {
                right.spawn((side_panel(spread, layout), plan.coming()));
            }
            if plan.is_fusion() {
                let parts = children![label("slides"), slide_gauges()];
                let mut slides =
                    right.spawn((side_panel(column(layout.pick(11.0, 5.0, 0.0)), layout), parts));
                if !plan.is_replay {
                    slides.with_child(plan.slide_buttons(5.0));
                }
            }
            if plan.is_fusion() && is_wide {
                right.spawn(road(plan));
            }
            if calls_out_on_right {
                right.spawn(callout_area(SIDE, if plan.is_fusion() { 1 } else { 3 }));
            }
        });
    });
}

fn scores(parent: &mut ChildSpawnerCommands, plan: Plan) {
    let (layout, width) = (plan.layout, inner_width(plan.layout));
    let size = layout.pick(22.0, 17.0, 0.0);
    let last = if plan.is_fusion() { Readout::Chain } else { Readout::Time };
    parent.spawn(side_panel(column(layout.pick(12.0, 5.0, 0.0)), layout)).with_children(|panel| {
        panel.spawn(figure(Readout::Score, layout.pick(34.0, 24.0, 0.0), width));
        panel.spawn((
            row(0.0),
            children![figure(Readout::Best, size, width * 0.6), figure(last, size, width * 0.4)],
        ));
        panel.spawn((
            row(0.0),
            children![
                figure(Readout::Level, size, width * 0.6),
                figure(Readout::Rows, size, width * 0.4)
            ],
        ));
        panel.spawn((bar(layout.pick(8.0, 6.0, 0.0)), Gauge::Level));
    });
}

fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    let side = 4.0 * plan.preview_cell();
    let has_buttons = plan.is_fusion() && !plan.is_replay;
    let (header_height, buttons_height) = (58.0, if has_buttons { 52.0 } else { 0.0 });
    let slot = plan.slot(Vec2::new(side + 6.0 + 14.0, header_height + buttons_height + 4.0));
    let width = (plan.layout.units(slot.outer_size().x) + 6.0 + side).max(340.0);

    spawn_header(area, &[Readout::Score, Readout::Level, Readout::Rows], width, plan);
    let middle = Node {
        width: px(width),
        justify_content: JustifyContent::SpaceBetween,
        margin: UiRect::top(px(plan.layout.units(slot.overhang()) + 2.0)),
        ..row(6.0)
    };
    area.spawn(middle).with_children(|columns| {
        columns.spawn(plan.board_node(slot));
        columns.spawn(Node { width: px(side), ..column(8.0) }).with_children(|right| {
            right.spawn((column(if plan.is_fusion() { 11.0 } else { 7.0 }), plan.coming()));
            let hold_box = Node {
                align_items: AlignItems::Center,
                padding: UiRect::vertical(px(5)),
                border_radius: BorderRadius::all(px(8)),
                ..column(3.0)
            };
            right.spawn((hold_box, BackgroundColor(theme::BUTTON), HOLD, plan.held()));
            right.spawn(callout_area(side, 2));
            if plan.is_fusion() {
                right.spawn(figure(Readout::Chain, 20.0, side));
                right.spawn((column(6.0), children![label("slides"), slide_gauges()]));
            } else {
                right.spawn(figure(Readout::Best, 18.0, side));
                right.spawn(figure(Readout::Time, 18.0, side));
            }
        });
    });
    if has_buttons {
        area.spawn((
            Node { width: px(width), margin: UiRect::top(px(8)), ..default() },
            children![plan.slide_buttons(8.0)],
        ));
    }
}
