use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};

use super::{
    actions::{EmoteDialog, LobbyAction, LobbyDial},
    connection::RoomConnection,
    joining::FriendsAction,
    leaders::LeadersAction,
    typing::{Field, TakeText},
};
use crate::{
    app::{
        base::{
            action::{SliderChange, SliderMove, UiAction},
            host::{DataReceived, Source},
            routes::{Navigate, TextAction, TextPasted},
            screen::{Phase, Screen},
        },
        board::BoardId,
        session::{GameAction, StartAction},
        tests::{Rig, server::MockServer},
    },
    launch::Launch,
    online::{RoomGame, leaders::Question, message::Request},
    rules::{Action, Choice, GameKind, Mode, testing::options},
    store::{
        settings::Hand,
        tests::{Memory, formats::plays_true},
    },
};

/// A window, and a room that it has made, with bots in it.
struct Party {
    rig: Rig,
    server: MockServer,
}

impl Rig {
    fn among_friends(memory: &Memory) -> Self {
        let mut rig = Self::on_home(memory);
        rig.press(Navigate::Open(Screen::Friends));
        rig.press(FriendsAction::Join);
        rig.app.world_mut().trigger(TextPasted("example.org".into()));
        rig.frame();
        rig.tap(&[Enter]);
        assert!(rig.shows("Room code"), "it goes on to what the server was named for");
        rig.tap(&[Escape]);
        let store = memory.open();
        assert_eq!(store.settings().server, "http://example.org:2048");
        assert!(rig.shows(&store.settings().name) && store.settings().name.contains(' '));
        rig
    }
}

impl Party {
    fn among_friends(memory: &Memory) -> Self {
        Self { rig: Rig::among_friends(memory), server: default() }
    }

    fn new(memory: &Memory, bots: usize) -> Self {
        let mut party = Self::among_friends(memory);
        party.act(FriendsAction::NewRoom);
        for number in 0..bots {
            party.server.seat(&mut party.rig, "W".repeat(24 - 3 * number), true);
        }
        party.pass(500);
        party
    }

    fn pass(&mut self, ms: u64) {
        for _ in 0..ms.div_ceil(100) {
            self.rig.frame_of(Duration::from_millis(100));
            self.server.serve(&mut self.rig);
        }
    }

    fn act(&mut self, action: impl Into<UiAction>) {
        action.into().trigger(self.rig.app.world_mut());
        self.pass(400);
    }

    fn tap(&mut self, key: KeyCode) {
        self.rig.key_down(key);
        self.rig.key_up(key);
        self.pass(200);
    }

    fn select_by_pad(&mut self, action: impl Into<UiAction>) {
        self.rig.steer_pad_to(action.into());
        for value in [1.0, 0.0] {
            self.rig.pad_button(GamepadButton::South, value);
            self.pass(100);
        }
    }

    fn start(&mut self, query: &str) {
        self.server.ask(&mut self.rig, &Request::Choose(RoomGame::new(options(query)).unwrap()));
        self.act(LobbyAction::Start);
        assert_eq!(self.rig.phase(), Some(Phase::Countdown));
        self.pass(3200);
        assert_eq!(self.rig.phase(), Some(Phase::Running));
    }

    fn cut(&mut self) {
        self.server.cut(&mut self.rig);
    }
}

