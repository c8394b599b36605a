//! A bot in the other well of a match. Its moves are input like any other, so a replay needs no
//! bot.

mod fusion;
#[cfg(test)]
mod fusion_tests;
mod rival_clock;
#[cfg(test)]
pub mod tests;

use std::path::PathBuf;

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    app::{
        base::{
            feedback::Notice,
            jobs::{Job, JobRunner},
            library::Preferences,
            screen::{Phase, Screen},
            stage::Stage,
            strings::LocalizedText,
            system::ExternalOpponent,
        },
        board::{BoardId, Boards},
        session::{ActiveGame, Session},
    },
    bots::versus::{self, Situation, pieces_per_second},
    rules::{Action, Board, Game, GameKind, Input, Options, Seat, TICK_MS, duel::Opponent},
    store::settings::Settings,
};

/// An outside bot plays at the pace of this level, which also stands in where there is none.
const TOP_LEVEL: u8 = *versus::LEVELS.end();

enum RivalBot {
    Own(Box<versus::Opponent>),
    Outside(Box<ExternalOpponent>),
}

impl RivalBot {
    /// Returns the bot and its plan for a move, or an error that says why it loses.
    async fn plan(mut self, situation: Situation) -> Result<(Self, Vec<Action>), LocalizedText> {
        let plan = match &mut self {
            Self::Own(bot) => bot.plan(&situation).await,
            // The protocol cannot say that the hold is spent, as it is in a game continued in
            // mid-move.
            Self::Outside(_) if !situation.can_hold => {
                versus::Opponent::of_level(TOP_LEVEL, 0).plan(&situation).await
            }
            Self::Outside(bot) => bot.plan(&situation).await?,
        };
        Ok((self, plan))
    }
}

enum Task {
    Idle(SyncCell<RivalBot>),
    Thinking(Job<Result<(RivalBot, Vec<Action>), LocalizedText>>),
    /// The bot is making a move, of which these actions are left.
    Moving(SyncCell<RivalBot>, Vec<Action>),
}

struct Driver {
    /// The id of the game that the bot plays in.
    id: u64,
    task: Task,
    ticks_per_piece: f64,
    /// The game's tick at which the bot's piece is to drop.
    due: f64,
}

#[derive(Resource, Default)]
struct Rival(Option<Driver>);

pub(super) fn plugin(app: &mut App) {
    // Dropping an outside bot ends its process.
    let dismiss = |mut rival: ResMut<Rival>| rival.0 = None;
    let drivers = (drive, fusion::drive).chain();
    app.init_resource::<Rival>()
        .init_resource::<fusion::FusionRival>()
        .add_systems(OnExit(Screen::Play), (dismiss, fusion::dismiss))
        .add_systems(OnEnter(Phase::Ending), (dismiss, fusion::dismiss))
        .add_systems(OnExit(Phase::Running), dismiss.run_if(is_thinking_outside))
        .add_systems(Last, dismiss.run_if(on_message::<AppExit>))
        .add_systems(Update, drivers.run_if(in_state(Phase::Running)).in_set(Stage::React));
}

/// Returns whether an outside bot is thinking. It would think on through a pause, and fill the
/// memory.
fn is_thinking_outside(rival: Res<Rival>, session: Res<Session>) -> bool {
    session.current.and_then(Options::opponent) == Some(Opponent::Program)
        && matches!(rival.0, Some(Driver { task: Task::Thinking(_), .. }))
}

/// Returns the outside bot that the command line names, or else the one in the settings.
fn program(session: &Session, settings: &Settings) -> Option<PathBuf> {
    let in_settings = (!settings.program.is_empty()).then(|| settings.program.clone().into());
    session.program.clone().or(in_settings).filter(|_| ExternalOpponent::IS_POSSIBLE)
}

