//! The other boards of a round in a room, or of its replay, beside the player's own.

use bevy::prelude::*;

use super::{Plan, spawn_game};
use crate::app::{base::layout::Form, shell::other_boards, widgets::line};

/// The least that the player's own game needs of an upright window's height.
const LEAST_HEIGHT: f32 = 470.0;

pub(super) fn spawn_with_game(area: &mut ChildSpawnerCommands, plan: Plan) {
    let spawn_others = |parent: &mut ChildSpawnerCommands, room| {
        other_boards::spawn(parent, plan.others, plan.board, room, plan.layout)
    };
    let (layout, is_upright) = (plan.layout, plan.layout.form == Form::Upright);
    let most_width = if plan.others.len() == 1 { 300.0 } else { 520.0 };
    let least = if plan.room.x >= 600.0 { 120.0 } else { 0.0 };
    let width = (plan.room.x - layout.pick(770.0, 590.0, 0.0)).clamp(least, most_width);
    let height = (plan.room.y - LEAST_HEIGHT).min(plan.room.y * 0.16).floor();
    // On-screen buttons can leave a phone no room for them.
    if is_upright && height >= 68.0 {
        spawn_others(area, Vec2::new(plan.room.x - 8.0, height - 4.0));
        spawn_game(area, Plan { room: plan.room - Vec2::Y * height, ..plan });
    } else if !is_upright && width >= 110.0 {
        let room = plan.room - Vec2::X * (width + layout.pick(40.0, 12.0, 0.0));
        area.spawn(line(4.0)).with_children(|both| {
            both.spawn(Node::DEFAULT).with_children(|own| spawn_game(own, Plan { room, ..plan }));
            spawn_others(both, Vec2::new(width, 0.94 * room.y));
        });
    } else {
        spawn_game(area, plan);
    }
}
