//! Tells a screen reader, once one asks, what the menus say, and lets it press their controls.

use accesskit::{Action, Live, Node as Described, Role};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems, ActionRequest},
    ecs::system::SystemParam,
    prelude::*,
    ui::UiSystems,
};
use bevy_input_focus::{FocusCause, InputFocus};

use crate::app::{
    base::{
        action::{DialogKeys, Role as ActionRole},
        idle::IdleTracker,
        library::Preferences,
        stage::Stage,
        strings::{LocalizedText, Strings},
    },
    shell::notice::NoticeText,
    widgets::{Chosen, Control, Focus, Menu, PageTab, SpokenName},
};

pub fn plugin(app: &mut App) {
    let is_asked = |requested: Res<AccessibilityRequested>| requested.get();
    app.init_resource::<InputFocus>()
        .add_message::<ActionRequest>()
        .add_systems(PreUpdate, press_controls.in_set(Stage::ReadInput))
        .add_systems(
            PostUpdate,
            describe.run_if(is_asked).after(UiSystems::Stack).before(AccessibilitySystems::Update),
        );
}

#[derive(SystemParam)]
struct Reader<'w, 's> {
    texts: Query<'w, 's, &'static Text, With<LocalizedText>>,
    controls: Query<'w, 's, (Entity, &'static Control, Has<Chosen>, Has<PageTab>)>,
    names: Query<'w, 's, &'static SpokenName>,
    children: Query<'w, 's, &'static Children>,
    parents: Query<'w, 's, &'static ChildOf>,
    strings: Res<'w, Strings>,
    preferences: Res<'w, Preferences>,
}

impl Reader<'_, '_> {
    fn is_in_control(&self, text: Entity) -> bool {
        self.parents.iter_ancestors(text).any(|parent| self.controls.contains(parent))
    }

    fn words(&self, node: Entity, is_wanted: impl Fn(Entity) -> bool) -> Vec<String> {
        let parts =
            self.children.iter_descendants_depth_first(node).filter(|&part| is_wanted(part));
        self.texts
            .iter_many(parts)
            .map(|text| text.0.clone())
            .filter(|text| !text.is_empty())
            .collect()
    }

    /// Returns the other words on the line of a form that the control is in.
    fn context(&self, control: Entity) -> Vec<String> {
        let mut lines = self
            .parents
            .iter_ancestors(control)
            .take(3)
            .map(|line| self.words(line, |text| !self.is_in_control(text)));
        lines.find(|words| !words.is_empty()).unwrap_or_default()
    }

    fn control(&self, entity: Entity) -> Option<Described> {
        let (_, control, is_chosen, is_tab) = self.controls.get(entity).ok()?;

        let own = self.words(entity, |_| true);
        let (ui_action, role) = (control.ui_action, control.ui_action.role());
        let letters = own.concat().chars().filter(|sign| sign.is_alphabetic()).count();
        let needs_context = letters < 2
            || matches!(role, ActionRole::Slider | ActionRole::List | ActionRole::Value)
            || matches!(ui_action.dialog_keys(), Some(DialogKeys::Capture(_)));
        let name = match (self.names.get(entity), &role) {
            (Ok(SpokenName(name)), _) | (_, ActionRole::Icon(name)) => {
                vec![self.strings.format(name)]
            }
            _ if needs_context => [self.context(entity), own].concat(),
            _ => own,
        };
        let mut node = Described::new(if is_tab { Role::Tab } else { Role::Button });
        match role {
            ActionRole::Slider | ActionRole::List => node.set_role(Role::Slider),
            ActionRole::Switch(switch) => {
                node.set_role(Role::Switch);
                node.set_toggled(self.preferences[switch].into());
            }
            _ if is_tab => node.set_selected(is_chosen),
            _ if is_chosen => node.set_toggled(true.into()),
            _ => {}
        }
        node.set_label(name.join(", "));
        node.add_action(Action::Click);
        node.add_action(Action::Focus);
        Some(node)
    }

    /// Describes a node with children. It is not spoken, but keeps them in reading order.
    fn container(&self, entity: Entity) -> Option<Described> {
        (self.children.contains(entity) && !self.is_in_control(entity))
            .then(|| Described::new(Role::GenericContainer))
    }

    fn text(&self, entity: Entity, is_notice: bool) -> Option<Described> {
        let text = self.texts.get(entity).ok().filter(|_| !self.is_in_control(entity))?;
        let mut node = Described::new(Role::Label);
        node.set_value(text.0.as_str());
        if is_notice {
            node.set_live(Live::Polite);
        }
        Some(node)
    }
}

fn describe(
    nodes: Query<(Entity, Option<&AccessibilityNode>, Has<NoticeText>), With<Node>>,
    reader: Reader,
    menu: Menu,
    focus: Res<Focus>,
    mut spoken_focus: ResMut<InputFocus>,
    mut idle: ResMut<IdleTracker>,
    mut commands: Commands,
) {
    idle.has_screen_reader = true;
    let gist = |node: &Described| (node.label().or(node.value()).map(String::from), node.toggled());
    for (entity, old, is_notice) in &nodes {
        let new = reader
            .control(entity)
            .or_else(|| reader.text(entity, is_notice))
            .or_else(|| reader.container(entity));
        match new.filter(|_| is_notice || menu.is_reachable(entity)) {
            Some(new) if old.is_none_or(|old| gist(old) != gist(&new)) => {
                commands.entity(entity).insert(AccessibilityNode(new));
            }
            // This also removes pictures, which Bevy would list with no name.
            None if old.is_some() => {
                commands.entity(entity).remove::<AccessibilityNode>();
            }
            _ => {}
        }
    }
    match reader.controls.iter().find(|(entity, control, ..)| {
        focus.0 == Some(control.ui_action) && menu.is_reachable(*entity)
    }) {
        Some((entity, ..)) => spoken_focus.set(entity, FocusCause::Navigated),
        None => spoken_focus.clear(),
    }
}

fn press_controls(
    mut requests: MessageReader<ActionRequest>,
    controls: Query<(Entity, &Control)>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    for request in requests.read() {
        let Some((_, control)) =
            controls.iter().find(|(entity, _)| entity.to_bits() == request.target_node.0)
        else {
            continue;
        };
        focus.follow(Some(control.ui_action));
        if request.action == Action::Click {
            let ui_action = control.ui_action;
            commands.queue(move |world: &mut World| ui_action.trigger(world));
        }
    }
}
