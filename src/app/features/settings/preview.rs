//! Shows what the settings of the open tab do.

use bevy::prelude::*;

use super::{Place, actions::Tab};
use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            strings::LocalizedText,
            theme,
        },
        input::KeyPrompts,
        render::{Art, Links},
        shell::page::{note, page_width, wide},
        widgets::{
            Fill, Fit, Thumbnail, column, grid, heavy, icon, label, line, panel, pill, row,
            shape_picture, tile_group,
        },
    },
    rules::{Face, Pos, falling::Shape, notation},
    store::{
        Store,
        settings::{Amount, KeyAction, Settings, Switch},
    },
};

const STACK: [&str; 3] = ["L.......OO", "L..SS...OO", "LLSS...JJJ"];
const TILES: [&str; 1] = ["2 8 32 128 512 2048"];
/// The picture of a well has this many rows.
const ROWS: i32 = 8;

pub(super) fn spawn(
    body: &mut ChildSpawnerCommands,
    place: &Place,
    settings: &Settings,
    store: &Store,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let tab = place.tab;
    let (is_upright, has_board) =
        (layout.form == Form::Upright, matches!(tab, Tab::Game | Tab::Look));
    // A small window has room only for the picture that says most.
    if layout.form != Form::Wide && !has_board {
        return;
    }
    let (width, padding) = (
        layout
            .pick((page_width(layout) * 0.3).clamp(280.0, 380.0), 170.0, page_width(layout))
            .floor(),
        layout.pick(20.0, 8.0, 8.0),
    );
    let parts = if is_upright {
        line(12.0)
    } else {
        Node {
            align_self: AlignSelf::Start,
            margin: UiRect::top(px(4)),
            ..column(layout.pick(14.0, 6.0, 0.0))
        }
    };
    let inner = width - 2.0 * padding - 2.0;
    body.spawn(panel(Node { width: px(width), flex_shrink: 0.0, ..parts }, padding)).with_children(
        |preview| {
            if !is_upright && tab != Tab::Data {
                preview.spawn(label("preview"));
            }
            match tab {
                Tab::Game | Tab::Look => spawn_game(
                    preview,
                    tab,
                    settings,
                    if is_upright { 110.0 } else { inner },
                    inner,
                    layout,
                ),
                Tab::Keys | Tab::Gamepad | Tab::Feel => {
                    spawn_controls(preview, place, settings, prompts)
                }
                Tab::Sound => spawn_volumes(preview, settings),
                Tab::Data => spawn_counts(preview, store),
            }
        },
    );
}

