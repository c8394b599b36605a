//! A comment that names the pieces, such as `#Q=[L](T)JSO`: one in hold, one in play, and the rest.

use crate::rules::{blocks::Setup, falling::Shape};

/// Reads the pieces of a quiz, and returns the words that follow them too.
pub fn split_quiz(comment: &str) -> Option<(Setup, &str)> {
    let (hold, rest) =
        comment.strip_prefix("#Q=")?.trim_start().strip_prefix('[')?.split_once(']')?;
    let (current, rest) = rest.trim_start().strip_prefix('(')?.split_once(')')?;
    let shape = |letters: &str| match letters.trim() {
        "" => Some(None),
        letter => letter.parse().ok().and_then(Shape::from_letter).map(Some),
    };
    let (hold, current) = match (shape(hold)?, shape(current)?) {
        // If no piece is in play, the held one takes its place.
        (hold, None) => (None, hold),
        both => both,
    };
    let words = rest.trim_start_matches(|sign: char| {
        sign.is_whitespace() || Shape::from_letter(sign).is_some()
    });
    let next = rest[..rest.len() - words.len()].chars().filter_map(Shape::from_letter);
    let queue = current.into_iter().chain(next).collect();
    Some((Setup { board: Vec::new(), queue, hold }, words.strip_prefix(';').unwrap_or(words)))
}

/// Writes the queue and the hold as a quiz before `words`. Without a piece, only those are left.
pub fn join_quiz(Setup { queue, hold, .. }: &Setup, words: &str) -> String {
    let (hold, current, next) = match (queue.split_first(), hold) {
        (Some((current, next)), _) => (hold.as_slice(), current, next),
        (None, Some(held)) => (&[][..], held, &[][..]),
        (None, None) => return words.into(),
    };
    let [hold, next] =
        [hold, next].map(|shapes| shapes.iter().map(|shape| shape.letter()).collect::<String>());
    format!(
        "#Q=[{hold}]({}){next}{}{words}",
        current.letter(),
        if words.is_empty() { "" } else { ";" }
    )
}

/// Returns the comment that follows once `used` has locked, which a quiz takes from its pieces.
pub(super) fn after(comment: &str, used: Shape) -> Option<String> {
    let (mut setup, words) = split_quiz(comment)?;
    let current = *setup.queue.first()?;
    let taken = match setup.hold {
        _ if current == used => 1,
        Some(held) if held == used => 1,
        None if setup.queue.get(1) == Some(&used) => 2,
        _ => return None,
    };
    setup.queue.drain(..taken);
    setup.hold = (current != used).then_some(current).or(setup.hold);
    Some(join_quiz(&setup, words))
}
