//! Finds the names of controls, in their own words and in those beside them.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Kind, Part};
use crate::app::{
    base::{
        action::{DialogKeys, Role},
        library::Preferences,
        strings::{LocalizedText, Strings},
    },
    widgets::{Chosen, Control, Dimmed, PageTab, Scale, SpokenName},
};

type Traits =
    (Option<&'static SpokenName>, Option<&'static Scale>, Has<Chosen>, Has<PageTab>, Has<Dimmed>);

#[derive(SystemParam)]
pub struct Words<'w, 's> {
    pub texts: Query<'w, 's, (&'static Text, &'static LocalizedText)>,
    pub controls: Query<'w, 's, (Entity, &'static Control, Traits)>,
    pub children: Query<'w, 's, &'static Children>,
    pub strings: Res<'w, Strings>,
    parents: Query<'w, 's, &'static ChildOf>,
    preferences: Res<'w, Preferences>,
}

impl Words<'_, '_> {
    /// Returns the texts under `node`, but not those of any control that is under it.
    fn texts_under(&self, node: Entity) -> Vec<Entity> {
        let mut found = Vec::new();
        for &child in self.children.get(node).into_iter().flatten() {
            if self.texts.get(child).is_ok_and(|(text, _)| !text.is_empty()) {
                found.push(child);
            } else if !self.controls.contains(child) {
                found.extend(self.texts_under(child));
            }
        }
        found
    }

    /// Returns the other texts on the line of a form that the control is in.
    fn context(&self, control: Entity) -> Vec<Entity> {
        let lines = self.parents.iter_ancestors(control).take(3);
        lines.map(|line| self.texts_under(line)).find(|texts| !texts.is_empty()).unwrap_or_default()
    }

    fn spell(&self, texts: &[Entity]) -> Vec<String> {
        self.texts.iter_many(texts).map(|(text, _)| text.0.clone()).collect()
    }

    /// Returns the texts that sliders and the values of settings say themselves.
    pub fn borrowed(&self) -> Vec<Entity> {
        let mut texts = Vec::new();
        for (entity, control, (_, scale, ..)) in &self.controls {
            let is_nameless = scale.is_some_and(|scale| scale.name.is_none());
            if is_nameless || control.ui_action.role() == Role::Value {
                texts.extend(self.context(entity));
            }
        }
        texts
    }

    pub fn control(&self, entity: Entity, area: Rect) -> Option<Part> {
        let (_, control, (spoken, scale, is_chosen, is_tab, is_idle)) =
            self.controls.get(entity).ok()?;
        let (ui_action, role) = (control.ui_action, control.ui_action.role());
        let kind = if is_tab { Kind::Tab } else { Kind::Button };
        let is_for_a_key = matches!(ui_action.dialog_keys(), Some(DialogKeys::Capture(_)));
        let mut part = Part {
            ui_action: Some(ui_action),
            is_on: (is_chosen || is_tab || role == Role::Value).then_some(is_chosen),
            // A free place for a key only looks idle.
            is_idle: is_idle && !is_for_a_key,
            scale: scale.copied(),
            ..Part::new(kind, &format!("{ui_action:?}"), String::new(), area)
        };
        let mut own = self.spell(&self.texts_under(entity));
        let context = || self.spell(&self.context(entity));
        let letters = own.concat().chars().filter(|sign| sign.is_alphabetic()).count();
        let needs_context = (letters < 2 && !is_tab) || role == Role::Value || is_for_a_key;
        // The first of these is the name, and the others are the detail.
        let words = match (spoken, scale, &role) {
            (Some(SpokenName(name)), ..) | (.., Role::Icon(name)) => {
                own.insert(0, self.strings.format(name));
                vec![own.join(", ")]
            }
            (_, Some(scale), _) => {
                let mut context = context();
                part.kind = Kind::Slider;
                // A slider with a track has its value written beside it.
                part.reading = own.pop().or_else(|| context.pop()).unwrap_or_default();
                scale.name.map_or(context, |name| vec![self.strings.format(&name.into())])
            }
            (.., &Role::Switch(switch)) => {
                (part.kind, part.is_on) = (Kind::Switch, Some(self.preferences[switch]));
                own
            }
            _ if needs_context => {
                let mut context = context();
                let line: Vec<_> = context.drain(..context.len().min(1)).chain(own).collect();
                context.insert(0, line.join(", "));
                context
            }
            _ => vec![own.join(", ")],
        };
        if let Some((name, detail)) = words.split_first() {
            (part.name, part.detail) = (name.clone(), detail.join(", "));
        }
        Some(part)
    }
}
