//! Choosing each shape's colour.

use bevy::prelude::*;

use super::actions::SettingsAction;
use crate::{
    app::{
        base::{layout::Layout, theme},
        widgets::{Chosen, Edge, Fill, boxed, column, heavy, outlined, row, shape_picture},
    },
    rules::falling::Shape,
    store::settings::{STANDARD_PALETTE, Settings},
};

/// The colours on offer besides the standard seven. They are strong hues around the wheel, and a
/// few quiet ones.
const MORE_COLOURS: [u32; 14] = [
    0xF04A4A, 0xF9962F, 0xFFE53D, 0x5FD44E, 0x2FD4F0, 0x3F74F5, 0xB14FE8, 0xFF9FC4, 0xB9824F,
    0xB9EB7A, 0x2A9D72, 0xC3B2FF, 0x8E99B5, 0xFFFFFF,
];

pub(super) fn spawn(
    list: &mut ChildSpawnerCommands,
    settings: &Settings,
    chosen: Shape,
    layout: &Layout,
) {
    let cell = || Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..default()
    };
    let node = Node {
        padding: UiRect::axes(px(layout.pick(10.0, 10.0, 4.0)), px(8)),
        ..column(layout.pick(4.0, 4.0, 6.0))
    };
    list.spawn(boxed(node)).with_children(|panel| {
        panel.spawn((
            heavy("setting-colours", 15.0, theme::TEXT),
            Node { margin: UiRect::left(px(layout.pick(2.0, 2.0, 8.0))), ..default() },
        ));
        panel.spawn(row(layout.pick(6.0, 4.0, 2.0))).with_children(|shapes| {
            for shape in Shape::ALL {
                let control = outlined(SettingsAction::Shape(shape), cell(), theme::WELL);
                let picture = shape_picture(shape, layout.pick(15.0, 9.0, 9.0));
                shapes.spawn((control, children![picture])).insert_if(Chosen, || shape == chosen);
            }
        });
        let colours = [&STANDARD_PALETTE[..], &MORE_COLOURS].concat();
        for line in colours.chunks(Shape::ALL.len()) {
            panel.spawn(row(2.0)).with_children(|swatches| {
                for &colour in line {
                    let control = outlined(
                        SettingsAction::Colour(colour),
                        Node { padding: UiRect::all(px(3)), ..cell() },
                        theme::CLEAR,
                    );
                    let patch = Node {
                        width: percent(100),
                        height: px(34),
                        border: UiRect::all(px(1)),
                        border_radius: BorderRadius::all(px(8)),
                        ..default()
                    };
                    let is_chosen = colour == settings.palette[chosen as usize];
                    swatches
                        .spawn((
                            control,
                            children![(
                                patch,
                                Fill(theme::Tone::fixed(theme::hex(colour))),
                                Edge(theme::PANEL_BORDER)
                            )],
                        ))
                        .insert_if(Chosen, || is_chosen);
                }
            });
        }
    });
}
