//! Puts modes, options and results into words.

use super::strategy_names::{is_suggestion, name_word, words};
use crate::{
    app::{
        base::{
            host::Capabilities,
            strings::LocalizedText,
            system,
            theme::{self, Tone},
        },
        session::Session,
    },
    bots::{Player, Strategy},
    rules::{
        Board, Choice, Day, Direction, Game, GameKind, Mark, Measure, Mode, ModeSource, Number,
        Options, Points, Seat,
        blocks::DRILL_TARGETS,
        duel::Opponent,
        journey::{self, Chapter},
        notation::excerpt,
        puzzle::{self, Goal, Puzzle},
    },
    store::{Store, Summary, progress::Dailies},
};

pub fn game_name(kind: GameKind) -> LocalizedText {
    LocalizedText::new(format!("name-{}", kind.name()))
}

pub fn mode_name(mode: Mode) -> LocalizedText {
    LocalizedText::new(format!("mode-{}", mode.name()))
}

pub fn day_name(day: Day) -> LocalizedText {
    LocalizedText::Literal(day.date().to_string())
}

pub fn today() -> Day {
    Day::at(system::now())
}

pub fn choice_name(choice: Choice) -> LocalizedText {
    LocalizedText::new(format!("choice-{}", choice.name()))
}

pub fn player_name(player: &Player) -> LocalizedText {
    match &*player.name {
        name if name == player.strategy.family() => LocalizedText::new(format!("bot-{name}")),
        "learned:1" => "bot-learned-quick".into(),
        name if is_suggestion(name) => person_name(name),
        name => LocalizedText::Literal(excerpt(name)),
    }
}

/// Returns the name of a player in a room. One that the game suggested, or a bot's, is translated.
pub fn person_name(name: &str) -> LocalizedText {
    if let Some((stem, number)) = name.split_once(" (") {
        let number = LocalizedText::Literal(format!("({number}"));
        return LocalizedText::Joined(vec![person_name(stem), number], " ");
    }
    match name.strip_prefix("Level ").and_then(|level| level.parse().ok()) {
        Some(level @ 1..=8) => value_name(Choice::Opponent, level),
        _ if is_suggestion(name) => {
            let [first, second] = words(name).map(name_word);
            LocalizedText::new("own-name").with_phrase("first", first).with_phrase("second", second)
        }
        _ => LocalizedText::Literal(name.into()),
    }
}

pub fn percent(value: impl ToString) -> LocalizedText {
    LocalizedText::new("unit-percent").with_text("value", value)
}

pub fn arrow(way: Direction) -> LocalizedText {
    LocalizedText::new(format!("key-Arrow{way:?}"))
}

/// Returns the name of the first or the second seat of a match.
pub fn seat_name(options: Options, seat: usize) -> LocalizedText {
    match (options.is_for_two(), seat) {
        (true, _) => ["seat-first", "seat-second"][seat].into(),
        (_, 0) => "seat-you".into(),
        _ if let Some(Opponent::Rival(chapter)) = options.opponent() => rival_name(chapter),
        _ => value_name(Choice::Opponent, options.get(Choice::Opponent)),
    }
}

/// Says who has won, if the game is a match and anyone has.
pub fn match_result(game: &Game, options: Options) -> Option<LocalizedText> {
    Some(match game.duel()?.winner()? {
        seat if options.is_for_two() => LocalizedText::new("match-winner")
            .with_phrase("name", seat_name(options, seat as usize)),
        Seat::Player => "match-won".into(),
        Seat::Rival => "match-lost".into(),
    })
}

/// Returns the attack a minute and the pieces a second of a well that has been played for `ms`.
pub fn rates(board: &Board, ms: u64) -> [LocalizedText; 2] {
    let attack = (60_000 * u64::from(board.attack()) + ms / 2).checked_div(ms).unwrap_or(0);
    [LocalizedText::number(attack), LocalizedText::ratio(1000 * board.moves(), ms)]
}

pub fn rounds(wins: &[u32]) -> LocalizedText {
    LocalizedText::Joined(wins.iter().map(|&wins| LocalizedText::number(wins)).collect(), " – ")
}

pub fn value_name(choice: Choice, value: u8) -> LocalizedText {
    match choice {
        Choice::Goal => LocalizedText::Literal(Number(value).value().to_string()),
        _ => {
            LocalizedText::new(format!("value-{}", choice.name())).with_count("value", value.into())
        }
    }
}

/// Says which day's challenge or which puzzle a game is.
pub fn edition(options: Options) -> Option<LocalizedText> {
    match (options.spec().source, options.edition) {
        (_, 0) => None,
        (ModeSource::Day, day) => Some(day_name(Day(day))),
        (ModeSource::Journey, number) => {
            Some(LocalizedText::new("level-spoken").with_count("number", number))
        }
        (_, number) => Some(LocalizedText::new("fact-number").with_count("number", number)),
    }
}

