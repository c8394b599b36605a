//! Which screen and which dialog are up.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    action::{ActionKind, UiAction},
    icon::Icon,
};
use crate::rules::{Options, journey::Chapter};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Modes,
    Puzzles,
    Journey,
    Finale,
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
    Awards,
    Practice,
    Drills,
    Friends,
    Room,
    Leaders,
}

impl Screen {
    /// Returns the icon of the buttons that open this screen.
    pub fn icon(self) -> Option<Icon> {
        Some(match self {
            Self::Puzzles => Icon::Grid,
            Self::Journey => Icon::Map,
            Self::Daily => Icon::Calendar,
            Self::Help => Icon::Bulb,
            Self::Tournament => Icon::Bot,
            Self::Standings => Icon::Chart,
            Self::Strategies => Icon::Brush,
            Self::Settings => Icon::Sliders,
            Self::Records => Icon::Cup,
            Self::Replays => Icon::Film,
            Self::Awards => Icon::Star,
            Self::Practice => Icon::Target,
            Self::Drills => Icon::Bolt,
            Self::Friends => Icon::People,
            Self::Leaders => Icon::Cup,
            _ => return None,
        })
    }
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
    /// The player goes back to the screen that the game's mode is chosen on.
    Leave,
    /// The game goes on, but with a bot at the controls.
    HandOver,
}

/// The chapter whose sky and music the Journey's own screens have.
#[derive(Resource, Default, PartialEq)]
pub struct ShownChapter(pub Chapter);

/// A flag that has the screen built again in this frame.
#[derive(Resource, Default)]
pub struct Redraw(pub bool);

/// The dialog that covers the screen, named by the action that opens it.
#[derive(Resource, Default, PartialEq)]
pub struct OpenDialog(pub Option<UiAction>);

impl OpenDialog {
    /// Returns the open dialog if it is one of type `A`.
    pub fn get<A: ActionKind>(&self) -> Option<A> {
        self.0?.get()
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Phase>()
        .init_resource::<Redraw>()
        .init_resource::<ShownChapter>()
        .init_resource::<OpenDialog>();
}

/// Lets a system rebuild the screen that is up, and open or close a dialog on it.
#[derive(SystemParam)]
pub struct CurrentScreen<'w> {
    screen: Res<'w, State<Screen>>,
    dialog: ResMut<'w, OpenDialog>,
    redraw: ResMut<'w, Redraw>,
}

impl CurrentScreen<'_> {
    pub fn get(&self) -> Screen {
        **self.screen
    }

    pub fn dialog(&self) -> Option<UiAction> {
        self.dialog.0
    }

    pub fn shows(&self, dialog: impl Into<UiAction>) -> bool {
        self.dialog.0 == Some(dialog.into())
    }

    pub fn open_dialog(&mut self, dialog: impl Into<UiAction>) {
        self.dialog.set_if_neq(OpenDialog(Some(dialog.into())));
        self.redraw();
    }

    pub fn close_dialog(&mut self) {
        self.dialog.set_if_neq(OpenDialog(None));
        self.redraw();
    }

    pub fn redraw(&mut self) {
        self.redraw.0 = true;
    }

    pub fn is_stale(&self) -> bool {
        self.redraw.0
    }
}
