//! The native client's socket.

use std::{net::IpAddr, pin::pin, time::Duration};

use futures_util::{SinkExt, StreamExt};
use tokio::{
    net::TcpStream,
    time::{Instant, sleep, timeout},
};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{self, Message, client::IntoClientRequest, protocol::WebSocketConfig},
};

use super::Clock;
use crate::online::{
    Address, Client, LONGEST_OUTAGE_MS, LONGEST_SILENCE_MS, News, Refusal, RoomCode,
    leaders::{self, Answer, Question},
    message::{Request, decode, encode, encode_first},
};

const PATIENCE: Duration = Duration::from_millis(LONGEST_SILENCE_MS);
const RETRY_GAP: Duration = Duration::from_millis(500);
/// A server may check other replays before this one.
const LONGEST_ANSWER: Duration = Duration::from_secs(75);
/// It holds the logs of a whole round.
const LARGEST_REPLY: usize = 4 << 20;

type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

#[derive(Debug, thiserror::Error)]
pub enum Trouble {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("cannot reach {0}: {1}")]
    Unreachable(Address, String),
    #[error("the connection to {0} was lost")]
    Lost(Address),
}

/// The way to a server.
#[derive(Clone)]
pub struct Route {
    pub address: Address,
    /// The address that a benchmark's client stands for, as a proxy would name it.
    pub on_behalf_of: Option<IpAddr>,
}

impl From<Address> for Route {
    fn from(address: Address) -> Self {
        Self { address, on_behalf_of: None }
    }
}

/// What happened since a client's owner was last asked.
pub enum Turn {
    /// The rest that it asked for is over.
    Due,
    Heard(Option<News>),
}

async fn connect(url: String, on_behalf_of: Option<IpAddr>) -> tungstenite::Result<Socket> {
    let mut request = url.into_client_request()?;
    if let Some(source) = on_behalf_of {
        request.headers_mut().insert("x-real-ip", source.to_string().parse()?);
    }
    let config = WebSocketConfig::default().read_buffer_size(4096);
    let config = config.max_message_size(Some(LARGEST_REPLY));
    Ok(connect_async_with_config(request, Some(config), true).await?.0)
}

/// Carries frames both ways for the window, until the socket or the queue of `frames` ends.
pub async fn carry(
    url: String,
    mut frames: tokio::sync::mpsc::UnboundedReceiver<Vec<u8>>,
    hear: impl Fn(Vec<u8>),
) -> Option<()> {
    let mut socket = timeout(PATIENCE, connect(url, None)).await.ok()?.ok()?;
    loop {
        tokio::select! {
            frame = next_frame(&mut socket) => hear(frame?.into()),
            frame = frames.recv() => match frame {
                Some(frame) => send(&mut socket, vec![frame]).await.then_some(())?,
                None => break,
            },
        }
    }
    let drain = async { while next_frame(&mut socket).await.is_some() {} };
    timeout(RETRY_GAP, drain).await.ok()
}

impl Route {
    async fn open(&self, path: &str) -> Result<Socket, Trouble> {
        let connect = connect(self.address.socket(path), self.on_behalf_of);
        let cause = match timeout(PATIENCE, connect).await {
            Ok(Ok(socket)) => return Ok(socket),
            Ok(Err(tungstenite::Error::Io(error))) => error.to_string(),
            Ok(Err(tungstenite::Error::Http(response))) => {
                format!("it answers {}, and not as a Tilefall server does", response.status())
            }
            Ok(Err(error)) => error.to_string(),
            Err(_) => "it does not answer".into(),
        };
        Err(Trouble::Unreachable(self.address.clone(), cause))
    }

    /// Asks the boards of best results.
    pub async fn ask(&self, question: &Question) -> Result<Answer, Trouble> {
        let mut socket = self.open(leaders::PATH).await?;
        let exchange = async {
            socket.send(Message::binary(encode_first(question))).await.ok()?;
            next_frame(&mut socket).await
        };
        let frame = timeout(LONGEST_ANSWER, exchange).await.ok().flatten();
        match decode(&frame.ok_or(Trouble::Lost(self.address.clone()))?)? {
            Answer::Refused(refusal) => Err(refusal.into()),
            answer => Ok(answer),
        }
    }

    /// Keeps a client in its room, through outages too. `act` returns how many milliseconds it
    /// can rest, or None to leave.
    pub async fn attend(
        &self,
        code: RoomCode,
        client: &mut Client,
        clock: Clock,
        mut act: impl FnMut(&mut Client, Turn) -> Option<u64>,
    ) -> Result<(), Trouble> {
        let mut heard_at = clock.now();
        loop {
            match self.open(&code.path()).await {
                Ok(socket) => {
                    let act = |client: &mut Client, turn| {
                        if matches!(turn, Turn::Heard(_)) {
                            heard_at = clock.now();
                        }
                        act(client, turn)
                    };
                    if talk(socket, client, clock, act).await? == Parting::Left {
                        return Ok(());
                    }
                }
                Err(trouble) if !client.has_entered() => return Err(trouble),
                Err(_) => {}
            }
            if clock.now() > heard_at + LONGEST_OUTAGE_MS {
                return Err(Trouble::Lost(self.address.clone()));
            } else if act(client, Turn::Due).is_none() {
                return Ok(());
            }
            sleep(RETRY_GAP).await;
        }
    }
}

#[derive(PartialEq)]
enum Parting {
    Left,
    Lost,
}

async fn next_frame(socket: &mut Socket) -> Option<tungstenite::Bytes> {
    loop {
        if let Message::Binary(frame) = socket.next().await?.ok()? {
            return Some(frame);
        }
    }
}

async fn send(socket: &mut Socket, frames: Vec<Vec<u8>>) -> bool {
    let mut frames = futures_util::stream::iter(frames).map(|frame| Ok(Message::binary(frame)));
    matches!(timeout(PATIENCE, socket.send_all(&mut frames)).await, Ok(Ok(())))
}

/// Runs one connection.
async fn talk(
    mut socket: Socket,
    client: &mut Client,
    clock: Clock,
    mut act: impl FnMut(&mut Client, Turn) -> Option<u64>,
) -> Result<Parting, Refusal> {
    let (mut frames, mut wake) = (vec![client.greet(clock.now())], pin!(sleep(Duration::ZERO)));
    while (frames.is_empty() || send(&mut socket, frames).await) && !client.is_cut_off(clock.now())
    {
        let turn = tokio::select! {
            biased;
            frame = next_frame(&mut socket) => match frame {
                Some(frame) => Turn::Heard(client.receive(&frame, clock.now())?),
                None => break,
            },
            () = &mut wake => Turn::Due,
        };
        let Some(rest) = act(client, turn) else {
            // The server closes once it has read this, and only then is it sure to have it.
            if send(&mut socket, vec![encode(&Request::Leave)]).await {
                let drain = async { while next_frame(&mut socket).await.is_some() {} };
                let _ = timeout(RETRY_GAP, drain).await;
            }
            return Ok(Parting::Left);
        };
        frames = client.outgoing(clock.now());
        wake.as_mut().reset(Instant::now() + Duration::from_millis(rest));
    }
    Ok(Parting::Lost)
}
