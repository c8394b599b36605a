//! Setting a tournament up, and its standings as they fill in.

mod charts;
mod ranking;
pub(super) mod standings;

use bevy::prelude::*;

use super::{
    facts::{self, player_name},
    modes::options::{self, spawn_dial},
    page::{Page, page_width},
};
use crate::{
    app::{
        flow::{Command, Screen, Slider, TournamentCommand},
        library::Preferences,
        strings::Phrase,
        theme::{self, Tone},
        tournament::{Desk, GAMES, LIMITS, climb},
        widgets::{Chosen, boxed, button, chip, column, label, row, spawn_list},
    },
    tournament::Arena,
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

/// The same in the ranking and in the charts.
fn colour(player: usize) -> Tone {
    const COLOURS: [u32; 8] =
        [0xF2D54B, 0xF2703F, 0x4FD1C0, 0x8FC4F5, 0xE0558B, 0x8BD65F, 0x9D92FF, 0xDCE6F5];
    Tone::of_bar(theme::hex(COLOURS[player % COLOURS.len()]))
}
