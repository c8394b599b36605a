//! What people type and paste.

use rand::RngExt;

use super::{Form, fuzz, stored::released, usage, with_largest_tiles};
use crate::{
    bots::{
        Player, Strategy,
        versus::{Opponent, Situation},
    },
    coach, launch,
    online::Address,
    practice::{read_pieces, write_pieces},
    rules::{
        Board, Game, GameKind, Generator, Header, Mode, Position,
        blocks::{self, Blocks},
        falling::Pace,
        fumen,
        fusion::{self, Fusion},
        notation,
        puzzle::Puzzle,
        testing::{every_mode, options, pick},
        twenty48::{self, Twenty48},
    },
    store::{
        settings::{self, Amount, Settings, TimeUnit},
        tests::played,
    },
};

#[test]
fn replay_links() {
    let links = GameKind::ALL.into_iter().flat_map(|kind| {
        let link = played(kind, 1, 3).to_text(Some("https://example.org/play/?game=2048"));
        let letter = format!("Hello,\n\nhere is the game that I told you about: <{link}>.\nBye");
        let quoted = format!("> {}\n> {} so there", link[..60].replace('#', "%23"), &link[60..]);
        [played(kind, 1, 3).to_text(None), link, letter, quoted]
    });
    fuzz(500, Form::Text, links, usage::import);
}

#[test]
fn game_links() {
    let chosen = [
        "game=blocks&rows=150&level=9&rules=classic&random-colours=1&no-gravity=yes&bot=greedy",
        "game=2048&mode=race&size=5&goal=64&even-odds=1&seed=7&bot=snake+64+corner",
        "game=blocks&mode=versus&opponent=8&seed=1",
        "game=fusion&wide=1&mode=zen&bot=random",
    ];
    let usual = every_mode().map(|options| launch::link(options, 7, None)[1..].to_owned());
    fuzz(1000, Form::Text, usual.chain(chosen.map(String::from)), |input, rng| {
        // A page takes its query from the browser, and a window finds one in what is pasted.
        if rng.random() {
            usage::follow(&String::from_utf8_lossy(input), rng)
        } else {
            usage::import(&[b"https://example.org/?", input].concat(), rng)
        }
    });
}

#[test]
fn puzzles() {
    let built_in = (1..=40).step_by(4).map(|number| Puzzle::built_in(Mode::Puzzles, number));
    let typed = [
        "# Mine\nName = Puzzle #3: mine\nGOAL: Chain of 4\nmoves: 3\nslides: \"1\"\nO 2 4 4 2\n\
         2 . . . . . . . # top\n16 4 . . . 8 . 2\n",
        "goal：tile 1,024\npieces：T 2,4,2,8，O 2 4 4 2\n[[2,0,0,0,0,0],[16,4,0,0,0,8]]",
        "goal: rows 2\n\"board\": [\"2 4 . . 2 4\"],\n\"queue\": [\"O 2 2 2 2\", \"I 2 4 2 8\"],\n",
    ];
    let mut files: Vec<Vec<u8>> =
        built_in.map(|puzzle| puzzle.unwrap().to_string().into()).collect();
    files.extend(typed.map(Vec::from));
    files.push(with_largest_tiles("goal: empty\nO N N N N, T N N N N\nN N . . N N\n").into());
    files.push(format!("\u{FEFF}{}", typed[0]).encode_utf16().flat_map(u16::to_le_bytes).collect());
    fuzz(4000, Form::Text, files, usage::import);
}

#[test]
fn levels() {
    let built_in = [1, 6, 9, 24, 29, 41, 48, 51, 55, 59]
        .map(|number| Puzzle::built_in(Mode::Journey, number).unwrap().to_string());
    let large = with_largest_tiles(
        "goal: anchors N\nstars: 9 9 9\nseed: 1\ntwists: wild every 1\nO * * N N, T * Ne1 Ni Na\nN 2a . . Ni Ne9 # top\n",
    );
    fuzz(3000, Form::Text, built_in.into_iter().chain([large]), usage::import);
}

#[test]
fn fumens() {
    let cases = include_str!("../../tests/cases/fumen.jsonl").lines().map(|line| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        case["fumen"].as_str().unwrap().to_owned()
    });
    let cases = cases.chain(["v110@deZilbJwD3gbE3pbA4G".into()]);
    fuzz(500, Form::Text, cases, |input, rng| {
        if let Ok(setup) = fumen::read(&String::from_utf8_lossy(input)) {
            let game = Blocks::from_setup(blocks::Options::default(), 1, Pace::Untimed, &setup);
            let written = fumen::write(game.unwrap().well().grid()).unwrap();
            assert_eq!(fumen::read(&written).unwrap().board, setup.board);
        }
        usage::import(input, rng)
    });
}

