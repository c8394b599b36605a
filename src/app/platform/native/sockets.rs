//! WebSockets and the game's own server. Their threads start only when the first is asked for.

use std::{
    collections::HashMap,
    error::Error,
    net::{IpAddr, Ipv4Addr},
    sync::{Arc, mpsc},
};

use bevy::prelude::*;
use tokio::{
    net::TcpListener,
    runtime::{Builder, Runtime},
    sync::{mpsc::UnboundedSender, oneshot},
};

use crate::{
    app::base::{
        sockets::{Hosting, SocketEvent, SocketId, SocketRequest},
        stage::Stage,
    },
    online::USUAL_PORT,
    server::{Config, Server, connect::carry, own_site},
    store::files::Files,
};

struct Sockets {
    files: Arc<Files>,
    runtime: Option<Runtime>,
    queues: HashMap<SocketId, UnboundedSender<Vec<u8>>>,
    events: (mpsc::Sender<SocketEvent>, mpsc::Receiver<SocketEvent>),
    /// Dropping it stops the server.
    server: Option<oneshot::Sender<()>>,
}

pub(super) fn plugin(files: Arc<Files>) -> impl Fn(&mut App) {
    move |app| {
        let (files, queues, events) = (files.clone(), HashMap::new(), mpsc::channel());
        app.insert_non_send(Sockets { files, runtime: None, queues, events, server: None })
            .add_systems(PreUpdate, pass_on_events.in_set(Stage::ReadInput))
            .add_systems(Last, run_requests.run_if(on_message::<SocketRequest>));
    }
}

impl Drop for Sockets {
    /// Gives the last messages a moment to leave, so that the others hear that the player has gone.
    fn drop(&mut self) {
        let is_in_use = self.server.take().is_some() || !self.queues.is_empty();
        self.queues.clear();
        if let Some(runtime) = self.runtime.take() {
            std::thread::sleep(std::time::Duration::from_millis(if is_in_use { 100 } else { 0 }));
            runtime.shutdown_background();
        }
    }
}

fn pass_on_events(sockets: NonSend<Sockets>, mut events: MessageWriter<SocketEvent>) {
    events.write_batch(sockets.events.1.try_iter());
}

fn run_requests(mut sockets: NonSendMut<Sockets>, mut requests: MessageReader<SocketRequest>) {
    for request in requests.read().cloned() {
        let events = sockets.events.0.clone();
        match request {
            SocketRequest::Open(id, address, first) => {
                if sockets.open(id, address, first).is_err() {
                    let _ = events.send(SocketEvent::Closed(id));
                }
            }
            SocketRequest::Send(id, frame) => {
                drop(sockets.queues.get(&id).map(|it| it.send(frame)))
            }
            SocketRequest::Close(id) => drop(sockets.queues.remove(&id)),
            SocketRequest::Host => {
                drop(events.send(SocketEvent::Hosting(sockets.host().map_err(|it| it.to_string()))))
            }
            SocketRequest::StopHosting => sockets.server = None,
            SocketRequest::ShowRoom(_) => {}
        }
    }
}

/// Returns the address that a phone on the same network most likely reaches this machine at.
/// Homes use 192.168, and containers on this machine mostly 172.
fn best_address(all: impl Iterator<Item = IpAddr>) -> Option<Ipv4Addr> {
    let usable = all.filter_map(|address| match address {
        IpAddr::V4(address) if !address.is_loopback() => Some(address),
        _ => None,
    });
    usable.min_by_key(|it| {
        (it.is_link_local(), !it.is_private(), it.octets()[0] != 192, it.octets()[0])
    })
}

impl Sockets {
    fn runtime(&mut self) -> std::io::Result<&Runtime> {
        let make = || Builder::new_multi_thread().worker_threads(2).enable_all().build();
        let runtime = self.runtime.take().map_or_else(make, Ok)?;
        Ok(self.runtime.insert(runtime))
    }

    fn open(
        &mut self,
        id: SocketId,
        address: String,
        first: Vec<u8>,
    ) -> Result<(), Box<dyn Error>> {
        let ((queue, frames), events) =
            (tokio::sync::mpsc::unbounded_channel(), self.events.0.clone());
        queue.send(first)?;
        self.runtime()?.spawn(async move {
            carry(address, frames, |frame| drop(events.send(SocketEvent::Frame(id, frame)))).await;
            events.send(SocketEvent::Closed(id))
        });
        self.queues.insert(id, queue);
        Ok(())
    }

    fn host(&mut self) -> Result<Hosting, Box<dyn Error>> {
        let (site, results) = (own_site(), self.files.path("results.sqlite")?);
        let (has_page, (stop, stopped)) = (site.is_some(), oneshot::channel());
        let server = Server::open(Config { site, results, proxies: Vec::new() })?;
        let runtime = self.runtime()?;
        let bind = |port| runtime.block_on(TcpListener::bind((Ipv4Addr::UNSPECIFIED, port)));
        let listener = bind(USUAL_PORT).or_else(|_| bind(0))?;
        let port = listener.local_addr()?.port();
        runtime.spawn(server.run(listener, async { drop(stopped.await) }));
        self.server = Some(stop);
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let up = interfaces.iter().filter(|it| it.is_oper_up()).map(if_addrs::Interface::ip);
        let at = |host| format!("{host}:{port}").parse();
        let public = best_address(up).map(at).transpose()?;
        Ok(Hosting { own: at(Ipv4Addr::LOCALHOST)?, public, has_page })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_home_network_comes_before_any_other() {
        let all = [
            "192.168.1.5",
            "10.0.0.2",
            "172.17.0.1",
            "192.0.2.1",
            "169.254.0.1",
            "::1",
            "127.0.0.1",
        ];
        for first in 0..all.len() {
            let best = best_address(all[first..].iter().rev().map(|it| it.parse().unwrap()));
            assert_eq!(best, all[first].parse().ok().filter(|_| first < 5));
        }
    }
}
