//! The frame around every screen. A screen is built afresh when it, the layout or what it shows
//! changes.

pub mod deletion;
pub mod demo;
pub mod dialogs;
pub mod facts;
pub mod final_boards;
pub mod levels;
pub mod medals;
pub mod notice;
pub mod options;
pub mod other_boards;
pub mod page;
mod questions;
pub mod reminder;
pub mod slide_in;
pub mod strategy_names;
pub mod text_entry;

use bevy::{
    ecs::{schedule::ScheduleLabel, system::ScheduleSystem},
    prelude::*,
};

use crate::{
    app::{
        base::{
            action::UiAction,
            devices::Device,
            layout::Layout,
            library::Preferences,
            screen::{OpenDialog, Phase, Redraw, Screen},
            stage::Stage,
            strings::LocalizedText,
            theme::CurrentTheme,
        },
        input::KeyLabels,
        widgets::{Dialog, Focus, KeyPrompt, Scroll, column, prompt_row},
    },
    store::Store,
};

/// The order in which the parts of the UI are drawn over each other.
#[derive(Clone, Copy)]
pub enum Depth {
    Floating = 1,
    /// A lesson's card, which nothing of the board may cover.
    Guide,
    Dialog,
    Toast,
}

impl Depth {
    pub fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A root node that is despawned when the screen is rebuilt.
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

/// An empty node of this many units across in the results, for the coach to put its line in.
#[derive(Component)]
pub struct CoachLine(pub f32);

/// An empty node of this many units across, for a lesson's words where the well has no room for them.
#[derive(Component)]
pub struct GuideRoom(pub f32);

/// An empty node of this many units across, for a drill to say what it asks and how it stands.
#[derive(Component)]
pub struct DrillPanel(pub f32);

/// A way from the home screen to another feature. Its icon is that of its screen.
#[derive(Clone, Copy)]
pub struct HomeEntry {
    pub words: &'static str,
    pub screen: Screen,
    /// Writes the entry's line of news. An entry with one is a card, and any other is a button.
    pub status: Option<fn(&Store) -> LocalizedText>,
}

#[derive(Resource, Default)]
pub struct HomeEntries(pub Vec<HomeEntry>);

/// The schedule that builds screens. It stands apart, so that a frame in which nothing is stale
/// runs no screen's systems.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Rebuild;

/// The steps of a rebuild that features can add systems to, in order.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub enum RebuildStep {
    /// Chooses the focus when a game enters another phase.
    PhaseFocus,
    Screen,
    /// Fills the [`ControlBar`], the [`CoachLine`] and the [`DrillPanel`].
    ControlBar,
    Dialog,
}

/// The methods by which a feature registers its parts with the shell.
pub trait ShellApp {
    fn add_to_rebuild<M>(
        &mut self,
        step: RebuildStep,
        system: impl IntoScheduleConfigs<ScheduleSystem, M>,
    ) -> &mut Self;

    /// Puts a button for this screen on the home screen.
    fn add_home_entry(&mut self, words: &'static str, screen: Screen) -> &mut Self;

    /// Puts a card for this screen on the home screen, with a line that `status` writes.
    fn add_home_card(
        &mut self,
        words: &'static str,
        screen: Screen,
        status: fn(&Store) -> LocalizedText,
    ) -> &mut Self;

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
        self.world_mut().resource_mut::<HomeEntries>().0.push(HomeEntry {
            words,
            screen,
            status: None,
        });
        self
    }

    fn add_home_card(
        &mut self,
        words: &'static str,
        screen: Screen,
        status: fn(&Store) -> LocalizedText,
    ) -> &mut Self {
        self.world_mut().resource_mut::<HomeEntries>().0.push(HomeEntry {
            words,
            screen,
            status: Some(status),
        });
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
            .or_eager(resource_changed::<CurrentTheme>)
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
        .add_systems(Rebuild, return_to_place.run_if(state_changed::<Screen>).before(PhaseFocus))
        .add_systems(Rebuild, clear.chain().after(PhaseFocus).before(RebuildStep::Screen))
        .init_resource::<final_boards::FinalBoards>()
        .add_systems(Update, rebuild.in_set(Stage::Build))
        .add_systems(Update, (final_boards::fill, slide_in::slide).in_set(Stage::Mirror))
        .add_plugins((
            deletion::plugin,
            demo::plugin,
            notice::plugin,
            questions::plugin,
            reminder::plugin,
            text_entry::plugin,
        ));
}

pub fn shows_a_game(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Play | Screen::Watch)
}

/// Puts the focus and the list back where they were left, on a return to the title or from the
/// viewer. Otherwise a screen starts without a focus, and chooses one as it is built.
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
        // After a game these screens begin at what is to be played next.
        trail.retain(|(earlier, ..)| {
            !matches!(earlier, Screen::Modes | Screen::Puzzles | Screen::Journey)
        });
        // So does the home screen, but it stays as the start of the trail.
        for home in trail.iter_mut().filter(|(earlier, ..)| *earlier == Screen::Home) {
            *home = (Screen::Home, None, 0.0);
        }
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

/// Returns a column that fills the window and centres what it holds.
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

/// Returns the units at the foot of a screen that are kept for its hints.
pub fn key_bar_height(layout: &Layout) -> f32 {
    layout.pick(46.0, 28.0, 46.0)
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
    (node, children![prompt_row(prompts, layout.pick(13.0, 12.0, 12.0))])
}
