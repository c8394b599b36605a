//! The daily challenge: the streak, today's three games and a calendar.

mod calendar;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            host::HostRequest,
            icon::Icon,
            layout::Layout,
            library::Library,
            routes::CopyDaily,
            screen::{CurrentScreen, Redraw, Screen},
            stage::Stage,
            strings::{LocalizedText, Strings},
            system::{self, web_address},
            theme,
        },
        session::{Session, StartAction},
        shell::{
            ShellApp,
            facts::{self, day_name, game_name, mode_name, today},
            final_boards::boxed_final_board,
            page::{Page, TurnPage, caption, halves, pane, wide},
            slide_in::SlidesIn,
        },
        widgets::{
            TARGET, boxed, boxed_thumbnail, button, column, heavy, icon, icon_button, label, line,
            panel, primary_button, row, spawn_list,
        },
    },
    launch::link,
    rules::{Day, GameKind, Mode, Options},
    store::{Store, progress::Dailies},
};

/// How many months before this one the calendar shows.
#[derive(Resource, Default)]
pub(super) struct MonthsBack(usize);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<MonthsBack>()
        .add_systems(OnEnter(Screen::Daily), |mut back: ResMut<MonthsBack>| back.0 = 0)
        .add_screen(Screen::Daily, spawn)
        .add_home_card("mode-daily", Screen::Daily, status)
        .add_observer(turn_month)
        .add_observer(copy_result)
        .add_systems(Update, follow_the_clock.run_if(in_state(Screen::Daily)).in_set(Stage::React));
}

fn status(store: &Store) -> LocalizedText {
    let dailies = Dailies::of(store.games());
    let done =
        GameKind::ALL.into_iter().filter(|&kind| dailies.get(today(), kind).is_some()).count();
    let (days, _) = dailies.streaks(today());
    let done = LocalizedText::new("daily-done")
        .with_text("done", done)
        .with_text("count", GameKind::ALL.len());
    LocalizedText::facts(
        [done]
            .into_iter()
            .chain((days > 1).then(|| LocalizedText::new("daily-days").with_count("days", days))),
    )
}

fn turn_month(turn: On<TurnPage>, mut back: ResMut<MonthsBack>, mut screen: CurrentScreen) {
    if screen.get() == Screen::Daily {
        back.0 = back.0.saturating_add_signed((-turn.0).into());
        screen.redraw();
    }
}

fn copy_result(
    copy: On<CopyDaily>,
    library: Res<Library>,
    strings: Res<Strings>,
    mut requests: MessageWriter<HostRequest>,
) {
    let result = daily_result(&library, copy.0, copy.1);
    requests
        .write_batch(result.map(|text| HostRequest::Copy(strings.format(&text), "copied-result")));
}

fn follow_the_clock(mut redraw: ResMut<Redraw>, mut minute: Local<u64>) {
    let now = system::now() / 60;
    redraw.0 |= std::mem::replace(&mut *minute, now) != now;
}

fn daily(kind: GameKind) -> Options {
    Options::new(kind, Mode::Daily).expect("every game has a daily challenge")
}

/// Returns a few lines to share, which give nothing of the game away.
fn daily_result(store: &Store, kind: GameKind, day: Day) -> Option<LocalizedText> {
    let dailies = Dailies::of(store.games());
    let attempts = dailies.get(day, kind)?;
    let tries = LocalizedText::new("daily-tries")
        .with_count("number", attempts.number)
        .with_count("tries", attempts.count);
    let aids: Vec<_> = facts::aid_facts(&attempts.best).collect();
    let help = if aids.is_empty() {
        "daily-no-help".into()
    } else {
        LocalizedText::new("daily-help").with_phrase("aids", LocalizedText::Joined(aids, ", "))
    };
    let text = LocalizedText::new("daily-share")
        .with_phrase("game", game_name(kind))
        .with_phrase("day", day_name(day))
        .with_points("score", attempts.best.outcome.score)
        .with_phrase("facts", LocalizedText::facts([facts::reach(&attempts.best), tries, help]))
        .with_count("days", dailies.streaks(day).0);
    let address =
        web_address().map(|page| LocalizedText::Literal(link(daily(kind), 0, Some(&page))));
    Some(LocalizedText::Joined([text].into_iter().chain(address).collect(), "\n"))
}

