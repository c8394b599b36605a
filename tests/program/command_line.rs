//! Help, version, and mistakes on the command line.

use crate::tilefall;

fn stdout_of(arguments: &[&str]) -> String {
    let output = tilefall().args(arguments).output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn help_and_version() {
    assert_eq!(stdout_of(&["--version"]), concat!("tilefall ", env!("CARGO_PKG_VERSION"), "\n"));
    let help = stdout_of(&["--help"]);
    assert!(help.contains("play") && help.contains("engine"));
    assert!(stdout_of(&["play", "--help"]).contains("--seed"));
}

#[test]
fn a_mistake_is_named_before_any_window_opens() {
    for (arguments, cause) in [
        ("chess", "2048, blocks or fusion"),
        ("blocks --mode nonsense", "use marathon"),
        ("blocks --seed -1", "not a seed"),
        ("blocks --wide", "`wide` is not an option of blocks"),
        ("blocks --mode dig --rows 40", "10 or 18 or 100"),
        ("blocks --random-colours", "needs the `classic` rules"),
        ("fusion --mode zen --puzzle 3", "`puzzle` is not an option"),
        ("2048 --mode daily --seed 1", "takes no seed"),
        ("fusion --opponent tbp:bot", "an outside bot plays only blocks"),
        ("fusion --opponent program", "a level from 1 to 8, or person"),
        ("2048 --size 9", "from 3 to 8"),
        ("2048 --size 3 --goal 2048", "from 8 to 1024"),
    ] {
        let output = tilefall().arg("play").args(arguments.split(' ')).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(cause), "`{message}` does not mention {cause}");
        assert_eq!(output.status.code(), Some(2));
    }
}
