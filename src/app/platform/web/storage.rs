//! The storage of a page: the browser's IndexedDB, through `web/storage.js`.

use std::{
    cell::{Cell, RefCell},
    io::{self, ErrorKind},
};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::host_io::wake;
use crate::{
    app::{
        base::{
            host::Capabilities,
            library::{Flush, Library, WrittenElsewhere},
            routes::TransferAction,
            screen::{CurrentScreen, Phase, Screen},
            stage::Stage,
        },
        board::Boards,
        session::{ActiveGame, Autoplay, Session},
    },
    store::{Queue, Replay, Storage, Task},
};

#[wasm_bindgen(js_namespace = tilefallStorage)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn names(folder: &str) -> Result<Vec<String>, JsValue>;
    fn size(path: &str) -> u32;
    #[wasm_bindgen(catch)]
    fn read(path: &str) -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch)]
    fn write(path: &str, bytes: &[u8]) -> Result<(), JsValue>;
    #[wasm_bindgen(catch)]
    fn remove(path: &str) -> Result<(), JsValue>;
    /// Has the page call `write_waiting`.
    #[wasm_bindgen(js_name = writeSoon)]
    fn write_soon();
    #[wasm_bindgen(js_name = askToKeep)]
    fn ask_to_keep();
    #[wasm_bindgen(js_name = mayBeErased)]
    fn may_be_erased() -> bool;
    #[wasm_bindgen(js_name = canInstall)]
    fn can_install() -> bool;
    pub(super) fn install();
}

/// A file that exists once the player has been told that the browser may erase everything.
const WARNED: &str = "warned";

/// Converts a failed call, which means that the database could not be opened. A write's own failure
/// comes later.
fn blocked(_: JsValue) -> io::Error {
    ErrorKind::Unsupported.into()
}

pub struct Database;

impl Storage for Database {
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let sized = |name: String| {
            let size = size(&format!("{folder}/{name}"));
            (name, size.into())
        };
        Ok(names(folder).map_err(blocked)?.into_iter().map(sized).collect())
    }

    fn read(&self, path: &str) -> io::Result<Option<Vec<u8>>> {
        read(path).map_err(blocked)
    }

    fn write(&self, path: &str, bytes: &[u8]) -> io::Result<()> {
        write(path, bytes).map_err(blocked)
    }

    fn remove(&self, path: &str) -> io::Result<()> {
        remove(path).map_err(blocked)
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

const MOVES_WORTH_KEEPING: u64 = 500;

thread_local! {
    static WAITING: RefCell<Vec<Task>> = const { RefCell::new(Vec::new()) };
    /// The game as of the latest frame, if that is further than its save.
    static UNSAVED: RefCell<Option<Replay>> = const { RefCell::new(None) };
    static FAILURE: Cell<Option<ErrorKind>> = const { Cell::new(None) };
    static IS_STALE: Cell<bool> = const { Cell::new(false) };
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, pass_on_news.in_set(Stage::ReadInput))
        .add_systems(Update, keep_safe.in_set(Stage::React))
        .add_systems(Last, note_unsaved.after(Flush));
}

fn note_unsaved(session: Res<Session>, boards: Res<Boards>, autoplay: Res<Autoplay>) {
    UNSAVED.set(session.unsaved(&boards, &autoplay));
}

fn pass_on_news(mut library: ResMut<Library>, mut writes: MessageWriter<WrittenElsewhere>) {
    if let Some(cause) = FAILURE.take() {
        library.failed(&cause.into());
    }
    writes.write_batch(IS_STALE.take().then_some(WrittenElsewhere));
}

/// A newcomer's first few minutes are not worth a dialog.
fn has_much_to_lose(library: &Library) -> bool {
    let saves = library.saves().into_iter().map(|save| save.summary);
    library.games().copied().chain(saves).map(|game| game.outcome.moves).sum::<u64>()
        >= MOVES_WORTH_KEEPING
}

/// Asks the browser to keep the data once there is any, and says so once if it will not.
fn keep_safe(
    game: ActiveGame,
    library: Res<Library>,
    mut screen: CurrentScreen,
    mut commands: Commands,
    mut capabilities: ResMut<Capabilities>,
    mut has_asked: Local<bool>,
) {
    // Firefox puts the question to the player, which must not interrupt a game.
    if !matches!(game.phase(), None | Some(Phase::Paused | Phase::Results)) {
        return;
    }
    if !*has_asked && (library.games().next().is_some() || !library.saves().is_empty()) {
        *has_asked = true;
        ask_to_keep();
    }
    let answers = (may_be_erased(), can_install());
    if answers != (capabilities.may_erase_data, capabilities.can_install) {
        (capabilities.may_erase_data, capabilities.can_install) = answers;
        screen.redraw();
    }
    let is_between_games = matches!(game.screen(), Screen::Home | Screen::Daily | Screen::Puzzles);
    if capabilities.may_erase_data
        && is_between_games
        && screen.dialog().is_none()
        && !game.is_changing()
        && matches!(Database.read(WARNED), Ok(None))
        && has_much_to_lose(&library)
        && Database.write(WARNED, &[]).is_ok()
    {
        commands.trigger(TransferAction::WarnOfErasure);
    }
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
        let _ = save.write_as_save(&Database);
    }
}

#[wasm_bindgen(js_name = writeFailed)]
pub fn write_failed(is_full: bool) {
    FAILURE.set(Some(if is_full { ErrorKind::StorageFull } else { ErrorKind::Other }));
    wake();
}

#[wasm_bindgen(js_name = writtenElsewhere)]
pub fn written_elsewhere() {
    IS_STALE.set(true);
    wake();
}
