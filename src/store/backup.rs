//! All of a player's data in one file.

use serde::{Deserialize, Serialize};

use super::{
    REPLAYS, ReadError, Replay, SETTINGS, Store, Summary,
    envelope::{self, Kind},
    loading::aside_path,
    settings::{self, Settings, Switch},
};

#[derive(Debug, PartialEq)]
pub struct Backup {
    settings: Settings,
    games: Vec<Summary>,
    saves: Vec<Replay>,
    replays: Vec<Replay>,
    pinned: Vec<Replay>,
}

/// It names no files, so it cannot ask for one to be written anywhere.
#[derive(Serialize, Deserialize)]
struct Stored {
    settings: String,
    games: Vec<Summary>,
    /// Saves, replays and pins, each as its own file would be.
    folders: [Vec<Vec<u8>>; 3],
}

impl Backup {
    pub const FILE_NAME: &str = "tilefall.tfbackup";

    pub fn to_bytes(&self) -> Vec<u8> {
        let folders = [&self.saves, &self.replays, &self.pinned]
            .map(|folder| folder.iter().map(Replay::to_bytes).collect());
        let settings = settings::write(&self.settings);
        envelope::seal(Kind::Backup, &Stored { settings, games: self.games.clone(), folders })
    }

    pub(super) fn from_bytes(file: &[u8]) -> Result<Self, ReadError> {
        let Stored { settings, games, folders } = envelope::open(Kind::Backup, file)?;
        let [saves, replays, pinned] = folders.map(|folder| {
            let read = |file: &Vec<u8>| match Replay::from_bytes(file) {
                Err(ReadError::Foreign) => Err(ReadError::Damaged),
                other => other,
            };
            folder.iter().map(read).collect::<Result<Vec<_>, _>>()
        });
        let (settings, _) = settings::read(settings.as_bytes());
        Ok(Self { settings, games, saves: saves?, replays: replays?, pinned: pinned? })
    }
}

impl Store {
    pub fn backup(&mut self) -> Backup {
        self.refresh();
        let (mut replays, mut pinned) = (Vec::new(), Vec::new());
        for key in self.watchable().iter().map(Summary::key) {
            let replay = self.replay(key);
            pinned.extend(replay.clone().filter(|_| self.is_pinned(key)));
            replays.extend(replay.filter(|_| self.is_own(key)));
        }
        let (games, saves) =
            (self.games().copied().collect(), self.saves.values().cloned().collect());
        Backup { settings: self.settings.clone(), games, saves, replays, pinned }
    }

    /// Adds to what is here, and removes no game. Returns how many finished games were new, and
    /// whether the settings changed.
    pub fn restore(&mut self, backup: Backup) -> (usize, bool) {
        self.refresh();
        let games_before = self.games.len();
        let games =
            backup.games.into_iter().chain(backup.replays.iter().map(|replay| replay.summary));
        self.games.extend(games.map(|game| (game.key(), game)));
        if self.games.len() > games_before {
            self.write_history(Vec::new());
        }
        for save in backup.saves {
            if self.is_ahead(&save) && !self.has_ended(&save) {
                self.keep_save(save);
            }
        }
        backup.pinned.into_iter().for_each(|replay| self.pin(replay));
        for replay in backup.replays {
            if !self.replays.contains_key(&replay.summary.key()) {
                self.keep(REPLAYS, replay);
            }
        }
        let former_settings = self.settings.clone();
        self.restore_settings(backup.settings);
        self.tidy(false);
        (self.games.len() - games_before, self.settings != former_settings)
    }

    fn restore_settings(&mut self, mut new: Settings) {
        // These belong to the machine, not the player.
        for switch in [Switch::VerticalSync, Switch::FullScreen, Switch::SeeThrough] {
            new[switch] = self.settings[switch];
        }
        // No file from elsewhere may name a program to run.
        new.program.clone_from(&self.settings.program);
        if new != self.settings {
            self.writer.submit(|vault| match vault.read(SETTINGS)? {
                Some(old) => vault.write(&aside_path(SETTINGS, &old), &old),
                None => Ok(()),
            });
            self.set_settings(new);
        }
    }
}
