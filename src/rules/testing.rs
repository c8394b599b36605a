//! Set positions and seeded inputs for tests.

use rand::{RngExt, SeedableRng};

use super::{
    Action, Board, Direction, EntryKey, Event, Game, GameKind, Generator, Grid, Handling, HeldKey,
    Input, Number, Options, Playback, Points, Pos, Recording, TICK_MS, TileMint,
    blocks::{self, Blocks},
    falling::{Pace, Turn},
    fusion::{self, Fusion, Twist},
    notation,
    twenty48::{self, Twenty48},
};

pub const CW: Action = Action::Turn(Turn::Clockwise);
pub const CCW: Action = Action::Turn(Turn::Anticlockwise);
pub const FLIP: Action = Action::Turn(Turn::Half);

/// Reads options from a link's query, such as `game=blocks&mode=sprint`.
pub fn options(query: &str) -> Options {
    Options::from_query(query).unwrap()
}

/// Returns every mode of every game with its usual options, and the first of its editions.
pub fn every_mode() -> impl Iterator<Item = Options> {
    let modes =
        |kind: GameKind| kind.modes().iter().filter_map(move |&mode| Options::new(kind, mode));
    let first = |options: Options| options.numbered((!options.mode().takes_seed()).into());
    GameKind::ALL.into_iter().flat_map(modes).map(first)
}

pub fn timed() -> Pace {
    Pace::Timed(Handling::default())
}

pub fn press(key: HeldKey) -> Input {
    Input::Press { key, lag_ms: 0 }
}

/// Returns generators for a property test, each with the seed that a failure should print.
pub fn seeds(count: u64) -> impl Iterator<Item = (u64, Generator)> {
    (0..count).map(|seed| (seed, Generator::seed_from_u64(seed)))
}

pub fn pick<T: Copy>(rng: &mut Generator, items: &[T]) -> T {
    items[rng.random_range(0..items.len())]
}

pub fn random_input(rng: &mut Generator) -> Input {
    let key = pick(rng, &HeldKey::ALL);
    let slide = Action::Slide(pick(rng, &Direction::ALL));
    let action =
        pick(rng, &[Action::Left, Action::Right, CW, CCW, FLIP, Action::Hold, Action::HardDrop]);
    pick(
        rng,
        &[
            press(key),
            Input::Release(key),
            Input::Act(slide),
            Input::Act(action),
            Input::Act(action),
        ],
    )
}

/// Gives `inputs` random inputs, changes of handling among them, at uneven times.
pub fn play_randomly(played: &mut Recording, rng: &mut Generator, inputs: usize) {
    for _ in 0..inputs {
        let tune = Input::Tune(Handling::from_numbers(
            [200, 50, 40, 200, 300].map(|most| rng.random_range(0..most)),
            [60, 8].map(|most| rng.random_range(0..most)),
        ));
        let entry =
            Input::Entry { key: pick(rng, &EntryKey::ALL), is_down: rng.random_ratio(1, 4) };
        let rare = [tune, entry].get(rng.random_range(0..30_u32) as usize).copied();
        played.push(rare.unwrap_or_else(|| random_input(rng)));
        (0..pick(rng, &[0, 0, 1, 20, 150])).for_each(|_| drop(played.game.tick()));
    }
    played.game.tick();
}

/// Returns a grid with small numbers scattered over its lowest `rows` rows.
pub fn random_grid(rng: &mut Generator, width: i32, height: i32, rows: i32) -> Grid {
    let (mut grid, mut mint) = (Grid::new(width, height), TileMint::default());
    let tenths_filled = rng.random_range(3..=10);
    for pos in (0..rows).flat_map(|y| (0..width).map(move |x| Pos::new(x, y))) {
        if rng.random_range(0..10) < tenths_filled {
            grid.put(pos, mint.numbered(Number(rng.random_range(1..=4))));
        }
    }
    grid
}

