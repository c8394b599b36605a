//! What moves beside the tiles, and what reduced motion leaves of it.

use bevy::prelude::{KeyCode::*, *};

use super::Rig;
use crate::{
    app::{
        base::{routes::Navigate, screen::Screen},
        features::home::demo::DemoTile,
        render::{Flash, Glows, Jolt, Particle, TileSprite},
        shell::cross_fade::FadingScreen,
    },
    rules::{
        GameKind,
        testing::{blocks, timed, twenty48},
    },
    store::{settings::Motion, tests::Memory},
};

impl Rig {
    fn demo_tiles(&mut self) -> Vec<(Entity, Vec2)> {
        let world = self.app.world_mut();
        world
            .query::<(Entity, &DemoTile)>()
            .iter(world)
            .map(|(entity, tile)| (entity, tile.0))
            .collect()
    }

    fn is_shaken(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query::<&Jolt>().iter(world).any(|jolt| jolt.0 != Vec2::ZERO)
    }
}

#[test]
fn reduced_motion_has_no_shaking_flashes_or_particles() {
    for motion in [Motion::Full, Motion::Reduced] {
        let mut rig = Rig::with(blocks(timed(), &["###....###"], "II"));
        rig.set(|settings| settings.motion = Some(motion));
        rig.tap(&[Space]);
        rig.frame();
        let seen = [rig.is_shaken(), rig.count::<Flash>() > 0, rig.count::<Particle>() > 0];
        assert_eq!(seen, [motion == Motion::Full; 3]);
    }
}

#[test]
fn ten_clears_in_a_second_flash_three_times() {
    let mut rig = Rig::with(blocks(timed(), &["###....###"; 12], "IIIIIIIIIII"));
    let mut flashes = std::collections::HashSet::new();
    for _ in 0..10 {
        rig.tap(&[Space]);
        let world = rig.app.world_mut();
        flashes.extend(world.query_filtered::<Entity, With<Flash>>().iter(world));
        rig.wait(83);
    }
    assert_eq!((rig.board().well().unwrap().rows(), flashes.len()), (10, 3));
}

#[test]
fn the_score_rolls_and_the_glow_follows_the_best_tile() {
    let mut rig = Rig::with(twenty48(&["256 256 . .", ". . . .", ". . . .", "64 . . ."]));
    rig.tap(&[ArrowRight]);
    rig.wait(100);
    let rolling = rig
        .texts()
        .iter()
        .filter_map(|text| text.parse().ok())
        .any(|score: u32| (100..500).contains(&score));
    assert!(rolling && !rig.shows("512"));
    rig.wait(400);
    assert!(rig.shows("512"));
    let world = rig.app.world_mut();
    let halo = world.query::<&Glows>().single(world).unwrap().halo;
    let mut tiles = world.query::<(&TileSprite, &Transform)>();
    let (_, best) =
        tiles.iter(world).find(|(tile, _)| (tile.cell.x, tile.cell.y) == (3, 3)).unwrap();
    assert_eq!(
        world.get::<Transform>(halo).unwrap().translation.truncate(),
        best.translation.truncate()
    );
}

#[test]
fn the_bots_of_the_title_rest_when_it_is_left_alone() {
    let mut rig = Rig::on_title(&Memory::default());
    let is_playing = |rig: &mut Rig| {
        let before = rig.demo_tiles();
        rig.skip(1500);
        before != rig.demo_tiles()
    };
    assert!(is_playing(&mut rig));
    rig.skip(8000);
    assert!(!is_playing(&mut rig));
    rig.tap(&[ArrowRight]);
    assert!(is_playing(&mut rig));
    rig.set(|settings| settings.motion = Some(Motion::Reduced));
    rig.skip(1000);
    assert!(!is_playing(&mut rig));
}

#[test]
fn a_screen_that_is_left_fades_and_takes_no_press() {
    let mut rig = Rig::on_title(&Memory::default());
    rig.press(Navigate::Open(Screen::Records));
    assert_eq!(rig.count::<FadingScreen>(), 1);
    assert!(
        rig.buttons()
            .iter()
            .all(|(ui_action, _)| *ui_action != Navigate::Choose(GameKind::Blocks).into())
    );
    rig.wait(170);
    assert_eq!(rig.count::<FadingScreen>(), 0);
}
