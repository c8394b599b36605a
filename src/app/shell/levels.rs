//! A level's goal and its twists, in words and pictures.

use bevy::prelude::*;

use crate::{
    app::{
        base::{icon::Icon, strings::LocalizedText, theme},
        widgets::{Thumbnail, icon},
    },
    rules::{
        Face, Number,
        fusion::{Floor, Twist},
        puzzle::{Goal, Puzzle, Task},
    },
};

fn square(side: f32) -> Node {
    Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    }
}

/// Spawns a tile, or else an icon, in a square of `side` units.
fn spawn_sign(parent: &mut ChildSpawnerCommands, sign: Result<Face, Icon>, side: f32) {
    let mut place = parent.spawn(square(side));
    match sign {
        Ok(face) => place.with_child(Thumbnail::of_rows(vec![vec![Some(face)]], Vec2::splat(side))),
        Err(sign) => place.with_child(icon(sign, 0.8 * side, theme::GOLD)),
    };
}

fn sample(twist: Twist) -> Face {
    twist.on(Number::EIGHT, 2)
}

/// Spawns a tile with this twist. Without one it spawns the sign of the rising floor.
pub fn spawn_twist_sign(parent: &mut ChildSpawnerCommands, twist: Option<Twist>, side: f32) {
    spawn_sign(parent, twist.map(sample).ok_or(Icon::Rise), side);
}

pub fn spawn_goal_sign(parent: &mut ChildSpawnerCommands, goal: Goal, side: f32) {
    let sign = match goal {
        Goal::Tile(tile) => Ok(Face::Number(tile)),
        Goal::Anchors(tile) => Ok(Face::Anchor(tile)),
        Goal::Chain(_) => Err(Icon::Bolt),
        Goal::Last(_) => Err(Icon::Piece),
        Goal::Empty => Err(Icon::Brush),
        Goal::Rival => Err(Icon::Bot),
        _ => goal.twist().map(sample).ok_or(Icon::Grid),
    };
    spawn_sign(parent, sign, side);
}

pub fn about_twist(twist: Twist) -> LocalizedText {
    LocalizedText::new(format!("about-twist-{}", twist.name()))
}

pub fn about_floor(floor: Floor) -> LocalizedText {
    LocalizedText::new("floor-every").with_count("count", floor.every.into())
}

/// Says what can lose a level, or hurry its player, besides the count of pieces.
pub fn conditions(level: &Puzzle) -> Vec<LocalizedText> {
    let burns =
        level.task().burns.map(|most| LocalizedText::new("level-burns").with_count("count", most));
    let anchors = matches!(level.goal, Goal::Anchors(_)).then(|| "level-anchors".into());
    let height = matches!(level.goal, Goal::Last(_)).then(|| "level-lines".into());
    let mix = level.setup().mix;
    let hasty = (mix.every[Twist::Ember as usize] > 0 && mix.ember_count == 1)
        .then(|| "level-hasty".into());
    let fast = (level.speed().is_some() && level.goal != Goal::Rival).then(|| "level-fast".into());
    [fast, level.setup().floor.map(about_floor), burns, hasty, anchors, height]
        .into_iter()
        .flatten()
        .collect()
}

/// Returns the unit that a level's stars are given in, as the end of a message id.
pub fn star_unit(task: Task) -> &'static str {
    if matches!(task.goal, Goal::Last(_)) { "rows" } else { "pieces" }
}

/// Says what this many stars take, with the message whose id begins with `prefix`.
pub fn star_limit(prefix: &str, task: Task, stars: u8) -> LocalizedText {
    let most = task.limit_for(stars);
    LocalizedText::new(format!("{prefix}-{}", star_unit(task))).with_count("count", most)
}
