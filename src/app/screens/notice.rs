//! Sentences across the edge of the window, about something that has happened or gone wrong.

use std::time::Duration;

use bevy::prelude::*;

use super::{Depth, whole_window};
use crate::app::{
    Stage,
    audio::Cue,
    flow::Screen,
    layout::{Form, Layout},
    rest::Rest,
    strings::Phrase,
    theme,
    widgets::{Edge, Enlarged, column, panel, plain},
};
use crate::sound::Effect;

const NEWS_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(9);

#[derive(Message, Clone, PartialEq)]
pub struct Notice {
    phrase: Phrase,
    is_warning: bool,
}

impl Notice {
    pub fn news(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), is_warning: false }
    }

    pub fn warning(phrase: impl Into<Phrase>) -> Self {
        Self { phrase: phrase.into(), is_warning: true }
    }
}

/// The notices that are up or waiting their turn, each with how long it has been shown.
#[derive(Resource, Default)]
struct Queue(Vec<(Notice, Duration)>);

#[derive(Component)]
struct Stack;

#[derive(Component)]
pub struct NoticeText;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Notice>()
        .init_resource::<Queue>()
        .add_systems(OnExit(Screen::Title), |mut queue: ResMut<Queue>| {
            queue.0.retain(|(_, shown)| shown.is_zero())
        })
        .add_systems(Update, show.in_set(Stage::Mirror));
}

fn show(
    mut new: MessageReader<Notice>,
    mut queue: ResMut<Queue>,
    (layout, screen, time, rest): (Res<Layout>, Res<State<Screen>>, Res<Time>, Res<Rest>),
    stacks: Query<Entity, With<Stack>>,
    mut on_screen: Local<Vec<Notice>>,
    mut cues: MessageWriter<Cue>,
    mut commands: Commands,
) {
    for notice in new.read() {
        cues.write_batch(notice.is_warning.then_some(Cue(Effect::Warning)));
        // News is stale once there is newer.
        queue.0.retain(|(old, _)| old != notice && old.is_warning);
        queue.0.push((notice.clone(), Duration::ZERO));
    }
    queue.0.retain(|(notice, shown)| {
        *shown < if notice.is_warning { WARNING_TIME } else { NEWS_TIME }
    });
    let mut wanted = Vec::new();
    for (notice, shown) in queue.0.iter_mut().take(layout.pick(3, 2, 2)) {
        *shown += time.delta() + if shown.is_zero() { Duration::ZERO } else { rest.slept };
        wanted.push(notice.clone());
    }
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
