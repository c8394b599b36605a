//! What makes a puzzle a level: stars, a seed and twists. `docs/reference/puzzles.md` gives the
//! fields.

use crate::rules::{
    Action,
    falling::StartLevel,
    fusion::{Floor, Mix, Setup, Twist},
    notation::LONGEST_FUSE,
};

const MOST_STAR_PIECES: u32 = 999;
const LONGEST_GUIDE: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// The most pieces for one, two and three stars. Where the goal is to hold out, it is the most
    /// rows that the stack may have at the end.
    pub stars: [u32; 3],
    /// The seed of the pieces that follow the listed ones. Without one, no more come.
    pub seed: Option<u64>,
    /// The level of gravity, if pieces do not wait.
    pub speed: Option<StartLevel>,
    pub has_hold: bool,
    /// The most embers that may turn to stone.
    pub burns: Option<u32>,
    /// The first moves, which the game shows to a newcomer.
    pub guide: Vec<Action>,
}

impl Default for Level {
    fn default() -> Self {
        Self {
            stars: [1; 3],
            seed: None,
            speed: None,
            has_hold: true,
            burns: None,
            guide: Vec::new(),
        }
    }
}

fn twist_named(word: &str) -> Option<Twist> {
    let word = word.strip_suffix('s').unwrap_or(word);
    Twist::ALL.into_iter().find(|twist| twist.name() == word)
}

fn count(word: &str) -> Option<u8> {
    word.parse().ok().filter(|count| (1..=LONGEST_FUSE).contains(count))
}

fn read_stars(words: &[&str]) -> Option<[u32; 3]> {
    let stars: Vec<u32> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
    stars.try_into().ok().filter(|&[one, ..]: &[u32; 3]| (1..=MOST_STAR_PIECES).contains(&one))
}

/// Reads words such as `wild every 2 ember every 3 count 4`.
fn read_mix(mut words: &[&str]) -> Option<Mix> {
    let mut mix = Mix::default();
    while !words.is_empty() {
        words = match words {
            ["count", number, rest @ ..] => {
                mix.ember_count = count(number)?;
                rest
            }
            [name, "every", number, rest @ ..] | [name, number, rest @ ..] => {
                mix.every[twist_named(name)? as usize] = count(number)?;
                rest
            }
            _ => return None,
        };
    }
    Some(mix)
}

fn read_floor(words: &[&str]) -> Option<Floor> {
    match words {
        ["every", number] | [number] => Some(Floor { every: count(number)?, twist: None }),
        [name, "every", number] | [name, number] => {
            Some(Floor { every: count(number)?, twist: Some(twist_named(name)?) })
        }
        _ => None,
    }
}

/// Reads one of a level's fields. The error is an example of a right value.
pub(super) fn read_field(
    field: &str,
    value: &str,
    level: &mut Level,
    setup: &mut Setup,
) -> Result<(), &'static str> {
    let value = value.to_lowercase();
    let words = value.split(|sign: char| sign.is_whitespace() || ",;/[]\"".contains(sign));
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    match field {
        "stars" => level.stars = read_stars(&words).ok_or("30 20 14")?,
        "seed" => level.seed = Some(value.parse().or(Err("7"))?),
        "twists" => setup.mix = read_mix(&words).ok_or("wild every 2, ember every 3 count 4")?,
        "floor" => setup.floor = Some(read_floor(&words).ok_or("stone every 6")?),
        "speed" => level.speed = Some(value.parse().ok().and_then(StartLevel::new).ok_or("5")?),
        "hold" => {
            level.has_hold = match &*value {
                "yes" | "on" | "true" => true,
                "no" | "off" | "false" => false,
                _ => return Err("no"),
            }
        }
        "burns" => level.burns = Some(value.parse().or(Err("2"))?),
        _ => {
            let actions: Option<Vec<_>> = words.into_iter().map(Action::named).collect();
            let actions = actions.filter(|actions| actions.len() <= LONGEST_GUIDE);
            level.guide = actions.ok_or("cw left drop, slide_left")?
        }
    }
    Ok(())
}

/// Returns a level's fields, with no value for those that may be left out.
pub(super) fn write_fields(level: &Level, setup: &Setup) -> [(&'static str, Option<String>); 8] {
    let Level { stars: [one, two, three], seed, speed, has_hold, burns, guide } = level;
    let dealt = Twist::ALL.into_iter().zip(setup.mix.every).filter(|&(_, every)| every > 0);
    let mut twists: Vec<_> =
        dealt.map(|(twist, every)| format!("{} every {every}", twist.name())).collect();
    if setup.mix.ember_count != Mix::default().ember_count {
        twists.push(format!("count {}", setup.mix.ember_count));
    }
    let floor = |Floor { every, twist }| {
        format!("{} every {every}", twist.map_or("", Twist::name)).trim_start().to_owned()
    };
    let guide: Vec<_> = guide.iter().map(|action| action.name()).collect();
    [
        ("stars", Some(format!("{one} {two} {three}"))),
        ("seed", seed.map(|seed| seed.to_string())),
        ("twists", (!twists.is_empty()).then(|| twists.join(", "))),
        ("floor", setup.floor.map(floor)),
        ("speed", speed.map(|speed| speed.get().to_string())),
        ("hold", (!has_hold).then(|| "no".into())),
        ("burns", burns.map(|burns| burns.to_string())),
        ("guide", (!guide.is_empty()).then(|| guide.join(" "))),
    ]
}
