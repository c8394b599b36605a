//! Drives the bot in the other well of a match of Fusion.

use bevy::prelude::*;

use super::rival_clock::RivalClock;
use crate::{
    app::{
        base::jobs::{Job, JobRunner},
        board::{BoardId, Boards},
        session::ActiveGame,
    },
    bots::{
        versus::fusion::{Duellist, Plan},
        wells::fusion::FusionStack,
    },
    rules::{Action, Game, TICK_MS, fusion::Fusion},
};

/// The longest time between two steps of a piece that is being steered.
const SLOWEST_STEP_MS: u32 = 160;

enum Task {
    Idle(Duellist),
    /// The bot has been thinking since this tick.
    Thinking(Job<(Duellist, Plan)>, u64),
    /// The bot is making the move that it began to think of at this tick.
    Moving(Duellist, Plan, u64),
}

/// The bot, with the id of the game that it plays in.
#[derive(Resource, Default)]
pub(super) struct FusionRival(Option<(u64, Task)>);

pub(super) fn dismiss(mut rival: ResMut<FusionRival>) {
    rival.0 = None;
}

impl Task {
    /// Takes the move a stage further, and returns what to do now. It steers a step at a time, so
    /// that its piece is seen to move. It never hurries a chain.
    fn advance(self, well: &Fusion, ticks: u64, runner: &mut JobRunner) -> (Self, Vec<Action>) {
        let mut task = match self {
            Self::Idle(mut bot) if let Some(sight) = FusionStack::see(well) => {
                let thought = async move {
                    let plan = bot.plan(sight).await;
                    (bot, plan)
                };
                Self::Thinking(Job::new(thought), ticks)
            }
            task => task,
        };
        if let Self::Thinking(thought, since) = &mut task
            && let Some((bot, plan)) = thought.poll(runner)
        {
            task = Self::Moving(bot, plan, *since);
        }
        let Self::Moving(bot, mut plan, since) = task else { return (task, Vec::new()) };
        let spent_ms = ticks.saturating_sub(since) * u64::from(TICK_MS);
        let left_ms = u64::from(plan.ms).saturating_sub(spent_ms);
        let step_ms = (plan.ms / 8).min(SLOWEST_STEP_MS);
        // A drop that comes while the piece is guarded would be lost.
        let kept = (left_ms.div_ceil(step_ms.into()) as usize).max(well.well().is_guarded().into());
        let actions = plan.actions.drain(..plan.actions.len().saturating_sub(kept)).collect();
        let is_done = plan.actions.is_empty();
        (if is_done { Self::Idle(bot) } else { Self::Moving(bot, plan, since) }, actions)
    }
}

pub(super) fn drive(
    active: ActiveGame,
    mut boards: ResMut<Boards>,
    mut rival: ResMut<FusionRival>,
    mut runner: ResMut<JobRunner>,
    mut clock: Local<RivalClock>,
) {
    let Some(played) = boards.recording(BoardId::PLAYER) else { return };
    let (game, id) = (&played.game, active.session.id);
    let (Some(duel), Some(well)) = (game.duel(), game.rival().and_then(|it| it.board().fusion()))
    else {
        return;
    };
    // Each round has a new bot, so that no plan outlives its well.
    if duel.break_ms > 0 {
        return rival.0 = None;
    }
    if game.rival().is_some_and(Game::has_pending_input)
        || game.board().is_over()
        || active.is_leaving_play()
    {
        return;
    }
    let Some(ticks) = clock.read(game, id) else { return };
    let seated = rival.0.take().filter(|&(of_game, _)| of_game == id).map(|(_, task)| task);
    let seat = || Duellist::of_opponent(&played.header, played.header.seed ^ game.ticks());
    let Some(task) = seated.or_else(|| seat().map(Task::Idle)) else { return };
    let (task, actions) = task.advance(well, ticks, &mut runner);
    actions.into_iter().for_each(|action| boards.act(BoardId::RIVAL, action));
    rival.0 = Some((id, task));
}
