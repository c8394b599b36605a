//! Seats, hosts, rounds and the score.

use super::{hello, network::Network};
use crate::{
    online::{
        MOST_WATCHERS, News, Pilot, Refusal, RoomGame, SEATS, Skill,
        message::{End, Hello, Request},
    },
    rules::{Action, Direction, Input, testing::options},
};

pub const BATTLE: &str = "game=blocks&mode=versus";

impl Network {
    /// Drops piece upon piece until the well is full.
    pub fn top_out(&mut self, peer: usize) {
        while self.peers[peer].client.is_playing(self.now) {
            self.peers[peer].client.push(Input::Act(Action::HardDrop), self.now);
            self.pass(100);
        }
        self.pass(100);
    }

    fn places(&self) -> Vec<(u8, bool)> {
        self.standings(0).unwrap().iter().map(|it| (it.place, it.is_winner)).collect()
    }

    pub fn fly(&mut self, peer: usize, skill: &str, pace: f32) {
        self.peers[peer].pilot = Some(Pilot::new(skill.parse().unwrap(), Some(pace), 0));
    }

    /// Returns the rows of garbage in a peer's own log, and the rows that were taken back.
    fn rulings(&self, peer: usize) -> (u32, u32) {
        let inputs = self.peers[peer].client.recording().unwrap().1.log().inputs();
        inputs.fold((0, 0), |(garbage, cancelled), input| match input {
            Input::Garbage(rows) => (garbage + u32::from(rows), cancelled),
            Input::Cancel(rows) => (garbage, cancelled + u32::from(rows)),
            _ => (garbage, cancelled),
        })
    }
}

#[test]
fn the_last_one_standing_wins_and_the_score_runs_to_three() {
    let mut network = Network::new(3, 1);
    for wins in [1, 2, 3, 1] {
        network.start(BATTLE);
        network.top_out(0);
        assert_eq!(
            (network.ends(1), network.standings(1)),
            (vec![Some(End::Stuck), None, None], None)
        );
        network.top_out(2);
        assert_eq!(network.places(), [(3, false), (1, true), (2, false)]);
        assert_eq!([0, 1, 2].map(|peer| network.member(peer).wins), [0, wins, 0]);
        network.assert_agreement("a battle");
    }
    network.ask(0, Request::Choose(RoomGame::new(options("game=2048&mode=race")).unwrap()));
    assert_eq!(network.member(1).wins, 1, "a match can go on in another game");
}

#[test]
fn attacks_go_round_the_others_and_none_is_lost() {
    let mut network = Network::new(3, 2);
    network.fly(0, "level:3", 10.0);
    network.start(BATTLE);
    while network.game(0).board().sent() < 8 {
        network.pass(16);
    }
    network.peers[0].pilot = None;
    network.pass(500);
    let [(first, _), (second, _)] = [1, 2].map(|peer| network.rulings(peer));
    assert!(first > 0 && second > 0 && first + second == network.game(0).board().sent());
}

#[test]
fn attacks_that_cross_in_flight_cancel() {
    let mut network = Network::new(2, 3);
    // Two like bots on one seed attack at the same moments.
    (0..2).for_each(|peer| network.fly(peer, "level:5", 10.0));
    network.start(BATTLE);
    network.delay_ms = 150..=150;
    while network.game(1).board().sent() == 0 {
        network.pass(16);
    }
    network.peers.iter_mut().for_each(|peer| peer.pilot = None);
    network.pass(1000);
    let rows = network.game(0).board().sent();
    let mut rulings = [0, 1].map(|peer| network.rulings(peer));
    rulings.sort();
    assert_eq!(rulings, [(0, 0), (rows, rows)]);
    for peer in [0, 1] {
        assert_eq!(network.game(peer).board().blocks().unwrap().incoming().count(), 0);
    }
}

#[test]
fn a_race_ranks_by_its_measure_and_waits_only_so_long_for_the_slow() {
    let mut network = Network::new(4, 4);
    [(0, 6.0), (1, 12.0), (3, 0.3)]
        .into_iter()
        .for_each(|(peer, pace)| network.fly(peer, "greedy", pace));
    network.start("game=blocks&mode=sprint&rows=20");
    network.top_out(2);
    network.pass(55_000);
    assert_eq!(network.ends(0), [Some(End::Finished), Some(End::Finished), Some(End::Stuck), None]);
    network.pass(15_000);
    assert_eq!(network.places(), [(2, false), (1, true), (4, false), (3, false)]);
    let results: Vec<_> = network.standings(0).unwrap().iter().map(|it| it.result).collect();
    let time = |peer| Some(network.game(peer).elapsed_ms().into());
    assert_eq!(results, [time(0), time(1), None, None]);
}

#[test]
fn an_outage_or_a_reload_gives_the_seat_back_until_it_has_lasted_too_long() {
    let mut network = Network::new(4, 5);
    (0..4).for_each(|peer| network.fly(peer, "greedy", 1.0));
    network.start("game=blocks&mode=ultra");
    network.pass(5000);
    network.cut(1, 30_000, true);
    network.reload(2, 20_000);
    network.cut(3, 40_000, true);
    network.pass(45_000);
    assert_eq!(network.ends(0), [None, None, None, Some(End::Forfeit)]);
    let pieces = [0, 1, 2].map(|peer| network.game(peer).board().moves());
    assert!(pieces[1] == pieces[0] && (28..pieces[0]).contains(&pieces[2]), "{pieces:?}");
    assert!(network.member(3).is_seated && !network.peers[3].client.is_playing(network.now));
    network.ask(0, Request::Stop);
    network.assert_agreement("outages");
    assert!(network.places().iter().all(|&(_, is_winner)| !is_winner));
}

