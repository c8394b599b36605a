//! The tournament that is being set up, and the one that is being run.

mod charts;
mod live;
mod ranking;
mod setup;
mod setup_screen;
mod standings;
#[cfg(test)]
pub mod tests;
mod workers;

use bevy::prelude::*;

use self::{
    setup::{GAMES, LIMITS, TournamentSetup, USUAL_GAMES},
    workers::{Workers, run_tournament},
};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role, SliderMove},
            feedback::Notice,
            host::{HostRequest, ProbeFields},
            icon::Icon,
            library::Preferences,
            routes::{Navigate, StrategyChanged},
            screen::{CurrentScreen, Screen},
            stage::Stage,
            strings::LocalizedText,
            system,
            theme::{self, Tone},
        },
        session::WatchReplay,
        shell::{
            RebuildStep, ShellApp,
            dialogs::Dialogs,
            facts,
            options::{OptionSlider, SetOption, next_value},
        },
        widgets::Scroll,
    },
    bots::{Player, Strategy},
    rules::{Choice, GameKind},
    store::{Aids, Replay, settings::Settings},
    tournament::{Arena, Contest, Entrant, EntrantKind, Tournament},
};

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    Game(GameKind),
    Arena(Arena),
    /// Enters or withdraws the player with this place in the list.
    Enter(usize),
    Start,
    Stop,
    /// Shows the best game of this player.
    Watch(usize),
    ExportCsv,
    ExportJson,
}

