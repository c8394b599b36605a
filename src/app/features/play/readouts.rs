//! Keeps the panels' numbers and bars true to the board.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            host::MotionSetting,
            strings::LocalizedText,
            theme::{self, TileColours, Tone},
        },
        board::{BoardId, Boards},
        render::{Art, Picture, is_in_danger, pulse},
        session::{GameAction, Session},
        shell::facts,
        widgets::{Bar, Control, Counter, Idle},
    },
    rules::{
        Action, Board, Face, Figure, Game, Mark, Measure, Options, falling::ROWS_PER_LEVEL,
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
            Figure::PiecesLeft => "pieces-left",
            Figure::MovesLeft => "moves-left",
            Figure::PiecesASecond if has_room => "pace",
            Figure::PiecesASecond => "pace-short",
            Figure::KeysAPiece if has_room => "keys",
            Figure::KeysAPiece => "keys-short",
            Figure::Faults => "faults",
            Figure::TargetsLeft => "rows-left-short",
            Figure::Chain => "chain",
            Figure::RoadLeft => "best-tile",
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
    mut readouts: Query<(&Readout, &mut LocalizedText, &mut Counter)>,
    boards: Res<Boards>,
    session: Res<Session>,
    time: Res<Time>,
) {
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let (board, measure) = (game.board(), options.measure());
    let best = session.best.or((measure == Measure::Score).then_some(0));
    let left = || course(game, options).map_or(0, |(done, whole)| whole.saturating_sub(done));
    for (readout, mut phrase, mut counter) in &mut readouts {
        phrase.set_if_neq(match (readout.0, board, board.well(), board.progress()) {
            (Figure::Score, ..) => counter.roll_to(board.score(), &time),
            (Figure::Best, ..) if let (Measure::Score, Some(best)) = (measure, best) => {
                counter.roll_to(best, &time)
            }
            (Figure::Best, ..) => best.map_or("none".into(), |best| facts::amount(measure, best)),
            (Figure::Moves | Figure::Pieces, ..) => LocalizedText::number(board.moves()),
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
            (Figure::MovesLeft, ..) if let Some(puzzle) = &session.opening.puzzle => {
                LocalizedText::number(puzzle.most_moves() - board.turns())
            }
            (Figure::Level, _, Some(well), _) => LocalizedText::number(well.level()),
            (Figure::Rows, _, Some(well), _) => LocalizedText::number(well.rows()),
            (Figure::Chain, Board::Fusion(fusion), ..) => {
                LocalizedText::new("chain-length").with_count("steps", fusion.chain())
            }
            (Figure::RoadLeft, _, _, Some(progress)) => LocalizedText::new("road-left")
                .with_count("doublings", progress.goal.0.saturating_sub(progress.best.0).into()),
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
        let has_use = match (control.ui_action.get(), game.board()) {
            (Some(GameAction::Play(Action::Slide(_))), Board::Fusion(fusion)) => {
                fusion.slides() > 0
            }
            (Some(GameAction::Play(action @ (Action::Undo | Action::Redo))), _) => {
                game.can_travel(action)
            }
            _ => continue,
        };
        if has_use && is_idle {
            commands.entity(button).remove::<Idle>();
        } else if !has_use && !is_idle {
            commands.entity(button).insert(Idle);
        }
    }
}
