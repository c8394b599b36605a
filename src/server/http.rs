//! Takes connections, and serves HTTP on each until it ends or becomes a WebSocket.

use std::time::Duration;

use axum::{Router, extract::ConnectInfo};
use hyper::{
    Request,
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::TcpListener,
    time::{sleep, timeout},
};

use super::limits::Limits;

/// How long a connection may take to ask for its first file, or its next.
const LONGEST_WAIT: Duration = Duration::from_secs(8);
/// The page arrives in this time even at 100 kbit/s.
const LONGEST_STAY: Duration = Duration::from_secs(600);
/// A failure to accept, such as having no file left, would otherwise repeat at full speed.
const REST_AFTER_FAILURE: Duration = Duration::from_millis(100);

pub async fn serve(listener: TcpListener, routes: Router, limits: &Limits) {
    loop {
        let (stream, peer) = match listener.accept().await {
            Ok(connection) => connection,
            Err(error) => {
                tracing::warn!(%error, "a connection could not be taken");
                sleep(REST_AFTER_FAILURE).await;
                continue;
            }
        };
        let Ok(ticket) = limits.admit_plain(peer.ip()) else { continue };
        // Nagle's algorithm would hold an input back for tens of milliseconds.
        let _ = stream.set_nodelay(true);
        let routes = TowerToHyperService::new(routes.clone());
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            routes.call(request)
        });
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(LONGEST_WAIT)
            .serve_connection(TokioIo::new(stream), service)
            .with_upgrades();
        tokio::spawn(async move {
            let _ticket = ticket;
            let _ = timeout(LONGEST_STAY, connection).await;
        });
    }
}
