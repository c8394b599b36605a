//! Fumen, the text in which players of falling-block games share a well and its moves. Version 1.15
//! is written, and 1.10 is read too.

mod digits;
mod page;
mod quiz;
#[cfg(test)]
mod tests;

use self::{
    digits::{Digits, Signs, Writer, found},
    page::FACES,
};
pub use self::{
    page::{Page, Sequel},
    quiz::{join_quiz, split_quiz},
};
use super::{Grid, blocks::Setup, notation};

pub const WIDTH: usize = 10;
pub const ROWS: usize = 23;
/// The number of cells in a page, including a row of waiting garbage below the floor.
const CELLS: usize = WIDTH * (ROWS + 1);
/// A cell is stored as its change from the page before, with this added.
const UNCHANGED: usize = 8;
pub const LONGEST_TEXT: usize = 100_000;
pub const MOST_PAGES: usize = 10_000;
/// A comment stays on every page until the next, so a short text can stand for a great deal.
const MOST_BYTES_OF_COMMENTS: usize = 1_000_000;
/// The length of a comment is stored in two digits, so it cannot be more than this.
pub const LONGEST_COMMENT: usize = 64 * 64 - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum FumenError {
    #[error("the fumen is not of version 1.15 or 1.10, which begin with `v115@` and `v110@`")]
    Version,
    #[error("the fumen is damaged or cut short")]
    Damaged,
    #[error("the fumen is longer than 100,000 bytes, 10,000 pages or 1 MB of comments")]
    TooLong,
}

/// Writes a grid as a fumen. It is None if the stack is higher than the format has room for.
pub fn write(grid: &Grid) -> Option<String> {
    let page = Page { board: notation::rows_of(grid, ROWS as i32), ..Page::default() };
    (grid.stack_height() <= ROWS as i32).then(|| write_pages(&[page]))
}

pub fn write_pages(pages: &[Page]) -> String {
    let (mut out, mut expected) = (Writer::default(), Page::default());
    // This is the place of the digit that counts the further pages with an unchanged well.
    let mut repeats: Option<usize> = None;
    for (number, page) in pages.iter().enumerate() {
        let (old, new) = (expected.cells(), page.cells());
        let change = |(&old, &new): (&u8, &u8)| usize::from(new) + UNCHANGED - usize::from(old);
        let changes = Vec::from_iter(old.as_flattened().iter().zip(new.as_flattened()).map(change));
        match repeats.filter(|&place| old == new && out.0[place] < 63) {
            Some(place) => out.0[place] += 1,
            None => {
                for run in changes.chunk_by(|a, b| a == b) {
                    out.number(run[0] * CELLS + run.len() - 1, 2);
                }
                repeats = (old == new).then_some(out.0.len());
                out.0.extend(repeats.map(|_| 0));
            }
        }
        let Sequel { is_frozen, rises, mirrors, .. } = page.sequel;
        let (has_usual_colours, has_comment) = (number == 0, page.comment != expected.comment);
        let flags = [is_frozen, has_comment, has_usual_colours, mirrors, rises];
        let flags = flags.into_iter().fold(0, |flags, flag| 2 * flags + usize::from(flag));
        out.number(32 * CELLS * flags + page.piece_number(), 3);
        if has_comment {
            out.comment(&page.comment);
        }
        expected = page.next();
    }
    out.finish()
}

/// Returns whether `text` holds a fumen or a link to one, even one that cannot be read.
pub fn is_meant_by(text: &str) -> bool {
    found(text).next().is_some()
}

struct Reader<I: Signs> {
    digits: Digits<I>,
    rows: usize,
    /// How many more pages leave the well as it is.
    repeats: usize,
}

impl<I: Signs> Reader<I> {
    fn change(&mut self, cells: &mut [u8]) -> Result<(), FumenError> {
        let (count, mut done) = (cells.len(), 0);
        while done < count {
            let number = self.digits.number(2)?;
            let (change, run) = (number / count, number % count + 1);
            for cell in cells.get_mut(done..done + run).ok_or(FumenError::Damaged)? {
                let code = (usize::from(*cell) + change).checked_sub(UNCHANGED);
                *cell = code.filter(|&code| code < FACES.len()).ok_or(FumenError::Damaged)? as u8;
            }
            done += run;
            if change == UNCHANGED && run == count {
                self.repeats = self.digits.number(1)?;
            }
        }
        Ok(())
    }

    fn page(&mut self, expected: Page) -> Result<Page, FumenError> {
        let mut cells = expected.cells();
        match self.repeats.checked_sub(1) {
            Some(left) => self.repeats = left,
            None => self.change(cells[ROWS - self.rows..].as_flattened_mut())?,
        }
        let (number, pieces) = (self.digits.number(3)?, 32 * WIDTH * (self.rows + 1));
        let [rises, mirrors, has_comment, is_frozen] =
            [0, 1, 3, 4].map(|bit| (number / pieces) >> bit & 1 == 1);
        Ok(Page {
            board: page::rows_of(&cells),
            piece: page::read_piece(number % pieces, self.rows),
            comment: if has_comment { self.digits.comment()? } else { expected.comment },
            sequel: Sequel { is_frozen, rises, mirrors, garbage: cells[ROWS] },
        })
    }

    fn pages(mut self, most: usize) -> Result<Vec<Page>, FumenError> {
        let (mut pages, mut comments) = (vec![self.page(Page::default())?], 0);
        while pages.len() < most {
            // A space can as well wrap a fumen as end it, so what follows is tried as a page.
            let may_end = self.repeats == 0 && self.digits.may_end();
            let page = match self.page(pages[pages.len() - 1].next()) {
                Err(_) if may_end => break,
                page => page?,
            };
            comments += page.comment.len();
            if pages.len() == MOST_PAGES || comments > MOST_BYTES_OF_COMMENTS {
                return Err(FumenError::TooLong);
            }
            pages.push(page);
        }
        Ok(pages)
    }
}

/// Reads all the pages. Of several fumens, it takes the first that is whole.
pub fn read_pages(text: &str) -> Result<Vec<Page>, FumenError> {
    read_at_most(text, usize::MAX)
}

/// Reads the well of the first page and the pieces of its quiz, leaving out the page's piece.
pub fn read(text: &str) -> Result<Setup, FumenError> {
    let Page { board, comment, .. } = read_at_most(text, 1)?.remove(0);
    Ok(Setup { board, ..split_quiz(&comment).map(|(setup, _)| setup).unwrap_or_default() })
}

fn read_at_most(text: &str, pages: usize) -> Result<Vec<Page>, FumenError> {
    if text.len() > LONGEST_TEXT {
        return Err(FumenError::TooLong);
    }
    let read = |(rows, digits): (Option<usize>, _)| {
        Some(Reader { digits, rows: rows?, repeats: 0 }.pages(pages))
    };
    let mut all = found(text).filter_map(read);
    let first = all.next().ok_or(FumenError::Version)?;
    first.or_else(|error| all.find_map(Result::ok).ok_or(error))
}
