//! The screen on which a tournament is set up.

use bevy::prelude::*;

use super::{
    TournamentAction, TournamentSlider, entrant_name,
    setup::{GAMES, LIMITS, TournamentSetup},
};
use crate::{
    app::{
        base::{
            icon::Icon, layout::Form, library::Preferences, routes::Navigate, screen::Screen,
            strings::LocalizedText, theme,
        },
        shell::{
            facts::{self, about_player},
            options::{self, controls_width, spawn_dial},
            page::{Page, note, page_width, pane, panes, wide},
            slide_in::SlidesIn,
        },
        widgets::{
            Chosen, Pane, Scale, Thumbnail, boxed_thumbnail, button, column, grid, heavy, icon,
            line, outlined, panel, primary_button, row, sized_button, spacer, spawn_list,
        },
    },
    bots::{
        Player,
        versus::{fusion::Style, pieces_per_second},
    },
    rules::{GameKind, Mode, Options},
    tournament::{Arena, Entrant, EntrantKind},
};

const START: TournamentAction = TournamentAction::Start;

/// Returns the name of the mode that is played in this arena.
pub(super) fn mode_name(arena: Arena) -> LocalizedText {
    if arena.has_duels() { "mode-versus".into() } else { facts::mode_name(arena.options().mode()) }
}

fn about(entrant: &Entrant, game: GameKind) -> LocalizedText {
    match entrant.kind.clone() {
        EntrantKind::Strategy(strategy) => about_player(&Player::from(strategy)),
        EntrantKind::Level(level) => {
            let pieces = match game {
                GameKind::Fusion => 60_000 / Style::of_level(level).piece_ms,
                _ => (60.0 * pieces_per_second(level)).round() as u32,
            };
            LocalizedText::new("about-versus-level").with_text("pieces", pieces)
        }
        EntrantKind::Rival(chapter) => facts::about_rival(chapter),
        #[cfg(not(target_arch = "wasm32"))]
        EntrantKind::Program(_) => entrant_name(entrant),
    }
}

/// Spawns the choice between the game's arenas, if it has several.
fn spawn_modes(list: &mut ChildSpawnerCommands, open: Arena) {
    if Arena::of_game(open.kind()).count() > 1 {
        list.spawn(Node { flex_shrink: 0.0, ..row(6.0) }).with_children(|modes| {
            for arena in Arena::of_game(open.kind()) {
                modes
                    .spawn(button(mode_name(arena), TournamentAction::Arena(arena), true))
                    .insert_if(Chosen, || arena == open);
            }
        });
    }
}

pub(super) fn spawn_setup(
    mut page: Page,
    setup: Res<TournamentSetup>,
    preferences: Res<Preferences>,
) {
    let (contest, is_2048) = (setup.contest, setup.contest.arena == Arena::Twenty48);
    let game = contest.arena.kind();
    let tab = |kind| (facts::game_name(kind), TournamentAction::Game(kind).into(), kind == game);
    // Start would put an end to a tournament that is waiting.
    if setup.latest.as_ref().is_some_and(|latest| latest.is_running()) {
        page.begin_at(Navigate::Open(Screen::Standings));
    }
    page.spawn("tournament", GameKind::ALL.map(tab).into(), |sheet, layout, _| {
        let is_wide = layout.form == Form::Wide;
        let side = if is_wide {
            (page_width(layout) * 0.36).clamp(340.0, 440.0).floor()
        } else {
            page_width(layout)
        };
        let spawn_options = |form: &mut ChildSpawnerCommands| {
            spawn_options(form, &setup, controls_width(side - 44.0))
        };
        let spawn_start = |parent: &mut ChildSpawnerCommands| {
            parent.spawn(Node { flex_shrink: 0.0, ..row(6.0) }).with_children(|buttons| {
                let height = layout.pick(56.0, 46.0, 52.0);
                buttons.spawn(primary_button("start", START, height));
                if let Some(latest) = &setup.latest {
                    buttons.spawn(sized_button(
                        if latest.is_running() { "tournament-go-on" } else { "last-results" },
                        Navigate::Open(Screen::Standings),
                        Vec2::new(150.0, height),
                    ));
                }
            });
        };
        let width = if is_wide { page_width(layout) - side - 24.0 } else { side };
        let spawn_players = |list: &mut ChildSpawnerCommands| {
            let columns =
                (width / (layout.pick(240.0, 190.0, 160.0) * layout.text_scale)).max(1.0) as usize;
            spawn_modes(list, contest.arena);
            list.spawn((Pane, grid(columns, 8.0))).with_children(|cards| {
                for (place, (player, is_entered)) in setup.players(&preferences).iter().enumerate()
                {
                    spawn_player(
                        cards,
                        player,
                        place,
                        *is_entered,
                        is_wide.then(|| about(player, game)),
                    );
                }
                if is_2048 {
                    cards.spawn(button("make-your-own", Navigate::Open(Screen::Strategies), false));
                }
            });
        };
        if !is_wide {
            spawn_list(sheet, 8.0, |list| {
                spawn_players(list);
                list.spawn(panel(column(5.0), 12.0)).with_children(spawn_options);
            });
            return spawn_start(sheet);
        }
        sheet.spawn(panes(layout)).with_children(|both| {
            spawn_list(both, 8.0, spawn_players);
            both.spawn((
                Pane,
                panel(Node { margin: UiRect::vertical(px(4)), ..pane(Some(side), 8.0) }, 20.0),
            ))
            .with_children(|form| {
                let shown = Options::new(game, Mode::Versus).filter(|_| contest.arena.has_duels());
                let dials = contest.choices().count() as f32 + 3.0;
                form.spawn(boxed_thumbnail(
                    shown.unwrap_or(contest.options).picture(),
                    Vec2::new(side - 42.0, layout.size.y - 270.0 - 52.0 * dials),
                ));
                spawn_options(form);
                form.spawn(spacer());
                spawn_start(form);
            });
        });
    });
}

