//! The sky behind every screen. It is painted once, and its moods only tint it.

use bevy::{image::ImageSampler, prelude::*};

use super::{
    art::{
        ArtCache,
        sky::{self, Scenery},
    },
    chapter::CurrentChapter,
    effects::is_big_clear,
    frame::is_in_danger,
    motion::fleeting,
};
use crate::{
    app::{
        base::{
            host::{Capabilities, MotionSetting},
            idle::IdleTracker,
            layout::{Form, Layout},
            library::Preferences,
            screen::{Phase, Screen},
            stage::Stage,
            theme,
        },
        board::{BoardEvent, BoardId, Boards},
        session::{ActiveGame, Session},
    },
    rules::{Event, Game},
    store::settings::{Amount, Theme},
};

/// A sky of more pixels would take longer to paint than a frame, and look no better.
const MOST_PIXELS: f32 = 1.1e6;
/// WebGL2 promises no larger texture.
const LONGEST_SIDE: f32 = 2048.0;
/// The sky drifts this many units to either side, and takes `DRIFT_SECONDS` to come back.
const DRIFT: f32 = 16.0;
const DRIFT_SECONDS: f32 = 90.0;
/// In a narrower window the sun would stand behind the score.
const LEAST_WIDTH_FOR_SUN: f32 = 1180.0;
const BLEND_MS: u64 = 350;
const FLARE_SECONDS: f32 = 0.7;
/// By this level, or this many doublings of the best tile, it is night.
const LEVELS_TO_NIGHT: f32 = 12.0;

#[derive(Component, Default)]
#[require(Sprite, Transform::from_xyz(0.0, 0.0, -2.0))]
pub struct Backdrop {
    /// What the sky was painted for: the place and whether it has its sun, the theme and the
    /// layout.
    shown: Option<((Scenery, bool), Theme, Layout)>,
    is_full_size: bool,
    drifted_seconds: f32,
    /// How far night has fallen. This, `danger` and `flare` go from 0 to 1.
    pub night: f32,
    pub danger: f32,
    pub flare: f32,
}

#[cfg(test)]
impl Backdrop {
    pub fn scenery(&self) -> Option<Scenery> {
        self.shown.map(|((scenery, _), ..)| scenery)
    }
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn(Backdrop::default());
    })
    .add_systems(Update, (change_scenery, follow_game, tint).chain().in_set(Stage::Mirror));
}

fn scenery(screen: Screen, session: &Session) -> Scenery {
    match (screen, session.game) {
        (
            Screen::Modes | Screen::Help | Screen::Play | Screen::Watch | Screen::Review,
            Some(kind),
        ) => Scenery::of_game(kind),
        (Screen::Puzzles, _) => Scenery::Fusion,
        (Screen::Tournament | Screen::Standings | Screen::Strategies, _) => Scenery::Blocks,
        (Screen::Daily | Screen::Friends | Screen::Room | Screen::Leaders, _) => Scenery::Twenty48,
        _ => Scenery::Home,
    }
}

fn change_scenery(
    backdrop: Single<(&mut Backdrop, &mut Sprite, &Transform)>,
    game: ActiveGame,
    current_chapter: CurrentChapter,
    mut art_cache: ArtCache,
    capabilities: Res<Capabilities>,
    mut commands: Commands,
) {
    let (mut backdrop, mut sprite, place) = backdrop.into_inner();
    let (theme, layout) = (art_cache.style().theme, *art_cache.layout);
    let wanted = (current_chapter.in_sight().map(Scenery::of_stage))
        .or(Scenery::chosen(art_cache.preferences.sky))
        .unwrap_or(scenery(game.screen(), &game.session));
    // Where cards cover most of the sky, only scraps of a sun would show.
    let has_sun = layout.form == Form::Wide
        && layout.size.x >= LEAST_WIDTH_FOR_SUN
        && matches!(game.screen(), Screen::Home | Screen::Play | Screen::Watch)
        && game.phase() != Some(Phase::Results);
    let before = backdrop.shown.replace(((wanted, has_sun), theme, layout));
    if before == backdrop.shown {
        return;
    }
    let is_opaque = !capabilities.shows_through(&art_cache.preferences);
    if is_opaque
        && before
            .is_some_and(|(_, old_theme, old_layout)| (old_theme, old_layout) == (theme, layout))
    {
        let fade = fleeting(BLEND_MS, |old: &mut Sprite, time| old.color.set_alpha(1.0 - time));
        commands.spawn((
            sprite.clone(),
            place.with_translation(place.translation.with_z(-1.0)),
            fade,
        ));
    }
    let units = layout.size + Vec2::X * 2.0 * DRIFT;
    let scale = layout
        .pixels_per_unit
        .min((MOST_PIXELS / units.element_product()).sqrt())
        .min(LONGEST_SIDE / units.max_element());
    let tile = layout.pick(44.0, 22.0, 32.0) * scale;
    let mut image =
        sky::paint(wanted, has_sun, theme, (units * scale).round().as_uvec2(), tile).into_image();
    image.asset_usage = bevy::asset::RenderAssetUsages::RENDER_WORLD;
    // Smoothing takes four samples for each pixel, and a sky at full size needs none.
    backdrop.is_full_size = scale == layout.pixels_per_unit;
    if backdrop.is_full_size {
        image.sampler = ImageSampler::nearest();
    }
    sprite.image = art_cache.images.add(image);
    sprite.custom_size = Some(units * layout.pixels_per_unit / layout.density);
}

