//! The layers of `src/app` import only downwards, and no feature imports another.

use std::{fs, path::Path};

/// The layers, from the lowest. Two layers in one row do not import each other.
const LAYERS: [&[&str]; 11] = [
    &["base"],
    &["board"],
    &["session"],
    &["render"],
    &["widgets"],
    &["input", "audio"],
    &["shell"],
    &["features"],
    &["dev"],
    &["platform"],
    &["bench"],
];

/// Returns the path from `src/app` of each module that is not a test, with its source.
fn modules(folder: &Path, path: &[String]) -> Vec<(Vec<String>, String)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = entry.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = [path, &Vec::from_iter((name != "mod").then(|| name.clone()))].concat();
        match name.as_str() {
            "tests" => {}
            _ if entry.is_dir() => found.extend(modules(&entry, &own)),
            _ => found.push((own, fs::read_to_string(entry).unwrap())),
        }
    }
    found
}

/// Returns every path in `source` that begins with `crate` or `super`, with any braces spelt out.
fn paths(source: &str) -> Vec<Vec<&str>> {
    let (mut found, mut path, mut groups) = (Vec::new(), Vec::new(), Vec::new());
    let is_sign = |sign: char| !sign.is_alphanumeric() && sign != '_';
    let code = source.lines().filter(|line| !line.trim_start().starts_with("//"));
    for token in code.flat_map(|line| line.split_inclusive(is_sign)) {
        let word = token.trim_end_matches(is_sign);
        if !word.is_empty() && (!path.is_empty() || ["crate", "super"].contains(&word)) {
            path.push(word);
        }
        match &token[word.len()..] {
            _ if path.is_empty() => {}
            ":" => {}
            " " if word.is_empty() => {}
            "{" => groups.push(path.len()),
            sign => {
                found.push(path.clone());
                if sign == "}" {
                    groups.pop();
                }
                path.truncate(groups.last().copied().unwrap_or(0));
            }
        }
    }
    found
}

/// Returns the paths in `source` that a module at `module` may not use.
fn forbidden(module: &[String], source: &str) -> Vec<String> {
    let row = |layer: &str| LAYERS.iter().position(|row| row.contains(&layer));
    let own: Vec<&str> = module.iter().map(String::as_str).collect();
    let is_forbidden = |path: &Vec<&str>| {
        let ups = path.iter().take_while(|&&part| part == "super").count();
        let target = match path[..] {
            ["crate", "app", ref rest @ ..] => rest.to_vec(),
            ["crate", ..] => return false,
            _ => [&own[..own.len().saturating_sub(ups)], &path[ups..]].concat(),
        };
        match (&own[..], &target[..]) {
            (["features", from, ..], ["features", to, ..]) => to != from,
            // So that a feature can be deleted, not even a higher layer names one.
            ([from, ..], ["features", ..]) => *from != "features",
            ([from, ..], [to, ..]) => from != to && row(to) >= row(from),
            _ => false,
        }
    };
    paths(source).into_iter().filter(is_forbidden).map(|path| path.join("::")).collect()
}

#[test]
fn no_import_points_upward_or_from_one_feature_to_another() {
    let all = modules(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app"), &[]);
    assert!(all.len() > 100);
    for (module, source) in all.iter().filter(|(module, _)| !module.is_empty()) {
        assert!(LAYERS.concat().contains(&&*module[0]), "{module:?} is in no layer");
        assert_eq!(forbidden(module, source), [""; 0], "in {module:?}");
    }
}

#[test]
fn the_check_sees_through_braces_and_super() {
    let module = ["features", "daily", "calendar"].map(String::from);
    let source =
        "use crate::{\n    app::{base::theme, features::{daily::A, coach::B}},\n    rules::Day,\n};
        fn f() { super::C; super::super::home::D; crate::app::platform::e() }";
    let wanted =
        ["crate::app::features::coach::B", "super::super::home::D", "crate::app::platform::e"];
    assert_eq!(forbidden(&module, source), wanted);
}
