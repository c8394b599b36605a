//! How the twists move and sound, and what the forecast says of them.

use bevy::{
    ecs::system::RunSystemOnce,
    prelude::{KeyCode::*, *},
};
use rand::RngExt;

use super::Rig;
use crate::{
    app::{
        base::theme,
        features::play::flight::Flight,
        render::{Art, ArtCache, BoardSlot, Omen, Particle, TargetLayer, TileSprite},
        session::Hinted,
        widgets::Ink,
    },
    coach::Move,
    rules::{
        Board, Face, Game, Number, Pos,
        fusion::{self, Floor, Fusion, Mix, Setup},
        notation,
        testing::{fusion, pick, seeds, timed},
    },
    sound::Effect,
    store::settings::{Amount, Motion},
};

/// Returns a well with one piece to drop, after `change` has had its way with the rest.
pub(super) fn well_with(
    rows: &[&str],
    piece: &str,
    change: impl FnOnce(&mut fusion::Options, &mut Setup),
) -> Game {
    let (board, queue) =
        (notation::read_tiles(rows).unwrap(), vec![notation::read_numbered_piece(piece).unwrap()]);
    let (mut options, mut setup) = (default(), Setup { board, queue, ..default() });
    change(&mut options, &mut setup);
    Game::from_board(Board::Fusion(Fusion::from_setup(options, 1, timed(), &setup).unwrap().into()))
}

/// Returns a level with this goal, whose first piece fills the gap in `row`.
fn level(goal: &str, row: &str) -> Game {
    let text = format!(
        "title: T\ngoal: {goal}\nstars: 9 8 7\nseed: 1\npieces: O 2 4 8 16\nboard:\n{row}\n"
    );
    Game::from_puzzle(&text.parse().unwrap())
}

impl Rig {
    fn slot(&mut self) -> BoardSlot {
        let world = self.app.world_mut();
        *world.query::<&BoardSlot>().single(world).unwrap()
    }

    /// Returns where the sprites that show this picture are.
    fn places_of(&mut self, art: Art) -> Vec<Vec3> {
        let find = move |sprites: Query<(&Sprite, &Transform, &Visibility)>,
                         mut art_cache: ArtCache| {
            let image = art_cache.image(art);
            let shown = sprites
                .iter()
                .filter(|(sprite, _, seen)| sprite.image == image && *seen != Visibility::Hidden);
            shown.map(|(_, place, _)| place.translation).collect::<Vec<_>>()
        };
        self.app.world_mut().run_system_once(find).unwrap()
    }

    /// Returns the cell of each badge in the well, from the left.
    fn omens(&mut self) -> Vec<(i32, i32, Omen)> {
        let (pitch, mut omens) = (self.slot().pitch, Vec::new());
        for omen in [Omen::Thaws, Omen::IsRaised, Omen::IsPutOut, Omen::Warning] {
            let cells = self
                .places_of(omen.art(pitch))
                .into_iter()
                .map(|place| (place / pitch as f32).as_ivec3());
            omens.extend(cells.map(|cell| (cell.x, cell.y, omen)));
        }
        omens.sort();
        omens
    }

    /// Runs frames, and returns where the tiles with this face were in each frame that had any.
    fn path_of(&mut self, face: Face) -> Vec<Transform> {
        let step = |_| {
            let world = self.app.world_mut();
            let mut tiles = world.query::<(&TileSprite, &Transform)>();
            let found =
                tiles.iter(world).find(|(tile, _)| tile.face == face).map(|(_, place)| *place);
            self.frame();
            found
        };
        (0..40).filter_map(step).collect()
    }

    fn snowflakes(&mut self) -> usize {
        let world = self.app.world_mut();
        let mut inks = world.query::<(&Ink, &Node)>();
        inks.iter(world)
            .filter(|(ink, node)| ink.0 == theme::FROZEN && node.display != Display::None)
            .count()
    }
}

