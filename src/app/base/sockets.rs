//! What the game asks of the network, and what comes back. The platform holds the sockets.

use std::sync::atomic::{AtomicU32, Ordering};

use bevy::prelude::*;

use crate::online::Address;

/// Whether this build can be a server. A page cannot.
pub const CAN_HOST: bool = cfg!(not(target_arch = "wasm32"));

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SocketId(pub u32);

impl SocketId {
    pub fn unused() -> Self {
        static NEXT: AtomicU32 = AtomicU32::new(0);
        Self(NEXT.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Message, Clone, Debug)]
pub enum SocketRequest {
    /// Opens a WebSocket at this address, and sends this first frame.
    Open(SocketId, String, Vec<u8>),
    Send(SocketId, Vec<u8>),
    Close(SocketId),
    /// Starts a server for this machine's network.
    Host,
    StopHosting,
    /// Gives a page the query that leads back to its room, or an empty one outside a room.
    ShowRoom(String),
}

#[derive(Message, Clone, Debug)]
pub enum SocketEvent {
    Frame(SocketId, Vec<u8>),
    /// The socket has ended, or could not be opened.
    Closed(SocketId),
    Hosting(Result<Hosting, String>),
}

/// The game's own server.
#[derive(Clone, Debug)]
pub struct Hosting {
    /// How this machine reaches it.
    pub own: Address,
    /// How others do. It is None if the machine is on no network.
    pub public: Option<Address>,
    pub has_page: bool,
}
