//! A game's modes. The one that was chosen last is open, with its options and its buttons.

mod dialogs;
pub(super) mod options;

use bevy::prelude::*;

pub(super) use self::dialogs::{spawn_seed, spawn_welcome};
use super::{
    Notice,
    facts::{self, game_name, mode_name},
    page::{Page, note, wide},
};
use crate::{
    app::{
        Stage,
        flow::{Command, Flow, ModesCommand, Overlay, Screen, Session, Slider, TransferCommand},
        layout::{Form, Layout},
        library::{Library, Preferences},
        rival,
        strings::Phrase,
        theme,
        widgets::{
            Edge, Focus, InView, boxed, button, chip, column, heavy, line, outlined, row,
            spawn_list,
        },
    },
    launch::Launch,
    rules::{Choice, GameKind, Mode, Options},
    store::{Store, settings::Amount},
};

const PLAY: Command = Command::Modes(ModesCommand::Play);

#[derive(Resource, Default)]
pub struct TypedSeed(pub Option<u64>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedSeed>().add_systems(PreUpdate, obey.in_set(Stage::Obey));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    (mut typed, mut focus): (ResMut<TypedSeed>, ResMut<Focus>),
) {
    for &command in commands.read() {
        let Some(kind) = flow.session.game.filter(|_| flow.screen() == Screen::Modes) else {
            continue;
        };
        let open = flow.preferences.options(kind, None);
        let command = match command {
            Command::Modes(command) => command,
            Command::Nudge(Slider::Choice(choice), steps) => {
                let has_program = rival::is_on_offer(&flow.preferences);
                let Some(stepped) = options::stepped(open, choice, steps.signum(), has_program)
                else {
                    continue;
                };
                ModesCommand::Set(choice, stepped.get(choice))
            }
            _ => continue,
        };
        match command {
            ModesCommand::Select(mode) => {
                flow.remember(flow.preferences.options(kind, Some(mode)));
                focus.0 = Some(PLAY);
            }
            ModesCommand::Play => flow.play(kind, open.mode()),
            ModesCommand::Set(Choice::Level, level) => {
                flow.preferences.set(Amount::StartLevel, level.into())
            }
            ModesCommand::Set(choice, value) => {
                flow.remember(open.with(choice, value).unwrap_or(open))
            }
            ModesCommand::New => {
                flow.replace(open.numbered(u32::from(open.mode() == Mode::Tutorial)))
            }
            ModesCommand::Learn => flow.play(GameKind::Fusion, Mode::Tutorial),
            ModesCommand::Skip => {
                flow.close_tutorial();
                flow.show(None);
            }
            ModesCommand::Digit(digit) => {
                match typed
                    .0
                    .unwrap_or(0)
                    .checked_mul(10)
                    .and_then(|seed| seed.checked_add(digit.into()))
                {
                    None => drop(flow.notices.write(Notice::warning("seed-range"))),
                    longer => typed.0 = longer,
                }
            }
            ModesCommand::Erase => {
                typed.0 = typed.0.filter(|&seed| seed >= 10).map(|seed| seed / 10)
            }
            ModesCommand::PlaySeed if typed.0.is_none() => {}
            ModesCommand::PlaySeed => {
                flow.request(Launch { game: Some(open), seed: typed.0.take(), ..default() })
            }
        }
    }
}

pub(super) fn spawn(
    mut page: Page,
    (session, library, preferences): (Res<Session>, Res<Library>, Res<Preferences>),
) {
    let Some(kind) = session.game else { return };
    let open = preferences.options(kind, None);
    let has_program = rival::is_on_offer(&preferences);
    page.begin_at(PLAY);
    let help = ("how-to-play".into(), Command::Open(Screen::Help));
    page.spawn_with_button(game_name(kind), Some(help), |sheet, layout, _| {
        spawn_list(sheet, 6.0, |list| {
            for &mode in kind.modes() {
                let chosen = preferences.options(kind, Some(mode));
                let (select, is_open) =
                    (Command::Modes(ModesCommand::Select(mode)), mode == open.mode());
                let padding =
                    UiRect::axes(px(layout.pick(16.0, 12.0, 10.0)), px(layout.pick(5.0, 5.0, 7.0)));
                if !is_open {
                    list.spawn(outlined(select, Node { padding, ..column(0.0) }, theme::PANEL))
                        .with_children(|entry| {
                            spawn_heading(entry, chosen, &library, false, layout)
                        });
                    continue;
                }
                let (node, background, _) = boxed(Node { padding, ..column(5.0) });
                list.spawn((InView, node, background, Edge(theme::QUIET_TEXT))).with_children(
                    |entry| {
                        entry.spawn(column(0.0)).with_children(|heading| {
                            spawn_heading(heading, chosen, &library, true, layout)
                        });
                        chosen.offered_choices().for_each(|choice| {
                            options::spawn(entry, chosen, choice, has_program, layout)
                        });
                        spawn_buttons(entry, chosen, &library, layout);
                    },
                );
            }
        });
    });
}

