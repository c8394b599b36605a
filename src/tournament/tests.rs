use rand::RngExt;

use super::{
    contest::Duelled,
    statistics::{Mean, Spread},
    *,
};
use crate::{
    bots::{Bot, Player, Strategy, think_through, twenty48::network::built_in},
    rules::{Action, Choice, GameKind, Moment, Outcome, testing::seeds},
    store::{Aids, Replay},
};

fn tournament(arena: Arena, names: &[&str], games: u64, limit: u64) -> Tournament {
    let contest = Contest { arena, options: arena.options(), limit };
    let known = Entrant::all(contest, &[]);
    let players = names.iter().map(|&name| {
        let known = known.iter().find(|entrant| entrant.name == name).cloned();
        known.unwrap_or_else(|| Player::named(name, arena.kind(), 4, &[]).unwrap().into())
    });
    Tournament::new(contest, players.collect(), games, 1)
}

/// Without the speeds, which alone may differ from run to run.
fn figures(tournament: &Tournament) -> String {
    let mut report = tournament.report();
    report.players.iter_mut().for_each(|line| line.moves_per_second = 0.0);
    report.to_json()
}

#[test]
fn the_results_do_not_depend_on_the_workers() {
    for (arena, names) in [
        (Arena::Twenty48, ["random", "corner"]),
        (Arena::FusionRace, ["random", "greedy"]),
        (Arena::Versus, ["random", "level:2"]),
        (Arena::FusionVersus, ["rival:dusk", "level:6"]),
    ] {
        let [one, many] = [1, 4].map(|workers| {
            let tournament = tournament(arena, &names, 12, 400);
            std::thread::scope(|scope| {
                (0..workers)
                    .for_each(|_| drop(scope.spawn(|| think_through(tournament.work(|_, _| {})))))
            });
            assert!(!tournament.is_running());
            tournament
        });
        assert_eq!(figures(&one), figures(&many));
        assert_eq!(
            (&*one.report().players[0].name, one.report().too_close_to_call.len()),
            (names[1], 0)
        );
    }
}

#[test]
fn every_game_plays_to_the_same_end_under_the_real_rules() {
    built_in();
    for (arena, name, choice) in [
        (Arena::Twenty48, "learned:1", None),
        (Arena::Twenty48, "corner", Some((Choice::Size, 3))),
        (Arena::Twenty48, "random", Some((Choice::EvenOdds, 1))),
        (Arena::Twenty48, "snake", Some((Choice::Size, 7))),
        (Arena::Blocks, "random", None),
        (Arena::Blocks, "greedy", Some((Choice::Rules, 1))),
        (Arena::Fusion, "random", Some((Choice::Wide, 1))),
        (Arena::FusionRace, "greedy", None),
        (Arena::FusionAscent, "novice", None),
        (Arena::FusionAscent, "greedy", None),
    ] {
        let Tournament { mut contest, players, .. } =
            tournament(arena, &[name], 1, if arena == Arena::Twenty48 { 30_000 } else { 400 });
        contest.options = choice.map_or(contest.options, |(choice, value)| {
            contest.options.with(choice, value).unwrap()
        });
        for seed in 0..3 {
            let bot = Bot::new(players[0].strategy().unwrap(), contest.options.kind(), seed);
            let game = think_through(contest.play_with(bot, seed));
            let replay = Replay::from_bytes(
                &Replay::of(&contest.record(&game), 1, Aids::default(), 0).to_bytes(),
            )
            .unwrap();
            let mut playback = replay.playback();
            playback.play_to(Moment::End);
            let Outcome { score, moves, rows, best_tile, is_over, .. } =
                Outcome::of(playback.game());
            assert_eq!(
                (score, moves, rows, best_tile),
                (game.score.into(), game.moves, game.rows, game.best_tile),
                "{name} with seed {seed}"
            );
            assert!(
                is_over == (moves < contest.limit)
                    && is_over != game.is_cut_short
                    && replay.check(playback.game()).is_ok(),
                "{name} with seed {seed}"
            );
            let has_chosen = game.actions.iter().any(|action| matches!(action, Action::Choose(_)));
            assert_eq!(has_chosen, arena == Arena::FusionAscent, "{name} with seed {seed}");
            assert!(name != "learned:1" || game.is_won);
        }
    }
}

