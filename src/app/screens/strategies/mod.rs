//! The editor for the player's own 2048 strategies. Every change is kept at once.

pub(super) mod draft;

use bevy::prelude::*;

use super::{
    facts,
    modes::options::{spawn_dial, spawn_line},
    page::{Page, note, wide},
};
use crate::{
    app::{
        Stage,
        flow::{Command, EditorCommand, Flow, Overlay, Slider},
        layout::Layout,
        library::Preferences,
        strings::Phrase,
        theme,
        tournament::{Desk, climb},
        widgets::{Idle, boxed, button, column, heavy, label, plain, row, spawn_list},
    },
    bots::{Player, Strategy, Until, phases},
    rules::{Choice, Direction, GameKind},
    store::settings::MOST_STRATEGIES,
};

const NEW: Command = Command::Editor(EditorCommand::New);

/// The place of the one that is being edited.
#[derive(Resource, Default)]
pub(super) struct Open(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Open>().add_systems(PreUpdate, obey.in_set(Stage::Obey));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    (mut open, mut desk): (ResMut<Open>, ResMut<Desk>),
) {
    for &command in commands.read() {
        let mut all = flow.preferences.strategies.clone();
        open.0 = open.0.min(all.len().saturating_sub(1));
        match command {
            NEW if all.len() < MOST_STRATEGIES => {
                let name = draft::next_name("Swift Fox", 0, 1, &all);
                desk.entered_in_2048().push(name.clone());
                all.push(Player { name, strategy: draft::first_sequence() });
                open.0 = all.len() - 1;
            }
            _ if all.is_empty() => continue,
            Command::Editor(EditorCommand::Delete) => {
                let gone = all.remove(open.0);
                desk.entered_in_2048().retain(|name| *name != gone.name);
                flow.show(None);
            }
            Command::Nudge(Slider::Strategy, by) => {
                open.0 = draft::round(Some(open.0), by, all.len())
            }
            Command::Nudge(Slider::Name(word), by) => {
                let new = draft::next_name(&all[open.0].name, word.into(), by, &all);
                let old = std::mem::replace(&mut all[open.0].name, new.clone());
                let entered = desk.entered_in_2048().iter_mut();
                entered.filter(|name| **name == old).for_each(|name| name.clone_from(&new));
                flow.autoplay.rename(&old, &new);
            }
            _ => {
                let mut phases = draft::take_apart(&all[open.0].strategy);
                if edit(&mut phases, command).is_none() {
                    continue;
                }
                all[open.0].strategy = draft::put_together(phases);
            }
        }
        flow.preferences.strategies = all;
    }
}

/// None if the command is not for a strategy's phases, or cannot be followed.
fn edit(phases: &mut draft::Phases, command: Command) -> Option<()> {
    use {
        EditorCommand::*,
        Slider::{Family, Until, Weight},
    };
    let count = phases.len();
    let phase = match command {
        Command::Editor(RemovePhase(phase) | AddStep(phase, _) | RemoveStep(phase))
        | Command::Nudge(Family(phase) | Weight(phase, _) | Until(phase), _) => usize::from(phase),
        _ => 0,
    };
    match (command, phases.get_mut(phase)?) {
        (Command::Editor(AddPhase), _) if count < Strategy::MOST_PHASES => {
            if let [.., (_, before), (_, until)] = &mut phases[..] {
                *until = draft::next_until(*before, 1);
            }
            phases.push((Strategy::CORNER, draft::USUAL_UNTIL));
        }
        (Command::Editor(RemovePhase(_)), _) if count > 1 => drop(phases.remove(phase)),
        (Command::Editor(AddStep(_, way)), (Strategy::Sequence(ways), _))
            if ways.len() < Strategy::LONGEST_SEQUENCE =>
        {
            ways.push(way)
        }
        (Command::Editor(RemoveStep(_)), (Strategy::Sequence(ways), _)) => {
            // It is never empty, so its only step gives way to the next direction.
            let last = ways.pop()?;
            ways.extend(ways.is_empty().then(|| Direction::ALL[(last as usize + 1) % 4]));
        }
        (Command::Nudge(Family(_), by), (strategy, _)) => {
            *strategy = draft::next_family(strategy, by)
        }
        (Command::Nudge(Weight(_, term), by), (Strategy::Corner(weights), _)) => {
            weights[usize::from(term)] = climb(&draft::WEIGHTS, weights[usize::from(term)], by)
        }
        (Command::Nudge(Until(_), by), (_, until)) => *until = draft::next_until(*until, by),
        _ => return None,
    }
    Some(())
}

