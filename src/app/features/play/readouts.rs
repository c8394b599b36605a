//! Keeps the panels' numbers and bars true to the board.

use bevy::prelude::*;

use crate::{
    app::{
        base::{host::MotionSetting, strings::LocalizedText, theme},
        board::{BoardId, Boards},
        render::{is_in_danger, pulse},
        session::{GameAction, Guided, Session},
        shell::facts,
        widgets::{Bar, Control, Counter, Dimmed},
    },
    rules::{
        Action, Board, Figure, Game, Mark, Measure, Options, blocks, falling::ROWS_PER_LEVEL,
        fusion::ROWS_PER_SLIDE,
    },
};

#[derive(Component, Clone, Copy)]
#[require(Counter)]
pub struct Readout(pub Figure);

impl Readout {
    pub fn name(self, has_room: bool) -> &'static str {
        match self.0 {
            Figure::Score => "score",
            Figure::Best | Figure::Split => "best",
            Figure::Moves => "moves",
            Figure::Pieces => "pieces",
            Figure::Level => "level",
            Figure::Rows => "rows",
            Figure::Time | Figure::Stopwatch => "time",
            Figure::TimeLeft if has_room => "time-left",
            Figure::TimeLeft => "time",
            Figure::RowsLeft if has_room => "rows-left",
            Figure::RowsLeft => "rows-left-short",
            Figure::PiecesLeft if has_room => "pieces-left",
            Figure::PiecesLeft => "pieces",
            Figure::MovesLeft if has_room => "moves-left",
            Figure::MovesLeft => "moves",
            Figure::PiecesASecond if has_room => "pace",
            Figure::PiecesASecond => "pace-short",
            Figure::KeysAPiece if has_room => "keys",
            Figure::KeysAPiece => "keys-short",
            Figure::Faults => "faults",
            Figure::TargetsLeft => "rows-left-short",
            Figure::Chain => "chain",
            Figure::Grade => "grade",
            Figure::Section => "rows",
            Figure::NextRow => "next-row",
            Figure::Sent => "standings-sent",
        }
    }
}

/// Returns how far the game has come and how far it goes, in rows or else in milliseconds.
fn course(game: &Game, options: Options) -> Option<(u64, u64)> {
    match *options.marks().last()? {
        Mark::Rows(rows) => Some((game.board().rows_that_count().min(rows).into(), rows.into())),
        Mark::Seconds(seconds) => Some((game.elapsed_ms(), u64::from(seconds) * 1000)),
        Mark::Tile(_) => None,
    }
}

#[derive(Component, Clone, Copy)]
pub enum Gauge {
    /// The bar shows the way to the end of the mode, or without one to the next level.
    Course,
    /// The bar shows one of Fusion's three slides.
    Slide(u8),
}

