//! Follows the player through a level's guide, and works out the one thing to do next.

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            screen::{Phase, Screen},
            stage::Stage,
        },
        board::BoardId,
        session::{Autoplay, Guided, Hinted, PlayerGame},
    },
    coach::Move,
    rules::{
        Action, Board, Game, Input,
        falling::Turn,
        notation::{self, Rows},
        puzzle::Puzzle,
    },
};

/// One move of a guide.
struct Step {
    /// The well before the move.
    well: Rows,
    wanted: Move,
}

/// The guide of the game in hand.
#[derive(Resource, Default)]
struct Script {
    game_id: u64,
    steps: Vec<Step>,
    /// The turn at which the well was last seen as the guide has it.
    followed_to: usize,
}

/// What the guide has to say just now.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Cue {
    #[default]
    Nothing,
    /// The player is at the move with this number, counted from 1, and should do this next.
    Do(usize, Action),
    /// A level without a guide has not been touched yet.
    Intro,
    /// The last move was not the guide's, so it can show no more.
    Astray,
}

pub(super) fn plugin(app: &mut App) {
    let has_guide =
        |player: PlayerGame| player.session.current.is_some_and(|options| options.is_level());
    let forget =
        |mut cue: ResMut<Cue>, mut guided: ResMut<Guided>| (*cue, guided.0) = (Cue::Nothing, None);
    app.init_resource::<Script>()
        .init_resource::<Cue>()
        .add_systems(
            Update,
            (read_script, follow)
                .chain()
                .run_if(in_state(Phase::Running))
                .run_if(has_guide)
                .in_set(Stage::React),
        )
        .add_systems(OnExit(Phase::Running), forget)
        .add_systems(OnExit(Screen::Play), forget);
}

fn well_of(board: &Board) -> Rows {
    notation::rows_of(board.grid(), board.grid().stack_height())
}

/// Plays the guide through, as far as its moves can be made.
fn steps_of(level: &Puzzle) -> Vec<Step> {
    let (mut game, mut steps, mut holds) = (Game::from_puzzle(level), Vec::new(), false);
    for &action in level.level.iter().flat_map(|level| &level.guide) {
        let (well, turns) = (well_of(game.board()), game.board().turns());
        let Some(cells) = game.board().well().and_then(|well| well.ghost()) else { break };
        game.play(Input::Act(action));
        holds |= action == Action::Hold;
        if game.board().turns() > turns {
            let holds = std::mem::take(&mut holds);
            let wanted = if let Action::Slide(way) = action {
                Move::Slide(way)
            } else {
                Move::Place { holds, cells }
            };
            steps.push(Step { well, wanted });
        }
    }
    steps
}

fn read_script(player: PlayerGame, mut script: ResMut<Script>) {
    if script.game_id != player.session.id {
        let steps = player.session.opening.puzzle.as_deref().map(steps_of).unwrap_or_default();
        *script = Script { game_id: player.session.id, steps, followed_to: 0 };
    }
}

/// Returns the action that brings the piece nearer to the move. It is None if the piece is another
/// one, and no hold can bring the right one.
fn next_action(wanted: Move, board: &Board) -> Option<Action> {
    let (well, cells) = match wanted {
        Move::Slide(way) => return board.fusion()?.can_slide(way).then_some(Action::Slide(way)),
        Move::Place { cells, .. } => (board.well()?, cells),
    };
    let ((piece, now), ghost, goal) = (well.piece()?, well.ghost()?, wanted.placement()?);
    if piece.tiles.map(|tile| tile.id) != cells.map(|(_, tile)| tile.id) {
        return well.can_hold().then_some(Action::Hold);
    }
    let is_there = cells
        .iter()
        .all(|(cell, tile)| ghost.iter().any(|(at, own)| (at, own.face) == (cell, tile.face)));
    Some(match ((goal.quarter_turns + 4 - now.quarter_turns) % 4, goal.corner.x - now.corner.x) {
        _ if is_there => Action::HardDrop,
        // Every device has a clockwise turn, and one key is less to learn than two.
        (1.., _) => Action::Turn(Turn::Clockwise),
        (_, 0) => return None,
        (_, ..0) => Action::Left,
        (_, 1..) => Action::Right,
    })
}

fn follow(
    player: PlayerGame,
    mut script: ResMut<Script>,
    hinted: Res<Hinted>,
    autoplay: Res<Autoplay>,
    mut cue: ResMut<Cue>,
    mut guided: ResMut<Guided>,
) {
    let Some(board) = player.boards.game(BoardId::PLAYER).map(Game::board) else { return };
    let (turns, is_quiet) =
        (board.turns() as usize, hinted.0.is_some() || autoplay.is_on() || !board.can_act());
    let Script { steps, followed_to, .. } = &mut *script;
    let step = steps.get(turns).filter(|step| !is_quiet && step.well == well_of(board));
    if step.is_some() {
        *followed_to = turns;
    }
    let next = step.and_then(|step| Some((step.wanted, next_action(step.wanted, board)?)));
    let is_untouched =
        player.boards.recording(BoardId::PLAYER).is_some_and(|played| played.input_count() == 0);
    guided.set_if_neq(Guided(next.map(|(wanted, _)| wanted)));
    cue.set_if_neq(match next {
        Some((_, action)) => Cue::Do(turns + 1, action),
        None if !is_quiet && !steps.is_empty() && turns == *followed_to + 1 => Cue::Astray,
        None if steps.is_empty() && is_untouched && !is_quiet => Cue::Intro,
        None => Cue::Nothing,
    });
}
