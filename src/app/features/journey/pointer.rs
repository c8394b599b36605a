//! Shows the guide: a lesson's line, and a key or a hand for the device that the player holds.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::guide::Cue;
use crate::{
    app::{
        base::{
            action::UiAction,
            devices::Attention,
            host::MotionSetting,
            icon::Icon,
            idle::IdleTracker,
            layout::{Form, Layout},
            screen::Screen,
            stage::Stage,
            strings::LocalizedText,
            theme,
        },
        input::KeyPrompts,
        render::{BoardSlot, MainSlot},
        session::{GameAction, Session},
        shell::{Depth, GuideRoom, facts, levels, page::pane},
        widgets::{
            CENTRED_LINES, Control, Edge, Fill, Fit, OnScreenKey, TARGET, column, heavy, icon,
            line, primary_button,
        },
    },
    rules::{
        Action, Direction,
        journey::{Chapter, LESSONS},
        puzzle::Goal,
    },
    store::settings::KeyAction,
};

const SECONDS_PER_STROKE: f32 = 1.1;
/// A pointer stops moving after this long without input, so that the window can rest.
const RESTS_AFTER_SECONDS: f32 = 12.0;

/// A part of the guide, with the cue that it was made for, and whether that was for a mouse.
#[derive(Component)]
struct Shown(Cue, bool);

/// A key or a hand that moves by this many units, again and again. Without a way to go, it presses.
#[derive(Component)]
struct Strokes(Vec2);

pub(super) fn plugin(app: &mut App) {
    let is_needed =
        |cue: Res<Cue>, shown: Query<(), With<Shown>>| *cue != Cue::Nothing || !shown.is_empty();
    app.add_systems(
        Update,
        (show, animate)
            .chain()
            .run_if(in_state(Screen::Play))
            .run_if(is_needed)
            .in_set(Stage::Mirror),
    );
}

/// Returns an action's key, the gesture for it, the id of its word, and the way that it goes.
fn ways_to(action: Action) -> (KeyAction, &'static str, &'static str, Vec2) {
    match action {
        Action::Left => (KeyAction::Left, "guide-drag-left", "guide-left", Vec2::NEG_X),
        Action::Right => (KeyAction::Right, "guide-drag-right", "guide-right", Vec2::X),
        Action::Turn(_) => (KeyAction::TurnRight, "guide-tap", "hint-turn", Vec2::ZERO),
        Action::Hold => (KeyAction::Hold, "guide-flick-up", "hint-hold", Vec2::NEG_Y),
        Action::Slide(way) => {
            let key = match way {
                Direction::Left => KeyAction::SlideLeft,
                Direction::Right => KeyAction::SlideRight,
                Direction::Up | Direction::Down => KeyAction::SlideDown,
            };
            (key, "guide-slide", "guide-slide", Vec2::ZERO)
        }
        _ => (KeyAction::HardDrop, "guide-flick-down", "guide-drop", Vec2::Y),
    }
}

/// Says what a level asks for, as far as its panel has no room to.
fn introduction(session: &Session, layout: &Layout) -> Option<LocalizedText> {
    let (options, level) = (session.current?, session.opening.puzzle.as_deref()?);
    let goal = LocalizedText::new("sentence").with_phrase("words", facts::goal(level.goal, "goal"));
    let more = match level.goal {
        Goal::Rival if options.chapter() == Some(Chapter::Dusk) => vec!["tip-rival".into()],
        _ if options.edition == LESSONS + 1 => vec!["tip-slides".into()],
        _ if layout.form == Form::Wide => return None,
        goal => goal
            .twist()
            .map(levels::about_twist)
            .into_iter()
            .chain(levels::conditions(level))
            .collect(),
    };
    Some(LocalizedText::Joined([vec![goal], more].concat(), " "))
}

fn bubble(width: f32, padding: f32) -> (Node, Fill, Edge) {
    let node = Node {
        width: px(width),
        padding: UiRect::axes(px(padding), px(0.7 * padding)),
        border: UiRect::all(px(1.5)),
        border_radius: BorderRadius::all(px(14)),
        align_items: AlignItems::Center,
        ..column(0.7 * padding)
    };
    (node, Fill(theme::PANEL), Edge(theme::HINT))
}

fn key_cap(key: LocalizedText, size: f32) -> impl Bundle {
    let node = Node {
        min_width: px(2.2 * size),
        flex_shrink: 0.0,
        padding: UiRect::axes(px(0.6 * size), px(0.25 * size)),
        justify_content: JustifyContent::Center,
        border_radius: BorderRadius::all(px(8)),
        ..default()
    };
    (
        node,
        Fill(theme::HINT),
        Strokes(Vec2::ZERO),
        children![(heavy(key, size, theme::TEXT_ON_ACCENT), TextLayout::no_wrap())],
    )
}

