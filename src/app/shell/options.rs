//! Lines of a form: a name, and beside it the values to choose from.

use bevy::prelude::*;

use super::{
    facts::{choice_name, value_name},
    page::wide,
};
use crate::{
    app::{
        base::{
            action::{ActionKind, Role, UiAction},
            layout::Layout,
            strings::LocalizedText,
            theme,
        },
        widgets::{Chosen, button, heavy, line, row, spawn_stepper},
    },
    rules::{Choice, Options, duel::Opponent},
};

/// Sets an option of a game. The screen that is up decides whose it is.
#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct SetOption(pub Choice, pub u8);

impl ActionKind for SetOption {}

#[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
pub struct OptionSlider(pub Choice);

impl ActionKind for OptionSlider {
    fn role(self) -> Role {
        Role::Slider
    }
}

/// More values than this are stepped through, rather than shown side by side.
const MOST_SIDE_BY_SIDE: usize = 3;

/// `fill` spawns the controls, and is given their width.
pub fn spawn_line(
    form: &mut ChildSpawnerCommands,
    name: impl Into<LocalizedText>,
    layout: &Layout,
    fill: impl FnOnce(&mut ChildSpawnerCommands, f32),
) {
    let width = layout.pick(380.0, 340.0, 224.0);
    form.spawn(line(8.0)).with_children(|line| {
        line.spawn((heavy(name, layout.pick(15.0, 14.0, 14.0), theme::QUIET_TEXT), wide()));
        line.spawn(Node { width: px(width), flex_shrink: 0.0, ..row(5.0) })
            .with_children(|controls| fill(controls, width));
    });
}

pub fn spawn_dial(
    form: &mut ChildSpawnerCommands,
    name: impl Into<LocalizedText>,
    (slider, value, can_step): (impl Into<UiAction>, LocalizedText, [bool; 2]),
    layout: &Layout,
) {
    spawn_line(form, name, layout, |controls, width| {
        spawn_stepper(controls, slider.into(), value, can_step, width)
    });
}

/// An outside bot is on offer only once the player has named one.
pub fn stepped(options: Options, choice: Choice, by: i8, has_program: bool) -> Option<Options> {
    options
        .stepped(choice, by)
        .filter(|stepped| has_program || stepped.opponent() != Some(Opponent::Program))
}

pub fn spawn(
    form: &mut ChildSpawnerCommands,
    options: Options,
    choice: Choice,
    has_program: bool,
    layout: &Layout,
) {
    let values = options.values(choice);
    if values.len() > MOST_SIDE_BY_SIDE {
        let can_step = [-1, 1].map(|by| stepped(options, choice, by, has_program).is_some());
        return spawn_dial(
            form,
            choice_name(choice),
            (OptionSlider(choice), value_name(choice, options.get(choice)), can_step),
            layout,
        );
    }
    spawn_line(form, choice_name(choice), layout, |controls, _| {
        for value in values {
            let ui_action = SetOption(choice, value);
            controls
                .spawn(button(value_name(choice, value), ui_action, true))
                .insert_if(Chosen, || value == options.get(choice));
        }
    });
}

/// The next of `ladder` above or below `value`, or `value` itself at its end.
pub fn climb<T: Copy + PartialOrd>(ladder: &[T], value: T, by: i8) -> T {
    let mut rungs = ladder.iter().copied();
    if by > 0 { rungs.find(|&rung| rung > value) } else { rungs.rfind(|&rung| rung < value) }
        .unwrap_or(value)
}
