//! The small board on each mode's card, top row first.

#[rustfmt::skip]
pub(super) const FUSION_MARATHON: &[&str] = &[
    ". . 4 2 . .",
    "16 4 . 8 . 2",
    "256 64 32 16 . 4",
];

#[rustfmt::skip]
pub(super) const FUSION_RACE: &[&str] = &[
    "128 . . . . .",
    "512 64 8 . . 2",
    "2048 1024 256 32 . 4",
];

#[rustfmt::skip]
pub(super) const FUSION_ZEN: &[&str] = &[
    ". . . . . .",
    ". . 2 2 . .",
    ". 4 8 8 4 .",
];

#[rustfmt::skip]
pub(super) const FUSION_PUZZLES: &[&str] = &[
    "4 . . . . 8",
    "8 2 . . 4 16",
    "32 16 8 . 16 32",
];

pub(super) const FUSION_JOURNEY: &[&str] = &[". . . . * .", ". . 4 8i 16 .", "# 2 8 32a 64 ."];
pub(super) const FUSION_ASCENT: &[&str] =
    &[". . . . . 512", ". . . 64 128 256", ". # 8e3 32 16i 64"];
pub(super) const FUSION_VERSUS: &[&str] = &[". . . . # #", "4 . . # # 2", "16 8 . 4 2 #"];

#[rustfmt::skip]
pub(super) const FUSION_DAILY: &[&str] = &[
    ". 8 . . 2 .",
    "4 32 . 4 16 .",
    "64 128 . 16 512 8",
];

#[rustfmt::skip]
pub(super) const BLOCKS_MARATHON: &[&str] = &[
    ".....ZZ.",
    "......ZZ",
    "J...L...",
    "JJJ.L.OO",
    "III.LLOO",
];

#[rustfmt::skip]
pub(super) const SPRINT: &[&str] = &[
    ".......I",
    "J....OOI",
    "JJJT.OOI",
    "OOTTTLLI",
    "OOIIIIL.",
];

#[rustfmt::skip]
pub(super) const ULTRA: &[&str] = &[
    "..TTT...",
    "...T....",
    "LL....OO",
    "L...SSOO",
    "LJ.SSZZI",
];

#[rustfmt::skip]
pub(super) const DIG: &[&str] = &[
    "..OO....",
    "..OO....",
    "##..####",
    "#####.##",
    "#.######",
];

#[rustfmt::skip]
pub(super) const BLOCKS_ZEN: &[&str] = &[
    "........",
    "........",
    "...OO...",
    ".SSOOZZ.",
    "SSIIIIZZ",
];

#[rustfmt::skip]
pub(super) const VERSUS: &[&str] = &[
    "T......L",
    "TT...LLL",
    "T#.#####",
    "##.#####",
    "##.#####",
];

#[rustfmt::skip]
pub(super) const FINESSE: &[&str] = &[
    ".J......",
    ".JJJ....",
    "........",
    "....#...",
    "....###.",
];

#[rustfmt::skip]
pub(super) const BLOCKS_DAILY: &[&str] = &[
    "....SS..",
    "I..SS...",
    "I......J",
    "IOO.T..J",
    "IOOTTTJJ",
];

#[rustfmt::skip]
pub(super) const CLASSIC: &[&str] = &[
    "2 4 8 16",
    "256 128 64 32",
];

#[rustfmt::skip]
pub(super) const TILE_RACE: &[&str] = &[
    ". . 2 4",
    "1024 1024 . 2",
];

#[rustfmt::skip]
pub(super) const THREE_MINUTES: &[&str] = &[
    "4 4 . 2",
    "64 32 16 16",
];

#[rustfmt::skip]
pub(super) const TWENTY48_DAILY: &[&str] = &[
    ". 2 8 .",
    "16 512 128 4",
];

pub(super) const MASTER: &[&str] = &["...OO...", "...OO...", "..SSZZ..", "JSS..ZZL", "JJJ..LLL"];
pub(super) const SURVIVAL: &[&str] = &[".SS..OO.", "SS...OO.", "####.###", "##.#####", "#####.##"];
pub(super) const CUSTOM: &[&str] = &["##.TTT##", "##..T.##", "##L...##", "##L.OO##", "##LLOO##"];
