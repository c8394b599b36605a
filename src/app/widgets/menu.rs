//! Which controls can be pressed, and which of them has the keyboard's focus.

use bevy::{ecs::system::SystemParam, prelude::*, ui::ComputedStackIndex};

use super::{
    button::{Chosen, Control, Look},
    form::KNOB,
    scroll::{List, Scroll},
};
use crate::{
    app::base::action::{SliderMove, UiAction},
    rules::Direction,
};

/// The root of a dialog. While one is up, only its own controls can be pressed.
#[derive(Component)]
pub struct Dialog;

/// One of the tabs at the top of a page.
#[derive(Component)]
pub struct PageTab;

/// One of the columns of a page. At its edge, left and right go over to the next.
#[derive(Component)]
pub struct Pane;

/// The focused control. It is known by its action, so it outlives a rebuild of the screen.
/// During play there is none, which leaves Space and Enter nothing to press.
#[derive(Resource, Default)]
pub struct Focus(pub Option<UiAction>);

/// A control on screen. Its area is in physical pixels, and may be scrolled out of sight.
#[derive(Clone, Copy)]
struct Found {
    ui_action: UiAction,
    area: Rect,
    is_listed: bool,
    is_chosen: bool,
    is_primary: bool,
    pane: Option<Entity>,
}

impl Found {
    fn is_followed_in_line_by(&self, next: &Self) -> bool {
        let is_level =
            next.area.min.y < self.area.center().y && self.area.center().y < next.area.max.y;
        (self.is_listed, self.pane) == (next.is_listed, next.pane) && is_level
    }
}

impl Focus {
    /// Moves the focus to what the pointer has chosen, on a screen that has a focus.
    pub fn follow(&mut self, pointed: Option<UiAction>) {
        if let (Some(_), Some(pointed)) = (self.0, pointed) {
            self.0 = Some(pointed.get::<SliderMove>().map_or(pointed, |step| step.slider));
        }
    }

    /// Moves the focus sideways to another pane, if it is at the edge of its own. Returns whether
    /// it has.
    pub fn change_pane(&mut self, way: Direction, menu: &Menu, scroll: &mut Scroll) -> bool {
        let (stops, sign) = (menu.stops(), way.step().x as f32);
        let Some(from) =
            stops.iter().find(|stop| Some(stop.ui_action) == self.0 && stop.pane.is_some())
        else {
            return false;
        };
        let offset = |stop: &Found| stop.area.center() - from.area.center();
        let ahead = || stops.iter().filter(|stop| sign * offset(stop).x > from.area.width() / 2.0);
        let others = ahead().filter(|stop| stop.pane.is_some() && stop.pane != from.pane);
        let nearest =
            others.min_by_key(|stop| (!stop.is_chosen || sign > 0.0, offset(stop).length() as u32));
        let Some(target) =
            nearest.filter(|_| !ahead().any(|stop| from.is_followed_in_line_by(stop)))
        else {
            return false;
        };
        self.0 = Some(target.ui_action);
        if target.is_listed {
            scroll.reveal(target.area, menu)
        }
        true
    }

    /// Moves the focus. Left and right go through the controls in reading order, and up and down go
    /// from line to line.
    pub fn steer(&mut self, way: Direction, menu: &Menu, scroll: &mut Scroll) {
        let stops = menu.stops();
        let Some(index) = stops.iter().position(|stop| Some(stop.ui_action) == self.0) else {
            let first = stops.iter().min_by_key(|stop| !stop.is_primary);
            self.0 = self.0.or(first.map(|stop| stop.ui_action));
            return;
        };
        let by = if matches!(way, Direction::Left | Direction::Up) { -1 } else { 1 };
        let next =
            |index: usize, count: usize| (index as isize + by).rem_euclid(count as isize) as usize;
        let lines: Vec<&[Found]> = stops.chunk_by(Found::is_followed_in_line_by).collect();
        let line = lines
            .iter()
            .position(|line| line.iter().any(|stop| Some(stop.ui_action) == self.0))
            .unwrap_or(0);
        if way == Direction::Down && line + 1 == lines.len() && scroll.has_more() {
            // What is below the last control is there to be read.
            return scroll.by_pages(0.5, menu);
        }
        let target = if way.step().y == 0 || lines.len() == 1 {
            stops[next(index, stops.len())]
        } else {
            let distance = |stop: &Found| {
                // The focus enters the tabs at the open one, and leaves them for the start of a
                // line.
                let from = if stop.is_listed && !stops[index].is_listed {
                    0.0
                } else {
                    stops[index].area.min.x + 1.0
                };
                let nearest = from.max(stop.area.min.x).min(stop.area.max.x);
                (!stop.is_chosen || stop.is_listed, (nearest - from).abs() as u32)
            };
            lines[next(line, lines.len())]
                .iter()
                .copied()
                .min_by_key(distance)
                .unwrap_or(stops[index])
        };
        self.0 = Some(target.ui_action);
        let is_at_top = stops
            .iter()
            .take_while(|stop| stop.ui_action != target.ui_action)
            .all(|stop| !stop.is_listed);
        if is_at_top {
            scroll.go_to(0.0)
        }
        if target.is_listed {
            scroll.reveal(target.area, menu)
        }
    }
}

