//! `tilefall serve`: serves the page, the rooms and the boards of best results.

use std::{
    net::{IpAddr, Ipv4Addr, SocketAddr},
    path::PathBuf,
};

use tokio::{net::TcpListener, runtime::Runtime};
use tracing::level_filters::LevelFilter;

use crate::{
    cli::{Outcome, print},
    online::USUAL_PORT,
    server::{Config, Server, own_site, stop_signal},
    store::files::Files,
};

#[derive(clap::Args)]
pub struct Args {
    /// Where to listen. 0.0.0.0:2048 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = (Ipv4Addr::LOCALHOST, USUAL_PORT).into())]
    listen: SocketAddr,
    /// The folder of the web build, to serve as the page [default: `web` beside the program]
    #[arg(long, value_name = "DIR")]
    site: Option<PathBuf>,
    /// A proxy on another machine, whose X-Real-IP header is to be believed
    #[arg(long, value_name = "ADDRESS")]
    proxy: Vec<IpAddr>,
    /// How much to log on standard error: off, error, warn, info or debug
    #[arg(long, value_name = "LEVEL", default_value = "info")]
    log: LevelFilter,
}

pub fn run(args: Args, files: &Files) -> Outcome {
    if let Some(site) = args.site.as_ref().filter(|site| !site.join("index.html").is_file()) {
        let site = site.display();
        return Err(format!("{site} has no index.html: `scripts/build-web` makes dist/web").into());
    }
    let log = tracing_subscriber::fmt().with_ansi(false).with_writer(std::io::stderr);
    // A log that nobody reads any more must not take the server down.
    log.log_internal_errors(false).with_max_level(args.log).init();
    // Each connection is an open file, and many systems begin with room for a thousand.
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    Runtime::new()?.block_on(async {
        let listener = TcpListener::bind(args.listen).await;
        let listener =
            listener.map_err(|error| format!("cannot listen on {}: {error}", args.listen))?;
        let (results, stop) = (files.path("results.sqlite")?, stop_signal()?);
        let server = Server::open(Config {
            site: args.site.or_else(own_site),
            results,
            proxies: args.proxy,
        })?;
        let address = listener.local_addr()?;
        print(&format!("http://{address}\n"))?;
        tracing::info!(%address, "listening");
        server.run(listener, stop).await;
        Ok(())
    })
}
