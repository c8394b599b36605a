//! The buttons around a board.

use bevy::prelude::*;

use super::Plan;
use crate::{
    app::{
        base::{
            action::UiAction,
            icon::Icon,
            layout::Form,
            routes::{CoachAction, Navigate},
        },
        session::GameAction,
        widgets::{Look, OnScreenKey, icon_button, row, wide_icon_button},
    },
    rules::{Action, Board, Direction},
    store::settings::KeyAction,
};

/// A button's icon, the id of its name, and its action.
type IconButton = (Icon, &'static str, UiAction);

const SLIDES: [(Icon, &str, Direction); 3] = [
    (Icon::SlideLeft, "action-fusion_slide_left", Direction::Left),
    (Icon::SlideDown, "action-fusion_slide_down", Direction::Down),
    (Icon::SlideRight, "action-fusion_slide_right", Direction::Right),
];

impl Plan<'_> {
    pub(super) fn has_undo(&self) -> bool {
        self.options.has_undo()
            && !self.is_watched
            && !self.options.is_lesson()
            && !self.is_in_drill
            && !self.is_online
    }

    /// Returns the buttons for the hint and for the way out.
    pub(super) fn main_buttons(&self) -> Vec<IconButton> {
        let hint = (Icon::Bulb, "action-hint", CoachAction::Hint.into());
        let way_out = if self.is_replay {
            (Icon::Cross, "leave-viewer", Navigate::Back.into())
        } else {
            (Icon::Pause, "pause", GameAction::Pause.into())
        };
        (self.options.has_coach()
            && !self.is_online
            && !self.is_watched
            && !self.options.is_lesson())
        .then_some(hint)
        .into_iter()
        .chain([way_out])
        .collect()
    }

    /// Returns the buttons that only some modes have.
    pub(super) fn extra_buttons(&self) -> Vec<IconButton> {
        // A level is long, and on a phone a thumb taps beside the well to turn the piece. Both
        // restart from the pause menu.
        let risks_a_stray_press = self.options.is_level() || self.layout.form == Form::Upright;
        let buttons: [(bool, IconButton); 5] = [
            (self.is_in_editor, (Icon::Brush, "hint-paint", GameAction::Paint.into())),
            (self.has_undo(), (Icon::Undo, "undo", GameAction::Play(Action::Undo).into())),
            (
                self.has_undo() && !self.options.is_level() && !self.is_in_editor,
                (Icon::Redo, "redo", GameAction::Play(Action::Redo).into()),
            ),
            (
                matches!(self.board, Board::Fusion(_))
                    && !self.options.is_lesson()
                    && !self.options.is_for_two()
                    && !self.is_in_editor,
                (Icon::Eye, "action-fusion_peek", OnScreenKey(KeyAction::Peek).into()),
            ),
            (
                (self.options.restarts_at_once() && !self.is_online && !risks_a_stray_press)
                    || self.is_practice(),
                (Icon::TurnLeft, "restart", GameAction::Restart.into()),
            ),
        ];
        buttons
            .into_iter()
            .filter(|(is_there, _)| *is_there && !self.is_watched)
            .map(|(_, button)| button)
            .collect()
    }

    /// Puts the main buttons in the window's corner if that is free. Returns those that are left.
    pub(super) fn spawn_corner_buttons(&self, area: &mut ChildSpawnerCommands) -> Vec<IconButton> {
        if self.layout.form != Form::Wide
            || self.room.x < 1180.0
            || self.pacer.is_some()
            || !self.others.is_empty()
        {
            return self.main_buttons();
        }
        let corner =
            Node { position_type: PositionType::Absolute, top: px(28), right: px(40), ..row(10.0) };
        area.spawn(corner).with_children(|corner| spawn_squares(corner, self.main_buttons()));
        Vec::new()
    }
}

pub(super) fn spawn_squares(parent: &mut ChildSpawnerCommands, buttons: Vec<IconButton>) {
    for (sign, name, ui_action) in buttons {
        parent.spawn(icon_button(sign, name, ui_action));
    }
}

/// Spawns buttons that share the width of a row.
pub(super) fn spawn_shares(line: &mut ChildSpawnerCommands, buttons: Vec<IconButton>) {
    for (sign, name, ui_action) in buttons {
        line.spawn(wide_icon_button(sign, name, ui_action, Look::Button));
    }
}

/// Spawns buttons on as many lines as they need, against the right edge.
pub(super) fn spawn_cluster(parent: &mut ChildSpawnerCommands, buttons: Vec<IconButton>) {
    let node = Node {
        flex_wrap: FlexWrap::Wrap,
        justify_content: JustifyContent::End,
        flex_shrink: 0.0,
        row_gap: px(4),
        ..row(4.0)
    };
    parent.spawn(node).with_children(|cluster| spawn_squares(cluster, buttons));
}

pub(super) fn spawn_slides(line: &mut ChildSpawnerCommands) {
    for (sign, name, direction) in SLIDES {
        line.spawn(wide_icon_button(
            sign,
            name,
            GameAction::Play(Action::Slide(direction)),
            Look::Reward,
        ));
    }
}