pub(super) fn update_numbers(
    mut readouts: Query<(&Readout, &mut LocalizedText, &mut Counter)>,
    boards: Res<Boards>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let (board, measure) = (game.board(), options.measure());
    let best = session.best.filter(|&best| best > 0);
    let left = || course(game, options).map_or(0, |(done, whole)| whole.saturating_sub(done));
    for (readout, mut phrase, mut counter) in &mut readouts {
        phrase.set_if_neq(match (readout.0, board, board.well()) {
            (Figure::Score, ..) => counter.roll_to(board.score(), &time),
            (Figure::Best, ..) if measure == Measure::Score => {
                let rolling = counter.roll_to(best.unwrap_or(0), &time);
                if best.is_some() { rolling } else { "none".into() }
            }
            (Figure::Best, ..) => best.map_or("none".into(), |best| facts::amount(measure, best)),
            (Figure::Moves | Figure::Pieces, ..) => LocalizedText::number(board.moves()),
            (Figure::Sent, ..) => LocalizedText::number(board.attack()),
            (Figure::Time, ..) => LocalizedText::time(game.elapsed_ms()),
            (Figure::Stopwatch, ..) => LocalizedText::stopwatch(game.elapsed_ms()),
            (Figure::TimeLeft, ..) => LocalizedText::time(left().next_multiple_of(1000)),
            (Figure::Faults, Board::Blocks(blocks), ..) => LocalizedText::number(blocks.faults()),
            (Figure::RowsLeft | Figure::TargetsLeft, ..) => LocalizedText::number(left()),
            (Figure::PiecesASecond, ..) => {
                LocalizedText::ratio(1000 * board.moves(), game.elapsed_ms())
            }

            (Figure::KeysAPiece, ..) => LocalizedText::ratio(game.presses(), board.moves()),
            (Figure::PiecesLeft, ..) if let Some(puzzle) = &session.opening.puzzle => {
                LocalizedText::number(puzzle.setup().queue.len() as u64 - board.moves())
            }
            (Figure::MovesLeft, ..)
                if let Some(most) = board.task().and_then(|task| task.moves) =>
            {
                LocalizedText::number(most - board.turns())
            }
            (Figure::Grade, ..) => LocalizedText::Literal(blocks::grade(board.score()).into()),
            (Figure::Section, _, Some(well)) => {
                let next = options.marks().get(game.splits().as_slice().len()).copied();
                let rows = well.rows();
                LocalizedText::Literal(match next {
                    Some(Mark::Rows(goal)) => format!("{rows}/{goal}"),
                    _ => rows.to_string(),
                })
            }
            (Figure::NextRow, Board::Blocks(blocks), _) if let Some(ms) = blocks.next_row_ms() => {
                LocalizedText::Literal(format!("{}.{}", ms / 1000, ms / 100 % 10))
            }
            (Figure::Level, _, Some(well)) => LocalizedText::number(well.level()),
            (Figure::Rows, _, Some(well)) => LocalizedText::number(well.rows()),
            (Figure::Chain, Board::Fusion(fusion), ..) => {
                LocalizedText::new("chain-length").with_count("steps", fusion.chain())
            }
            _ => continue,
        });
    }
}

pub(super) fn update_bars(
    mut gauges: Query<(&Gauge, &mut Bar)>,
    boards: Res<Boards>,
    session: Res<Session>,
    time: Res<Time>,
    motion_setting: MotionSetting,
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let board = game.board();
    for (gauge, mut bar) in &mut gauges {
        let (share, colour) = match (*gauge, board, board.well()) {
            (Gauge::Course, ..) if let Some((done, whole)) = course(game, options) => {
                // The bar moves in steps, so that a running clock does not lay the screen out in
                // every frame.
                ((200 * done / whole) as f32 / 200.0, theme::FOCUS)
            }
            (Gauge::Course, _, Some(well)) => {
                ((well.rows() % ROWS_PER_LEVEL) as f32 / ROWS_PER_LEVEL as f32, theme::FOCUS)
            }
            (Gauge::Slide(index), Board::Fusion(fusion), ..) if index < fusion.slides() => (
                1.0,
                if is_in_danger(board) {
                    pulse(theme::GOLD, &time, &motion_setting)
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

pub(super) fn dim_idle_buttons(
    buttons: Query<(Entity, &Control, Has<Dimmed>)>,
    boards: Res<Boards>,
    session: Res<Session>,
    guided: Res<Guided>,
    mut commands: Commands,
) {
    let Some(game) = boards.game(BoardId::PLAYER) else { return };
    for (button, control, is_idle) in &buttons {
        let has_use = match (control.ui_action.get(), game.board()) {
            (Some(GameAction::Play(Action::Slide(_))), Board::Fusion(fusion)) => {
                fusion.slides() > 0 && guided.allows_slides(&session)
            }
            (Some(GameAction::Play(action @ (Action::Undo | Action::Redo))), _) => {
                game.can_travel(action)
            }
            _ => continue,
        };
        if has_use && is_idle {
            commands.entity(button).remove::<Dimmed>();
        } else if !has_use && !is_idle {
            commands.entity(button).insert(Dimmed);
        }
    }
}
