//! The play screen of Blocks and Fusion.

use bevy::prelude::*;

use super::{
    Plan, brief,
    callouts::callout_area,
    figures,
    panels::{
        SIDE, gap, header, inner_width, road, side_panel, spawn_corner_button, spawn_figure,
        spawn_figures, spawn_header,
    },
    previews::{Source, piece_box},
    readouts::Gauge,
    splits::split_panel,
};
use crate::{
    app::{
        base::{devices::Device, layout::Form, strings::LocalizedText, theme},
        board::BoardId,
        session::GameAction,
        widgets::{Control, Fill, Look, bar, button, column, label, row, spacer},
    },
    rules::{Action, Board, Direction, fusion, puzzle::Puzzle},
    store::settings::KeyAction,
};

const SLIDES: [(Direction, &str, &str, KeyAction); 3] = [
    (Direction::Left, "slide-left", "key-ArrowLeft", KeyAction::SlideLeft),
    (Direction::Down, "slide-down", "key-ArrowDown", KeyAction::SlideDown),
    (Direction::Right, "slide-right", "key-ArrowRight", KeyAction::SlideRight),
];
pub(super) fn hold_control() -> Control {
    Control { ui_action: GameAction::Play(Action::Hold).into(), look: Look::Bare }
}

impl Plan<'_> {
    fn is_fusion(&self) -> bool {
        matches!(self.board, Board::Fusion(_))
    }

    fn has_hold(&self) -> bool {
        self.board.well().is_some_and(|well| well.rules().has_hold)
    }

    fn has_slides(&self) -> bool {
        self.is_fusion() && self.puzzle.is_none_or(Puzzle::may_slide)
    }

    fn preview_count(&self) -> usize {
        self.previews.min(match self.board {
            Board::Blocks(blocks) => blocks.previews().len(),
            _ => fusion::PREVIEWS,
        })
    }

    /// Whether Fusion's panels must make room for the bar of a bot or the viewer.
    fn is_cramped(&self) -> bool {
        self.is_fusion() && self.is_watched && self.layout.form == Form::Short
    }

    /// The width of a cell of the held and coming pieces. Numbered ones need room to be read.
    fn preview_cell(&self) -> f32 {
        if self.is_fusion() {
            self.layout.pick(33.0, if self.is_cramped() { 24.0 } else { 26.0 }, 26.0)
        } else {
            self.layout.pick(27.0, 18.0, 18.0)
        }
    }

    fn held(&self) -> impl Bundle + use<> {
        children![
            label("hold"),
            piece_box(BoardId::PLAYER, Source::Hold, self.preview_cell(), self.layout)
        ]
    }

    fn coming(&self) -> impl Bundle + use<> {
        let boxes: Vec<_> = (0..self.preview_count())
            .map(|index| {
                piece_box(BoardId::PLAYER, Source::Next(index), self.preview_cell(), self.layout)
            })
            .collect();
        Children::spawn((
            SpawnIter((self.previews > 0).then(|| label("next")).into_iter()),
            SpawnIter(boxes.into_iter()),
        ))
    }

    fn slide_buttons(&self, gap: f32) -> impl Bundle + use<> {
        let shows_words =
            self.layout.form == Form::Upright && self.prompts.device() != Device::Keyboard;
        let buttons = SLIDES.map(|(direction, words, arrow, action)| {
            // Only a single sign fits beside the arrow.
            let key = self.prompts.key_for(action).filter(
                |key| matches!(key, LocalizedText::Literal(sign) if sign.chars().count() == 1),
            );
            button(
                if shows_words {
                    words.into()
                } else {
                    LocalizedText::Joined([arrow.into()].into_iter().chain(key).collect(), " ")
                },
                GameAction::Play(Action::Slide(direction)),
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
    // A low window has its spare room on the right, unless Fusion's previews and slides take it.
    let is_right_full =
        plan.is_fusion() && !plan.is_watched && plan.preview_count() >= fusion::PREVIEWS;
    let calls_out_on_right = (!is_wide && !is_right_full) || (is_wide && plan.puzzle.is_some());
    let overhang = px(layout.units(slot.overhang()));
    // In a low window the panels also take the height of the well's headroom.
    let side = || Node {
        width: px(SIDE),
        margin: UiRect::top(if is_wide { overhang } else { px(0) }),
        ..column(gap)
    };

    area.spawn(row(apart)).with_children(|columns| {
        columns.spawn(side()).with_children(|left| {
            if plan.has_hold() {
                left.spawn((
                    side_panel(column(layout.pick(10.0, 2.0, 0.0)), layout),
                    hold_control(),
                    plan.held(),
                ));
            }
            spawn_scores(left, plan);
            if !calls_out_on_right {
                left.spawn(callout_area(SIDE, if is_wide { 3 } else { 0 }));
            } else {
                left.spawn(spacer());
            }
            spawn_buttons(left, plan);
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
                ..column(layout.pick(14.0, if plan.is_fusion() { 8.0 } else { 5.0 }, 0.0))
            };
            if plan.preview_count() > 0 {
                right.spawn((side_panel(spread, layout), plan.coming()));
            }
            if plan.has_slides() {
                let parts = children![label("slides"), slide_gauges()];
                let mut slides =
                    right.spawn((side_panel(column(layout.pick(11.0, 5.0, 0.0)), layout), parts));
                if !plan.is_watched {
                    slides.with_child(plan.slide_buttons(5.0));
                }
            }
            if is_wide && plan.options.marks().len() > 1 {
                right.spawn(split_panel(plan));
            } else if is_wide && plan.is_fusion() && plan.puzzle.is_none() {
                right.spawn(road(plan));
            }
            if calls_out_on_right {
                right.spawn(callout_area(SIDE, if plan.is_fusion() { 1 } else { 3 }));
            }
        });
    });
}

fn spawn_scores(parent: &mut ChildSpawnerCommands, plan: Plan) {
    let layout = plan.layout;
    parent.spawn(side_panel(column(layout.pick(10.0, 5.0, 0.0)), layout)).with_children(|panel| {
        if let Some(puzzle) = plan.puzzle {
            brief::spawn(panel, plan, puzzle, inner_width(layout));
            if let Some(left) = figures::left_of_puzzle(plan) {
                spawn_figure(panel, left, layout.pick(22.0, 17.0, 0.0), inner_width(layout));
            }
            return;
        }
        spawn_figures(panel, figures::beside(plan), layout);
        if plan.options.spec().has_progress_bar && !plan.is_cramped() {
            panel.spawn((bar(layout.pick(8.0, 6.0, 0.0)), Gauge::Course));
        }
    });
}

fn spawn_buttons(left: &mut ChildSpawnerCommands, plan: Plan) {
    let has_restart = plan.options.restarts_at_once() && !plan.is_watched;
    // A low window has room for a second line only where there is no hold.
    let is_one_line = plan.layout.form == Form::Short && !has_restart;
    let gap = if is_one_line && plan.has_undo() { 2.0 } else { 5.0 };
    left.spawn(if is_one_line { row(gap) } else { column(6.0) }).with_children(|lines| {
        if plan.has_undo() {
            lines.spawn(plan.undo_buttons(gap)).entry::<Node>().and_modify(move |mut node| {
                node.flex_grow = if is_one_line { 2.0 } else { 0.0 };
            });
        }
        lines.spawn(Node { flex_grow: 1.0, ..row(gap) }).with_children(|line| {
            if has_restart {
                line.spawn(brief::way_back(plan, true));
            }
            plan.spawn_way_out(line, has_restart || (is_one_line && plan.has_undo()));
        });
    });
}

fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    let side = 4.0 * plan.preview_cell();
    let has_slide_buttons = plan.has_slides() && !plan.is_watched;
    // Beside a well of Blocks, two buttons have no room.
    let has_undo_below = plan.has_undo() && !plan.is_fusion();
    let header_height = if plan.puzzle.is_some() { 84.0 } else { 58.0 };
    let buttons_height = if has_slide_buttons || has_undo_below { 52.0 } else { 0.0 };
    let slot = plan.slot(Vec2::new(side + 6.0 + 14.0, header_height + buttons_height + 4.0));
    let width = (plan.layout.units(slot.outer_size().x) + 6.0 + side).max(340.0);
    let (above, beside) = figures::upright(plan);

    match plan.puzzle {
        Some(puzzle) => {
            let node = Node {
                height: px(header_height - 4.0),
                justify_content: JustifyContent::SpaceBetween,
                ..header(width)
            };
            area.spawn(node).with_children(|header| {
                brief::spawn(header, plan, puzzle, width - 56.0);
                spawn_corner_button(header, plan);
            });
        }
        None => spawn_header(area, above, width, plan),
    }
    let middle = Node {
        width: px(width),
        justify_content: JustifyContent::SpaceBetween,
        margin: UiRect::top(px(plan.layout.units(slot.overhang()) + 2.0)),
        ..row(6.0)
    };
    area.spawn(middle).with_children(|columns| {
        columns.spawn(plan.board_node(slot));
        columns.spawn(Node { width: px(side), ..column(8.0) }).with_children(|right| {
            right.spawn((
                column(if plan.is_fusion() && plan.puzzle.is_none() { 11.0 } else { 7.0 }),
                plan.coming(),
            ));
            let hold_box = Node {
                align_items: AlignItems::Center,
                padding: UiRect::vertical(px(5)),
                border_radius: BorderRadius::all(px(8)),
                ..column(3.0)
            };
            if plan.has_hold() {
                right.spawn((hold_box, Fill(theme::BUTTON), hold_control(), plan.held()));
            }
            right.spawn(callout_area(side, 2));
            for &readout in beside.iter().chain(&figures::left_of_puzzle(plan)) {
                spawn_figure(right, readout, 18.0, side);
            }
            if plan.has_undo() && !has_undo_below {
                right.spawn(plan.undo_buttons(4.0));
            }
            if plan.options.restarts_at_once() && !plan.is_watched {
                right.spawn(brief::way_back(plan, false));
            }
            if plan.has_slides() {
                right.spawn((column(6.0), children![label("slides"), slide_gauges()]));
            }
        });
    });
    let below = Node { width: px(width), margin: UiRect::top(px(8)), ..column(0.0) };
    if has_slide_buttons {
        area.spawn((below, children![plan.slide_buttons(8.0)]));
    } else if has_undo_below {
        area.spawn((below, children![plan.undo_buttons(8.0)]));
    }
}
