//! What covers a game: the pause menu and the question before leaving, and the frame of all dialogs.

use bevy::prelude::*;

use super::{Depth, facts, hint_bar, results, whole_window};
use crate::{
    app::{
        flow::{Command, Departure, Overlay, Phase, Screen, Session, TransferCommand},
        input::{Context, Device, Hints},
        layout::{Form, Layout},
        library::Library,
        play::{BoardId, Boards},
        strings::Phrase,
        theme,
        widgets::{
            Dialog, Fill, Focus, button, column, heavy, hint_grid, label, panel, plain, row,
        },
    },
    rules::{Choice, GameKind, Mode, Options},
};

pub(super) const WIDTH: f32 = 292.0;

/// A panel over a veil, with the hints of the moment under it.
pub(super) fn spawn_frame(
    commands: &mut Commands,
    hints: &Hints,
    layout: &Layout,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    // A low window has the two halves of a dialog side by side.
    let halves = if layout.form == Form::Short {
        Node { align_items: AlignItems::Center, ..row(20.0) }
    } else {
        column(layout.pick(20.0, 0.0, 14.0))
    };
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.4), px(0), px(10), px(0), px(24));
    let middle = Node { flex_grow: 1.0, align_items: AlignItems::Center, ..default() };
    let veil = Fill(theme::VEIL);
    commands.spawn((Dialog, whole_window(0.0), veil, Depth::Dialog.index())).with_children(
        |root| {
            root.spawn(middle).with_children(|middle| {
                middle
                    .spawn((panel(halves, layout.pick(28.0, 16.0, 20.0)), shadow))
                    .with_children(fill);
            });
            // Opaque, to cover the hints of the screen behind, if there are any to show instead.
            let hints = hints.of(hints.context());
            let cover = Fill(if hints.is_empty() { theme::CLEAR } else { theme::BACKGROUND_EDGE });
            root.spawn((hint_bar(hints, layout), cover));
        },
    );
}

pub(super) fn spawn(
    (phase, session, boards, library): (Res<State<Phase>>, Res<Session>, Res<Boards>, Res<Library>),
    (layout, hints): (Res<Layout>, Hints),
    mut commands: Commands,
) {
    let (Some(options), Some(game)) = (session.current, boards.game(BoardId::PLAYER)) else {
        return;
    };
    if matches!(**phase, Phase::Countdown | Phase::Running | Phase::Ending)
        || matches!(hints.context(), Context::Overlay(_))
    {
        return;
    }
    spawn_frame(&mut commands, &hints, &layout, |body| match **phase {
        Phase::Loading => drop(body.spawn(heavy("loading", 22.0, theme::TEXT))),
        Phase::Asking { about, .. } => {
            let heading = match about {
                Departure::NewGame(new) if new.get(Choice::Size) != options.get(Choice::Size) => {
                    Phrase::new("ask-resize").with_text("size", new.get(Choice::Size))
                }
                Departure::NewGame(_) => "ask-restart".into(),
                Departure::Leave => "ask-quit".into(),
                Departure::HandOver => "ask-bot".into(),
            };
            let detail = match about {
                Departure::NewGame(_) => "ask-ends-here",
                Departure::HandOver => "ask-bot-detail",
                Departure::Leave => fate_of_game(&library),
            };
            question(body, heading, detail.into(), &hints);
        }
        Phase::Results => results::spawn(body, game, &session, &library, &layout),
        _ => pause(body, options, &hints, &layout),
    });
}

/// What becomes of a game that is left.
pub(super) fn fate_of_game(library: &Library) -> &'static str {
    if library.is_working() { "ask-saved" } else { "ask-not-saved" }
}

/// The harmless answer has the focus, so that a stray Space or Enter loses nothing.
pub(super) fn focus_first_answer(
    (phase, session, library): (Res<State<Phase>>, Res<Session>, Res<Library>),
    (hints, mut focus): (Hints, ResMut<Focus>),
) {
    if matches!(hints.context(), Context::Overlay(_)) {
        return;
    }
    focus.0 = match **phase {
        Phase::Loading | Phase::Countdown | Phase::Running | Phase::Ending => None,
        Phase::Paused => Some(Command::Resume),
        Phase::Asking { .. } => Some(Command::No),
        // One drop too many must not start another game.
        Phase::Results if hints.selecting_drops() => None,
        Phase::Results => Some(results::way_on(&session, &library).1),
    };
}

