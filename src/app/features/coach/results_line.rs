//! The coach's one most useful line, in the results of a game.

use bevy::prelude::*;

use super::{Reviewing, study::Study, words};
use crate::{
    app::{
        base::{
            icon::Icon, layout::Layout, library::Library, routes::CoachAction, screen::Phase,
            strings::LocalizedText, theme,
        },
        session::Session,
        shell::{
            CoachLine, RebuildStep, ShellApp,
            page::{note, pane},
        },
        widgets::{Fill, chip, icon, line, plain},
    },
    coach::{Reason, Review},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Results), review_at_once)
        .add_to_rebuild(RebuildStep::ControlBar, spawn.run_if(in_state(Phase::Results)));
}

/// Starts the review of a game that has just ended. It skips a bot's game, which can be very long
/// and teaches the player nothing, and a lesson, which has its own guide.
fn review_at_once(
    session: Res<Session>,
    mut library: ResMut<Library>,
    mut reviewing: ResMut<Reviewing>,
    study: Res<Study>,
) {
    if session.current.is_some_and(|options| options.has_coach() && !options.is_lesson())
        && !session.aids.has_bot()
        && !study.is_retried_in(&session)
        && let Some(replay) = session.recorded_as.and_then(|key| library.replay(key))
    {
        reviewing.begin(replay);
    }
}

fn spawn(
    place: Single<(Entity, &CoachLine)>,
    reviewing: Res<Reviewing>,
    session: Res<Session>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let of_this_game = reviewing
        .0
        .as_ref()
        .filter(|latest| Some(latest.replay.summary.key()) == session.recorded_as);
    let (Some(latest), (entity, &CoachLine(width))) = (of_this_game, *place) else { return };
    let (advice, accuracy, has_mistake) = match latest.review.as_ref().filter(|_| latest.is_done) {
        None => ("coach-looking".into(), None, false),
        Some(review) if review.moves.is_empty() => return,
        Some(review) => {
            let advice = most_useful(review).map(|place| &review.worst[place]).map_or(
                "review-flawless".into(),
                |mistake| {
                    LocalizedText::new("coach-costliest")
                        .with_points("number", mistake.number as u128 + 1)
                        .with_phrase("reason", words::reason(mistake.reason()))
                },
            );
            let accuracy = LocalizedText::new("coach-accuracy")
                .with_text("value", format!("{:.0}", review.accuracy()));
            (advice, Some(accuracy), most_useful(review).is_some())
        }
    };
    let node = Node {
        min_height: px(60),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(layout.pick(14, 8, 8)), px(7)),
        border_radius: BorderRadius::all(px(14)),
        ..line(10.0)
    };
    commands.entity(entity).insert((node, Fill(theme::RAISED))).with_children(|line| {
        if width > 400.0 {
            line.spawn(icon(Icon::Bulb, 24.0, theme::GOLD));
        }
        line.spawn(pane(None, 1.0)).with_children(|words| {
            words.spawn(plain(advice, layout.pick(15.0, 13.0, 13.0), theme::TEXT));
            if let Some(accuracy) = accuracy {
                words.spawn(note(accuracy));
            }
        });
        if has_mistake {
            line.spawn(chip("try-it", CoachAction::TryAgain, 0.0));
        }
    });
}

/// Returns the place of the mistake to speak of. That the last move ended the game is no news, so
/// any other goes first.
pub(super) fn most_useful(review: &Review) -> Option<usize> {
    (0..review.worst.len())
        .filter(|&place| review.moves[review.worst[place].number].grade.is_mistake())
        .min_by_key(|&place| review.worst[place].reason() == Some(Reason::EndedGame))
}
