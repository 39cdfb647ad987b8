//! The regression run, `cases.rs`, in a problem that was added by the guide.

use itertools::Itertools;
use xtask::workspace::Workspace;

use crate::helpers::guide::{cargo_test, problem};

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

#[test]
fn a_case_is_taken_as_it_is_and_only_a_refusal_gets_advice() {
    let cases = [
        ("sample-1", "a".into(), "aaaaaaaa\n".into()),
        ("windows", "b".into(), "bbbbbbbb\r\n\x1a".into()),
        ("long", "c".repeat(20_000), "c".repeat(160_000)),
        ("noisy", "z".into(), "z".repeat(8)),
        ("panics", "Y".into(), "y".repeat(8)),
        ("refused", "X".into(), "x".repeat(8)),
        ("wrong", "d".into(), "d".into()),
    ];
    let cases = cases.map(|(name, input, answer)| [name.into(), input, answer]);
    let mut fixture = problem("repeat", SOLUTION, cases).with_statement_form("repeat");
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
        fixture = fixture.with(format!("testdata/repeat/{file}"), content);
    }
    let run = cargo_test(&fixture);
    let (_, report) = run.stdout.split_once("5 failed:\n").expect(&run.stderr);
    assert!(
        report.contains("noisy.in\n  the answer comes with text on stderr: debug\n"),
        "{report}"
    );
    let failures = report.split("../testdata/repeat").skip(1);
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
        let snapshot = fixture.read(&format!("repeat/tests/snapshots/cases__{folder}.snap"));
        assert!(snapshot.contains("== B\n"), "{snapshot}");
    }
    let cases = Workspace { root: fixture.path(".") }.cases("repeat").unwrap();
    assert_eq!(cases.len(), 11);
}