fn is_spectacular(event: &Event) -> bool {
    match event {
        Event::BlocksScored(clear) => is_big_clear(clear),
        Event::Cleared(rows) => rows.len() > 1 && rows.iter().any(|row| row.fused.is_some()),
        Event::Chained { step, .. } => *step == 5,
        Event::GoalReached(_) => true,
        _ => false,
    }
}

fn follow_game(
    mut backdrop: Single<&mut Backdrop>,
    mut events: MessageReader<BoardEvent>,
    boards: Res<Boards>,
    (screen, current_chapter): (Res<State<Screen>>, CurrentChapter),
    motion_setting: MotionSetting,
    time: Res<Time>,
    mut idle: ResMut<IdleTracker>,
) {
    let game =
        boards.game(BoardId::PLAYER).filter(|_| matches!(**screen, Screen::Play | Screen::Watch));
    let board = game.map(Game::board).filter(|board| !board.is_over());
    // A bright horizon would show as scratches between the many rows of these pages.
    let is_dense =
        matches!(**screen, Screen::Settings | Screen::Puzzles | Screen::Awards | Screen::Drills);
    // Night would make the skies of the chapters and of Ascent look alike.
    let night = board.filter(|_| current_chapter.in_game().is_none()).map_or(
        f32::from(is_dense),
        |board| {
            let level = board.well().map_or(0, |well| well.level() - 1);
            let doublings =
                board.progress().map_or(0, |progress| progress.best.0.saturating_sub(5));
            (level.max(doublings.into()) as f32 / LEVELS_TO_NIGHT).min(1.0)
        },
    );
    let danger = f32::from(board.is_some_and(is_in_danger));
    let seconds = time.delta_secs();
    let towards = |now: f32, wanted: f32| now + (wanted - now).clamp(-2.0 * seconds, 2.0 * seconds);
    (backdrop.night, backdrop.danger) =
        (towards(backdrop.night, night), towards(backdrop.danger, danger));
    backdrop.flare = (backdrop.flare - seconds / FLARE_SECONDS).max(0.0);
    let flares =
        events.read().filter(|it| it.board == BoardId::PLAYER && is_spectacular(&it.event));
    // A flare waits for the last to fade, so that the sky never flashes.
    if flares.count() > 0 && backdrop.flare == 0.0 && motion_setting.is_full() {
        backdrop.flare = 1.0;
    }
    // The drift keeps no window awake.
    backdrop.drifted_seconds += seconds * f32::from(motion_setting.is_full() && !idle.is_resting());
    idle.keep_awake_if(
        backdrop.flare > 0.0 || (backdrop.night, backdrop.danger) != (night, danger),
    );
}

fn tint(
    backdrop: Single<(&Backdrop, &mut Sprite, &mut Transform)>,
    preferences: Res<Preferences>,
    capabilities: Res<Capabilities>,
    mut clear: ResMut<ClearColor>,
) {
    let (backdrop, sprite, mut place) = backdrop.into_inner();
    let Some((_, theme, layout)) = backdrop.shown else { return };
    // Dark text needs a daytime sky to stay light.
    let [night, danger, flare] = match theme {
        Theme::Light => [Vec3::new(0.9, 0.88, 0.97), Vec3::new(1.0, 0.86, 0.86), Vec3::splat(1.15)],
        _ => [Vec3::new(0.26, 0.34, 0.66), Vec3::new(0.62, 0.26, 0.3), Vec3::splat(1.9)],
    };
    let light = Vec3::ONE.lerp(night, backdrop.night).lerp(danger, backdrop.danger)
        * Vec3::ONE.lerp(flare, backdrop.flare.powi(2));
    let shows_through = capabilities.shows_through(&preferences);
    let opacity = if shows_through { f32::from(preferences[Amount::Opacity]) / 100.0 } else { 1.0 };
    sprite
        .map_unchanged(|sprite| &mut sprite.color)
        .set_if_neq(LinearRgba::from_vec3(light).with_alpha(opacity).into());
    clear.0 = if shows_through { Color::NONE } else { theme::BACKGROUND.of(theme) };
    let swing = (backdrop.drifted_seconds / DRIFT_SECONDS * std::f32::consts::TAU).sin();
    let pixels = swing * (DRIFT - 1.0) * layout.pixels_per_unit;
    place.translation.x =
        if backdrop.is_full_size { pixels.round() } else { pixels } / layout.density;
}
