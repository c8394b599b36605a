//! Goes to one move of a review: it marks the move in the viewer, and grades a second try at it.

use bevy::prelude::*;

use super::{ReviewAction, Reviewing, source::CoachSource, words};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role},
            jobs::{Job, JobRunner},
            routes::Navigate,
            screen::{OpenDialog, Phase, Screen},
            stage::Stage,
            strings::LocalizedText,
        },
        board::{BoardId, Boards},
        session::{
            ActiveGame, Autoplay, GameAction, Hinted, MarkedMove, PlayerGame, Session, Viewer,
            WatchReplay,
        },
        shell::{
            RebuildStep, ShellApp,
            dialogs::{Dialogs, answer, spawn_choice},
        },
    },
    coach::{Grade, Graded, Move, grade_move_at},
    rules::{Moment, Playback},
};

/// How much smaller a loss must be for the move to count as better.
const CLEARLY_LESS: f32 = 0.05;

pub struct StudiedMove {
    /// Its index in the review, and its place among the costliest moves if it is one.
    pub number: usize,
    place: Option<usize>,
    pub graded: Graded,
    pub better: Move,
    moment: Moment,
    /// How many moves had been made before it. This is known once the viewer has got there.
    moves_before: Option<u64>,
    /// The game in which the player is trying it again.
    retried_in: Option<u64>,
    /// The count of presses when that game began. It is None once the player has made another.
    waits_at: Option<u64>,
    grading: Option<Job<Option<Graded>>>,
    second_try: Option<Graded>,
}

#[derive(Resource, Default)]
pub struct Study(Option<StudiedMove>);

impl Study {
    /// Returns the move, if the viewer shows the position in which it was made.
    pub fn in_view(&self, boards: &Boards) -> Option<&StudiedMove> {
        let made = boards.game(BoardId::PLAYER).filter(|game| game.board().can_act())?.moves_made();
        let is_watched = boards.recording(BoardId::PLAYER).is_none();
        self.0.as_ref().filter(|studied| is_watched && studied.moves_before == Some(made))
    }

    /// Returns whether a second try has begun, and the player has not pressed anything yet.
    pub fn is_waiting(&self) -> bool {
        self.0.as_ref().is_some_and(|studied| studied.waits_at.is_some())
    }

    /// Returns whether this game is a second try, which must not take the review's place.
    pub fn is_retried_in(&self, session: &Session) -> bool {
        self.0.as_ref().is_some_and(|studied| studied.retried_in == Some(session.id))
    }
}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub enum RetryAction {
    /// Opens the dialog that says how the second try went.
    Verdict,
    OnceMore,
    ShowBetter,
    PlayOn,
}

impl ActionKind for RetryAction {
    fn role(self) -> Role {
        if self == Self::Verdict { Role::menu(Navigate::BackToReview) } else { Role::Button }
    }
}

pub(super) fn plugin(app: &mut App) {
    let is_studying = |study: Res<Study>| study.0.is_some();
    let systems = (
        forget,
        mark.run_if(in_state(Screen::Watch)),
        wait_for_player.run_if(in_state(Phase::Running)),
        grade_second_try.run_if(in_state(Screen::Play)),
    );
    app.init_resource::<Study>()
        .add_observer(go_to_move)
        .add_observer(answer_verdict)
        .add_to_rebuild(RebuildStep::Dialog, spawn_verdict)
        .add_systems(OnEnter(Screen::Play), begin_second_try)
        .add_systems(OnExit(Screen::Watch), unmark)
        .add_systems(Update, systems.chain().run_if(is_studying).in_set(Stage::Build));
}