fn spawn_player(
    cards: &mut ChildSpawnerCommands,
    player: &Entrant,
    place: usize,
    is_entered: bool,
    about: Option<LocalizedText>,
) {
    let is_wide = about.is_some();
    let node = Node {
        padding: UiRect::all(px(if is_wide { 14 } else { 8 })),
        justify_content: JustifyContent::Center,
        ..column(6.0)
    };
    let mut card = cards
        .spawn((outlined(TournamentAction::Enter(place), node, theme::PANEL), SlidesIn(place)));
    card.insert_if(Chosen, || is_entered).with_children(|card| {
        // The sign says it too, for those who cannot tell the border's colour.
        let sign = if is_entered {
            icon(Icon::Check, 20.0, theme::FOCUS)
        } else {
            icon(Icon::Plus, 20.0, theme::QUIET_TEXT)
        };
        let name = (
            heavy(entrant_name(player), if is_wide { 17.0 } else { 14.0 }, theme::TEXT),
            TextLayout::linebreak(LineBreak::WordOrCharacter),
            wide(),
        );
        let size = if is_wide { 30.0 } else { 20.0 };
        card.spawn(line(8.0)).with_children(|head| {
            match player.kind {
                EntrantKind::Rival(chapter) => {
                    head.spawn(Thumbnail::of_rows(chapter.rival_face(), Vec2::splat(size)))
                }
                _ => head.spawn(icon(Icon::Bot, size, super::colour(place))),
            };
            head.spawn(name);
            head.spawn(sign);
        });
        if let Some(about) = about {
            card.spawn((note(about), Node { min_height: px(50), ..default() }));
        }
    });
}

fn spawn_options(form: &mut ChildSpawnerCommands, setup: &TournamentSetup, width: f32) {
    let contest = setup.contest;
    contest
        .choices()
        .for_each(|choice| options::spawn(form, contest.options, choice, false, width));
    let dial = |slider: TournamentSlider, ladder: &[u64], value| {
        (slider, LocalizedText::number(value), Scale::of_ladder(ladder, value))
    };
    let limit = if contest.arena == Arena::Twenty48 { "most-moves" } else { "most-pieces" };
    let games = if contest.arena.has_duels() { "duels-each" } else { "games-each" };
    spawn_dial(form, games, dial(TournamentSlider::Games, &GAMES, setup.games), width);
    spawn_dial(form, limit, dial(TournamentSlider::Limit, &LIMITS, contest.limit), width);
    // Seeds have no end, so the scale reaches ten steps past the one that is set.
    let (value, step) = (setup.seed as f64, setup.games as f64);
    let seeds = Scale { value, least: 1.0, most: value + 10.0 * step, step, ..default() };
    spawn_dial(
        form,
        "first-seed",
        (TournamentSlider::Seeds, LocalizedText::number(setup.seed), seeds),
        width,
    );
}
