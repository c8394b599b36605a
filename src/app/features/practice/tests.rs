use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        touch::TouchPhase,
    },
    prelude::{KeyCode::*, *},
};

use super::{
    actions::{RoomAction, RoomDial},
    keeping::{KeepAction, KeepDialog},
    room::{Room, Side},
    showing::ShowAction,
    typing::Field,
};
use crate::{
    app::{
        base::{
            action::SliderMove,
            host::HostRequest,
            library::Library,
            routes::{Navigate, PaintArea, PaintAt, PracticeAction, TextPasted},
            screen::{Phase, Screen},
        },
        board::BoardId,
        session::{Hinted, StartAction, ViewerAction},
        shell::page::TurnPage,
        tests::{Rig, with_games},
    },
    bots::{think_through, twenty48::network},
    coach::{Coach, advise_towards_clear},
    launch::Launch,
    practice::{Document, write_pieces},
    rules::{GameKind, Moment, fumen, notation},
    store::tests::Memory,
};

const PAGES: &str = "v115@HhwwBeR4EexwR4FeB8AeG8JeAgWXAFLDmClcJSAVDE?HBEooRBUoAVBJHkBAvhAfoB";

impl Rig {
    fn in_room(memory: &Memory) -> Self {
        let mut rig = Self::open(memory, Launch::default());
        rig.press(Navigate::Open(Screen::Practice));
        rig
    }

    fn document(&self) -> Document {
        self.app.world().resource::<Room>().document().clone()
    }

    fn painted(&mut self) -> Vec<String> {
        notation::write_letters(self.boards().game(BoardId::PRACTICE).unwrap().board().grid())
    }

    fn enter_text(&mut self, text: &str) {
        for sign in text.chars() {
            let logical_key = Key::Character(sign.to_string().into());
            self.send(KeyboardInput { logical_key, ..self.key_event(KeyK, ButtonState::Pressed) });
            self.key_up(KeyK);
        }
        self.tap(&[Enter]);
        self.wait(100 + 20 * text.len() as u64);
    }

    /// Draws a finger through the middles of these cells of Blocks.
    fn stroke(&mut self, cells: &[(u8, u8)]) {
        let (_, area) =
            self.buttons().into_iter().find(|(found, _)| *found == PaintArea.into()).unwrap();
        let phases = [TouchPhase::Started]
            .into_iter()
            .chain(cells[1..].iter().map(|_| TouchPhase::Moved))
            .chain([TouchPhase::Ended]);
        for (&(x, y), phase) in cells.iter().chain(cells.last()).zip(phases) {
            let position = area.min
                + area.size() * Vec2::new(f32::from(x) + 0.5, 19.5 - f32::from(y))
                    / Vec2::new(10.0, 20.0);
            self.send(TouchInput { phase, position, window: self.window, force: None, id: 1 });
        }
        self.frame();
    }
}

#[test]
fn a_stroke_paints_every_cell_on_its_way_and_is_one_step_of_the_undo() {
    let memory = Memory::default();
    let mut rig = Rig::in_room(&memory);
    rig.press_all(&[RoomAction::Clear, RoomAction::Brush(7)]);
    rig.stroke(&[(0, 0), (6, 0), (6, 1)]);
    assert_eq!(rig.painted(), ["......#...", "#######..."]);
    rig.stroke(&[(2, 0), (3, 0)]);
    assert_eq!(rig.painted()[1], "##..###...", "a stroke that begins on its own paint erases");
    rig.press(PracticeAction::Undo);
    rig.press(RoomAction::Mirror);
    rig.wait(300);
    assert_eq!(Rig::in_room(&memory).painted(), ["...#......", "...#######"], "the draft is kept");
}

