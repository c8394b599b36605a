//! What is coming to a well with twists: the next row from the floor, and Ascent's next choice.

use bevy::prelude::*;

use super::Plan;
use crate::{
    app::{
        base::{icon::Icon, screen::Redraw, strings::LocalizedText, theme},
        board::{BoardId, Boards},
        render::MainSlot,
        shell::{Depth, levels},
        widgets::{Fill, Fit, column, heavy, icon, plain, row},
    },
    rules::fusion::{Ascent, Fusion},
};

/// The sign beside the well's corner, with the number of pieces until the floor rises, and of the rows
/// that come then. Several rows come only when they come with every piece.
#[derive(Component)]
pub(super) struct FloorSign(u8, u8);

pub(super) fn show_floor(
    slot: Single<Entity, With<MainSlot>>,
    signs: Query<(Entity, &FloorSign)>,
    boards: Res<Boards>,
    mut commands: Commands,
) {
    let fusion = boards.game(BoardId::PLAYER).and_then(|game| game.board().fusion());
    let due = fusion.and_then(|fusion| {
        Some((fusion.floor_due_in()?, fusion.ascent().map_or(1, Ascent::rows_at_once)))
    });
    if signs.iter().next().map(|(_, sign)| (sign.0, sign.1)) == due {
        return;
    }
    signs.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let Some((due, rows)) = due else { return };
    let (ground, ink) = if due == 1 {
        (theme::REWARD, theme::TEXT_ON_ACCENT)
    } else {
        (theme::BUTTON, theme::TEXT)
    };
    let node = Node {
        position_type: PositionType::Absolute,
        left: px(-22),
        top: px(0),
        width: px(26),
        padding: UiRect::vertical(px(3)),
        align_items: AlignItems::Center,
        border_radius: BorderRadius::all(px(10)),
        ..column(0.0)
    };
    let words = if rows > 1 { format!("×{rows}") } else { due.to_string() };
    let count = (heavy(LocalizedText::Literal(words), 15.0, ink), TextLayout::no_wrap());
    commands.spawn((
        FloorSign(due, rows),
        node,
        Fill(ground),
        Depth::Floating.index(),
        ChildOf(*slot),
        children![icon(Icon::Rise, 18.0, ink), count],
    ));
}

/// Spawns the twists that have been chosen in Ascent, and the tile that brings the next.
pub(super) fn spawn_choices(parent: &mut ChildSpawnerCommands, plan: Plan, width: f32) {
    let Some(ascent) = plan.board.fusion().and_then(Fusion::ascent) else { return };
    let words = LocalizedText::new("offer-next").with_text("tile", ascent.next_tile().value());
    parent.spawn((plain(words, 14.0, theme::TEXT), Fit { size: 14.0, width: width + 10.0 }));
    let side = (width / ascent.taken.len() as f32 - 2.0).min(28.0).floor();
    parent.spawn(row(2.0)).with_children(|taken| {
        ascent
            .taken
            .iter()
            .for_each(|burden| levels::spawn_twist_sign(taken, burden.twist(), side));
    });
}

/// Has the screen built again once a choice is made, by whoever is playing.
pub(super) fn follow_choices(
    boards: Res<Boards>,
    mut redraw: ResMut<Redraw>,
    mut last: Local<usize>,
) {
    let taken = boards
        .game(BoardId::PLAYER)
        .and_then(|game| Some(game.board().fusion()?.ascent()?.taken.len()));
    if let Some(taken) = taken
        && std::mem::replace(&mut *last, taken) != taken
    {
        redraw.0 = true;
    }
}
