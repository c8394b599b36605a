//! Whole matches over a bad network.

use rand::RngExt;

use super::{
    hello,
    network::{FRAME_MS, Network},
};
use crate::{
    bots::Strategy,
    online::{
        Pilot, RoomGame, Skill,
        message::{Hello, Request},
    },
    rules::{
        Action, Handling, Input,
        testing::{pick, random_input},
    },
};

/// What the matches have been through, so that a test can tell that it tested something.
#[derive(Debug, Default)]
struct Seen {
    garbage: usize,
    cancels: usize,
    outages: usize,
    reloads: usize,
    winners: usize,
}

/// Bots play well for a while, so that attacks fly, and then people press keys at random.
fn play_match(seed: u64, seen: &mut Seen) {
    let games: Vec<_> =
        RoomGame::all().chain(RoomGame::all().filter(|it| it.is_battle())).collect();
    let (game, players) =
        (games[seed as usize % games.len()], 2 + (seed % 7).saturating_sub(3) as u8 * 2);
    let mut network = Network::new(players, seed);
    network.delay_ms = 100..=200;
    for (place, peer) in (0..).zip(&mut network.peers) {
        let skill = match game.options().kind().has_well() {
            true if place % 2 == 0 => Skill::Strategy(Strategy::Greedy),
            _ => Skill::Level(2),
        };
        peer.pilot = Some(Pilot::new(skill, Some(6.0), place));
    }
    network.start(&String::from(game));
    network.add(Hello { wants_seat: false, ..hello(99) });
    let start = network.now;
    while network.standings(0).is_none() {
        let (now, is_late) = (network.now, network.now > start + 25_000);
        assert!(now < start + 120_000, "seed {seed} does not end");
        for place in 0..network.peers.len() {
            let (peer, rng) = (&mut network.peers[place], &mut network.rng);
            peer.pilot.take_if(|_| is_late);
            if rng.random_ratio(if is_late { 30 } else { 0 }, 100) {
                peer.client.push(random_input(rng), now);
            } else if rng.random_ratio(1, 3000) {
                peer.client
                    .push(Input::Tune(Handling::from_numbers([90, 0, 20, 0, 0], [0, 0])), now);
            }
            if now > peer.returns_at + 2000 && rng.random_ratio(1, 2500) {
                let (ms, kind) = (pick(rng, &[0, 300, 3000, 20_000]), rng.random_range(0..3));
                if kind == 0 {
                    network.reload(place, ms);
                } else {
                    network.cut(place, ms, kind == 1);
                }
                *if kind == 0 { &mut seen.reloads } else { &mut seen.outages } += 1;
            }
        }
        if now > start + 45_000
            && (now / FRAME_MS).is_multiple_of(100)
            && network.peers[0].client.is_in_round()
        {
            network.peers[0].client.ask(Request::Stop);
        }
        network.pass(FRAME_MS);
    }
    network.peers.iter_mut().for_each(|peer| peer.returns_at = 0);
    network.pass(1000);
    network.assert_agreement(&format!("seed {seed}"));
    for place in 0..network.peers.len() {
        let mut refusals = network.refusals(place);
        refusals.retain(|&refusal| refusal != crate::online::Refusal::OutOfTurn || place != 0);
        assert_eq!(refusals, [], "seed {seed}");
    }
    for input in network.room.boards().iter().flat_map(|board| board.log().inputs()) {
        seen.garbage += usize::from(matches!(input, Input::Garbage(_)));
        seen.cancels += usize::from(matches!(input, Input::Cancel(_)));
    }
    seen.winners += network.standings(0).unwrap().iter().filter(|it| it.is_winner).count();
}

fn play_matches(count: u64) {
    let mut seen = Seen::default();
    (0..count).for_each(|seed| play_match(seed, &mut seen));
    println!("{count} matches: {seen:?}");
    let Seen { garbage, cancels, outages, reloads, winners } = seen;
    assert!([garbage, cancels, outages, reloads, winners].iter().all(|&count| count > 0));
}

#[test]
fn every_client_and_the_room_agree_on_every_board() {
    play_matches(20);
}

#[test]
#[ignore = "takes minutes"]
fn a_thousand_matches() {
    play_matches(1000);
}

#[test]
fn a_players_own_input_shows_in_the_next_frame_on_any_network() {
    for query in ["game=blocks&mode=versus", "game=fusion&mode=race"] {
        let mut network = Network::new(2, 1);
        network.delay_ms = 100..=200;
        network.start(query);
        network.pass(1000);
        network.cut(1, 20_000, false);
        for place in [0, 1] {
            let (x, y) = network.game(place).piece_corner();
            network.peers[place].client.push(Input::Act(Action::Left), network.now);
            network.pass(FRAME_MS);
            let corner = network.game(place).piece_corner();
            assert!(corner.0 == x - 1 && corner.1 >= y - 1, "{query}");
        }
    }
}
