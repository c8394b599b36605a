//! Downloads, uploads and the clipboard, through `web/transfer.js`.

use std::cell::{Cell, RefCell};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};
use wasm_bindgen::prelude::*;

use crate::app::{
    Stage,
    brain::loading_notice,
    input::Device,
    screens::Notice,
    strings::Phrase,
    transfer::{Arrival, Errand, Source},
};

#[wasm_bindgen(js_namespace = tilefallTransfer)]
extern "C" {
    fn download(name: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = pickFile)]
    fn pick_file();
    fn copy(text: &str);
    fn paste();
    #[wasm_bindgen(js_name = fetchNetwork)]
    fn fetch_network();
}

thread_local! {
    static REPORTS: RefCell<Vec<Result<Arrival, Notice>>> = const { RefCell::new(Vec::new()) };
    /// The message for once the latest copy has worked.
    static COPIED: Cell<&'static str> = const { Cell::new("") };
    /// Whether the latest paste was asked for by a finger.
    static IS_ON_TOUCH: Cell<bool> = const { Cell::new(false) };
    static WINDOW: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
}

fn hand_in(report: Result<Arrival, Notice>) {
    REPORTS.with_borrow_mut(|reports| reports.push(report));
    wake();
}

/// Brings a frame, even while the game rests.
pub(super) fn wake() {
    WINDOW.with_borrow(|window| window.as_ref()?.send_event(WinitUserEvent::WakeUp).ok());
}

/// The page calls this with a `source` of "file", "clipboard", "network" or "link".
#[wasm_bindgen]
pub fn deliver(source: &str, name: String, bytes: Vec<u8>) {
    let source = match source {
        "file" => Source::File(name),
        "clipboard" => Source::Clipboard,
        "network" => Source::Network,
        _ => Source::Link,
    };
    hand_in(Ok(Arrival { source, bytes }));
}

/// The page calls this with how an errand went.
#[wasm_bindgen]
pub fn conclude(outcome: &str) {
    let notice = match outcome {
        "copied" => Notice::news(COPIED.get()),
        "not-copied" => Notice::warning("copy-failed"),
        "not-pasted" if IS_ON_TOUCH.get() => Notice::warning("paste-refused-touch"),
        "not-pasted" => Notice::warning("paste-refused"),
        _ => Notice::warning("upload-failed"),
    };
    hand_in(Err(notice));
}

/// The page calls this every second while it fetches the network.
#[wasm_bindgen(js_name = reportDownload)]
pub fn report_download(share: f64) {
    hand_in(Err(loading_notice(share)));
}

pub(super) fn plugin(app: &mut App) {
    WINDOW.set(Some((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    app.add_systems(PreUpdate, bring.in_set(Stage::Route))
        .add_systems(Update, run_errands.in_set(Stage::Follow));
}

fn bring(mut arrivals: MessageWriter<Arrival>, mut notices: MessageWriter<Notice>) {
    for report in REPORTS.take() {
        match report {
            Ok(arrival) => drop(arrivals.write(arrival)),
            Err(notice) => drop(notices.write(notice)),
        }
    }
}

fn run_errands(
    mut errands: MessageReader<Errand>,
    mut notices: MessageWriter<Notice>,
    device: Res<Device>,
) {
    for errand in errands.read() {
        match errand {
            Errand::Export { name, bytes } => {
                download(name, bytes);
                notices.write(Notice::news(Phrase::new("downloaded").with_text("name", name)));
            }
            Errand::PickFile => pick_file(),
            Errand::Copy(text, said) => {
                COPIED.set(said);
                copy(text);
            }
            Errand::Paste => {
                IS_ON_TOUCH.set(*device == Device::Touch);
                paste()
            }
            Errand::Install => super::storage::install(),
            Errand::FetchNetwork => fetch_network(),
        }
    }
}
