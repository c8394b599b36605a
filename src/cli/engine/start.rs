//! Turns a `new` request into a board.

use serde::Deserialize;
use serde_json::Value;

use super::{Refusal, fields::Fields};
use crate::rules::{
    Board, Game, GameKind, Mode,
    blocks::{self, Blocks},
    exponents,
    falling::{Pace, RuleSet, WellRules},
    fumen,
    fusion::{self, Fusion},
    journey,
    notation::{self, Rows, excerpt},
    puzzle::{Goal, Puzzle},
    query,
    twenty48::{self, Twenty48},
};

pub fn board(game: &str, mut fields: Fields) -> Result<Board, Refusal> {
    let kind = query::read_game(game)?;
    if kind == GameKind::Fusion
        && let Some(number) =
            fields.take("journey", &format!("a level from 1 to {}", journey::LEVELS))?
    {
        return level(number, fields);
    }
    let seed = fields.take("seed", "a whole number from 0 to 2^64 - 1")?.unwrap_or(0);
    let board: Option<Given> =
        fields.take("board", "a list of rows, or for 2048 a string of digits")?;
    let rows = board.map(|board| board.read(kind)).transpose()?;
    Ok(match kind {
        GameKind::Twenty48 => Board::Twenty48(twenty48(seed, rows, fields)?.into()),
        GameKind::Blocks => Board::Blocks(blocks(seed, rows, fields)?.into()),
        GameKind::Fusion => Board::Fusion(fusion(seed, rows.unwrap_or_default(), fields)?.into()),
    })
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Given {
    Digits(String),
    Rows(Vec<Row>),
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Row {
    Joined(String),
    Cells(Vec<Value>),
}

impl Given {
    fn read(self, kind: GameKind) -> Result<Rows, Refusal> {
        let rows = match (self, kind) {
            (Self::Rows(rows), _) => rows,
            (Self::Digits(text), GameKind::Twenty48) => {
                return exponents::find(&text).ok_or_else(|| {
                    let text = excerpt(&text);
                    format!("`{text}` is not a board: use a list of rows, 16 hex digits, or a 2048verse link to a square grid").into()
                });
            }
            (Self::Digits(_), _) => return Err("`board` must be a list of rows".into()),
        };
        let is_lettered = kind == GameKind::Blocks;
        let word = |cell: &Value| cell.as_str().map_or_else(|| cell.to_string(), String::from);
        let line = |row| match row {
            Row::Joined(text) => text,
            Row::Cells(cells) => {
                Vec::from_iter(cells.iter().map(word)).join(if is_lettered { "" } else { " " })
            }
        };
        let lines: Vec<String> = rows.into_iter().map(line).collect();
        Ok(if is_lettered {
            notation::read_letters(&lines)
        } else if kind == GameKind::Fusion {
            notation::read_tiles(&lines)
        } else {
            notation::read_numbers(&lines)
        }?)
    }
}

fn twenty48(seed: u64, rows: Option<Rows>, mut fields: Fields) -> Result<Twenty48, Refusal> {
    let size: Option<i64> = fields.take("size", "a whole number from 3 to 8")?;
    let goal: Option<u64> = fields.take("goal", "a tile's value")?;
    let even_odds = fields.take_flag("even_odds")?;
    fields.finish("2048 takes seed, board, size, goal and even_odds")?;

    let row_count = rows.as_ref().map(|rows| rows.len() as i64);
    if let (Some(size), Some(row_count)) = (size, row_count)
        && size != row_count
    {
        return Err(format!("the board has {row_count} rows, but `size` is {size}").into());
    }
    if let Some(row_count) = row_count.filter(|count| !(3..=8).contains(count)) {
        return Err(format!("the board must have 3 to 8 rows, not {row_count}").into());
    }
    let options = twenty48::Options::new(size.or(row_count), goal.map(Into::into), even_odds)?;
    Ok(match rows {
        Some(rows) => Twenty48::from_rows(options, seed, &rows)?,
        None => Twenty48::new(options, seed),
    })
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Letters {
    Joined(String),
    Listed(Vec<String>),
}

fn blocks(seed: u64, rows: Option<Rows>, mut fields: Fields) -> Result<Blocks, Refusal> {
    let letters = match fields.take("queue", r#"a string of shapes, such as "TIO""#)? {
        Some(Letters::Joined(text)) => {
            text.chars().filter(|c| !c.is_whitespace()).map(String::from).collect()
        }
        Some(Letters::Listed(letters)) => letters,
        None => Vec::new(),
    };
    let well = match fields.take::<String>("rules", "the name of a rule set")?.as_deref() {
        None => WellRules::default(),
        Some(name) => {
            let set = RuleSet::ALL.into_iter().find(|set| set.name() == name);
            WellRules::of(set.ok_or_else(|| {
                let name = excerpt(name);
                format!("there is no rule set `{name}`: use standard, classic or srs-plus")
            })?)
        }
    };
    let fumen: Option<String> = fields.take("fumen", r#"a string, such as "v115@vhAAgH""#)?;
    fields.finish("blocks takes seed, board, fumen, queue and rules")?;

    let queue: Vec<_> =
        letters.iter().map(|letter| notation::read_shape(letter)).collect::<Result<_, _>>()?;
    let mut setup = match (rows, fumen) {
        (Some(_), Some(_)) => return Err("give `board` or `fumen`, not both".into()),
        (None, Some(text)) => fumen::read(&text)?,
        (rows, None) => blocks::Setup { board: rows.unwrap_or_default(), ..Default::default() },
    };
    if !queue.is_empty() {
        (setup.queue, setup.hold) = (queue, None);
    }
    Ok(Blocks::from_setup(
        blocks::Options { well, ..Default::default() },
        seed,
        Pace::Untimed,
        &setup,
    )?)
}

fn fusion(seed: u64, board: Rows, mut fields: Fields) -> Result<Fusion, Refusal> {
    let pieces: Vec<String> =
        fields.take("queue", r#"a list of pieces, such as ["T 2 4 2 8"]"#)?.unwrap_or_default();
    let slides = fields.take("slides", "a whole number from 0 to 3")?.unwrap_or(0);
    let options = fusion::Options { wide: fields.take_flag("wide")?, ..Default::default() };
    fields.finish("fusion takes seed, board, queue, slides and wide, or only journey")?;

    let queue =
        pieces.iter().map(|text| notation::read_numbered_piece(text)).collect::<Result<_, _>>()?;
    let setup = fusion::Setup { board, queue, slides, ..Default::default() };
    Ok(Fusion::from_setup(options, seed, Pace::Untimed, &setup)?)
}

fn level(number: u32, fields: Fields) -> Result<Board, Refusal> {
    fields.finish("a level of the journey brings its own board and pieces")?;
    let level = Puzzle::built_in(Mode::Journey, number).ok_or_else(|| {
        format!("`journey` must be a level from 1 to {}, not {number}", journey::LEVELS)
    })?;
    if level.goal == Goal::Rival {
        return Err(format!(
            "level {number} is a match against a rival, which only the window plays"
        )
        .into());
    }
    Ok(Game::from_puzzle(&level).board().clone())
}
