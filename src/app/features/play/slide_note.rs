//! Says what the slide being aimed will do, or why one was refused.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::callouts::{CalloutArea, appearance, badge, players_events};
use crate::{
    app::{
        base::{
            devices::{Aim, Device},
            strings::LocalizedText,
        },
        board::{BoardEvent, BoardId, Boards},
    },
    rules::{
        Action, Board, Direction, Event,
        fusion::{Fusion, ROWS_PER_SLIDE},
    },
};

fn note(fusion: &Fusion, direction: Direction) -> LocalizedText {
    if fusion.slides() == 0 {
        LocalizedText::new("slide-not-earned")
            .with_count("rows", (ROWS_PER_SLIDE - fusion.rows_towards_slide()).into())
    } else if fusion.can_slide(direction) {
        "slide-ready".into()
    } else {
        "slide-changes-nothing".into()
    }
}

/// The slide that is being aimed, and the device that aims it.
#[derive(SystemParam)]
pub(super) struct Aiming<'w> {
    aim: Res<'w, Aim>,
    device: Res<'w, Device>,
}

pub(super) fn explain_slide(
    mut events: MessageReader<BoardEvent>,
    area: Single<(Entity, &CalloutArea)>,
    boards: Res<Boards>,
    aiming: Aiming,

    mut shown_for_aim: Local<Option<LocalizedText>>,
    mut commands: Commands,
) {
    let Aiming { aim, device } = aiming;
    let Some(Board::Fusion(fusion)) = boards.game(BoardId::PLAYER).map(|game| game.board()) else {
        return;
    };
    let refusals = players_events(&mut events).filter_map(|event| match event {
        Event::Refused(Action::Slide(direction)) => Some(note(fusion, *direction)),
        _ => None,
    });
    let refusal = refusals.last();
    let for_aim = aim
        .shown()
        .filter(|_| fusion.well().piece().is_some())
        .map(|direction| note(fusion, direction));
    if refusal.is_none() && for_aim == *shown_for_aim {
        return;
    }
    let (entity, area) = *area;
    commands.entity(entity).despawn_children();
    shown_for_aim.clone_from(&for_aim);
    let Some(phrase) = for_aim.or(refusal) else { return };

    let cancel = if *device == Device::Touch { "slide-cancel-touch" } else { "slide-cancel" };
    let how_to_cancel = (phrase == "slide-ready".into()).then(|| cancel.into());
    let lines = [phrase].into_iter().chain(how_to_cancel).collect();
    commands
        .spawn((badge(area, lines, 0.0), ChildOf(entity)))
        .insert_if(appearance(1800), || shown_for_aim.is_none());
}
