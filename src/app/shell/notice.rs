//! Sentences across the edge of the window, about something that has happened or gone wrong.

use std::time::Duration;

use bevy::prelude::*;

use super::{Depth, key_bar_height};
use crate::{
    app::{
        base::{
            feedback::{Notice, PlaySound},
            host::DataReceived,
            idle::IdleTracker,
            layout::Layout,
            screen::Screen,
            stage::Stage,
            theme::{self, CurrentTheme},
        },
        render::BoardSlot,
        widgets::{CENTRED_LINES, Edge, Enlarged, column, panel, plain},
    },
    sound::Effect,
};

const NEWS_TIME: Duration = Duration::from_secs(4);
const WARNING_TIME: Duration = Duration::from_secs(9);
/// The width of the top left corner, where the way back must stay in sight.
const CORNER: f32 = 58.0;

/// The notices that are up or waiting their turn, each with how long it has been shown.
#[derive(Resource, Default)]
struct Queue(Vec<(Notice, Duration)>);

#[derive(Component)]
struct Stack;

#[derive(Component)]
pub struct NoticeText;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .init_resource::<Place>()
        .add_systems(OnExit(Screen::Home), clear_old)
        .add_systems(OnExit(Screen::Friends), clear_old)
        .add_systems(PreUpdate, clear_old.run_if(has_received).in_set(Stage::ReceiveData))
        .add_systems(Update, (find_place, advance_queue, show).chain().in_set(Stage::Mirror));
}

/// Returns whether the player has handed in a file or a paste, which the old notices would seem to
/// be about.
fn has_received(mut received: MessageReader<DataReceived>) -> bool {
    received.read().filter(|data| data.source.is_from_player()).count() > 0
}

fn clear_old(mut queue: ResMut<Queue>) {
    queue.0.retain(|(_, shown)| shown.is_zero())
}

/// Where notices go, in units, and how many of them fit there.
#[derive(Resource, Clone, Copy, Default, PartialEq)]
struct Place {
    area: Rect,
    most: usize,
}

/// Finds the room beside or above any boards. The key bar is at the foot, which is never used.
fn find_place(
    mut place: ResMut<Place>,
    slots: Query<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>,
    layout: Res<Layout>,
) {
    if slots.iter().any(|(node, _)| node.is_empty()) && !layout.is_changed() {
        return;
    }
    let area_of = |(node, at): (&ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(
            at.translation / layout.pixels_per_unit,
            node.size / layout.pixels_per_unit,
        )
    };
    let size = layout.size - Vec2::Y * key_bar_height(&layout);
    let across = |bottom| {
        let margin = ((size.x - 680.0) / 2.0).max(0.0);
        Rect::new(margin.max(CORNER), 0.0, size.x - margin, bottom)
    };
    let beside = |left: f32, right: f32| Place {
        area: Rect::new(left, 0.0, right, size.y),
        most: layout.pick(3, 1, 1),
    };
    place.set_if_neq(match slots.iter().map(area_of).reduce(|all, board| all.union(board)) {
        None => Place { area: across(size.y), most: layout.pick(3, 2, 2) },
        Some(boards) if boards.min.x >= 200.0 => beside(0.0, boards.min.x.min(330.0)),
        Some(boards) if boards.min.y < 48.0 && size.x - boards.max.x >= 200.0 => {
            beside(boards.max.x.max(size.x - 440.0), size.x)
        }
        Some(boards) if (CORNER + 200.0..size.x / 2.0).contains(&boards.max.x) => {
            Place { area: Rect::new(CORNER, 0.0, boards.max.x, boards.min.y), most: 1 }
        }
        Some(boards) => Place { area: across(boards.min.y), most: 1 },
    });
}

fn advance_queue(
    mut new: MessageReader<Notice>,
    mut queue: ResMut<Queue>,
    mut sounds: MessageWriter<PlaySound>,
    place: Res<Place>,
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
    for (_, shown) in queue.0.iter_mut().take(place.most) {
        *shown += time.delta() + if shown.is_zero() { Duration::ZERO } else { idle.slept };
    }
}

fn show(
    queue: Res<Queue>,
    place: Res<Place>,
    theme: Res<CurrentTheme>,
    stacks: Query<Entity, With<Stack>>,
    mut on_screen: Local<Vec<Notice>>,
    mut commands: Commands,
) {
    let wanted: Vec<_> = queue.0.iter().take(place.most).map(|(it, _)| it.clone()).collect();
    if *on_screen == wanted && !place.is_changed() && !theme.is_changed() {
        return;
    }
    stacks.iter().for_each(|stack| commands.entity(stack).despawn());
    let area = place.area.inflate(-4.0);
    let top = Node {
        position_type: PositionType::Absolute,
        left: px(area.min.x),
        top: px(area.min.y),
        width: px(area.width()),
        align_items: AlignItems::Center,
        ..column(6.0)
    };
    let is_roomy = area.height() > 140.0;
    commands
        .spawn((Stack, top, Depth::Toast.index()))
        .insert_if(Enlarged::default(), || is_roomy)
        .with_children(|stack| {
            for notice in &wanted {
                let (node, background, _) =
                    panel(Node { max_width: px(area.width()), ..column(0.0) }, 0.0);
                let node = Node {
                    padding: UiRect::axes(px(12), px(if is_roomy { 10 } else { 5 })),
                    ..node
                };
                let colour = if notice.is_warning { theme::REWARD } else { theme::FOCUS };
                let words =
                    plain(notice.phrase.clone(), if is_roomy { 14.0 } else { 13.0 }, theme::TEXT);
                stack.spawn((
                    node,
                    background,
                    Edge(colour),
                    children![(NoticeText, words, CENTRED_LINES)],
                ));
            }
        });
    *on_screen = wanted;
}
