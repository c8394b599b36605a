//! The daily challenge: the streak, today's three games and a calendar.

mod calendar;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            host::HostRequest,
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
            page::{Page, TurnPage, halves, note, wide},
        },
        widgets::{boxed, button, column, heavy, label, line, panel, row, spawn_list},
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
        .add_home_entry("mode-daily", Screen::Daily)
        .add_observer(turn_month)
        .add_observer(copy_result)
        .add_systems(Update, follow_the_clock.run_if(in_state(Screen::Daily)).in_set(Stage::React));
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

/// A few lines to share, which give nothing of the game away.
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
    page.begin_at(StartAction::Mode(session.game.unwrap_or(GameKind::ALL[0]), Mode::Daily));
    page.spawn("daily-heading", Vec::new(), |sheet, layout, _| {
        let (both, width) = halves(layout);
        let half = |gap| Node { width: px(width), ..column(gap) };
        spawn_list(sheet, 0.0, |list| {
            list.spawn(both).with_children(|both| {
                both.spawn(half(6.0)).with_children(|side| {
                    side.spawn(streaks(&dailies, today));
                    for kind in GameKind::ALL {
                        spawn_challenge(side, kind, &dailies, &library);
                    }
                    let minutes = Day::seconds_until_next(system::now()).div_ceil(60) as u32;
                    let next = LocalizedText::new("daily-next")
                        .with_count("hours", minutes / 60)
                        .with_count("minutes", minutes % 60);
                    side.spawn((
                        Node { padding: UiRect::all(px(4)), ..column(0.0) },
                        children![note(next)],
                    ));
                });
                both.spawn(panel(half(4.0), 12.0)).with_children(|sheet| {
                    calendar::spawn(
                        sheet,
                        &dailies,
                        today,
                        &mut back.0,
                        layout.pick(56.0, 34.0, 40.0),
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
        panel(row(0.0), 14.0),
        children![
            figure("streak", current, theme::REWARD),
            figure("longest-streak", longest, theme::TEXT)
        ],
    )
}

fn spawn_challenge(
    side: &mut ChildSpawnerCommands,
    kind: GameKind,
    dailies: &Dailies,
    store: &Store,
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
    side.spawn(boxed(Node { padding: UiRect::axes(px(10), px(8)), ..column(6.0) })).with_children(
        |entry| {
            let name = LocalizedText::facts([game_name(kind), mode_name(daily(kind).played_as())]);
            entry.spawn((
                line(8.0),
                children![
                    calendar::dot(kind, true, 10.0),
                    (heavy(name, 15.0, theme::TEXT), wide()),
                    (
                        heavy(result, if attempts.is_some() { 17.0 } else { 13.0 }, colour),
                        TextLayout::no_wrap()
                    ),
                ],
            ));
            entry.spawn(row(6.0)).with_children(|buttons| {
                buttons.spawn(button(play, StartAction::Mode(kind, Mode::Daily), true));
                if attempts.is_some() {
                    let copy = CopyDaily(kind, today());
                    buttons.spawn(button("copy-result", copy, true));
                }
            });
        },
    );
}
