//! What the panel of the results holds above its buttons.

use bevy::prelude::*;

use super::{
    build_up::{AppearsAfter, CountsUp, Stamp},
    course::{Courses, counts_rows},
    words,
};
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            strings::LocalizedText,
            theme::{self, Tone},
        },
        render::Art,
        session::Session,
        shell::{
            CoachLine,
            facts::{self, split},
            page::pane,
        },
        widgets::{
            Bar, CENTRED_LINES, Fit, LineChart, bar_at, column, grid, heavy, label, medal, pill,
            plain, row, tile_group,
        },
    },
    rules::{Board, Ending, Face, Game, Measure, Medal, MedalScale, Options, puzzle::Puzzle},
    sound::Effect,
    store::{Store, Summary},
};

const MOST_SPLITS: usize = 4;
/// A chart of fewer moves would show nothing.
const LEAST_MOVES_FOR_CHART: u64 = 10;

#[derive(Clone, Copy)]
pub(super) struct Results<'a> {
    pub game: &'a Game,
    pub options: Options,
    pub session: &'a Session,
    pub store: &'a Store,
    pub courses: &'a Courses,
    pub layout: &'a Layout,
}

impl Results<'_> {
    fn has_chart(&self) -> bool {
        let is_plain = self.options.opponent().is_none()
            && !self.options.spec().is_drill()
            && !self.options.mode().has_puzzle();
        is_plain && self.game.board().moves() >= LEAST_MOVES_FOR_CHART
    }

    /// Returns the most units that the panel has a use for.
    pub fn wanted_height(&self) -> f32 {
        // About half of a short panel is text.
        let growth = 1.0_f32.midpoint(self.layout.text_scale);
        if self.has_chart() {
            640.0
        } else if self.options.is_level() {
            let is_narrow = self.layout.size.x < 1100.0;
            growth * if is_narrow { self.layout.pick(500.0, 340.0, 340.0) } else { 440.0 }
        } else if self.options.mode().has_puzzle() {
            self.layout.pick(340.0, 340.0, 320.0) * growth
        } else {
            500.0
        }
    }

    pub fn summary(&self) -> Option<Summary> {
        self.store.games().find(|game| Some(game.key()) == self.session.recorded_as).copied()
    }

    pub fn spawn(&self, list: &mut ChildSpawnerCommands, width: f32) {
        let (game, options, layout) = (self.game, self.options, self.layout);
        if let Some(level) = self.session.opening.puzzle.as_ref().filter(|_| options.is_level()) {
            return self.spawn_level(list, level, width);
        }
        let rules = LocalizedText::facts(
            [facts::game_name(options.kind())].into_iter().chain(facts::rule_facts(options)),
        );
        let heading = words::heading(game, options);
        if let Some(puzzle) = &self.session.opening.puzzle {
            list.spawn((
                column(2.0),
                children![
                    plain(rules, 14.0, theme::QUIET_TEXT),
                    heavy(heading, layout.pick(44.0, 26.0, 30.0), theme::TEXT)
                ],
            ));
            return self.spawn_puzzle(list, puzzle, width);
        }
        let mut figures: Vec<_> = words::figures(game, options)
            .into_iter()
            .map(|(name, value)| (name.into(), (value, theme::TEXT)))
            .collect();
        let (name, (value, _)): (LocalizedText, _) = figures.remove(0);
        let beats = figures.len();
        list.spawn(row(8.0)).with_children(|top| {
            let (size, side) = (
                layout.pick(68.0, 36.0, 44.0),
                if options.medals().is_some() { layout.pick(140.0, 96.0, 96.0) } else { 0.0 },
            );
            top.spawn(Node {
                align_items: AlignItems::Start,
                ..pane(Some(width - side - 8.0), 2.0)
            })
            .with_children(|main| {
                let title = Node {
                    width: percent(100),
                    flex_wrap: FlexWrap::Wrap,
                    align_items: AlignItems::Baseline,
                    ..row(10.0)
                };
                main.spawn((
                    title,
                    children![
                        heavy(heading, layout.pick(20.0, 16.0, 17.0), theme::TEXT),
                        plain(rules, layout.pick(14.0, 12.0, 13.0), theme::QUIET_TEXT)
                    ],
                ));
                main.spawn((
                    heavy(value, size, theme::TEXT),
                    Fit { size, width: width - side - 12.0 },
                ))
                .insert_if(CountsUp(game.board().score()), || name == "score".into());
                self.spawn_honours(main, beats);
            });
            self.spawn_medal(top, side, beats + 2);
        });
        if self.has_chart() {
            self.spawn_chart(list, Vec2::new(width, layout.pick(112.0, 64.0, 72.0)));
        }
        // A phone may have to scroll for what comes last, and the coach's line matters more.
        let coach = || (CoachLine(width), Node { display: Display::None, ..default() });
        if layout.form != Form::Wide {
            list.spawn(coach());
        }
        if matches!(game.board(), Board::Fusion(_)) && game.duel().is_none() {
            let steps = self.courses.own().map_or(0, |course| course.longest_chain);
            figures.push((
                "chain".into(),
                (LocalizedText::new("chain-length").with_count("steps", steps), theme::TEXT),
            ));
        }
        spawn_figures(list, figures, layout.pick(26.0, 18.0, 19.0), width, 0);
        // The splits that are shown are evenly spaced, back from the last.
        let passed = if options.marks().len() > 1 { game.splits().as_slice().len() } else { 0 };
        let shown = (0..passed).rev().step_by(passed.div_ceil(MOST_SPLITS).max(1)).rev();
        let with_own_figure = |index: usize| {
            let (name, (standing, tone)) = split(index, game, self.session)?;
            let mut lines = vec![
                facts::amount(options.measure(), game.splits().as_slice()[index].into()),
                standing,
            ];
            lines.dedup();
            Some((name, (LocalizedText::Joined(lines, "\n"), tone)))
        };
        spawn_figures(list, shown.filter_map(with_own_figure).collect(), 16.0, width, beats);
        if layout.form == Form::Wide {
            list.spawn(coach());
        }
        if options.mode().takes_seed() {
            list.spawn(plain(
                LocalizedText::new("results-seed").with_text("seed", self.session.seed),
                12.0,
                theme::QUIET_TEXT,
            ));
        }
    }

    fn spawn_honours(&self, parent: &mut ChildSpawnerCommands, beats: usize) {
        parent
            .spawn(Node {
                width: percent(100),
                flex_wrap: FlexWrap::Wrap,
                row_gap: px(4),
                ..row(6.0)
            })
            .with_children(|pills| {
                for honour in words::honours(self.game, self.options, self.session, self.store) {
                    let (ground, ink) = if self.session.has_set_record {
                        (theme::REWARD, theme::TEXT_ON_ACCENT)
                    } else {
                        (theme::BUTTON, theme::REWARD)
                    };
                    let (node, fill) = pill(ground, self.layout.pick(16.0, 9.0, 10.0));
                    pills.spawn((
                        Node { max_width: percent(100), ..node },
                        fill,
                        AppearsAfter(beats + 1),
                        children![heavy(honour, self.layout.pick(15.0, 13.0, 13.0), ink)],
                    ));
                }
            });
    }

    /// Spawns the medal that this game is worth, over how far it is to the next.
    fn spawn_medal(&self, parent: &mut ChildSpawnerCommands, width: f32, beats: usize) {
        let Some(medals) = self.options.medals() else { return };
        let (best, is_of_puzzles) =
            (self.store.medal_value(self.options), medals.scale == MedalScale::PuzzlesSolved);
        let value =
            if is_of_puzzles { best } else { self.summary().and_then(|game| game.medal_value()) };
        let earned = value.and_then(|value| medals.earned(value));
        let words = words::distance_to_medal(medals, value, best).unwrap_or("all-medals".into());
        parent
            .spawn(Node { align_items: AlignItems::Center, ..pane(Some(width), 6.0) })
            .with_children(|place| {
                let side = self.layout.pick(88.0, 48.0, 56.0);
                match earned {
                    Some(earned) => place.spawn((
                        medal(earned, true, side),
                        Stamp(Effect::Medal { rank: earned as u8 }),
                        AppearsAfter(beats),
                    )),
                    None => {
                        let next = medals.next(best).map_or(Medal::Bronze, |(next, _)| next);
                        place.spawn(medal(next, false, side))
                    }
                };
                if let (
                    MedalScale::Result(Measure::Score | Measure::Endurance),
                    Some(value),
                    Some((next, needed)),
                ) = (medals.scale, value, medals.next(best))
                {
                    let colour = Tone::fixed(theme::medal(next));
                    place.spawn((
                        Node { width: px(side), ..default() },
                        children![bar_at(5.0, Bar { share: value as f32 / needed as f32, colour })],
                    ));
                }
                place.spawn((
                    plain(words, self.layout.pick(14.0, 12.0, 12.0), theme::QUIET_TEXT),
                    CENTRED_LINES,
                    Node { width: px(width), ..default() },
                ));
            });
    }

    fn spawn_puzzle(&self, list: &mut ChildSpawnerCommands, puzzle: &Puzzle, width: f32) {
        list.spawn(row(8.0)).with_children(|both| {
            let side = self.layout.pick(140.0, 96.0, 96.0_f32).min(width / 3.0);
            both.spawn(pane(None, 10.0)).with_children(|words| {
                words.spawn(heavy(
                    facts::goal(puzzle.goal, "goal"),
                    self.layout.pick(22.0, 17.0, 18.0),
                    theme::REWARD,
                ));
                if self.game.ending() == Some(Ending::Finished) {
                    return self.spawn_honours(words, 0);
                }
                let longest_chain = self.courses.own().map_or(0, |course| course.longest_chain);
                let (sentence, share) =
                    words::nearness(puzzle.goal, self.game.board(), longest_chain);
                words.spawn(plain(sentence, 16.0, theme::TEXT));
                words.spawn(bar_at(8.0, Bar { share, colour: theme::GOLD }));
            });
            if self.game.ending() == Some(Ending::Finished) && self.options.edition > 0 {
                self.spawn_medal(both, side, 3);
            }
        });
    }

    /// Spawns this game's course against the best one's, with the tiles that it made on the way.
    fn spawn_chart(&self, list: &mut ChildSpawnerCommands, size: Vec2) {
        let (own, best, layout) = (self.courses.own(), self.courses.best(), self.layout);
        let points = own.into_iter().chain(best).flat_map(|course| &course.points);
        let top = points.fold(Vec2::ONE, |top, &point| top.max(point));
        let scaled = |points: &[Vec2]| points.iter().map(|&point| point / top).collect();
        let name = if counts_rows(self.options) { "course-rows" } else { "course-score" };
        let against = if self.session.opening.pacer.is_some() {
            "course-against-replay"
        } else {
            "course-against"
        };
        let words = LocalizedText::Joined(
            [name.into()].into_iter().chain(best.map(|_| against.into())).collect(),
            "",
        );
        let pitch = layout.pixels(layout.pick(32.0, 22.0, 24.0));
        let side = layout.units(pitch);
        list.spawn(column(layout.pick(10.0, 6.0, 6.0))).with_children(|chart| {
            chart.spawn((
                plain(words, 13.0, theme::QUIET_TEXT),
                Node { width: px(size.x), ..default() },
            ));
            chart.spawn(Node { width: px(size.x), height: px(size.y), ..default() }).with_children(
                |plot| {
                    let Some(own) = own else { return };
                    plot.spawn(LineChart {
                        size,
                        line: scaled(&own.points),
                        comparison: best.map_or(Vec::new(), |best| scaled(&best.points)),
                    });
                    for &(point, tile) in own.best_tiles.iter().rev().take(3).rev() {
                        let at = (point / top * size + Vec2::new(-side / 2.0, 6.0))
                            .clamp(Vec2::ZERO, size - side);
                        let place = Node {
                            position_type: PositionType::Absolute,
                            left: px(at.x),
                            bottom: px(at.y),
                            ..default()
                        };
                        plot.spawn((
                            place,
                            children![tile_group(
                                UVec2::ONE,
                                pitch,
                                vec![(
                                    UVec2::ZERO,
                                    Art::Miniature { face: Face::Number(tile), pitch },
                                    ()
                                )],
                                layout
                            )],
                        ));
                    }
                },
            );
        });
    }
}

/// Spawns named figures side by side, which come up after `beats` others.
fn spawn_figures(
    list: &mut ChildSpawnerCommands,
    figures: Vec<(LocalizedText, (LocalizedText, Tone))>,
    size: f32,
    width: f32,
    beats: usize,
) {
    if figures.is_empty() {
        return;
    }
    let most_across = (width / 74.0) as usize;
    let across = figures.len().div_ceil(figures.len().div_ceil(most_across)).max(3);
    list.spawn(grid(across, 4.0)).with_children(|cells| {
        for (place, (name, (value, colour))) in figures.into_iter().enumerate() {
            let value =
                (heavy(value, size, colour), Fit { size, width: width / across as f32 - 10.0 });
            cells.spawn((column(0.0), AppearsAfter(beats + place), children![label(name), value]));
        }
    });
}
