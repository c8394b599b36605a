//! Each chapter, and each stage of Ascent, has its sky and its music.

use bevy::prelude::{KeyCode::*, *};

use super::{Rig, twists::well_with};
use crate::{
    app::{
        base::{routes::Navigate, screen::Screen},
        board::BoardId,
        features::journey::JourneyAction,
        render::{Backdrop, art::sky::Scenery},
    },
    rules::{Action, Side, journey::Chapter},
    sound::{Effect, Tune},
    store::{
        settings::{SkyChoice, Theme},
        tests::Memory,
    },
};

const PLACES: [(Scenery, Tune); 6] = [
    (Scenery::Dusk, Tune::Dusk),
    (Scenery::Quarry, Tune::Quarry),
    (Scenery::Glacier, Tune::Glacier),
    (Scenery::Prism, Tune::Prism),
    (Scenery::Harbour, Tune::Harbour),
    (Scenery::Volcano, Tune::Volcano),
];

impl Rig {
    fn place(&mut self) -> (Scenery, Tune) {
        let world = self.app.world_mut();
        let scenery = world.query::<&Backdrop>().single(world).unwrap().scenery();
        (scenery.unwrap(), self.soundtrack().tune)
    }
}

#[test]
fn a_level_has_its_chapters_sky_and_tune_whichever_sky_was_chosen() {
    for (chapter, place) in Chapter::ALL.into_iter().zip(PLACES) {
        let link = format!("game=fusion&mode=journey&level={}", chapter.levels().start());
        let mut rig = Rig::linked(&Memory::default(), &link);
        for theme in Theme::ALL {
            rig.set(|settings| (settings.theme, settings.sky) = (Some(theme), SkyChoice::Aurora));
            assert_eq!(rig.place(), place);
            for (width, height) in [(1280, 720), (844, 390), (390, 844)] {
                rig.resize(width, height, 1.0);
                rig.assert_text_stands_out(&format!("{chapter:?} in {theme:?} at {width}"));
            }
        }
    }
}

#[test]
fn the_map_has_the_sky_and_tune_of_the_chapter_that_it_shows() {
    let mut rig = Rig::on_home(&Memory::default());
    rig.trigger(Navigate::Open(Screen::Journey));
    rig.wait(50);
    for place in PLACES {
        assert_eq!(rig.place(), place);
        rig.press(JourneyAction::Chapter(1));
        rig.frame();
    }
    rig.trigger(Navigate::Open(Screen::Records));
    rig.wait(50);
    assert_eq!(rig.place(), (Scenery::Home, Tune::Menu));
}

#[test]
fn each_offer_of_ascent_opens_the_next_sky_which_stays_after_the_choice() {
    let mut rig = Rig::with(well_with(&[". . 32 . . ."], "O 2 4 32 8", |options, _| {
        options.is_ascent = true
    }));
    assert_eq!(rig.place(), PLACES[0]);
    assert!(rig.hear(&[Space], 800).contains(&Effect::Offer));
    assert_eq!(rig.place(), PLACES[1]);
    rig.boards().act(BoardId::PLAYER, Action::Choose(Side::First));
    assert!(rig.hear(&[], 100).contains(&Effect::Chosen));
    assert_eq!(rig.place(), PLACES[1]);
    let later: std::collections::HashSet<_> = (0..11).map(Scenery::of_stage).collect();
    assert_eq!(
        (later.len(), Scenery::of_stage(11), Tune::of_stage(6)),
        (11, Scenery::Dusk, Tune::Dusk)
    );
}
