//! The form of a strategy, beside a game that it plays.

use bevy::prelude::*;

use super::{DeleteDialog, EditorAction, EditorSlider, NEW, Open, draft, naming::NameDialog};
use crate::{
    app::{
        base::{
            action::UiAction, layout::Form, library::Preferences, strings::LocalizedText, theme,
        },
        shell::{
            demo::Demo,
            facts,
            options::{controls_width, spawn_dial, spawn_line},
            page::{Page, caption, note, page_width, pane, panes, wide},
            strategy_names::{is_built_in, name_word, words},
        },
        widgets::{
            Dimmed, Scale, boxed, button, column, heavy, label, plain, primary_button, row,
            spawn_list,
        },
    },
    bots::{Strategy, Until, phases},
    rules::{Choice, Direction, GameKind},
    store::settings::MOST_STRATEGIES,
};

pub(super) fn spawn(mut page: Page, open: Res<Open>, preferences: Res<Preferences>) {
    let all = &preferences.strategies;
    let place = open.place_in(all);
    page.begin_at(if all.is_empty() {
        UiAction::from(NEW)
    } else {
        EditorSlider::Family(0).into()
    });
    page.spawn("own-strategies", Vec::new(), |sheet, layout, _| {
        let card = || boxed(Node { padding: UiRect::axes(px(10), px(8)), ..column(5.0) });
        let side = if layout.form == Form::Upright {
            0.0
        } else {
            (page_width(layout) * layout.pick(0.4, 0.3, 0.0)).floor()
        };
        let width = controls_width(page_width(layout) - side - 48.0);
        let mut both = sheet.spawn(panes(layout));
        both.with_children(|both| {
            spawn_list(both, 6.0, |list| {
                if let Some(player) = all.get(place) {
                    list.spawn(card()).with_children(|form| {
                        if all.len() > 1 {
                            let which = LocalizedText::new("records-table")
                                .with_text("place", place + 1)
                                .with_text("count", all.len());
                            spawn_dial(
                                form,
                                "editor-strategy",
                                (
                                    EditorSlider::Strategy,
                                    which,
                                    Scale::of_list(Some(place), all.len()),
                                ),
                                width,
                            );
                        }
                        spawn_name(form, &player.name, width);
                        let blank = LocalizedText::Literal(String::new());
                        spawn_line(form, blank, width, |line| {
                            line.spawn(button("editor-type-name", NameDialog, true));
                        });
                    });
                    let phases = draft::take_apart(&player.strategy);
                    let size = preferences.options(GameKind::Twenty48, None).get(Choice::Size);
                    let idle = player.strategy.idle_phases(size.into());
                    for index in 0..phases.len() {
                        list.spawn(card()).with_children(|form| {
                            spawn_phase(form, &phases, index, width);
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
                        if all.is_empty() {
                            buttons.spawn(primary_button("editor-new", NEW, 54.0))
                        } else {
                            buttons.spawn(button("editor-new", NEW, true))
                        };
                    }
                    if !all.is_empty() {
                        buttons.spawn(button("editor-delete", DeleteDialog, true));
                    }
                });
                list.spawn(caption("editor-about"));
            })
        });
        if side > 0.0 {
            let strategy =
                all.get(place).map_or(Strategy::CORNER, |player| player.strategy.clone());
            let demo = Demo { kind: GameKind::Twenty48, strategy, head_start: 0 };
            let room = Vec2::new(side, layout.size.y - layout.pick(200.0, 150.0, 0.0));
            let words =
                caption(if all.is_empty() { "editor-sample-none" } else { "editor-sample" });
            both.with_child((
                Node {
                    align_items: AlignItems::Center,
                    padding: UiRect::top(px(4)),
                    ..pane(Some(side), 10.0)
                },
                children![demo.board(room, layout), words],
            ));
        }
    });
}

/// Spawns a dial for each word of a name. A typed name has none, since one step would lose it.
fn spawn_name(form: &mut ChildSpawnerCommands, name: &str, width: f32) {
    if !words(name).into_iter().all(is_built_in) {
        return spawn_line(form, "editor-name", width, |line| {
            let text = heavy(LocalizedText::Literal(name.into()), 16.0, theme::TEXT);
            line.spawn((text, TextLayout::linebreak(LineBreak::WordOrCharacter), wide()));
        });
    }
    let labels = ["editor-name".into(), LocalizedText::Literal(String::new())];
    for ((word, text), label) in (0..).zip(words(name)).zip(labels) {
        let scale = draft::word_scale(name, word.into()).named("editor-name");
        spawn_dial(form, label, (EditorSlider::Name(word), name_word(text), scale), width);
    }
}

fn warning(why: phases::Idle) -> &'static str {
    match why {
        phases::Idle::EndsAtOnce => "phase-ends-at-once",
        phases::Idle::NeverBegins => "phase-never-begins",
    }
}

fn spawn_phase(form: &mut ChildSpawnerCommands, phases: &draft::Phases, index: usize, width: f32) {
    let ((strategy, until), phase) = (&phases[index], index as u8);
    if phases.len() > 1 {
        form.spawn(label(LocalizedText::new("editor-phase").with_text("number", index + 1)));
    }
    let family = LocalizedText::new(format!("bot-{}", strategy.family()));
    let scale = draft::family_scale(strategy);
    spawn_dial(form, "editor-plays", (EditorSlider::Family(phase), family, scale), width);
    match strategy {
        Strategy::Sequence(ways) => {
            let steps =
                LocalizedText::Joined(ways.iter().map(|&way| facts::arrow(way)).collect(), " ");
            spawn_line(form, "bot-sequence", width, |controls| {
                controls.spawn((
                    heavy(steps, 22.0, theme::REWARD),
                    TextLayout::justify(Justify::Center),
                    wide(),
                ));
            });
            spawn_line(form, "editor-add-step", width, |controls| {
                for way in [Direction::Left, Direction::Up, Direction::Down, Direction::Right] {
                    controls
                        .spawn(button(facts::arrow(way), EditorAction::AddStep(phase, way), true))
                        .insert_if(Dimmed, || ways.len() == Strategy::LONGEST_SEQUENCE);
                }
            });
            spawn_line(form, LocalizedText::Literal(String::new()), width, |controls| {
                let words = if ways.len() > 1 { "editor-remove-step" } else { "editor-turn-step" };
                controls.spawn(button(words, EditorAction::RemoveStep(phase), true));
            });
        }
        Strategy::Corner(weights) => {
            form.spawn(note("editor-weights"));
            for (term, &weight) in (0..).zip(weights) {
                let scale = Scale::of_ladder(&draft::WEIGHTS, weight);
                let value = LocalizedText::Literal((f64::from(weight) / 10.0).to_string());
                let name = LocalizedText::new("editor-weight").with_count("term", term.into());
                spawn_dial(form, name, (EditorSlider::Weight(phase, term), value, scale), width);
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
        let scale = draft::until_scale(*until);
        spawn_dial(form, "editor-until", (EditorSlider::Until(phase), words, scale), width);
    }
    if phases.len() > 1 {
        spawn_line(form, LocalizedText::Literal(String::new()), width, |controls| {
            controls.spawn(button("editor-remove-phase", EditorAction::RemovePhase(phase), true));
        });
    }
}
