//! Splits a line of a puzzle's file into its entries and its comment.

use crate::rules::{fusion::WELLS, notation::plain};

pub(super) const SEPARATORS: [char; 3] = [':', '=', '：'];

/// Splits a line into pieces or rows, even if it was pasted from the engine's JSON. A comma ends an
/// entry, unless only a single cell or tile follows it.
pub(super) fn entries(text: &str) -> Vec<String> {
    let mut entries: Vec<String> = Vec::new();
    for group in text.split([';', '"', '\'', '[', ']']) {
        let parts = group.split(',').map(str::trim).filter(|part| !part.is_empty());
        for (index, part) in parts.enumerate() {
            let is_cell =
                !part.contains(char::is_whitespace) && !part.starts_with(char::is_alphabetic);
            match entries.last_mut() {
                Some(entry) if index > 0 && is_cell => entry.extend([" ", part]),
                _ => entries.push(part.into()),
            }
        }
    }
    entries
}

/// Returns whether the field with this plain name holds rows or pieces.
pub(super) fn holds_tiles(field: &str) -> bool {
    matches!(field, "board" | "pieces" | "piece" | "queue")
}

/// Returns the words of a line that holds only rows or pieces, or None for any other line.
fn tile_words(line: &str) -> Option<Vec<&str>> {
    let value = match line.split_once(SEPARATORS) {
        Some((name, value)) => {
            (!name.contains('#') && holds_tiles(&plain(name))).then_some(value)?
        }
        None => line,
    };
    let words = value.split(|sign: char| sign.is_whitespace() || ",;\"'[]".contains(sign));
    let is_tile = |word: &&str| {
        word.len() == 1 || *word == "null" || word.starts_with(|sign: char| sign.is_ascii_digit())
    };
    Some(words.filter(|word| !word.is_empty()).collect())
        .filter(|words: &Vec<_>| words.iter().all(is_tile))
}

fn is_whole(words: &[&str]) -> bool {
    match words.first() {
        Some(shape) if shape.starts_with(char::is_alphabetic) && *shape != "null" => {
            words.len().is_multiple_of(5)
        }
        first => {
            first.is_some() && WELLS.iter().any(|(width, _)| words.len().is_multiple_of(*width))
        }
    }
}

/// Returns a line without its comment. A `#` is a stone where a row or a piece needs it to be whole.
pub(super) fn without_comment(line: &str) -> &str {
    let Some((before, after)) = line.split_once('#') else { return line };
    let is_tiles = |text| tile_words(text).is_some_and(|words| is_whole(&words));
    // No line of tiles is this long, and trying every cut of one would take long.
    let cuts = line.match_indices('#').map(|(place, _)| place).take(300).chain([line.len()]);
    let longest = cuts.map(|place| &line[..place]).filter(|&text| is_tiles(text)).last();
    // A row with too few cells or too many is kept for its error, unless it was commented out.
    let is_faulty_row = tile_words(line).is_some_and(|words| words.len() > 3)
        && !(before.trim().is_empty() && is_tiles(after));
    longest.unwrap_or(if is_faulty_row { line } else { before })
}
