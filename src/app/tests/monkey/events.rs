//! What the monkey does.

use std::time::Duration;

use bevy::{
    input::{
        ButtonState,
        gamepad::{
            GamepadConnection, GamepadConnectionEvent, RawGamepadAxisChangedEvent, RawGamepadEvent,
        },
        keyboard::KeyboardInput,
        mouse::{MouseButtonInput, MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    prelude::{
        KeyCode::{self, *},
        Messages, *,
    },
    window::{WindowCloseRequested, WindowOccluded},
};
use rand::{RngExt, SeedableRng};

use crate::{
    app::{
        base::host::{DataReceived, HostRequest, Source},
        tests::Rig,
    },
    rules::{Generator, testing::pick},
};

pub(super) const PLAYING_KEYS: [KeyCode; 14] = [
    ArrowLeft, ArrowLeft, ArrowRight, ArrowRight, ArrowUp, ArrowDown, ArrowDown, Space, KeyZ, KeyC,
    KeyA, KeyS, KeyD, KeyW,
];
pub(super) const OTHER_KEYS: [KeyCode; 36] = [
    Enter,
    Enter,
    Enter,
    Escape,
    Tab,
    Backspace,
    Delete,
    PageUp,
    PageDown,
    Home,
    End,
    KeyB,
    KeyH,
    KeyJ,
    KeyM,
    KeyN,
    KeyP,
    KeyQ,
    KeyR,
    KeyU,
    KeyV,
    KeyX,
    KeyY,
    Comma,
    Period,
    Minus,
    Equal,
    Digit0,
    Digit7,
    Numpad9,
    ShiftLeft,
    ControlLeft,
    AltLeft,
    F11,
    CapsLock,
    Slash,
];
const SIDES: [u32; 10] = [1, 2, 17, 240, 320, 360, 640, 720, 1280, 3840];
const TILTS: [f32; 6] = [-1.0, -0.46, 0.0, 0.0, 0.3, 1.0];

#[derive(Clone, Copy)]
enum MonkeyEvent {
    PlayingKey,
    OtherKey,
    Mouse,
    Finger,
    Pad,
    /// Any of the things that a desktop does to a window.
    Desktop,
}

pub(super) struct Monkey {
    pub rng: Generator,
    /// The kinds of event that the monkey picks from. With equal odds for all, no game would last.
    mood: Vec<MonkeyEvent>,
    keys_down: Vec<KeyCode>,
    fingers: [Option<Vec2>; 3],
    pads: Option<[Entity; 2]>,
    /// What the game last copied or exported.
    carried: Vec<u8>,
}

impl Monkey {
    pub fn new(seed: u64) -> Self {
        let rng = Generator::seed_from_u64(seed);
        Self {
            rng,
            mood: Vec::new(),
            keys_down: Vec::new(),
            fingers: [None; 3],
            pads: None,
            carried: Vec::new(),
        }
    }

    pub fn change_mood(&mut self) {
        use MonkeyEvent::*;
        self.mood = vec![PlayingKey, Desktop];
        for deed in [PlayingKey, PlayingKey, OtherKey, Mouse, Finger, Pad] {
            self.mood.extend([deed].repeat(pick(&mut self.rng, &[0, 1, 10, 60])));
        }
    }

    pub fn frame_length(&mut self) -> Duration {
        Duration::from_millis(pick(&mut self.rng, &[0, 1, 8, 16, 16, 33, 100, 250, 400, 60_000]))
    }

    /// Sends about `room` events, and returns how many.
    pub fn feed(&mut self, rig: &mut Rig, room: usize) -> u64 {
        self.run_requests(rig);
        let window = rig.app.world().get::<Window>(rig.window).unwrap().clone();
        let buttons = rig.buttons();
        let mut sent = 0;
        while sent < room as u64 {
            let mut point = (Vec2::from(self.rng.random::<[f32; 2]>()) * 1.2 - 0.1) * window.size();
            if !buttons.is_empty() && self.rng.random() {
                point = pick(&mut self.rng, &buttons).1.center() / window.scale_factor();
            }
            sent += match pick(&mut self.rng, &self.mood) {
                MonkeyEvent::PlayingKey => self.key(rig, &PLAYING_KEYS),
                MonkeyEvent::OtherKey => self.key(rig, &OTHER_KEYS),
                MonkeyEvent::Mouse => self.mouse(rig, point),
                MonkeyEvent::Finger => self.finger(rig, point),
                MonkeyEvent::Pad => self.pad(rig),
                MonkeyEvent::Desktop => self.desktop(rig),
            };
        }
        sent
    }

    fn key(&mut self, rig: &mut Rig, keys: &[KeyCode]) -> u64 {
        let key = pick(&mut self.rng, keys);
        match (self.rng.random_range(0..8), self.keys_down.last()) {
            (0, Some(&held)) => rig
                .send(KeyboardInput { repeat: true, ..rig.key_event(held, ButtonState::Pressed) }),
            (1 | 2, Some(_)) => rig.key_up(self.keys_down.remove(0)),
            (3, _) => {
                rig.key_down(key);
                self.keys_down.push(key);
            }
            _ => {
                rig.key_down(key);
                rig.key_up(key);
                return 2;
            }
        }
        1
    }

    fn mouse(&mut self, rig: &mut Rig, position: Vec2) -> u64 {
        let window = rig.window;
        let click = |state| MouseButtonInput { button: MouseButton::Left, state, window };
        rig.send(CursorMoved { window, position, delta: None });
        match self.rng.random_range(0..8) {
            0 => rig.send(click(ButtonState::Pressed)),
            1 => rig.send(click(ButtonState::Released)),
            2 => rig.send(CursorLeft { window }),
            3 => {
                let unit = pick(&mut self.rng, &[MouseScrollUnit::Line, MouseScrollUnit::Pixel]);
                let y = pick(&mut self.rng, &[-1e6, -3.0, -1.0, 2.0]);
                rig.send(MouseWheel { unit, x: 0.0, y, window, phase: TouchPhase::Moved })
            }
            4 | 5 => return 1,
            _ => {
                rig.send(click(ButtonState::Pressed));
                rig.send(click(ButtonState::Released));
                return 3;
            }
        }
        2
    }

    fn finger(&mut self, rig: &mut Rig, point: Vec2) -> u64 {
        use TouchPhase::*;
        let id = pick(&mut self.rng, &[0, 0, 0, 0, 1, 2]);
        let (phase, position) = match (self.fingers[id], self.rng.random_range(0..8)) {
            (None, _) => (Started, point),
            (Some(at), 0) => (Canceled, at),
            (Some(at), 1 | 2) => (Ended, at),
            (Some(_), 3) => (Moved, point),
            (Some(at), _) => (Moved, at.move_towards(point, 12.0)),
        };
        self.fingers[id] = matches!(phase, Started | Moved).then_some(position);
        rig.send(TouchInput { phase, position, window: rig.window, force: None, id: id as u64 });
        1
    }

    fn pad(&mut self, rig: &mut Rig) -> u64 {
        let world = rig.app.world_mut();
        let pads = self.pads.get_or_insert_with(|| [(); 2].map(|()| world.spawn_empty().id()));
        let (pad, rng) = (pick(&mut self.rng, pads), &mut self.rng);
        match rng.random_range(0..60) {
            0 => {
                let plugged = GamepadConnection::Connected {
                    name: "Pad".into(),
                    vendor_id: None,
                    product_id: None,
                };
                let change = if rng.random() { plugged } else { GamepadConnection::Disconnected };
                world
                    .write_message(RawGamepadEvent::from(GamepadConnectionEvent::new(pad, change)));
            }
            1..40 => {
                let tilt = RawGamepadAxisChangedEvent::new(
                    pad,
                    pick(rng, &GamepadAxis::all()),
                    pick(rng, &TILTS),
                );
                world.write_message(RawGamepadEvent::from(tilt));
            }
            _ => rig.button_of(
                pad,
                pick(rng, &GamepadButton::all()),
                pick(rng, &[0.0, 0.0, 0.45, 1.0]),
            ),
        }
        1
    }

    fn desktop(&mut self, rig: &mut Rig) -> u64 {
        let (window, rng) = (rig.window, &mut self.rng);
        match rng.random_range(0..120) {
            0..8 => rig.set_focus(rng.random_ratio(2, 3)),
            8..11 => rig.send(WindowOccluded { window, occluded: rng.random_ratio(1, 4) }),
            11..17 => {
                let (size, density) =
                    ([(); 2].map(|()| pick(rng, &SIDES)), pick(rng, &[1.0, 1.0, 1.5, 3.0]));
                // No graphics card takes a much larger surface.
                rig.set_size(size, if size.contains(&3840) { 1.0 } else { density })
            }
            17 if rng.random_ratio(1, 4) => rig.send(WindowCloseRequested { window }),
            18 => self.hand_back(rig, Source::File("dropped".into())),
            _ => return 0,
        }
        1
    }

    /// Answers the game's requests as the platform would, handing back whatever it last sent out.
    fn run_requests(&mut self, rig: &mut Rig) {
        let requests: Vec<_> =
            rig.app.world_mut().resource_mut::<Messages<HostRequest>>().drain().collect();
        for request in requests {
            match request {
                HostRequest::Export { bytes, .. } => self.carried = bytes,
                HostRequest::Copy(text, _) => self.carried = text.into(),
                HostRequest::PickFile | HostRequest::Paste => {
                    self.hand_back(rig, Source::Clipboard)
                }
                HostRequest::FetchNetwork => self.hand_back(rig, Source::Network),
                HostRequest::Install | HostRequest::FetchFont => {}
            }
        }
    }

    fn hand_back(&self, rig: &mut Rig, source: Source) {
        rig.app.world_mut().write_message(DataReceived { source, bytes: self.carried.clone() });
    }

    /// Releases everything, and leaves a window that a person could use.
    pub fn let_go(&mut self, rig: &mut Rig) {
        self.keys_down.drain(..).for_each(|key| rig.key_up(key));
        let (window, phase) = (rig.window, TouchPhase::Canceled);
        for (id, finger) in (0..).zip(&mut self.fingers) {
            if let Some(position) = finger.take() {
                rig.send(TouchInput { phase, position, window, force: None, id });
            }
        }
        rig.send(CursorMoved { window, position: Vec2::NEG_ONE, delta: None });
        rig.send(MouseButtonInput {
            button: MouseButton::Left,
            state: ButtonState::Released,
            window,
        });
        for pad in self.pads.into_iter().flatten() {
            let unplugged = GamepadConnectionEvent::new(pad, GamepadConnection::Disconnected);
            rig.app.world_mut().write_message(RawGamepadEvent::from(unplugged));
        }
        rig.set_focus(true);
        rig.send(WindowOccluded { window, occluded: false });
        if rig.app.world().get::<Window>(window).unwrap().size().min_element() < 320.0 {
            rig.set_size(pick(&mut self.rng, &[[1280, 720], [360, 640], [640, 360]]), 1.0);
        }
    }
}
