//! Every screen fits every window.

use bevy::prelude::{KeyCode::*, *};

use super::{Rig, with_games};
use crate::{
    app::{
        base::{
            routes::Navigate,
            screen::{Phase, Screen},
        },
        features::{records::RecordsTab, settings::actions::Tab},
        render::{Art, BoardSlot, Picture, TileSprite},
        session::ViewerAction,
        widgets::{Control, GlidingFocus, List, OptionalIcon},
    },
    rules::{
        GameKind, Options,
        testing::{self, CW, blocks, timed, twenty48},
    },
    store::{
        settings::{Amount, Hand, KeyAction, Language},
        tests::played,
    },
};

/// The width and height of each window in logical pixels, and its density.
const WINDOWS: [(u32, u32, f32); 12] = [
    (360, 640, 1.0),
    (844, 390, 2.0),
    (1280, 720, 1.0),
    (640, 360, 1.0),
    (390, 844, 3.0),
    (700, 690, 1.0),
    (600, 590, 1.5),
    (768, 1024, 2.0),
    (1001, 601, 1.25),
    (1280, 800, 1.0),
    (2160, 3840, 1.0),
    (3840, 2160, 1.0),
];

impl Rig {
    fn window_area(&self) -> Rect {
        let size = self.app.world().get::<Window>(self.window).unwrap().physical_size();
        Rect::from_corners(Vec2::ZERO, size.as_vec2())
    }

    pub fn assert_fits_everywhere(&mut self, screen: &str) {
        self.assert_fits(&WINDOWS, screen);
    }

    /// Asserts that the screen fits the tightest window of each form, which is four times as quick
    /// as trying all.
    pub fn assert_fits_in_each_form(&mut self, screen: &str) {
        self.assert_fits(&[(360, 640, 1.0), (640, 360, 1.0), (820, 720, 1.0)], screen);
    }

    /// Asserts that the screen fits in every language, and in the first three windows with the
    /// largest text too.
    fn assert_fits(&mut self, windows: &[(u32, u32, f32)], screen: &str) {
        if self.phase() == Some(Phase::Results) {
            // The figures of the results take a moment to come up.
            self.skip(2000);
        }
        let largest = Language::ALL.map(|language| (Some(language), 150, 3));
        let others = Language::ALL[1..].iter().map(|&language| (Some(language), 100, 5));
        for (language, text_size, count) in
            largest.into_iter().chain(others).chain([(None, 100, windows.len())])
        {
            self.set(|settings| {
                settings.language = language;
                settings.set(Amount::TextSize, text_size);
            });
            self.assert_lies_within(
                &windows[..count.min(windows.len())],
                &format!("{screen} in {language:?} at {text_size}%"),
            );
        }
    }

    /// Asserts that in each window every node lies within its parent and the window, and that every
    /// control is large enough for a thumb.
    pub fn assert_lies_within(&mut self, windows: &[(u32, u32, f32)], screen: &str) {
        for &(width, height, density) in windows {
            self.resize(width, height, density);
            self.assert_text_stands_out(&format!("{screen} at {width}×{height}"));
            let is_phone = width.min(height) < 400;
            let window = self.window_area();
            let world = self.app.world_mut();
            let area = |entity| {
                let (node, place) =
                    (world.get::<ComputedNode>(entity)?, world.get::<UiGlobalTransform>(entity)?);
                Some(Rect::from_center_size(place.translation, node.size))
            };
            for entity in world.iter_entities().filter(|entity| {
                entity.contains::<Node>()
                    && !entity.contains::<OptionalIcon>()
                    && !entity.contains::<GlidingFocus>()
// A halo's picture is mostly the faint end of its glow.
&& !matches!(entity.get(), Some(Picture { art: Art::Halo { .. }, .. }))
            }) {
                let node = entity.get::<Node>().unwrap();
                let is_free = node.position_type == PositionType::Absolute;
                let parent =
                    entity.get::<ChildOf>().filter(|_| !is_free).and_then(|of| area(of.parent()));
                let (own, mut room) =
                    (area(entity.id()).unwrap(), parent.unwrap_or(window).inflate(2.0));
                // A list may be as long as it likes.
                let mut ancestors = std::iter::successors(Some(entity.id()), |&child| {
                    Some(world.get::<ChildOf>(child)?.parent())
                })
                .skip(1);
                if ancestors
                    .position(|ancestor| world.get::<List>(ancestor).is_some())
                    .is_some_and(|above| above == 0 || is_free)
                {
                    (room.min.y, room.max.y) = (f32::MIN, f32::MAX);
                }
                if let Some(control) = entity.get::<Control>().filter(|_| is_phone) {
                    assert!(
                        own.size().min_element() >= 44.0 * density,
                        "{screen} at {width}×{height}: {:?} is {}",
                        control.ui_action,
                        own.size()
                    );
                }
                let text = entity.get::<Text>();
                assert!(
                    room.union(own) == room,
                    "{screen} at {width}×{height}: {own:?} {text:?} leaves {room:?}"
                );
            }
        }
    }
}

#[test]
fn the_title_fits() {
    let memory = with_games(2);
    memory.open().save(played(GameKind::Twenty48, 9, 900));
    Rig::on_home(&memory).assert_fits_everywhere("title");
}

