//! A puzzle as a text file. `docs/reference/puzzles.md` gives the format.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};

use super::{
    Goal, Idea, Level, Puzzle, level,
    lines::{SEPARATORS, entries, holds_tiles, without_comment},
};
use crate::rules::{
    Face,
    falling::Pace,
    fusion::{MOST_SLIDES, Setup, SetupError, Step, Twist, WELLS},
    notation::{self, NotationError, Rows, excerpt, half_width, plain},
};

pub const MOST_PIECES: usize = 50;
const LONGEST_TEXT: usize = 100_000;
const LONGEST_TITLE: usize = 40;
/// The fields that may appear only once. Those after `moves` belong to levels.
const FIELDS: [&str; 13] = [
    "title", "goal", "idea", "slides", "moves", "stars", "seed", "twists", "floor", "speed",
    "hold", "burns", "guide",
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PuzzleError {
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("`{0}` is not a field: use {fields}, pieces or board", fields = FIELDS.join(", "))]
    Field(String),
    #[error("`{0}` is given twice")]
    Twice(&'static str),
    #[error("the file ends without any `{0}`")]
    Missing(&'static str),
    #[error(
        "`{0}` is not a goal: write `tile 64`, `empty`, `chain 4`, `rows 2`, `stones`, `ice`, `anchors 32`, `embers 5` or `last 30`"
    )]
    Goal(String),
    #[error("`{0}` is not an idea: use ladder, rows, cascade, return or slide")]
    Idea(String),
    #[error("`{field}` must be from {} to {}", range.start(), range.end())]
    Count { field: &'static str, range: RangeInclusive<u64> },
    #[error("the title is over the limit of {0} characters")]
    LongTitle(usize),
    #[error("there are more than {MOST_PIECES} pieces")]
    TooManyPieces,
    #[error("this row has {found} cells, but each needs {}", width.map_or("6 or 8".into(), |width| width.to_string()))]
    Width { found: usize, width: Option<usize> },
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error("the board is not settled: {0}")]
    Unsettled(Step),
    #[error("the board already has the goal's tile")]
    AlreadyMet,
    #[error("the board has nothing for this goal to be about")]
    NothingToDo,
    #[error("`{found}` does not suit `{field}`: write it as in `{field}: {example}`")]
    Value { field: &'static str, found: String, example: &'static str },
    #[error("only the Journey's own levels have a rival")]
    Rival,
    #[error("more stars need fewer pieces, as in `stars: 30 20 14`")]
    StarOrder,
    #[error("the file is over the limit of {0} bytes")]
    TooLarge(usize),
}

/// What has been read so far.
#[derive(Default)]
struct Draft {
    /// The line number of each field that may appear only once.
    lines: BTreeMap<&'static str, usize>,
    title: Option<String>,
    goal: Option<Goal>,
    idea: Option<Idea>,
    moves: Option<u64>,
    level: Level,
    setup: Setup,
    row_lines: Vec<usize>,
}

