//! The replay that the player races, on a small board beside their own.

use bevy::prelude::*;

use super::{Plan, panels::free_panel};
use crate::{
    app::{
        base::{strings::LocalizedText, theme},
        board::{BoardEvent, BoardId, Boards},
        render::BoardSlot,
        session::Session,
        shell::facts,
        widgets::{Fit, Ink, column, heavy, label},
    },
    rules::{Measure, Moment},
};

/// The units that the words take.
pub(super) const WORDS_HEIGHT: f32 = 62.0;

/// The text that says how far the player is ahead of the replay, or behind it.
#[derive(Component)]
pub(super) struct Lead;

pub(super) fn spawn_words(parent: &mut ChildSpawnerCommands, plan: Plan, width: f32) {
    let Some(pacer) = plan.pacer else { return };
    let node = Node { width: px(width), align_items: AlignItems::Center, ..column(0.0) };
    let (node, fill) = free_panel(node, plan.layout);
    let fit = |size| Fit { size, width: width - 6.0 };
    parent.spawn((
        Node { padding: UiRect::vertical(px(3)), ..node },
        fill,
        children![
            label("pacer"),
            (heavy(facts::result(&pacer), 14.0, theme::TEXT), fit(14.0)),
            (heavy("none", 16.0, theme::TEXT), fit(16.0), Lead),
        ],
    ));
}

pub(super) fn spawn_board(parent: &mut ChildSpawnerCommands, plan: Plan, room: Vec2) {
    let slot = BoardSlot::fitting(BoardId::PACER, plan.board, room, plan.layout);
    let margin = UiRect::top(px(plan.layout.units(slot.overhang())));
    parent.spawn((slot, Node { margin, ..slot.node(plan.layout) }));
}

/// Spawns the board over its words, within `room` units.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands, plan: Plan, room: Vec2) {
    let node = Node {
        width: px(room.x),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        ..column(4.0)
    };
    parent.spawn(node).with_children(|both| {
        spawn_board(both, plan, room - Vec2::Y * (WORDS_HEIGHT + 4.0));
        spawn_words(both, plan, room.x.min(150.0));
    });
}

/// Keeps the replay level with the player: by the clock, or piece for piece where pieces decide.
pub(super) fn keep_pace(
    mut boards: ResMut<Boards>,
    session: Res<Session>,
    mut events: MessageWriter<BoardEvent>,
) {
    let (Some(replay), Some(own)) = (&session.opening.pacer, boards.game(BoardId::PLAYER)) else {
        return;
    };
    let (ticks, moves) = (own.ticks(), own.moves_made());
    if boards.playback(BoardId::PACER).is_none() {
        return boards.watch(BoardId::PACER, replay.playback());
    }
    let moment = match replay.summary.options.measure() {
        Measure::Pieces => Moment::Move(moves),
        _ => Moment::Tick(ticks),
    };
    events.write_batch(boards.catch_up(BoardId::PACER, moment));
}

pub(super) fn show_lead(
    lead: Single<(&mut LocalizedText, &mut Ink), With<Lead>>,
    boards: Res<Boards>,
    session: Res<Session>,
) {
    let reach = |board| Some(session.current?.headway(boards.game(board)?.board()));
    let Some((own, other)) = reach(BoardId::PLAYER).zip(reach(BoardId::PACER)) else { return };
    let (id, tone) = match own.cmp(&other) {
        std::cmp::Ordering::Less => ("pacer-behind", theme::DANGER_TEXT),
        std::cmp::Ordering::Equal => ("pacer-level", theme::TEXT),
        std::cmp::Ordering::Greater => ("pacer-ahead", theme::FOCUS),
    };
    let (mut words, mut ink) = lead.into_inner();
    words.set_if_neq(LocalizedText::new(id).with_points("gap", own.abs_diff(other)));
    ink.set_if_neq(Ink(tone));
}
