//! The results of a game, beside its final board.

mod build_up;
mod course;
mod level;
mod panel;
mod share;
#[cfg(test)]
mod tests;
mod words;

use bevy::prelude::*;

use self::{course::Courses, panel::Results, share::SharePicture};
use crate::{
    app::{
        base::{
            action::UiAction,
            icon::Icon,
            layout::{Form, Layout},
            library::Library,
            routes::{CoachAction, CopyDaily, PuzzleHelp, TransferAction},
            screen::{Phase, Redraw},
            system::web_address,
        },
        board::BoardId,
        input::{Context, KeyPrompts},
        render::BoardSlot,
        session::{GameAction, PlayerGame, Session, StartAction},
        shell::{
            OnScreen, RebuildStep, ShellApp,
            dialogs::answer,
            key_bar, key_bar_height,
            page::{page_width, pane},
            slide_in::SlidesIn,
            whole_window,
        },
        widgets::{
            Focus, TARGET, column, icon_button, line, primary_button, row, spawn_list,
            stacked_button,
        },
    },
    rules::{Action, Day, Ending, Mode, ModeSource, puzzle},
    store::{Store, progress::Dailies},
};

pub(super) fn plugin(app: &mut App) {
    let redraw = |mut redraw: ResMut<Redraw>| redraw.0 = true;
    app.add_plugins((build_up::plugin, course::plugin))
        .add_systems(OnEnter(Phase::Results), redraw)
        .add_systems(OnExit(Phase::Results), redraw)
        .add_observer(share::export_picture)
        .add_to_rebuild(RebuildStep::PhaseFocus, choose_focus.run_if(in_state(Phase::Results)))
        .add_to_rebuild(RebuildStep::Screen, spawn.run_if(in_state(Phase::Results)));
}

fn choose_focus(
    session: Res<Session>,
    library: Res<Library>,
    prompts: KeyPrompts,
    mut focus: ResMut<Focus>,
) {
    // One drop too many must not start another game.
    focus.0 = (!prompts.selecting_drops()).then(|| way_on(&session, &library).1);
}

/// Returns the words and the action of the first button, which has the focus.
fn way_on(session: &Session, store: &Store) -> (&'static str, UiAction) {
    let Some(options) = session.current else { return ("play-again", GameAction::Restart.into()) };
    let unsolved = Some(store.next_puzzle(options.edition)).filter(|&next| next != options.edition);
    let following = Some(options.edition + 1).filter(|&next| next <= puzzle::count(Mode::Puzzles));
    match (options.spec().source, following.or(unsolved)) {
        (ModeSource::Journey, _) => level::way_on(options.edition, session, store),
        (ModeSource::Puzzles, _) if session.recorded_as.is_none() => {
            ("try-again", GameAction::Restart.into())
        }
        (ModeSource::Puzzles, Some(next)) if options.edition > 0 => {
            ("next-puzzle", StartAction::Puzzle(next).into())
        }
        _ => ("play-again", GameAction::Restart.into()),
    }
}

fn spawn(
    player: PlayerGame,
    library: Res<Library>,
    courses: Res<Courses>,
    layout: Res<Layout>,
    prompts: KeyPrompts,
    mut commands: Commands,
) {
    let (Some(game), Some(options)) = (player.boards.game(BoardId::PLAYER), player.session.current)
    else {
        return;
    };
    let results = Results {
        game,
        options,
        session: &player.session,
        store: &library,
        courses: &courses,
        layout: &layout,
    };
    let (prompts, is_upright) = (prompts.of(Context::Results), layout.form == Form::Upright);
    let height = layout.size.y - if prompts.is_empty() { 8.0 } else { key_bar_height(&layout) };
    let (gap, padding) =
        (layout.pick((layout.size.x / 20.0).min(64.0), 10.0, 10.0), layout.pick(30.0, 12.0, 14.0));
    let width = layout
        .pick(
            (layout.size.x * 0.52).clamp(470.0, 620.0),
            (layout.size.x * 0.58).min(480.0),
            page_width(&layout),
        )
        .floor();
    // The way back lies in the top left corner, which the board leaves free.
    let room = match layout.form {
        Form::Wide => {
            Vec2::new((layout.size.x - width - gap - 56.0).min(520.0), (height - 64.0).min(700.0))
        }
        Form::Short => Vec2::new(layout.size.x - width - gap - 120.0, height - 12.0),
        Form::Upright => Vec2::new(
            width - 2.0 * (TARGET + 8.0),
            (height - 20.0 - results.wanted_height().min(500.0)).clamp(160.0, 480.0),
        ),
    };
    let slot = BoardSlot::fitting(BoardId::PLAYER, game.board(), room, &layout);
    let leave = match options.spec().source {
        _ if player.session.opening.is_from_leaders => "leaders",
        ModeSource::Puzzles => "all-puzzles",
        ModeSource::Day => "calendar",
        ModeSource::Journey => "journey-map",
        ModeSource::AnySeed => "to-title",
    };
    commands.spawn((OnScreen, whole_window(0.0))).with_children(|screen| {
        let corner = Node {
            position_type: PositionType::Absolute,
            left: px(layout.pick(24, 8, 12)),
            top: px(layout.pick(10, 8, 10)),
            ..default()
        };
        screen.spawn((corner, children![icon_button(Icon::Back, leave, GameAction::Quit)]));
        let top = if is_upright {
            layout.units(slot.overhang()) + 6.0
        } else {
            layout.pick(48.0, 6.0, 0.0)
        };
        let both = if is_upright {
            Node { align_items: AlignItems::Center, ..column(gap) }
        } else {
            line(gap)
        };
        let padded = UiRect::new(px(layout.pick(0, 48, 0)), px(0), px(top), px(0));
        screen.spawn(Node { height: px(height), padding: padded, ..both }).with_children(|both| {
            both.spawn((slot, slot.node(&layout)));
            let own_height = if is_upright {
                height - top - gap - layout.units(slot.outer_size().y)
            } else {
                (height - top - 6.0).min(results.wanted_height())
            };
            let node =
                Node { height: px(own_height), ..pane(Some(width), layout.pick(10.0, 4.0, 6.0)) };
            both.spawn((crate::app::widgets::panel(node, padding), SlidesIn(0))).with_children(
                |sheet| {
                    let inner = width - 2.0 * padding - 2.0;
                    spawn_list(sheet, 0.0, |list| {
                        // Without a width of its own, the layout would measure its words one to a line.
                        list.spawn(Node {
                            width: px(inner),
                            flex_shrink: 0.0,
                            ..column(layout.pick(14.0, 8.0, 10.0))
                        })
                        .with_children(|parts| results.spawn(parts, inner));
                    });
                    spawn_buttons(sheet, results, inner);
                },
            );
        });
        if prompts.is_empty() {
            screen.spawn(Node { height: px(8), ..default() })
        } else {
            screen.spawn(key_bar(prompts, &layout))
        };
    });
}

