//! Thumbnails of how stored games stand at their end. Each is played through once, out of sight.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    app::{
        base::{
            jobs::{Job, JobRunner, SLICE},
            library::Library,
        },
        widgets::{Thumbnail, thumbnail_box},
    },
    bots::pause,
    rules::{Board, Playback},
    store::{Key, Summary},
};

/// The cache starts again once it holds this many.
const MOST_KEPT: usize = 200;

/// Becomes a thumbnail of this saved or finished game, in this many units.
#[derive(Component)]
#[require(Node)]
pub struct FinalBoard(pub Summary, pub Vec2);

#[derive(Resource, Default)]
pub(super) struct FinalBoards {
    /// The final board of each game, or None for a game whose replay is gone.
    known: HashMap<Key, Option<Board>>,
    job: Option<(Key, Job<Board>)>,
}

/// Returns the picture of a stored game in a box of `size` units.
pub fn boxed_final_board(game: &Summary, size: Vec2) -> impl Bundle + use<> {
    (thumbnail_box(size), children![FinalBoard(*game, size - 8.0)])
}

async fn play_through(mut playback: Playback) -> Board {
    loop {
        if let Some(game) = playback.survey() {
            return game.board().clone();
        }
        pause().await;
    }
}

pub(super) fn fill(
    wanted: Query<(Entity, &FinalBoard), Without<Thumbnail>>,
    mut boards: ResMut<FinalBoards>,
    mut library: ResMut<Library>,
    mut runner: ResMut<JobRunner>,
    mut commands: Commands,
) {
    if wanted.is_empty() {
        return boards.job = None;
    } else if boards.known.len() > MOST_KEPT {
        boards.known.clear();
    }
    let deadline = web_time::Instant::now() + SLICE;
    for (entity, &FinalBoard(game, room)) in &wanted {
        let key = game.key();
        if !boards.known.contains_key(&key) && boards.job.is_none() {
            let save = library.save_of(game.id).filter(|save| save.summary.key() == key).cloned();
            match save.or_else(|| library.replay(key)) {
                Some(replay) => boards
                    .job
                    .insert((key, Job::new(play_through(replay.playback()))))
                    .1
                    .begin(deadline),
                None => drop(boards.known.insert(key, None)),
            }
        }
        if let Some((played, job)) = &boards.job
            && let Some(board) = job.poll(&mut runner)
        {
            let played = *played;
            boards.known.insert(played, Some(board));
            boards.job = None;
        }
        if let Some(board) = boards.known.get(&key) {
            let of_mode = || Thumbnail::of_rows(game.options.picture(), room);
            commands.entity(entity).try_insert(
                board.as_ref().map_or_else(of_mode, |board| Thumbnail::of_board(board, room)),
            );
        }
    }
}

/// The board of a very short game is nearly empty, and says less than a picture of its mode.
pub fn is_worth_showing(game: &Summary) -> bool {
    game.outcome.moves >= 8
}
