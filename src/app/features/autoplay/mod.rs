//! A bot at the controls of the player's game.
//!
//! It steers a piece as soon as it has a plan, and keeps the last action for the beat. A well
//! stands still while it thinks or its piece rests, so that its route and its pace are true at any
//! gravity.

mod controls;
#[cfg(test)]
pub mod tests;

use bevy::{
    ecs::system::SystemParam,
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use crate::{
    app::{
        base::{
            action::SliderMove,
            feedback::Notice,
            idle::IdleTracker,
            jobs::{Job, JobRunner, SLICE},
            library::Preferences,
            network::NetworkLoader,
            routes::StrategyChanged,
            screen::{CurrentScreen, Phase, Redraw},
            stage::Stage,
            strings::LocalizedText,
        },
        board::{BoardEvent, BoardId, Boards},
        session::{Autoplay, AutoplaySlider, Session, is_leaving_play},
        shell::facts::player_name,
    },
    bots::{Bot, Player, View},
    rules::{Action, Choice, Event, Input, Options, Recording},
    solver::perfect_clear,
    store::settings::Settings,
};

/// Above this speed the bot does not wait for chains to be shown. Above `FASTEST_WITH_EFFECTS`,
/// effects would only pile up.
const FASTEST_PATIENT: u32 = 2;
const FASTEST_WITH_EFFECTS: u32 = 15;

enum Task {
    /// There is no bot yet, or it is between two moves.
    Idle(Option<SyncCell<Bot>>),
    /// The bot is thinking about the game as it was at this tick.
    Thinking(Job<(Bot, Vec<Action>)>, u64),
    /// The bot is holding back the last action of a move, which belongs to this turn.
    Poised(SyncCell<Bot>, Action, u64),
}

#[derive(Resource, Default)]
struct ActiveDriver(Option<Driver>);

struct Driver {
    /// The value of [`Autoplay::starts`] that the driver was made for.
    start: u64,
    player: Player,
    task: Task,
    /// The number of moves that are due.
    credit: f32,
    /// Whether it takes a perfect clear wherever there is one.
    seeks_clear: bool,
    moves_by_hand: Option<u64>,
}

fn players(options: Options, settings: &Settings) -> Vec<Player> {
    Player::all(options.kind(), options.get(Choice::Size).into(), &settings.strategies)
}

/// Returns the strongest bot that needs no download.
fn strongest_at_hand(options: Options) -> Player {
    let mut all = Player::all(options.kind(), options.get(Choice::Size).into(), &[]).into_iter();
    all.rfind(|player| !player.strategy.needs_network()).expect("every game has such bots")
}

pub(super) fn plugin(app: &mut App) {
    let stop = |mut driver: ResMut<ActiveDriver>| driver.0 = None;
    app.init_resource::<ActiveDriver>()
        .add_plugins(controls::plugin)
        .add_observer(choose_bot_or_speed)
        .add_observer(follow_new_name)
        .add_systems(
            Update,
            (
                stop.run_if(|autoplay: Res<Autoplay>, driver: Res<ActiveDriver>| {
                    !autoplay.is_on() && driver.0.is_some()
                }),
                drive.run_if(in_state(Phase::Running)),
            )
                .chain()
                .in_set(Stage::React),
        );
}

fn choose_bot_or_speed(
    change: On<SliderMove>,
    mut autoplay: ResMut<Autoplay>,
    session: Res<Session>,
    preferences: Res<Preferences>,
    mut screen: CurrentScreen,
) {
    let (Some((slider, by)), Some(options)) = (change.steps(), session.current) else { return };
    match slider {
        AutoplaySlider::Speed => autoplay.change_speed(by),
        AutoplaySlider::Bot => {
            let (all, now) =
                (players(options, &preferences), autoplay.player(options, &preferences));
            let place = all.iter().position(|player| *player == now).unwrap_or(0) + all.len();
            let next = all[place.wrapping_add_signed(by.signum().into()) % all.len()].clone();
            if autoplay.is_on() {
                autoplay.start(options.kind(), next);
            } else {
                autoplay.chosen[options.kind() as usize] = Some(next);
            }
        }
    }
    screen.redraw();
}

fn follow_new_name(change: On<StrategyChanged>, autoplay: ResMut<Autoplay>) {
    let (Some(old), Some(new)) = (&change.old, &change.new) else { return };
    let Autoplay { chosen, playing, .. } = autoplay.into_inner();
    let players = chosen.iter_mut().chain([playing]).flatten();
    players.filter(|player| player.name == *old).for_each(|player| player.name.clone_from(new));
}

/// What a bot thinks with, and the session that notes its help.
#[derive(SystemParam)]
struct BotResources<'w> {
    loader: ResMut<'w, NetworkLoader>,
    runner: ResMut<'w, JobRunner>,
    idle: ResMut<'w, IdleTracker>,
    driver: ResMut<'w, ActiveDriver>,
    session: ResMut<'w, Session>,
}

