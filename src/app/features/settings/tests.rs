//! Tests of the settings screen, and of what each setting does to a game.

use super::colours::ColoursAction;
use crate::{
    app::base::{action::SliderChange, routes::TextPasted},
    rules::Seat,
    store::settings::{Feel, Pick},
};
use bevy::{
    input::{ButtonState, keyboard::Key},
    prelude::{
        KeyCode::{self, *},
        *,
    },
    reflect::enums::{DynamicEnum, DynamicVariant},
};

use super::{
    actions::{SettingsAction, SettingsSlider, Tab},
    dialogs::SettingsDialog,
};
use crate::{
    app::{
        base::{
            action::{KeySlot, SliderMove, UiAction},
            library::Preferences,
            routes::Navigate,
            screen::{Phase, Screen},
        },
        board::BoardId,
        features::modes::ModesAction,
        render::TileSprite,
        tests::Rig,
        widgets::{Control, Focus},
    },
    rules::{GameKind, Moment},
    store::{
        SETTINGS,
        settings::{Amount, Controller, KeyAction, KeyName, Preset, Settings, Switch},
        tests::Memory,
    },
};

fn with_file(text: &str) -> Memory {
    let memory = Memory::default();
    memory.contents().files.insert(SETTINGS.into(), text.into());
    memory
}

impl Rig {
    pub fn open_tab(&mut self, tab: Tab) {
        if self.screen() != Screen::Settings {
            self.press(Navigate::Open(Screen::Settings));
        }
        self.press(SettingsAction::Tab(tab));
    }

    pub fn capture(&mut self, action: KeyAction, index: usize) {
        self.press(SettingsDialog::Capture(KeySlot {
            controller: Controller::Keyboard,
            action: action.into(),
            index,
        }));
    }

    fn settings(&self) -> &Settings {
        self.app.world().resource::<Preferences>()
    }

    fn keys_of(&self, action: KeyAction) -> Vec<&'static str> {
        self.settings().keys.keys(action).iter().map(|key| key.short()).collect()
    }
}

#[test]
fn a_key_is_bound_by_pressing_it_and_a_clash_asks_first() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.open_tab(Tab::Keys);
    for (index, keys, bound) in [
        (1, &[KeyJ][..], &["Space", "J"][..]),
        (2, &[Escape], &["Space", "J"]),
        (0, &[KeyX, KeyN], &["Space", "J"]),
        (0, &[KeyX, KeyY], &["X", "J"]),
        (1, &[Delete], &["X"]),
    ] {
        rig.capture(KeyAction::HardDrop, index);
        rig.tap(&keys[..1]);
        assert_eq!(
            rig.shows("It is the key for Turn right. Use it for Hard drop instead?"),
            keys.len() == 2
        );
        rig.tap(&keys[1..]);
        assert_eq!(rig.keys_of(KeyAction::HardDrop), bound);
    }
    assert_eq!(rig.keys_of(KeyAction::TurnRight), ["Up"]);

    let mut game = Rig::under_way(&memory, GameKind::Blocks);
    game.tap(&[KeyX]);
    assert!(game.board().moves() == 1 && game.shows("X") && !game.shows("Space"));

    rig.press(SettingsAction::OfferPreset(Preset::Standard));
    rig.tap(&[KeyY]);
    assert_eq!(memory.open().settings().keys, Settings::default().keys);
}

#[test]
fn the_console_preset_plays_as_described() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.open_tab(Tab::Keys);
    rig.press(SettingsAction::OfferPreset(Preset::Console));
    rig.tap(&[Escape]);
    rig.press(Navigate::Choose(GameKind::Blocks));
    rig.press(ModesAction::Play);
    let (x, y) = rig.game().piece_corner();
    rig.tap(&[KeyA, KeyA, KeyD, KeyS]);
    assert_eq!(rig.game().piece_corner(), (x - 1, y - 1));
    for phase in [Phase::Paused, Phase::Running] {
        rig.tap(&[Enter]);
        assert_eq!(rig.phase(), Some(phase));
    }
    rig.tap(&[Escape]);
    assert!(rig.shows("Quit this game?"));
}