#[test]
fn pasted_positions() {
    let texts = [
        "What now? `0x0000001001210B32`.",
        "Look at https://2048verse.com/p/12a246033 and tell me what you would do",
        "My grid, as the other program has it: [[2,0,4],[0,0,8],[256,4,2]]",
        "> It went like this:\n> 2\t0\t4\n> 0\t0\t8\n> 256\t4\t2\n",
        "```\nll______jj\nXXXX_XXXXX\n```",
    ];
    fuzz(500, Form::Text, texts, usage::import);
}

/// Reads `text` as a board of whichever game can take it.
fn read_board(text: &str) -> Option<Board> {
    let zen = options("game=blocks&mode=zen");
    if let Some(position) = Position::read(text, zen) {
        assert_eq!(Position::read(&position.to_string(), zen).as_ref(), Some(&position));
        // Zen would wipe a well that is too high, and the bots would never meet one.
        let board = notation::read_letters(&text.lines().collect::<Vec<_>>()).ok()?;
        let setup = blocks::Setup { board, ..Default::default() };
        let game = Blocks::from_setup(blocks::Options::default(), 1, Pace::Untimed, &setup);
        return Some(Board::Blocks(game.unwrap().into()));
    }
    let board = notation::read_numbers(&text.lines().collect::<Vec<_>>()).ok()?;
    if board.len() == board[0].len() {
        let options = twenty48::Options::new(Some(board.len() as i64), None, false).ok()?;
        return Some(Board::Twenty48(Twenty48::from_rows(options, 1, &board).ok()?.into()));
    }
    let options = fusion::Options { wide: board[0].len() == 8, ..Default::default() };
    let setup = fusion::Setup { board, slides: 2, ..Default::default() };
    Some(Board::Fusion(Fusion::from_setup(options, 1, Pace::Untimed, &setup).ok()?.into()))
}

#[test]
fn boards() {
    let boards = [
        "2 2 4\n. 8 2\n16 . 4\n".into(),
        "2 2 4 .\n32768 32768 8 2\n16 8 4 2\n. . 8 8\n".into(),
        "2 4 . 8 8 2 4 16\n".repeat(8),
        ". . 2 . . .\n4 8 16 . 4 2\n".into(),
        "2 4 . . . 8 2 4\n4 8 . . . 2 4 8\n".repeat(7),
        with_largest_tiles("N N 2 .\nN N 4 2\n. . N N\n2 4 N N\n"),
        with_largest_tiles("N N . . N N\n2 4 8 . 4 2\n"),
        "TTT.......\n##########\nIOSZJL.###\n".into(),
        "###....###\n".repeat(38) + "##.#######\n",
        "#########.\n".repeat(19),
    ];
    fuzz(3000, Form::Text, boards, |input, rng| {
        let Some(board) = read_board(&String::from_utf8_lossy(input)) else { return false };
        usage::look_at(&board);
        if let Board::Blocks(blocks) = &board
            && let Some(situation) = Situation::of(blocks)
        {
            usage::think_a_little(Opponent::of_level(3, 1).plan(&situation));
        }
        if rng.random_ratio(1, 4) {
            usage::think_a_little(coach::advise(board.clone(), Default::default()));
        }
        let players = Player::all(board.kind(), board.grid().width(), &[]);
        let mut game = Game::from_board(board);
        for _ in 0..2 {
            usage::make_a_move(&players[rng.random_range(0..players.len())].strategy, &mut game);
        }
        true
    });
}

fn use_strategy(text: &str, rng: &mut Generator) -> bool {
    let own = Vec::from_iter(Player::from_entry(text));
    assert!(own.iter().all(|own| Player::from_entry(&own.to_entry()).as_ref() == Some(own)));
    let name = own.first().map_or(text, |own| &own.name);
    let (grid, well) =
        (pick(rng, &["2048", "2048&size=3", "2048&size=8"]), pick(rng, &["blocks", "fusion"]));
    [grid, "2048", well].into_iter().any(|game| {
        let mut game = Game::new(&Header::new(options(&format!("game={game}")), 1));
        let (kind, width) = (game.board().kind(), game.board().grid().width());
        let Ok(Player { strategy, .. }) = Player::named(name, kind, width, &own) else {
            return false;
        };
        assert_eq!(strategy.to_string().parse::<Strategy>().as_ref(), Ok(&strategy));
        usage::make_a_move(&strategy, &mut game);
        true
    })
}

