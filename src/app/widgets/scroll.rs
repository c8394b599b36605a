//! The part of a page that scrolls. A screen has at most one.

use bevy::prelude::*;

use super::{menu::Menu, paint::Fill, panel::column, text::Enlarged};
use crate::app::base::{idle::IdleTracker, theme};

/// The room that is kept around a control that is scrolled into view.
const MARGIN: f32 = 36.0;
/// The share of a flick's speed that is left after a second.
const GLIDE: f32 = 0.03;
/// The speed, in units a second, below which a list comes to rest.
const SLOWEST: f32 = 40.0;

#[derive(Component)]
#[require(Enlarged)]
pub struct List;

#[derive(Component)]
pub(super) struct Thumb;

/// A part of a list that is scrolled into view whenever it is built.
#[derive(Component)]
pub struct InView;

/// How far the list is scrolled, in units. It is a resource so that it outlives a rebuild.
#[derive(Resource, Default)]
pub struct Scroll {
    offset: f32,
    most: f32,
    speed: f32,
    /// How far a finger has dragged the list in this frame, or None if no finger holds it.
    dragged: Option<f32>,
}

impl Scroll {
    pub fn go_to(&mut self, offset: f32) {
        (self.offset, self.speed) = (offset, 0.0);
    }

    pub fn offset(&self) -> f32 {
        self.offset
    }

    pub fn by(&mut self, units: f32) {
        self.go_to((self.offset + units).clamp(0.0, self.most));
    }

    pub fn by_pages(&mut self, pages: f32, menu: &Menu) {
        if let Some((area, node)) = menu.list() {
            self.by(pages * (area.height() * node.inverse_scale_factor - MARGIN));
        }
    }

    pub(super) fn has_more(&self) -> bool {
        self.offset + 1.0 < self.most
    }

    /// Scrolls no more than it must to show this area of the last layout.
    pub(super) fn reveal(&mut self, area: Rect, menu: &Menu) {
        let Some((list, node)) = menu.list() else { return };
        self.most = (node.content_size.y - node.size.y).max(0.0) * node.inverse_scale_factor;
        let units = |pixels: f32| (pixels + node.scroll_position.y) * node.inverse_scale_factor;
        let (least, most) =
            (units(area.max.y - list.max.y) + MARGIN, units(area.min.y - list.min.y) - MARGIN);
        self.go_to(self.offset.max(least).min(most).clamp(0.0, self.most));
    }

    pub fn drag(&mut self, units: f32) {
        self.offset = (self.offset + units).clamp(0.0, self.most);
        *self.dragged.get_or_insert(0.0) += units;
    }

    pub fn let_go(&mut self) {
        self.dragged = None;
    }

    /// Stops the list, and returns whether it was rolling.
    pub fn catch(&mut self) -> bool {
        std::mem::take(&mut self.speed).abs() > 4.0 * SLOWEST
    }
}

/// Fills a column's spare room with a list, whose rows `fill` spawns.
pub fn spawn_list(
    parent: &mut ChildSpawnerCommands,
    gap: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    let room = || Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_width: px(0),
        min_height: px(0),
        ..column(0.0)
    };
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(-8),
        width: px(4),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    parent.spawn(room()).with_children(|frame| {
        frame.spawn((List, Node { overflow: Overflow::scroll_y(), ..room() })).with_children(
            |list| {
                // The padding keeps the ring of the focus from being cut off.
                list.spawn(Node {
                    width: percent(100),
                    flex_shrink: 0.0,
                    padding: UiRect::vertical(px(4)),
                    ..column(gap)
                })
                .with_children(fill);
            },
        );
        frame.spawn((Thumb, thumb, Fill(theme::WELL_BORDER)));
    });
}

pub(super) fn bring_into_view(
    parts: Query<(&ComputedNode, &UiGlobalTransform), Added<InView>>,
    menu: Menu,
    mut scroll: ResMut<Scroll>,
) {
    for ((node, place), (_, list)) in parts.iter().zip(menu.list()) {
        // The usual margin is too much for a part that nearly fills the list.
        let area = Rect::from_center_size(place.translation, node.size);
        let inset = Vec2::Y * (MARGIN - 4.0) / list.inverse_scale_factor;
        scroll.reveal(Rect { min: area.min + inset, max: area.max - inset }, &menu);
    }
}

pub(super) fn roll(
    mut scroll: ResMut<Scroll>,
    list: Option<Single<(&ComputedNode, &mut ScrollPosition), With<List>>>,
    mut thumbs: Query<&mut Node, With<Thumb>>,
    time: Res<Time>,
    mut idle: ResMut<IdleTracker>,
    mut height: Local<f32>,
) {
    let Some((node, mut position)) = list.map(Single::into_inner) else {
        scroll.most = 0.0;
        return;
    };
    let seconds = time.delta_secs().max(0.001);
    if let Some(dragged) = scroll.dragged.as_mut().map(std::mem::take) {
        scroll.speed = scroll.speed.lerp(dragged / seconds, 0.6);
    } else if scroll.speed.abs() > SLOWEST {
        scroll.offset += scroll.speed * seconds;
        scroll.speed *= GLIDE.powf(seconds);
        idle.keep_awake_if(true);
    }
    // A list that has just been built has no size yet.
    if !node.is_empty() {
        *height = node.size.y * node.inverse_scale_factor;
        scroll.most = (node.content_size.y * node.inverse_scale_factor - *height).max(0.0);
        let within = scroll.offset.clamp(0.0, scroll.most);
        if within != scroll.offset {
            scroll.go_to(within);
        }
    }
    if position.y != scroll.offset {
        position.y = scroll.offset;
    }
    let whole = (*height + scroll.most).max(1.0);
    let length = percent(if scroll.most < 1.0 { 0.0 } else { 100.0 * *height / whole });
    let top = percent(100.0 * scroll.offset.min(scroll.most) / whole);
    for mut thumb in thumbs.iter_mut().filter(|thumb| (thumb.top, thumb.height) != (top, length)) {
        (thumb.top, thumb.height) = (top, length);
    }
}