#[test]
fn no_choice_of_keys_puts_the_menus_out_of_reach() {
    for file in [
        "pause = []\nquit = []\nhold = ['Escape', 'Enter']",
        "pause = 'Left'\nrestart = ['Down', 'Enter']\nhold = 'Esc'",
    ] {
        let mut rig = Rig::on_home(&with_file(file));
        for key in [ArrowRight, Enter, Enter, Escape, ArrowDown, ArrowDown, ArrowRight, Enter] {
            rig.tap(&[key]);
        }
        assert_eq!(rig.screen(), Screen::Settings, "{file}");
    }
}

#[test]
fn a_modifier_can_be_a_game_key_and_two_keys_can_share_a_direction() {
    let mut rig = Rig::under_way(
        &with_file("turn_left = 'ctrl'\nmove_left = ['Left', 'J']\narr_ms = 0"),
        GameKind::Blocks,
    );
    rig.key_down(ControlLeft);
    rig.key_down(KeyJ);
    rig.tap(&[ArrowLeft]);
    rig.wait(300);
    assert_eq!(rig.game().piece_corner().0, 0);
}

#[test]
fn every_key_that_can_be_bound_is_one_of_bevys_and_has_a_label() {
    for keys in KeyName::all(Controller::Keyboard).collect::<Vec<_>>().chunks(40) {
        let line = |(action, keys): (KeyAction, &[KeyName])| {
            format!(
                "{} = {:?}\n",
                action.name(),
                keys.iter().map(|key| key.short()).collect::<Vec<_>>()
            )
        };
        let file: String = KeyAction::all().zip(keys.chunks(4)).map(line).collect();
        // A missing message stops the test as the screen is built.
        Rig::on_home(&with_file(&file)).open_tab(Tab::Keys);
        assert!(keys.iter().all(|key| {
            KeyCode::from_reflect(&DynamicEnum::new(key.code(), DynamicVariant::Unit)).is_some()
        }));
    }
}

#[test]
fn labels_follow_what_the_keys_type() {
    let mut rig = Rig::playing(GameKind::Fusion);
    assert!(rig.shows("A S D"));
    let mut azerty = rig.key_event(KeyA, ButtonState::Pressed);
    azerty.logical_key = Key::Character("q".into());
    rig.send(azerty);
    rig.frame();
    assert!(rig.shows("Q S D") && !rig.shows("A S D"));
}

#[test]
fn handling_changed_in_a_pause_applies_and_the_replay_still_plays_true() {
    let memory = Memory::default();
    let mut rig = Rig::under_way(&memory, GameKind::Blocks);
    rig.tap(&[Escape]);
    let paused_at = rig.game().ticks();
    rig.open_tab(Tab::Feel);
    rig.press(SettingsSlider(Amount::Das));
    assert_eq!(rig.settings()[Amount::Das], 250);
    rig.tap(&[ArrowDown]);
    rig.key_down(ShiftLeft);
    rig.tap(&[ArrowLeft; 4]);
    rig.key_up(ShiftLeft);
    assert_eq!(rig.settings()[Amount::Arr], 0);

    rig.press(SettingsDialog::TestWell);
    rig.key_down(ArrowLeft);
    rig.wait(280);
    assert_eq!(rig.boards().game(BoardId::PRACTICE).unwrap().piece_corner().0, 0);
    rig.tap(&[Escape]);
    rig.tap(&[Escape]);
    assert_eq!((rig.phase(), rig.game().ticks()), (Some(Phase::Paused), paused_at));

    rig.tap(&[Enter]);
    rig.key_down(ArrowLeft);
    rig.wait(220);
    assert!(rig.game().piece_corner().0 > 0);
    rig.wait(60);
    assert_eq!(rig.game().piece_corner().0, 0);
    rig.lose();
    let mut store = memory.open();
    let mut playback = store.replay(store.watchable()[0].key()).unwrap().playback();
    while !playback.seek(Moment::End) {}
    assert!(playback.game() == rig.game());
}

