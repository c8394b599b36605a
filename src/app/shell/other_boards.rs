//! The boards of the others in a room, side by side with their names.

use bevy::prelude::*;

use super::facts::person_name;
use crate::{
    app::{
        base::{layout::Layout, strings::LocalizedText, theme},
        board::BoardId,
        render::BoardSlot,
        widgets::{Fill, column, heavy, row},
    },
    rules::Board,
};

const GAP: f32 = 4.0;
const NAME_HEIGHT: f32 = 18.0;

/// The name under the board at this place, which a room adds its news to.
#[derive(Component)]
pub struct BoardName(pub usize);

/// Spawns the boards within `room` units, in as many rows as makes them largest. Each is like
/// `board`.
pub fn spawn(
    parent: &mut ChildSpawnerCommands,
    names: &[String],
    board: &Board,
    room: Vec2,
    layout: &Layout,
) {
    let slot_with = |across: usize, place| {
        let counts = Vec2::new(across as f32, names.len().div_ceil(across) as f32);
        let cell = ((room + GAP) / counts - GAP).floor();
        let (id, room) = (BoardId::other(place), cell - Vec2::Y * NAME_HEIGHT);
        (
            BoardSlot::with_padding(
                id,
                board,
                room,
                if cell.x < 130.0 { 2.0 } else { 5.0 },
                layout,
            ),
            cell.x,
        )
    };
    let Some(across) = (1..=names.len()).max_by_key(|&count| slot_with(count, 0).0.pitch) else {
        return;
    };
    let all = Node {
        width: px(room.x),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..column(GAP)
    };
    parent.spawn(all).with_children(|all| {
        for (line, names) in names.chunks(across).enumerate() {
            all.spawn(row(GAP)).with_children(|boards| {
                for (place, name) in (line * across..).zip(names) {
                    let (slot, most) = slot_with(across, place);
                    let width = px((layout.units(slot.outer_size().x) + 40.0).min(most));
                    let margin = UiRect::top(px(layout.units(slot.overhang())));
                    boards.spawn((
                        Node { width, align_items: AlignItems::Center, ..column(0.0) },
                        children![
                            (slot, Node { margin, ..slot.node(layout) }),
                            name_plate(place, person_name(name), width),
                        ],
                    ));
                }
            });
        }
    });
}

fn name_plate(place: usize, name: LocalizedText, width: Val) -> impl Bundle {
    let plate = Node {
        max_width: width,
        height: px(NAME_HEIGHT),
        padding: UiRect::horizontal(px(3)),
        align_items: AlignItems::Center,
        overflow: Overflow::clip(),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let words = (heavy(name, 12.0, theme::TEXT), TextLayout::no_wrap(), BoardName(place));
    (plate, Fill(theme::PANEL), children![(words, Node { min_width: px(0), ..default() })])
}
