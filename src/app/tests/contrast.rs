//! Text can be read against whatever is really behind it, be that a panel or the sky.

use bevy::prelude::*;

use super::{Rig, with_games};
use crate::{
    app::{base::layout::Layout, render::Backdrop},
    store::settings::{SkyChoice, Theme},
};

impl Rig {
    /// Checks the corners of each text against the nearest opaque box around it, or else the sky.
    pub fn assert_text_stands_out(&mut self, screen: &str) {
        let world = self.app.world_mut();
        let sky = world.query_filtered::<&Sprite, With<Backdrop>>().single(world).unwrap().clone();
        let mut texts =
            world.query::<(Entity, &Text, &TextColor, &ComputedNode, &UiGlobalTransform)>();
        let (image, layout) = (
            world.resource::<Assets<Image>>().get(&sky.image).unwrap(),
            world.resource::<Layout>(),
        );
        let sky_at = |pixel: Vec2| {
            let share = (pixel - layout.size * layout.pixels_per_unit / 2.0)
                / layout.density
                / sky.custom_size.unwrap()
                + 0.5;
            let at = (share * image.size_f32()).as_uvec2().min(image.size() - 1);
            let light = image.get_color_at(at.x, at.y).unwrap().to_linear().to_vec3()
                * sky.color.to_linear().to_vec3();
            Color::from(LinearRgba::from_vec3(light))
        };
        for (entity, text, ink, node, at) in
            texts.iter(world).filter(|(_, text, ..)| !text.is_empty())
        {
            assert!(node.size.x > 0.0 || node.size.y == 0.0, "{screen}: {:?} has no width", text.0);
            let boxes = std::iter::successors(Some(entity), |&child| {
                Some(world.get::<ChildOf>(child)?.parent())
            });
            let ground = boxes
                .filter(|&part| {
                    let (own, place) =
                        (world.get::<ComputedNode>(part), world.get::<UiGlobalTransform>(part));
                    // A label can stand outside the box that it belongs to, but a list scrolls
                    // within its panel.
                    world.get::<Node>(entity).unwrap().position_type != PositionType::Absolute
                        || own
                            .zip(place)
                            .is_some_and(|(own, place)| own.contains_point(*place, at.translation))
                })
                .filter_map(|part| world.get::<BackgroundColor>(part))
                .find(|fill| fill.0.alpha() == 1.0);
            // The best of a few neighbours leaves out a star, which is too small to matter.
            let under = |corner: Vec2| {
                ground.map_or_else(
                    || {
                        [-6.0, 0.0, 6.0]
                            .map(|x| {
                                sky_at(
                                    at.translation
                                        + corner * node.size / 2.0
                                        + Vec2::X * x * layout.pixels_per_unit,
                                )
                            })
                            .to_vec()
                    },
                    |fill| vec![fill.0],
                )
            };
            for corner in [Vec2::ONE, Vec2::NEG_ONE, Vec2::new(1.0, -1.0), Vec2::new(-1.0, 1.0)] {
                let contrast = |ground: Color| {
                    let [a, b] = [ink.0, ground].map(|colour| colour.luminance() + 0.05);
                    a.max(b) / a.min(b)
                };
                let found = under(corner).into_iter().map(contrast).fold(0.0, f32::max);
                assert!(found >= 4.5, "{screen}: {:?} has a contrast of {found}", text.0);
            }
        }
    }
}

#[test]
fn text_stands_out_in_every_theme_and_under_every_sky() {
    let memory = with_games(6);
    let rigs = ["game=fusion", "game=blocks&mode=sprint", "game=2048"]
        .map(|link| Rig::linked(&memory, link))
        .into_iter()
        .chain([Rig::on_home(&memory)]);
    for mut rig in rigs {
        for (theme, sky) in
            Theme::ALL.into_iter().flat_map(|theme| SkyChoice::ALL.map(|sky| (theme, sky)))
        {
            rig.set(|settings| (settings.theme, settings.sky) = (Some(theme), sky));
            rig.assert_text_stands_out(&format!("{:?} in {theme:?} under {sky:?}", rig.screen()));
        }
    }
}