#[test]
fn a_battle_is_played_through_an_outage_and_leaves_a_replay_of_every_board() {
    let memory = Memory::default();
    let mut party = Party::new(&memory, 2);
    assert!(party.rig.screen() == Screen::Room && party.rig.shows("Players · 3 of 8"));
    party.start("game=blocks&mode=versus");
    party.tap(Space);
    party.cut();
    party.pass(20_000);
    party.tap(Space);
    party.server.is_reachable = true;
    party.pass(2000);
    let (own, judged) =
        (party.rig.board().moves(), party.server.room.boards()[0].game().board().moves());
    assert!(own >= 2 && own == judged, "{own} and {judged}");
    assert!(party.rig.boards().game(BoardId::other(1)).unwrap().board().moves() > 30);
    for key in [KeyR, KeyH, KeyB] {
        party.tap(key);
        assert!(party.rig.phase() == Some(Phase::Running) && party.rig.board().moves() >= own);
    }
    while party.rig.screen() == Screen::Play {
        party.tap(Space);
    }
    // The keys that are still being hit must not end the round for the others.
    (0..5).for_each(|_| party.tap(Space));
    assert!(party.rig.shows("Round 1") && party.rig.mentions("Out · "), "{:?}", party.rig.texts());
    assert!(party.rig.boards().game(BoardId::other(0)).unwrap().board().is_over());
    let seconds = party.server.room.boards()[1].last_tick() / 250;
    assert!(
        (seconds..seconds + 3).any(|it| party.rig.shows(&format!("0:{it}"))),
        "the round's clock"
    );
    party.act(LobbyAction::Stop);
    assert!(
        party.rig.mentions("No. 3 · ") && !party.rig.mentions("Trying again"),
        "{:?}",
        party.rig.texts()
    );

    let mut store = memory.open();
    let key = store.games().next().unwrap().key();
    let replay = store.replay(key).unwrap();
    assert!(plays_true(&replay) && store.saves().is_empty() && store.games().count() == 1);
    let logs = [&replay.logs[0]].into_iter().chain(replay.others.iter().map(|it| &it.log));
    assert!(logs.eq(party.server.room.boards().into_iter().map(|board| board.log())));
    let mut viewer = Rig::watching(&memory, &replay);
    viewer.skip(5000);
    assert!(viewer.boards().game(BoardId::other(1)).unwrap().board().moves() > 5);
    for _ in 0..10 {
        viewer.frame_of(Duration::from_millis(250));
        viewer.assert_tiles_are_mirrored();
    }
}

#[test]
fn a_round_goes_on_under_its_menu_and_can_be_given_up() {
    let mut party = Party::new(&Memory::default(), 1);
    party.start("game=fusion&mode=versus");
    party.rig.assert_moves_at_once("with no word from the server");
    party.tap(Escape);
    let before = party.rig.game().elapsed_ms();
    party.pass(2000);
    assert!(party.rig.shows("Give up") && party.rig.game().elapsed_ms() > before + 1700);
    party.act(GameAction::Quit);
    party.act(GameAction::Yes);
    assert!(party.rig.screen() == Screen::Room && party.rig.mentions("wins the round"));
    party.act(LobbyAction::Emote(2));
    assert!(party.rig.notices().iter().any(|notice| notice.ends_with(": Well played!")));
    party.act(Navigate::Back);
    party.act(Navigate::Open(Screen::Friends));
    assert_eq!(party.server.bots[0].0.room.as_ref().unwrap().members.len(), 1);
}

#[test]
fn a_server_that_goes_away_is_reported_and_the_game_plays_on_alone() {
    let memory = Memory::default();
    let mut party = Party::new(&memory, 1);
    party.start("game=2048&mode=race");
    [ArrowLeft, ArrowUp].into_iter().for_each(|key| party.tap(key));
    party.cut();
    party.pass(28_000);
    assert!(party.rig.mentions("Trying again"));
    party.pass(20_000);
    assert_eq!(memory.open().games().count(), 1, "the round is kept as far as it came");
    assert!(
        party.rig.screen() == Screen::Friends && party.rig.mentions("cannot be reached any more")
    );
    assert!(party.rig.boards().game(BoardId::PLAYER).is_none(), "it must not run on unseen");
    party.act(FriendsAction::NewRoom);
    assert!(party.rig.mentions("No Tilefall server answers at http://example.org:2048."));
    party.act(StartAction::Mode(GameKind::Blocks, Mode::Zen));
    party.tap(Space);
    assert_eq!(party.rig.board().moves(), 1);
}

#[test]
fn a_rooms_link_is_followed_from_the_address_bar_or_the_clipboard() {
    let link = "https://example.org/?room=kq7-m2x&server=wss%3A%2F%2Frooms.example.org";
    let room =
        Some(("KQ7M2X".parse().unwrap(), Some("https://rooms.example.org".parse().unwrap())));
    let opened = Rig::open(&Memory::default(), Launch { room, ..default() });
    let mut pasted = Rig::on_home(&Memory::default());
    pasted
        .app
        .world_mut()
        .write_message(DataReceived { source: Source::Clipboard, bytes: link.into() });
    for mut rig in [opened, pasted] {
        rig.wait(200);
        let connection = rig.app.world().resource::<RoomConnection>();
        assert_eq!(
            connection.server.socket(&connection.code.path()),
            "wss://rooms.example.org/rooms/KQ7M2X"
        );
        assert!(rig.shows("Connecting…"));
    }
}

