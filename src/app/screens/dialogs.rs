//! What covers a game: the pause menu, the question before leaving, and the results.

use bevy::{ecs::relationship::RelatedSpawnerCommands, prelude::*};

use super::{Depth, hint_bar, whole_window};
use crate::{
    app::{
        flow::{Command, Departure, Phase, Session},
        input::{Context, Device},
        layout::{Form, Layout},
        play::{BoardId, Boards},
        strings::Phrase,
        theme,
        widgets::{Dialog, Fit, Focus, button, column, heavy, hint_grid, label, panel, plain, row},
    },
    rules::{Game, Options},
};

const WIDTH: f32 = 292.0;

type Body<'a> = RelatedSpawnerCommands<'a, ChildOf>;

pub(super) fn spawn(
    (phase, session, boards): (Res<State<Phase>>, Res<Session>, Res<Boards>),
    (layout, device): (Res<Layout>, Res<Device>),
    mut commands: Commands,
) {
    let (Some(options), Some(game)) = (session.current, boards.game(BoardId::PLAYER)) else {
        return;
    };
    if matches!(**phase, Phase::Running | Phase::Ending) {
        return;
    }
    // A low window has the two halves of a dialog side by side.
    let halves = if layout.form == Form::Short {
        Node { align_items: AlignItems::Center, ..row(20.0) }
    } else {
        column(layout.pick(20.0, 0.0, 14.0))
    };
    let shadow = BoxShadow::new(Color::BLACK.with_alpha(0.6), px(0), px(10), px(0), px(24));
    let mut frame = commands.spawn((panel(halves, layout.pick(28.0, 16.0, 20.0)), shadow));
    frame.with_children(|body| match **phase {
        Phase::Asking { about, .. } => question(body, about, options, *device),
        Phase::Results => results(body, game, &session, &layout),
        _ => pause(body, options, *device, &layout),
    });
    let frame = frame.id();

    let middle = Node { flex_grow: 1.0, align_items: AlignItems::Center, ..default() };
    let hints = Context::of(Some(**phase), Some(options)).hints(*device);
    let veil = BackgroundColor(theme::BACKGROUND_EDGE.with_alpha(0.9));
    commands.spawn((Dialog, whole_window(0.0), veil, Depth::Dialog.index())).with_children(
        |root| {
            root.spawn(middle).add_child(frame);
            // Opaque, to cover the game's own hints.
            root.spawn((hint_bar(hints, &layout), BackgroundColor(theme::BACKGROUND_EDGE)));
        },
    );
}

/// The harmless answer has the focus, so that a stray Space or Enter loses nothing.
pub(super) fn focus_first_answer(phase: Res<State<Phase>>, mut focus: ResMut<Focus>) {
    focus.0 = match **phase {
        Phase::Running | Phase::Ending => None,
        Phase::Paused => Some(Command::Resume),
        Phase::Asking { .. } => Some(Command::No),
        Phase::Results => Some(Command::Restart),
    };
}

fn half(gap: f32) -> Node {
    Node { width: px(WIDTH), ..column(gap) }
}

fn centred(words: impl Bundle) -> impl Bundle {
    (words, TextLayout::justify(Justify::Center), Node { width: percent(100), ..default() })
}

fn pause(body: &mut Body, options: Options, device: Device, layout: &Layout) {
    body.spawn((
        Node { width: px(layout.pick(WIDTH, 240.0, WIDTH)), ..column(10.0) },
        children![
            centred(heavy("paused", 30.0, theme::TEXT)),
            button("resume", Command::Resume, false),
            button("restart", Command::Restart, false),
            button("quit", Command::Quit, false),
        ],
    ));
    // The keys that pause, restart and quit are already at the foot of the screen.
    let mut hints = Context::Playing(options).hints(device);
    hints.retain(|hint| !Context::Paused.hints(device).iter().any(|shown| shown.key == hint.key));
    let is_fusion = matches!(options, Options::Fusion(_));
    let sentence = |id: &'static str, colour| (plain(id, 13.0, colour), half(0.0));
    body.spawn(half(8.0)).with_children(|help| {
        help.spawn(hint_grid(hints));
        if device == Device::Keyboard && (layout.form == Form::Wide || !is_fusion) {
            let is_2048 = matches!(options, Options::Twenty48(_));
            help.spawn(sentence(
                if is_2048 { "mouse-2048" } else { "mouse-falling" },
                theme::QUIET_TEXT,
            ));
        }
        if is_fusion {
            for rule in ["fusion-merge", "fusion-fuse", "fusion-slide"] {
                help.spawn(sentence(rule, theme::TEXT));
            }
        }
    });
}

