//! Medals and achievements in words and pictures.

use bevy::prelude::*;

use super::{facts, page::wide};
use crate::{
    app::{
        base::{strings::LocalizedText, theme},
        widgets::{Fit, medal, plain, row},
    },
    rules::{Choice, Measure, Medal, MedalScale, Medals, Points},
    store::{Store, settings::Pick},
};

pub fn medal_name(medal: Medal) -> LocalizedText {
    LocalizedText::new(format!("medal-{}", medal.name()))
}

/// Returns what a medal takes, in a word or two.
pub fn threshold(scale: MedalScale, value: Points) -> LocalizedText {
    match scale {
        MedalScale::Result(Measure::Time | Measure::Endurance) => LocalizedText::time(value as u64),
        MedalScale::Result(_) | MedalScale::PuzzlesSolved | MedalScale::Stars => {
            LocalizedText::number(value)
        }
        MedalScale::OpponentLevel => facts::value_name(Choice::Opponent, value as u8),
    }
}

/// Says which medal comes after `value`, and what it takes.
pub fn next_medal(medals: Medals, value: Option<Points>) -> Option<LocalizedText> {
    let (medal, needed) = medals.next(value)?;
    let id = match medals.scale {
        MedalScale::Result(Measure::Score | Measure::Endurance) => "next-medal",
        MedalScale::Result(Measure::Time) => "next-medal-time",
        MedalScale::Result(Measure::Pieces) => "next-medal-pieces",
        MedalScale::OpponentLevel => "next-medal-level",
        MedalScale::PuzzlesSolved => "next-medal-puzzles",
        MedalScale::Stars => "next-medal-stars",
    };
    Some(
        LocalizedText::new(id)
            .with_phrase("medal", medal_name(medal))
            .with_phrase("goal", threshold(medals.scale, needed)),
    )
}

/// Returns the four medals in a row, each over what it takes.
pub fn medal_row(medals: Medals, value: Option<Points>, side: f32, width: f32) -> impl Bundle {
    let earned = value.and_then(|value| medals.earned(value));
    let place = move |which: Medal| {
        let words = plain(
            threshold(medals.scale, medals.thresholds[which as usize]),
            14.0,
            theme::QUIET_TEXT,
        );
        let node = Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Center,
            row_gap: px(4),
            ..wide()
        };
        (
            node,
            children![
                medal(which, Some(which) <= earned, side),
                (words, Fit { size: 14.0, width: width / 4.0 - 4.0 })
            ],
        )
    };
    (
        Node { flex_shrink: 0.0, ..row(0.0) },
        Children::spawn(SpawnIter(Medal::ALL.into_iter().map(place))),
    )
}

pub fn achievements_earned(store: &Store) -> usize {
    store.achievements().iter().filter(|achievement| achievement.is_earned()).count()
}

/// Says how to earn a tile style or a sky, unless the player has earned it.
pub fn how_to_earn(pick: Pick, place: usize, earned: usize) -> Option<LocalizedText> {
    let needed = pick.achievements_needed(place);
    (earned < needed).then(|| {
        LocalizedText::new("look-locked").with_text("needed", needed).with_text("earned", earned)
    })
}
