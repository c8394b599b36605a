//! What the results say about a game.

use crate::{
    app::{
        base::strings::LocalizedText,
        session::Session,
        shell::{
            facts,
            medals::{medal_name, next_medal},
        },
    },
    rules::{
        Board, Choice, Day, Ending, Game, GameKind, Measure, MedalScale, Medals, ModeSource,
        Number, Options, Outcome, Points, blocks, puzzle::Goal,
    },
    store::{Store, progress::Dailies, records::Table},
};

/// Lists what the game has earned, as far as that is worth a word.
pub(super) fn honours(
    game: &Game,
    options: Options,
    session: &Session,
    store: &Store,
) -> Vec<LocalizedText> {
    let table = Table::new(options, session.aids.and_those_of(game).any());
    let best = table.best(store.games());
    let is_unfinished_race = !options.measure().grows() && !Outcome::of(game).is_won;
    let standing = match best.iter().position(|game| Some(game.key()) == session.recorded_as) {
        _ if options.spec().source == ModeSource::Puzzles => {
            return Vec::from_iter((options.edition > 0).then(|| facts::puzzles_solved(store)));
        }
        _ if !options.spec().is_ranked => return vec!["results-unranked".into()],
        _ if options.is_for_two() => None,
        _ if game.duel().is_some_and(|duel| duel.is_given_up) => Some("match-forfeit".into()),
        _ if is_unfinished_race => None,
        _ if options.spec().source == ModeSource::Day => {
            let (days, _) = Dailies::of(store.games()).streaks(Day(options.edition));
            Some(LocalizedText::new("results-streak").with_count("days", days))
        }
        _ if session.aids.has_bot() => return vec!["results-bot".into()],
        _ if session.has_set_record => {
            let former = store.best_without(options, session.id).and_then(|former| former.result());
            let gap = Outcome::of(game).by(options.measure()).abs_diff(former.unwrap_or(0));
            Some(
                LocalizedText::new("results-record-by")
                    .with_phrase("gap", margin(options.measure(), gap)),
            )
        }
        _ if table.is_aided => None,
        Some(0) if store.best_without(options, session.id).is_none() => {
            Some("results-first".into())
        }
        above => above.map(|above| {
            let [first, own] = [0, above].map(|place| best[place].outcome.by(options.measure()));
            match store.best(options).and_then(|best| best.result()).unwrap_or(first).abs_diff(own)
            {
                0 => "results-equal".into(),
                gap => LocalizedText::new("results-place")
                    .with_count("place", above as u32 + 1)
                    .with_phrase("gap", margin(options.measure(), gap)),
            }
        }),
    };
    let won = game.board().progress().filter(|progress| progress.is_won());
    let won = won.map(|won| LocalizedText::new("results-won").with_text("goal", won.goal.value()));
    let aided = (table.is_aided && !is_unfinished_race).then(|| "results-aided".into());
    let race = session.opening.pacer.as_ref().filter(|_| !is_unfinished_race);
    let race = race.and_then(|pacer| pacer.summary.result()).map(|other| {
        let (measure, own) = (options.measure(), Outcome::of(game).by(options.measure()));
        let id =
            if measure.is_better(other, own) { "results-race-lost" } else { "results-race-won" };
        LocalizedText::new(id).with_phrase("gap", margin(measure, own.abs_diff(other)))
    });
    won.into_iter().chain(race).chain(standing).chain(aided).collect()
}

