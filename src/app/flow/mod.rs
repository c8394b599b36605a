//! Which screen is up, and how commands lead from one to the next.

mod command;
mod phases;
mod session;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    command::{
        BrowseCommand, Command, KeySlot, Overlay, SettingsCommand, Slider, Tab, TransferCommand,
        ViewerCommand,
    },
    phases::Countdown,
    session::Session,
};
use super::{
    Stage,
    library::{Flush, Library, Preferences},
    platform,
    play::{BoardId, Boards},
    screens::Notice,
    viewer::Viewer,
};
use crate::{
    launch::Launch,
    rules::{Board, Options},
    store::Replay,
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Settings,
    Records,
    Replays,
    Watch,
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::Play)]
pub enum Phase {
    /// A saved game is being played up to where it was left.
    Loading,
    Countdown,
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

/// Set it to have the screen built again in this frame.
#[derive(Resource, Default)]
pub struct Redraw(pub bool);

#[derive(Resource, Default, PartialEq)]
pub struct OpenOverlay(pub Option<Overlay>);

pub(super) fn plugin(app: &mut App) {
    let phases = (
        phases::prepare.run_if(in_state(Screen::Title)),
        phases::load.run_if(in_state(Phase::Loading)),
        phases::count_down.run_if(in_state(Phase::Countdown)),
        phases::follow_the_end.run_if(in_state(Screen::Play)),
    );
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_resource::<Session>()
        .init_resource::<Redraw>()
        .init_resource::<OpenOverlay>()
        .init_resource::<Countdown>()
        .init_resource::<phases::Prepared>()
        .add_message::<Command>()
        .add_systems(OnEnter(Phase::Countdown), |mut left: ResMut<Countdown>| *left = default())
        .add_systems(Update, phases.chain().in_set(Stage::Follow))
        .add_systems(
            Last,
            (session::autosave, (|mut flow: Flow| flow.save()).run_if(on_message::<AppExit>))
                .before(Flush),
        );
}

#[derive(SystemParam)]
pub struct Flow<'w> {
    screen: Res<'w, State<Screen>>,
    phase: Option<Res<'w, State<Phase>>>,
    next_phase: ResMut<'w, NextState<Phase>>,
    next_screen: ResMut<'w, NextState<Screen>>,
    overlay: ResMut<'w, OpenOverlay>,
    pub redraw: ResMut<'w, Redraw>,
    session: ResMut<'w, Session>,
    prepared: ResMut<'w, phases::Prepared>,
    pub boards: ResMut<'w, Boards>,
    pub library: ResMut<'w, Library>,
    pub preferences: ResMut<'w, Preferences>,
    pub viewer: ResMut<'w, Viewer>,
    pub notices: MessageWriter<'w, Notice>,
    exit: MessageWriter<'w, AppExit>,
}