#[test]
fn stopping_keeps_the_whole_rounds_and_they_are_those_of_a_shorter_run() {
    let long = tournament(Arena::Twenty48, &["snake", "random"], 1000, 1000);
    think_through(long.work(|player, game| {
        if (player, game.seed) == (0, 8) {
            long.stop();
        }
    }));
    let short = tournament(Arena::Twenty48, &["snake", "random"], 7, 1000);
    think_through(short.work(|_, _| {}));
    assert_eq!(figures(&long), figures(&short).replace("\"stopped\":false", "\"stopped\":true"));
}

#[test]
fn equal_players_cannot_be_told_apart() {
    let twins = tournament(Arena::Twenty48, &["clockwise", "sequence:URDL", "corner"], 30, 5000);
    think_through(twins.work(|_, _| {}));
    assert_eq!(twins.report().too_close_to_call, [["clockwise", "sequence:URDL"]]);
}

#[test]
fn the_interval_and_the_median_are_those_of_the_textbook() {
    let (mut mean, mut spread) = (Mean::default(), Spread::default());
    for value in [2, 4, 4, 4, 5, 5, 7, 9] {
        mean.add(value as f64);
        spread.add(value);
    }
    // The sample's deviation is 2.138, and t for seven degrees of freedom is 2.365.
    assert!((mean.interval()[1] - 6.7877).abs() < 1e-3 && spread.median() == 4.5);
    let mut alternating = Mean::default();
    (0..31).for_each(|index| {
        alternating.add([-1.0, 1.0, 0.0][if index == 30 { 2 } else { index % 2 }])
    });
    assert!((alternating.margin().unwrap() * 31_f64.sqrt() - 2.042).abs() < 1e-3);
}

/// Equal players, who win half of their duels. With the chance `luck`, a seed favours the same
/// players in all its duels, and otherwise each duel is a toss of its own.
fn simulated_duels(
    rng: &mut crate::rules::Generator,
    players: usize,
    seeds: u64,
    luck: f64,
) -> Report {
    let contest = Contest { arena: Arena::Blocks, options: Arena::Blocks.options(), limit: 1 };
    let mut standings = Standings::new(contest, players);
    for _ in 0..seeds {
        let (is_decisive, mut games) = (rng.random_bool(luck), vec![Vec::new(); players]);
        let favours: Vec<u64> = (0..players).map(|_| rng.random()).collect();
        for (a, b) in (0..players).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let first_wins = if is_decisive { favours[a] > favours[b] } else { rng.random() };
            for (player, is_won) in [(a, first_wins), (b, !first_wins)] {
                let duel = Some(Duelled { halves: 2 * u64::from(is_won), ..Duelled::default() });
                games[player].push(Played { is_won, duel, ..Played::default() });
            }
        }
        standings.add_seed(games);
    }
    Report::new(
        &standings,
        &vec![Player::from(Strategy::Random).into(); players],
        1,
        standings.games(),
    )
}

#[test]
fn the_interval_of_duels_holds_the_true_rate_however_alike_those_on_a_seed_are() {
    for (players, games, luck) in [
        (2, 30, 0.0),
        (4, 1, 1.0),
        (4, 5, 1.0),
        (4, 30, 1.0),
        (8, 30, 1.0),
        (8, 30, 0.5),
        (8, 30, 0.0),
    ] {
        let intervals: Vec<_> = seeds(1600 / players as u64)
            .flat_map(|(_, mut rng)| simulated_duels(&mut rng, players, games, luck).players)
            .map(|line| line.duels.unwrap().win_ci95)
            .collect();
        let held = intervals.iter().filter(|[low, high]| (*low..=*high).contains(&0.5)).count();
        let (held, width) = (
            held as f64 / intervals.len() as f64,
            intervals.iter().map(|[low, high]| high - low).sum::<f64>() / intervals.len() as f64,
        );
        println!("{players} players, {games} seeds, luck {luck}: held {held:.3}, width {width:.3}");
        assert!(held >= 0.935, "{players} players, {games} seeds, luck {luck}: {held}");
        // Duels that are independent still count as many: 210 give 0.13, and 30 give 0.34.
        assert!((players, luck) != (8, 0.0) || width < 0.16, "{width}");
    }
}

#[test]
fn a_pair_of_duellists_gets_wilsons_interval() {
    let mut halves = Mean::default();
    (0..100).for_each(|duel| halves.add(if duel < 95 { 2.0 } else { 0.0 }));
    assert_eq!(halves.share_interval(100).map(|end| (end * 1e3).round()), [888.0, 978.0]);
}