#[test]
fn what_is_drawn_follows_the_settings() {
    let drawn = |file| {
        let mut rig = Rig::under_way(&with_file(file), GameKind::Blocks);
        let world = rig.app.world_mut();
        let sprites = world
            .query::<&Sprite>()
            .iter(world)
            // Without its grid, the well is a plain colour.
            .filter(|sprite| sprite.color.alpha() > 0.0 && sprite.image != Handle::default())
            .count();
        let mut pictures = world.query::<&ImageNode>();
        (sprites, pictures.iter(world).filter(|picture| picture.color.alpha() > 0.0).count())
    };
    let (sprites, pictures) = drawn("");
    assert_eq!(drawn("ghost = false\npreviews = 2"), (sprites - 4, pictures - 12));
    assert_eq!(drawn("grid = false\npreviews = 0"), (sprites - 1, pictures - 20));

    let mut rig = Rig::under_way(
        &with_file(
            "start_level = 4\nI='f00'\nO='f00'\nT='f00'\nS='f00'\nZ='f00'\nJ='f00'\nL='f00'",
        ),
        GameKind::Blocks,
    );
    assert_eq!(rig.board().well().unwrap().level(), 4);
    let world = rig.app.world_mut();
    for sprite in world.query_filtered::<&Sprite, With<TileSprite>>().iter(world) {
        let image = world.resource::<Assets<Image>>().get(&sprite.image).unwrap();
        let middle = image.get_color_at(image.width() / 2, image.height() * 2 / 3).unwrap();
        // The middle of a block is a little lighter than its colour.
        assert_eq!(middle.to_srgba().to_u8_array(), [255, 51, 51, 255]);
    }
}

#[test]
fn animation_speed_changes_how_long_a_slide_takes() {
    for (speed, frames) in [(50, 14), (100, 7), (400, 2)] {
        let mut rig =
            Rig::under_way(&with_file(&format!("animation_speed = {speed}")), GameKind::Twenty48);
        let places = |rig: &mut Rig| {
            let world = rig.app.world_mut();
            world
                .query_filtered::<&Transform, With<TileSprite>>()
                .iter(world)
                .map(|place| place.translation.x)
                .sum::<f32>()
        };
        rig.tap(&[ArrowRight]);
        let mut seen = vec![places(&mut rig)];
        for _ in 0..20 {
            rig.frame();
            seen.push(places(&mut rig));
        }
        assert_eq!(seen.iter().position(|place| *place == seen[20]), Some(frames - 1), "{speed}%");
    }
}

#[test]
fn an_edit_of_the_file_applies_when_the_window_is_back_in_focus() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Settings));
    rig.press(SettingsAction::Toggle(Switch::Grid));
    let file = String::from_utf8(memory.contents().files[SETTINGS].clone()).unwrap();
    memory
        .contents()
        .files
        .insert(SETTINGS.into(), file.replace("previews = 5", "previews = 1").into());
    rig.lose_focus();
    assert_eq!((rig.settings()[Amount::Previews], rig.settings()[Switch::Grid]), (1, false));
    rig.press(SettingsAction::Defaults);
    assert_eq!(*memory.open().settings(), Settings::default());
}

