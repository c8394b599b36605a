//! A card for each mode, beside or above the one that is open.

use bevy::prelude::*;

use super::{ModesAction, ModesDialog, PLAY};
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            library::{Library, Preferences},
            routes::{Navigate, TransferAction},
            screen::Screen,
            strings::LocalizedText,
            system::offers_external_bot,
            theme,
        },
        session::{Session, StartAction},
        shell::{
            dialogs::{answer, spawn_button_lines},
            facts::{self, game_name, mode_name},
            final_boards::{boxed_final_board, is_worth_showing},
            medals::{medal_row, next_medal},
            options::{self, controls_width},
            page::{Page, note, page_width, pane, panes},
            slide_in::SlidesIn,
        },
        widgets::{
            Chosen, Fit, LineChart, Pane, TARGET, boxed_thumbnail, column, grid, heavy, label,
            line, medal, outlined, panel, pill, plain, primary_button, row, spawn_list,
        },
    },
    bots::versus::{fusion::Style, pieces_per_second},
    rules::{GameKind, Medal, ModeSource, Options, duel::Opponent},
    store::{
        Store, Summary,
        records::{Table, over_time},
    },
};

/// A chart of fewer games would show no trend.
const LEAST_FOR_CHART: usize = 3;

pub(super) fn spawn(
    mut page: Page,
    session: Res<Session>,
    library: Res<Library>,
    preferences: Res<Preferences>,
) {
    let Some(kind) = session.game else { return };
    let open = preferences.options(kind, None);
    page.begin_at(PLAY);
    let help = ("how-to-play".into(), Navigate::Open(Screen::Help).into());
    page.spawn_with_button(game_name(kind), Some(help), |sheet, layout, _| {
        let columns = match kind.modes().len() {
            ..=4 => 2,
            10.. if layout.form != Form::Upright
                && page_width(layout) > layout.pick(900.0, 700.0, 0.0) =>
            {
                4
            }
            _ => 3,
        };
        let gap = layout.pick(14.0, 6.0, 7.0);
        let spawn_cards = |parent: &mut ChildSpawnerCommands, room: Vec2| {
            let cells = Vec2::new(columns as f32, kind.modes().len().div_ceil(columns) as f32);
            let size = ((room + gap) / cells - gap).floor();
            parent
                .spawn((
                    Pane,
                    Node {
                        width: px(room.x),
                        align_content: AlignContent::Start,
                        ..grid(columns, gap)
                    },
                ))
                .with_children(|cards| {
                    for (place, &mode) in kind.modes().iter().enumerate() {
                        let node = Node { width: px(size.x), height: px(size.y), ..column(0.0) };
                        let mut card = cards.spawn((
                            outlined(ModesAction::Select(mode), node, theme::PANEL),
                            SlidesIn(place),
                        ));
                        card.insert_if(Chosen, || mode == open.mode());
                        card.with_children(|card| {
                            fill_card(card, preferences.options(kind, Some(mode)), &library, size)
                        });
                    }
                });
        };
        let details = Details {
            options: open,
            store: &library,
            has_program: offers_external_bot(&preferences),
            layout,
        };
        let (width, padding) = (page_width(layout), layout.pick(24.0, 12.0, 12.0));
        if layout.form == Form::Upright {
            spawn_list(sheet, 8.0, |list| {
                spawn_cards(
                    list,
                    Vec2::new(
                        width,
                        kind.modes().len().div_ceil(columns) as f32 * (width / 3.2).min(130.0),
                    ),
                );
                list.spawn(panel(column(7.0), padding))
                    .with_children(|panel| details.spawn(panel, width - 2.0 * padding - 2.0));
            });
            sheet.spawn((Node { flex_shrink: 0.0, ..row(0.0) }, children![details.play_button()]));
            return;
        }
        let side = (width * 0.33).clamp(layout.pick(350.0, 316.0, 0.0), 440.0).floor();
        let room = Vec2::new(
            width - side - layout.pick(24.0, 14.0, 0.0),
            layout.size.y - layout.pick(140.0, 90.0, 0.0),
        );
        sheet.spawn(panes(layout)).with_children(|both| {
            spawn_cards(both, room);
            both.spawn((
                Pane,
                panel(Node { height: px(room.y), ..pane(Some(side), 6.0) }, padding),
            ))
            .with_children(|panel| {
                let inner = side - 2.0 * padding - 2.0;
                spawn_list(panel, 0.0, |list| {
                    list.spawn(pane(Some(inner), layout.pick(12.0, 5.0, 0.0)))
                        .with_children(|parts| details.spawn(parts, inner));
                });
                panel.spawn((
                    Node { flex_shrink: 0.0, ..row(0.0) },
                    children![details.play_button()],
                ));
            });
        });
    });
}

