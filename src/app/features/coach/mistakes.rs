//! A card for each costly move: what was played, beside what was better.

use bevy::prelude::*;

use super::{
    ReviewAction,
    screen::{grade_name, tone},
};
use crate::{
    app::{
        base::{
            layout::Layout,
            strings::LocalizedText,
            theme::{self, Tone},
        },
        render::Art,
        shell::{facts, slide_in::SlidesIn},
        widgets::{
            Fill, TARGET, button, chip, column, heavy, line, panel, plain, primary_button, row,
            spacer, tile_group,
        },
    },
    coach::{Mistake, Move, Review},
    rules::{Action, Board, Direction, Face, Game, Grid, Input, Pos, Tile},
};

const PADDING: f32 = 10.0;
const GAP: f32 = 12.0;
const RIM: f32 = 3.0;

/// Spawns the cards across the width of `whole`, with boards of at most its height.
pub(super) fn spawn(
    list: &mut ChildSpawnerCommands,
    review: &Review,
    whole: Vec2,
    layout: &Layout,
) {
    let across = ((whole.x + GAP) / 300.0).floor().clamp(1.0, review.worst.len() as f32);
    let width = ((whole.x + GAP) / across - GAP).floor();
    list.spawn(Node {
        width: px(whole.x),
        flex_wrap: FlexWrap::Wrap,
        row_gap: px(GAP),
        ..row(GAP)
    })
    .with_children(|cards| {
        for (place, mistake) in review.worst.iter().enumerate() {
            let grade = review.moves[mistake.number].grade;
            let inner = width - 2.0 * (PADDING + 1.0);
            let room = Vec2::new((inner - GAP) / 2.0 - 2.0 * RIM, whole.y);
            let number =
                LocalizedText::new("review-move").with_points("number", mistake.number as u128 + 1);
            let reason = reason_words(mistake);
            let rank =
                LocalizedText::Joined(vec![LocalizedText::number(place as u64 + 1), number], " · ");
            let heading = children![
                (heavy(rank, 17.0, theme::TEXT), TextLayout::no_wrap()),
                spacer(),
                (heavy(grade_name(grade), 12.0, tone(grade)), TextLayout::no_wrap())
            ];
            let boards = children![
                side(("review-played", tone(grade)), mistake.played, mistake, room, layout),
                side(("review-better", theme::FOCUS), mistake.better, mistake, room, layout),
            ];
            let frame = panel(Node { width: px(width), ..column(6.0) }, PADDING);
            cards.spawn((frame, SlidesIn(place + 1))).with_children(|card| {
                card.spawn((line(GAP), heading));
                card.spawn((
                    plain(reason, 14.0, theme::TEXT),
                    Node { width: px(inner), flex_grow: 1.0, ..default() },
                ));
                card.spawn((
                    Node { justify_content: JustifyContent::SpaceEvenly, ..row(0.0) },
                    boards,
                ));
                let (mut buttons, again) = (card.spawn(row(8.0)), ReviewAction::TryAgain(place));
                buttons.with_child(chip("watch", ReviewAction::Watch(place), 0.0));
                let words = if inner < 290.0 { "try-it" } else { "try-again-here" };
                if place == 0 {
                    buttons.with_child(primary_button(words, again, TARGET));
                } else {
                    buttons.with_child(button(words, again, true));
                }
            });
        }
    });
}

/// Returns the rows of a well that hold both moves, and a few of those under them.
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

/// Returns the grid after a slide, without the tile that 2048 deals next, which is no part of the
/// move.
fn after_slide(board: &Board, way: Direction) -> Option<Grid> {
    if let Board::Fusion(fusion) = board {
        return Some(fusion.forecast_slide(way)?.settled);
    }
    let mut game = Game::from_board(board.clone());
    game.play(Input::Act(Action::Slide(way)));
    let mut grid = game.board().grid().clone();
    let is_new = |tile: &Tile| board.tiles().all(|(_, old)| old.id != tile.id);
    let (dealt, _) = grid.tiles().find(|(_, tile)| is_new(tile))?;
    grid.take(dealt);
    Some(grid)
}

/// Returns a picture of the position with a move on it. A piece is bright among dim tiles, and a
/// slide shows its result.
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
            if placed.is_empty() || face == Face::Grey { 1.0 } else { 0.7 },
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

pub(super) fn reason_words(mistake: &Mistake) -> LocalizedText {
    LocalizedText::new(format!("reason-{}", mistake.reason.map_or("none", |reason| reason.name())))
}