#[test]
fn a_stroke_ends_when_another_games_tab_opens_under_it() {
    let mut rig = Rig::in_room(&Memory::default());
    let blocks = rig.document();
    rig.press(RoomAction::Game(GameKind::Twenty48));
    let paint = |rig: &mut Rig, x, is_first| {
        rig.app.world_mut().trigger(PaintAt { share: Vec2::new(x, 0.1), is_first, erases: false });
    };
    paint(&mut rig, 0.1, true);
    assert!(rig.document() != Document::sample(GameKind::Twenty48));
    rig.trigger(RoomAction::Game(blocks.kind()));
    paint(&mut rig, 0.9, false);
    assert_eq!(rig.document(), blocks);
}

#[test]
fn the_keys_paint_with_a_cursor_and_one_key_goes_between_painting_and_playing() {
    let memory = Memory::default();
    let mut rig = Rig::in_room(&memory);
    rig.press(RoomAction::Clear);
    rig.trigger(PaintArea);
    rig.frame();
    rig.tap(&[KeyE]);
    rig.key_down(Space);
    rig.tap(&[ArrowRight, ArrowRight]);
    rig.key_up(Space);
    rig.tap(&[ArrowUp, Space, ArrowDown, ArrowLeft, Delete]);
    assert_eq!(rig.painted(), ["..O.......", "O.O......."]);
    rig.tap(&[KeyT]);
    assert_eq!(rig.phase(), Some(Phase::Running));
    rig.tap(&[Space]);
    assert_eq!(notation::write_letters(rig.board().grid())[1], "O.OIIII...");
    rig.tap(&[KeyR]);
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), 0));
    rig.tap(&[Space]);
    rig.wait(1100);
    rig.tap(&[KeyT]);
    assert_eq!((rig.screen(), rig.painted().len()), (Screen::Practice, 2));
    let store = memory.open();
    assert_eq!((store.saves().len(), store.games().count()), (0, 0));
}

#[test]
fn the_finder_follows_the_queue_and_plays_a_solution_back() {
    let mut rig = Rig::in_room(&Memory::default());
    rig.until(|rig| rig.mentions("from here") && rig.mentions(" way"));
    rig.press(ShowAction::Choose(0));
    rig.until(|rig| rig.painted().is_empty());
    rig.until(|rig| rig.painted().len() == 4);
    rig.press(Field::Queue);
    (0..4).for_each(|_| rig.tap(&[Backspace]));
    rig.enter_text("q");
    assert!(rig.mentions("That does not work"));
    rig.tap(&[Backspace]);
    rig.enter_text("o");
    assert_eq!(write_pieces(&rig.document().queue(), GameKind::Blocks), "IO");
    rig.until(|rig| rig.mentions("takes 4 pieces or more"));
}

#[test]
fn a_position_is_kept_under_a_name_and_shared_as_a_code() {
    let memory = Memory::default();
    let mut rig = Rig::in_room(&memory);
    rig.press(KeepDialog);
    rig.press(Field::Name);
    rig.enter_text("Mine");
    rig.press(KeepDialog);
    rig.press(KeepAction::CopyLink);
    let (code, mine) = (rig.copied(), rig.document());
    rig.press(RoomAction::Clear);
    rig.wait(300);

    let mut again = Rig::in_room(&memory);
    again.press(RoomAction::Side(Side::Saved));
    let id = again.app.world().resource::<Library>().positions()[0].0;
    again.press(KeepAction::Open(id));
    assert_eq!(again.document(), mine);

    let mut friend = Rig::playing(GameKind::Fusion);
    friend.drop_text(&code);
    assert_eq!((friend.screen(), friend.document()), (Screen::Practice, mine));
}

#[test]
fn a_fumen_opens_with_its_pages_and_is_copied_whole() {
    let mut rig = Rig::open(&Memory::default(), Launch::default());
    rig.drop_text(PAGES);
    assert!(rig.shows("PAGE 1 OF 2"));
    rig.press(TurnPage(1));
    assert!(rig.shows("PAGE 2 OF 2") && rig.document().page().piece.is_some());
    rig.press(KeepDialog);
    rig.press(KeepAction::CopyFumen);
    assert_eq!(fumen::read_pages(&rig.copied()), fumen::read_pages(PAGES));
}

