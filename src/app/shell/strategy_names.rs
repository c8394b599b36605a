//! The words that players and their own strategies are named with.

use crate::app::base::{strings::LocalizedText, system::random_number};

/// The choices for each word of a name. The file and the command line spell them as here, and the
/// screen uses `word-` messages.
pub const WORDS: [[&str; 12]; 2] = [
    [
        "Amber", "Bold", "Calm", "Clever", "Dizzy", "Eager", "Lucky", "Mighty", "Quiet", "Red",
        "Sly", "Swift",
    ],
    [
        "Badger", "Comet", "Crab", "Fox", "Heron", "Moth", "Newt", "Otter", "Owl", "Panda",
        "Tiger", "Wren",
    ],
];

/// Splits a name into its first word and the rest.
pub fn words(name: &str) -> [&str; 2] {
    name.split_once(' ').unwrap_or((name, "")).into()
}

pub fn is_built_in(word: &str) -> bool {
    WORDS.as_flattened().contains(&word)
}

/// Translates a word of a strategy's name. One that was typed into the file stays as it is.
pub fn name_word(word: &str) -> LocalizedText {
    if is_built_in(word) {
        LocalizedText::new(format!("word-{word}"))
    } else {
        LocalizedText::Literal(word.into())
    }
}

pub fn random_name() -> String {
    WORDS.map(|words| words[(random_number() % words.len() as u64) as usize]).join(" ")
}

pub fn is_suggestion(name: &str) -> bool {
    words(name).into_iter().all(is_built_in)
}
