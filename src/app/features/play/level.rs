//! What a level shows during play: its goal, the pieces used, and the stars that are still in reach.

use bevy::prelude::*;

use super::Plan;
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            strings::LocalizedText,
            theme,
        },
        board::BoardId,
        render::{BoardSlot, MainSlot},
        session::PlayerGame,
        shell::{facts, levels, page::pane},
        widgets::{
            Emblem, Fill, Fit, Ink, column, heavy, label, line, plain, row, star, star_look, stars,
        },
    },
    rules::{
        Game,
        fusion::Fusion,
        puzzle::{Goal, Puzzle, Task},
    },
    store::Aids,
};

/// A text that follows the level.
#[derive(Component, Clone, Copy)]
pub(super) enum LevelText {
    /// What is left of the goal.
    Goal,
    Pieces,
    /// What the stars in reach allow.
    Limit,
    /// The pieces used, and that limit, in two numbers.
    PiecesOfLimit,
}

/// The star at this place from the left, of this many units across.
#[derive(Component)]
pub(super) struct StarInReach(u8, f32);

/// Returns the most stars that the level can still end with.
fn reach(game: &Game, aids: Aids) -> Option<u8> {
    let (fusion, task) = (game.board().fusion()?, game.board().task()?);
    // A slide may yet win without another piece.
    let needs_a_piece = !matches!(task.goal, Goal::Last(_))
        && fusion.slides() == 0
        && !game.board().is_over()
        && game.board().is_settled();
    let stars = game
        .stars()
        .filter(|_| game.ending().is_some())
        .unwrap_or(task.stars_at(task.cost(fusion) + u32::from(needs_a_piece)));
    Some(stars.min(aids.and_those_of(game).most_stars()))
}

fn words(text: LevelText, fusion: &Fusion, task: Task, stars: u8) -> LocalizedText {
    match (text, task.goal.left(fusion)) {
        (LevelText::Goal, Some(left @ 1..)) => {
            LocalizedText::new(format!("left-{}", task.goal.name())).with_count("count", left)
        }
        (LevelText::Goal, _) => facts::goal(task.goal, "goal"),
        (LevelText::Pieces, _) if let Some(spare) = task.burns_left(fusion) => {
            LocalizedText::new("level-burnt")
                .with_points("count", fusion.well().pieces().into())
                .with_count("spare", spare)
        }
        (LevelText::Pieces, _) if matches!(task.goal, Goal::Last(_)) => {
            LocalizedText::new("level-height").with_count("count", task.cost(fusion))
        }
        (LevelText::Pieces, _) => {
            LocalizedText::new("level-used").with_count("count", task.cost(fusion))
        }
        (LevelText::PiecesOfLimit, _) => LocalizedText::Literal(format!(
            "{} / {}",
            fusion.well().pieces(),
            task.limit_for(stars)
        )),
        (LevelText::Limit, _) => levels::star_limit("star-more", task, stars),
    }
}

fn live(text: LevelText, size: f32, width: f32) -> impl Bundle {
    let blank = LocalizedText::Literal(String::new());
    let words = if matches!(text, LevelText::Goal) {
        heavy(blank, size, theme::TEXT)
    } else {
        plain(blank, size, theme::QUIET_TEXT)
    };
    // Letters are narrower than the digits that the fit reckons with.
    (words, text, Fit { size, width: 1.15 * width })
}

pub(super) fn pieces_of_limit(size: f32) -> impl Bundle {
    let count = heavy(LocalizedText::Literal(String::new()), size, theme::TEXT);
    (
        column(0.0),
        children![label("pieces"), (count, LevelText::PiecesOfLimit, TextLayout::no_wrap())],
    )
}

/// Returns the stars that are still in reach.
pub(super) fn stars_in_reach(side: f32) -> impl Bundle {
    let each = (0..3).map(move |place| (star(true, side), StarInReach(place, side)));
    (Node { flex_shrink: 0.0, ..row(0.0) }, Children::spawn(SpawnIter(each)))
}