#[test]
fn each_twist_has_its_sound_and_its_particles_unless_motion_is_reduced() {
    let cases: [(&str, Effect, fn(u32) -> Art); 8] = [
        (". 2i 8 . . .", Effect::Thaw, |_| Art::Shard),
        (". . * . . .", Effect::WildMerge, |_| Art::Sparkle),
        (". . 8a . . .", Effect::AnchorRaised, |pitch| Art::Plate {
            radius: pitch / 2,
            border: Some(pitch.div_ceil(24)),
        }),
        ("2 4 . . 2 4a", Effect::AnchorCleared, |_| Art::Flame),
        ("2e2 . . . . .", Effect::EmberBurn { is_last: true }, |_| Art::Flame),
        (". . 8e3 . . .", Effect::EmberPutOut, |_| Art::Glow),
        ("2e1 . . . . .", Effect::Harden, |pitch| Art::Plate { radius: pitch / 6, border: None }),
        ("# 4 . . 2 4", Effect::Crumble, |pitch| Art::Tile { face: Face::Stone, pitch }),
    ];
    for (row, effect, art) in cases {
        for motion in [Motion::Full, Motion::Reduced] {
            let mut rig = Rig::with(fusion(timed(), &[row], &["O 2 4 8 16"], 0));
            rig.set(|settings| settings.motion = Some(motion));
            let heard = rig.hear(&[Space], 260);
            let art = art(rig.slot().pitch);
            let count = move |sprites: Query<&Sprite, With<Particle>>, mut art_cache: ArtCache| {
                let image = art_cache.image(art);
                sprites.iter().filter(|sprite| sprite.image == image).count()
            };
            let particles = rig.app.world_mut().run_system_once(count).unwrap();
            assert!(heard.contains(&effect), "{row}: {heard:?}");
            assert_eq!(particles > 0, motion == Motion::Full, "{row}");
            rig.assert_sprites_match();
        }
    }
}

#[test]
fn the_most_urgent_of_several_embers_is_heard() {
    let mut rig = Rig::with(fusion(timed(), &["2e5 . . . . 2e2"], &["O 2 4 8 16"], 0));
    assert_eq!(rig.hear(&[Space], 200), [Effect::HardDrop, Effect::EmberBurn { is_last: true }]);
}

#[test]
fn an_ember_that_burns_as_it_locks_neither_slides_down_nor_pops() {
    let mut rig = Rig::with(fusion(timed(), &[], &["O 2 4 8e3 16"], 0));
    rig.tap(&[Space]);
    let (path, slot) = (rig.path_of(Face::Ember(Number::EIGHT, 2)), rig.slot());
    let is_at_rest = |place: &Transform| {
        place.translation.truncate() == slot.centre(Pos::new(2, 0)) && place.scale == Vec3::ONE
    };
    assert!(path.len() > 30 && path.iter().all(is_at_rest), "{path:?}");
}

#[test]
fn a_rivals_stone_falls_from_above_the_well_at_the_animations_speed() {
    let frames = [100, 50].map(|speed| {
        let mut game = well_with(&[], "O 2 4 8 16", |options, _| options.is_match = true);
        game.receive(1);
        let mut rig = Rig::with(game);
        rig.set(|settings| settings.set(Amount::AnimationSpeed, speed));
        assert!(rig.hear(&[Space], 20).contains(&Effect::StonesLand));
        let heights: Vec<_> =
            rig.path_of(Face::Stone).iter().map(|place| place.translation.y).collect();
        assert!(
            heights[0] > rig.slot().inner_size().y * 0.95 && heights.is_sorted_by(|a, b| a >= b),
            "{heights:?}"
        );
        rig.assert_sprites_match();
        heights.windows(2).filter(|pair| pair[0] != pair[1]).count()
    });
    assert!(frames[0] > 5 && frames[1] > frames[0] * 3 / 2, "{frames:?}");
}

#[test]
fn a_new_row_grows_out_of_the_floor_and_never_shows_below_it() {
    let floor = Some(Floor { every: 1, twist: Some(fusion::Twist::Stone) });
    let rising = || Rig::with(well_with(&[], "O 2 4 8 16", |_, setup| setup.floor = floor));
    assert!(rising().hear(&[Space], 200).contains(&Effect::FloorRise));
    let mut rig = rising();
    rig.tap(&[Space]);
    let (path, half) = (rig.path_of(Face::Stone), rig.slot().pitch as f32 / 2.0);
    assert!(path[0].scale.y < 0.2 && path.is_sorted_by(|a, b| a.scale.y <= b.scale.y));
    assert!(path.iter().all(|place| (place.translation.y - half * place.scale.y).abs() < 0.01));
    rig.assert_sprites_match();
}

#[test]
fn a_row_without_numbers_says_so_and_sends_no_tile_flying() {
    let mut rig = Rig::with(fusion(timed(), &["# * . . # #"], &["O 2 4 # #"], 0));
    assert!(rig.shows("Clears") && rig.shows("no tile"));
    rig.assert_fits_in_each_form("a row of stones");
    rig.tap(&[Space]);
    for _ in 0..30 {
        rig.frame();
        assert_eq!(rig.count::<Flight>(), 0);
    }
    assert_eq!(rig.board().well().unwrap().rows(), 1);
    rig.assert_sprites_match();

    let mut rig = Rig::with(fusion(timed(), &["# * . . 8 #"], &["O 2 4 8 16"], 0));
    assert!(rig.shows("32 → 32") && rig.shows("exact"));
}

