//! The screens. Each is built afresh when it, the window's layout or the input device changes.

mod dialogs;
mod notice;
mod play;
mod reminder;
mod title;

use bevy::prelude::*;

#[cfg(test)]
pub(super) use self::play::{Banner, Flight};
pub(super) use self::{notice::Notice, reminder::Toast};
use super::{
    Stage,
    flow::{GameStarted, Phase, Screen},
    input::{Device, Hint},
    layout::Layout,
    theme,
    view::fleeting,
    widgets::{Dialog, column, hint_row},
};

/// What is drawn over what.
#[derive(Clone, Copy)]
enum Depth {
    Floating = 1,
    Dialog,
    Toast,
    Fade,
}

impl Depth {
    fn index(self) -> GlobalZIndex {
        GlobalZIndex(self as i32)
    }
}

/// A root node that goes when the screen is rebuilt.
#[derive(Component)]
struct OnScreen;

pub(super) fn plugin(app: &mut App) {
    let is_stale = || {
        (state_changed::<Screen>.or_eager(on_message::<GameStarted>))
            .or_eager(resource_changed::<Layout>)
            .or_eager(resource_changed::<Device>)
    };
    let screen = (
        despawn_all::<OnScreen>,
        title::spawn.run_if(in_state(Screen::Title)),
        play::spawn.run_if(in_state(Screen::Play)),
    );
    let dialog = (despawn_all::<Dialog>, dialogs::spawn.run_if(in_state(Screen::Play)));
    let rebuild = (
        screen.chain().run_if(is_stale()),
        dialog.chain().run_if(is_stale().or_eager(state_changed::<Phase>)),
        fade_in.run_if(state_changed::<Screen>),
        title::focus_last_game.run_if(state_changed::<Screen>.and_then(in_state(Screen::Title))),
        dialogs::focus_first_answer.run_if(state_changed::<Phase>),
    );
    app.add_plugins((notice::plugin, play::plugin, reminder::plugin))
        .add_systems(Update, rebuild.in_set(Stage::Build));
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
    let has_room_for_all = layout.size.x >= 112.0 * hints.len() as f32;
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

fn fade_in(mut commands: Commands) {
    let fade =
        fleeting(150, |veil: &mut BackgroundColor, time| veil.0.set_alpha(1.0 - time * time));
    commands.spawn((
        whole_window(0.0),
        BackgroundColor(theme::BACKGROUND_EDGE),
        Depth::Fade.index(),
        fade,
    ));
}
