//! The systems that advance the games, a tick at a time.

mod boards;
mod seek;

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    boards::{BoardId, Boards},
    seek::{SURVEY_SLICE, seek_within},
};
use crate::{
    app::base::{
        idle::{IdleTracker, catch_up, notice_motion},
        stage::Stage,
    },
    rules::{Board, ClearedRow, Event, Game, Merge, Number, TICK_MS, fusion::RowSum},
};

/// The most early ticks in one frame. Input beyond them waits for the next frame.
const MOST_EARLY_TICKS: usize = 256;

/// A new best tile below this one comes too easily to be praised.
pub const LEAST_PRAISED_TILE: Number = Number(6);

pub fn is_clean_fuse(row: &ClearedRow, board: &Board) -> bool {
    RowSum::of(row.tiles.iter().copied()).is_some_and(RowSum::is_clean) && !loses_anchor(row, board)
}

/// Returns whether a row takes an anchor along that the level still needs.
pub fn loses_anchor(row: &ClearedRow, board: &Board) -> bool {
    board.task().is_some_and(|task| row.tiles.iter().any(|tile| task.needs(tile.face)))
}

/// Something that happened in one of the games.
#[derive(Message, Clone, Debug)]
pub struct BoardEvent {
    pub board: BoardId,
    pub event: Event,
}

impl BoardEvent {
    /// Turns a game's events into messages. Those of the rival in a match get the rival's board id.
    pub fn all(board: BoardId, events: Vec<Event>) -> impl Iterator<Item = Self> {
        events.into_iter().flat_map(move |event| {
            let (board, events) = match event {
                Event::Rival(theirs) => (BoardId::RIVAL, theirs),
                own => (board, vec![own]),
            };
            events.into_iter().map(move |event| Self { board, event })
        })
    }
}

/// Returns each merge with its step in a Fusion chain, or 1 outside a chain. It relies on a step's
/// event coming after its merges.
pub fn chained_merges<'a>(events: impl Iterator<Item = &'a Event>) -> Vec<(Merge, u32)> {
    let (mut merges, mut numbered) = (Vec::new(), 0);
    for event in events {
        match *event {
            Event::Merged(merge) => merges.push((merge, 1)),
            Event::Chained { step, .. } => {
                merges[numbered..].iter_mut().for_each(|merge| merge.1 = step);
                numbered = merges.len();
            }
            _ => {}
        }
    }
    merges
}

/// Whether the tick being run is ahead of its time.
#[derive(Resource, Default)]
struct EarlyTick(bool);

pub(super) fn plugin(app: &mut App) {
    let tick = (
        begin_tick,
        apply_input,
        tick_gravity,
        resolve_collision,
        clear_lines,
        slide_merge,
        spawn_next,
    );
    app.insert_resource(Time::<Fixed>::from_duration(Duration::from_millis(TICK_MS.into())))
        .init_resource::<Boards>()
        .init_resource::<EarlyTick>()
        .add_message::<BoardEvent>()
        .add_systems(PreUpdate, add_idle_time.in_set(Stage::Wake).after(catch_up))
        .add_systems(Last, keep_awake_while_moving.before(notice_motion))
        .add_systems(FixedUpdate, tick.chain())
        .add_systems(
            RunFixedMainLoop,
            play_out_input.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
}

/// Runs one step of the rules on every ticking game, and reports what happened.
#[derive(SystemParam)]
struct Stepper<'w> {
    boards: ResMut<'w, Boards>,
    events: MessageWriter<'w, BoardEvent>,
}

impl Stepper<'_> {
    fn run(&mut self, step: fn(&mut Game) -> Vec<Event>) {
        for (board, game) in self.boards.ticking() {
            self.events.write_batch(BoardEvent::all(board, step(game)));
        }
    }
}

fn begin_tick(mut boards: ResMut<Boards>, early: Res<EarlyTick>) {
    boards.begin_tick(early.0);
}

/// Moves, turns, holds and drops, in the order they were asked for; then held keys repeat.
fn apply_input(mut stepper: Stepper) {
    stepper.run(Game::apply_input);
}

fn tick_gravity(mut stepper: Stepper) {
    stepper.run(Game::tick_gravity);
}

/// Locks a piece that has landed, and lets Fusion's loose groups fall.
fn resolve_collision(mut stepper: Stepper) {
    stepper.run(Game::resolve_collision);
}

fn clear_lines(mut stepper: Stepper) {
    stepper.run(Game::clear_lines);
}

/// Plays a move in 2048, or a slide or a merge pass in Fusion.
fn slide_merge(mut stepper: Stepper) {
    stepper.run(Game::slide_merge);
}

/// Deals the next tile or piece, or ends the game. In a match, also plays the other well.
fn spawn_next(mut stepper: Stepper) {
    stepper.run(Game::spawn_next);
}

/// Runs ticks ahead of time until all input is played, so that this frame's picture shows it.
fn play_out_input(world: &mut World) {
    world.resource_mut::<EarlyTick>().0 = true;
    for _ in 0..MOST_EARLY_TICKS {
        if !world.resource::<Boards>().has_pending_input() {
            break;
        }
        world.run_schedule(FixedUpdate);
    }
    world.resource_mut::<EarlyTick>().0 = false;
}

fn add_idle_time(mut boards: ResMut<Boards>, idle: Res<IdleTracker>) {
    boards.sit_through(idle.slept);
}

fn keep_awake_while_moving(boards: Res<Boards>, mut idle: ResMut<IdleTracker>) {
    idle.keep_awake_if(boards.is_moving());
}
