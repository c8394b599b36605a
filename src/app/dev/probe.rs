//! Reports what is on screen as JSON whenever it changes, so that a test which drives the real
//! window can wait for a state rather than for a time. See `docs/reference/testing.md`.

use std::collections::BTreeMap;

use bevy::{
    app::MainScheduleOrder,
    ecs::{schedule::ScheduleLabel, system::SystemParam},
    prelude::*,
    window::PrimaryWindow,
};
use serde::Serialize;

use crate::{
    app::{
        base::{
            devices::{Aim, Device},
            host::{Capabilities, MotionSetting, ProbeFields},
            idle::IdleTracker,
            library::{Library, Preferences},
            screen::{OpenDialog, Phase, Screen},
        },
        board::{BoardId, Boards},
        input::LateKeyGuard,
        render::BoardSlot,
        session::{ActiveGame, Autoplay, Hinted},
        shell::{notice::NoticeText, reminder::KeyReminder},
        widgets::{Focus, Menu},
    },
    launch::link,
    rules::State as BoardState,
};

#[derive(Serialize)]
struct Report {
    screen: String,
    /// The window's size. It is in logical pixels, as are `cell` and `buttons`.
    window: [f32; 2],
    cell: Option<f32>,
    /// The centre of each button that can be pressed.
    buttons: BTreeMap<String, [f32; 2]>,
    focus: Option<String>,
    aim: Option<String>,
    toast: bool,
    /// The text of the first notice. `notices` has all of them.
    notice: Option<String>,
    notices: Vec<String>,
    overlay: Option<String>,
    /// The options of the game on screen, or else of the last one, as a link has them.
    options: Option<String>,
    autoplay: bool,
    state: Option<BoardState>,
    /// The other well of a match. `wins` has the rounds that each side has won.
    rival: Option<BoardState>,
    wins: Option<[u32; 2]>,
    has_hint: bool,
    /// The time played, rounded down to a tenth of a second.
    clock_ms: Option<u64>,
    /// The number of finished games. `written` says whether everything has been stored.
    games: usize,
    written: bool,
    language: &'static str,
    is_lively: bool,
    is_resting: bool,
    hints_for: String,
}

#[derive(Resource)]
struct Sink(fn(&str));

/// A schedule that runs once the frame is over.
#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct Watch;

pub fn plugin(sink: fn(&str)) -> impl Plugin {
    move |app: &mut App| {
        app.insert_resource(Sink(sink))
            .init_resource::<ProbeFields>()
            .add_systems(Watch, describe.pipe(send_if_changed));
        app.world_mut().resource_mut::<MainScheduleOrder>().insert_after(Last, Watch);
    }
}

#[derive(SystemParam)]
struct Interface<'w, 's> {
    menu: Menu<'w, 's>,
    focus: Res<'w, Focus>,
    overlay: Res<'w, OpenDialog>,
    slots: Query<'w, 's, &'static BoardSlot>,
    toasts: Query<'w, 's, (), With<KeyReminder>>,
    notices: Query<'w, 's, &'static Text, With<NoticeText>>,
    windows: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

#[derive(SystemParam)]
struct Surroundings<'w> {
    guard: Res<'w, LateKeyGuard>,
    aim: Res<'w, Aim>,
    device: Res<'w, Device>,
    idle: Res<'w, IdleTracker>,
    capabilities: Res<'w, Capabilities>,
    preferences: Res<'w, Preferences>,
    motion_setting: MotionSetting<'w>,
}

fn describe(
    game: ActiveGame,
    interface: Interface,
    surroundings: Surroundings,
    boards: Res<Boards>,
    autoplay: Res<Autoplay>,
    hinted: Res<Hinted>,
    library: Res<Library>,
) -> Option<Report> {
    let Interface { menu, focus, overlay, slots, toasts, notices, windows } = interface;
    let Surroundings { guard, aim, device, idle, capabilities, preferences, motion_setting } =
        surroundings;
    let window = windows.single().ok()?;
    let scale = window.scale_factor();
    let centre =
        |(ui_action, area): (_, Rect)| (format!("{ui_action:?}"), (area.center() / scale).into());
    let page = format!("{:?}", game.screen()).to_lowercase();
    Some(Report {
        screen: match (game.screen(), game.phase()) {
            (screen, _) if !matches!(screen, Screen::Home | Screen::Play) => &page,
            (Screen::Home, _) | (_, None) if guard.is_down() => "title",
            (Screen::Home, _) | (_, None) => "leaving",
            (_, Some(Phase::Loading)) => "loading",
            (_, Some(Phase::Countdown)) => "countdown",
            (_, Some(Phase::Running)) => "play",
            (_, Some(Phase::Paused)) => "pause",
            (_, Some(Phase::Asking { .. })) => "question",
            (_, Some(Phase::Results)) if guard.is_down() => "results",
            (_, Some(Phase::Ending | Phase::Results)) => "ending",
        }
        .into(),
        window: window.size().into(),
        cell: slots
            .iter()
            .find(|slot| !slot.board.is_beside())
            .map(|slot| slot.pitch as f32 / scale),
        buttons: menu.buttons().into_iter().map(centre).collect(),
        focus: focus.0.map(|ui_action| format!("{ui_action:?}")),
        aim: aim.shown().map(|direction| format!("{direction:?}")),
        toast: !toasts.is_empty(),
        notice: notices.iter().next().map(|text| text.0.clone()),
        notices: notices.iter().map(|text| text.0.clone()).collect(),
        overlay: overlay.0.map(|overlay| format!("{overlay:?}")),
        clock_ms: boards.game(BoardId::PLAYER).map(|game| game.elapsed_ms() / 100 * 100),
        options: game.options().map(|options| link(options, game.session.seed, None)),
        autoplay: autoplay.is_on(),
        rival: boards.game(BoardId::RIVAL).map(|game| BoardState::of(game.board())),
        wins: boards.game(BoardId::PLAYER).and_then(|game| Some(game.duel()?.wins)),
        has_hint: hinted.0.is_some(),
        games: library.games().count(),
        written: library.is_idle(),
        language: capabilities.language(&preferences).tag(),
        is_lively: motion_setting.is_full(),
        is_resting: idle.is_resting(),
        hints_for: format!("{:?}", *device),
        state: boards.game(BoardId::PLAYER).map(|game| BoardState::of(game.board())),
    })
}

fn send_if_changed(
    In(report): In<Option<Report>>,
    fields: Res<ProbeFields>,
    sink: Res<Sink>,
    mut last: Local<String>,
) {
    let Some(Ok(mut json)) = report.as_ref().map(serde_json::to_string) else { return };
    for (name, value) in &fields.0 {
        json.insert_str(1, &format!("\"{name}\":{value},"));
    }
    if json != *last {
        sink.0(&json);
        *last = json;
    }
}
