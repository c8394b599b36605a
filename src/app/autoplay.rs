//! A bot at the controls of the player's game.
//!
//! It steers a piece as soon as it has a plan, and keeps the last action for the beat. A well stands
//! still while it thinks or its piece rests, so that its route and its pace are true at any gravity.

use bevy::{
    platform::{cell::SyncCell, time::Instant},
    prelude::*,
};

use super::{
    Stage,
    brain::Brain,
    flow::{Command, Flow, Phase, Slider},
    play::{BoardEvent, BoardId},
    rest::Rest,
    screens::{Notice, player_name},
    strings::Phrase,
    thinker::{Pondering, SLICE, Thinker},
};
use crate::{
    bots::{Bot, Player, View},
    rules::{Action, Choice, Event, GameKind, Input, Options, Recording},
    store::settings::Settings,
};

/// Moves a second. None is as fast as it goes.
const SPEEDS: [Option<u32>; 9] =
    [Some(1), Some(2), Some(4), Some(8), Some(15), Some(30), Some(100), Some(1000), None];
/// Any faster, and it does not wait for chains to be shown; and then, effects would only pile up.
const FASTEST_PATIENT: u32 = 2;
const FASTEST_WITH_EFFECTS: u32 = 15;

enum Task {
    /// With no bot yet, or one between two moves.
    Idle(Option<SyncCell<Bot>>),
    /// About the game as it was at this tick.
    Thinking(Pondering<(Bot, Vec<Action>)>, u64),
    /// With the last action of a move, and the turn that it belongs to.
    Poised(SyncCell<Bot>, Action, u64),
}

struct Driver {
    player: Player,
    task: Task,
    /// The moves that are due.
    credit: f32,
    moves_by_hand: Option<u64>,
}

#[derive(Resource)]
pub struct Autoplay {
    /// For each game.
    chosen: [Option<Player>; 3],
    speed: usize,
    driver: Option<Driver>,
}

fn players(options: Options, settings: &Settings) -> Vec<Player> {
    Player::all(options.kind(), options.get(Choice::Size).into(), &settings.strategies)
}

/// Of those that need no download.
fn strongest_at_hand(options: Options) -> Player {
    let mut all = Player::all(options.kind(), options.get(Choice::Size).into(), &[]).into_iter();
    all.rfind(|player| !player.strategy.needs_network()).expect("every game has such bots")
}

impl Autoplay {
    pub fn is_on(&self) -> bool {
        self.driver.is_some()
    }

    pub fn speed(&self) -> Option<u32> {
        SPEEDS[self.speed]
    }

    /// Whether there is a slower speed, and a faster one.
    pub fn speed_can_change(&self) -> [bool; 2] {
        [self.speed > 0, self.speed + 1 < SPEEDS.len()]
    }

    /// The one that is playing, or the one chosen last if it can play this game, or the strongest.
    pub fn player(&self, options: Options, settings: &Settings) -> Player {
        if let Some(driver) = &self.driver {
            return driver.player.clone();
        }
        let (kind, size) = (options.kind(), options.get(Choice::Size).into());
        let chosen = self.chosen[kind as usize].as_ref();
        // By its name, since one of the player's own may have been edited or deleted.
        let chosen = chosen
            .and_then(|player| Player::named(&player.name, kind, size, &settings.strategies).ok());
        chosen.or_else(|| Player::all(kind, size, &[]).pop()).expect("every game has bots")
    }

    pub fn start(&mut self, kind: GameKind, player: Player) {
        self.chosen[kind as usize] = Some(player.clone());
        self.driver =
            Some(Driver { player, task: Task::Idle(None), credit: 0.5, moves_by_hand: None });
    }

    pub fn stop(&mut self) {
        self.driver = None;
    }

