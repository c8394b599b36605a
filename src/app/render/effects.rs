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
        board::{BoardEvent, chained_merges},
        session::PlayerGame,
    },
    rules::{Action, Direction, Ending, Event, Number, Pos, blocks::Verdict},
};

/// No more than three flashes a second, which is safe for people with photosensitive epilepsy.
const BETWEEN_FLASHES: Duration = Duration::from_millis(340);
/// In 2048 nearly every move has a merge, so only these get a burst.
const LEAST_BURST_OF_2048: Number = Number(6);

/// Runs before the tiles are mirrored, so that it can take over the sprites of those that left.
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
                    for row in rows.iter().filter(|row| row.fused.is_some()) {
                        for (x, tile) in (0..).zip(&row.tiles) {
                            let (from, middle) =
                                (slot.centre(Pos::new(x, row.y)), slot.row_centre(row.y));
                            let rush =
                                fleeting(SLIDE_MS, move |transform: &mut Transform, time| {
                                    *transform = Layer::Piece.at(from.lerp(middle, time * time));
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
    player: PlayerGame,
    limit: FlashLimit,
    motion_setting: MotionSetting,
    mut art_cache: ArtCache,
    mut commands: Commands,
) {
    let PlayerGame { boards, session } = player;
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
        for event in events() {
            match event {
                Event::Cleared(rows) => {
                    for row in rows {
                        if may_flash {
                            emitter.flash(row.y);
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
                Event::GameOver
                    if game.ending() == Some(Ending::Finished) || session.has_set_record =>
                {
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
