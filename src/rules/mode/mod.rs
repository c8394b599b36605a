//! The games, and the modes of each. A mode is a row of `table.rs`, which `spec.rs` explains.

mod figures;
mod pictures;
mod spec;
mod table;
mod thresholds;

use std::sync::LazyLock;

pub(super) use self::table::JOURNEY_RIVAL;
pub use self::{
    figures::{Figure, Figures},
    spec::{Clock, Coaching, Finish, ModeSource, ModeSpec, Stack},
    table::Mode,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    Fusion,
    Blocks,
    Twenty48,
}

impl GameKind {
    pub const ALL: [Self; 3] = [Self::Fusion, Self::Blocks, Self::Twenty48];

    /// Returns the game's name in commands, links and message ids.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fusion => "fusion",
            Self::Blocks => "blocks",
            Self::Twenty48 => "2048",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
    }

    /// Lists the game's modes in the order of its menu. The first is the default.
    pub fn modes(self) -> &'static [Mode] {
        static MODES: LazyLock<[Vec<Mode>; 3]> = LazyLock::new(|| {
            GameKind::ALL.map(|kind| table::rows(kind).iter().map(|spec| spec.mode).collect())
        });
        &MODES[self as usize]
    }

    /// Returns a mode's row of the table, or None if the game has no such mode.
    pub fn spec(self, mode: Mode) -> Option<&'static ModeSpec> {
        table::rows(self).iter().find(|spec| spec.mode == mode)
    }

    pub fn has_well(self) -> bool {
        self != Self::Twenty48
    }
}

impl Mode {
    /// Returns any game's row for this mode. Games that share a mode agree on its name and its
    /// source, so any of their rows will do.
    fn any_spec(self) -> &'static ModeSpec {
        GameKind::ALL.into_iter().find_map(|kind| kind.spec(self)).expect("every mode has a row")
    }

    /// Returns the mode's name in commands, links and message ids.
    pub fn name(self) -> &'static str {
        self.any_spec().name
    }

    pub fn source(self) -> ModeSource {
        self.any_spec().source
    }

    /// Returns whether the mode is played from a set position, with fixed pieces.
    pub fn has_puzzle(self) -> bool {
        matches!(self.source(), ModeSource::Puzzles | ModeSource::Journey)
    }

    pub fn takes_seed(self) -> bool {
        self.source() == ModeSource::AnySeed
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Choice, Splits, testing::every_mode};

    #[test]
    fn a_mode_has_one_row_in_a_game_and_the_same_name_and_source_in_all() {
        for kind in GameKind::ALL {
            for (place, spec) in table::rows(kind).iter().enumerate() {
                assert!(!kind.modes()[..place].contains(&spec.mode), "{spec:?}");
                assert_eq!((spec.name, spec.source), (spec.mode.name(), spec.mode.source()));
                for other in every_mode().map(|options| options.mode()) {
                    assert_eq!(other.name() == spec.name, other == spec.mode, "{spec:?}");
                }
            }
        }
    }

    #[test]
    fn every_choice_offers_its_usual_value_and_leaves_room_for_the_splits() {
        for usual in every_mode() {
            let has_room = |marks: Vec<_>| Splits::from_slice(&vec![0; marks.len()]).is_some();
            assert!(has_room(usual.marks()), "{usual:?}");
            assert_eq!(usual.spec().choices.contains(&Choice::Rows), !usual.spec().rows.is_empty());
            for choice in usual.choices() {
                assert!(usual.values(choice).contains(&usual.get(choice)), "{usual:?}");
                for value in usual.values(choice) {
                    assert!(has_room(usual.with(choice, value).unwrap().marks()), "{usual:?}");
                }
            }
        }
    }

    #[test]
    fn the_numbers_that_files_hold_keep_their_modes() {
        let released = "marathon classic sprint ultra dig race three-minutes zen puzzles tutorial \
                        daily versus finesse";
        for (number, name) in (0..).zip(released.split(' ')).filter(|&(_, name)| name != "tutorial")
        {
            let options = every_mode().find(|options| options.mode() as u8 == number).unwrap();
            assert_eq!(options.mode().name(), name);
        }
    }
}