#[test]
fn the_ghost_marks_what_its_drop_does_to_each_twist() {
    let mut rig = Rig::with(fusion(timed(), &["2e2 4i 8e3 16a . 2e1"], &["O 2 4 8 16"], 0));
    let all = [
        (1, 0, Omen::Thaws),
        (2, 0, Omen::IsPutOut),
        (3, 0, Omen::IsRaised),
        (5, 0, Omen::Warning),
    ];
    assert_eq!(rig.omens(), all);
    rig.tap(&[ArrowLeft, ArrowLeft]);
    assert_eq!(rig.omens(), [(5, 0, Omen::Warning)]);
}

#[test]
fn a_slides_preview_marks_the_twists_where_they_end_up() {
    let mut rig = Rig::with(fusion(timed(), &[". 8 . 8e1 4i ."], &["O 2 4 32 64"], 1));
    assert_eq!(rig.omens(), [(3, 0, Omen::Warning)]);
    rig.key_down(KeyA);
    rig.wait(200);
    // The ghost's own badge is still there, under the veil.
    assert_eq!(rig.omens(), [(0, 0, Omen::IsPutOut), (1, 0, Omen::Thaws), (3, 0, Omen::Warning)]);
    let pitch = rig.slot().pitch;
    let [above, under] =
        [Omen::Thaws, Omen::Warning].map(|omen| rig.places_of(omen.art(pitch))[0].z);
    let tile = rig.places_of(Art::Tile { face: Face::Number(Number(4)), pitch })[0].z;
    assert!(under < tile && tile < above);
}

#[test]
fn an_anchor_that_would_go_is_a_warning_only_where_that_loses_the_level() {
    for (goal, is_lost) in [("anchors 64", true), ("anchors 32", false), ("tile 512", false)] {
        let mut rig = Rig::with(level(goal, "4a . . . . .\n32a 2 . . 2 4"));
        assert_eq!(rig.omens(), Vec::from_iter(is_lost.then_some((0, 0, Omen::Warning))), "{goal}");
        assert_eq!([rig.shows("anchor lost"), rig.shows("exact")], [is_lost, !is_lost], "{goal}");
    }
}

#[test]
fn a_full_row_with_ice_has_a_snowflake_and_no_tag() {
    let mut rig = Rig::with(fusion(timed(), &["2i 4 . . 2 4"], &["O 2 4 8 16"], 0));
    assert!(rig.snowflakes() == 1 && rig.shows("36") && !rig.mentions("36 →"));
    rig.assert_fits_in_each_form("a row that waits");
    rig.tap(&[ArrowLeft]);
    assert_eq!(rig.snowflakes(), 0);
}

#[test]
fn a_hint_is_not_met_by_a_ghost_with_another_twist_in_its_cell() {
    let mut rig = Rig::with(fusion(timed(), &[], &["O # * 8 8i"], 0));
    rig.tap(&[KeyH]);
    rig.until(|rig| rig.app.world().resource::<Hinted>().0.is_some());
    let mut wanted = rig.board().well().unwrap().ghost().unwrap();
    (wanted[0].1, wanted[1].1) = (wanted[1].1, wanted[0].1);
    let show = move |mut hinted: ResMut<Hinted>| match &mut hinted.0.as_mut().unwrap().best {
        Move::Place { cells, .. } => *cells = wanted,
        other => panic!("{other:?}"),
    };
    rig.app.world_mut().run_system_once(show).unwrap();
    rig.frame();
    let world = rig.app.world_mut();
    let shown = &world.query::<&TargetLayer>().single(world).unwrap().shown;
    assert_eq!(shown[..], wanted.map(|(cell, tile)| (cell, tile.face)));
    assert!(!rig.shows("Drop here"));
}

#[test]
fn after_any_burst_among_twists_the_sprites_match_and_nothing_is_left_moving() {
    let keys =
        [ArrowLeft, ArrowLeft, ArrowRight, ArrowRight, ArrowUp, Space, Space, KeyC, KeyA, KeyS];
    for (seed, mut rng) in seeds(4) {
        let mut game = well_with(&["4 2i . . 2e2 4a"], "O 2 2 4 4", |options, setup| {
            (options.is_match, setup.slides) = (true, 3);
            setup.mix = Mix { every: [5, 3, 2, 4, 2], ember_count: 2 };
            setup.floor = Some(Floor { every: 3, twist: None });
        });
        game.receive(7);
        let mut rig = Rig::with(game);
        for _ in 0..4 {
            for _ in 0..14 {
                let burst: Vec<_> =
                    (0..rng.random_range(0..4)).map(|_| pick(&mut rng, &keys)).collect();
                rig.frame_length =
                    std::time::Duration::from_millis(pick(&mut rng, &[8, 60, 130, 250]));
                rig.tap(&burst);
            }
            if rig.board().is_over() {
                break;
            }
            rig.assert_sprites_match();
        }
        assert!(rig.board().moves() > 3, "seed {seed}");
    }
}
