//! The dialog at the end of a game.

use bevy::prelude::*;

use super::dialogs::{WIDTH, centred, half};
use crate::{
    app::{
        flow::{Command, Session},
        layout::Layout,
        strings::Phrase,
        theme,
        widgets::{Fit, button, column, heavy, label, plain, row},
    },
    rules::Game,
    store::{Store, records::Table},
};

/// What the game has earned in the records, if that is worth a word.
fn standing(session: &Session, store: &Store) -> Option<Phrase> {
    let table = Table { is_aided: session.aids.any(), options: session.current? };
    let best = table.best(store.games());
    match best.iter().position(|game| Some(game.key()) == session.recorded_as)? {
        _ if table.is_aided => Some("results-aided".into()),
        _ if best.len() == 1 => None,
        0 => Some("results-record".into()),
        above => Some(Phrase::new("results-place").with_count("place", above as u32 + 1)),
    }
}

pub(super) fn spawn(
    body: &mut ChildSpawnerCommands,
    game: &Game,
    session: &Session,
    store: &Store,
    layout: &Layout,
) {
    let board = game.board();
    let won = board.progress().filter(|progress| progress.is_won());
    let honours = [
        won.map(|won| Phrase::new("results-won").with_text("goal", won.goal.value())),
        standing(session, store),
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
    body.spawn(Node { width: px(layout.pick(WIDTH, 200.0, WIDTH)), ..column(10.0) }).with_children(
        |half| {
            half.spawn(button("play-again", Command::Restart, false));
            half.spawn(button("to-title", Command::Quit, false));
            if let Some(key) = session.recorded_as {
                half.spawn(button("watch-replay", Command::Watch(key), false));
            }
            half.spawn(centred(plain(
                Phrase::new("results-seed").with_text("seed", session.seed),
                12.0,
                theme::QUIET_TEXT,
            )));
        },
    );
}
