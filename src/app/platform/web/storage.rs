//! The vault of a page: the browser's `localStorage`, through `web/storage.js`.

use std::{
    cell::RefCell,
    io::{self, ErrorKind},
};

use base64::{Engine, prelude::BASE64_STANDARD};
use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::{
    app::{flow::Flow, library::Flush},
    store::{Queue, Replay, Task, Vault},
};

#[wasm_bindgen(js_namespace = tilefallStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn names(folder: &str) -> Result<Vec<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn size(path: &str) -> Result<u32, JsValue>;
    #[wasm_bindgen(catch)]
    fn read(path: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(path: &str) -> Result<(), JsValue>;
    /// Has the page call `write_waiting`.
    #[wasm_bindgen(js_name = writeSoon)]
    fn write_soon();
    #[wasm_bindgen(js_name = meansFull)]
    fn means_full(error: &JsValue) -> bool;
}

fn failure(error: JsValue) -> io::Error {
    if means_full(&error) { ErrorKind::StorageFull } else { ErrorKind::Unsupported }.into()
}

pub struct LocalStorage;

impl Vault for LocalStorage {
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let sized = |name| {
            Ok((size(&format!("{folder}/{name}"))?, name))
                .map(|(length, name)| (name, u64::from(length) * 3 / 4))
        };
        names(folder).and_then(|names| names.into_iter().map(sized).collect()).map_err(failure)
    }

    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        // Anything else is passed on as it is, for its reader to find damaged.
        Ok(read(path)
            .map_err(failure)?
            .map(|text| BASE64_STANDARD.decode(&text).unwrap_or(text.into())))
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        write(path, &BASE64_STANDARD.encode(bytes)).map_err(failure)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        remove(path).map_err(failure)
    }

    /// Browsers allow about 5 MB in all.
    fn replay_budget(&self) -> u64 {
        1_000_000
    }

    fn queue(&self) -> Box<dyn Queue> {
        Box::new(BetweenFrames)
    }
}

/// A page has no thread to write on, so it writes once the frame is drawn.
struct BetweenFrames;

impl Queue for BetweenFrames {
    fn push(&self, task: Task) {
        WAITING.with_borrow_mut(|tasks| tasks.push(task));
        write_soon();
    }

    fn finish(&self) {
        write_waiting();
    }
}

thread_local! {
    static WAITING: RefCell<Vec<Task>> = const { RefCell::new(Vec::new()) };
    /// The game as of the latest frame, if that is further than its save.
    static UNSAVED: RefCell<Option<Replay>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Last, (|flow: Flow| UNSAVED.set(flow.unsaved())).after(Flush));
}

#[wasm_bindgen(js_name = writeWaiting)]
pub fn write_waiting() {
    WAITING.take().into_iter().for_each(|task| task());
}

/// The page calls this as it is hidden or closed, when there may never be another frame.
#[wasm_bindgen(js_name = saveNow)]
pub fn save_now() {
    write_waiting();
    if let Some(save) = UNSAVED.take() {
        // If this fails, so did the saves before it, and the player has been told.
        let _ = LocalStorage.write(&save.path_as_save(), &save.to_bytes());
    }
}
