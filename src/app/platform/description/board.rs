//! Describes the player's board. The grid of 2048 is a table, with a button for each move.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Kind, Part};
use crate::{
    app::{
        base::{
            layout::Layout,
            screen::Phase,
            strings::{LocalizedText, Strings},
        },
        board::{BoardId, Boards},
        render::BoardSlot,
        session::{ActiveGame, Autoplay, GameAction},
        shell::key_bar_height,
    },
    rules::{Action, Board, Direction, Game, Grid, Pos, twenty48::Twenty48},
};

#[derive(SystemParam)]
pub struct BoardInView<'w> {
    pub game: ActiveGame<'w>,
    pub strings: Res<'w, Strings>,
    boards: Res<'w, Boards>,
    autoplay: Res<'w, Autoplay>,
    layout: Res<'w, Layout>,
}

pub fn move_name(way: Direction) -> LocalizedText {
    LocalizedText::new(match way {
        Direction::Left => "reader-move-left",
        Direction::Up => "reader-move-up",
        Direction::Down => "reader-move-down",
        Direction::Right => "reader-move-right",
    })
}

/// Names a cell. Rows are counted from the top, as they are read.
pub fn place(grid: &Grid, cell: Pos) -> LocalizedText {
    LocalizedText::new("reader-place")
        .with_text("row", grid.height() - cell.y)
        .with_text("column", cell.x + 1)
}

fn tile(grid: &Grid, cell: Pos) -> LocalizedText {
    let number = grid.get(cell).and_then(|tile| tile.number());
    number.map_or("reader-empty".into(), |it| LocalizedText::Literal(it.value().to_string()))
}

/// Reads out the row with this number, from 1 at the top.
pub fn row(grid: &Grid, number: i32) -> LocalizedText {
    let cells = || grid.row(grid.height() - number);
    let id = if cells().all(|cell| grid.is_free(cell)) { "reader-empty-row" } else { "reader-row" };
    let tiles = LocalizedText::Joined(cells().map(|cell| tile(grid, cell)).collect(), ", ");
    LocalizedText::new(id).with_text("row", number).with_phrase("tiles", tiles)
}

impl BoardInView<'_> {
    pub fn twenty48(&self) -> Option<(&Game, &Twenty48)> {
        let game = self.boards.game(BoardId::PLAYER)?;
        if let Board::Twenty48(board) = game.board() { Some((game, board)) } else { None }
    }

    /// Returns whether the game goes on, with the player at the controls.
    pub fn is_played(&self) -> bool {
        self.game.phase() == Some(Phase::Running) && !self.autoplay.is_on()
    }

    /// Describes a board that covers `area`. The main one is the one that keys act on.
    pub fn parts(&self, slot: &BoardSlot, is_main: bool, area: Rect, window: Rect) -> Vec<Part> {
        let part = |kind, key: &str, name: LocalizedText, area| {
            Part::new(kind, key, self.strings.format(&name), area)
        };
        let mut parts = Vec::new();
        if slot.board != BoardId::PLAYER {
            return parts;
        }
        let grid = self.twenty48().map(|(_, board)| board.grid());
        if is_main {
            let keys = grid.map_or("reader-well-keys".into(), |grid| {
                LocalizedText::new("reader-board-keys").with_text("size", grid.height())
            });
            let board = part(Kind::Application, "board", "reader-board".into(), area);
            // In the viewer the digits jump along the timeline.
            let detail = self.game.phase().map(|_| self.strings.format(&keys));
            parts.push(Part { detail: detail.unwrap_or_default(), ..board });
        }
        let Some(grid) = grid else { return parts };

        // Screen readers do not browse inside an application, so the table stands beside it.
        let mut table = part(Kind::Table, "tiles", "reader-tiles".into(), area);
        let (size, pitch) = (grid.height(), slot.pitch as f32);
        let cells = |x: i32, y: i32, count: i32| {
            let corner = area.min + slot.padding as f32 + IVec2::new(x, y).as_vec2() * pitch;
            Rect::from_corners(corner, corner + Vec2::new(count as f32, 1.0) * pitch)
        };
        for y in 0..size {
            let mut line = part(Kind::Row, "row", row(grid, y + 1), cells(0, y, size));
            for at in grid.row(size - 1 - y) {
                let cell = part(Kind::Cell, "cell", tile(grid, at), cells(at.x, y, 1));
                line.children.push(Part { detail: self.strings.format(&place(grid, at)), ..cell });
            }
            table.children.push(line);
        }
        parts.push(table);

        // A screen reader keeps swipes to itself. These lie along the foot, where a finger finds them.
        let ways = [Direction::Left, Direction::Up, Direction::Down, Direction::Right];
        let (width, bottom) = (window.width() / 4.0, window.max.y);
        let top = bottom - key_bar_height(&self.layout) * self.layout.pixels_per_unit;
        for (index, way) in ways.into_iter().enumerate().filter(|_| is_main && self.is_played()) {
            let area = Rect::new(index as f32 * width, top, (index + 1) as f32 * width, bottom);
            let ui_action = Some(GameAction::Play(Action::Slide(way)).into());
            parts.push(Part { ui_action, ..part(Kind::Button, "move", move_name(way), area) });
        }
        parts
    }
}
