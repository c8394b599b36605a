//! A bot plays quietly in each card, and rests when the title is left alone.
//!
//! Its tiles are UI nodes, since sprites would lie under the card.

use std::time::Duration;

use bevy::{
    platform::{cell::SyncCell, collections::HashMap},
    prelude::*,
};

use crate::{
    app::{
        base::{
            devices::Attention, host::MotionSetting, idle::IdleTracker, layout::Layout,
            screen::Screen, stage::Stage, system,
        },
        render::{Art, Picture, tween},
    },
    bots::{Bot, Strategy, View, think_through},
    rules::{
        Action, Board, Game, GameKind, Header, Input, Mode, Options, Pos, TICK_MS, Tile, TileId,
    },
};

const RESTS_AFTER: Duration = Duration::from_secs(7);
const BEAT: Duration = Duration::from_millis(330);
const GLIDE_MS: u64 = 130;

/// The columns and rows that a card shows, and the moves that are made before it is first seen.
fn about(kind: GameKind) -> (UVec2, u64) {
    match kind {
        GameKind::Fusion => (UVec2::new(6, 6), 34),
        GameKind::Blocks => (UVec2::new(10, 8), 11),
        GameKind::Twenty48 => (UVec2::new(4, 4), 130),
    }
}

struct Demo {
    game: Game,
    bot: SyncCell<Bot>,
    /// What is left of the bot's move.
    plan: Vec<Action>,
    until_beat: Duration,
}

impl Demo {
    fn new(kind: GameKind) -> Self {
        // Zen has no gravity to race the beat.
        let options = Options::new(kind, Mode::Zen).unwrap_or(Options::standard(kind));
        let strategy = if kind.has_well() { Strategy::Greedy } else { Strategy::CORNER };
        let (game, bot) = (
            Game::new(&Header::new(options, system::random_number())),
            Bot::new(&strategy, kind, 0),
        );
        let mut demo = Self {
            game,
            bot: SyncCell::new(bot),
            plan: Vec::new(),
            until_beat: BEAT * (kind as u32 + 3) / 3,
        };
        while demo.game.board().moves() < about(kind).1 && !demo.game.board().is_over() {
            demo.beat();
            demo.game.pass(1000);
        }
        demo
    }

    /// Steers on one beat, and drops on the next.
    fn beat(&mut self) {
        if self.plan.is_empty()
            && let Some(view) = View::of(self.game.board())
        {
            self.plan = think_through(self.bot.get().plan(&view));
        }
        let kept = usize::from(self.plan.len() > 1);
        for action in self.plan.drain(..self.plan.len() - kept) {
            self.game.play(Input::Act(action));
        }
    }
}

#[derive(Resource, Default)]
struct Demos([Option<Demo>; 3]);

#[derive(Component)]
struct DemoWindow {
    kind: GameKind,
    pitch: u32,
    tiles: HashMap<TileId, Entity>,
}

/// Where it is going, in units.
#[derive(Component, PartialEq)]
pub struct DemoTile(pub Vec2);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demos>().add_systems(
        Update,
        (play, mirror).chain().run_if(in_state(Screen::Title)).in_set(Stage::Mirror),
    );
}

/// The largest that fits in `room` units.
pub(super) fn window(kind: GameKind, room: Vec2, layout: &Layout) -> impl Bundle + use<> {
    let cells = about(kind).0;
    let pitch = layout.pixels((room / cells.as_vec2()).min_element());
    let [width, height] = (cells * pitch).to_array().map(|pixels| px(layout.units(pixels)));
    (
        DemoWindow { kind, pitch, tiles: default() },
        Node { width, height, flex_shrink: 0.0, ..default() },
    )
}

