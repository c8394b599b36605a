//! The one best result that is shown for a mode, and the scores that no game has any longer.

use super::{
    Key, Store, Summary,
    envelope::{self, Kind},
    records::Table,
};
use crate::rules::Options;

pub(super) const PEAKS: &str = "peaks";

pub(super) fn peak_path(id: u64) -> String {
    format!("{PEAKS}/{id:016x}.tfhistory")
}

/// Returns the best of the games that the player made every move of, with or without undo and
/// hints.
pub fn best_of<'a>(options: Options, games: impl Iterator<Item = &'a Summary>) -> Option<Summary> {
    let table = Table::new(options, false);
    let games = games.filter(|game| game.options.is_same_mode(options) && game.aids.is_own_play());
    games
        .filter(|game| game.result().is_some() && Table::new(game.options, false) == table)
        .min_by_key(|game| game.rank())
        .copied()
}

impl Store {
    /// Returns the best game of a mode. Games under way count too, as they stood when they were
    /// left.
    pub fn best(&self, options: Options) -> Option<Summary> {
        best_of(options, self.results())
    }

    /// Returns the best game of a mode, leaving out the game with this id.
    pub fn best_without(&self, options: Options, id: u64) -> Option<Summary> {
        best_of(options, self.results().filter(|game| game.id != id))
    }

    /// Lists all that can be a best: finished games, peaks, and games under way.
    pub(super) fn results(&self) -> impl Iterator<Item = &Summary> {
        let saves = self.saves.values().map(|save| &save.summary);
        self.games().chain(self.peaks.values()).chain(saves.filter(|save| save.outcome.score > 0))
    }

    /// Keeps a game's score if it is the best. Call it before the score is undone, dropped, or
    /// played on by a bot.
    pub fn keep_if_best(&mut self, peak: Summary) {
        let lasting = self.games().chain(self.peaks.values());
        if peak.outcome.score > 0 && best_of(peak.options, lasting.chain([&peak])) == Some(peak) {
            self.keep_peak(peak);
        }
    }

    pub(super) fn keep_peak(&mut self, peak: Summary) {
        let path = peak_path(peak.id);
        if self.peaks.insert(Key(peak.id), peak) != Some(peak) && !self.off_limits.contains(&path) {
            let file = envelope::seal(Kind::History, &vec![peak]);
            self.writer.submit(move |storage| storage.write(&path, &file));
        }
    }

    pub(super) fn is_new_peak(&self, peak: &Summary) -> bool {
        self.peaks.get(&Key(peak.id)).is_none_or(|known| known.outcome.score < peak.outcome.score)
    }

    pub(super) fn load_peaks(&mut self) {
        for (name, _) in self.list(PEAKS) {
            let read = |file: &[u8]| envelope::open::<Vec<Summary>>(Kind::History, file);
            if name.ends_with(".tfhistory")
                && let Some([peak]) = self.load(&format!("{PEAKS}/{name}"), read).as_deref()
                && self.is_new_peak(peak)
            {
                self.peaks.insert(Key(peak.id), *peak);
            }
        }
    }
}
