//! Where the window opens, and how large.

use std::process::{Command, Stdio};

use serde_json::json;

use crate::{
    desktop::{Display, Running, Window, wait_until},
    stored::outcome,
};

fn geometry(display: &Display) -> String {
    let find = "search --sync --onlyvisible --name ^Tilefall$ getwindowgeometry";
    let (_, report, _) = outcome(display.on(Command::new("xdotool")).args(find.split(' ')));
    report.lines().skip(1).collect()
}

/// Closes the window, and opens another that must come to stand in its place.
fn reopen<'a>(display: &'a Display, mut window: Window) -> Window<'a> {
    let left = geometry(display);
    window.keys("Escape y");
    assert!(window.game.0.wait().unwrap().success());
    let window = Window::open(display, &[]);
    wait_until(&left, || (geometry(display) == left).then_some(()));
    window
}

fn move_and_resize(window: &mut Window) {
    window.xdotool("windowsize %1 700 500 windowmove %1 210 130");
    window.wait_for("the new size", |report| report["window"] == json!([700.0, 500.0]));
}

#[test]
fn the_first_window_fits_a_laptop_at_150_percent() {
    let display = Display::of_size("1920x1080");
    let _window = Window::watch(&display, display.game().env("WINIT_X11_SCALE_FACTOR", "1.5"));
    assert!(geometry(&display).ends_with("1707x960"), "{}", geometry(&display));
}

#[test]
fn a_window_comes_back_where_and_as_large_as_it_was_left() {
    let display = Display::start();
    let mut window = Window::open(&display, &[]);
    move_and_resize(&mut window);
    let _window = reopen(&display, window);
    assert!(geometry(&display).contains("210,130"));
}

#[test]
#[ignore = "needs Openbox"]
fn a_framed_window_does_not_creep_and_keeps_its_place_behind_a_full_or_maximised_one() {
    let display = Display::start();
    let wmctrl =
        |arguments: &str| outcome(display.on(Command::new("wmctrl")).args(arguments.split(' '))).0;
    let _manager =
        Running(display.on(Command::new("openbox")).stderr(Stdio::null()).spawn().unwrap());
    wait_until("the window manager", || (wmctrl("-m") == 0).then_some(()));
    let mut window = Window::open(&display, &[]);
    move_and_resize(&mut window);
    let mut window = reopen(&display, window);

    let placed = geometry(&display);
    window.keys("F11");
    window.wait_for("the whole screen", |report| report["window"] == json!([1400.0, 900.0]));
    let mut window = reopen(&display, window);
    window.keys("F11");
    wait_until("the place before", || (geometry(&display) == placed).then_some(()));

    wmctrl("-F -r Tilefall -b add,maximized_vert,maximized_horz");
    window.wait_for("the whole width", |report| report["window"][0] == 1400.0);
    let mut window = reopen(&display, window);
    wmctrl("-F -r Tilefall -b remove,maximized_vert,maximized_horz");
    window.wait_for("the size before", |report| report["window"] == json!([700.0, 500.0]));
}
