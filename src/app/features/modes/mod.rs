//! A game's modes. The one that was chosen last is open, with its options and its buttons.

mod dialogs;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role, SliderMove},
            feedback::Notice,
            layout::{Form, Layout},
            library::{Library, Preferences},
            routes::{Navigate, TransferAction, TypedAction},
            screen::{CurrentScreen, Screen},
            strings::LocalizedText,
            system::offers_external_bot,
            theme,
        },
        session::{ActiveGame, LaunchGame, Session, StartAction, close_tutorial, remember},
        shell::{
            RebuildStep, ShellApp,
            dialogs::answer,
            facts::{self, game_name, mode_name},
            options::{self, OptionSlider, SetOption},
            page::{Page, note, wide},
        },
        widgets::{
            Edge, Focus, InView, boxed, button, chip, column, heavy, line, outlined, row,
            spawn_list,
        },
    },
    launch::Launch,
    rules::{Choice, GameKind, Mode, ModeSource, Options},
    store::{Store, settings::Amount},
};

const PLAY: ModesAction = ModesAction::Play;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModesAction {
    Select(Mode),
    /// Continues the open mode's game, or else starts one.
    Play,
    New,
    /// These two answer the welcome.
    Learn,
    Skip,
    PlaySeed,
}

impl ActionKind for ModesAction {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModesDialog {
    /// Offers the tutorial to someone who is new to Fusion.
    Welcome,
    /// Asks before a saved game is given up for a new one.
    NewGame,
    Seed,
}

impl ActionKind for ModesDialog {
    fn role(self) -> Role {
        match self {
            Self::Welcome => Role::Dialog(
                DialogKeys::Skippable(ModesAction::Skip.into()),
                Some(ModesAction::Learn.into()),
            ),
            Self::NewGame => Role::question(ModesAction::New),
            Self::Seed => Role::Dialog(DialogKeys::Digits, Some(ModesAction::PlaySeed.into())),
        }
    }
}

#[derive(Resource, Default)]
struct TypedSeed(Option<u64>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedSeed>()
        .add_screen(Screen::Modes, spawn)
        .add_to_rebuild(RebuildStep::Dialog, dialogs::spawn)
        .add_systems(OnEnter(Screen::Modes), welcome_newcomer)
        .add_observer(choose_mode)
        .add_observer(set_option)
        .add_observer(step_option)
        .add_observer(type_seed);
}

fn welcome_newcomer(
    session: Res<Session>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    mut screen: CurrentScreen,
) {
    let kind = GameKind::Fusion;
    let saved = library.saves().into_iter().map(|save| &save.summary);
    let is_new = preferences.last_mode(kind).is_none()
        && saved.chain(library.games()).all(|game| game.options.kind() != kind);
    if session.game == Some(kind) && is_new {
        screen.open_dialog(ModesDialog::Welcome);
    }
}

fn choose_mode(
    action: On<ModesAction>,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
    mut typed: ResMut<TypedSeed>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let Some(kind) = session.game else { return };
    let open = preferences.options(kind, None);
    screen.redraw();
    match *action {
        ModesAction::Select(mode) => {
            let chosen = preferences.options(kind, Some(mode));
            remember(&mut preferences, chosen);
            focus.0 = Some(PLAY.into());
        }
        ModesAction::Play => commands.trigger(StartAction::Mode(kind, open.mode())),
        ModesAction::New => commands.trigger(StartAction::Afresh(
            open.numbered(u32::from(open.spec().source == ModeSource::Tutorial)),
        )),
        ModesAction::Learn => commands.trigger(StartAction::Mode(GameKind::Fusion, Mode::Tutorial)),
        ModesAction::Skip => {
            close_tutorial(&mut preferences);
            screen.close_dialog();
        }
        ModesAction::PlaySeed => {
            if let Some(seed) = typed.0.take() {
                let launch = Launch { game: Some(open), seed: Some(seed), ..default() };
                commands.trigger(LaunchGame { launch, asks: true });
            }
        }
    }
}

fn set_option(
    action: On<SetOption>,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
) {
    let Some(kind) = session.game.filter(|_| screen.get() == Screen::Modes) else { return };
    let (open, SetOption(choice, value)) = (preferences.options(kind, None), *action);
    if choice == Choice::Level {
        preferences.set(Amount::StartLevel, value.into());
    } else {
        remember(&mut preferences, open.with(choice, value).unwrap_or(open));
    }
    screen.redraw();
}

fn step_option(
    change: On<SliderMove>,
    game: ActiveGame,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if let Some((OptionSlider(choice), steps)) = change.steps()
        && let Some(kind) = game.session.game.filter(|_| game.screen() == Screen::Modes)
        && let (open, has_program) =
            (preferences.options(kind, None), offers_external_bot(&preferences))
        && let Some(stepped) = options::stepped(open, choice, steps.signum(), has_program)
    {
        commands.trigger(SetOption(choice, stepped.get(choice)));
    }
}

fn type_seed(
    action: On<TypedAction>,
    mut typed: ResMut<TypedSeed>,
    mut screen: CurrentScreen,
    mut notices: MessageWriter<Notice>,
) {
    match *action {
        TypedAction::Digit(digit) => {
            match typed
                .0
                .unwrap_or(0)
                .checked_mul(10)
                .and_then(|seed| seed.checked_add(digit.into()))
            {
                None => drop(notices.write(Notice::warning("seed-range"))),
                longer => typed.0 = longer,
            }
        }
        TypedAction::Erase => typed.0 = typed.0.filter(|&seed| seed >= 10).map(|seed| seed / 10),
        TypedAction::Replace(seed) => typed.0 = Some(seed),
    }
    screen.redraw();
}

pub(super) fn spawn(
    mut page: Page,
    session: Res<Session>,
    library: Res<Library>,
    preferences: Res<Preferences>,
) {
    let Some(kind) = session.game else { return };
    let open = preferences.options(kind, None);
    let has_program = offers_external_bot(&preferences);
    page.begin_at(PLAY);
    let help = ("how-to-play".into(), Navigate::Open(Screen::Help).into());
    page.spawn_with_button(game_name(kind), Some(help), |sheet, layout, _| {
        spawn_list(sheet, 6.0, |list| {
            for &mode in kind.modes() {
                let chosen = preferences.options(kind, Some(mode));
                let (select, is_open) = (ModesAction::Select(mode), mode == open.mode());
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
        _ if options.spec().source == ModeSource::Tutorial || options.is_for_two() => {
            (LocalizedText::Literal(String::new()), theme::QUIET_TEXT)
        }
        _ if options.spec().source == ModeSource::Day => {
            ("daily-unplayed".into(), theme::QUIET_TEXT)
        }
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
        None => {
            parent.spawn(note(LocalizedText::new(format!("about-{}-{}", kind.name(), mode.name()))))
        }
    };
}

fn spawn_buttons(
    entry: &mut ChildSpawnerCommands,
    options: Options,
    store: &Store,
    layout: &Layout,
) {
    let save = store.latest_save(options).map(|save| save.summary);
    let new = ModesAction::New;
    let (play, second) = match (options.spec().source, save) {
        (ModeSource::Puzzles, _) => (
            save.as_ref().map_or_else(
                || {
                    LocalizedText::new("play-puzzle")
                        .with_count("number", store.next_puzzle(options.edition))
                },
                facts::continuing,
            ),
            answer("all-puzzles", Navigate::Open(Screen::Puzzles)),
        ),
        (ModeSource::Tutorial, _) if options.edition > 1 => (
            LocalizedText::new("play-step").with_count("step", options.edition),
            answer("from-the-start", new),
        ),
        (_, Some(save)) => (facts::continuing(&save), answer("new-game", ModesDialog::NewGame)),
        (_, None) => ("play".into(), None),
    };
    // The options above are for a new game, so say what the saved one has.
    let differences = save.iter().flat_map(|save| {
        let differing = save
            .options
            .offered_choices()
            .filter(|&choice| save.options.get(choice) != options.get(choice));
        differing.map(|choice| {
            LocalizedText::Joined(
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
            LocalizedText::new("saved-as")
                .with_phrase("rules", LocalizedText::facts(differences.to_vec())),
        ));
    }
    let last = match options.spec().source {
        ModeSource::Day => answer("calendar", Navigate::Open(Screen::Daily)),
        ModeSource::AnySeed => answer("seed", ModesDialog::Seed),
        ModeSource::Puzzles | ModeSource::Tutorial => None,
    };
    let paste = answer("paste-fumen", TransferAction::Paste).filter(|_| options.takes_position());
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
        for (words, ui_action) in second.into_iter().chain(last).chain(paste) {
            if is_alone {
                buttons.spawn(button(words, ui_action, true));
            } else {
                buttons.spawn(chip(words, ui_action, layout.pick(150.0, 120.0, 96.0)));
            }
        }
    });
}
