//! Which screen is up, and how commands lead from one to the next.

mod best;
mod command;
mod launching;
mod leaving;
mod other_windows;
mod pages;
mod phases;
mod session;
mod starting;

use bevy::{ecs::system::SystemParam, prelude::*};

pub use self::{
    command::{
        BrowseCommand, Command, EditorCommand, KeySlot, ModesCommand, Overlay, ReviewCommand,
        SettingsCommand, Slider, Tab, TournamentCommand, TransferCommand, ViewerCommand,
    },
    session::{Opening, Session},
};
use super::{
    Stage,
    autoplay::Autoplay,
    library::{self, Flush, Library, Preferences},
    platform,
    play::{BoardId, Boards},
    rest::stir,
    screens::Notice,
    viewer::Viewer,
};
use crate::{
    rules::{Action, Choice, GameKind, Mode, Options},
    store::settings::Switch,
};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Modes,
    Puzzles,
    Daily,
    Help,
    Tournament,
    Standings,
    Strategies,

    Play,
    Settings,
    Records,
    Replays,
    Watch,
    Review,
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
    /// For the screen that its mode is chosen on.
    Leave,
    /// The game goes on, but with a bot at the controls.
    HandOver,
}

/// Set it to have the screen built again in this frame.
#[derive(Resource, Default)]
pub struct Redraw(pub bool);

#[derive(Resource, Default, PartialEq)]
pub struct OpenOverlay(pub Option<Overlay>);

