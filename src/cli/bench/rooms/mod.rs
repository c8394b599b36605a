//! `tilefall bench rooms`: fills a server of its own with bots, and measures it.

mod delays;
mod players;
mod process;

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use serde::Serialize;
use tokio::{runtime::Runtime, task::JoinSet, time::sleep};

use self::{
    players::{Load, ROOM_SIZE},
    process::ServerProcess,
};
use crate::cli::{Outcome, print, tell};

/// The time in which the rooms open, so that their bots do not all move at once.
const OPENING: Duration = Duration::from_secs(4);
/// The countdown and the first pieces are not measured.
const WARMING: Duration = Duration::from_secs(5);
const SAMPLES: u32 = 12;

#[derive(clap::Args)]
pub struct Args {
    /// The players, who are in rooms of four
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = clap::value_parser!(u32).range(4..=10_000))]
    players: u32,
    /// How long to measure for
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u32).range(1..=86_400))]
    seconds: u32,
    /// Let each room's players leave within a minute, half of the time without a word, and new ones come
    #[arg(long)]
    churn: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Sample {
    seconds: u64,
    memory_mb: Option<f64>,
    rooms: Option<u64>,
}

#[derive(Serialize)]
struct Figures {
    players: u32,
    rooms: u32,
    seconds: u32,
    pieces_per_second: f64,
    /// How many times a message with input reached another player.
    deliveries: u64,
    median_ms: Option<f64>,
    p99_ms: Option<f64>,
    longest_ms: Option<f64>,
    /// The players who were refused, dropped from a round or cut off.
    failures: u64,
    rooms_opened: u64,
    peak_memory_mb: Option<f64>,
    server_cores: Option<f64>,
    samples: Vec<Sample>,
}

async fn measure(args: &Args, server: &ServerProcess) -> Figures {
    let (rooms, length) =
        (args.players / ROOM_SIZE as u32, Duration::from_secs(args.seconds.into()));
    let (load, mut tasks) =
        (Arc::new(Load::new(server.address.clone(), args.churn)), JoinSet::new());
    for room in 0..rooms {
        tasks.spawn(load.clone().fill_rooms(OPENING * room / rooms));
    }
    sleep(OPENING + WARMING).await;
    load.tally().begin();
    let (start, work_before, mut samples) =
        (Instant::now(), server.processor_seconds(), Vec::new());
    for sample in 1..=SAMPLES {
        sleep((length * sample / SAMPLES).saturating_sub(start.elapsed())).await;
        let (memory_mb, rooms) = (server.megabytes("VmRSS"), server.rooms().await);
        samples.push(Sample { seconds: start.elapsed().as_secs(), memory_mb, rooms });
    }
    let (seconds, players) = (start.elapsed().as_secs_f64(), rooms * ROOM_SIZE as u32);
    let work = server.processor_seconds().zip(work_before).map(|(after, before)| after - before);
    let tally = load.tally();
    Figures {
        players,
        rooms,
        seconds: args.seconds,
        pieces_per_second: tally.pieces as f64 / seconds / f64::from(players),
        deliveries: tally.delays.count(),
        median_ms: tally.delays.percentile(0.5),
        p99_ms: tally.delays.percentile(0.99),
        longest_ms: tally.delays.percentile(1.0),
        failures: tally.failures,
        rooms_opened: tally.rooms_opened,
        peak_memory_mb: server.megabytes("VmHWM"),
        server_cores: work.map(|work| work / seconds),
        samples,
    }
}

fn table(figures: &Figures) -> String {
    let number = |value: Option<f64>| value.map_or("unknown".into(), |value| format!("{value:.1}"));
    let [median, p99, longest, memory, load] = [
        figures.median_ms,
        figures.p99_ms,
        figures.longest_ms,
        figures.peak_memory_mb,
        figures.server_cores.map(|cores| 100.0 * cores),
    ]
    .map(number);
    let Figures { players, rooms, pieces_per_second, deliveries, failures, .. } = figures;
    let samples = figures.samples.iter().map(|sample| number(sample.memory_mb));
    format!(
        "Players: {players} in {rooms} rooms, at {pieces_per_second:.2} pieces a second\n\
         From an input to the others: median {median} ms, 99th percentile {p99} ms, longest {longest} ms\n\
         Deliveries: {deliveries}, with {failures} failures\n\
         Server: {load}% of a core, and {memory} MB at its peak\n\
         Its megabytes over time: {}",
        samples.collect::<Vec<_>>().join(" ")
    )
}

pub fn run(args: &Args) -> Outcome {
    let _ = rlimit::increase_nofile_limit(u64::MAX);
    let server = ServerProcess::start()?;
    tell(format!("Measuring for {} s…", args.seconds));
    let figures = Runtime::new()?.block_on(async {
        let stop = crate::server::stop_signal()?;
        tokio::select! {
            figures = measure(args, &server) => Ok(figures),
            () = stop => Err(std::io::Error::other("the measurement was interrupted")),
        }
    })?;
    let text = if args.json { serde_json::to_string(&figures)? } else { table(&figures) };
    Ok(print(&format!("{text}\n"))?)
}
