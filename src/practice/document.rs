//! A position that can be painted, kept, shared and played.

use std::sync::Arc;

use super::{Dealt, pieces};
use crate::rules::{
    Board, Choice, Game, GameKind, Handling, Header, Mode, Options, Position, Recording,
    blocks::{self, Blocks},
    falling::{Pace, Placement},
    fumen::Sequel,
    fusion::{self, Fusion, SetupError},
    notation::{self, Rows},
    puzzle::{Fault, Goal, Puzzle},
    twenty48::Twenty48,
};

/// Of the pieces on later pages, this many stand in for a queue that was not given.
const MOST_IMPLIED_PIECES: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// The rows that stand on the floor. Any above them are empty.
    pub rows: Rows,
    /// The piece in play, and those that follow.
    pub queue: Vec<Dealt>,
    pub hold: Option<Dealt>,
    pub slides: u8,
    /// The move that the page shows.
    pub piece: Option<Placement>,
    pub comment: String,
    pub sequel: Sequel,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    /// It is empty until the position has been saved.
    pub name: String,
    /// The game that it is played in, as [`Document::options_for`] gives it.
    pub options: Options,
    /// There is always one, and only Blocks has more.
    pub pages: Vec<Arc<Page>>,
    /// The place of the open page.
    pub place: usize,
    pub goal: Option<Goal>,
}

impl Document {
    /// Returns the game without a clock that has the same board and the same turns as `like`.
    pub fn options_for(like: Options) -> Options {
        let is_usual = |choice| like.get(choice) == like.usual(choice);
        let mode = match like.kind() {
            GameKind::Twenty48 => Mode::Classic,
            _ if is_usual(Choice::Width) && is_usual(Choice::Height) => Mode::Zen,
            _ => Mode::Custom,
        };
        let options = Options::new(like.kind(), mode).expect("the game has this mode");
        let kept = [
            Choice::Rules,
            Choice::Wide,
            Choice::Size,
            Choice::EvenOdds,
            Choice::Width,
            Choice::Height,
        ];
        let values =
            kept.map(|choice| (choice, like.get(choice))).into_iter().chain([(Choice::Gravity, 0)]);
        values.fold(options, |options, (choice, value)| {
            options.with(choice, value).unwrap_or(options)
        })
    }

    pub fn new(like: Options, mut page: Page) -> Self {
        page.trim();
        let options = Self::options_for(like);
        Self { name: String::new(), options, pages: vec![page.into()], place: 0, goal: None }
    }

    /// Returns what the room shows before anything has been painted.
    pub fn sample(kind: GameKind) -> Self {
        let (rows, queue) = match kind {
            GameKind::Blocks => (
                notation::read_letters(&["LLL.....SS", "LOO....SST", "JOO...ZZTT", "JJJ....ZZT"]),
                "ITJSO",
            ),
            GameKind::Fusion => (
                notation::read_numbers(&["4 . . . . .", "8 2 . . . .", "16 8 . . 4 8"]),
                "L 2 4 2 2, O 4 2 2 8",
            ),
            GameKind::Twenty48 => {
                (notation::read_numbers(&[". . 2 .", "4 8 2 .", "16 32 8 2", "256 128 64 4"]), "")
            }
        };
        let (rows, queue) =
            rows.ok().zip(pieces::read_pieces(queue, kind).ok()).expect("the samples are valid");
        Self::new(Options::standard(kind), Page { rows, queue, ..Page::default() })
    }

    /// Takes the position of a game that is played with these options, once its last move is over.
    pub fn of_game(game: &Game, options: Options) -> Self {
        let mut game = game.clone();
        game.pass(0);
        let (board, grid) = (game.board(), game.board().grid());
        let coming = match board {
            Board::Blocks(blocks) => blocks.known_shapes().map(pieces::plain).collect(),
            Board::Fusion(fusion) => fusion.known_pieces().map(pieces::of_piece).collect(),
            Board::Twenty48(_) => Vec::new(),
        };
        let in_play =
            board.well().and_then(|well| well.piece()).map(|(piece, _)| pieces::of_piece(piece));
        let page = Page {
            rows: notation::rows_of(grid, grid.stack_height()),
            queue: in_play.into_iter().chain(coming).collect(),
            hold: board.well().and_then(|well| well.held()).map(pieces::of_piece),
            slides: board.fusion().map_or(0, Fusion::slides),
            ..Page::default()
        };
        // A puzzle's options do not tell its width.
        let is_wide = grid.width() == fusion::WELLS[1].0 as i32;
        let options = Self::options_for(options);
        Self::new(options.with(Choice::Wide, is_wide.into()).unwrap_or(options), page)
    }

    pub fn of_position(position: &Position) -> Self {
        let (rows, queue, hold) = position.parts();
        let (queue, hold) =
            (queue.iter().copied().map(pieces::plain).collect(), hold.map(pieces::plain));
        Self::new(position.options(), Page { rows: rows.clone(), queue, hold, ..Page::default() })
    }

