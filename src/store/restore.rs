//! Takes in a part of a backup, and notes what it added so that it can be undone.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{
    Backup, Key, REPLAYS, Replay, SETTINGS, Store, Summary,
    bests::peak_path,
    envelope::{self, Kind},
    feats::Feats,
    loading::aside_path,
    replay_path,
    settings::{self, Settings, Switch},
};

const RECEIPT: &str = "last.tfimport";

/// What is taken from a backup.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Everything,
    /// Saves, records and replays are taken as the player's own.
    Games,
    Settings,
    /// Replays are taken only to be watched, and are never ranked.
    Replays,
}

/// What an import added. The order and types of these fields are the format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Receipt {
    games: Vec<u64>,
    pins: Vec<u64>,
    peaks: Vec<u64>,
    saves: Vec<Summary>,
    former_settings: Option<String>,
    /// Whether the import was undone. The receipt is still kept then, for other windows to forget
    /// the same games.
    is_undone: bool,
    /// The imported feats. They stay here until the next import, so that an undo leaves what was
    /// done in the meantime.
    pub(super) feats: Feats,
    positions: Vec<u64>,
}

impl Receipt {
    /// Counts the imported games, finished or not, and the replays that are only to watch.
    pub fn count(&self) -> usize {
        let games = self.keys();
        let only_pinned = self.pins.iter().filter(|&&key| !games.contains(&Key(key)));
        games.len() + only_pinned.count() + self.saves.len()
    }

    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    pub fn has_settings(&self) -> bool {
        self.former_settings.is_some()
    }

    pub(super) fn keys(&self) -> BTreeSet<Key> {
        self.games.iter().copied().map(Key).collect()
    }
}

impl Store {
    /// Adds a share of a backup to the store, and removes no game.
    pub fn restore(&mut self, backup: Backup, share: Share) -> Receipt {
        self.refresh();
        let mut receipt = Receipt::default();
        if matches!(share, Share::Everything | Share::Settings) {
            receipt.former_settings = self.restore_settings(backup.settings.clone());
        }
        match share {
            Share::Everything | Share::Games => self.restore_games(backup, &mut receipt),
            Share::Replays => {
                let all = backup.replays.into_iter().chain(backup.pinned);
                let new = all.filter(|replay| !self.has_replay(replay.summary.key()));
                self.restore_pins(new.collect(), &mut receipt);
            }
            Share::Settings => {}
        }
        // An import that brings nothing leaves the one before it to be undone.
        if receipt != Receipt::default() {
            // The earlier import can no longer be undone, so its feats become the player's own.
            self.keep_feats(self.feats());
            self.keep_receipt(receipt.clone());
        }
        self.tidy(false);
        receipt
    }

    fn restore_games(&mut self, backup: Backup, receipt: &mut Receipt) {
        if self.feats().with(backup.feats) != self.feats() {
            receipt.feats = backup.feats;
        }
        self.load_positions();
        receipt.positions =
            backup.positions.into_iter().filter_map(|it| self.keep_position(it)).collect();
        // Only a deletion that is known can be taken back.
        self.load_deletions();
        let of_replays = backup.replays.iter().map(|replay| replay.summary);
        for game in backup.games.into_iter().chain(of_replays) {
            self.note_restored(game.key());
            if self.games.insert(game.key(), game).is_none() {
                receipt.games.push(game.key().0);
            }
        }
        if !receipt.games.is_empty() {
            self.write_history(Vec::new());
        }
        backup.saves.into_iter().for_each(|save| self.restore_save(save, receipt));
        self.restore_pins(backup.pinned, receipt);
        for replay in backup.replays {
            if !self.replays.contains_key(&replay.summary.key()) {
                self.keep(REPLAYS, replay);
            }
        }
        for peak in backup.peaks {
            if self.is_new_peak(&peak) && !self.is_deleted_peak(&peak) {
                receipt.peaks.extend((!self.peaks.contains_key(&Key(peak.id))).then_some(peak.id));
                self.keep_peak(peak);
            }
        }
    }

