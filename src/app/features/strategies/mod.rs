//! The editor for the player's own 2048 strategies. Every change is kept at once.

mod draft;
mod naming;
mod screen;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, Role, SliderMove},
            icon::Icon,
            library::Preferences,
            routes::StrategyChanged,
            screen::{CurrentScreen, Screen},
        },
        shell::{RebuildStep, ShellApp, dialogs::Dialogs, options::next_value},
    },
    bots::{Player, Strategy},
    rules::Direction,
    store::settings::MOST_STRATEGIES,
};

const NEW: EditorAction = EditorAction::New;

/// An action in the editor. An action on a phase holds the number of that phase.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    New,
    Delete,
    AddPhase,
    RemovePhase(u8),
    AddStep(u8, Direction),
    RemoveStep(u8),
}

impl ActionKind for EditorAction {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::New | Self::AddPhase => Some(Icon::Plus),
            Self::Delete | Self::RemovePhase(_) => Some(Icon::Bin),
            Self::RemoveStep(_) => Some(Icon::Undo),
            Self::AddStep(..) => None,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorSlider {
    /// Chooses which strategy is edited.
    Strategy,
    /// Chooses this word of its name.
    Name(u8),
    /// Chooses the family of the phase with this number. `Weight` and `Until` name a phase too.
    Family(u8),
    Weight(u8, u8),
    Until(u8),
}

impl ActionKind for EditorSlider {
    fn role(self) -> Role {
        if matches!(self, Self::Weight(..) | Self::Until(_)) { Role::Slider } else { Role::List }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct DeleteDialog;

impl ActionKind for DeleteDialog {
    fn icon(self) -> Option<Icon> {
        Some(Icon::Bin)
    }

    fn role(self) -> Role {
        Role::question(EditorAction::Delete)
    }
}

/// The place of the strategy that is being edited.
#[derive(Resource, Default)]
pub(super) struct Open(usize);

impl Open {
    /// Returns the place within a list, which may have shrunk since.
    fn place_in<T>(&self, all: &[T]) -> usize {
        self.0.min(all.len().saturating_sub(1))
    }
}

pub(super) fn plugin(app: &mut App) {
    let ask = |mut dialogs: Dialogs| {
        if let Some(DeleteDialog) = dialogs.open.get() {
            dialogs.ask("ask-delete", "ask-delete-detail", "delete");
        }
    };
    app.init_resource::<Open>()
        .add_screen(Screen::Strategies, screen::spawn)
        .add_to_rebuild(RebuildStep::Dialog, ask)
        .add_plugins(naming::plugin)
        .add_observer(edit_strategy)
        .add_observer(turn_dial);
}

fn edit_strategy(
    action: On<EditorAction>,
    mut preferences: ResMut<Preferences>,
    mut open: ResMut<Open>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    let all = &mut preferences.strategies;
    open.0 = open.place_in(all);
    screen.close_dialog();
    match *action {
        EditorAction::New if all.len() < MOST_STRATEGIES => {
            let name = draft::next_name("Swift Fox", 0, 1, all);
            commands.trigger(StrategyChanged { old: None, new: Some(name.clone()) });
            all.push(Player { name, strategy: draft::first_sequence() });
            open.0 = all.len() - 1;
        }
        EditorAction::Delete if open.0 < all.len() => {
            commands.trigger(StrategyChanged { old: Some(all.remove(open.0).name), new: None })
        }
        EditorAction::New | EditorAction::Delete => {}
        EditorAction::AddPhase => edit_phases(all.get_mut(open.0), |phases| {
            if phases.len() < Strategy::MOST_PHASES {
                if let [.., (_, before), (_, until)] = &mut phases[..] {
                    *until = draft::next_until(*before, 1);
                }
                phases.push((Strategy::CORNER, draft::USUAL_UNTIL));
            }
        }),
        EditorAction::RemovePhase(phase) => edit_phases(all.get_mut(open.0), |phases| {
            if phases.len() > usize::from(phase).max(1) {
                phases.remove(phase.into());
            }
        }),
        EditorAction::AddStep(phase, way) => edit_phases(all.get_mut(open.0), |phases| {
            if let Some((Strategy::Sequence(ways), _)) = phases.get_mut(usize::from(phase))
                && ways.len() < Strategy::LONGEST_SEQUENCE
            {
                ways.push(way);
            }
        }),
        EditorAction::RemoveStep(phase) => edit_phases(all.get_mut(open.0), |phases| {
            // A sequence is never empty, so its only step gives way to the next direction.
            if let Some((Strategy::Sequence(ways), _)) = phases.get_mut(usize::from(phase))
                && let Some(last) = ways.pop()
            {
                ways.extend(ways.is_empty().then(|| Direction::ALL[(last as usize + 1) % 4]));
            }
        }),
    }
}

fn turn_dial(
    change: On<SliderMove>,
    mut preferences: ResMut<Preferences>,
    mut open: ResMut<Open>,
    mut commands: Commands,
) {
    let Some((slider, by)) = change.steps().filter(|_| !preferences.strategies.is_empty()) else {
        return;
    };
    let all = &mut preferences.strategies;
    open.0 = open.place_in(all);
    match slider {
        EditorSlider::Strategy => open.0 = draft::round(Some(open.0), by, all.len()),
        EditorSlider::Name(word) => {
            let new = draft::next_name(&all[open.0].name, word.into(), by, all);
            let old = std::mem::replace(&mut all[open.0].name, new.clone());
            commands.trigger(StrategyChanged { old: Some(old), new: Some(new) });
        }
        EditorSlider::Family(phase) => edit_phases(all.get_mut(open.0), |phases| {
            if let Some((strategy, _)) = phases.get_mut(usize::from(phase)) {
                *strategy = draft::next_family(strategy, by);
            }
        }),
        EditorSlider::Weight(phase, term) => edit_phases(all.get_mut(open.0), |phases| {
            if let Some((Strategy::Corner(weights), _)) = phases.get_mut(usize::from(phase)) {
                let weight = &mut weights[usize::from(term)];
                *weight = next_value(&draft::WEIGHTS, *weight, by);
            }
        }),
        EditorSlider::Until(phase) => edit_phases(all.get_mut(open.0), |phases| {
            if let Some((_, until)) = phases.get_mut(usize::from(phase)) {
                *until = draft::next_until(*until, by);
            }
        }),
    }
}

fn edit_phases(player: Option<&mut Player>, edit: impl FnOnce(&mut draft::Phases)) {
    if let Some(player) = player {
        let mut phases = draft::take_apart(&player.strategy);
        edit(&mut phases);
        player.strategy = draft::put_together(phases);
    }
}
