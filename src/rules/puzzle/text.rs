//! A puzzle as a text file. `docs/reference/puzzles.md` gives the format.

use std::{collections::BTreeMap, fmt, ops::RangeInclusive, str::FromStr};

use super::{Goal, Idea, Puzzle};
use crate::rules::{
    Game,
    fusion::{MOST_SLIDES, Setup, SetupError, Step, WELLS},
    notation::{self, NotationError, Rows, excerpt, half_width, plain},
};

pub const MOST_PIECES: usize = 50;
const LONGEST_TEXT: usize = 100_000;
const LONGEST_TITLE: usize = 40;
const SEPARATORS: [char; 3] = [':', '=', '：'];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PuzzleError {
    pub line: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    #[error("`{0}` is not a field: use title, goal, idea, slides, moves, pieces or board")]
    Field(String),
    #[error("`{0}` is given twice")]
    Twice(&'static str),
    #[error("the file ends without any `{0}`")]
    Missing(&'static str),
    #[error("`{0}` is not a goal: write `tile 64`, `empty`, `chain 4` or `rows 2`")]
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
    setup: Setup,
    row_lines: Vec<usize>,
}

/// Splits a line into pieces or rows, even if it was pasted from the engine's JSON. A comma ends an
/// entry, unless only a single cell or tile follows it.
fn entries(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for group in text.split([';', '"', '\'', '[', ']']) {
        let parts = group.split(',').map(str::trim).filter(|part| !part.is_empty());
        for (index, part) in parts.enumerate() {
            let is_cell =
                !part.contains(char::is_whitespace) && !part.starts_with(char::is_alphabetic);
            match entries.last_mut() {
                Some(entry) if index > 0 && is_cell => entry.extend([" ", part]),
                _ => entries.push(part.into()),
            }
        }
    }
    entries
}

/// Splits a goal into its plain words and its digits. It is None if the number is negative or has a
/// fraction.
fn split_goal(text: &str) -> Option<(String, String)> {
    let (name, number) =
        text.split_at(text.find(|sign: char| sign.is_ascii_digit()).unwrap_or(text.len()));
    // A dash that joins the number to a word is no minus.
    let before = name.strip_suffix('-').filter(|word| word.ends_with(char::is_alphabetic));
    let has_sign = before.unwrap_or(name).trim_end().ends_with(['-', '−', '–', '—', '.', ',']);
    let number = number.trim_end_matches(|sign: char| !sign.is_alphanumeric());
    let has_fraction = number.split(',').skip(1).any(|thousands| thousands.len() != 3);
    (number.is_empty() || !(has_sign || has_fraction))
        .then(|| (plain(name), number.replace(',', "")))
}

fn read_goal(text: &str) -> Option<Goal> {
    let (name, digits) = split_goal(text)?;
    let count = || digits.parse().ok().filter(|count| (1..=100).contains(count));
    match &*name {
        "" | "tile" | "make" => notation::read_number(&digits).ok().map(Goal::Tile),
        "empty" | "emptywell" | "emptythewell" if digits.is_empty() => Some(Goal::Empty),
        "chain" | "chainof" => count().map(Goal::Chain),
        "rows" | "row" => count().map(Goal::Rows),
        _ => None,
    }
}

impl Draft {
    fn read_line(&mut self, line: usize, text: &str) -> Result<(), Fault> {
        let Some((name, value)) = text.split_once(SEPARATORS) else {
            return self.read_entries(line, text);
        };
        let field = match &*plain(&half_width(name)) {
            "board" | "pieces" | "piece" | "queue" => return self.read_entries(line, value),
            "name" => "title",
            name => (["title", "goal", "idea", "slides", "moves"].into_iter())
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
                self.goal = Some(read_goal(value).ok_or_else(|| Fault::Goal(excerpt(value)))?)
            }
            "idea" => {
                let idea = Idea::ALL.into_iter().find(|idea| idea.name() == plain(value));
                self.idea = Some(idea.ok_or_else(|| Fault::Idea(excerpt(value)))?)
            }
            "slides" => self.setup.slides = count(0..=MOST_SLIDES.into())?,
            _ => self.moves = Some(count(1..=100)?),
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
        let row = notation::read_numbers(&[text])?.remove(0);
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

    fn finish(self, last_line: usize) -> Result<Puzzle, PuzzleError> {
        let at = |line, fault| PuzzleError { line, fault };
        let goal = self.goal.ok_or(at(last_line, Fault::Missing("goal")))?;
        if self.setup.queue.is_empty() {
            return Err(at(last_line, Fault::Missing("pieces")));
        }
        let wide = self.setup.board.first().is_some_and(|row| row.len() == WELLS[1].0);
        let puzzle = Puzzle::new(goal, wide, self.setup).map_err(|error| match error {
            SetupError::Unsettled(step, y) => {
                at(self.row_lines[self.row_lines.len() - 1 - y as usize], Fault::Unsettled(step))
            }
            SetupError::Notation(_) | SetupError::Slides(_) => {
                unreachable!("each line was checked as it was read")
            }
        })?;
        let progress = Game::from_puzzle(&puzzle).board().progress();
        if matches!(goal, Goal::Tile(_)) && progress.is_some_and(|progress| progress.is_won()) {
            return Err(at(self.lines["goal"], Fault::AlreadyMet));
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

    fn from_str(text: &str) -> Result<Self, PuzzleError> {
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
            let text = if is_title && !is_comment {
                text
            } else {
                narrow.split('#').next().unwrap_or_default()
            };
            draft.read_line(line, text).map_err(|fault| PuzzleError { line, fault })?;
            last_line = line;
        }
        draft.finish(last_line)
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Tile(tile) => write!(out, "tile {}", tile.value()),
            Self::Empty => write!(out, "empty"),
            Self::Chain(steps) => write!(out, "chain {steps}"),
            Self::Rows(rows) => write!(out, "rows {rows}"),
        }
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
        let pieces = queue.iter().map(|(shape, tiles)| notation::write_shape_with(*shape, tiles));
        let fields = [
            ("title", self.title.clone()),
            ("goal", Some(self.goal.to_string())),
            ("idea", self.idea.map(|idea| idea.name().into())),
            ("slides", (*slides > 0).then(|| slides.to_string())),
            ("moves", self.moves.map(|moves| moves.to_string())),
            ("pieces", Some(pieces.collect::<Vec<_>>().join(", "))),
        ];
        for (name, value) in fields {
            value.map_or(Ok(()), |value| writeln!(out, "{name}: {value}"))?;
        }
        writeln!(out, "board:")?;
        write_board(board, out)
    }
}