fn question(body: &mut Body, about: Departure, current: Options, device: Device) {
    let heading = match about {
        Departure::NewGame(Options::Twenty48(new)) if Options::Twenty48(new) != current => {
            Phrase::new("ask-resize").with_text("size", new.size())
        }
        Departure::NewGame(_) => "ask-restart".into(),
        Departure::ToTitle => "ask-quit".into(),
        Departure::Exit => "ask-exit".into(),
    };
    let [yes, no] = if device == Device::Touch { ["yes-touch", "no-touch"] } else { ["yes", "no"] };
    body.spawn((
        half(8.0),
        children![
            centred(heavy(heading, 26.0, theme::TEXT)),
            centred(plain("ask-detail", 15.0, theme::QUIET_TEXT)),
            (
                Node { margin: UiRect::top(px(14)), ..row(10.0) },
                children![button(yes, Command::Yes, true), button(no, Command::No, true)]
            ),
        ],
    ));
}

fn results(body: &mut Body, game: &Game, session: &Session, layout: &Layout) {
    let board = game.board();
    let won = board.progress().filter(|progress| progress.is_won());
    let is_record = board.score() > session.score_to_beat && session.score_to_beat > 0;
    let honours = [
        won.map(|won| Phrase::new("results-won").with_text("goal", won.goal.value())),
        is_record.then(|| "results-record".into()),
    ];
    let mut figures = vec![
        (if board.well().is_some() { "pieces" } else { "moves" }, Phrase::number(board.moves())),
        ("time", Phrase::time(game.elapsed_ms())),
    ];
    figures.extend(board.well().map(|well| ("rows", Phrase::number(well.rows()))));
    figures.extend(match board.progress() {
        Some(progress) => Some(("best-tile", Phrase::Literal(progress.best.value().to_string()))),
        None => board.well().map(|well| ("level", Phrase::number(well.level()))),
    });
    let width = WIDTH / figures.len() as f32;
    let figure = |name: &'static str, value: Phrase, size: f32, width: f32| {
        let node = Node { width: px(width), align_items: AlignItems::Center, ..column(2.0) };
        (
            node,
            children![
                label(name),
                (heavy(value, size, theme::TEXT), Fit { size, width: width - 6.0 })
            ],
        )
    };
    body.spawn(Node { align_items: AlignItems::Center, ..half(14.0) }).with_children(|half| {
        half.spawn((heavy("results-over", 28.0, theme::TEXT), TextLayout::no_wrap()));
        let mut score = half.spawn(figure("score", Phrase::number(board.score()), 50.0, WIDTH));
        for honour in honours.into_iter().flatten() {
            score.with_child((heavy(honour, 18.0, theme::REWARD), TextLayout::no_wrap()));
        }
        half.spawn(row(0.0)).with_children(|line| {
            for (name, value) in figures {
                line.spawn(figure(name, value, 22.0, width));
            }
        });
    });
    body.spawn((
        Node { width: px(layout.pick(WIDTH, 200.0, WIDTH)), ..column(10.0) },
        children![
            button("play-again", Command::Restart, false),
            button("to-title", Command::Quit, false),
            centred(plain(
                Phrase::new("results-seed").with_text("seed", session.seed),
                12.0,
                theme::QUIET_TEXT
            ))
        ],
    ));
}
