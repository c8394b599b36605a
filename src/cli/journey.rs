//! `tilefall journey`, which lists levels and prints how hard they are.

use std::{error::Error, path::PathBuf};

use rayon::prelude::*;
use serde_json::{Value, json};

use super::{Outcome, print, puzzles::read_puzzle_file};
use crate::{
    difficulty::{self, Difficulty, Win},
    rules::{
        Mode,
        journey::LEVELS,
        puzzle::{Goal, Puzzle},
    },
};

const HEADINGS: [&str; 9] =
    ["Level", "Name", "Goal", "Stars", "Random", "Novice", "Tidy", "Greedy", "Search"];
const LEGEND: &str = "
Stars: the most pieces for one, two and three, or rows of the stack where the goal is to last.
Random and novice: how often they earn a star. The others: what they needed, and their stars.
";

#[derive(clap::Args)]
pub struct Args {
    /// A level of your own [default: the Journey's levels]
    #[arg(conflicts_with = "level")]
    file: Option<PathBuf>,
    /// Only this level of the Journey
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=LEVELS as i64))]
    level: Option<u32>,
    /// Let bots play each level, and print how they did
    #[arg(long)]
    check: bool,
    /// How often novice and random try each level
    #[arg(long, value_name = "N", default_value_t = 100, requires = "check")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    tries: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

struct Entry {
    number: Option<u32>,
    level: Puzzle,
    difficulty: Option<Difficulty>,
}

impl Entry {
    fn stars(&self) -> [u32; 3] {
        self.level.task().stars.expect("only levels are listed")
    }

    fn counts_rows(&self) -> bool {
        matches!(self.level.goal, Goal::Last(_))
    }

    fn to_json(&self) -> Value {
        let mut entry = json!({
            "number": self.number,
            "name": self.level.title,
            "goal": self.level.goal.to_string(),
            "rival": self.level.goal == Goal::Rival,
            "star_pieces": self.level.task().star_pieces(),
            "star_rows": self.counts_rows().then(|| self.stars()),
        });
        if let Some(Difficulty { random_win_rate, novice_win_rate, tidy, greedy, search }) =
            self.difficulty
        {
            entry["random_win_rate"] = random_win_rate.into();
            entry["novice_win_rate"] = novice_win_rate.into();
            for (bot, win) in [("tidy", tidy), ("greedy", greedy), ("search", search)] {
                entry[format!("{bot}_pieces")] = win.map(|win| win.pieces).into();
                entry[format!("{bot}_stars")] = win.map_or(0, |win| win.stars).into();
            }
        }
        entry
    }

    fn cells(&self) -> Vec<String> {
        let ([one, two, three], unit) =
            (self.stars(), if self.counts_rows() { " rows" } else { "" });
        let mut cells = vec![
            self.number.map_or("-".into(), |number| number.to_string()),
            self.level.title.clone().unwrap_or("-".into()),
            self.level.goal.to_string(),
            format!("{one} {two} {three}{unit}"),
        ];
        if let Some(Difficulty { random_win_rate, novice_win_rate, tidy, greedy, search }) =
            self.difficulty
        {
            let won = |Win { cost, stars, .. }| format!("{cost} {}", "*".repeat(stars.into()));
            cells.extend(
                [random_win_rate, novice_win_rate].map(|rate| format!("{:.0}%", 100.0 * rate)),
            );
            cells.extend([tidy, greedy, search].map(|win| win.map_or("-".into(), won)));
        }
        cells
    }
}

fn table(entries: &[Entry]) -> String {
    let mut rows: Vec<_> = entries.iter().map(Entry::cells).collect();
    rows.insert(0, HEADINGS[..rows[0].len()].iter().map(|&heading| heading.into()).collect());
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let line = |row: &Vec<String>| {
        let padded = |(column, cell)| format!("{cell:0$}  ", width(column).unwrap_or(0));
        row.iter().enumerate().map(padded).collect::<String>().trim_end().to_owned() + "\n"
    };
    rows.iter().map(line).collect()
}

fn chosen(args: &Args) -> Result<Vec<Entry>, Box<dyn Error>> {
    let entry = |number, level| Entry { number, level, difficulty: None };
    let Some(path) = &args.file else {
        let numbers = args.level.map_or(1..=LEVELS, |number| number..=number);
        let built_in = |number| Some(entry(Some(number), Puzzle::built_in(Mode::Journey, number)?));
        return Ok(numbers.filter_map(built_in).collect());
    };
    let level = read_puzzle_file(path)?;
    if level.level.is_none() {
        let name = path.display();
        return Err(
            format!("{name} has no `stars`, so it is a puzzle: use `tilefall solve`").into()
        );
    }
    Ok(vec![entry(None, level)])
}

pub fn run(args: &Args) -> Outcome {
    let mut entries = chosen(args)?;
    if args.check {
        entries.par_iter_mut().for_each(|entry| {
            entry.difficulty = Some(difficulty::measure(entry.number, &entry.level, args.tries));
        });
    }
    let text = if args.json {
        let levels: Vec<_> = entries.iter().map(Entry::to_json).collect();
        json!({ "levels": levels }).to_string() + "\n"
    } else {
        table(&entries) + if args.check { LEGEND } else { "" }
    };
    Ok(print(&text)?)
}
