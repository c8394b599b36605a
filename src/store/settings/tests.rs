use super::{field::Field, *};
use crate::rules::{GameKind, testing::options};

fn key(code: &str) -> KeyName {
    KeyName::from_code(code).unwrap()
}

/// Returns settings that differ from the defaults in nearly every value.
pub fn unusual() -> Settings {
    let mut settings = Settings {
        palette: [1, 2, 3, 4, 5, 6, 0xABCDEF],
        keys: Keymap::of(Preset::Console),
        ..Settings::default()
    };
    (settings.name, settings.server) = ("琥珀".into(), "https://example.org".into());
    Amount::ALL.into_iter().for_each(|amount| settings.set(amount, *amount.range().end()));
    Switch::ALL.into_iter().for_each(|switch| settings[switch] ^= true);
    settings.set(Amount::Previews, 0);
    Pick::ALL.into_iter().for_each(|pick| settings.pick(pick, 2.min(pick.names().len() - 1)));
    for game in [GameKind::Blocks, GameKind::Fusion] {
        settings.bind(Controller::Gamepad, KeyAction::Hold.of(game), 0, key("PadLeftStickUp"));
    }
    settings.colour_sets.extend(ColourSet::find("红 = #100 #200 #300 #400 #500 #600 #700"));
    settings
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Returns one text as various editors and people would save it.
fn variants(text: &str) -> Vec<Vec<u8>> {
    let each_value = |change: fn(&str, &str) -> String| {
        let line = |line: &str| {
            line.split_once(" = ").map_or(line.into(), |(name, value)| change(name, value))
        };
        text.lines().map(line).collect::<Vec<_>>().join("\n").into_bytes()
    };
    let marked = format!("\u{FEFF}{text}");
    vec![
        text.into(),
        marked.clone().into(),
        utf16(&marked.replace('\n', "\r\n"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        text.replace('\n', "\r\n").into(),
        text.replace('\n', "\r").into(),
        [b"# R\xE9glages\n", text.as_bytes()].concat(),
        text.replace("[handling]", "[Handling]").replace("[colours]", "[COLORS]").into(),
        each_value(|name, value| format!("{} = {value}", name.to_uppercase().replace('_', "-"))),
        each_value(|name, value| format!("{name} = {}", value.to_lowercase())),
        each_value(|name, value| {
            if value.contains(['"', '[']) {
                format!("{name} = {value}")
            } else {
                format!("{name}\t=' {value} '")
            }
        }),
    ]
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    for settings in [Settings::default(), unusual()] {
        for (index, file) in variants(&write(&settings)).iter().enumerate() {
            assert_eq!(read(file), (settings.clone(), Vec::new()), "variant {index}");
        }
    }
}

#[test]
fn an_edit_changes_its_own_value_and_no_other_byte() {
    let text = "# Mine\nversion = 1\n\n[Handling]\ndas_ms = 167 # quick\ncolour_blind = true\n";
    let (old, mut new) = (Settings::default(), Settings::default());
    new.set(Amount::Das, 90);
    for text in [text, &text.replace('\n', "\r\n")] {
        let edited = edit(Some(text.as_bytes()), &old, &new);
        assert_eq!(edited, Some(text.replace("167", "90").into()));
    }
}

#[test]
fn a_file_with_a_byte_order_mark_is_written_back_in_utf8() {
    let text = "# Réglages 红 🦊\r\n[handling]\r\ndas_ms = 167\r\n";
    let (old, mut new) = (Settings::default(), Settings::default());
    new.set(Amount::Das, 90);
    let marked = format!("\u{FEFF}{text}");
    for file in [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes), marked.into()]
    {
        assert_eq!(edit(Some(&file), &old, &new), Some(text.replace("167", "90").into()));
    }
}

#[test]
fn utf16_without_a_mark_is_reported_and_never_written_to() {
    let file = utf16("[handling]\ndas_ms = 100\n", u16::to_le_bytes);
    assert!(read(&file).1.iter().any(Warning::locks_file));
    assert_eq!(edit(Some(&file), &Settings::default(), &unusual()), None);
}

#[test]
fn an_edit_finds_a_place_for_every_value() {
    let odd = [
        "# nothing",
        "keys = 3",
        "das = 5\n[Game]\nDAS_MS = 6",
        "handling = { arr_ms = 1 }",
        "[[display]]",
        "[game.grid]",
    ];
    for file in odd.map(Vec::from).into_iter().chain(variants(&write(&Settings::default()))) {
        let edited = edit(Some(&file), &read(&file).0, &unusual()).unwrap();
        assert_eq!(read(&edited).0, unusual(), "{}", String::from_utf8_lossy(&edited));
    }
}

#[test]
fn values_may_be_typed_in_the_usual_ways() {
    let text = "das = '100 ms'\narr_ms = 16.7\nghost = 'Off'\nvsync = 0\nopacity = '40%'\nT = 'f0a'\n\
                hold = 'shift'\nhalf_turn = ['left ctrl', ';', 7, 'KeyK']\nquit = []\nturn_left = ''";
    let (settings, warnings) = read(text.as_bytes());
    assert_eq!(warnings, []);
    assert_eq!(
        [Amount::Das, Amount::Arr, Amount::Opacity].map(|amount| settings[amount]),
        [100, 17, 40]
    );
    assert!(!settings[Switch::Ghost] && !settings[Switch::VerticalSync]);
    assert_eq!(settings.palette[2], 0xFF00AA);
    assert_eq!(settings.keys.keys(KeyAction::Hold), ["ShiftLeft", "ShiftRight"].map(key));
    assert_eq!(
        settings.keys.keys(KeyAction::HalfTurn),
        ["ControlLeft", "Semicolon", "Digit7", "KeyK"].map(key)
    );
    assert!(
        settings.keys.keys(KeyAction::Quit).is_empty()
            && settings.keys.keys(KeyAction::TurnLeft).is_empty()
    );
    for controller in [Controller::Keyboard, Controller::Gamepad] {
        for key in KeyName::all(controller) {
            assert_eq!(KeyName::meant_by(key.short(), controller), [key]);
        }
    }

    let text = "language = 'zh_Hans'\ntheme = 'High contrast'\ntouch_buttons = false\n\
                [Gamepad]\nquit = ['x', 'right stick up']\nhard_drop = 'D-pad up'";
    let (settings, warnings) = read(text.as_bytes());
    assert_eq!(warnings, []);
    assert_eq!(
        (settings.language, settings.theme),
        (Some(Language::Chinese), Some(Theme::HighContrast))
    );
    assert_eq!(settings.buttons.keys(KeyAction::Quit), ["PadWest", "PadRightStickUp"].map(key));
    assert_eq!(settings.keys, Keymap::of(Preset::Standard));
}

#[test]
fn a_bad_value_falls_back_alone_and_is_named_with_its_line() {
    let text = write(&unusual());
    // All lists of keys are read alike, so one action stands for the others in each section.
    let is_tried =
        |field: &Field| !matches!(field, Field::Keys(_, keys) if keys.action != KeyAction::Hold);
    for field in Field::all().filter(is_tried) {
        let (section, name, _) = field.about();
        let mut lines: Vec<&str> = text.lines().collect();
        let start = lines.iter().position(|line| *line == format!("[{section}]")).unwrap();
        let index =
            (start..).find(|&index| lines[index].starts_with(&format!("{name} ="))).unwrap();
        let after = lines.split_off(index)[1..].join("\n");
        for bad in [
            "-1",
            "99999999999",
            "5000.5",
            "nan",
            "'whatever it is, it is no value'",
            "[[]]",
            "{ a = 1 }",
            "1979-05-27",
        ] {
            let (mut settings, warnings) =
                read(format!("{}\n{name} = {bad}\n{after}", lines.join("\n")).as_bytes());
            assert!(
                matches!(&warnings[0], Warning::Unusable { key, line, .. } if key == name && *line == index + 1),
                "{name} = {bad}"
            );
            assert_eq!(
                field.value(&settings).to_string(),
                field.value(&Settings::default()).to_string()
            );
            field.set(&mut settings, &field.value(&unusual())).unwrap();
            assert_eq!(settings, unusual());
        }
    }
}

#[test]
fn a_broken_or_newer_file_is_never_edited() {
    let huge = "#".repeat(100_001);
    for (file, das) in [("das_ms = 5\n\n[game", 5), ("version = 2\ndas_ms = 5", 5), (&huge, 167)] {
        let (settings, warnings) = read(file.as_bytes());
        assert!(matches!(
            warnings[..],
            [Warning::Syntax { line: 3, .. } | Warning::Newer | Warning::TooLarge]
        ));
        assert_eq!(settings[Amount::Das], das);
        assert_eq!(edit(Some(file.as_bytes()), &settings, &unusual()), None);
    }
}

#[test]
fn a_line_that_is_not_toml_costs_no_other_value() {
    // Without its quotes, a set of colours would be a comment.
    let unusual = || Settings { colour_sets: Vec::new(), ..unusual() };
    let text = write(&unusual());
    let sloppy =
        text.replace('"', "").replace("= true", "= True # sure").replace("= 500", "= 500ms");
    let keys = text.find("[keys]").unwrap();
    let sloppy = sloppy[..sloppy.find("[keys]").unwrap()].to_owned() + &text[keys..];
    for broken in [
        sloppy,
        text.replace("[game]", "[game"),
        text.replace("[game]", "oops\narr_ms = 200\n[game]"),
        text.clone() + "x = [",
    ] {
        let (settings, warnings) = read(broken.as_bytes());
        assert!(matches!(warnings.last(), Some(Warning::Syntax { .. })), "{warnings:?}");
        assert_eq!(settings, unusual());
    }
}

#[test]
fn keys_clash_only_within_a_game() {
    for preset in [Preset::Standard, Preset::Console, Preset::Gamepad, Preset::Seat(Seat::Rival)] {
        let (mut settings, controller) = (Settings::default(), preset.controller());
        *settings.keymap_mut(controller) = Keymap::of(preset);
        for action in controller.actions() {
            for &key in settings.keymap(controller).keys(action) {
                assert_eq!(settings.rivals(controller, action, key), []);
            }
        }
    }
    let (mut settings, warnings) = read(b"\nhold = 'X'\ngrid_up = 'X'");
    assert_eq!(
        warnings,
        [Warning::Clash { key: "hold".into(), line: 2, shared: "X", rival: "turn_right" }]
    );
    settings.bind(Controller::Keyboard, KeyAction::Pause.into(), 0, key("KeyX"));
    assert_eq!(
        GameKind::ALL.map(|game| settings.keys.action(key("KeyX"), game)),
        [Some(KeyAction::Pause); 3]
    );
}

#[test]
fn a_newer_action_leaves_its_key_to_a_file_that_uses_it() {
    let (settings, warnings) = read(b"[keys]\nhold = ['M', 'U']");
    assert_eq!(warnings, []);
    assert!(
        [KeyAction::Mute, KeyAction::Undo].iter().all(|&new| settings.keys.keys(new).is_empty())
    );
}

#[test]
fn a_name_that_the_files_code_page_lacks_survives_an_edit() {
    let mut new = Settings::default();
    new.strategies.extend(Player::from_entry("红狐 = snake"));
    let edited = edit(Some(b"# R\xE9glages\n"), &Settings::default(), &new).unwrap();
    assert_eq!(read(&edited), (new, Vec::new()));
    assert!(str::from_utf8(&edited).unwrap().contains("# R\u{FFFD}glages"));
}

#[test]
fn a_puzzle_that_this_release_lacks_costs_no_remembered_choice() {
    let (mut settings, dig) = (Settings::default(), options("game=blocks&mode=dig&rows=18"));
    let puzzles = options("game=fusion&mode=puzzles");
    settings.remember(dig);
    settings.remember(puzzles.numbered(1000));
    let (settings, warnings) = read(write(&settings).as_bytes());
    assert_eq!((settings.recent, warnings), (vec![puzzles, dig], Vec::new()));
}

#[test]
fn the_theme_follows_the_system_unless_the_file_names_one() {
    for (text, theme) in [
        ("", None),
        ("theme = 'system'", None),
        ("theme = 'dark'", Some(Theme::Dark)),
        ("theme = 'light'", Some(Theme::Light)),
    ] {
        let (settings, warnings) = read(text.as_bytes());
        assert_eq!((settings.theme, warnings), (theme, Vec::new()), "{text}");
        assert_eq!(Theme::ALL.map(|theme| settings.has_patterns(theme)), [false, false, true]);
    }
}

#[test]
fn looks_are_read_by_name_and_unlock_one_at_a_time() {
    let (settings, _) = read(b"[display]\ntile_style = 'Neon'\nsky = 'aurora'");
    assert_eq!((settings.tile_style, settings.sky), (TileStyle::Neon, SkyChoice::Aurora));
    let mut locked = Vec::new();
    for pick in Pick::ALL {
        let names = pick.names().into_iter().enumerate();
        locked.extend(names.map(|(place, name)| (pick.achievements_needed(place), name)));
    }
    locked.retain(|&(needed, _)| needed > 0);
    locked.sort();
    assert_eq!(
        locked,
        [(2, "flat"), (5, "glacier"), (9, "round"), (13, "aurora"), (18, "neon"), (24, "midnight")]
    );
}

#[test]
fn each_game_has_its_own_keys_and_the_file_keeps_them_apart() {
    let (old, mut new) = (Settings::default(), Settings::default());
    new.bind(Controller::Keyboard, KeyAction::HalfTurn.into(), 0, key("KeyA"));
    let actions = |settings: &Settings, code| {
        [GameKind::Blocks, GameKind::Fusion].map(|game| settings.keys.action(key(code), game))
    };
    assert_eq!(actions(&new, "KeyA"), [Some(KeyAction::HalfTurn), Some(KeyAction::SlideLeft)]);
    assert_eq!(actions(&new, "KeyV"), [None, Some(KeyAction::HalfTurn)]);
    for file in [write(&old), "version = 1".into()] {
        assert_eq!(read(&edit(Some(file.as_bytes()), &old, &new).unwrap()), (new.clone(), vec![]));
    }
    let turned =
        "[Fusion-Keys]\nhalf_turn = 'V'\nhold = 'Same'\n[keys]\nhalf_turn = 'A'\nhold = 'J'";
    let (settings, warnings) = read(turned.as_bytes());
    assert_eq!((actions(&settings, "KeyA"), warnings), (actions(&new, "KeyA"), vec![]));
    assert_eq!(actions(&settings, "KeyJ"), [Some(KeyAction::Hold); 2]);
}

#[test]
fn two_players_cannot_share_a_key() {
    let (mut settings, warnings) = read(b"[player_two]\nhold = 'W'");
    let clash = Warning::Clash { key: "hold".into(), line: 2, shared: "W", rival: "hard_drop" };
    assert_eq!(warnings, [clash]);
    settings.bind(Controller::Seat(Seat::Rival), KeyAction::Hold.into(), 0, key("KeyW"));
    assert_eq!(
        [GameKind::Blocks, GameKind::Fusion].map(|game| settings.seat_action(key("KeyW"), game)),
        [Some((Seat::Rival, KeyAction::Hold)), Some((Seat::Player, KeyAction::HardDrop))]
    );
}

#[test]
fn a_time_is_read_and_written_in_either_unit() {
    use TimeUnit::{Frames, Milliseconds};
    for (text, unit, ms) in [
        ("100", Milliseconds, Some(100)),
        ("6", Frames, Some(100)),
        ("6.5 F", Milliseconds, Some(108)),
        ("0,5 frames", Milliseconds, Some(8)),
        ("８３ms", Frames, Some(83)),
        ("-1", Frames, None),
        ("6 s", Frames, None),
    ] {
        assert_eq!(unit.read(text), ms, "{text}");
    }
    assert_eq!([167, 108, 0].map(|ms| Frames.write(ms)), ["10", "6.5", "0"]);
    let steps = (1..=100).scan(0, |ms, _| {
        *ms = TimeUnit::tenths_of_frames_from(*ms, 1);
        Some(Frames.write(*ms))
    });
    assert!(steps.eq((1..=100).map(|tenths| (f64::from(tenths) / 10.0).to_string())));
    assert_eq!(read(b"das = '7f'").0[Amount::Das], 117);
    assert_eq!(Feel::of(&Settings::default()), Some(Feel::Standard));
}

#[test]
fn a_line_of_colours_is_found_however_it_was_pasted() {
    let set = ColourSet { name: "a = b".into(), palette: [0xFF0000, 1, 2, 3, 4, 5, 0xABCDEF] };
    for text in [
        set.to_string(),
        format!("Try mine, from 2026:\r\n> {set}.\r\n"),
        format!("`{set}`"),
        "a = b=#f00,000001，000002; #000003\t#000004 ＃000005 #abcdef".into(),
    ] {
        assert_eq!(ColourSet::find(&text).as_ref(), Some(&set), "{text}");
    }
    assert_eq!(ColourSet::find("128 256 512 128 256 512 128"), None);
    assert_eq!(ColourSet::find("#100 #200 #300 #400 #500 #600"), None);
}

#[test]
fn a_rooms_battle_is_not_remembered() {
    let mut settings = Settings::default();
    let battle = crate::online::RoomGame::all().find(|game| game.is_battle()).unwrap();
    settings.remember(battle.options());
    assert_eq!(settings, Settings::default());
}
