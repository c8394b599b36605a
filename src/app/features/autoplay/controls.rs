//! The choice of a bot and its speed: as a dialog, and as a bar under the game that it is playing.

use bevy::prelude::*;

use super::players;
use crate::{
    app::{
        base::{
            layout::{Form, Layout},
            library::Preferences,
            routes::Navigate,
            screen::Screen,
            strings::LocalizedText,
            theme,
        },
        session::{Autoplay, AutoplayDialog, AutoplaySlider, GameAction, Session},
        shell::{
            ControlBar, RebuildStep, ShellApp,
            dialogs::{Dialogs, WIDTH, centred, half},
            facts::{about_player, player_name},
        },
        widgets::{
            CENTRED_LINES, Scale, TARGET, button, chip, column, heavy, line, plain, primary_button,
            row, spawn_stepper,
        },
    },
    rules::Options,
    store::settings::Settings,
};

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::ControlBar, spawn_bar.run_if(in_state(Screen::Play)))
        .add_to_rebuild(RebuildStep::Dialog, spawn);
}

fn spawn(
    mut dialogs: Dialogs,
    autoplay: Res<Autoplay>,
    session: Res<Session>,
    preferences: Res<Preferences>,
) {
    if let (Some(AutoplayDialog), Some(options)) = (dialogs.open.get(), session.current) {
        dialogs.spawn(|body, _, _| spawn_dialog(body, &autoplay, options, &preferences));
    }
}

fn spawn_speed(parent: &mut ChildSpawnerCommands, autoplay: &Autoplay, width: f32) {
    let speed = autoplay.speed().map_or("speed-top".into(), |moves| {
        LocalizedText::new("speed").with_points("moves", moves.into())
    });
    let (place, count) = autoplay.speed_place();
    let scale = Scale::of_list(Some(place), count).named("hint-speed");
    spawn_stepper(parent, AutoplaySlider::Speed.into(), speed, scale, width);
}

fn spawn_bot(
    parent: &mut ChildSpawnerCommands,
    autoplay: &Autoplay,
    options: Options,
    settings: &Settings,
    width: f32,
) {
    let (player, all) = (autoplay.player(options, settings), players(options, settings));
    let scale = Scale::of_list(all.iter().position(|other| *other == player), all.len());
    let name = player_name(&player);
    spawn_stepper(parent, AutoplaySlider::Bot.into(), name, scale.named("reader-bot"), width);
}

/// Returns a text that always has room for two lines, so that the buttons stay where they are.
fn sentence(phrase: LocalizedText) -> impl Bundle {
    (
        plain(phrase, 13.0, theme::QUIET_TEXT),
        CENTRED_LINES,
        Node { width: px(WIDTH), height: px(34), ..default() },
    )
}

fn spawn_dialog(
    body: &mut ChildSpawnerCommands,
    autoplay: &Autoplay,
    options: Options,
    settings: &Settings,
) {
    let player = autoplay.player(options, settings);
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn(centred(heavy("autoplay", 26.0, theme::TEXT)));
        spawn_bot(half, autoplay, options, settings, WIDTH);
        half.spawn(sentence(about_player(&player)));
        spawn_speed(half, autoplay, WIDTH);
    });
    body.spawn(half(8.0)).with_children(|half| {
        half.spawn((
            row(8.0),
            children![
                primary_button(
                    if autoplay.is_on() { "stop" } else { "start" },
                    GameAction::Autoplay,
                    TARGET
                ),
                button("close", Navigate::Back, true)
            ],
        ));
        if !options.kind().has_well() {
            half.spawn(button("own-strategies", Navigate::Open(Screen::Strategies), false));
        }
        half.spawn(sentence("autoplay-about".into()));
    });
}

fn spawn_bar(
    bar: Single<Entity, With<ControlBar>>,
    autoplay: Res<Autoplay>,
    session: Res<Session>,
    preferences: Res<Preferences>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let Some(options) = session.current else { return };
    let node = Node {
        height: px(ControlBar::height(&layout)),
        flex_shrink: 0.0,
        align_items: AlignItems::Center,
        justify_content: JustifyContent::Center,
        ..if layout.form == Form::Upright { column(3.0) } else { row(14.0) }
    };
    commands.entity(*bar).insert(node).with_children(|bar| {
        spawn_bot(bar, &autoplay, options, &preferences, layout.pick(290.0, 270.0, 340.0));
        bar.spawn(line(layout.pick(14.0, 14.0, 8.0))).with_children(|rest| {
            spawn_speed(rest, &autoplay, layout.pick(250.0, 230.0, 242.0));
            rest.spawn(chip("stop", GameAction::Autoplay, 90.0));
        });
    });
}
