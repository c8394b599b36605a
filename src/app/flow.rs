//! Which screen is up, and how commands lead from one to the next.

use std::{collections::HashMap, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    Stage, platform,
    play::{BoardEvent, BoardId, Boards},
};
use crate::{
    launch::Launch,
    rules::{Action, Board, Event, Game, GameKind, Header, Options, Points},
};

/// How long the final board stays in view before the results.
const ENDING: Duration = Duration::from_millis(1200);

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Phase {
    #[default]
    Running,
    Paused,
    Asking {
        about: Departure,
        from_pause: bool,
    },
    Ending,
    Results,
}

/// A way to leave a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Departure {
    NewGame(Options),
    ToTitle,
    Exit,
}

/// What a button, or a key outside the game's own, asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Start(GameKind),
    Pause,
    Resume,
    Restart,
    /// Starts 2048 again on a grid of this size.
    Resize(i32),
    Quit,
    Exit,
    Yes,
    No,
    /// A button that plays the game itself.
    Play(Action),
}

/// What is remembered until the window closes.
#[derive(Resource, Default)]
pub struct Session {
    /// The game being played, or played last.
    pub current: Option<Options>,
    pub seed: u64,
    chosen: HashMap<GameKind, Options>,
    best: HashMap<Options, Points>,
    /// The best score with these options before the current game.
    pub score_to_beat: Points,
}

impl Session {
    pub fn options(&self, kind: GameKind) -> Options {
        self.chosen.get(&kind).copied().unwrap_or(Options::standard(kind))
    }

    pub fn best(&self, options: Options) -> Points {
        self.best.get(&options).copied().unwrap_or(0)
    }
}

/// The player's board holds a new game.
#[derive(Message)]
pub struct GameStarted;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_resource::<Session>()
        .add_message::<GameStarted>()
        .add_systems(Update, (keep_best, follow_the_end).in_set(Stage::Follow));
}

#[derive(SystemParam)]
pub struct Flow<'w> {
    phase: Option<Res<'w, State<Phase>>>,
    next_phase: ResMut<'w, NextState<Phase>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    session: ResMut<'w, Session>,
    pub boards: ResMut<'w, Boards>,
    started: MessageWriter<'w, GameStarted>,
    exit: MessageWriter<'w, AppExit>,
}

impl Flow<'_> {
    /// None on the title screen.
    pub fn phase(&self) -> Option<Phase> {
        self.phase.as_ref().map(|phase| *phase.get())
    }

    pub fn current(&self) -> Option<Options> {
        self.session.current
    }

    /// Whether a command has left for a screen that is not built yet.
    pub fn is_changing(&self) -> bool {
        !matches!(
            (&*self.next_phase, &*self.next_screen),
            (NextState::Unchanged, NextState::Unchanged)
        )
    }

    pub fn launch(&mut self, launch: Launch) {
        if let Some(options) = launch.game {
            self.start(options, launch.seed);
        }
    }

    pub fn run(&mut self, command: Command) {
        match (command, self.phase(), self.current()) {
            (Command::Start(kind), ..) => {
                self.depart(Departure::NewGame(self.session.options(kind)))
            }
            (Command::Pause, Some(Phase::Running), _) => self.enter(Phase::Paused),
            (Command::Resume, Some(Phase::Paused), _) => self.enter(Phase::Running),
            (Command::Restart, _, Some(options)) => self.ask(Departure::NewGame(options)),
            (Command::Resize(size), _, Some(Options::Twenty48(options))) => {
                if let Some(resized) = options.resized(size).filter(|&resized| resized != options) {
                    self.ask(Departure::NewGame(Options::Twenty48(resized)));
                }
            }
            (Command::Quit, ..) => self.ask(Departure::ToTitle),
            // Closing the window twice is answer enough.
            (Command::Exit, Some(Phase::Asking { about: Departure::Exit, .. }), _) => {
                self.depart(Departure::Exit)
            }
            (Command::Exit, ..) if platform::CAN_EXIT => self.ask(Departure::Exit),
            (Command::Yes, Some(Phase::Asking { about, .. }), _) => self.depart(about),
            (Command::No, Some(Phase::Asking { from_pause, .. }), _) => {
                self.enter(if from_pause { Phase::Paused } else { Phase::Running });
            }
            (Command::Play(action), Some(Phase::Running), _) => {
                self.boards.act(BoardId::PLAYER, action)
            }
            _ => {}
        }
    }

    /// Leaves at once if there is nothing to lose, and otherwise asks first.
    fn ask(&mut self, about: Departure) {
        let is_under_way =
            self.boards.game(BoardId::PLAYER).is_some_and(|game| match game.board() {
                board if board.is_over() => false,
                Board::Twenty48(grid) => grid.moves() > 0 || game.has_pending_input(),
                Board::Blocks(_) | Board::Fusion(_) => true,
            });
        if is_under_way {
            self.enter(Phase::Asking { about, from_pause: self.phase() != Some(Phase::Running) });
        } else {
            self.depart(about);
        }
    }

    fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::NewGame(options) => self.start(options, None),
            Departure::ToTitle => {
                self.boards.remove(BoardId::PLAYER);
                self.next_screen.set(Screen::Title);
            }
            Departure::Exit => drop(self.exit.write(AppExit::Success)),
        }
    }

    fn start(&mut self, options: Options, seed: Option<u64>) {
        // A random seed is kept short enough to copy from the results.
        let seed = seed.unwrap_or_else(|| platform::random_seed().into());
        self.session.seed = seed;
        self.session.current = Some(options);
        self.session.chosen.insert(options.kind(), options);
        self.session.score_to_beat = self.session.best(options);
        self.boards.insert(BoardId::PLAYER, Game::new(Header::new(options, seed)));
        self.started.write(GameStarted);
        self.next_screen.set(Screen::Play);
        self.enter(Phase::Running);
    }

    fn enter(&mut self, phase: Phase) {
        self.boards.set_running(BoardId::PLAYER, phase == Phase::Running);
        self.next_phase.set(phase);
    }
}

fn keep_best(boards: Res<Boards>, mut session: ResMut<Session>) {
    if let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current)
        && game.board().score() > session.best(options)
    {
        session.best.insert(options, game.board().score());
    }
}

fn follow_the_end(
    mut events: MessageReader<BoardEvent>,
    mut flow: Flow,
    mut shown: Local<Duration>,
    time: Res<Time>,
) {
    let is_the_end = |message: &&BoardEvent| {
        message.board == BoardId::PLAYER && message.event == Event::GameOver
    };
    if events.read().filter(is_the_end).count() > 0 {
        *shown = Duration::ZERO;
        flow.enter(Phase::Ending);
    } else if flow.phase() == Some(Phase::Ending) {
        *shown += time.delta();
        if *shown >= ENDING {
            flow.enter(Phase::Results);
        }
    }
}
