//! What a screen reader is told, and what it can do, through AccessKit.

use accesskit::{
    Action, ActionData, ActionRequest as Request, Live, Node as Described, NodeId, Role, TreeId,
};
use bevy::{
    a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest},
    prelude::{KeyCode, *},
};
use bevy_input_focus::InputFocus;

use super::{Rig, with_games};
use crate::{
    app::{
        base::{
            library::Preferences,
            routes::Navigate,
            screen::{Phase, Screen},
        },
        features::settings::actions::Tab,
        platform,
        session::{AutoplayDialog, GameAction},
    },
    bots::twenty48::network,
    launch::Launch,
    rules::{GameKind, query::parameter},
    store::{
        settings::{Amount, Language},
        tests::Memory,
    },
};

impl Rig {
    fn with_reader(memory: &Memory, query: &str) -> Self {
        let launch = Launch::from_query(|name| parameter(query, name)).unwrap();
        let mut rig = Self::open_with(memory, launch, platform::screen_reader_plugin);
        rig.app.world().resource::<AccessibilityRequested>().set(true);
        rig.frame();
        rig
    }

    /// Opens 2048 on a grid whose rows are given from the top.
    fn reading_grid(rows: &str) -> Self {
        let mut rig = Self::with_reader(&Memory::default(), "");
        rig.drop_text(rows);
        rig.frame();
        rig
    }

    /// Returns the tree in reading order.
    fn tree(&mut self) -> Vec<(Entity, Described)> {
        let world = self.app.world_mut();
        let mut roots =
            world.query_filtered::<Entity, (With<AccessibilityNode>, Without<ChildOf>)>();
        let (mut waiting, mut tree) = (Vec::from_iter(roots.iter(world)), Vec::new());
        while let Some(entity) = waiting.pop() {
            tree.push((entity, world.get::<AccessibilityNode>(entity).unwrap().0.clone()));
            waiting.extend(world.get::<Children>(entity).into_iter().flatten().rev());
        }
        tree
    }

    fn names(&mut self, role: Role) -> Vec<String> {
        let nodes = self.tree().into_iter().filter(|(_, node)| node.role() == role);
        nodes.map(|(_, node)| node.label().unwrap().into()).collect()
    }

    /// Finds a node by how its name begins.
    fn node(&mut self, role: Role, name: &str) -> (Entity, Described) {
        let is_it = |(_, node): &(_, Described)| {
            node.role() == role && node.label().is_some_and(|label| label.starts_with(name))
        };
        let found = self.tree().into_iter().find(is_it);
        found.unwrap_or_else(|| panic!("{name} is not among {:?}", self.names(role)))
    }

    fn spoken_focus(&self) -> Entity {
        self.app.world().resource::<InputFocus>().get().unwrap()
    }

    fn last_said(&mut self) -> (Entity, String) {
        let live = self.tree().into_iter().find(|(_, node)| node.live() == Some(Live::Polite));
        live.map(|(entity, node)| (entity, node.value().unwrap().into())).unwrap()
    }

    fn ask(&mut self, node: Entity, action: Action, number: Option<f64>) {
        let (target_node, data) = (NodeId(node.to_bits()), number.map(ActionData::NumericValue));
        let request = Request { action, target_tree: TreeId::ROOT, target_node, data };
        self.app.world_mut().write_message(ActionRequest(request));
        self.frame();
    }

    fn ask_to_press(&mut self, name: &str) {
        let (button, _) = self.node(Role::Button, name);
        self.ask(button, Action::Click, None);
    }

    fn assert_all_is_named(&mut self, what: &str) {
        assert_eq!(self.names(Role::Heading).len(), 1, "on {what}");
        for (_, node) in self.tree() {
            let has_name = node.label().is_some_and(|name| name.contains(char::is_alphanumeric));
            assert!(has_name || !node.supports_action(Action::Focus), "on {what}: {node:?}");
            if node.role() == Role::Slider {
                let [value, least, most, step] = numbers(&node);
                assert!((least..=most).contains(&value) && step > 0.0, "on {what}: {node:?}");
            }
        }
    }
}

fn numbers(slider: &Described) -> [f64; 4] {
    let (least, most) = (slider.min_numeric_value(), slider.max_numeric_value());
    [slider.numeric_value(), least, most, slider.numeric_value_step()].map(Option::unwrap)
}

