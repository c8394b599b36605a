use bevy::prelude::KeyCode::*;

use super::*;
use crate::{
    app::{base::routes::Navigate, tests::Rig},
    launch::Launch,
    practice::drills::Opener,
    rules::Action,
    store::tests::Memory,
};

impl Rig {
    fn drilling(memory: &Memory, drill: Drill) -> Self {
        let mut rig = Self::open(memory, Launch::default());
        rig.press_all(&[Navigate::Open(Screen::Practice), Navigate::Open(Screen::Drills)]);
        rig.press(StartDrill(drill));
        rig.await_exercise();
        rig
    }

    fn drill(&self) -> &Run {
        self.app.world().resource()
    }

    fn await_exercise(&mut self) {
        self.until(|rig| rig.drill().standing == Standing::Open);
        self.frame();
    }

    fn answer(&mut self, actions: Vec<Action>) {
        for action in actions {
            if self.drill().standing == Standing::Open {
                self.boards().act(BoardId::PLAYER, action);
                self.frame();
            }
        }
        self.await_exercise();
    }

    fn solve_exercise(&mut self) {
        self.answer(self.drill().exercise.clone().unwrap().solution);
    }

    fn guide(&self) -> Option<(usize, f32)> {
        self.app
            .world()
            .resource::<Outlined>()
            .0
            .as_ref()
            .map(|(_, cells, strength)| (cells.len(), *strength))
    }
}

#[test]
fn a_streak_earns_a_medal_that_is_kept_and_the_guide_fades() {
    let (memory, drill) = (Memory::default(), Drill::Opener(Opener::Mko));
    let mut rig = Rig::drilling(&memory, drill);
    assert_eq!(rig.guide(), Some((24, 1.0)));
    (0..3).for_each(|_| rig.solve_exercise());
    assert!(rig.shows("Streak 3 · Best 3") && rig.mentions("Bronze for a streak of 3"));
    assert_eq!(rig.guide(), Some((24, 0.5)));
    let store = memory.open();
    assert_eq!(
        (store.feats().streak(drill), store.games().count(), store.saves().len()),
        (3, 0, 0)
    );
}

#[test]
fn a_hint_shows_the_solution_and_keeps_it_out_of_the_streak() {
    let mut rig = Rig::drilling(&Memory::default(), Drill::TSpin);
    assert_eq!(rig.guide(), None);
    rig.tap(&[KeyCode::KeyH]);
    assert!(rig.guide().is_some_and(|(cells, strength)| cells >= 4 && strength == 1.0));
    rig.solve_exercise();
    assert_eq!((rig.drill().streak, rig.guide()), (0, None));
}

#[test]
fn a_miss_ends_the_streak_and_brings_the_exercise_again_with_its_solution() {
    let mut rig = Rig::drilling(&Memory::default(), Drill::TSpin);
    rig.solve_exercise();
    let missed = rig.drill().exercise.clone().unwrap().document;
    assert_eq!((rig.drill().streak, rig.guide()), (1, None));
    rig.answer(vec![Action::HardDrop; 3]);
    assert_eq!((rig.drill().streak, rig.guide()), (0, Some((4, 1.0))));
    assert_eq!(rig.drill().exercise.clone().unwrap().document, missed);
    rig.solve_exercise();
    assert!(rig.shows("Streak 0 · Best 1") && rig.guide().is_none());
    rig.tap(&[KeyQ]);
    assert_eq!(rig.screen(), Screen::Drills);
}

#[test]
fn starting_again_after_a_move_gives_the_exercise_up() {
    let mut rig = Rig::drilling(&Memory::default(), Drill::Rescue);
    rig.solve_exercise();
    rig.tap(&[KeyR]);
    rig.frame();
    assert_eq!(rig.drill().streak, 1);
    let first = rig.drill().exercise.clone().unwrap().solution[0];
    rig.boards().act(BoardId::PLAYER, first);
    rig.frame();
    rig.tap(&[KeyR]);
    rig.frame();
    assert!(rig.drill().streak == 0 && rig.mentions("Try "));
}

#[test]
fn the_drills_and_their_games_fit() {
    for drill in [Drill::TSpin, Drill::Rescue] {
        let mut rig = Rig::drilling(&Memory::default(), drill);
        rig.assert_fits_in_each_form(drill.name());
        rig.tap(&[KeyQ]);
        rig.assert_fits_in_each_form("the drills");
    }
}
