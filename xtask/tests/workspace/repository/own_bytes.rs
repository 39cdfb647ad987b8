//! In a problem added by the guide, `solve` gets the file's own bytes in every form of the program.

use assert_cmd::Command;
use itertools::Itertools;

use crate::helpers::fixture::compile;
use crate::helpers::guide::{cargo_test, problem};
use crate::helpers::program::run;

/// Prints each byte as a number, so that no comparison of answers can pass over one.
const DUMP: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    Some(format!("{:?}\n", input))
}
"#;

#[test]
fn cargo_and_both_bundles_change_no_byte_and_the_usage_names_no_encoding() {
    let every_byte = (0..=255).collect_vec();
    let inputs: [(&str, &[u8]); 6] = [
        ("every-byte", &every_byte),
        ("utf-8-bom", b"\xef\xbb\xbf7\n"),
        ("utf-16-le", b"\xff\xfe7\0\n\0"),
        ("utf-16-be", b"\xfe\xff\x007\0\n"),
        ("windows-1251", b"\xec\xe8\xf0"),
        ("ctrl-z", b"7\r\n\x1a"),
    ];
    let mut fixture = problem("dump", DUMP, []);
    for (name, input) in inputs {
        let answer = format!("[{}]\n", input.iter().join(", "));
        let case = format!("testdata/dump/{name}");
        fixture = fixture.with(format!("{case}.in"), input).with(format!("{case}.out"), answer);
    }

    let tests = cargo_test(&fixture);
    assert_eq!(tests.status, Some(0), "{}{}", tests.stdout, tests.stderr);
    assert_eq!(fixture.read("dump/tests/snapshots/cases__answers.snap").matches('[').count(), 6);
    for args in [&["bundle"][..], &["bundle", "--lean"]] {
        let run = fixture.xtask(args);
        assert!(run.status == Some(0) && run.stdout.contains("right on all 6 cases"), "{run:?}");
    }

    let program = compile("", &fixture.read("target/submit/dump.rs"));
    let usage = run(Command::new(&program.path).arg("--help"), b"").stdout;
    assert!(
        usage.contains("1 MiB") && !usage.contains("UTF") && !usage.contains("1251"),
        "{usage}"
    );
}
