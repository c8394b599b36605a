//! The clock of a match, between the attack a minute and the pieces a second of each side.

use bevy::prelude::*;

use crate::app::{
    base::{layout::Layout, strings::LocalizedText, theme},
    board::{BoardId, Boards},
    shell::facts,
    widgets::{Fill, Fit, heavy, line},
};

/// The text of one side's rates, or without a board that of the clock.
#[derive(Component)]
pub(in crate::app::features::play) struct Rates(Option<BoardId>);

pub(super) fn height(layout: &Layout) -> f32 {
    layout.pick(32.0, 20.0, 22.0)
}

pub(super) fn strip(layout: &Layout) -> impl Bundle + use<> {
    let (size, side) = layout.pick((15.0, 200.0), (12.0, 146.0), (12.0, 146.0));
    let text = move |board: Option<BoardId>, width: f32| {
        let tone = if board.is_some() { theme::QUIET_TEXT } else { theme::TEXT };
        let words = (heavy("none", size, tone), Fit { size, width: 1.1 * width }, Rates(board));
        (
            Node { width: px(width), justify_content: JustifyContent::Center, ..default() },
            children![words],
        )
    };
    let node = Node {
        height: px(height(layout) - 4.0),
        margin: UiRect::vertical(px(2)),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..line(0.0)
    };
    let texts = children![
        text(Some(BoardId::PLAYER), side),
        text(None, 0.35 * side),
        text(Some(BoardId::RIVAL), side)
    ];
    (node, Fill(theme::PANEL), texts)
}

pub(in crate::app::features::play) fn update(
    mut texts: Query<(Ref<Rates>, &mut LocalizedText)>,
    boards: Res<Boards>,
    mut shown: Local<u64>,
) {
    let Some(own) = boards.game(BoardId::PLAYER) else { return };
    // Figures that changed in every frame could not be read.
    let is_due = std::mem::replace(&mut *shown, own.active_ms() / 1000) != own.active_ms() / 1000;
    for (rates, mut words) in texts.iter_mut().filter(|(rates, _)| is_due || rates.is_added()) {
        words.set_if_neq(match rates.0.and_then(|board| boards.game(board)) {
            Some(game) => {
                let [attack, pace] = facts::rates(game.board(), own.active_ms());
                LocalizedText::new("versus-rates")
                    .with_phrase("attack", attack)
                    .with_phrase("pace", pace)
            }
            None => LocalizedText::time(own.active_ms()),
        });
    }
}
