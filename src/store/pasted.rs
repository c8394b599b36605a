//! Finds what was meant in text that mail and chat programs have mangled.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use percent_encoding::percent_decode_str;

use super::envelope::{Kind, ReadError};
use crate::rules::{
    Position,
    blocks::Setup,
    exponents,
    notation::{self, Rows},
};

/// The most codes that are tried in one text. Each may run to the end of the text, so trying all
/// could take long.
const MOST_CODES: usize = 32;
const LONGEST_WRAPPED_QUERY: usize = 1000;

/// Undoes percent escapes twice, since a link that is passed on inside another is encoded once
/// more.
pub fn unescaped(text: &str) -> String {
    (0..2).fold(text.into(), |text, _| percent_decode_str(&text).decode_utf8_lossy().into_owned())
}

fn is_in_code(sign: char) -> bool {
    sign.is_ascii_alphanumeric() || "-_".contains(sign)
}

/// Returns whether a sign may only wrap a line, quote it, escape Markdown, or let a long word
/// break.
fn is_layout(sign: char) -> bool {
    sign.is_whitespace() || ">|\\\u{AD}\u{200B}\u{2060}\u{FEFF}".contains(sign)
}

/// Returns whether a word of `text` begins as the code of this kind of file does.
fn has_code(text: &str, kind: Kind) -> bool {
    let start = BASE64_URL_SAFE_NO_PAD.encode(kind.mark());
    text.split(|sign| !is_in_code(sign)).any(|word| word.starts_with(&start))
}

/// Returns the bytes of whatever may be the code of such a file. A space can as well wrap a code as end it,
/// so the words that follow are decoded with it.
fn codes(text: &str, kind: Kind) -> Vec<Vec<u8>> {
    // Mail may mark the end of a wrapped line.
    let text = text.replace("=\n", "").replace(is_layout, "");
    let decode = |(start, _): (usize, _)| {
        let code = text[start..].split(|sign| !is_in_code(sign)).next()?;
        let filled = [code, &"AAA"[..code.len().next_multiple_of(4) - code.len()]].concat();
        let mut bytes = BASE64_URL_SAFE_NO_PAD.decode(filled).ok()?;
        bytes.truncate(code.len() * 3 / 4);
        Some(bytes)
    };
    text.match_indices(&BASE64_URL_SAFE_NO_PAD.encode(kind.mark()))
        .take(MOST_CODES)
        .filter_map(decode)
        .collect()
}

/// Returns a link to the web build at `address` that holds a file, or without one a bare code.
pub fn link(file: &[u8], name: &str, address: Option<&str>) -> String {
    let code = BASE64_URL_SAFE_NO_PAD.encode(file);
    match address.and_then(|address| address.split('#').next()).filter(|page| !page.is_empty()) {
        // The code goes after the #, so that no server sees it or limits its length.
        Some(page) => format!("{page}#{name}={code}"),
        None => code,
    }
}

/// Reads the first whole link or code in `text`, however it is wrapped, quoted or escaped.
pub fn read_code<T>(
    text: &str,
    kind: Kind,
    read: impl Fn(&[u8]) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let (text, mut error) = (unescaped(text), ReadError::Damaged);
    for code in codes(&text, kind) {
        match read(&code) {
            Ok(contents) => return Ok(contents),
            Err(ReadError::Newer) => error = ReadError::Newer,
            Err(_) => {}
        }
    }
    Err(if has_code(&text, kind) { error } else { ReadError::Foreign })
}

/// Returns the query of the first link to a game.
pub fn query(text: &str) -> Option<String> {
    // An escaped space belongs to its value, so escapes stay until the link's end is known.
    let find = |text: &str| raw_query(&text.replace("&amp;", "&"));
    find(text).or_else(|| find(&unescaped(text))).map(|query| unescaped(&query))
}

fn is_in_query(sign: char) -> bool {
    is_in_code(sign) || "=&%".contains(sign)
}

fn raw_query(text: &str) -> Option<String> {
    let (mut word, mut signs) = (String::new(), text.chars());
    let names_game = |word: &str| word.starts_with("game=") || word.contains("&game=");
    let mut is_in_bot = false;
    while let Some(sign) = signs.next() {
        // Only a bot's name has these signs, which elsewhere end a sentence or a link.
        if is_in_query(sign) || (is_in_bot && "+:/.".contains(sign)) {
            word.push(sign);
            is_in_bot = sign != '&' && (is_in_bot || word.ends_with("bot="));
            continue;
        }
        let is_link = names_game(&word);
        if is_link && sign == '\n' && word.len() < LONGEST_WRAPPED_QUERY {
            let rest = signs.as_str().trim_start_matches([' ', '\t', '>']);
            let next = rest.split(|sign| !is_in_query(sign)).next().unwrap_or_default();
            // A link has no checksum, so it goes on past a line break only where one side of the
            // break shows that it does.
            let is_open = !word.rsplit('&').next()?.trim_end_matches('=').contains('=');
            let is_shut_later = rest[next.len()..].starts_with('>');
            let goes_on = is_open || is_shut_later || next.contains(['=', '&']);
            if goes_on && !next.is_empty() && !next.starts_with("game=") {
                signs = rest.chars();
                continue;
            }
        }
        if is_link {
            break;
        }
        (word, is_in_bot) = (String::new(), false);
    }
    names_game(&word).then(|| word.trim_end_matches(['.', ':', '/', '-', '_']).into())
}

/// Finds a grid of 2048 as digits or rows, or the rows of a well of Blocks.
pub fn position(text: &str) -> Option<Position> {
    let text = notation::half_width(text);
    let grid = |rows: &[&str]| notation::read_numbers(rows).ok();
    // Rows in brackets may have a line for each cell.
    let as_rows =
        || runs(&text, "\n", grid).chain(runs(&text, "", grid)).find_map(Position::of_grid);
    // A line of dots, or of hashes, is no well.
    let is_mixed = |rows: &Rows| {
        [true, false].map(|is| rows.iter().flatten().any(|cell| cell.is_some() == is)) == [true; 2]
    };
    let as_well = || {
        (runs(&text, "\n", |rows| notation::read_letters(rows).ok()).filter(is_mixed))
            .find_map(|board| Position::of_well(Setup { board, ..Setup::default() }))
    };
    as_rows().or_else(as_well).or_else(|| Position::of_grid(exponents::find(&unescaped(&text))?))
}

/// Returns each run of lines, or of entries in quotes or brackets, that `read` takes for rows.
fn runs(
    text: &str,
    line_end: &str,
    read: impl Fn(&[&str]) -> Option<Rows>,
) -> impl Iterator<Item = Rows> {
    let entries = text
        .split(|sign| "[]\"'`;:".contains(sign) || line_end.contains(sign))
        .map(|entry| entry.trim_matches(|sign: char| sign.is_whitespace() || ",>".contains(sign)));
    let mut runs = vec![Rows::new()];
    for entry in entries.filter(|entry| !entry.is_empty()) {
        // The full stop of a sentence is no row.
        match (read(&[entry]).filter(|rows| rows[0].len() > 1), runs.last_mut()) {
            (Some(rows), Some(run)) => run.extend(rows),
            (None, Some(run)) if run.is_empty() => {}
            _ => runs.push(Rows::new()),
        }
    }
    runs.into_iter()
}
