//! Modes, options and results in words.

use super::strategies::draft::{WORDS, words};
use crate::{
    app::{platform, strings::Phrase},
    bots::{Player, Strategy},
    rules::{
        Choice, Day, Direction, Game, GameKind, Mark, Measure, Mode, Number, Options, Points, Seat,
        blocks::DRILL_TARGETS,
        notation::excerpt,
        puzzle::{self, Goal},
    },
    store::{Store, Summary, progress::Dailies},
};

pub(super) fn game_name(kind: GameKind) -> Phrase {
    Phrase::new(format!("name-{}", kind.name()))
}

pub(super) fn mode_name(mode: Mode) -> Phrase {
    Phrase::new(format!("mode-{}", mode.name()))
}

pub(super) fn day_name(day: Day) -> Phrase {
    Phrase::Literal(day.date().to_string())
}

pub(super) fn today() -> Day {
    Day::at(platform::now())
}

pub(super) fn choice_name(choice: Choice) -> Phrase {
    Phrase::new(format!("choice-{}", choice.name()))
}

pub fn player_name(player: &Player) -> Phrase {
    match &*player.name {
        name if name == player.strategy.family() => Phrase::new(format!("bot-{name}")),
        "learned:1" => "bot-learned-quick".into(),
        name if name.contains(' ') && words(name).iter().all(|word| is_built_in(word)) => {
            let [first, second] = words(name).map(name_word);
            Phrase::new("own-name").with_phrase("first", first).with_phrase("second", second)
        }
        name => Phrase::Literal(excerpt(name)),
    }
}

fn is_built_in(word: &str) -> bool {
    WORDS.as_flattened().contains(&word)
}

/// Of a strategy's name. One that was typed into the file stays as it is.
pub(super) fn name_word(word: &str) -> Phrase {
    if is_built_in(word) {
        Phrase::new(format!("word-{word}"))
    } else {
        Phrase::Literal(word.into())
    }
}

pub(super) fn arrow(way: Direction) -> Phrase {
    Phrase::new(format!("key-Arrow{way:?}"))
}

/// Of the first or the second seat of a match.
pub(super) fn seat_name(options: Options, seat: usize) -> Phrase {
    match (options.is_for_two(), seat) {
        (true, _) => ["seat-first", "seat-second"][seat].into(),
        (_, 0) => "seat-you".into(),
        _ => value_name(Choice::Opponent, options.get(Choice::Opponent)),
    }
}

/// Who has won, if it is a match and anyone has.
pub(super) fn match_result(game: &Game, options: Options) -> Option<Phrase> {
    Some(match game.duel()?.winner()? {
        seat if options.is_for_two() => {
            Phrase::new("match-winner").with_phrase("name", seat_name(options, seat as usize))
        }
        Seat::Player => "match-won".into(),
        Seat::Rival => "match-lost".into(),
    })
}

pub(super) fn rounds(wins: &[u32]) -> Phrase {
    Phrase::Joined(wins.iter().map(|&wins| Phrase::number(wins)).collect(), " – ")
}

pub(super) fn value_name(choice: Choice, value: u8) -> Phrase {
    match choice {
        Choice::Goal => Phrase::Literal(Number(value).value().to_string()),
        _ => Phrase::new(format!("value-{}", choice.name())).with_count("value", value.into()),
    }
}

/// Which day's challenge or which puzzle it is.
pub(super) fn edition(options: Options) -> Option<Phrase> {
    match (options.mode(), options.edition) {
        (_, 0) => None,
        (Mode::Daily, day) => Some(day_name(Day(day))),
        (_, number) => Some(Phrase::new("fact-number").with_count("number", number)),
    }
}

/// None if it is as usual, and goes without saying.
pub(super) fn option_fact(options: Options, choice: Choice) -> Option<Phrase> {
    let is_worth_saying = match choice {
        Choice::Size | Choice::Opponent => true,
        Choice::Rows => options.is_on(choice),
        _ => options.get(choice) != options.usual(choice),
    };
    let fact = Phrase::new(format!("fact-option-{}", choice.name()));
    is_worth_saying.then(|| fact.with_phrase("value", value_name(choice, options.get(choice))))
}

/// The mode, and whatever else sets these rules apart.
pub(super) fn rule_facts(options: Options) -> Vec<Phrase> {
    let choices = options.choices().filter_map(|choice| option_fact(options, choice));
    [mode_name(options.mode())].into_iter().chain(edition(options)).chain(choices).collect()
}