/// Describes an option, or returns None if it is as usual and goes without saying.
pub fn option_fact(options: Options, choice: Choice) -> Option<LocalizedText> {
    let is_worth_saying = match choice {
        Choice::Size | Choice::Opponent => true,
        Choice::Rows => options.is_on(choice),
        _ => options.get(choice) != options.usual(choice),
    };
    is_worth_saying.then(|| stated_option(options, choice))
}

pub fn stated_option(options: Options, choice: Choice) -> LocalizedText {
    LocalizedText::new(format!("fact-option-{}", choice.name()))
        .with_phrase("value", value_name(choice, options.get(choice)))
}

/// Lists the mode, and whatever else sets these rules apart.
pub fn rule_facts(options: Options) -> Vec<LocalizedText> {
    let choices = options.choices().filter_map(|choice| option_fact(options, choice));
    [mode_name(options.mode())].into_iter().chain(edition(options)).chain(choices).collect()
}

pub fn aid_facts(game: &Summary) -> impl Iterator<Item = LocalizedText> {
    game.aids.names().map(|aid| LocalizedText::new(format!("fact-{aid}")))
}

/// Names the game, its rules, any help, and whether it came from elsewhere.
pub fn describe(game: &Summary, store: &Store) -> LocalizedText {
    let facts = [game_name(game.options.kind())]
        .into_iter()
        .chain(rule_facts(game.options))
        .chain(aid_facts(game));
    LocalizedText::facts(facts.chain((!store.is_own(game.key())).then(|| "fact-imported".into())))
}

/// Writes a result without its unit, to stand under a label.
pub fn amount(measure: Measure, value: Points) -> LocalizedText {
    match measure {
        Measure::Time | Measure::Endurance => LocalizedText::stopwatch(value as u64),
        Measure::Score | Measure::Pieces => LocalizedText::number(value),
    }
}

pub fn pieces(count: Points) -> LocalizedText {
    if count == 1 {
        "fact-one-piece".into()
    } else {
        LocalizedText::new("fact-pieces").with_points("pieces", count)
    }
}

pub fn result(game: &Summary) -> LocalizedText {
    match (game.result(), game.options.measure()) {
        (None, _) if game.options.is_level() => "level-lost".into(),
        (None, _) if game.options.is_room_battle() => {
            LocalizedText::time(game.outcome.elapsed_ms())
        }
        (None, _) if game.options.opponent().is_some() => rounds(game.outcome.splits.as_slice()),
        (None, _) if !game.options.spec().is_ranked => LocalizedText::number(game.outcome.score),
        (None, _) => "unfinished".into(),
        (Some(pieces), Measure::Pieces) => self::pieces(pieces),
        (Some(value), measure) => amount(measure, value),
    }
}

/// Says what the player has achieved in this mode, if anything.
pub fn standing(options: Options, store: &Store) -> Option<LocalizedText> {
    let best = match options.spec().source {
        ModeSource::Journey => {
            return Some(store.journey().total_stars())
                .filter(|&stars| stars > 0)
                .map(stars_of_all);
        }
        _ if options.is_for_two() => return None,
        ModeSource::Puzzles => return Some(puzzles_solved(store)),
        ModeSource::Day => {
            let attempts = Dailies::of(store.games()).get(today(), options.kind())?;
            return Some(
                LocalizedText::new("card-today").with_phrase("result", result(&attempts.best)),
            );
        }
        _ => store.best(options)?,
    };
    Some(LocalizedText::new("card-best").with_phrase("result", result(&best)))
}

pub fn stars_of_all(stars: u32) -> LocalizedText {
    LocalizedText::new("stars-of").with_text("stars", stars).with_text("count", 3 * journey::LEVELS)
}

pub fn chapter_name(chapter: Chapter) -> LocalizedText {
    LocalizedText::new(format!("chapter-{}", chapter.name()))
}

pub fn about_rival(chapter: Chapter) -> LocalizedText {
    LocalizedText::new(format!("about-rival-{}", chapter.name()))
}

pub fn rival_name(chapter: Chapter) -> LocalizedText {
    LocalizedText::new(format!("rival-{}", chapter.name()))
}

/// Returns the name of a built-in level, or the title of the player's own.
pub fn level_name(number: u32, level: &Puzzle) -> LocalizedText {
    match &level.title {
        _ if Chapter::of_level(number).is_some() => LocalizedText::new(format!("level-{number}")),
        Some(title) => LocalizedText::Literal(title.clone()),
        None => "own-level".into(),
    }
}

pub fn puzzles_solved(store: &Store) -> LocalizedText {
    LocalizedText::new("puzzles-solved")
        .with_text("solved", store.solved_puzzles().len())
        .with_text("count", puzzle::count(Mode::Puzzles))
}

/// Returns the words of the button that goes into a mode.
pub fn way_in(options: Options, store: &Store) -> LocalizedText {
    match (options.spec().source, store.latest_save(options)) {
        (_, Some(save)) => continuing(&save.summary),
        (ModeSource::Puzzles, None) => LocalizedText::new("play-puzzle")
            .with_count("number", store.next_puzzle(options.edition)),
        (ModeSource::Journey, None) => {
            LocalizedText::new("play-journey").with_count("number", store.journey().next_level())
        }
        (_, None) => "play".into(),
    }
}

