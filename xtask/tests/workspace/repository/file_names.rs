//! No file among the cases is passed over for its name, by `cargo test` or by `bundle`.

use std::fs;

use crate::helpers::fixture::Fixture;
use crate::helpers::guide::{cargo_test, problem};

const ECHO: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    String::from_utf8(input).ok().filter(|text| text == "right")
}
"#;

const CURE: &str = "Rename them to CASE.in and CASE.out, delete them, \
                    or keep them outside testdata/, for `judge --tests`.";

/// What is put beside the case `a`, and what the message must list.
const STRAYS: &[(&str, &str)] = &[
    ("07 07.a", "07, 07.a"),
    ("07.DAT 07.ANS", "07.ANS, 07.DAT"),
    ("b.in.txt b.out.txt", "b.in.txt, b.out.txt"),
    ("b.out", "b.out"),
    ("b.in b.ans", "b.ans"),
    ("a.a", "a.a"),
    ("jury/07.in jury/07.out", "jury/07.in, jury/07.out"),
    ("Typed/b.in Typed/b.out", "Typed/b.in, Typed/b.out"),
    ("invalid/b.in invalid/b.out", "invalid/b.out"),
    ("typed/a.out typed/invalid/b.in", "typed/a.out, typed/invalid/b.in"),
    ("gen.py invalid/07 typed/07", "gen.py, invalid/07, typed/07"),
    ("1 2 3 4 5", "1, 2, 3, 4, 5"),
    ("1 2 3 4 5 6 7", "1, 2, 3, 4, 5 and 2 more"),
    #[cfg(target_os = "linux")] // elsewhere the two names may be one file
    ("b.in b.out b.OUT", "b.OUT"),
];

/// The cases become `a`, and `files` with the content that the solution echoes.
fn with_only(fixture: Fixture, files: &str) -> Fixture {
    fs::remove_dir_all(fixture.path("testdata")).unwrap();
    let files = ["a.in", "a.out"].into_iter().chain(files.split(' '));
    files.fold(fixture, |fixture, file| fixture.with(format!("testdata/names/{file}"), "right"))
}

/// One test, so that all the names share one build.
#[test]
fn every_file_is_run_or_named_unless_it_is_hidden() {
    let mut fixture = problem("names", ECHO, [["a", "right", "right"].map(String::from)]);
    for (files, listed) in STRAYS {
        fixture = with_only(fixture, files);
        let message = format!("no case: {listed}\n{CURE}");
        let run = cargo_test(&fixture);
        let report = run.stdout.replace('\\', "/");
        assert!(run.status == Some(101) && report.contains(&message), "{files}: {run:?}");
        fixture.assert_fails(&[], &[&message]);
        fixture.assert_fails(&["--lean"], &[&message]);
    }

    let hidden = ".DS_Store ._a.in ._a.out .old/07 typed/._b.in invalid/._b.in";
    let fixture = with_only(fixture, &format!("B.IN B.OUT c.in c.Out {hidden}"));
    fs::create_dir(fixture.path("testdata/names/emptied")).unwrap();
    let run = cargo_test(&fixture);
    assert_eq!(run.status, Some(0), "{run:?}");
    let snapshot = fixture.read("names/tests/snapshots/cases__answers.snap");
    assert!(snapshot.ends_with("---\n== B\nright\n== a\nright\n== c\nright\n== end\n"));
    let run = fixture.xtask(&["bundle"]);
    assert!(run.status == Some(0) && run.stdout.contains("right on all 3 cases"), "{run:?}");
}