pub(super) fn aid_facts(game: &Summary) -> impl Iterator<Item = Phrase> {
    game.aids.names().map(|aid| Phrase::new(format!("fact-{aid}")))
}

/// The game, its rules, any help, and whether it came from elsewhere.
pub(super) fn describe(game: &Summary, store: &Store) -> Phrase {
    let facts = [game_name(game.options.kind())]
        .into_iter()
        .chain(rule_facts(game.options))
        .chain(aid_facts(game));
    Phrase::facts(facts.chain((!store.is_own(game.key())).then(|| "fact-imported".into())))
}

/// Without its unit, for under a label.
pub(super) fn amount(measure: Measure, value: Points) -> Phrase {
    match measure {
        Measure::Time => Phrase::stopwatch(value as u64),
        Measure::Score | Measure::Pieces => Phrase::number(value),
    }
}

pub(super) fn result(game: &Summary) -> Phrase {
    match (game.result(), game.options.measure()) {
        (None, _) if game.options.opponent().is_some() => rounds(game.outcome.splits.as_slice()),
        (None, _) => "unfinished".into(),
        (Some(pieces), Measure::Pieces) => Phrase::new("fact-pieces").with_points("pieces", pieces),
        (Some(value), measure) => amount(measure, value),
    }
}

/// What the player has to show in this mode, if anything.
pub(super) fn standing(options: Options, store: &Store) -> Option<Phrase> {
    let best = match options.mode() {
        Mode::Tutorial => return None,
        _ if options.is_for_two() => return None,
        Mode::Puzzles => return Some(puzzles_solved(store)),
        Mode::Daily => {
            let attempts = Dailies::of(store.games()).get(today(), options.kind())?;
            return Some(Phrase::new("card-today").with_phrase("result", result(&attempts.best)));
        }
        _ => store.best(options)?,
    };
    Some(Phrase::new("card-best").with_phrase("result", result(&best)))
}

pub(super) fn puzzles_solved(store: &Store) -> Phrase {
    Phrase::new("puzzles-solved")
        .with_text("solved", store.solved_puzzles().len())
        .with_text("count", puzzle::count(Mode::Puzzles))
}

/// With how far the saved game has come.
pub(super) fn continuing(save: &Summary) -> Phrase {
    let reach = match (save.options.measure(), edition(save.options)) {
        (_, Some(number)) if save.options.mode() == Mode::Puzzles => number,
        (Measure::Pieces, _) => {
            Phrase::new("fact-pieces").with_points("pieces", save.outcome.moves.into())
        }
        _ if save.options.opponent().is_some() => rounds(save.outcome.splits.as_slice()),
        (Measure::Time, _) => Phrase::time(save.outcome.elapsed_ms()),
        _ => Phrase::number(save.outcome.score),
    };
    Phrase::new("card-continue").with_phrase("reach", reach)
}

/// As a sentence, or as a few words with the prefix `brief`.
pub(super) fn goal(goal: Goal, prefix: &str) -> Phrase {
    let named = |name| Phrase::new(format!("{prefix}-{name}"));
    match goal {
        Goal::Tile(tile) => named("tile").with_text("tile", tile.value()),
        Goal::Empty => named("empty"),
        Goal::Chain(steps) => named("chain").with_count("steps", steps),
        Goal::Rows(rows) => named("rows").with_count("rows", rows),
    }
}

pub(super) fn mark_name(mark: Mark) -> Phrase {
    match mark {
        Mark::Rows(rows) => Phrase::new("mark-rows").with_count("rows", rows),
        Mark::Tile(tile) => Phrase::new("mark-tile").with_text("tile", tile.value()),
        Mark::Seconds(seconds) => {
            Phrase::new("mark-time").with_phrase("time", Phrase::time(u64::from(seconds) * 1000))
        }
    }
}

/// Its best tile, or else its rows.
pub(super) fn reach(game: &Summary) -> Phrase {
    match game.outcome.best_tile {
        Some(tile) => Phrase::new("fact-tile").with_text("tile", tile.value()),
        None if game.options.mode() == Mode::Finesse => {
            Phrase::new("fact-targets").with_count("targets", DRILL_TARGETS)
        }
        None => Phrase::new("fact-rows").with_count("rows", game.outcome.rows),
    }
}

pub(super) fn about_player(player: &Player) -> Phrase {
    match &player.strategy {
        own @ (Strategy::Sequence(_) | Strategy::Phases(..)) => {
            Phrase::Literal(excerpt(&own.to_string()))
        }
        strategy => Phrase::new(format!("about-bot-{}", strategy.family())),
    }
}
