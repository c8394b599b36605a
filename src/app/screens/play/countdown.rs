//! Three, two, one, over a board that is about to move.

use bevy::prelude::*;

use super::callouts::{appearance, over_board};
use crate::app::{
    audio::Cue,
    flow::{Phase, Session},
    screens::Depth,
    strings::Phrase,
    theme,
    view::BoardSlot,
    widgets::{column, heavy, panel},
};
use crate::sound::Effect;

#[derive(Component)]
pub(super) struct Beat(u32);

pub(super) fn show(
    session: Res<Session>,
    slot: Single<Entity, With<BoardSlot>>,
    beats: Query<(Entity, &Beat)>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    let number = session.countdown.number();
    if beats.iter().any(|(_, beat)| beat.0 == number) {
        return;
    }
    beats.iter().for_each(|(beat, _)| commands.entity(beat).despawn());
    cues.write(Cue(Effect::Count));
    let frame = panel(Node { width: px(84), align_items: AlignItems::Center, ..column(0.0) }, 12.0);
    commands.spawn((
        (
            Beat(number),
            over_board(),
            Depth::Floating.index(),
            appearance(2000),
            ChildOf(*slot),
            DespawnOnExit(Phase::Countdown),
        ),
        children![(frame, children![heavy(Phrase::number(number), 48.0, theme::REWARD)])],
    ));
}
