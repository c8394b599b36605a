//! The ladder of tiles up to the goal, which the best tile climbs.

use bevy::prelude::*;

use crate::{
    app::{
        base::{host::MotionSetting, layout::Layout},
        board::{BoardId, Boards},
        render::{Art, tween},
        widgets::tile_group,
    },
    rules::{Face, Number, Progress},
};

const RUNGS: u8 = 6;
const CLIMB_MS: u64 = 420;

#[derive(Component)]
pub(super) struct Ladder {
    pitch: u32,
    is_upright: bool,
    best: Option<Number>,
}

/// Returns a ladder whose tiles are `side` units wide. One that lies down goes up to the right.
pub(super) fn ladder(side: f32, is_upright: bool, layout: &Layout) -> impl Bundle + use<> {
    let (pitch, gap) = (layout.pixels(side), px(side * 0.12));
    let flex_direction = if is_upright { FlexDirection::ColumnReverse } else { FlexDirection::Row };
    (
        Ladder { pitch, is_upright, best: None },
        Node {
            flex_direction,
            row_gap: gap,
            column_gap: gap,
            flex_shrink: 0.0,
            align_self: AlignSelf::Start,
            ..default()
        },
    )
}

pub(super) fn update(
    mut ladders: Query<(Entity, &mut Ladder)>,
    boards: Res<Boards>,
    layout: Res<Layout>,
    motion_setting: MotionSetting,
    mut commands: Commands,
) {
    let Some(Progress { best, goal }) =
        boards.game(BoardId::PLAYER).and_then(|game| game.board().progress())
    else {
        return;
    };
    for (entity, mut ladder) in ladders.iter_mut().filter(|(_, ladder)| ladder.best != Some(best)) {
        let has_climbed = ladder.best.replace(best).is_some_and(|before| before < best)
            && motion_setting.is_full();
        let (pitch, top) = (ladder.pitch, goal.0.max(best.0 + 1).max(RUNGS));
        let from = if ladder.is_upright { Vec2::Y } else { Vec2::NEG_X } * layout.units(pitch);
        commands.entity(entity).despawn_children().with_children(|rungs| {
            for number in (top + 1 - RUNGS..=top).map(Number) {
                let face = Face::Number(number);
                let art = if number > best {
                    Art::Ghost { face, pitch }
                } else {
                    Art::Miniature { face, pitch }
                };
                let arts =
                    [art].into_iter().chain((number == best).then_some(Art::Halo { face, pitch }));
                let colour = Color::WHITE.with_alpha(if number > best { 0.85 } else { 1.0 });
                let pictures =
                    arts.map(|art| (UVec2::ZERO, art, ImageNode { color: colour, ..default() }));
                let mut rung =
                    rungs.spawn(tile_group(UVec2::ONE, pitch, pictures.collect(), &layout));
                if has_climbed && number == best {
                    rung.insert(tween(CLIMB_MS, move |transform: &mut UiTransform, time| {
                        let offset = from * (1.0 - EaseFunction::BackOut.sample_clamped(time));
                        transform.translation = Val2::px(offset.x, offset.y);
                        transform.scale = Vec2::splat(1.0 + 1.6 * time * (1.0 - time));
                    }));
                }
            }
        });
    }
}
