use std::collections::HashSet;

use rand::RngExt;

use super::{bot, plan};
use crate::{
    bots::{
        View,
        wells::{
            Stacking,
            fusion::{Counts, FusionStack},
            landings::{Columns, FitMap, Landing, Physics},
        },
    },
    rules::{
        Action, Board, Direction, Event, Game, Handling, Header, Input,
        blocks::{Options, Spin},
        falling::{Pace, RuleSet, Shape, Turn, WellRules},
        testing::{blocks_with, options, pick, seeds, twisted_level},
    },
};

fn room(game: &Game) -> FitMap {
    let (well, mut columns) = (game.board().well().unwrap(), Columns::default());
    well.grid().tiles().for_each(|(pos, _)| columns[pos.x as usize] |= 1 << pos.y);
    FitMap::new(&columns, well.piece().unwrap().0.shape, Physics::of(well))
}

fn landings(game: &Game) -> Vec<Landing> {
    let mut found = Vec::new();
    room(game).landings(game.board().well().unwrap().piece().unwrap().1, &mut found);
    found
}

#[test]
fn every_resting_place_is_found_and_its_route_leads_there() {
    for (seed, mut rng) in seeds(300) {
        let (height, tenths) = (rng.random_range(0..19), rng.random_range(1..7));
        let mut row = |_| {
            (0..10)
                .map(|x| if x > 0 && rng.random_range(0..10) < tenths { '#' } else { '.' })
                .collect()
        };
        let rows: Vec<String> = (0..height).map(&mut row).collect();
        let well =
            if seed % 4 == 0 { WellRules::of(RuleSet::Classic) } else { WellRules::default() };
        let rows: Vec<&str> = rows.iter().map(String::as_str).collect();
        let game = blocks_with(
            Options { well, ..Options::default() },
            Pace::Untimed,
            &rows,
            &Shape::ALL[seed as usize % 7].letter().to_string(),
        );
        let (well, found) = (game.board().well().unwrap(), landings(&game));
        let expected: HashSet<_> = well
            .routes(&[Turn::Clockwise, Turn::Anticlockwise])
            .into_iter()
            .map(|(at, _)| at)
            .collect();
        assert_eq!(
            found.iter().map(|landing| landing.at).collect::<HashSet<_>>(),
            expected,
            "seed {seed}"
        );
        let start = well.piece().unwrap().1;
        assert_eq!(room(&game).entry(), Some(start));
        for Landing { at, by_turning } in found.into_iter().filter(|_| seed % 5 == 0) {
            let mut steered = game.clone();
            steered.act(&room(&game).route(start, at, by_turning).unwrap());
            let (_, now) = steered.board().well().unwrap().piece().unwrap();
            assert_eq!(if by_turning { now } else { now.landing(well.grid()) }, at, "seed {seed}");
        }
    }
}

#[test]
fn a_bots_fusion_well_settles_as_the_rules_do_with_twists_and_without() {
    let mut checked = [0; 2];
    for (seed, mut rng) in seeds(300) {
        let chosen = options(if seed % 3 == 0 { "game=fusion&wide=1" } else { "game=fusion" });
        let plain = Game::from_board(chosen.board(seed, Pace::Untimed));
        let mut game = if seed < 60 { plain } else { twisted_level(&mut rng, "") };
        let mut greedy = bot("greedy", game.board());
        while let Some(View::Fusion(sight)) =
            View::of(game.board()).filter(|_| game.board().moves() < 80)
        {
            let (way, landing) = (
                pick(&mut rng, &[Direction::Left, Direction::Right, Direction::Down]),
                pick(&mut rng, &landings(&game)),
            );
            let drop =
                [room(&game).route(sight.at, landing.at, false).unwrap(), vec![Action::HardDrop]]
                    .concat();
            let tries = [
                (drop, sight.pile.locked(sight.piece, landing, sight.physics)),
                (vec![Action::Slide(way)], sight.pile.slid(way, sight.physics)),
            ];
            for (count, (actions, foreseen)) in checked.iter_mut().zip(tries) {
                let mut tried = game.clone();
                tried.act(&actions);
                let real = match View::of(tried.board()) {
                    Some(View::Fusion(real)) if tried.board().turns() > game.board().turns() => {
                        Some(real.pile)
                    }
                    _ => None,
                };
                *count += usize::from(real.is_some());
                if let Some(foreseen) = foreseen.filter(|_| real.is_some()) {
                    assert_eq!(
                        Some(foreseen.counts.chain),
                        tried.board().fusion().map(|real| real.chain()),
                        "seed {seed}"
                    );
                }
                // The real well's counts of one move begin again with the next.
                let lasting =
                    |heap: FusionStack| Counts { chain: 0, stones_sent: 0, ..heap.counts };
                let [foreseen, real] = [foreseen, real]
                    .map(|heap| heap.map(|heap| (heap.cells, heap.slides, lasting(heap))));
                assert_eq!(foreseen, real, "seed {seed}");
            }
            game.act(&plan(&mut greedy, game.board()));
        }
    }
    assert!(checked.iter().all(|&count| count > 1000), "{checked:?}");
}

