//! How far the player has come in the Journey, worked out from the finished games. Each of those
//! holds the stars that it earned, so a later change to a level takes none away.

use super::{Aids, Store, Summary};
use crate::rules::journey::{Chapter, LEVELS};

/// After this many lost tries, the game offers a hint, and the next level opens without a star.
pub const TRIES_BEFORE_HELP: u32 = 3;

impl Aids {
    /// Returns the most stars that a level can earn. Help leaves one, and a bot's play none.
    pub fn most_stars(self) -> u8 {
        if self.has_bot() {
            0
        } else if self.any() {
            1
        } else {
            3
        }
    }
}

impl Summary {
    /// Returns the stars that this game has earned.
    pub fn stars(&self) -> u8 {
        let by_pieces = self.outcome.splits.as_slice().first().copied().unwrap_or(0);
        if self.options.is_level() { by_pieces.min(self.aids.most_stars().into()) as u8 } else { 0 }
    }
}

/// How the player has fared in one level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub stars: u8,
    pub tries: u32,
}

impl Standing {
    /// Returns whether the level has been lost often enough for help to be offered.
    pub fn is_stuck(self) -> bool {
        self.stars == 0 && self.tries >= TRIES_BEFORE_HELP
    }

    pub fn opens_the_next(self) -> bool {
        self.stars > 0 || self.is_stuck()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journey([Standing; LEVELS as usize]);

impl Journey {
    /// Returns a level's standing. A number that no level has was never played.
    pub fn level(&self, number: u32) -> Standing {
        self.0.get((number as usize).wrapping_sub(1)).copied().unwrap_or_default()
    }

    pub fn stars_in(&self, chapter: Chapter) -> u32 {
        chapter.levels().map(|number| u32::from(self.level(number).stars)).sum()
    }

    pub fn total_stars(&self) -> u32 {
        Chapter::ALL.into_iter().map(|chapter| self.stars_in(chapter)).sum()
    }

    pub fn levels_won_in(&self, chapter: Chapter) -> u32 {
        chapter.levels().filter(|&number| self.level(number).stars > 0).count() as u32
    }

    /// Returns whether the map lets the player into a level. One that a link has opened stays open.
    pub fn is_open(&self, number: u32) -> bool {
        let is_reached = || self.level(number - 1).opens_the_next() || self.level(number).tries > 0;
        number == 1 || (2..=LEVELS).contains(&number) && is_reached()
    }

    /// Returns whether the chapter's rival is behind the player.
    pub fn is_past(&self, chapter: Chapter) -> bool {
        self.level(*chapter.levels().end()).opens_the_next()
    }

    /// Returns the level to play next: the first that is not behind the player, or else the first
    /// with the fewest stars. One that was lost again and again is next until a later one is tried.
    pub fn next_level(&self) -> u32 {
        let is_behind = |number: u32| {
            let level = self.level(number);
            level.stars > 0 || (level.is_stuck() && self.level(number + 1).tries > 0)
        };
        let weakest = (1..=LEVELS).min_by_key(|&number| self.level(number).stars);
        (1..=LEVELS).find(|&number| !is_behind(number)).or(weakest).unwrap_or(1)
    }
}

impl Store {
    pub fn journey(&self) -> Journey {
        let mut levels = [Standing::default(); LEVELS as usize];
        for lesson in levels.iter_mut().take(self.settings.tutorial_steps_passed() as usize) {
            lesson.stars = 1;
        }
        for game in
            self.games().filter(|game| game.options.chapter().is_some() && !game.aids.has_bot())
        {
            let level = &mut levels[game.options.edition as usize - 1];
            (level.stars, level.tries) = (level.stars.max(game.stars()), level.tries + 1);
        }
        Journey(levels)
    }
}
