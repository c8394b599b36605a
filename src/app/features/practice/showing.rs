//! Plays a solution on the board, a key at a time.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{
    analysis::Analysis,
    room::{Room, RoomStep},
};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role},
            icon::Icon,
            idle::IdleTracker,
            screen::Redraw,
            strings::LocalizedText,
        },
        board::{BoardId, Boards},
        session::Outlined,
    },
    rules::{Action, Handling},
};

const STEP_TIME: Duration = Duration::from_millis(130);
const MOVE_TIME: Duration = Duration::from_millis(750);
/// The end stays in view for this long.
const LAST_TIME: Duration = Duration::from_millis(1400);

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ShowAction {
    /// Chooses a perfect clear from the list, and shows it.
    Choose(usize),
    Show,
}

impl ActionKind for ShowAction {
    fn icon(self) -> Option<Icon> {
        (self == Self::Show).then_some(Icon::Eye)
    }

    fn role(self) -> Role {
        match self {
            Self::Choose(place) => {
                Role::Icon(LocalizedText::new("fact-number").with_count("number", place as u32 + 1))
            }
            Self::Show => Role::Button,
        }
    }
}

#[derive(Resource, Default)]
struct Showing {
    /// The room's revision when the solution began. Any change ends it.
    revision: Option<u64>,
    actions: VecDeque<Action>,
    wait: Duration,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Showing>()
        .add_observer(begin)
        .add_systems(Update, play.in_set(RoomStep::Analyse));
}

fn begin(
    action: On<ShowAction>,
    room: Res<Room>,
    mut analysis: ResMut<Analysis>,
    mut showing: ResMut<Showing>,
    mut boards: ResMut<Boards>,
    mut outlined: ResMut<Outlined>,
    mut redraw: ResMut<Redraw>,
) {
    if let ShowAction::Choose(place) = *action {
        analysis.chosen = place;
    }
    let recording = room.document().play(0, Handling { drop_guard_ms: 0, ..default() });
    if let Some((actions, recording)) = analysis.solution().zip(recording.ok()) {
        *showing = Showing {
            revision: Some(room.revision),
            actions: actions.to_vec().into(),
            wait: MOVE_TIME,
        };
        boards.insert(BoardId::PRACTICE, recording);
        (outlined.0, redraw.0) = (None, true);
    }
}

fn play(
    mut room: ResMut<Room>,
    mut showing: ResMut<Showing>,
    mut boards: ResMut<Boards>,
    mut idle: ResMut<IdleTracker>,
    time: Res<Time>,
) {
    let Some(board) = boards.game(BoardId::PRACTICE).map(|game| game.board()) else { return };
    if showing.revision != Some(room.revision) {
        return;
    }
    idle.keep_awake_if(true);
    showing.wait = showing.wait.saturating_sub(time.delta());
    if !showing.wait.is_zero() || !(board.can_act() || board.is_over()) {
        return;
    }
    let Some(action) = showing.actions.pop_front() else {
        showing.revision = None;
        room.is_board_stale = true;
        return;
    };
    boards.act(BoardId::PRACTICE, action);
    showing.wait = match action {
        _ if showing.actions.is_empty() => LAST_TIME,
        Action::HardDrop | Action::Slide(_) | Action::Hold => MOVE_TIME,
        _ => STEP_TIME,
    };
}
