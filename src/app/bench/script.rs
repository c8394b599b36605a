//! A scene is a list of steps, each of which runs before every frame until it is done.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::{AppExit, KeyCode, *},
    render::{
        Render, RenderApp, RenderSystems,
        render_resource::{CachedPipelineState, PipelineCache, PipelineDescriptor},
    },
    time::TimeUpdateStrategy,
    window::WindowEvent,
};

use super::{Figures, meter::ms};
use crate::{
    app::{
        base::{
            action::UiAction,
            routes::Navigate,
            screen::{Phase, Screen},
        },
        board::{BoardId, Boards},
        session::{GameAction, LaunchGame},
        widgets::Control,
    },
    bots::{Bot, Strategy, View, think_through},
    launch::Launch,
    rules::query::parameter,
};

type Step = Box<dyn FnMut(&mut World) -> bool + Send + Sync>;

#[derive(Resource, Default)]
pub(super) struct Script(VecDeque<Step>);

#[derive(Resource, Default)]
struct Found(Figures);

#[derive(Resource)]
struct FirstDrawn(Instant);

/// Holds when each frame before the scene was done, and its number of pipelines if all were ready.
#[derive(Resource, Clone, Default)]
struct Drawn(Arc<Mutex<Vec<(Instant, Option<usize>)>>>);

impl Script {
    pub fn until(mut self, step: impl FnMut(&mut World) -> bool + Send + Sync + 'static) -> Self {
        self.0.push_back(Box::new(step));
        self
    }

    pub fn then(self, mut step: impl FnMut(&mut World) + Send + Sync + 'static) -> Self {
        self.until(move |world| {
            step(world);
            true
        })
    }

    /// Runs `step` before each of `count` frames.
    pub fn frames(
        self,
        count: u32,
        mut step: impl FnMut(&mut World) + Send + Sync + 'static,
    ) -> Self {
        let mut left = 0..count;
        self.until(move |world| left.next().map(|_| step(world)).is_none())
    }

    /// Runs `step` before each frame, for this many seconds by the wall clock.
    pub fn seconds(
        self,
        seconds: u64,
        mut step: impl FnMut(&mut World) + Send + Sync + 'static,
    ) -> Self {
        let mut start = None;
        self.until(move |world| {
            let goes_on = start.get_or_insert_with(Instant::now).elapsed().as_secs() < seconds;
            goes_on.then(|| step(world)).is_none()
        })
    }

    /// Makes each later frame count for this long, however long it takes to draw.
    pub fn at_pace(self, frame: Duration) -> Self {
        self.then(move |world| world.insert_resource(TimeUpdateStrategy::ManualDuration(frame)))
    }

    pub fn ui_action(self, ui_action: impl Into<UiAction>) -> Self {
        let ui_action = ui_action.into();
        self.then(move |world| run(world, ui_action)).frames(1, |_| {})
    }

    /// Presses a button of a feature, which it finds on the screen by the name of its action.
    pub fn press(self, name: &'static str) -> Self {
        let press = move |world: &mut World| {
            let mut controls = world.query::<&Control>();
            let mut commands = controls.iter(world).map(|control| control.ui_action);
            let found = commands.find(|ui_action| format!("{ui_action:?}") == name);
            found.map(|ui_action| ui_action.trigger(world)).is_some()
        };
        self.until(press).frames(1, |_| {})
    }

    /// Starts a tournament that outlasts any scene.
    pub fn start_tournament(self) -> Self {
        let script =
            self.ui_action(GameAction::Pause).ui_action(Navigate::Open(Screen::Tournament));
        let more_games = "SliderMove { slider: TournamentSlider(Games), change: By(1) }";
        (0..4).fold(script, |script, _| script.press(more_games)).press("Tournament(Start)")
    }

    /// Starts the game of this link, and waits until it takes input.
    pub fn play(self, link: &'static str) -> Self {
        self.then(|world| launch(world, link))
            .frames(2, |_| {})
            .until(|world| resume(world) == Some(Phase::Running))
    }
}

