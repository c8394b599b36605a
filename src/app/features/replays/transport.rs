//! The viewer's timeline and buttons.

use bevy::prelude::*;

use crate::app::{
    base::{
        layout::{Form, Layout},
        screen::Screen,
        stage::Stage,
        strings::LocalizedText,
        theme,
    },
    board::{BoardId, Boards},
    session::{Timeline, Viewer, ViewerAction},
    shell::{ControlBar, RebuildStep, ShellApp},
    widgets::{Control, Fit, SliderPosition, chip, column, heavy, line, slider},
};

#[derive(Component)]
struct Clock;

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::ControlBar, spawn.run_if(in_state(Screen::Watch)))
        .add_systems(Update, update.run_if(in_state(Screen::Watch)).in_set(Stage::Mirror));
}

fn spawn(bar: Single<Entity, With<ControlBar>>, layout: Res<Layout>, mut commands: Commands) {
    let viewer =
        |words: &'static str, ui_action: ViewerAction, width| chip(words, ui_action, width);
    let unset = || LocalizedText::Literal(String::new());
    let steps = |line: &mut ChildSpawnerCommands| {
        line.spawn(viewer("earlier", ViewerAction::Step(-1), 0.0));
        line.spawn(viewer("pause", ViewerAction::PlayOrPause, 68.0));
        line.spawn(viewer("later", ViewerAction::Step(1), 0.0));
        line.spawn(chip(unset(), ViewerAction::CycleSpeed, 64.0));
    };
    let timeline = |line: &mut ChildSpawnerCommands| {
        line.spawn(slider(Timeline, 0.0));
        let width = layout.pick(104.0, 84.0, 84.0);
        let clock = (Clock, heavy(unset(), 14.0, theme::QUIET_TEXT), Fit { size: 14.0, width });
        line.spawn((
            Node { width: px(width), justify_content: JustifyContent::Center, ..default() },
            children![clock],
        ));
    };
    let take_over = viewer(
        layout.pick("take-over-here", "take-over", "take-over"),
        ViewerAction::TakeOver,
        0.0,
    );
    let more = chip("more", ViewerAction::More, 0.0);
    let width = px((layout.size.x - 16.0).min(layout.pick(1000.0, 800.0, 440.0)).floor());
    let node = Node {
        width,
        height: px(ControlBar::height(&layout)),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        ..column(2.0)
    };
    commands.entity(*bar).insert(node).with_children(|bar| {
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

fn update(
    viewer: Res<Viewer>,
    boards: Res<Boards>,
    buttons: Query<(&Control, &Children)>,
    clock: Single<Entity, With<Clock>>,
    mut along: Single<&mut SliderPosition>,
    mut phrases: Query<&mut LocalizedText>,
) {
    let (Some(game), Some(replay)) = (boards.game(BoardId::PLAYER), &viewer.replay) else { return };
    along.set_if_neq(SliderPosition(viewer.share(game)));
    let times = [game.elapsed_ms(), replay.summary.outcome.elapsed_ms()].map(LocalizedText::time);
    let labels =
        buttons.iter().filter_map(|(control, children)| match control.ui_action.get()? {
            ViewerAction::PlayOrPause => {
                Some((children[0], if viewer.is_playing { "pause" } else { "play-replay" }.into()))
            }
            ViewerAction::CycleSpeed => Some((
                children[0],
                LocalizedText::new("unit-times").with_text("value", viewer.speed()),
            )),
            _ => None,
        });
    for (entity, wanted) in labels.chain([(*clock, LocalizedText::Joined(times.into(), " / "))]) {
        if let Ok(mut phrase) = phrases.get_mut(entity) {
            phrase.set_if_neq(wanted);
        }
    }
}
