//! The small well for trying the handling in.

use bevy::prelude::*;

use super::dialogs::SettingsDialog;
use crate::{
    app::{
        base::{
            devices::Device,
            layout::{Form, Layout},
            library::Preferences,
            screen::{OpenDialog, Screen},
            stage::Stage,
            system,
        },
        board::{BoardId, Boards},
        input::KeyPrompts,
        render::BoardSlot,
        shell::page::{caption, wide},
        widgets::{Chosen, button, column, line},
    },
    rules::{
        Board, Game, GameKind, Header, Options, Recording,
        blocks::{self, Blocks},
        falling::Pace,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_test_well.run_if(in_state(Screen::Settings)).in_set(Stage::React))
        .add_systems(OnExit(Screen::Settings), |mut boards: ResMut<Boards>| {
            boards.remove(BoardId::PRACTICE)
        });
}

/// Runs the practice well while it has the keys, and starts it again whenever it fills.
fn run_test_well(
    mut boards: ResMut<Boards>,
    preferences: Res<Preferences>,
    dialog: Res<OpenDialog>,
) {
    let handling = preferences.handling();
    if boards.game(BoardId::PRACTICE).is_none_or(|game| game.board().is_over()) {
        let header = Header::new(Options::standard(GameKind::Blocks), system::random_number());
        let low = blocks::Options { visible_rows: 8, ..default() };
        let game = Game::from_board(Board::Blocks(
            Blocks::new(low, header.seed, Pace::Timed(handling)).into(),
        ));
        boards.insert(BoardId::PRACTICE, Recording::of_position(header, game));
    }
    boards.tune(BoardId::PRACTICE, handling);
    boards.set_running(BoardId::PRACTICE, dialog.get() == Some(SettingsDialog::TestWell));
}

pub(super) fn spawn(
    body: &mut ChildSpawnerCommands,
    boards: &Boards,
    is_in_use: bool,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let Some(game) = boards.game(BoardId::PRACTICE) else { return };
    let room =
        layout.pick(Vec2::new(320.0, 320.0), Vec2::new(200.0, 176.0), Vec2::new(180.0, 150.0));
    let slot = BoardSlot::fitting(BoardId::PRACTICE, game.board(), room, layout);
    let [width, height] = slot.outer_size().to_array().map(|pixels| px(layout.units(pixels)));
    let is_upright = layout.form == Form::Upright;
    body.spawn(Node {
        flex_shrink: 0.0,
        ..if is_upright { line(12.0) } else { Node { width, ..column(8.0) } }
    })
    .with_children(|corner| {
        corner.spawn((
            slot,
            Node {
                width,
                height,
                flex_shrink: 0.0,
                margin: UiRect::top(px(layout.units(slot.overhang()))),
                ..default()
            },
        ));
        let side = if is_upright {
            Node { flex_direction: FlexDirection::Column, row_gap: px(8), ..wide() }
        } else {
            column(8.0)
        };
        corner.spawn(side).with_children(|side| {
            let words = if is_in_use { "practice-stop" } else { "practice-start" };
            side.spawn(button(words, SettingsDialog::TestWell, false))
                .insert_if(Chosen, || is_in_use);
            if layout.form != Form::Short {
                side.spawn(caption(match prompts.device() {
                    Device::Keyboard => "practice-about",
                    Device::Touch => "practice-touch",
                    Device::Gamepad => "practice-gamepad",
                }));
            }
        });
    });
}