pub(super) fn plugin(app: &mut App) {
    let phases = (
        other_windows::take_up.after(library::refresh),
        phases::prepare.run_if(in_state(Screen::Title).or_eager(in_state(Screen::Modes))),
        phases::load.run_if(in_state(Phase::Loading)),
        phases::count_down.run_if(in_state(Phase::Countdown)),
        phases::follow_the_end.run_if(in_state(Screen::Play)),
        stir.run_if(phases::is_passing),
    );
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_resource::<Session>()
        .init_resource::<Redraw>()
        .init_resource::<OpenOverlay>()
        .init_resource::<phases::Prepared>()
        .init_resource::<launching::Pending>()
        .add_message::<Command>()
        .add_systems(Update, phases.chain().in_set(Stage::Follow))
        .add_systems(
            Last,
            (
                best::follow,
                session::autosave,
                (|mut flow: Flow| flow.save()).run_if(on_message::<AppExit>),
            )
                .chain()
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
    pub session: ResMut<'w, Session>,
    prepared: ResMut<'w, phases::Prepared>,
    pending: ResMut<'w, launching::Pending>,
    pub boards: ResMut<'w, Boards>,
    pub library: ResMut<'w, Library>,
    pub preferences: ResMut<'w, Preferences>,
    pub autoplay: ResMut<'w, Autoplay>,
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

    /// Shows an overlay, and pauses any game under it.
    pub fn interrupt(&mut self, overlay: Overlay) {
        self.pause();
        self.show(Some(overlay));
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

    pub fn is_leaving_play(&self) -> bool {
        !matches!(*self.next_phase, NextState::Unchanged | NextState::Pending(Phase::Running))
    }

    /// Whether this frame is the one in which a countdown gives way to the game.
    pub fn is_setting_off(&self) -> bool {
        self.phase() == Some(Phase::Countdown)
            && matches!(*self.next_phase, NextState::Pending(Phase::Running))
    }

    /// Returns the command if it is for a screen to carry out.
    #[must_use]
    pub fn run(&mut self, command: Command) -> Option<Command> {
        match (command, self.phase(), self.current()) {
            (Command::Choose(kind), ..) => self.open_modes(kind),
            (Command::Daily(kind), ..) => self.play(kind, Mode::Daily),
            (Command::Puzzle(number), ..) => self.play_puzzle(number),
            (Command::Graduate, ..) => self.play(GameKind::Fusion, Mode::Marathon),
            (Command::Pause, ..) => self.pause(),
            (Command::Resume, Some(Phase::Paused), _) => self.resume(),
            (Command::Restart, Some(_), Some(options)) if options.restarts_at_once() => {
                self.depart(Departure::NewGame(options))
            }
            (Command::Restart, Some(_), Some(options)) => {
                self.ask(Departure::NewGame(self.at_the_level_now_set(options)))
            }
            (Command::Resize(size), Some(_), Some(options)) => {
                if let Some(resized) = options.with(Choice::Size, size as u8) {
                    self.ask(Departure::NewGame(resized));
                }
            }
            (Command::Quit, ..) => self.quit(),
            (Command::Exit, ..) if platform::CAN_EXIT => self.exit(),
            (Command::Launch { afresh }, ..) => self.launch_pending(afresh),
            (Command::SystemBack, ..) => return self.system_back(),
            (Command::Yes, Some(Phase::Asking { about, .. }), _) => self.depart(about),
            (Command::No, Some(Phase::Asking { from_pause: true, .. }), _) => {
                self.enter(Phase::Paused)
            }
            (Command::No, Some(Phase::Asking { .. }), _) => self.resume(),
            (Command::Play(action), Some(Phase::Running), _) => {
                self.boards.act(BoardId::PLAYER, action)
            }
            (Command::Play(Action::Undo), Some(Phase::Ending | Phase::Results), _) => self.revive(),
            (Command::Open(screen), ..) => self.open(screen),
            (Command::Autoplay, Some(phase), Some(options)) if options.has_autoplay() => {
                // Its key lies among those of play, but its dialog has said what it costs.
                let is_meant = self.autoplay.is_on()
                    || self.session.aids.has_bot()
                    || self.overlay() == Some(Overlay::Autoplay);
                if is_meant { self.toggle_autoplay(phase) } else { self.ask(Departure::HandOver) }
            }
            (Command::Show(overlay), ..) if self.overlay() == Some(overlay) => self.show(None),
            (Command::Show(overlay), ..) => self.interrupt(overlay),
            (Command::Back, ..) => self.back(),
            (Command::Mute, ..) => {
                self.preferences[Switch::Mute] ^= true;
                self.notices.write(Notice::news(if self.preferences[Switch::Mute] {
                    "muted"
                } else {
                    "unmuted"
                }));
            }
            (Command::Watch(key), ..) => match self.library.replay(key) {
                Some(replay) => self.watch(replay),
                None => {
                    self.notices.write(Notice::warning("replay-gone"));
                    self.redraw.0 = true;
                }
            },
            (
                Command::Modes(_)
                | Command::Tournament(_)
                | Command::Editor(_)
                | Command::Settings(_)
                | Command::Browse(_),
                ..,
            ) => {
                self.redraw.0 = true;
                return Some(command);
            }
            (
                Command::Hint
                | Command::Review(_)
                | Command::Nudge(..)
                | Command::Drag(..)
                | Command::Viewer(_)
                | Command::Transfer(_),
                ..,
            ) => return Some(command),
            _ => {}
        }
        None
    }

    fn toggle_autoplay(&mut self, phase: Phase) {
        if self.autoplay.is_on() {
            self.autoplay.stop();
            self.boards.set_running(BoardId::PLAYER, phase == Phase::Running);
        } else if let Some(options) = self.current() {
            let player = self.autoplay.player(options, &self.preferences);
            self.autoplay.start(options.kind(), player);
        }
        self.show(None);
        if matches!(phase, Phase::Paused | Phase::Asking { .. }) {
            self.resume();
        }
    }

    pub fn pause(&mut self) {
        if matches!(self.phase(), Some(Phase::Running | Phase::Countdown)) {
            self.enter(Phase::Paused);
        }
    }

    fn resume(&mut self) {
        self.session.countdown.wind_up();
        self.enter(if self.session.countdown.is_due() { Phase::Countdown } else { Phase::Running });
    }

    fn enter(&mut self, phase: Phase) {
        if phase == Phase::Running {
            for board in [BoardId::PLAYER, BoardId::RIVAL] {
                self.boards.tune(board, self.preferences.handling());
            }
        }
        self.boards.set_running(BoardId::PLAYER, phase == Phase::Running);
        self.next_phase.set(phase);
    }
}
