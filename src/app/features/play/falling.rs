//! The play screen of Blocks and Fusion.

use bevy::prelude::*;

use super::{
    Plan, brief,
    buttons::{spawn_cluster, spawn_shares, spawn_slides},
    callouts::callout_area,
    figures,
    ladder::ladder,
    pacer,
    panels::{
        attached, free_panel, gap, header_height, side_width, spawn_figure, spawn_figure_line,
        spawn_figures, spawn_header,
    },
    previews::{Source, piece_box},
    readouts::Gauge,
    row_sums::{gutter_width, spawn_well},
    splits::split_lines,
    versus,
};
use crate::{
    app::{
        base::layout::{Form, Layout},
        board::BoardId,
        session::GameAction,
        shell::GuideRoom,
        widgets::{Control, Fill, Look, TARGET, bar, column, label, row, spacer},
    },
    rules::{Action, Board, fusion},
};

/// The units that the ladder takes beside a wide well.
const LADDER: f32 = 72.0;
/// The units under an upright well that are kept for the words of a lesson.
const GUIDE_HEIGHT: f32 = 112.0;

pub(super) fn hold_control() -> Control {
    Control { ui_action: GameAction::Play(Action::Hold).into(), look: Look::Bare }
}

impl Plan<'_> {
    fn is_fusion(&self) -> bool {
        matches!(self.board, Board::Fusion(_))
    }

    fn has_slides(&self) -> bool {
        self.is_fusion() && self.may_slide
    }

    fn is_taught(&self) -> bool {
        self.options.is_lesson() && !self.is_watched
    }

    fn preview_count(&self) -> usize {
        let is_crowded = (self.pacer.is_some() || !self.others.is_empty())
            && self.layout.form == Form::Upright
            && self.room.y < 600.0;
        self.previews.min(match self.board {
            _ if is_crowded => 2,
            Board::Blocks(blocks) => blocks.previews().len(),
            _ => fusion::PREVIEWS,
        })
    }

    /// Returns the width of a cell of the held and coming pieces. Numbers need room to be read.
    fn preview_cell(&self) -> f32 {
        if self.is_fusion() {
            self.layout.pick(33.0, 22.0, 19.0)
        } else {
            self.layout.pick(26.0, 18.0, 15.0)
        }
    }

    fn piece_panel(&self, node: Node, is_left_of_board: bool) -> (Node, Fill) {
        let align_items = if self.layout.form == Form::Upright {
            AlignItems::Center
        } else {
            AlignItems::Stretch
        };
        attached(Node { align_items, ..node }, is_left_of_board, self.layout)
    }

    fn spawn_hold(&self, side: &mut ChildSpawnerCommands, node: Node, is_left_of_board: bool) {
        if self.board.well().is_some_and(|well| well.rules().has_hold) {
            let held = piece_box(BoardId::PLAYER, Source::Hold, self.preview_cell(), self.layout);
            let node = Node {
                flex_direction: FlexDirection::Column,
                row_gap: px(self.layout.pick(8, 0, 2)),
                ..node
            };
            side.spawn((
                self.piece_panel(node, is_left_of_board),
                hold_control(),
                children![label("hold"), held],
            ));
        }
    }

    fn spawn_next(&self, side: &mut ChildSpawnerCommands) {
        if self.preview_count() > 0 {
            // Fusion's pieces share their colours, so only the gap tells where one ends.
            let gap = if self.is_fusion() {
                self.layout.pick(16.0, 11.0, 11.0)
            } else {
                self.layout.pick(10.0, 4.0, 3.0)
            };
            side.spawn(self.piece_panel(column(gap), false)).with_children(|panel| {
                panel.spawn(label("next"));
                for index in 0..self.preview_count() {
                    panel.spawn(piece_box(
                        BoardId::PLAYER,
                        Source::Next(index),
                        self.preview_cell(),
                        self.layout,
                    ));
                }
            });
        }
    }
}

fn slide_gauges(layout: &Layout) -> impl Bundle + use<> {
    let height = layout.pick(10.0, 7.0, 8.0);
    let gauges = (0..fusion::MOST_SLIDES).map(move |index| (bar(height), Gauge::Slide(index)));
    (
        Node {
            width: percent(100),
            padding: UiRect::horizontal(px(layout.pick(0, 0, 5))),
            ..row(4.0)
        },
        Children::spawn(SpawnIter(gauges)),
    )
}

