//! A problem that a user added by the guide of any release passes its tests in today's workspace.
//!
//! What ties such a crate to the workspace is its manifest and its copy of `cases.rs`.
//! `xtask/tests/released/` has those copies, each under the release that first had it.

use std::fs;
use std::path::Path;

use itertools::Itertools;
use xtask::workspace::Workspace;

use crate::helpers::fixture::{real, Fixture, MAIN};
use crate::helpers::judging::verdicts;
use crate::helpers::program::Run;
use crate::helpers::strays;

const TODAYS_CASES: &str = "checkers-capture/tests/cases.rs";

/// Each release that had a new `cases.rs`, with the dev-dependencies of its manifest.
const RELEASES: [(&str, &str); 5] = [
    ("61c46f4", "fastrand insta itertools"),
    ("b6c918a", "fastrand insta itertools wait-timeout"),
    ("34eea89", "assert_cmd fastrand insta itertools"),
    ("af8e116", "assert_cmd fastrand insta itertools"),
    ("a9745de", "assert_cmd fastrand insta itertools"),
];

const MANIFEST: &str = r#"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true

[lints]
workspace = true

[dependencies]
shared-grid.workspace = true

[dev-dependencies]
"#;

/// Repeats a word. It refuses `X`, panics on `Y`, and writes to stderr on `z`.
const SOLUTION: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    let word = String::from_utf8(input).ok().filter(|word| !word.is_empty() && word != "X")?;
    assert!(word != "Y");
    if word == "z" {
        eprintln!("debug");
    }
    Some(word.repeat(shared_grid::SIZE) + "\n")
}
"#;

/// Counts the nodes of a chain by a depth-first search, with over 300 bytes of stack for each.
const CHAIN: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    let nodes = String::from_utf8(input).ok()?.trim().parse().ok()?;
    Some(format!("{}\n", count_from(1, nodes)))
}

fn count_from(node: usize, last: usize) -> usize {
    let frame = [1_u8; 300];
    let below = if node == last { 0 } else { count_from(node + 1, last) };
    below + usize::from(std::hint::black_box(&frame)[0])
}
"#;

/// Today's workspace, with these problems in place of ours. Each has a name, the dev-dependencies
/// of its release, and the path of its `cases.rs`.
fn workspace(problems: &[(&str, &str, &str)]) -> Fixture {
    let mut root: toml::Table = real("Cargo.toml").parse().unwrap();
    let members = toml::Value::from(problems.iter().map(|problem| problem.0).collect_vec());
    root["workspace"]["members"] = members.clone();
    root["workspace"]["default-members"] = members;

    let mut fixture = Fixture::empty().with("Cargo.toml", root.to_string());
    for path in
        ["Cargo.lock", "shared-grid/Cargo.toml", "shared-grid/src/lib.rs", "xtask/src/compare.rs"]
    {
        fixture = fixture.with(path, real(path));
    }
    for (name, crates, cases) in problems {
        let inherited = crates.split(' ').map(|name| format!("{name}.workspace = true\n")).join("");
        fixture = fixture
            .with(
                format!("{name}/Cargo.toml"),
                format!("[package]\nname = {name:?}{MANIFEST}{inherited}"),
            )
            .with(format!("{name}/src/main.rs"), MAIN)
            .with(format!("{name}/src/solution.rs"), SOLUTION)
            .with(format!("{name}/tests/cases.rs"), real(cases))
            .with(format!("testdata/{name}/sample-1.in"), "a")
            .with(format!("testdata/{name}/sample-1.out"), "aaaaaaaa\n")
            .with(format!("testdata/{name}/b.in"), "b")
            .with(format!("testdata/{name}/b.out"), "bbbbbbbb\n")
            .with(format!("testdata/{name}/invalid/empty.in"), "");
    }
    fixture
}

/// A problem with today's `cases.rs`, whose two cases are chains: of 1 node, and of `nodes`.
fn chain(name: &str, solution: &str, nodes: usize) -> Fixture {
    let mut fixture = workspace(&[(name, "assert_cmd insta itertools", TODAYS_CASES)]);
    fs::remove_dir_all(fixture.path("testdata")).unwrap();
    for (case, nodes) in [("sample-1", 1), ("deep", nodes)] {
        for extension in ["in", "out"] {
            let file = format!("testdata/{name}/{case}.{extension}");
            fixture = fixture.with(file, format!("{nodes}\n"));
        }
    }
    fixture.with_real_command_line(name).with(format!("{name}/src/solution.rs"), solution)
}

