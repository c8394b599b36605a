//! Three, two, one, over a board that is about to move.

use bevy::prelude::*;

use super::{
    MainSlot,
    callouts::{appearance, over_board},
};
use crate::app::{
    audio::Cue,
    flow::{Phase, Session},
    play::{BoardId, Boards},
    screens::Depth,
    strings::Phrase,
    theme,
    widgets::{column, heavy, panel},
};
use crate::sound::Effect;

#[derive(Component)]
pub(super) struct Beat(u32);

pub(super) fn show(
    (session, boards, phase): (Res<Session>, Res<Boards>, Option<Res<State<Phase>>>),
    slot: Single<Entity, With<MainSlot>>,
    beats: Query<(Entity, &Beat)>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    // The second half of the break between two rounds counts down too.
    let in_break = boards
        .game(BoardId::PLAYER)
        .and_then(|game| Some(game.duel()?.break_ms.div_ceil(500)))
        .filter(|number| (1..=3).contains(number));
    let number = phase
        .filter(|phase| ***phase == Phase::Countdown)
        .map(|_| session.countdown.number())
        .or(in_break);
    if beats.iter().any(|(_, beat)| Some(beat.0) == number) {
        return;
    }
    beats.iter().for_each(|(beat, _)| commands.entity(beat).despawn());
    let Some(number) = number else { return };
    cues.write(Cue(Effect::Count));
    let frame = panel(Node { width: px(84), align_items: AlignItems::Center, ..column(0.0) }, 12.0);
    commands.spawn((
        (Beat(number), over_board(), Depth::Floating.index(), appearance(2000), ChildOf(*slot)),
        children![(frame, children![heavy(Phrase::number(number), 48.0, theme::REWARD)])],
    ));
}
