//! Decides what is heard. `crate::sound` makes it, and the platform plays it.

mod game;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            devices::Attention,
            feedback::{Notice, PlaySound},
            library::Preferences,
            routes::ToggleMute,
            screen::{Phase, Screen},
            stage::Stage,
        },
        board::{BoardId, Boards},
        render::{CurrentChapter, is_in_danger},
        session::Session,
    },
    rules::{Board, GameKind},
    sound::{Effect, Gate, LAYERS, Levels, Tune},
    store::settings::{Amount, Switch},
};

/// The share of its volume that the music keeps while a game stands still.
const DUCKED: f32 = 0.3;
const MENU_LAYERS: u8 = 3;

/// A sound that was asked for, and that there is room to play.
#[derive(Message, Clone, Copy)]
pub struct SoundStarted(pub Effect);

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Soundtrack {
    pub tune: Tune,
    pub layers: u8,
    pub is_in_danger: bool,
    pub levels: Levels,
}

pub(super) fn plugin(app: &mut App) {
    let cue = |effect| {
        move |mut sounds: MessageWriter<PlaySound>| {
            sounds.write(PlaySound(effect));
        }
    };
    app.add_observer(toggle_mute)
        .add_message::<SoundStarted>()
        .init_resource::<Soundtrack>()
        .add_systems(
            OnTransition { exited: Phase::Running, entered: Phase::Paused },
            cue(Effect::Pause),
        )
        .add_systems(
            OnTransition { exited: Phase::Countdown, entered: Phase::Running },
            cue(Effect::Go),
        )
        .add_systems(
            Update,
            (game::listen, choose_music, limit_sounds).chain().in_set(Stage::Style),
        );
}

fn toggle_mute(
    _: On<ToggleMute>,
    mut preferences: ResMut<Preferences>,
    mut notices: MessageWriter<Notice>,
) {
    preferences[Switch::Mute] ^= true;
    notices.write(Notice::news(if preferences[Switch::Mute] { "muted" } else { "unmuted" }));
}

/// Returns how many layers of music play. One is added for every two levels, or for every two
/// doublings of the best tile beyond 16.
fn layers(board: &Board) -> u8 {
    let by_level = board.well().map_or(0, |well| (well.level() / 2).min(LAYERS.into()) as u8);
    let by_tile = board.progress().map_or(0, |progress| progress.best.0.saturating_sub(4) / 2);
    (1 + by_level.max(by_tile)).min(LAYERS)
}

fn choose_music(
    screen: Res<State<Screen>>,
    phase: Option<Res<State<Phase>>>,
    boards: Res<Boards>,
    (session, current_chapter): (Res<Session>, CurrentChapter),
    preferences: Res<Preferences>,
    attention: Res<Attention>,
    mut soundtrack: ResMut<Soundtrack>,
) {
    let game = boards.game(BoardId::PLAYER).filter(|_| {
        matches!(**screen, Screen::Play | Screen::Watch | Screen::Settings | Screen::Help)
    });
    let stage = if game.is_some() { current_chapter.in_game() } else { current_chapter.on_map() };
    let tune = match game.map(|game| game.board().kind()) {
        _ if let Some(stage) = stage => Tune::of_stage(stage),
        None => Tune::Menu,
        Some(GameKind::Fusion) => Tune::Fusion,
        Some(GameKind::Blocks) => Tune::Blocks,
        Some(GameKind::Twenty48) => Tune::Twenty48,
    };
    // A race against the clock is over before its level could rise, and a chapter is known by
    // its drums.
    let head_start = u8::from(
        stage.is_some() || session.current.is_some_and(|options| options.is_against_the_clock()),
    );
    let layers =
        game.map_or(MENU_LAYERS, |game| (layers(game.board()) + 2 * head_start).min(LAYERS));
    let is_audible = attention.has_focus && !preferences[Switch::Mute];
    // The gain is squared, so that a slider's steps sound even.
    let gain = |amount| f32::from(is_audible) * (f32::from(preferences[amount]) / 100.0).powi(2);
    let stands_still =
        phase.is_some_and(|phase| !matches!(**phase, Phase::Running | Phase::Countdown));
    let levels = Levels {
        music: gain(Amount::Music) * if stands_still { DUCKED } else { 1.0 },
        effects: gain(Amount::Effects),
    };
    let is_in_danger = !stands_still && game.is_some_and(|game| is_in_danger(game.board()));
    soundtrack.set_if_neq(Soundtrack { tune, layers, is_in_danger, levels });
}

fn limit_sounds(
    mut sounds: MessageReader<PlaySound>,
    mut heard: MessageWriter<SoundStarted>,
    soundtrack: Res<Soundtrack>,
    time: Res<Time<Real>>,
    mut gate: Local<Gate>,
) {
    for &PlaySound(effect) in sounds.read() {
        if soundtrack.levels.effects > 0.0 && gate.admit(effect, time.elapsed()) {
            heard.write(SoundStarted(effect));
        }
    }
}
