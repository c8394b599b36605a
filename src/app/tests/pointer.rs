//! The mouse and touch.

use bevy::{
    input::{
        ButtonState,
        mouse::MouseButtonInput,
        touch::TouchPhase::{self, *},
    },
    prelude::*,
};

use super::Rig;
use crate::{
    app::{
        base::{action::UiAction, routes::Navigate, screen::Phase},
        features::{
            modes::ModesAction,
            settings::actions::{SettingsAction, SettingsSlider, Tab},
        },
        session::GameAction,
        widgets::{Focus, Scroll},
    },
    rules::{
        Action, Board, Direction, GameKind,
        testing::{blocks, fusion, timed},
    },
    store::{settings::Amount, tests::Memory},
};

impl Rig {
    fn mouse_to(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    fn mouse_button(&mut self, state: ButtonState) {
        self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
    }

    pub fn centre_of(&mut self, ui_action: UiAction) -> Vec2 {
        self.buttons()
            .iter()
            .find(|(found, _)| *found == ui_action)
            .expect("the button is there")
            .1
            .center()
    }

    /// Moves the mouse to `point`, presses and releases, all within one frame.
    fn click(&mut self, point: Vec2) {
        self.mouse_to(point);
        self.mouse_button(ButtonState::Pressed);
        self.mouse_button(ButtonState::Released);
        self.frame();
    }

    fn touch(&mut self, id: u64, phase: TouchPhase, x: f32, y: f32) {
        self.send(TouchInput {
            phase,
            position: Vec2::new(x, y),
            window: self.window,
            force: None,
            id,
        });
        self.frame();
    }
}

#[test]
fn the_mouse_works_every_menu_even_within_one_frame() {
    let mut rig = Rig::launch(None);
    rig.press(Navigate::Choose(GameKind::Blocks));
    rig.press(ModesAction::Play);
    assert!(matches!(rig.board(), Board::Blocks(_)));
    for ui_action in [
        GameAction::Pause,
        GameAction::Quit,
        GameAction::No,
        GameAction::Resume,
        GameAction::Pause,
        GameAction::Quit,
        GameAction::Yes,
    ] {
        rig.press(ui_action);
    }
    assert_eq!(rig.phase(), None);
}

#[test]
fn a_dialog_shields_the_buttons_behind_it() {
    let mut rig = Rig::playing(GameKind::Twenty48);
    let larger = rig.centre_of(GameAction::Resize(5).into());
    rig.press(GameAction::Pause);
    rig.click(larger);
    assert_eq!((rig.phase(), rig.board().grid().width()), (Some(Phase::Paused), 4));
}

#[test]
fn a_drag_slides_once_and_as_soon_as_it_is_long_enough() {
    let mut rig = Rig::playing(GameKind::Twenty48);
    rig.mouse_to(Vec2::new(640.0, 300.0));
    rig.mouse_button(ButtonState::Pressed);
    for to in [Vec2::new(610.0, 300.0), Vec2::new(610.0, 500.0)] {
        rig.mouse_to(to);
        rig.frame();
        assert_eq!(rig.board().moves(), 1);
    }
}

#[test]
fn dragging_off_a_slide_button_cancels_it() {
    for (stray, slides_left) in [(0.0, 0), (-200.0, 1)] {
        let mut rig = Rig::with(fusion(timed(), &["2 . 2 . . 8"], &[], 1));
        let button = rig.centre_of(GameAction::Play(Action::Slide(Direction::Left)).into());
        rig.mouse_to(button);
        rig.mouse_button(ButtonState::Pressed);
        rig.mouse_to(button + stray);
        rig.mouse_button(ButtonState::Released);
        rig.frame();
        assert!(matches!(rig.board(), Board::Fusion(game) if game.slides() == slides_left));
    }
}

#[test]
fn a_cancelled_touch_does_no_harm() {
    let mut rig = Rig::with(blocks(timed(), &[], "TT"));
    rig.touch(1, Started, 640.0, 200.0);
    rig.touch(1, Moved, 705.0, 200.0);
    assert_eq!((rig.board().moves(), rig.game().piece_corner()), (0, (5, 19)));
    rig.touch(1, Moved, 705.0, 290.0);
    rig.touch(1, Canceled, 705.0, 290.0);
    assert_eq!(rig.board().moves(), 0);
    rig.touch(3, Started, 640.0, 200.0);
    rig.touch(3, Ended, 640.0, 300.0);
    assert_eq!(rig.board().moves(), 1, "the next flick works");
}

#[test]
fn a_finger_scrolls_a_list_or_moves_a_slider_but_never_both() {
    let memory = Memory::default();
    let mut rig = Rig::on_home(&memory);
    rig.resize(360, 640, 1.0);
    rig.open_tab(Tab::Feel);
    let offset = |rig: &Rig| rig.app.world().resource::<Scroll>().offset();
    let Vec2 { x, y } = rig.centre_of(SettingsSlider(Amount::Das).into());
    for (phase, right, down) in
        [(Started, 0.0, 0.0), (Moved, -20.0, 2.0), (Moved, -300.0, -60.0), (Ended, -300.0, -60.0)]
    {
        rig.touch(1, phase, x + right, y + down);
    }
    assert_eq!((memory.open().settings()[Amount::Das], offset(&rig)), (0, 0.0));

    for (phase, right, down) in
        [(Started, 0.0, 0.0), (Moved, 2.0, -20.0), (Moved, 60.0, -40.0), (Ended, 60.0, -40.0)]
    {
        rig.touch(1, phase, x + right, y + down);
    }
    let at_lift = offset(&rig);
    rig.wait(300);
    assert!(at_lift >= 40.0 && offset(&rig) > at_lift + 20.0, "a flick rolls on");
    assert_eq!(memory.open().settings()[Amount::Das], 0);
}

#[test]
fn the_focus_follows_a_finger() {
    let mut rig = Rig::launch(None);
    rig.open_tab(Tab::Game);
    let look = SettingsAction::Tab(Tab::Look);
    let Vec2 { x, y } = rig.centre_of(look.into());
    [Started, Ended].into_iter().for_each(|phase| rig.touch(1, phase, x, y));
    assert_eq!(rig.app.world().resource::<Focus>().0, Some(look.into()));
}
