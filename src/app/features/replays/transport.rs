//! The viewer's timeline and buttons.

use bevy::prelude::*;

use crate::app::{
    base::{
        icon::Icon,
        layout::{Form, Layout},
        screen::Screen,
        stage::Stage,
        strings::LocalizedText,
        theme,
    },
    board::{BoardId, Boards},
    session::{Session, Timeline, Viewer, ViewerAction},
    shell::{ControlBar, RebuildStep, ShellApp},
    widgets::{
        Control, Emblem, Fill, Fit, Scale, SliderPosition, SpokenName, chip, column, heavy,
        icon_button, line, slider,
    },
};
use crate::rules::TICK_MS;

#[derive(Component)]
struct Clock;

pub(super) fn plugin(app: &mut App) {
    app.add_to_rebuild(RebuildStep::ControlBar, spawn.run_if(in_state(Screen::Watch)))
        .add_systems(Update, update.run_if(in_state(Screen::Watch)).in_set(Stage::Mirror));
}

/// Returns the timeline's scale, which is in percent.
fn timeline_scale(share: f32) -> Scale {
    Scale::of_track((share * 100.0).round() as u16, 0..=100, 10).named("reader-timeline")
}

fn spawn(
    bar: Single<Entity, With<ControlBar>>,
    session: Res<Session>,
    layout: Res<Layout>,
    mut commands: Commands,
) {
    let viewer =
        |words: &'static str, ui_action: ViewerAction, width| chip(words, ui_action, width);
    let unset = || LocalizedText::Literal(String::new());
    let steps = |line: &mut ChildSpawnerCommands| {
        line.spawn(icon_button(Icon::Back, "earlier", ViewerAction::Step(-1)));
        line.spawn(icon_button(Icon::Pause, "hint-play-pause", ViewerAction::PlayOrPause));
        line.spawn(icon_button(Icon::Next, "later", ViewerAction::Step(1)));
        let speed = chip(unset(), ViewerAction::CycleSpeed, 56.0);
        line.spawn((speed, SpokenName("hint-speed".into())));
    };
    let timeline = |line: &mut ChildSpawnerCommands| {
        line.spawn(slider(Timeline, timeline_scale(0.0)));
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
    let take_over = |line: &mut ChildSpawnerCommands| {
        if session.can_play_on() {
            line.spawn(take_over);
        }
    };
    let more = icon_button(Icon::More, "more", ViewerAction::More);
    let width = px((layout.size.x - 16.0).min(layout.pick(1000.0, 800.0, 440.0)).floor());
    let node = Node {
        width,
        height: px(ControlBar::height(&layout)),
        flex_shrink: 0.0,
        justify_content: JustifyContent::Center,
        padding: UiRect::horizontal(px(5)),
        border_radius: BorderRadius::all(px(16)),
        ..column(2.0)
    };
    commands.entity(*bar).insert((node, Fill(theme::PANEL))).with_children(|bar| {
        if layout.form == Form::Upright {
            bar.spawn(line(4.0)).with_children(timeline).with_child(more);
            bar.spawn(Node { justify_content: JustifyContent::SpaceBetween, ..line(4.0) })
                .with_children(steps)
                .with_children(take_over);
        } else {
            bar.spawn(line(6.0))
                .with_children(steps)
                .with_children(timeline)
                .with_children(take_over)
                .with_child(more);
        }
    });
}

fn update(
    viewer: Res<Viewer>,
    boards: Res<Boards>,
    buttons: Query<(Entity, &Control)>,
    clock: Single<Entity, With<Clock>>,
    (mut along, mut scale): (Single<&mut SliderPosition>, Single<&mut Scale>),
    mut parts: Query<AnyOf<(&mut LocalizedText, &mut Emblem)>>,
    children: Query<&Children>,
) {
    let Some(game) = boards.game(BoardId::PLAYER) else { return };
    along.set_if_neq(SliderPosition(viewer.share(game)));
    scale.set_if_neq(timeline_scale(viewer.share(game)));
    let times = [viewer.tick(game), viewer.last_tick()]
        .map(|ticks| LocalizedText::time(ticks.saturating_mul(TICK_MS.into())));
    let speed = LocalizedText::new("unit-times").with_text("value", viewer.speed());
    let mut show = |node: Entity, words: Option<&LocalizedText>, sign: Option<Icon>| {
        let mut parts =
            parts.iter_many_mut([node].into_iter().chain(children.iter_descendants(node)));
        while let Some((text, emblem)) = parts.fetch_next() {
            if let Some((mut text, words)) = text.zip(words) {
                text.set_if_neq(words.clone());
            }
            if let Some((mut emblem, sign)) = emblem.zip(sign)
                && let Emblem::Icon(_, side) = *emblem
            {
                emblem.set_if_neq(Emblem::Icon(sign, side));
            }
        }
    };
    show(*clock, Some(&LocalizedText::Joined(times.into(), " / ")), None);
    for (button, control) in &buttons {
        match control.ui_action.get() {
            Some(ViewerAction::PlayOrPause) => {
                show(button, None, Some(if viewer.is_playing { Icon::Pause } else { Icon::Play }))
            }
            Some(ViewerAction::CycleSpeed) => show(button, Some(&speed), None),
            _ => {}
        }
    }
}
