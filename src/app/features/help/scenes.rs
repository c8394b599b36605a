//! The positions that *How to play* shows. What follows from each is worked out by the rules.

use crate::rules::{
    Action::{self, *},
    Board, Direction, Game, GameKind, Input,
    blocks::{self, Blocks},
    falling::{Pace, Turn},
    fusion::{self, Fusion},
    notation,
    twenty48::{self, Twenty48},
};

const CW: Action = Turn(Turn::Clockwise);

pub struct Scene {
    /// The id of the message that explains the scene.
    pub words: &'static str,
    pub before: Game,
    pub after: Game,
    /// Whether each of the two pictures has the piece in play.
    pub shows_piece: [bool; 2],
}

/// Returns how many rows a picture of the game has.
pub fn rows(kind: GameKind) -> i32 {
    match kind {
        GameKind::Fusion => 6,
        GameKind::Blocks => 9,
        GameKind::Twenty48 => 4,
    }
}

fn position(kind: GameKind, board: &[&str], queue: &[&str]) -> Option<Board> {
    Some(match kind {
        GameKind::Fusion => {
            let queue = queue.iter().map(|piece| notation::read_numbered_piece(piece).ok());
            let (board, queue) =
                (notation::read_numbers(board).ok()?, queue.collect::<Option<_>>()?);
            let setup = fusion::Setup { board, queue, slides: 1, ..Default::default() };
            Board::Fusion(
                Fusion::from_setup(Default::default(), 0, Pace::Untimed, &setup).ok()?.into(),
            )
        }
        GameKind::Blocks => {
            let queue = vec![notation::read_shape(queue[0]).ok()?];
            let setup =
                blocks::Setup { board: notation::read_letters(board).ok()?, queue, hold: None };
            Board::Blocks(
                Blocks::from_setup(Default::default(), 0, Pace::Untimed, &setup).ok()?.into(),
            )
        }
        GameKind::Twenty48 => {
            let (options, rows) = (
                twenty48::Options::new(None, None, false).ok()?,
                notation::read_numbers(board).ok()?,
            );
            Board::Twenty48(Twenty48::from_rows(options, 1, &rows).ok()?.into())
        }
    })
}

/// Plays `actions`, and lowers the piece into the picture.
fn played(mut game: Game, actions: &[Action], rows: i32) -> Game {
    actions.iter().for_each(|&action| drop(game.play(Input::Act(action))));
    let top = game.board().tiles().map(|(pos, _)| pos.y + 1).max().unwrap_or(0);
    (rows..top).for_each(|_| drop(game.play(Input::Act(Down))));
    game
}

pub fn of(kind: GameKind) -> Vec<Scene> {
    let scene = |words, board: &[&str], queue: &[&str], approach: &[Action], deed: &[Action]| {
        let start = position(kind, board, queue).expect("the scenes are valid positions");
        let before = played(Game::from_board(start), approach, rows(kind));
        let after = played(before.clone(), deed, rows(kind));
        Scene { words, before, after, shows_piece: [deed.contains(&HardDrop), queue.len() > 1] }
    };
    let slide = |direction| [Slide(direction)];
    match kind {
        GameKind::Fusion => vec![
            scene(
                "help-fusion-merge",
                &["4 . . . . .", "8 2 . . 4 2"],
                &["O 2 4 4 8"],
                &[Left, Left],
                &[HardDrop],
            ),
            scene(
                "help-fusion-fuse",
                &["2 4 . . 4 2"],
                &["O 4 8 2 2", "T 2 4 8 4"],
                &[],
                &[HardDrop],
            ),
            scene(
                "help-fusion-slide",
                &["8 . . . . .", "16 16 . 4 . 2"],
                &["O 2 4 4 2"],
                &[],
                &slide(Direction::Right),
            ),
            scene(
                "help-fusion-chain",
                &["16 . . . . .", "2 4 8 4 . .", "16 8 . 2 4 8"],
                &["O 8 2 2 4"],
                &[Right, Right],
                &[HardDrop],
            ),
        ],
        GameKind::Blocks => vec![
            scene(
                "help-blocks-row",
                &["L.......OO", "L.Z.....OO", "LLZZ...JJJ"],
                &["L"],
                &[Right],
                &[HardDrop],
            ),
            scene(
                "help-blocks-four",
                &["S.........", "SSTTTZZOO.", "JSLTLLZZO.", "JJJLLIIII.", "OOIIIIJJJ."],
                &["I"],
                &[CW, Right, Right, Right, Right],
                &[HardDrop],
            ),
            scene(
                "help-blocks-spin",
                &["JJ......OO", "J...SSLLOO", "JZ.SSIIIIL"],
                &["T"],
                &[CW, Left, Left, Fall],
                &[CW, HardDrop],
            ),
        ],
        GameKind::Twenty48 => vec![
            scene(
                "help-2048-slide",
                &[". 2 . 2", ". . . 8", "4 . 4 .", "2 . . 16"],
                &[],
                &[],
                &slide(Direction::Left),
            ),
            scene(
                "help-2048-once",
                &[". . . .", "2 2 2 2", "2 2 4 .", "8 8 8 ."],
                &[],
                &[],
                &slide(Direction::Left),
            ),
            scene(
                "help-2048-goal",
                &[". . . .", "2 . . .", "1024 16 4 .", "1024 128 32 8"],
                &[],
                &[],
                &slide(Direction::Down),
            ),
        ],
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_picture_shows_what_its_words_say() {
        let scores =
            |kind| of(kind).iter().map(|scene| scene.after.board().score()).collect::<Vec<_>>();
        // The scenes show two merges, a row that fuses into a 16, a slide with one merge, and a row
        // followed by a merge.
        assert_eq!(scores(GameKind::Fusion), [8 + 2 * 16, 100 + 16, 32, 100 + 16 + 2 * 32]);
        assert_eq!(scores(GameKind::Twenty48), [4 + 8, 4 + 4 + 4 + 16, 2048]);
        let clear_points = |scene: &Scene| {
            let board = scene.after.board();
            board.score() - u128::from(board.well().unwrap().drop_points())
        };
        assert!(of(GameKind::Blocks).iter().map(clear_points).eq([100, 800, 1200]));
    }
}
