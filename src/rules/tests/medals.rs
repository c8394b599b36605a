//! Every mode's medals and picture.

use std::collections::HashSet;

use crate::rules::{
    Choice, GameKind, Measure, Medal, MedalScale, Options, Points,
    duel::Opponent,
    testing::{every_mode, options},
};

fn every_combination(usual: Options) -> Vec<Options> {
    Choice::ALL.into_iter().fold(vec![usual], |so_far, choice| {
        let varied = |options: Options| {
            let values = options.values(choice).into_iter();
            values
                .filter(move |&value| value != options.get(choice))
                .filter_map(move |value| options.with(choice, value))
        };
        so_far.iter().copied().chain(so_far.iter().copied().flat_map(varied)).collect()
    })
}

fn thresholds(query: &str) -> [Points; 4] {
    options(query).medals().unwrap().thresholds
}

#[test]
fn each_medal_takes_more_than_the_last_in_every_mode_with_any_options() {
    for options in
        every_mode().filter(|options| options.spec().is_ranked).flat_map(every_combination)
    {
        let is_unranked = matches!(options.opponent(), Some(Opponent::Person | Opponent::Program));
        assert_eq!(options.medals().is_none(), is_unranked, "{options:?}");
        let Some(medals) = options.medals() else { continue };
        let rises = |&easier: &Points, &harder: &Points| medals.scale.is_better(harder, easier);
        assert!(medals.thresholds.is_sorted_by(rises), "{options:?}: {medals:?}");
        assert!(!medals.thresholds.contains(&0), "{options:?}");
        assert_eq!(medals.thresholds.map(|value| medals.earned(value)), Medal::ALL.map(Some));
    }
}

#[test]
fn a_time_earns_by_being_short_and_a_score_by_being_high() {
    let sprint = options("game=blocks&mode=sprint").medals().unwrap();
    assert_eq!(sprint.scale, MedalScale::Result(Measure::Time));
    assert_eq!([150_004, 60_004].map(|ms| sprint.earned(ms)), [None, Some(Medal::Silver)]);
    assert_eq!(
        [None, Some(150_004), Some(90_000), Some(40_000)].map(|ms| sprint.next(ms)),
        [
            Some((Medal::Bronze, 150_000)),
            Some((Medal::Bronze, 150_000)),
            Some((Medal::Gold, 60_000)),
            None
        ]
    );
    let classic = options("game=2048").medals().unwrap();
    assert_eq!([1999, 99_999].map(|score| classic.earned(score)), [None, Some(Medal::Gold)]);
    assert_eq!(classic.next(Some(2000)), Some((Medal::Silver, 9000)));
}

#[test]
fn thresholds_follow_the_options_as_round_numbers() {
    let seconds = |query| thresholds(query).map(|ms| ms / 1000);
    assert_eq!(seconds("game=blocks&mode=sprint"), [150, 90, 60, 40]);
    assert_eq!(seconds("game=blocks&mode=sprint&rows=20"), [75, 45, 30, 20]);
    assert_eq!(seconds("game=blocks&mode=dig&rows=18"), [210, 110, 65, 35]);
    assert_eq!(seconds("game=2048&mode=race"), [31 * 60, 16 * 60, 465, 240]);
    assert_eq!(seconds("game=2048&mode=race&size=3"), [240, 120, 60, 30]);
    assert_eq!(thresholds("game=blocks&level=1&rows=150"), [3000, 26_000, 140_000, 360_000]);
    assert_eq!(thresholds("game=blocks&level=5&rows=endless"), [11_000, 56_000, 220_000, 870_000]);
    assert_eq!(thresholds("game=2048&mode=three-minutes&size=3"), thresholds("game=2048&size=3"));
    assert_eq!(thresholds("game=blocks&mode=daily"), thresholds("game=blocks&mode=ultra"));
}

#[test]
fn every_mode_has_a_picture_of_its_own_that_fits_its_card() {
    let mut seen = HashSet::new();
    for options in every_mode() {
        let (rows, columns) = match options.kind() {
            GameKind::Blocks => (5, 8),
            GameKind::Fusion => (3, 6),
            GameKind::Twenty48 => (2, 4),
        };
        let picture = options.picture();
        assert_eq!(picture.iter().map(Vec::len).collect::<Vec<_>>(), vec![columns; rows]);
        assert!(seen.insert(picture), "{options:?}");
    }
}
