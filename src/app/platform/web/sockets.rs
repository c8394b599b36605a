//! The browser's WebSockets, through `web/sockets.js`.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::host_io::wake;
use crate::app::base::{
    sockets::{SocketEvent, SocketId, SocketRequest},
    stage::Stage,
};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = tilefallSockets, js_name = open)]
    fn open_socket(id: u32, address: &str, first: &[u8]);
    #[wasm_bindgen(js_namespace = tilefallSockets, js_name = send)]
    fn send_frame(id: u32, frame: &[u8]);
    #[wasm_bindgen(js_namespace = tilefallSockets, js_name = close)]
    fn close_socket(id: u32);
    #[wasm_bindgen(js_namespace = tilefallNavigation, js_name = showRoom)]
    fn show_room(query: &str);
}

thread_local! {
    static EVENTS: RefCell<Vec<SocketEvent>> = const { RefCell::new(Vec::new()) };
}

/// The page calls this with each frame, and without one when the socket has ended.
#[wasm_bindgen(js_name = hearSocket)]
pub fn hear_socket(id: u32, frame: Option<Vec<u8>>) {
    let id = SocketId(id);
    let event = frame.map_or(SocketEvent::Closed(id), |frame| SocketEvent::Frame(id, frame));
    EVENTS.with_borrow_mut(|events| events.push(event));
    wake();
}

pub(super) fn plugin(app: &mut App) {
    let pass_on = |mut events: MessageWriter<SocketEvent>| {
        events.write_batch(EVENTS.take());
    };
    app.add_systems(PreUpdate, pass_on.in_set(Stage::ReadInput))
        .add_systems(Last, run_requests.run_if(on_message::<SocketRequest>));
}

fn run_requests(mut requests: MessageReader<SocketRequest>) {
    for request in requests.read() {
        match request {
            SocketRequest::Open(id, address, first) => open_socket(id.0, address, first),
            SocketRequest::Send(id, frame) => send_frame(id.0, frame),
            SocketRequest::Close(id) => close_socket(id.0),
            SocketRequest::ShowRoom(query) => show_room(query),
            SocketRequest::Host | SocketRequest::StopHosting => {}
        }
    }
}
