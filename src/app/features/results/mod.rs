//! The dialog at the end of a game.

mod build_up;

use bevy::prelude::*;

use self::build_up::{AppearsAfter, CountsUp};
use crate::{
    app::{
        base::{
            action::UiAction,
            layout::Layout,
            library::Library,
            routes::{CoachAction, CopyDaily, TransferAction},
            screen::Phase,
            strings::LocalizedText,
            theme::{self, Tone},
        },
        board::{BoardId, Boards},
        input::KeyPrompts,
        session::{GameAction, Session, StartAction},
        shell::{
            RebuildStep, ShellApp,
            dialogs::{Dialogs, WIDTH, answer, centred, half, spawn_button_lines},
            facts::{self, split},
        },
        widgets::{Fit, Focus, column, heavy, label, plain, row},
    },
    rules::{
        Action, Board, Day, Ending, Game, GameKind, Measure, Mode, ModeSource, Options, Outcome,
        puzzle,
    },
    store::{Store, progress::Dailies, records::Table},
};

const MOST_SPLITS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(build_up::plugin)
        .add_to_rebuild(RebuildStep::PhaseFocus, choose_focus.run_if(in_state(Phase::Results)))
        .add_to_rebuild(RebuildStep::Dialog, spawn.run_if(in_state(Phase::Results)));
}

fn choose_focus(
    session: Res<Session>,
    library: Res<Library>,
    prompts: KeyPrompts,
    mut focus: ResMut<Focus>,
) {
    // One drop too many must not start another game.
    focus.0 = (!prompts.selecting_drops()).then(|| way_on(&session, &library).1);
}

fn spawn(mut dialogs: Dialogs, boards: Res<Boards>, session: Res<Session>, library: Res<Library>) {
    if let (Some(game), None) = (boards.game(BoardId::PLAYER), dialogs.open.0) {
        dialogs.spawn(|body, layout, _| spawn_body(body, game, &session, &library, layout));
    }
}

/// The first button, which has the focus.
fn way_on(session: &Session, store: &Store) -> (&'static str, UiAction) {
    let Some(options) = session.current else { return ("play-again", GameAction::Restart.into()) };
    let unsolved = Some(store.next_puzzle(options.edition)).filter(|&next| next != options.edition);
    let following = Some(options.edition + 1).filter(|&next| next <= puzzle::count(Mode::Puzzles));
    match (options.spec().source, following.or(unsolved)) {
        (ModeSource::Tutorial, _) => {
            ("play-fusion", StartAction::Mode(GameKind::Fusion, Mode::Marathon).into())
        }
        (ModeSource::Puzzles, _) if session.recorded_as.is_none() => {
            ("try-again", GameAction::Restart.into())
        }
        (ModeSource::Puzzles, Some(next)) if options.edition > 0 => {
            ("next-puzzle", StartAction::Puzzle(next).into())
        }
        _ => ("play-again", GameAction::Restart.into()),
    }
}

/// What the game has earned, as far as that is worth a word.
fn honours(game: &Game, options: Options, session: &Session, store: &Store) -> Vec<LocalizedText> {
    let table = Table::new(options, session.aids.and_those_of(game).any());
    let best = table.best(store.games());
    let is_unfinished_race = options.measure() != Measure::Score && !Outcome::of(game).is_won;
    let standing = match best.iter().position(|game| Some(game.key()) == session.recorded_as) {
        _ if options.spec().source == ModeSource::Puzzles => {
            return Vec::from_iter((options.edition > 0).then(|| facts::puzzles_solved(store)));
        }
        _ if options.is_for_two() => None,
        _ if game.duel().is_some_and(|duel| duel.is_given_up) => Some("match-forfeit".into()),
        _ if is_unfinished_race => None,
        _ if options.spec().source == ModeSource::Day => {
            let (days, _) = Dailies::of(store.games()).streaks(Day(options.edition));
            Some(LocalizedText::new("results-streak").with_count("days", days))
        }
        _ if session.aids.has_bot() => return vec!["results-bot".into()],
        _ if session.has_set_record => Some("results-record".into()),
        _ if table.is_aided => None,
        Some(0) if store.best_without(options, session.id).is_none() => {
            Some("results-first".into())
        }
        above => above
            .map(|above| LocalizedText::new("results-place").with_count("place", above as u32 + 1)),
    };
    let won = game.board().progress().filter(|progress| progress.is_won());
    let won = won.map(|won| LocalizedText::new("results-won").with_text("goal", won.goal.value()));
    let aided = (table.is_aided && !is_unfinished_race).then(|| "results-aided".into());
    won.into_iter().chain(standing).chain(aided).collect()
}

