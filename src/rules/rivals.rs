//! The faces of the Journey's rivals.

use super::{
    journey::Chapter,
    notation::{self, Rows},
};

/// The faces in the order of the chapters. Each has its chapter's twist.
#[rustfmt::skip]
const FACES: [[&str; 5]; 6] = [
    [
        " 8  .  .  .  8",
        " . 32 32 32  .",
        "32  2 32  2 32",
        "32 32 32 32 32",
        " . 32  8 32  .",
    ],
    [
        " #  #  #  #  #",
        " # 16  # 16  #",
        " #  #  #  #  #",
        " #  2  2  2  #",
        " #  #  #  #  #",
    ],
    [
        "4i  .  .  . 4i",
        "4i 4i 4i 4i 4i",
        "4i 64 4i 64 4i",
        "4i 4i 4i 4i 4i",
        " .  2  .  2  .",
    ],
    [
        " .  .  *  .  .",
        " .  4  4  4  .",
        " 8  *  8  *  8",
        "16 16 16 16 16",
        " . 32  . 32  .",
    ],
    [
        " . 2a  . 2a  .",
        " . 64  . 64  .",
        "64 64 64 64 64",
        "64  .  .  . 64",
        "8a 64 64 64 8a",
    ],
    [
        "8e3   . 8e3   . 8e3",
        "  #   #   #   #   #",
        "  # 4e1   # 4e1   #",
        "  #   #   #   #   #",
        "  .   # 128   #   .",
    ],
];

impl Chapter {
    /// Returns the face of the chapter's rival, as a picture of five tiles by five.
    pub fn rival_face(self) -> Rows {
        notation::read_tiles(&FACES[self as usize]).expect("every face is valid")
    }
}
