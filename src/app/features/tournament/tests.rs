//! Tests of the tournament in the window.

use bevy::prelude::{KeyCode::*, Messages};

use super::{TournamentAction, TournamentSlider, setup::TournamentSetup};
use crate::{
    app::{
        base::{
            action::{SliderMove, UiAction},
            host::HostRequest,
            library::Preferences,
            routes::{CoachAction, Navigate},
            screen::Screen,
        },
        features::strategies::{EditorAction, EditorSlider},
        session::ViewerAction,
        tests::Rig,
    },
    rules::GameKind,
    store::tests::Memory,
};

fn latest(rig: &Rig) -> &crate::tournament::Tournament {
    rig.app.world().resource::<TournamentSetup>().latest.as_ref().unwrap()
}

#[test]
fn a_tournament_fills_in_stops_exports_and_shows_a_best_game() {
    use TournamentAction::*;
    let rounds = |rig: &mut Rig| {
        rig.app.world().resource::<TournamentSetup>().latest.as_ref().unwrap().report().games
    };
    let mut rig = Rig::on_home(&Memory::default());
    rig.press(Navigate::Open(Screen::Tournament));
    rig.assert_fits_in_each_form("the tournament's setup");
    rig.press_all(&[SliderMove::by(TournamentSlider::Games, 1); 4]);
    rig.press_all(&[Enter(1), Start].map(UiAction::from));
    rig.until(|rig| rounds(rig) >= 20 && rig.shows("1  Corner"));
    rig.press(Stop);
    rig.assert_fits_everywhere("the standings");
    assert!(
        !rig.texts().iter().any(|text| text.contains("Clockwise"))
            && rig.shows("SPREAD OF SCORES, LOG SCALE")
    );
    rig.press(ExportCsv);
    let exported = rig.app.world_mut().resource_mut::<Messages<HostRequest>>().drain().last();
    let Some(HostRequest::Export { bytes, .. }) = exported else { panic!("{exported:?}") };
    let csv = String::from_utf8(bytes).unwrap();
    let first: Vec<&str> = csv.lines().nth(1).unwrap().split(',').collect();
    assert_eq!((first[1], csv.lines().count()), ("\"corner\"", 5));

    rig.press(Watch(3));
    rig.tap(&[End]);
    rig.until(|rig| rig.board().is_over());
    assert_eq!(rig.board().score().to_string(), first[6]);
    rig.tap(&[Escape]);
    rig.tap(&[Escape]);
    rig.press_all(
        &[Game(GameKind::Fusion), Arena(crate::tournament::Arena::FusionRace), Enter(3), Start]
            .map(UiAction::from),
    );
    rig.until(|rig| rig.shows("100%") && rig.shows("1  Greedy"));
    rig.assert_fits_in_each_form("the standings of a race");
}

#[test]
fn a_tournament_goes_on_behind_a_review_and_waits_behind_any_other_screen() {
    let is_running = |rig: &Rig| latest(rig).is_running();
    let mut rig = Rig::on_home(&Memory::default());
    rig.press(Navigate::Open(Screen::Tournament));
    rig.press_all(&[SliderMove::by(TournamentSlider::Games, 1); 4]);
    rig.press(TournamentAction::Start);
    rig.until(|rig| rig.shows("1  Corner"));
    rig.press(TournamentAction::Watch(0));
    rig.press_all(&actions![ViewerAction::More, CoachAction::Review]);
    rig.frame();
    assert!(rig.screen() == Screen::Review && is_running(&rig));
    rig.tap(&[Escape]);
    rig.tap(&[Escape]);
    rig.tap(&[Escape]);
    assert!(rig.screen() == Screen::Home && is_running(&rig));
    let done = |rig: &Rig| latest(rig).games_done().0;
    let left_at = done(&rig);
    (0..200).for_each(|_| rig.frame());
    // Each worker may finish the half millisecond that it has begun.
    assert!(
        done(&rig) - left_at < 100 * std::thread::available_parallelism().unwrap().get() as u64
    );

    rig.press(Navigate::Open(Screen::Tournament));
    assert!(rig.shows("Go on"));
    let held_at = done(&rig);
    rig.tap(&[Enter]);
    assert!(rig.shows("1  Corner"));
    rig.until(|rig| done(rig) > held_at + 100);
}

#[test]
fn a_new_strategy_is_entered_and_stays_so_through_a_new_name_and_another_tab() {
    let entered = |rig: &Rig| {
        let (setup, settings) = (
            rig.app.world().resource::<TournamentSetup>(),
            rig.app.world().resource::<Preferences>(),
        );
        let players = setup.players(settings).into_iter().filter(|(_, is_entered)| *is_entered);
        players.map(|(player, _)| player.name).collect::<Vec<_>>()
    };
    let mut rig = Rig::on_home(&Memory::default());
    rig.press_all(&actions![Navigate::Open(Screen::Tournament), TournamentAction::Enter(0)]);
    let wanted = [entered(&rig), vec!["Amber Heron".into()]].concat();
    rig.press_all(&actions![Navigate::Open(Screen::Strategies), EditorAction::New]);
    rig.press_all(&actions![SliderMove::by(EditorSlider::Name(1), 1), Navigate::Back]);
    for kind in [GameKind::Fusion, GameKind::Twenty48] {
        rig.press(TournamentAction::Game(kind));
    }
    assert_eq!(entered(&rig), wanted);
}

#[test]
fn levels_and_rivals_duel_in_the_window_and_the_limit_is_told() {
    use crate::tournament::Arena;
    for (arena, first) in [(Arena::Versus, "Level 1"), (Arena::FusionVersus, "Flittle")] {
        let mut rig = Rig::on_home(&Memory::default());
        rig.press(Navigate::Open(Screen::Tournament));
        rig.press_all(&[TournamentAction::Game(arena.kind()), TournamentAction::Arena(arena)]);
        assert!(rig.shows(first));
        rig.assert_fits_in_each_form("the setup of duels");
        let mut setup = rig.app.world_mut().resource_mut::<TournamentSetup>();
        (setup.games, setup.contest.limit) = (1, 10);
        let others = setup.entered.split_off(1);
        rig.press(TournamentAction::Start);
        assert!(rig.screen() == Screen::Tournament && rig.notices()[0].contains("takes two"));

        rig.app.world_mut().resource_mut::<TournamentSetup>().entered.extend(others);
        rig.press(TournamentAction::Start);
        rig.until(|rig| {
            rig.shows("100%") && rig.mentions("cut duels short") && rig.shows("Export CSV")
        });
        assert_eq!(latest(&rig).report().game, arena.name());
        assert!(rig.mentions(&format!("for {first}")) && !rig.mentions("Not every pair"));
        rig.assert_fits_in_each_form("the standings of duels");
    }
}

#[test]
fn a_tournament_that_is_waiting_is_replaced_only_after_a_question() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.press(Navigate::Open(Screen::Tournament));
    rig.press_all(&[SliderMove::by(TournamentSlider::Games, 1); 4]);
    let again = actions![TournamentAction::Start, Navigate::Back, TournamentAction::Start];
    rig.press_all(&again);
    assert!(rig.shows("Start a new tournament?") && latest(&rig).is_running());
    rig.press_all(&actions![TournamentAction::Start, TournamentAction::Stop]);
    assert_eq!(rig.screen(), Screen::Standings);
}
