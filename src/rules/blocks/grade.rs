//! The grades of Master.

use crate::rules::Points;

/// Each grade, with the score that earns it.
const GRADES: [(&str, Points); 10] = [
    ("D", 0),
    ("C", 3000),
    ("C+", 10_000),
    ("B", 26_000),
    ("B+", 60_000),
    ("A", 110_000),
    ("A+", 170_000),
    ("S", 250_000),
    ("S+", 350_000),
    ("M", 450_000),
];

pub fn grade(score: Points) -> &'static str {
    GRADES[GRADES.partition_point(|&(_, least)| least <= score) - 1].0
}

/// Returns the scores of the grades C, B, A and S+, which have the medals.
pub fn medal_grades() -> [Points; 4] {
    [1, 3, 5, 8].map(|place| GRADES[place].1)
}
