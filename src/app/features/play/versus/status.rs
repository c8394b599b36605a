//! What a match of Fusion shows besides its wells: waiting stones, slides, and a level's stars.

use bevy::prelude::*;

use crate::{
    app::{
        base::{icon::Icon, strings::LocalizedText, theme},
        board::{BoardId, Boards},
        shell::Depth,
        widgets::{Bar, Fill, Ink, bar, column, heavy, icon, label, row},
    },
    rules::fusion::{Fusion, MOST_SLIDES, ROWS_PER_SLIDE},
};

#[derive(Component, Clone, Copy)]
pub(in crate::app::features::play) enum Count {
    /// The stones that wait to drop on this well.
    Waiting(BoardId),
    /// The factor on this well's stones, once it is above 1.
    Force(BoardId),
    /// The pieces used, and the most that keep the stars which are still in reach.
    Pieces,
}

/// The box around a count of waiting stones, which shows only while there are any.
#[derive(Component)]
pub(in crate::app::features::play) struct WaitingBadge(BoardId);

#[derive(Component)]
pub(in crate::app::features::play) struct SlideGauge(BoardId, u8);

/// A star that is lit while more than this many are in reach.
#[derive(Component)]
pub(in crate::app::features::play) struct Star(u8);

fn count(count: Count, size: f32, colour: theme::Tone) -> impl Bundle {
    (count, heavy(LocalizedText::Literal(String::new()), size, colour), TextLayout::no_wrap())
}

/// Returns the number that stands on top of a meter.
pub(super) fn waiting_badge(board: BoardId, size: f32) -> impl Bundle {
    let node = Node {
        position_type: PositionType::Absolute,
        bottom: percent(100),
        left: px(0),
        padding: UiRect::horizontal(px((size / 3.0).round())),
        border_radius: BorderRadius::all(px(7)),
        ..default()
    };
    (
        (WaitingBadge(board), Visibility::Hidden, Depth::Floating.index()),
        (node, Fill(theme::DANGER_TEXT)),
        children![count(Count::Waiting(board), size, theme::TEXT_ON_ACCENT)],
    )
}

pub(super) fn force(board: BoardId, size: f32) -> impl Bundle {
    count(Count::Force(board), size, theme::REWARD)
}

pub(super) fn slide_gauges(board: BoardId, height: f32) -> impl Bundle {
    let gauges = (0..MOST_SLIDES).map(move |index| (bar(height), SlideGauge(board, index)));
    (Node { width: percent(100), flex_shrink: 0.0, ..row(4.0) }, Children::spawn(SpawnIter(gauges)))
}

pub(super) fn stars_in_reach(side: f32) -> impl Bundle {
    let stars = (0..3).map(move |index| (Star(index), icon(Icon::Star, side, theme::GOLD)));
    (Node { flex_shrink: 0.0, ..row(2.0) }, Children::spawn(SpawnIter(stars)))
}

pub(super) fn pieces(size: f32) -> impl Bundle {
    (column(0.0), children![label("pieces"), count(Count::Pieces, size, theme::TEXT)])
}

/// Returns the stars that a win with the piece in hand would earn, and the most pieces for them.
fn in_reach(fusion: &Fusion) -> Option<(u8, u32)> {
    let task = fusion.task()?;
    let stars = task.stars_at(task.cost(fusion) + u32::from(!fusion.well().is_over()));
    Some((stars, task.star_pieces()?[usize::from(stars.max(1) - 1)]))
}

pub(in crate::app::features::play) fn update(
    mut counts: Query<(&Count, &mut LocalizedText)>,
    mut badges: Query<(&WaitingBadge, &mut Visibility)>,
    mut gauges: Query<(&SlideGauge, &mut Bar)>,
    mut stars: Query<(&Star, &mut Ink)>,
    boards: Res<Boards>,
) {
    let well = |board| boards.game(board)?.board().fusion();
    let waiting = |board| well(board).and_then(Fusion::incoming).unwrap_or(0);
    let level = well(BoardId::PLAYER).and_then(|own| Some((own.well().pieces(), in_reach(own)?)));
    for (count, mut words) in &mut counts {
        let text = match *count {
            Count::Waiting(board) => Some(waiting(board).to_string()),
            Count::Force(board) => {
                well(board).map(Fusion::force).filter(|&by| by > 1).map(|by| format!("×{by}"))
            }
            Count::Pieces => level.map(|(pieces, (_, most))| format!("{pieces} / {most}")),
        };
        words.set_if_neq(LocalizedText::Literal(text.unwrap_or_default()));
    }
    for (&WaitingBadge(board), mut visibility) in &mut badges {
        let has_any = waiting(board) > 0;
        visibility.set_if_neq(if has_any { Visibility::Inherited } else { Visibility::Hidden });
    }
    for (&SlideGauge(board, index), mut bar) in &mut gauges {
        let Some(fusion) = well(board) else { continue };
        let rows = if index == fusion.slides() { fusion.rows_towards_slide() } else { 0 };
        bar.set_if_neq(if index < fusion.slides() {
            Bar { share: 1.0, colour: theme::GOLD }
        } else {
            Bar { share: f32::from(rows) / f32::from(ROWS_PER_SLIDE), colour: theme::FOCUS }
        });
    }
    for (&Star(index), mut ink) in &mut stars {
        let is_lit = level.is_some_and(|(_, (stars, _))| index < stars);
        ink.set_if_neq(Ink(if is_lit { theme::GOLD } else { theme::WELL_BORDER }));
    }
}
