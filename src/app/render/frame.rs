//! Where a board is drawn, and the well or grid behind its tiles.

use std::f32::consts::TAU;

use bevy::prelude::*;

use super::{
    Layer,
    art::{Art, ArtCache},
    forecast::SettledLayer,
    ghost::GhostLayer,
    glow::BestTileHalo,
    motion::Jolt,
    target::TargetLayer,
    tiles::Mirrored,
};
use crate::{
    app::{
        base::{
            host::MotionSetting,
            layout::Layout,
            screen::Phase,
            theme::{self, CurrentTheme, Tone},
        },
        board::{BoardId, Boards},
        session::Session,
    },
    rules::{Board, Ending, Options, Pos},
    store::settings::Switch,
};

/// A well is in danger once its stack is this near the rim.
const DANGER_ROWS: i32 = 3;
const PULSES_PER_SECOND: f32 = 1.1;

/// A UI node that reserves the room for a board. Its sprites are spawned and despawned with it.
#[derive(Component, Clone, Copy)]
#[require(Node)]
pub struct BoardSlot {
    pub board: BoardId,
    /// The number of columns, and of rows below the rim.
    pub cells: UVec2,
    /// The pixels from one cell to the next.
    pub pitch: u32,
    /// The pixels between the cells and the outer edge.
    pub padding: u32,
    /// The rows that are kept free above the cells.
    pub headroom: u32,
}

impl BoardSlot {
    /// Returns the largest slot that fits in `room` units, with its headroom.
    pub fn fitting(id: BoardId, board: &Board, room: Vec2, layout: &Layout) -> Self {
        Self::with_padding(id, board, room, layout.pick(9.0, 5.0, 6.0), layout)
    }

    pub fn with_padding(
        id: BoardId,
        board: &Board,
        room: Vec2,
        padding: f32,
        layout: &Layout,
    ) -> Self {
        let cells = IVec2::new(board.grid().width(), board.visible_rows()).as_uvec2();
        let headroom = u32::from(board.well().is_some());
        let padding = layout.pixels(padding);
        let inside = UVec2::new(layout.pixels(room.x), layout.pixels(room.y))
            .saturating_sub(UVec2::new(2, 2 - headroom) * padding);
        let pitch = (inside / (cells + UVec2::Y * headroom)).min_element().max(2);
        Self { board: id, cells, pitch, padding, headroom }
    }

    /// Returns the board's size in pixels, without the headroom.
    pub fn outer_size(&self) -> UVec2 {
        self.cells * self.pitch + 2 * self.padding
    }

    /// Returns the pixels that the headroom takes above the outer edge.
    pub fn overhang(&self) -> u32 {
        (self.headroom * self.pitch).saturating_sub(self.padding)
    }

    /// Returns the middle of a cell, in the pixels of a [`BoardView`].
    pub fn centre(&self, cell: Pos) -> Vec2 {
        (Vec2::new(cell.x as f32, cell.y as f32) + 0.5) * self.pitch as f32
    }

    pub fn inner_size(&self) -> Vec2 {
        (self.cells * self.pitch).as_vec2()
    }

    pub(super) fn corner_radius(&self) -> u32 {
        self.padding + self.pitch / 7
    }

    pub(super) fn rim_width(&self) -> u32 {
        self.padding.div_ceil(3)
    }

    fn empty_cells(&self, art_cache: &mut ArtCache) -> Sprite {
        // The grid of 2048 is the board itself, so the setting does not hide it.
        if self.headroom > 0 && !art_cache.preferences[Switch::Grid] {
            return Sprite::from_color(art_cache.colour(theme::WELL), self.inner_size());
        }
        Sprite {
            custom_size: Some(self.inner_size()),
            image_mode: SpriteImageMode::Tiled { tile_x: true, tile_y: true, stretch_value: 1.0 },
            ..art_cache.sprite(Art::EmptyCell { pitch: self.pitch })
        }
    }

    /// Returns the node that reserves the board's room.
    pub fn node(&self, layout: &Layout) -> Node {
        let [width, height] = self.outer_size().to_array().map(|pixels| px(layout.units(pixels)));
        Node { width, height, flex_shrink: 0.0, ..default() }
    }

    /// Returns a frame of this width that goes around a row.
    pub(super) fn row_frame(&self, width: u32, tone: Tone, art_cache: &mut ArtCache) -> Sprite {
        let size =
            Vec2::new(self.inner_size().x, self.pitch as f32) + 2.0 * (self.padding / 3) as f32;
        art_cache.plate(size, self.pitch / 5, Some(width), tone)
    }

    /// Returns the middle of a row.
    pub fn row_centre(&self, y: i32) -> Vec2 {
        self.centre(Pos::new(0, y)).with_x(self.inner_size().x / 2.0)
    }
}

/// The root of a board's sprites. Within it, a unit is a physical pixel, counted from the bottom
/// left of the cells.
#[derive(Component)]
#[require(Transform, Visibility, Jolt, Mirrored)]
pub struct BoardView {
    pub slot: BoardSlot,
    /// The parent of all that a pause hides.
    pub(super) contents: Entity,
    /// The parent of the parts of the rim.
    rim: Entity,
    /// The board's scale, which is below 1 while it shrinks to show a piece above its headroom.
    zoom: f32,
    /// The seconds since the board's game was lost.
    pub(super) lost_for: f32,
}

#[derive(Component)]
#[relationship(relationship_target = Views)]
pub struct ViewOf(Entity);

