//! Painting on the board, by a pointer's stroke or with a cursor.

use bevy::prelude::*;

use super::room::{Room, brushes};
use crate::{
    app::{
        base::{
            layout::Layout,
            routes::{CursorAction, PaintArea, PaintAt},
            screen::{OpenDialog, Redraw, Screen},
            stage::Stage,
            theme,
        },
        board::BoardId,
        render::BoardSlot,
        shell::Depth,
        widgets::{Control, Edge, Focus, Look, SpokenName},
    },
    rules::{Face, GameKind, Pos},
};

#[derive(Resource)]
struct Stroke {
    /// The cell of the cursor, or the last one that a pointer was over.
    cell: Pos,
    paint: Option<Face>,
    /// The game that the stroke began in. Its paint would be no tile of another.
    game: Option<GameKind>,
    /// Whether the stroke has changed anything yet, and so has its step of the undo.
    has_begun: bool,
}

#[derive(Component)]
struct CursorFrame(UVec2);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Stroke { cell: Pos::new(0, 0), paint: None, game: None, has_begun: false })
        .add_observer(follow_pointer)
        .add_observer(follow_keys)
        .add_systems(Update, show_cursor.run_if(in_state(Screen::Practice)).in_set(Stage::Mirror));
}

/// Spawns the board, as large as fits in `room` units.
pub fn spawn(parent: &mut ChildSpawnerCommands, room: &Room, size: Vec2, layout: &Layout) {
    let slot = BoardSlot::fitting(BoardId::PRACTICE, &room.document().shown(), size, layout);
    let inset = px(layout.units(slot.padding));
    let cells = Node {
        position_type: PositionType::Absolute,
        left: inset,
        right: inset,
        top: inset,
        bottom: inset,
        ..default()
    };
    let cursor = Node {
        position_type: PositionType::Absolute,
        display: Display::None,
        width: px(layout.units(slot.pitch)),
        height: px(layout.units(slot.pitch)),
        border: UiRect::all(px(3)),
        border_radius: BorderRadius::all(px(layout.units(slot.pitch) / 6.0)),
        ..default()
    };
    let control =
        (Control { ui_action: PaintArea.into(), look: Look::Bare }, SpokenName("canvas".into()));
    let cursor = (cursor, CursorFrame(slot.cells), Edge(theme::TEXT), Depth::Floating.index());
    let margin = UiRect::top(px(layout.units(slot.overhang())));
    parent.spawn((
        slot,
        Node { margin, ..slot.node(layout) },
        children![(control, cells, children![cursor])],
    ));
}

impl Stroke {
    /// Begins at the cursor. On a cell that has the brush's paint already, the stroke erases.
    fn begin(&mut self, room: &Room) {
        let brush = brushes(room.document().kind())[room.brush()];
        self.paint = brush.filter(|_| room.document().page().get(self.cell) != brush);
        (self.game, self.has_begun) = (Some(room.document().kind()), false);
    }

    fn paint(&mut self, room: &mut Room) {
        if self.game != Some(room.document().kind()) {
            return;
        }
        if self.has_begun {
            room.amend(|document| document.paint(self.cell, self.paint));
        } else {
            self.has_begun = room.edit(|document| document.paint(self.cell, self.paint));
        }
    }
}

fn follow_pointer(at: On<PaintAt>, mut room: ResMut<Room>, mut stroke: ResMut<Stroke>) {
    let size = room.document().size();
    let to = (Vec2::new(at.share.x, 1.0 - at.share.y).clamp(Vec2::NEG_ONE, Vec2::splat(2.0))
        * IVec2::new(size.x, size.y).as_vec2())
    .floor();
    if at.is_first {
        stroke.cell = Pos::new(to.x as i32, to.y as i32);
        stroke.begin(&room);
        stroke.paint.take_if(|_| at.erases);
        return stroke.paint(&mut room);
    }
    // A quick stroke skips cells, which are painted along a straight line.
    let from = IVec2::new(stroke.cell.x, stroke.cell.y).as_vec2();
    let steps = (to - from).abs().max_element();
    for step in 1..=steps as u32 {
        let cell = from.lerp(to, step as f32 / steps).round().as_ivec2();
        stroke.cell = Pos::new(cell.x, cell.y);
        stroke.paint(&mut room);
    }
}

fn within(cell: Pos, size: Pos) -> Pos {
    Pos::new(cell.x.clamp(0, size.x - 1), cell.y.clamp(0, size.y - 1))
}

fn follow_keys(
    action: On<CursorAction>,
    mut room: ResMut<Room>,
    mut stroke: ResMut<Stroke>,
    mut redraw: ResMut<Redraw>,
) {
    let size = room.document().size();
    stroke.cell = within(stroke.cell, size);
    match *action {
        CursorAction::Move { way, paints } => {
            stroke.cell = within(stroke.cell + way.step(), size);
            if !paints {
                return;
            }
        }
        CursorAction::Paint => stroke.begin(&room),
        CursorAction::Erase => {
            stroke.begin(&room);
            stroke.paint = None;
        }
        CursorAction::NextBrush(by) => {
            let brush = room.brush() + brushes(room.document().kind()).len();
            room.set_brush(brush.wrapping_add_signed(by.into()));
            redraw.0 = true;
            return;
        }
    }
    stroke.paint(&mut room);
}

fn show_cursor(
    frame: Single<(&CursorFrame, &mut Node)>,
    stroke: Res<Stroke>,
    dialog: Res<OpenDialog>,
    focus: Res<Focus>,
) {
    let (CursorFrame(cells), mut node) = frame.into_inner();
    let cell = within(stroke.cell, Pos::new(cells.x as i32, cells.y as i32));
    let is_on_board = dialog.get() == Some(PaintArea) || focus.0 == Some(PaintArea.into());
    let wanted = Node {
        display: if is_on_board { Display::Flex } else { Display::None },
        left: percent(100.0 * cell.x as f32 / cells.x as f32),
        bottom: percent(100.0 * cell.y as f32 / cells.y as f32),
        ..node.clone()
    };
    node.set_if_neq(wanted);
}
