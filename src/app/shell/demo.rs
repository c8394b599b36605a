//! A bot plays for show beside a menu, and rests when the window is left alone.

use std::time::Duration;

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    app::{
        base::{
            devices::Attention,
            host::MotionSetting,
            idle::IdleTracker,
            jobs::{Job, JobRunner},
            layout::Layout,
            stage::Stage,
            system,
        },
        board::{BoardId, Boards},
        render::BoardSlot,
        widgets::Thumbnail,
    },
    bots::{Bot, Strategy, View, think_through},
    rules::{Action, GameKind, Header, Input, Mode, Options, Recording, falling::Pace},
};

const RESTS_AFTER: Duration = Duration::from_secs(7);
const BEAT: Duration = Duration::from_millis(330);
/// A demo game starts again after this many moves, so that its log stays short.
const MOST_MOVES: u64 = 2000;

/// While a node with this is on screen, the bot plays on [`BoardId::DEMO`].
#[derive(Component, Clone, PartialEq)]
pub struct Demo {
    pub kind: GameKind,
    pub strategy: Strategy,
    /// The moves that are made before the game is first seen. Only a quick bot may have any.
    pub head_start: u64,
}

impl Demo {
    /// Returns the options of the demo. It plays Zen where it can, which has no gravity to race the
    /// beat.
    fn options(&self) -> Options {
        Options::new(self.kind, Mode::Zen).unwrap_or(Options::standard(self.kind))
    }

    /// Returns the largest board that fits in `room` units. Its sprites lie under any panel.
    pub fn board(self, room: Vec2, layout: &Layout) -> impl Bundle + use<> {
        let slot = BoardSlot::fitting(
            BoardId::DEMO,
            &self.options().board(0, Pace::Untimed),
            room,
            layout,
        );
        let margin = UiRect::top(px(layout.units(slot.overhang())));
        (self, slot, Node { margin, ..slot.node(layout) })
    }

    /// Returns a thumbnail that follows the game, and can lie on a panel.
    pub fn thumbnail(self, room: Vec2) -> impl Bundle {
        (Thumbnail::of_board(&self.options().board(0, Pace::Untimed), room), self)
    }

    fn start(&self, boards: &mut Boards) -> Driver {
        let mut played = Recording::new(Header::new(self.options(), system::random_number()));
        let mut bot = Bot::new(&self.strategy, self.kind, 0);
        while let Some(view) =
            View::of(played.game.board()).filter(|_| played.game.board().moves() < self.head_start)
        {
            think_through(bot.plan(&view))
                .into_iter()
                .for_each(|action| played.push(Input::Act(action)));
            played.game.pass(1);
        }
        boards.insert(BoardId::DEMO, played);
        Driver {
            demo: self.clone(),
            bot: Some(SyncCell::new(bot)),
            thought: None,
            plan: Vec::new(),
            until_beat: BEAT,
        }
    }
}

struct Driver {
    demo: Demo,
    /// The bot, or None while it is thinking in `thought`.
    bot: Option<SyncCell<Bot>>,
    thought: Option<Job<(Bot, Vec<Action>)>>,
    /// What is left of the bot's move.
    plan: Vec<Action>,
    until_beat: Duration,
}

#[derive(Resource, Default)]
struct DemoDriver(Option<Driver>);

pub(super) fn plugin(app: &mut App) {
    let awake = |attention: Res<Attention>, motion_setting: MotionSetting| {
        attention.idle < RESTS_AFTER && motion_setting.is_full()
    };
    let is_needed = |demos: Query<(), With<Demo>>, driver: Res<DemoDriver>| {
        !demos.is_empty() || driver.0.is_some()
    };
    app.init_resource::<DemoDriver>().add_systems(
        Update,
        (start_or_stop, play.run_if(awake), update_thumbnail)
            .chain()
            .run_if(is_needed)
            .in_set(Stage::Mirror),
    );
}

fn start_or_stop(demos: Query<&Demo>, mut driver: ResMut<DemoDriver>, mut boards: ResMut<Boards>) {
    // A demo is not worth a download.
    let can_play = |demo: &&Demo| {
        !demo.strategy.needs_network() || crate::bots::twenty48::network::loaded().is_some()
    };
    let wanted = demos.iter().find(can_play);
    let is_over = boards
        .game(BoardId::DEMO)
        .is_some_and(|game| game.board().is_over() || game.board().moves() > MOST_MOVES);
    if is_over || wanted != driver.0.as_ref().map(|driver| &driver.demo) {
        boards.remove(BoardId::DEMO);
        driver.0 = wanted.map(|demo| demo.start(&mut boards));
    }
}

/// Plays the demo. The bot steers on one beat, and drops on the next.
fn play(
    mut driver: ResMut<DemoDriver>,
    mut boards: ResMut<Boards>,
    mut runner: ResMut<JobRunner>,
    mut idle: ResMut<IdleTracker>,
    time: Res<Time>,
) {
    let (Some(driver), Some(played)) = (&mut driver.0, boards.drive(BoardId::DEMO)) else { return };
    idle.keep_awake_if(true);
    driver.until_beat = driver.until_beat.saturating_sub(time.delta());
    if driver.plan.is_empty()
        && !played.game.has_pending_input()
        && let Some(view) = View::of(played.game.board())
        && let Some(mut bot) = driver.bot.take().map(SyncCell::to_inner)
    {
        driver.thought = Some(Job::new(async move {
            let plan = bot.plan(&view).await;
            (bot, plan)
        }));
        driver.until_beat = BEAT;
    }
    if let Some((bot, plan)) = driver.thought.as_ref().and_then(|thought| thought.poll(&mut runner))
    {
        (driver.bot, driver.thought, driver.plan) = (Some(SyncCell::new(bot)), None, plan);
    }
    if driver.until_beat.is_zero() && !driver.plan.is_empty() {
        driver.until_beat = BEAT;
        let steps = (driver.plan.len() - 1).max(1);
        driver.plan.drain(..steps).for_each(|action| played.push(Input::Act(action)));
    }
}

fn update_thumbnail(mut thumbnail: Single<&mut Thumbnail, With<Demo>>, boards: Res<Boards>) {
    if let Some(game) = boards.game(BoardId::DEMO) {
        let room = thumbnail.room;
        thumbnail.set_if_neq(Thumbnail::of_board(game.board(), room));
    }
}
