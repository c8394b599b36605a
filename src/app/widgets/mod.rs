//! The parts that screens are made of. Each is a plain function that returns a bundle.

mod atlases;
mod button;
mod control_style;
mod counter;
mod fonts;
mod form;
mod images;
mod menu;
mod paint;
mod panel;
mod prompts;
mod scale;
mod scroll;
mod stars;
mod text;

use bevy::{prelude::*, ui::UiSystems};

#[cfg(test)]
pub use self::{button::OptionalIcon, control_style::GlidingFocus, scroll::List};
pub use self::{
    button::{
        Chosen, Control, Dimmed, Look, OnScreenKey, SpokenName, TARGET, boxed, button, chip,
        icon_button, outlined, primary_button, sized_button, stacked_button, wide_icon_button,
    },
    control_style::{LitBy, Pointed},
    counter::{Counter, rolled},
    fonts::ChineseFont,
    form::{SliderPosition, line, slider, spawn_stepper, step_button, switch},
    images::{Emblem, LineChart, Thumbnail, boxed_thumbnail, icon, medal, thumbnail_box},
    menu::{Dialog, Focus, Menu, PageTab, Pane},
    paint::{Edge, Fill, Ink},
    panel::{
        Bar, bar, bar_at, column, grid, panel, pill, rigid, row, shape_picture, spacer, tile_group,
    },
    prompts::{KeyPrompt, prompt_grid, prompt_row},
    scale::Scale,
    scroll::{InView, Scroll, spawn_list},
    stars::{star, star_look, stars},
    text::{CENTRED_LINES, Enlarged, Fit, Grows, GrowsToFit, heavy, label, plain},
};
use crate::app::base::{layout::Layout, stage::Stage, strings};

pub(super) fn plugin(app: &mut App) {
    let follow_focus = (
        menu::keep_focus,
        scroll::bring_into_view,
        menu::reveal_focus.run_if(resource_changed::<Layout>),
    );
    let style = (
        (
            control_style::start_glide,
            control_style::glide,
            control_style::restyle,
            control_style::light_boxes,
        )
            .chain(),
        (images::paint_emblems, images::paint_thumbnails, images::paint_charts),
        panel::fill_bars,
        form::move_knobs,
        scroll::roll,
        text::shrink_to_fit.after(strings::translate),
        text::enlarge,
        text::grow_to_fit,
        paint::paint,
    );
    app.init_resource::<Focus>()
        .init_resource::<Pointed>()
        .init_resource::<Scroll>()
        .init_resource::<text::Growth>()
        .add_plugins(fonts::plugin)
        .add_systems(PostUpdate, follow_focus.chain().in_set(Stage::AfterLayout))
        .add_systems(
            PostUpdate,
            atlases::provide.in_set(Stage::AfterLayout).before(UiSystems::PostLayout),
        )
        .add_systems(Update, style.chain().in_set(Stage::Style));
}
