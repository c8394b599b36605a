//! The editor for the player's own 2048 strategies. Every change is kept at once.

mod draft;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, Role, SliderMove, UiAction},
            layout::Layout,
            library::Preferences,
            routes::StrategyChanged,
            screen::{CurrentScreen, Screen},
            strings::LocalizedText,
            theme,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::Dialogs,
            facts,
            options::{climb, spawn_dial, spawn_line},
            page::{Page, note, wide},
            strategy_names::{name_word, words},
        },
        widgets::{Idle, boxed, button, column, heavy, label, plain, row, spawn_list},
    },
    bots::{Player, Strategy, Until, phases},
    rules::{Choice, Direction, GameKind},
    store::settings::MOST_STRATEGIES,
};

const NEW: EditorAction = EditorAction::New;

/// The numbers are those of phases.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorAction {
    New,
    Delete,
    AddPhase,
    RemovePhase(u8),
    AddStep(u8, Direction),
    RemoveStep(u8),
}

impl ActionKind for EditorAction {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorSlider {
    /// Chooses which strategy is edited.
    Strategy,
    /// Chooses this word of its name.
    Name(u8),
    /// These three belong to the phase with this number.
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
    fn role(self) -> Role {
        Role::question(EditorAction::Delete)
    }
}

/// The place of the one that is being edited.
#[derive(Resource, Default)]
pub(super) struct Open(usize);

pub(super) fn plugin(app: &mut App) {
    let ask = |mut dialogs: Dialogs| {
        if let Some(DeleteDialog) = dialogs.open.get() {
            dialogs.ask("ask-delete", "ask-delete-detail");
        }
    };
    app.init_resource::<Open>()
        .add_screen(Screen::Strategies, spawn)
        .add_to_rebuild(RebuildStep::Dialog, ask)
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
    open.0 = open.0.min(all.len().saturating_sub(1));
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
    open.0 = open.0.min(all.len() - 1);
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
                *weight = climb(&draft::WEIGHTS, *weight, by);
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

pub(super) fn spawn(mut page: Page, open: Res<Open>, preferences: Res<Preferences>) {
    let all = &preferences.strategies;
    let place = open.0.min(all.len().saturating_sub(1));
    page.begin_at(if all.is_empty() {
        UiAction::from(NEW)
    } else {
        EditorSlider::Family(0).into()
    });
    page.spawn("own-strategies", Vec::new(), |sheet, layout, _| {
        let card = || boxed(Node { padding: UiRect::axes(px(10), px(8)), ..column(5.0) });
        spawn_list(sheet, 6.0, |list| {
            if let Some(player) = all.get(place) {
                list.spawn(card()).with_children(|form| {
                    if all.len() > 1 {
                        let which = LocalizedText::new("records-table")
                            .with_text("place", place + 1)
                            .with_text("count", all.len());
                        spawn_dial(
                            form,
                            "editor-strategy",
                            (EditorSlider::Strategy, which, [true; 2]),
                            layout,
                        );
                    }
                    for (word, text) in (0..).zip(words(&player.name)) {
                        let name = if word == 0 {
                            "editor-name".into()
                        } else {
                            LocalizedText::Literal(String::new())
                        };
                        spawn_dial(
                            form,
                            name,
                            (EditorSlider::Name(word), name_word(text), [true; 2]),
                            layout,
                        );
                    }
                });
                let phases = draft::take_apart(&player.strategy);
                let size = preferences.options(GameKind::Twenty48, None).get(Choice::Size);
                let idle = player.strategy.idle_phases(size.into());
                for index in 0..phases.len() {
                    list.spawn(card()).with_children(|form| {
                        spawn_phase(form, &phases, index, layout);
                        if let Some((_, why)) = idle.iter().find(|(phase, _)| *phase == index) {
                            form.spawn(plain(warning(*why), 13.0, theme::REWARD));
                        }
                    });
                }
                if phases.len() < Strategy::MOST_PHASES {
                    list.spawn(button("editor-add-phase", EditorAction::AddPhase, false));
                }
            }
            list.spawn(row(6.0)).with_children(|buttons| {
                if all.len() < MOST_STRATEGIES {
                    buttons.spawn(button("editor-new", NEW, true));
                }
                if !all.is_empty() {
                    buttons.spawn(button("editor-delete", DeleteDialog, true));
                }
            });
            list.spawn((
                Node { padding: UiRect::all(px(4)), ..column(0.0) },
                children![note("editor-about")],
            ));
        });
    });
}

fn warning(why: phases::Idle) -> &'static str {
    match why {
        phases::Idle::EndsAtOnce => "phase-ends-at-once",
        phases::Idle::NeverBegins => "phase-never-begins",
    }
}

fn spawn_phase(
    form: &mut ChildSpawnerCommands,
    phases: &draft::Phases,
    index: usize,
    layout: &Layout,
) {
    let ((strategy, until), phase) = (&phases[index], index as u8);
    if phases.len() > 1 {
        form.spawn(label(LocalizedText::new("editor-phase").with_text("number", index + 1)));
    }
    let family = LocalizedText::new(format!("bot-{}", strategy.family()));
    spawn_dial(form, "editor-plays", (EditorSlider::Family(phase), family, [true; 2]), layout);
    match strategy {
        Strategy::Sequence(ways) => {
            let steps =
                LocalizedText::Joined(ways.iter().map(|&way| facts::arrow(way)).collect(), " ");
            spawn_line(form, "bot-sequence", layout, |controls, _| {
                controls.spawn((
                    heavy(steps, 22.0, theme::REWARD),
                    TextLayout::justify(Justify::Center),
                    wide(),
                ));
            });
            spawn_line(form, "editor-add-step", layout, |controls, _| {
                for way in [Direction::Left, Direction::Up, Direction::Down, Direction::Right] {
                    controls
                        .spawn(button(facts::arrow(way), EditorAction::AddStep(phase, way), true))
                        .insert_if(Idle, || ways.len() == Strategy::LONGEST_SEQUENCE);
                }
            });
            spawn_line(form, LocalizedText::Literal(String::new()), layout, |controls, _| {
                let words = if ways.len() > 1 { "editor-remove-step" } else { "editor-turn-step" };
                controls.spawn(button(words, EditorAction::RemoveStep(phase), true));
            });
        }
        Strategy::Corner(weights) => {
            form.spawn(note("editor-weights"));
            for (term, &weight) in (0..).zip(weights) {
                let can_step = [-1, 1].map(|by| climb(&draft::WEIGHTS, weight, by) != weight);
                let value = LocalizedText::Literal((f64::from(weight) / 10.0).to_string());
                let name = LocalizedText::new("editor-weight").with_count("term", term.into());
                spawn_dial(
                    form,
                    name,
                    (EditorSlider::Weight(phase, term), value, can_step),
                    layout,
                );
            }
        }
        _ => {
            form.spawn(note(LocalizedText::new(format!("about-bot-{}", strategy.family()))));
        }
    }
    if index + 1 < phases.len() {
        let words = match *until {
            Until::Tile(tile) => LocalizedText::new("until-tile").with_text("tile", tile.value()),
            Until::Full(share) => LocalizedText::new("until-full").with_text("share", share),
        };
        let can_step = [-1, 1].map(|by| draft::next_until(*until, by) != *until);
        spawn_dial(form, "editor-until", (EditorSlider::Until(phase), words, can_step), layout);
    }
    if phases.len() > 1 {
        spawn_line(form, LocalizedText::Literal(String::new()), layout, |controls, _| {
            controls.spawn(button("editor-remove-phase", EditorAction::RemovePhase(phase), true));
        });
    }
}
