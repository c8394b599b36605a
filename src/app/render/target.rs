//! A dashed second ghost, where the hint, a level's guide or the finesse trainer wants the piece, and
//! rings where a move from the review put it. Practice shows its pieces as faint tiles.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Layer,
    art::{Art, ArtCache, Links},
    frame::BoardSlot,
};
use crate::{
    app::{
        board::{BoardId, Boards},
        session::{Guided, Hinted, MarkedMove, Outlined},
    },
    coach::Move,
    rules::{Board, Face, Pos, Tile, falling::WellRules},
    store::settings::{Settings, Switch},
};

/// The alpha of a tile that only shows where a piece goes.
const FAINT_TILE: f32 = 0.45;

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct TargetLayer {
    slot: BoardSlot,
    pub shown: Vec<(Pos, Face)>,
    pub marked: Vec<(Pos, Face)>,
    pub outlined: (Vec<(Pos, Face)>, f32),
}

impl TargetLayer {
    pub(super) fn new(slot: BoardSlot) -> Self {
        Self { slot, shown: Vec::new(), marked: Vec::new(), outlined: default() }
    }
}

/// Tells where the player's piece is wanted.
#[derive(SystemParam)]
pub struct Targets<'w> {
    boards: Res<'w, Boards>,
    hinted: Res<'w, Hinted>,
    guided: Res<'w, Guided>,
    marked: Res<'w, MarkedMove>,
}

impl Targets<'_> {
    pub fn cells(&self) -> Option<[(Pos, Face); 4]> {
        match (
            self.boards.game(BoardId::PLAYER)?.board(),
            self.hinted.0.map(|advice| advice.best).or(self.guided.0),
        ) {
            (_, Some(Move::Place { cells, .. })) => {
                Some(cells.map(|(cell, tile)| (cell, tile.face)))
            }
            (Board::Blocks(blocks), _) => {
                Some(blocks.drill()?.target.as_ref()?.0.cells().map(|cell| (cell, Face::Grey)))
            }
            _ => None,
        }
    }

    /// Returns the ghost, unless the rules or the settings leave it out. It also gives way to a move
    /// from the review, since three outlines are too many to tell apart.
    pub(super) fn ghost(&self, board: &Board, settings: &Settings) -> Option<[(Pos, Tile); 4]> {
        let is_wanted = settings[Switch::Ghost] && self.marked.0.is_none();
        let has_ghost = |rules: WellRules| !rules.is_classic() && !rules.is_invisible;
        board.well().filter(|well| is_wanted && has_ghost(well.rules()))?.ghost()
    }

    /// Returns the wanted cells on this board. They are drawn whole, and the ghost gives way to them.
    pub(super) fn on(&self, board: BoardId) -> Vec<(Pos, Face)> {
        self.cells().filter(|_| board == BoardId::PLAYER).into_iter().flatten().collect()
    }

    /// Returns whether a drop would put the piece where it is wanted.
    pub fn is_met(&self, board: &Board) -> bool {
        let ghost = board.well().and_then(|well| well.ghost());
        let is_filled = |(cell, face): (Pos, Face)| {
            ghost.iter().flatten().any(|(at, tile)| (*at, tile.face) == (cell, face))
        };
        self.cells().is_some_and(|cells| cells.into_iter().all(is_filled))
    }
}

pub(super) fn show_target(
    mut layers: Query<(Entity, &mut TargetLayer)>,
    targets: Targets,
    outlined: Res<Outlined>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (entity, mut layer) in &mut layers {
        let wanted = targets.on(layer.slot.board);
        let marked = match targets.marked.0.filter(|_| layer.slot.board == BoardId::PLAYER) {
            Some(Move::Place { cells, .. }) => cells.map(|(cell, tile)| (cell, tile.face)).into(),
            _ => Vec::new(),
        };
        let outlined = match &outlined.0 {
            Some((board, cells, strength)) if *board == layer.slot.board => {
                (cells.clone(), *strength)
            }
            _ => default(),
        };
        if layer.shown == wanted && layer.marked == marked && layer.outlined == outlined {
            continue;
        }
        commands.entity(entity).despawn_children();
        let pitch = layer.slot.pitch;
        let rings = marked.iter().map(|&(cell, face)| (cell, Art::Halo { face, pitch }));
        for (cell, art) in
            rings.chain(wanted.iter().map(|&(cell, face)| (cell, Art::Target { face, pitch })))
        {
            let sprite = art_cache.sprite(art);
            commands.spawn((sprite, Layer::Target.at(layer.slot.centre(cell)), ChildOf(entity)));
        }
        for &(cell, face) in &outlined.0 {
            let links = Links::of(face, cell, |beside| outlined.0.contains(&(beside, face)));
            let mut sprite = art_cache.sprite(Art::tile(face, links, pitch));
            sprite.color.set_alpha(FAINT_TILE * outlined.1);
            commands.spawn((sprite, Layer::Beam.at(layer.slot.centre(cell)), ChildOf(entity)));
        }
        (layer.shown, layer.marked, layer.outlined) = (wanted, marked, outlined);
    }
}
