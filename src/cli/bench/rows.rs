//! Each figure beside what it is compared with, and its target.

use serde::Serialize;

use super::scenes::name;
use crate::app::bench::{Figures, Scene};

/// How much growth still counts as flat. Pictures are painted as their tiles first appear, and an
/// allocator keeps some of what it is given back.
const MORE_ASSETS: f64 = 20.0;
const MORE_MEGABYTES: f64 = 5.0;

#[derive(Clone, Copy)]
enum Target {
    None,
    AtMost(f64),
    /// The limit is this many times the baseline.
    Times(f64),
    Above(f64),
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Row {
    scene: String,
    name: String,
    unit: &'static str,
    /// The measured figure. It is None where the system cannot tell.
    value: Option<f64>,
    baseline: Option<f64>,
    limit: Option<f64>,
    holds: Option<bool>,
}

pub fn of(scene: Scene, own: &Figures, bare: &Figures) -> Vec<Row> {
    let row = |words: &str, unit, key: &str, baseline: Option<&f64>, target| {
        let (value, baseline) = (own.get(key).copied(), baseline.copied());
        let limit = match target {
            Target::None => None,
            Target::AtMost(limit) => Some(limit),
            Target::Times(factor) => baseline.map(|baseline| baseline * factor),
            Target::Above(more) => baseline.map(|baseline| baseline + more),
        };
        let holds = value.zip(limit).map(|(value, limit)| value <= limit);
        Row { scene: name(scene), name: words.into(), unit, value, baseline, limit, holds }
    };
    let alone = |words: &str, unit, key: &str, target| row(words, unit, key, None, target);
    let beside_bare = |words, unit, key, target| row(words, unit, key, bare.get(key), target);
    match scene {
        Scene::Keys => (own.keys().filter(|key| *key != "ms"))
            .map(|key| {
                alone(&format!("press to picture: {key}"), "frames", key, Target::AtMost(1.0))
            })
            .collect(),
        Scene::Chain | Scene::Versus => [
            alone("own systems, median", "ms", "own median", Target::None),
            alone("own systems, 99th percentile", "ms", "own p99", Target::AtMost(0.5)),
            beside_bare("frame without rasterising", "ms", "frame", Target::Times(1.5)),
            beside_bare("software rasterising", "ms", "rasterising", Target::Times(3.0)),
            beside_bare("peak memory", "MB", "memory", Target::Above(40.0)),
            beside_bare("mean sprites", "sprites", "sprites", Target::None),
        ]
        .into_iter()
        .chain(
            (scene == Scene::Chain)
                .then(|| alone("longest chain", "steps", "longest chain", Target::None)),
        )
        .collect(),
        Scene::Stalls => ["bot", "tournament", "save"]
            .map(|work| {
                let without = own.get(&format!("{work} without"));
                row(
                    &format!("longest main schedule: {work}"),
                    "ms",
                    work,
                    without,
                    Target::Above(4.0),
                )
            })
            .into(),
        Scene::Rest => [("title", 2), ("pause", 2), ("2048", 2), ("hidden", 2), ("gamepad", 20)]
            .map(|(key, most)| {
                alone(&format!("left alone: {key}"), "frames/s", key, Target::AtMost(most.into()))
            })
            .into_iter()
            .chain([alone("clock off by", "ms", "clock", Target::AtMost(20.0))])
            .collect(),
        Scene::Start => vec![beside_bare("to a drawn title", "ms", "ms", Target::Times(1.3))],
        Scene::Library => vec![
            beside_bare("start with 10,000 games, and 100", "ms", "ms", Target::Times(1.5)),
            beside_bare("Records with 10,000, and 100", "ms", "records", Target::Times(1.5)),
        ],
        Scene::Autoplay | Scene::Screens => [
            ("entities", "entities", 0.0),
            ("assets", "assets", MORE_ASSETS),
            ("memory", "MB", MORE_MEGABYTES),
        ]
        .map(|(what, unit, more)| {
            let (before, after) = (format!("{what} before"), format!("{what} after"));
            row(&after, unit, &after, own.get(&before), Target::Above(more))
        })
        .into(),
    }
}

pub fn table(rows: &[Row]) -> String {
    let number = |value: Option<f64>| match value {
        Some(value) if value >= 100.0 || value.fract() == 0.0 => format!("{value:.0}"),
        Some(value) => format!("{value:.2}"),
        None => "-".into(),
    };
    let line = |[scene, name, unit, value, baseline, limit, holds]: [&str; 7]| {
        let line =
            format!("{scene:<9}{name:<35}{unit:<9}{value:>8}{baseline:>10}{limit:>8}  {holds}");
        line.trim_end().to_owned()
    };
    let lines = rows.iter().map(|row| {
        let [value, baseline, limit] = [row.value, row.baseline, row.limit].map(number);
        let holds = row.holds.map_or("", |holds| if holds { "yes" } else { "NO" });
        line([&row.scene, &row.name, row.unit, &value, &baseline, &limit, holds])
    });
    let head = line(["Scene", "Figure", "Unit", "Value", "Baseline", "Limit", "Holds"]);
    [head].into_iter().chain(lines).collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_is_held_against_its_baseline_unless_one_is_missing() {
        let figures =
            |pairs: &[(&str, f64)]| pairs.iter().map(|&(key, value)| (key.into(), value)).collect();
        let own = figures(&[("own p99", 0.5), ("frame", 3.1), ("memory", 150.0)]);
        let rows = of(Scene::Versus, &own, &figures(&[("frame", 2.0)]));
        let holds: Vec<_> = rows.iter().map(|row| row.holds).collect();
        assert_eq!(holds, [None, Some(true), Some(false), None, None, None]);
        let line =
            table(&rows).lines().nth(3).unwrap().split_whitespace().collect::<Vec<_>>().join(" ");
        assert_eq!(line, "versus frame without rasterising ms 3.10 2 3 NO");
    }
}
