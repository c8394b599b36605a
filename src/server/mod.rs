//! The server for rooms, results and the page, and the native way to reach one. It needs no Bevy.

mod bots;
pub mod connect;
mod http;
mod limits;
mod results;
mod rooms;
mod routes;

use std::{
    io,
    net::IpAddr,
    path::PathBuf,
    sync::Arc,
    time::{Duration, Instant},
};

use tokio::net::TcpListener;

pub use self::results::OpenError;
use self::{limits::Limits, results::Results, rooms::Rooms};

/// How often every room does what has become due.
const SWEEP_GAP: Duration = Duration::from_millis(250);
/// The time that the last messages get to leave when the server stops.
const FAREWELL: Duration = Duration::from_millis(300);

pub struct Config {
    /// The folder of the web build.
    pub site: Option<PathBuf>,
    pub results: PathBuf,
    /// The proxies that may say whose connection it is, besides any on this machine.
    pub proxies: Vec<IpAddr>,
}

pub struct Server {
    rooms: Arc<Rooms>,
    results: Results,
    limits: Limits,
    site: Option<PathBuf>,
}

/// Returns the web build that came with the program, or the one that `TILEFALL_SITE` names.
pub fn own_site() -> Option<PathBuf> {
    let beside = std::env::current_exe().ok().and_then(|path| Some(path.parent()?.to_owned()));
    // A Mac's bundle and an installation on Linux keep it apart from the program.
    let shipped = beside.iter().flat_map(|folder| {
        ["web", "../Resources/web", "../share/tilefall/web"].map(|it| folder.join(it))
    });
    let named = std::env::var_os("TILEFALL_SITE").map(PathBuf::from);
    named.into_iter().chain(shipped).find(|site| site.join("index.html").is_file())
}

/// Returns numbers that nobody can foresee, for tokens, codes and seeds.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system has a source of random numbers");
    bytes
}

pub fn random_number() -> u64 {
    u64::from_le_bytes(random_bytes())
}

/// Counts the milliseconds that rooms and clients take as their time.
#[derive(Clone, Copy)]
pub struct Clock(Instant);

impl Clock {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(self) -> u64 {
        self.0.elapsed().as_millis() as u64
    }
}

/// Waits for Ctrl+C, or for the signal by which a service is stopped. It listens from the call on.
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    #[cfg(unix)]
    {
        use tokio::signal::unix::{SignalKind, signal};
        let (mut interrupt, mut terminate) =
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        Ok(async move {
            tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        })
    }
    #[cfg(windows)]
    tokio::signal::windows::ctrl_c().map(|mut interrupt| async move {
        interrupt.recv().await;
    })
}

impl Server {
    pub fn open(config: Config) -> Result<Self, OpenError> {
        Ok(Self {
            rooms: Arc::new(Rooms::new()),
            results: Results::open(&config.results)?,
            limits: Limits::new(config.proxies),
            site: config.site,
        })
    }

    /// Serves until `stop` is done, and then tells every client.
    pub async fn run(self, listener: TcpListener, stop: impl Future<Output = ()>) {
        let server = Arc::new(self);
        let sweep = async {
            loop {
                tokio::time::sleep(SWEEP_GAP).await;
                server.rooms.sweep();
                server.limits.forget_the_quiet();
            }
        };
        tokio::select! {
            () = http::serve(listener, routes::all(&server), &server.limits) => {}
            () = sweep => {}
            () = stop => {}
        }
        tracing::info!("stopping");
        server.rooms.close_all();
        tokio::time::sleep(FAREWELL).await;
    }
}
