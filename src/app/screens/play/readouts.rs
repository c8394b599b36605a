//! Keeps the panels' numbers and bars true to the board.

use bevy::prelude::*;

use crate::{
    app::{
        art::{Art, Picture},
        flow::{Command, Session},
        play::{BoardId, Boards},
        strings::Phrase,
        theme::{self, TileColours},
        view::{is_in_danger, pulse},
        widgets::{Bar, Control, Idle},
    },
    rules::{Action, Board, Face, falling::ROWS_PER_LEVEL, fusion::ROWS_PER_SLIDE},
};

#[derive(Component, Clone, Copy)]
pub enum Readout {
    Score,
    Best,
    Moves,
    Level,
    Rows,
    Time,
    Chain,
    RoadLeft,
}

impl Readout {
    pub fn name(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Best => "best",
            Self::Moves => "moves",
            Self::Level => "level",
            Self::Rows => "rows",
            Self::Time => "time",
            Self::Chain => "chain",
            Self::RoadLeft => "best-tile",
        }
    }
}

#[derive(Component, Clone, Copy)]
pub enum Gauge {
    /// The rows towards the next level.
    Level,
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
    mut readouts: Query<(&Readout, &mut Phrase)>,
    boards: Res<Boards>,
    session: Res<Session>,
) {
    let Some(game) = boards.game(BoardId::PLAYER) else { return };
    let board = game.board();
    // Watching a game sets no record.
    let own_score = boards.recording(BoardId::PLAYER).map_or(0, |_| board.score());
    for (readout, mut phrase) in &mut readouts {
        phrase.set_if_neq(match (readout, board, board.well(), board.progress()) {
            (Readout::Score, ..) => Phrase::number(board.score()),
            (Readout::Best, ..) => Phrase::number(session.score_to_beat.max(own_score)),
            (Readout::Moves, ..) => Phrase::number(board.moves()),
            (Readout::Time, ..) => Phrase::time(game.elapsed_ms()),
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
    boards: Res<Boards>,
    time: Res<Time>,
) {
    let Some(board) = boards.game(BoardId::PLAYER).map(|game| game.board()) else { return };
    for (gauge, mut bar) in &mut gauges {
        let (share, colour) = match (*gauge, board, board.well(), board.progress()) {
            (Gauge::Level, _, Some(well), _) => {
                ((well.rows() % ROWS_PER_LEVEL) as f32 / ROWS_PER_LEVEL as f32, theme::FOCUS)
            }
            (Gauge::Road, _, _, Some(progress)) => {
                let colour = TileColours::of_number(progress.best).accent();
                (f32::from(progress.best.0) / f32::from(progress.goal.0), colour)
            }
            (Gauge::Slide(index), Board::Fusion(fusion), ..) if index < fusion.slides() => {
                (1.0, if is_in_danger(board) { pulse(theme::REWARD, &time) } else { theme::REWARD })
            }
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

pub(super) fn dim_slide_buttons(
    buttons: Query<(Entity, &Control, Has<Idle>)>,
    boards: Res<Boards>,
    mut commands: Commands,
) {
    let Some(Board::Fusion(fusion)) = boards.game(BoardId::PLAYER).map(|game| game.board()) else {
        return;
    };
    for (button, control, is_idle) in &buttons {
        if matches!(control.command, Command::Play(Action::Slide(_)))
            && is_idle != (fusion.slides() == 0)
        {
            if is_idle {
                commands.entity(button).remove::<Idle>();
            } else {
                commands.entity(button).insert(Idle);
            }
        }
    }
}
