//! What the game goes on to do with something that it has read.

use crate::{practice::Document, store::settings::ColourSet};
use std::pin::pin;

use rand::RngExt;

use crate::{
    bots::{Bot, Player, Strategy, View, think_while, twenty48::network::built_in},
    coach,
    launch::{self, Launch},
    rules::{
        Action, Board, Day, Direction, Game, GameKind, Generator, Header, Input, Moment, Options,
        Recording, State, query,
        testing::{pick, play_randomly},
    },
    store::{
        Aids, Replay, Summary,
        import::Import,
        progress::Dailies,
        records::{self, Lifetime, Table},
        settings::Settings,
        tests::{Memory, formats::plays_true, played},
    },
};

/// How many slices of a replay or a search are run. A valid replay may last for hours, and a deep
/// search for minutes, so it is enough that the first few slices end.
const MOST_SLICES: usize = 8;

pub fn think_a_little<T>(thought: impl Future<Output = T>) -> Option<T> {
    let mut slices = 0..MOST_SLICES;
    think_while(pin!(thought), || slices.next().is_some())
}

/// Imports a file and uses what it holds. Returns whether it held anything usable.
pub fn import(file: &[u8], rng: &mut Generator) -> bool {
    match Import::read(file) {
        Ok(Import::Replay(replay)) => watch(&replay, rng),
        Ok(Import::Backup(backup)) => {
            assert_eq!(Import::read(&backup.to_bytes()).map(drop), Ok(()));
            let memory = Memory::default();
            let mut store = memory.open();
            store.restore(*backup, crate::store::Share::Everything);
            assert!(store.achievements().iter().all(|each| each.done <= each.goal));
            store.undo_import();
            let mut reopened = memory.open();
            assert!(reopened.games().eq(store.games()) && reopened.saves() == store.saves());
            assert_eq!(reopened.new_problems(), []);
            rank(&store.games().copied().collect::<Vec<_>>());
            let games = store.watchable();
            if !games.is_empty() {
                watch(&reopened.replay(pick(rng, &games).key()).unwrap(), rng);
            }
        }
        Ok(Import::Puzzle(Ok(puzzle))) => {
            assert_eq!(puzzle.to_string().parse().as_ref(), Ok(&*puzzle));
            let mut game = Game::from_puzzle(&puzzle);
            game.act(&vec![Action::HardDrop; puzzle.setup().queue.len()]);
            assert!(game.ending().is_some() || !puzzle.setup().is_closed, "it outlasts its pieces");
            puzzle.may_slide();
            let options = Options::new(GameKind::Fusion, puzzle.mode()).unwrap();
            let puzzle = Some(puzzle.into());
            play(Header { puzzle, ..Header::new(options, 1) }, rng);
        }
        Ok(Import::Fumen(Ok(position)) | Import::Position(position)) => {
            let Launch { game, position, .. } = Launch::of_position(position);
            play(Header { position, ..Header::new(game.unwrap(), 1) }, rng);
        }
        Ok(Import::Practice(document)) => practise(*document, rng),
        Ok(Import::Colours(set)) => {
            assert_eq!(ColourSet::find(&set.to_string()).map(|it| it.palette), Some(set.palette))
        }
        Ok(Import::Link(query)) => return follow(&query, rng),
        Ok(Import::Puzzle(Err(_)) | Import::Fumen(Err(_))) | Err(_) => return false,
    }
    true
}

/// Returns whether the link starts a game.
pub fn follow(query: &str, rng: &mut Generator) -> bool {
    let open = |query: &str| Launch::from_query(|name| query::parameter(query, name));
    let launch = open(query).unwrap_or_default();
    let (Some(options), seed) = (launch.game, launch.seed.unwrap_or(0)) else { return false };
    let copied = open(&launch::link(options, seed, None)[1..]).unwrap();
    assert_eq!((copied.game, copied.seed.unwrap_or(0)), (Some(options), seed));
    let edition = options.edition.max(options.mode().has_puzzle().into());
    let header = Header::new(options.numbered(edition), seed);
    if let Some(Ok(Player { strategy, .. })) = launch.player(&[]) {
        make_a_move(&strategy, &mut Game::new(&header));
    }
    play(header, rng);
    true
}

pub fn play(header: Header, rng: &mut Generator) {
    let replay = play_on(Recording::new(header), rng);
    assert!(plays_true(&replay));
    keep(&replay);
}