/// Plays a game with its clock running, and returns all that happened.
fn play(name: &str, query: &str, pieces: u64) -> (Game, Vec<Event>, Vec<Action>) {
    let handling = Handling { drop_guard_ms: 0, ..Handling::default() };
    let mut game = Game::new(&Header { handling, ..Header::new(options(query), 5) });
    let (mut bot, mut events, mut actions) = (bot(name, game.board()), Vec::new(), Vec::new());
    while game.board().can_act() && game.board().moves() < pieces {
        let plan = plan(&mut bot, game.board());
        plan.iter().for_each(|&action| game.push(Input::Act(action)));
        events.extend(game.pass(10));
        actions.extend(plan);
    }
    (game, events, actions)
}

#[test]
fn no_action_is_refused_at_any_gravity_or_under_the_classic_rules() {
    for (name, query, pieces) in [
        ("greedy", "game=blocks&level=15", 250),
        ("search", "game=blocks&level=15", 250),
        ("search", "game=blocks&rules=classic", 100),
        ("greedy", "game=fusion&level=15&wide=1", 100),
    ] {
        let (game, events, _) = play(name, query, pieces);
        assert!(
            !events.iter().any(|event| matches!(event, Event::Refused(_))),
            "{name} in {query}"
        );
        assert_eq!((game.ending(), game.board().moves()), (None, pieces), "{name} in {query}");
        assert_eq!(game.board().well().unwrap().falls_at_once(), pieces == 250);
    }
}

#[test]
fn search_holds_spins_and_slides_and_greedy_does_not() {
    let (_, events, actions) = play("search", "game=blocks", 100);
    let spins = events.iter().filter(|event| matches!(event, Event::BlocksScored(clear) if clear.spin == Spin::Full && clear.rows > 0));
    assert!(
        spins.count() >= 3 && actions.contains(&Action::Hold) && actions.contains(&Action::Fall)
    );
    let is_extra = |action: &Action| matches!(action, Action::Slide(_) | Action::Hold);
    assert!(
        play("search", "game=fusion", 150)
            .2
            .iter()
            .any(|action| matches!(action, Action::Slide(_)))
    );
    assert!(!play("greedy", "game=fusion", 60).2.iter().any(is_extra));
}

#[test]
fn a_bot_knows_nothing_of_what_the_generator_will_deal() {
    let queue = ["T 2 4 2 8", "I 2 2 4 2", "O 4 2 2 8", "S 2 2 2 4"]
        .map(|piece| crate::rules::notation::read_numbered_piece(piece).unwrap());
    let setup = crate::rules::fusion::Setup { queue: queue.into(), ..Default::default() };
    let plans = (0..4).map(|seed| {
        let fusion = crate::rules::fusion::Fusion::from_setup(
            Default::default(),
            seed,
            Pace::Untimed,
            &setup,
        );
        let board = Board::Fusion(fusion.unwrap().into());
        plan(&mut bot("search", &board), &board)
    });
    assert!(plans.collect::<Vec<_>>().windows(2).all(|two| two[0] == two[1]));
}
