//! Tests of the choice in Ascent.

use bevy::prelude::KeyCode::*;

use crate::{
    app::{base::screen::Phase, board::BoardId, tests::Rig},
    bots::tests::{bot, plan},
    rules::{Input, fusion::Fusion},
    store::tests::Memory,
};

const LINK: &str = "game=fusion&mode=ascent&seed=3";

fn own(rig: &Rig) -> &Fusion {
    rig.board().fusion().unwrap()
}

fn at_first_offer(memory: &Memory) -> Rig {
    let mut rig = Rig::linked(memory, LINK);
    let (mut boards, first) =
        (rig.boards(), |game: &crate::rules::Game| game.board().fusion().unwrap().offer());
    let played = boards.drive(BoardId::PLAYER).unwrap();
    let mut greedy = bot("greedy", played.game.board());
    while first(&played.game).is_none() {
        plan(&mut greedy, played.game.board())
            .into_iter()
            .for_each(|action| played.push(Input::Act(action)));
        played.game.pass(1);
        played.game.pass(60);
    }
    rig
}

#[test]
fn a_late_drop_chooses_nothing_and_the_keys_then_choose_a_twist() {
    let mut rig = at_first_offer(&Memory::default());
    let (offer, pieces) = (own(&rig).offer().unwrap(), rig.board().moves());
    rig.tap(&[Space]);
    rig.skip(1000);
    assert!(rig.shows("You made 64!") && rig.board().moves() == pieces);
    rig.assert_fits_in_each_form("an offer");
    rig.tap(&[Space, ArrowRight, ArrowRight, Enter]);
    rig.skip(100);
    assert_eq!(own(&rig).ascent().unwrap().taken, [offer[1]]);
    rig.assert_fits_in_each_form("Ascent");
    rig.tap(&[Space]);
    assert_eq!(rig.board().moves(), pieces + 1);
}

#[test]
fn leaving_an_offer_pauses_and_it_is_still_open_after_a_restart_of_the_program() {
    let memory = Memory::default();
    let mut rig = at_first_offer(&memory);
    let offer = own(&rig).offer();
    rig.skip(1000);
    rig.tap(&[Escape]);
    rig.skip(100);
    assert_eq!(rig.phase(), Some(Phase::Paused));
    rig.close();
    let mut rig = Rig::linked(&memory, LINK);
    rig.skip(1000);
    assert!(rig.shows("You made 64!") && own(&rig).offer() == offer);
}
