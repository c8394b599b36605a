//! The tournament that is being set up, and the one that is being run.

use std::{num::NonZero, sync::Arc};

use bevy::prelude::*;

use super::{
    Stage,
    brain::Brain,
    flow::{Command, Flow, ModesCommand, Screen, Slider, TournamentCommand},
    platform,
    rest::Rest,
    screens::{Notice, player_name},
    strings::Phrase,
    thinker::{Pondering, Thinker},
    transfer::Errand,
    widgets::Scroll,
};
use crate::{
    bots::{Player, Strategy, think_through},
    rules::{Choice, Options},
    store::{Aids, Replay, settings::Settings},
    tournament::{Arena, Contest, Tournament},
};

pub const GAMES: [u64; 10] = [5, 10, 30, 100, 300, 1000, 3000, 10_000, 100_000, 1_000_000];
pub const LIMITS: [u64; 7] = [100, 300, 1000, 3000, 10_000, 30_000, 100_000];
/// With quick players only, and with slow ones.
const USUAL_GAMES: [u64; 2] = [1000, 10];

enum Crew {
    /// For the network, if a player needs it.
    Waiting,
    Threads,
    /// A page has one thread.
    BetweenFrames(Pondering<()>),
}

#[derive(Resource)]
pub struct Desk {
    pub contest: Contest,
    /// The names of those that take part.
    entered: Vec<String>,
    pub games: u64,
    /// Those three as they were left in each of the other arenas.
    others: Vec<(Contest, Vec<String>, u64)>,
    pub seed: u64,
    pub latest: Option<Arc<Tournament>>,
    crew: Option<Crew>,
}

impl Desk {
    fn open(&mut self, arena: Arena) {
        self.others.push((self.contest, std::mem::take(&mut self.entered), self.games));
        match self.others.iter().position(|(contest, ..)| contest.arena == arena) {
            Some(place) => (self.contest, self.entered, self.games) = self.others.remove(place),
            None => self.set_up(arena),
        }
    }

    /// The names that take part in 2048, the one game that the player's own strategies play.
    pub fn entered_in_2048(&mut self) -> &mut Vec<String> {
        let left = self.others.iter_mut().find(|(contest, ..)| contest.arena == Arena::Twenty48);
        left.map_or(&mut self.entered, |(_, entered, _)| entered)
    }

    fn set_up(&mut self, arena: Arena) {
        self.contest = Contest { arena, options: arena.options(), limit: arena.usual_limit() };
        // The quick ones, so that a first try shows something at once.
        self.entered = Strategy::built_in(arena.kind())
            .into_iter()
            .filter(|strategy| !is_slow(strategy))
            .map(|strategy| strategy.to_string())
            .collect();
        self.games = USUAL_GAMES[usize::from(arena != Arena::Twenty48)];
    }

    /// All that could take part, each with whether it does.
    pub fn players(&self, settings: &Settings) -> Vec<(Player, bool)> {
        let (kind, size) =
            (self.contest.options.kind(), self.contest.options.get(Choice::Size).into());
        let mut all = Player::all(kind, size, &settings.strategies);
        // Quick enough for many games, which the one that looks further ahead is not.
        if let Some(place) = all.iter().position(|player| player.strategy == Strategy::LEARNED) {
            all.insert(place, Strategy::Learned(1).into());
        }
        all.into_iter()
            .map(|player| (player.clone(), self.entered.contains(&player.name)))
            .collect()
    }

    fn set_options(&mut self, options: Option<Options>) {
        self.contest.options = options.unwrap_or(self.contest.options);
    }

    fn stop(&mut self) {
        self.latest.iter().for_each(|tournament| tournament.stop());
        self.crew = None;
    }
}

/// Whether a game of 2048 takes it seconds.
fn is_slow(strategy: &Strategy) -> bool {
    let searches = |part: &&Strategy| {
        matches!(part, Strategy::MonteCarlo(_) | Strategy::Expectimax(_) | Strategy::Learned(2..))
    };
    strategy.parts().iter().any(searches)
}

/// The next of `ladder` above or below `value`, or `value` itself at its end.
pub fn climb<T: Copy + PartialOrd>(ladder: &[T], value: T, by: i8) -> T {
    let mut rungs = ladder.iter().copied();
    if by > 0 { rungs.find(|&rung| rung > value) } else { rungs.rfind(|&rung| rung < value) }
        .unwrap_or(value)
}

pub(super) fn plugin(app: &mut App) {
    let contest = Contest { arena: Arena::Twenty48, options: Arena::Twenty48.options(), limit: 0 };
    let mut desk = Desk {
        contest,
        entered: Vec::new(),
        games: 0,
        others: Vec::new(),
        seed: 1,
        latest: None,
        crew: None,
    };
    desk.set_up(contest.arena);
    app.insert_resource(desk)
        .add_systems(PreUpdate, obey.in_set(Stage::Obey))
        .add_systems(Update, run.in_set(Stage::Follow));
}

