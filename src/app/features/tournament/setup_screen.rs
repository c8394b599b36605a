//! The screen on which a tournament is set up.

use bevy::prelude::*;

use super::{
    TournamentAction, TournamentSlider,
    setup::{GAMES, LIMITS, TournamentSetup},
};
use crate::{
    app::{
        base::{library::Preferences, routes::Navigate, screen::Screen, strings::LocalizedText},
        shell::{
            facts::{self, player_name},
            options::{self, climb, spawn_dial},
            page::{Page, page_width},
        },
        widgets::{Chosen, boxed, button, chip, column, label, row, spawn_list},
    },
    tournament::Arena,
};

const START: TournamentAction = TournamentAction::Start;

pub(super) fn arena_name(arena: Arena) -> LocalizedText {
    if arena == Arena::FusionRace { "arena-race".into() } else { facts::game_name(arena.kind()) }
}

pub(super) fn spawn_setup(
    mut page: Page,
    setup: Res<TournamentSetup>,
    preferences: Res<Preferences>,
) {
    let (contest, is_2048) = (setup.contest, setup.contest.arena == Arena::Twenty48);
    let tab =
        |arena| (arena_name(arena), TournamentAction::Arena(arena).into(), arena == contest.arena);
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
                            setup.players(&preferences).iter().enumerate()
                        {
                            let enter = TournamentAction::Enter(place);
                            // The focus hides a button's colour, so a dot says it too.
                            let name = LocalizedText::Joined(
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
                                Navigate::Open(Screen::Strategies),
                                width,
                            ));
                        }
                    });
            });
            list.spawn(card()).with_children(|form| {
                Arena::choices(contest.options).for_each(|choice| {
                    options::spawn(form, contest.options, choice, false, layout)
                });
                let dial = |slider: TournamentSlider, ladder: &[u64], value| {
                    (
                        slider,
                        LocalizedText::number(value),
                        [-1, 1].map(|by| climb(ladder, value, by) != value),
                    )
                };
                spawn_dial(
                    form,
                    "games-each",
                    dial(TournamentSlider::Games, &GAMES, setup.games),
                    layout,
                );
                spawn_dial(
                    form,
                    if is_2048 { "most-moves" } else { "most-pieces" },
                    dial(TournamentSlider::Limit, &LIMITS, contest.limit),
                    layout,
                );
                spawn_dial(
                    form,
                    "first-seed",
                    (
                        TournamentSlider::Seeds,
                        LocalizedText::number(setup.seed),
                        [setup.seed > 1, true],
                    ),
                    layout,
                );
            });
        });
        sheet.spawn(Node { flex_shrink: 0.0, ..row(6.0) }).with_children(|buttons| {
            buttons.spawn(button("start", START, true));
            if setup.latest.is_some() {
                buttons.spawn(chip("last-results", Navigate::Open(Screen::Standings), 140.0));
            }
        });
    });
}
