//! Tests of choosing a mode, and of what the window adds to its rules.

use bevy::{input::touch::TouchPhase, prelude::KeyCode::*};

use super::{ModesAction, ModesDialog};
use crate::{
    app::{
        base::{
            action::{SliderMove, UiAction},
            routes::{Navigate, TransferAction, TypedAction},
            screen::{OpenDialog, Phase, Screen},
        },
        board::BoardId,
        session::{GameAction, StartAction},
        shell::options::{OptionSlider, SetOption},
        tests::Rig,
    },
    launch::Launch,
    rules::{Action, Choice, GameKind, Mode, Options, testing::every_mode, tests::sensible_move},
    store::{
        settings::{Amount, Settings},
        tests::Memory,
    },
};

impl Rig {
    /// Plays well, a move each `ms`, until the results are up.
    pub fn play_out(&mut self, ms: u64) {
        while self.game().ending().is_none() {
            for action in sensible_move(self.board()) {
                self.boards().act(BoardId::PLAYER, action);
            }
            self.frame_of(std::time::Duration::from_millis(ms));
        }
        self.skip(2000);
    }
}

#[test]
fn the_last_choice_is_one_press_from_the_title_even_after_closing() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Choose(GameKind::Blocks));
    assert!(rig.shows("Score all you can as the pieces speed up.") && rig.shows("Not played"));
    for ui_action in actions![
        ModesAction::Select(Mode::Dig),
        SetOption(Choice::Rows, 18),
        SetOption(Choice::Rules, 1)
    ] {
        rig.press(ui_action);
    }
    rig.close();

    let mut rig = Rig::on_home(&memory);
    rig.tap(&[Enter]);
    assert_eq!(rig.query(), "game=blocks&mode=dig&rows=18&rules=classic");
    assert!(rig.phase() == Some(Phase::Countdown) && !rig.shows("HOLD"));
}

#[test]
fn keys_alone_reach_every_option_and_a_typed_seed() {
    let mut rig = Rig::launch(None);
    let keys = [ArrowDown, ArrowDown, Enter];
    keys.into_iter().for_each(|key| rig.tap(&[key]));
    assert_eq!(rig.screen(), Screen::Modes);
    // The keys go from Play up through the odds and the goal to the size, and back down to Seed.
    let keys = [
        ArrowUp, ArrowUp, ArrowRight, Enter, ArrowUp, ArrowLeft, ArrowUp, ArrowRight, ArrowDown,
        ArrowDown, ArrowDown, Enter,
    ];
    keys.into_iter().for_each(|key| rig.tap(&[key]));
    [Digit4, Numpad2, Digit9, Backspace, Enter].into_iter().for_each(|key| rig.tap(&[key]));
    assert_eq!(rig.query(), "game=2048&mode=classic&size=5&goal=1024&even-odds=1");
    assert!(
        rig.board() == Rig::linked(&Memory::default(), &format!("{}&seed=42", rig.query())).board()
    );
}

#[test]
fn a_seed_that_is_too_large_is_refused_and_a_pasted_link_is_played() {
    let mut rig = Rig::launch(None);
    rig.press(Navigate::Choose(GameKind::Blocks));
    rig.press(SliderMove::by(OptionSlider(Choice::Level), 1));
    rig.press(ModesDialog::Seed);
    rig.drop_text(" 18446744073709551615\n");
    rig.press(TypedAction::Digit(1));
    assert!(rig.shows("18446744073709551615") && rig.notices()[0].contains("from 0 to"));
    rig.press(ModesAction::PlaySeed);
    rig.lose();
    rig.press(TransferAction::CopySeed);
    let link = rig.copied();
    assert!(
        link.ends_with("?game=blocks&mode=marathon&level=2&seed=18446744073709551615"),
        "{link}"
    );

    let mut other = Rig::launch(None);
    other.drop_text(&link);
    other.lose();
    assert_eq!(other.board().grid(), rig.board().grid());
    other.tap(&[Enter]);
    assert_eq!(other.board().well().unwrap().level(), 2, "a restart keeps the link's level");
}

