//! Sentences across the edge of the window, about something that has happened or gone wrong.

use std::time::Duration;

use bevy::prelude::*;

use super::{Depth, whole_window};
use crate::{
    app::{
        base::{
            feedback::{Notice, PlaySound},
            host::{DataReceived, Source},
            idle::IdleTracker,
            layout::{Form, Layout},
            screen::Screen,
            stage::Stage,
            theme,
        },
        widgets::{Edge, Enlarged, column, panel, plain},
    },
    sound::Effect,
};

const NEWS_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(9);

/// The notices that are up or waiting their turn, each with how long it has been shown.
#[derive(Resource, Default)]
struct Queue(Vec<(Notice, Duration)>);

#[derive(Component)]
struct Stack;

#[derive(Component)]
pub struct NoticeText;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .add_systems(OnExit(Screen::Title), clear_old)
        .add_systems(PreUpdate, clear_old.run_if(has_received).in_set(Stage::ReceiveData))
        .add_systems(Update, (advance_queue, show).chain().in_set(Stage::Mirror));
}

/// What was said of the last file or paste would seem to be about the new one.
fn has_received(mut received: MessageReader<DataReceived>) -> bool {
    received.read().filter(|data| data.source != Source::Network).count() > 0
}

fn clear_old(mut queue: ResMut<Queue>) {
    queue.0.retain(|(_, shown)| shown.is_zero())
}

fn most_at_once(layout: &Layout) -> usize {
    layout.pick(3, 2, 2)
}

fn advance_queue(
    mut new: MessageReader<Notice>,
    mut queue: ResMut<Queue>,
    mut sounds: MessageWriter<PlaySound>,
    layout: Res<Layout>,
    time: Res<Time>,
    idle: Res<IdleTracker>,
) {
    for notice in new.read() {
        sounds.write_batch(notice.is_warning.then_some(PlaySound(Effect::Warning)));
        // News is stale once there is newer.
        queue.0.retain(|(old, _)| old != notice && old.is_warning);
        queue.0.push((notice.clone(), Duration::ZERO));
    }
    queue.0.retain(|(notice, shown)| {
        *shown < if notice.is_warning { WARNING_TIME } else { NEWS_TIME }
    });
    for (_, shown) in queue.0.iter_mut().take(most_at_once(&layout)) {
        *shown += time.delta() + if shown.is_zero() { Duration::ZERO } else { idle.slept };
    }
}

fn show(
    queue: Res<Queue>,
    layout: Res<Layout>,
    screen: Res<State<Screen>>,
    stacks: Query<Entity, With<Stack>>,
    mut on_screen: Local<Vec<Notice>>,
    mut commands: Commands,
) {
    let wanted: Vec<_> =
        queue.0.iter().take(most_at_once(&layout)).map(|(it, _)| it.clone()).collect();
    if *on_screen == wanted && !layout.is_changed() && !screen.is_changed() {
        return;
    }
    stacks.iter().for_each(|stack| commands.entity(stack).despawn());
    // At the top they would hide a falling piece, or the buttons of a phone.
    let is_at_top = layout.form == Form::Wide && **screen != Screen::Play;
    let top = Node {
        justify_content: if is_at_top { JustifyContent::Start } else { JustifyContent::End },
        padding: UiRect::vertical(px(layout.pick(4, 0, 4))),
        ..whole_window(6.0)
    };
    commands.spawn((Stack, Enlarged, top, Depth::Toast.index())).with_children(|stack| {
        for notice in &wanted {
            let (node, background, _) = panel(
                Node { max_width: px((layout.size.x - 20.0).min(640.0)), ..column(0.0) },
                12.0,
            );
            // In a low window it must stay under the well.
            let node = Node { padding: UiRect::axes(px(12), px(layout.pick(12, 4, 12))), ..node };
            let edge = Edge(if notice.is_warning { theme::REWARD } else { theme::FOCUS });
            let lines = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
            stack.spawn((
                node,
                background,
                edge,
                children![(NoticeText, plain(notice.phrase.clone(), 14.0, theme::TEXT), lines)],
            ));
        }
    });
    *on_screen = wanted;
}
