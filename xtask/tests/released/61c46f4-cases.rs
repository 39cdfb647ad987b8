//! This problem's regression run: the real program on every case in `testdata/`.
//!
//! Each solution has its own copy of this file, and a test keeps them identical.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const CASES: &str = concat!("../../testdata/", env!("CARGO_PKG_NAME"));

/// The exit status, stdout and stderr.
fn run(case: &Path) -> (Option<i32>, String, String) {
    let output = Command::new(PROGRAM).arg("-").stdin(File::open(case).unwrap()).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn answers() {
    insta::glob!(CASES, "*.in", |case| {
        let (status, answer, error) = run(case);
        let expected = fs::read_to_string(case.with_extension("out"))
            .unwrap_or_else(|e| panic!("{} needs its .out: {e}", case.display()));
        // Compared first, so that a wrong answer never becomes a snapshot.
        assert_eq!((status, &*answer, &*error), (Some(0), &*expected, ""), "{}", case.display());
        insta::assert_snapshot!(answer);
    });
}

#[test]
fn refusals() {
    insta::glob!(&format!("{CASES}/invalid"), "*.in", |case| {
        let (status, answer, error) = run(case);
        assert_eq!(
            (status, &*answer, error.lines().count()),
            (Some(1), "", 1),
            "{}",
            case.display()
        );
        insta::assert_snapshot!(error);
    });
}
