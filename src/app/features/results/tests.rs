//! Tests of the results, as a player sees them.

use bevy::prelude::{KeyCode::*, Messages, *};

use super::share::SharePicture;
use crate::{
    app::{
        base::{
            host::HostRequest,
            routes::CoachAction,
            screen::Phase,
            strings::{LocalizedText, Strings},
        },
        render::TileSprite,
        tests::Rig,
        widgets::{Dialog, Emblem, LineChart},
    },
    bots::twenty48::network,
    rules::{GameKind, testing},
    store::{settings::STANDARD_PALETTE, tests::Memory},
};

fn sprint(memory: &Memory, ms_a_piece: u64) -> Rig {
    let mut rig = Rig::linked(memory, "game=blocks&mode=sprint&rows=20&seed=3");
    rig.skip(1750);
    rig.play_out(ms_a_piece);
    rig.skip(1000);
    rig
}

#[test]
fn the_results_stand_beside_the_board_with_the_medal_and_the_way_to_the_next() {
    network::built_in();
    let memory = Memory::default();
    let mut rig = Rig::linked(&memory, "game=2048&seed=3");
    while rig.phase() == Some(Phase::Running) {
        rig.tap(&[ArrowLeft, ArrowDown, ArrowRight, ArrowDown, ArrowUp]);
    }
    rig.skip(4000);
    let (medals, score) = (testing::options("game=2048").medals().unwrap(), rig.board().score());
    let (_, needed) = medals.next(Some(score)).unwrap();
    let gap = rig.app.world().resource::<Strings>().format(&LocalizedText::number(needed - score));
    assert!(
        rig.texts().iter().any(|text| text.starts_with(&format!("{gap} to "))),
        "{:?}",
        rig.texts()
    );
    assert_eq!((rig.count::<Dialog>(), rig.count::<TileSprite>()), (0, 16));
    let world = rig.app.world_mut();
    let shown: Vec<_> = world
        .query::<&Emblem>()
        .iter(world)
        .filter_map(|emblem| match emblem {
            Emblem::Medal(medal, _) => Some(Some(*medal)),
            Emblem::MedalToEarn(..) => Some(None),
            Emblem::Icon(..) => None,
        })
        .collect();
    assert_eq!(shown, [medals.earned(score)]);

    rig.until(|rig| rig.texts().iter().any(|text| text.contains("Look at move")));
    rig.assert_fits_in_each_form("results with the coach's line");
    rig.press(CoachAction::TryAgain);
    rig.until(|rig| rig.phase() == Some(Phase::Running));
    assert!(rig.board().score() <= score && !rig.board().is_over());
}

#[test]
fn the_chart_has_this_game_and_then_the_former_best_too() {
    let memory = Memory::default();
    let chart = |mut rig: Rig| {
        rig.until(|rig| rig.count::<LineChart>() == 1);
        let world = rig.app.world_mut();
        world.query::<&LineChart>().single(world).unwrap().clone()
    };
    let first = chart(sprint(&memory, 200));
    assert!(first.comparison.is_empty() && first.line.last() == Some(&Vec2::ONE));
    let second = chart(sprint(&memory, 100));
    let ends = [second.line, second.comparison].map(|line| line.last().unwrap().x);
    assert!((0.4..0.7).contains(&ends[0]) && ends[1] == 1.0, "{ends:?}");
}

#[test]
fn any_key_skips_the_count() {
    let mut rig = Rig::with(testing::twenty48(&[
        "4096 4096 8 16",
        "8 16 32 64",
        "16 32 64 128",
        "32 64 128 256",
    ]));
    rig.tap(&[ArrowLeft]);
    rig.wait(1700);
    assert!(rig.phase() == Some(Phase::Results) && !rig.shows("8,192"));
    rig.tap(&[KeyJ]);
    assert!(rig.shows("8,192"));
}

#[test]
fn share_exports_a_picture_with_the_board_on_it() {
    let mut rig = Rig::playing(GameKind::Blocks);
    rig.lose();
    rig.press(SharePicture);
    let request = rig.app.world_mut().resource_mut::<Messages<HostRequest>>().drain().last();
    let Some(HostRequest::Export { name, bytes }) = request else { panic!("{request:?}") };
    assert_eq!(name, format!("tilefall-blocks-marathon-{}.png", rig.board().score()));
    let mut reader = png::Decoder::new(std::io::Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert_eq!((frame.width, frame.height), (1200, 630));
    for rgb in STANDARD_PALETTE {
        assert!(
            pixels.chunks(4).any(|pixel| pixel[..3] == rgb.to_be_bytes()[1..]),
            "no piece of {rgb:06X}"
        );
    }
}

#[test]
fn a_game_that_is_not_the_best_says_how_far_off_it_is() {
    let memory = Memory::default();
    let best = sprint(&memory, 100).game().elapsed_ms();
    assert!(sprint(&memory, 100).shows("As good as your best"));
    let mut rig = sprint(&memory, 200);
    let gap = LocalizedText::ratio(rig.game().elapsed_ms() - best, 1000);
    let gap = rig.app.world().resource::<Strings>().format(&gap);
    assert!(rig.shows(&format!("No. 3, {gap} s off your best")), "{:?}", rig.texts());
}
