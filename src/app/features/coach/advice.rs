//! Words on the board: the hint, a move from the review, and the keys that the finesse trainer asks for.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    study::{StudiedMove, Study},
    words,
};
use crate::{
    app::{
        base::{
            layout::Layout,
            strings::LocalizedText,
            theme::{self, Tone},
        },
        board::{BoardId, Boards},
        input::KeyPrompts,
        render::{MainSlot, Targets},
        session::Hinted,
        shell::{Depth, facts},
        widgets::{Edge, Fill, column, heavy},
    },
    coach::{Advice, Grade, Move},
    rules::{Board, Direction, blocks::Press, falling::Turn},
    store::settings::KeyAction,
};

/// A label on the board: its lines, its side and its colour. Without a side it stands high in the
/// middle.
#[derive(Component, Clone, PartialEq)]
pub(super) struct Pill(Vec<LocalizedText>, Option<Direction>, Tone);

fn on_side(way: Direction, parts: impl IntoIterator<Item = LocalizedText>, tone: Tone) -> Pill {
    let parts = [facts::arrow(way)].into_iter().chain(parts);
    Pill(vec![LocalizedText::Joined(parts.collect(), " ")], Some(way), tone)
}

/// Labels each way of 2048 with its chance, or else with its grade.
fn of_grid(advice: &Advice, best: Direction) -> Vec<Pill> {
    let pill = |way: Direction| {
        let grade = if way == best {
            Grade::Best
        } else {
            Grade::of(advice.losses[way as usize]?).max(Grade::Good)
        };
        let figure = match advice.chances {
            Some(chances) => words::percent(chances.after[way as usize]?),
            None => words::grade(grade),
        };
        let mut pill = on_side(way, [figure], if way == best { theme::HINT } else { theme::TEXT });
        // The best way is not told by its colour alone.
        pill.0.extend(advice.chances.filter(|_| way == best).map(|_| words::grade(grade)));
        Some(pill)
    };
    let mut pills = Direction::ALL.map(pill);
    // The label at the top also says what the figures are.
    if let Some(chances) = advice.chances {
        let top = &mut pills[Direction::Up as usize];
        let Pill(lines, ..) = top.get_or_insert(Pill(Vec::new(), Some(Direction::Up), theme::TEXT));
        lines.insert(0, words::chance_of(chances.tile));
    }
    for Pill(lines, side, _) in pills.iter_mut().flatten() {
        if matches!(side, Some(Direction::Up | Direction::Down)) {
            *lines = vec![LocalizedText::facts(lines.drain(..))];
        }
    }
    pills.into_iter().flatten().collect()
}

/// Labels a move of the review, and the better one if there is one.
fn of_study(StudiedMove { number, graded, better, .. }: &StudiedMove, board: &Board) -> Vec<Pill> {
    let mut moves =
        vec![("review-played", graded.played, words::tone(graded.grade), "marked-played")];
    if *better != graded.played {
        moves.push(("review-better", *better, theme::HINT, "marked-better"));
    }
    let (mut pills, mut lines) = (Vec::new(), vec![words::move_number(*number)]);
    for (name, made, tone, mark) in moves {
        match made {
            Move::Slide(way) if board.well().is_none() => {
                pills.push(on_side(way, [name.into()], tone))
            }
            Move::Slide(way) => lines.push(LocalizedText::facts([name.into(), slide(way)])),
            Move::Place { holds, .. } => {
                lines.push(mark.into());
                lines.extend(holds.then(|| "advice-hold".into()));
            }
        }
    }
    pills.extend(board.well().map(|well| {
        let cells = [graded.played, *better].into_iter().flat_map(|made| match made {
            Move::Place { cells, .. } => cells.to_vec(),
            Move::Slide(_) => Vec::new(),
        });
        // The label stays clear of the cells that it speaks of, and of the stack while it can.
        let side = match 10 * cells.map(|(cell, _)| cell.y).max().unwrap_or(0) / well.visible_rows()
        {
            ..5 => None,
            5..7 => Some(Direction::Up),
            _ => Some(Direction::Down),
        };
        Pill(lines, side, theme::TEXT)
    }));
    pills
}

fn slide(way: Direction) -> LocalizedText {
    LocalizedText::new("advice-slide").with_phrase("way", facts::arrow(way))
}

fn of_advice(advice: &Advice, board: &Board, is_met: bool) -> Vec<Pill> {
    let in_well = |phrase| vec![Pill(vec![phrase], None, theme::HINT)];
    match advice.best {
        Move::Slide(best) if board.well().is_none() => of_grid(advice, best),
        Move::Slide(way) => in_well(slide(way)),
        Move::Place { holds: true, .. } => in_well("advice-hold".into()),
        Move::Place { .. } if is_met => in_well("advice-drop".into()),
        Move::Place { .. } => Vec::new(),
    }
}

