//! The changes that the practice room makes to a position.

use std::sync::Arc;

use super::{Document, Page, pieces};
use crate::rules::{Choice, Face, Mode, Options, Pos, fumen::MOST_PAGES};

impl Page {
    /// Drops the empty rows at the top, so that pages which look alike are equal.
    pub(super) fn trim(&mut self) {
        let empty = self.rows.iter().take_while(|row| row.iter().all(Option::is_none)).count();
        self.rows.drain(..empty);
    }

    pub fn get(&self, cell: Pos) -> Option<Face> {
        *self.rows.iter().rev().nth(cell.y.try_into().ok()?)?.get(usize::try_from(cell.x).ok()?)?
    }

    pub(super) fn mirror(&mut self, width: i32) {
        for row in &mut self.rows {
            *row = row.iter().rev().map(|face| face.map(pieces::mirrored_face)).collect();
        }
        self.queue
            .iter_mut()
            .chain(&mut self.hold)
            .for_each(|piece| *piece = pieces::mirrored(*piece));
        self.piece = self.piece.map(|at| at.mirrored(width));
        self.sequel.garbage.reverse();
    }
}

impl Document {
    /// Returns the number of columns, and of rows that can be painted.
    pub fn size(&self) -> Pos {
        let board = self.shown();
        Pos::new(board.grid().width(), board.visible_rows())
    }

    /// Paints a cell, or erases it. Paint takes away a piece that the page shows there.
    pub fn paint(&mut self, cell: Pos, face: Option<Face>) {
        let size = self.size();
        if !(0..size.x).contains(&cell.x) || !(0..size.y).contains(&cell.y) {
            return;
        }
        let page = self.page_mut();
        page.piece.take_if(|at| at.cells().contains(&cell));
        let missing = (cell.y as usize + 1).saturating_sub(page.rows.len());
        page.rows.splice(..0, vec![vec![None; size.x as usize]; missing]);
        let row = page.rows.len() - 1 - cell.y as usize;
        page.rows[row][cell.x as usize] = face;
        page.trim();
    }

    /// Mirrors every page, with its pieces.
    pub fn mirror(&mut self) {
        let width = self.size().x;
        self.pages.iter_mut().for_each(|page| Arc::make_mut(page).mirror(width));
    }

    /// Empties the board, and leaves the queue. On a board that is empty already, it starts afresh.
    pub fn clear(&mut self) {
        if self.page().rows.is_empty() && self.page().piece.is_none() {
            let usual = Options::standard(self.kind());
            let is_custom = self.options.mode() == Mode::Custom;
            *self = Self::new(if is_custom { usual } else { self.options }, Page::default());
        } else {
            let page = self.page_mut();
            (page.rows, page.piece) = (Vec::new(), None);
        }
    }

    /// Changes an option. A board of another size keeps what fits, from the bottom left.
    pub fn choose(&mut self, choice: Choice, value: u8) {
        let Some(options) = self.options.with(choice, value) else { return };
        let size = Self::new(options, Page::default()).size();
        let is_resized = size != self.size();
        self.options = Self::options_for(options);
        for page in self.pages.iter_mut().filter(|_| is_resized).map(Arc::make_mut) {
            page.rows.drain(..page.rows.len().saturating_sub(size.y as usize));
            page.rows.iter_mut().for_each(|row| row.resize(size.x as usize, None));
            page.trim();
        }
    }

    /// Goes to the next or the previous page. Past the last, it adds the one that follows from it.
    pub fn turn_page(&mut self, by: isize) {
        let is_last = self.place + 1 == self.pages.len();
        if by > 0 && is_last && self.has_pages() && self.pages.len() < MOST_PAGES {
            self.pages.push(Page::of_fumen(self.page().to_fumen().next()).into());
        }
        self.place = self.place.saturating_add_signed(by).min(self.pages.len() - 1);
    }

    pub fn remove_page(&mut self) {
        if self.pages.len() > 1 {
            self.pages.remove(self.place);
            self.place = self.place.min(self.pages.len() - 1);
        }
    }
}
