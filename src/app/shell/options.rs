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
            strings::LocalizedText,
            theme,
        },
        widgets::{Chosen, Scale, button, heavy, line, row, spawn_stepper},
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

/// Spawns a line whose controls take `width` units. `fill` spawns them.
pub fn spawn_line(
    form: &mut ChildSpawnerCommands,
    name: impl Into<LocalizedText>,
    width: f32,
    fill: impl FnOnce(&mut ChildSpawnerCommands),
) {
    form.spawn(Node { flex_shrink: 0.0, ..line(8.0) }).with_children(|line| {
        line.spawn((
            heavy(name, 14.0, theme::QUIET_TEXT),
            TextLayout::linebreak(LineBreak::WordOrCharacter),
            wide(),
        ));
        line.spawn(Node { width: px(width), flex_shrink: 0.0, ..row(5.0) }).with_children(fill);
    });
}

/// Returns the width of the controls in a form that is `width` units wide.
pub fn controls_width(width: f32) -> f32 {
    (width * 0.7).clamp(196.0, 380.0).floor()
}

pub fn spawn_dial(
    form: &mut ChildSpawnerCommands,
    name: impl Into<LocalizedText>,
    (slider, value, scale): (impl Into<UiAction>, LocalizedText, Scale),
    width: f32,
) {
    spawn_line(form, name, width, |controls| {
        spawn_stepper(controls, slider.into(), value, scale, width)
    });
}

/// Steps an option to its next value. An outside bot is on offer only once the player has named
/// one.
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
    width: f32,
) {
    let values = options.values(choice);
    let is_crowded = choice == Choice::Rules && width < 80.0 * values.len() as f32;
    if values.len() > MOST_SIDE_BY_SIDE || is_crowded {
        let [below, above] = [-1, 1].map(|by| {
            let next = |&from: &Options| stepped(from, choice, by, has_program);
            std::iter::successors(next(&options), next).count()
        });
        // A size is known by its own number, and the other values by their place.
        let first = if choice == Choice::Size { values[0] } else { 1 };
        let scale = Scale::of_steps(first.into(), below, above);
        return spawn_dial(
            form,
            choice_name(choice),
            (OptionSlider(choice), value_name(choice, options.get(choice)), scale),
            width,
        );
    }
    spawn_line(form, choice_name(choice), width, |controls| {
        for value in values {
            let ui_action = SetOption(choice, value);
            controls
                .spawn(button(value_name(choice, value), ui_action, true))
                .insert_if(Chosen, || value == options.get(choice));
        }
    });
}

/// Returns the next value of `values` above or below `value`, or `value` itself at the end.
pub fn next_value<T: Copy + PartialOrd>(values: &[T], value: T, by: i8) -> T {
    let mut others = values.iter().copied();
    if by > 0 { others.find(|&other| other > value) } else { others.rfind(|&other| other < value) }
        .unwrap_or(value)
}