fn seat(
    opponent: Opponent,
    ticks: u64,
    session: &Session,
    settings: &Settings,
    notices: &mut MessageWriter<Notice>,
) -> Result<Driver, LocalizedText> {
    let level = if let Opponent::Level(level) = opponent { level } else { TOP_LEVEL };
    let rival_bot = match program(session, settings).filter(|_| opponent == Opponent::Program) {
        Some(path) => RivalBot::Outside(ExternalOpponent::start(&path)?.into()),
        None => {
            notices.write_batch(
                (opponent == Opponent::Program).then(|| Notice::warning("no-program")),
            );
            RivalBot::Own(versus::Opponent::of_level(level, session.seed ^ ticks).into())
        }
    };
    let ticks_per_piece = f64::from(1000 / TICK_MS) / f64::from(pieces_per_second(level));
    Ok(Driver {
        id: session.id,
        task: Task::Idle(SyncCell::new(rival_bot)),
        ticks_per_piece,
        due: ticks as f64 + ticks_per_piece,
    })
}

impl Driver {
    /// Takes the move a stage further, and returns what to do now. It steers a step at a time, so
    /// that its piece is seen to move, and drops on the beat.
    fn advance(
        mut self,
        well: &Board,
        ticks: f64,
        runner: &mut JobRunner,
    ) -> Result<(Self, Vec<Action>), LocalizedText> {
        let mut actions = Vec::new();
        self.task = match self.task {
            Task::Idle(rival_bot)
                if let Board::Blocks(blocks) = well
                    && let Some(situation) = Situation::of(blocks) =>
            {
                Task::Thinking(Job::new(SyncCell::to_inner(rival_bot).plan(situation)))
            }
            task => task,
        };
        if let Task::Thinking(thought) = &mut self.task
            && let Some(result) = thought.poll(runner)
        {
            let (rival_bot, plan) = result?;
            self.task = Task::Moving(SyncCell::new(rival_bot), plan);
        }
        self.task = match self.task {
            Task::Moving(rival_bot, mut plan) => {
                let step = self.ticks_per_piece / 12.0;
                let kept = ((self.due - ticks) / step).ceil().max(0.0) as usize;
                actions.extend(plan.drain(..plan.len().saturating_sub(kept)));
                if plan.is_empty() {
                    // Time that a long thought has cost is not made up for by a burst.
                    self.due =
                        self.due.max(ticks - self.ticks_per_piece / 2.0) + self.ticks_per_piece;
                    Task::Idle(rival_bot)
                } else {
                    Task::Moving(rival_bot, plan)
                }
            }
            task => task,
        };
        Ok((self, actions))
    }
}

fn drive(
    active: ActiveGame,
    mut boards: ResMut<Boards>,
    preferences: Res<Preferences>,
    mut notices: MessageWriter<Notice>,
    mut rival: ResMut<Rival>,
    mut runner: ResMut<JobRunner>,
) {
    let opponent = active
        .options()
        .filter(|options| options.kind() == GameKind::Blocks)
        .and_then(|options| options.opponent())
        .filter(|opponent| !matches!(opponent, Opponent::Person | Opponent::Room));
    let game = boards.game(BoardId::PLAYER).filter(|game| !game.board().is_over());
    let (Some(opponent), Some((ticks, duel))) =
        (opponent, game.and_then(|game| Some((game.ticks(), game.duel()?))))
    else {
        return;
    };
    // Each round has a new bot, so that no plan outlives its well.
    if duel.break_ms > 0 {
        return rival.0 = None;
    }
    if game.and_then(Game::rival).is_some_and(Game::has_pending_input)
        || duel.winner().is_some()
        || active.is_leaving_play()
    {
        return;
    }
    let driver = rival
        .0
        .take()
        .filter(|driver| driver.id == active.session.id)
        .map_or_else(|| seat(opponent, ticks, &active.session, &preferences, &mut notices), Ok);
    let Some(well) = boards.game(BoardId::RIVAL).map(|game| game.board()) else { return };
    match driver.and_then(|driver| driver.advance(well, ticks as f64, &mut runner)) {
        Ok((driver, actions)) => {
            actions.into_iter().for_each(|action| boards.act(BoardId::RIVAL, action));
            rival.0 = Some(driver);
        }
        Err(foul) => {
            boards.push(BoardId::RIVAL, Input::Resign(Seat::Rival));
            notices.write(Notice::warning(foul));
        }
    }
}