pub(super) fn spawn(
    mut page: Page,
    library: Res<Library>,
    session: Res<Session>,
    mut back: ResMut<MonthsBack>,
) {
    let (dailies, today) = (Dailies::of(library.games()), today());
    let first = session.game.unwrap_or(GameKind::ALL[0]);
    page.begin_at(StartAction::Mode(first, Mode::Daily));
    page.spawn("daily-heading", Vec::new(), |sheet, layout, _| {
        let (both, width) = halves(layout);
        let half = |gap| Node { width: px(width), ..column(gap) };
        spawn_list(sheet, 0.0, |list| {
            list.spawn(both).with_children(|both| {
                both.spawn((half(layout.pick(10.0, 6.0, 6.0)), SlidesIn(0))).with_children(
                    |side| {
                        side.spawn(streaks(&dailies, today));
                        for kind in GameKind::ALL {
                            spawn_challenge(side, kind, kind == first, &dailies, &library, layout);
                        }
                        let minutes = Day::seconds_until_next(system::now()).div_ceil(60) as u32;
                        let next = LocalizedText::new("daily-next")
                            .with_count("hours", minutes / 60)
                            .with_count("minutes", minutes % 60);
                        side.spawn(caption(next));
                    },
                );
                both.spawn((panel(half(4.0), 12.0), SlidesIn(3))).with_children(|sheet| {
                    calendar::spawn(
                        sheet,
                        &dailies,
                        today,
                        &mut back.0,
                        layout.pick(76.0, 34.0, 40.0),
                    )
                });
            });
        });
    });
}

fn streaks(dailies: &Dailies, today: Day) -> impl Bundle + use<> {
    let (current, longest) = dailies.streaks(today);
    let figure = |name: &'static str, days, colour| {
        let days = heavy(LocalizedText::new("daily-days").with_count("days", days), 26.0, colour);
        (Node { flex_direction: FlexDirection::Column, ..wide() }, children![label(name), days])
    };
    (
        panel(line(12.0), 14.0),
        children![
            icon(Icon::Flame, 36.0, if current > 0 { theme::GOLD } else { theme::WELL_BORDER }),
            figure("streak", current, theme::REWARD),
            figure("longest-streak", longest, theme::TEXT)
        ],
    )
}

fn spawn_challenge(
    side: &mut ChildSpawnerCommands,
    kind: GameKind,
    is_first: bool,
    dailies: &Dailies,
    store: &Store,
    layout: &Layout,
) {
    let (attempts, save) = (dailies.get(today(), kind), store.latest_save(daily(kind)));
    let (result, colour) = match attempts {
        Some(attempts) => (facts::result(&attempts.best), theme::REWARD),
        None => ("daily-unplayed".into(), theme::QUIET_TEXT),
    };
    let play = match (save.map(|save| Day(save.summary.options.edition)), attempts) {
        (Some(day), _) if day != today() => {
            LocalizedText::new("card-continue").with_phrase("reach", day_name(day))
        }
        (Some(_), _) => "continue".into(),
        (None, Some(_)) => "try-again".into(),
        (None, None) => "play".into(),
    };
    let size = layout.pick(
        Vec2::new((halves(layout).1 * 0.28).floor(), 104.0),
        Vec2::new(70.0, 72.0),
        Vec2::new(76.0, 76.0),
    );
    side.spawn(boxed(Node { padding: UiRect::all(px(8)), ..line(layout.pick(16.0, 8.0, 8.0)) }))
        .with_children(|entry| {
            match save.map(|save| save.summary).or(attempts.map(|attempts| attempts.best)) {
                Some(game) => entry.spawn(boxed_final_board(&game, size)),
                None => entry.spawn(boxed_thumbnail(daily(kind).picture(), size)),
            };
            entry.spawn(pane(None, layout.pick(10.0, 4.0, 4.0))).with_children(|words| {
                let name =
                    LocalizedText::facts([game_name(kind), mode_name(daily(kind).played_as())]);
                let name = (
                    line(6.0),
                    children![
                        calendar::dot(kind, true, 10.0),
                        heavy(name, layout.pick(18.0, 15.0, 15.0), theme::TEXT)
                    ],
                );
                let top = Node {
                    flex_wrap: FlexWrap::Wrap,
                    justify_content: JustifyContent::SpaceBetween,
                    ..line(8.0)
                };
                words.spawn((
                    top,
                    children![
                        name,
                        heavy(result, if attempts.is_some() { 17.0 } else { 13.0 }, colour)
                    ],
                ));
                words.spawn(row(6.0)).with_children(|buttons| {
                    let start = StartAction::Mode(kind, Mode::Daily);
                    if is_first {
                        buttons.spawn(primary_button(play, start, TARGET))
                    } else {
                        buttons.spawn(button(play, start, true))
                    };
                    if attempts.is_some() {
                        buttons.spawn(icon_button(
                            Icon::Copy,
                            "copy-result",
                            CopyDaily(kind, today()),
                        ));
                    }
                });
            });
        });
}
