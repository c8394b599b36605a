//! Deletes a replay or a record, after a moment in which that can be undone.

use std::time::Duration;

use bevy::prelude::*;

use super::page::wide;
use crate::{
    app::{
        base::{
            action::ActionKind,
            icon::Icon,
            idle::IdleTracker,
            library::{Flush, Library},
            screen::{CurrentScreen, Redraw, Screen},
            theme,
        },
        session::StartAction,
        widgets::{Focus, boxed, chip, plain},
    },
    store::Key,
};

const TIME_TO_UNDO: Duration = Duration::from_secs(8);

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeleteAction {
    /// Deletes only the replay, and keeps the game in the records.
    Replay(Key),
    Record(Key),
    Undo(Key),
}

impl ActionKind for DeleteAction {
    fn icon(self) -> Option<Icon> {
        Some(if matches!(self, Self::Undo(_)) { Icon::Undo } else { Icon::Bin })
    }
}

/// What has been deleted on screen but is still in the store, each with the time that it has left.
#[derive(Resource, Default)]
pub struct Deletions(Vec<(DeleteAction, Duration)>);

impl Deletions {
    pub fn has(&self, action: DeleteAction) -> bool {
        self.0.iter().any(|(pending, _)| *pending == action)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Deletions>()
        .add_observer(delete_or_undo)
        .add_systems(Last, carry_out.before(Flush));
}

/// Returns the row that stands in for a deleted one.
pub fn deleted_row(key: Key, node: Node) -> impl Bundle {
    let node = Node {
        padding: UiRect::axes(px(12), px(5)),
        align_items: AlignItems::Center,
        column_gap: px(10),
        ..node
    };
    (
        boxed(node),
        children![
            (plain("deleted", 15.0, theme::QUIET_TEXT), wide()),
            chip("undo", DeleteAction::Undo(key), 100.0)
        ],
    )
}

fn delete_or_undo(
    action: On<DeleteAction>,
    mut deletions: ResMut<Deletions>,
    mut focus: ResMut<Focus>,
    mut screen: CurrentScreen,
) {
    match *action {
        DeleteAction::Replay(key) | DeleteAction::Record(key) => {
            deletions.0.push((*action, TIME_TO_UNDO));
            focus.follow(Some(DeleteAction::Undo(key).into()));
        }
        DeleteAction::Undo(key) => {
            deletions.0.retain(|(pending, _)| {
                ![DeleteAction::Replay(key), DeleteAction::Record(key)].contains(pending)
            });
            focus.follow(Some(StartAction::Watch(key).into()));
        }
    }
    screen.redraw();
}

fn carry_out(
    mut deletions: ResMut<Deletions>,
    mut library: ResMut<Library>,
    screen: Res<State<Screen>>,
    exits: MessageReader<AppExit>,
    time: Res<Time>,
    mut idle: ResMut<IdleTracker>,
    mut redraw: ResMut<Redraw>,
) {
    idle.keep_awake_if(!deletions.0.is_empty());
    let has_left = screen.is_changed() || !exits.is_empty();
    let is_due = |(_, left): &mut (DeleteAction, Duration)| {
        *left = left.saturating_sub(time.delta());
        has_left || left.is_zero()
    };
    for (action, _) in deletions.0.extract_if(.., is_due) {
        match action {
            DeleteAction::Replay(key) => library.delete_replay(key),
            DeleteAction::Record(key) => library.delete_game(key),
            DeleteAction::Undo(_) => {}
        }
        redraw.0 = true;
    }
}
