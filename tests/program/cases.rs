//! The cases in `tests/cases/`, whose expected values come from other programs.

use serde_json::{Value, json};

use crate::engine_answers;

/// Sends two requests for each case, and hands `check` the case and both answers.
fn run(
    file: &str,
    requests: impl Fn(&Value) -> [Value; 2],
    check: impl Fn(&Value, &Value, &Value),
) {
    let cases: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(cases.len() >= 100);
    let answers = engine_answers(cases.iter().flat_map(requests));
    for (case, answers) in cases.iter().zip(answers.chunks(2)) {
        check(case, &answers[0], &answers[1]);
    }
}

fn new_blocks(case: &Value) -> Value {
    json!({"new": "blocks", "board": case["board"], "queue": case["piece"]})
}

/// Returns the answer's board with its new tile taken off again.
fn before_the_new_tile(answer: &Value) -> Value {
    let mut rows: Vec<String> = serde_json::from_value(answer["board"].clone()).unwrap();
    if let Some((x, y, value)) =
        serde_json::from_value::<Option<(usize, usize, u8)>>(answer["spawned"].clone()).unwrap()
    {
        let row = rows.iter_mut().rev().nth(y).unwrap();
        let mut cells: Vec<&str> = row.split(' ').collect();
        assert_eq!(std::mem::replace(&mut cells[x], "."), value.to_string());
        *row = cells.join(" ");
    }
    json!(rows)
}

#[test]
fn moves_in_2048() {
    run(
        include_str!("../cases/2048-moves.jsonl"),
        |case| [json!({"new": "2048", "board": case["board"]}), json!({"play": [case["move"]]})],
        |case, start, end| {
            assert_eq!(start["over"], case["over"], "{case}");
            assert_eq!(before_the_new_tile(end), case["after"], "{case}");
            assert_eq!(end["spawned"].is_null(), case["after"] == case["board"], "{case}");
            assert_eq!(end["score"], case["gain"], "{case}");
        },
    );
}

#[test]
fn turning_in_blocks() {
    run(
        include_str!("../cases/blocks-rotation.jsonl"),
        |case| [new_blocks(case), json!({"play": case["play"]})],
        |case, _, end| assert_eq!(end["piece"]["cells"], case["cells"], "{case}"),
    );
}

#[test]
fn placements_in_blocks() {
    run(
        include_str!("../cases/blocks-placements.jsonl"),
        |case| [new_blocks(case), json!({"ask": "placements"})],
        |case, _, end| assert_eq!(end["placements"], case["placements"], "{case}"),
    );
}

#[test]
fn settling_in_fusion() {
    run(
        include_str!("../cases/fusion.jsonl"),
        |case| {
            let (board, wide, piece) = (&case["board"], &case["wide"], &case["piece"]);
            let new = json!({"new": "fusion", "board": board, "wide": wide, "queue": [piece], "slides": 1});
            [new, json!({"play": case["play"]})]
        },
        |case, _, end| {
            for (field, expected) in
                [("board", "after"), ("fused", "fused"), ("score", "gain"), ("over", "over")]
            {
                assert_eq!(end[field], case[expected], "{field} of {case}");
            }
        },
    );
}

#[test]
fn fumen_in_blocks() {
    let cases: Vec<Value> = (include_str!("../cases/fumen.jsonl").lines())
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    let answers =
        engine_answers(cases.iter().map(|case| json!({"new": "blocks", "fumen": case["fumen"]})));
    assert!(!cases.is_empty());
    for (case, answer) in cases.iter().zip(answers) {
        assert_eq!(answer["board"], case["board"], "{case}");
    }
}

#[test]
fn twists_in_fusion() {
    run(
        include_str!("../cases/twists.jsonl"),
        |case| {
            [
                json!({"new": "fusion", "board": case["board"], "queue": [case["piece"]], "slides": 1}),
                json!({"play": case["play"]}),
            ]
        },
        |case, _, end| {
            assert_eq!((&end["board"], &end["fused"]), (&case["after"], &case["fused"]), "{case}")
        },
    );
}
