//! What people paste, amid their own words and as other programs have mangled it.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};

use super::{formats::plays_true, played};
use crate::{
    launch::Launch,
    rules::{
        Game, GameKind, Header, Options, Recording, State,
        testing::{play_randomly, seeds},
    },
    store::{Aids, ReadError, Replay, import::Import},
};

fn read(text: &str) -> Result<Import, ReadError> {
    Import::read(text.as_bytes())
}

fn escaped(text: &str) -> String {
    utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
}

fn wrapped(text: &str, line_break: &str) -> String {
    let lines = text.as_bytes().chunks(30).map(|line| str::from_utf8(line).unwrap());
    lines.collect::<Vec<_>>().join(line_break)
}

#[test]
fn a_replay_is_found_in_any_text() {
    // Codes of every length are tried, since their last letter may be only partly used.
    for number in 0..12 {
        let replay = played(GameKind::ALL[number % 3], number as u64, 20);
        let code = replay.to_text(None);
        let link = replay.to_text(Some("https://example.org/?game=2048"));
        for text in [
            format!("{link} what do you think"),
            format!("My game: {code}"),
            format!("看这个{code}，怎么样？"),
            format!("_{code}_ or the other replay=, thanks"),
            format!("> > {}\r\n\r\nNice one", wrapped(&link, "\r\n> > ")),
            format!("```text\n{}\n```", wrapped(&code, "\n")),
            format!("[{}…]({link})", &link[..60]),
            wrapped(&link.replace('=', "=3D"), "=\r\n"),
            wrapped(&code, "\u{200B}").replace('_', "\\_"),
            escaped(&link),
            format!("https://example.com/out?to={}&from=mail", escaped(&escaped(&link))),
        ] {
            assert_eq!(read(&text), Ok(Import::Replay(replay.clone().into())), "{text}");
        }
        let cut = format!("{} what do you think", &link[..link.len() - 3]);
        assert_eq!(read(&cut), Err(ReadError::Damaged));
    }
    assert_eq!(read("See VEZS_yBsYXRlcg too"), Err(ReadError::Newer));
    assert_eq!(read(&"VEZS".repeat(125_000)), Err(ReadError::Newer));
}

#[test]
fn a_link_to_a_game_is_found_in_any_text() {
    let query = "game=blocks&mode=sprint&rows=20&seed=1234";
    let link = format!("https://example.org/?{query}");
    for text in [
        format!("{link}\nwhat do you think"),
        format!("> {link}.\n> Try it"),
        format!("```\n{link}\n```"),
        format!("_{link}_"),
        format!("{link}\ngame=2048"),
        link.replace('&', "&amp;"),
        link.replace("spr", "spr\n> "),
        link.replace("seed=", "seed=\n"),
        format!("<{}>", link.replace("12", "12\n")),
        format!("Look: {} now", escaped(&link)),
    ] {
        assert_eq!(read(&text), Ok(Import::Link(query.into())), "{text}");
    }
    for (bot, name) in [("snake+64+corner:1/2.5/3/4", None), ("Red%20Fox", Some("Red Fox"))] {
        let found = format!("game=2048&bot={}", name.unwrap_or(bot));
        assert_eq!(read(&format!("Watch ?game=2048&bot={bot}. Fun!")), Ok(Import::Link(found)));
    }
}

fn header_of(text: &str) -> Header {
    let Ok(Import::Position(position) | Import::Fumen(Ok(position))) = read(text) else {
        panic!("{text} gives {:?}", read(text));
    };
    let Launch { game, position, .. } = Launch::of_position(position);
    Header { position, ..Header::new(game.unwrap(), 1) }
}

fn start_of(text: &str) -> serde_json::Value {
    serde_json::to_value(State::of(Game::new(&header_of(text)).board())).unwrap()
}

#[test]
fn a_position_starts_its_game_however_it_is_written() {
    let grid = serde_json::json!([". . . .", ". . 2 .", ". 2 4 2", ". 2048 8 4"]);
    let arrays = [[0, 0, 0, 0], [0, 0, 2, 0], [0, 2, 4, 2], [0, 2048, 8, 4]];
    for text in [
        "0000001001210B32",
        "Board: 0000001001210B32",
        "What now? `0x0000001001210b32`.",
        "see https://2048verse.com/p/0000001b01230012, lost",
        "https%3A%2F%2F2048verse.com%2Fp%2F0000001b01230012",
        "0\t0\t0\t0\r\n0\t0\t2\t0\r\n0\t2\t4\t2\r\n0\t2048\t8\t4\r\n",
        "> Stuck:\n> ```\n> . . . .\n> . . 2 .\n> . 2 4 2\n> . 2048 8 4\n> ```",
        "0，0，0，0；0，0，2，0；0，2，4，2；0，2048，8，4",
        &format!("I have {arrays:?}."),
        &format!("{arrays:#?}"),
        &start_of("0000001001210B32").to_string(),
    ] {
        assert_eq!(start_of(text)["board"], grid, "{text}");
    }
    let well = serde_json::json!(["LL......JJ", "####.#####"]);
    for text in ["Try\n```\nll______jj\nXXXX_XXXXX\n```", "Old: v110@deZilbJwD3gbE3pbA4G"] {
        assert_eq!(start_of(text)["board"], well, "{text}");
    }
    let flawed = "goal: tile 3\n".to_owned() + &"2 . . . . 4\n".repeat(6);
    assert!(matches!(read(&flawed), Ok(Import::Puzzle(Err(_)))), "a puzzle's rows are no grid");
    for text in ["0000000000000000", "1212212112122121"] {
        assert_eq!(read(text), Err(ReadError::NoMove));
    }
    for text in [
        "0000001001210B321",
        "replays/3c6ef37221fdc6f8.tfreplay",
        "Title\n##########",
        "Wait\n..........",
        "2 4 8\n2 4 8",
    ] {
        assert_eq!(read(text), Err(ReadError::Foreign), "{text}");
    }
}

#[test]
fn a_game_from_a_position_is_saved_with_all_of_it() {
    let quiz = "v115@RhD8CeH8AeD8JeAgWaAFLDmClcJSAVzbSAVG88AYe8?8AZvbgCa+AAA";
    assert_eq!(start_of(quiz)["hold"], "L");
    for (text, (_, mut rng)) in [quiz, "2048verse.com/p/12a246033"].into_iter().zip(seeds(2)) {
        let mut recording = Recording::new(header_of(text));
        play_randomly(&mut recording, &mut rng, 100);
        let file = Replay::of(&recording, 1, Aids::default(), 0).to_bytes();
        let mut replay = Replay::from_bytes(&file).unwrap();
        assert!(replay.header() == recording.header && plays_true(&replay), "{text}");

        replay.summary.options = Options::standard(GameKind::Twenty48);
        assert_eq!(Replay::from_bytes(&replay.to_bytes()), Err(ReadError::Damaged));
    }
}
