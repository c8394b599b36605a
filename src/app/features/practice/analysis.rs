//! Works out what can be said about the position: its perfect clears, whether its goal can be met,
//! or the chance after each move.

use bevy::prelude::*;

use super::room::{Room, RoomStep};
use crate::{
    app::base::{
        error_text,
        jobs::{Job, JobRunner},
        network::NetworkLoader,
        screen::{Redraw, Screen},
        strings::LocalizedText,
    },
    bots::twenty48::network,
    coach::{Advice, Coach, advise, needs_network},
    practice::Document,
    rules::{Action, Board, falling::Pace},
    solver::{
        self,
        perfect_clear::{self, Solution},
    },
};

pub const MOST_SOLUTIONS: usize = 24;

pub enum Findings {
    /// A sentence that says why there is nothing to show.
    Nothing(LocalizedText),
    /// The perfect clears so far, and whether more are being looked for.
    Clears(Vec<Solution>, bool),
    /// The actions of a shortest solution of the goal.
    Solved(Vec<Action>),
    Advice(Advice),
}

#[derive(Resource, Default)]
pub struct Analysis {
    revision: u64,
    job: Option<Job<Findings>>,
    /// It is None while they are being worked out.
    pub findings: Option<Findings>,
    /// The place of the chosen perfect clear.
    pub chosen: usize,
}

impl Analysis {
    /// Returns the actions of the solution that can be shown on the board.
    pub fn solution(&self) -> Option<&[Action]> {
        match self.findings.as_ref()? {
            Findings::Clears(all, _) => Some(&all.get(self.chosen)?.actions),
            Findings::Solved(actions) => Some(actions),
            Findings::Nothing(_) | Findings::Advice(_) => None,
        }
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Analysis>()
        .add_systems(Update, analyse.in_set(RoomStep::Analyse))
        .add_systems(OnExit(Screen::Practice), |mut analysis: ResMut<Analysis>| {
            *analysis = default()
        });
}

async fn find(document: Document, coach: Coach, most_clears: usize) -> Findings {
    let nothing = |id: &'static str| Findings::Nothing(id.into());
    let (board, known) = (document.board(0, Pace::Untimed), document.queue().len());
    match (board, document.puzzle()) {
        (Err(fault), _) | (_, Some(Err(fault))) => {
            Findings::Nothing(error_text::of_position(fault))
        }
        (_, Some(Ok(puzzle))) => {
            let mut search = solver::shortest(&puzzle).await;
            match (search.solutions.drain(..).next(), search.cut_after) {
                (Some(actions), _) => Findings::Solved(actions),
                (None, Some(moves)) => {
                    Findings::Nothing(LocalizedText::new("goal-unknown").with_count("moves", moves))
                }
                (None, None) => nothing("goal-unsolvable"),
            }
        }
        (Ok(Board::Fusion(_)), None) => nothing("goal-about"),
        (Ok(Board::Blocks(_)), None) if !document.has_pages() => nothing("clears-width"),
        (Ok(Board::Blocks(_)), None) if known == 0 => nothing("position-no-queue"),
        (Ok(Board::Blocks(_)), None) if document.page().rows.len() > 4 => nothing("clears-height"),
        (Ok(Board::Blocks(blocks)), None)
            if let Some(needed) = perfect_clear::fewest_pieces(&blocks)
                && needed > known + usize::from(document.page().hold.is_some()) =>
        {
            Findings::Nothing(
                LocalizedText::new("clears-too-few").with_count("count", needed as u32),
            )
        }
        (Ok(Board::Blocks(blocks)), None) => {
            match perfect_clear::list(&blocks, known, most_clears).await {
                none if none.is_empty() => nothing("clears-none"),
                some => Findings::Clears(some, most_clears < MOST_SOLUTIONS),
            }
        }
        (Ok(_), None) if document.page().rows.is_empty() => nothing("chances-about"),
        (Ok(board), None) => {
            advise(board, coach).await.map_or(nothing("position-no-move"), Findings::Advice)
        }
    }
}

fn analyse(
    room: Res<Room>,
    mut analysis: ResMut<Analysis>,
    mut loader: ResMut<NetworkLoader>,
    mut runner: ResMut<JobRunner>,
    mut redraw: ResMut<Redraw>,
) {
    if analysis.revision != room.revision {
        *analysis = Analysis { revision: room.revision, ..default() };
    }
    let document = room.document();
    // The first perfect clear comes far sooner than the whole list, so it is shown at once.
    let most_clears = match analysis.findings {
        None if room.settling.is_none() => Some(1),
        Some(Findings::Clears(_, true)) => Some(MOST_SOLUTIONS),
        _ => None,
    };
    let is_judged = needs_network(document.options) && !document.page().rows.is_empty();
    if let Some(most_clears) = most_clears.filter(|_| analysis.job.is_none())
        && (!is_judged || loader.is_ready().is_some())
    {
        let coach = Coach::of(document.options, network::loaded());
        analysis.job = Some(Job::new(find(document.clone(), coach, most_clears)));
    }
    if let Some(findings) = analysis.job.as_ref().and_then(|job| job.poll(&mut runner)) {
        (analysis.job, analysis.findings, redraw.0) = (None, Some(findings), true);
    }
}