/// Spawns the level's panel in a column of `width` units, or in an upright window in a line.
pub(super) fn spawn(parent: &mut ChildSpawnerCommands, plan: Plan, level: &Puzzle, width: f32) {
    let (layout, side) = (plan.layout, plan.layout.pick(40.0, 28.0, 36.0));
    if layout.form == Form::Upright {
        let (star, middle) = (19.0, width - side - 72.0);
        levels::spawn_goal_sign(parent, level.goal, side);
        let node = Node { margin: UiRect::left(px(6)), ..pane(Some(middle), 0.0) };
        parent.spawn((
            node,
            children![live(LevelText::Goal, 16.0, middle), live(LevelText::Pieces, 12.0, middle)],
        ));
        let node = Node { align_items: AlignItems::Center, ..pane(Some(66.0), 0.0) };
        parent.spawn((node, children![stars_in_reach(star), live(LevelText::Limit, 12.0, 66.0)]));
        return;
    }
    let (number, is_wide) = (plan.options.edition, layout.form == Form::Wide);
    let wrapped = || {
        (TextLayout::linebreak(LineBreak::WordOrCharacter), Node { width: px(width), ..default() })
    };
    if is_wide {
        parent.spawn(column(0.0)).with_children(|name| {
            if number > 0 {
                name.spawn(label(LocalizedText::new("level-number").with_count("number", number)));
            }
            name.spawn((heavy(facts::level_name(number, level), 19.0, theme::TEXT), wrapped()));
        });
    }
    parent.spawn(line(layout.pick(8.0, 5.0, 0.0))).with_children(|goal| {
        levels::spawn_goal_sign(goal, level.goal, side);

        let words = heavy(
            LocalizedText::Literal(String::new()),
            layout.pick(17.0, 14.0, 0.0),
            theme::REWARD,
        );
        goal.spawn((pane(Some(width - side - 8.0), 0.0), children![(words, LevelText::Goal)]));
    });
    parent.spawn(column(layout.pick(4.0, 0.0, 0.0))).with_children(|count| {
        count.spawn(live(LevelText::Pieces, layout.pick(14.0, 12.0, 0.0), width));
        let star = layout.pick(26.0, 18.0, 0.0);
        count.spawn((
            line(6.0),
            children![
                stars_in_reach(star),
                live(LevelText::Limit, layout.pick(14.0, 12.0, 0.0), width - 3.0 * star - 8.0)
            ],
        ));
    });
    let twist = level.goal.twist().or(plan.options.chapter().and_then(|chapter| chapter.twist()));
    let notes: Vec<_> =
        twist.map(levels::about_twist).into_iter().chain(levels::conditions(level)).collect();
    if is_wide && !notes.is_empty() {
        parent
            .spawn((plain(LocalizedText::Joined(notes, " "), 13.0, theme::QUIET_TEXT), wrapped()));
    }
}

/// Draws a line across a new well at each height that earns stars, where the goal is to hold out.
pub(super) fn draw_heights(
    slot: Single<(Entity, &BoardSlot), Added<MainSlot>>,
    player: PlayerGame,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let task = player.boards.game(BoardId::PLAYER).and_then(|game| game.board().task());
    let Some(Task { goal: Goal::Last(_), stars: Some(heights), .. }) = task else { return };
    let (inset, pitch) = (layout.units(slot.1.padding), layout.units(slot.1.pitch));
    for (count, rows) in (1..).zip(heights).filter(|&(_, rows)| rows < slot.1.cells.y) {
        let place = Node {
            position_type: PositionType::Absolute,
            left: px(inset),
            right: px(inset),
            bottom: px(inset + rows as f32 * pitch - 6.0),
            height: px(12),
            ..line(0.0)
        };
        let rule = (
            Node { flex_grow: 1.0, height: px(1.5), ..default() },
            Fill(theme::GOLD.with_alpha(0.7)),
        );
        let badge = (
            Node { border_radius: BorderRadius::MAX, ..default() },
            Fill(theme::PANEL),
            children![stars(count, 12.0)],
        );
        commands.spawn((place, ChildOf(slot.0), children![rule, badge]));
    }
}

pub(super) fn update(
    mut texts: Query<(&LevelText, &mut LocalizedText)>,
    mut in_reach: Query<(&StarInReach, &mut Emblem, &mut Ink)>,
    player: PlayerGame,
) {
    let Some(game) = player.boards.game(BoardId::PLAYER).filter(|_| !in_reach.is_empty()) else {
        return;
    };
    let (Some(fusion), Some(task), Some(reach)) =
        (game.board().fusion(), game.board().task(), reach(game, player.session.aids))
    else {
        return;
    };
    for (&text, mut phrase) in &mut texts {
        phrase.set_if_neq(words(text, fusion, task, reach));
    }
    for (&StarInReach(place, side), mut emblem, mut ink) in &mut in_reach {
        let look = star_look(place < reach, side);
        emblem.set_if_neq(look.0);
        ink.set_if_neq(look.1);
    }
}
