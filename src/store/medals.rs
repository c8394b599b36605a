//! The medals that a player holds, worked out from their games.

use std::collections::BTreeMap;

use super::{Store, Summary};
use crate::rules::{GameKind, Medal, MedalScale, Mode, Options, Points, duel::Opponent};

impl Summary {
    /// Returns what this one game is worth on the scale of its mode's medals.
    pub fn medal_value(&self) -> Option<Points> {
        let result = self.result().filter(|_| self.aids.is_own_play())?;
        match (self.options.medal_scale()?, self.options.opponent()) {
            (MedalScale::Result(_), _) => Some(result),
            (MedalScale::OpponentLevel, Some(Opponent::Level(level))) => Some(level.into()),
            _ => None,
        }
    }
}

impl Store {
    /// Returns the player's best on the scale of the medals for `options`.
    pub fn medal_value(&self, options: Options) -> Option<Points> {
        match options.medal_scale()? {
            MedalScale::Result(_) => self.best(options)?.medal_value(),
            MedalScale::OpponentLevel => {
                let matches = self.results().filter(|game| game.options.is_same_mode(options));
                matches.filter_map(Summary::medal_value).max()
            }
            MedalScale::Stars => {
                Some(self.journey().total_stars().into()).filter(|&stars| stars > 0)
            }
            MedalScale::PuzzlesSolved => {
                Some(self.own_puzzle_count() as Points).filter(|&count| count > 0)
            }
        }
    }

    pub fn medal(&self, options: Options) -> Option<Medal> {
        options.medals()?.earned(self.medal_value(options)?)
    }

    /// Lists each mode's best medal, whichever options it was earned with.
    pub(super) fn best_medals(&self) -> Vec<Medal> {
        let mut best = BTreeMap::<(GameKind, Mode), Medal>::new();
        let of_games = self.results().filter_map(|game| Some((game.options, game.medal_value()?)));
        let of_lists = [Mode::Puzzles, Mode::Journey].into_iter().filter_map(|mode| {
            let options = Options::new(GameKind::Fusion, mode)?;
            Some((options, self.medal_value(options)?))
        });
        for (options, value) in of_games.chain(of_lists) {
            if let Some(medal) = options.medals().and_then(|medals| medals.earned(value)) {
                let held = best.entry((options.kind(), options.mode())).or_insert(medal);
                *held = medal.max(*held);
            }
        }
        best.into_values().collect()
    }
}
