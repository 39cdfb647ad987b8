//! A problem that a user added by the guide of any release passes its tests in today's workspace.
//!
//! What ties such a crate to the workspace is its manifest and its copy of `cases.rs`.
//! `xtask/tests/released/` has a copy for each way of using xtask's files and the dev-dependencies,
//! but for the way of today's `cases.rs`, which our own problems test.

use std::fs;

use itertools::Itertools;
use xtask::workspace::Workspace;

use crate::helpers::guide::{cargo_test, workspace, TODAYS_CASES};
use crate::helpers::strays;

/// A commit that has each kept `cases.rs`, with the dev-dependencies of its manifest.
const RELEASES: [(&str, &str); 3] = [
    ("61c46f4", "fastrand insta itertools"),
    ("b6c918a", "fastrand insta itertools wait-timeout"),
    ("34eea89", "assert_cmd fastrand insta itertools"),
];

#[test]
fn a_problem_of_each_release_still_passes() {
    let problems = RELEASES.map(|(commit, crates)| {
        (format!("at-{commit}"), crates, format!("xtask/tests/released/{commit}-cases.rs"))
    });
    let fixture = workspace(&problems);
    let run = cargo_test(&fixture);
    assert!(
        run.status == Some(0) && !run.stderr.contains("never used"),
        "{}{}",
        run.stdout,
        run.stderr
    );
    assert!(fixture.path("at-61c46f4/tests/snapshots/cases__answers@b.in.snap").exists());

    let workspace = Workspace { root: fixture.path(".") };
    assert_eq!(strays::idle_snapshots(&workspace), [""; 0]);
    assert_eq!(fixture.xtask(&["bundle", "at-61c46f4"]).status, Some(0));

    for file in ["a.snap.new", ".DS_Store"] {
        fs::write(fixture.path("at-61c46f4/tests/snapshots").join(file), "").unwrap();
    }
    assert_eq!(strays::idle_snapshots(&workspace), ["at-61c46f4: a.snap.new"]);
}

#[test]
fn todays_regression_run_takes_a_case_as_it_is_and_advises_only_on_a_refusal() {
    let mut fixture = workspace(&[("today", "assert_cmd fastrand insta itertools", TODAYS_CASES)])
        .with_real_command_line("today")
        .with_statement_form("today");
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
    let in_capitals = [
        ("RIGHT.IN", "e"),
        ("RIGHT.OUT", "eeeeeeee"),
        ("UNTRUE.IN", "f"),
        ("UNTRUE.OUT", "f"),
        ("typed/B.IN", "b"),
        ("typed/B.out", "bbbbbbbb"),
        ("invalid/B.In", ""),
    ];
    for (file, content) in in_capitals {
        fixture = fixture.with(format!("testdata/today/{file}"), content);
    }
    let run = cargo_test(&fixture);
    let (_, report) = run.stdout.split_once("5 failed:\n").expect(&run.stderr);
    assert!(
        report.contains("noisy.in\n  the answer comes with text on stderr: debug\n"),
        "{report}"
    );
    let failures = report.split("../testdata/today").skip(1);
    let advice = failures.map(|text| (text[1..].lines().next().unwrap(), text.contains("typed/")));
    assert_eq!(
        advice.collect_vec(),
        [
            ("UNTRUE.IN", false),
            ("noisy.in", false),
            ("panics.in", false),
            ("refused.in", true),
            ("wrong.in", false)
        ]
    );
    for folder in ["typed", "invalid"] {
        let snapshot = fixture.read(&format!("today/tests/snapshots/cases__{folder}.snap"));
        assert!(snapshot.contains("== B\n"), "{snapshot}");
    }
    let cases = Workspace { root: fixture.path(".") }.cases("today").unwrap();
    assert_eq!(cases.len(), 13);
}
