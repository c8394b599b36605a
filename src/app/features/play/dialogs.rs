//! What covers a game: the pause menu, and the question before it is left.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            devices::Device,
            layout::{Form, Layout},
            library::Library,
            routes::{Navigate, PracticeAction, TransferAction},
            screen::{Departure, Phase, Screen},
            strings::LocalizedText,
            theme,
        },
        input::{Context, KeyPrompts},
        session::{ActiveGame, AutoplayDialog, GameAction, Session},
        shell::{
            dialogs::{Dialogs, WIDTH, answer, centred, fate_of_game, half, spawn_button_lines},
            facts,
        },
        widgets::{
            Focus, TARGET, button, column, heavy, label, plain, primary_button, prompt_grid, row,
        },
    },
    rules::{Choice, Options},
};

pub(super) fn spawn(mut dialogs: Dialogs, game: ActiveGame, library: Res<Library>) {
    let (Some(phase), Some(options), None) = (game.phase(), game.options(), dialogs.open.0) else {
        return;
    };
    match phase {
        Phase::Loading => dialogs.spawn(|body, _, _| {
            body.spawn(heavy("loading", 22.0, theme::TEXT));
        }),
        Phase::Paused if game.session.opening.is_online => dialogs.spawn(|body, _, _| {
            let ways = [answer("resume", GameAction::Resume), answer("give-up", GameAction::Quit)];
            body.spawn(half(10.0)).with_children(|menu| {
                menu.spawn(centred(heavy("round-goes-on", 22.0, theme::TEXT)));
                spawn_button_lines(menu, &[ways], 10.0);
            });
        }),
        Phase::Asking { .. } if game.session.opening.is_online => {
            dialogs.ask("ask-give-up", "round-goes-on", "give-up")
        }
        Phase::Paused => dialogs
            .spawn(|body, layout, prompts| pause(body, &game.session, options, prompts, layout)),
        Phase::Asking { about: Departure::NewGame(new), .. } => {
            let size = new.get(Choice::Size);
            let id = if size == options.get(Choice::Size) { "ask-restart" } else { "ask-resize" };
            dialogs.ask(LocalizedText::new(id).with_text("size", size), "ask-ends-here", "restart")
        }
        Phase::Asking { about: Departure::Leave, .. } => {
            dialogs.ask("ask-quit", fate_of_game(&library), "quit")
        }
        Phase::Asking { about: Departure::HandOver, .. } => {
            dialogs.ask("ask-bot", "ask-bot-detail", "autoplay")
        }
        Phase::Countdown | Phase::Running | Phase::Ending | Phase::Results => {}
    }
}

/// Chooses the focus for each phase. The harmless answer has it, so that a stray Space or Enter
/// loses nothing.
pub(super) fn choose_focus(phase: Res<State<Phase>>, mut focus: ResMut<Focus>) {
    focus.0 = match **phase {
        Phase::Loading | Phase::Countdown | Phase::Running | Phase::Ending => None,
        Phase::Paused => Some(GameAction::Resume.into()),
        Phase::Asking { .. } => Some(GameAction::No.into()),
        Phase::Results => return,
    };
}

fn pause(
    body: &mut ChildSpawnerCommands,
    session: &Session,
    options: Options,
    prompts: &KeyPrompts,
    layout: &Layout,
) {
    let autoplay = (options.has_autoplay() && !session.is_in_drill())
        .then(|| button("autoplay", AutoplayDialog, true));
    body.spawn((
        Node { width: px(layout.pick(WIDTH, 240.0, WIDTH)), ..column(10.0) },
        children![
            centred(heavy("paused", 30.0, theme::TEXT)),
            (
                row(10.0),
                Children::spawn((
                    Spawn(primary_button("resume", GameAction::Resume, TARGET)),
                    SpawnIter(autoplay.into_iter())
                ))
            ),
            (
                row(10.0),
                children![
                    button("restart", GameAction::Restart, true),
                    button("quit", GameAction::Quit, true)
                ]
            ),
            (
                row(10.0),
                children![
                    button("how-to-play", Navigate::Open(Screen::Help), true),
                    button("settings", Navigate::Open(Screen::Settings), true)
                ]
            ),
        ],
    ))
    .with_children(|buttons| {
        let paint = answer("paint-here", PracticeAction::TakePosition)
            .filter(|_| session.opening.practice.is_some());
        let copy = answer("copy-fumen", TransferAction::CopyFumen)
            .filter(|_| options.fits_a_fumen() && !options.spec().is_drill());
        spawn_button_lines(buttons, &[[paint, copy]], 10.0);
    });
    // The keys that pause, restart and quit are already at the foot of the screen.
    let mut keys = prompts.of(Context::Playing(options));
    keys.retain(|prompt| !prompts.of(Context::Paused).iter().any(|shown| shown.key == prompt.key));
    body.spawn(half(8.0)).with_children(|help| {
        if options.is_for_two() && prompts.device() == Device::Keyboard {
            for seat in [0, 1] {
                help.spawn(label(facts::seat_name(options, seat)));
                help.spawn(prompt_grid(prompts.for_seat(seat)));
            }
            help.spawn((plain("two-players-pads", 13.0, theme::QUIET_TEXT), half(0.0)));
            return;
        }
        help.spawn(prompt_grid(keys));
        // A phone has no room for the note on the mouse, and no mouse.
        if prompts.device() == Device::Keyboard && layout.form != Form::Upright {
            let mouse = if options.kind().has_well() { "mouse-falling" } else { "mouse-2048" };
            help.spawn((plain(mouse, 13.0, theme::QUIET_TEXT), half(0.0)));
        }
    });
}
