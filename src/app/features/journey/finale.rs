//! The end of the Journey: one last piece brings a mountain down, under each sky in turn.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            feedback::PlaySound,
            idle::IdleTracker,
            layout::{Form, Layout},
            library::Library,
            screen::{Screen, ShownChapter},
            stage::Stage,
            strings::LocalizedText,
            theme,
        },
        board::{BoardId, Boards},
        render::{BoardSlot, Confetti},
        session::StartAction,
        shell::{
            ShellApp, facts, key_bar_height,
            page::{Page, page_width, pane},
            slide_in::SlidesIn,
        },
        widgets::{
            Fit, TARGET, Thumbnail, column, grid, heavy, line, panel, plain, primary_button, row,
            spawn_list, star, thumbnail_box,
        },
    },
    rules::{
        Action, GameKind, Header, Input, Mode, Options, Recording,
        journey::{Chapter, LEVELS},
    },
    sound::Effect,
    store::journey::Journey,
};

/// The piece lands on the peak, whose column merges all the way down and thaws the ice beside it.
const MOUNTAIN: &str = "
    goal: tile 4096
    pieces: I 2 4 2 8
    . . 4 . . .
    . . 8 . . .
    . . 16 2i . .
    . 4i 32 8i . .
    . 16i 64 32i . .
    . 64i 128 # . .
    . # 256 128i 2 .
    8 256i 512 # 16 .
    32 # 1024 512i 64 .
    128a 1024i 2048 # 256a .";
/// The seconds that the mountain stands before the piece drops.
const WAIT: f32 = 1.6;
const ASCENT: StartAction = StartAction::Mode(GameKind::Fusion, Mode::Ascent);

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Finale, spawn)
        .add_systems(OnEnter(Screen::Finale), raise_mountain)
        .add_systems(OnExit(Screen::Finale), |mut boards: ResMut<Boards>| {
            boards.remove(BoardId::DEMO)
        })
        .add_systems(Update, play.run_if(in_state(Screen::Finale)).in_set(Stage::React));
}

fn raise_mountain(mut boards: ResMut<Boards>) {
    let options = Options::new(GameKind::Fusion, Mode::Puzzles).expect("Fusion has puzzles");
    let puzzle = Some(Arc::new(MOUNTAIN.parse().expect("the mountain is a valid puzzle")));
    boards.insert(BoardId::DEMO, Recording::new(Header { puzzle, ..Header::new(options, 0) }));
}

fn play(
    mut boards: ResMut<Boards>,
    mut shown: ResMut<ShownChapter>,
    mut idle: ResMut<IdleTracker>,
    mut confetti: MessageWriter<Confetti>,
    mut sounds: MessageWriter<PlaySound>,
    mut was_over: Local<bool>,
) {
    let Some(played) = boards.drive(BoardId::DEMO) else { return };
    if played.input_count() == 0 && played.game.elapsed_ms() as f32 >= 1000.0 * WAIT {
        played.push(Input::Act(Action::HardDrop));
    }
    let (steps, is_over) = (
        played.game.board().fusion().map_or(0, |fusion| fusion.chain()),
        played.game.board().is_over(),
    );
    // The skies go by backwards, and the last is the one that the Journey began under.
    shown.set_if_neq(ShownChapter(
        Chapter::ALL[(Chapter::ALL.len() - 1).saturating_sub(steps as usize / 2)],
    ));
    idle.keep_awake_if(!is_over);
    if !std::mem::replace(&mut *was_over, is_over) && is_over {
        confetti.write(Confetti);
        sounds.write(PlaySound(Effect::Fanfare));
    }
}

fn spawn(mut page: Page, boards: Res<Boards>, library: Res<Library>) {
    let (Some(game), journey) = (boards.game(BoardId::DEMO), library.journey()) else { return };
    page.begin_at(ASCENT);
    page.spawn("ending", Vec::new(), |sheet, layout, _| {
        let (width, is_upright) = (page_width(layout), layout.form == Form::Upright);
        let height =
            layout.size.y - key_bar_height(layout) - TARGET - layout.pick(50.0, 16.0, 20.0);
        let size = layout
            .pick(
                Vec2::new((0.55 * width).min(560.0), height.min(540.0)),
                Vec2::new(0.66 * width, height),
                Vec2::new(width, (0.52 * height).min(340.0)),
            )
            .floor();
        let room = if is_upright {
            Vec2::new(width, height - size.y - 8.0)
        } else {
            Vec2::new(width - size.x - 48.0, height)
        };
        let slot = BoardSlot::fitting(BoardId::DEMO, game.board(), room, layout);
        let both = if is_upright { column(8.0) } else { row(layout.pick(48.0, 20.0, 0.0)) };
        sheet
            .spawn(Node {
                align_items: AlignItems::Center,
                justify_content: JustifyContent::Center,
                ..both
            })
            .with_children(|both| {
                both.spawn((
                    slot,
                    Node {
                        margin: UiRect::top(px(layout.units(slot.overhang()))),
                        ..slot.node(layout)
                    },
                ));
                let padding = layout.pick(26.0, 12.0, 12.0);
                both.spawn((
                    panel(Node { height: px(size.y), ..pane(Some(size.x), 6.0) }, padding),
                    SlidesIn(0),
                ))
                .with_children(|card| {
                    let inner = size.x - 2.0 * padding - 2.0;
                    spawn_list(card, 0.0, |list| {
                        list.spawn(pane(Some(inner), layout.pick(14.0, 6.0, 8.0)))
                            .with_children(|parts| spawn_story(parts, &journey, inner, layout));
                    });
                    card.spawn((
                        Node { flex_shrink: 0.0, ..row(0.0) },
                        children![primary_button(
                            "ending-ascent",
                            ASCENT,
                            layout.pick(56.0, TARGET, 48.0)
                        )],
                    ));
                });
            });
    });
}

/// Spawns what the player has done, and the rivals that they have met.
fn spawn_story(parts: &mut ChildSpawnerCommands, journey: &Journey, width: f32, layout: &Layout) {
    let stars = journey.total_stars();
    let count = (
        heavy(facts::stars_of_all(stars), layout.pick(30.0, 20.0, 22.0), theme::REWARD),
        TextLayout::no_wrap(),
    );
    parts.spawn((line(8.0), children![star(true, layout.pick(40.0, 26.0, 28.0)), count]));
    let story = LocalizedText::new("ending-story").with_count("missing", 3 * LEVELS - stars);
    parts.spawn((
        plain(story, layout.pick(16.0, 13.0, 14.0), theme::TEXT),
        Node { width: px(width), ..default() },
    ));
    let across = layout.pick(3, 6, 3);
    let each = ((width + 6.0) / across as f32 - 6.0).floor();
    parts.spawn(grid(across, 6.0)).with_children(|rivals| {
        for chapter in Chapter::ALL {
            let side = each.min(layout.pick(92.0, 60.0, 52.0));
            let face = (
                thumbnail_box(Vec2::new(each, side)),
                children![Thumbnail::of_rows(chapter.rival_face(), Vec2::splat(side - 10.0))],
            );
            let size = layout.pick(14.0, 12.0, 12.0);
            let name = (
                heavy(facts::rival_name(chapter), size, theme::TEXT),
                Fit { size, width: each - 6.0 },
            );
            rivals.spawn((
                Node { align_items: AlignItems::Center, ..column(2.0) },
                children![face, name],
            ));
        }
    });
}