#[test]
fn a_late_arrival_watches_and_then_plays() {
    let mut network = Network::new(2, 6);
    network.start(BATTLE);
    network.add(hello(2));
    network.ask(2, Request::Ready(true));
    assert!(network.peers[2].client.game().is_none() && network.peers[2].client.is_in_round());
    network.top_out(1);
    network.assert_agreement("a late arrival");
    network.start(BATTLE);
    assert_eq!(network.peers[2].client.game().unwrap().0, 2);
}

#[test]
fn the_ninth_watches_until_a_seat_is_free_and_a_full_room_refuses() {
    let mut network = Network::new((SEATS + MOST_WATCHERS) as u8, 7);
    network.add(hello(200));
    assert_eq!(network.peers.pop().unwrap().refusal, Some(Refusal::RoomFull));
    network.ask(0, Request::AddBot { level: 3 });
    assert!(network.refusals(0) == [Refusal::NoSeat] && !network.member(SEATS).is_seated);
    network.ask(3, Request::WantSeat(false));
    assert!(network.member(SEATS).is_seated && !network.member(SEATS + 1).is_seated);
    network.ask(0, Request::Kick(network.member(1).id));
    assert!(network.refusals(1) == [Refusal::Kicked] && network.member(SEATS + 1).is_seated);
}

#[test]
fn the_host_outlasts_a_reload_is_followed_by_a_person_and_an_abandoned_room_empties() {
    let mut network = Network::new(0, 8);
    network.add(Hello { is_bot: true, ..hello(0) });
    let hosts =
        |network: &Network| Vec::from_iter(network.peers.iter().map(|it| it.client.is_host()));
    assert_eq!(hosts(&network), [true]);
    (1..4).for_each(|number| network.add(hello(number)));
    network.reload(1, 10_000);
    network.pass(11_000);
    assert_eq!(hosts(&network), [false, true, false, false]);
    network.cut(1, 40_000, true);
    network.pass(41_000);
    assert_eq!(hosts(&network), [false, false, true, false]);
    network.ask(2, Request::Leave);
    network.ask(1, Request::AddBot { level: 8 });
    assert_eq!(network.bots, [8]);
    (0..4).for_each(|peer| network.cut(peer, u32::MAX.into(), true));
    network.pass(299_000);
    assert!(!network.room.is_empty());
    network.pass(2000);
    assert!(network.room.is_empty());
}

#[test]
fn a_second_window_takes_the_seat_and_emotes_are_rationed() {
    let mut network = Network::new(2, 9);
    network.add(hello(1));
    assert!(network.refusals(1) == [Refusal::Replaced] && network.member(2).is_ready);
    (0..3).for_each(|emote| network.ask(2, Request::Emote(emote)));
    network.peers[0].news.retain(|&news| news != News::Room);
    assert_eq!(network.peers[0].news, [News::Entered, News::Emote(network.member(2).id, 0)]);
}

#[test]
fn a_level_plays_every_game_and_a_strategy_sits_out_what_it_cannot() {
    for game in RoomGame::all() {
        let mut network = Network::new(3, 10);
        network.fly(0, "Level 3", 5.0);
        network.fly(1, "6", 5.0);
        network.fly(2, "snake", 5.0);
        network.start(&String::from(game));
        network.pass(2000);
        let moves = |peer: usize| network.peers[peer].client.game().map(|it| it.1.board().moves());
        assert!(moves(0) >= Some(3) && moves(1) >= Some(3), "{game:?}");
        assert_eq!(moves(2).is_none(), game.options().kind().has_well(), "{game:?}");
    }
    assert!("level:9".parse::<Skill>().unwrap_err().contains("level:1 to level:8"));
}

#[test]
fn no_two_members_have_one_name() {
    let mut network = Network::new(3, 1);
    for wish in ["Ada".to_owned(), "W".repeat(24)] {
        (0..3).for_each(|peer| network.ask(peer, Request::Rename(wish.clone())));
        let stem = &wish[..wish.len().min(19)];
        assert_eq!(
            [0, 1, 2].map(|peer| network.member(peer).name.clone()),
            [wish.clone(), format!("{stem} (2)"), format!("{stem} (3)")]
        );
    }
}

#[test]
fn a_member_who_is_taken_out_cannot_come_back_as_the_same() {
    let mut network = Network::new(2, 1);
    network.ask(0, Request::Kick(network.member(1).id));
    assert_eq!(network.room.enter(99, &hello(1), false, network.now).err(), Some(Refusal::Kicked));
}

#[test]
fn a_finisher_knows_the_deadline_and_keeps_the_win_if_the_round_is_stopped() {
    let mut network = Network::new(2, 3);
    network.fly(1, "level:3", 10.0);
    network.start("game=2048&mode=race&goal=8");
    while network.ends(1)[1].is_none() {
        network.pass(100);
    }
    network.pass(500);
    let left = [0, 1].map(|peer| network.peers[peer].client.time_left(network.now).unwrap());
    assert!(left[0].abs_diff(left[1]) < 200 && left[1] > 59_000, "{left:?}");
    network.ask(0, Request::Stop);
    assert_eq!((network.places(), network.member(1).wins), (vec![(2, false), (1, true)], 1));
}

#[test]
fn an_undo_forfeits_a_race() {
    let mut network = Network::new(2, 3);
    network.start("game=2048&mode=race");
    for action in
        [Direction::Left, Direction::Down].map(Action::Slide).into_iter().chain([Action::Undo])
    {
        assert_eq!(network.ends(1)[0], None);
        network.peers[0].client.push(Input::Act(action), network.now);
        network.pass(300);
    }
    assert_eq!(network.ends(1)[0], Some(End::Forfeit));
}