#[test]
fn each_game_and_its_dialogs_fit() {
    let wide = testing::options("game=fusion&wide=1");
    for options in GameKind::ALL.map(Options::standard).into_iter().chain([wide]) {
        let mut rig = Rig::launch(Some(options));
        rig.tap(&[ArrowLeft, ArrowRight, KeyC]);
        rig.wait(3100);
        rig.assert_fits_everywhere(&format!("{options:?}"));
        for (key, dialog) in [(Escape, "pause"), (KeyR, "question")] {
            rig.tap(&[key]);
            rig.assert_fits_in_each_form(&format!("{dialog} of {options:?}"));
        }
    }
}

#[test]
fn the_on_screen_buttons_fit_beside_every_mode() {
    for kind in GameKind::ALL {
        for (&mode, hand) in kind.modes().iter().zip([Hand::Left, Hand::Right].into_iter().cycle())
        {
            let mut rig = Rig::launch(Options::new(kind, mode));
            rig.set(|settings| settings.touch_buttons = Some(hand));
            rig.skip(2000);
            for window in [(360, 640, 1.0), (640, 360, 1.0), (844, 390, 2.0), (820, 720, 1.0)] {
                rig.assert_lies_within(&[window], &format!("{kind:?} {mode:?}"));
                let buttons = rig.buttons();
                for (index, (ui_action, area)) in buttons.iter().enumerate() {
                    let other = buttons[..index]
                        .iter()
                        .find(|(_, other)| !other.intersect(*area).is_empty());
                    assert_eq!(other, None, "{ui_action:?} of {kind:?} {mode:?} at {window:?}");
                }
            }
        }
    }
}

#[test]
fn the_settings_and_their_dialogs_fit() {
    let mut rig = Rig::on_home(&with_games(0));
    for tab in [Tab::Game, Tab::Feel, Tab::Look, Tab::Sound, Tab::Gamepad, Tab::Data, Tab::Keys] {
        rig.open_tab(tab);
        rig.assert_fits_in_each_form(&format!("{tab:?}"));
    }
    rig.capture(KeyAction::Pause, 0);
    rig.assert_fits_in_each_form("capture");
    rig.tap(&[KeyA]);
    rig.assert_fits_in_each_form("clash");
}

#[test]
fn the_records_the_replays_and_the_viewer_fit() {
    let memory = with_games(130);
    let mut rig = Rig::on_home(&memory);
    rig.press(Navigate::Open(Screen::Replays));
    rig.assert_fits_in_each_form("replays");
    rig.press(Navigate::Back);
    rig.press(Navigate::Open(Screen::Records));
    for kind in GameKind::ALL {
        rig.press(RecordsTab(kind));
        rig.assert_fits_in_each_form(&format!("records of {kind:?}"));

        let mut viewer = Rig::watching(&memory, &played(kind, 1, 100));
        viewer.tap(&[Space]);
        viewer.assert_fits_everywhere(&format!("viewer of {kind:?}"));
        viewer.press(ViewerAction::More);
        viewer.assert_fits_in_each_form("share");
    }
}

#[test]
fn results_with_large_numbers_fit() {
    let mut rig = Rig::with(twenty48(&[
        "16777216 16777216 8 16",
        "8 16 32 64",
        "16 32 64 128",
        "32 64 128 256",
    ]));
    rig.tap(&[ArrowLeft]);
    rig.skip(4000);
    assert!(rig.shows("33,554,432"));
    rig.assert_fits_everywhere("results");
}

#[test]
fn tiles_lie_on_whole_pixels_inside_their_slot() {
    let mut rig = Rig::with(testing::fusion(timed(), &["2 . 4 . . 8"], &["I 2 2 2 2"], 0));
    for (width, height, density) in WINDOWS {
        rig.resize(width, height, density);
        let middle = rig.window_area().center();
        let world = rig.app.world_mut();
        let (&slot, node, place) =
            world.query::<(&BoardSlot, &ComputedNode, &UiGlobalTransform)>().single(world).unwrap();
        let room = Rect::from_center_size(place.translation, node.size);
        for sprite in world.query_filtered::<&GlobalTransform, With<TileSprite>>().iter(world) {
            let centre = middle + sprite.translation().truncate() * Vec2::new(density, -density);
            let corner = centre - slot.pitch as f32 / 2.0;
            assert!(
                corner.abs_diff_eq(corner.round(), 0.01) && room.contains(corner),
                "{corner} at {width}×{height}"
            );
        }
    }
}

#[test]
fn a_piece_above_the_rim_stays_in_the_window() {
    let mut game = blocks(timed(), &["#########."; 20], "I");
    game.act(&[CW]);
    let mut rig = Rig::with(game);
    assert!(rig.board().tiles().any(|(cell, _)| cell.y == 23));
    let world = rig.app.world_mut();
    let half_cell = world.query::<&BoardSlot>().single(world).unwrap().pitch as f32 / 2.0;
    for sprite in world.query_filtered::<&GlobalTransform, With<TileSprite>>().iter(world) {
        assert!(sprite.transform_point(Vec3::Y * half_cell).y <= 360.0);
    }
}

#[test]
fn a_window_too_small_to_use_does_no_harm() {
    let mut rig = Rig::playing(GameKind::Fusion);
    for (width, height) in [(1, 1), (0, 0), (3000, 2), (1280, 720)] {
        rig.resize(width, height, 1.0);
        rig.tap(&[KeyJ, ArrowLeft, Escape, Escape]);
        rig.wait(50);
    }
    assert_eq!(rig.count::<TileSprite>(), 4);
}

#[test]
fn a_well_fits_above_the_bar_of_a_bot() {
    for link in
        ["game=fusion&bot=greedy", "game=fusion&mode=race&bot=greedy", "game=blocks&bot=greedy"]
    {
        Rig::linked(&with_games(0), link).assert_fits_in_each_form(link);
    }
}
