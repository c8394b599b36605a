//! Puzzles as people write them.

use crate::{
    rules::{Game, puzzle::Puzzle},
    store::import::read_puzzle,
};

const TIDY: &str = "\
title: Puzzle #3: mine
goal: chain 4
slides: 1
pieces: T 2 4 2 8, O 2 4 4 2
board:
  2  .  .  .  .  .
 16  4  .  .  .  8
";

#[test]
fn a_puzzle_reads_the_same_however_it_is_typed_or_saved() {
    let tidy: Puzzle = TIDY.parse().unwrap();
    assert_eq!(tidy.to_string(), TIDY);
    let loose = "# Mine\n\nBoard\t=\n2\t. . . . .  # the top\n\n16 4 . . . 8\nName = Puzzle #3: mine\nGOAL: Chain of 4\n\
        Slides: \"1\"\npiece: t 2 4 2 8\nO 2 4 4 2";
    let pasted = "title: Puzzle #3: mine\ngoal: chain 4\n\"board\": [\"2 . . . . .\", \"16 4 . . . 8\"],\n\
        \"queue\": [\"T 2 4 2 8\", \"O 2 4 4 2\"],\n\"slides\": 1,";
    let commas = "title: Puzzle #3: mine\ngoal: chain-4\nslides: 1\npieces: T 2,4,2,8, O, 2, 4, 4, 2\n\
        board: [[2,0,0,0,0,0], [16, 4, 0, 0, 0, 8]]";
    let full_width = "title：Puzzle #3: mine\ngoal：chain\u{3000}４。\nslides：１，\n＃ 注释\n\
        pieces：T 2 4 2 8，Ｏ 2 4 4 2；\n【2，0，0，0，0，0】、【16 4 。 。 。 8】";
    let quoted = format!("> ```text\n> {}```", TIDY.replace('\n', "\n> "));
    let windows = format!("\u{FEFF}{}", TIDY.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        loose.into(),
        pasted.into(),
        commas.into(),
        quoted.into(),
        full_width.into(),
        windows.into_bytes(),
        utf16,
    ] {
        assert_eq!(read_puzzle(&file).as_ref(), Ok(&tidy));
    }
    assert_eq!(
        TIDY.replace("chain 4", "Make 1,024!").parse::<Puzzle>().unwrap().goal.to_string(),
        "tile 1024"
    );
    let wide: Puzzle = "goal: empty\nO 2 4 4 2\n2 . . . . . . 4".parse().unwrap();
    assert_eq!(Game::from_puzzle(&wide).board().visible_rows(), 14);
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let tall = "2 . . . . .\n4 . . . . .\n".repeat(6) + "  2  .";
    for (right, wrong, message) in [
        ("chain 4", "chains", "line 2: `chains` is not a goal"),
        ("chain 4", "chain 1.5", "line 2: `chain 1.5` is not a goal"),
        ("chain 4", "tile 1.6", "line 2: `tile 1.6` is not a goal"),
        ("chain 4", "tile 6,4", "line 2: `tile 6,4` is not a goal"),
        ("chain 4", "tile 6 4", "line 2: `tile 6 4` is not a goal"),
        ("chain 4", "tile .64", "line 2: `tile .64` is not a goal"),
        ("chain 4", "tile -16", "line 2: `tile -16` is not a goal"),
        ("chain 4", "-64", "line 2: `-64` is not a goal"),
        ("chain 4", "rows −2", "line 2: `rows −2` is not a goal"),
        ("chain 4", "tile 16", "line 2: the board already has"),
        ("goal: chain 4", "", "line 7: the file ends without any `goal`"),
        ("goal: chain 4", "goal chain 4", "line 2: `goal chain 4` is not a field"),
        ("slides: 1", "goal: empty", "line 3: `goal` is given twice"),
        ("slides: 1", "slides: 4", "line 3: `slides` must be from 0 to 3"),
        ("slides", "slid", "line 3: `slid` is not a field"),
        ("T 2 4 2 8,", "T 2 4 2,", "line 4: `T 2 4 2` is not a piece"),
        ("T 2", "X 2", "line 4: `X` is not a shape"),
        ("O 2 4 4 2", &"O 2 4 4 2,".repeat(50), "line 4: there are more than 50"),
        ("pieces: T 2 4 2 8, O 2 4 4 2", "", "line 7: the file ends without any `pieces`"),
        ("  2  .", "  2", "line 6: this row has 5 cells, but each needs 6 or 8"),
        ("16  4", "16  4 . .", "line 7: this row has 8 cells, but each needs 6"),
        ("16  4", "16  5", "line 7: `5` is not a tile"),
        ("  2  .", " 16  .", "line 6: the board is not settled: a tile sits on an equal one"),
        ("  2  .  .  .", "  2  .  .  4", "line 6: the board is not settled: some tiles would fall"),
        ("4  .  .  .  8", "4  2  4  2  8", "line 7: the board is not settled: a row is full"),
        ("  2  .", &tall, "line 18: the board has 13 rows, but at most 12 fit"),
        ("board:", &"#".repeat(100_000), "over the limit of 100000 bytes"),
    ] {
        let error = TIDY.replacen(right, wrong, 1).parse::<Puzzle>().unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
