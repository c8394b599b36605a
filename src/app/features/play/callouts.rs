//! Words that come and go during play: chains, clears, points, the goal and the end.

use bevy::prelude::*;

use crate::{
    app::{
        base::{layout::Layout, strings::LocalizedText, theme},
        board::{BoardEvent, BoardId, chained_merges},
        render::{BoardView, MainSlot, fleeting},
        session::PlayerGame,
        shell::{Depth, OnScreen, facts},
        widgets::{Fill, column, heavy, panel, plain},
    },
    rules::{
        Ending, Event, Finish, Game, ModeSource, Number, Points, Seat,
        blocks::{Clear, Spin, Verdict},
    },
};

const CALLOUT_MS: u64 = 2000;
const MOST_FLOATING: usize = 4;

/// Where chains and clears are called out.
#[derive(Component)]
pub(super) struct CalloutArea {
    pub width: f32,
    /// How many lines fit under the headline.
    pub details: usize,
}

/// Takes a column's spare height, beside the well, so that no call-out hides the falling piece.
pub(super) fn callout_area(width: f32, details: usize) -> impl Bundle {
    let node = Node {
        justify_content: JustifyContent::Center,
        flex_grow: 1.0,
        // What it holds must never push the panels apart.
        height: px(0),
        min_height: px(0),
        ..column(0.0)
    };
    (CalloutArea { width, details }, node)
}

/// The notice over the board of the goal or the end.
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

/// Pops up, stays for `ms`, and shrinks away.
pub(super) fn appearance(ms: u64) -> impl Bundle {
    fleeting(ms, move |transform: &mut UiTransform, time| {
        let (shown, left) = (time * ms as f32, (1.0 - time) * ms as f32);
        let growth = 0.7 + 0.3 * EaseFunction::BackOut.sample_clamped(shown / 160.0);
        transform.scale = Vec2::splat(growth * (left / 100.0).min(1.0));
    })
}

pub(super) fn players_events<'a>(
    events: &'a mut MessageReader<BoardEvent>,
) -> impl Iterator<Item = &'a Event> {
    events.read().filter(|message| message.board == BoardId::PLAYER).map(|message| &message.event)
}

fn points(points: Points) -> LocalizedText {
    LocalizedText::new("points").with_points("points", points)
}

/// The headline of a clear, and the lines under it. A plain single row is not worth a word.
fn describe(clear: &Clear, is_match: bool) -> Option<(LocalizedText, Vec<LocalizedText>)> {
    let headline = match clear.spin {
        _ if clear.emptied_well => "callout-empty-well",
        Spin::Full => "callout-spin",
        Spin::Mini => "callout-mini-spin",
        Spin::None if clear.rows > 1 || clear.combo > 0 => "callout-rows",
        Spin::None => return None,
    };
    let back_to_back = clear.back_to_back.then(|| "callout-back-to-back".into());
    let combo = (clear.combo > 0)
        .then(|| LocalizedText::new("callout-combo").with_count("clears", clear.combo + 1));
    let gain = if is_match {
        (clear.garbage > 0)
            .then(|| LocalizedText::new("callout-sent").with_count("rows", clear.garbage))
    } else {
        Some(points(clear.points))
    };
    let details = [back_to_back, combo, gain].into_iter().flatten().collect();
    Some((LocalizedText::new(headline).with_count("rows", clear.rows as u32), details))
}