pub(super) fn spawn(area: &mut ChildSpawnerCommands, plan: Plan) {
    if plan.layout.form == Form::Upright { upright(area, plan) } else { between_panels(area, plan) }
}

fn between_panels(area: &mut ChildSpawnerCommands, plan: Plan) {
    let (layout, gap, side) = (plan.layout, gap(plan.layout), side_width(plan.layout));
    let (is_wide, gutter, right_width) = (
        layout.form == Form::Wide,
        gutter_width(plan) + versus::lone_meter_width(plan),
        layout.pick(
            if plan.has_undo() && plan.room.x >= 1180.0 { 198.0 } else { 176.0 },
            158.0,
            0.0,
        ),
    );
    let has_ladder =
        plan.is_fusion() && plan.puzzle.is_none() && plan.room.x >= layout.pick(880.0, 640.0, 0.0);
    let ladder_width = if has_ladder { layout.pick(LADDER, 44.0, 0.0) } else { 0.0 };
    let slot = plan.slot(Vec2::new(
        side + gutter + right_width + ladder_width + 16.0,
        layout.pick(10.0, 4.0, 0.0),
    ));
    // The panels begin below the well's round corner. In a low window they need all the height.
    let overhang = layout.units(slot.overhang());
    let margin = if is_wide {
        UiRect::new(px(0), px(0), px(overhang + 18.0), px(14))
    } else {
        UiRect::top(px(overhang + 8.0))
    };
    let apart = layout.pick(20.0, 5.0, 0.0);
    let left_over = plan.spawn_corner_buttons(area);
    // On the left, the tag of a full row would cover them.
    let has_buttons_on_right = is_wide && plan.is_fusion() && left_over.is_empty();
    let buttons = [plan.extra_buttons(), left_over].concat();
    area.spawn(row(0.0)).with_children(|columns| {
        columns.spawn(Node { width: px(side), margin, ..column(gap) }).with_children(|left| {
            plan.spawn_hold(
                left,
                Node {
                    width: px(layout.pick(164.0, side, 0.0)),
                    align_self: AlignSelf::End,
                    ..default()
                },
                true,
            );
            left.spawn(Node {
                width: px(side),
                flex_grow: 1.0,
                min_height: px(0),
                padding: UiRect::right(px(apart)),
                ..column(if is_wide { gap } else { 2.0 })
            })
            .with_children(|rest| {
                spawn_scores(rest, plan, side - apart);
                if plan.is_taught() && !is_wide {
                    rest.spawn((GuideRoom(side - apart), Node { flex_shrink: 0.0, ..column(0.0) }));
                }
                // The tag of a full row lies beside Fusion's well, most often low down.
                if plan.is_fusion() && !has_buttons_on_right {
                    spawn_cluster(rest, buttons.clone());
                }
                rest.spawn(callout_area(side - apart, layout.pick(3, 1, 0)));
                if !plan.is_fusion() {
                    spawn_cluster(rest, buttons.clone());
                }
            });
        });
        columns
            .spawn(Node {
                margin: UiRect::top(px(overhang)),
                align_self: AlignSelf::End,
                ..row(0.0)
            })
            .with_children(|well| {
                versus::spawn_lone_meter(well, slot, plan);
                spawn_well(well, slot, plan)
            });
        columns.spawn(Node { width: px(right_width), margin, ..column(gap) }).with_children(
            |right| {
                plan.spawn_next(right);
                if is_wide && plan.options.marks().len() > 1 {
                    right.spawn((attached(column(4.0), false, layout), split_lines(plan)));
                }
                right.spawn(spacer());
                if has_buttons_on_right {
                    right
                        .spawn(Node { padding: UiRect::left(px(8)), ..row(4.0) })
                        .with_children(|line| spawn_shares(line, buttons));
                }
                if plan.has_slides() {
                    right
                        .spawn(attached(column(layout.pick(9.0, 4.0, 0.0)), false, layout))
                        .with_children(|panel| {
                            panel.spawn(label("slides"));
                            panel.spawn(slide_gauges(layout));
                            if !plan.is_watched {
                                panel.spawn(row(4.0)).with_children(spawn_slides);
                            }
                        });
                }
            },
        );
        if has_ladder {
            let place = Node {
                width: px(ladder_width),
                margin,
                justify_content: JustifyContent::End,
                ..default()
            };
            columns.spawn((place, children![ladder(layout.pick(46.0, 34.0, 0.0), true, layout)]));
        }
    });
}