impl Draft {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        let Some((name, value)) = text.split_once(SEPARATORS) else {
            return self.read_entries(line, text);
        };
        let field = match &*plain(&half_width(name)) {
            name if holds_tiles(name) => return self.read_entries(line, value),
            "name" => "title",
            name => FIELDS
                .into_iter()
                .find(|field| *field == name)
                .ok_or_else(|| Fault::Field(excerpt(name)))?,
        };
        if self.lines.insert(field, line).is_some() {
            return Err(Fault::Twice(field));
        }
        let value = value.trim_matches(|sign: char| {
            sign.is_whitespace() || sign.is_control() || ",\"“”".contains(sign)
        });
        let count = |range: RangeInclusive<u64>| {
            value
                .parse()
                .ok()
                .filter(|count| range.contains(count))
                .ok_or(Fault::Count { field, range })
        };
        match field {
            "title" if value.chars().count() > LONGEST_TITLE => {
                return Err(Fault::LongTitle(LONGEST_TITLE));
            }
            "title" => {
                self.title =
                    Some(value.replace(char::is_control, " ")).filter(|title| !title.is_empty())
            }
            "goal" => {
                self.goal = Some(Goal::read(value).ok_or_else(|| Fault::Goal(excerpt(value)))?)
            }
            "idea" => {
                let idea = Idea::ALL.into_iter().find(|idea| idea.name() == plain(value));
                self.idea = Some(idea.ok_or_else(|| Fault::Idea(excerpt(value)))?)
            }
            "slides" => self.setup.slides = count(0..=MOST_SLIDES.into())?,
            "moves" => self.moves = Some(count(1..=100)?),
            _ => level::read_field(field, value, &mut self.level, &mut self.setup)
                .map_err(|example| Fault::Value { field, found: excerpt(value), example })?,
        }
        Ok(())
    }

    /// Reads pieces and rows. Only a piece begins with a letter, so neither needs its heading.
    fn read_entries(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        for entry in &entries(text) {
            let first = entry.split_whitespace().next().unwrap_or_default();
            if first.len() > 1 && first.chars().all(char::is_alphabetic) {
                return Err(Fault::Field(excerpt(entry)));
            } else if entry.starts_with(char::is_alphabetic) {
                self.setup.queue.push(notation::read_numbered_piece(entry)?);
            } else {
                self.read_row(entry)?;
                self.row_lines.push(line);
            }
        }
        if self.setup.queue.len() > MOST_PIECES { Err(Fault::TooManyPieces) } else { Ok(()) }
    }

    fn read_row(&mut self, text: &str) -> Result<(), Fault> {
        let row = notation::read_tiles(&[text])?.remove(0);
        let (found, width) = (row.len(), self.setup.board.first().map(Vec::len));
        let fits =
            |&&(columns, _): &&(usize, usize)| columns == found && width.unwrap_or(found) == found;
        let &(_, most) = WELLS.iter().find(fits).ok_or(Fault::Width { found, width })?;
        self.setup.board.push(row);
        match self.setup.board.len() {
            found if found > most => Err(NotationError::Height { found, most: most as i32 }.into()),
            _ => Ok(()),
        }
    }

    fn finish(self, last_line: usize, is_own: bool) -> Result<Puzzle, PuzzleError> {
        let at = |line, fault| PuzzleError { line, fault };
        let goal = self.goal.ok_or(at(last_line, Fault::Missing("goal")))?;
        let is_level = self.lines.contains_key("stars");
        let needs_stars = FIELDS[5..].iter().any(|field| self.lines.contains_key(field))
            || matches!(goal, Goal::Last(_) | Goal::Rival);
        if needs_stars && !is_level {
            return Err(at(last_line, Fault::Missing("stars")));
        }
        if self.setup.queue.is_empty() && self.level.seed.is_none() {
            return Err(at(last_line, Fault::Missing(if is_level { "seed" } else { "pieces" })));
        }
        let wide = self.setup.board.first().is_some_and(|row| row.len() == WELLS[1].0);
        let (stars, rows) = (self.level.stars, WELLS[usize::from(wide)].1 as u32);
        if !stars.is_sorted_by(|more, fewer| more >= fewer) {
            return Err(at(self.lines["stars"], Fault::StarOrder));
        } else if matches!(goal, Goal::Last(_)) && stars[0] > rows {
            return Err(at(
                self.lines["stars"],
                Fault::Count { field: "stars", range: 0..=rows.into() },
            ));
        }
        let puzzle = Puzzle::with_level(goal, wide, self.setup, is_level.then_some(self.level))
            .map_err(|error| match error {
                SetupError::Unsettled(step, y) => at(
                    self.row_lines[self.row_lines.len() - 1 - y as usize],
                    Fault::Unsettled(step),
                ),
                SetupError::Notation(_) | SetupError::Slides(_) => {
                    unreachable!("each line was checked as it was read")
                }
            })?;
        let start = puzzle.start(Pace::Untimed).expect("it was checked when it was made");
        let has_embers = || {
            let Setup { board, queue, mix, floor, .. } = &puzzle.setup;
            let mut faces =
                board.iter().flatten().flatten().chain(queue.iter().flat_map(|(_, faces)| faces));
            mix.every[Twist::Ember as usize] > 0
                || floor.is_some_and(|floor| floor.twist == Some(Twist::Ember))
                || faces.any(|face| matches!(face, Face::Ember(..)))
        };
        let fault = match goal {
            Goal::Tile(_) => start.progress().is_won().then_some(Fault::AlreadyMet),
            Goal::Stones | Goal::Ice | Goal::Anchors(_) => {
                (goal.left(&start) == Some(0)).then_some(Fault::NothingToDo)
            }
            Goal::Embers(_) => (!has_embers()).then_some(Fault::NothingToDo),
            Goal::Rival => is_own.then_some(Fault::Rival),
            _ => None,
        };
        if let Some(fault) = fault {
            return Err(at(self.lines["goal"], fault));
        }
        Ok(Puzzle { title: self.title, idea: self.idea, moves: self.moves, ..puzzle })
    }
}

