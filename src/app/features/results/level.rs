//! The results of a level: its stars, what more would take, and the way on.

use bevy::prelude::*;

use super::{
    build_up::{AppearsAfter, Stamp},
    panel::Results,
    words,
};
use crate::{
    app::{
        base::{
            action::UiAction,
            routes::{CoachAction, Navigate},
            screen::Screen,
            strings::LocalizedText,
            theme,
        },
        session::{GameAction, Session, StartAction},
        shell::{
            CoachLine,
            dialogs::{Answer, answer},
            facts, levels,
        },
        widgets::{Bar, CENTRED_LINES, Fit, bar_at, column, heavy, line, plain, star},
    },
    rules::{
        Action, Ending, GameKind, Mode,
        journey::{Chapter, LEVELS, LEVELS_PER_CHAPTER},
        puzzle::{Goal, Puzzle},
    },
    sound::Effect,
    store::Store,
};

/// Returns the first button. The way into a new chapter leads over its map.
pub(super) fn way_on(number: u32, session: &Session, store: &Store) -> (&'static str, UiAction) {
    let has_won =
        store.games().any(|game| Some(game.key()) == session.recorded_as && game.stars() > 0);
    match number {
        _ if !has_won => ("try-again", GameAction::Restart.into()),
        LEVELS => ("see-ending", Navigate::Open(Screen::Finale).into()),
        _ if Chapter::of_level(number).is_none() => ("play-again", GameAction::Restart.into()),
        _ if Chapter::of_rival(number).is_some() => {
            ("next-chapter", Navigate::Open(Screen::Journey).into())
        }
        // The card of a rival says who it is and how to beat it.
        _ if Chapter::of_rival(number + 1).is_some() => {
            ("next-level", Navigate::Open(Screen::Journey).into())
        }
        _ => ("next-level", StartAction::Level(number + 1).into()),
    }
}

