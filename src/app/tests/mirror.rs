//! The sprites end up matching the board, however fast the input comes.

use std::time::Duration;

use bevy::prelude::{KeyCode::*, *};
use bevy_tweening::TweenAnim;
use rand::RngExt;

use super::Rig;
use crate::{
    app::{
        base::{
            routes::Navigate,
            screen::{Phase, Screen},
        },
        board::{BoardId, Boards},
        features::play::flight::Flight,
        render::{Art, ArtCache, BoardSlot, BoardView, Fleeting, TileSprite, links_of},
    },
    rules::{
        GameKind,
        testing::{blocks, fusion, pick, seeds, timed, twenty48},
    },
};

impl Rig {
    /// Asserts that each board on screen has one sprite for each tile, bound for that tile's cell.
    pub fn assert_tiles_are_mirrored(&mut self) {
        let compare = |views: Query<(Entity, &BoardView)>,
                       sprites: Query<&TileSprite>,
                       children: Query<&Children>,
                       boards: Res<Boards>,
                       screen: Res<State<Screen>>| {
            for (root, view) in &views {
                let Some(game) = boards.game(view.slot.board) else { continue };
                let fault = |what| {
                    let tiles = Vec::from_iter(game.board().tiles());
                    format!("{what} on {screen:?}, where {:?} has {tiles:?}", view.slot.board)
                };
                let mut tiles: Vec<_> =
                    game.board().tiles().map(|(cell, tile)| (cell, tile.face)).collect();
                for sprite in sprites.iter_many(children.iter_descendants(root)) {
                    let place = tiles.iter().position(|&tile| tile == (sprite.cell, sprite.face));
                    let missing = || panic!("{}", fault(format!("{sprite:?} has no tile")));
                    tiles.swap_remove(place.unwrap_or_else(missing));
                }
                assert!(tiles.is_empty(), "{}", fault(format!("{tiles:?} have no sprite")));
            }
        };
        self.app.world_mut().run_system_cached(compare).unwrap();
    }

    /// Stops the game, lets the animation finish, and compares each sprite with its tile.
    pub fn assert_sprites_match(&mut self) {
        self.boards().set_running(BoardId::PLAYER, false);
        (0..14).for_each(|_| self.frame_of(Duration::from_millis(250)));
        let board = self.board().clone();
        let tiles: Vec<_> = board.tiles().collect();
        let compare = move |sprites: Query<(&Sprite, &Transform), With<TileSprite>>,
                            slot: Single<&BoardSlot>,
                            mut art_cache: ArtCache| {
            assert_eq!(sprites.iter().count(), tiles.len());
            for (cell, tile) in &tiles {
                let image = art_cache.image(Art::tile(
                    tile.face,
                    links_of(&board, *cell, *tile),
                    slot.pitch,
                ));
                let is_it = |(sprite, place): (&Sprite, &Transform)| {
                    sprite.image == image
                        && place.translation.truncate() == slot.centre(*cell)
                        && place.scale == Vec3::ONE
                };
                assert!(sprites.iter().any(is_it), "no sprite shows {tile:?} at {cell:?}");
            }
        };
        bevy::ecs::system::RunSystemOnce::run_system_once(self.app.world_mut(), compare).unwrap();
        assert_eq!(
            (self.count::<Fleeting>(), self.count::<TweenAnim>()),
            (0, 0),
            "effects are left over"
        );
        self.boards().set_running(BoardId::PLAYER, true);
    }

    fn tile_sprites(&mut self) -> Vec<(Entity, TileSprite, Transform)> {
        let world = self.app.world_mut();
        let mut sprites = world.query::<(Entity, &TileSprite, &Transform)>();
        sprites.iter(world).map(|(entity, tile, place)| (entity, *tile, *place)).collect()
    }
}

#[test]
fn after_any_burst_the_sprites_match_the_board() {
    let keys = [
        ArrowLeft, ArrowLeft, ArrowRight, ArrowRight, ArrowUp, ArrowDown, Space, KeyC, KeyV, KeyA,
        KeyS, KeyD,
    ];
    for (seed, mut rng) in seeds(9) {
        let mut rig = match seed % 3 {
            0 => Rig::playing(GameKind::Twenty48),
            1 => Rig::with(blocks(timed(), &["###....###"; 6], "IOIOTL")),
            _ => Rig::with(fusion(timed(), &["4 2 . . 2 4", "2 4 . . 4 2"], &["O 2 2 4 4"], 3)),
        };
        for _ in 0..4 {
            for _ in 0..12 {
                let burst: Vec<_> =
                    (0..rng.random_range(0..7)).map(|_| pick(&mut rng, &keys)).collect();
                rig.frame_length = Duration::from_millis(pick(&mut rng, &[2, 8, 16, 60, 130]));
                rig.tap(&burst);
            }
            rig.assert_sprites_match();
        }
        assert!(rig.board().moves() > 0 && rig.board().score() > 0, "seed {seed}");
    }
}