pub(super) fn plugin(app: &mut App) {
    let drawn = Drawn::default();
    app.init_resource::<Found>().insert_resource(drawn.clone());
    let count = move |pipelines: Res<PipelineCache>| {
        // A picture does not wait for compute pipelines, so they are left out.
        let drawing = || {
            pipelines.pipelines().filter(|it| {
                matches!(it.descriptor, PipelineDescriptor::RenderPipelineDescriptor(_))
            })
        };
        let is_whole = drawing().all(|it| matches!(it.state, CachedPipelineState::Ok(_)));

        // The script holds the other handle until it has seen enough.
        if Arc::strong_count(&drawn.0) > 1 {
            let frame = (Instant::now(), is_whole.then(|| drawing().count()));
            drawn.0.lock().expect("no holder panics").push(frame);
        }
    };
    app.sub_app_mut(RenderApp).add_systems(Render, count.in_set(RenderSystems::Cleanup));
}

pub(super) fn advance(world: &mut World) {
    world.resource_scope(|world, mut script: Mut<Script>| {
        while let Some(step) = script.0.front_mut()
            && step(world)
        {
            script.0.pop_front();
            if script.0.is_empty() {
                note(world, "ms since drawn", ms(world.resource::<FirstDrawn>().0.elapsed()));
                println!("{}", serde_json::json!(world.resource::<Found>().0));
                world.write_message(AppExit::Success);
            }
        }
    });
}

/// Returns whether three frames in a row have had all their pipelines. If so, it notes when the
/// first of them ended.
pub(super) fn is_drawn(world: &mut World) -> bool {
    let frames = world.resource::<Drawn>().0.lock().expect("no holder panics").clone();
    let Some([(end, first), rest @ ..]) = frames.last_chunk::<3>() else { return false };
    let is_drawn = *first > Some(0) && rest.iter().all(|(_, pipelines)| pipelines == first);
    if is_drawn {
        world.insert_resource(FirstDrawn(*end));
        world.remove_resource::<Drawn>();
    }
    is_drawn
}

/// Records a figure. One that the system cannot give is left out.
pub(super) fn note(world: &mut World, name: impl Into<String>, value: impl Into<Option<f64>>) {
    world.resource_mut::<Found>().0.extend(value.into().map(|value| (name.into(), value)));
}

pub(super) fn run(world: &mut World, ui_action: impl Into<UiAction>) {
    ui_action.into().trigger(world);
}

pub(super) fn launch(world: &mut World, link: &str) {
    let launch = Launch::from_query(|name| parameter(link, name)).expect("the link is valid");
    world.trigger(LaunchGame { launch, asks: false });
}

/// Resumes a game that has paused, as it does when the window loses the focus. Returns the phase
/// that it was in.
pub(super) fn resume(world: &mut World) -> Option<Phase> {
    let phase = world.get_resource::<State<Phase>>().map(|phase| **phase);
    if phase == Some(Phase::Paused) {
        run(world, GameAction::Resume);
    }
    phase
}

pub(super) fn window(world: &mut World) -> Entity {
    world.query_filtered::<Entity, With<Window>>().single(world).expect("the window is open")
}

pub(super) fn tap(world: &mut World, key_code: KeyCode) {
    let (window, logical_key) = (window(world), Key::Unidentified(NativeKey::Unidentified));
    for state in [ButtonState::Pressed, ButtonState::Released] {
        let logical_key = logical_key.clone();
        let key = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
        world.write_message(WindowEvent::from(key));
    }
}

/// Returns a step that acts as a quick player, steering on one beat and dropping on the next. Its
/// thinking does not count towards the frame.
pub(super) fn player(beat: Duration) -> impl FnMut(&mut World) {
    let (mut plan, mut due) = (Vec::new(), Duration::ZERO);
    move |world| {
        let now = world.resource::<Time>().elapsed();
        resume(world);
        let mut boards = world.resource_mut::<Boards>();
        let Some(board) = boards.game(BoardId::PLAYER).map(|game| game.board()) else { return };
        let Some(view) = View::of(board).filter(|_| now >= due) else { return };
        if plan.is_empty() {
            let strategy = if board.well().is_some() { Strategy::Greedy } else { Strategy::CORNER };
            plan = think_through(Bot::new(&strategy, board.kind(), 0).plan(&view));
        }
        let kept = usize::from(plan.len() > 1);
        plan.drain(..plan.len() - kept).for_each(|action| boards.act(BoardId::PLAYER, action));
        due = now + beat;
    }
}
