//! File dialogs, dropped files and the clipboard, none of which holds up a frame.

use std::{
    path::Path,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
    time::{Duration, Instant},
};

use bevy::{
    platform::future::block_on,
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use rfd::AsyncFileDialog;

use crate::{
    app::{
        Stage,
        library::{Library, cause_name},
        screens::Notice,
        strings::Phrase,
        transfer::{Arrival, Errand, Source},
    },
    bots::twenty48::network,
    rules::notation::excerpt,
    store::files::{read_file, write_file},
};

/// A desktop without a file dialog answers as if it was cancelled, but sooner than anyone could.
const QUICKEST_CANCEL: Duration = Duration::from_millis(500);

type Report = Result<Arrival, Notice>;

/// It stays on the main thread, where macOS wants its dialogs opened.
struct Courier {
    reports: (Sender<Report>, Receiver<Report>),
    /// On X11, what is copied lasts only as long as this does.
    clipboard: Arc<Mutex<Option<arboard::Clipboard>>>,
    /// An open dialog holds a clone.
    dialog: Arc<()>,
    /// To wake it when a report is in.
    window: EventLoopProxy<WinitUserEvent>,
}

pub(super) fn plugin(app: &mut App) {
    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    app.insert_non_send(Courier {
        window,
        reports: mpsc::channel(),
        clipboard: default(),
        dialog: default(),
    })
    .add_systems(PreUpdate, bring.in_set(Stage::Route))
    .add_systems(Update, run_errands.in_set(Stage::Follow));
}

fn run_errands(
    courier: NonSend<Courier>,
    (mut errands, mut drops): (MessageReader<Errand>, MessageReader<FileDragAndDrop>),

    library: Res<Library>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            courier.send(move || Some(fetch(&path_buf)));
        }
    }
    for errand in errands.read().cloned() {
        let (clipboard, has_dialog) =
            (courier.clipboard.clone(), Arc::strong_count(&courier.dialog) > 1);
        match errand {
            Errand::Export { .. } | Errand::PickFile if has_dialog => {}
            Errand::Install => {}
            Errand::Export { name, bytes } => {
                let otherwise = library.location(&name);
                let dialog = AsyncFileDialog::new().set_file_name(name).save_file();
                courier.ask(dialog, move |path| {
                    Some(Err(export(path.or(otherwise.as_deref().map(Path::new))?, &bytes)))
                });
            }
            Errand::PickFile => courier.ask(AsyncFileDialog::new().pick_file(), |path| {
                Some(path.map_or(Err(Notice::warning("no-file-dialog")), fetch))
            }),
            Errand::Copy(text, said) => courier.send(move || {
                let copied = with_clipboard(&clipboard, |clipboard| clipboard.set_text(text));
                Some(Err(copied.map_or(Notice::warning("copy-failed"), |()| Notice::news(said))))
            }),
            Errand::FetchNetwork => courier.send(|| {
                Some(Ok(Arrival { source: Source::Network, bytes: network::FILE.into() }))
            }),
            Errand::Paste => courier.send(move || {
                let text = with_clipboard(&clipboard, |clipboard| clipboard.get_text());
                Some(
                    text.map(|text| Arrival { source: Source::Clipboard, bytes: text.into() })
                        .ok_or(Notice::warning("paste-failed")),
                )
            }),
        }
    }
}

fn bring(
    courier: NonSend<Courier>,
    (mut arrivals, mut notices): (MessageWriter<Arrival>, MessageWriter<Notice>),
) {
    for report in courier.reports.1.try_iter() {
        match report {
            Ok(arrival) => drop(arrivals.write(arrival)),
            Err(notice) => drop(notices.write(notice)),
        }
    }
}

impl Courier {
    fn send(&self, errand: impl FnOnce() -> Option<Report> + Send + 'static) {
        let (reports, window) = (self.reports.0.clone(), self.window.clone());
        std::thread::spawn(move || {
            reports.send(errand()?).ok()?;
            window.send_event(WinitUserEvent::WakeUp).ok()
        });
    }

    /// Calls `then` with the file that was chosen, or with none if there is no dialog to choose in.
    fn ask(
        &self,
        dialog: impl Future<Output = Option<rfd::FileHandle>> + Send + 'static,
        then: impl FnOnce(Option<&Path>) -> Option<Report> + Send + 'static,
    ) {
        let (is_open, start) = (self.dialog.clone(), Instant::now());
        self.send(move || {
            let file = block_on(dialog);
            drop(is_open);
            (file.is_some() || start.elapsed() < QUICKEST_CANCEL)
                .then(|| then(file.as_ref().map(rfd::FileHandle::path)))?
        });
    }
}

fn with_clipboard<T>(
    clipboard: &Mutex<Option<arboard::Clipboard>>,
    act: impl FnOnce(&mut arboard::Clipboard) -> Result<T, arboard::Error>,
) -> Option<T> {
    let mut clipboard = clipboard.lock().ok()?;
    *clipboard = clipboard.take().or_else(|| arboard::Clipboard::new().ok());
    act(clipboard.as_mut()?).ok()
}

fn fetch(path: &Path) -> Report {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match read_file(path) {
        Ok(bytes) => Ok(Arrival { source: Source::File(name), bytes }),
        Err(error) => Err(Notice::warning(
            Phrase::new("read-failed")
                .with_text("name", excerpt(&name))
                .with_text("cause", cause_name(error.kind())),
        )),
    }
}

fn export(path: &Path, bytes: &[u8]) -> Notice {
    match write_file(path, bytes) {
        Ok(()) => Notice::news(Phrase::new("exported").with_text("path", path.display())),
        Err(error) => Notice::warning(
            Phrase::new("export-failed")
                .with_text("path", path.display())
                .with_text("cause", cause_name(error.kind())),
        ),
    }
}