#[test]
fn a_goal_is_checked_and_saved_as_a_puzzle() {
    let mut rig = Rig::in_room(&Memory::default());
    rig.press(RoomAction::Game(GameKind::Fusion));
    rig.press(SliderMove::by(RoomDial::Goal, 1));
    rig.press(SliderMove::by(RoomDial::Amount, -1));
    rig.until(|rig| rig.mentions("Solvable in"));
    rig.press(KeepAction::ExportPuzzle);
    let request = rig.app.world_mut().resource_mut::<Messages<HostRequest>>().drain().last();
    let Some(HostRequest::Export { bytes, .. }) = request else { panic!("{request:?}") };
    let mut player = Rig::open(&Memory::default(), Launch::default());
    player.drop_text(&String::from_utf8(bytes).unwrap());
    assert!(player.shows("Make 32"));
}

#[test]
fn a_moment_of_a_replay_opens_in_the_room_and_its_whole_game_is_a_fumen() {
    let memory = with_games(2);
    let mut store = memory.open();
    let game =
        store.watchable().into_iter().find(|game| game.options.kind() == GameKind::Blocks).unwrap();
    let mut rig = Rig::open(&memory, Launch::default());
    rig.trigger(StartAction::Watch(game.key()));
    rig.frame();
    rig.tap(&[Space, ArrowRight, ArrowRight]);
    rig.wait(100);
    rig.press(ViewerAction::More);
    rig.press(PracticeAction::CopyGame);
    rig.until(|rig| !rig.app.world().resource::<Messages<HostRequest>>().is_empty());
    assert_eq!(fumen::read_pages(&rig.copied()).unwrap().len() as u64, game.outcome.moves + 1);
    rig.press(ViewerAction::More);
    rig.press(PracticeAction::TakePosition);
    let mut playback = store.replay(game.key()).unwrap().playback();
    playback.play_to(Moment::Move(2));
    assert_eq!(rig.document(), Document::of_game(playback.game(), game.options));
}

#[test]
fn the_hint_and_the_bot_take_a_perfect_clear_whatever_follows_the_queue() {
    let mut rig = Rig::in_room(&Memory::default());
    rig.trigger(PracticeAction::Play);
    for _ in 0..4 {
        rig.frame();
        let wanted = think_through(advise_towards_clear(rig.board().clone(), Coach::default()));
        rig.tap(&[KeyH]);
        rig.until(|rig| rig.app.world().resource::<Hinted>().0.is_some());
        assert_eq!(rig.app.world().resource::<Hinted>().0, wanted);
        rig.tap(&[KeyB]);
        rig.until(|rig| rig.board().moves() >= 4);
        assert_eq!(rig.board().well().unwrap().rows(), 4);
        rig.tap(&[KeyB, KeyR]);
    }
}

#[test]
fn a_queue_that_is_too_short_for_a_perfect_clear_is_told_how_long_it_must_be() {
    let mut rig = Rig::in_room(&Memory::default());
    rig.trigger(RoomAction::Clear);
    rig.trigger(Field::Queue);
    rig.tap(&[Backspace; 4]);
    rig.tap(&[Enter]);
    rig.until(|rig| rig.mentions("takes 5 pieces or more"));
}

#[test]
fn a_position_of_2048_shows_the_chance_after_each_move_that_it_has() {
    network::built_in();
    let mut rig = Rig::in_room(&Memory::default());
    rig.trigger(RoomAction::Game(GameKind::Twenty48));
    rig.until(|rig| rig.shows("Chance of 512"));
    let chances = rig.texts().iter().filter(|text| text.contains('%')).count();
    assert!(chances == 4 && rig.mentions("% · BEST"), "{:?}", rig.texts());
    rig.assert_fits_in_each_form("the chances");
}

