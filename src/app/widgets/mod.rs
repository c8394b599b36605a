//! The parts that screens are made of. Each is a plain function that returns a bundle.

mod button;
mod hints;
mod menu;
mod panel;
mod text;

use bevy::prelude::*;

pub use self::{
    button::{Control, Idle, Look, Pointed, button, pause_button},
    hints::{hint_grid, hint_row},
    menu::{Dialog, Focus, Menu},
    panel::{Bar, bar, column, panel, row, spacer, tile_group},
    text::{Fit, HEAVY_FONT_FILE, heavy, label, plain},
};
use super::{Stage, strings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<Pointed>()
        .add_systems(PreStartup, text::load_fonts)
        .add_systems(
            Update,
            (button::restyle, panel::fill_bars, text::shrink_to_fit.after(strings::translate))
                .in_set(Stage::Dress),
        );
}
