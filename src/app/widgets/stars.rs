//! The stars of a level.

use bevy::prelude::*;

use super::{Emblem, Ink, icon, row};
use crate::app::base::{icon::Icon, theme};

/// Returns the picture and the colour of a star. One that is missing is only an outline, so that
/// colour is not all that tells the two apart.
pub fn star_look(is_earned: bool, side: f32) -> (Emblem, Ink) {
    let (emblem, _, ink) = star(is_earned, side);
    (emblem, ink)
}

pub fn star(is_earned: bool, side: f32) -> (Emblem, Node, Ink) {
    if is_earned {
        icon(Icon::FullStar, side, theme::GOLD)
    } else {
        icon(Icon::Star, side, theme::QUIET_TEXT.with_alpha(0.45))
    }
}

/// Returns three stars in a row, of which the first `count` are earned.
pub fn stars(count: u8, side: f32) -> impl Bundle {
    let each = (0..3).map(move |place| star(place < count, side));
    (Node { flex_shrink: 0.0, ..row(0.0) }, Children::spawn(SpawnIter(each)))
}
