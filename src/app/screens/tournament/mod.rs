//! Setting a tournament up, and its standings as they fill in.

mod charts;
mod ranking;

use bevy::prelude::*;

use super::{
    facts::{self, player_name},
    modes::options::{self, spawn_dial},
    page::{Page, halves, note, page_width, wide},
};
use crate::{
    app::{
        flow::{Command, Screen, Slider, TournamentCommand},
        library::Preferences,
        strings::Phrase,
        theme::{self, Tone},
        tournament::{Desk, GAMES, LIMITS, climb},
        widgets::{
            Bar, Chosen, bar_at, boxed, button, chip, column, heavy, label, line, panel, row,
            spawn_list,
        },
    },
    tournament::{Arena, Tournament},
};

const START: Command = Command::Tournament(TournamentCommand::Start);

fn arena_name(arena: Arena) -> Phrase {
    if arena == Arena::FusionRace { "arena-race".into() } else { facts::game_name(arena.kind()) }
}

pub(super) fn spawn_setup(mut page: Page, desk: Res<Desk>, preferences: Res<Preferences>) {
    let (contest, is_2048) = (desk.contest, desk.contest.arena == Arena::Twenty48);
    let tab = |arena| {
        (
            arena_name(arena),
            Command::Tournament(TournamentCommand::Arena(arena)),
            arena == contest.arena,
        )
    };
    page.spawn("tournament", Arena::ALL.map(tab).into(), |sheet, layout, _| {
        let card = || boxed(Node { padding: UiRect::axes(px(10), px(8)), ..column(5.0) });
        spawn_list(sheet, 6.0, |list| {
            list.spawn(card()).with_children(|form| {
                form.spawn(label("players"));
                let columns = layout.pick(4.0, 3.0, 2.0);
                let width = ((page_width(layout) - 24.0 - 5.0 * (columns - 1.0)) / columns).floor();
                form.spawn(Node { flex_wrap: FlexWrap::Wrap, row_gap: px(5), ..row(5.0) })
                    .with_children(|players| {
                        for (place, (player, is_entered)) in
                            desk.players(&preferences).iter().enumerate()
                        {
                            let enter = Command::Tournament(TournamentCommand::Enter(place));
                            // The focus hides a button's colour, so a dot says it too.
                            let name = Phrase::Joined(
                                Vec::from_iter(
                                    is_entered
                                        .then(|| "entered".into())
                                        .into_iter()
                                        .chain([player_name(player)]),
                                ),
                                " ",
                            );
                            players
                                .spawn(chip(name, enter, width))
                                .insert_if(Chosen, || *is_entered);
                        }
                        if is_2048 {
                            players.spawn(chip(
                                "make-your-own",
                                Command::Open(Screen::Strategies),
                                width,
                            ));
                        }
                    });
            });
            list.spawn(card()).with_children(|form| {
                Arena::choices(contest.options).for_each(|choice| {
                    options::spawn(form, contest.options, choice, false, layout)
                });
                let dial = |slider, ladder: &[u64], value| {
                    (
                        slider,
                        Phrase::number(value),
                        [-1, 1].map(|by| climb(ladder, value, by) != value),
                    )
                };
                spawn_dial(form, "games-each", dial(Slider::Games, &GAMES, desk.games), layout);
                spawn_dial(
                    form,
                    if is_2048 { "most-moves" } else { "most-pieces" },
                    dial(Slider::Limit, &LIMITS, contest.limit),
                    layout,
                );
                spawn_dial(
                    form,
                    "first-seed",
                    (Slider::Seeds, Phrase::number(desk.seed), [desk.seed > 1, true]),
                    layout,
                );
            });
        });
        sheet.spawn(Node { flex_shrink: 0.0, ..row(6.0) }).with_children(|buttons| {
            buttons.spawn(button("start", START, true));
            if desk.latest.is_some() {
                buttons.spawn(chip("last-results", Command::Open(Screen::Standings), 140.0));
            }
        });
    });
}

pub(super) fn spawn_standings(mut page: Page, desk: Res<Desk>) {
    let Some(tournament) = &desk.latest else { return };
    let command = |command| Command::Tournament(command);
    let stop = tournament.is_running().then(|| ("stop".into(), command(TournamentCommand::Stop)));
    page.begin_at(stop.as_ref().map_or(Command::Back, |(_, stop)| *stop));
    let standings = tournament.with_standings(Clone::clone);
    page.spawn_with_button("tournament".into(), stop, |sheet, layout, _| {
        sheet.spawn(progress(tournament, standings.rounds));
        spawn_list(sheet, 10.0, |list| {
            if standings.rounds == 0 {
                list.spawn(note(if tournament.is_running() {
                    "standings-waiting"
                } else {
                    "standings-none"
                }));
                return;
            }
            list.spawn(panel(column(4.0), 12.0))
                .with_children(|table| ranking::spawn(table, tournament, &standings, layout));
            let (both, width) = halves(layout);
            let has_tiles = tournament.contest.arena != Arena::Blocks;
            let half = || {
                panel(
                    Node {
                        width: px(if has_tiles { width } else { page_width(layout) }),
                        ..column(5.0)
                    },
                    12.0,
                )
            };
            list.spawn(Node { align_items: AlignItems::Stretch, ..both }).with_children(|both| {
                if has_tiles {
                    both.spawn(half()).with_children(|chart| {
                        charts::spawn_tiles(chart, tournament, &standings, width)
                    });
                }
                both.spawn(half())
                    .with_children(|chart| charts::spawn_spread(chart, tournament, &standings));
            });
            list.spawn(row(6.0)).with_children(|buttons| {
                buttons.spawn(button("export-csv", command(TournamentCommand::ExportCsv), true));
                buttons.spawn(button("export-json", command(TournamentCommand::ExportJson), true));
            });
        });
    });
}

/// What is being played, and how far it has come.
fn progress(tournament: &Tournament, rounds: u64) -> impl Bundle + use<> {
    let contest = tournament.contest;
    let (done, all) =
        if tournament.is_running() { tournament.games_done() } else { (rounds, tournament.games) };
    let options = Arena::choices(contest.options)
        .filter_map(|choice| facts::option_fact(contest.options, choice));
    let games = Phrase::new(if rounds == tournament.games {
        "standings-games"
    } else {
        "standings-games-so-far"
    })
    .with_points("done", rounds.into())
    .with_points("games", tournament.games.into());
    let game = if contest.arena == Arena::FusionRace {
        "arena-race-in-full".into()
    } else {
        arena_name(contest.arena)
    };
    let about = Phrase::facts([game].into_iter().chain(options).chain([games]));
    let share =
        heavy(Phrase::new("unit-percent").with_text("value", 100 * done / all), 14.0, theme::TEXT);
    (
        Node { flex_shrink: 0.0, ..column(4.0) },
        children![
            (line(8.0), children![(note(about), wide()), (share, TextLayout::no_wrap())]),
            bar_at(6.0, Bar { share: done as f32 / all as f32, colour: theme::FOCUS }),
        ],
    )
}

/// The same in the ranking and in the charts.
fn colour(player: usize) -> Tone {
    const COLOURS: [u32; 8] =
        [0xF2D54B, 0xF2703F, 0x4FD1C0, 0x8FC4F5, 0xE0558B, 0x8BD65F, 0x9D92FF, 0xDCE6F5];
    Tone::of_bar(theme::hex(COLOURS[player % COLOURS.len()]))
}
