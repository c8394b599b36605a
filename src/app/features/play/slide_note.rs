//! Says what the slide being aimed will do, or why one was refused.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::callouts::{CalloutArea, appearance, players_events};
use crate::{
    app::{
        base::{
            devices::{Aim, Device},
            layout::Layout,
            strings::LocalizedText,
            theme,
        },
        board::{BoardEvent, BoardId, Boards},
        widgets::{column, heavy, plain},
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

/// The slide that is being aimed, and with what.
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
    layout: Res<Layout>,
    mut shown_for_aim: Local<Option<LocalizedText>>,
    mut commands: Commands,
) {
    let Aiming { aim, device } = aiming;
    let Some(Board::Fusion(fusion)) = boards.game(BoardId::PLAYER).map(|game| game.board()) else {
        return;
    };
    let error_text = players_events(&mut events).filter_map(|event| match event {
        Event::Refused(Action::Slide(direction)) => Some(note(fusion, *direction)),
        _ => None,
    });
    let refusal = error_text.last();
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

    let centred =
        || (TextLayout::justify(Justify::Center), Node { width: px(area.width), ..default() });
    let mut lines = commands.spawn((Node { flex_shrink: 0.0, ..column(2.0) }, ChildOf(entity)));
    lines.with_child((
        heavy(phrase.clone(), layout.pick(18.0, 13.0, 13.0), theme::REWARD),
        centred(),
    ));
    if shown_for_aim.is_none() {
        lines.insert(appearance(1800));
    } else if area.details > 0 && phrase == "slide-ready".into() {
        let cancel = if *device == Device::Touch { "slide-cancel-touch" } else { "slide-cancel" };
        lines.with_child((
            plain(cancel, layout.pick(14.0, 12.0, 12.0), theme::QUIET_TEXT),
            centred(),
        ));
    }
}
