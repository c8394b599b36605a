//! The storage of a desktop: files in the usual folders.

#[cfg(unix)]
use std::os::unix::fs::{MetadataExt, fchown};
use std::{
    fs::{self, File, Metadata},
    io::{self, ErrorKind, Read, Write},
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    time::{Duration, SystemTime},
};

use etcetera::BaseStrategy;

use super::{Queue, SETTINGS, Storage, Task, import::LARGEST_FILE};

const UNFINISHED: &str = ".part";
/// An unfinished file this old was left by a process that is gone.
const ABANDONED: Duration = Duration::from_secs(3600);

pub struct Files {
    /// The folder of the settings and the folder of all else, or None on a system that names no
    /// home folder.
    folders: Option<(PathBuf, PathBuf)>,
}

impl Files {
    /// Returns a storage that keeps everything in `folder`, or else in the platform's usual
    /// folders.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let usual = || {
            let system = etcetera::base_strategy::choose_native_strategy().ok()?;
            // macOS keeps its preferences folder for its own format.
            let config =
                if cfg!(target_os = "macos") { system.data_dir() } else { system.config_dir() };
            Some((config.join("tilefall"), system.data_dir().join("tilefall")))
        };
        Self { folders: folder.map(|folder| (folder.clone(), folder)).or_else(usual) }
    }

    pub fn path(&self, path: &str) -> io::Result<PathBuf> {
        let (config, data) =
            self.folders.as_ref().ok_or(io::Error::other("there is no home folder"))?;
        Ok(if path == SETTINGS { config } else { data }.join(path))
    }
}

fn unless_absent<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

/// Reads a file. It stops one byte past the largest file that any reader takes, so that an endless
/// one is refused.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Returns where a path leads, even if nothing is there yet, and what is there.
fn destination(path: &Path) -> io::Result<(PathBuf, Option<Metadata>)> {
    // A ring of links is an error here, so the walk below ends.
    let (mut path, old) = (path.to_owned(), unless_absent(fs::metadata(path))?);
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        // A rename would get past the file's own protection.
        Some(old) if old.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        // A shell's `>(command)` is a link to a pipe that has no path of its own.
        Some(old) if !old.is_file() => {}
        _ => {
            while let Ok(target) = fs::read_link(&path) {
                path.pop();
                path.push(target);
            }
        }
    }
    Ok((path, old))
}

fn draft_of(path: &Path) -> PathBuf {
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}{UNFINISHED}", std::process::id()));
    draft.into()
}

/// Writes beside the file and renames, so that nobody ever meets half of it. A symbolic link is
/// followed, a pipe is written into, and a file keeps its mode.
fn replace_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let (path, old) = destination(path)?;
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        return fs::write(path, bytes);
    }
    let draft = draft_of(&path);
    let written = File::create(&draft).and_then(|mut file| {
        if let Some(old) = &old {
            // Only root may give a file away, and some file systems have neither owners nor modes.
            #[cfg(unix)]
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()))
                .or_else(|_| fchown(&file, None, Some(old.gid())));
            let _ = file.set_permissions(old.permissions());
        }
        file.write_all(bytes)?;
        file.sync_all()
    });
    written.and_then(|()| fs::rename(&draft, &path)).inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// Writes to a path that the user has named. A file with several names is written in place, since a
/// rename would part them. The storage's own are not, so that a crash never leaves half a save.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    #[cfg(unix)]
    if destination(path)?.1.is_some_and(|old| old.nlink() > 1) {
        return fs::write(path, bytes);
    }
    replace_file(path, bytes)
}

/// Writes a new file. It fails if anything has that name, even if another process has only just
/// made it.
pub fn write_new_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let written = File::create_new(path)?.write_all(bytes);
    written.inspect_err(|_| drop(fs::remove_file(path)))
}

/// Finds out before long work whether [`write_file`] would be refused, and changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let (path, old) = destination(path)?;
    match old {
        // To open a pipe and close it would tell its reader that all has been said.
        Some(old) if !old.is_file() => return Ok(()),
        Some(_) => drop(File::options().append(true).open(&path)?),
        None => {}
    }
    let draft = draft_of(&path);
    File::create(&draft)?;
    fs::remove_file(draft)
}

