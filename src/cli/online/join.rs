//! `tilefall join`: seats a bot in a room.

use std::{cell::Cell, io, pin::pin};

use super::{GameFlags, one_thread, write_result};
use crate::{
    bots::twenty48::network,
    cli::{Outcome, mistake, print, tell},
    online::{
        Address, Client, News, Pilot, RoomCode, RoomGame, SEATS, ShownRound, Skill, clean_name,
        message::{End, Hello, Request, Token},
    },
    server::{
        Clock,
        connect::{Route, Turn},
        random_bytes, random_number, stop_signal,
    },
};

/// How long a bot that is host waits for an answer, or between rounds, before it starts one.
const BREAK_MS: u64 = 2000;

#[derive(clap::Args)]
pub struct Args {
    /// The server, such as 192.168.1.5:2048, or a link to it
    address: Address,
    /// The room's code [default: a new room, whose code is printed first]
    #[arg(long, value_name = "CODE")]
    room: Option<RoomCode>,
    /// level:1 to level:8, which play every game, or a strategy such as greedy or expectimax
    #[arg(long, value_name = "NAME")]
    bot: Skill,
    /// The name that the others see [default: the bot's]
    #[arg(long, value_name = "TEXT", value_parser = clean_name)]
    name: Option<String>,
    /// The pieces or moves a second, from 0.1 to 20 [default: the level's, or that of level 8]
    #[arg(long, value_name = "N", value_parser = read_pace)]
    pace: Option<f32>,
    /// Leave after this many rounds [default: stay]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// While the bot is host, it starts a round whenever this many players are ready
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(2..=SEATS as i64))]
    players: u8,
    #[command(flatten, next_help_heading = "The game of a new room")]
    game: GameFlags,
}

fn read_pace(text: &str) -> Result<f32, &'static str> {
    text.parse()
        .ok()
        .filter(|pace| (0.1..=20.0).contains(pace))
        .ok_or("use a number from 0.1 to 20")
}

/// Returns the game for a new room: the one that is named, or else the first that the bot plays.
fn game_of_new_room(args: &Args) -> RoomGame {
    let named = args.game.options(|kind| RoomGame::modes(kind)[0].name());
    let named = named.map(|options| RoomGame::new(options).unwrap_or_else(|error| mistake(&error)));
    let game = named.or(RoomGame::all().find(|&game| args.bot.plays(game))).unwrap_or_default();
    if !args.bot.plays(game) {
        mistake(&format!("`{}` does not play {}", args.bot.name(), game.options().kind().name()));
    }
    game
}

fn report(round: &ShownRound) -> String {
    let options = round.game.options();
    let mut lines: Vec<_> = round.standings.iter().flatten().zip(&round.boards).collect();
    lines.sort_by_key(|(standing, _)| standing.place);
    let mut text =
        format!("Round {}: {} {}\n", round.number, options.kind().name(), options.mode().name());
    for (standing, board) in lines {
        let notes = [
            standing.result.map(|result| write_result(result, options.measure())),
            standing.is_winner.then(|| "wins".into()),
            (board.end == Some(End::Forfeit)).then(|| "forfeits".into()),
        ];
        // The server is not trusted with the terminal.
        let words = [clean_name(&board.name).ok()].into_iter().chain(notes).flatten();
        text += &format!("{}. {}\n", standing.place, words.collect::<Vec<_>>().join(", "));
    }
    text
}

/// The bot's stay in the room.
struct Stay<'a> {
    args: &'a Args,
    code: RoomCode,
    /// The game to choose on entering a new room.
    choice: Option<RoomGame>,
    pilot: Pilot,
    played: u32,
    reported: u32,
    next_start_at: u64,
    /// The last game that the bot has said it cannot play.
    declined: Option<RoomGame>,
}

impl Stay<'_> {
    fn hear(&mut self, news: News, client: &mut Client, now: u64) -> io::Result<()> {
        match (news, &client.round) {
            (News::Entered, _) if let Some(game) = self.choice.take() => {
                client.ask(Request::Choose(game));
                print(&format!("{}\n", self.code))?;
            }
            // After an outage the server tells of the last round again.
            (News::RoundOver, Some(round))
                if client.game().is_some() && round.number != self.reported =>
            {
                (self.played, self.reported) = (self.played + 1, round.number);
                self.next_start_at = now + BREAK_MS;
                print(&report(round))?;
            }
            (News::Refused(refusal), _) => tell(format!("tilefall: {refusal}")),
            _ => {}
        }
        Ok(())
    }

    fn act(&mut self, client: &mut Client, now: u64) -> u64 {
        if let Some(room) = &client.room {
            if !self.args.bot.plays(room.game)
                && self.declined.replace(room.game) != Some(room.game)
            {
                let game = room.game.options().kind().name();
                tell(format!(
                    "tilefall: `{}` does not play {game}, and waits for another game",
                    self.args.bot.name()
                ));
            }
            let ready =
                room.members.iter().filter(|it| it.is_seated && it.is_present && it.is_ready);
            let is_due = ready.count() >= self.args.players.into() && now >= self.next_start_at;
            if is_due && client.is_host() && !client.is_in_round() {
                client.ask(Request::Start);
                self.next_start_at = now + BREAK_MS;
            }
        }
        self.pilot.act(client, now)
    }
}

pub fn run(args: &Args) -> Outcome {
    let room = args.room.or(args.address.room);
    if room.is_some() && args.game.game.is_some() {
        mistake(&"--game is for a new room: in any other, the host chooses the game");
    }
    if matches!(&args.bot, Skill::Strategy(strategy) if strategy.needs_network()) {
        network::built_in();
    }
    let mut stay = Stay {
        args,
        code: room.unwrap_or_else(|| RoomCode::from_random(random_number())),
        choice: room.is_none().then(|| game_of_new_room(args)),
        pilot: Pilot::new(args.bot.clone(), args.pace, random_number()),
        played: 0,
        reported: 0,
        next_start_at: 0,
        declined: None,
    };
    let mut client = Client::new(Hello {
        token: Token(random_bytes()),
        name: args.name.clone().unwrap_or_else(|| args.bot.name()),
        is_new_room: room.is_none(),
        wants_seat: true,
        is_bot: true,
    });
    let (route, clock, code) = (Route::from(args.address.clone()), Clock::start(), stay.code);
    let (is_stopped, mut printed) = (Cell::new(false), Ok(()));
    one_thread()?.block_on(async {
        let stop = stop_signal()?;
        let mut attending = pin!(route.attend(code, &mut client, clock, |client, turn| {
            if let Turn::Heard(Some(news)) = turn {
                printed = stay.hear(news, client, clock.now());
            }
            let is_done = is_stopped.get() || printed.is_err() || Some(stay.played) == args.rounds;
            (!is_done).then(|| stay.act(client, clock.now()))
        }));
        tokio::select! {
            end = &mut attending => return Outcome::Ok(end?),
            () = stop => is_stopped.set(true),
        }
        // It gives its seat up, which the room would otherwise keep for it.
        Ok(attending.await?)
    })?;
    Ok(printed?)
}