/// Spawns a well as the settings would show it, and then the coming pieces or a few numbers.
fn spawn_game(
    preview: &mut ChildSpawnerCommands,
    tab: Tab,
    settings: &Settings,
    well_width: f32,
    width: f32,
    layout: &Layout,
) {
    let stack = notation::read_letters(&STACK).expect("the stack is a valid board");
    let pitch = layout.pixels((well_width - 8.0) / 10.0);
    let mut pictures = Vec::new();
    let mut put =
        |cell: Pos, art| pictures.push((IVec2::new(cell.x, ROWS - 1 - cell.y).as_uvec2(), art, ()));
    let face_at = |cell: Pos| {
        *stack
            .iter()
            .rev()
            .nth(usize::try_from(cell.y).ok()?)?
            .get(usize::try_from(cell.x).ok()?)?
    };
    for cell in (0..ROWS).flat_map(|y| (0..10).map(move |x| Pos::new(x, y))) {
        match face_at(cell) {
            Some(face) => put(
                cell,
                Art::tile(face, Links::of(face, cell, |other| face_at(other) == Some(face)), pitch),
            ),
            None if settings[Switch::Grid] => put(cell, Art::EmptyCell { pitch }),
            None => {}
        }
    }
    let (face, shape) = (Face::Shape(Shape::T), Shape::T.cells());
    for cell in shape {
        put(
            cell + Pos::new(4, 5),
            Art::tile(face, Links::of(face, cell, |other| shape.contains(&other)), pitch),
        );
        if settings[Switch::Ghost] {
            put(cell + Pos::new(4, 2), Art::Ghost { face, pitch });
        }
    }
    for (x, y) in [(1, 1), (1, 2), (2, 2), (1, 3)].into_iter().filter(|_| settings[Switch::Hints]) {
        put(Pos::new(x, y), Art::Target { face, pitch });
    }
    let frame = Node {
        padding: UiRect::all(px(4)),
        flex_shrink: 0.0,
        align_self: AlignSelf::Center,
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    preview.spawn((
        frame,
        Fill(theme::WELL),
        children![tile_group(UVec2::new(10, ROWS as u32), pitch, pictures, layout)],
    ));
    let rest = if well_width < width { width - well_width - 12.0 } else { width };
    preview.spawn(Node { width: px(rest), ..column(6.0) }).with_children(|rest_of_it| {
        if tab == Tab::Look {
            rest_of_it.spawn(Thumbnail::of_rows(
                notation::read_numbers(&TILES).expect("the tiles are valid"),
                Vec2::splat(rest),
            ));
            return;
        }
        let level = LocalizedText::new("callout-level")
            .with_count("level", settings[Amount::StartLevel].into());
        rest_of_it.spawn((heavy(level, 16.0, theme::TEXT), TextLayout::no_wrap()));
        let coming = [Shape::I, Shape::Z, Shape::O, Shape::L, Shape::S]
            .into_iter()
            .take(settings[Amount::Previews].into());
        let pieces = coming.map(move |shape| shape_picture(shape, ((rest - 24.0) / 15.0).floor()));
        rest_of_it.spawn((row(6.0), Children::spawn(SpawnIter(pieces))));
    });
}

fn spawn_controls(
    preview: &mut ChildSpawnerCommands,
    place: &Place,
    settings: &Settings,
    prompts: &KeyPrompts,
) {
    let disc = |side: f32, tone| {
        (
            Node {
                width: px(side),
                height: px(side),
                align_self: AlignSelf::Center,
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                border_radius: BorderRadius::MAX,
                ..default()
            },
            Fill(tone),
        )
    };
    if place.tab == Tab::Gamepad {
        preview.spawn((
            disc(140.0, theme::FOCUS),
            children![disc(1.4 * f32::from(settings[Amount::DeadZone]), theme::WELL)],
        ));
        preview.spawn(note("preview-dead-zone"));
    }
    let keys = settings.keymap(place.controller());
    let shown: &[_] = if place.game.has_well() {
        &[
            (KeyAction::Left, Icon::Back),
            (KeyAction::Right, Icon::Next),
            (KeyAction::SoftDrop, Icon::Down),
            (KeyAction::HardDrop, Icon::SlideDown),
            (KeyAction::TurnLeft, Icon::TurnLeft),
            (KeyAction::TurnRight, Icon::TurnRight),
        ]
    } else {
        &[
            (KeyAction::GridLeft, Icon::Back),
            (KeyAction::GridRight, Icon::Next),
            (KeyAction::GridUp, Icon::Up),
            (KeyAction::GridDown, Icon::Down),
        ]
    };
    preview.spawn(grid(2, 8.0)).with_children(|cells| {
        for &(action, sign) in shown {
            let (node, fill) = pill(theme::RAISED, 18.0);
            let key = keys
                .keys(action.of(place.game))
                .first()
                .map_or("key-none".into(), |&key| prompts.label(key));
            cells.spawn((
                Node { padding: UiRect::all(px(8)), ..node },
                fill,
                children![
                    icon(sign, 26.0, theme::FOCUS),
                    (heavy(key, 15.0, theme::TEXT), Fit { size: 15.0, width: 100.0 })
                ],
            ));
        }
    });
}

fn spawn_volumes(preview: &mut ChildSpawnerCommands, settings: &Settings) {
    for (amount, sign) in [(Amount::Music, Icon::Note), (Amount::Effects, Icon::Speaker)] {
        let lit = if settings[Switch::Mute] { 0 } else { settings[amount].div_ceil(10) };
        let bars = (1..=10).map(move |step| {
            let node =
                Node { height: px(10 * step), border_radius: BorderRadius::all(px(4)), ..wide() };
            (node, Fill(if step <= lit { theme::FOCUS } else { theme::RAISED }))
        });
        preview.spawn((
            Node { align_items: AlignItems::End, ..row(5.0) },
            Children::spawn((Spawn(icon(sign, 30.0, theme::TEXT)), SpawnIter(bars))),
        ));
    }
}

fn spawn_counts(preview: &mut ChildSpawnerCommands, store: &Store) {
    let counts = [
        (Icon::Cup, "data-games", store.games().count()),
        (Icon::Play, "data-saves", store.saves().len()),
        (Icon::Film, "data-replays", store.watchable().len()),
    ];
    for (sign, name, count) in counts {
        let number = heavy(LocalizedText::number(count as u64), 30.0, theme::TEXT);
        preview.spawn((
            line(14.0),
            children![icon(sign, 34.0, theme::GOLD), (column(0.0), children![label(name), number])],
        ));
    }
}
