//! What the commands do to files that are there already, and when their streams are closed.

use std::{fs, path::Path, process::Stdio};

use crate::{Scratch, bots::run_in, tilefall};

const TRAIN: &str = "train blocks-greedy --generations 1 --out";

fn files_in(folder: &Path) -> Vec<(String, Vec<u8>)> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(file).collect();
    files.sort();
    files
}

#[test]
fn a_tournament_never_writes_over_the_replays_of_another() {
    let folder = Scratch::new();
    let play = |game| {
        let arguments =
            format!("tournament --players random --games 1 --replays kept --game {game}");
        let (status, _, error) = run_in(&folder, &arguments);
        assert_eq!(status, 0, "{error}");
        (files_in(&folder.join("kept")), error)
    };
    let (first, _) = play("2048");
    assert!(play("blocks").1.contains("_2"));
    let (all, _) = play("2048 --limit 5");
    let names = ["1-random-1.tfreplay", "1-random-1_2.tfreplay", "1-random-1_3.tfreplay"];
    assert!(all.iter().map(|(name, _)| name).eq(names));
    assert_eq!(all[0], first[0]);
    assert_eq!(play("2048"), (all, String::new()));
    assert_eq!(run_in(&folder, "replay kept/1-random-1_2.tfreplay --check").0, 0);
}

#[cfg(unix)]
#[test]
fn training_writes_through_pipes_and_links_and_keeps_a_mode() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};

    let folder = Scratch::new();
    let at = |name: &str| folder.join(name);
    let train = |out: &str| run_in(&folder, &format!("{TRAIN} {out}"));
    let about = |name| fs::symlink_metadata(at(name)).unwrap();

    fs::write(at("private"), "old").unwrap();
    fs::set_permissions(at("private"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("private", at("link")).unwrap();
    assert_eq!(train("link").0, 0);
    let weights = fs::read(at("private")).unwrap();
    assert!(weights != b"old" && about("link").is_symlink());
    assert_eq!(about("private").permissions().mode() & 0o777, 0o640);

    fs::create_dir(at("inner")).unwrap();
    symlink("../to-come", at("inner/link")).unwrap();
    fs::write(at("one"), "old").unwrap();
    fs::hard_link(at("one"), at("other")).unwrap();
    for (out, reached) in [("inner/link", "to-come"), ("one", "other")] {
        assert_eq!(train(out).0, 0);
        assert_eq!(fs::read(at(reached)).unwrap(), weights, "{out}");
    }
    assert!(about("inner/link").is_symlink());

    assert!(std::process::Command::new("mkfifo").arg(at("pipe")).status().unwrap().success());
    let pipe = at("pipe");
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    assert_eq!(train("pipe").0, 0);
    assert!(about("pipe").file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), weights);

    symlink("ring", at("ring")).unwrap();
    for out in ["ring", "inner", "missing/weights"] {
        let (status, _, error) = train(out);
        assert!(status == 1 && error.starts_with("tilefall: cannot write"), "{error}");
    }
}

#[test]
fn closed_streams_change_neither_the_work_nor_the_status() {
    let folder = Scratch::new();
    fs::write(folder.join("puzzle"), "goal: 16\npieces: O 8 2 4 8\n. . . . 2 8\n").unwrap();
    fs::write(folder.join("odd.toml"), "[handling]\ndas_ms = \"soon\"\n").unwrap();
    let closed = || Stdio::from(std::io::pipe().unwrap().1);
    for (arguments, status) in [
        (&*format!("{TRAIN} weights"), 0),
        ("tournament --players snake+2+random --games 1 --limit 3 --replays .", 0),
        ("replay 1-snake-2-random-1.tfreplay --check", 0),
        ("review 1-snake-2-random-1.tfreplay", 0),
        ("solve puzzle", 0),
        ("settings odd.toml", 0),
        ("tbp", 0),
        ("--help", 0),
        ("solve missing", 1),
        ("tournament --players nobody", 2),
    ] {
        let mut command = tilefall();
        command.current_dir(&*folder).args(arguments.split(' ')).args(["--data-dir", "data"]);
        let ended = command.stdin(Stdio::null()).stdout(closed()).stderr(closed()).status();
        assert_eq!(ended.unwrap().code(), Some(status), "{arguments}");
    }
    assert!(!fs::read(folder.join("weights")).unwrap().is_empty());
}
