//! A card for each costly move: what was played, beside what was better.

use bevy::prelude::*;

use super::{
    ReviewAction,
    screen::{grade_name, tone},
};
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            strings::LocalizedText,
            theme::{self, Tone},
        },
        render::Art,
        shell::{
            facts,
            page::{note, page_width},
        },
        widgets::{Fill, button, chip, column, heavy, line, panel, plain, row, spacer, tile_group},
    },
    coach::{Mistake, Move, Review},
    rules::{Action, Board, Direction, Face, Game, Grid, Input, Pos, Tile},
};

const PADDING: f32 = 10.0;
const GAP: f32 = 8.0;
const RIM: f32 = 3.0;

pub(super) fn spawn(list: &mut ChildSpawnerCommands, review: &Review, layout: &Layout) {
    if review.worst.is_empty() {
        list.spawn(note("review-flawless"));
        return;
    }
    let across = ((page_width(layout) + GAP) / 250.0).floor().clamp(1.0, 3.0);
    let width = ((page_width(layout) + GAP) / across - GAP).floor();
    list.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(GAP), ..row(GAP) }).with_children(
        |cards| {
            for (place, mistake) in review.worst.iter().enumerate() {
                let grade = review.moves[mistake.number].grade;
                let inner = width - 2.0 * (PADDING + 1.0);
                let room = Vec2::new(
                    (inner - GAP) / 2.0 - 2.0 * RIM,
                    if layout.form == Form::Wide { 250.0 } else { 180.0 },
                );
                let number = LocalizedText::new("review-move")
                    .with_points("number", mistake.number as u128 + 1);
                let reason = mistake.reason.map_or("reason-none".into(), |reason| {
                    LocalizedText::new(format!("reason-{}", reason.name()))
                });
                cards.spawn((
                    panel(Node { width: px(width), ..column(6.0) }, PADDING),
                    children![
                        (
                            line(GAP),
                            children![
                                (
                                    heavy(
                                        LocalizedText::Joined(
                                            vec![LocalizedText::number(place as u64 + 1), number],
                                            " · "
                                        ),
                                        17.0,
                                        theme::TEXT
                                    ),
                                    TextLayout::no_wrap()
                                ),
                                spacer(),
                                (
                                    heavy(grade_name(grade), 12.0, tone(grade)),
                                    TextLayout::no_wrap()
                                ),
                            ]
                        ),
                        (
                            plain(reason, 14.0, theme::TEXT),
                            Node { width: px(inner), flex_grow: 1.0, ..default() }
                        ),
                        (
                            Node { justify_content: JustifyContent::SpaceAround, ..row(0.0) },
                            children![
                                side(
                                    ("review-played", tone(grade)),
                                    mistake.played,
                                    mistake,
                                    room,
                                    layout
                                ),
                                side(
                                    ("review-better", theme::FOCUS),
                                    mistake.better,
                                    mistake,
                                    room,
                                    layout
                                ),
                            ]
                        ),
                        (
                            row(6.0),
                            children![
                                chip("watch", ReviewAction::Watch(place), 62.0),
                                button("try-again-here", ReviewAction::TryAgain(place), true),
                            ]
                        ),
                    ],
                ));
            }
        },
    );
}

/// The rows of a well that hold both moves, and a few of those under them.
fn rows_in_view(Mistake { board, played, better, .. }: &Mistake) -> std::ops::Range<i32> {
    if board.well().is_none() {
        return 0..board.grid().height();
    }
    let heights = [played, better].into_iter().flat_map(|made| match made {
        Move::Place { cells, .. } => cells.map(|(cell, _)| cell.y),
        Move::Slide(_) => [0; 4],
    });
    let top = heights.clone().max().unwrap_or(0).max(board.grid().stack_height() - 1) + 2;
    (heights.min().unwrap_or(0) - 3).min(top - 12).max(0)..top.max(6)
}

/// Without the tile that 2048 deals next, which is no part of the move.
fn after_slide(board: &Board, way: Direction) -> Option<Grid> {
    if let Board::Fusion(fusion) = board {
        return fusion.forecast_slide(way);
    }
    let mut game = Game::from_board(board.clone());
    game.play(Input::Act(Action::Slide(way)));
    let mut grid = game.board().grid().clone();
    let is_new = |tile: &Tile| board.tiles().all(|(_, old)| old.id != tile.id);
    let (dealt, _) = grid.tiles().find(|(_, tile)| is_new(tile))?;
    grid.take(dealt);
    Some(grid)
}

/// The position with a move on it. A piece is bright among dim tiles, and a slide shows its result.
fn side(
    (name, tone): (&'static str, Tone),
    made: Move,
    mistake: &Mistake,
    room: Vec2,
    layout: &Layout,
) -> impl Bundle + use<> {
    let (board, rows): (&Board, _) = (&mistake.board, rows_in_view(mistake));
    let cells = IVec2::new(board.grid().width(), rows.len() as i32).as_uvec2();
    let pitch = layout.pixels((room / cells.as_vec2()).min_element());
    let (placed, how) = match made {
        Move::Place { cells, holds } => (cells.to_vec(), holds.then(|| "hint-hold".into())),
        Move::Slide(way) => (Vec::new(), Some(facts::arrow(way))),
    };
    let slid = if let Move::Slide(way) = made { after_slide(board, way) } else { None };
    let at_rest = slid.as_ref().unwrap_or(board.grid()).tiles().map(|(pos, tile)| {
        let face = if tile.number().is_some() { tile.face } else { Face::Grey };
        (
            pos,
            Art::Miniature { face, pitch },
            if placed.is_empty() || face == Face::Grey { 1.0 } else { 0.45 },
        )
    });
    let halos =
        placed.iter().map(|&(pos, Tile { face, .. })| (pos, Art::Halo { face, pitch }, 1.0));
    let tiles = at_rest.chain(halos).chain(
        placed.iter().map(|&(pos, Tile { face, .. })| (pos, Art::Miniature { face, pitch }, 1.0)),
    );
    let empty = rows
        .clone()
        .flat_map(|y| board.grid().row(y))
        .map(|pos| (pos, Art::EmptyCell { pitch }, 1.0));
    let place = |(pos, art, alpha): (Pos, Art, f32)| {
        let image = ImageNode { color: Color::WHITE.with_alpha(alpha), ..default() };
        rows.contains(&pos.y)
            .then(|| (IVec2::new(pos.x, rows.end - 1 - pos.y).as_uvec2(), art, image))
    };
    let pictures = empty.chain(tiles).filter_map(place).collect();
    let frame = Node {
        padding: UiRect::all(px(RIM)),
        border_radius: BorderRadius::all(px(6)),
        ..default()
    };
    let caption = LocalizedText::Joined([name.into()].into_iter().chain(how).collect(), " · ");
    (
        Node { align_items: AlignItems::Center, ..column(3.0) },
        children![
            (heavy(caption, 15.0, tone), TextLayout::no_wrap()),
            (frame, Fill(theme::WELL), children![tile_group(cells, pitch, pictures, layout)])
        ],
    )
}