fn spawn_scores(parent: &mut ChildSpawnerCommands, plan: Plan, width: f32) {
    let layout = plan.layout;
    let Some(puzzle) = plan.puzzle else {
        spawn_figures(parent, plan, width);

        return;
    };
    let inner = width - 2.0 * layout.pick(16.0, 9.0, 0.0);
    parent.spawn(free_panel(column(layout.pick(10.0, 4.0, 0.0)), layout)).with_children(|panel| {
        brief::spawn(panel, plan, puzzle, inner);
        if let Some(left) = figures::left_of_puzzle(plan) {
            spawn_figure(panel, left, layout.pick(22.0, 17.0, 0.0), inner, AlignItems::Start);
        }
    });
}

fn upright(area: &mut ChildSpawnerCommands, plan: Plan) {
    let (layout, side, gutter) =
        (plan.layout, side_width(plan.layout), gutter_width(plan) + versus::lone_meter_width(plan));
    let has_slide_buttons = plan.has_slides() && !plan.is_watched;
    let has_button_line = has_slide_buttons || plan.has_undo();
    let taken = header_height(plan)
        + if has_button_line { TARGET + 8.0 } else { 0.0 }
        + if plan.is_taught() { GUIDE_HEIGHT } else { 0.0 }
        + 8.0;
    let slot = plan.slot(Vec2::new(gutter + side + 8.0, taken));
    let width = (gutter + layout.units(slot.outer_size().x) + side).max(348.0);
    let (above, mut beside) = figures::upright(plan);
    // The replay that is raced takes the place of the lesser figures.
    beside.retain(|_| plan.pacer.is_none());
    spawn_header(area, width, plan, |panel, width| match plan.puzzle {
        Some(puzzle) => brief::spawn(panel, plan, puzzle, width),
        None => spawn_figure_line(panel, above, width),
    });
    let margin = UiRect::top(px(layout.units(slot.overhang()) + 2.0));
    area.spawn(Node { margin, ..row(0.0) }).with_children(|columns| {
        versus::spawn_lone_meter(columns, slot, plan);
        spawn_well(columns, slot, plan);
        columns
            .spawn(Node {
                width: px(side),
                padding: UiRect::vertical(px(10)),
                ..column(gap(layout))
            })
            .with_children(|right| {
                plan.spawn_next(right);
                plan.spawn_hold(right, default(), false);
                right
                    .spawn(plan.piece_panel(column(1.0), false))
                    .insert_if(Visibility::Hidden, || beside.is_empty() && !plan.has_slides())
                    .with_children(|panel| {
                        beside.iter().for_each(|&readout| {
                            spawn_figure(panel, readout, 16.0, side - 4.0, AlignItems::Center)
                        });
                        if plan.has_slides() {
                            panel.spawn(label("slides"));
                            panel.spawn(slide_gauges(layout));
                        }
                    });
                if plan.pacer.is_some() {
                    let pieces =
                        64.0 + 2.3 * plan.preview_cell() * (plan.preview_count() + 1) as f32;
                    let spare = layout.units(slot.outer_size().y) - pieces - 84.0;
                    pacer::spawn(right, plan, Vec2::new(side, spare.clamp(120.0, 240.0)));
                } else {
                    right.spawn(callout_area(side, 2));
                }
                if !has_button_line {
                    spawn_cluster(right, plan.extra_buttons());
                }
            });
    });
    if has_button_line {
        area.spawn(Node { width: px(width), margin: UiRect::top(px(8)), ..row(5.0) })
            .with_children(|line| {
                if has_slide_buttons {
                    spawn_slides(line);
                }
                spawn_shares(line, plan.extra_buttons());
            });
    }
    if plan.is_taught() {
        area.spawn((
            GuideRoom(width),
            Node {
                width: px(width),
                height: px(GUIDE_HEIGHT),
                flex_shrink: 0.0,
                padding: UiRect::top(px(6)),
                ..column(0.0)
            },
        ));
    }
}
