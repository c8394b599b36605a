//! Keeps the panels' numbers and bars true to the board.

use bevy::prelude::*;

use crate::{
    app::{
        art::{Art, Picture},
        flow::{Command, Session},
        platform::Liveliness,
        play::{BoardId, Boards},
        screens::facts,
        strings::Phrase,
        theme::{self, TileColours, Tone},
        view::{is_in_danger, pulse},
        widgets::{Bar, Control, Counter, Idle},
    },
    rules::{
        Action, Board, Face, Game, Mark, Measure, Options, falling::ROWS_PER_LEVEL,
        fusion::ROWS_PER_SLIDE,
    },
};

#[derive(Component, Clone, Copy, PartialEq)]
#[require(Counter)]
pub enum Readout {
    Score,
    Best,
    Moves,
    Pieces,
    Level,
    Rows,
    Time,
    /// The time, to the hundredth of a second.
    Stopwatch,
    /// To the end of the mode.
    TimeLeft,
    RowsLeft,
    /// Of a puzzle: its pieces, or its moves if it limits those.
    PiecesLeft,
    MovesLeft,
    PiecesASecond,
    KeysAPiece,
    /// The presses beyond the fewest.
    Faults,
    /// Of the finesse trainer.
    TargetsLeft,
    /// The latest one; `splits` keeps it true.
    Split,
    Chain,
    RoadLeft,
}

impl Readout {
    pub fn name(self, has_room: bool) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Best | Self::Split => "best",
            Self::Moves => "moves",
            Self::Pieces => "pieces",
            Self::Level => "level",
            Self::Rows => "rows",
            Self::Time | Self::Stopwatch => "time",
            Self::TimeLeft if has_room => "time-left",
            Self::TimeLeft => "time",
            Self::RowsLeft if has_room => "rows-left",
            Self::RowsLeft => "rows-left-short",
            Self::PiecesLeft => "pieces-left",
            Self::MovesLeft => "moves-left",
            Self::PiecesASecond if has_room => "pace",
            Self::PiecesASecond => "pace-short",
            Self::KeysAPiece if has_room => "keys",
            Self::KeysAPiece => "keys-short",
            Self::Faults => "faults",
            Self::TargetsLeft => "rows-left-short",
            Self::Chain => "chain",
            Self::RoadLeft => "best-tile",
        }
    }
}

/// How far the game has come, and how far it goes: in rows, or else in milliseconds.
fn course(game: &Game, options: Options) -> Option<(u64, u64)> {
    match *options.marks().last()? {
        Mark::Rows(rows) => Some((game.board().rows_that_count().min(rows).into(), rows.into())),
        Mark::Seconds(seconds) => Some((game.elapsed_ms(), u64::from(seconds) * 1000)),
        Mark::Tile(_) => None,
    }
}

#[derive(Component, Clone, Copy)]
pub enum Gauge {
    /// Towards the end of the mode, or without one the next level.
    Course,
    Road,
    /// One of Fusion's three slides.
    Slide(u8),
}

/// Holds a picture of the best tile so far.
#[derive(Component)]
pub struct BestTile {
    pub pitch: u32,
}

pub(super) fn update_numbers(
    mut readouts: Query<(&Readout, &mut Phrase, &mut Counter)>,
    (boards, session, time): (Res<Boards>, Res<Session>, Res<Time>),
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let (board, measure) = (game.board(), options.measure());
    let best = session.best.or((measure == Measure::Score).then_some(0));
    let left = || course(game, options).map_or(0, |(done, whole)| whole.saturating_sub(done));
    for (readout, mut phrase, mut counter) in &mut readouts {
        phrase.set_if_neq(match (readout, board, board.well(), board.progress()) {
            (Readout::Score, ..) => counter.roll_to(board.score(), &time),
            (Readout::Best, ..) if let (Measure::Score, Some(best)) = (measure, best) => {
                counter.roll_to(best, &time)
            }
            (Readout::Best, ..) => best.map_or("none".into(), |best| facts::amount(measure, best)),
            (Readout::Moves | Readout::Pieces, ..) => Phrase::number(board.moves()),
            (Readout::Time, ..) => Phrase::time(game.elapsed_ms()),
            (Readout::Stopwatch, ..) => Phrase::stopwatch(game.elapsed_ms()),
            (Readout::TimeLeft, ..) => Phrase::time(left().next_multiple_of(1000)),
            (Readout::Faults, Board::Blocks(blocks), ..) => Phrase::number(blocks.faults()),
            (Readout::RowsLeft | Readout::TargetsLeft, ..) => Phrase::number(left()),
            (Readout::PiecesASecond, ..) => Phrase::ratio(1000 * board.moves(), game.elapsed_ms()),

            (Readout::KeysAPiece, ..) => Phrase::ratio(game.presses(), board.moves()),
            (Readout::PiecesLeft, ..) if let Some(puzzle) = &session.opening.puzzle => {
                Phrase::number(puzzle.setup().queue.len() as u64 - board.moves())
            }
            (Readout::MovesLeft, ..) if let Some(puzzle) = &session.opening.puzzle => {
                Phrase::number(puzzle.most_moves() - board.turns())
            }
            (Readout::Level, _, Some(well), _) => Phrase::number(well.level()),
            (Readout::Rows, _, Some(well), _) => Phrase::number(well.rows()),
            (Readout::Chain, Board::Fusion(fusion), ..) => {
                Phrase::new("chain-length").with_count("steps", fusion.chain())
            }
            (Readout::RoadLeft, _, _, Some(progress)) => Phrase::new("road-left")
                .with_count("doublings", progress.goal.0.saturating_sub(progress.best.0).into()),
            _ => continue,
        });
    }
}