#[test]
fn every_mode_keeps_a_save_of_its_own_and_resumes_it() {
    let memory = Memory::default();
    let modes = || every_mode();
    let mut rig = Rig::on_home(&memory);
    let mut left = Vec::new();
    for options in modes() {
        rig.drop_text(&options.to_query());
        if !left.is_empty() {
            rig.press(StartAction::Pending { afresh: false });
        }
        rig.skip(1750);
        rig.tap(&[ArrowLeft, ArrowUp, ArrowRight]);
        rig.tap(&[Escape]);
        left.push(rig.game().clone());
    }
    rig.close();
    assert_eq!(memory.open().saves().len(), left.len());

    let mut rig = Rig::open(&memory, Launch::default());
    rig.frame_length = std::time::Duration::ZERO;
    for (options, game) in modes().zip(left) {
        rig.drop_text(&options.to_query());
        rig.press(StartAction::Pending { afresh: false });
        assert!(*rig.game() == game, "{options:?}");
        assert_eq!(rig.phase() == Some(Phase::Paused), options.is_timed(), "{options:?}");
    }
}

#[test]
fn a_new_game_asks_before_it_takes_the_place_of_a_saved_one() {
    let memory = Memory::default();
    Rig::under_way(&memory, GameKind::Blocks).close();
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Choose(GameKind::Blocks));
    for (answer, screen) in [(KeyN, Screen::Modes), (KeyY, Screen::Play)] {
        rig.press(ModesDialog::NewGame);
        rig.tap(&[answer]);
        assert_eq!(rig.screen(), screen);
    }
    assert_eq!(
        (rig.board().moves(), memory.open().games().count(), memory.open().saves().len()),
        (0, 1, 0)
    );
}

#[test]
fn das_charges_in_the_countdown_even_through_an_instant_restart() {
    let (memory, mut settings) = (Memory::default(), Settings::default());
    settings.set(Amount::Arr, 0);
    memory.open().set_settings(settings);
    let mut rig = Rig::linked(&memory, "game=blocks&mode=sprint");
    rig.key_down(ArrowLeft);
    for _ in 0..2 {
        let waiting = rig.game().clone();
        assert!(rig.shows("3") && waiting.piece_corner().0 >= 3);
        while *rig.game() == waiting {
            rig.frame();
        }
        assert!(rig.game().piece_corner().0 == 0 && rig.game().elapsed_ms() <= 20);
        rig.tap(&[Space]);
        rig.tap(&[KeyR]);
        assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Countdown), 0));
    }
    rig.key_up(ArrowLeft);
    rig.skip(2000);
    assert!(rig.game().piece_corner().0 >= 3);
    assert_eq!(memory.open().games().count(), 0, "a false start is no record");
}

#[test]
fn a_sprint_is_ranked_by_time_and_shows_its_splits_against_the_record() {
    let memory = Memory::default();
    let sprint = |ms| {
        let mut rig = Rig::linked(&memory, "game=blocks&mode=sprint&rows=20&seed=3");
        rig.skip(1500);
        rig.play_out(ms);
        rig
    };
    let (slow, mut fast) = (sprint(200), sprint(100));
    let gain = slow.game().elapsed_ms() - fast.game().elapsed_ms();
    let split = format!("−{}.{:02}", (gain + 5) / 1000, (gain + 5) / 10 % 100);
    for text in ["Finished", "New best", "20 ROWS", &split, "PPS", "KPP"] {
        assert!(fast.mentions(text), "{text} is not among {:?}", fast.texts());
    }
    fast.assert_fits_everywhere("the results of a sprint");
}

#[test]
fn undo_works_by_key_and_button_even_after_the_end_and_ranks_the_game_apart() {
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=2048&size=3&seed=1");
    rig.play_out(4);
    let (moves, score) = (rig.board().moves(), rig.board().score());
    rig.tap(&[KeyU]);
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), moves - 1));
    rig.press(GameAction::Play(Action::Undo));
    rig.tap(&[KeyU, KeyU]);
    rig.key_down(ShiftLeft);
    rig.tap(&[KeyU]);
    rig.press(GameAction::Play(Action::Redo));
    assert_eq!(rig.board().moves(), moves - 2);
    rig.wait(400);
    rig.assert_sprites_match();
    rig.close();

    let mut rig = Rig::linked(&memory, "game=2048&size=3");
    rig.tap(&[KeyI]);
    assert_eq!(rig.board().moves(), moves - 1, "what can be redone outlives the window");
    rig.play_out(4);
    assert!(rig.shows("With help: ranked apart"));
    let store = memory.open();
    let mut games: Vec<_> = store
        .games()
        .map(|game| (game.aids.names().collect::<Vec<_>>(), game.outcome.score))
        .collect();
    games.sort();
    assert_eq!(games, [(vec![], score), (vec!["undo"], score)]);
}

