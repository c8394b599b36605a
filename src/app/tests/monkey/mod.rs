//! Random input of every kind, many events a frame. `docs/reference/testing.md` tells how to run
//! more of it.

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
use super::{Rig, server::MockServer, with_games};
use crate::{
    app::{
        base::{
            action::UiAction,
            library::Library,
            routes::{CoachAction, Navigate},
            screen::Screen,
        },
        input::Backlog,
        session::{LaunchGame, StartAction},
    },
    launch::Launch,
    online::{RoomGame, message::Request},
    rules::{
        GameKind, Generator,
        testing::{every_mode, pick},
    },
    store::tests::Memory,
};

const USUAL_EVENTS: u64 = 28_000;
const EVENTS_A_FRAME: usize = 48;
/// How many events are sent between two checks for the way out.
const EVENTS_A_VISIT: u64 = 600;
/// The visits for each seed. They share their files, through any number of closed windows.
const VISITS_A_SEED: usize = 100;

const SCREENS: &[Screen] = &[
    Screen::Home,
    Screen::Modes,
    Screen::Puzzles,
    Screen::Journey,
    Screen::Finale,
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
    Screen::Awards,
    Screen::Practice,
    Screen::Drills,
    Screen::Friends,
    Screen::Room,
    Screen::Leaders,
    Screen::Room,
];

thread_local! {
    static DICE: RefCell<Generator> = RefCell::new(Generator::seed_from_u64(0));
}

/// Returns a seeded number in place of the game's own random seeds. Each test has its own thread, and
/// so deals the same games in every run.
pub fn seeded_number() -> u64 {
    DICE.with_borrow_mut(|dice| dice.random())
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
    DICE.set(Generator::seed_from_u64(!seed));
    let memory = if seed % 4 == 3 { Memory::default() } else { with_games(6) };
    let (mut monkey, mut records) = (Monkey::new(seed), BTreeSet::new());
    let mut rig = Rig::watching_bins(&memory, None);
    rig.note_records(&mut records);
    let games_before = records.len();
    for visit in 0..VISITS_A_SEED {
        if tally.events >= most_events {
            break;
        }
        // Chance alone would seldom reach the deeper screens, and soon leave a game.
        let screen = if visit % 2 == 0 { SCREENS[visit / 2 % SCREENS.len()] } else { Screen::Play };
        let mut server = MockServer::default();
        rig.go_to(screen, &mut server, &mut monkey.rng);
        monkey.change_mood();
        let end = tally.events + EVENTS_A_VISIT;
        while (tally.events < end || !rig.backlog().is_empty()) && rig.app.should_exit().is_none() {
            tally.screens.insert(rig.screen());
            let room = EVENTS_A_FRAME.saturating_sub(rig.backlog().len());
            if tally.events < end {
                tally.events += monkey.feed(&mut rig, room);
            }
            rig.frame_of(monkey.frame_length());
            server.serve(&mut rig);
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
            rig = Rig::watching_bins(&memory, Some(rig));
            monkey = Monkey::new(monkey.rng.random());
        }
    }
    rig.close();
    rig.assert_all_is_kept(&memory, &mut records);
    tally.games += records.len().saturating_sub(games_before);
}

impl Rig {
    fn backlog(&self) -> &Backlog {
        self.app.world().resource()
    }

    /// Presses each button that is there, by the name of its action, and lets a second pass.
    fn press_named(&mut self, names: &[&str], server: &mut MockServer) {
        for name in names {
            let named = self.buttons().into_iter().find(|(it, _)| format!("{it:?}") == *name);
            named.into_iter().for_each(|(ui_action, _)| ui_action.trigger(self.app.world_mut()));
            self.pass_a_second(server);
        }
    }

    fn pass_a_second(&mut self, server: &mut MockServer) {
        for _ in 0..4 {
            self.frame_of(Duration::from_millis(250));
            server.serve(self);
        }
    }

    /// Goes from the title to `screen`, by the actions that the buttons run.
    fn go_to(&mut self, screen: Screen, server: &mut MockServer, rng: &mut Generator) {
        let (open, choose) =
            (|page| Navigate::Open(page).into(), |kind| Navigate::Choose(kind).into());
        let any_game = choose(pick(rng, &GameKind::ALL));
        let latest =
            self.app.world().resource::<Library>().watchable().first().map(|game| game.key());
        let watch = latest.map(|key| StartAction::Watch(key).into());
        let commands: Vec<UiAction> = match screen {
            Screen::Home => Vec::new(),
            Screen::Modes => vec![any_game],
            Screen::Puzzles => vec![choose(GameKind::Fusion), open(screen)],
            Screen::Help => vec![any_game, open(screen)],
            Screen::Standings => {
                self.go_to(Screen::Tournament, server, rng);
                return self.press_named(&["Tournament(Start)"], server);
            }
            Screen::Leaders | Screen::Room => {
                self.set(|settings| settings.server = "http://example.org:2048".into());
                self.go_to(Screen::Friends, server, rng);
                let names = match screen {
                    Screen::Leaders => vec!["Friends(Leaders)"],
                    _ => vec!["Friends(Host)", "Lobby(AddBot)", "Lobby(AddBot)"],
                };
                self.press_named(&names, server);
                if self.screen() == Screen::Room && rng.random_ratio(2, 3) {
                    server.ask(self, &Request::Choose(pick(rng, &Vec::from_iter(RoomGame::all()))));
                    server.ask(self, &Request::Start);
                    (0..3).for_each(|_| self.pass_a_second(server));
                }
                return;
            }
            Screen::Finale => vec![open(Screen::Journey), open(screen)],
            Screen::Strategies => vec![open(Screen::Tournament), open(screen)],
            Screen::Watch => Vec::from_iter(watch),
            Screen::Review => {
                watch.map_or(Vec::new(), |watch| vec![watch, CoachAction::Review.into()])
            }
            Screen::Play => {
                let game = Some(pick(rng, &Vec::from_iter(every_mode())));
                self.app
                    .world_mut()
                    .trigger(LaunchGame { launch: Launch { game, ..default() }, asks: false });
                self.frame();
                return self.skip(if rng.random() { 1750 } else { 0 });
            }
            page => vec![open(page)],
        };
        for ui_action in commands {
            self.trigger(ui_action);
            self.frame_of(Duration::from_millis(250));
        }
    }
}
