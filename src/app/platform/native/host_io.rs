//! File dialogs, dropped files and the clipboard, none of which holds up a frame.

use std::{
    path::Path,
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender},
    },
};

use bevy::{
    platform::future::block_on,
    prelude::*,
    winit::{DisplayHandleWrapper, EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use super::{
    clipboard::Clipboard,
    dialogs::{self, Answer},
};
use crate::{
    app::base::{
        error_text::cause_name,
        feedback::Notice,
        host::{DataReceived, HostRequest, Source},
        library::Library,
        stage::Stage,
        strings::LocalizedText,
    },
    bots::twenty48::network,
    rules::notation::excerpt,
    store::files::{read_file, write_file},
};

type Report = Result<DataReceived, Notice>;

/// The state of dialogs and the clipboard. It stays on the main thread, where macOS wants its
/// dialogs opened.
struct HostIo {
    reports: (Sender<Report>, Receiver<Report>),
    clipboard: Arc<Mutex<Clipboard>>,
    /// An open dialog holds a clone of this, so the count tells whether one is open.
    dialog: Arc<()>,
    /// Wakes the window when a report is in.
    window: EventLoopProxy<WinitUserEvent>,
}

pub(super) fn plugin(app: &mut App) {
    let window = (**app.world().resource::<EventLoopProxyWrapper>()).clone();
    let clipboard = Clipboard::new(app.world().resource::<DisplayHandleWrapper>());
    app.insert_non_send(HostIo {
        window,
        reports: mpsc::channel(),
        clipboard: Arc::new(Mutex::new(clipboard)),
        dialog: default(),
    })
    .add_systems(PreUpdate, pass_on_reports.in_set(Stage::ReadInput))
    .add_systems(Update, run_requests.in_set(Stage::React));
}

fn run_requests(
    host_io: NonSend<HostIo>,
    mut requests: MessageReader<HostRequest>,
    mut drops: MessageReader<FileDragAndDrop>,
    library: Res<Library>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop.clone() {
            host_io.send(move || Some(fetch(&path_buf)));
        }
    }
    for request in requests.read().cloned() {
        let (clipboard, has_dialog) =
            (host_io.clipboard.clone(), Arc::strong_count(&host_io.dialog) > 1);
        match request {
            HostRequest::Export { .. } | HostRequest::PickFile if has_dialog => {}
            HostRequest::Install | HostRequest::FetchFont => {}
            HostRequest::Export { name, bytes } => {
                let otherwise = library.location(&name);
                host_io.ask(dialogs::save_file(name), move |path| {
                    Some(Err(export(path.or(otherwise.as_deref().map(Path::new))?, &bytes)))
                });
            }
            HostRequest::PickFile => host_io.ask(dialogs::pick_file(), |path| {
                Some(path.map_or(Err(Notice::warning("no-file-dialog")), fetch))
            }),
            HostRequest::Copy(text, said) => host_io.send(move || {
                let copied = clipboard.lock().ok()?.copy(text);
                Some(Err(copied.map_or(Notice::warning("copy-failed"), |()| Notice::news(said))))
            }),
            HostRequest::FetchNetwork => host_io.send(|| {
                Some(Ok(DataReceived { source: Source::Network, bytes: network::FILE.into() }))
            }),
            HostRequest::Paste => host_io.send(move || {
                let text = clipboard.lock().ok()?.paste();
                Some(
                    text.map(|text| DataReceived { source: Source::Clipboard, bytes: text.into() })
                        .ok_or(Notice::warning("paste-failed")),
                )
            }),
        }
    }
}

fn pass_on_reports(
    host_io: NonSend<HostIo>,
    mut received: MessageWriter<DataReceived>,
    mut notices: MessageWriter<Notice>,
) {
    for report in host_io.reports.1.try_iter() {
        match report {
            Ok(data) => drop(received.write(data)),
            Err(notice) => drop(notices.write(notice)),
        }
    }
}

impl HostIo {
    fn send(&self, request: impl FnOnce() -> Option<Report> + Send + 'static) {
        let (reports, window) = (self.reports.0.clone(), self.window.clone());
        std::thread::spawn(move || {
            reports.send(request()?).ok()?;
            window.send_event(WinitUserEvent::WakeUp).ok()
        });
    }

    /// Calls `then` with the file that was chosen, or with none if there is no dialog to choose in.
    fn ask(
        &self,
        dialog: impl Future<Output = Answer> + Send + 'static,
        then: impl FnOnce(Option<&Path>) -> Option<Report> + Send + 'static,
    ) {
        let is_open = self.dialog.clone();
        self.send(move || {
            let answer = block_on(dialog);
            drop(is_open);
            match answer {
                Answer::Chosen(path) => then(Some(&path)),
                Answer::Missing => then(None),
                Answer::Cancelled => None,
            }
        });
    }
}

fn fetch(path: &Path) -> Report {
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    match read_file(path) {
        Ok(bytes) => Ok(DataReceived { source: Source::File(name), bytes }),
        Err(error) => Err(Notice::warning(
            LocalizedText::new("read-failed")
                .with_text("name", excerpt(&name))
                .with_text("cause", cause_name(error.kind())),
        )),
    }
}

fn export(path: &Path, bytes: &[u8]) -> Notice {
    match write_file(path, bytes) {
        Ok(()) => Notice::news(LocalizedText::new("exported").with_text("path", path.display())),
        Err(error) => Notice::warning(
            LocalizedText::new("export-failed")
                .with_text("path", path.display())
                .with_text("cause", cause_name(error.kind())),
        ),
    }
}
