//! The colours of the shapes, and named sets of them as one line of text.

use std::fmt;

use super::Settings;
use crate::{bots::LONGEST_NAME, rules::notation::half_width};

pub const MOST_COLOUR_SETS: usize = 12;

/// A colour for each shape as `0xRRGGBB`, in the order of `Shape::ALL`.
pub type Palette = [u32; 7];

pub const STANDARD_PALETTE: Palette =
    [0x8FC4F5, 0xDCE6F5, 0xF2703F, 0x4FD1C0, 0xE0558B, 0x7C6FF0, 0xF2D54B];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ColourSet {
    /// It may be empty.
    pub name: String,
    pub palette: Palette,
}

/// Reads three or six hexadecimal digits, with or without a `#`.
pub(super) fn read_colour(text: &str) -> Option<u32> {
    let digits = text.strip_prefix('#').unwrap_or(text).chars().map(|digit| digit.to_digit(16));
    let digits: Vec<u32> = digits.collect::<Option<_>>()?;
    match digits.len() {
        3 => Some(digits.iter().fold(0, |colour, digit| colour * 0x100 + digit * 0x11)),
        6 => Some(digits.iter().fold(0, |colour, digit| colour * 0x10 + digit)),
        _ => None,
    }
}

impl ColourSet {
    /// Finds the first line of `text` that has seven colours, with any name before an `=`.
    pub fn find(text: &str) -> Option<Self> {
        text.lines().find_map(|line| {
            let (name, colours) = line.rsplit_once(['=', '＝']).unwrap_or(("", line));
            let colours = half_width(colours);
            let words = colours.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '#');
            // Three bare digits are more often a number or a word.
            let words = words.filter(|word| word.starts_with('#') || word.len() == 6);
            let palette = Vec::from_iter(words.filter_map(read_colour)).try_into().ok()?;
            let name = name.trim_start_matches(['>', '`', ' ']).replace(char::is_control, " ");
            let name: String = name.trim().chars().take(LONGEST_NAME).collect();
            Some(Self { name: name.trim_end().into(), palette })
        })
    }
}

impl fmt::Display for ColourSet {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let colours = self.palette.map(|colour| format!("#{colour:06X}")).join(" ");
        match &*self.name {
            "" => write!(out, "{colours}"),
            name => write!(out, "{name} = {colours}"),
        }
    }
}

impl Settings {
    /// Returns the place of the saved set whose colours are in force.
    pub fn colour_set(&self) -> Option<usize> {
        self.colour_sets.iter().position(|set| set.palette == self.palette)
    }

    /// Puts these colours in force, and saves them if they are named and new. Returns false if
    /// there is no room for that.
    pub fn take_colours(&mut self, set: ColourSet) -> bool {
        self.palette = set.palette;
        let is_new = !set.name.is_empty() && self.colour_set().is_none();
        let has_room = self.colour_sets.len() < MOST_COLOUR_SETS;
        self.colour_sets.extend((is_new && has_room).then_some(set));
        has_room || !is_new
    }
}
