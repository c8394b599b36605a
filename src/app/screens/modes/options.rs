//! A line for each option of the open mode.

use bevy::prelude::*;

use crate::{
    app::{
        flow::{Command, ModesCommand, Slider},
        layout::Layout,
        screens::{facts::value_name, page::wide},
        strings::Phrase,
        theme,
        widgets::{Chosen, Fit, Idle, button, heavy, line, outlined, row, sign_button},
    },
    rules::{Choice, Options},
};

/// More values than this are stepped through, rather than shown side by side.
const MOST_SIDE_BY_SIDE: usize = 3;

pub(super) fn spawn(
    entry: &mut ChildSpawnerCommands,
    options: Options,
    choice: Choice,
    layout: &Layout,
) {
    let (values, width) = (options.values(choice), layout.pick(380.0, 340.0, 224.0));
    entry.spawn(line(8.0)).with_children(|option| {
        let name = Phrase::new(format!("choice-{}", choice.name()));
        option.spawn((heavy(name, layout.pick(15.0, 14.0, 14.0), theme::QUIET_TEXT), wide()));
        option.spawn(Node { width: px(width), flex_shrink: 0.0, ..row(5.0) }).with_children(
            |controls| {
                if values.len() > MOST_SIDE_BY_SIDE {
                    return spawn_stepper(controls, options, choice, width);
                }
                for value in values {
                    let command = Command::Modes(ModesCommand::Set(choice, value));
                    controls
                        .spawn(button(value_name(choice, value), command, true))
                        .insert_if(Chosen, || value == options.get(choice));
                }
            },
        );
    });
}

fn spawn_stepper(
    controls: &mut ChildSpawnerCommands,
    options: Options,
    choice: Choice,
    width: f32,
) {
    let slider = Slider::Choice(choice);
    let step = |controls: &mut ChildSpawnerCommands, sign, by| {
        controls
            .spawn(sign_button(sign, Command::Nudge(slider, by)))
            .insert_if(Idle, || options.stepped(choice, by).is_none());
    };
    step(controls, "smaller", -1);
    let centred =
        Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..wide() };
    let value = heavy(value_name(choice, options.get(choice)), 17.0, theme::TEXT);
    controls.spawn((
        outlined(Command::Slider(slider), centred, theme::WELL),
        children![(value, Fit { size: 17.0, width: width - 110.0 })],
    ));
    step(controls, "larger", 1);
}