fn go_to_move(
    action: On<ReviewAction>,
    reviewing: Res<Reviewing>,
    mut study: ResMut<Study>,
    mut commands: Commands,
) {
    let Some((replay, review)) = reviewing.shown() else { return };
    let found = match *action {
        ReviewAction::Watch(place) | ReviewAction::TryAgain(place) => (review.worst.get(place))
            .map(|mistake| (mistake.number, Some(place), mistake.moment, mistake.better)),
        ReviewAction::WatchBest => review
            .best
            .map(|best| (best.number, None, best.moment, review.moves[best.number].played)),
    };
    let Some((number, place, moment, better)) = found else { return };
    study.0 = Some(StudiedMove {
        number,
        place,
        graded: review.moves[number],
        better,
        moment,
        moves_before: None,
        retried_in: None,
        waits_at: None,
        grading: None,
        second_try: None,
    });
    let takes_over = matches!(*action, ReviewAction::TryAgain(_));
    commands.trigger(WatchReplay { replay: replay.clone(), jump: Some((moment, takes_over)) });
}

/// Ends the study once the player has gone on to something else.
fn forget(
    mut study: ResMut<Study>,
    game: ActiveGame,
    viewer: Res<Viewer>,
    reviewing: Res<Reviewing>,
    dialog: Res<OpenDialog>,
) {
    let is_answered = study.0.as_ref().is_some_and(|studied| studied.second_try.is_some())
        && dialog.get() != Some(RetryAction::Verdict);
    let goes_on = match game.screen() {
        _ if game.is_changing() => true,
        Screen::Watch => {
            let key = viewer.replay.as_ref().map(|replay| replay.summary.key());
            key == reviewing.shown().map(|(replay, _)| replay.summary.key())
        }
        Screen::Play | Screen::Settings | Screen::Help => {
            study.is_retried_in(&game.session) && !is_answered
        }
        _ => false,
    };
    if !goes_on {
        study.0 = None;
    }
}

fn mark(
    mut study: ResMut<Study>,
    viewer: Res<Viewer>,
    boards: Res<Boards>,
    mut hinted: ResMut<Hinted>,
    mut marked: ResMut<MarkedMove>,
) {
    if let Some(studied) = &mut study.0
        && studied.moves_before.is_none()
        && viewer.seeking.is_none()
    {
        studied.moves_before = boards.game(BoardId::PLAYER).map(|game| game.moves_made());
    }
    let in_view = study.in_view(&boards);
    hinted.0 =
        in_view.filter(|studied| studied.place.is_some()).map(|studied| studied.better.into());
    marked.0 = in_view.map(|studied| studied.graded.played);
}

fn unmark(mut hinted: ResMut<Hinted>, mut marked: ResMut<MarkedMove>) {
    (hinted.0, marked.0) = (None, None);
}

/// A game that is taken over at a mistake is a second try, by whichever button that was done.
fn begin_second_try(mut study: ResMut<Study>, game: PlayerGame) {
    let made = game.boards.game(BoardId::PLAYER).map(|game| game.moves_made());
    if let Some(studied) = study.0.as_mut().filter(|studied| studied.place.is_some())
        && studied.retried_in.is_none()
        && game.session.aids.has_take_over()
        && studied.moves_before.is_none_or(|before| Some(before) == made)
    {
        (studied.moves_before, studied.retried_in) = (made, Some(game.session.id));
        studied.waits_at = Some(game.boards.moves_by_hand);
    }
}

/// Stops the clock until the first press, so that there is time to think.
fn wait_for_player(mut study: ResMut<Study>, mut boards: ResMut<Boards>, autoplay: Res<Autoplay>) {
    let Some(studied) = study.0.as_mut().filter(|studied| studied.waits_at.is_some()) else {
        return;
    };
    studied.waits_at.take_if(|presses| *presses != boards.moves_by_hand || autoplay.is_on());
    // A new piece's guard must run out, or it would swallow a first press that is a hard drop.
    let well = boards.game(BoardId::PLAYER).and_then(|game| game.board().well());
    let stands_still = studied.waits_at.is_some() && well.is_some_and(|well| !well.is_guarded());
    boards.set_running(BoardId::PLAYER, !stands_still);
}