pub(super) fn update_bars(
    mut gauges: Query<(&Gauge, &mut Bar)>,
    (boards, session): (Res<Boards>, Res<Session>),
    (time, liveliness): (Res<Time>, Liveliness),
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let board = game.board();
    for (gauge, mut bar) in &mut gauges {
        let (share, colour) = match (*gauge, board, board.well(), board.progress()) {
            (Gauge::Course, ..) if let Some((done, whole)) = course(game, options) => {
                // In steps, so that a running clock does not lay the screen out in every frame.
                ((200 * done / whole) as f32 / 200.0, theme::FOCUS)
            }
            (Gauge::Course, _, Some(well), _) => {
                ((well.rows() % ROWS_PER_LEVEL) as f32 / ROWS_PER_LEVEL as f32, theme::FOCUS)
            }
            (Gauge::Road, _, _, Some(progress)) => {
                let colour = Tone::of_bar(TileColours::of_number(progress.best).accent());
                (f32::from(progress.best.0) / f32::from(progress.goal.0), colour)
            }
            (Gauge::Slide(index), Board::Fusion(fusion), ..) if index < fusion.slides() => (
                1.0,
                if is_in_danger(board) {
                    pulse(theme::GOLD, &time, &liveliness)
                } else {
                    theme::GOLD
                },
            ),
            (Gauge::Slide(index), Board::Fusion(fusion), ..) if index == fusion.slides() => {
                (f32::from(fusion.rows_towards_slide()) / f32::from(ROWS_PER_SLIDE), theme::FOCUS)
            }
            _ => (0.0, theme::FOCUS),
        };
        bar.set_if_neq(Bar { share, colour });
    }
}

pub(super) fn update_best_tile(
    holders: Query<(Entity, &BestTile, Option<&Children>)>,
    pictures: Query<&Picture>,
    boards: Res<Boards>,
    mut commands: Commands,
) {
    let Some(progress) = boards.game(BoardId::PLAYER).and_then(|game| game.board().progress())
    else {
        return;
    };
    for (holder, &BestTile { pitch }, children) in &holders {
        let art = Art::Tile { face: Face::Number(progress.best), pitch };
        if !pictures.iter_many(children.into_iter().flatten()).any(|picture| picture.art == art) {
            commands
                .entity(holder)
                .despawn_children()
                .with_child(Picture { art, cell: UVec2::ZERO });
        }
    }
}

pub(super) fn dim_idle_buttons(
    buttons: Query<(Entity, &Control, Has<Idle>)>,
    boards: Res<Boards>,
    mut commands: Commands,
) {
    let Some(game) = boards.game(BoardId::PLAYER) else { return };
    for (button, control, is_idle) in &buttons {
        let has_use = match (control.command, game.board()) {
            (Command::Play(Action::Slide(_)), Board::Fusion(fusion)) => fusion.slides() > 0,
            (Command::Play(action @ (Action::Undo | Action::Redo)), _) => game.can_travel(action),
            _ => continue,
        };
        if has_use && is_idle {
            commands.entity(button).remove::<Idle>();
        } else if !has_use && !is_idle {
            commands.entity(button).insert(Idle);
        }
    }
}
