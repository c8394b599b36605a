//! The parts that screens are made of. Each is a plain function that returns a bundle.

mod atlases;
mod button;
mod counter;
mod form;
mod menu;
mod paint;
mod panel;
mod prompts;
mod scroll;
mod text;

use bevy::{prelude::*, ui::UiSystems};

#[cfg(test)]
pub use self::scroll::List;
pub use self::{
    button::{
        Chosen, Control, Idle, LitBy, Look, OnScreenKey, Pointed, boxed, button, chip, icon_button,
        outlined, pause_button, sign_button,
    },
    counter::{Counter, rolled},
    form::{SliderPosition, line, slider, spawn_stepper, switch},
    menu::{Dialog, Focus, Menu, PageTab},
    paint::{Edge, Fill, Ink},
    panel::{Bar, bar, bar_at, column, panel, row, shape_picture, spacer, tile_group},
    prompts::{KeyPrompt, prompt_grid, prompt_row},
    scroll::{InView, Scroll, spawn_list},
    text::{Enlarged, Fit, Grows, heavy, label, plain},
};
use crate::app::base::{layout::Layout, stage::Stage, strings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Focus>()
        .init_resource::<Pointed>()
        .init_resource::<Scroll>()
        .add_systems(
            PostUpdate,
            (
                menu::keep_focus,
                scroll::bring_into_view,
                menu::reveal_focus.run_if(resource_changed::<Layout>),
            )
                .chain()
                .in_set(Stage::AfterLayout),
        )
        .add_systems(
            PostUpdate,
            atlases::provide.in_set(Stage::AfterLayout).before(UiSystems::PostLayout),
        )
        .add_systems(PreStartup, text::load_fonts)
        .add_systems(
            Update,
            (
                button::restyle,
                button::light_boxes,
                panel::fill_bars,
                form::move_knobs,
                scroll::roll,
                text::shrink_to_fit.after(strings::translate),
                text::enlarge,
                paint::paint,
            )
                .chain()
                .in_set(Stage::Style),
        );
}
