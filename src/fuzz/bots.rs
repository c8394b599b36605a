//! Both sides of the bot protocol, and the weights of `learned`.

use miniz_oxide::deflate::compress_to_vec;
use rand::RngExt;
use serde_json::json;

use super::{Form, fuzz, stored::sealed};
use crate::{
    bots::{
        protocol::{
            TrackedGame,
            messages::{FromBot, ToBot, WireMove},
        },
        think_through,
        twenty48::{
            network::{LEVELS, Network, STEMS, lookups},
            packed::Packed,
        },
        versus::{Move, Opponent, Situation},
    },
    rules::{Board, Event, Game, Generator, falling::Pace, testing::blocks},
};

const STEMS_PER_PART: usize = LEVELS.pow(3);

fn game() -> (Game, Situation) {
    let game = blocks(Pace::Untimed, &["####......", "###...####", "####.#####"], "TIOSZJ");
    let Board::Blocks(well) = game.board() else { unreachable!() };
    let situation = Situation::of(well).unwrap();
    (game, situation)
}

fn placing(piece: char, orientation: &str, x: i32, y: i32) -> serde_json::Value {
    let location = json!({ "type": piece, "orientation": orientation, "x": x, "y": y });
    json!({ "location": location, "spin": if piece == 'T' { "full" } else { "none" } })
}

/// Returns the table after a message to the bot. It is None if the message is refused.
fn hear(line: &[u8], tracked: &TrackedGame) -> Option<TrackedGame> {
    let mut tracked = tracked.clone();
    match serde_json::from_slice(line).ok()? {
        ToBot::Start(start) => tracked = TrackedGame::read(&start).ok()?,
        ToBot::Play { played } => tracked = tracked.after(played.into())?,
        ToBot::NewPiece { piece } => drop(tracked.add(piece.0)),
        ToBot::Unknown => return None,
        ToBot::Rules { .. } | ToBot::Suggest | ToBot::Stop | ToBot::Quit => {}
    }
    Some(tracked)
}

#[test]
fn messages_to_the_bot() {
    let first = TrackedGame::of(&game().1);
    let start = serde_json::to_string(&ToBot::Start(first.write())).unwrap();
    let messages = [
        start.replace(r#""hold":null"#, r#""hold":"L""#),
        start.replace(r#""type":"unknown""#, r#""type":"seven_bag","bag_state":["L","T"]"#),
        json!({ "type": "play", "move": placing('T', "south", 4, 1) }).to_string(),
        json!({ "type": "play", "move": placing('I', "east", 9, 37) }).to_string(),
        json!({ "type": "new_piece", "piece": "L" }).to_string(),
        json!({ "type": "rules", "randomizer": { "type": "seven_bag", "size": 7 } }).to_string(),
    ];
    fuzz(3000, Form::Text, messages, move |input, _| {
        let Some(tracked) = hear(input, &first) else { return false };
        assert_eq!(TrackedGame::read(&tracked.write()).as_ref(), Ok(&tracked));
        if let Some(situation) = tracked.situation()
            && let Some(best) = think_through(Opponent::of_level(3, 1).choose(&situation))
        {
            assert!(tracked.after(WireMove::from(best).into()).is_some(), "{best:?}");
        }
        true
    });
}

#[test]
fn messages_from_a_bot() {
    let moves =
        [placing('T', "south", 4, 1), placing('I', "east", 9, 4), placing('I', "north", 1, 3)];
    let lists = moves.chunks(1).chain([&moves[..]]);
    let messages = lists.map(|moves| json!({ "type": "suggestion", "moves": moves }).to_string());
    let (game, situation) = game();
    fuzz(3000, Form::Text, messages, move |input, _| {
        let Ok(FromBot::Suggestion { moves }) = serde_json::from_slice(input) else { return false };
        let play = |chosen: Move| {
            TrackedGame::of(&situation).after(chosen)?;
            let events = game.clone().act(&situation.route(chosen)?);
            let is_there = |event: &Event| {
                matches!(event, Event::HardDropped { cells, .. }
                    if cells.iter().all(|(pos, _)| chosen.at.cells().contains(pos)))
            };
            assert!(events.iter().any(is_there), "{chosen:?}");
            Some(())
        };
        let moves = moves.into_iter().filter_map(|wire| serde_json::from_value(wire).ok());
        moves.filter_map(|wire: WireMove| play(wire.into())).count() > 0
    });
}

/// Returns one part of a weights file, with `list` for its gaps and for its corrections.
fn part(list: &[u8], level: u8) -> Vec<u8> {
    let stems = postcard::to_allocvec(&vec![63_i16; STEMS_PER_PART]).unwrap();
    let lists = [&stems, list, list].map(|list| compress_to_vec(list, level));
    postcard::to_allocvec(&lists).unwrap()
}

/// Returns the file up to the end of its first part, which is not compressed, so that it may
/// survive a mutation.
fn head(list: &[u8]) -> Vec<u8> {
    let (step, parts) = (i16::MAX, STEMS / STEMS_PER_PART);
    [postcard::to_allocvec(&(step, parts)).unwrap(), part(list, 0)].concat()
}

fn use_weights(head: &[u8], rng: &mut Generator) -> bool {
    let contents = [head, &part(&[0], 1).repeat(STEMS / STEMS_PER_PART - 1)].concat();
    let network = think_through(Network::read(&sealed(b"TFW\x02", &contents)));
    let grid = Packed::of([(); 16].map(|()| rng.random_range(0..16)));
    network.inspect(|network| assert!(network.risk(&lookups(grid)).is_finite())).is_ok()
}

fn corrections() -> Vec<u8> {
    postcard::to_allocvec(&[0_u16, 1, 200, 65_535, 9, 65_534][..]).unwrap()
}

#[test]
fn weights_files() {
    fuzz(100, Form::Binary, [head(&corrections())], use_weights);
}

/// There are few inputs, since each that is accepted fills 60 MB.
#[test]
fn lists_in_a_weights_file() {
    fuzz(20, Form::Binary, [corrections()], |list, rng| use_weights(&head(list), rng));
}
