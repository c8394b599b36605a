//! The screens. Each is built afresh when it, the window's layout or what it shows changes.

mod build_up;
mod cross_fade;
mod daily;
mod data_dialogs;
mod dialogs;
mod facts;
mod help;
mod modes;
mod notice;
mod overlays;
mod page;
mod play;
mod puzzles;
mod records;
mod reminder;
mod replays;
mod results;
mod review;
mod settings;
mod strategies;
mod title;
mod tournament;

use bevy::{ecs::schedule::ScheduleLabel, prelude::*};

pub(super) use self::{
    cross_fade::Afterimage,
    daily::daily_result,
    facts::player_name,
    modes::TypedSeed,
    notice::{Notice, NoticeText},
    reminder::Toast,
};
#[cfg(test)]
pub(super) use self::{
    play::{Banner, Flight},
    title::DemoTile,
};
use super::{
    Stage,
    flow::{Command, OpenOverlay, Phase, Redraw, Screen},
    input::{Device, Hint, KeyLabels},
    layout::Layout,
    library::Preferences,
    widgets::{Dialog, Focus, Scroll, column, hint_row},
};

/// What is drawn over what.
#[derive(Clone, Copy)]
enum Depth {
    Floating = 1,
    Dialog,
    Veil,
    /// With its dialog one above.
    Afterimage,
    Toast = 6,
}

impl Depth {
    fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A root node that goes when the screen is rebuilt.
#[derive(Component)]
struct OnScreen;

/// A schedule of its own, so that a frame in which nothing is stale does not ask each screen in turn.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Rebuild;

pub(super) fn plugin(app: &mut App) {
    let is_stale = || {
        (state_changed::<Screen>.or_eager(|redraw: Res<Redraw>| redraw.0))
            .or_eager(resource_changed::<Layout>)
            .or_eager(resource_changed::<Device>)
            .or_eager(resource_changed::<Preferences>)
            .or_eager(resource_changed::<KeyLabels>)
    };
    let screen = (
        despawn_all::<OnScreen>,
        title::spawn.run_if(in_state(Screen::Title)),
        modes::spawn.run_if(in_state(Screen::Modes)),
        puzzles::spawn.run_if(in_state(Screen::Puzzles)),
        daily::spawn.run_if(in_state(Screen::Daily)),
        help::spawn.run_if(in_state(Screen::Help)),
        tournament::spawn_setup.run_if(in_state(Screen::Tournament)),
        tournament::standings::spawn.run_if(in_state(Screen::Standings)),
        strategies::spawn.run_if(in_state(Screen::Strategies)),
        play::spawn.run_if(shows_a_game),
        settings::spawn.run_if(in_state(Screen::Settings)),
        records::spawn.run_if(in_state(Screen::Records)),
        replays::spawn.run_if(in_state(Screen::Replays)),
        review::spawn.run_if(in_state(Screen::Review)),
    );
    let dialog =
        (despawn_all::<Dialog>, dialogs::spawn.run_if(in_state(Screen::Play)), overlays::spawn);
    let rebuild = (
        despawn_all::<Afterimage>
            .run_if(state_changed::<Screen>.or_eager(resource_changed::<Layout>)),
        (cross_fade::begin, return_to_place).run_if(state_changed::<Screen>),
        dialogs::focus_first_answer.run_if(
            in_state(Screen::Play)
                .and_eager(state_changed::<Phase>.or_eager(resource_changed::<OpenOverlay>)),
        ),
        overlays::lend_focus.run_if(resource_changed::<OpenOverlay>),
        screen.chain().run_if(is_stale()),
        dialog.chain().run_if(is_stale().or_eager(state_changed::<Phase>)),
        |mut redraw: ResMut<Redraw>| redraw.0 = false,
    );
    app.add_plugins((
        build_up::plugin,
        title::plugin,
        daily::plugin,
        modes::plugin,
        notice::plugin,
        play::plugin,
        records::plugin,
        reminder::plugin,
        replays::plugin,
        review::plugin,
        settings::plugin,
        strategies::plugin,
        tournament::standings::plugin,
    ))
    .add_systems(Rebuild, rebuild.chain())
    .add_systems(
        Update,
        (
            (|world: &mut World| world.run_schedule(Rebuild))
                .run_if(
                    is_stale()
                        .or_eager(state_changed::<Phase>)
                        .or_eager(resource_changed::<OpenOverlay>),
                )
                .in_set(Stage::Build),
            cross_fade::fade.in_set(Stage::Dress),
        ),
    );
}

fn shows_a_game(screen: Res<State<Screen>>) -> bool {
    matches!(**screen, Screen::Play | Screen::Watch)
}

/// Coming back to the title or from the viewer, the focus and the list are where they were left.
/// Otherwise a screen starts without a focus, and chooses one as it is built.
fn return_to_place(
    screen: Res<State<Screen>>,
    (mut focus, mut scroll): (ResMut<Focus>, ResMut<Scroll>),
    mut trail: Local<Vec<(Screen, Option<Command>, f32)>>,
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
fn whole_window(gap: f32) -> Node {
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
fn hint_bar_height(layout: &Layout) -> f32 {
    layout.pick(54.0, 28.0, 54.0)
}

fn hint_bar(hints: Vec<Hint>, layout: &Layout) -> impl Bundle + use<> {
    let has_room_for_all = layout.size.x >= 96.0 * hints.len() as f32;
    let hints = hints.into_iter().filter(|hint| has_room_for_all || !hint.is_extra).collect();
    let height = px(hint_bar_height(layout));
    let node = Node {
        width: percent(100),
        height,
        flex_shrink: 0.0,
        padding: UiRect::horizontal(px(8)),
        ..default()
    };
    (node, children![hint_row(hints, layout.pick(14.0, 12.0, 12.0))])
}