/// Gives the focus to the nearest control when the focused one goes away.
pub(super) fn keep_focus(mut focus: ResMut<Focus>, menu: Menu, mut last_seen: Local<Vec2>) {
    let Some(focused) = focus.0 else { return };
    let distance =
        |stop: &&Found| (stop.ui_action != focused, stop.area.center().distance(*last_seen) as u32);
    if let Some(stop) = menu.stops().iter().min_by_key(distance) {
        (focus.0, *last_seen) = (Some(stop.ui_action), stop.area.center());
    }
}

/// Scrolls the focused control into view, since another layout has it in another place.
pub(super) fn reveal_focus(focus: Res<Focus>, menu: Menu, mut scroll: ResMut<Scroll>) {
    if let Some(focused) = focus.0 {
        menu.reveal(focused, &mut scroll);
    }
}

type Place = (&'static ComputedNode, &'static UiGlobalTransform);

fn area((node, place): (&ComputedNode, &UiGlobalTransform)) -> Rect {
    Rect::from_center_size(place.translation, node.size)
}

#[derive(SystemParam)]
pub struct Menu<'w, 's> {
    controls:
        Query<'w, 's, (Entity, &'static Control, Has<Chosen>, Place, &'static ComputedStackIndex)>,
    dialogs: Query<'w, 's, (), With<Dialog>>,
    tabs: Query<'w, 's, &'static Control, With<PageTab>>,
    lists: Query<'w, 's, Place, With<List>>,
    panes: Query<'w, 's, (), With<Pane>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Menu<'_, '_> {
    /// Returns the controls that can be pressed, in reading order.
    fn found(&self) -> Vec<Found> {
        let mut found: Vec<_> =
            self.controls.iter().filter(|(entity, ..)| self.is_reachable(*entity)).collect();
        found.sort_by_key(|(.., order)| order.0);
        let describe = |(entity, control, is_chosen, place, _): (_, &Control, _, _, _)| {
            let is_listed =
                self.parents.iter_ancestors(entity).any(|parent| self.lists.contains(parent));
            let pane =
                self.parents.iter_ancestors(entity).find(|&parent| self.panes.contains(parent));
            Found {
                ui_action: control.ui_action,
                area: area(place),
                is_listed,
                is_chosen,
                is_primary: control.look == Look::Primary,
                pane,
            }
        };
        found.into_iter().map(describe).collect()
    }

    /// Returns the controls that the focus stops at. A slider's own keys stand in for its two
    /// buttons.
    fn stops(&self) -> Vec<Found> {
        self.found()
            .into_iter()
            .filter(|found| found.ui_action.get::<SliderMove>().is_none())
            .collect()
    }

    /// Returns the controls in sight, with their areas in physical pixels.
    pub fn buttons(&self) -> Vec<(UiAction, Rect)> {
        let clipped = |found: Found| match self.list_area().filter(|_| found.is_listed) {
            Some(list) => (found.ui_action, found.area.intersect(list)),
            None => (found.ui_action, found.area),
        };
        self.found().into_iter().map(clipped).filter(|(_, area)| !area.is_empty()).collect()
    }

    /// Returns the part of a control that is in sight, in physical pixels.
    pub fn area_of(&self, ui_action: UiAction) -> Option<Rect> {
        self.buttons().into_iter().find(|(found, _)| *found == ui_action).map(|(_, area)| area)
    }

    /// Scrolls a control into view, if it is in the list.
    pub fn reveal(&self, ui_action: UiAction, scroll: &mut Scroll) {
        let stops = self.stops();
        if let Some(stop) = stops.iter().find(|stop| stop.is_listed && stop.ui_action == ui_action)
        {
            scroll.reveal(stop.area, self);
        }
    }

    pub fn primary(&self) -> Option<UiAction> {
        self.found().into_iter().find(|found| found.is_primary).map(|found| found.ui_action)
    }

    pub fn is_tab(&self, ui_action: UiAction) -> bool {
        self.tabs.iter().any(|tab| tab.ui_action == ui_action)
    }

    pub fn tab_beside(&self, by: i8) -> Option<UiAction> {
        let mut tabs = self.found();
        tabs.retain(|found| self.is_tab(found.ui_action));
        let open = tabs.iter().position(|tab| tab.is_chosen)? + tabs.len();
        Some(tabs[open.wrapping_add_signed(by.into()) % tabs.len()].ui_action)
    }

    pub fn is_reachable(&self, control: Entity) -> bool {
        self.dialogs.is_empty() || self.dialogs.contains(self.parents.root_ancestor(control))
    }

    pub fn button_at(&self, pixel: Vec2) -> Option<UiAction> {
        self.buttons()
            .into_iter()
            .rfind(|(_, area)| area.contains(pixel))
            .map(|(ui_action, _)| ui_action)
    }

    /// Returns how far along its track a slider is at this pixel, from 0 to 1.
    pub fn share_along(&self, slider: UiAction, x: f32) -> Option<f32> {
        let (.., place, _) =
            self.controls.iter().find(|(_, control, ..)| control.ui_action == slider)?;
        let (track, knob) = (area(place), KNOB / place.0.inverse_scale_factor);
        Some(((x - track.min.x - knob / 2.0) / (track.width() - knob).max(1.0)).clamp(0.0, 1.0))
    }

    /// Returns the area of the window that scrolls, unless a dialog covers it.
    pub fn list_area(&self) -> Option<Rect> {
        self.list().map(|(area, _)| area)
    }

    pub(super) fn list(&self) -> Option<(Rect, &ComputedNode)> {
        self.lists
            .iter()
            .next()
            .filter(|_| self.dialogs.is_empty())
            .map(|place| (area(place), place.0))
    }
}