/// Fills a card with the mode's picture or its saved board, its name, its best result and its
/// medal.
fn fill_card(card: &mut ChildSpawnerCommands, options: Options, store: &Store, size: Vec2) {
    let (is_large, save) = (size.x >= 180.0, store.latest_save(options).map(|save| save.summary));
    let standing = facts::standing(options, store);
    let (margin, words_height, badge) =
        if is_large { (9.0, 60.0, 36.0) } else { (4.0, 38.0, 22.0) };
    let picture = Vec2::new(size.x - 2.0 * margin - 3.0, size.y - margin - words_height - 3.0);
    card.spawn(Node {
        margin: UiRect::new(px(margin), px(margin), px(margin), px(0)),
        ..default()
    })
    .with_children(|place| {
        match save.filter(is_worth_showing) {
            Some(save) => place.spawn(boxed_final_board(&save, picture)),
            None => place.spawn(boxed_thumbnail(options.picture(), picture)),
        };
        if let Some(save) = save.filter(|_| standing.is_some()) {
            let words = if is_large { facts::continuing(&save) } else { "continue".into() };
            let (node, fill) = pill(theme::BUTTON, if is_large { 9.0 } else { 4.0 });
            place.spawn((
                Node { position_type: PositionType::Absolute, top: px(3), left: px(3), ..node },
                fill,
                children![(
                    heavy(words, if is_large { 13.0 } else { 12.0 }, theme::TEXT),
                    TextLayout::no_wrap()
                )],
            ));
        }
        if let Some(earned) = store.medal(options).filter(|_| !is_large) {
            place.spawn((
                Node {
                    position_type: PositionType::Absolute,
                    top: px(0),
                    right: px(0),
                    ..default()
                },
                children![medal(earned, true, badge)],
            ));
        }
    });
    // The news of a saved game goes on the picture only if a best result has taken this line.
    let news = match (standing, save) {
        (Some(standing), _) => Some((standing, theme::QUIET_TEXT)),
        (None, Some(save)) if is_large && save.options.opponent().is_none() => {
            Some((facts::continuing(&save), theme::FOCUS))
        }
        (None, Some(_)) => Some(("continue".into(), theme::FOCUS)),
        (None, None) => options.medals().map(|_| ("not-played".into(), theme::QUIET_TEXT)),
    };
    let inset = if is_large { 16.0 } else { 7.0 };
    card.spawn(Node { flex_grow: 1.0, padding: UiRect::horizontal(px(inset)), ..line(0.0) })
        .with_children(|foot| {
            let has_medal = is_large && options.medals().is_some();
            let width = size.x - 2.0 * inset - if has_medal { badge } else { 0.0 };
            let [large, small] = if is_large { [19.0, 14.0] } else { [14.0, 12.0] };
            let name =
                (heavy(mode_name(options.mode()), large, theme::TEXT), Fit { size: large, width });
            let news = news.map(|(news, colour)| {
                (plain(news, small, colour), Fit { size: small, width: width * 1.08 })
            });
            foot.spawn((
                pane(None, 0.0),
                Children::spawn((Spawn(name), SpawnIter(news.into_iter()))),
            ));
            if has_medal {
                let earned = store.medal(options);
                foot.spawn(medal(earned.unwrap_or(Medal::Bronze), earned.is_some(), badge));
            }
        });
}

/// The details of the mode that is open.
#[derive(Clone, Copy)]
struct Details<'a> {
    options: Options,
    store: &'a Store,
    has_program: bool,
    layout: &'a Layout,
}

