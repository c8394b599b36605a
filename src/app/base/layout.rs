//! Chooses an arrangement and a scale for the window's size.
//!
//! Screens are written in *units*, which are Bevy's UI pixels. Tiles are measured in physical
//! pixels, so that each lies exactly on the screen's own grid and stays crisp.

use bevy::{prelude::*, text::FontAtlasSet, window::PrimaryWindow};

use super::{host::Capabilities, library::Preferences, stage::Stage};
use crate::store::settings::Amount;

/// The scale is a multiple of one over this, so that a resize meets few font sizes.
const SCALE_STEPS: f32 = 32.0;
/// The type of the wide form is about this much larger than that of the short one.
const WIDE_TYPE: f32 = 1.12;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Wide,
    /// The window is wide but too low for full-size panels, like a phone on its side.
    Short,
    Upright,
}

impl Form {
    /// Returns the size, in units, that screens of this form can count on.
    fn least_size(self) -> Vec2 {
        match self {
            Self::Wide => Vec2::new(820.0, 720.0),
            Self::Short => Vec2::new(640.0, 360.0),
            Self::Upright => Vec2::new(360.0, 640.0),
        }
    }

    /// Returns the form for a window. Below `least_scale` the wide form gives way to a smaller one.
    fn for_window(logical_size: Vec2, least_scale: f32) -> Self {
        let fit = |form: Self| (logical_size / form.least_size()).min_element();
        if logical_size.x >= logical_size.y * 0.95 && fit(Self::Wide) >= least_scale {
            Self::Wide
        } else if logical_size.x > logical_size.y {
            Self::Short
        } else {
            Self::Upright
        }
    }
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub form: Form,
    /// The size of the window, in units.
    pub size: Vec2,
    pub pixels_per_unit: f32,
    /// The number of physical pixels for each logical one.
    pub density: f32,
    /// The factor by which text grows where it has room, if the whole screen could not grow.
    pub text_scale: f32,
}

impl Layout {
    /// Returns the layout for a window. Larger text makes everything larger, in the short form if
    /// the wide one has no room for that.
    fn of(window: &Window, text_size: f32, is_for_fingers: bool) -> Self {
        let pixels = window.physical_size().as_vec2();
        let fit = |form: Form| (pixels / form.least_size()).min_element();
        // A finger needs its targets at full size.
        let usual = Form::for_window(window.size(), if is_for_fingers { 1.0 } else { 0.8 });
        let (form, scale, text_scale) = if usual == Form::Wide && text_size > 1.0 {
            let wanted = fit(usual) * text_size * WIDE_TYPE;
            let scale = wanted.min(fit(Form::Short));
            (Form::Short, scale, wanted / scale)
        } else {
            (usual, fit(usual), text_size)
        };
        let pixels_per_unit = (scale * SCALE_STEPS).floor().max(4.0) / SCALE_STEPS;
        let size = (pixels / pixels_per_unit).max(form.least_size());
        Self { form, size, pixels_per_unit, density: window.scale_factor(), text_scale }
    }

    /// Returns the value for this layout's form.
    pub fn pick<T>(&self, wide: T, short: T, upright: T) -> T {
        match self.form {
            Form::Wide => wide,
            Form::Short => short,
            Form::Upright => upright,
        }
    }

    /// Returns how many whole pixels fit in `units`, but at least one.
    pub fn pixels(&self, units: f32) -> u32 {
        (units * self.pixels_per_unit).max(1.0) as u32
    }

    pub fn units(&self, pixels: u32) -> f32 {
        pixels as f32 / self.pixels_per_unit
    }

    pub fn logical_size(&self) -> Vec2 {
        self.size * self.pixels_per_unit / self.density
    }

    /// Converts pixels from the window's top left to a point in the camera's world.
    pub fn world_point(&self, pixels: Vec2) -> Vec2 {
        (pixels - self.size * self.pixels_per_unit / 2.0) * Vec2::new(1.0, -1.0) / self.density
    }

    /// Converts a point in the camera's world to units from the window's top left.
    pub fn unit_point(&self, world: Vec2) -> Vec2 {
        world * Vec2::new(1.0, -1.0) * self.density / self.pixels_per_unit + self.size / 2.0
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, follow_window.in_set(Stage::React));
}

fn follow_window(
    window: Single<&Window, With<PrimaryWindow>>,
    preferences: Res<Preferences>,
    capabilities: Res<Capabilities>,
    mut layout: ResMut<Layout>,
    mut ui_scale: ResMut<UiScale>,
    mut font_atlases: ResMut<FontAtlasSet>,
) {
    // A minimised window has no size; keep what it had.
    if window.physical_size().min_element() == 0 && layout.density > 0.0 {
        return;
    }
    let new = Layout::of(
        &window,
        f32::from(preferences[Amount::TextSize]) / 100.0,
        capabilities.is_touch_first,
    );
    if new.pixels_per_unit != layout.pixels_per_unit {
        // Bevy keeps an atlas for every size it has ever drawn, and all text is about to be
        // rebuilt.
        font_atlases.clear();
    }
    if layout.set_if_neq(new) {
        ui_scale.0 = new.pixels_per_unit / new.density;
    }
}