fn spawn_buttons(sheet: &mut ChildSpawnerCommands, results: Results, width: f32) {
    let Results { game, options, session, store, layout, .. } = results;
    let (kind, day, source) = (options.kind(), Day(options.edition), options.spec().source);
    let copy = match source {
        ModeSource::Day => {
            Dailies::of(store.games()).get(day, kind).and(answer("copy", CopyDaily(kind, day)))
        }
        _ => {
            let words = if web_address().is_some() { "seed-link" } else { "seed-code" };
            answer(words, TransferAction::CopySeed).filter(|_| source == ModeSource::AnySeed)
        }
    };
    // The first move comes first, so that the solution spoils nothing by accident.
    let has_had_hint = session.aids == session.aids.with_hints();
    let help = if has_had_hint {
        answer("puzzle-solution", PuzzleHelp::Solution)
    } else {
        answer("puzzle-first-move", PuzzleHelp::FirstMove)
    };
    let race = match store.best(options).map(|best| best.key()) {
        _ if !options.is_race() || source != ModeSource::AnySeed => None,
        _ if session.opening.pacer.is_some() => {
            answer("race-no-more", StartAction::Mode(kind, options.mode()))
        }
        best => best
            .filter(|&key| store.has_replay(key))
            .and_then(|key| answer("race", StartAction::Race(Some(key)))),
    };
    let others = if options.is_level() {
        results.level_buttons()
    } else {
        vec![
            answer("undo", GameAction::Play(Action::Undo))
                .filter(|_| game.can_travel(Action::Undo)),
            help.filter(|_| {
                source == ModeSource::Puzzles && game.ending() != Some(Ending::Finished)
            }),
            session
                .recorded_as
                .filter(|_| options.has_coach())
                .and(answer("review", CoachAction::Review)),
            session.recorded_as.and_then(|key| answer("replay", StartAction::Watch(key))),
            race,
            session.recorded_as.and(answer("share", SharePicture)),
            copy,
        ]
    };
    let (others, (words, way_on)): (Vec<_>, _) =
        (others.into_iter().flatten().collect(), way_on(session, store));
    let (height, each) = (
        layout.pick(58.0, TARGET, 52.0),
        if others.len() > 2 { layout.pick(64.0, 50.0, 0.0) } else { 96.0 },
    );
    let others_width = others.len() as f32 * (each + 6.0);
    let is_one_line = layout.form != Form::Upright && width - others_width >= 140.0;
    sheet
        .spawn(Node { flex_shrink: 0.0, ..if is_one_line { row(6.0) } else { column(6.0) } })
        .with_children(|buttons| {
            buttons.spawn((
                Node { flex_grow: 1.0, ..default() },
                children![primary_button(words, way_on, height)],
            ));
            let own_width = if is_one_line { px((others_width - 6.0).max(0.0)) } else { Val::Auto };
            let others = others
                .into_iter()
                .map(move |(words, ui_action)| stacked_button(words, ui_action, height));
            buttons
                .spawn((Node { width: own_width, ..row(6.0) }, Children::spawn(SpawnIter(others))));
        });
}