impl ActionKind for TournamentAction {
    fn icon(self) -> Option<Icon> {
        match self {
            Self::Start => Some(Icon::Play),
            Self::Stop => Some(Icon::Stop),
            Self::Watch(_) => Some(Icon::Film),
            Self::ExportCsv | Self::ExportJson => Some(Icon::Share),
            Self::Game(_) | Self::Arena(_) | Self::Enter(_) => None,
        }
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentSlider {
    Games,
    Limit,
    Seeds,
}

impl ActionKind for TournamentSlider {
    fn role(self) -> Role {
        Role::Slider
    }
}

/// Asks before a new tournament takes the place of one that is waiting.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
struct ReplaceDialog;

impl ActionKind for ReplaceDialog {
    fn role(self) -> Role {
        Role::question(TournamentAction::Start)
    }
}

fn spawn_dialog(mut dialogs: Dialogs) {
    if dialogs.open.get() == Some(ReplaceDialog) {
        dialogs.ask("ask-new-tournament", "ask-new-tournament-detail", "start");
    }
}

pub(super) fn plugin(app: &mut App) {
    let contest = Contest { arena: Arena::Twenty48, options: Arena::Twenty48.options(), limit: 0 };
    let mut setup = TournamentSetup {
        contest,
        entered: Vec::new(),
        games: 0,
        others: Vec::new(),
        seed: 1,
        latest: None,
        workers: None,
    };
    setup.set_up(contest.arena);
    app.insert_resource(setup)
        .add_plugins(standings::plugin)
        .add_screen(Screen::Tournament, setup_screen::spawn_setup)
        .add_to_rebuild(RebuildStep::Dialog, spawn_dialog)
        .add_home_card("bots", Screen::Tournament, |_| "bots-about".into())
        .add_observer(control_tournament)
        .add_observer(turn_dial)
        .add_observer(set_option)
        .add_observer(follow_strategies)
        .add_systems(Last, report.run_if(resource_exists::<ProbeFields>))
        .add_systems(
            Update,
            run_tournament
                .run_if(|setup: Res<TournamentSetup>| setup.workers.is_some())
                .in_set(Stage::React),
        );
}

fn control_tournament(
    action: On<TournamentAction>,
    mut setup: ResMut<TournamentSetup>,
    preferences: Res<Preferences>,
    mut scroll: ResMut<Scroll>,
    mut screen: CurrentScreen,
    mut commands: Commands,
) {
    match (*action, setup.latest.clone()) {
        (TournamentAction::Game(kind), _) => {
            if kind != setup.contest.arena.kind() {
                setup.open_game(kind);
                scroll.go_to(0.0);
            }
        }
        (TournamentAction::Arena(arena), _) => setup.open(arena),
        (TournamentAction::Enter(place), _) => {
            match setup.players(&preferences).into_iter().nth(place) {
                Some((player, true)) => setup.entered.retain(|name| *name != player.name),
                Some((player, false)) => {
                    if player.strategy().is_some_and(Strategy::is_slow)
                        && setup.games == USUAL_GAMES[0]
                    {
                        setup.games = USUAL_GAMES[1];
                    }
                    setup.entered.push(player.name)
                }
                None => {}
            }
        }
        (TournamentAction::Start, Some(latest))
            if latest.is_running() && !screen.shows(ReplaceDialog) =>
        {
            screen.open_dialog(ReplaceDialog)
        }
        (TournamentAction::Start, _) => {
            screen.close_dialog();
            start(&mut setup, &preferences, &mut commands)
        }
        (TournamentAction::Stop, _) => setup.stop(),
        (TournamentAction::Watch(player), Some(latest)) => {
            watch_best_game(&latest, player, &mut commands)
        }
        (TournamentAction::ExportCsv, Some(latest)) => {
            export(&latest, latest.report().to_csv(), "csv", &mut commands)
        }
        (TournamentAction::ExportJson, Some(latest)) => {
            export(&latest, latest.report().to_json(), "json", &mut commands)
        }
        (
            TournamentAction::Watch(_) | TournamentAction::ExportCsv | TournamentAction::ExportJson,
            None,
        ) => {}
    }
    screen.redraw();
}

fn turn_dial(change: On<SliderMove>, setup: ResMut<TournamentSetup>, mut screen: CurrentScreen) {
    if screen.get() != Screen::Tournament {
        return;
    }
    let setup = setup.into_inner();
    if let Some((OptionSlider(choice), by)) = change.steps() {
        setup.set_options(setup.contest.options.stepped(choice, by.signum()));
    }
    match change.steps() {
        Some((TournamentSlider::Games, by)) => setup.games = next_value(&GAMES, setup.games, by),
        Some((TournamentSlider::Limit, by)) => {
            setup.contest.limit = next_value(&LIMITS, setup.contest.limit, by)
        }
        Some((TournamentSlider::Seeds, by)) => {
            let step = setup.games as i64 * i64::from(by.signum());
            setup.seed = setup.seed.saturating_add_signed(step).max(1);
        }
        None => {}
    }
    screen.redraw();
}

fn set_option(
    action: On<SetOption>,
    mut setup: ResMut<TournamentSetup>,
    mut screen: CurrentScreen,
) {
    if screen.get() == Screen::Tournament {
        let options = setup.contest.options.with(action.0, action.1);
        setup.set_options(options);
        screen.redraw();
    }
}

/// Enters a new strategy in the tournament, and keeps a renamed one entered if it was.
fn follow_strategies(change: On<StrategyChanged>, mut setup: ResMut<TournamentSetup>) {
    let entered = setup.entered_in_2048();
    let was_entered = entered.extract_if(.., |name| change.old.as_ref() == Some(name)).count() > 0;
    entered.extend(change.new.clone().filter(|_| was_entered || change.old.is_none()));
}

fn start(setup: &mut TournamentSetup, settings: &Settings, commands: &mut Commands) {
    let entered = setup.players(settings).into_iter().filter(|(_, is_entered)| *is_entered);
    let players: Vec<Entrant> = entered.map(|(player, _)| player).collect();
    let arena = setup.contest.arena;
    if players.len() < arena.fewest_players() {
        let words =
            if arena.has_duels() { "tournament-needs-two" } else { "tournament-needs-players" };
        commands.write_message(Notice::news(words));
        return;
    }
    setup.stop();
    setup.latest = Some(Tournament::new(setup.contest, players, setup.games, setup.seed).into());
    setup.workers = Some(Workers::Waiting);
    commands.trigger(Navigate::Open(Screen::Standings));
}

fn watch_best_game(tournament: &Tournament, player: usize, commands: &mut Commands) {
    let Some(best) = tournament.with_standings(|all| all.tallies[player].best.clone()) else {
        return;
    };
    let (recording, aids) = (tournament.contest.record(&best), Aids::default().with_bot());
    let replay = Replay::of(&recording, system::random_number(), aids, system::now());
    commands.trigger(WatchReplay { replay, jump: None });
    let words = LocalizedText::new("best-game-of")
        .with_phrase("name", entrant_name(&tournament.players[player]));
    commands.write_message(Notice::news(words.with_text("seed", best.seed)));
}

fn export(tournament: &Tournament, text: String, extension: &str, commands: &mut Commands) {
    let name = format!("tilefall-tournament-{}.{extension}", tournament.contest.arena.name());
    commands.write_message(HostRequest::Export { name, bytes: text.into() });
}

/// Tells the probe the report of the latest tournament, once it has ended.
fn report(setup: Res<TournamentSetup>, mut fields: ResMut<ProbeFields>) {
    let ended = setup.latest.as_ref().filter(|latest| !latest.is_running());
    fields.set("tournament", &ended.map(|latest| latest.report()));
}

fn entrant_name(entrant: &Entrant) -> LocalizedText {
    match entrant.kind.clone() {
        EntrantKind::Strategy(strategy) => {
            facts::player_name(&Player { name: entrant.name.clone(), strategy })
        }
        EntrantKind::Level(level) => facts::value_name(Choice::Opponent, level),
        EntrantKind::Rival(chapter) => facts::rival_name(chapter),
        #[cfg(not(target_arch = "wasm32"))]
        EntrantKind::Program(_) => LocalizedText::Literal(entrant.name.clone()),
    }
}

/// Returns a player's colour, which is the same in the ranking and in the charts.
fn colour(player: usize) -> Tone {
    const COLOURS: [u32; 8] =
        [0xF2D54B, 0xF2703F, 0x4FD1C0, 0x8FC4F5, 0xE0558B, 0x8BD65F, 0x9D92FF, 0xDCE6F5];
    Tone::of_bar(theme::hex(COLOURS[player % COLOURS.len()]))
}