impl Details<'_> {
    fn save(&self) -> Option<Summary> {
        Some(self.store.latest_save(self.options)?.summary)
    }

    fn play_button(&self) -> impl Bundle + use<> {
        let words = facts::way_in(self.options, self.store);
        primary_button(words, PLAY, self.layout.pick(58.0, TARGET, 54.0))
    }

    fn spawn(&self, form: &mut ChildSpawnerCommands, width: f32) {
        let (options, layout) = (self.options, self.layout);
        let about = LocalizedText::new(format!(
            "about-{}-{}",
            options.kind().name(),
            options.mode().name()
        ));
        form.spawn((
            column(2.0),
            children![
                heavy(mode_name(options.mode()), layout.pick(30.0, 19.0, 21.0), theme::TEXT),
                plain(about, layout.pick(15.0, 13.0, 14.0), theme::QUIET_TEXT)
            ],
        ));
        self.spawn_best(form, width);
        if let Some(medals) = options.medals() {
            let value = self.store.medal_value(options);
            form.spawn(medal_row(medals, value, layout.pick(44.0, 34.0, 38.0), width));
            let words = next_medal(medals, value).unwrap_or("all-medals".into());
            form.spawn((plain(words, 14.0, theme::REWARD), TextLayout::justify(Justify::Center)));
        }
        for choice in options.offered_choices() {
            options::spawn(form, options, choice, self.has_program, controls_width(width));
        }
        if let Some(Opponent::Level(level)) = options.opponent() {
            let hundredths = match options.kind() {
                GameKind::Fusion => 100_000.0 / Style::of_level(level).piece_ms as f32,
                _ => 100.0 * pieces_per_second(level),
            };
            let pace = LocalizedText::ratio(hundredths.round() as u64, 100);
            form.spawn(note(LocalizedText::new("opponent-speed").with_phrase("pace", pace)));
        }
        self.spawn_saved_options(form);
        self.spawn_buttons(form);
    }

    fn spawn_best(&self, form: &mut ChildSpawnerCommands, width: f32) {
        let Some(best) = self.store.best(self.options).filter(|_| self.options.mode().takes_seed())
        else {
            return;
        };
        let (size, half) = (self.layout.pick(34.0, 24.0, 26.0), (width / 2.0).floor());
        let result =
            (heavy(facts::result(&best), size, theme::REWARD), Fit { size, width: half - 6.0 });
        let mut line = form.spawn((
            line(0.0),
            children![(pane(Some(half), 0.0), children![label("your-best"), result])],
        ));
        let means: Vec<f32> = over_time(Table::new(self.options, false), self.store.games(), 24)
            .iter()
            .map(|stretch| stretch.mean as f32)
            .collect();
        if means.len() >= LEAST_FOR_CHART {
            let (least, most) = means.iter().fold((f32::MAX, 0.0_f32), |(least, most), &mean| {
                (least.min(mean), most.max(mean))
            });
            // A better result is always drawn higher.
            let height = |mean: f32| if self.options.measure().grows() { mean - least } else { most - mean } / (most - least).max(1.0);
            let points = means.iter().enumerate().map(|(index, &mean)| {
                Vec2::new(index as f32 / (means.len() - 1) as f32, 0.15 + 0.85 * height(mean))
            });
            line.with_child(LineChart {
                size: Vec2::new(half, 52.0),
                line: points.collect(),
                comparison: Vec::new(),
            });
        }
    }

    /// Spawns a note of how the saved game's options differ from those above, which are for a new
    /// game.
    fn spawn_saved_options(&self, form: &mut ChildSpawnerCommands) {
        let Some(saved) = self.save().map(|save| save.options) else { return };
        let differing =
            saved.offered_choices().filter(|&choice| saved.get(choice) != self.options.get(choice));
        let words = |choice| {
            LocalizedText::Joined(
                vec![facts::choice_name(choice), facts::value_name(choice, saved.get(choice))],
                ": ",
            )
        };
        let differences: Vec<_> = differing.map(words).collect();
        if !differences.is_empty() {
            form.spawn(note(
                LocalizedText::new("saved-as")
                    .with_phrase("rules", LocalizedText::facts(differences)),
            ));
        }
    }

    fn spawn_buttons(&self, form: &mut ChildSpawnerCommands) {
        let source = self.options.spec().source;
        let second = match source {
            ModeSource::Puzzles => answer("all-puzzles", Navigate::Open(Screen::Puzzles)),
            ModeSource::Journey => answer("journey-map", Navigate::Open(Screen::Journey)),
            _ if self.options.restarts_at_once() => {
                self.save().and(answer("new-game", ModesAction::New))
            }
            _ => self.save().and(answer("new-game", ModesDialog::NewGame)),
        };
        let last = match source {
            ModeSource::Day => answer("calendar", Navigate::Open(Screen::Daily)),
            ModeSource::AnySeed => answer("seed", ModesDialog::Seed),
            ModeSource::Puzzles | ModeSource::Journey => None,
        };
        let paste =
            answer("paste-fumen", TransferAction::Paste).filter(|_| self.options.takes_position());
        let best = self.store.best(self.options).map(|best| best.key());
        let race = best
            .filter(|&key| self.options.is_race() && self.store.has_replay(key))
            .and_then(|key| answer("race-best", StartAction::Race(Some(key))));
        spawn_button_lines(form, &[[second, last], [paste, race]], 6.0);
    }
}
