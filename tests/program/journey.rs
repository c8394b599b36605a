//! `tilefall journey`.

use std::fs;

use serde_json::{Value, json};

use crate::{Scratch, engine_answers, stored::outcome, tilefall};

fn journey(flags: &[&str]) -> (i32, String, String) {
    outcome(tilefall().arg("journey").args(flags))
}

fn levels(flags: &[&str]) -> Vec<Value> {
    let (status, printed, error) = journey(&[flags, &["--json"]].concat());
    assert!(status == 0 && error.is_empty(), "{error}");
    serde_json::from_str::<Value>(&printed).unwrap()["levels"].as_array().unwrap().clone()
}

#[test]
fn the_levels_are_listed_without_being_played() {
    let listed = levels(&[]);
    let rivals = listed.iter().filter(|level| level["rival"] == true);
    assert_eq!(
        json!(rivals.map(|level| &level["number"]).collect::<Vec<_>>()),
        json!([10, 20, 30, 40, 50, 60])
    );
    assert!(listed.len() == 60 && listed[0].get("novice_win_rate").is_none());
    let table = journey(&[]).1;
    assert!(table.lines().count() == 61 && table.contains("Thin ice"), "{table}");
}

#[test]
fn a_check_is_a_table_or_json() {
    let flags = ["--check", "--level", "24", "--tries", "5"];
    let [level] = &levels(&flags)[..] else { panic!("one level was asked for") };
    assert_eq!(
        json!([level["number"], level["name"], level["goal"]]),
        json!([24, "Thin ice", "ice"])
    );
    let number = |value: &Value| value.as_f64().unwrap();
    assert!(number(&level["search_pieces"]) <= number(&level["star_pieces"][2]));
    assert!(number(&level["greedy_pieces"]) <= number(&level["star_pieces"][1]));
    assert_eq!(json!([level["greedy_stars"], level["search_stars"]]), json!([2, 3]));
    assert!(number(&level["random_win_rate"]) < number(&level["novice_win_rate"]));
    assert!(number(&level["novice_win_rate"]) <= 1.0);

    let table = journey(&flags).1;
    let row = table.lines().nth(1).unwrap();
    assert!(row.ends_with(&format!("{} ***", level["search_pieces"])), "{table}");
}

#[test]
fn a_file_is_checked_and_a_mistake_in_it_is_given_with_its_line() {
    let folder = Scratch::new();
    let path = folder.join("own.txt");
    let file = path.to_str().unwrap();
    fs::write(file, "goal: tile 2048\nstars: 3 2 1\nseed: 1\n").unwrap();
    let own = &levels(&["--check", "--tries", "2", file])[0];
    let figures = ["number", "star_pieces", "novice_win_rate", "search_pieces", "search_stars"];
    assert_eq!(json!(figures.map(|name| &own[name])), json!([null, [3, 2, 1], 0.0, null, 0]));

    for (text, expected) in [
        ("goal: rows 2\nstars: 1 2 3\nseed: 1\n", "line 2"),
        ("goal: rows 2\npieces: O 2 4 4 2\n", "tilefall solve"),
    ] {
        fs::write(file, text).unwrap();
        let (status, printed, error) = journey(&["--check", file]);
        assert!(status == 1 && printed.is_empty() && error.contains(expected), "{error}");
    }
    for flags in [&["--level", "61"][..], &["--check", "--tries", "0"], &["--level", "1", file]] {
        assert_eq!(journey(flags).0, 2, "{flags:?}");
    }
}

#[test]
fn the_engine_plays_a_level_to_its_stars_and_refuses_a_rival() {
    let requests = [
        json!({"new": "fusion", "journey": 2, "ask": "bot"}),
        json!({"play": ["cw", "left", "left", "drop"]}),
        json!({"play": ["cw", "right", "right", "drop"]}),
        json!({"new": "fusion", "journey": 10}),
        json!({"new": "fusion", "journey": 61}),
        json!({"new": "fusion", "queue": ["T 16e5 * # 8i"]}),
    ];
    let answers = engine_answers(requests);
    let state = |answer: &Value| json!([answer["left"], answer["stars"], answer["over"]]);
    assert_eq!(
        Vec::from_iter(answers[..3].iter().map(state)),
        [json!([2, 0, false]), json!([1, 0, false]), json!([0, 3, true])]
    );
    assert!(answers[3]["error"].as_str().unwrap().contains("rival"));
    assert!(answers[4]["error"].as_str().unwrap().contains("from 1 to 60"));
    let faces = answers[5]["piece"]["cells"].as_array().unwrap().iter().map(|cell| &cell[2]);
    assert_eq!(json!(faces.collect::<Vec<_>>()), json!(["*", "#", "16e5", "8i"]));
}