/// Stops the clock's effect on the connection while a test of the layout runs its frames.
fn assert_fits(party: &mut Party, screen: &str) {
    party.rig.frame_length = Duration::from_millis(1);
    party.rig.assert_fits_in_each_form(screen);
    party.pass(200);
}

#[test]
fn a_room_of_eight_and_its_rounds_fit() {
    let mut party = Party::new(&Memory::default(), 7);
    assert_fits(&mut party, "a full room");
    party.act(EmoteDialog);
    assert_fits(&mut party, "the emotes");
    party.act(Navigate::Back);
    for query in ["game=blocks&mode=versus", "game=fusion&mode=versus", "game=2048&mode=race"] {
        party.start(query);
        assert_fits(&mut party, query);
        party.rig.set(|settings| settings.touch_buttons = Some(Hand::Right));
        party.rig.assert_lies_within(&[(360, 640, 1.0), (640, 360, 1.0), (1280, 720, 1.0)], query);
        party.rig.set(|settings| settings.touch_buttons = None);
        party.act(Navigate::Open(Screen::Room));
        assert_fits(&mut party, &format!("watching {query}"));
        party.act(LobbyAction::Stop);
    }
    assert_fits(&mut party, "a room after a round");
}

#[test]
fn a_pointer_reaches_both_sides_of_a_room() {
    let mut party = Party::new(&Memory::default(), 1);
    party.rig.resize(1280, 720, 1.0);
    let buttons = Vec::from_iter(party.rig.buttons().into_iter().map(|(action, _)| action));
    for action in [LobbyAction::CopyLink, LobbyAction::Game(GameKind::Blocks), LobbyAction::AddBot]
    {
        assert!(buttons.contains(&action.into()), "{action:?}");
    }
}

#[test]
fn the_ways_in_and_a_new_room_fit() {
    let mut rig = Rig::among_friends(&Memory::default());
    rig.assert_fits_in_each_form("friends");
    for field in [Field::Code, Field::Server(None)] {
        rig.trigger(field);
        rig.assert_fits_in_each_form(&format!("{field:?}"));
    }
    assert_fits(&mut Party::new(&Memory::default(), 0), "a new room");
}

#[test]
fn another_name_can_be_drawn_and_is_kept_only_when_it_is_taken() {
    let memory = Memory::default();
    let mut rig = Rig::among_friends(&memory);
    rig.set(|settings| settings.name = "Ada".into());
    for (key, is_taken) in [(Escape, false), (Enter, true)] {
        rig.trigger(Field::OwnName);
        rig.frame();
        rig.trigger(TextAction::Suggest);
        rig.frame();
        rig.tap(&[key]);
        assert_eq!(rig.shows("Ada"), !is_taken, "{:?}", rig.texts());
    }
    assert!(memory.open().settings().name.contains(' '));
}

#[test]
fn a_board_of_results_is_fetched_and_its_entries_are_watched() {
    let mut party = Party::among_friends(&Memory::default());
    party.act(FriendsAction::Leaders);
    party.rig.assert_fits_in_each_form("best results");
    party.act(LeadersAction::Watch(1));
    assert!(matches!(party.server.questions[..], [Question::Board(_), Question::Replay(8)]));
    assert!(party.rig.screen() == Screen::Watch && party.rig.mentions("WWWW · "));
    party.tap(Escape);
    assert_eq!(party.rig.screen(), Screen::Leaders);
}

#[test]
fn a_rounds_replay_runs_to_its_last_board_and_leads_back_to_the_room() {
    let mut party = Party::new(&Memory::default(), 2);
    party.start("game=blocks&mode=versus");
    while party.rig.screen() == Screen::Play {
        party.tap(Space);
    }
    party.pass(5000);
    party.act(LobbyAction::Stop);
    assert!(party.rig.mentions("sent 0 · You"), "{:?}", party.rig.texts());
    party.rig.press(LobbyAction::Replay);
    party.tap(Digit9);
    party.pass(3000);
    let shown = party.rig.boards().game(BoardId::other(0)).unwrap().ticks();
    assert_eq!(shown, party.server.room.boards()[1].last_tick());
    assert!(shown > party.rig.game().ticks() + 500 && !party.rig.mentions("Take over"));
    party.tap(Escape);
    assert!(party.rig.screen() == Screen::Room && party.rig.shows("Players · 3 of 8"));
    party.rig.press(LobbyAction::Replay);
    party.start("game=2048&mode=race");
}

