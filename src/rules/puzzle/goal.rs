//! What a puzzle or a level asks for.

use std::fmt;

use crate::rules::{
    Number,
    fusion::{Fusion, Twist},
    notation::{self, plain},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The player must make this tile or a larger one, by merging or fusing.
    Tile(Number),
    Empty,
    /// One piece or slide must set off a chain of at least this many steps.
    Chain(u32),
    Rows(u32),
    /// No stone may be left in the well.
    Stones,
    /// No ice may be left in the well.
    Ice,
    /// Every anchor must reach this number. It is lost if one goes with its row before that.
    Anchors(Number),
    /// The player must put out this many embers.
    Embers(u32),
    /// The player must hold out for this many pieces.
    Last(u32),
    /// The rival's well must fill first.
    Rival,
}

impl Goal {
    /// Returns the word that the goal begins with in a file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Tile(_) => "tile",
            Self::Empty => "empty",
            Self::Chain(_) => "chain",
            Self::Rows(_) => "rows",
            Self::Stones => "stones",
            Self::Ice => "ice",
            Self::Anchors(_) => "anchors",
            Self::Embers(_) => "embers",
            Self::Last(_) => "last",
            Self::Rival => "rival",
        }
    }

    /// Returns the twist that the goal is about.
    pub fn twist(self) -> Option<Twist> {
        match self {
            Self::Stones => Some(Twist::Stone),
            Self::Ice => Some(Twist::Ice),
            Self::Anchors(_) => Some(Twist::Anchor),
            Self::Embers(_) => Some(Twist::Ember),
            _ => None,
        }
    }

    /// Returns how many things are still to do. It is None for a goal that is not counted down.
    pub fn left(self, fusion: &Fusion) -> Option<u32> {
        let (well, faces) =
            (fusion.well(), fusion.well().grid().tiles().map(|(_, tile)| tile.face));
        let twisted = faces.filter(|&face| Twist::of(face) == self.twist());
        Some(match self {
            Self::Tile(_) | Self::Chain(_) | Self::Rival => return None,
            Self::Empty => well.grid().tiles().count() as u32,
            Self::Rows(rows) => rows.saturating_sub(well.rows()),
            Self::Stones | Self::Ice => twisted.count() as u32,
            Self::Anchors(goal) => twisted.filter(|face| face.number() < Some(goal)).count() as u32,
            Self::Embers(count) => count.saturating_sub(fusion.tally().embers_put_out),
            Self::Last(pieces) => u64::from(pieces).saturating_sub(well.pieces()) as u32,
        })
    }

    /// Returns whether the goal is met. The well must have settled.
    pub(in crate::rules) fn is_met(self, fusion: &Fusion) -> bool {
        let (well, is_done) = (fusion.well(), || self.left(fusion) == Some(0));
        match self {
            Self::Tile(_) => fusion.progress().is_won(),
            Self::Chain(steps) => fusion.chain() >= steps,
            Self::Last(_) => is_done() && well.grid().stack_height() <= well.visible_rows(),
            _ => well.pieces() + fusion.slides_spent() > 0 && is_done() && !self.is_lost(fusion),
        }
    }

    /// Returns whether the goal can no longer be met.
    pub fn is_lost(self, fusion: &Fusion) -> bool {
        matches!((self, fusion.tally().least_anchor_cleared), (Self::Anchors(goal), Some(gone)) if gone < goal)
    }

    pub fn read(text: &str) -> Option<Self> {
        let (name, digits) = split(text)?;
        let count = || digits.parse().ok().filter(|count| (1..=100).contains(count));
        let tile = || notation::read_number(&digits).ok();
        match (&*name, digits.is_empty()) {
            ("" | "tile" | "make", _) => tile().map(Self::Tile),
            ("empty" | "emptywell" | "emptythewell", true) => Some(Self::Empty),
            ("chain" | "chainof", _) => count().map(Self::Chain),
            ("rows" | "row", _) => count().map(Self::Rows),
            ("stones" | "stone", true) => Some(Self::Stones),
            ("ice", true) => Some(Self::Ice),
            ("anchors" | "anchor", _) => tile().map(Self::Anchors),
            ("embers" | "ember", _) => count().map(Self::Embers),
            ("last", _) => count().map(Self::Last),
            ("rival", true) => Some(Self::Rival),
            _ => None,
        }
    }
}

impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = self.name();
        match *self {
            Self::Tile(tile) | Self::Anchors(tile) => write!(out, "{name} {}", tile.value()),
            Self::Chain(count) | Self::Rows(count) | Self::Embers(count) | Self::Last(count) => {
                write!(out, "{name} {count}")
            }
            Self::Empty | Self::Stones | Self::Ice | Self::Rival => write!(out, "{name}"),
        }
    }
}

/// Splits a goal into its plain words and its digits. It is None if the number is negative or has a
/// fraction.
fn split(text: &str) -> Option<(String, String)> {
    let (name, number) =
        text.split_at(text.find(|sign: char| sign.is_ascii_digit()).unwrap_or(text.len()));
    // A dash that joins the number to a word is no minus.
    let before = name.strip_suffix('-').filter(|word| word.ends_with(char::is_alphabetic));
    let has_sign = before.unwrap_or(name).trim_end().ends_with(['-', '−', '–', '—', '.', ',']);
    let number = number.trim_end_matches(|sign: char| !sign.is_alphanumeric());
    let has_fraction = number.split(',').skip(1).any(|thousands| thousands.len() != 3);
    (number.is_empty() || !(has_sign || has_fraction))
        .then(|| (plain(name), number.replace(',', "")))
}