    pub fn rename(&mut self, old: &str, new: &str) {
        let driving = self.driver.iter_mut().map(|driver| &mut driver.player);
        for player in self.chosen.iter_mut().flatten().chain(driving) {
            if player.name == old {
                player.name = new.into();
            }
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Autoplay { chosen: default(), speed: 2, driver: None })
        .add_systems(PreUpdate, obey.in_set(Stage::Obey))
        .add_systems(Update, drive.run_if(in_state(Phase::Running)).in_set(Stage::Follow));
}

fn obey(mut commands: MessageReader<Command>, mut flow: Flow) {
    for command in commands.read() {
        match (*command, flow.current()) {
            (Command::Nudge(Slider::BotSpeed, by), _) => {
                flow.autoplay.speed = flow
                    .autoplay
                    .speed
                    .saturating_add_signed(by.signum().into())
                    .min(SPEEDS.len() - 1);
            }
            (Command::Nudge(Slider::Bot, by), Some(options)) => {
                let (all, now) = (
                    players(options, &flow.preferences),
                    flow.autoplay.player(options, &flow.preferences),
                );
                let place = all.iter().position(|player| *player == now).unwrap_or(0) + all.len();
                let next = all[place.wrapping_add_signed(by.signum().into()) % all.len()].clone();
                if flow.autoplay.is_on() {
                    flow.autoplay.start(options.kind(), next);
                } else {
                    flow.autoplay.chosen[options.kind() as usize] = Some(next);
                }
            }
            _ => continue,
        }
        flow.redraw.0 = true;
    }
}

impl Driver {
    /// Takes the move one stage further. Returns false if it must wait for a later frame.
    fn advance(
        &mut self,
        played: &mut Recording,
        hurries: bool,
        (deadline, thinker): (Instant, &mut Thinker),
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
                let thought = Pondering::new(async move {
                    let plan = bot.plan(&view).await;
                    (bot, plan)
                });
                if is_due {
                    thought.begin(deadline);
                }
                (Task::Thinking(thought, ticks), true)
            }
            Task::Thinking(thought, since) => match thought.poll(thinker) {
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
    mut flow: Flow,
    (mut brain, mut thinker, mut rest): (ResMut<Brain>, ResMut<Thinker>, ResMut<Rest>),
    mut messages: MessageWriter<BoardEvent>,
    time: Res<Time>,
) {
    let (speed, moves_by_hand) = (flow.autoplay.speed(), flow.boards.moves_by_hand);
    // The frame that leaves a game still counts as one of its play.
    if !flow.autoplay.is_on() || flow.is_leaving_play() {
        return;
    }
    let (Some(driver), Some(played)) =
        (&mut flow.autoplay.driver, flow.boards.drive(BoardId::PLAYER))
    else {
        return;
    };
    rest.stir_if(true);
    let is_ready =
        if driver.player.strategy.needs_network() { brain.is_ready() } else { Some(true) };
    if is_ready == Some(false) {
        // The choice stays, so that the next start tries the download again.
        driver.player = strongest_at_hand(played.header.options);
        let words = Phrase::new("bot-stands-in").with_phrase("name", player_name(&driver.player));
        flow.notices.write(Notice::warning(words));
        flow.redraw.0 = true;
    }
    if *driver.moves_by_hand.get_or_insert(moves_by_hand) != moves_by_hand {
        flow.autoplay.stop();
        flow.boards.set_running(BoardId::PLAYER, true);
        flow.redraw.0 = true;
        return;
    }
    driver.credit = speed.map_or(f32::MAX, |speed| {
        (driver.credit + time.delta_secs() * speed as f32).min(1.0 + speed as f32 / 10.0)
    });
    let is_over = |limit| speed.is_none_or(|speed| speed > limit);
    let (deadline, logged, mut events) =
        (Instant::now() + SLICE, played.log().bytes().len(), Vec::new());
    while is_ready.is_some()
        && !played.game.board().is_over()
        && driver.advance(played, is_over(FASTEST_PATIENT), (deadline, &mut thinker), &mut events)
        && (Instant::now() < deadline || matches!(driver.task, Task::Thinking(..)))
    {}
    events.retain(|event| {
        !is_over(FASTEST_WITH_EFFECTS) || matches!(event, Event::GoalReached(_) | Event::GameOver)
    });
    messages.write_batch(BoardEvent::all(BoardId::PLAYER, events));

    let stands_still = played.game.board().well().is_some_and(|well| match driver.task {
        Task::Thinking(..) => true,
        // Or the piece would lock ahead of the beat.
        Task::Poised(..) => {
            !well.is_guarded() && well.piece().is_some_and(|(_, at)| at.is_resting(well.grid()))
        }
        Task::Idle(_) => false,
    });
    if played.log().bytes().len() > logged {
        flow.session.aids = flow.session.aids.with_bot();
    }
    flow.boards.set_running(BoardId::PLAYER, !stands_still);
}
