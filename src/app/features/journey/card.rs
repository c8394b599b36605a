//! The card of the level that is selected on the map.

use bevy::prelude::*;

use super::JourneyAction;
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            routes::Navigate,
            screen::Screen,
            strings::LocalizedText,
            theme,
        },
        shell::{
            facts, levels,
            page::{note, pane},
        },
        widgets::{
            Dimmed, Fit, TARGET, Thumbnail, button, column, heavy, label, line, panel, plain,
            primary_button, row, spawn_list, stars, thumbnail_box,
        },
    },
    rules::{
        Game, Mode,
        journey::{Chapter, LEVELS},
        notation,
        puzzle::Puzzle,
    },
    store::{
        Store,
        journey::{Journey, Standing},
    },
};

/// The height of an upright card with only its name, its goal and its button.
const LEAST_UPRIGHT: f32 = 156.0;
/// An upright card has the stars' limits too if that leaves this much height to the map.
const ROOM_FOR_MAP: f32 = 380.0;

pub(super) fn how_to_open(number: u32) -> LocalizedText {
    LocalizedText::new("level-locked").with_count("number", number - 1)
}

pub(super) struct Card<'a> {
    number: u32,
    level: Puzzle,
    standing: Standing,
    is_open: bool,
    has_save: bool,
    layout: &'a Layout,
}

impl<'a> Card<'a> {
    pub fn of(number: u32, journey: &Journey, store: &Store, layout: &'a Layout) -> Self {
        let level = Puzzle::built_in(Mode::Journey, number).expect("only levels can be selected");
        let mut saved = store.saves().into_iter().map(|save| save.summary.options);
        let has_save = saved.any(|options| options.is_level() && options.edition == number);
        Self {
            number,
            level,
            standing: journey.level(number),
            is_open: journey.is_open(number),
            has_save,
            layout,
        }
    }

    pub fn upright_height(&self, room: f32) -> f32 {
        (room - ROOM_FOR_MAP).clamp(LEAST_UPRIGHT, 244.0).floor()
    }

    pub fn spawn(&self, parent: &mut ChildSpawnerCommands, size: Vec2) {
        let (layout, padding) = (self.layout, self.layout.pick(22.0, 10.0, 12.0));
        let width = size.x - 2.0 * padding - 2.0;
        parent
            .spawn(panel(Node { height: px(size.y), ..pane(Some(size.x), 6.0) }, padding))
            .with_children(|card| {
                spawn_list(card, 0.0, |list| {
                    list.spawn(pane(Some(width), layout.pick(12.0, 6.0, 6.0))).with_children(
                        |parts| {
                            self.spawn_name(parts, width);
                            if layout.form == Form::Wide {
                                self.spawn_picture(
                                    parts,
                                    Vec2::new(width, (size.y - 400.0).clamp(120.0, 220.0)),
                                );
                            }
                            self.spawn_goal(parts, width);
                            self.spawn_limits(parts, width);
                        },
                    );
                });
                self.spawn_buttons(card);
            });
    }

    fn spawn_name(&self, parts: &mut ChildSpawnerCommands, width: f32) {
        let (layout, name) = (self.layout, facts::level_name(self.number, &self.level));
        let (size, star) = (layout.pick(28.0, 18.0, 19.0), layout.pick(24.0, 20.0, 22.0));
        parts.spawn(line(0.0)).with_children(|top| {
            top.spawn(pane(Some(width - 3.0 * star - 4.0), 0.0)).with_children(|words| {
                let name = if layout.form == Form::Wide {
                    words.spawn(label(
                        LocalizedText::new("level-number").with_count("number", self.number),
                    ));
                    name
                } else {
                    LocalizedText::facts([LocalizedText::number(self.number), name])
                };
                words.spawn((
                    heavy(name, size, theme::TEXT),
                    Fit { size, width: width - 3.0 * star },
                ));
            });
            top.spawn(stars(self.standing.stars, star));
        });
    }

    fn spawn_picture(&self, parts: &mut ChildSpawnerCommands, size: Vec2) {
        let (game, room) = (Game::from_puzzle(&self.level), size - 16.0);
        let grid = game.board().grid();
        let picture = match Chapter::of_rival(self.number) {
            Some(chapter) => Thumbnail::of_rows(chapter.rival_face(), room),
            None => Thumbnail {
                rows: notation::rows_of(grid, grid.stack_height().max(4)),
                room,
                has_cells: true,
            },
        };
        parts.spawn((thumbnail_box(size), children![picture]));
    }

    fn spawn_goal(&self, parts: &mut ChildSpawnerCommands, width: f32) {
        let (layout, side) = (self.layout, self.layout.pick(42.0, 34.0, 34.0));
        let mut details = levels::conditions(&self.level);
        let chapter = Chapter::of_level(self.number).unwrap_or_default();
        if Chapter::of_rival(self.number).is_some() {
            details.push(facts::about_rival(chapter));
            details.push("tip-rival".into());
        } else if layout.form != Form::Wide && *chapter.levels().start() == self.number {
            details.extend(chapter.twist().map(levels::about_twist));
        }
        if details.is_empty() {
            details.push("level-waits".into());
        }
        parts.spawn(line(10.0)).with_children(|both| {
            levels::spawn_goal_sign(both, self.level.goal, side);
            both.spawn(pane(Some(width - side - 10.0), 0.0)).with_children(|words| {
                words.spawn(heavy(
                    facts::goal(self.level.goal, "goal"),
                    layout.pick(17.0, 15.0, 15.0),
                    theme::TEXT,
                ));
                words.spawn(note(LocalizedText::Joined(details, " ")));
            });
        });
    }

    fn spawn_limits(&self, parts: &mut ChildSpawnerCommands, width: f32) {
        let (layout, task) = (self.layout, self.level.task());
        let side = layout.pick(22.0, 18.0, 18.0);
        parts.spawn(column(layout.pick(6.0, 2.0, 2.0))).with_children(|lines| {
            for count in 1..=3 {
                let words = levels::star_limit(
                    if count == 1 { "star-first" } else { "star-more" },
                    task,
                    count,
                );
                let words = (
                    plain(words, 14.0, theme::TEXT),
                    Fit { size: 14.0, width: 1.15 * (width - 3.0 * side - 16.0) },
                );
                lines.spawn((line(12.0), children![stars(count, side), words]));
            }
            if Chapter::of_rival(self.number).is_none() {
                lines.spawn(note("level-unaided"));
            }
        });
    }

    fn spawn_buttons(&self, card: &mut ChildSpawnerCommands) {
        let words = match (self.is_open, self.has_save) {
            (false, _) => how_to_open(self.number),
            (_, true) => "continue".into(),
            _ => "play".into(),
        };
        card.spawn(Node { flex_shrink: 0.0, ..row(8.0) }).with_children(|buttons| {
            buttons
                .spawn(primary_button(
                    words,
                    JourneyAction::Play,
                    self.layout.pick(56.0, TARGET, 48.0),
                ))
                .insert_if(Dimmed, || !self.is_open);
            if self.number == LEVELS && self.standing.stars > 0 {
                buttons.spawn(button("see-ending", Navigate::Open(Screen::Finale), true));
            }
        });
    }
}