fn play(
    mut demos: ResMut<Demos>,
    mut idle: ResMut<IdleTracker>,
    attention: Res<Attention>,
    time: Res<Time>,
    motion_setting: MotionSetting,
) {
    let is_awake = attention.idle < RESTS_AFTER && motion_setting.is_full();
    for kind in GameKind::ALL {
        let place = &mut demos.0[kind as usize];
        place.take_if(|demo| demo.game.board().is_over());
        let demo = place.get_or_insert_with(|| Demo::new(kind));
        if is_awake || !demo.game.board().is_settled() {
            idle.keep_awake_if(true);
            demo.game.pass(time.delta().as_millis() as u64 / u64::from(TICK_MS) + 1);
            demo.until_beat = demo.until_beat.saturating_sub(time.delta());
        }
        if is_awake && demo.until_beat.is_zero() {
            demo.until_beat = BEAT * if kind.has_well() { 1 } else { 2 };
            demo.beat();
        }
    }
}

/// The top of the stack, with the falling piece brought down to just above it.
fn in_sight(board: &Board, rows: i32) -> Vec<(Pos, Tile)> {
    let Some(well) = board.well() else { return board.tiles().collect() };
    let floor = (board.grid().stack_height() + 2 - rows).max(0);
    let piece = Vec::from_iter(well.piece_tiles().into_iter().flatten());
    let lowest = piece.iter().map(|(cell, _)| cell.y).min().unwrap_or(0);
    let top = piece.iter().map(|(cell, _)| cell.y).max().unwrap_or(0);
    let lowered_by = (top + 1 - rows - floor).min(lowest - board.grid().stack_height()).max(0);
    let piece = piece.into_iter().map(|(cell, tile)| (Pos::new(cell.x, cell.y - lowered_by), tile));
    let tiles = board
        .grid()
        .tiles()
        .chain(piece)
        .map(|(cell, tile)| (Pos::new(cell.x, cell.y - floor), tile));
    tiles.filter(|(cell, _)| (0..rows).contains(&cell.y)).collect()
}

fn mirror(
    mut peepholes: Query<(Entity, &mut DemoWindow)>,
    mut tiles: Query<(&mut DemoTile, &mut Picture, &UiTransform)>,
    demos: Res<Demos>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    for (parent, mut peephole) in &mut peepholes {
        let Some(demo) = &demos.0[peephole.kind as usize] else { continue };
        let (rows, pitch, is_new) =
            (about(peephole.kind).0.y as i32, peephole.pitch, peephole.is_added());
        let mut unclaimed = std::mem::take(&mut peephole.tiles);
        for (cell, tile) in in_sight(demo.game.board(), rows) {
            let to = IVec2::new(cell.x, rows - 1 - cell.y).as_vec2() * layout.units(pitch);
            let art = Art::Miniature { face: tile.face, pitch };
            let entity = unclaimed.remove(&tile.id).unwrap_or_else(|| {
                let place = UiTransform {
                    translation: Val2::px(to.x, to.y),
                    scale: Vec2::splat(is_new.into()),
                    ..default()
                };
                commands
                    .spawn((
                        DemoTile(to),
                        Picture { art, cell: UVec2::ZERO },
                        place,
                        glide(&place, to),
                        ChildOf(parent),
                    ))
                    .id()
            });
            peephole.tiles.insert(tile.id, entity);
            if let Ok((mut target, mut picture, place)) = tiles.get_mut(entity) {
                if picture.art != art {
                    picture.art = art;
                }
                if target.set_if_neq(DemoTile(to)) {
                    commands.entity(entity).insert(glide(place, to));
                }
            }
        }
        unclaimed.into_values().for_each(|entity| commands.entity(entity).despawn());
    }
}

/// To its cell, and to full size.
fn glide(from: &UiTransform, to: Vec2) -> impl Bundle + use<> {
    let (start, size) = (from.translation.resolve(1.0, Vec2::ZERO, Vec2::ZERO), from.scale);
    tween(GLIDE_MS, move |transform: &mut UiTransform, time| {
        let left = 1.0 - EaseFunction::CubicOut.sample_clamped(time);
        let point = to + (start - to) * left;
        (transform.translation, transform.scale) =
            (Val2::px(point.x, point.y), Vec2::ONE.lerp(size, left));
    })
}
