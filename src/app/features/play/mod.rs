//! The play screen: a board with its panels around it.

pub mod banners;
mod brief;
mod buttons;
mod callouts;
mod countdown;
mod dialogs;
mod falling;
mod figures;
pub mod flight;
mod ladder;
mod level;
mod medal_goal;
mod others;
mod pacer;
mod panels;
mod previews;
mod readouts;
mod row_sums;
mod slide_note;
mod splits;
#[cfg(test)]
mod tests;
mod thumb_pad;
mod twenty48;
mod twists;
mod versus;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            devices::Device,
            layout::{Form, Layout},
            library::{Library, Preferences},
            screen::{Phase, Screen},
            stage::Stage,
        },
        board::BoardId,
        input::{Context, KeyPrompts},
        render::{BoardSlot, MainSlot},
        session::{Autoplay, PlayerGame},
        shell::{
            ControlBar, OnScreen, RebuildStep, ShellApp, key_bar, key_bar_height, shows_a_game,
            whole_window,
        },
        widgets::line,
    },
    rules::{Board, Options, Points, puzzle::Puzzle},
    store::{
        Summary,
        settings::{Amount, Hand},
    },
};

pub(super) fn plugin(app: &mut App) {
    let follow = (
        (
            readouts::update_numbers,
            readouts::update_bars,
            ladder::update,
            level::update,
            level::draw_heights,
            twists::show_floor,
            twists::follow_choices,
            medal_goal::update,
            row_sums::update_sums,
            (row_sums::update_tags, row_sums::uncover_piece).chain(),
            readouts::dim_idle_buttons,
            splits::update,
        ),
        (previews::update, flight::launch).chain(),
        (banners::announce, callouts::announce, callouts::float_points, slide_note::explain_slide)
            .chain(),
        countdown::show,
        (versus::update, versus::status::update, versus::rates::update, pacer::show_lead),
    );
    app.add_to_rebuild(
        RebuildStep::Screen,
        spawn.run_if(shows_a_game).run_if(not(in_state(Phase::Results))),
    )
    .add_to_rebuild(RebuildStep::PhaseFocus, dialogs::choose_focus)
    .add_to_rebuild(RebuildStep::Dialog, dialogs::spawn.run_if(in_state(Screen::Play)))
    .add_systems(
        Update,
        follow.run_if(shows_a_game).run_if(not(in_state(Phase::Results))).in_set(Stage::Mirror),
    )
    .add_systems(Update, pacer::keep_pace.run_if(in_state(Screen::Play)).in_set(Stage::React))
    .add_systems(Update, flight::steer.run_if(shows_a_game).in_set(Stage::Style));
}

/// What an arrangement of the play screen is made from.
#[derive(Clone, Copy)]
struct Plan<'a> {
    board: &'a Board,
    options: Options,
    puzzle: Option<&'a Puzzle>,
    /// The game whose replay is being raced.
    pacer: Option<Summary>,
    /// The names of the other boards in a room.
    others: &'a [String],
    is_online: bool,
    layout: &'a Layout,
    prompts: &'a KeyPrompts<'a>,
    is_replay: bool,
    is_in_editor: bool,
    is_in_drill: bool,
    may_slide: bool,
    /// Whether a replay or a bot is playing, so that the player needs no buttons to play with.
    is_watched: bool,
    /// The most coming pieces to show.
    previews: usize,
    /// The best result so far, on the scale of the mode's medals.
    medal_value: Option<Points>,
    /// The size of the room above the key hints, in units.
    room: Vec2,
}

impl Plan<'_> {
    fn is_practice(&self) -> bool {
        self.is_in_editor || self.is_in_drill
    }

    /// Returns the largest board that leaves `taken` units of the room to other things.
    fn slot(&self, taken: Vec2) -> BoardSlot {
        BoardSlot::fitting(BoardId::PLAYER, self.board, self.room - taken, self.layout)
    }

    fn board_node(&self, slot: BoardSlot) -> impl Bundle + use<> {
        (slot, MainSlot, slot.node(self.layout))
    }
}

fn spawn_game(area: &mut ChildSpawnerCommands, plan: Plan) {
    if plan.options.opponent().is_some() && !plan.options.is_room_battle() {
        versus::spawn(area, plan)
    } else if plan.options.kind().has_well() {
        falling::spawn(area, plan)
    } else {
        twenty48::spawn(area, plan)
    }
}

fn spawn_with_pacer(area: &mut ChildSpawnerCommands, plan: Plan) {
    let width =
        ((plan.room.x - plan.layout.pick(640.0, 400.0, 0.0)) * 0.4).clamp(72.0, 250.0).floor();
    let room = plan.room - Vec2::X * (width + 12.0);
    area.spawn(line(plan.layout.pick(12.0, 4.0, 0.0))).with_children(|both| {
        both.spawn(Node::DEFAULT).with_children(|own| spawn_game(own, Plan { room, ..plan }));
        pacer::spawn(both, plan, Vec2::new(width, 0.85 * room.y));
    });
}

pub(super) fn spawn(
    player: PlayerGame,
    preferences: Res<Preferences>,
    library: Res<Library>,
    bot: Res<Autoplay>,
    layout: Res<Layout>,
    prompts: KeyPrompts,
    mut commands: Commands,
) {
    let PlayerGame { boards, session } = player;
    let (Some(game), Some(options)) = (boards.game(BoardId::PLAYER), session.current) else {
        return;
    };
    let is_replay = prompts.screen() == Screen::Watch;
    let is_watched = is_replay || bot.is_on();
    // The bar of the viewer or the bot, or the on-screen buttons, leave room for hints only in a
    // large window.
    let hand =
        preferences.touch_buttons.filter(|_| !is_watched && prompts.device() != Device::Gamepad);
    let has_prompts = (!is_watched && hand.is_none()) || layout.form == Form::Wide;
    let foot = f32::from(has_prompts) * key_bar_height(&layout)
        + f32::from(is_watched) * ControlBar::height(&layout);
    let pad = hand.map_or(Vec2::ZERO, |_| thumb_pad::room(&layout));
    let room = layout.size - Vec2::Y * foot - pad;
    let puzzle = session.opening.puzzle.as_deref();
    // A puzzle cannot be solved without seeing its pieces.
    let previews = match puzzle.map(Puzzle::setup) {
        Some(setup) if setup.is_closed => setup.queue.len() - 1,
        Some(_) => usize::MAX,
        None => preferences[Amount::Previews].into(),
    };
    let plan = Plan {
        board: game.board(),
        options,
        puzzle,
        pacer: session.opening.pacer.as_ref().map(|pacer| pacer.summary),
        others: &session.opening.others,
        is_online: session.opening.is_online,
        layout: &layout,
        prompts: &prompts,
        is_replay,
        is_in_editor: session.is_in_editor(),
        is_in_drill: session.is_in_drill(),
        may_slide: session.has_slides(),
        is_watched,
        previews,
        medal_value: library.medal_value(options),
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
        screen.spawn(above_hints).with_children(|area| match plan.pacer {
            _ if !plan.others.is_empty() => others::spawn_with_game(area, plan),
            // On-screen buttons leave a low window no room for a second board.
            Some(_) if layout.form != Form::Upright && room.x >= 520.0 => {
                spawn_with_pacer(area, plan)
            }
            _ => spawn_game(area, plan),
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
                    // Each player has their keys under their own well.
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
