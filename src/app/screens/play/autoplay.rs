//! The choice of a bot and its speed: as a dialog, and as a bar under the game that it is playing.

use bevy::prelude::*;

use crate::{
    app::{
        autoplay::Autoplay,
        flow::{Command, Screen, Slider},
        layout::{Form, Layout},
        screens::{
            dialogs::{WIDTH, centred, half},
            facts::{about_player, player_name},
        },
        strings::Phrase,
        theme,
        widgets::{button, chip, column, heavy, line, plain, row, spawn_stepper},
    },
    rules::Options,
    store::settings::Settings,
};

fn spawn_speed(parent: &mut ChildSpawnerCommands, autoplay: &Autoplay, width: f32) {
    let speed = autoplay.speed().map_or("speed-top".into(), |moves| {
        Phrase::new("speed").with_points("moves", moves.into())
    });
    spawn_stepper(parent, Slider::BotSpeed, speed, autoplay.speed_can_change(), width);
}

/// It always has room for two lines, so that the buttons stay where they are.
fn sentence(phrase: Phrase) -> impl Bundle {
    let lines = TextLayout::new(Justify::Center, LineBreak::WordOrCharacter);
    (
        plain(phrase, 13.0, theme::QUIET_TEXT),
        lines,
        Node { width: px(WIDTH), height: px(34), ..default() },
    )
}

pub fn spawn_dialog(
    body: &mut ChildSpawnerCommands,
    autoplay: &Autoplay,
    options: Options,
    settings: &Settings,
) {
    let player = autoplay.player(options, settings);
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn(centred(heavy("autoplay", 26.0, theme::TEXT)));
        spawn_stepper(half, Slider::Bot, player_name(&player), [true; 2], WIDTH);
        half.spawn(sentence(about_player(&player)));
        spawn_speed(half, autoplay, WIDTH);
    });
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn((
            row(8.0),
            children![
                button(if autoplay.is_on() { "stop" } else { "start" }, Command::Autoplay, true),
                button("close", Command::Back, true)
            ],
        ));
        if !options.kind().has_well() {
            half.spawn(button("own-strategies", Command::Open(Screen::Strategies), false));
        }
        half.spawn(sentence("autoplay-about".into()));
    });
}

pub(super) fn spawn_bar(
    screen: &mut ChildSpawnerCommands,
    autoplay: &Autoplay,
    options: Options,
    settings: &Settings,
    layout: &Layout,
) {
    let name = player_name(&autoplay.player(options, settings));
    let node = Node {
        height: px(super::transport::height(layout)),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..if layout.form == Form::Upright { column(3.0) } else { row(14.0) }
    };
    screen.spawn(node).with_children(|bar| {
        spawn_stepper(bar, Slider::Bot, name, [true; 2], layout.pick(290.0, 270.0, 340.0));
        bar.spawn(line(layout.pick(14.0, 14.0, 8.0))).with_children(|rest| {
            spawn_speed(rest, autoplay, layout.pick(250.0, 230.0, 242.0));
            rest.spawn(chip("stop", Command::Autoplay, 90.0));
        });
    });
}
