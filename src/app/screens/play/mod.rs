//! The play screen: a board with its panels around it.

mod callouts;
mod falling;
mod flight;
mod panels;
mod previews;
mod readouts;
mod slide_note;
mod twenty48;

use bevy::prelude::*;

#[cfg(test)]
pub(in crate::app) use self::{callouts::Banner, flight::Flight};
use super::{OnScreen, hint_bar, hint_bar_height, whole_window};
use crate::{
    app::{
        Stage,
        flow::{Screen, Session},
        input::{Context, Device},
        layout::Layout,
        play::{BoardId, Boards},
        view::BoardSlot,
    },
    rules::{Board, Options},
};

pub(super) fn plugin(app: &mut App) {
    let follow = (
        (
            readouts::update_numbers,
            readouts::update_bars,
            readouts::update_best_tile,
            readouts::dim_slide_buttons,
        ),
        (previews::update, flight::launch).chain(),
        (callouts::announce, callouts::float_points, slide_note::explain_slide).chain(),
    );
    app.add_systems(Update, follow.run_if(in_state(Screen::Play)).in_set(Stage::Mirror))
        .add_systems(Update, flight::steer.in_set(Stage::Dress));
}

/// What an arrangement of the play screen is made from.
#[derive(Clone, Copy)]
struct Plan<'a> {
    board: &'a Board,
    layout: &'a Layout,
    device: Device,
    /// The units above the hints.
    room: Vec2,
}

impl Plan<'_> {
    /// The largest board that leaves `taken` units of the room to other things.
    fn slot(&self, taken: Vec2) -> BoardSlot {
        BoardSlot::fitting(BoardId::PLAYER, self.board, self.room - taken, self.layout)
    }

    fn board_node(&self, slot: BoardSlot) -> impl Bundle + use<> {
        let [width, height] =
            slot.outer_size().to_array().map(|pixels| px(self.layout.units(pixels)));
        (slot, Node { width, height, flex_shrink: 0.0, ..default() })
    }
}

pub(super) fn spawn(
    boards: Res<Boards>,
    session: Res<Session>,
    layout: Res<Layout>,
    device: Res<Device>,
    mut commands: Commands,
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let room = layout.size - Vec2::Y * hint_bar_height(&layout);
    let plan = Plan { board: game.board(), layout: &layout, device: *device, room };
    commands.spawn((OnScreen, whole_window(0.0))).with_children(|screen| {
        let above_hints =
            Node { position_type: PositionType::Relative, height: px(room.y), ..whole_window(0.0) };
        screen.spawn(above_hints).with_children(|area| match options {
            Options::Twenty48(options) => twenty48::spawn(area, plan, options.size()),
            Options::Blocks | Options::Fusion(_) => falling::spawn(area, plan),
        });
        screen.spawn(hint_bar(Context::Playing(options).hints(*device), &layout));
    });
}