impl Results<'_> {
    fn stars(&self) -> u8 {
        self.summary().map_or(0, |game| game.stars())
    }

    fn is_stuck(&self) -> bool {
        self.store.journey().level(self.options.edition).is_stuck()
    }

    /// Returns the buttons beside the first.
    pub(super) fn level_buttons(&self) -> Vec<Answer> {
        let (number, has_won, key) =
            (self.options.edition, self.stars() > 0, self.session.recorded_as);
        vec![
            answer("level-again", GameAction::Restart).filter(|_| has_won && number > 0),
            answer("undo", GameAction::Play(Action::Undo))
                .filter(|_| self.game.can_travel(Action::Undo)),
            answer("level-hints", GameAction::RestartWithHints).filter(|_| self.is_stuck()),
            answer("level-skip", StartAction::Level(number + 1))
                .filter(|_| self.is_stuck() && number < LEVELS),
            answer("mode-ascent", StartAction::Mode(GameKind::Fusion, Mode::Ascent))
                .filter(|_| has_won && Chapter::of_rival(number) == Some(Chapter::Dusk)),
            key.and(answer("review", CoachAction::Review)),
            key.filter(|_| !self.is_stuck())
                .and_then(|key| answer("replay", StartAction::Watch(key))),
        ]
    }

    pub(super) fn spawn_level(&self, list: &mut ChildSpawnerCommands, level: &Puzzle, width: f32) {
        let (layout, number, stars) = (self.layout, self.options.edition, self.stars());
        let has_won = self.game.ending() == Some(Ending::Finished);
        let centred = || (CENTRED_LINES, Node { width: px(width), ..default() });
        list.spawn(Node {
            justify_content: JustifyContent::Center,
            align_items: AlignItems::End,
            ..line(2.0)
        })
        .with_children(|row| {
            for place in 1..=3 {
                let side = if has_won {
                    layout.pick(76.0, 40.0, 48.0)
                } else {
                    layout.pick(48.0, 26.0, 28.0)
                };
                let mut star =
                    row.spawn(star(place <= stars, if place == 2 { 1.25 * side } else { side }));
                star.insert_if(
                    (
                        Stamp(Effect::Star { number: place }),
                        AppearsAfter(2 * usize::from(place - 1)),
                    ),
                    || place <= stars,
                );
            }
        });
        let heading = if has_won { facts::goal(level.goal, "won") } else { "level-lost".into() };
        let place = match has_won {
            true => LocalizedText::new("level-won").with_count("number", number),
            false => LocalizedText::number(number),
        };
        let name = LocalizedText::facts(
            (number > 0).then_some(place).into_iter().chain([facts::level_name(number, level)]),
        );
        list.spawn(column(layout.pick(6.0, 1.0, 2.0))).with_children(|words| {
            let tone = if has_won { theme::REWARD } else { theme::QUIET_TEXT };
            words.spawn((heavy(name, layout.pick(17.0, 14.0, 14.0), tone), centred()));
            words
                .spawn(Node { justify_content: JustifyContent::Center, ..line(12.0) })
                .with_children(|both| {
                    // A goal's tile that a row fused into is nowhere in the well to be seen.
                    let size = layout.pick(38.0, 22.0, 26.0);
                    if has_won {
                        levels::spawn_goal_sign(both, level.goal, 1.2 * size);
                    }
                    both.spawn((
                        heavy(heading, size, theme::TEXT),
                        Fit { size, width: width - 1.2 * size - 12.0 },
                    ));
                });
            let sentence = if has_won { self.about_win(level) } else { self.about_loss(level) };
            words.spawn((
                plain(sentence, layout.pick(17.0, 14.0, 15.0), theme::QUIET_TEXT),
                centred(),
            ));
        });
        if let Some(chapter) = self.options.chapter().filter(|_| has_won) {
            let won = self.store.journey().levels_won_in(chapter);
            let words = LocalizedText::new("chapter-progress")
                .with_count("won", won)
                .with_count("count", LEVELS_PER_CHAPTER)
                .with_phrase("chapter", facts::chapter_name(chapter));
            let bar = bar_at(
                8.0,
                Bar { share: won as f32 / LEVELS_PER_CHAPTER as f32, colour: theme::GOLD },
            );
            list.spawn((
                column(6.0),
                children![bar, (plain(words, 13.0, theme::QUIET_TEXT), centred())],
            ));
        } else if self.is_stuck() {
            list.spawn((
                plain(
                    if number < LEVELS { "level-stuck" } else { "level-stuck-last" },
                    layout.pick(16.0, 14.0, 14.0),
                    theme::REWARD,
                ),
                centred(),
            ));
        } else if !has_won {
            list.spawn((CoachLine(width), Node { display: Display::None, ..default() }));
        }
    }

    /// Says what the win took, and what one more star would.
    fn about_win(&self, level: &Puzzle) -> LocalizedText {
        let (task, stars, aids) =
            (level.task(), self.stars(), self.session.aids.and_those_of(self.game));
        let cost = self.game.board().fusion().map_or(0, |fusion| task.cost(fusion));
        let took = LocalizedText::new(format!("level-took-{}", levels::star_unit(task)))
            .with_count("count", cost);
        let more = match stars {
            _ if aids.has_bot() => "level-by-bot".into(),
            _ if aids.any() => "level-helped".into(),
            3 => "level-perfect".into(),
            _ => levels::star_limit("star-needs", task, stars + 1)
                .with_count("stars", u32::from(stars) + 1),
        };
        LocalizedText::Joined(vec![took, more], " ")
    }

    /// Says why the level was lost, and how near it came.
    fn about_loss(&self, level: &Puzzle) -> LocalizedText {
        let (board, task) = (self.game.board(), level.task());
        let Some(fusion) = board.fusion() else { return "level-lost".into() };
        let is_used_up = task.star_pieces().is_some_and(|[most, ..]| board.moves() >= most.into())
            || fusion.pieces_left() == Some(0);
        let cause = match level.goal {
            goal if goal.is_lost(fusion) => return "lost-anchor".into(),
            _ if task.is_burnt(fusion) => "lost-embers",
            Goal::Last(_) if is_used_up => {
                return levels::star_limit("star-needs", task, 1).with_count("stars", 1);
            }
            _ if is_used_up => "lost-pieces",
            Goal::Rival => "lost-rival",
            _ => "lost-full",
        };
        let longest_chain = self.courses.own().map_or(0, |course| course.longest_chain);
        let nearness = (level.goal != Goal::Rival)
            .then(|| words::nearness(level.goal, board, longest_chain).0);
        LocalizedText::Joined([cause.into()].into_iter().chain(nearness).collect(), " ")
    }
}