#[test]
fn the_room_its_dialogs_and_its_game_fit() {
    network::built_in();
    let mut rig = Rig::in_room(&Memory::default());
    rig.trigger(Field::Comment);
    rig.app.world_mut().trigger(TextPasted("A long comment, 很长的注释。".repeat(20)));
    rig.frame();
    rig.assert_fits_in_each_form("a comment");
    rig.tap(&[Enter]);
    for kind in GameKind::ALL {
        rig.trigger(RoomAction::Game(kind));
        rig.trigger(SliderMove::by(RoomDial::Goal, (kind == GameKind::Fusion).into()));
        rig.trigger(Field::Name);
        rig.enter_text("WWWWWWWWWWWWWWWWWWWWWWWW");
        rig.until(|rig| !rig.shows("Looking…"));
        for side in [Side::Findings, Side::Saved, Side::Tools] {
            rig.trigger(RoomAction::Side(side));
            rig.assert_fits_in_each_form(&format!("{side:?} of {kind:?}"));
        }
        rig.trigger(KeepDialog);
        rig.assert_fits_in_each_form(&format!("the dialog of {kind:?}"));
        rig.trigger(PracticeAction::Play);
        rig.frame();
        rig.assert_fits_in_each_form(&format!("playing {kind:?}"));
        rig.tap(&[KeyT]);
    }
}

#[test]
fn a_gamepad_reaches_the_board_paints_and_plays() {
    use GamepadButton::{DPadRight, South, Start};
    let mut rig = Rig::in_room(&Memory::default());
    rig.press(RoomAction::Clear);
    rig.pad(&[DPadRight, South, South, DPadRight, South, Start]);
    assert_eq!(notation::write_letters(rig.board().grid()), ["II........"]);
}

#[test]
fn a_painting_is_put_aside_before_a_link_or_another_window_replaces_it() {
    let memory = Memory::default();
    let kept = || {
        let mut store = memory.open();
        store.load_positions();
        Vec::from_iter(store.positions().into_iter().map(|(_, kept)| kept.pages.clone()))
    };
    let [mut first, mut second] = [(); 2].map(|()| {
        let mut rig = Rig::on_home(&memory);
        rig.press(Navigate::Open(Screen::Practice));
        rig
    });
    let paint = |rig: &mut Rig, tool: RoomAction| {
        rig.press(tool);
        rig.wait(300);
        rig.app.world().resource::<Room>().document().pages.clone()
    };
    let mirrored = paint(&mut first, RoomAction::Mirror);
    assert!(kept().is_empty());
    let cleared = paint(&mut second, RoomAction::Clear);
    assert_eq!(kept(), std::slice::from_ref(&mirrored));
    // What was only opened can be opened again, so the second link puts nothing aside.
    for _ in 0..2 {
        second.drop_text(PAGES);
        second.wait(300);
        assert!(kept().len() == 2 && kept().contains(&cleared));
    }
    second.press(RoomAction::Side(Side::Saved));
    assert!(second.shows("Earlier draft"));
}

#[test]
fn an_opened_position_whose_goal_was_changed_is_put_aside() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.press(Navigate::Open(Screen::Practice));
    rig.press(RoomAction::Game(GameKind::Fusion));
    let draft = |rig: &Rig| rig.app.world().resource::<Room>().document().clone();
    let code = draft(&rig).to_text(None);
    rig.drop_text(&code);
    rig.wait(300);
    rig.trigger(SliderMove::by(RoomDial::Goal, 1));
    let changed = draft(&rig);
    rig.drop_text(&code);
    rig.wait(300);
    assert_ne!(draft(&rig).goal, changed.goal);
    let kept = rig.app.world().resource::<Library>().positions();
    assert!(kept.len() == 1 && kept[0].1.is_like(&changed));
}