impl Flow<'_> {
    pub fn screen(&self) -> Screen {
        **self.screen
    }

    /// None outside the play screen.
    pub fn phase(&self) -> Option<Phase> {
        self.phase.as_ref().map(|phase| *phase.get())
    }

    pub fn overlay(&self) -> Option<Overlay> {
        self.overlay.0
    }

    pub fn show(&mut self, overlay: Option<Overlay>) {
        self.overlay.set_if_neq(OpenOverlay(overlay));
        self.redraw.0 = true;
    }

    pub fn current(&self) -> Option<Options> {
        self.session.current
    }

    /// Whether a command has left for a screen that is not built yet.
    pub fn is_changing(&self) -> bool {
        self.redraw.0
            || !matches!(
                (&*self.next_phase, &*self.next_screen),
                (NextState::Unchanged, NextState::Unchanged)
            )
    }

    pub fn launch(&mut self, launch: &Launch) {
        if let Some(replay) = &launch.replay {
            self.watch(replay.clone());
        } else if let Some(options) = launch.game {
            self.continue_or_start(
                options.starting_at(self.preferences.start_level()),
                launch.seed,
            );
        }
    }

    /// Returns the command if it is for a screen to carry out.
    #[must_use]
    pub fn run(&mut self, command: Command) -> Option<Command> {
        match (command, self.phase(), self.current()) {
            (Command::Start(kind), ..) => self.open_game(kind),
            (Command::Pause, ..) => self.pause(),
            (Command::Resume, Some(Phase::Paused), _) => self.resume(),
            (Command::Restart, Some(_), Some(options)) => {
                self.ask(Departure::NewGame(options.starting_at(self.preferences.start_level())))
            }
            (Command::Resize(size), Some(_), Some(Options::Twenty48(options))) => {
                if let Some(resized) = options.resized(size).filter(|&resized| resized != options) {
                    self.ask(Departure::NewGame(Options::Twenty48(resized)));
                }
            }
            (Command::Quit, ..) => self.ask(Departure::ToTitle),
            // Closing the window twice is answer enough.
            (Command::Exit, Some(Phase::Asking { about: Departure::Exit, .. }), _) => {
                self.depart(Departure::Exit)
            }
            (Command::Exit, Some(_), _) if !self.library.is_working() => self.ask(Departure::Exit),
            (Command::Exit, ..) if platform::CAN_EXIT => self.depart(Departure::Exit),
            (Command::Yes, Some(Phase::Asking { about, .. }), _) => self.depart(about),
            (Command::No, Some(Phase::Asking { from_pause: true, .. }), _) => {
                self.enter(Phase::Paused)
            }
            (Command::No, Some(Phase::Asking { .. }), _) => self.resume(),
            (Command::Play(action), Some(Phase::Running), _) => {
                self.boards.act(BoardId::PLAYER, action)
            }
            (Command::Open(screen), ..) => self.open(screen),
            (Command::Show(overlay), ..) => {
                self.show(Some(overlay).filter(|_| self.overlay() != Some(overlay)))
            }
            (Command::Back, ..) => self.back(),
            (Command::Watch(key), ..) => match self.library.replay(key) {
                Some(replay) => self.watch(replay),
                None => {
                    self.notices.write(Notice::warning("replay-gone"));
                    self.redraw.0 = true;
                }
            },
            (Command::Settings(_) | Command::Browse(_), ..) => {
                self.redraw.0 = true;
                return Some(command);
            }
            (
                Command::Nudge(..) | Command::Drag(..) | Command::Viewer(_) | Command::Transfer(_),
                ..,
            ) => return Some(command),
            _ => {}
        }
        None
    }

    fn pause(&mut self) {
        if matches!(self.phase(), Some(Phase::Running | Phase::Countdown)) {
            self.enter(Phase::Paused);
        }
    }

    /// Leaves at once if the game has ended or not begun, and otherwise asks first.
    fn ask(&mut self, about: Departure) {
        let is_under_way =
            self.boards.recording(BoardId::PLAYER).is_some_and(|played| {
                match played.game.board() {
                    board if board.is_over() => false,
                    Board::Twenty48(grid) => grid.moves() > 0 || played.game.has_pending_input(),
                    Board::Blocks(_) | Board::Fusion(_) => true,
                }
            });
        if is_under_way {
            self.enter(Phase::Asking { about, from_pause: self.phase() != Some(Phase::Running) });
        } else {
            self.depart(about);
        }
    }

    fn depart(&mut self, departure: Departure) {
        match departure {
            Departure::NewGame(options) => {
                self.give_up();
                self.start(options, None);
            }
            Departure::ToTitle => {
                self.put_away();
                self.go_to(Screen::Title);
            }
            Departure::Exit => drop(self.exit.write(AppExit::Success)),
        }
    }

    fn open(&mut self, screen: Screen) {
        self.session.page_leads_back_to = self.screen();
        self.go_to(screen);
    }

    fn back(&mut self) {
        match (self.screen(), self.session.page_leads_back_to) {
            _ if self.overlay().is_some() => self.show(None),
            (Screen::Watch, _) => {
                self.put_away();
                self.go_to(self.session.viewer_leads_back_to);
            }
            (Screen::Settings, Screen::Play)
                if self.boards.recording(BoardId::PLAYER).is_some() =>
            {
                self.go_to(Screen::Play);
                self.enter(Phase::Paused);
            }
            _ => self.go_to(Screen::Title),
        }
    }

    /// A game that is under way is saved first.
    pub fn watch(&mut self, replay: Replay) {
        match self.screen() {
            Screen::Watch => {}
            from @ (Screen::Records | Screen::Replays) => self.session.viewer_leads_back_to = from,
            _ => self.session.viewer_leads_back_to = Screen::Title,
        }
        self.put_away();
        self.seat(replay.summary.options, replay.seed, replay.summary.id, replay.summary.aids);
        self.boards.watch(BoardId::PLAYER, replay.playback());
        *self.viewer = Viewer::of(replay);
        self.go_to(Screen::Watch);
    }

    fn go_to(&mut self, screen: Screen) {
        self.next_screen.set(screen);
        self.show(None);
    }

    fn resume(&mut self) {
        self.enter(if self.session.needs_countdown { Phase::Countdown } else { Phase::Running });
    }

    fn enter(&mut self, phase: Phase) {
        if phase == Phase::Running {
            self.boards.tune(BoardId::PLAYER, self.preferences.handling());
        }
        self.boards.set_running(BoardId::PLAYER, phase == Phase::Running);
        self.next_phase.set(phase);
    }
}