#[test]
fn every_screen_has_a_heading_and_every_control_a_name() {
    use Screen::*;
    let mut rig = Rig::with_reader(&with_games(3), "");
    rig.assert_all_is_named("the title");
    assert_eq!(rig.node(Role::Button, "Journey · 1").0, rig.spoken_focus());
    let screens = [Puzzles, Journey, Tournament, Strategies, Records, Replays, Awards];
    let ways = screens.map(Navigate::Open).into_iter().chain(GameKind::ALL.map(Navigate::Choose));
    for way in ways.chain([Help, Daily].map(Navigate::Open)) {
        rig.trigger(way);
        rig.frame();
        rig.assert_all_is_named(&format!("{way:?}"));
    }
    let (_, play) = rig.node(Role::Button, "Play");
    assert_eq!(play.description(), Some("Fusion · Marathon, Not yet"));
    rig.trigger(Navigate::Open(Settings));
    rig.frame();
    for tab in rig.names(Role::Tab) {
        let (entity, _) = rig.node(Role::Tab, &tab);
        rig.ask(entity, Action::Click, None);
        assert_eq!(rig.node(Role::Tab, &tab).1.is_selected(), Some(true));
        rig.assert_all_is_named(&tab);
    }
}

#[test]
fn a_slider_tells_its_value_and_range_and_keeps_its_node_as_it_moves() {
    let mut rig = Rig::with_reader(&Memory::default(), "");
    rig.open_tab(Tab::Sound);
    let (slider, node) = rig.node(Role::Slider, "Music");
    assert_eq!((node.label(), node.value()), (Some("Music"), Some("65%")));
    assert_eq!(node.description(), Some("It gains layers as the level rises."));
    assert_eq!(numbers(&node), [65.0, 0.0, 100.0, 5.0]);
    for (action, number, wanted) in [
        (Action::Increment, None, 70),
        (Action::Decrement, None, 65),
        (Action::SetValue, Some(21.0), 20),
        (Action::SetValue, Some(f64::NAN), 20),
        (Action::SetValue, Some(1e300), 100),
        (Action::Increment, None, 100),
        (Action::SetValue, Some(-5.0), 0),
    ] {
        rig.ask(slider, action, number);
        assert_eq!(rig.app.world().resource::<Preferences>()[Amount::Music], wanted);
        let (now, node) = rig.node(Role::Slider, "Music");
        assert_eq!((now, rig.spoken_focus()), (slider, slider));
        assert_eq!(node.numeric_value(), Some(wanted.into()));
    }
}

#[test]
fn steppers_and_lists_go_to_every_place_of_their_range() {
    let visit_all = |rig: &mut Rig, name: &str| {
        let (slider, node) = rig.node(Role::Slider, name);
        let [_, least, most, _] = numbers(&node).map(|number| number as u8);
        let mut readings = Vec::new();
        for place in [most].into_iter().chain(least..most).map(f64::from) {
            rig.ask(slider, Action::SetValue, Some(place));
            let (_, node) = rig.node(Role::Slider, name);
            assert_eq!(node.numeric_value(), Some(place), "{name}");
            readings.push(node.value().unwrap().to_owned());
        }
        readings
    };
    let mut rig = Rig::with_reader(&Memory::default(), "game=2048");
    rig.trigger(AutoplayDialog);
    rig.frame();
    rig.assert_all_is_named("autoplay");
    assert_eq!(visit_all(&mut rig, "Speed")[..2], ["Top speed", "1 a second"]);
    assert!(visit_all(&mut rig, "Bot").contains(&"Snake".into()));

    let mut rig = Rig::with_reader(&Memory::default(), "");
    rig.trigger(Navigate::Open(Screen::Tournament));
    rig.frame();
    assert_eq!(visit_all(&mut rig, "Games")[..3], ["1,000,000", "5", "10"]);
    assert_eq!(visit_all(&mut rig, "Grid")[..2], ["8 × 8", "3 × 3"]);
    rig.trigger(Navigate::Open(Screen::Strategies));
    rig.frame();
    rig.ask_to_press("New");
    rig.assert_all_is_named("the editor");
    assert!(visit_all(&mut rig, "Name").contains(&"Swift".into()));
    assert!(visit_all(&mut rig, "Plays").len() > 3);
}