fn last_words(game: &Game, source: ModeSource) -> &'static str {
    match (game.ending(), source) {
        (Some(Ending::Finished), ModeSource::Tutorial) => "banner-passed",
        (_, ModeSource::Tutorial) => "banner-once-more",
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
    area: Query<(Entity, &CalloutArea)>,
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
    let (spec, mut has_travelled, mut growth) = (options.spec(), false, 1.0);
    let (mut callout, mut level, mut banner) = (None, None, None);
    let goal_reached = |goal: Number| {
        heavy(
            LocalizedText::new("banner-goal").with_text("goal", goal.value()),
            44.0,
            theme::REWARD,
        )
    };
    for event in players_events(&mut events) {
        match event {
            Event::Chained { step: step @ 2.., points: total } => {
                growth = 1.0 + 0.08 * (step.min(&6) - 2) as f32;
                callout = Some((
                    LocalizedText::new("callout-chain").with_count("steps", *step),
                    vec![points(*total)],
                ));
            }
            Event::BlocksScored(clear) => {
                callout = describe(clear, game.duel().is_some()).or(callout)
            }
            Event::LevelReached(new) => {
                level = Some(LocalizedText::new("callout-level").with_count("level", *new))
            }
            Event::Drilled(verdict) => {
                let words = match *verdict {
                    Verdict::Right => "finesse-right".into(),
                    Verdict::Misplaced => "finesse-misplaced".into(),
                    Verdict::Wasteful(keys) => {
                        LocalizedText::new("finesse-wasteful").with_count("keys", keys)
                    }
                };
                callout = Some((words, Vec::new()));
            }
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
            Event::WellWiped => callout = Some(("callout-wiped".into(), Vec::new())),
            Event::Travelled => (callout, banner, has_travelled) = (None, None, true),
            // The end of the game says it there.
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
                            Some(won) if has_won => (goal_reached(won.goal), Some(words), 1200),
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

    if has_travelled {
        // They speak of a move that has been taken back.
        for (area, _) in &area {
            commands.entity(area).despawn_children();
        }
        banners.iter().for_each(|banner| commands.entity(banner).try_despawn());
    }
    let callout: Option<(LocalizedText, Vec<LocalizedText>)> = match (callout, level) {
        (Some((headline, details)), level) => {
            Some((headline, details.into_iter().chain(level).collect()))
        }
        (None, level) => level.map(|level| (level, Vec::new())),
    };
    if let (Some((headline, details)), Ok((entity, area))) = (callout, area.single()) {
        commands.entity(entity).despawn_children();
        let node = Node { flex_shrink: 0.0, ..column(0.0) };
        commands.spawn((node, appearance(CALLOUT_MS), ChildOf(entity))).with_children(|lines| {
            let centred = || {
                (TextLayout::justify(Justify::Center), Node { width: px(area.width), ..default() })
            };
            lines.spawn((
                heavy(
                    headline,
                    (growth
                        * if area.width < 150.0 {
                            16.0_f32
                        } else {
                            layout.pick(26.0, 16.0, 16.0)
                        })
                    .round(),
                    theme::REWARD,
                ),
                centred(),
            ));
            for detail in details.into_iter().take(area.details) {
                lines.spawn((heavy(detail, layout.pick(17.0, 13.0, 12.0), theme::TEXT), centred()));
            }
        });
    }
    if let Some((headline, detail, ms)) = banner {
        banners.iter().for_each(|banner| commands.entity(banner).try_despawn());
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

#[derive(Component)]
pub(super) struct FloatingPoints;

/// The points of each merge float up from it. The next merges replace them, or they would bury the tiles.
pub(super) fn float_points(
    earlier: Query<Entity, With<FloatingPoints>>,
    mut events: MessageReader<BoardEvent>,
    views: Query<(&BoardView, &Transform)>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let merges = chained_merges(players_events(&mut events));
    let Some((view, place)) = views.iter().find(|(view, _)| view.slot.board == BoardId::PLAYER)
    else {
        return;
    };
    let cell = layout.units(view.slot.pitch);
    if !merges.is_empty() {
        earlier.iter().for_each(|points| commands.entity(points).try_despawn());
    }
    for (merge, step) in merges.into_iter().rev().take(MOST_FLOATING) {
        let (at, value) = (merge.at, merge.number.value() * Points::from(step));
        let centre =
            layout.unit_point(place.transform_point(view.slot.centre(at).extend(0.0)).truncate());
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(centre.x),
            top: px(centre.y - cell * 0.36),
            ..default()
        };
        let rise = fleeting(650, move |transform: &mut UiTransform, time| {
            let risen = EaseFunction::QuadraticOut.sample_clamped(time);
            transform.translation = Val2::percent(-50, -50.0 - 50.0 * risen);
            transform.scale = Vec2::splat((time * 6.0).min((1.0 - time) * 5.0).min(1.0));
        });
        let pill =
            Node { padding: UiRect::horizontal(px(6)), border_radius: BorderRadius::MAX, ..node };
        let words = (
            heavy(points(value), if cell > 70.0 { 20.0 } else { 14.0 }, theme::REWARD),
            TextLayout::no_wrap(),
        );
        commands.spawn((
            (OnScreen, FloatingPoints),
            Depth::Floating.index(),
            pill,
            Fill(theme::WELL.with_alpha(0.92)),
            rise,
            children![words],
        ));
    }
}