#[test]
fn the_host_sets_a_races_options_and_is_asked_before_taking_a_person_out() {
    let mut party = Party::new(&Memory::default(), 1);
    party.server.seat(&mut party.rig, "Ada".into(), false);
    party.act(LobbyAction::Game(GameKind::Twenty48));
    let slider = LobbyDial::Option(Choice::Size).into();
    party.rig.app.world_mut().trigger(SliderMove { slider, change: SliderChange::By(1) });
    party.pass(400);
    assert_eq!(party.server.bots[0].0.room.as_ref().unwrap().game.options().get(Choice::Size), 5);
    assert_fits(&mut party, "a race's options");
    party.act(LobbyAction::Kick(1));
    party.act(LobbyAction::Kick(2));
    assert!(party.rig.shows("Players · 2 of 8") && party.rig.shows("Take this player out?"));
    party.tap(KeyY);
    party.pass(400);
    assert!(party.rig.shows("Players · 1 of 8"));
}

#[test]
fn a_gamepad_alone_types_a_code_and_plays_a_round() {
    use GamepadButton::*;
    let mut party = Party::among_friends(&Memory::default());
    party.rig.trigger(Field::Code);
    party.rig.pad_to(TextAction::Key('7').into());
    (0..5).for_each(|_| party.rig.pad(&[South]));
    party.select_by_pad(TakeText(Field::Code));
    party.pass(400);
    assert!(party.rig.shows("777-777"), "{:?}", party.rig.texts());
    for action in [LobbyAction::AddBot, LobbyAction::Start] {
        party.select_by_pad(action);
        party.pass(3500);
    }
    party.rig.pad(&[DPadUp]);
    party.pass(500);
    assert_eq!(party.server.room.boards()[0].game().board().moves(), 1);
}

#[test]
fn the_others_are_told_how_long_they_have_once_a_race_is_won() {
    let mut party = Party::new(&Memory::default(), 1);
    party.start("game=2048&mode=race&size=3&goal=8");
    while !party.rig.mentions("Someone has finished") {
        assert_eq!(party.rig.phase(), Some(Phase::Running));
        party.pass(100);
    }
    assert!(party.rig.mentions("ends in 1:00"), "{:?}", party.rig.notices());
    party.pass(51_000);
    assert!(party.rig.mentions("ends in 0:10"), "{:?}", party.rig.notices());
}

#[test]
fn a_race_has_no_undo_and_the_last_person_is_told_that_the_room_closes() {
    let mut party = Party::new(&Memory::default(), 1);
    party.start("game=2048&mode=race");
    [ArrowLeft, ArrowUp, ArrowRight].into_iter().for_each(|key| party.tap(key));
    let (moves, undo) = (party.rig.board().moves(), GameAction::Play(Action::Undo));
    party.tap(KeyU);
    party.act(undo);
    assert!(moves > 0 && party.rig.board().moves() == moves);
    assert!(party.rig.buttons().iter().all(|(action, _)| *action != undo.into()));
    assert_eq!(party.rig.phase(), Some(Phase::Running));
    party.act(Navigate::Open(Screen::Room));
    party.act(Navigate::Back);
    assert!(party.rig.mentions("You are the last person"), "{:?}", party.rig.texts());
}

#[test]
fn a_code_that_failed_is_offered_for_mending() {
    let mut party = Party::among_friends(&Memory::default());
    party.server.is_reachable = false;
    party.act(Field::Code);
    party.rig.app.world_mut().trigger(TextPasted("kq7m2x".into()));
    party.act(TakeText(Field::Code));
    party.act(Field::Code);
    assert!(party.rig.shows("KQ7-M2X"), "{:?}", party.rig.texts());
}

#[test]
fn a_game_that_is_started_from_the_best_results_leads_back_to_them() {
    let mut party = Party::among_friends(&Memory::default());
    party.act(FriendsAction::Leaders);
    party.rig.press(StartAction::Mode(GameKind::Fusion, Mode::Daily));
    party.rig.lose();
    party.act(GameAction::Quit);
    assert!(party.rig.screen() == Screen::Leaders && party.rig.mentions("Send my best"));
    party.rig.assert_fits_in_each_form("best results with one to send");
}