pub(super) fn half(gap: f32) -> Node {
    Node { width: px(WIDTH), ..column(gap) }
}

pub(super) fn centred(words: impl Bundle) -> impl Bundle {
    (words, TextLayout::justify(Justify::Center), Node { width: percent(100), ..default() })
}

fn pause(body: &mut ChildSpawnerCommands, options: Options, hints: &Hints, layout: &Layout) {
    let autoplay = options.has_autoplay().then_some(("autoplay", Command::Show(Overlay::Autoplay)));
    let first_line = [("resume", Command::Resume)].into_iter().chain(autoplay);
    body.spawn((
        Node { width: px(layout.pick(WIDTH, 240.0, WIDTH)), ..column(10.0) },
        children![
            centred(heavy("paused", 30.0, theme::TEXT)),
            (
                row(10.0),
                Children::spawn(SpawnIter(
                    first_line.map(|(words, command)| button(words, command, true))
                ))
            ),
            (
                row(10.0),
                children![
                    button("restart", Command::Restart, true),
                    button(
                        if options.mode() == Mode::Tutorial { "skip-all" } else { "quit" },
                        Command::Quit,
                        true
                    )
                ]
            ),
            (
                row(10.0),
                children![
                    button("how-to-play", Command::Open(Screen::Help), true),
                    button("settings", Command::Open(Screen::Settings), true)
                ]
            ),
        ],
    ))
    .with_children(|buttons| {
        if options.kind() == GameKind::Blocks && options.mode() != Mode::Finesse {
            buttons.spawn(button(
                "copy-fumen",
                Command::Transfer(TransferCommand::CopyFumen),
                false,
            ));
        }
    });
    // The keys that pause, restart and quit are already at the foot of the screen.
    let mut keys = hints.of(Context::Playing(options));
    keys.retain(|hint| !hints.of(Context::Paused).iter().any(|shown| shown.key == hint.key));
    body.spawn(half(8.0)).with_children(|help| {
        if options.is_for_two() && hints.device() == Device::Keyboard {
            for seat in [0, 1] {
                help.spawn(label(facts::seat_name(options, seat)));
                help.spawn(hint_grid(hints.for_seat(seat)));
            }
            help.spawn((plain("two-players-pads", 13.0, theme::QUIET_TEXT), half(0.0)));
            return;
        }
        help.spawn(hint_grid(keys));
        // A phone has no room for it, and no mouse.
        if hints.device() == Device::Keyboard && layout.form != Form::Upright {
            let mouse = if options.kind().has_well() { "mouse-falling" } else { "mouse-2048" };
            help.spawn((plain(mouse, 13.0, theme::QUIET_TEXT), half(0.0)));
        }
    });
}

pub(super) fn question(
    body: &mut ChildSpawnerCommands,
    heading: Phrase,
    detail: Phrase,
    hints: &Hints,
) {
    let Some([yes, no]) = hints.context().answers() else { return };
    let words =
        if hints.device() == Device::Keyboard { ["yes", "no"] } else { ["yes-touch", "no-touch"] };
    body.spawn((
        half(8.0),
        children![
            centred(heavy(heading, 26.0, theme::TEXT)),
            centred(plain(detail, 15.0, theme::QUIET_TEXT)),
            (
                Node { margin: UiRect::top(px(14)), ..row(10.0) },
                children![button(words[0], yes, true), button(words[1], no, true)]
            ),
        ],
    ));
}

/// Up to two buttons to a line, each with its message.
pub(super) fn spawn_button_lines(half: &mut ChildSpawnerCommands, lines: &[[Answer; 2]], gap: f32) {
    for &line in lines.iter().filter(|line| line.iter().any(Option::is_some)) {
        let buttons =
            line.into_iter().flatten().map(|(words, command)| button(words, command, true));
        half.spawn((row(gap), Children::spawn(SpawnIter(buttons))));
    }
}

type Answer = Option<(&'static str, Command)>;

/// A heading and its sentences, beside or over the answers.
pub(super) fn spawn_choice(
    body: &mut ChildSpawnerCommands,
    heading: &'static str,
    sentences: impl IntoIterator<Item = Phrase>,
    answers: &[[Answer; 2]],
) {
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn(centred(heavy(heading, 24.0, theme::TEXT)));
        for sentence in sentences {
            half.spawn(centred(plain(sentence, 15.0, theme::QUIET_TEXT)));
        }
    });
    body.spawn(half(8.0)).with_children(|half| spawn_button_lines(half, answers, 8.0));
}