fn grade_second_try(
    mut study: ResMut<Study>,
    game: PlayerGame,
    mut source: CoachSource,
    mut runner: ResMut<JobRunner>,
    mut commands: Commands,
) {
    let (Some(studied), Some(played)) = (&mut study.0, game.boards.recording(BoardId::PLAYER))
    else {
        return;
    };
    let board = played.game.board();
    if let Some(job) = &studied.grading {
        if let Some(graded) = job.poll(&mut runner) {
            (studied.grading, studied.second_try) = (None, graded);
            match graded {
                Some(_) => commands.trigger(Navigate::Interrupt(RetryAction::Verdict.into())),
                None => study.0 = None,
            }
        }
    } else if studied.second_try.is_none()
        && studied.retried_in.is_some()
        && studied.moves_before < Some(played.game.moves_made())
        && (board.can_act() || board.is_over() || played.game.ending().is_some())
        && let Some(coach) = source.get(played.header.options, &game.session)
    {
        let playback = Playback::new(played.header.clone(), played.logs(), played.game.ticks());
        studied.grading = Some(Job::new(grade_move_at(playback, studied.moment, coach)));
    }
}

fn answer_verdict(action: On<RetryAction>, study: Res<Study>, mut commands: Commands) {
    match (*action, study.0.as_ref().and_then(|studied| studied.place)) {
        (RetryAction::Verdict, _) => {}
        (RetryAction::OnceMore, Some(place)) => {
            commands.trigger(Navigate::BackToReview);
            commands.trigger(ReviewAction::TryAgain(place));
        }
        (RetryAction::ShowBetter, Some(place)) => {
            commands.trigger(Navigate::BackToReview);
            commands.trigger(ReviewAction::Watch(place));
        }
        (RetryAction::OnceMore | RetryAction::ShowBetter | RetryAction::PlayOn, _) => {
            commands.trigger(Navigate::Back);
            commands.trigger(GameAction::Resume);
        }
    }
}

/// Returns the id of the message that says how the second try compares with the first.
fn verdict(first: &Graded, second: &Graded) -> &'static str {
    match second.grade {
        _ if second.played.is_like(first.played) => "retry-same",
        Grade::Best => "retry-best",
        _ if second.loss > first.loss - CLEARLY_LESS => "retry-no-better",
        Grade::Good => "retry-better",
        Grade::Slip | Grade::Blunder => "retry-a-little-better",
    }
}

fn spawn_verdict(mut dialogs: Dialogs, study: Res<Study>, boards: Res<Boards>) {
    let (Some(RetryAction::Verdict), Some(StudiedMove { graded, second_try: Some(second), .. })) =
        (dialogs.open.get(), &study.0)
    else {
        return;
    };
    let figure = |graded: &Graded| match graded.chances {
        Some(_) => words::percent(graded.worth),
        None => words::grade(graded.grade),
    };
    let figures = LocalizedText::new("retry-figures")
        .with_phrase("first", figure(graded))
        .with_phrase("second", figure(second));
    let unit = second.chances.map(|chances| words::chance_of(chances.tile));
    let falls_short = second.grade != Grade::Best;
    let why = second.reason.filter(|_| falls_short).map(|reason| words::reason(Some(reason)));
    let goes_on = boards.game(BoardId::PLAYER).is_some_and(|game| game.ending().is_none());
    let answers = [
        [answer("back-to-review", Navigate::BackToReview), None],
        [
            answer("once-more", RetryAction::OnceMore),
            answer("retry-play-on", RetryAction::PlayOn).filter(|_| goes_on),
        ],
        [answer("retry-show", RetryAction::ShowBetter).filter(|_| falls_short), None],
    ];
    let heading = (verdict(graded, second), words::tone(second.grade));
    let sentences =
        why.into_iter().chain(unit).chain((figure(graded) != figure(second)).then_some(figures));
    dialogs.spawn(|body, _, _| spawn_choice(body, heading, sentences, &answers));
}