    pub fn of_puzzle(puzzle: &Puzzle) -> Self {
        let mut document =
            Self::of_game(&Game::from_puzzle(puzzle), Options::standard(GameKind::Fusion));
        document.goal = Some(puzzle.goal);
        document
    }

    /// Returns whether the two hold the same, whatever they are called and whichever page is open.
    pub fn is_like(&self, other: &Self) -> bool {
        (&self.pages, self.options, self.goal) == (&other.pages, other.options, other.goal)
    }

    pub fn kind(&self) -> GameKind {
        self.options.kind()
    }

    pub fn page(&self) -> &Page {
        &self.pages[self.place]
    }

    pub fn page_mut(&mut self) -> &mut Page {
        Arc::make_mut(&mut self.pages[self.place])
    }

    /// Returns the board that shows the open page.
    pub fn shown(&self) -> Board {
        self.options.showing(&self.page().rows).expect("a page fits its board")
    }

    /// Returns the page's queue, or without one the pieces that this page and the later ones show.
    pub fn queue(&self) -> Vec<Dealt> {
        let placed = self.pages[self.place..].iter().filter(|page| !page.sequel.is_frozen);
        let implied = placed.filter_map(|page| Some(pieces::plain(page.piece?.shape)));
        match &self.page().queue[..] {
            [] => implied.take(MOST_IMPLIED_PIECES).collect(),
            given => given.into(),
        }
    }

    fn fusion_setup(&self) -> fusion::Setup {
        let Page { rows, hold, slides, .. } = self.page();
        fusion::Setup {
            board: rows.clone(),
            queue: self.queue(),
            hold: *hold,
            slides: (*slides).into(),
            ..Default::default()
        }
    }

    /// Returns the board that play begins with. The seed deals what the page does not give.
    pub fn board(&self, seed: u64, pace: Pace) -> Result<Board, Fault> {
        let (options, page) = (self.options, self.page());
        Ok(match self.kind() {
            GameKind::Blocks => {
                let queue = self.queue().into_iter().map(|(shape, _)| shape).collect();
                let setup = blocks::Setup {
                    board: page.rows.clone(),
                    queue,
                    hold: page.hold.map(|(shape, _)| shape),
                };
                Board::Blocks(Blocks::from_setup(options.for_blocks(), seed, pace, &setup)?.into())
            }
            GameKind::Fusion => {
                let game =
                    Fusion::from_setup(options.for_fusion(), seed, pace, &self.fusion_setup());
                Board::Fusion(game.map_err(fault)?.into())
            }
            GameKind::Twenty48 if page.rows.is_empty() => options.board(seed, pace),
            GameKind::Twenty48 => Board::Twenty48(
                Twenty48::from_rows(options.for_twenty48(), seed, &page.rows)?.into(),
            ),
        })
    }

    /// Returns the puzzle that the goal makes of the page, checked as its file would be.
    pub fn puzzle(&self) -> Option<Result<Puzzle, Fault>> {
        let (goal, wide) = (self.goal?, self.options.is_on(Choice::Wide));
        let mut setup = fusion::Setup { hold: None, ..self.fusion_setup() };
        if setup.queue.is_empty() {
            return Some(Err(Fault::Missing("pieces")));
        } else if setup.board.is_empty() {
            // A file tells the well's width by its rows.
            setup.board.push(vec![None; fusion::WELLS[usize::from(wide)].0]);
        }
        Some(Puzzle::new(goal, wide, setup).map_err(fault).and_then(|mut puzzle| {
            puzzle.title = Some(self.name.clone()).filter(|name| !name.is_empty());
            puzzle.to_string().parse::<Puzzle>().map_err(|error| error.fault)
        }))
    }

    /// Starts a game from the open page. It cannot be replayed, so it is never stored.
    pub fn play(&self, seed: u64, handling: Handling) -> Result<Recording, Fault> {
        let header = Header { handling, ..Header::new(self.options, seed) };
        if let Some(puzzle) = self.puzzle() {
            let options =
                Options::new(GameKind::Fusion, Mode::Puzzles).expect("Fusion has puzzles");
            return Ok(Recording::new(Header { options, puzzle: Some(puzzle?.into()), ..header }));
        }
        let game = Game::from_board(self.board(seed, Pace::Timed(handling))?);
        Ok(Recording::of_position(header, game.in_mode(self.options)))
    }
}

fn fault(error: SetupError) -> Fault {
    match error {
        SetupError::Notation(error) => Fault::Notation(error),
        SetupError::Unsettled(step, _) => Fault::Unsettled(step),
        SetupError::Slides(_) => {
            Fault::Count { field: "slides", range: 0..=fusion::MOST_SLIDES.into() }
        }
    }
}
