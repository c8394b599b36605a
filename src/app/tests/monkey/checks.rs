//! What must hold whatever the monkey has done.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use crate::{
    app::{
        base::{
            library::{Library, Preferences},
            screen::Phase,
        },
        board::{BoardId, Boards},
        render::{Art, ArtCache, BoardView, TileSprite},
        session::Session,
        shell::deletion::DeleteAction,
        tests::Rig,
    },
    rules::Outcome,
    store::{
        Key, Replay, SET_ASIDE, SETTINGS,
        tests::{Memory, formats::plays_true},
    },
};

/// The records that the monkey has asked to delete.
#[derive(Resource, Default)]
struct Binned(BTreeSet<Key>);

impl Rig {
    /// Opens a window that notes which bins are pressed. It takes over the notes of an `earlier`
    /// one, since undoing an import takes a record away that was deleted before that import.
    pub(super) fn watching_bins(memory: &Memory, earlier: Option<Self>) -> Self {
        let binned = earlier.and_then(|mut rig| rig.app.world_mut().remove_resource::<Binned>());
        let mut rig = Self::on_home(memory);
        rig.app.insert_resource(binned.unwrap_or_default()).add_observer(
            |action: On<DeleteAction>, mut binned: ResMut<Binned>| {
                if let DeleteAction::Record(key) = *action {
                    binned.0.insert(key);
                }
            },
        );
        rig
    }

    /// Asserts that each sprite that has stopped lies on its cell, with its tile's picture.
    pub(super) fn assert_tiles_settle(&mut self) {
        let compare = |views: Query<(Entity, &BoardView)>,
                       sprites: Query<(&TileSprite, &Sprite, &Transform), Without<TweenAnim>>,
                       children: Query<&Children>,
                       mut art_cache: ArtCache| {
            for (root, view) in &views {
                for (tile, sprite, place) in sprites.iter_many(children.iter_descendants(root)) {
                    let image = art_cache.image(Art::tile(tile.face, tile.links, view.slot.pitch));
                    assert_eq!(
                        (place.translation.truncate(), place.scale, &sprite.image),
                        (view.slot.centre(tile.cell), Vec3::ONE, &image),
                        "{tile:?}"
                    );
                }
            }
        };
        self.skip(750);
        self.app.world_mut().run_system_cached(compare).unwrap();
    }

    /// Adds any new records to `records`. Asserts that none has gone unless its bin was pressed,
    /// and that a game whose results are up has one.
    pub(super) fn note_records(&mut self, records: &mut BTreeSet<Key>) {
        let world = self.app.world();
        let (library, session) = (world.resource::<Library>(), world.resource::<Session>());
        records.retain(|&key| library.is_own(key) || !world.resource::<Binned>().0.contains(&key));
        let gone = Vec::from_iter(records.iter().filter(|&&key| !library.is_own(key)));
        assert!(
            gone.is_empty(),
            "{gone:?} went on {:?}, after {:?}",
            self.screen(),
            library.last_import()
        );
        if library.games().count() > records.len() {
            records.extend(library.games().map(|game| game.key()));
        }
        if let Some(played) = world.resource::<Boards>().recording(BoardId::PLAYER)
            && self.phase() == Some(Phase::Results)
            && played.game.board().is_over()
            && played.header.puzzle.is_none()
        {
            let outcome = Outcome::of(&played.game);
            let is_it =
                |game: &crate::store::Summary| game.id == session.id && game.outcome == outcome;
            assert!(library.games().any(is_it), "{} has no record", self.query());
        }
    }

    /// Asserts that a window that has closed wrote all its records, saves and settings.
    pub(super) fn assert_all_is_kept(&mut self, memory: &Memory, records: &mut BTreeSet<Key>) {
        self.note_records(records);
        let mut store = memory.open();
        assert!(records.iter().all(|&key| store.is_own(key)), "a record was not written");
        let world = self.app.world();
        let unsaved = world.resource::<Session>().unsaved(world.resource(), world.resource());
        assert!(unsaved.is_none(), "the game was not saved");
        assert!(
            *store.settings() == world.resource::<Preferences>().0,
            "a setting was not written"
        );
        let saves = |store: &crate::store::Store| -> BTreeMap<_, _> {
            store.saves().iter().map(|save| (save.summary.id, save.summary.outcome)).collect()
        };
        let library = world.resource::<Library>();
        for save in library.saves() {
            assert!(Replay::from_bytes(&save.to_bytes()).is_ok(), "{save:?} cannot be read");
        }
        assert_eq!(saves(&store), saves(library));
        let replays: Vec<_> =
            store.watchable().iter().filter_map(|game| store.replay(game.key())).collect();
        for replay in replays.iter().chain(store.saves()) {
            assert!(plays_true(replay), "{} plays differently", replay.to_text(None));
        }
        assert_eq!(store.new_problems(), []);
        let is_damaged = |path: &String| !path.ends_with(SETTINGS);
        if let Some(path) = memory.paths_in(SET_ASIDE).into_iter().find(is_damaged) {
            panic!(
                "{path} was written but could not be read: {:?}",
                memory.contents().files[&path]
            );
        }
    }
}
