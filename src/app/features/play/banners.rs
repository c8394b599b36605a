//! Words over the board: the goal, the end of a round and the end of the game.

use bevy::prelude::*;

use super::callouts::{appearance, players_events};
use crate::{
    app::{
        base::{layout::Layout, strings::LocalizedText, theme},
        board::{BoardEvent, BoardId},
        render::MainSlot,
        session::PlayerGame,
        shell::{Depth, facts},
        widgets::{column, heavy, panel, plain},
    },
    rules::{Ending, Event, Finish, Game, ModeSource, Number, Seat},
};

#[derive(Component)]
pub struct Banner;

pub(super) fn over_board() -> Node {
    Node {
        position_type: PositionType::Absolute,
        top: percent(32),
        left: px(0),
        right: px(0),
        align_items: AlignItems::Center,
        ..column(0.0)
    }
}

fn last_words(game: &Game, source: ModeSource) -> &'static str {
    match (game.ending(), source) {
        (Some(Ending::Finished), ModeSource::Journey) => "banner-passed",
        (Some(Ending::Missed), ModeSource::Journey) => "level-lost",
        (Some(Ending::Finished), ModeSource::Puzzles) => "results-solved",
        (Some(Ending::Finished), _) => "results-finished",
        (Some(Ending::TimeUp), _) => "results-time-up",
        (Some(Ending::Missed), _) => "results-missed",
        _ if game.board().well().is_some() => "banner-well-full",
        _ => "banner-no-moves",
    }
}

pub(super) fn announce(
    mut events: MessageReader<BoardEvent>,
    slot: Single<Entity, With<MainSlot>>,
    banners: Query<Entity, With<Banner>>,
    player: PlayerGame,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let PlayerGame { boards, session } = player;
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let (spec, mut banner, mut has_travelled) = (options.spec(), None, false);
    let goal_reached = |goal: Number| {
        heavy(
            LocalizedText::new("banner-goal").with_text("goal", goal.value()),
            44.0,
            theme::REWARD,
        )
    };
    for event in players_events(&mut events) {
        match event {
            Event::RoundWon(winner) => {
                let words = match *winner {
                    None => "round-drawn".into(),
                    Some(Seat::Player) if !options.is_for_two() => "round-yours".into(),
                    Some(seat) => LocalizedText::new("round-won")
                        .with_phrase("name", facts::seat_name(options, seat as usize)),
                };
                banner =
                    Some((heavy(words, layout.pick(20.0, 15.0, 15.0), theme::TEXT), None, 1400));
            }
            Event::GameOver if let Some(words) = facts::match_result(game, options) => {
                banner = Some((heavy(words, 22.0, theme::REWARD), None, 1200))
            }
            Event::Travelled => (banner, has_travelled) = (None, true),
            // In these modes the banner at the end of the game announces the goal.
            Event::GoalReached(_) if spec.finish == Finish::GoalTile || spec.mode.has_puzzle() => {}
            Event::GoalReached(goal) => {
                banner = Some((goal_reached(*goal), Some("banner-play-on"), 1700));
            }
            Event::GameOver => {
                banner = Some(match banner {
                    // The move that ended the game also won it.
                    Some((won, ..)) => (won, None, 1200),
                    None => {
                        let has_won = game.ending() == Some(Ending::Finished);
                        let colour = if has_won { theme::REWARD } else { theme::TEXT };
                        let words = last_words(game, spec.source);
                        match game.board().progress().filter(|progress| progress.is_won()) {
                            // A fused goal tile is nowhere on the board to be seen.
                            Some(won) if has_won && game.duel().is_none() => {
                                (goal_reached(won.goal), Some(words), 1200)
                            }
                            _ if session.has_set_record => {
                                (heavy("results-record", 32.0, theme::REWARD), Some(words), 1200)
                            }
                            _ => (heavy(words, layout.pick(24.0, 17.0, 16.0), colour), None, 1200),
                        }
                    }
                });
            }
            _ => {}
        }
    }

    if has_travelled || banner.is_some() {
        banners.iter().for_each(|banner| commands.entity(banner).try_despawn());
    }
    if let Some((headline, detail, ms)) = banner {
        let frame = commands
            .spawn((
                panel(
                    Node { align_items: AlignItems::Center, ..column(0.0) },
                    layout.pick(18.0, 10.0, 10.0),
                ),
                children![(headline, TextLayout::no_wrap())],
            ))
            .id();
        if let Some(detail) = detail {
            commands
                .entity(frame)
                .with_child((plain(detail, 15.0, theme::TEXT), TextLayout::no_wrap()));
        }
        commands
            .spawn((Banner, over_board(), Depth::Floating.index(), appearance(ms), ChildOf(*slot)))
            .add_child(frame);
    }
}