/// Returns the words for continuing a saved game, with how far it has come.
pub fn continuing(save: &Summary) -> LocalizedText {
    LocalizedText::new("card-continue").with_phrase("reach", reach_of_save(save))
}

/// Says the same on a card that does not itself continue the game.
pub fn under_way(save: &Summary) -> LocalizedText {
    LocalizedText::new("card-under-way").with_phrase("reach", reach_of_save(save))
}

fn reach_of_save(save: &Summary) -> LocalizedText {
    match (save.options.measure(), edition(save.options)) {
        (_, Some(number)) if save.options.mode().has_puzzle() => number,
        (Measure::Pieces, _) => pieces(save.outcome.moves.into()),
        _ if save.options.opponent().is_some() => LocalizedText::Joined(
            vec![mode_name(save.options.mode()), rounds(save.outcome.splits.as_slice())],
            " ",
        ),
        (Measure::Time | Measure::Endurance, _) => LocalizedText::time(save.outcome.elapsed_ms()),
        _ => LocalizedText::number(save.outcome.score),
    }
}

/// Describes a goal as a sentence, or in a few words if `prefix` is `brief`.
pub fn goal(goal: Goal, prefix: &str) -> LocalizedText {
    let words = LocalizedText::new(format!("{prefix}-{}", goal.name()));
    match goal {
        Goal::Tile(tile) | Goal::Anchors(tile) => words.with_text("tile", tile.value()),
        Goal::Chain(steps) => words.with_count("steps", steps),
        Goal::Rows(rows) => words.with_count("rows", rows),
        Goal::Embers(count) | Goal::Last(count) => words.with_count("count", count),
        Goal::Empty | Goal::Stones | Goal::Ice | Goal::Rival => words,
    }
}

pub fn mark_name(mark: Mark) -> LocalizedText {
    match mark {
        Mark::Rows(rows) => LocalizedText::new("mark-rows").with_count("rows", rows),
        Mark::Tile(tile) => LocalizedText::new("mark-tile").with_text("tile", tile.value()),
        Mark::Seconds(seconds) => LocalizedText::new("mark-time")
            .with_phrase("time", LocalizedText::time(u64::from(seconds) * 1000)),
    }
}

/// Says how far a game came, such as by its best tile or its rows.
pub fn reach(game: &Summary) -> LocalizedText {
    match game.outcome.best_tile {
        Some(tile) => LocalizedText::new("fact-tile").with_text("tile", tile.value()),
        None if game.options.spec().is_drill() => {
            LocalizedText::new("fact-targets").with_count("targets", DRILL_TARGETS)
        }
        None => LocalizedText::new("fact-rows").with_count("rows", game.outcome.rows),
    }
}

pub fn about_player(player: &Player) -> LocalizedText {
    match &player.strategy {
        own @ (Strategy::Sequence(_) | Strategy::Phases(..)) => {
            LocalizedText::Literal(excerpt(&own.to_string()))
        }
        Strategy::Learned(Some(1)) => "about-bot-learned-quick".into(),
        strategy => LocalizedText::new(format!("about-bot-{}", strategy.family())),
    }
}

/// Returns a mark's name, and how far the game is ahead of the record there or behind it. Without a
/// record it gives the game's own figure, and for a mark that is still to come the record's.
pub fn split(
    index: usize,
    game: &Game,
    session: &Session,
) -> Option<(LocalizedText, (LocalizedText, Tone))> {
    let options = session.current?;
    let (mark, measure) = (*options.marks().get(index)?, options.measure());
    let own = game.splits().as_slice().get(index).copied();
    let record =
        session.record.and_then(|record| record.outcome.splits.as_slice().get(index).copied());
    let standing = match (own, record) {
        (Some(own), Some(record)) => {
            let gap = match (measure, own.abs_diff(record)) {
                (Measure::Time, ms) => LocalizedText::ratio(ms.into(), 1000),
                (_, gap) => LocalizedText::number(gap),
            };
            let is_behind = measure.is_better(record.into(), own.into());
            let sign = LocalizedText::new(if own < record { "split-less" } else { "split-more" });
            (
                sign.with_phrase("gap", gap),
                if is_behind { theme::DANGER_TEXT } else { theme::FOCUS },
            )
        }
        (Some(own), None) => (amount(measure, own.into()), theme::TEXT),
        (None, Some(record)) => (amount(measure, record.into()), theme::QUIET_TEXT),
        (None, None) => ("none".into(), theme::QUIET_TEXT),
    };
    Some((mark_name(mark), standing))
}

/// Says how to keep data that a browser may erase, and where to install the page if it has no
/// button.
pub fn how_to_keep(capabilities: &Capabilities) -> impl Iterator<Item = LocalizedText> {
    let by_hand = (!capabilities.can_install).then_some("install-by-hand");
    ["impermanent-detail"].into_iter().chain(by_hand).map(LocalizedText::from)
}
