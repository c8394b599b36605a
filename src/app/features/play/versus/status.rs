//! What a match of Fusion shows besides its wells: waiting stones, force and slides.

use bevy::prelude::*;

use crate::{
    app::{
        base::{strings::LocalizedText, theme},
        board::{BoardId, Boards},
        shell::Depth,
        widgets::{Bar, Fill, bar, heavy, row},
    },
    rules::fusion::{Fusion, MOST_SLIDES, ROWS_PER_SLIDE},
};

#[derive(Component, Clone, Copy)]
pub(in crate::app::features::play) enum Count {
    /// The stones that wait to drop on this well.
    Waiting(BoardId),
    /// The factor on this well's stones, once it is above 1.
    Force(BoardId),
}

/// The box around a count of waiting stones, which shows only while there are any.
#[derive(Component)]
pub(in crate::app::features::play) struct WaitingBadge(BoardId);

#[derive(Component)]
pub(in crate::app::features::play) struct SlideGauge(BoardId, u8);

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

pub(in crate::app::features::play) fn update(
    mut counts: Query<(&Count, &mut LocalizedText)>,
    mut badges: Query<(&WaitingBadge, &mut Visibility)>,
    mut gauges: Query<(&SlideGauge, &mut Bar)>,

    boards: Res<Boards>,
) {
    let well = |board| boards.game(board)?.board().fusion();
    let waiting = |board| well(board).and_then(Fusion::incoming).unwrap_or(0);
    for (count, mut words) in &mut counts {
        let text = match *count {
            Count::Waiting(board) => Some(waiting(board).to_string()),
            Count::Force(board) => {
                well(board).map(Fusion::force).filter(|&by| by > 1).map(|by| format!("×{by}"))
            }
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
}