impl Storage for Files {
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let mut found = Vec::new();
        for entry in unless_absent(fs::read_dir(self.path(folder)?))?.into_iter().flatten() {
            let entry = entry?;
            // Another window may have just removed it.
            let (Ok(name), Ok(about)) = (entry.file_name().into_string(), entry.metadata()) else {
                continue;
            };
            if !name.ends_with(UNFINISHED) {
                found.push((name, about.len()));
            } else if about
                .modified()
                .is_ok_and(|time| time.elapsed().is_ok_and(|age| age > ABANDONED))
            {
                let _ = fs::remove_file(entry.path());
            }
        }
        Ok(found)
    }

    fn stamp(&self, folder: &str) -> Option<SystemTime> {
        let changed = fs::metadata(self.path(folder).ok()?).ok()?.modified().ok()?;
        // Some file systems keep time in steps of two seconds, so a fresh stamp may stand for two changes.
        (changed.elapsed().ok()?.as_secs() > 2).then_some(changed)
    }

    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        unless_absent(read_file(&self.path(path)?))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path(path)?;
        path.parent().map(fs::create_dir_all).transpose()?;
        replace_file(&path, bytes)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        unless_absent(fs::remove_file(self.path(path)?)).map(drop)
    }

    fn queue(&self) -> Box<dyn Queue> {
        let (queue, tasks) = mpsc::channel::<Task>();
        std::thread::spawn(move || tasks.into_iter().for_each(|task| task()));
        Box::new(OwnThread(queue))
    }

    fn location(&self, path: &str) -> Option<String> {
        Some(std::path::absolute(self.path(path).ok()?).ok()?.display().to_string())
    }
}

struct OwnThread(Sender<Task>);

impl Queue for OwnThread {
    fn push(&self, task: Task) {
        let _ = self.0.send(task);
    }

    fn finish(&self) {
        let (done, signal) = mpsc::channel::<()>();
        self.push(Box::new(move || drop(done)));
        let _ = signal.recv();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::{
        rules::GameKind,
        store::{Problem, Store, settings::Switch, tests::played},
    };

    #[cfg(unix)]
    #[test]
    fn another_windows_game_is_seen_in_a_folder_that_had_long_been_quiet() {
        let folder = std::env::temp_dir().join(format!("tilefall-quiet-{}", std::process::id()));
        let files = Arc::new(Files::new(Some(folder.clone())));
        let [mut first, mut second] = [(); 2].map(|()| Store::open(files.clone()));
        for number in 1..=2 {
            second.finish(played(GameKind::Blocks, number, 20));
            second.flush();
            assert_eq!(files.stamp("replays"), None);
            let long_ago = SystemTime::UNIX_EPOCH + Duration::from_secs(number);
            File::open(folder.join("replays")).unwrap().set_modified(long_ago).unwrap();
            assert_eq!(files.stamp("replays"), Some(long_ago));
            first.refresh();
            first.flush();
            assert_eq!(first.watchable().len() as u64, number);
        }
        fs::remove_dir_all(folder).unwrap();
    }

    #[test]
    fn a_folder_or_a_file_that_cannot_be_written_gives_one_notice() {
        let folder = std::env::temp_dir().join(format!("tilefall-files-{}", std::process::id()));
        let settings_file = folder.join(SETTINGS);
        fs::create_dir_all(&folder).unwrap();
        fs::write(&settings_file, "# Hands off").unwrap();
        let writable = fs::metadata(&settings_file).unwrap().permissions();
        let mut permissions = writable.clone();
        permissions.set_readonly(true);
        fs::set_permissions(&settings_file, permissions).unwrap();
        // Not even root can make a folder inside a file.
        for data in [settings_file.join("data"), folder.clone()] {
            let mut store = Store::open(Arc::new(Files::new(Some(data))));
            let mut settings = store.settings().clone();
            settings[Switch::Ghost] = false;
            store.set_settings(settings);
            store.finish(played(GameKind::Blocks, 1, 20));
            store.flush();
            assert!(matches!(store.new_problems()[..], [Problem::Unavailable(_)]));
            assert_eq!(store.watchable().len(), 1);
        }
        assert_eq!(fs::read_to_string(&settings_file).unwrap(), "# Hands off");
        assert_eq!(fs::read_dir(folder.join("replays")).unwrap().count(), 1);
        // Not every Windows removes a file that is read-only.
        fs::set_permissions(&settings_file, writable).unwrap();
        fs::remove_dir_all(folder).unwrap();
    }
}
