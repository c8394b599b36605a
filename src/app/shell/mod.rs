//! The frame around every screen. A screen is built afresh when it, the layout or what it shows changes.

pub mod cross_fade;
pub mod dialogs;
pub mod facts;
pub mod notice;
pub mod options;
pub mod page;
mod questions;
pub mod reminder;
pub mod strategy_names;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
};

use self::cross_fade::FadingScreen;
use crate::app::{
    base::{
        action::UiAction,
        devices::Device,
        layout::Layout,
        library::Preferences,
        screen::{OpenDialog, Phase, Redraw, Screen},
        stage::Stage,
    },
    input::KeyLabels,
    widgets::{Dialog, Focus, KeyPrompt, Scroll, column, prompt_row},
};

/// What is drawn over what.
#[derive(Clone, Copy)]
pub enum Depth {
    Floating = 1,
    Dialog,
    Veil,
    /// With its dialog one above.
    FadingScreen,
    Toast = 6,
}

impl Depth {
    pub fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A root node that goes when the screen is rebuilt.
#[derive(Component)]
pub struct OnScreen;

/// An empty node under a game that a bot or a replay plays, for that feature to put its buttons in.
#[derive(Component)]
pub struct ControlBar;

impl ControlBar {
    pub fn height(layout: &Layout) -> f32 {
        layout.pick(56.0, 50.0, 98.0)
    }
}

/// The buttons of the home screen that lead to other features, each with the id of its words.
#[derive(Resource, Default)]
pub struct HomeEntries(pub Vec<(&'static str, Screen)>);

/// It is a schedule of its own, so that a frame in which nothing is stale asks no screen anything.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Rebuild;

/// The steps of a rebuild that features can add systems to, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum RebuildStep {
    /// Chooses the focus when a game enters another phase.
    PhaseFocus,
    Screen,
    /// Fills the [`ControlBar`].
    ControlBar,
    Dialog,
}

/// How a feature registers its parts with the shell.
pub trait ShellApp {
    fn add_to_rebuild<M>(
        &mut self,
        step: RebuildStep,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    fn add_home_entry(&mut self, words: &'static str, screen: Screen) -> &mut Self;

    /// Has `spawn` build this screen whenever it is up and stale.
    fn add_screen<M>(
        &mut self,
        screen: Screen,
        spawn: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_to_rebuild(RebuildStep::Screen, spawn.run_if(in_state(screen)))
    }
}

impl ShellApp for App {
    fn add_to_rebuild<M>(
        &mut self,
        step: RebuildStep,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self {
        self.add_systems(Rebuild, system.in_set(step))
    }

    fn add_home_entry(&mut self, words: &'static str, screen: Screen) -> &mut Self {
        self.world_mut().resource_mut::<HomeEntries>().0.push((words, screen));
        self
    }
}

pub(super) fn plugin(app: &mut App) {
    use RebuildStep::{ControlBar, PhaseFocus};
    let is_stale = || {
        (state_changed::<Screen>.or_eager(|redraw: Res<Redraw>| redraw.0))
            .or_eager(resource_changed::<Layout>)
            .or_eager(resource_changed::<Device>)
            .or_eager(resource_changed::<Preferences>)
            .or_eager(resource_changed::<KeyLabels>)
    };
    let dialog_is_stale = || is_stale().or_eager(state_changed::<Phase>);
    let has_new_phase = state_changed::<Phase>.or_eager(resource_changed::<OpenDialog>);
    let has_no_dialog = |dialog: Res<OpenDialog>| dialog.0.is_none();
    let steps = (
        PhaseFocus.run_if(has_new_phase.and_eager(in_state(Screen::Play)).and_eager(has_no_dialog)),
        RebuildStep::Screen.run_if(is_stale()),
        ControlBar.run_if(is_stale()),
        RebuildStep::Dialog.run_if(dialog_is_stale()),
    );
    let leave_screen = (
        despawn_all::<FadingScreen>
            .run_if(state_changed::<Screen>.or_eager(resource_changed::<Layout>)),
        (cross_fade::begin, return_to_place).run_if(state_changed::<Screen>),
    );
    let clear = (
        dialogs::lend_focus.run_if(resource_changed::<OpenDialog>),
        despawn_all::<OnScreen>.run_if(is_stale()),
        despawn_all::<Dialog>.run_if(dialog_is_stale()),
    );
    let rebuild = (|world: &mut World| {
        world.run_schedule(Rebuild);
        world.resource_mut::<Redraw>().0 = false;
    })
    .run_if(dialog_is_stale().or_eager(resource_changed::<OpenDialog>));
    app.init_resource::<HomeEntries>()
        .configure_sets(Rebuild, steps.chain())
        .add_systems(Rebuild, leave_screen.chain().before(PhaseFocus))
        .add_systems(Rebuild, clear.chain().after(PhaseFocus).before(RebuildStep::Screen))
        .add_systems(Update, (rebuild.in_set(Stage::Build), cross_fade::fade.in_set(Stage::Style)))
        .add_plugins((notice::plugin, questions::plugin, reminder::plugin));
}

pub fn shows_a_game(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Play | Screen::Watch)
}

/// Coming back to the title or from the viewer, the focus and the list are where they were left.
/// Otherwise a screen starts without a focus, and chooses one as it is built.
fn return_to_place(
    screen: Res<State<Screen>>,
    mut focus: ResMut<Focus>,
    mut scroll: ResMut<Scroll>,
    mut trail: Local<Vec<(Screen, Option<UiAction>, f32)>>,
) {
    if let Some(left) = trail.last_mut() {
        (left.1, left.2) = (focus.0, scroll.offset());
    }
    if **screen == Screen::Play {
        // After a game these two begin at what is to be played next.
        trail.retain(|(earlier, ..)| !matches!(earlier, Screen::Modes | Screen::Puzzles));
    }
    let is_back = |(earlier, ..): &(Screen, _, _)| *earlier == **screen;
    match trail.iter().position(is_back) {
        Some(index) => trail.truncate(index + 1),
        None => trail.push((**screen, None, 0.0)),
    }
    let (_, place, offset) = trail[trail.len() - 1];
    focus.0 = place;
    scroll.go_to(offset);
}

fn despawn_all<T: Component>(roots: Query<Entity, With<T>>, mut commands: Commands) {
    roots.iter().for_each(|root| commands.entity(root).despawn());
}

/// A column that fills the window and centres what it holds.
pub fn whole_window(gap: f32) -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(gap)
    }
}

/// The units at the foot of a screen that are kept for its hints.
pub fn key_bar_height(layout: &Layout) -> f32 {
    layout.pick(54.0, 28.0, 54.0)
}

pub fn key_bar(prompts: Vec<KeyPrompt>, layout: &Layout) -> impl Bundle + use<> {
    let has_room_for_all = layout.size.x >= 96.0 * prompts.len() as f32;
    let prompts =
        prompts.into_iter().filter(|prompt| has_room_for_all || !prompt.is_extra).collect();
    let height = px(key_bar_height(layout));
    let node = Node {
        width: percent(100),
        height,
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(8)),
        ..default()
    };
    (node, children![prompt_row(prompts, layout.pick(14.0, 12.0, 12.0))])
}
