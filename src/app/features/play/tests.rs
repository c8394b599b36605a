//! What the play screen tells a player of Fusion about their next move.

use bevy::prelude::{KeyCode::*, *};

use super::{
    previews::PreviewOf,
    row_sums::{ChainTag, RowSumText},
};
use crate::{
    app::{
        base::theme,
        board::BoardId,
        render::{Art, BoardSlot, Links, Picture, TileSprite, links_of},
        shell::notice::NoticeText,
        tests::Rig,
        widgets::Ink,
    },
    rules::{
        Action, Face, GameKind, Number, Pos,
        falling::Shape,
        testing::{blocks, fusion, timed},
    },
    store::settings::Switch,
};

impl Rig {
    /// Returns the sums beside the well, from the floor up.
    fn row_sums(&mut self) -> Vec<String> {
        let world = self.app.world_mut();
        let mut sums: Vec<_> = world
            .query::<(&RowSumText, &Text)>()
            .iter(world)
            .map(|(row, text)| (row.y, text.0.clone()))
            .collect();
        sums.sort();
        sums.into_iter().map(|(_, text)| text).filter(|text| !text.is_empty()).collect()
    }

    /// Returns the number of the tile that has a ring in Next, if any has.
    fn ringed_in_next(&mut self) -> Option<u128> {
        let world = self.app.world_mut();
        world.query_filtered::<(&Picture, &Ink), With<PreviewOf>>().iter(world).find_map(
            |(picture, ink)| match picture.art {
                Art::Halo { face: Face::Number(number), .. } if ink.0 != theme::CLEAR => {
                    Some(number.value())
                }
                _ => None,
            },
        )
    }
}

#[test]
fn rows_show_their_sums_and_a_full_one_what_it_makes_and_loses() {
    let mut rig = Rig::with(fusion(timed(), &["2 4 . . 8 4"], &["O 2 16 8 4", "T 2 2 4 4"], 0));
    assert_eq!(rig.row_sums(), ["30", "18"]);
    assert!(rig.shows("30 → 16") && rig.shows("2 short of 32"));
    assert_eq!(rig.ringed_in_next(), Some(16));
    rig.assert_fits_in_each_form("a row that would fuse");
    rig.tap(&[ArrowLeft, ArrowLeft]);
    assert_eq!(
        (rig.row_sums(), rig.ringed_in_next()),
        (vec!["18".into(), "12".into(), "18".into()], None)
    );
    assert!(!rig.shows("30 → 16"));

    rig.tap(&[ArrowRight, ArrowRight, Space]);
    rig.wait(900);
    let world = rig.app.world_mut();
    let mut falling = world.query::<(&TileSprite, &Children)>();
    let ringed: Vec<_> = falling
        .iter(world)
        .filter(|(_, marks)| marks.len() == 2)
        .map(|(tile, _)| tile.face)
        .collect();
    assert_eq!(ringed, [Face::Number(Number(4))]);
}

#[test]
fn a_clean_fuse_is_praised_until_the_next_piece_lands() {
    let mut rig = Rig::with(fusion(timed(), &["2 4 . . 8 4"], &["O 2 4 8 8", "O 2 4 8 16"], 0));
    assert!(rig.shows("34 → 32") && rig.shows("2 lost"));
    rig.tap(&[Space]);
    rig.wait(600);
    assert!(rig.shows("Clean fuse"));
    // A drop is ignored for a moment after a clear.
    rig.wait(400);
    assert!(rig.shows("Clean fuse"));
    rig.tap(&[ArrowLeft, ArrowLeft, Space]);
    assert!(rig.board().moves() == 2 && !rig.shows("Clean fuse"));
}

#[test]
fn a_chain_gives_its_length_and_the_peek_shows_the_settled_well() {
    let mut rig = Rig::with(fusion(timed(), &[". . 16 . . .", ". . 32 . . ."], &["O 2 4 16 8"], 0));
    let before = rig.row_sums();
    assert!(rig.shows("×2"));
    rig.key_down(KeyE);
    rig.frame();
    let peeked = rig.row_sums();
    rig.key_up(KeyE);
    rig.frame();
    assert!(peeked != before && rig.row_sums() == before);
    rig.set(|settings| settings[Switch::Ghost] = false);
    rig.tap(&[Space]);
    rig.wait(900);
    assert_eq!(rig.row_sums(), peeked);
    assert!(rig.shows("New tile 64"));
}

#[test]
fn a_chains_length_gives_way_to_the_falling_piece() {
    let mut rig = Rig::with(fusion(timed(), &[". . 16 . . .", ". . 32 . . ."], &["O 2 4 16 8"], 0));
    let mut seen = Vec::new();
    while !rig.board().well().unwrap().piece().unwrap().1.is_resting(rig.board().grid()) {
        let world = rig.app.world_mut();
        seen.push(*world.query_filtered::<&Visibility, With<ChainTag>>().single(world).unwrap());
        rig.boards().act(BoardId::PLAYER, Action::Down);
        rig.frame();
    }
    seen.dedup();
    assert_eq!(seen, [Visibility::Inherited, Visibility::Hidden]);
}

#[test]
fn a_slides_preview_shows_the_row_that_it_fuses() {
    let mut rig =
        Rig::with(fusion(timed(), &["2 8 4 . . .", "256 . 16 8 4 2"], &["O 2 4 8 16"], 1));
    rig.key_down(KeyS);
    rig.wait(200);
    assert!(rig.shows("294 → 256"), "{:?}", rig.texts());
}

#[test]
fn a_piece_of_blocks_stays_joined_after_it_locks_and_never_joins_the_next() {
    let mut rig = Rig::with(blocks(timed(), &[], "OIOI"));
    rig.tap(&[Space, ArrowLeft, ArrowLeft, ArrowLeft, ArrowUp, ArrowLeft, ArrowLeft, Space, Space]);
    let (board, face) = (rig.board(), Face::Shape(Shape::O));
    for (cell, tile) in board.grid().tiles().filter(|(_, tile)| tile.face == face) {
        let is_of_piece =
            |other: Pos| (4..6).contains(&other.x) && other.y >= 0 && other.y / 2 == cell.y / 2;
        assert_eq!(links_of(board, cell, tile), Links::of(face, cell, is_of_piece), "{cell:?}");
    }
    assert_eq!(board.grid().stack_height(), 4);
}

#[test]
fn a_notice_covers_neither_the_board_nor_the_key_bar_and_a_phone_shows_the_best() {
    for kind in GameKind::ALL {
        let mut rig = Rig::playing(kind);
        for (width, height) in [(1280, 720), (820, 720), (844, 390), (390, 844), (360, 640)] {
            rig.resize(width, height, 1.0);
            rig.tap(&[KeyM]);
            rig.wait(50);
            let world = rig.app.world_mut();
            let area = |(node, at): (&ComputedNode, &UiGlobalTransform)| {
                Rect::from_center_size(at.translation, node.size)
            };
            let board = area(
                world
                    .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>()
                    .single(world)
                    .unwrap(),
            );
            let notice = area(
                world
                    .query_filtered::<(&ComputedNode, &UiGlobalTransform), With<NoticeText>>()
                    .single(world)
                    .unwrap(),
            );
            assert!(
                notice.intersect(board).is_empty() && notice.max.y < height as f32 / 2.0,
                "{kind:?} at {width}×{height}"
            );
            assert!(rig.shows("BEST"));
        }
    }
}
