use rand::RngExt;

use super::*;
use crate::rules::{
    Generator, TileMint,
    notation::{self, Rows},
    testing::{pick, seeds},
};

fn grid_of(rows: &Rows) -> Grid {
    let mut grid = Grid::new(WIDTH as i32, 40);
    notation::fill(&mut grid, rows, &mut TileMint::default()).unwrap();
    grid
}

fn random_rows(rng: &mut Generator) -> Rows {
    let (height, faces) = (rng.random_range(0..=ROWS), rng.random_range(1..=FACES.len()));
    let mut row = |_| (0..WIDTH).map(|_| pick(rng, &FACES[FACES.len() - faces..])).collect();
    (0..height).map(&mut row).collect()
}

#[test]
fn a_well_is_written_as_the_editor_writes_it() {
    let cases = include_str!("../../../tests/cases/fumen.jsonl").lines();
    // The first ten cases have one page, and neither a piece nor a comment.
    for line in cases.take(10) {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["fumen"].as_str().unwrap();
        assert_eq!(write(&grid_of(&read(text).unwrap().board)).unwrap(), text);
    }
}

#[test]
fn what_is_written_is_read_back_in_any_wrapping() {
    for (seed, mut rng) in seeds(200) {
        let rows = random_rows(&mut rng);
        let text = write(&grid_of(&rows)).unwrap();
        let (start, end) = text.split_at(rng.random_range(0..text.len()));
        let escaped = text.replace('@', "%40").replace('+', "%2B").replace('?', "%3f");
        for wrapped in [
            text.clone(),
            format!("Try this, vhd: {start}\r\n  {end} and tell me115@example.org"),
            format!("> > {start}\n> > {end}"),
            format!("[v115@…]({text})"),
            format!("<https://fumen.zui.jp/?m{}>", &text[1..]),
            format!("harddrop.com/fumen/?d{}", &escaped[1..]),
            format!("https://knewjade.github.io/fumen-for-mobile/#?d={escaped}"),
        ] {
            assert!(is_meant_by(&wrapped), "{wrapped}");
            assert_eq!(read(&wrapped).unwrap().board, rows, "seed {seed}: {wrapped}");
        }
    }
}

#[test]
fn a_mangled_one_is_refused_or_fits_the_well() {
    for (seed, mut rng) in seeds(2000) {
        let text = write(&grid_of(&random_rows(&mut rng))).unwrap();
        let cut = &text[..rng.random_range(5..text.len())];
        assert_eq!(read(cut), Err(FumenError::Damaged), "seed {seed}");
        let mut signs: Vec<char> = text.chars().collect();
        for _ in 0..rng.random_range(1..4) {
            let place = rng.random_range(0..signs.len());
            signs[place] = pick(&mut rng, &['A', '/', 'h', '8', '%', '@', '?', ' ', '字', '\0']);
        }
        if let Ok(setup) = read(&String::from_iter(signs)) {
            grid_of(&setup.board);
        }
    }
}

#[test]
fn a_quiz_names_the_pieces() {
    for (comment, pieces) in [
        ("#Q=[L](T)JSO", Some("#Q=[L](T)JSO")),
        ("#Q= [] (t) js;#Q=[](I) and so on", Some("#Q=[](T)JS")),
        ("#Q=[L]()JS", Some("#Q=[](L)JS")),
        ("#Q=[]()JS", Some("#Q=[](J)S")),
        ("#Q=[]()", None),
        ("#Q=[LL](T)", None),
        ("Not #Q=[L](T)", None),
    ] {
        let written =
            split_quiz(comment).map(|(setup, _)| join_quiz(&setup, "")).filter(|it| !it.is_empty());
        assert_eq!(written.as_deref(), pieces, "{comment}");
    }
}

#[test]
fn other_text_is_told_apart() {
    for text in ["", "v115", "david115@example.org", "https://fumen.zui.jp/", "VEZSAQ"] {
        assert!(!is_meant_by(text), "{text}");
    }
    assert!(is_meant_by("v105@7eEfYk"));
    assert_eq!(read("v105@7eEfYk"), Err(FumenError::Version));
    let long = format!("v115@{}", "字".repeat(LONGEST_TEXT));
    assert!(is_meant_by(&long));
    assert_eq!(read(&long), Err(FumenError::TooLong));
}

fn described(page: &Page) -> [String; 3] {
    let cells = page.piece.map(|at| {
        let mut cells = at.cells();
        cells.sort();
        cells.iter().fold(at.shape.letter().to_string(), |text, cell| {
            format!("{text} {},{}", cell.x, cell.y)
        })
    });
    [
        notation::write_letters(&grid_of(&page.board)).join("/"),
        cells.unwrap_or_default(),
        page.comment.clone(),
    ]
}

#[test]
fn all_pages_are_read_as_another_program_reads_them_and_survive_being_written() {
    for line in include_str!("../../../tests/cases/fumen-pages.jsonl").lines() {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        let text = case["fumen"].as_str().unwrap();
        let pages = read_pages(text).unwrap();
        assert_eq!(
            serde_json::json!(Vec::from_iter(pages.iter().map(described))),
            case["pages"],
            "{text}"
        );
        let written = write_pages(&pages);
        assert!(written.len() <= text.len(), "{text}");
        assert_eq!(
            read_pages(&format!("See {written} and tell me.")).as_ref(),
            Ok(&pages),
            "{text}"
        );
        assert_eq!(read_pages(&written[..written.len() - 1]), Err(FumenError::Damaged), "{text}");
    }
}

#[test]
fn a_short_text_cannot_stand_for_endless_pages_or_comments() {
    let page = Page { comment: "long ".repeat(100), ..Page::default() };
    for pages in [vec![Page::default(); MOST_PAGES + 1], vec![page; 2100]] {
        assert_eq!(read_pages(&write_pages(&pages)), Err(FumenError::TooLong));
    }
}

#[test]
fn a_stack_that_is_too_high_is_not_written_in_part() {
    let stack = |height| write(&grid_of(&vec![vec![FACES[1]; WIDTH]; height]));
    assert!(stack(23).is_some() && stack(24).is_none());
}
