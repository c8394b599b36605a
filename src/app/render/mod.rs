//! Painted art, and sprites that mirror the boards. It only reads the games, and never holds one up.

pub mod art;
mod effects;
mod frame;
mod ghost;
mod glow;
mod motion;
mod particles;
mod slide_preview;
mod target;
mod tiles;

use bevy::prelude::*;

pub use self::{
    art::{Art, ArtCache, Picture},
    frame::{BoardSlot, BoardView, MainSlot, Views, is_in_danger, pulse},
    motion::{fleeting, tween},
};
#[cfg(test)]
pub use self::{
    glow::Glows,
    motion::{Fleeting, Jolt},
    particles::{Flash, Particle},
    target::TargetLayer,
    tiles::TileSprite,
};
use crate::{
    app::base::{host::Capabilities, layout::Layout, library::Preferences, stage::Stage, theme},
    store::settings::Amount,
};

/// What is drawn over what, within a board.
#[derive(Clone, Copy)]
enum Layer {
    Aura,
    Well,
    Cells,
    Rim,
    Beam,
    Ghost,
    Target,
    Leaving,
    Tile,
    Veil,
    VeilCells,
    Foreseen,
    Piece,
    FullRow,
    Marks,
    Effects,
}

impl Layer {
    fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(f32::from(self as u8)))
    }
}

#[derive(Component)]
struct Backdrop;

pub(super) fn plugin(app: &mut App) {
    let mirror = (
        frame::spawn_views,
        effects::send_off_tiles,
        effects::flourish,
        tiles::mirror_tiles,
        tiles::reveal_merged_faces,
        (
            glow::follow_best_tile,
            tiles::dim_when_lost,
            ghost::show_ghost,
            target::show_target,
            slide_preview::show_slide,
            frame::pulse_rim,
            frame::hide_while_paused,
        ),
    );
    app.add_plugins(art::plugin)
        .add_observer(motion::despawn_finished)
        .add_observer(motion::set_speed)
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Backdrop, Sprite::default(), Transform::from_xyz(0.0, 0.0, -1.0)));
        })
        .add_systems(Update, mirror.chain().in_set(Stage::Mirror))
        .add_systems(
            Update,
            stretch_backdrop
                .run_if(resource_changed::<Layout>.or_eager(resource_changed::<Preferences>))
                .in_set(Stage::Mirror),
        )
        .add_systems(PostUpdate, frame::follow_slots.in_set(Stage::AfterLayout));
}

fn stretch_backdrop(
    mut backdrop: Single<&mut Sprite, With<Backdrop>>,
    layout: Res<Layout>,
    mut art_cache: ArtCache,
    capabilities: Res<Capabilities>,
    mut commands: Commands,
) {
    let shows_through = capabilities.shows_through(&art_cache.preferences);
    let opacity =
        if shows_through { f32::from(art_cache.preferences[Amount::Opacity]) / 100.0 } else { 1.0 };
    commands.insert_resource(ClearColor(if shows_through {
        Color::NONE
    } else {
        art_cache.colour(theme::BACKGROUND_EDGE)
    }));
    let custom_size = Some(layout.logical_size());
    **backdrop = Sprite {
        custom_size,
        color: Color::WHITE.with_alpha(opacity),
        ..art_cache.sprite(Art::Backdrop)
    };
}
