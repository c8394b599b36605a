//! A well for a game to begin with.

use std::{fmt, str::FromStr};

use super::{HEIGHT, WIDTH};
use crate::rules::{
    Grid, TileMint,
    notation::{self, NotationError, Rows},
};

/// Its rows always fit.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(pub(super) Rows);

impl Position {
    pub fn new(rows: Rows) -> Result<Self, NotationError> {
        notation::fill(&mut Grid::new(WIDTH, HEIGHT), &rows, &mut TileMint::default())?;
        Ok(Self(rows))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let letters =
            |row: &Vec<_>| row.iter().map(|&cell| notation::write_cell(cell)).collect::<String>();
        self.0.iter().try_for_each(|row| writeln!(out, "{}", letters(row)))
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Self::new(notation::read_letters(&text.lines().collect::<Vec<_>>())?)
    }
}