/// Its name and its record, over its description or how far its saved game has come.
fn spawn_heading(
    parent: &mut ChildSpawnerCommands,
    options: Options,
    store: &Store,
    is_open: bool,
    layout: &Layout,
) {
    let (kind, mode) = (options.kind(), options.mode());
    let (standing, colour) = match facts::standing(options, store) {
        Some(standing) => (standing, theme::REWARD),
        _ if mode == Mode::Tutorial || options.is_for_two() => {
            (Phrase::Literal(String::new()), theme::QUIET_TEXT)
        }
        _ if mode == Mode::Daily => ("daily-unplayed".into(), theme::QUIET_TEXT),
        _ => ("no-record".into(), theme::QUIET_TEXT),
    };
    parent.spawn((
        line(8.0),
        children![
            (heavy(mode_name(mode), layout.pick(20.0, 17.0, 17.0), theme::TEXT), wide()),
            (heavy(standing, layout.pick(15.0, 14.0, 13.0), colour), TextLayout::no_wrap()),
        ],
    ));
    match store.latest_save(options).filter(|_| !is_open) {
        Some(save) => parent.spawn(heavy(facts::continuing(&save.summary), 13.0, theme::FOCUS)),
        None => parent.spawn(note(Phrase::new(format!("about-{}-{}", kind.name(), mode.name())))),
    };
}

fn spawn_buttons(
    entry: &mut ChildSpawnerCommands,
    options: Options,
    store: &Store,
    layout: &Layout,
) {
    let save = store.latest_save(options).map(|save| save.summary);
    let new = Command::Modes(ModesCommand::New);
    let (play, second) = match (options.mode(), save) {
        (Mode::Puzzles, _) => (
            save.as_ref().map_or_else(
                || {
                    Phrase::new("play-puzzle")
                        .with_count("number", store.next_puzzle(options.edition))
                },
                facts::continuing,
            ),
            Some(("all-puzzles", Command::Open(Screen::Puzzles))),
        ),
        (Mode::Tutorial, _) if options.edition > 1 => (
            Phrase::new("play-step").with_count("step", options.edition),
            Some(("from-the-start", new)),
        ),
        (_, Some(save)) => {
            (facts::continuing(&save), Some(("new-game", Command::Show(Overlay::NewGame))))
        }
        (_, None) => ("play".into(), None),
    };
    // The options above are for a new game, so say what the saved one has.
    let differences = save.iter().flat_map(|save| {
        let differing = save
            .options
            .offered_choices()
            .filter(|&choice| save.options.get(choice) != options.get(choice));
        differing.map(|choice| {
            Phrase::Joined(
                vec![
                    facts::choice_name(choice),
                    facts::value_name(choice, save.options.get(choice)),
                ],
                ": ",
            )
        })
    });
    if let differences @ [_, ..] = &differences.collect::<Vec<_>>()[..] {
        entry.spawn(note(
            Phrase::new("saved-as").with_phrase("rules", Phrase::facts(differences.to_vec())),
        ));
    }
    let last = match options.mode() {
        Mode::Daily => Some(("calendar", Command::Open(Screen::Daily))),
        mode => mode.takes_seed().then_some(("seed", Command::Show(Overlay::Seed))),
    };
    let paste = options
        .takes_position()
        .then_some(("paste-fumen", Command::Transfer(TransferCommand::Paste)));
    let is_upright = layout.form == Form::Upright;
    let buttons = Node {
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(6),
        margin: UiRect::vertical(px(4)),
        ..row(6.0)
    };
    entry.spawn(buttons).with_children(|buttons| {
        // On a phone, three buttons take two lines.
        let is_alone = is_upright
            && (paste.is_some() || second.is_some() && (last.is_some() || save.is_some()));
        buttons
            .spawn(Node {
                width: percent(100),
                flex_basis: if is_alone { Val::Auto } else { px(0) },
                flex_grow: 1.0,
                ..default()
            })
            .with_child(button(play, PLAY, true));
        for (words, command) in second.into_iter().chain(last).chain(paste) {
            if is_alone {
                buttons.spawn(button(words, command, true));
            } else {
                buttons.spawn(chip(words, command, layout.pick(150.0, 120.0, 96.0)));
            }
        }
    });
}
