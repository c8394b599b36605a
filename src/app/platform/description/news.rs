//! What is spoken wherever the focus is: notices, a countdown, and what happens in a game of 2048.

use bevy::{ecs::system::SystemParam, prelude::*, window::WindowEvent};

use super::{
    Announcement,
    board::{BoardInView, move_name, place, row},
};
use crate::{
    app::{
        base::{
            library::Preferences,
            screen::{OpenDialog, Phase},
            strings::LocalizedText,
        },
        board::{BoardEvent, BoardId},
        session::Hinted,
        shell::notice::NoticeText,
    },
    coach::Move,
    rules::{Action, Direction, Ending, Event, Game, GameKind, Grid, twenty48::Twenty48},
    store::settings::KeyName,
};

/// What the screen reader has been told already.
#[derive(Default)]
pub struct Told {
    notices: Vec<String>,
    /// The grid and the count of moves, for as long as the player plays.
    position: Option<(Grid, u64)>,
    hint: Option<Direction>,
    has_results: bool,
    count: Option<u32>,
}

#[derive(SystemParam)]
pub struct Keys<'w, 's> {
    events: MessageReader<'w, 's, WindowEvent>,
    preferences: Res<'w, Preferences>,
    dialog: Res<'w, OpenDialog>,
}

impl Keys<'_, '_> {
    /// Returns the last digit that was pressed, of those that have no other job in 2048.
    fn digit(&mut self) -> Option<i32> {
        let digits = self.events.read().filter_map(|event| {
            let WindowEvent::KeyboardInput(key) = event else { return None };
            let name = KeyName::from_code(&format!("{:?}", key.key_code))?;
            let is_free = self.preferences.keys.action(name, GameKind::Twenty48).is_none();
            let digit = name.code().strip_prefix("Digit")?.parse().ok();
            digit.filter(|_| is_free && key.state.is_pressed() && !key.repeat)
        });
        digits.last().filter(|_| self.dialog.0.is_none())
    }
}

fn score(board: &Twenty48) -> LocalizedText {
    LocalizedText::new("reader-score").with_points("score", board.score())
}

fn whole(board: &Twenty48) -> Vec<LocalizedText> {
    let rows = (1..=board.grid().height()).map(|number| row(board.grid(), number));
    rows.chain([score(board)]).collect()
}

/// Says what a move merged and what it dealt. The score is left out where it has not changed.
fn of_move(board: &Twenty48, events: &[&Event]) -> Vec<LocalizedText> {
    let mut made = Vec::new();
    for event in events {
        if let Event::Merged(merge) = event {
            made.push(LocalizedText::Literal(merge.number.value().to_string()));
        }
    }
    let merged = (!made.is_empty()).then(|| {
        LocalizedText::new("reader-merged").with_phrase("tiles", LocalizedText::Joined(made, ", "))
    });
    let dealt = board.spawned().map(|(cell, number)| {
        LocalizedText::new("reader-new")
            .with_text("tile", number.value())
            .with_phrase("place", place(board.grid(), cell))
    });
    let score = merged.is_some().then(|| score(board));
    [merged, dealt, score].into_iter().flatten().collect()
}

fn of_event(event: &Event, game: &Game) -> Option<LocalizedText> {
    Some(match event {
        Event::Refused(Action::Slide(_)) => "reader-refused".into(),
        Event::GoalReached(goal) => {
            LocalizedText::new("reader-goal").with_text("goal", goal.value())
        }
        Event::GameOver if game.ending() == Some(Ending::Stuck) => "reader-stuck".into(),
        Event::GameOver => "reader-over".into(),
        _ => return None,
    })
}

fn of_game(view: &BoardInView, events: &[&Event], told: &mut Told) -> Vec<LocalizedText> {
    let (before, had_results) = (told.position.take(), told.has_results);
    told.has_results = view.game.phase() == Some(Phase::Results);
    let Some((game, board)) = view.twenty48() else { return Vec::new() };
    if told.has_results && !had_results {
        let result = LocalizedText::new("reader-result").with_points("score", board.score());
        return vec![result.with_text("tile", board.progress().best.value())];
    }
    if !view.is_played() {
        return Vec::new();
    }
    told.position = Some((board.grid().clone(), board.moves()));
    // The next key cuts the speech short, so a win or the end comes first.
    let mut news: Vec<_> = events.iter().filter_map(|event| of_event(event, game)).collect();
    news.extend(match before {
        _ if before == told.position => Vec::new(),
        Some((_, moves)) if moves < board.moves() && !events.contains(&&Event::Travelled) => {
            of_move(board, events)
        }
        // The game has begun or come back from a pause, or an undo has replaced the position.
        _ => whole(board),
    });
    news
}

pub fn announce(
    mut events: MessageReader<BoardEvent>,
    notices: Query<&Text, With<NoticeText>>,
    view: BoardInView,
    hinted: Res<Hinted>,
    mut keys: Keys,
    mut told: Local<Told>,
    mut announcements: MessageWriter<Announcement>,
) {
    let events = events.read().filter(|it| it.board == BoardId::PLAYER).map(|it| &it.event);
    let mut news = of_game(&view, &events.collect::<Vec<_>>(), &mut told);

    let is_counting = view.game.phase() == Some(Phase::Countdown);
    let count = is_counting.then(|| view.game.session.countdown.number());
    if std::mem::replace(&mut told.count, count) != count {
        news.extend(count.map(LocalizedText::number));
    }

    let has_board = view.game.phase() == Some(Phase::Running);
    match (keys.digit(), view.twenty48().filter(|_| has_board)) {
        (Some(0), Some((_, board))) => news.extend(whole(board)),
        (Some(digit), Some((_, board))) if digit <= board.grid().height() => {
            news.push(row(board.grid(), digit))
        }
        _ => {}
    }

    let hint = match hinted.0.map(|advice| advice.best) {
        Some(Move::Slide(way)) => Some(way).filter(|_| view.twenty48().is_some()),
        _ => None,
    };
    if let Some(way) = hint.filter(|_| hint != told.hint) {
        news.push(LocalizedText::new("reader-hint").with_phrase("move", move_name(way)));
    }
    told.hint = hint;

    let shown: Vec<_> = notices.iter().map(|text| text.0.clone()).collect();
    let fresh = shown.iter().filter(|text| !told.notices.contains(text));
    news.extend(fresh.cloned().map(LocalizedText::Literal));
    told.notices = shown;

    if !news.is_empty() {
        announcements.write(Announcement(view.strings.format(&LocalizedText::Joined(news, " "))));
    }
}