#[test]
fn no_key_is_dropped_when_input_outruns_the_animation() {
    let (mut hasty, mut patient) =
        (Rig::playing(GameKind::Twenty48), Rig::playing(GameKind::Twenty48));
    let keys = [ArrowLeft, ArrowDown, ArrowRight, ArrowUp].repeat(10);
    hasty.tap(&keys);
    for key in keys {
        patient.tap(&[key]);
        patient.frame_of(Duration::from_millis(250));
    }
    assert_eq!((hasty.board(), hasty.board().moves()), (patient.board(), 40));
    hasty.assert_sprites_match();
}

#[test]
fn a_tile_keeps_its_entity_as_it_slides_and_pops() {
    let mut rig = Rig::with(twenty48(&[". . 2 2", ". . . .", ". . . .", ". . . ."]));
    let (kept, _, start) =
        *rig.tile_sprites().iter().find(|(_, tile, _)| tile.cell.x == 2).unwrap();
    rig.tap(&[ArrowLeft]);
    let mut poses = Vec::new();
    for _ in 0..18 {
        poses.push(*rig.app.world().get::<Transform>(kept).unwrap());
        rig.frame();
    }
    let xs: Vec<f32> = poses.iter().map(|pose| pose.translation.x).collect();
    assert!(
        start.translation.x > xs[0] && xs[0] > xs[3] && xs[3] > xs[6] && xs[6] == xs[17],
        "{xs:?}"
    );
    let largest = poses.iter().map(|pose| pose.scale.x).fold(0.0, f32::max);
    assert!((1.18..=1.2).contains(&largest) && poses[17].scale.x == 1.0);
}

#[test]
fn a_fused_tile_flies_to_its_preview() {
    let mut rig = Rig::with(fusion(timed(), &["2 4 . . 2 4"], &["O 2 4 8 16"], 0));
    rig.tap(&[Space]);
    let mut path = Vec::new();
    for _ in 0..40 {
        rig.frame();
        let world = rig.app.world_mut();
        path.extend(
            world
                .query_filtered::<&UiGlobalTransform, With<Flight>>()
                .iter(world)
                .map(|place| place.translation),
        );
    }
    let (from, to) = (path[0], path[path.len() - 1]);
    assert!(
        path.len() > 15 && from.y > 600.0 && to.y < 200.0 && to.x > 820.0,
        "from {from} to {to}"
    );
    rig.assert_sprites_match();
}

#[test]
fn leaving_a_game_takes_all_its_entities_along() {
    let mut rig = Rig::launch(None);
    let mut counts = Vec::new();
    for _ in 0..3 {
        rig.press(Navigate::Choose(GameKind::Blocks));
        // After the first round the game comes back paused, and counts down.
        rig.tap(&[Enter, Enter]);
        rig.wait(2200);
        assert_eq!(rig.phase(), Some(Phase::Running));
        rig.tap(&[Space, KeyJ, Space, KeyQ, KeyY]);
        // The home screen has a board of its own.
        rig.press(Navigate::Open(Screen::Settings));
        rig.wait(500);
        counts.push((rig.count::<Sprite>(), rig.count::<Transform>()));
        rig.tap(&[Escape]);
    }
    assert_eq!(counts, [(1, 2); 3], "only the backdrop and the camera stay");
}

#[test]
fn a_sprite_that_has_been_cut_into_slices_never_shows_a_whole_picture() {
    let mut rig = Rig::with(fusion(timed(), &["4 2 . . 2 4"], &["O 8 16 2 32", "O 2 2 4 4"], 0));
    let mut sliced = Vec::new();
    // The frame around the row that would clear comes and goes.
    for key in [ArrowLeft, ArrowRight, ArrowRight, ArrowLeft, KeyC] {
        rig.tap(&[key]);
        let world = rig.app.world_mut();
        for (entity, sprite) in world.query::<(Entity, &Sprite)>().iter(world) {
            let is_sliced = sprite.image_mode.uses_slices();
            assert!(is_sliced || !sliced.contains(&entity), "after {key:?}");
            sliced.extend(is_sliced.then_some(entity));
        }
    }
}
