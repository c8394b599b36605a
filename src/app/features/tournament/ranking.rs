//! The players in order: a bar for each mean with its interval, and the other figures.

use bevy::prelude::*;

use super::{TournamentAction, colour};
use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            strings::LocalizedText,
            theme,
        },
        shell::{
            facts::player_name,
            page::{note, wide},
        },
        widgets::{Fill, Fit, TARGET, column, heavy, icon_button, label, line, plain},
    },
    tournament::{Arena, Standings, Tally, Tournament},
};

const NAME: f32 = 150.0;
const FIGURE: f32 = 74.0;

fn whole(figure: f64) -> LocalizedText {
    LocalizedText::number(figure.round() as u64)
}

/// Returns a player's figures, each with the id of its column's name. With `-fact` added, the id
/// names the figure in a sentence.
fn figures(
    tournament: &Tournament,
    standings: &Standings,
    tally: &Tally,
) -> [(&'static str, LocalizedText); 5] {
    let best = tally.best.as_ref().map_or(0, |best| tournament.contest.result(best));
    // Only no wins at all read as 0%, and only winning every game reads as 100%.
    let tenths = (1000 * tally.wins / standings.rounds).max((tally.wins > 0).into());
    let wins = LocalizedText::new("unit-percent").with_text("value", tenths as f64 / 10.0);
    let has_best = !tournament.contest.is_less_better() || tally.wins > 0;
    [
        ("standings-median", whole(tally.results.median())),
        ("standings-best", if has_best { LocalizedText::number(best) } else { "none".into() }),
        (
            if tournament.contest.arena == Arena::Blocks {
                "standings-lasted"
            } else {
                "standings-won"
            },
            wins,
        ),
        ("standings-moves", whole(standings.per_game(tally.moves))),
        ("standings-speed", whole(tally.moves_per_second())),
    ]
}

fn mean(tally: &Tally) -> LocalizedText {
    let margin = tally.result.margin().map(whole);
    LocalizedText::Joined([whole(tally.result.value)].into_iter().chain(margin).collect(), " ± ")
}

/// Returns the bar of a player's mean. It takes a line's spare width, which stands for `top`.
fn mean_bar(tally: &Tally, player: usize, top: f64, height: f32) -> impl Bundle + use<> {
    let share = |value: f64| percent((100.0 * value / top).clamp(0.0, 100.0) as f32);
    let [low, high] = tally.result.interval();
    let whisker = if high.is_finite() { theme::TEXT } else { theme::CLEAR };
    let part = |left, width, thickness: f32| Node {
        position_type: PositionType::Absolute,
        left,
        width,
        min_width: px(2),
        top: px((height - thickness) / 2.0),
        height: px(thickness),
        border_radius: BorderRadius::all(px(4)),
        ..default()
    };
    (
        Node { height: px(height), width: percent(100), ..default() },
        children![
            (part(px(0), share(tally.result.value), height), Fill(colour(player))),
            (part(share(low), share(high.min(top) - low.max(0.0)), 2.0), Fill(whisker)),
        ],
    )
}

fn cell(width: f32) -> Node {
    Node { width: px(width), flex_shrink: 0.0, justify_content: JustifyContent::End, ..default() }
}

pub(super) fn spawn_columns(
    table: &mut ChildSpawnerCommands,
    tournament: &Tournament,
    standings: &Standings,
    layout: &Layout,
) {
    table.spawn(line(6.0)).with_children(|head| {
        let is_race = tournament.contest.arena == Arena::FusionRace;
        head.spawn((
            wide(),
            children![label(if is_race { "standings-mean-pieces" } else { "standings-mean" })],
        ));
        if layout.form == Form::Wide {
            for (name, _) in figures(tournament, standings, &standings.tallies[0]) {
                head.spawn((cell(FIGURE), children![label(name)]));
            }
            head.spawn(cell(TARGET));
        }
    });
}

pub(super) fn spawn_line(
    table: &mut ChildSpawnerCommands,
    tournament: &Tournament,
    standings: &Standings,
    place: usize,
    layout: &Layout,
) {
    let means = standings
        .tallies
        .iter()
        .map(|tally| tally.result)
        .map(|mean| (mean.value + mean.margin().unwrap_or(0.0)).min(1.5 * mean.value));
    let (top, player) = (means.fold(1.0, f64::max), standings.ranking()[place]);
    let (tally, name) = (&standings.tallies[player], player_name(&tournament.players[player]));
    let name =
        LocalizedText::Joined(vec![LocalizedText::Literal((place + 1).to_string()), name], "  ");
    let figures = figures(tournament, standings, tally);
    table.spawn(line(6.0)).with_children(|entry| {
        if layout.form == Form::Wide {
            let fitted = (heavy(name, 16.0, theme::TEXT), Fit { size: 16.0, width: NAME + 20.0 });
            entry.spawn((
                Node { justify_content: JustifyContent::Start, ..cell(NAME) },
                children![fitted],
            ));
            let under = (plain(mean(tally), 13.0, theme::TEXT), TextLayout::no_wrap());
            entry.spawn((
                Node { flex_direction: FlexDirection::Column, row_gap: px(2), ..wide() },
                children![mean_bar(tally, player, top, 16.0), under],
            ));
            for (_, value) in figures {
                entry.spawn((
                    cell(FIGURE),
                    children![(
                        plain(value, 15.0, theme::TEXT),
                        Fit { size: 15.0, width: FIGURE - 2.0 }
                    )],
                ));
            }
        } else {
            let facts = figures.map(|(name, value)| {
                LocalizedText::new(format!("{name}-fact")).with_phrase("value", value)
            });
            entry.spawn((
                Node {
                    flex_direction: FlexDirection::Column,
                    row_gap: px(3),
                    margin: UiRect::top(px(6)),
                    ..wide()
                },
                children![
                    (
                        Node {
                            flex_wrap: FlexWrap::Wrap,
                            justify_content: JustifyContent::SpaceBetween,
                            ..line(6.0)
                        },
                        children![
                            heavy(name, 15.0, theme::TEXT),
                            heavy(mean(tally), 14.0, theme::TEXT)
                        ]
                    ),
                    mean_bar(tally, player, top, 10.0),
                    plain(LocalizedText::facts(facts), 12.0, theme::QUIET_TEXT),
                ],
            ));
        }
        entry.spawn(icon_button(Icon::Film, "watch", TournamentAction::Watch(player)));
    });
}

pub(super) fn spawn_remarks(
    table: &mut ChildSpawnerCommands,
    tournament: &Tournament,
    standings: &Standings,
) {
    let close = standings.too_close_to_call().into_iter().map(|[better, worse]| {
        let name = |player: usize| player_name(&tournament.players[player]);
        LocalizedText::new("too-close")
            .with_phrase("better", name(better))
            .with_phrase("worse", name(worse))
    });
    let limit =
        LocalizedText::new("standings-race").with_points("limit", tournament.contest.limit.into());
    let sentences: Vec<_> =
        close.chain(tournament.contest.is_less_better().then_some(limit)).collect();
    if !sentences.is_empty() {
        table.spawn((column(0.0), children![note(LocalizedText::Joined(sentences, " "))]));
    }
}
