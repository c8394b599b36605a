//! Feats: what moves make them, and how they are kept.

use super::{Memory, achievements::done, played};
use crate::{
    rules::{
        Action::{self, Fall, HardDrop, Slide},
        Direction::{Down, Left},
        Event, Game, GameKind,
        falling::Pace::Untimed,
        testing::{CCW, CW, blocks, fusion, twenty48},
    },
    store::{Backup, Problem, Share, achievements::Feats, import::Import},
};

/// Plays all the actions within one frame.
fn feats_of(mut game: Game, actions: &[Action]) -> Feats {
    let (mut feats, events) = (Feats::default(), game.act(actions));
    feats.note(&events, game.board());
    feats
}

fn done_by<const N: usize>(feats: Feats, ids: [&str; N]) -> [u64; N] {
    let mut store = Memory::default().open();
    store.keep_feats(feats);
    done(&store, ids)
}

pub fn merges(rows: usize) -> Feats {
    let grid: Vec<_> = (0..4).map(|row| if row < rows { "2 2 . ." } else { ". . . ." }).collect();
    feats_of(twenty48(&grid), &[Slide(Left)])
}

fn four_rows() -> Feats {
    feats_of(blocks(Untimed, &["####.#####"; 5], "I"), &[CCW, HardDrop])
}

fn backup_with(feats: Feats) -> Backup {
    let mut store = Memory::default().open();
    store.keep_feats(feats);
    let Ok(Import::Backup(backup)) = Import::read(&store.backup().to_bytes()) else { panic!() };
    *backup
}

#[test]
fn the_merges_of_two_moves_in_one_frame_do_not_add_up() {
    for count in 0..=4 {
        assert_eq!(done_by(merges(count), ["2048-merges"]), [count as u64]);
    }
    let grid = twenty48(&["16 16 . .", "64 64 . .", "256 512 . .", "256 512 . ."]);
    assert_eq!(done_by(feats_of(grid, &[Slide(Left), Slide(Down)]), ["2048-merges"]), [2]);
}

#[test]
fn clears_in_blocks_count_unless_they_are_the_rivals() {
    let ids =
        ["four", "spin-triple", "back-to-back", "combo", "empty"].map(|id| format!("blocks-{id}"));
    let ids = ids.each_ref().map(String::as_str);
    assert_eq!(done_by(four_rows(), ids), [4, 0, 0, 1, 0]);
    let (deep, twice) = (blocks(Untimed, &["####.#####"; 8], "II"), [CCW, HardDrop].repeat(2));
    assert_eq!(done_by(feats_of(deep.clone(), &twice), ids), [4, 0, 1, 2, 1]);
    let slot = blocks(Untimed, &["####......", "###...####", "####.#####"], "T");
    assert_eq!(done_by(feats_of(slot, &[CW, Fall, CW, HardDrop]), ids), [2, 2, 0, 1, 0]);

    let mut feats = Feats::default();
    feats.note(&[Event::Rival(deep.clone().act(&twice))], deep.board());
    assert_eq!(feats, Feats::default());
}

#[test]
fn fusion_has_clean_rows_slides_and_chains() {
    let ids = ["fusion-clean", "fusion-slide", "fusion-chain-8", "2048-merges"];
    let after = |rows: &[&str], action| {
        done_by(feats_of(fusion(Untimed, rows, &["O 8 16 2 32"], 1), &[action]), ids)
    };
    assert_eq!(after(&["16 8 . . 4 2"], HardDrop), [1, 0, 1, 0]);
    assert_eq!(after(&["16 8 . . 4 4"], HardDrop), [0, 0, 1, 0]);
    assert_eq!(after(&[". . 2 . . .", ". . 4 . . ."], HardDrop), [0, 0, 3, 0]);
    assert_eq!(after(&["2 . 2 4 . 4"], Slide(Left)), [0, 1, 1, 0]);
}

#[test]
fn two_windows_lose_no_feat_wherever_one_crashes() {
    for writes in 0..=2 {
        let memory = Memory::default();
        memory.open().keep_feats(merges(2));
        let (mut first, mut second) = (memory.open(), memory.open());
        second.keep_feats(four_rows());
        memory.contents().changes_left = Some(writes);
        first.keep_feats(merges(3));
        memory.contents().changes_left = None;
        let ids = ["blocks-four", "2048-merges"];
        assert_eq!(done(&memory.open(), ids), [4, if writes == 0 { 2 } else { 3 }]);
        first.flush();
        second.refresh();
        assert_eq!(done(&second, ids), [4, 3]);
        second.keep_feats(merges(4));
        assert_eq!(memory.paths_in("feats").len(), 1);
    }
}

#[test]
fn feats_are_written_only_when_one_rises_and_a_damaged_file_is_set_aside() {
    let memory = Memory::default();
    let mut store = memory.open();
    store.keep_feats(merges(3));
    memory.contents().changes_left = Some(0);
    store.keep_feats(merges(2));
    assert_eq!((store.feats(), store.new_problems()), (merges(3), Vec::new()));
    memory.contents().changes_left = None;
    let path = memory.paths_in("feats").remove(0);
    memory.contents().files.get_mut(&path).unwrap()[5] += 1;
    assert_eq!(memory.open().new_problems(), [Problem::SetAside(path)]);
}

#[test]
fn undoing_an_import_takes_back_its_feats_and_leaves_those_made_since() {
    for (share, imported) in
        [(Share::Everything, 4), (Share::Games, 4), (Share::Settings, 1), (Share::Replays, 1)]
    {
        let memory = Memory::default();
        memory.open().keep_feats(merges(1));
        memory.open().restore(backup_with(merges(4)), share);
        let mut other = memory.open();
        assert_eq!(other.feats(), merges(imported), "{share:?}");
        other.keep_feats(merges(2));
        memory.open().undo_import();
        other.refresh();
        assert_eq!([other.feats(), memory.open().feats()], [merges(2); 2], "{share:?}");
    }
}

#[test]
fn the_feats_of_an_import_outlast_the_undoing_of_a_later_one() {
    let (memory, mut friend) = (Memory::default(), Memory::default().open());
    friend.finish(played(GameKind::Twenty48, 1, 20));
    friend.keep_feats(four_rows());
    memory.open().restore(backup_with(merges(4)), Share::Games);
    memory.open().restore(friend.backup(), Share::Games);
    memory.open().undo_import();
    assert_eq!(memory.open().feats(), merges(4));
}
