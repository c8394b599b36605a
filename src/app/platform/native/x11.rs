//! Two things that winit cannot tell: what the keys are labelled, and whether windows can blend.

use bevy::{prelude::*, window::WindowFocused};
use x11rb::protocol::xproto::ConnectionExt;

use crate::{
    app::{base::stage::Stage, input::KeyLabels},
    store::settings::{Controller, KeyName},
};

/// The first keycode of each run of keys, and what a US keyboard has on them.
const RUNS: [(u8, &str); 4] =
    [(20, "-="), (24, "QWERTYUIOP[]"), (38, "ASDFGHJKL;'`"), (51, "\\ZXCVBNM,./")];

pub(super) fn plugin(app: &mut App) {
    // Wayland desktops give their layout to XWayland too.
    app.add_systems(
        Update,
        read_labels.run_if(run_once.or_eager(on_message::<WindowFocused>)).in_set(Stage::React),
    );
}

pub(super) fn has_compositor() -> bool {
    let owner = || {
        let (server, screen) = x11rb::connect(None).ok()?;
        let name = server
            .intern_atom(false, format!("_NET_WM_CM_S{screen}").as_bytes())
            .ok()?
            .reply()
            .ok()?;
        Some(server.get_selection_owner(name.atom).ok()?.reply().ok()?.owner)
    };
    owner().is_some_and(|owner| owner != x11rb::NONE)
}

fn read_labels(mut labels: ResMut<KeyLabels>) {
    let mapping = || x11rb::connect(None).ok()?.0.get_keyboard_mapping(8, 64).ok()?.reply().ok();
    let Some(mapping) = mapping() else { return };
    let mut read = KeyLabels::default();
    for (keycode, us_sign) in
        RUNS.into_iter().flat_map(|(first, signs)| (first..).zip(signs.chars()))
    {
        let typed = match mapping
            .keysyms
            .get(usize::from(keycode - 8) * usize::from(mapping.keysyms_per_keycode))
        {
            Some(&latin @ ..=0xFF) => char::from_u32(latin),
            Some(0xFE50) => Some('`'),
            Some(0xFE51) => Some('´'),
            Some(0xFE52) => Some('^'),
            _ => None,
        };
        let key = KeyName::all(Controller::Keyboard)
            .find(|key| key.us_sign().is_some_and(|sign| sign.starts_with(us_sign)));
        if let (Some(key), Some(typed)) = (key, typed) {
            read.learn(key, typed);
        }
    }
    labels.set_if_neq(read);
}