/// The regression run, which writes its snapshots. The dependencies stay built between runs.
fn cargo_test(fixture: &Fixture) -> Run {
    let mut cargo = fixture.cargo(&["test", "--test", "cases"]);
    cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("guides"));
    cargo.env("INSTA_UPDATE", "always").env("INSTA_WORKSPACE_ROOT", fixture.path("."));
    cargo.output().unwrap().into()
}

#[test]
fn a_problem_of_each_release_still_passes() {
    let problems = RELEASES.map(|(commit, crates)| {
        (format!("at-{commit}"), crates, format!("xtask/tests/released/{commit}-cases.rs"))
    });
    let fixture =
        workspace(&problems.each_ref().map(|(name, crates, cases)| (&**name, *crates, &**cases)));
    let run = cargo_test(&fixture);
    assert!(
        run.status == Some(0) && !run.stderr.contains("never used"),
        "{}{}",
        run.stdout,
        run.stderr
    );
    assert!(fixture.path("at-61c46f4/tests/snapshots/cases__answers@b.in.snap").exists());

    let workspace = Workspace { root: fixture.path(".") };
    strays::assert_every_file_belongs_to_a_case(&workspace);
    assert_eq!(strays::idle_snapshots(&workspace), [""; 0]);
    assert_eq!(fixture.xtask(&["bundle", "at-61c46f4"]).status, Some(0));

    fs::write(fixture.path("at-61c46f4/tests/snapshots/a.snap.new"), "").unwrap();
    assert_eq!(strays::idle_snapshots(&workspace), ["at-61c46f4: a.snap.new"]);
}

#[test]
fn todays_regression_run_takes_a_case_as_it_is_and_advises_only_on_a_refusal() {
    let mut fixture = workspace(&[("today", "assert_cmd fastrand insta itertools", TODAYS_CASES)]);
    let cases = [
        ("windows", "b".into(), "bbbbbbbb\r\n\x1a".into()),
        ("long", "c".repeat(20_000), "c".repeat(160_000)),
        ("noisy", "z".into(), "z".repeat(8)),
        ("panics", "Y".into(), "y".repeat(8)),
        ("refused", "X".into(), "x".repeat(8)),
        ("wrong", "d".into(), "d".into()),
    ];
    for (name, input, answer) in cases {
        let case = format!("testdata/today/{name}");
        fixture = fixture.with(format!("{case}.in"), input).with(format!("{case}.out"), answer);
    }
    let run = cargo_test(&fixture);
    let (_, report) = run.stdout.split_once("4 failed:\n").expect(&run.stderr);
    assert!(
        report.contains("noisy.in\n  the answer comes with text on stderr: debug\n"),
        "{report}"
    );
    let failures = report.split("../testdata/today").skip(1);
    let advice = failures.map(|text| (text[1..].lines().next().unwrap(), text.contains("typed/")));
    assert_eq!(
        advice.collect_vec(),
        [("noisy.in", false), ("panics.in", false), ("refused.in", true), ("wrong.in", false)]
    );
}

/// On Windows the program itself has too little stack for this.
#[test]
#[cfg(unix)]
fn a_recursion_that_passes_as_a_program_passes_in_the_regression_run() {
    let run = cargo_test(&chain("chain", CHAIN, 10_000));
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);
}

/// The program trims its input, so only `solve` alone meets the line end and misses the last node.
#[test]
fn a_stack_overflow_in_the_regression_run_names_its_case() {
    let endless = CHAIN.replace(".trim().parse().ok()?", ".parse().unwrap_or(0)");
    let run = cargo_test(&chain("endless", &endless, 2));
    let overflow = run.stderr.lines().find(|line| line.contains("has overflowed its stack"));
    assert!(run.status != Some(0) && overflow.is_some_and(|it| it.contains("deep.in")), "{run:?}");
}

#[test]
fn a_deep_recursion_on_a_thread_of_its_own_is_tested_bundled_and_judged() {
    let solve = "pub fn solve(input: Vec<u8>) -> Option<String> {
        let worker = std::thread::Builder::new().stack_size(256 << 20);
        worker.spawn(move || work(input)).unwrap().join().unwrap()
    }
    fn work";
    let fixture = chain("deep", &CHAIN.replace("pub fn solve", solve), 200_000);
    let run = cargo_test(&fixture);
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);

    for args in [&["bundle"][..], &["bundle", "--lean"]] {
        let run = fixture.xtask(args);
        assert!(run.status == Some(0) && run.stdout.contains("right on all 2 cases"), "{run:?}");
    }
    let run = fixture.xtask(&["judge", "deep", "--time-limit", "60"]);
    assert_eq!((run.status, &*verdicts(&run)), (Some(0), "deep.in OK, sample-1.in OK"), "{run:?}");
}