impl Driver {
    /// Takes the move one stage further. Returns false if it must wait for a later frame.
    fn advance(
        &mut self,
        played: &mut Recording,
        hurries: bool,
        (deadline, runner): (Instant, &mut JobRunner),
        events: &mut Vec<Event>,
    ) -> bool {
        let mut act = |played: &mut Recording, actions: &[Action]| {
            actions.iter().for_each(|&action| played.push(Input::Act(action)));
            while played.game.has_pending_input() {
                events.extend(played.game.tick());
            }
        };
        let (board, ticks, is_due) = (played.game.board(), played.game.ticks(), self.credit >= 1.0);
        let (turn, is_guarded) =
            (board.turns(), board.well().is_some_and(|well| well.is_guarded()));
        let (task, goes_on) = match std::mem::replace(&mut self.task, Task::Idle(None)) {
            Task::Idle(bot) if let Some(view) = View::of(board) => {
                let new =
                    || Bot::new(&self.player.strategy, board.kind(), played.header.seed ^ turn);
                let mut bot = bot.map_or_else(new, SyncCell::to_inner);
                let to_clear = self.seeks_clear.then(|| board.clone());
                let thought = Job::new(async move {
                    if let Some(board) = &to_clear
                        && let Some(plan) = perfect_clear::first_move(board).await
                    {
                        return (bot, plan);
                    }
                    let plan = bot.plan(&view).await;
                    (bot, plan)
                });
                if is_due {
                    thought.begin(deadline);
                }
                (Task::Thinking(thought, ticks), true)
            }
            Task::Thinking(thought, since) => match thought.poll(runner) {
                None => (Task::Thinking(thought, since), false),
                // After a pause, the piece may have fallen a little.
                Some((bot, _)) if since != ticks && board.well().is_some() => {
                    (Task::Idle(Some(SyncCell::new(bot))), true)
                }
                Some((bot, plan)) => {
                    let (&last, steering) = plan.split_last().expect("a plan has an action");
                    act(played, steering);
                    (Task::Poised(SyncCell::new(bot), last, turn), true)
                }
            },
            // Gravity has locked the piece where it was going anyway.
            Task::Poised(bot, _, planned) if planned != turn => {
                self.credit = self.credit.min(0.0);
                (Task::Idle(Some(bot)), true)
            }
            Task::Poised(bot, last, _) if is_due && !is_guarded => {
                act(played, &[last]);
                self.credit -= 1.0;
                (Task::Idle(Some(bot)), true)
            }
            waiting if is_due && hurries => {
                events.extend(played.game.pass(1));
                (waiting, true)
            }
            waiting => (waiting, false),
        };
        self.task = task;
        goes_on
    }
}

fn drive(
    next_phase: Res<NextState<Phase>>,
    mut autoplay: ResMut<Autoplay>,
    mut boards: ResMut<Boards>,
    resources: BotResources,
    mut messages: MessageWriter<BoardEvent>,
    mut commands: Commands,
    time: Res<Time>,
) {
    let BotResources { mut loader, mut runner, mut idle, mut driver, mut session } = resources;
    let (speed, start, moves_by_hand) = (autoplay.speed(), autoplay.starts, boards.moves_by_hand);
    // The frame that leaves a game still counts as one of its play.
    let (Some(player), Some(played), false) =
        (autoplay.playing.clone(), boards.drive(BoardId::PLAYER), is_leaving_play(&next_phase))
    else {
        return;
    };
    driver.0.take_if(|driver| driver.start != start);
    let driver = driver.0.get_or_insert(Driver {
        start,
        player,
        task: Task::Idle(None),
        credit: 0.5,
        seeks_clear: session.is_in_editor(),
        moves_by_hand: None,
    });
    idle.keep_awake_if(true);
    let is_ready =
        if driver.player.strategy.needs_network() { loader.is_ready() } else { Some(true) };
    if is_ready == Some(false) {
        // The choice stays, so that the next start tries the download again.
        driver.player = strongest_at_hand(played.header.options);
        let words =
            LocalizedText::new("bot-stands-in").with_phrase("name", player_name(&driver.player));
        commands.write_message(Notice::warning(words));
        autoplay.playing = Some(driver.player.clone());
        commands.insert_resource(Redraw(true));
    }
    if *driver.moves_by_hand.get_or_insert(moves_by_hand) != moves_by_hand {
        autoplay.stop();
        boards.set_running(BoardId::PLAYER, true);
        commands.insert_resource(Redraw(true));
        return;
    }
    driver.credit = speed.map_or(f32::MAX, |speed| {
        (driver.credit + time.delta_secs() * speed as f32).min(1.0 + speed as f32 / 10.0)
    });
    let is_over = |limit| speed.is_none_or(|speed| speed > limit);
    let (deadline, logged, mut events) = (Instant::now() + SLICE, played.input_count(), Vec::new());
    while is_ready.is_some()
        && !played.game.board().is_over()
        && driver.advance(played, is_over(FASTEST_PATIENT), (deadline, &mut runner), &mut events)
        && (Instant::now() < deadline || matches!(driver.task, Task::Thinking(..)))
    {}
    events.retain(|event| {
        !is_over(FASTEST_WITH_EFFECTS) || matches!(event, Event::GoalReached(_) | Event::GameOver)
    });
    messages.write_batch(BoardEvent::all(BoardId::PLAYER, events));

    let stands_still = played.game.board().well().is_some_and(|well| match driver.task {
        Task::Thinking(..) => true,
        // Otherwise the piece would lock ahead of the beat.
        Task::Poised(..) => {
            !well.is_guarded() && well.piece().is_some_and(|(_, at)| at.is_resting(well.grid()))
        }
        Task::Idle(_) => false,
    });
    if played.input_count() > logged {
        session.aids = session.aids.with_bot();
    }
    boards.set_running(BoardId::PLAYER, !stands_still);
}
