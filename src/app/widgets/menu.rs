//! Which controls can be pressed, and which of them has the keyboard's focus.

use bevy::{ecs::system::SystemParam, prelude::*, ui::ComputedStackIndex};

use super::Control;
use crate::app::flow::Command;

/// The root of a dialog. While one is up, only its own controls can be pressed.
#[derive(Component)]
pub struct Dialog;

/// The focused control. It is known by its command, so it outlives a rebuild of the screen.
/// During play there is none, which leaves Space and Enter nothing to press.
#[derive(Resource, Default)]
pub struct Focus(pub Option<Command>);

impl Focus {
    pub fn step(&mut self, menu: &Menu, by: isize) {
        let buttons = menu.buttons();
        if let Some(index) = buttons.iter().position(|&(command, _)| Some(command) == self.0) {
            let next = (index as isize + by).rem_euclid(buttons.len() as isize);
            self.0 = Some(buttons[next as usize].0);
        }
    }
}

type Placed = (
    Entity,
    &'static Control,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    &'static ComputedStackIndex,
);

#[derive(SystemParam)]
pub struct Menu<'w, 's> {
    controls: Query<'w, 's, Placed>,
    dialogs: Query<'w, 's, (), With<Dialog>>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Menu<'_, '_> {
    /// The controls that can be pressed, in reading order, with their areas in physical pixels.
    pub fn buttons(&self) -> Vec<(Command, Rect)> {
        let mut found: Vec<_> =
            self.controls.iter().filter(|(entity, ..)| self.is_reachable(*entity)).collect();
        found.sort_by_key(|(.., order)| order.0);
        (found.into_iter())
            .map(|(_, control, node, place, _)| {
                (control.command, Rect::from_center_size(place.translation, node.size))
            })
            .collect()
    }

    pub(super) fn is_reachable(&self, control: Entity) -> bool {
        self.dialogs.is_empty() || self.dialogs.contains(self.parents.root_ancestor(control))
    }

    pub fn button_at(&self, pixel: Vec2) -> Option<Command> {
        self.buttons()
            .into_iter()
            .rfind(|(_, area)| area.contains(pixel))
            .map(|(command, _)| command)
    }
}
