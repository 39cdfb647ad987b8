//! The regression run, `cases.rs`, in a problem that was added by the guide.

use itertools::Itertools;
use xtask::workspace::Workspace;

use crate::helpers::guide::{cargo_test, workspace, TODAYS_CASES};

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
