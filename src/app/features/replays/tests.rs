//! Tests of the list of replays, the viewer, and import and export.

use bevy::prelude::{KeyCode::*, *};

use super::ReplaysAction;
use crate::{
    app::{
        base::{
            host::{DataReceived, HostRequest, Source},
            routes::{Navigate, TransferAction},
            screen::{Phase, Screen},
        },
        features::{settings::actions::Tab, transfer::ImportAction},
        session::{StartAction, Timeline, ViewerAction},
        shell::page::TurnPage,
        tests::{Rig, with_games},
    },
    launch::Launch,
    rules::{GameKind, Moment},
    store::{
        Replay, Share,
        records::Table,
        tests::{Memory, played},
    },
};

impl Rig {
    pub fn watching(memory: &Memory, replay: &Replay) -> Self {
        Self::open(memory, Launch { replay: Some(replay.clone()), ..default() })
    }

    fn request(&mut self, ui_action: TransferAction) -> Vec<u8> {
        self.press(ui_action);
        match self.app.world_mut().resource_mut::<Messages<HostRequest>>().drain().last() {
            Some(HostRequest::Export { bytes, .. }) => bytes,
            Some(HostRequest::Copy(text, _)) => text.into(),
            other => panic!("{other:?} carries nothing"),
        }
    }

    fn pass_on_reports(&mut self, source: Source, bytes: &[u8]) {
        self.app.world_mut().write_message(DataReceived { source, bytes: bytes.into() });
        self.frame();
    }
}

#[test]
fn the_viewer_plays_at_each_speed_to_the_recorded_end() {
    let replay = played(GameKind::Blocks, 4, 250);
    let mut rig = Rig::watching(&Memory::default(), &replay);
    rig.tap(&[ArrowDown; 3]);
    for speed in [0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0, 16.0] {
        let before = rig.game().elapsed_ms();
        rig.wait(200);
        assert!(rig.shows(&format!("{speed}×")));
        assert!(
            ((rig.game().elapsed_ms() - before) as f64 - 200.0 * speed).abs() <= 4.0,
            "{speed}×"
        );
        rig.tap(&[ArrowUp]);
    }
    rig.wait(4000);
    assert!(
        replay.check(rig.game()).is_ok()
            && rig.screen() == Screen::Watch
            && rig.notices().is_empty()
    );
    rig.tap(&[Space]);
    assert_eq!(rig.game().ticks(), 0, "playing at the end starts again");
}

#[test]
fn steps_and_the_timeline_go_both_ways_and_the_sprites_follow() {
    for kind in GameKind::ALL {
        let replay = played(kind, 4, 200);
        let mut rig = Rig::watching(&Memory::default(), &replay);
        for (keys, moves) in [
            (&[ArrowRight; 4][..], 4),
            (&[ArrowLeft; 2], 2),
            (&[End], replay.summary.outcome.moves),
            (&[Home], 0),
        ] {
            rig.tap(keys);
            assert_eq!(rig.board().moves(), moves, "{kind:?}");
            rig.assert_sprites_match();
        }
        rig.press(Timeline);
        let (now, end) = match kind {
            GameKind::Twenty48 => (rig.board().moves(), replay.summary.outcome.moves),
            _ => (rig.game().ticks(), replay.summary.outcome.ticks),
        };
        assert!(now.abs_diff(end / 2) <= 1 + end / 200, "{kind:?}: {now} of {end}");
    }
}

#[test]
fn a_game_taken_over_is_marked_ranked_apart_and_plays_true() {
    let memory = with_games(3);
    let mut store = memory.open();
    let original = store.replay(store.watchable()[1].key()).unwrap();
    let mut rig = Rig::watching(&memory, &original);
    rig.tap(&[ArrowRight; 3]);
    let grid = rig.board().grid().clone();
    rig.press(ViewerAction::TakeOver);
    assert_eq!((rig.phase(), rig.board().grid()), (Some(Phase::Countdown), &grid));
    rig.wait(2200);
    rig.lose();
    assert!(rig.shows("With help: ranked apart"));

    let mut store = memory.open();
    let aided = Table::new(original.summary.options, true).best(store.games());
    assert_eq!(Table::of(&original.summary).best(store.games()), [original.summary]);
    let mut playback = store.replay(aided[0].key()).unwrap().playback();
    while !playback.seek(Moment::End) {}
    assert!(playback.game() == rig.game());

    rig.press(StartAction::Watch(aided[0].key()));
    rig.tap(&[End]);
    rig.press(ViewerAction::TakeOver);
    assert_eq!(
        (rig.screen(), rig.notices().len(), memory.open().games().count()),
        (Screen::Watch, 1, 4)
    );
}

