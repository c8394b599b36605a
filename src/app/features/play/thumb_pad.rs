//! The on-screen buttons, in a cluster that one thumb reaches.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            icon::Icon,
            layout::{Form, Layout},
            strings::LocalizedText,
        },
        shell::page::wide,
        widgets::{Look, OnScreenKey, button, column, row, wide_icon_button},
    },
    rules::Board,
    store::settings::{
        Hand,
        KeyAction::{self, *},
    },
};

const GAP: f32 = 6.0;
const MARGIN: f32 = 8.0;

type Lines = &'static [&'static [Option<KeyAction>]];

/// Returns the lines of buttons for the right hand. The drop lies furthest from where the thumb
/// rests.
fn lines(board: &Board, layout: &Layout) -> Lines {
    match (board.well().is_some(), layout.form == Form::Upright) {
        (true, true) => &[
            &[Some(HardDrop), Some(TurnLeft), Some(HalfTurn), Some(TurnRight)],
            &[Some(Hold), Some(Left), Some(SoftDrop), Some(Right)],
        ],
        (true, false) => &[
            &[Some(HardDrop), Some(Hold)],
            &[Some(TurnLeft), Some(TurnRight)],
            &[Some(Left), Some(Right)],
            &[Some(SoftDrop)],
        ],
        (false, true) => &[
            &[None, None, Some(GridUp), None],
            &[None, Some(GridLeft), Some(GridDown), Some(GridRight)],
        ],
        (false, false) => &[&[Some(GridUp)], &[Some(GridLeft), Some(GridRight)], &[Some(GridDown)]],
    }
}

/// Returns the units that the pad takes from the window, under an upright game and otherwise beside
/// it.
pub(super) fn room(layout: &Layout) -> Vec2 {
    if layout.form == Form::Upright {
        Vec2::Y * (2.0 * 44.0 + GAP + MARGIN)
    } else {
        Vec2::X * (layout.size.x / 7.0).clamp(108.0, 170.0).floor()
    }
}

/// Returns the action for a button's place in the left hand's cluster, so that left stays left of
/// right.
fn mirrored(action: KeyAction) -> KeyAction {
    let pairs = [[Left, Right], [TurnLeft, TurnRight], [GridLeft, GridRight]];
    let other = |[a, b]: [KeyAction; 2]| (action == a).then_some(b).or((action == b).then_some(a));
    pairs.into_iter().find_map(other).unwrap_or(action)
}

pub(super) fn spawn(screen: &mut ChildSpawnerCommands, board: &Board, hand: Hand, layout: &Layout) {
    let width = if layout.form == Form::Upright { 290.0 } else { room(layout).x - MARGIN };
    let (left, right) =
        if hand == Hand::Left { (px(MARGIN), Val::Auto) } else { (Val::Auto, px(MARGIN)) };
    let bottom = px(layout.pick(90.0, 36.0, MARGIN - 2.0));
    let node = Node {
        position_type: PositionType::Absolute,
        left,
        right,
        bottom,
        width: px(width),
        ..column(GAP)
    };
    let rules = board.well().map(|well| well.rules());
    let is_of_use = |action: &KeyAction| match action {
        Hold => rules.is_some_and(|rules| rules.has_hold),
        HalfTurn => rules.is_some_and(|rules| !rules.is_classic()),
        _ => true,
    };
    screen.spawn(node).with_children(|pad| {
        for line in lines(board, layout) {
            let mut actions = line.to_vec();
            if hand == Hand::Left {
                actions = line.iter().rev().map(|action| action.map(mirrored)).collect();
            }
            pad.spawn(row(GAP)).with_children(|line| {
                for action in actions {
                    match action.filter(is_of_use) {
                        Some(action) => spawn_key(line, action),
                        None => drop(line.spawn(wide())),
                    }
                }
            });
        }
    });
}

fn spawn_key(line: &mut ChildSpawnerCommands, action: KeyAction) {
    let sign = match action {
        TurnLeft => Icon::TurnLeft,
        TurnRight => Icon::TurnRight,
        Left | GridLeft => Icon::Back,
        Right | GridRight => Icon::Next,
        SoftDrop | GridDown => Icon::Down,
        GridUp => Icon::Up,
        _ => {
            let words = match action {
                HalfTurn => "half-turn-sign",
                Hold => "hint-hold",
                _ => "hint-drop",
            };
            line.spawn(button(words, OnScreenKey(action), true));
            return;
        }
    };
    let name = LocalizedText::new(format!("action-{}", action.name()));
    line.spawn(wide_icon_button(sign, name, OnScreenKey(action), Look::Button));
}
