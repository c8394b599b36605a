//! A player's best single moves and streaks in the drills, which no summary of a game tells.

use serde::{Deserialize, Serialize};

use super::{
    Store,
    envelope::{self, Kind},
};
use crate::{
    practice::drills::Drill,
    rules::{Board, ClearedRow, Event, Number, Points, blocks::Spin},
};

const FEATS: &str = "feats";
/// The best streak of each drill comes after the feats.
const FIRST_DRILL: usize = Feat::MergesAtOnce as usize + 1;

/// A kind of feat. Files hold the feats in this order.
#[derive(Clone, Copy)]
pub(super) enum Feat {
    /// This feat is 1 once a row of Fusion has added up to exactly a tile.
    CleanRow,
    /// This feat is 1 once a slide has been spent in Fusion.
    Slide,
    Chain,
    RowsAtOnce,
    RowsWithSpin,
    BackToBack,
    ClearsInARow,
    EmptyWell,
    MergesAtOnce,
}

/// The value of each feat. Each is a maximum, so two windows' feats merge without loss.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feats([u8; FIRST_DRILL + Drill::ALL.len()]);

impl Feats {
    /// Takes in the events of any number of moves, and the board after them. It cannot tell whose
    /// moves they were, nor whether the board is a puzzle's.
    pub fn note(&mut self, events: &[Event], board: &Board) {
        if let Board::Fusion(fusion) = board {
            self.raise(Feat::Slide, fusion.slides_spent() > 0);
        }
        for event in events {
            match (event, board) {
                (Event::Cleared(rows), _) => self.raise(Feat::CleanRow, rows.iter().any(is_clean)),
                (&Event::Chained { step, .. }, _) => self.raise(Feat::Chain, step),
                (Event::BlocksScored(clear), _) if clear.rows > 0 => {
                    self.raise(Feat::RowsAtOnce, clear.rows);
                    if clear.spin != Spin::None {
                        self.raise(Feat::RowsWithSpin, clear.rows);
                    }
                    self.raise(Feat::BackToBack, clear.back_to_back);
                    self.raise(Feat::ClearsInARow, clear.combo + 1);
                    self.raise(Feat::EmptyWell, clear.emptied_well);
                }
                (Event::Merged(_), Board::Twenty48(_)) => self.raise(Feat::MergesAtOnce, 1),
                (&Event::MergedAtOnce(merges), _) => self.raise(Feat::MergesAtOnce, merges),
                _ => {}
            }
        }
    }

    pub fn of_streak(drill: Drill, streak: u8) -> Self {
        let mut feats = Self::default();
        feats.0[Self::place_of(drill)] = streak;
        feats
    }

    pub fn streak(self, drill: Drill) -> u8 {
        self.0[Self::place_of(drill)]
    }

    fn place_of(drill: Drill) -> usize {
        FIRST_DRILL + Drill::ALL.iter().take_while(|&&other| other != drill).count()
    }

    fn raise(&mut self, feat: Feat, value: impl TryInto<u8>) {
        let best = &mut self.0[feat as usize];
        *best = value.try_into().unwrap_or(u8::MAX).max(*best);
    }

    pub(super) fn get(self, feat: Feat) -> u64 {
        self.0[feat as usize].into()
    }

    pub(super) fn with(self, other: Self) -> Self {
        Self(std::array::from_fn(|feat| self.0[feat].max(other.0[feat])))
    }

    /// Returns the path of the file. Its name follows from the contents, so no window ever rewrites
    /// a file with other feats.
    fn path(self) -> String {
        format!("{FEATS}/{}.tffeats", self.0.map(|value| value.to_string()).join("-"))
    }
}

fn is_clean(row: &ClearedRow) -> bool {
    let sum: Points = row.tiles.iter().filter_map(|tile| tile.number()).map(Number::value).sum();
    row.fused.and_then(|tile| tile.number()).is_some_and(|fused| fused.value() == sum)
}

impl Store {
    /// Returns the player's feats, with any that an import brought.
    pub fn feats(&self) -> Feats {
        self.last_import().map_or(self.feats, |receipt| self.feats.with(receipt.feats))
    }

    /// Keeps `feats` as the player's own. They should have begun as the default and not as
    /// [`Self::feats`], or undoing an import would no longer take back what it brought.
    pub fn keep_feats(&mut self, feats: Feats) {
        if self.feats.with(feats) != self.feats {
            self.feats = self.feats.with(feats);
            self.write_feats();
        }
    }

    /// Writes a new file, and only then removes those that have been merged into it.
    pub(super) fn write_feats(&mut self) {
        let (feats, path) = (self.feats, self.feats.path());
        if feats == Feats::default() || self.off_limits.contains(&path) {
            return;
        }
        let needless: Vec<String> =
            self.feat_files.iter().filter(|old| **old != path).cloned().collect();
        self.feat_files.insert(path.clone());
        self.writer.submit(move |storage| {
            storage.write(&path, &envelope::seal(Kind::Feats, &feats))?;
            needless.iter().try_for_each(|path| storage.remove(path))
        });
    }

    pub(super) fn load_feats(&mut self) {
        for (name, _) in self.list(FEATS) {
            let path = format!("{FEATS}/{name}");
            if name.ends_with(".tffeats")
                && !self.feat_files.contains(&path)
                && let Some(feats) = self.load(&path, |file| envelope::open(Kind::Feats, file))
            {
                self.feats = self.feats.with(feats);
                self.feat_files.insert(path);
            }
        }
    }
}