/// Returns a level without an end, in which every twist comes on the pieces. `more` adds fields.
pub fn twisted_level(rng: &mut Generator, more: &str) -> Game {
    let mix = Twist::ALL
        .map(|twist| format!("{} every {}", twist.name(), rng.random_range(1..=7)))
        .join(", ");
    let (seed, count) = (rng.random::<u32>(), rng.random_range(1..=4));
    let goal = Number::LARGEST_GIVEN.value();
    let row = if seed % 4 == 0 { "# . . . . . . 8a" } else { "4i . . . . ." };
    let text = format!(
        "goal: tile {goal}\nstars: 999 1 1\nslides: 3\nseed: {seed}\ntwists: {mix} count {count}\n{more}\n{row}"
    );
    Game::from_puzzle(&text.parse().unwrap())
}

/// Returns the actions that take the piece to any of its resting places, without the drop.
pub fn random_route(rng: &mut Generator, game: &Game) -> Vec<Action> {
    let mut routes = game.board().well().unwrap().routes(&[Turn::Clockwise]);
    // Low places keep a game going for long enough to fill rows.
    routes.sort_by_key(|(at, _)| at.lowest_row());
    routes.swap_remove(rng.random_range(0..routes.len().min(8))).1
}

pub fn numbers(height: i32, rows: &[&str]) -> Grid {
    let rows = notation::read_tiles(rows).unwrap();
    let mut grid = Grid::new(rows[0].len() as i32, height);
    notation::fill(&mut grid, &rows, &mut TileMint::default()).unwrap();
    grid
}

pub fn tile_sum(grid: &Grid) -> Points {
    grid.tiles().filter_map(|(_, tile)| tile.number()).map(Number::value).sum()
}

pub fn twenty48(rows: &[&str]) -> Game {
    let options = twenty48::Options::new(Some(rows.len() as i64), None, false).unwrap();
    let game = Twenty48::from_rows(options, 1, &notation::read_numbers(rows).unwrap()).unwrap();
    Game::from_board(Board::Twenty48(game.into()))
}

pub fn blocks(pace: Pace, rows: &[&str], queue: &str) -> Game {
    blocks_with(blocks::Options::default(), pace, rows, queue)
}

pub fn blocks_with(options: blocks::Options, pace: Pace, rows: &[&str], queue: &str) -> Game {
    let queue = queue.chars().map(|letter| notation::read_shape(&letter.to_string()).unwrap());
    let board = notation::read_letters(rows).unwrap();
    let setup = blocks::Setup { board, queue: queue.collect(), hold: None };
    Game::from_board(Board::Blocks(Blocks::from_setup(options, 1, pace, &setup).unwrap().into()))
}

pub fn fusion(pace: Pace, rows: &[&str], queue: &[&str], slides: u64) -> Game {
    let queue = queue.iter().map(|text| notation::read_numbered_piece(text).unwrap()).collect();
    let setup = fusion::Setup {
        board: notation::read_tiles(rows).unwrap(),
        queue,
        slides,
        ..Default::default()
    };
    let game = Fusion::from_setup(fusion::Options::default(), 1, pace, &setup).unwrap();
    Game::from_board(Board::Fusion(game.into()))
}

impl Recording {
    pub fn playback(&self) -> Playback {
        Playback::new(self.header.clone(), self.logs(), self.game.ticks())
    }
}

impl Game {
    pub fn act(&mut self, actions: &[Action]) -> Vec<Event> {
        actions.iter().flat_map(|&action| self.play(Input::Act(action))).collect()
    }

    pub fn wait(&mut self, ms: u32) -> Vec<Event> {
        (0..ms / TICK_MS).flat_map(|_| self.tick()).collect()
    }

    /// Returns the leftmost column and the lowest row of the piece in play.
    pub fn piece_corner(&self) -> (i32, i32) {
        let (_, placement) = self.board().well().unwrap().piece().expect("a piece is in play");
        (placement.cells().iter().map(|cell| cell.x).min().unwrap(), placement.lowest_row())
    }
}