pub(super) fn spawn(mut page: Page, open: Res<Open>, preferences: Res<Preferences>) {
    let all = &preferences.strategies;
    let place = open.0.min(all.len().saturating_sub(1));
    page.begin_at(if all.is_empty() { NEW } else { Command::Slider(Slider::Family(0)) });
    page.spawn("own-strategies", Vec::new(), |sheet, layout, _| {
        let card = || boxed(Node { padding: UiRect::axes(px(10), px(8)), ..column(5.0) });
        spawn_list(sheet, 6.0, |list| {
            if let Some(player) = all.get(place) {
                list.spawn(card()).with_children(|form| {
                    if all.len() > 1 {
                        let which = Phrase::new("records-table")
                            .with_text("place", place + 1)
                            .with_text("count", all.len());
                        spawn_dial(
                            form,
                            "editor-strategy",
                            (Slider::Strategy, which, [true; 2]),
                            layout,
                        );
                    }
                    for (word, text) in (0..).zip(draft::words(&player.name)) {
                        let name = if word == 0 {
                            "editor-name".into()
                        } else {
                            Phrase::Literal(String::new())
                        };
                        spawn_dial(
                            form,
                            name,
                            (Slider::Name(word), facts::name_word(text), [true; 2]),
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
                    list.spawn(button(
                        "editor-add-phase",
                        Command::Editor(EditorCommand::AddPhase),
                        false,
                    ));
                }
            }
            list.spawn(row(6.0)).with_children(|buttons| {
                if all.len() < MOST_STRATEGIES {
                    buttons.spawn(button("editor-new", NEW, true));
                }
                if !all.is_empty() {
                    buttons.spawn(button(
                        "editor-delete",
                        Command::Show(Overlay::DeleteStrategy),
                        true,
                    ));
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
        form.spawn(label(Phrase::new("editor-phase").with_text("number", index + 1)));
    }
    let family = Phrase::new(format!("bot-{}", strategy.family()));
    spawn_dial(form, "editor-plays", (Slider::Family(phase), family, [true; 2]), layout);
    match strategy {
        Strategy::Sequence(ways) => {
            let steps = Phrase::Joined(ways.iter().map(|&way| facts::arrow(way)).collect(), " ");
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
                        .spawn(button(
                            facts::arrow(way),
                            Command::Editor(EditorCommand::AddStep(phase, way)),
                            true,
                        ))
                        .insert_if(Idle, || ways.len() == Strategy::LONGEST_SEQUENCE);
                }
            });
            spawn_line(form, Phrase::Literal(String::new()), layout, |controls, _| {
                let words = if ways.len() > 1 { "editor-remove-step" } else { "editor-turn-step" };
                controls.spawn(button(
                    words,
                    Command::Editor(EditorCommand::RemoveStep(phase)),
                    true,
                ));
            });
        }
        Strategy::Corner(weights) => {
            form.spawn(note("editor-weights"));
            for (term, &weight) in (0..).zip(weights) {
                let can_step = [-1, 1].map(|by| climb(&draft::WEIGHTS, weight, by) != weight);
                let value = Phrase::Literal((f64::from(weight) / 10.0).to_string());
                let name = Phrase::new("editor-weight").with_count("term", term.into());
                spawn_dial(form, name, (Slider::Weight(phase, term), value, can_step), layout);
            }
        }
        _ => {
            form.spawn(note(Phrase::new(format!("about-bot-{}", strategy.family()))));
        }
    }
    if index + 1 < phases.len() {
        let words = match *until {
            Until::Tile(tile) => Phrase::new("until-tile").with_text("tile", tile.value()),
            Until::Full(share) => Phrase::new("until-full").with_text("share", share),
        };
        let can_step = [-1, 1].map(|by| draft::next_until(*until, by) != *until);
        spawn_dial(form, "editor-until", (Slider::Until(phase), words, can_step), layout);
    }
    if phases.len() > 1 {
        spawn_line(form, Phrase::Literal(String::new()), layout, |controls, _| {
            controls.spawn(button(
                "editor-remove-phase",
                Command::Editor(EditorCommand::RemovePhase(phase)),
                true,
            ));
        });
    }
}