fn obey(
    mut commands: MessageReader<Command>,
    mut flow: Flow,
    mut desk: ResMut<Desk>,
    mut errands: MessageWriter<Errand>,
    mut scroll: ResMut<Scroll>,
) {
    let is_here = matches!(flow.screen(), Screen::Tournament | Screen::Standings);
    for &command in commands.read().filter(|_| is_here) {
        let desk = &mut *desk;
        match (command, desk.latest.clone()) {
            (Command::Modes(ModesCommand::Set(choice, value)), _) => {
                desk.set_options(desk.contest.options.with(choice, value))
            }
            (Command::Nudge(Slider::Choice(choice), by), _) => {
                desk.set_options(desk.contest.options.stepped(choice, by.signum()))
            }
            (Command::Nudge(Slider::Games, by), _) => desk.games = climb(&GAMES, desk.games, by),
            (Command::Nudge(Slider::Limit, by), _) => {
                desk.contest.limit = climb(&LIMITS, desk.contest.limit, by)
            }
            (Command::Nudge(Slider::Seeds, by), _) => {
                desk.seed = desk
                    .seed
                    .saturating_add_signed(desk.games as i64 * i64::from(by.signum()))
                    .max(1)
            }
            (Command::Tournament(TournamentCommand::Arena(arena)), _)
                if arena != desk.contest.arena =>
            {
                desk.open(arena);
                scroll.go_to(0.0);
            }
            (Command::Tournament(TournamentCommand::Enter(place)), _) => {
                match desk.players(&flow.preferences).into_iter().nth(place) {
                    Some((player, true)) => desk.entered.retain(|name| *name != player.name),
                    Some((player, false)) => {
                        if is_slow(&player.strategy) && desk.games == USUAL_GAMES[0] {
                            desk.games = USUAL_GAMES[1];
                        }
                        desk.entered.push(player.name)
                    }
                    None => {}
                }
            }
            (Command::Tournament(TournamentCommand::Start), _) => start(desk, &mut flow),
            (Command::Tournament(TournamentCommand::Stop), _) => desk.stop(),
            (Command::Tournament(TournamentCommand::Watch(player)), Some(latest)) => {
                if let Some(best) =
                    latest.with_standings(|standings| standings.tallies[player].best.clone())
                {
                    let (recording, aids) =
                        (latest.contest.record(&best), Aids::default().with_bot());
                    flow.watch(Replay::of(
                        &recording,
                        platform::random_number(),
                        aids,
                        platform::now(),
                    ));
                    let words = Phrase::new("best-game-of")
                        .with_phrase("name", player_name(&latest.players[player]));
                    flow.notices.write(Notice::news(words.with_text("seed", best.seed)));
                }
            }
            (
                Command::Tournament(
                    export @ (TournamentCommand::ExportCsv | TournamentCommand::ExportJson),
                ),
                Some(latest),
            ) => {
                let report = latest.report();
                let (text, extension) = if export == TournamentCommand::ExportCsv {
                    (report.to_csv(), "csv")
                } else {
                    (report.to_json(), "json")
                };
                let name =
                    format!("tilefall-tournament-{}.{extension}", latest.contest.arena.name());
                errands.write(Errand::Export { name, bytes: text.into() });
            }
            _ => continue,
        }
        flow.redraw.0 = true;
    }
}

fn start(desk: &mut Desk, flow: &mut Flow) {
    let players: Vec<Player> = desk
        .players(&flow.preferences)
        .into_iter()
        .filter(|(_, is_entered)| *is_entered)
        .map(|(player, _)| player)
        .collect();
    if players.is_empty() {
        flow.notices.write(Notice::news("tournament-needs-players"));
        return;
    }
    desk.stop();
    desk.latest = Some(Tournament::new(desk.contest, players, desk.games, desk.seed).into());
    desk.crew = Some(Crew::Waiting);
    flow.open(Screen::Standings);
}

fn hire(tournament: &Arc<Tournament>) -> Crew {
    let work = |tournament: Arc<Tournament>| async move { tournament.work(|_, _| {}).await };
    if cfg!(target_arch = "wasm32") {
        return Crew::BetweenFrames(Pondering::new(work(tournament.clone())));
    }
    // One core is left for the window.
    for _ in 1..std::thread::available_parallelism().map_or(1, NonZero::get).max(2) {
        let work = work(tournament.clone());
        std::thread::spawn(|| {
            // So that no frame waits for it. Only on Linux is a priority a thread's own.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::nice(10);
            think_through(work)
        });
    }
    Crew::Threads
}

fn run(
    (mut desk, mut brain, mut thinker): (ResMut<Desk>, ResMut<Brain>, ResMut<Thinker>),
    (screen, mut rest): (Res<State<Screen>>, ResMut<Rest>),
    mut notices: MessageWriter<Notice>,
) {
    let Some(tournament) = desk.latest.clone().filter(|_| desk.crew.is_some()) else { return };
    match &mut desk.crew {
        _ if !matches!(**screen, Screen::Standings | Screen::Watch | Screen::Review) => {
            notices
                .write_batch(tournament.is_running().then(|| Notice::news("tournament-stopped")));
            desk.stop()
        }
        Some(Crew::Waiting) => {
            match if tournament.needs_network() { brain.is_ready() } else { Some(true) } {
                Some(true) => desk.crew = Some(hire(&tournament)),
                Some(false) => {
                    notices.write(Notice::warning("network-failed"));
                    desk.stop()
                }
                None => {}
            }
        }
        Some(Crew::BetweenFrames(work)) => {
            if work.poll(&mut thinker).is_some() {
                desk.crew = None;
            }
        }
        Some(Crew::Threads) | None => {}
    }
    if !tournament.is_running() {
        desk.crew = None;
    }
    rest.stir_if(true);
}
