//! Counts three, two, one over a board that is about to move.

use bevy::prelude::*;

use super::{banners::over_board, callouts::appearance};
use crate::{
    app::{
        base::{feedback::PlaySound, screen::Phase, strings::LocalizedText, theme},
        board::{BoardId, Boards},
        render::MainSlot,
        session::Session,
        shell::Depth,
        widgets::{column, heavy, panel},
    },
    sound::Effect,
};

#[derive(Component)]
pub(super) struct Beat(u32);

pub(super) fn show(
    session: Res<Session>,
    boards: Res<Boards>,
    phase: Option<Res<State<Phase>>>,
    slot: Single<Entity, With<MainSlot>>,
    beats: Query<(Entity, &Beat)>,
    mut sounds: MessageWriter<PlaySound>,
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
    sounds.write(PlaySound(Effect::Count));
    let frame = panel(Node { width: px(84), align_items: AlignItems::Center, ..column(0.0) }, 12.0);
    commands.spawn((
        (Beat(number), over_board(), Depth::Floating.index(), appearance(2000), ChildOf(*slot)),
        children![(frame, children![heavy(LocalizedText::number(number), 48.0, theme::REWARD)])],
    ));
}
