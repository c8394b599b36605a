use rand::RngExt;

use super::*;
use crate::{
    bots::think_through,
    rules::{
        Board, Choice, Face, GameKind, Header, Number, Pos, Recording,
        falling::Pace,
        fumen,
        fusion::Step,
        notation::{self, NotationError},
        puzzle::{Fault, Goal},
        testing::{every_mode, options, play_randomly, seeds},
        tests::play_sensibly,
    },
    store::{ReadError, Share, import::Import, tests::Memory},
};

fn rows(document: &Document) -> Vec<String> {
    notation::write_letters(document.shown().grid())
}

#[test]
fn pieces_are_read_however_they_are_typed() {
    let read = |text, kind| read_pieces(text, kind).map(|pieces| write_pieces(&pieces, kind));
    assert_eq!(read("tj, Ｓ o", GameKind::Blocks).unwrap(), "TJSO");
    assert_eq!(
        read("T2 4 # 16i，so 8", GameKind::Fusion).unwrap(),
        "T 2 4 # 16i, S 2 2 2 2, O 8 2 2 2"
    );
    assert_eq!(read("TQ", GameKind::Blocks), Err(NotationError::Shape("Q".into())));
    assert_eq!(read("T 3", GameKind::Fusion), Err(NotationError::Number("3".into())));
    assert_eq!(read("T 2 2 2 2 4", GameKind::Fusion), Err(NotationError::Piece("4".into())));
}

#[test]
fn a_mirror_swaps_the_handed_shapes_and_their_tiles() {
    let mut document = Document::sample(GameKind::Blocks);
    document.mirror();
    assert_eq!(rows(&document), ["ZZ.....JJJ", "TZZ....OOJ", "TTSS...OOL", "TSS....LLL"]);
    assert_eq!(write_pieces(&document.queue(), GameKind::Blocks), "ITLZO");
    let piece = read_pieces("L 2 4 8 16", GameKind::Fusion).unwrap()[0];
    assert_eq!(write_pieces(&[pieces::mirrored(piece)], GameKind::Fusion), "J 2 16 8 4");
}

#[test]
fn any_moment_of_any_game_opens_and_can_be_shared_and_played() {
    for ((seed, mut rng), usual) in
        seeds(100).zip(every_mode().chain([options("game=blocks&mode=custom&width=5&height=30")]))
    {
        let mut played =
            Recording::new(Header::new(usual.numbered(usual.mode().has_puzzle().into()), seed));
        let inputs = rng.random_range(0..60);
        play_randomly(&mut played, &mut rng, inputs);
        played.game.pass(0);
        let document = Document::of_game(&played.game, usual);
        let shared = Import::read(
            format!("Look:\n> {}!", document.to_text(Some("https://example.org/"))).as_bytes(),
        );
        assert_eq!(shared, Ok(Import::Practice(document.clone().into())), "{usual:?}");
        let board = document.board(1, Pace::Untimed).unwrap();
        let faces = |board: &Board| {
            Vec::from_iter(board.grid().tiles().map(|(cell, tile)| (cell, tile.face)))
        };
        assert_eq!(faces(&board), faces(played.game.board()), "{usual:?}");
    }
}

#[test]
fn a_damaged_code_is_refused() {
    let code = Document::sample(GameKind::Fusion).to_text(None);
    assert_eq!(Import::read(&code.as_bytes()[..code.len() - 9]), Err(ReadError::Damaged));
}

#[test]
fn painting_stays_inside_and_a_new_size_keeps_what_fits() {
    let mut document = Document::sample(GameKind::Twenty48);
    for cell in [Pos::new(0, 3), Pos::new(4, 0), Pos::new(0, -1)] {
        document.paint(cell, Some(Face::Number(Number(9))));
    }
    assert_eq!(notation::write_numbers(document.shown().grid(), 4)[0], "512 . 2 .");
    document.choose(Choice::Size, 3);
    assert_eq!(
        notation::write_numbers(document.shown().grid(), 3),
        ["4 8 2", "16 32 8", "256 128 64"]
    );
}

#[test]
fn a_goal_makes_a_puzzle_only_of_a_position_that_a_file_could_hold() {
    let mut document = Document::sample(GameKind::Fusion);
    document.goal = Some(Goal::Tile(Number(5)));
    assert!(
        document
            .puzzle()
            .unwrap()
            .unwrap()
            .to_string()
            .starts_with("goal: tile 32\npieces: L 2 4 2 2")
    );
    document.goal = Some(Goal::Tile(Number(4)));
    assert_eq!(document.puzzle(), Some(Err(Fault::AlreadyMet)));
    document.paint(Pos::new(3, 7), Some(Face::Wild));
    assert_eq!(document.puzzle(), Some(Err(Fault::Unsettled(Step::Fall))));
}

#[test]
fn a_whole_game_is_a_fumen_whose_pages_lead_to_each_other() {
    for query in ["game=blocks&mode=sprint", "game=blocks&mode=dig", "game=blocks&mode=survival"] {
        let mut played = Recording::new(Header::new(options(query), 3));
        play_sensibly(&mut played, 700, 30);
        let text = think_through(fumen_of_game(played.playback())).unwrap();
        let document = Document::of_fumen(&text).unwrap();
        assert_eq!(
            (document.pages.len(), document.queue().len(), document.to_fumen()),
            (31, 30, text.clone())
        );
        let pages = fumen::read_pages(&text).unwrap();
        assert_eq!(
            pages[30].board,
            notation::rows_of(
                played.game.board().grid(),
                played.game.board().grid().stack_height()
            )
        );
        for (place, page) in pages[..30].iter().enumerate() {
            let shown = Document { place, ..document.clone() }.shown();
            let at = page.piece.unwrap();
            assert!(at.fits(shown.grid()) && at.is_resting(shown.grid()), "{query} {place}");
        }
    }
}

#[test]
fn kept_positions_outlast_a_restart_a_second_window_and_a_crash() {
    let memory = Memory::default();
    let named = |name: &str, kind| Document { name: name.into(), ..Document::sample(kind) };
    let names = |memory: &Memory| {
        let mut store = memory.open();
        store.load_positions();
        Vec::from_iter(store.positions().iter().map(|(_, kept)| kept.name.clone()))
    };
    let (mut one, mut other) = (memory.open(), memory.open());
    let id = one.keep_position(named("Opener", GameKind::Blocks)).unwrap();
    other.keep_position(named("../corner", GameKind::Twenty48));
    assert_eq!(names(&memory), ["../corner", "Opener"]);
    memory.contents().changes_left = Some(0);
    one.replace_position(id, named("Opener 2", GameKind::Blocks));
    memory.contents().changes_left = None;
    assert_eq!(names(&memory), ["../corner", "Opener"]);

    let (elsewhere, Ok(Import::Backup(backup))) =
        (Memory::default(), Import::read(&other.backup().to_bytes()))
    else {
        panic!()
    };
    let mut store = elsewhere.open();
    assert_eq!(store.restore(*backup, Share::Everything).positions(), 2);
    assert_eq!(names(&elsewhere), names(&memory));
    store.undo_import();
    assert_eq!(names(&elsewhere), [""; 0]);
}
