//! The frame that takes a key press also shows it. `tilefall bench keys` does the same by pixels.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};

use super::Rig;
use crate::{app::render::TileSprite, store::tests::Memory};
use crate::{app::session::LaunchGame, launch::Launch, rules::testing::every_mode};

impl Rig {
    /// Returns the tiles' sprites and their places, as the renderer gets them.
    fn tiles_as_drawn(&mut self) -> Vec<(Entity, Vec3)> {
        let world = self.app.world_mut();
        let mut tiles = world.query_filtered::<(Entity, &GlobalTransform), With<TileSprite>>();
        let mut drawn: Vec<_> =
            tiles.iter(world).map(|(tile, at)| (tile, at.translation())).collect();
        drawn.sort_by_key(|(tile, _)| *tile);
        drawn
    }
}

#[test]
fn tiles_move_in_the_frame_of_the_press_at_any_frame_rate_and_out_of_a_rest() {
    let in_a_well = &[ArrowLeft, ArrowUp, ArrowRight, KeyZ, KeyC, Space][..];
    for (link, keys) in [
        ("game=blocks&mode=zen&seed=2", in_a_well),
        ("game=fusion&mode=zen&seed=2", in_a_well),
        ("game=2048&seed=2", &[ArrowLeft, ArrowRight, ArrowUp, ArrowDown]),
    ] {
        // The shortest frame has no tick of its own, and the longest ends a rest.
        for ms in [1, 16, 510] {
            let mut rig = Rig::linked(&Memory::default(), link);
            rig.frame_length = Duration::from_millis(ms);
            for &key in keys {
                rig.skip(if ms > 250 { 2000 } else { 500 });
                let before = rig.tiles_as_drawn();
                rig.tap(&[key]);
                assert_ne!(rig.tiles_as_drawn(), before, "{key:?} in {link}, at {ms} ms a frame");
            }
        }
    }
}

#[test]
fn tiles_move_in_the_frame_of_the_press_in_every_mode() {
    let mut rig = Rig::on_home(&Memory::default());
    for options in every_mode() {
        let launch = Launch { game: Some(options), seed: Some(2), ..Launch::default() };
        rig.app.world_mut().trigger(LaunchGame { launch, asks: false });
        rig.skip(2500);
        rig.assert_moves_at_once(&options.to_query());
    }
}

impl Rig {
    /// Asserts that a press moves tiles within a frame that is too short for a tick.
    pub fn assert_moves_at_once(&mut self, case: &str) {
        let usual = std::mem::replace(&mut self.frame_length, Duration::from_millis(1));
        let (before, board) = (self.tiles_as_drawn(), self.board().clone());
        self.tap(&[ArrowLeft, ArrowDown][..2 - usize::from(self.board().well().is_some())]);
        assert!(self.tiles_as_drawn() != before && *self.board() != board, "{case}");
        self.frame_length = usual;
    }
}
