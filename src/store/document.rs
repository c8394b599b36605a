//! A position of the practice room as a file, a link or a code.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    ReadError,
    envelope::{self, Kind},
    pasted,
};
use crate::{
    bots::LONGEST_NAME,
    practice::{Document, Page, read_pieces, write_pieces},
    rules::{
        GameKind, Grid, Options, Pos,
        falling::{Placement, Shape},
        fumen::{self, Sequel},
        fusion::MOST_SLIDES,
        notation,
        puzzle::Goal,
    },
};

/// The order and types of these fields are the format.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    /// The game, as a link names it.
    query: String,
    goal: Option<String>,
    place: u32,
    pages: Vec<StoredPage>,
}

#[derive(Serialize, Deserialize)]
struct StoredPage {
    rows: Vec<String>,
    queue: String,
    hold: String,
    slides: u8,
    /// The letter, the corner and the quarter turns.
    piece: Option<(char, i8, i8, u8)>,
    comment: String,
    sequel: Option<Sequel>,
}

impl StoredPage {
    fn of(page: &Page, kind: GameKind) -> Self {
        let separator = if kind == GameKind::Blocks { "" } else { " " };
        let line = |row: &Vec<_>| {
            Vec::from_iter(row.iter().copied().map(notation::write_cell)).join(separator)
        };
        Self {
            rows: page.rows.iter().map(line).collect(),
            queue: write_pieces(&page.queue, kind),
            hold: write_pieces(page.hold.as_slice(), kind),
            slides: page.slides,
            piece: page.piece.map(|at| {
                (at.shape.letter(), at.corner.x as i8, at.corner.y as i8, at.quarter_turns)
            }),
            comment: page.comment.clone(),
            sequel: Some(page.sequel).filter(|&sequel| sequel != Sequel::default()),
        }
    }

    fn read(self, options: Options) -> Option<Page> {
        let kind = options.kind();
        let rows = match kind {
            GameKind::Blocks => notation::read_letters(&self.rows),
            GameKind::Fusion => notation::read_tiles(&self.rows),
            GameKind::Twenty48 => notation::read_numbers(&self.rows),
        };
        let (rows, queue) = (rows.ok()?, read_pieces(&self.queue, kind).ok()?);
        let piece = match self.piece {
            Some((letter, x, y, quarter_turns @ 0..4)) if options.fits_a_fumen() => {
                let at = Placement {
                    shape: Shape::from_letter(letter)?,
                    corner: Pos::new(x.into(), y.into()),
                    quarter_turns,
                };
                Some(Some(at).filter(|at| at.fits(&Grid::new(fumen::WIDTH as i32, 24)))?)
            }
            Some(_) => return None,
            None => None,
        };
        let hold = read_pieces(&self.hold, kind).ok()?.pop();
        let is_sound = options.showing(&rows).is_ok()
            && self.slides <= MOST_SLIDES
            && queue.len().max(self.comment.chars().count()) <= fumen::LONGEST_COMMENT;
        is_sound.then_some(Page {
            rows,
            queue,
            hold,
            slides: self.slides,
            piece,
            comment: self.comment,
            sequel: self.sequel.unwrap_or_default(),
        })
    }
}

impl Stored {
    fn read(self) -> Option<Document> {
        let options = Document::options_for(Options::from_query(&self.query).ok()?);
        let most_pages = if options.fits_a_fumen() { fumen::MOST_PAGES } else { 1 };
        let place = self.place as usize;
        if place >= self.pages.len()
            || self.pages.len() > most_pages
            || self.name.chars().count() > LONGEST_NAME
        {
            return None;
        }
        let goal = match self.goal {
            Some(goal) => Some(Goal::read(&goal).filter(|_| options.kind() == GameKind::Fusion)?),
            None => None,
        };
        let pages = self
            .pages
            .into_iter()
            .map(|page| page.read(options).map(Arc::new))
            .collect::<Option<_>>()?;
        Some(Document {
            name: self.name.replace(char::is_control, " "),
            options,
            pages,
            place,
            goal,
        })
    }
}

impl Document {
    pub fn to_bytes(&self) -> Vec<u8> {
        let stored = Stored {
            name: self.name.clone(),
            query: self.options.to_query(),
            goal: self.goal.map(|goal| goal.to_string()),
            place: self.place as u32,
            pages: self.pages.iter().map(|page| StoredPage::of(page, self.kind())).collect(),
        };
        envelope::seal(Kind::Position, &stored)
    }

    pub fn from_bytes(file: &[u8]) -> Result<Self, ReadError> {
        envelope::open::<Stored>(Kind::Position, file)?.read().ok_or(ReadError::Damaged)
    }

    /// Returns a link to the web build at `address`, or without one a bare code.
    pub fn to_text(&self, address: Option<&str>) -> String {
        pasted::link(&self.to_bytes(), "position", address)
    }

    pub fn from_text(text: &str) -> Result<Self, ReadError> {
        pasted::read_code(text, Kind::Position, |bytes| {
            Self::from_bytes(envelope::trimmed::<Stored, ()>(Kind::Position, bytes))
        })
    }
}
