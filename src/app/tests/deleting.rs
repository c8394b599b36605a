//! A replay or a record is deleted, with a moment to undo it.

use super::{Rig, with_games};
use crate::{
    app::{
        base::{routes::Navigate, screen::Screen},
        shell::deletion::DeleteAction,
    },
    store::Summary,
};

#[test]
fn a_deletion_can_be_undone_for_a_moment_and_then_is_for_good() {
    let memory = with_games(3);
    let keys: Vec<_> = memory.open().watchable().iter().map(Summary::key).collect();
    let counts = || (memory.open().games().count(), memory.open().watchable().len());
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Replays));
    rig.press(DeleteAction::Replay(keys[1]));
    rig.skip(5000);
    rig.assert_fits_in_each_form("a deleted replay");
    rig.press(DeleteAction::Undo(keys[1]));
    rig.skip(9000);
    assert_eq!(counts(), (3, 3));

    rig.press(DeleteAction::Replay(keys[1]));
    rig.skip(9000);
    assert!(counts() == (3, 2) && !rig.shows("Deleted"));

    rig.press(Navigate::Back);
    rig.press(Navigate::Open(Screen::Records));
    rig.press(DeleteAction::Record(keys[0]));
    rig.press(Navigate::Back);
    assert_eq!(counts(), (2, 1));
}