#[test]
fn moves_are_counted_while_a_game_is_under_way() {
    let mut long = tournament(Arena::Twenty48, &["random"], 1, 100_000_000);
    long.contest.options = long.contest.options.with(Choice::Size, 8).unwrap();
    let mut pauses = 0..100_000;
    think_while(pin!(long.work(|_, _| {})), || {
        long.schedule.moves_made() == 0 && pauses.next().is_some()
    });
    assert!(long.schedule.moves_made() > 0 && long.games_done().0 == 0);
    let short = tournament(Arena::Blocks, &["greedy"], 3, 40);
    think_through(short.work(|_, _| {}));
    assert_eq!(short.schedule.moves_made(), 120);
}

#[test]
fn a_million_different_scores_take_a_fixed_room() {
    let mut spread = Spread::default();
    (0..1_000_000).for_each(|index| spread.add(index * 7919 % 1_000_000));
    assert!(spread.values().count() <= 16_384 && (spread.median() - 500_000.0).abs() < 500.0);
}

#[test]
fn a_name_stays_text_in_the_csv() {
    let mut named = tournament(Arena::Twenty48, &["snake"], 1, 10);
    named.players[0].name = "=1+1,\"x\"".into();
    think_through(named.work(|_, _| {}));
    assert!(named.report().to_csv().contains("\r\n1,\"'=1+1,\"\"x\"\"\",\"snake\",1,"));
}

#[test]
fn a_watcher_sees_real_positions_up_to_the_last_games_end_and_changes_no_result() {
    for arena in Arena::ALL.into_iter().filter(|arena| !arena.has_duels()) {
        let names = ["random", if arena.kind().has_well() { "greedy" } else { "corner" }];
        let [watched, unwatched] = [(); 2].map(|()| tournament(arena, &names, 3, 60));
        assert_eq!(watched.live_game(0), None);
        let mut seen = Vec::new();
        think_while(pin!(watched.work(|_, _| {})), || {
            seen.extend((0..2).filter_map(|player| Some((player, watched.live_game(player)?))));
            true
        });
        think_through(unwatched.work(|_, _| {}));
        assert_eq!(figures(&watched), figures(&unwatched));
        assert_eq!(watched.live_game(2), None);

        let truth = |player: usize, seed, limit| {
            let contest = Contest { limit, ..watched.contest };
            let bot = Bot::new(watched.players[player].strategy().unwrap(), arena.kind(), seed);
            let game = contest.record(&think_through(contest.play_with(bot, seed))).game;
            LiveGame::of_board(game.board(), seed)
        };
        for player in 0..2 {
            let end = Some(truth(player, 3, 60));
            assert_eq!([&watched, &unwatched].map(|of| of.live_game(player)), [end.clone(), end]);
        }
        assert!(seen.iter().any(|(_, game)| game.seed == 2), "{arena:?}");
        // In Fusion a slide changes the well and not the count of pieces.
        for (player, game) in seen.into_iter().filter(|_| arena.kind() != GameKind::Fusion) {
            assert_eq!(game, truth(player, game.seed, game.moves), "{arena:?}");
        }
    }
}

#[test]
fn duels_have_a_ranking_once_each_player_has_had_one_and_a_report_only_of_whole_seeds() {
    for arena in [Arena::Versus, Arena::FusionVersus] {
        let duels = tournament(arena, &["level:1", "level:2", "random", "greedy"], 1, 30);
        let mut seen = Vec::new();
        think_while(pin!(duels.work(|_, _| {})), || {
            seen.push((
                duels.games_done().0,
                duels.latest_standings().games(),
                duels.report().games,
            ));
            true
        });
        seen.dedup();
        assert_eq!(seen, [(0, 0, 0), (1, 0, 0), (2, 1, 0), (3, 1, 0), (4, 2, 0), (5, 2, 0)]);
        assert_eq!((duels.report().games, duels.report().stopped), (3, false));
        assert!((0..4).all(|player| duels.live_game(player).is_some_and(|game| game.moves > 0)));
    }
}

#[test]
fn the_games_that_the_limit_ends_are_counted_and_such_a_duel_is_a_draw() {
    for arena in Arena::ALL {
        let names = ["random", if arena.kind().has_well() { "greedy" } else { "corner" }];
        let short = tournament(arena, &names, 2, 4);
        think_through(short.work(|_, _| {}));
        for line in short.report().players {
            assert_eq!(line.cut_short, 2, "{arena:?}");
            assert_eq!(line.duels.map(|duels| duels.draws), arena.has_duels().then_some(2));
        }
        let long = tournament(arena, &["random"; 2], 2, 10_000);
        think_through(long.work(|_, _| {}));
        assert!(long.report().players.iter().all(|line| line.cut_short == 0), "{arena:?}");
    }
}
