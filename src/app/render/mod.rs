//! Painted art, and sprites that mirror the boards. It only reads the games, and never holds one
//! up.

pub mod art;
mod backdrop;
mod chapter;
mod debris;
mod effects;
mod forecast;
mod frame;
mod ghost;
mod glow;
mod motion;
mod omens;
mod particles;
mod target;
mod tiles;
mod twists;

use bevy::prelude::*;

pub use self::{
    art::{Art, ArtCache, Links, Picture},
    chapter::CurrentChapter,
    effects::{Confetti, is_big_clear},
    forecast::ShownForecast,
    frame::{BoardSlot, BoardView, MainSlot, is_in_danger, pulse},
    motion::{fleeting, tween},
    omens::waits_for_ice,
    target::Targets,
};
#[cfg(test)]
pub use self::{
    backdrop::Backdrop,
    glow::BestTileHalo,
    motion::{Fleeting, Jolt},
    omens::Omen,
    particles::{Flash, Particle},
    target::TargetLayer,
    tiles::{TileSprite, links_of},
};
use crate::app::base::stage::Stage;

/// The order in which the parts of a board are drawn over each other.
#[derive(Clone, Copy)]
enum Layer {
    Well,
    Cells,
    Rim,
    Beam,
    Ghost,
    Target,
    Leaving,
    Tile,
    Piece,
    FullRow,
    Marks,
    Veil,
    Foreseen,
    ForeseenRow,
    ForeseenMarks,
    Effects,
}

impl Layer {
    fn at(self, point: Vec2) -> Transform {
        Transform::from_translation(point.extend(f32::from(self as u8)))
    }
}

pub(super) fn plugin(app: &mut App) {
    let mirror = (
        frame::spawn_views,
        effects::send_off_tiles,
        (effects::flourish, effects::throw_confetti),
        tiles::mirror_tiles,
        (twists::show, tiles::reveal_merged_faces),
        (
            glow::follow_best_tile,
            tiles::dim_when_lost,
            ghost::show_ghost,
            target::show_target,
            forecast::show_settled_well,
            frame::pulse_rim,
            frame::hide_while_paused,
        ),
    );
    app.add_plugins((art::plugin, backdrop::plugin))
        .init_resource::<ShownForecast>()
        .add_message::<Confetti>()
        .add_observer(motion::despawn_finished)
        .add_observer(motion::set_speed)
        .add_systems(Update, forecast::work_out.in_set(Stage::Build))
        .add_systems(Update, mirror.chain().in_set(Stage::Mirror))
        .add_systems(PostUpdate, frame::follow_slots.in_set(Stage::AfterLayout));
}
