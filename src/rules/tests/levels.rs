//! Levels: their files, their goals and their stars.

use crate::rules::{
    Action::{HardDrop, Left, Right, Undo},
    Ending, Face, Game, Header, Input, Mode, Outcome, Recording,
    journey::{Chapter, LEVELS},
    notation::write_piece,
    puzzle::{Fault, Goal, Puzzle},
    testing::{options, random_route, seeds},
};

fn level(text: &str) -> Game {
    Game::from_puzzle(&text.parse().unwrap())
}

#[test]
fn every_built_in_level_reads_back_as_it_is_written_and_only_the_tenth_have_rivals() {
    for number in 1..=LEVELS {
        let level = Puzzle::built_in(Mode::Journey, number).unwrap();
        assert_eq!(Puzzle::read_stored(&level.to_string()).as_ref(), Ok(&level), "{number}");
        assert_eq!(level.goal == Goal::Rival, Chapter::of_rival(number).is_some(), "{number}");
        assert!(level.level.is_some(), "{number}");
    }
    assert_eq!(Puzzle::built_in(Mode::Journey, LEVELS + 1), None);
}

#[test]
fn a_hash_is_a_stone_where_a_row_or_a_piece_needs_it_and_otherwise_begins_a_comment() {
    let stones = |lines: &str| {
        let puzzle: Puzzle = format!("goal: tile 64\npieces: O 2 4 4 2\n{lines}").parse().unwrap();
        let (board, queue) = (&puzzle.setup().board, &puzzle.setup().queue);
        let faces =
            board.iter().flatten().flatten().chain(queue.iter().flat_map(|(_, faces)| faces));
        (board.len(), faces.filter(|&&face| face == Face::Stone).count())
    };
    for (lines, expected) in [
        ("# 4 . . . #", (1, 2)),
        ("# 4 . . . # # two stones", (1, 2)),
        ("2 4 . . . 8 # 6 cells", (1, 0)),
        ("2 4 . . . 8 #", (1, 0)),
        (". . . . . . # 4", (1, 1)),
        ("# 2 4 . . . 8", (0, 0)),
        ("# 2048", (0, 0)),
        ("########", (0, 0)),
        ("# A note: 2 4 8 # 16", (0, 0)),
        ("board: [\"# . . . . .\", \"2 # . . . .\"]", (2, 2)),
        ("pieces: T # 2 * 4, I 2 4 8e3 # # late", (0, 2)),
        ("＃ ４ . . . .", (1, 1)),
    ] {
        assert_eq!(stones(lines), expected, "{lines}");
    }
}

#[test]
fn a_mistake_in_a_level_is_told_with_its_line() {
    for (line, cause) in [
        ("stars: 10 20 30", "more stars need fewer"),
        ("stars: 10", "as in `stars: 30 20 14`"),
        ("twists: fire every 2", "`fire every 2` does not suit `twists`"),
        ("floor: every 0", "suit `floor`"),
        ("speed: 99", "suit `speed`"),
        ("guide: jump", "suit `guide`"),
        ("# 9 . . . .", "`9` is not a tile"),
        ("# 4 . . .", "has 5 cells"),
        ("8e0 . . . . .", "not an ember"),
        ("goal: ice", "nothing for this goal"),
        ("goal: embers 3", "nothing for this goal"),
        ("goal: rival", "own levels have a rival"),
    ] {
        let others = ["goal: tile 64", "stars: 9 8 7", "seed: 1"];
        let others = others.into_iter().filter(|other| other[..4] != line[..4]);
        let text = ["title: Mine", line].into_iter().chain(others).collect::<Vec<_>>().join("\n");
        let error = text.parse::<Puzzle>().unwrap_err();
        assert!(error.line == 2 && error.to_string().contains(cause), "{line}: {error}");
    }
    assert_eq!(
        "goal: tile 64\nseed: 1".parse::<Puzzle>().unwrap_err().fault,
        Fault::Missing("stars")
    );
}

#[test]
fn a_level_deals_the_same_pieces_however_it_is_played() {
    let text = "goal: tile 65536\nstars: 99 1 1\nseed: 5\ntwists: wild every 1\n128 . . . . .";
    let deals: Vec<Vec<_>> = seeds(12)
        .map(|(_, mut rng)| {
            let (mut game, mut dealt) = (level(text), Vec::new());
            while !game.board().is_over() {
                let last = *game.board().fusion().unwrap().previews().last().unwrap();
                dealt.push(last.returning.is_none().then(|| write_piece(&last.piece)));
                game.act(&[random_route(&mut rng, &game), vec![HardDrop]].concat());
            }
            dealt
        })
        .collect();
    for deal in &deals[1..] {
        assert!(
            deal.len() > 15
                && deal.iter().zip(&deals[0]).all(|(a, b)| a.is_none() || b.is_none() || a == b)
        );
    }
}

