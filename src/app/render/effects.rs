//! Shows what has just happened on a board.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Layer,
    art::{Art, ArtCache},
    frame::BoardView,
    motion::{Fleeting, SLIDE_MS, fleeting, jolt, travel},
    particles::Emitter,
    tiles::{Mirrored, TileSprite},
};
use crate::{
    app::{
        base::host::MotionSetting,
        board::{BoardEvent, Boards, chained_merges, is_clean_fuse},
    },
    rules::{
        Action, Direction, Ending, Event, Face, Number, Pos, Tile,
        blocks::{Clear, Spin, Verdict},
    },
};

/// The least time between flashes. Fewer than three a second are safe for people with
/// photosensitive epilepsy.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);
/// The smallest tile that gets a burst in 2048, where nearly every move has a merge.
const LEAST_BURST_OF_2048: Number = Number(6);

/// Asks for confetti in the player's board.
#[derive(Message)]
pub struct Confetti;

/// Returns whether a clear is four rows, a spin or an empty well.
pub fn is_big_clear(clear: &Clear) -> bool {
    clear.rows >= 4 || clear.emptied_well || (clear.rows > 0 && clear.spin == Spin::Full)
}

/// Animates the tiles that have left. It runs before the tiles are mirrored, so that it can take
/// over their sprites.
pub(super) fn send_off_tiles(
    mut events: MessageReader<BoardEvent>,
    mut views: Query<(&BoardView, &mut Mirrored)>,
    transforms: Query<&Transform, With<TileSprite>>,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    for BoardEvent { board, event } in events.read() {
        for (view, mut mirrored) in views.iter_mut().filter(|(view, _)| view.slot.board == *board) {
            let slot = view.slot;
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
                    for row in rows {
                        // Blocks simply vanish, and stones crumble where they are.
                        let rushes = |(_, tile): &(i32, &Tile)| {
                            tile.number().is_some() || tile.face == Face::Wild
                        };
                        for (x, tile) in (0..).zip(&row.tiles).filter(rushes) {
                            let (from, middle) =
                                (slot.centre(Pos::new(x, row.y)), slot.row_centre(row.y));
                            // Where no tile comes of the row, its wilds dwindle to nothing.
                            let shrink = f32::from(row.fused.is_none());
                            let rush =
                                fleeting(SLIDE_MS, move |transform: &mut Transform, time| {
                                    *transform = Layer::Piece
                                        .at(from.lerp(middle, time * time))
                                        .with_scale(Vec3::splat(1.0 - shrink * time));
                                });
                            let sprite =
                                art_cache.sprite(Art::Tile { face: tile.face, pitch: slot.pitch });
                            commands.spawn((
                                sprite,
                                Layer::Piece.at(from),
                                rush,
                                ChildOf(view.contents),
                            ));
                        }
                    }
                }
                _ => {}
            }
        }
    }
}

/// Keeps flashes from following each other too quickly.
#[derive(SystemParam)]
pub(super) struct FlashLimit<'w, 's> {
    time: Res<'w, Time>,
    next_flash: Local<'s, Duration>,
}

pub(super) fn flourish(
    mut messages: MessageReader<BoardEvent>,
    views: Query<(Entity, &BoardView)>,
    boards: Res<Boards>,
    limit: FlashLimit,
    motion_setting: MotionSetting,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    let FlashLimit { time, mut next_flash } = limit;
    let messages: Vec<_> = messages.read().filter(|_| motion_setting.is_full()).collect();
    let may_flash = time.elapsed() >= *next_flash;
    for (root, view) in &views {
        let (slot, Some(game)) = (view.slot, boards.game(view.slot.board)) else { continue };
        let events = || {
            messages
                .iter()
                .filter(|message| message.board == slot.board)
                .map(|message| &message.event)
        };
        let mut emitter = Emitter {
            commands: &mut commands,
            art_cache: &mut art_cache,
            parent: view.contents,
            slot,
        };
        for (merge, step) in chained_merges(events()) {
            if game.board().well().is_some() || merge.number >= LEAST_BURST_OF_2048 {
                emitter.burst(merge, step);
            }
        }
        let mut push = None;
        let is_big = events()
            .any(|event| matches!(event, Event::BlocksScored(clear) if is_big_clear(clear)));
        for event in events() {
            match event {
                Event::Cleared(rows) => {
                    for row in rows {
                        if may_flash {
                            emitter.flash(row.y);
                            if is_big || is_clean_fuse(row, game.board()) {
                                emitter.sweep(row.y);
                            }
                            *next_flash = time.elapsed() + BETWEEN_FLASHES;
                        }
                        for (x, tile) in (0..).zip(&row.tiles) {
                            let colour = emitter.art_cache.accent(tile.face);
                            emitter.sparks(
                                Pos::new(x, row.y),
                                colour,
                                3,
                                0.8 + 0.2 * rows.len() as f32,
                                0,
                            );
                        }
                    }
                }
                Event::HardDropped { cells, rows } => {
                    emitter.streak(cells, *rows);
                    emitter.dust(cells);
                    push = Some(Vec2::NEG_Y * 0.7);
                }
                Event::Refused(action) => {
                    push = direction_of(*action)
                        .map(Direction::step)
                        .map(|Pos { x, y }| Vec2::new(x as f32, y as f32))
                        .or(push)
                }
                Event::GarbageRose(rows) => {
                    push = Some(Vec2::Y * (0.6 + 0.2 * (*rows).min(6) as f32))
                }
                Event::Drilled(Verdict::Misplaced | Verdict::Wasteful(_)) => push = Some(Vec2::X),
                Event::GoalReached(_) if game.ending() != Some(Ending::Finished) => {
                    emitter.confetti()
                }
                _ => {}
            }
        }
        if let Some(push) = push {
            commands.entity(root).insert(jolt(push * slot.padding as f32 * 0.7));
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

pub(super) fn throw_confetti(
    mut asked: MessageReader<Confetti>,
    views: Query<&BoardView>,
    motion_setting: MotionSetting,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    let is_wanted = asked.read().count() > 0 && motion_setting.is_full();
    for view in views.iter().filter(|view| is_wanted && !view.slot.board.is_beside()) {
        let (commands, art_cache) = (&mut commands, &mut art_cache);
        Emitter { commands, art_cache, parent: view.contents, slot: view.slot }.confetti();
    }
}