impl Puzzle {
    /// Returns whether `text` was meant as a puzzle, whatever its mistakes.
    pub fn is_meant_by(text: &str) -> bool {
        Self::has_goal_or_pieces(text) || text.lines().any(|line| field_name(line) == "board")
    }

    /// Returns whether `text` has a goal or pieces, and so is more than a board of any game.
    pub fn has_goal_or_pieces(text: &str) -> bool {
        text.lines().any(|line| matches!(&*field_name(line), "goal" | "pieces"))
    }
}

fn field_name(line: &str) -> String {
    line.split_once(SEPARATORS).map(|(name, _)| plain(&half_width(name))).unwrap_or_default()
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    /// Reads a player's own puzzle or level.
    fn from_str(text: &str) -> Result<Self, PuzzleError> {
        Self::read(text, true)
    }
}

impl Puzzle {
    /// Reads a level of the Journey, or a puzzle that a replay holds. These may have a rival.
    pub fn read_stored(text: &str) -> Result<Self, PuzzleError> {
        Self::read(text, false)
    }

    fn read(text: &str, is_own: bool) -> Result<Self, PuzzleError> {
        if text.len() > LONGEST_TEXT {
            return Err(PuzzleError { line: 1, fault: Fault::TooLarge(LONGEST_TEXT) });
        }
        let (mut draft, mut last_line) = (Draft::default(), 1);
        for (line, text) in (1..).zip(text.lines()) {
            // The puzzle may be quoted in a mail, or fenced as code.
            let text = text.trim_start_matches(['>', ' ']);
            let text = if text.starts_with("```") { "" } else { text };
            // A `#` in a title begins no comment, since a title may be "Puzzle #3".
            let is_title = matches!(&*field_name(text), "title" | "name");
            let narrow = half_width(text);
            let is_comment = narrow.trim_start().starts_with('#');
            let text = if is_title && !is_comment { text } else { without_comment(&narrow) };
            draft.read_line(line, text).map_err(|fault| PuzzleError { line, fault })?;
            last_line = line;
        }
        draft.finish(last_line, is_own)
    }
}

/// Writes the rows in aligned columns, so that the file looks like the board.
fn write_board(rows: &Rows, out: &mut fmt::Formatter) -> fmt::Result {
    let width =
        rows.iter().flatten().map(|&cell| notation::write_cell(cell).len()).max().unwrap_or(1);
    rows.iter().try_for_each(|row| {
        row.iter().try_for_each(|&cell| write!(out, " {:>width$}", notation::write_cell(cell)))?;
        writeln!(out)
    })
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Setup { board, queue, slides, .. } = &self.setup;
        let pieces = queue.iter().map(|(shape, tiles)| notation::write_shape_with(*shape, *tiles));
        let fields = [
            ("title", self.title.clone()),
            ("goal", Some(self.goal.to_string())),
            ("idea", self.idea.map(|idea| idea.name().into())),
            ("slides", (*slides > 0).then(|| slides.to_string())),
            ("moves", self.moves.map(|moves| moves.to_string())),
            ("pieces", (!queue.is_empty()).then(|| pieces.collect::<Vec<_>>().join(", "))),
        ];
        let of_level = self.level.iter().flat_map(|level| level::write_fields(level, &self.setup));
        for (name, value) in fields.into_iter().chain(of_level) {
            value.map_or(Ok(()), |value| writeln!(out, "{name}: {value}"))?;
        }
        writeln!(out, "board:")?;
        write_board(board, out)
    }
}