#[test]
fn the_grid_of_2048_is_a_table_and_each_move_is_announced() {
    network::built_in();
    let mut rig = Rig::reading_grid("2 2 4 4\n. . . .\n. . . .\n8 . . .");
    rig.assert_all_is_named("2048");
    let rows = ["Row 1: 2, 2, 4, 4.", "Row 2 is empty.", "Row 3 is empty."];
    assert_eq!(rig.names(Role::Row)[..3], rows);
    assert_eq!(rig.names(Role::Cell)[11..14], ["empty", "8", "empty"]);
    assert_eq!(rig.node(Role::Application, "Board").0, rig.spoken_focus());
    let whole = format!("{} Row 4: 8, empty, empty, empty. Score 0.", rows.join(" "));
    assert_eq!(rig.last_said().1, whole);
    rig.tap(&[KeyCode::Digit1]);
    assert_eq!(rig.last_said().1, rows[0]);

    rig.ask_to_press("Move left");
    let cells = rig.names(Role::Cell);
    let new = (2..16).find(|&cell| cell != 12 && cells[cell] != "empty").unwrap();
    let dealt = format!("New {} at row {}, column {}.", cells[new], new / 4 + 1, new % 4 + 1);
    assert_eq!(rig.last_said().1, format!("Merged into 4, 8. {dealt} Score 12."));
    rig.ask_to_press("Undo");
    assert_eq!(rig.last_said().1, whole);

    rig.ask_to_press("Hint");
    rig.until(|rig| rig.last_said().1.starts_with("Hint: Move "));
    rig.set(|settings| settings.language = Some(Language::Chinese));
    rig.tap(&[KeyCode::Digit2]);
    assert_eq!(rig.last_said().1, "第 2 行为空。");
}

#[test]
fn a_move_that_does_nothing_is_announced_each_time() {
    let mut rig = Rig::reading_grid("2 . . .\n4 . . .\n. . . .\n. . . .");
    let [first, second] = [KeyCode::ArrowLeft, KeyCode::ArrowUp].map(|key| {
        rig.tap(&[key]);
        rig.last_said()
    });
    assert_eq!([&first.1, &second.1], ["Nothing moves that way."; 2]);
    assert_ne!(first.0, second.0);
}

#[test]
fn a_win_the_end_and_the_results_are_announced() {
    let mut rig = Rig::reading_grid("1024 1024 8 16\n8 16 32 64\n16 32 64 128\n32 64 128 256");
    rig.tap(&[KeyCode::ArrowLeft]);
    let said = rig.last_said().1;
    assert!(said.starts_with("You made 2048! No moves left. Merged into 2048. New "), "{said}");
    rig.until(|rig| rig.phase() == Some(Phase::Results));
    rig.assert_all_is_named("the results");
    assert_eq!(rig.last_said().1, "Final score 2,048. Best tile 2048.");
    assert_eq!(rig.node(Role::Button, "Play again").0, rig.spoken_focus());
    assert_eq!(rig.names(Role::Cell)[0], "2048");

    rig.ask_to_press("Replay");
    rig.assert_all_is_named("the viewer");
    let (timeline, _) = rig.node(Role::Slider, "Timeline");
    rig.ask_to_press("Play or pause");
    for (place, first) in [(100.0, "2048"), (0.0, "1024")] {
        rig.ask(timeline, Action::SetValue, Some(place));
        rig.until(|rig| rig.names(Role::Cell)[0] == first);
        assert_eq!(rig.node(Role::Slider, "Timeline").1.numeric_value(), Some(place));
    }
}

#[test]
fn a_dialog_says_its_question_and_shuts_out_the_screen_behind_it() {
    let mut rig = Rig::with_reader(&Memory::default(), "game=2048&seed=7");
    rig.tap(&[KeyCode::ArrowDown, KeyCode::ArrowLeft]);
    let ((behind, _), moves) = (rig.node(Role::Button, "Move up"), rig.board().moves());
    rig.trigger(GameAction::Restart);
    rig.frame();
    rig.assert_all_is_named("a question");
    assert!(rig.node(Role::Dialog, "").1.description().is_some_and(|words| rig.shows(words)));
    assert_eq!(rig.node(Role::Button, "Cancel").0, rig.spoken_focus());
    assert!(rig.names(Role::Cell).is_empty());
    rig.ask(behind, Action::Click, None);
    rig.ask_to_press("Cancel");
    assert_eq!((rig.phase(), rig.board().moves()), (Some(Phase::Running), moves));
}

#[test]
fn a_countdown_is_spoken() {
    let mut rig = Rig::with_reader(&Memory::default(), "game=blocks&mode=sprint");
    let mut said = Vec::new();
    while rig.phase() == Some(Phase::Countdown) {
        said.push(rig.last_said().1);
        rig.frame();
    }
    said.dedup();
    assert_eq!(said, ["3", "2", "1"]);
}
