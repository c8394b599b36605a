//! The boards of best results.

use std::{fs, net::Ipv4Addr, process::Stdio, sync::mpsc, thread, time::Duration};

use tilefall::{
    online::leaders::{Answer, BoardName, Question},
    rules::{Action, Direction, Header, Input, Options, Recording},
    server::connect::Route,
    store::{Aids, Replay},
};

use super::{Running, Scratch, Server, tilefall};

/// Each holds a hundred results, and together they hold all that a test sends.
const BOARDS: [&str; 5] = [
    "game=2048&mode=three-minutes",
    "game=blocks&mode=ultra",
    "game=2048&mode=daily",
    "game=blocks&mode=daily",
    "game=fusion&mode=daily",
];

fn options(board: usize) -> Options {
    let options = Options::from_query(BOARDS[board]).unwrap();
    let today = tilefall::rules::Day::of(chrono::Utc::now().date_naive());
    options.numbered(if options.mode().takes_seed() { 0 } else { today.0 })
}

/// Returns a game that is played carelessly to its end. Each number gives another.
fn finished_on(options: Options, number: u64) -> Replay {
    let daily = tilefall::rules::Day(options.edition).seed(options.kind());
    let mut played =
        Recording::new(Header::new(options, if options.edition > 0 { daily } else { number }));
    played.game.pass(number);
    let slides = Direction::ALL.map(Action::Slide);
    let actions = if options.kind().has_well() { &[Action::HardDrop][..] } else { &slides };
    for &action in actions.iter().cycle() {
        if played.game.board().is_over() {
            break;
        }
        played.push(Input::Act(action));
        played.game.pass(60);
    }
    Replay::of(&played, number, Aids::default(), 0)
}

pub fn finished(number: u64) -> Replay {
    finished_on(options(0), number)
}

fn ask(place: &str, source: u32, question: Question) -> Option<Answer> {
    let route = Route {
        address: place.parse().unwrap(),
        on_behalf_of: Some(Ipv4Addr::from(source).into()),
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(route.ask(&question)).ok()
}

/// Sends a replay under its id as the name. Returns its place, if that was acknowledged.
pub fn send(place: &str, replay: &Replay) -> Option<u32> {
    let (id, replay) = (replay.summary.id, replay.to_bytes());
    match ask(place, id as u32, Question::Send { name: id.to_string(), replay })? {
        Answer::Placed(place) => place,
        other => panic!("{other:?}"),
    }
}

fn names_on(place: &str, options: Options) -> Vec<String> {
    match ask(place, 0, Question::Board(BoardName::of(options).unwrap())) {
        Some(Answer::Board(entries)) => entries.into_iter().map(|entry| entry.name).collect(),
        other => panic!("{other:?}"),
    }
}

pub fn names(place: &str) -> Vec<String> {
    names_on(place, options(0))
}

#[test]
fn a_result_is_sent_ranked_and_fetched_and_a_forged_one_is_refused() {
    let scratch = Scratch::new();
    let server = Server::start(&scratch, &[]);
    let run = |args: &[&str]| {
        Running::start(
            tilefall().args(["leaders", &server.place]).args(args).stderr(Stdio::piped()),
        )
        .finish()
    };
    let mut games = [1, 2, 3].map(finished);
    games.sort_by_key(|game| game.summary.outcome.score);
    let file = scratch.join("game.tfreplay");
    let send_file = |game: &Replay| {
        fs::write(&file, game.to_bytes()).unwrap();
        run(&["--send", file.to_str().unwrap(), "--name", " Amber  Fox "])
    };
    assert_eq!([0, 2].map(|game| send(&server.place, &games[game])), [Some(1); 2]);
    assert_eq!(send_file(&games[1]), (Some(0), "It is in place 2.\n".into()));
    let board = ["--game", "2048", "--mode", "three-minutes"];
    let second = format!("{} points  Amber Fox", games[1].summary.outcome.score);
    assert!(run(&board).1.lines().nth(1).unwrap().ends_with(&second));
    let code = run(&[&board[..], &["--replay", "2"]].concat()).1;
    assert_eq!(Replay::from_text(&code).as_ref(), Ok(&games[1]));

    games[0].summary.outcome.score = 1_000_000;
    let (status, text) = send_file(&games[0]);
    assert!(status == Some(1) && text.contains("does not lead to the result"), "{text}");
    assert_eq!(names(&server.place).len(), 3);
    assert_eq!(run(&["--game", "fusion"]), (Some(0), "The board is empty.\n".into()));
}

#[test]
fn no_result_that_was_acknowledged_is_lost_in_a_hundred_kills() {
    let (scratch, boards) = (Scratch::new(), [0, 1, 2, 3, 4].map(options));
    let mut acknowledged = Vec::new();
    for round in 0..100 {
        let games = (0..5).map(|board| finished_on(boards[board], round * 5 + board as u64));
        let (games, server) = (games.collect::<Vec<_>>(), Server::start(&scratch, &[]));
        let (place, (tell, answers)) = (server.place.clone(), mpsc::channel());
        thread::scope(|scope| {
            for game in &games {
                let (tell, place) = (tell.clone(), &place);
                scope.spawn(move || tell.send(send(place, game).map(|_| game.summary.id)));
            }
            // The kill comes just after the first answer, while the others are being stored.
            acknowledged.extend(answers.recv().unwrap());
            thread::sleep(Duration::from_micros(round % 10 * 200));
            drop(server);
        });
        acknowledged.extend(answers.try_iter().flatten());
    }
    println!("{} of 500 results were acknowledged", acknowledged.len());
    let server = Server::start(&scratch, &[]);
    let kept = boards.map(|board| names_on(&server.place, board)).concat();
    acknowledged.retain(|id| !kept.contains(&id.to_string()));
    assert!(acknowledged.is_empty() && kept.len() >= 100, "{acknowledged:?}");
}
