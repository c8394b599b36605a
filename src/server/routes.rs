//! What the server answers over HTTP and WebSocket.

use std::{
    net::{IpAddr, SocketAddr},
    pin::pin,
    sync::Arc,
    time::Duration,
};

use axum::{
    Router,
    body::Bytes,
    extract::{
        ConnectInfo, Path, State,
        ws::{Message, WebSocket, WebSocketUpgrade},
    },
    http::{HeaderMap, HeaderValue, StatusCode, header},
    middleware::map_response,
    response::{IntoResponse, Response},
    routing::get,
};
use futures_util::{SinkExt, StreamExt, stream};
use tokio::time::{Instant, sleep, timeout, timeout_at};
use tokio_tungstenite::tungstenite;
use tower_http::services::ServeDir;

use super::{Server, limits};
use crate::online::{
    LONGEST_SILENCE_MS, Refusal, RoomCode,
    leaders::{self, Answer, LARGEST_REPLAY, Question},
    message::{LARGEST_REQUEST, PROTOCOL, Reply, decode_first, encode},
};

const SILENCE: Duration = Duration::from_millis(LONGEST_SILENCE_MS);
/// A replay may be long, and the line slow.
const LONGEST_UPLOAD: Duration = Duration::from_secs(30);
/// The usual buffer of 128 KB for each connection would be most of the server's memory.
const READ_BUFFER: usize = 2048;
const MOST_IN_A_WRITE: usize = 64;
const NO_SITE: &str = "This Tilefall server has rooms, but no page to play them in.\n\
    Its host can make the page with `scripts/build-web`, and serve it with `--site dist/web`.\n";

type Shared = State<Arc<Server>>;
type Peer = ConnectInfo<SocketAddr>;

pub fn all(server: &Arc<Server>) -> Router {
    let routes = Router::new()
        .route("/health", get(health))
        .route("/rooms/{code}", get(room))
        .route(leaders::PATH, get(results));
    let routes = match &server.site {
        Some(site) => {
            routes.fallback_service(ServeDir::new(site).precompressed_br().precompressed_gzip())
        }
        None => routes.fallback((StatusCode::NOT_FOUND, NO_SITE)),
    };
    routes.layer(map_response(add_headers)).with_state(server.clone())
}