#[test]
fn the_arrows_reach_every_control_and_bring_it_into_view() {
    for (tab, (width, height)) in [Tab::Game, Tab::Keys, Tab::Feel, Tab::Look, Tab::Data]
        .into_iter()
        .zip([(640, 360), (360, 640)].into_iter().cycle())
    {
        let mut rig = Rig::on_home(&Memory::default());
        rig.resize(width, height, 1.0);
        rig.open_tab(tab);
        let world = rig.app.world_mut();
        let mut unvisited: Vec<_> =
            world.query::<&Control>().iter(world).map(|control| control.ui_action).collect();
        unvisited.retain(|ui_action| ui_action.get::<SliderMove>().is_none());
        for key in [ArrowDown; 40].into_iter().chain([KeyCode::Tab; 90]) {
            rig.tap(&[key]);
            let focus = rig.app.world().resource::<Focus>().0.unwrap();
            let is_whole =
                |(ui_action, area): &(UiAction, Rect)| *ui_action == focus && area.height() >= 43.0;
            assert!(
                rig.buttons().iter().any(is_whole) || tab == Tab::Data,
                "{focus:?} is out of sight"
            );
            unvisited.retain(|&ui_action| ui_action != focus);
        }
        assert_eq!(unvisited, []);
    }
}

#[test]
fn a_time_is_typed_in_either_unit_and_a_preset_sets_them_all() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.open_tab(Tab::Feel);
    rig.press(SettingsAction::Feel(Feel::Sprinter));
    rig.press(SettingsAction::Pick(Pick::TimeUnit, 1));
    assert!(rig.shows("6 f"));
    for (typed, ms) in [("7.5", 125), ("90 ms", 90), ("9999", 90)] {
        rig.press(SliderMove {
            slider: SettingsSlider(Amount::Das).into(),
            change: SliderChange::Type,
        });
        rig.app.world_mut().trigger(TextPasted(typed.into()));
        rig.frame();
        rig.tap(&[Enter]);
        assert_eq!(rig.settings()[Amount::Das], ms);
    }
    assert!(rig.mentions("It must be from"));
}

#[test]
fn each_game_and_each_of_two_players_has_its_own_keys() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.open_tab(Tab::Keys);
    rig.capture(KeyAction::HalfTurn, 0);
    rig.tap(&[KeyA]);
    rig.press(SettingsAction::CopyKeys);
    let of_fusion = rig.settings().keys.keys(KeyAction::HalfTurn.of(GameKind::Fusion))[0].short();
    assert_eq!(
        (rig.keys_of(KeyAction::HalfTurn), rig.keys_of(KeyAction::SlideLeft), of_fusion),
        (vec!["A"], vec!["A"], "V")
    );
    rig.press(SettingsAction::KeysOfSeat(Some(Seat::Rival)));
    let controller = Controller::Seat(Seat::Rival);
    rig.press(SettingsDialog::Capture(KeySlot {
        controller,
        action: KeyAction::HardDrop.into(),
        index: 0,
    }));
    rig.tap(&[KeyO]);
    let mut rig = Rig::linked(&memory, "game=blocks&mode=versus&opponent=person");
    rig.skip(2000);
    rig.tap(&[KeyO, ArrowUp]);
    assert_eq!((rig.board().moves(), rig.game().rival().unwrap().board().moves()), (0, 1));
}

#[test]
fn a_turn_that_is_held_through_the_countdown_turns_each_piece_until_it_is_let_go() {
    let mut rig = Rig::linked(&with_file("irs = true"), "game=blocks&mode=sprint&seed=7");
    let turns = |rig: &Rig| rig.board().well().unwrap().piece().unwrap().1.quarter_turns;
    rig.key_down(KeyX);
    rig.skip(2000);
    assert_eq!(turns(&rig), 1);
    rig.tap(&[Space]);
    assert_eq!(turns(&rig), 1);
    rig.key_up(KeyX);
    rig.tap(&[Space]);
    assert_eq!(turns(&rig), 0);
}

#[test]
fn colours_are_pasted_and_copied_as_one_line() {
    let line = "Night = #111111 #222222 #333333 #444444 #555555 #666666 #777777";
    let mut rig = Rig::on_home(&Memory::default());
    rig.open_tab(Tab::Look);
    rig.drop_text(line);
    rig.press(SettingsAction::Defaults);
    rig.press_all(&[ColoursAction::Use(0), ColoursAction::Copy]);
    assert_eq!(rig.copied(), line);
}
