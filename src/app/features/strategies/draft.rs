//! A strategy as the editor takes it apart, and the steps that each of its dials goes through.

use crate::{
    app::{
        shell::{
            options::next_value,
            strategy_names::{WORDS, words},
        },
        widgets::Scale,
    },
    bots::{Player, Strategy, Until},
    rules::{Direction, GameKind, Number},
};

/// The weights that a dial steps through, in tenths.
pub const WEIGHTS: [i32; 19] =
    [-200, -100, -50, -20, -10, 0, 1, 5, 10, 15, 20, 30, 50, 100, 200, 300, 500, 1000, 2000];
const FULLNESSES: [u8; 7] = [25, 50, 60, 70, 80, 90, 100];

/// Each phase's strategy, and the condition that ends it. The last condition is kept only for when
/// another phase is added.
pub type Phases = Vec<(Strategy, Until)>;

pub const USUAL_UNTIL: Until = Until::Tile(Number(8));

pub fn first_sequence() -> Strategy {
    Strategy::Sequence(vec![Direction::Left, Direction::Down])
}

pub fn take_apart(strategy: &Strategy) -> Phases {
    match strategy {
        Strategy::Phases(phases, last) => {
            [phases.clone(), vec![((**last).clone(), USUAL_UNTIL)]].concat()
        }
        _ => vec![(strategy.clone(), USUAL_UNTIL)],
    }
}

pub fn put_together(mut phases: Phases) -> Strategy {
    let (last, _) = phases.pop().expect("there is always a phase");
    if phases.is_empty() { last } else { Strategy::Phases(phases, last.into()) }
}

/// Returns the neighbour of `place` in a ring of `count`.
pub fn round(place: Option<usize>, by: i8, count: usize) -> usize {
    place.map_or(0, |place| (place + count).wrapping_add_signed(by.signum().into()) % count)
}

/// Returns one strategy of each family, and the place of this one's among them.
fn families(strategy: &Strategy) -> (Vec<Strategy>, Option<usize>) {
    let all = [vec![first_sequence()], Strategy::built_in(GameKind::Twenty48)].concat();
    let place = all.iter().position(|other| other.family() == strategy.family());
    (all, place)
}

pub fn family_scale(strategy: &Strategy) -> Scale {
    let (all, place) = families(strategy);
    Scale::of_list(place, all.len())
}

pub fn next_family(strategy: &Strategy, by: i8) -> Strategy {
    let (mut all, place) = families(strategy);
    all.swap_remove(round(place, by, all.len()))
}

fn rank(until: Until) -> (u8, u8) {
    match until {
        Until::Tile(tile) => (0, tile.0),
        Until::Full(share) => (1, share),
    }
}

fn ranks() -> Vec<(u8, u8)> {
    (4..=14).map(|power| (0, power)).chain(FULLNESSES.map(|share| (1, share))).collect()
}

pub fn until_scale(until: Until) -> Scale {
    Scale::of_ladder(&ranks(), rank(until))
}

pub fn word_scale(name: &str, word: usize) -> Scale {
    let place = WORDS[word].iter().position(|known| *known == words(name)[word]);
    Scale::of_list(place, WORDS[word].len())
}

/// Steps a phase's condition on, through the tiles first and then the degrees of fullness.
pub fn next_until(until: Until, by: i8) -> Until {
    match next_value(&ranks(), rank(until), by) {
        (0, power) => Until::Tile(Number(power)),
        (_, share) => Until::Full(share),
    }
}

/// Steps one word of a name on to its next choice that gives a name which none of `taken` has.
pub fn next_name(name: &str, word: usize, by: i8, taken: &[Player]) -> String {
    let mut places =
        [0, 1].map(|word| WORDS[word].iter().position(|known| *known == words(name)[word]));
    let names = std::iter::repeat_with(|| {
        places[word] = Some(round(places[word], by, WORDS[word].len()));
        [0, 1].map(|word| WORDS[word][places[word].unwrap_or(0)]).join(" ")
    });
    names
        .take(WORDS[word].len())
        .find(|name| taken.iter().all(|player| player.name != *name))
        .unwrap_or(name.into())
}