#[derive(Component)]
#[relationship_target(relationship = ViewOf, linked_spawn)]
pub struct Views(Vec<Entity>);

pub(super) fn spawn_views(
    slots: Query<(Entity, &BoardSlot), Added<BoardSlot>>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for (node, &slot) in &slots {
        let (outer, middle) = (slot.outer_size().as_vec2(), slot.inner_size() / 2.0);
        let (radius, width, glow) = (slot.corner_radius(), slot.rim_width(), 3 * slot.padding);
        let mut spawn_frame = |art, layer: Layer, tone| {
            let parts = art_cache.frame(art, outer, tone).into_iter();
            let parts = parts
                .map(|(sprite, offset)| (sprite, Transform::from_translation(offset.extend(0.0))));
            commands
                .spawn((layer.at(middle), Visibility::default(), Children::spawn(SpawnIter(parts))))
                .id()
        };
        let well = spawn_frame(Art::Plate { radius, border: None }, Layer::Well, theme::WELL);
        let rim = spawn_frame(Art::Rim { radius, width, glow }, Layer::Rim, theme::WELL_BORDER);
        let cells =
            commands.spawn((slot.empty_cells(&mut art_cache), Layer::Cells.at(middle))).id();
        let layers = children![GhostLayer::new(slot), TargetLayer::new(slot), SettledLayer(slot)];
        let contents = commands.spawn((Transform::default(), Visibility::default(), layers)).id();
        let halo = BestTileHalo::spawn(slot, contents, &mut art_cache, &mut commands);
        commands
            .spawn((
                BoardView { slot, contents, rim, zoom: 1.0, lost_for: 0.0 },
                halo,
                ViewOf(node),
            ))
            .add_children(&[well, cells, rim, contents]);
    }
}

/// Lays each board over its slot, now that the UI has placed that.
pub(super) fn follow_slots(
    mut views: Query<(&mut BoardView, &ViewOf, &Jolt, &mut Transform)>,
    nodes: Query<&UiGlobalTransform>,
    boards: Res<Boards>,
    layout: Res<Layout>,
    time: Res<Time>,
) {
    for (mut view, of, jolt, mut transform) in &mut views {
        let (Ok(node), Some(game)) = (nodes.get(of.0), boards.game(view.slot.board)) else {
            continue;
        };
        let rows_in_view = (view.slot.cells.y + view.slot.headroom) as f32;
        let rows_in_use = game.board().tiles().map(|(pos, _)| pos.y + 1).max().unwrap_or(0) as f32;
        let wanted = (rows_in_view / rows_in_use).min(1.0);
        // Room is made at once and given back gently.
        view.zoom = (view.zoom + time.delta_secs() * 0.3).min(wanted);

        let half = view.slot.inner_size() / 2.0;
        let corner = (node.translation + Vec2::new(-half.x * view.zoom, half.y)).round();
        let translation = (layout.world_point(corner) + jolt.0 / layout.density).extend(0.0);
        let scale = Vec2::splat(view.zoom / layout.density).extend(1.0);
        transform.set_if_neq(Transform { translation, scale, ..default() });
    }
}

pub fn is_in_danger(board: &Board) -> bool {
    board.well().is_some() && board.grid().stack_height() > board.visible_rows() - DANGER_ROWS
}

/// Returns a colour that swings between `colour` and red, or with reduced motion stays red.
pub fn pulse(colour: Tone, time: &Time, motion_setting: &MotionSetting) -> Tone {
    let swing = (time.elapsed_secs_wrapped() * PULSES_PER_SECOND * TAU).sin();
    colour.mix(theme::DANGER, if motion_setting.is_full() { 0.65 + 0.35 * swing } else { 1.0 })
}

pub(super) fn pulse_rim(
    views: Query<&BoardView>,
    children: Query<&Children>,
    mut sprites: Query<&mut Sprite>,
    boards: Res<Boards>,
    theme: Res<CurrentTheme>,
    time: Res<Time>,
    motion_setting: MotionSetting,
) {
    for view in &views {
        let Some(game) = boards.game(view.slot.board) else { continue };
        let usual = theme::rim(game.board().kind());
        let colour = match game.ending() {
            Some(Ending::Finished) => theme::GOLD,
            None if is_in_danger(game.board()) => pulse(usual, &time, &motion_setting),
            _ => usual,
        };
        let mut parts = sprites.iter_many_mut(children.get(view.rim).into_iter().flatten());
        while let Some(part) = parts.fetch_next() {
            part.map_unchanged(|part| &mut part.color).set_if_neq(colour.of(**theme));
        }
    }
}

/// Hides the board of a paused timed game, which would otherwise give free time to think. A game
/// that was taken over has had that time already, and a room's does not stop.
pub(super) fn hide_while_paused(
    views: Query<&BoardView>,
    mut visibilities: Query<&mut Visibility>,
    session: Res<Session>,
    phase: Option<Res<State<Phase>>>,
) {
    let is_paused = phase.is_some_and(|phase| {
        matches!(**phase, Phase::Loading | Phase::Paused | Phase::Asking { .. })
    });
    let is_timed = session.current.is_some_and(Options::is_timed)
        && !session.aids.has_take_over()
        && !session.opening.is_online;
    for view in &views {
        if let Ok(mut visibility) = visibilities.get_mut(view.contents) {
            visibility.set_if_neq(if is_paused && is_timed {
                Visibility::Hidden
            } else {
                Visibility::Inherited
            });
        }
    }
}

/// The slot of the player's own board, which words are shown over.
#[derive(Component)]
pub struct MainSlot;
