//! A month, with a dot under each day for each game that was played.

use bevy::prelude::*;
use chrono::{Datelike, Months, NaiveDate};

use crate::{
    app::{
        base::{
            strings::LocalizedText,
            theme::{self, TileColours, Tone},
        },
        shell::page::{spawn_pager, wide},
        widgets::{Edge, Fill, heavy, label, row},
    },
    rules::{Day, GameKind, Number},
    store::progress::Dailies,
};

/// Returns a game's dot under a day. Each game keeps its own place of the three, so that colour is
/// not the only sign.
pub(super) fn dot(kind: GameKind, is_played: bool, side: f32) -> impl Bundle {
    let colour = Tone::of_bar(TileColours::of_number(Number([3, 7, 5][kind as usize])).body);
    let node = Node {
        width: px(side),
        height: px(side),
        flex_shrink: 0.0,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (node, Fill(if is_played { colour } else { theme::CLEAR }))
}

/// Spawns the calendar, which goes back no further than the first day that was played.
pub(super) fn spawn(
    sheet: &mut ChildSpawnerCommands,
    dailies: &Dailies,
    today: Day,
    months_back: &mut usize,
    height: f32,
) {
    let month_of = |date: NaiveDate| date.year() as usize * 12 + date.month0() as usize;
    let first = dailies.first_day().unwrap_or(today).min(today);
    let months = month_of(today.date()) - month_of(first.date()) + 1;
    *months_back = (*months_back).min(months - 1);
    let start = today.date().with_day(1).unwrap_or_default() - Months::new(*months_back as u32);
    let name = LocalizedText::new("month")
        .with_count("month", start.month())
        .with_text("year", start.year());
    spawn_pager(sheet, name, months - 1 - *months_back, months);

    let cell = || Node {
        flex_direction: FlexDirection::Column,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        row_gap: px(2),
        ..wide()
    };
    sheet.spawn(row(3.0)).with_children(|names| {
        for day in 1..=7 {
            names.spawn((
                cell(),
                children![label(LocalizedText::new("weekday").with_count("day", day))],
            ));
        }
    });
    let dates = start.iter_days().take_while(|date| date.month() == start.month()).map(Some);
    let mut dates: Vec<_> = vec![None; start.weekday().num_days_from_monday() as usize]
        .into_iter()
        .chain(dates)
        .collect();
    dates.resize(dates.len().next_multiple_of(7), None);
    for week in dates.chunks(7) {
        sheet.spawn(row(3.0)).with_children(|days| {
            for &date in week {
                let node = Node {
                    height: px(height),
                    border: UiRect::all(px(2)),
                    border_radius: BorderRadius::all(px(8)),
                    ..cell()
                };
                let mut place = days.spawn(node);
                let Some((date, day)) = date.map(|date| (date, Day::of(date))) else { continue };
                let played = GameKind::ALL.map(|kind| (kind, dailies.get(day, kind).is_some()));
                let has_any = played.iter().any(|(_, is_played)| *is_played);
                let ink = if has_any || day == today { theme::TEXT } else { theme::QUIET_TEXT };
                let dots = played.map(|(kind, is_played)| dot(kind, is_played, 6.0));
                place.insert((
                    Fill(match () {
                        () if has_any => theme::BUTTON_HOVERED,
                        () if day <= today => theme::EMPTY_CELL,
                        () => theme::CLEAR,
                    }),
                    Edge(if day == today { theme::REWARD } else { theme::CLEAR }),
                    children![
                        heavy(LocalizedText::number(date.day()), 14.0, ink),
                        (row(3.0), Children::spawn(SpawnIter(dots.into_iter())))
                    ],
                ));
            }
        });
    }
}
