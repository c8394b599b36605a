//! The folder of `--replays`.

use std::{
    io::ErrorKind,
    path::Path,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
    time::SystemTime,
};

use crate::{
    rules::Recording,
    store::{
        Aids, Replay,
        files::{read_file, write_new_file},
        import::read_replay,
    },
};

pub struct Replays<'a> {
    folder: &'a Path,
    /// How many games got a suffix because another file had their usual name.
    pub renamed: AtomicU64,
}

pub enum ReplayError {
    /// The game is too long for a replay. The tournament goes on, since the next may be shorter.
    TooLarge(String),
    Failed(String),
}

impl<'a> Replays<'a> {
    pub fn new(folder: &'a Path) -> Result<Self, String> {
        std::fs::create_dir_all(folder)
            .map_err(|error| format!("cannot make {}: {error}", folder.display()))?;
        Ok(Self { folder, renamed: AtomicU64::new(0) })
    }

    /// Writes a game as a replay, never over another file. A game that is there already is not
    /// written twice.
    pub fn write(&self, player: usize, name: &str, game: &Recording) -> Result<(), ReplayError> {
        let now = SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_secs());
        let (name, seed) =
            (name.replace(|sign: char| !sign.is_alphanumeric(), "-"), game.header.seed);
        // A library treats replays with the same id as one game, so the id must tell games apart.
        let options = game.header.options.to_query();
        let marks = [name.as_bytes(), options.as_bytes(), game.logs()[0].bytes()].concat();
        let id = seed.rotate_left(32) ^ u64::from(crc32fast::hash(&marks));
        let replay = Replay::of(game, id, Aids::default().with_bot(), now);
        let (bytes, stem) = (replay.to_bytes(), format!("{}-{name}-{seed}", player + 1));
        read_replay(&bytes).map_err(|error| {
            ReplayError::TooLarge(format!("{stem} is not kept as a replay: {error}"))
        })?;
        let is_this_game = |path: &Path| {
            let old = path.is_file().then(|| Replay::from_bytes(&read_file(path).ok()?).ok());
            old.flatten().is_some_and(|old| old.header() == game.header && old.logs == replay.logs)
        };
        for copy in 1_u64.. {
            let suffix = if copy == 1 { String::new() } else { format!("_{copy}") };
            let path = self.folder.join(format!("{stem}{suffix}.tfreplay"));
            match write_new_file(&path, &bytes) {
                Ok(()) => {}
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(ReplayError::Failed(format!(
                        "cannot write {}: {error}",
                        path.display()
                    )));
                }
                Err(_) if is_this_game(&path) => {}
                Err(_) => continue,
            }
            self.renamed.fetch_add((copy > 1).into(), Relaxed);
            break;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Header, TICK_MS},
        tournament::Arena,
    };

    #[test]
    fn a_game_that_no_reader_would_take_is_not_written() {
        let folder = std::env::temp_dir().join(format!("tilefall-replays-{}", std::process::id()));
        let replays = Replays::new(&folder).unwrap();
        let mut game = Recording::new(Header::new(Arena::Blocks.options(), 7));
        let hour = u64::from(3_600_000 / TICK_MS);
        game.game.pass(23 * hour);
        assert!(replays.write(0, "short", &game).is_ok());
        game.game.pass(hour);
        let refusal = replays.write(0, "long", &game);
        assert!(matches!(refusal, Err(ReplayError::TooLarge(why)) if why.contains("24 hours")));
        assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 1);
        std::fs::remove_dir_all(folder).unwrap();
    }
}