#[test]
fn how_to_play_opens_from_a_pause_and_leads_back_to_it() {
    for kind in GameKind::ALL {
        let mut rig = Rig::playing(kind);
        rig.tap(&[Escape]);
        let game = rig.game().clone();
        rig.press(Navigate::Open(Screen::Help));
        assert!(rig.texts().iter().any(|text| text.starts_with("How to play ")));
        rig.assert_fits_in_each_form("help");
        rig.tap(&[Escape]);
        assert!(rig.phase() == Some(Phase::Paused) && *rig.game() == game);
    }
}

#[test]
fn each_mode_fits_in_its_menu_and_in_play() {
    let mut rig = Rig::on_home(&Memory::default());
    for options in every_mode() {
        let options = options
            .with(Choice::Rules, (options.mode() == Mode::Marathon).into())
            .unwrap_or(options);
        rig.drop_text(&options.to_query());
        rig.skip(1750);
        rig.tap(&[ArrowLeft, ArrowUp]);
        rig.assert_fits_in_each_form(&options.to_query());
        if options.mode() != Mode::Journey {
            rig.tap(&[KeyQ]);
            rig.tap(&[KeyY]);
            rig.trigger(Navigate::Choose(options.kind()));
            rig.assert_fits_in_each_form(&format!("the menu at {}", options.to_query()));
        }
    }
    rig.press(ModesAction::Select(Mode::Race));
    rig.press(ModesDialog::Seed);
    rig.assert_fits_in_each_form("the seed pad");
}

#[test]
fn a_way_of_turning_is_chosen_for_every_mode_that_has_the_choice() {
    use crate::rules::{Choice, falling::RuleSet::*};
    let (memory, set) = (Memory::default(), |rules: crate::rules::falling::RuleSet| {
        crate::app::shell::options::SetOption(Choice::Rules, rules as u8)
    });
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Choose(GameKind::Blocks));
    for (mode, rules) in [(Mode::Marathon, Classic), (Mode::Sprint, SrsPlus)] {
        rig.press(ModesAction::Select(mode));
        rig.trigger(set(rules));
        rig.frame();
    }
    let rules = |mode| memory.open().settings().options(GameKind::Blocks, mode).rule_set();
    assert_eq!(
        [Some(Mode::Marathon), Some(Mode::Dig), None].map(rules),
        [Classic, SrsPlus, SrsPlus]
    );
}

#[test]
fn a_new_game_that_is_pressed_along_with_a_mode_of_puzzles_has_a_puzzle() {
    for mode in [Mode::Puzzles, Mode::Journey] {
        let memory = Memory::default();
        let mut rig = Rig::on_home(&memory);
        rig.press(Navigate::Choose(GameKind::Fusion));
        // Two fingers can press both before the former mode's button has gone.
        rig.trigger(ModesAction::Select(mode));
        rig.trigger(ModesAction::New);
        rig.until(|rig| rig.phase() == Some(Phase::Running));
        rig.tap(&[ArrowLeft]);
        rig.close();
        let saves = Vec::from_iter(memory.open().saves().into_iter().map(|it| it.summary.options));
        assert!(matches!(saves[..], [it] if (it.mode(), it.edition) == (mode, 1)), "{saves:?}");
    }
}

#[test]
fn a_button_that_goes_from_under_a_finger_is_not_pressed() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.press(Navigate::Choose(GameKind::Fusion));
    let seed = UiAction::from(ModesDialog::Seed);
    rig.press(ModesAction::Select(Options::standard(GameKind::Fusion).mode()));
    rig.press(seed);
    rig.tap(&[Escape]);
    let place = rig.centre_of(seed);
    rig.finger_at(0, TouchPhase::Started, place);
    rig.set(|settings| settings.remember(settings.options(GameKind::Fusion, Some(Mode::Puzzles))));
    assert!(rig.buttons().iter().all(|(found, _)| *found != seed));
    rig.finger_at(0, TouchPhase::Ended, place);
    assert_eq!(rig.app.world().resource::<OpenDialog>().0, None);
}