#[test]
fn the_list_reaches_every_replay_and_keeps_its_place() {
    let memory = with_games(45);
    let oldest = memory.open().watchable()[44].key();
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Replays));
    (0..3).for_each(|_| rig.press(TurnPage(1)));
    rig.press(ReplaysAction::Pin(oldest));
    assert!(memory.open().is_pinned(oldest) && rig.shows("Page 3 of 3"));
    rig.tap(&[ArrowLeft, Enter]);
    rig.tap(&[Escape]);
    rig.tap(&[Enter]);
    assert_eq!(rig.screen(), Screen::Watch);
    rig.tap(&[End]);
    assert!(memory.open().replay(oldest).unwrap().check(rig.game()).is_ok());
}

#[test]
fn a_replay_travels_as_a_file_or_a_code_and_costs_no_game_under_way() {
    let replay = played(GameKind::Fusion, 1, 100);
    for ui_action in [TransferAction::ExportReplay, TransferAction::CopyLink] {
        let mut sender = Rig::watching(&Memory::default(), &replay);
        sender.press(ViewerAction::More);
        let parcel = sender.request(ui_action);

        let memory = Memory::default();
        let mut rig = Rig::under_way(&memory, GameKind::Blocks);
        let ticks = rig.game().ticks();
        rig.pass_on_reports(Source::File("mine.txt".into()), &parcel[..parcel.len() / 2]);
        assert_eq!(
            (rig.notices(), rig.screen()),
            (vec!["mine.txt is damaged or cut short.".into()], Screen::Play)
        );
        rig.pass_on_reports(Source::Clipboard, &parcel);
        rig.tap(&[KeyY]);
        let store = memory.open();
        assert_eq!(
            (rig.screen(), store.watchable(), store.games().count()),
            (Screen::Watch, vec![replay.summary], 0)
        );
        assert!(store.saves()[0].summary.outcome.ticks > ticks);
    }
}

#[test]
fn a_forged_result_is_pointed_out() {
    let mut replay = played(GameKind::Twenty48, 1, 100);
    replay.summary.outcome.score *= 10;
    let mut rig = Rig::watching(&Memory::default(), &replay);
    rig.wait(200);
    assert_eq!(rig.notices(), ["This replay does not play to the result that it claims."]);
}

#[test]
fn a_backup_says_what_it_holds_waits_for_a_choice_and_can_be_undone() {
    let mut here = Rig::on_home(&with_games(5));
    here.open_tab(Tab::Data);
    let (parcel, there) = (here.request(TransferAction::ExportEverything), Memory::default());
    let mut rig = Rig::on_home(&there);
    rig.pass_on_reports(Source::File("all".into()), &parcel);
    assert!(
        rig.shows("The file holds settings and keys, 5 finished games, 0 under way and 5 replays.")
    );
    rig.assert_fits_everywhere("the question about an import");
    rig.tap(&[Enter]);
    assert_eq!(there.open().watchable(), []);

    rig.pass_on_reports(Source::File("all".into()), &parcel);
    rig.press(ImportAction::Take(Share::Everything));
    assert_eq!(
        rig.notices(),
        ["5 games are added, finished or under way. You can undo this under Settings, Data."]
    );
    assert_eq!(there.open().watchable(), with_games(5).open().watchable());

    rig.open_tab(Tab::Data);
    rig.press(TransferAction::AskToUndoImport);
    assert!(rig.shows("The 5 games or replays that it added are removed. Your own games stay."));
    rig.tap(&[KeyY]);
    assert_eq!(there.open().games().count(), 0);
}
