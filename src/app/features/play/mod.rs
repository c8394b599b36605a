//! The play screen: a board with its panels around it.

mod brief;
pub mod callouts;
mod countdown;
mod dialogs;
mod falling;
mod figures;
pub mod flight;
mod panels;
mod previews;
mod readouts;
mod slide_note;
mod splits;
mod thumb_pad;
mod twenty48;
mod versus;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            devices::Device,
            layout::{Form, Layout},
            library::Preferences,
            routes::{CoachAction, Navigate},
            screen::Screen,
            stage::Stage,
        },
        board::BoardId,
        input::{Context, KeyPrompts},
        render::{Art, BoardSlot, MainSlot},
        session::{Autoplay, GameAction, PlayerGame},
        shell::{
            ControlBar, OnScreen, RebuildStep, ShellApp, key_bar, key_bar_height, shows_a_game,
            whole_window,
        },
        widgets::{button, icon_button, pause_button, row},
    },
    rules::{Action, Board, Options, puzzle::Puzzle},
    store::settings::{Amount, Hand},
};

pub(super) fn plugin(app: &mut App) {
    let follow = (
        (
            readouts::update_numbers,
            readouts::update_bars,
            readouts::update_best_tile,
            readouts::dim_idle_buttons,
            splits::update,
        ),
        (previews::update, flight::launch).chain(),
        (callouts::announce, callouts::float_points, slide_note::explain_slide).chain(),
        countdown::show,
        versus::update,
    );
    app.add_to_rebuild(RebuildStep::Screen, spawn.run_if(shows_a_game))
        .add_to_rebuild(RebuildStep::PhaseFocus, dialogs::choose_focus)
        .add_to_rebuild(RebuildStep::Dialog, dialogs::spawn.run_if(in_state(Screen::Play)))
        .add_systems(Update, follow.run_if(shows_a_game).in_set(Stage::Mirror))
        .add_systems(Update, flight::steer.in_set(Stage::Style));
}

/// What an arrangement of the play screen is made from.
#[derive(Clone, Copy)]
struct Plan<'a> {
    board: &'a Board,
    options: Options,
    puzzle: Option<&'a Puzzle>,
    layout: &'a Layout,
    prompts: &'a KeyPrompts<'a>,
    is_replay: bool,
    /// Whether it is a replay or a bot that plays, so that the player needs no buttons to.
    is_watched: bool,
    /// The most coming pieces to show.
    previews: usize,
    /// The units above the hints.
    room: Vec2,
}

impl Plan<'_> {
    /// The largest board that leaves `taken` units of the room to other things.
    fn slot(&self, taken: Vec2) -> BoardSlot {
        BoardSlot::fitting(BoardId::PLAYER, self.board, self.room - taken, self.layout)
    }

    fn has_hint(&self) -> bool {
        self.options.has_coach() && !self.is_watched
    }

    /// The button that leads out of the game, after the one for a hint. In a tight row it is a sign.
    fn spawn_way_out(&self, line: &mut ChildSpawnerCommands, is_tight: bool) {
        if self.has_hint() {
            let side = self.layout.pixels(24.0);
            line.spawn(icon_button(
                Art::Bulb { side },
                side,
                CoachAction::Hint.into(),
                self.layout,
            ))
            .entry::<Node>()
            .and_modify(|mut node| {
                (node.flex_grow, node.flex_basis, node.margin.right) = (0.0, Val::Auto, px(1))
            });
        }
        match (self.is_replay, is_tight) {
            (true, _) => line.spawn(button("leave-viewer", Navigate::Back, true)),
            (_, true) => line.spawn(pause_button()),
            _ => line.spawn(button("pause", GameAction::Pause, true)),
        };
    }

    fn has_undo(&self) -> bool {
        self.options.has_undo() && !self.is_watched
    }

    fn undo_buttons(&self, gap: f32) -> impl Bundle + use<> {
        let travel = |words: &'static str, action| button(words, GameAction::Play(action), true);
        (row(gap), children![travel("undo", Action::Undo), travel("redo", Action::Redo)])
    }

    fn board_node(&self, slot: BoardSlot) -> impl Bundle + use<> {
        let [width, height] =
            slot.outer_size().to_array().map(|pixels| px(self.layout.units(pixels)));
        (slot, MainSlot, Node { width, height, flex_shrink: 0.0, ..default() })
    }
}

pub(super) fn spawn(
    player: PlayerGame,
    preferences: Res<Preferences>,
    bot: Res<Autoplay>,
    screen: Res<State<Screen>>,
    layout: Res<Layout>,
    prompts: KeyPrompts,
    mut commands: Commands,
) {
    let PlayerGame { boards, session } = player;
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let is_replay = **screen == Screen::Watch;
    let is_watched = is_replay || bot.is_on();
    // The bar of the viewer or the bot, or the on-screen buttons, leave room for hints only in a large window.
    let hand =
        preferences.touch_buttons.filter(|_| !is_watched && prompts.device() != Device::Gamepad);
    let has_prompts = (!is_watched && hand.is_none()) || layout.form == Form::Wide;
    let foot = f32::from(has_prompts) * key_bar_height(&layout)
        + f32::from(is_watched) * ControlBar::height(&layout);
    let pad = hand.map_or(Vec2::ZERO, |_| thumb_pad::room(&layout));
    let room = layout.size - Vec2::Y * foot - pad;
    let puzzle = session.opening.puzzle.as_deref();
    // A puzzle cannot be solved without seeing its pieces.
    let previews = puzzle
        .map_or(preferences[Amount::Previews].into(), |puzzle| puzzle.setup().queue.len() - 1);
    let plan = Plan {
        board: game.board(),
        options,
        puzzle,
        layout: &layout,
        prompts: &prompts,
        is_replay,
        is_watched,
        previews,
        room,
    };
    commands.spawn((OnScreen, whole_window(0.0))).with_children(|screen| {
        let margin = match hand {
            Some(Hand::Left) => UiRect::new(px(pad.x), px(0), px(0), px(pad.y)),
            _ => UiRect::new(px(0), px(pad.x), px(0), px(pad.y)),
        };
        let above_hints = Node {
            position_type: PositionType::Relative,
            width: px(room.x),
            height: px(room.y),
            margin,
            ..whole_window(0.0)
        };
        screen.spawn(above_hints).with_children(|area| {
            if options.opponent().is_some() {
                versus::spawn(area, plan)
            } else if options.kind().has_well() {
                falling::spawn(area, plan)
            } else {
                twenty48::spawn(area, plan)
            }
        });
        if let Some(hand) = hand {
            thumb_pad::spawn(screen, game.board(), hand, &layout);
        }
        if is_watched {
            screen.spawn(ControlBar);
        }
        if has_prompts {
            screen.spawn(key_bar(
                match (is_replay, is_watched) {
                    (true, _) => prompts.of(Context::Watching),
                    (_, true) => prompts.for_autoplay(options),
                    // Each has their keys under their well.
                    _ if options.is_for_two()
                        && layout.form == Form::Wide
                        && prompts.device() == Device::Keyboard =>
                    {
                        Vec::from_iter(prompts.of(Context::Playing(options)).pop())
                    }
                    _ => prompts.of(Context::Playing(options)),
                },
                &layout,
            ));
        }
    });
}
