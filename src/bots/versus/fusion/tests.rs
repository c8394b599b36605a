//! What the levels and the rivals of Fusion promise. `tilefall spar` gives the full figures.

use super::{Deeds, Duellist, QUICKEST_MS, Round, Style, play_level, play_rival_level, play_round};
use crate::{
    bots::{
        Strategy, think_through,
        wells::{
            SearchLimits, Stacking, best_line,
            fusion::{BlindSpot, FusionStack},
        },
    },
    rules::{
        Action, Game, Header, Mode, Moment, Seat,
        falling::Pace,
        journey::Chapter,
        puzzle::Puzzle,
        testing::{fusion, options},
    },
};

fn round(styles: [Style; 2], seed: u64) -> Round {
    let bots = [Duellist::new(styles[0], seed), Duellist::new(styles[1], !seed)];
    play_round(Header::new(options("game=fusion&mode=versus"), seed), bots)
}

fn plan(bot: &mut Duellist, game: &Game) -> super::Plan {
    think_through(bot.plan(FusionStack::see(game.board().fusion().unwrap()).unwrap()))
}

#[test]
fn a_higher_level_beats_a_lower_one_and_the_round_replays() {
    for (higher, lower) in [(4, 1), (6, 3), (8, 5)] {
        let Round { winner, recording, .. } = round([lower, higher].map(Style::of_level), 1);
        assert_eq!(winner, Some(Seat::Rival), "level {higher}");
        let mut playback = recording.playback();
        while !playback.seek(Moment::End) {}
        assert!(*playback.game() == recording.game);
    }
}

#[test]
fn a_round_between_equals_ends_in_good_time_and_no_piece_is_rushed() {
    for level in [2, 6] {
        let Round { deeds, recording, .. } = round([Style::of_level(level); 2], 2);
        assert!((60..=150).contains(&deeds[0].pieces), "{deeds:?}");
        let piece_ms = recording.game.elapsed_ms() / u64::from(deeds[1].pieces);
        assert!(piece_ms > Style::of_level(level).piece_ms.into());
    }
}

#[test]
fn a_bot_with_a_blind_spot_passes_over_what_it_cannot_see() {
    let played = |rows: &[&str], piece, blind_spot| {
        let mut game = fusion(Pace::Untimed, rows, &[piece], 0);
        let mut bot = Duellist::new(Style { blind_spot, ..Style::plain(1000) }, 1);
        let actions = plan(&mut bot, &game).actions;
        game.act(&actions);
        game.board().fusion().unwrap().clone()
    };
    let ladder = ["32 . . . . .", "64 . . . . ."];
    let chain = |spot| played(&ladder, "O 32 2 4 8", spot).chain();
    assert_eq!([chain(None), chain(Some(BlindSpot::Numbers))], [2, 0]);
    let rows_foreseen = |spot: BlindSpot| {
        let game = fusion(Pace::Untimed, &["# # . . # #"; 12], &["O # # # #"], 0);
        let sight = spot.hide(&FusionStack::see(game.board().fusion().unwrap()).unwrap());
        let line = think_through(best_line(&sight, SearchLimits::GREEDY, &[], None)).unwrap();
        12 - sight.after(line.first).unwrap().columns()[0].count_ones()
    };
    assert_eq!([BlindSpot::Numbers, BlindSpot::Rows].map(rows_foreseen), [2, 0]);
}

#[test]
fn the_tide_alternates_and_a_temper_quickens_with_the_stack() {
    let low = fusion(Pace::Untimed, &[], &[], 0);
    let mut tide = Duellist::new(Style::of_rival(Chapter::Harbour), 1);
    let times: Vec<_> = (0..10).map(|_| plan(&mut tide, &low).ms).collect();
    assert!(times[..5].iter().all(|slow| times[5..].iter().all(|quick| *slow > 3 * quick)));
    let high = fusion(Pace::Untimed, &["# . . . . ."; 9], &[], 0);
    let mut temper = Duellist::new(Style::of_rival(Chapter::Volcano), 1);
    let [calm, angry] = [&low, &high].map(|game| plan(&mut temper, game).ms);
    assert!(calm > 2 * angry && angry >= QUICKEST_MS);
}

#[test]
fn the_hoarder_keeps_one_slide_and_spends_three() {
    let slides_after_a_while = |slides| {
        let header = Header::new(options("game=fusion&mode=journey&level=30"), 0);
        let text = format!("goal: rival\nstars: 99 99 99\nseed: 1\nslides: {slides}\n2 . 4 . 8 .");
        let mut game = Game::from_puzzle(&Puzzle::read_stored(&text).unwrap());
        let mut bot = Duellist::of_opponent(&header, 1).unwrap();
        let mut moves = Vec::new();
        for _ in 0..7 {
            let actions = plan(&mut bot, &game).actions;
            game.act(&actions);
            moves.extend(actions);
        }
        moves.iter().filter(|action| matches!(action, Action::Slide(_))).count()
    };
    assert_eq!([1, 3].map(slides_after_a_while), [0, 3]);
}

#[test]
fn the_builder_makes_more_long_chains_than_a_plain_bot_and_the_mason_fewer() {
    let long_chains = |style| {
        let of_seed = |seed| round([Style::of_level(3), style], seed).deeds[1];
        let deeds: Vec<Deeds> = (0..3).map(of_seed).collect();
        let sum = |of: fn(&Deeds) -> u32| deeds.iter().map(of).sum::<u32>();
        1000 * sum(|deeds| deeds.long_chains) / sum(|deeds| deeds.pieces)
    };
    let [builder, mason] = [Chapter::Prism, Chapter::Quarry].map(Style::of_rival).map(long_chains);
    let plain = long_chains(Style::plain(3200));
    assert!(builder > plain && plain > mason, "{builder} {plain} {mason}");
}

#[test]
fn tries_at_a_level_differ_by_seed_and_random_play_loses() {
    let pieces = |seed| {
        let player = Duellist::of_strategy(&Strategy::Greedy, 3000, 0);
        play_level(Chapter::Dusk, player, seed).deeds
    };
    assert!(pieces(0) == pieces(0) && pieces(0) != pieces(1));
    assert_eq!(play_rival_level(60, &Strategy::Random, 0), None);
    assert_eq!(play_rival_level(9, &Strategy::Greedy, 0), None);
}

#[test]
fn search_beats_every_rival_with_three_stars() {
    for number in Chapter::ALL.map(|chapter| *chapter.levels().end()) {
        let pieces = play_rival_level(number, &Strategy::Search, 0);
        let task = Puzzle::built_in(Mode::Journey, number).unwrap().task();
        assert_eq!(pieces.map(|pieces| task.stars_at(pieces)), Some(3), "level {number}");
    }
}