/// The nodes that the guide hangs its parts on.
#[derive(SystemParam)]
struct Places<'w, 's> {
    slot: Single<'w, 's, (Entity, &'static BoardSlot), With<MainSlot>>,
    room: Query<'w, 's, (Entity, &'static GuideRoom)>,
    shown: Query<'w, 's, (Entity, &'static Shown)>,
    controls: Query<'w, 's, (Entity, &'static Control)>,
}

fn show(
    cue: Res<Cue>,
    session: Res<Session>,
    prompts: KeyPrompts,
    attention: Res<Attention>,
    layout: Res<Layout>,
    places: Places,
    mut commands: Commands,
) {
    let Places { slot, room, shown, controls } = places;
    if shown.iter().any(|(_, shown)| (shown.0, shown.1) == (*cue, attention.is_by_mouse)) {
        return;
    }
    shown.iter().for_each(|(entity, _)| commands.entity(entity).despawn());
    let lesson =
        session.current.filter(|options| options.is_lesson()).map(|options| options.edition);
    let (sentence, action) = match *cue {
        Cue::Do(step, action) => {
            let twist = session.current.and_then(|options| options.chapter()?.twist());
            let line = lesson.map(|lesson| LocalizedText::new(format!("lesson-{lesson}-{step}")));
            (line.or(twist.map(levels::about_twist)), Some(action))
        }
        Cue::Astray if lesson.is_some() => (Some("lesson-astray".into()), None),
        Cue::Intro if let Some(words) = introduction(&session, &layout) => (Some(words), None),
        Cue::Intro | Cue::Astray | Cue::Nothing => return,
    };
    let (size, padding) = (layout.pick(18.0, 13.0, 15.0), layout.pick(12.0, 6.0, 9.0));
    let in_well = (layout.units(slot.1.outer_size().x) - layout.pick(28.0, 4.0, 14.0)).max(170.0);
    let room = room.single().ok();
    let width = room.map_or(in_well, |(_, room)| room.0);
    // The well of a low window is narrower than the bubble.
    let beyond = px(layout.pick(0, -40, 0));
    let inner = width - 2.0 * padding - 3.0;
    let place = Node {
        position_type: PositionType::Absolute,
        top: percent(26),
        left: beyond,
        right: beyond,
        align_items: AlignItems::Center,
        ..column(0.0)
    };
    let (place, parent) = room.map_or((place, slot.0), |(room, _)| (column(0.0), room));
    let root = commands
        .spawn((Shown(*cue, attention.is_by_mouse), place, Depth::Guide.index(), ChildOf(parent)))
        .id();
    let bubble = commands.spawn((bubble(width, padding), ChildOf(root))).id();
    if let Some(sentence) = sentence {
        commands.spawn((
            heavy(sentence, size, theme::TEXT),
            CENTRED_LINES,
            Node { width: px(inner), ..default() },
            ChildOf(bubble),
        ));
    }
    let Some(action) = action else {
        if *cue == Cue::Astray {
            let again = primary_button("try-again", GameAction::Restart, TARGET);
            commands.spawn((
                Node { width: px(inner.min(200.0)), ..default() },
                ChildOf(bubble),
                children![again],
            ));
        }
        return;
    };
    let (key, gesture, word, way) = ways_to(action);
    let gesture = if attention.is_by_mouse && way == Vec2::ZERO { "guide-click" } else { gesture };
    let own_button = matches!(action, Action::Slide(_)).then(|| GameAction::Play(action).into());
    let is_for_it =
        |ui_action: UiAction| ui_action == OnScreenKey(key).into() || Some(ui_action) == own_button;
    let button =
        controls.iter().find(|(_, control)| is_for_it(control.ui_action)).map(|(entity, _)| entity);
    let mut how = Node { max_width: px(inner), ..line(padding) };
    // A finger goes where the hand is, and only the right half turns this way.
    let key_name = prompts.key_for(key).filter(|_| !attention.is_by_mouse);
    if matches!(action, Action::Turn(_)) && key_name.is_none() && button.is_none() {
        how.flex_direction = FlexDirection::RowReverse;
    }
    let how = commands.spawn((how, ChildOf(bubble))).id();
    let word = match (key_name, button) {
        (Some(key), _) => {
            commands.spawn((key_cap(key, size), ChildOf(how)));
            word
        }
        (None, Some(button)) => {
            let corner = Node {
                position_type: PositionType::Absolute,
                right: px(-12),
                bottom: px(-16),
                padding: UiRect::all(px(3)),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            commands.spawn((
                Shown(*cue, attention.is_by_mouse),
                corner,
                Fill(theme::PANEL),
                Strokes(Vec2::ZERO),
                Depth::Floating.index(),
                ChildOf(button),
                children![icon(Icon::Hand, 28.0, theme::HINT)],
            ));
            word
        }
        (None, None) => {
            let room = Node { flex_shrink: 0.0, padding: UiRect::axes(px(12), px(6)), ..default() };
            commands.spawn((
                room,
                ChildOf(how),
                children![(
                    icon(Icon::Hand, 2.2 * size, theme::HINT),
                    Strokes(way * Vec2::new(12.0, 7.0))
                )],
            ));
            gesture
        }
    };
    let words = heavy(word, size - 2.0, theme::HINT);
    if layout.form == Form::Short {
        commands.spawn((pane(Some(inner - 4.6 * size), 0.0), ChildOf(how), children![words]));
    } else {
        commands.spawn((
            words,
            Fit { size: size - 2.0, width: 1.2 * (inner - 4.6 * size) },
            ChildOf(how),
        ));
    }
}

fn animate(
    mut pointers: Query<(&Strokes, &mut UiTransform)>,
    attention: Res<Attention>,
    motion_setting: MotionSetting,
    time: Res<Time>,
    mut idle: ResMut<IdleTracker>,
) {
    let moves = motion_setting.is_full() && attention.idle.as_secs_f32() < RESTS_AFTER_SECONDS;
    let phase = time.elapsed_secs_wrapped() / SECONDS_PER_STROKE % 1.0;
    for (&Strokes(way), mut transform) in &mut pointers {
        idle.keep_awake_if(moves);
        transform.set_if_neq(if !moves {
            UiTransform::IDENTITY
        } else if way == Vec2::ZERO {
            UiTransform::from_scale(Vec2::splat(
                1.0 - 0.14 * (1.0 - (8.0 * phase - 1.0).abs()).max(0.0),
            ))
        } else {
            let by = way * (2.0 * EaseFunction::CubicInOut.sample_clamped(1.4 * phase) - 1.0);
            UiTransform::from_translation(Val2::px(by.x, by.y))
        });
    }
}