    fn restore_save(&mut self, save: Replay, receipt: &mut Receipt) {
        match self.saves.get(&save.summary.id) {
            _ if self.has_ended(&save) => {}
            Some(known) if known.continues(&save) => {}
            Some(known) if save.continues(known) => self.keep_save(save),
            Some(known) => self.restore_save(save.parted_from(known), receipt),
            None => {
                receipt.saves.push(save.summary);
                self.keep_save(save);
            }
        }
    }

    fn restore_pins(&mut self, replays: Vec<Replay>, receipt: &mut Receipt) {
        for replay in replays {
            if !self.is_pinned(replay.summary.key()) {
                receipt.pins.push(replay.summary.key().0);
                self.pin(replay);
            }
        }
    }

    /// Takes the imported settings, and returns the former ones if they differ.
    fn restore_settings(&mut self, mut new: Settings) -> Option<String> {
        // These belong to the machine, not the player.
        for switch in [Switch::VerticalSync, Switch::FullScreen, Switch::SeeThrough] {
            new[switch] = self.settings[switch];
        }
        // No file from elsewhere may name a program to run.
        new.program.clone_from(&self.settings.program);
        let former = (new != self.settings).then(|| settings::write(&self.settings))?;
        self.writer.submit(|storage| match storage.read(SETTINGS)? {
            Some(old) => storage.write(&aside_path(SETTINGS, &old), &old),
            None => Ok(()),
        });
        self.set_settings(new);
        Some(former)
    }

    fn keep_receipt(&mut self, receipt: Receipt) {
        let file = envelope::seal(Kind::Receipt, &receipt);
        self.last_import = Some(receipt);
        if !self.off_limits.contains(RECEIPT) {
            self.writer.submit(move |storage| storage.write(RECEIPT, &file));
        }
    }

    /// Returns the receipt of the import that can be undone, if there is one.
    pub fn last_import(&self) -> Option<&Receipt> {
        self.last_import.as_ref().filter(|receipt| !receipt.is_undone)
    }

    /// Takes back the last import. What has been played since stays, and so does an imported save
    /// that was played on.
    pub fn undo_import(&mut self) {
        self.refresh();
        let Some(receipt) = self.last_import().cloned() else { return };
        if let Some(former) = &receipt.former_settings {
            self.restore_settings(settings::read(former.as_bytes()).0);
        }
        for save in &receipt.saves {
            if self.save_of(save.id).is_some_and(|now| now.summary == *save) {
                self.drop_save(save.id);
            }
        }
        receipt.positions.iter().for_each(|&id| self.forget_position(id));
        for &key in &receipt.pins {
            self.unpin(Key(key));
            self.unpinned.remove(&Key(key));
        }
        let replays = receipt.games.iter().map(|&key| replay_path(REPLAYS, key));
        let paths: Vec<_> = replays.chain(receipt.peaks.iter().copied().map(peak_path)).collect();
        self.writer.submit(move |storage| paths.iter().try_for_each(|path| storage.remove(path)));
        self.keep_receipt(Receipt { is_undone: true, ..receipt });
        self.forget_undone_import();
        self.write_history(Vec::new());
    }

    pub(super) fn load_last_import(&mut self) {
        // After a failed write, the file is behind.
        if self.is_working()
            && let Some(receipt) = self.load(RECEIPT, |file| envelope::open(Kind::Receipt, file))
        {
            self.last_import = Some(receipt);
        }
        self.forget_undone_import();
    }

    fn forget_undone_import(&mut self) {
        let Some(receipt) = self.last_import.as_ref().filter(|receipt| receipt.is_undone) else {
            return;
        };
        for key in receipt.keys() {
            let was_there = self.games.remove(&key).is_some();
            self.games_in_history = self.games_in_history.saturating_sub(was_there.into());
            self.replays.remove(&key);
            self.unconfirmed.remove(&(key, REPLAYS));
        }
        self.peaks.retain(|_, peak| !receipt.peaks.contains(&peak.id));
        self.saves.retain(|_, save| !receipt.saves.contains(&save.summary));
    }
}
