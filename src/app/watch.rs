//! Reports what is on screen as JSON whenever it changes, so that a test which drives the real
//! window can wait for a state rather than for a time. See `docs/testing.md`.

use std::collections::BTreeMap;

use bevy::{
    app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*, window::PrimaryWindow,
};
use serde::Serialize;

use super::{
    autoplay::Autoplay,
    flow::{OpenOverlay, Phase, Screen, Session},
    hint::Hinted,
    input::{Aim, Device, LateKeyGuard},
    library::{Library, Preferences},
    platform::{Abilities, Liveliness},
    play::{BoardId, Boards},
    rest::Rest,
    review::{Progress, Reviewing},
    screens::{NoticeText, Toast},
    tournament::Desk,
    view::BoardSlot,
    widgets::{Focus, Menu},
};
use crate::{launch::link, rules::State as BoardState};

#[derive(Serialize)]
struct Report {
    screen: &'static str,
    /// In logical pixels, as are the others.
    window: [f32; 2],
    cell: Option<f32>,
    /// The centre of each button that can be pressed.
    buttons: BTreeMap<String, [f32; 2]>,
    focus: Option<String>,
    aim: Option<String>,
    toast: bool,
    /// The first of them, and all.
    notice: Option<String>,
    notices: Vec<String>,
    overlay: Option<String>,
    /// Of the game on screen or the last one, as a link has them.
    options: Option<String>,
    autoplay: bool,
    /// The latest tournament, once it has ended.
    tournament: Option<crate::tournament::Report>,
    state: Option<BoardState>,
    /// In a match: the other well, and the rounds that each side has won.
    rival: Option<BoardState>,
    wins: Option<[u32; 2]>,
    has_hint: bool,
    /// The moves of the latest review, once it is done.
    reviewed: Option<usize>,
    /// The time played, rounded down to a tenth of a second.
    clock_ms: Option<u64>,
    /// The finished games, and whether all that there is to keep has been written.
    games: usize,
    written: bool,
    language: &'static str,
    is_lively: bool,
    is_resting: bool,
    hints_for: String,
}

#[derive(Resource)]
struct Sink(fn(&str));

/// Runs once the frame is over.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Watch;

pub(super) fn plugin(sink: fn(&str)) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Sink(sink)).add_systems(Watch, describe.pipe(send_if_changed));
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Watch);
    }
}

fn describe(
    (screen, phase, guard): (Res<State<Screen>>, Option<Res<State<Phase>>>, Res<LateKeyGuard>),
    (menu, focus, aim, hinted, reviewing): (
        Menu,
        Res<Focus>,
        Res<Aim>,
        Res<Hinted>,
        Res<Reviewing>,
    ),
    (boards, autoplay, desk, slots): (Res<Boards>, Res<Autoplay>, Res<Desk>, Query<&BoardSlot>),
    (toasts, notices): (Query<(), With<Toast>>, Query<&Text, With<NoticeText>>),
    (library, overlay, session, rest): (Res<Library>, Res<OpenOverlay>, Res<Session>, Res<Rest>),
    (abilities, preferences, liveliness, device): (
        Res<Abilities>,
        Res<Preferences>,
        Liveliness,
        Res<Device>,
    ),
    windows: Query<&Window, With<PrimaryWindow>>,
) -> Option<Report> {
    let window = windows.single().ok()?;
    let scale = window.scale_factor();
    let centre =
        |(command, area): (_, Rect)| (format!("{command:?}"), (area.center() / scale).into());
    Some(Report {
        screen: match (**screen, phase.map(|phase| **phase)) {
            (Screen::Modes, _) => "modes",
            (Screen::Puzzles, _) => "puzzles",
            (Screen::Daily, _) => "daily",
            (Screen::Help, _) => "help",
            (Screen::Tournament, _) => "tournament",
            (Screen::Standings, _) => "standings",
            (Screen::Strategies, _) => "strategies",
            (Screen::Settings, _) => "settings",
            (Screen::Records, _) => "records",
            (Screen::Replays, _) => "replays",
            (Screen::Watch, _) => "watch",
            (Screen::Review, _) => "review",
            (Screen::Title, _) | (_, None) if guard.is_down() => "title",
            (Screen::Title, _) | (_, None) => "leaving",
            (_, Some(Phase::Loading)) => "loading",
            (_, Some(Phase::Countdown)) => "countdown",
            (_, Some(Phase::Running)) => "play",
            (_, Some(Phase::Paused)) => "pause",
            (_, Some(Phase::Asking { .. })) => "question",
            (_, Some(Phase::Results)) if guard.is_down() => "results",
            (_, Some(Phase::Ending | Phase::Results)) => "ending",
        },
        window: window.size().into(),
        cell: slots
            .iter()
            .find(|slot| slot.board != BoardId::RIVAL)
            .map(|slot| slot.pitch as f32 / scale),
        buttons: menu.buttons().into_iter().map(centre).collect(),
        focus: focus.0.map(|command| format!("{command:?}")),
        aim: aim.shown().map(|direction| format!("{direction:?}")),
        toast: !toasts.is_empty(),
        notice: notices.iter().next().map(|text| text.0.clone()),
        notices: notices.iter().map(|text| text.0.clone()).collect(),
        overlay: overlay.0.map(|overlay| format!("{overlay:?}")),
        clock_ms: boards.game(BoardId::PLAYER).map(|game| game.elapsed_ms() / 100 * 100),
        options: session.current.map(|options| link(options, session.seed, None)),
        autoplay: autoplay.is_on(),
        tournament: desk
            .latest
            .as_ref()
            .filter(|latest| !latest.is_running())
            .map(|latest| latest.report()),
        rival: boards.game(BoardId::RIVAL).map(|game| BoardState::of(game.board())),
        wins: boards.game(BoardId::PLAYER).and_then(|game| Some(game.duel()?.wins)),
        has_hint: hinted.0.is_some(),
        reviewed: match &reviewing.0 {
            Some((_, Progress::Done(review))) => Some(review.moves.len()),
            _ => None,
        },
        games: library.games().count(),
        written: library.is_idle(),
        language: abilities.language(&preferences).tag(),
        is_lively: liveliness.is_full(),
        is_resting: rest.is_resting(),
        hints_for: format!("{:?}", *device),
        state: boards.game(BoardId::PLAYER).map(|game| BoardState::of(game.board())),
    })
}

fn send_if_changed(In(report): In<Option<Report>>, sink: Res<Sink>, mut last: Local<String>) {
    if let Some(Ok(report)) = report.as_ref().map(serde_json::to_string)
        && report != *last
    {
        sink.0(&report);
        *last = report;
    }
}
