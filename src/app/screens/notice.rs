//! A sentence across the top of the title screen, about something that went wrong on the way.

use bevy::prelude::*;

use super::{Depth, whole_window};
use crate::app::{
    flow::Screen,
    strings::Phrase,
    theme,
    widgets::{column, panel, plain},
};

/// Spawn one to show it. It stays until the player leaves the title screen.
#[derive(Component)]
pub struct Notice(pub Phrase);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(frame_notice);
}

fn frame_notice(added: On<Add, Notice>, notices: Query<&Notice>, mut commands: Commands) -> Result {
    let words = plain(notices.get(added.entity)?.0.clone(), 14.0, theme::TEXT);
    commands.entity(added.entity).insert((words, TextLayout::justify(Justify::Center)));
    let (node, background, _) = panel(Node { max_width: percent(94), ..column(0.0) }, 12.0);
    let frame = commands
        .spawn((node, background, BorderColor::all(theme::REWARD)))
        .add_child(added.entity)
        .id();
    let top = Node {
        justify_content: JustifyContent::Start,
        padding: UiRect::top(px(8)),
        ..whole_window(0.0)
    };
    commands.spawn((top, Depth::Toast.index(), DespawnOnExit(Screen::Title))).add_child(frame);
    Ok(())
}
