//! A key that does nothing brings up a short reminder of those that do.

use bevy::prelude::*;

use super::{Depth, OnScreen, despawn_all, whole_window};
use crate::app::{
    base::{layout::Layout, screen::Phase, stage::Stage, theme},
    input::{KeyPrompts, KeyUsed},
    render::fleeting,
    widgets::{Edge, column, panel, prompt_row},
};

const SHOWN_MS: u64 = 3000;

#[derive(Component)]
pub struct KeyReminder;

pub(super) fn plugin(app: &mut App) {
    let remind = (
        despawn_all::<KeyReminder>.run_if(state_changed::<Phase>),
        remind.run_if(on_message::<KeyUsed>),
    );
    app.add_systems(Update, remind.chain().in_set(Stage::Mirror));
}

fn remind(
    prompts: KeyPrompts,
    layout: Res<Layout>,
    mut keys: MessageReader<KeyUsed>,
    shown: Query<Entity, With<KeyReminder>>,
    mut commands: Commands,
) {
    let Some(key) = keys.read().last() else { return };
    if key.is_bound {
        return despawn_all(shown, commands);
    }
    let stay = fleeting(SHOWN_MS, |transform: &mut UiTransform, time| {
        // The reminder drops out of the window in its last moments.
        transform.translation.y = px((time - 0.95).max(0.0) * 3000.0);
    });
    if let Ok(toast) = shown.single() {
        commands.entity(toast).insert(stay);
        return;
    }
    let prompts = prompts.of(prompts.context());
    let width = px((layout.size.x - 16.0).min(120.0 * prompts.len() as f32 + 80.0));
    let (node, background, _) = panel(Node { width, ..column(0.0) }, 10.0);
    commands.spawn((
        (KeyReminder, OnScreen, Depth::Toast.index(), stay),
        Node {
            justify_content: JustifyContent::End,
            padding: UiRect::bottom(px(4)),
            ..whole_window(0.0)
        },
        children![(
            node,
            background,
            Edge(theme::FOCUS),
            children![prompt_row(prompts, layout.pick(14.0, 13.0, 13.0))]
        )],
    ));
}
