//! `cargo xtask bench`: which problems it measures. Scripts stand in for its two tools.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;
use std::{env, fs};

use itertools::Itertools;
use xtask::workspace::OUR_PROBLEMS;

use crate::helpers::fixture::{Fixture, MAIN};
use crate::helpers::program::run_within;

/// Each tool, and a figure as it reports one.
const TOOLS: [(&str, &str); 2] = [("valgrind", "Collected : 1000"), ("time", "1000")];
const ANSWERS: &str = "pub fn solve(_: Vec<u8>) -> Option<String> { Some(String::new()) }";
const PANICS: &str = "pub fn solve(_: Vec<u8>) -> Option<String> { panic!() }";

#[test]
fn an_added_problem_that_panics_on_junk_is_not_measured() {
    let members = format!("{}, \"twice\"", OUR_PROBLEMS.map(|name| format!("{name:?}")).join(", "));
    let mut fixture = Fixture::new()
        .edit("Cargo.toml", "\"twice\"", &members)
        .with("twice/src/solution.rs", PANICS);
    for name in OUR_PROBLEMS {
        let manifest = fixture.read("twice/Cargo.toml").replace("twice", name);
        fixture = fixture
            .with(format!("{name}/Cargo.toml"), manifest)
            .with(format!("{name}/src/main.rs"), MAIN)
            .with(format!("{name}/src/solution.rs"), ANSWERS)
            .with(format!("testdata/{name}/sample-1.in"), "")
            .with(format!("testdata/{name}/sample-1.out"), "");
    }
    for (tool, figure) in TOOLS {
        let script = format!("#!/bin/sh\nshift\n\"$@\" && echo '{figure}' >&2\n");
        let file = format!("tools/{tool}");
        fixture = fixture.with(&file, script);
        fs::set_permissions(fixture.path(file), fs::Permissions::from_mode(0o755)).unwrap();
    }

    let path = format!("{}:{}", fixture.path("tools").display(), env::var("PATH").unwrap());
    let mut bench = assert_cmd::Command::from(fixture.command(&["bench"]));
    let run = run_within(Duration::from_secs(120), bench.env("PATH", path), b"");
    assert_eq!(run.status, Some(0), "{run:?}");
    let rows = run.stdout.lines().filter_map(|line| line.strip_prefix("| ")?.split(" |").next());
    assert_eq!(
        rows.format(", ").to_string(),
        "Lean file, checkers-capture, checkers-fen, chess-screen, Moves, 17000, 170000"
    );
}
