//! How to play: each rule as a board before and after.

mod scenes;

use bevy::prelude::*;

use self::scenes::Scene;
use crate::{
    app::{
        base::{
            icon::Icon, layout::Layout, routes::Navigate, screen::Screen, strings::LocalizedText,
            theme,
        },
        render::Art,
        session::Session,
        shell::{
            ShellApp,
            facts::game_name,
            levels,
            page::{Page, caption, halves, page_width, pane},
        },
        widgets::{Fill, column, icon, line, panel, plain, spawn_list, tile_group},
    },
    rules::{Board, GameKind, Pos, fusion::Twist},
};

const PADDING: f32 = 12.0;
const ARROW: f32 = 30.0;
const RIM: f32 = 4.0;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(Screen::Help, spawn);
}

pub(super) fn spawn(mut page: Page, session: Res<Session>) {
    let Some(kind) = session.game else { return };
    page.begin_at(Navigate::Back);
    let heading = LocalizedText::new("help-heading").with_phrase("game", game_name(kind));
    page.spawn(heading, Vec::new(), |sheet, layout, _| {
        let (both, width) = halves(layout);
        spawn_list(sheet, 10.0, |list| {
            let cards = scenes::of(kind)
                .into_iter()
                .map(|scene| card(&scene, kind, width, layout))
                .collect::<Vec<_>>();
            let wrapping = Node {
                flex_wrap: FlexWrap::Wrap,
                align_items: AlignItems::Stretch,
                row_gap: px(10),
                ..both
            };
            list.spawn((wrapping, Children::spawn(SpawnIter(cards.into_iter()))));
            if kind == GameKind::Fusion {
                list.spawn(panel(column(8.0), PADDING))
                    .with_children(|panel| spawn_twists(panel, layout));
            }
            list.spawn(caption(LocalizedText::new(format!("help-{}-end", kind.name()))));
        });
    });
}

/// Spawns a line for each twist, and one for the rising floor.
fn spawn_twists(panel: &mut ChildSpawnerCommands, layout: &Layout) {
    const SIDE: f32 = 40.0;
    let width = page_width(layout) - 2.0 * (PADDING + 1.0) - SIDE - 12.0;
    for twist in Twist::ALL.map(Some).into_iter().chain([None]) {
        panel.spawn(line(12.0)).with_children(|both| {
            levels::spawn_twist_sign(both, twist, SIDE);
            let words = twist.map_or("about-twist-floor".into(), levels::about_twist);
            both.spawn((pane(Some(width), 0.0), children![plain(words, 14.0, theme::TEXT)]));
        });
    }
    panel.spawn((pane(Some(width + SIDE), 0.0), children![plain("help-rival", 14.0, theme::TEXT)]));
}

fn card(scene: &Scene, kind: GameKind, width: f32, layout: &Layout) -> impl Bundle + use<> {
    let inner = width - 2.0 * (PADDING + 1.0);
    let room = Vec2::new((inner - ARROW) / 2.0 - 2.0 * RIM - 1.0, layout.pick(172.0, 140.0, 156.0));
    let [before, after] =
        [(&scene.before, scene.shows_piece[0]), (&scene.after, scene.shows_piece[1])].map(
            |(game, shows_piece)| {
                picture(game.board(), scenes::rows(kind), shows_piece, room, layout)
            },
        );
    let arrow = (
        Node { width: px(ARROW), justify_content: JustifyContent::Center, ..default() },
        children![icon(Icon::Next, 24.0, theme::FOCUS)],
    );
    (
        panel(Node { width: px(width), ..column(8.0) }, PADDING),
        children![
            (
                Node { justify_content: JustifyContent::Center, ..line(0.0) },
                children![before, arrow, after]
            ),
            (plain(scene.words, 14.0, theme::TEXT), Node { width: px(inner), ..default() }),
        ],
    )
}

/// Returns a picture of the lowest `rows` rows of a board, as large as fits in `room` units.
fn picture(
    board: &Board,
    rows: i32,
    shows_piece: bool,
    room: Vec2,
    layout: &Layout,
) -> impl Bundle + use<> {
    let cells = IVec2::new(board.grid().width(), rows).as_uvec2();
    let pitch = layout.pixels((room / cells.as_vec2()).min_element());
    let well = board.well().filter(|_| shows_piece);
    let empty = board.grid().positions().map(|pos| (pos, Art::EmptyCell { pitch }));
    let ghost = well
        .and_then(|well| well.ghost())
        .into_iter()
        .flatten()
        .map(|(pos, tile)| (pos, Art::Ghost { face: tile.face, pitch }));
    let piece = well.and_then(|well| well.piece_tiles()).into_iter().flatten();
    let tiles = board
        .grid()
        .tiles()
        .chain(piece)
        .map(|(pos, tile)| (pos, Art::Miniature { face: tile.face, pitch }));
    let place = |(pos, art): (Pos, Art)| {
        (pos.y < rows).then(|| (IVec2::new(pos.x, rows - 1 - pos.y).as_uvec2(), art, ()))
    };
    let pictures = empty.chain(ghost).chain(tiles).filter_map(place).collect();
    (
        Node {
            padding: UiRect::all(px(RIM)),
            border_radius: BorderRadius::all(px(8)),
            ..default()
        },
        Fill(theme::WELL),
        children![tile_group(cells, pitch, pictures, layout)],
    )
}
