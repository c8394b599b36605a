//! Rooms and clients together, over a network that is made up.

mod fuzzing;
mod matches;
mod network;
mod refusals;
mod results;
mod rounds;

use super::{
    Refusal, clean_name,
    message::{Hello, Token},
};

pub fn hello(number: u8) -> Hello {
    let (token, name) = (Token([number; 16]), format!("Player {number}"));
    Hello { token, name, is_new_room: false, wants_seat: true, is_bot: false }
}

#[test]
fn a_name_stays_text_on_one_line() {
    for (typed, shown) in [
        ("  Amber \t Fox\n", "Amber Fox"),
        ("<b>'; --", "<b>'; --"),
        ("a\u{1b}[2J\u{202e}b \u{200b} 琥珀", "a[2Jb 琥珀"),
    ] {
        assert_eq!(clean_name(typed).as_deref(), Ok(shown));
    }
    for typed in ["", " \u{feff}", &"名".repeat(25)] {
        assert_eq!(clean_name(typed), Err(Refusal::BadName));
    }
    assert_eq!(format!("{:?}", hello(77).token), "Token");
}
