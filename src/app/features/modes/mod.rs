//! A game's modes. The one that was chosen last is open, with its options and its buttons.

mod dialogs;
mod screen;
#[cfg(test)]
pub mod tests;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{ActionKind, DialogKeys, Role, SliderMove},
            feedback::Notice,
            icon::Icon,
            library::Preferences,
            routes::{Steered, TypedAction},
            screen::{CurrentScreen, Screen},
            system::offers_external_bot,
        },
        session::{ActiveGame, LaunchGame, Session, StartAction, remember},
        shell::{
            RebuildStep, ShellApp,
            options::{self, OptionSlider, SetOption},
        },
        widgets::Focus,
    },
    launch::Launch,
    rules::{Choice, Mode},
    store::settings::Amount,
};

const PLAY: ModesAction = ModesAction::Play;

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModesAction {
    Select(Mode),
    /// Continues the open mode's game, or else starts one.
    Play,
    New,
    PlaySeed,
}

impl ActionKind for ModesAction {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::Play | Self::PlaySeed => Some(Icon::Play),
            Self::New => Some(Icon::Plus),

            Self::Select(_) => None,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModesDialog {
    /// Asks before a saved game is given up for a new one.
    NewGame,
    Seed,
}

impl ActionKind for ModesDialog {
    fn icon(self) -> Option<Icon> {
        Some(if self == Self::Seed { Icon::Dice } else { Icon::Plus })
    }

    fn role(self) -> Role {
        match self {
            Self::NewGame => Role::question(ModesAction::New),
            Self::Seed => Role::Dialog(DialogKeys::Digits, Some(ModesAction::PlaySeed.into())),
        }
    }
}

#[derive(Resource, Default)]
struct TypedSeed(Option<u64>);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TypedSeed>()
        .add_screen(Screen::Modes, screen::spawn)
        .add_to_rebuild(RebuildStep::Dialog, dialogs::spawn)
        .add_observer(choose_mode)
        .add_observer(follow_focus)
        .add_observer(set_option)
        .add_observer(step_option)
        .add_observer(type_seed);
}

fn choose_mode(
    action: On<ModesAction>,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
    mut typed: ResMut<TypedSeed>,
    mut focus: ResMut<Focus>,
    mut commands: Commands,
) {
    let Some(kind) = session.game else { return };
    let open = preferences.options(kind, None);
    screen.redraw();
    match *action {
        ModesAction::Select(mode) => {
            let chosen = preferences.options(kind, Some(mode));
            remember(&mut preferences, chosen);
            focus.0 = Some(PLAY.into());
        }
        ModesAction::Play => commands.trigger(StartAction::Mode(kind, open.mode())),
        ModesAction::New => commands.trigger(StartAction::Afresh(open.numbered(0))),
        ModesAction::PlaySeed => {
            if let Some(seed) = typed.0.take() {
                let launch = Launch { game: Some(open), seed: Some(seed), ..default() };
                commands.trigger(LaunchGame { launch, asks: true });
            }
        }
    }
}

fn follow_focus(steered: On<Steered>, session: Res<Session>, mut preferences: ResMut<Preferences>) {
    if let (Some(ModesAction::Select(mode)), Some(kind)) = (steered.0.get(), session.game) {
        let chosen = preferences.options(kind, Some(mode));
        remember(&mut preferences, chosen);
    }
}

fn set_option(
    action: On<SetOption>,
    session: Res<Session>,
    mut preferences: ResMut<Preferences>,
    mut screen: CurrentScreen,
) {
    let Some(kind) = session.game.filter(|_| screen.get() == Screen::Modes) else { return };
    let (open, SetOption(choice, value)) = (preferences.options(kind, None), *action);
    if choice == Choice::Level {
        preferences.set(Amount::StartLevel, value.into());
    } else {
        let new = open.with(choice, value).unwrap_or(open);
        remember(&mut preferences, new);
        // A player's fingers know one way of turning, whatever the mode.
        if choice == Choice::Rules && !new.is_classic() {
            preferences.choose_turns(new.rule_set());
        }
    }
    screen.redraw();
}

fn step_option(
    change: On<SliderMove>,
    game: ActiveGame,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    if let Some((OptionSlider(choice), steps)) = change.steps()
        && let Some(kind) = game.session.game.filter(|_| game.screen() == Screen::Modes)
        && let (open, has_program) =
            (preferences.options(kind, None), offers_external_bot(&preferences))
        && let Some(stepped) = options::stepped(open, choice, steps.signum(), has_program)
    {
        commands.trigger(SetOption(choice, stepped.get(choice)));
    }
}

fn type_seed(
    action: On<TypedAction>,
    mut typed: ResMut<TypedSeed>,
    mut screen: CurrentScreen,
    mut notices: MessageWriter<Notice>,
) {
    match *action {
        TypedAction::Digit(digit) => {
            match typed
                .0
                .unwrap_or(0)
                .checked_mul(10)
                .and_then(|seed| seed.checked_add(digit.into()))
            {
                None => drop(notices.write(Notice::warning("seed-range"))),
                longer => typed.0 = longer,
            }
        }
        TypedAction::Erase => typed.0 = typed.0.filter(|&seed| seed >= 10).map(|seed| seed / 10),
        TypedAction::Replace(seed) => typed.0 = Some(seed),
    }
    screen.redraw();
}
