//! `tilefall leaders`: shows a server's best results, sends it one, or watches one.

use std::path::PathBuf;

use chrono::{NaiveDate, Utc};

use super::{GameFlags, one_thread, write_result};
use crate::{
    cli::{Outcome, mistake, play::open_window, print, replay::read_given},
    launch::Launch,
    online::{
        Address, Refusal, clean_name,
        leaders::{Answer, BoardName, LARGEST_REPLAY, PLACES, Question},
    },
    rules::{Day, Mode},
    server::connect::Route,
    store::{Replay, files::Files},
};

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("board").required(true).args(["game", "send"]))]
pub struct Args {
    /// The server, such as 192.168.1.5:2048, or a link to it
    address: Address,
    #[command(flatten)]
    game: GameFlags,
    /// The date of a daily challenge, which is the mode unless another is named [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", requires = "game")]
    day: Option<NaiveDate>,
    /// Print the code of the replay in this place
    #[arg(long, value_name = "PLACE", requires = "game", value_parser = place())]
    replay: Option<u32>,
    /// Watch the replay in this place
    #[arg(long, value_name = "PLACE", requires = "game", conflicts_with = "replay", value_parser = place())]
    watch: Option<u32>,
    /// Send a replay, for the server to play and rank
    #[arg(long, value_name = "FILE|LINK", requires = "name")]
    send: Option<PathBuf>,
    /// The name to show beside it
    #[arg(long, value_name = "TEXT", requires = "send", value_parser = clean_name)]
    name: Option<String>,
}

fn place() -> clap::builder::RangedI64ValueParser<u32> {
    clap::value_parser!(u32).range(1..=i64::from(PLACES))
}

pub fn run(args: &Args, files: Files) -> Outcome {
    let (route, runtime) = (Route::from(args.address.clone()), one_thread()?);
    let ask = |question| runtime.block_on(route.ask(&question));
    if let Some((given, name)) = args.send.as_ref().zip(args.name.clone()) {
        let replay = read_given(given)?.1.to_bytes();
        if replay.len() > LARGEST_REPLAY {
            return Err(
                format!("a server takes replays of up to {} KB", LARGEST_REPLAY >> 10).into()
            );
        }
        return Ok(print(&match ask(Question::Send { name, replay })? {
            Answer::Placed(Some(place)) => format!("It is in place {place}.\n"),
            Answer::Placed(None) => format!("It is not among the best {PLACES}.\n"),
            _ => return Err(Refusal::Damaged.into()),
        })?);
    }
    let mut options = args.game.options(|_| Mode::Daily.name()).expect("it is that or --send");
    if options.mode() == Mode::Daily {
        options.edition = Day::of(args.day.unwrap_or(Utc::now().date_naive())).0;
    } else if args.day.is_some() {
        mistake(&"--day is only for the mode daily");
    }
    let Answer::Board(entries) = ask(Question::Board(BoardName::of(options)?))? else {
        return Err(Refusal::Damaged.into());
    };
    let Some(place) = args.replay.or(args.watch) else {
        let lines = (1..).zip(&entries).map(|(place, entry)| {
            let (result, name) =
                (write_result(entry.result.into(), options.measure()), clean_name(&entry.name));
            format!("{place:>3}. {result:>16}  {}\n", name.unwrap_or_default())
        });
        let table: String = lines.collect();
        return Ok(print(if table.is_empty() { "The board is empty.\n" } else { &table })?);
    };
    let entry = entries.get(place as usize - 1).ok_or(Refusal::NoEntry)?;
    let Answer::Replay(file) = ask(Question::Replay(entry.id))? else {
        return Err(Refusal::Damaged.into());
    };
    let replay = Replay::from_bytes(&file).map_err(|error| format!("cannot play it: {error}"))?;
    if args.watch.is_some() {
        return open_window(Launch { replay: Some(replay), ..Launch::default() }, files);
    }
    Ok(print(&format!("{}\n", replay.to_text(None)))?)
}
