//! Turns the nodes of the screen into parts, in reading order.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::{CalculatedClip, ComputedStackIndex},
};

use super::{Description, Kind, Part, board::BoardInView, words::Words};
use crate::app::{
    base::{
        action::{DialogKeys, SliderMove, UiAction},
        layout::Layout,
        screen::OpenDialog,
        strings::LocalizedText,
    },
    render::{BoardSlot, MainSlot},
    shell::facts::game_name,
    widgets::{Dialog, Focus, OnScreenKey},
};

/// The key of two texts that are read as one.
const PAIR: &str = "pair";

type Shape = (
    &'static Node,
    &'static Visibility,
    &'static ComputedNode,
    &'static UiGlobalTransform,
    Option<&'static CalculatedClip>,
);

#[derive(SystemParam)]
pub struct Nodes<'w, 's> {
    shapes: Query<'w, 's, Shape>,
    slots: Query<'w, 's, (&'static BoardSlot, Has<MainSlot>)>,
    words: Words<'w, 's>,
    view: BoardInView<'w>,
    layout: Res<'w, Layout>,
}

impl Nodes<'_, '_> {
    fn window(&self) -> Rect {
        Rect::from_corners(Vec2::ZERO, self.layout.size * self.layout.pixels_per_unit)
    }

    /// Returns the part of a node that is in sight. One that is scrolled away is a line along the
    /// edge of its list.
    fn area(&self, entity: Entity) -> Option<Rect> {
        let (node, visibility, computed, place, clip) = self.shapes.get(entity).ok()?;
        let area = Rect::from_center_size(place.translation, computed.size);
        let within =
            |corner: Vec2| clip.map_or(corner, |it| corner.max(it.clip.min).min(it.clip.max));
        (node.display != Display::None && *visibility != Visibility::Hidden)
            .then(|| Rect { min: within(area.min), max: within(area.max) })
    }

    /// Describes a node and all under it, but for the `borrowed` texts.
    fn parts(&self, entity: Entity, borrowed: &[Entity], is_in_control: bool) -> Vec<Part> {
        let Some(area) = self.area(entity) else { return Vec::new() };
        if let Ok((text, phrase)) = self.words.texts.get(entity) {
            if is_in_control || text.is_empty() || borrowed.contains(&entity) {
                return Vec::new();
            }
            let id = if let LocalizedText::Message(id, _) = phrase { &**id } else { "text" };
            return vec![Part::new(Kind::Text, id, text.0.clone(), area)];
        }
        let control = self.words.control(entity, area);
        let is_in_control = is_in_control || control.is_some();
        let mut parts = Vec::from_iter(control.filter(|it| it.ui_action.is_some_and(is_of_use)));
        if let Ok((slot, is_main)) = self.slots.get(entity) {
            parts.extend(self.view.parts(slot, is_main, area, self.window()));
        }
        for &child in self.words.children.get(entity).into_iter().flatten() {
            parts.extend(self.parts(child, borrowed, is_in_control));
        }
        match &parts[..] {
            [_, _, ..] if parts.iter().all(|part| part.kind == Kind::Tab) => {
                vec![Part { children: parts, ..Part::new(Kind::TabList, "tabs", default(), area) }]
            }
            // A figure is read with its name, and a key with its meaning.
            [first, second] if is_pair(first, second) => {
                let name = format!("{}, {}", first.name, second.name);
                vec![Part::new(Kind::Text, PAIR, name, area)]
            }
            _ => parts,
        }
    }
}

/// Returns whether a screen reader has a use for a button. It steps a slider by itself, and it
/// cannot hold an on-screen key down.
fn is_of_use(ui_action: UiAction) -> bool {
    ui_action.get::<SliderMove>().is_none() && ui_action.get::<OnScreenKey>().is_none()
}

/// Returns whether these are two short texts, neither of which is a pair already.
fn is_pair(first: &Part, second: &Part) -> bool {
    const LONGEST: usize = 24;
    [first, second]
        .iter()
        .all(|part| part.kind == Kind::Text && part.key != PAIR && part.name.len() <= LONGEST)
}

/// Gives buttons that share a name the words before them, which says what each is for.
fn tell_apart(parts: &mut [Part]) {
    let mut before = 0;
    for index in 0..parts.len() {
        let is_alike =
            |other: &&Part| other.kind == Kind::Button && other.name == parts[index].name;
        if parts[index].kind == Kind::Button && parts.iter().filter(is_alike).count() > 1 {
            parts[index].detail = parts[before].name.clone();
        } else {
            before = index;
        }
    }
}

/// Gives each part a key of its own, under that of its screen.
fn number(parts: &mut [Part], screen: &str, seen: &mut Vec<String>) {
    for part in parts {
        let count = seen.iter().filter(|key| **key == part.key).count();
        let unique = format!("{screen}/{}/{count}", part.key);
        seen.push(std::mem::replace(&mut part.key, unique));
        number(&mut part.children, screen, seen);
    }
}

pub fn describe(
    roots: Query<(Entity, &ComputedStackIndex, Has<Dialog>), Without<ChildOf>>,
    nodes: Nodes,
    focus: Res<Focus>,
    dialog: Res<OpenDialog>,
    mut description: ResMut<Description>,
) {
    let (borrowed, window) = (nodes.words.borrowed(), nodes.window());
    let has_dialog = roots.iter().any(|(.., is_dialog)| is_dialog);
    let mut roots: Vec<_> = roots.iter().filter(|root| root.2 == has_dialog).collect();
    roots.sort_by_key(|(_, order, _)| order.0);
    let mut children = Vec::new();
    for (root, ..) in roots {
        children.extend(nodes.parts(root, &borrowed, false));
    }

    tell_apart(&mut children);

    // Every screen and dialog begins with its heading, except that a game shows none.
    let game = &nodes.view.game;
    let has_board = children.iter().any(|part| part.kind == Kind::Application);
    if let Some(options) = game.options().filter(|_| has_board) {
        let name = nodes.words.strings.format(&game_name(options.kind()));
        children.insert(0, Part::new(Kind::Text, "game", name, Rect::default()));
    }
    let mut root = Part::new(Kind::Main, "", String::new(), window);
    let mut texts = children.iter_mut().filter(|part| part.kind == Kind::Text);
    if let Some(heading) = texts.next() {
        (heading.kind, root.name) = (Kind::Heading, heading.name.clone());
    }
    if has_dialog {
        // The focus lands on an answer, so the question is said with the dialog's name.
        let is_question = |part: &&Part| part.ui_action.is_none();
        let question = children.iter().take_while(is_question).filter(|it| it.kind == Kind::Text);
        root.detail = question.map(|part| &*part.name).collect::<Vec<_>>().join(" ");
        root.kind = Kind::Dialog;
    }
    let keys = dialog.0.and_then(UiAction::dialog_keys);
    if matches!(keys, Some(DialogKeys::Capture(_) | DialogKeys::TestWell)) {
        children.insert(0, Part::new(Kind::Application, "keys", root.name.clone(), window));
    }

    root.key = format!("{}/{has_dialog}", root.name);
    number(&mut children, &root.key, &mut Vec::new());
    root.children = children;

    let focused = (root.find(&|part| focus.0.is_some() && part.ui_action == focus.0))
        .or_else(|| root.find(&|part| part.kind == Kind::Application));
    let focus = focused.unwrap_or(&root).key.clone();
    description.set_if_neq(Description { root, focus });
}
