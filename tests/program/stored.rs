//! `tilefall settings` and `tilefall replay`.

use std::{fs, path::Path, process::Command};

use serde_json::Value;

use crate::{Scratch, tilefall};

/// Runs a command, and returns its exit status, standard output and standard error.
pub fn outcome(command: &mut Command) -> (i32, String, String) {
    let output = command.output().unwrap();
    let [out, error] =
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    (output.status.code().unwrap(), out, error)
}

#[test]
fn settings_prints_what_is_in_force_and_warns_of_the_rest() {
    let data = Scratch::new();
    let print = || outcome(tilefall().arg("settings").arg("--data-dir").arg(&*data));
    let (status, defaults, warnings) = print();
    assert!(status == 0 && warnings.is_empty() && defaults.contains("\ndas_ms = 167\n"));

    let file = data.join("settings.toml");
    fs::write(&file, "[Handling]\r\nDAS_MS = '90'\r\narr_ms = -1\r\n").unwrap();
    let (status, printed, warnings) = print();
    assert_eq!((status, &printed), (0, &defaults.replace("das_ms = 167", "das_ms = 90")));
    assert!(warnings.lines().count() == 1 && warnings.contains("line 3: `arr_ms`"), "{warnings}");
    assert_eq!(outcome(tilefall().arg("settings").arg(&file)).1, printed);

    fs::write(&file, "das_ms = 90\n[game").unwrap();
    let (status, mended, warnings) = print();
    assert!(status == 1 && mended == printed && warnings.contains("line 2"), "{warnings}");
    let (status, _, warnings) = outcome(tilefall().args(["settings", "no such file"]));
    assert!(status == 1 && warnings.contains("cannot read no such file"));
}

#[cfg(target_os = "linux")]
#[test]
fn settings_live_in_the_usual_folder() {
    let config = Scratch::new();
    fs::create_dir(config.join("tilefall")).unwrap();
    fs::write(config.join("tilefall/settings.toml"), "previews = 2").unwrap();
    assert!(
        outcome(tilefall().arg("settings").env("XDG_CONFIG_HOME", &*config))
            .1
            .contains("previews = 2")
    );
}

#[test]
fn replay_check_prints_the_final_state_and_fails_on_damage_or_a_false_result() {
    let (samples, scratch) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/v1"), Scratch::new());
    let check = |file: &Path| outcome(tilefall().arg("replay").arg(file).arg("--check"));
    for name in ["blocks.tfreplay", "fusion.tfreplay", "2048.tfreplay", "link.txt"] {
        let (status, state, error) = check(&samples.join(name));
        let expected = fs::read_to_string(samples.join(name).with_extension("json")).unwrap();
        let [state, expected] =
            [state, expected].map(|json| serde_json::from_str::<Value>(&json).unwrap());
        assert!(status == 0 && error.is_empty(), "{name}: {error}");
        assert!(
            expected.as_object().unwrap().iter().all(|(field, value)| state[field] == *value),
            "{name}: {state}"
        );
    }

    let whole = fs::read(samples.join("2048.tfreplay")).unwrap();
    // The last entry of the log becomes another move, under a true checksum.
    let mut forged = whole[..whole.len() - 4].to_vec();
    let last_entry = forged.len() - 3;
    forged[last_entry] &= 0x83;
    forged.extend(crc32fast::hash(&forged).to_le_bytes());
    for (bytes, cause) in [
        (&whole[..40], "damaged"),
        (&forged, "result differs"),
        (b"TFR\xFF later", "newer release"),
        (b"", "not a Tilefall"),
    ] {
        fs::write(scratch.join("bad"), bytes).unwrap();
        let (status, _, error) = check(&scratch.join("bad"));
        assert!(status == 1 && error.contains(cause), "{error}");
    }
}

#[test]
fn replay_and_review_take_a_link_in_place_of_a_file() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/v1/link.txt");
    let link = fs::read_to_string(file).unwrap();
    for [command, flag] in [["replay", "--check"], ["review", "--json"]] {
        let run = |given: &str| outcome(tilefall().args([command, given, flag]));
        let of_file = run(file);
        assert_eq!(of_file.0, 0);
        assert_eq!(run(&format!("Look: {} and more", link.trim())), of_file);
        for (given, cause) in [
            (&link[..link.len() - 9], "damaged"),
            ("https://example.org/?game=2048", "not a Tilefall replay"),
            ("missing.tfreplay", "cannot read missing.tfreplay"),
        ] {
            let (status, _, error) = run(given);
            assert!(status == 1 && error.contains(cause) && error.len() < 200, "{error}");
        }
    }
}