/// Returns the figure that the game is judged by, and the lesser ones.
pub(super) fn figures(game: &Game, options: Options) -> Vec<(&'static str, LocalizedText)> {
    let (board, outcome) = (game.board(), Outcome::of(game));
    let moves = (
        if board.well().is_some() { "pieces" } else { "moves" },
        LocalizedText::number(outcome.moves),
    );
    let (score, time) = (
        ("score", LocalizedText::number(outcome.score)),
        ("time", LocalizedText::time(game.elapsed_ms())),
    );
    let faults = if let Board::Blocks(blocks) = board {
        Some(("faults", LocalizedText::number(blocks.faults())))
    } else {
        None
    };
    if let Some((duel, rival)) = game.duel().zip(game.rival()) {
        let [own, other] = [board, rival.board()].map(|it| facts::rates(it, game.active_ms()));
        let both = |rate: usize| {
            LocalizedText::Joined(vec![own[rate].clone(), other[rate].clone()], " – ")
        };
        return vec![
            ("rounds", facts::rounds(&duel.wins)),
            ("time", LocalizedText::time(game.active_ms())),
            ("attack-rate", both(0)),
            ("pace-short", both(1)),
        ];
    } else if options.spec().is_drill() {
        return [moves, time].into_iter().chain(faults).collect();
    }
    let mut figures = match options.measure() {
        _ if options.spec().is_graded => {
            vec![
                ("grade", LocalizedText::Literal(blocks::grade(outcome.score).into())),
                score,
                time,
            ]
        }
        measure @ (Measure::Time | Measure::Endurance) if outcome.is_won || measure.grows() => {
            vec![("time", LocalizedText::stopwatch(game.elapsed_ms())), moves]
        }
        Measure::Pieces if outcome.is_won => vec![moves, time, score],
        Measure::Time if options.is_on(Choice::Rows) => {
            let rows =
                LocalizedText::new("results-rows-of").with_points("done", options.headway(board));
            let rows = rows.with_count("count", options.get(Choice::Rows).into());
            vec![("rows", rows), ("time", LocalizedText::stopwatch(game.elapsed_ms())), moves]
        }
        _ if game.ending() == Some(Ending::TimeUp) => vec![score, moves],
        _ => vec![score, moves, time],
    };
    let is_sprint = options.kind() == GameKind::Blocks && options.is_against_the_clock();
    if board.well().is_some() && !(is_sprint && figures.len() > 2) {
        figures.push(("rows", LocalizedText::number(outcome.rows)));
    }
    match (outcome.best_tile, board.well()) {
        (Some(tile), _) => {
            figures.push(("best-tile", LocalizedText::Literal(tile.value().to_string())))
        }
        _ if is_sprint => figures.extend([
            ("pace-short", LocalizedText::ratio(1000 * outcome.moves, game.elapsed_ms())),
            ("keys-short", LocalizedText::ratio(game.presses(), outcome.moves)),
        ]),
        (_, well) => {
            figures.extend(well.map(|well| ("level", LocalizedText::number(well.level()))))
        }
    }
    figures.extend(faults);
    figures
}

pub(super) fn heading(game: &Game, options: Options) -> LocalizedText {
    let words = match (options.spec().source, game.ending()) {
        (ModeSource::Puzzles, Some(Ending::Finished)) => "results-solved",
        (ModeSource::Puzzles, _) => "results-missed",
        (_, Some(Ending::Finished)) => "results-finished",
        (_, Some(Ending::TimeUp)) => "results-time-up",
        _ => "results-over",
    };
    facts::match_result(game, options).unwrap_or(words.into())
}

/// Returns how far apart two results are, with its unit.
fn margin(measure: Measure, gap: Points) -> LocalizedText {
    match measure {
        Measure::Score => LocalizedText::number(gap),
        Measure::Time | Measure::Endurance => LocalizedText::new("unit-seconds")
            .with_phrase("value", LocalizedText::ratio(gap as u64, 1000)),
        Measure::Pieces => facts::pieces(gap),
    }
}

/// Says how far this game's `value` is from the next medal that the player lacks.
pub(super) fn distance_to_medal(
    medals: Medals,
    value: Option<Points>,
    best: Option<Points>,
) -> Option<LocalizedText> {
    let (medal, needed) = medals.next(best)?;
    match (medals.scale, value) {
        (MedalScale::Result(measure), Some(value)) => Some(
            LocalizedText::new("medal-distance")
                .with_phrase("medal", medal_name(medal))
                .with_phrase("gap", margin(measure, value.abs_diff(needed))),
        ),
        _ => next_medal(medals, best),
    }
}

/// Says how near a failed puzzle came, and returns that as a share of the way too.
pub(super) fn nearness(goal: Goal, board: &Board, longest_chain: u32) -> (LocalizedText, f32) {
    let of = |id, done: u32, wanted: u32| {
        (
            LocalizedText::new(id).with_count("done", done).with_count("goal", wanted),
            done as f32 / wanted as f32,
        )
    };
    match goal {
        Goal::Tile(wanted) => {
            let best = board.progress().map_or(Number::TWO, |progress| progress.best);
            let words = LocalizedText::new("near-tile")
                .with_text("done", best.value())
                .with_text("goal", wanted.value());
            (words, best.value() as f32 / wanted.value() as f32)
        }
        Goal::Empty => {
            let left = board.grid().tiles().count() as u32;
            (LocalizedText::new("near-empty").with_count("tiles", left), 4.0 / (4 + left) as f32)
        }
        Goal::Chain(steps) => of("near-chain", longest_chain, steps),
        Goal::Rows(rows) => of("near-rows", board.well().map_or(0, |well| well.rows()), rows),
        _ => {
            let left = board.fusion().and_then(|fusion| goal.left(fusion)).unwrap_or(0);
            let words =
                LocalizedText::new(format!("left-{}", goal.name())).with_count("count", left);
            (LocalizedText::new("sentence").with_phrase("words", words), 1.0 / (1 + left) as f32)
        }
    }
}