fn play_on(mut recording: Recording, rng: &mut Generator) -> Replay {
    for action in [Action::HardDrop, Action::Undo, Action::Redo, Action::HardDrop] {
        recording.push(Input::Act(action));
        play_randomly(&mut recording, rng, 2);
        look_at(recording.game.board());
    }
    Replay::of(&recording, rng.random(), Aids::default(), 1_800_000_000)
}

/// Works out what a screen would show of the board.
pub fn look_at(board: &Board) {
    serde_json::to_string(&State::of(board)).unwrap();
    if let Board::Fusion(fusion) = board {
        fusion.forecast_drop();
        Direction::ALL.into_iter().for_each(|way| drop(fusion.forecast_slide(way)));
    }
}

pub fn make_a_move(strategy: &Strategy, game: &mut Game) {
    if strategy.needs_network() {
        built_in();
    }
    let Some(view) = View::of(game.board()) else { return };
    let (mut bot, turns) = (Bot::new(strategy, game.board().kind(), 1), game.board().turns());
    if let Some(actions) = think_a_little(bot.plan(&view)) {
        game.act(&actions);
        assert!(game.board().turns() > turns || game.board().is_over(), "{actions:?} is no move");
    }
}

pub fn watch(replay: &Replay, rng: &mut Generator) {
    assert_eq!(Replay::from_text(&replay.to_text(None)).as_ref(), Ok(replay));
    replay.file_name();
    keep(replay);
    let mut playback = replay.playback();
    let Some(end) = (0..MOST_SLICES).find_map(|_| playback.survey().cloned()) else { return };
    let _ = replay.check(&end);
    let moments = [
        Moment::Tick(rng.random_range(0..=end.ticks())),
        Moment::Move(rng.random_range(0..=end.moves_made())),
        Moment::End,
    ];
    assert!(playback.seek(Moment::End) && *playback.game() == end);
    assert!(playback.seek(pick(rng, &moments)));
    keep(&play_on(playback.take_over(), rng));
    if !replay.summary.options.spec().is_drill() && rng.random_ratio(1, 8) {
        think_a_little(coach::review(playback, Default::default(), &mut |_| {}));
    }
}

/// Saves and records a replay beside an ordinary game. Neither may be lost, however odd the replay
/// is.
pub fn keep(replay: &Replay) {
    let (memory, mut ordinary) = (Memory::default(), played(GameKind::Twenty48, 0, 0));
    ordinary.summary.id = !replay.summary.id;
    let mut store = memory.open();
    store.save(replay.clone());
    store.save(ordinary.clone());
    assert!(memory.open().saves().iter().any(|save| save.summary.id == ordinary.summary.id));
    store.finish(ordinary);
    store.finish(replay.clone());
    let mut store = memory.open();
    assert_eq!(store.games().count(), 2);
    // Only a forged game can be played on past the last tick that a file can hold.
    if replay.summary.outcome.ticks <= 1 << 40 {
        assert_eq!(store.replay(replay.summary.key()).as_ref(), Some(replay));
        assert_eq!(store.new_problems(), []);
    }
    rank(&[replay.summary]);

    let mut settings = Settings::default();
    settings.remember(replay.summary.options);
    let remembered = settings.options(replay.summary.options.kind(), None);
    assert_eq!(Options::from_query(&remembered.to_query()), Ok(remembered));
}

pub fn rank(games: &[Summary]) {
    // The games are repeated, so that any sum that can overflow does.
    Lifetime::of(games.iter().cycle().take(1000));
    assert!(records::all(games.iter()).count() <= games.len());
    for game in games.iter().take(3) {
        records::over_time(Table::of(game), [game; 300].into_iter(), 1);
        let day = Day(game.options.edition + 1);
        day.seed(game.options.kind());
        Dailies::of(games.iter()).streaks(day);
    }
}

/// Does with a position all that the practice room does.
fn practise(mut document: Document, rng: &mut Generator) {
    assert_eq!(Document::from_bytes(&document.to_bytes()).as_ref(), Ok(&document));
    if let Ok(mut played) = document.play(0, Default::default()) {
        play_randomly(&mut played, rng, 20);
    }
    document.mirror();
    document.turn_page(1);
    assert_eq!(Document::from_bytes(&document.to_bytes()).as_ref(), Ok(&document));
    if document.has_pages() {
        assert_ne!(
            Document::of_fumen(&document.to_fumen()),
            Err(crate::rules::fumen::FumenError::Damaged)
        );
    }
}