#[test]
fn strategy_names() {
    let names = "random, Counter_Clockwise, greedy, search, sequence:LDRD, corner:10/-2.5/0/0.1, \
        learned:1, expectimax:2, monte-carlo:7, snake+256+corner:1/2/3/4+75%+expectimax, \
        clockwise 4 monte-carlo, Red Fox = sequence:LD+8+corner";
    fuzz(2000, Form::Text, names.split(", "), |input, rng| {
        use_strategy(&String::from_utf8_lossy(input), rng)
    });
}

#[test]
fn settings_files() {
    let typed = [
        "das = '100 ms'\narr_ms = 16.7\nghost = 'Off'\nT = 'f0a'\nhold = 'shift'\nquit = []\n",
        "version = 1\nhandling = { soft_drop_factor = 'instant' }\n[Game]\npreviews = 3\n",
        "[game]\noutside_bot = 'tbp:/a b'\nstrategies = ['Fox = snake+64+corner', 'B = random']\n\
         recent_modes = ['game=fusion&mode=puzzles&puzzle=7', 'game=blocks&mode=versus']\n",
        "display.language = 'zh_Hans'\n[keys]\nhalf_turn = ['left ctrl', ';', 7]\nhold = 'U'\n\
         [gamepad]\ndead_zone = 20 # small\nquit = ['x', 'right stick up']\n",
    ];
    let mut files = typed.map(Vec::from).to_vec();
    files.push([b"# R\xE9glages\r\n", typed[0].replace('\n', "\r\n").as_bytes()].concat());
    files.push(format!("\u{FEFF}{}", typed[2]).encode_utf16().flat_map(u16::to_be_bytes).collect());
    files.extend(["v1", "v3"].map(|version| released(&format!("{version}/data/settings.toml"))));
    let mut changed = Settings::default();
    changed.set(Amount::Das, 90);
    changed.strategies.extend(Player::from_entry("红狐 \"é\" = snake"));
    changed.remember(options("game=blocks&mode=dig&rows=18"));
    fuzz(300, Form::Text, files, move |input, rng| {
        let (old, warnings) = settings::read(input);
        assert!(Amount::ALL.iter().all(|&amount| amount.range().contains(&old[amount])));
        assert_eq!(settings::read(settings::write(&old).as_bytes()).0, old);
        let new = if rng.random() { &changed } else { &Settings::default() };
        if let Some(edited) = settings::edit(Some(input), &old, new) {
            assert_eq!(settings::read(&edited).0, *new, "{}", edited.escape_ascii());
        }
        warnings.is_empty()
    });
}

#[test]
fn colour_sets() {
    let lines = [
        "Dusk = #8FC4F5 #DCE6F5 #F2703F #4FD1C0 #E0558B #7C6FF0 #F2D54B",
        "> 灰＝#888, #999, #aaa, bbbbbb, #ccc, #ddd, #eee",
    ];
    fuzz(1000, Form::Text, lines, usage::import);
}

#[test]
fn times_of_handling() {
    fuzz(2000, Form::Text, ["100", "6.5 f", "１６，７ ms", "8帧"], |input, rng| {
        let read = pick(rng, &TimeUnit::ALL).read(&String::from_utf8_lossy(input));
        read.inspect(|&ms| {
            assert_eq!(TimeUnit::Milliseconds.read(&TimeUnit::Milliseconds.write(ms)), Some(ms))
        })
        .is_some()
    });
}

#[test]
fn queues_of_pieces() {
    fuzz(2000, Form::Text, ["TJSO", "i, o t", "T 2 4 2 8 O 16 # * 2"], |input, _| {
        let read = |kind| {
            let pieces = read_pieces(&String::from_utf8_lossy(input), kind).ok()?;
            assert!(read_pieces(&write_pieces(&pieces, kind), kind).ok() == Some(pieces));
            Some(())
        };
        read(GameKind::Blocks).or(read(GameKind::Fusion)).is_some()
    });
}

#[test]
fn addresses_of_servers_and_rooms() {
    let addresses = [
        "192.168.1.5",
        "[::1]:9",
        "https://a.org/game/index.html?room=kq7-m2x",
        "http://a.org/?room=KQ7M2X&server=https%3A%2F%2Fb.org",
    ];
    fuzz(3000, Form::Text, addresses, |input, _| {
        let Ok(address) = String::from_utf8_lossy(input).parse::<Address>() else { return false };
        // It is stored as text, and must lead to the same server when that is read.
        assert_eq!(
            address.to_string().parse::<Address>().map(|it| it.socket("/")),
            Ok(address.socket("/"))
        );
        true
    });
}
