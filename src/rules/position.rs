//! A well of Blocks, or a grid of 2048, for a game to begin with.

use std::fmt;

use super::{
    Board, Choice, GameKind, Mode, Options,
    blocks::{Blocks, Setup},
    falling::{Pace, Shape},
    fumen,
    notation::{self, Rows},
    twenty48::Twenty48,
};

/// A well or a grid that has been checked, so that its game can always begin with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position(Start);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Start {
    Well(Setup),
    Grid(Rows),
}

impl Position {
    /// Makes a position of Blocks. It is None if the rows do not fit, or if there are more pieces
    /// than a fumen can hold.
    pub fn of_well(setup: Setup) -> Option<Self> {
        (setup.queue.len() <= fumen::LONGEST_COMMENT).then_some(Self(Start::Well(setup)))?.checked()
    }

    /// Makes a position of 2048. It is None unless the rows form a square of a supported size.
    pub fn of_grid(rows: Rows) -> Option<Self> {
        Self(Start::Grid(rows)).checked()
    }

    fn checked(self) -> Option<Self> {
        self.board(self.options(), 0, Pace::Untimed).map(|_| self)
    }

    /// Returns the default options for a game that begins with this position.
    pub fn options(&self) -> Options {
        match &self.0 {
            Start::Well(_) => Options::new(GameKind::Blocks, Mode::Zen).expect("Blocks has Zen"),
            Start::Grid(rows) => {
                let usual = Options::standard(GameKind::Twenty48);
                usual.with(Choice::Size, rows.len() as u8).unwrap_or(usual)
            }
        }
    }

    /// Returns the starting board. It is None if a game with these options cannot begin this way.
    pub fn board(&self, options: Options, seed: u64, pace: Pace) -> Option<Board> {
        if !options.is_same_mode(self.options()) {
            return None;
        }
        match &self.0 {
            Start::Well(setup) => Blocks::from_setup(options.for_blocks(), seed, pace, setup)
                .ok()
                .map(|game| Board::Blocks(game.into())),
            Start::Grid(rows) if rows.len() == usize::from(options.get(Choice::Size)) => {
                let game = Twenty48::from_rows(options.for_twenty48(), seed, rows).ok()?;
                Some(Board::Twenty48(game.into()))
            }
            Start::Grid(_) => None,
        }
    }

    /// Returns the rows, the queue and the held piece.
    pub fn parts(&self) -> (&Rows, &[Shape], Option<Shape>) {
        match &self.0 {
            Start::Well(setup) => (&setup.board, &setup.queue, setup.hold),
            Start::Grid(rows) => (rows, &[], None),
        }
    }

    /// Returns whether the player can move. It is false only for a grid, since a full well is
    /// wiped.
    pub fn has_a_move(&self) -> bool {
        self.board(self.options(), 0, Pace::Untimed).is_some_and(|board| !board.is_over())
    }

    /// Reads the text that `Display` writes. It is None unless the position fits these options.
    pub fn read(text: &str, options: Options) -> Option<Self> {
        let lines: Vec<&str> = text.lines().collect();
        let position = if options.kind() == GameKind::Twenty48 {
            Self::of_grid(notation::read_numbers(&lines).ok()?)
        } else {
            let quiz =
                lines.last().and_then(|line| fumen::split_quiz(line)).map(|(setup, _)| setup);
            let rows = &lines[..lines.len() - usize::from(quiz.is_some())];
            let board = notation::read_letters(rows).ok()?;
            Self::of_well(Setup { board, ..quiz.unwrap_or_default() })
        };
        position.filter(|position| position.board(options, 0, Pace::Untimed).is_some())
    }
}

/// Writes the text that replays hold: the rows, and then any pieces as a fumen's quiz names them.
impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let (rows, separator, quiz) = match &self.0 {
            Start::Well(setup) => {
                (&setup.board, "", (!setup.queue.is_empty()).then(|| fumen::join_quiz(setup, "")))
            }
            Start::Grid(rows) => (rows, " ", None),
        };
        let line = |row: &Vec<_>| {
            row.iter().map(|&cell| notation::write_cell(cell)).collect::<Vec<_>>().join(separator)
        };
        rows.iter().map(line).chain(quiz).try_for_each(|line| writeln!(out, "{line}"))
    }
}