/// The finesse trainer shows the keys for this many targets, and later only after a miss.
const TARGETS_WITH_KEYS: u32 = 5;

fn of_route(route: &[Press], prompts: &KeyPrompts) -> Pill {
    let line = |id, action, otherwise| {
        LocalizedText::new(id).with_phrase("key", prompts.key_for(action).unwrap_or(otherwise))
    };
    let sideways = |id, way| {
        line(
            id,
            if way == Direction::Left { KeyAction::Left } else { KeyAction::Right },
            facts::arrow(way),
        )
    };
    let lines = route.iter().map(|press| match *press {
        Press::Tap(way) => sideways("finesse-tap", way),
        Press::Hold(way) => sideways("finesse-hold", way),
        Press::Turn(turn) => {
            let action =
                if turn == Turn::Clockwise { KeyAction::TurnRight } else { KeyAction::TurnLeft };
            let key = prompts.key_for(action);
            LocalizedText::Joined(
                [LocalizedText::new(format!("action-{}", action.name()))]
                    .into_iter()
                    .chain(key)
                    .collect(),
                " · ",
            )
        }
    });
    Pill(lines.chain(["hint-drop".into()]).collect(), None, theme::TEXT)
}

/// The hint, and what decides whether the ghost already meets it.
#[derive(SystemParam)]
pub(super) struct Advised<'w> {
    hinted: Res<'w, Hinted>,
    study: Res<'w, Study>,
    targets: Targets<'w>,
}

pub(super) fn show(
    boards: Res<Boards>,
    advised: Advised,
    prompts: KeyPrompts,
    layout: Res<Layout>,
    slot: Single<Entity, With<MainSlot>>,
    shown: Query<(Entity, &Pill)>,
    mut commands: Commands,
) {
    let wanted = match (boards.game(BoardId::PLAYER).map(|game| game.board()), &advised.hinted.0) {
        (Some(board), _) if let Some(studied) = advised.study.in_view(&boards) => {
            of_study(studied, board)
        }
        (Some(board), Some(advice)) => of_advice(advice, board, advised.targets.is_met(board)),
        (Some(board), None) if advised.study.is_waiting() => {
            let side = board.well().is_none().then_some(Direction::Up);
            vec![Pill(vec!["retry-prompt".into()], side, theme::HINT)]
        }
        (Some(Board::Blocks(blocks)), _) => Vec::from_iter(
            blocks
                .drill()
                .filter(|drill| drill.met < TARGETS_WITH_KEYS || drill.is_missed)
                .and_then(|drill| drill.target.as_ref())
                .map(|(_, route)| of_route(route, &prompts)),
        ),
        _ => Vec::new(),
    };
    shown
        .iter()
        .filter(|(_, pill)| !wanted.contains(pill))
        .for_each(|(entity, _)| commands.entity(entity).despawn());
    for pill in wanted.into_iter().filter(|pill| shown.iter().all(|(_, other)| other != pill)) {
        let (justify_content, align_items) = match pill.1 {
            Some(Direction::Left) => (JustifyContent::Start, AlignItems::Center),
            Some(Direction::Right) => (JustifyContent::End, AlignItems::Center),
            Some(Direction::Down) => (JustifyContent::Center, AlignItems::End),
            Some(Direction::Up) | None => (JustifyContent::Center, AlignItems::Start),
        };
        // The label lies on the rim, where it covers neither a number nor the falling piece.
        let (side, top) = if pill.1.is_some() { (px(-6), px(-10)) } else { (px(0), percent(24)) };
        let place = Node {
            position_type: PositionType::Absolute,
            left: side,
            right: side,
            top,
            bottom: px(layout.pick(-10.0, -2.0, -8.0)),
            justify_content,
            align_items,
            ..default()
        };
        let frame = Node {
            padding: UiRect::axes(px(8), px(2)),
            border: UiRect::all(px(1.5)),
            border_radius: BorderRadius::all(px(11)),
            align_items: AlignItems::Center,
            ..column(3.0)
        };
        let Pill(lines, _, tone) = pill.clone();
        // Of the ways of 2048, the one to take is filled, so that it needs no reading.
        let is_the_way = tone == theme::HINT && pill.1.is_some();
        let (ground, ink, size) = if is_the_way {
            (tone, theme::TEXT_ON_ACCENT, 18.0)
        } else {
            (theme::PANEL, tone, 15.0)
        };
        let lines =
            lines.into_iter().map(move |line| (heavy(line, size, ink), TextLayout::no_wrap()));
        commands.spawn((
            pill,
            place,
            Depth::Floating.index(),
            ChildOf(*slot),
            children![(frame, Fill(ground), Edge(tone), Children::spawn(SpawnIter(lines)))],
        ));
    }
}
