//! Random input of every kind, many events a frame. `docs/testing.md` tells how to run more of it.

mod checks;
mod events;
mod ways_out;

use std::{
    cell::RefCell,
    collections::{BTreeSet, HashSet},
    time::Duration,
};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng};

use self::events::Monkey;
use super::{Rig, replays::with_games};
use crate::{
    app::{
        flow::{Command, Flow, ReviewCommand, Screen, TournamentCommand},
        input::Backlog,
    },
    launch::Launch,
    rules::{
        GameKind, Generator,
        testing::{every_mode, pick},
    },
    store::tests::Memory,
};

const USUAL_EVENTS: u64 = 24_000;
const EVENTS_A_FRAME: usize = 48;
/// Between two looks for the way out.
const EVENTS_A_VISIT: u64 = 600;
/// They share their files, through any number of closed windows.
const VISITS_A_SEED: usize = 100;

const SCREENS: [Screen; 14] = [
    Screen::Title,
    Screen::Modes,
    Screen::Puzzles,
    Screen::Daily,
    Screen::Help,
    Screen::Tournament,
    Screen::Standings,
    Screen::Strategies,
    Screen::Play,
    Screen::Settings,
    Screen::Records,
    Screen::Replays,
    Screen::Watch,
    Screen::Review,
];

thread_local! {
    static DICE: RefCell<Option<Generator>> = const { RefCell::new(None) };
}

/// In place of the game's own random seeds, while the monkey is at it.
pub(in crate::app) fn seeded_number() -> Option<u64> {
    DICE.with_borrow_mut(|dice| Some(dice.as_mut()?.random()))
}

#[derive(Default)]
struct Tally {
    events: u64,
    frames: u64,
    games: usize,
    screens: HashSet<Screen>,
}

#[test]
fn a_monkey_breaks_nothing() {
    let number = |name| std::env::var(name).ok().map(|text| text.parse::<u64>().expect(name));
    let events = number("TILEFALL_MONKEY_EVENTS").unwrap_or(USUAL_EVENTS);
    let (mut tally, mut seed) = (Tally::default(), number("TILEFALL_MONKEY_SEED").unwrap_or(0));
    while tally.events < events {
        println!("seed {seed}, after {} events", tally.events);
        run(seed, events, &mut tally);
        seed += 1;
    }
    println!("{} events in {} frames; {} games ended", tally.events, tally.frames, tally.games);
    let missed: Vec<_> = SCREENS.iter().filter(|screen| !tally.screens.contains(screen)).collect();
    assert!(missed.is_empty() && tally.games > 0, "it never saw {missed:?}");
}

fn run(seed: u64, most_events: u64, tally: &mut Tally) {
    DICE.set(Some(Generator::seed_from_u64(!seed)));
    let memory = if seed % 4 == 3 { Memory::default() } else { with_games(6) };
    let (mut monkey, mut records) = (Monkey::new(seed), BTreeSet::new());
    let mut rig = Rig::on_title(&memory);
    rig.note_records(&mut records);
    let games_before = records.len();
    for visit in 0..VISITS_A_SEED {
        if tally.events >= most_events {
            break;
        }
        // Chance alone would seldom reach the deeper screens, and soon leave a game.
        let screen = if visit % 2 == 0 { SCREENS[visit / 2 % SCREENS.len()] } else { Screen::Play };
        rig.go_to(screen, &mut monkey.rng);
        monkey.change_mood();
        let end = tally.events + EVENTS_A_VISIT;
        while (tally.events < end || !rig.backlog().is_empty()) && rig.app.should_exit().is_none() {
            tally.screens.insert(rig.screen());
            let room = EVENTS_A_FRAME.saturating_sub(rig.backlog().len());
            if tally.events < end {
                tally.events += monkey.feed(&mut rig, room);
            }
            rig.frame_of(monkey.frame_length());
            tally.frames += 1;
            rig.assert_tiles_are_mirrored();
            rig.note_records(&mut records);
        }
        if rig.app.should_exit().is_none() {
            monkey.let_go(&mut rig);
            rig.assert_tiles_settle();
        }
        if rig.app.should_exit().is_none() && monkey.rng.random_ratio(1, 20) {
            rig.close();
        } else if rig.app.should_exit().is_none() {
            rig.find_the_way_out(visit / 2);
        }
        if rig.app.should_exit().is_some() {
            tally.events -= rig.backlog().len() as u64;
            rig.assert_all_is_kept(&memory, &mut records);
            rig = Rig::on_title(&memory);
            monkey = Monkey::new(monkey.rng.random());
        }
    }
    rig.close();
    rig.assert_all_is_kept(&memory, &mut records);
    tally.games += records.len() - games_before;
}

impl Rig {
    fn backlog(&self) -> &Backlog {
        self.app.world().resource()
    }

    pub fn with_flow<T: 'static>(
        &mut self,
        act: impl Fn(&mut Flow) -> T + Send + Sync + 'static,
    ) -> T {
        let system = move |mut flow: Flow| act(&mut flow);
        bevy::ecs::system::RunSystemOnce::run_system_once(self.app.world_mut(), system).unwrap()
    }

    /// From the title, by the commands that its buttons run.
    fn go_to(&mut self, screen: Screen, rng: &mut Generator) {
        let choose = Command::Choose(pick(rng, &GameKind::ALL));
        let watch = self.with_flow(|flow| {
            flow.library.watchable().first().map(|game| Command::Watch(game.key()))
        });
        let tournament = Command::Open(Screen::Tournament);
        let commands = match screen {
            Screen::Title => Vec::new(),
            Screen::Modes => vec![choose],
            Screen::Puzzles => vec![Command::Choose(GameKind::Fusion), Command::Open(screen)],
            Screen::Help => vec![choose, Command::Open(screen)],
            Screen::Standings => vec![tournament, Command::Tournament(TournamentCommand::Start)],
            Screen::Strategies => vec![tournament, Command::Open(screen)],
            Screen::Watch => Vec::from_iter(watch),
            Screen::Review => {
                watch.map_or(Vec::new(), |watch| vec![watch, Command::Review(ReviewCommand::Open)])
            }
            Screen::Play => {
                let game = Some(pick(rng, &Vec::from_iter(every_mode())));
                self.with_flow(move |flow| flow.launch(&Launch { game, ..default() }));
                self.frame();
                return self.skip(if rng.random() { 1750 } else { 0 });
            }
            page => vec![Command::Open(page)],
        };
        for command in commands {
            let passed_on = self.with_flow(move |flow| flow.run(command));
            self.app.world_mut().write_message_batch(passed_on);
            self.frame_of(Duration::from_millis(250));
        }
    }
}
