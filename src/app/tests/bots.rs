//! Autoplay, the editor and the tournament.

use bevy::prelude::{KeyCode::*, Messages};

use super::Rig;
use crate::{
    app::{
        flow::{
            Command, EditorCommand, Overlay, Phase, ReviewCommand, Screen, Slider,
            TournamentCommand,
        },
        library::Preferences,
        tournament::Desk,
        transfer::Errand,
    },
    rules::{Direction, GameKind},
    store::tests::{Memory, formats::plays_true},
};

impl Rig {
    /// How much a bot does in a frame depends on the machine, so this waits for a state.
    pub fn until(&mut self, is_there: impl std::ops::Fn(&mut Self) -> bool) {
        for _ in 0..20_000 {
            if is_there(self) {
                return;
            }
            self.frame_of(std::time::Duration::from_millis(250));
        }
        panic!("it never got there: {:?}", self.texts());
    }

    fn press_all(&mut self, commands: &[Command]) {
        commands.iter().for_each(|&command| self.press(command));
    }
}

#[test]
fn a_bot_keeps_its_pace_and_any_move_takes_control_back() {
    let mut rig = Rig::linked(&Memory::default(), "game=2048&seed=1&bot=corner");
    rig.tap(&[Comma]);
    rig.tap(&[Comma]);
    rig.skip(5000);
    assert!(
        (4..=6).contains(&rig.board().moves()) && rig.shows("1 a second"),
        "{}",
        rig.board().moves()
    );
    rig.tap(&[KeyN]);
    assert!(rig.shows("Snake"));
    rig.assert_fits_in_each_form("autoplay in 2048");
    rig.tap(&[ArrowRight, ArrowUp]);
    let moves = rig.board().moves();
    rig.skip(3000);
    assert!(rig.board().moves() == moves && !rig.shows("Snake"));
}

#[test]
fn a_bot_takes_over_any_game_and_leaves_a_true_replay_that_is_ranked_apart() {
    for kind in GameKind::ALL {
        let memory = Memory::default();
        let mut rig = Rig::under_way(&memory, kind);
        rig.tap(&[Escape]);
        rig.press(Command::Show(Overlay::Autoplay));
        rig.assert_fits_in_each_form("the choice of a bot");
        // On from the strongest comes the weakest.
        rig.press(Command::Nudge(Slider::Bot, 1));
        rig.tap(&[Escape]);
        rig.press(Command::Show(Overlay::Autoplay));
        rig.tap(&[Enter]);
        assert!(rig.phase() == Some(Phase::Running) && rig.shows("Random"));
        rig.assert_fits_in_each_form("autoplay");
        (0..6).for_each(|_| rig.tap(&[Period]));
        rig.until(|rig| rig.phase() == Some(Phase::Results));
        rig.assert_sprites_match();
        let mut store = memory.open();
        let game = store.watchable()[0];
        assert!(
            game.aids.names().eq(["bot"]) && plays_true(&store.replay(game.key()).unwrap()),
            "{kind:?}"
        );
    }
}

#[test]
fn a_slow_bot_survives_instant_gravity_and_a_pause_in_its_thinking() {
    let mut rig = Rig::linked(&Memory::default(), "game=blocks&seed=1&level=15&bot=search");
    (0..6).for_each(|_| rig.tap(&[Period]));
    rig.until(|rig| rig.board().well().unwrap().falls_at_once());
    (0..8).for_each(|_| rig.tap(&[Comma]));
    let pieces = rig.board().moves();
    while rig.board().moves() < pieces + 30 {
        [Escape, Escape].into_iter().for_each(|key| rig.tap(&[key]));
        rig.skip(750);
    }
    assert!(rig.game().ending().is_none() && rig.board().grid().stack_height() < 15);
}

#[test]
fn a_strategy_is_built_and_named_without_typing_and_kept() {
    use {EditorCommand::*, Slider::*};
    let memory = Memory::default();
    let mut rig = Rig::on_title(&memory);
    rig.press_all(&[Command::Open(Screen::Tournament), Command::Open(Screen::Strategies)]);
    rig.press_all(
        &[
            New,
            New,
            AddStep(0, Direction::Right),
            AddStep(0, Direction::Up),
            RemoveStep(0),
            AddPhase,
        ]
        .map(Command::Editor),
    );
    rig.press_all(
        &[(Name(1), 1), (Weight(1, 3), 1), (Until(0), -1)]
            .map(|(dial, by)| Command::Nudge(dial, by)),
    );
    let is_warned = |rig: &mut Rig| rig.texts().iter().any(|text| text.contains("never plays"));
    rig.press(Command::Editor(AddPhase));
    assert!(!is_warned(&mut rig));
    rig.press(Command::Nudge(Until(1), -1));
    assert!(is_warned(&mut rig));
    rig.assert_fits_in_each_form("the editor");
    rig.press(Command::Editor(RemovePhase(2)));
    rig.press_all(&[Command::Nudge(Strategy, 1), Command::Show(Overlay::DeleteStrategy)]);
    rig.tap(&[KeyY]);
    rig.tap(&[Escape]);
    assert!(rig.screen() == Screen::Tournament && rig.shows("• Bold Heron"));
    rig.close();
    let entries: Vec<_> =
        memory.open().settings().strategies.iter().map(|player| player.to_entry()).collect();
    assert_eq!(entries, ["Bold Heron = sequence:LDR+128+corner:20/2/1.5/5"]);
    assert!(Rig::linked(&memory, "game=2048&bot=bold-heron").shows("Bold Heron"));
}

