//! The viewer's timeline and buttons.

use bevy::prelude::*;

use crate::app::{
    flow::{Command, Overlay, Slider, ViewerCommand},
    layout::{Form, Layout},
    play::{BoardId, Boards},
    strings::Phrase,
    theme,
    viewer::Viewer,
    widgets::{Along, Control, Fit, chip, column, heavy, line, slider},
};

#[derive(Component)]
pub(super) struct Clock;

pub(super) fn height(layout: &Layout) -> f32 {
    layout.pick(56.0, 50.0, 98.0)
}

pub(super) fn spawn(screen: &mut ChildSpawnerCommands, layout: &Layout) {
    let viewer = |words: &'static str, command, width| chip(words, Command::Viewer(command), width);
    let unset = || Phrase::Literal(String::new());
    let steps = |line: &mut ChildSpawnerCommands| {
        line.spawn(viewer("earlier", ViewerCommand::Step(-1), 0.0));
        line.spawn(viewer("pause", ViewerCommand::PlayOrPause, 68.0));
        line.spawn(viewer("later", ViewerCommand::Step(1), 0.0));
        line.spawn(chip(unset(), Command::Viewer(ViewerCommand::CycleSpeed), 64.0));
    };
    let timeline = |line: &mut ChildSpawnerCommands| {
        line.spawn(slider(Slider::Timeline, 0.0));
        let width = layout.pick(104.0, 84.0, 84.0);
        let clock = (Clock, heavy(unset(), 14.0, theme::QUIET_TEXT), Fit { size: 14.0, width });
        line.spawn((
            Node { width: px(width), justify_content: JustifyContent::Center, ..default() },
            children![clock],
        ));
    };
    let take_over = viewer(
        layout.pick("take-over-here", "take-over", "take-over"),
        ViewerCommand::TakeOver,
        0.0,
    );
    let more = chip("more", Command::Show(Overlay::Share), 0.0);
    let width = px((layout.size.x - 16.0).min(layout.pick(1000.0, 800.0, 440.0)).floor());
    let node = Node {
        width,
        height: px(height(layout)),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    screen.spawn(node).with_children(|bar| {
        if layout.form == Form::Upright {
            bar.spawn(line(4.0)).with_children(timeline).with_child(more);
            bar.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..line(4.0) })
                .with_children(steps)
                .with_child(take_over);
        } else {
            bar.spawn(line(6.0))
                .with_children(steps)
                .with_children(timeline)
                .with_child(take_over)
                .with_child(more);
        }
    });
}

pub(super) fn update(
    (viewer, boards): (Res<Viewer>, Res<Boards>),
    buttons: Query<(&Control, &Children)>,
    clock: Single<Entity, With<Clock>>,
    mut along: Single<&mut Along>,
    mut phrases: Query<&mut Phrase>,
) {
    let (Some(game), Some(replay)) = (boards.game(BoardId::PLAYER), &viewer.replay) else { return };
    along.set_if_neq(Along(viewer.share(game)));
    let times = [game.elapsed_ms(), replay.summary.outcome.elapsed_ms()].map(Phrase::time);
    let labels = buttons.iter().filter_map(|(control, children)| match control.command {
        Command::Viewer(ViewerCommand::PlayOrPause) => {
            Some((children[0], if viewer.is_playing { "pause" } else { "play-replay" }.into()))
        }
        Command::Viewer(ViewerCommand::CycleSpeed) => {
            Some((children[0], Phrase::new("unit-times").with_text("value", viewer.speed())))
        }
        _ => None,
    });
    for (entity, wanted) in labels.chain([(*clock, Phrase::Joined(times.into(), " / "))]) {
        if let Ok(mut phrase) = phrases.get_mut(entity) {
            phrase.set_if_neq(wanted);
        }
    }
}
