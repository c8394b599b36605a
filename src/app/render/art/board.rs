//! Paints a whole board as one picture, for thumbnails and for sharing.

use bevy::{platform::collections::HashMap, prelude::*};

use super::{Art, ArtStyle, canvas::Canvas, pictures, tile::Links};
use crate::{
    app::base::theme,
    rules::{
        Pos,
        notation::{self, Rows},
    },
};

/// The logo's four tiles.
pub const LOGO: [&str; 2] = [". 2 .", "4 8 16"];

/// Returns the columns and rows of a board.
pub fn cells_of(rows: &Rows) -> UVec2 {
    UVec2::new(rows.first().map_or(0, Vec::len) as u32, rows.len() as u32).max(UVec2::ONE)
}

/// Paints boards in one style, and each tile only once.
#[derive(Default)]
pub struct BoardPainter {
    pub style: ArtStyle,
    tiles: HashMap<Art, Canvas>,
}

impl BoardPainter {
    pub fn new(style: ArtStyle) -> Self {
        Self { style, tiles: default() }
    }

    pub fn paint(&mut self, rows: &Rows, pitch: u32, has_cells: bool) -> Canvas {
        let mut canvas = Canvas::new(cells_of(rows) * pitch, theme::WELL.of(self.style.theme));
        let face_at = |cell: Pos| {
            let row = rows.iter().rev().nth(usize::try_from(cell.y).ok()?)?;
            *row.get(usize::try_from(cell.x).ok()?)?
        };
        let (width, height) = cells_of(rows).as_ivec2().into();
        let cells = || (0..height).flat_map(|y| (0..width).map(move |x| Pos::new(x, y)));
        let empty = cells().filter(|_| has_cells).map(|cell| (cell, Art::EmptyCell { pitch }));
        let tiles = cells().filter_map(|cell| {
            let face = face_at(cell)?;
            let links = Links::of(face, cell, |other| face_at(other) == Some(face));
            Some((
                cell,
                if links == default() {
                    Art::Miniature { face, pitch }
                } else {
                    Art::Block { face, links, pitch }
                },
            ))
        });
        for (cell, art) in empty.chain(tiles) {
            let picture =
                self.tiles.entry(art).or_insert_with(|| pictures::paint(art, 0.0, self.style));
            let corner = IVec2::new(cell.x, height - 1 - cell.y).as_vec2() * pitch as f32;
            canvas.stamp(picture, corner - pictures::cell_and_margin(art).1 as f32);
        }
        canvas
    }

    pub fn logo(&mut self, pitch: u32) -> Canvas {
        self.paint(&notation::read_numbers(&LOGO).expect("the logo is a valid board"), pitch, false)
    }
}

/// Returns the side and the RGBA bytes of the window's icon, which is as in `assets/icon.svg`.
#[cfg(not(target_arch = "wasm32"))]
pub fn window_icon() -> (u32, Vec<u8>) {
    const SIDE: u32 = 128;
    let plate = theme::PANEL.of(default());
    let mut canvas = Canvas::new(UVec2::splat(SIDE), plate);
    canvas.fill(super::Rounded { rect: canvas.whole(), radius: SIDE as f32 * 0.2 }, plate);
    let logo = BoardPainter::default().logo(SIDE * 28 / 100);
    canvas.stamp(&logo, (canvas.size() - logo.size()) / 2.0);
    (SIDE, canvas.rgba())
}