#[test]
fn a_tournament_fills_in_stops_exports_and_shows_a_best_game() {
    use TournamentCommand::*;
    let rounds =
        |rig: &mut Rig| rig.app.world().resource::<Desk>().latest.as_ref().unwrap().report().games;
    let mut rig = Rig::on_title(&Memory::default());
    rig.press(Command::Open(Screen::Tournament));
    rig.assert_fits_in_each_form("the tournament's setup");
    rig.press_all(&[Command::Nudge(Slider::Games, 1); 4]);
    rig.press_all(&[Enter(1), Start].map(Command::Tournament));
    rig.until(|rig| rounds(rig) >= 20 && rig.shows("1  Corner"));
    rig.press(Command::Tournament(Stop));
    rig.assert_fits_everywhere("the standings");
    assert!(
        !rig.texts().iter().any(|text| text.contains("Clockwise"))
            && rig.shows("SPREAD OF SCORES, LOG SCALE")
    );
    rig.press(Command::Tournament(ExportCsv));
    let exported = rig.app.world_mut().resource_mut::<Messages<Errand>>().drain().last();
    let Some(Errand::Export { bytes, .. }) = exported else { panic!("{exported:?}") };
    let csv = String::from_utf8(bytes).unwrap();
    let first: Vec<&str> = csv.lines().nth(1).unwrap().split(',').collect();
    assert_eq!((first[1], csv.lines().count()), ("\"corner\"", 5));

    rig.press(Command::Tournament(Watch(3)));
    rig.tap(&[End]);
    rig.until(|rig| rig.board().is_over());
    assert_eq!(rig.board().score().to_string(), first[6]);
    rig.tap(&[Escape]);
    rig.tap(&[Escape]);
    rig.press_all(
        &[Arena(crate::tournament::Arena::FusionRace), Enter(2), Start].map(Command::Tournament),
    );
    rig.until(|rig| rig.shows("100%") && rig.shows("1  Greedy"));
    rig.assert_fits_in_each_form("the standings of a race");
}

#[test]
fn a_tournament_goes_on_behind_a_review_and_says_when_it_stops() {
    let is_running =
        |rig: &Rig| rig.app.world().resource::<Desk>().latest.as_ref().unwrap().is_running();
    let mut rig = Rig::on_title(&Memory::default());
    rig.press(Command::Open(Screen::Tournament));
    rig.press_all(&[Command::Nudge(Slider::Games, 1); 4]);
    rig.press(Command::Tournament(TournamentCommand::Start));
    rig.until(|rig| rig.shows("1  Corner"));
    rig.press(Command::Tournament(TournamentCommand::Watch(0)));
    rig.press_all(&[Command::Show(Overlay::Share), Command::Review(ReviewCommand::Open)]);
    rig.frame();
    assert!(rig.screen() == Screen::Review && is_running(&rig));
    rig.tap(&[Escape]);
    rig.tap(&[Escape]);
    assert!(!is_running(&rig) && rig.notices()[0].contains("has stopped"));
}

#[test]
fn a_new_strategy_is_entered_and_stays_so_through_a_new_name_and_another_tab() {
    use crate::tournament::Arena;
    let entered = |rig: &Rig| {
        let (desk, settings) =
            (rig.app.world().resource::<Desk>(), rig.app.world().resource::<Preferences>());
        let players = desk.players(settings).into_iter().filter(|(_, is_entered)| *is_entered);
        players.map(|(player, _)| player.name).collect::<Vec<_>>()
    };
    let mut rig = Rig::on_title(&Memory::default());
    rig.press_all(&[
        Command::Open(Screen::Tournament),
        Command::Tournament(TournamentCommand::Enter(0)),
    ]);
    let wanted = [entered(&rig), vec!["Amber Heron".into()]].concat();
    rig.press_all(&[Command::Open(Screen::Strategies), Command::Editor(EditorCommand::New)]);
    rig.press_all(&[Command::Nudge(Slider::Name(1), 1), Command::Back]);
    for arena in [Arena::FusionRace, Arena::Twenty48] {
        rig.press(Command::Tournament(TournamentCommand::Arena(arena)));
    }
    assert_eq!(entered(&rig), wanted);
}