/// The figure that the game is judged by, and the lesser ones.
fn figures(game: &Game, options: Options) -> Vec<(&'static str, LocalizedText)> {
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
    match (game.duel(), board) {
        (Some(duel), _) if options.is_for_two() => {
            return vec![("rounds", facts::rounds(&duel.wins)), time];
        }
        (Some(duel), Board::Blocks(blocks)) => {
            let pace =
                ("pace-short", LocalizedText::ratio(1000 * outcome.moves, game.elapsed_ms()));
            return [
                ("rounds", facts::rounds(&duel.wins)),
                time,
                pace,
                ("sent", LocalizedText::number(blocks.sent())),
            ]
            .into_iter()
            .chain(faults)
            .collect();
        }
        _ if options.spec().is_drill() => {
            return [moves, time].into_iter().chain(faults).collect();
        }
        _ => {}
    }
    let mut figures = match options.measure() {
        Measure::Time if outcome.is_won => {
            vec![("time", LocalizedText::stopwatch(game.elapsed_ms())), moves]
        }
        Measure::Pieces if outcome.is_won => vec![moves, time, score],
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

fn figure(
    name: LocalizedText,
    (value, colour): (LocalizedText, Tone),
    size: f32,
    width: f32,
) -> (Node, impl Bundle, impl Bundle) {
    let node = Node { width: px(width), align_items: AlignItems::Center, ..column(2.0) };
    (node, label(name), (heavy(value, size, colour), Fit { size, width: width - 6.0 }))
}

/// `beats` counts what has come up before.
fn spawn_figures(
    half: &mut ChildSpawnerCommands,
    figures: Vec<(LocalizedText, (LocalizedText, Tone))>,
    size: f32,
    beats: &mut usize,
) {
    let width = WIDTH / figures.len().max(1) as f32;
    half.spawn(row(0.0)).with_children(|line| {
        for (name, value) in figures {
            let (node, name, value) = figure(name, value, size, width);
            line.spawn((node, AppearsAfter(*beats), children![name, value]));
            *beats += 1;
        }
    });
}

fn spawn_body(
    body: &mut ChildSpawnerCommands,
    game: &Game,
    session: &Session,
    store: &Store,
    layout: &Layout,
) {
    let Some(options) = session.current else { return };
    let heading = match (options.spec().source, game.ending()) {
        (ModeSource::Tutorial, _) => "results-learned",
        (ModeSource::Puzzles, Some(Ending::Finished)) => "results-solved",
        (ModeSource::Puzzles, _) => "results-missed",
        (_, Some(Ending::Finished)) => "results-finished",
        (_, Some(Ending::TimeUp)) => "results-time-up",
        _ => "results-over",
    };
    body.spawn(Node { align_items: AlignItems::Center, ..half(layout.pick(14.0, 6.0, 10.0)) })
        .with_children(|half| {
            half.spawn((
                heavy(
                    facts::match_result(game, options).unwrap_or(heading.into()),
                    28.0,
                    theme::TEXT,
                ),
                TextLayout::no_wrap(),
            ));
            match &session.opening.puzzle {
                Some(_) if options.spec().source == ModeSource::Tutorial => {
                    half.spawn(centred(plain("learned-detail", 15.0, theme::QUIET_TEXT)));
                    return;
                }
                Some(puzzle) => drop(half.spawn(centred(plain(
                    facts::goal(puzzle.goal, "goal"),
                    15.0,
                    theme::QUIET_TEXT,
                )))),
                None => {}
            }
            if session.opening.puzzle.is_some() && game.ending() != Some(Ending::Finished) {
                return;
            }
            let mut figures: Vec<_> = figures(game, options)
                .into_iter()
                .map(|(name, value)| (name.into(), (value, theme::TEXT)))
                .collect();
            let (name, value) = figures.remove(0);
            let is_score = name == "score".into();
            let (node, name, value) = figure(name, value, layout.pick(50.0, 40.0, 46.0), WIDTH);
            half.spawn(node).with_children(|main| {
                main.spawn(name);
                main.spawn(value).insert_if(CountsUp(game.board().score()), || is_score);
                for honour in honours(game, options, session, store) {
                    main.spawn((
                        heavy(honour, 18.0, theme::REWARD),
                        TextLayout::no_wrap(),
                        AppearsAfter(figures.len() + 1),
                    ));
                }
            });
            let mut beats = 0;
            spawn_figures(half, figures, 22.0, &mut beats);
            // Evenly spaced, back from the last.
            let passed = if options.marks().len() > 1 { game.splits().as_slice().len() } else { 0 };
            let shown = (0..passed).rev().step_by(passed.div_ceil(MOST_SPLITS).max(1)).rev();
            let splits: Vec<_> = shown.filter_map(|index| split(index, game, session)).collect();
            if !splits.is_empty() {
                spawn_figures(half, splits, 16.0, &mut beats);
            }
        });
    body.spawn(Node { width: px(layout.pick(WIDTH, 250.0, WIDTH)), ..column(8.0) })
        .with_children(|half| spawn_buttons(half, game, options, session, store));
}

fn spawn_buttons(
    half: &mut ChildSpawnerCommands,
    game: &Game,
    options: Options,
    session: &Session,
    store: &Store,
) {
    let leave = match options.spec().source {
        ModeSource::Puzzles => "all-puzzles",
        ModeSource::Day => "calendar",
        ModeSource::Tutorial => "to-modes",
        _ => "to-title",
    };
    let (kind, day) = (options.kind(), Day(options.edition));
    let copy = match options.spec().source {
        ModeSource::Day => (Dailies::of(store.games()).get(day, kind))
            .and(answer("copy-result", CopyDaily(kind, day))),
        source => {
            answer("copy-seed", TransferAction::CopySeed).filter(|_| source == ModeSource::AnySeed)
        }
    };
    let lines = [
        [
            Some(way_on(session, store)),
            answer("undo", GameAction::Play(Action::Undo))
                .filter(|_| game.can_travel(Action::Undo)),
        ],
        [
            answer(leave, GameAction::Quit),
            session
                .recorded_as
                .filter(|_| options.has_coach())
                .and(answer("review", CoachAction::Review)),
        ],
        [session.recorded_as.and_then(|key| answer("watch-replay", StartAction::Watch(key))), copy],
    ];
    spawn_button_lines(half, &lines, 8.0);
    let footnote = match options.spec().source {
        ModeSource::Day => Some(facts::day_name(day)),
        source => (source == ModeSource::AnySeed)
            .then(|| LocalizedText::new("results-seed").with_text("seed", session.seed)),
    };
    if let Some(footnote) = footnote {
        half.spawn(centred(plain(footnote, 12.0, theme::QUIET_TEXT)));
    }
}
