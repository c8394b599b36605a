//! Short-lived sprites that show what just happened on a board.

use bevy::prelude::*;

use super::{
    BoardSlot, BoardView, Layer,
    motion::{Fleeting, SLIDE_MS, ease_out, fleeting, jolt, travel},
    tiles::{Mirrored, TileSprite},
};
use crate::{
    app::{
        art::{Art, Gallery},
        play::BoardEvent,
    },
    rules::{Action, ClearedRow, Direction, Event, Pos, Tile},
};

const SPARKS_PER_TILE: u32 = 3;

/// Runs before the tiles are mirrored, so that it can take over the sprites of those that left.
pub(super) fn show_events(
    mut events: MessageReader<BoardEvent>,
    mut views: Query<(Entity, &BoardView, &mut Mirrored)>,
    transforms: Query<&Transform, With<TileSprite>>,
    mut gallery: Gallery,
    mut commands: Commands,
) {
    for BoardEvent { board, event } in events.read() {
        for (root, view, mut mirrored) in
            views.iter_mut().filter(|(_, view, _)| view.slot.board == *board)
        {
            let slot = view.slot;
            let push = slot.padding as f32 * 0.7;
            let mut emitter =
                Emitter { commands: commands.reborrow(), parent: view.contents, slot };
            match event {
                Event::Merged(merge) => {
                    if let Some(entity) = mirrored.0.remove(&merge.absorbed)
                        && let Ok(now) = transforms.get(entity)
                    {
                        let from =
                            Layer::Leaving.at(now.translation.truncate()).with_scale(now.scale);
                        let journey = travel(from, slot.centre(merge.at), SLIDE_MS, false);
                        commands
                            .entity(entity)
                            .remove::<TileSprite>()
                            .insert((from, Fleeting, journey));
                    }
                }
                Event::Cleared(rows) => {
                    rows.iter().for_each(|row| emitter.clear(row, &mut gallery))
                }
                Event::HardDropped { cells, rows } => {
                    emitter.streak(cells, *rows, &mut gallery);
                    commands.entity(root).insert(jolt(Vec2::NEG_Y * push * 0.7));
                }
                Event::Refused(action) => {
                    if let Some(Pos { x, y }) = direction_of(*action).map(Direction::step) {
                        commands.entity(root).insert(jolt(Vec2::new(x as f32, y as f32) * push));
                    }
                }
                _ => {}
            }
        }
    }
}

fn direction_of(action: Action) -> Option<Direction> {
    match action {
        Action::Left => Some(Direction::Left),
        Action::Right => Some(Direction::Right),
        Action::Slide(direction) => Some(direction),
        _ => None,
    }
}

/// Spawns effects into one view.
struct Emitter<'w, 's> {
    commands: Commands<'w, 's>,
    parent: Entity,
    slot: BoardSlot,
}

impl Emitter<'_, '_> {
    fn spawn(&mut self, effect: impl Bundle) {
        self.commands.spawn((effect, ChildOf(self.parent)));
    }

    fn fading(&mut self, sprite: Sprite, place: Transform, ms: u64) {
        let alpha = sprite.color.alpha();
        let fade = fleeting(ms, move |sprite: &mut Sprite, time| {
            sprite.color.set_alpha(alpha * (1.0 - time).powi(2))
        });
        self.spawn((sprite, place, fade));
    }

    fn streak(&mut self, cells: &[(Pos, Tile); 4], rows: i32, gallery: &mut Gallery) {
        let is_top =
            |cell: Pos| cells.iter().all(|(other, _)| other.x != cell.x || other.y <= cell.y);
        let size = Vec2::new(0.9, rows as f32) * self.slot.pitch as f32;
        for &(cell, tile) in cells.iter().filter(|(cell, _)| rows > 0 && is_top(*cell)) {
            let color = gallery.accent(tile.face).with_alpha(0.22);
            let sprite = Sprite { color, custom_size: Some(size), ..gallery.sprite(Art::Fade) };
            self.fading(
                sprite,
                Layer::Beam.at(self.slot.centre(cell) + Vec2::Y * size.y / 2.0),
                260,
            );
        }
    }

    fn clear(&mut self, row: &ClearedRow, gallery: &mut Gallery) {
        let (pitch, middle) = (self.slot.pitch, self.slot.row_centre(row.y));
        let size = Vec2::new(self.slot.inner_size().x, pitch as f32);
        let flash = gallery.plate(size, pitch / 6, None, Color::WHITE.with_alpha(0.6));
        self.fading(flash, Layer::Effects.at(middle), 220);
        for (x, tile) in (0..).zip(&row.tiles) {
            let cell = Pos::new(x, row.y);
            self.sparks(cell, gallery.accent(tile.face));
            if row.fused.is_some() {
                let from = self.slot.centre(cell);
                let rush = fleeting(SLIDE_MS, move |transform: &mut Transform, time| {
                    *transform = Layer::Piece.at(from.lerp(middle, time * time));
                });
                self.spawn((
                    gallery.sprite(Art::Tile { face: tile.face, pitch }),
                    Layer::Piece.at(from),
                    rush,
                ));
            }
        }
    }

    fn sparks(&mut self, cell: Pos, colour: Color) {
        let (from, pitch) = (self.slot.centre(cell), self.slot.pitch as f32);
        for index in 0..SPARKS_PER_TILE {
            // Steps of the golden angle scatter evenly with no generator.
            let turn = (cell.x as u32 * SPARKS_PER_TILE + index) as f32 + cell.y as f32 * 0.37;
            let throw = Vec2::from_angle(turn * 2.4) * pitch * (0.8 + (turn * 0.618).fract());
            let flight = fleeting(420, move |transform: &mut Transform, time| {
                let point = from + throw * ease_out(time) - Vec2::Y * pitch * time * time;
                *transform = Layer::Effects
                    .at(point)
                    .with_rotation(Quat::from_rotation_z(turn + time * 3.0));
                transform.scale = Vec3::splat(1.0 - time * time);
            });
            self.spawn((
                Sprite::from_color(colour, Vec2::splat(pitch * 0.2)),
                Layer::Effects.at(from),
                flight,
            ));
        }
    }
}
