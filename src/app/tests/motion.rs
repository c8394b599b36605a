//! What moves beside the tiles, and what reduced motion leaves of it.

use bevy::prelude::{KeyCode::*, *};

use super::Rig;
use crate::{
    app::{
        audio::Soundtrack,
        base::routes::Navigate,
        board::BoardId,
        render::{Backdrop, BestTileHalo, Flash, Jolt, Particle, TileSprite},
        widgets::GlidingFocus,
    },
    rules::{
        GameKind, Pos, Tile,
        testing::{blocks, timed, twenty48},
    },
    store::{settings::Motion, tests::Memory},
};

impl Rig {
    fn demo_tiles(&mut self) -> Vec<(Pos, Tile)> {
        self.boards().game(BoardId::DEMO).unwrap().board().tiles().collect()
    }

    fn sky(&mut self) -> [f32; 3] {
        let world = self.app.world_mut();
        let sky = world.query::<&Backdrop>().single(world).unwrap();
        [sky.flare, sky.danger, sky.night]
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
    let halo = world.query::<&BestTileHalo>().single(world).unwrap().0;
    let mut tiles = world.query::<(&TileSprite, &Transform)>();
    let (_, best) =
        tiles.iter(world).find(|(tile, _)| (tile.cell.x, tile.cell.y) == (3, 3)).unwrap();
    assert_eq!(
        world.get::<Transform>(halo).unwrap().translation.truncate(),
        best.translation.truncate()
    );
}

#[test]
fn the_bot_of_the_title_rests_when_it_is_left_alone() {
    let mut rig = Rig::on_home(&Memory::default());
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
fn cards_slide_in_and_the_focus_glides_unless_motion_is_reduced() {
    for motion in [Motion::Full, Motion::Reduced] {
        let mut rig = Rig::on_home(&Memory::default());
        rig.set(|settings| settings.motion = Some(motion));
        rig.press(Navigate::Choose(GameKind::Blocks));
        let first = rig.buttons();
        rig.wait(400);
        let has_slid = first != rig.buttons();
        rig.tap(&[ArrowUp]);
        assert_eq!([has_slid, rig.count::<GlidingFocus>() == 1], [motion == Motion::Full; 2]);
        rig.wait(150);
        assert_eq!(rig.count::<GlidingFocus>(), 0);
    }
}

#[test]
fn the_sky_flares_at_a_big_clear_darkens_in_danger_and_turns_to_night() {
    let mut rig = Rig::with(blocks(timed(), &["#####.####"; 18], "II"));
    rig.wait(600);
    assert_eq!(rig.sky(), [0.0, 1.0, 0.0]);
    assert!(rig.app.world().resource::<Soundtrack>().is_in_danger);
    rig.tap(&[ArrowUp, Space]);
    assert_eq!(rig.sky()[0], 1.0);
    rig.wait(1000);
    assert_eq!(rig.sky(), [0.0; 3]);

    let mut late = Rig::linked(&Memory::default(), "game=blocks&level=13");
    late.wait(600);
    assert_eq!(late.sky(), [0.0, 0.0, 1.0]);
}