async fn add_headers(mut response: Response) -> Response {
    let headers = response.headers_mut();
    // A browser must ask whether a file has changed, or it would keep an old game after an update.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}

async fn health(server: Shared) -> impl IntoResponse {
    let (rooms, connections) = (server.rooms.count(), server.limits.connections());
    let json = serde_json::json!({
        "status": "ok", "protocol": PROTOCOL, "rooms": rooms, "connections": connections,
    });
    ([(header::CONTENT_TYPE, "application/json")], json.to_string())
}

fn limited(upgrade: WebSocketUpgrade, largest: usize) -> WebSocketUpgrade {
    upgrade.read_buffer_size(READ_BUFFER).max_message_size(largest).max_frame_size(largest)
}

/// Returns the next message. It is None once the connection has ended.
async fn read(socket: &mut WebSocket) -> Result<Option<Bytes>, Refusal> {
    use tungstenite::{Error, error::ProtocolError};
    match socket.recv().await {
        Some(Ok(Message::Binary(frame))) => Ok(Some(frame)),
        // These count as messages, so that a flood of them meets the same limit.
        Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(Some(Bytes::new())),
        Some(Ok(Message::Text(_))) => Err(Refusal::Damaged),
        Some(Ok(Message::Close(_))) | None => Ok(None),
        Some(Err(error)) => match error.into_inner().downcast_ref() {
            Some(Error::Capacity(_)) => Err(Refusal::TooLarge),
            Some(Error::Io(_) | Error::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
                Ok(None)
            }
            _ => Err(Refusal::Damaged),
        },
    }
}

/// Returns whether the frames went out. A reader that takes nothing must not hold its task for ever.
async fn write(socket: &mut WebSocket, frames: impl IntoIterator<Item = Bytes>) -> bool {
    let mut messages = stream::iter(frames).map(Message::Binary).map(Ok);
    matches!(timeout(SILENCE, socket.send_all(&mut messages)).await, Ok(Ok(())))
}

/// Sends any last message and closes. Closing at once could reset the connection over what the
/// client is still sending, and it would never read the reason.
async fn close(mut socket: WebSocket, last: Option<Vec<u8>>) {
    if let Some(frame) = last {
        write(&mut socket, [frame.into()]).await;
    }
    let deadline = Instant::now() + Duration::from_secs(1);
    let _ = timeout_at(deadline, socket.send(Message::Close(None))).await;
    while let Ok(Some(message)) = timeout_at(deadline, socket.recv()).await {
        if message.is_err() || Instant::now() > deadline {
            break;
        }
    }
}

async fn room(
    State(server): Shared,
    Path(path): Path<String>,
    ConnectInfo(peer): Peer,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let source = server.limits.source(peer.ip(), &headers);
    let code = path.parse::<RoomCode>().ok().filter(|code| code.path() == format!("/rooms/{path}"));
    limited(upgrade, LARGEST_REQUEST).on_upgrade(async move |mut socket| {
        let refusal = stay(&server, source, code, &mut socket).await.err();
        if let Some(refusal) = refusal {
            tracing::debug!(%source, %refusal, "a client was refused");
        }
        close(socket, refusal.map(|refusal| encode(&Reply::Refused(refusal)))).await
    })
}

/// Carries the messages between a client and its room, until either is done with the other.
async fn stay(
    server: &Server,
    source: IpAddr,
    code: Option<RoomCode>,
    socket: &mut WebSocket,
) -> Result<(), Refusal> {
    let _ticket = server.limits.admit(source)?;
    let Some(first) = timeout(SILENCE, read(socket)).await.unwrap_or(Ok(None))? else {
        return Ok(());
    };
    let (hello, code) = (decode_first(&first)?, code.ok_or(Refusal::NoRoom)?);
    let may_try = || server.limits.entries.check_key(&source).is_ok();
    let mut link = server.rooms.enter(code, &hello, false, may_try)?;
    let (pace, mut silence, mut replies) =
        (limits::for_messages(), pin!(sleep(SILENCE)), Vec::new());
    loop {
        tokio::select! {
            // A server that has fallen behind catches up by writing all that waits in one go.
            count = link.replies.recv_many(&mut replies, MOST_IN_A_WRITE) => {
                if count == 0 || !write(socket, replies.drain(..)).await {
                    return Ok(());
                }
            }
            () = &mut silence => return Ok(()),
            frame = read(socket) => {
                let Some(frame) = frame? else { return Ok(()) };
                pace.check().or(Err(Refusal::TooFast))?;
                if !frame.is_empty() {
                    link.deliver(&frame);
                }
                silence.as_mut().reset(Instant::now() + SILENCE);
            }
        }
    }
}

async fn results(
    State(server): Shared,
    ConnectInfo(peer): Peer,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let source = server.limits.source(peer.ip(), &headers);
    limited(upgrade, LARGEST_REPLAY + 1024).on_upgrade(async move |mut socket| {
        let answer = answer(&server, source, &mut socket).await.unwrap_or_else(Answer::Refused);
        close(socket, Some(encode(&answer))).await
    })
}

async fn answer(
    server: &Server,
    source: IpAddr,
    socket: &mut WebSocket,
) -> Result<Answer, Refusal> {
    let _ticket = server.limits.admit(source)?;
    server.limits.questions.check_key(&source).or(Err(Refusal::TooFast))?;
    let first = timeout(LONGEST_UPLOAD, read(socket)).await.unwrap_or(Ok(None))?;
    let question = decode_first(&first.ok_or(Refusal::Damaged)?)?;
    if matches!(question, Question::Send { .. }) {
        server.limits.results.check_key(&source).or(Err(Refusal::TooFast))?;
    }
    server.results.answer(question).await
}