#[test]
fn stars_follow_the_pieces_and_the_level_is_lost_when_they_run_out() {
    let pieces = "O 2 4 4 2, O 2 4 4 2, O 2 4 4 2, O 2 4 4 2";
    for wasted in 0..4_u8 {
        let winner = "O 2 4 4 32";
        let queue: Vec<_> = pieces.split(", ").take(wasted.into()).chain([winner]).collect();
        let mut game = level(&format!(
            "goal: tile 64\nstars: 3 2 1\nseed: 1\npieces: {}\n. . . . . 32",
            queue.join(", ")
        ));
        for _ in 0..wasted {
            assert_eq!(game.stars(), Some(0));
            game.act(&[Left, Left, HardDrop]);
        }
        game.act(&[Right, Right, HardDrop]);
        assert_eq!(game.stars(), Some(3 - wasted));
        assert_eq!(game.ending(), Some(if wasted < 3 { Ending::Finished } else { Ending::Missed }));
        assert_eq!(Outcome::of(&game).splits.as_slice(), [u32::from(3 - wasted)]);
    }
}

#[test]
fn each_goal_is_met_or_lost_as_it_says() {
    let (won, lost) = (Some(Ending::Finished), Some(Ending::Missed));
    for (fields, piece, row, ending) in [
        ("goal: stones", "I 2 4 2 4", "# . . . . #", won),
        ("goal: stones", "O 2 4 4 2", "# . . . . #", None),
        ("goal: ice", "O 2 4 8 16", ". 4i 8 . . .", won),
        ("goal: ice", "O 2 4 16 8", ". 4i 8 . . .", None),
        ("goal: anchors 16", "O 2 4 8 16", ". . 8a . . .", won),
        ("goal: anchors 32", "O 2 4 8 16", ". . 8a . . .", None),
        ("goal: anchors 16", "I 2 4 2 4", "8a . . . . #", lost),
        ("goal: embers 2", "O 2 4 8e3 16", ". . 8e1 . . .", won),
        ("goal: embers 2\nburns: 0", "O 2 4 4 2", "8e1 . . . . .", lost),
        ("goal: embers 2\nburns: 1", "O 2 4 4 2", "8e1 . . . . .", None),
        ("goal: last 1", "O 2 4 4 2", "8 . . . . .", won),
    ] {
        let mut game = level(&format!("{fields}\nstars: 9 8 7\nseed: 1\npieces: {piece}\n{row}"));
        game.act(&[HardDrop]);
        assert_eq!(game.ending(), ending, "{fields} {piece}");
    }
}

#[test]
fn holding_out_earns_stars_by_the_height_of_the_stack_at_the_end() {
    for (stars, earned) in [("9 3 2", 3), ("9 2 1", 2), ("2 1 1", 1), ("1 1 1", 0)] {
        let mut game = level(&format!("goal: last 1\nstars: {stars}\nseed: 1\npieces: O 2 4 4 2"));
        game.act(&[HardDrop]);
        assert_eq!((game.stars(), game.board().is_over()), (Some(earned), true));
    }
}

#[test]
fn undo_takes_back_all_that_the_twists_did_and_the_replay_agrees() {
    let text =
        "goal: tile 512\nstars: 30 9 9\nseed: 2\ntwists: ember every 1 count 1\nfloor: every 2";
    let puzzle = Some(text.parse::<Puzzle>().unwrap().into());
    let mut played =
        Recording::new(Header { puzzle, ..Header::new(options("game=fusion&mode=journey"), 0) });
    let mut act = |action| {
        played.push(Input::Act(action));
        played.game.pass(200);
        played.game.board().clone()
    };
    let (first, second) = (act(HardDrop), act(HardDrop));
    assert_ne!(first.fusion().unwrap().tally(), second.fusion().unwrap().tally());
    assert_eq!(act(Undo).grid(), first.grid());
    assert_eq!(act(HardDrop).grid(), second.grid());
    let mut playback = played.playback();
    playback.play_to(crate::rules::Moment::End);
    assert_eq!(playback.game().board(), played.game.board());
}

#[test]
fn the_tutorial_s_steps_are_the_first_levels() {
    let journey = |number| options(&format!("game=fusion&mode=journey&level={number}"));
    assert_eq!(options("game=fusion&mode=tutorial&step=4"), journey(4));
    assert_eq!(options("game=fusion&mode=tutorial"), journey(1));
    assert_eq!(journey(60).to_query(), "game=fusion&mode=journey&level=60");
    for query in
        ["mode=tutorial&step=7", "mode=journey&level=61", "mode=journey&level=0", "mode=zen&step=1"]
    {
        assert!(
            crate::rules::Options::from_query(&format!("game=fusion&{query}")).is_err(),
            "{query}"
        );
    }
}
