//! What `solve` gets in the two runs of a case, and how it fails, in a problem that decodes.

use itertools::Itertools;

use crate::helpers::guide::{cargo_test, cargo_test_with, problem};

/// Prints its word, and the number of calls so far from a static that it never resets. Then comes
/// the length of each line, and of what follows the last line end.
const RIGHT: &str = r#"use std::sync::atomic::{AtomicUsize, Ordering};

static CALLS: AtomicUsize = AtomicUsize::new(0);

pub fn solve(input: Vec<u8>) -> Option<String> {
    let text = String::from_utf8(input).ok()?;
    let calls = CALLS.fetch_add(1, Ordering::Relaxed) + 1;
    let content = text.trim_start_matches('\u{feff}');
    let lengths: Vec<_> = content.split('\n').map(str::len).collect();
    let answer = format!("{} {calls}\n{lengths:?}\n", content.trim());
    // more
    Some(answer)
}
"#;

/// Harmless in a program, but not on the threads of a test binary.
const HABITS: &str = r#"
    thread_local!(static TABLE: [u8; 4 << 20] = const { [0; 4 << 20] });
    TABLE.with(|table| std::hint::black_box(table)[0]);
    std::mem::forget(std::io::stdout().lock());
"#;

/// Ends whichever test binary holds it, with success.
const UNIT_TEST: &str = r#"
#[test]
fn a_unit_test() {
    solve(b"exits".into());
}
"#;

/// Each case starts with a BOM, which the decoder drops. So only `solve` alone meets a `BOM:`.
const FAULTS: &str = r#"
    fn endless(depth: usize) -> usize {
        if depth == 0 { 0 } else { std::hint::black_box(endless(depth + 1)) + 1 }
    }
    match text.replace('\u{feff}', "BOM:").as_str() {
        "BOM:aborts" => std::process::abort(),
        "crashes" => std::process::abort(),
        word if word.contains("exits") => {
            print!("{answer}");
            std::process::exit(0)
        }
        "BOM:floods" => {
            print!("{}", "debug\n".repeat(200_000));
            eprint!("{}", "debug\n".repeat(200_000));
            panic!("after the flood")
        }
        "BOM:gives-up" => {
            std::io::Write::write_all(&mut std::io::stdout(), b"\xcd\xc5\xd2\n").unwrap();
            std::process::exit(1)
        }
        "BOM:hangs" => loop { std::thread::park() },
        "BOM:misreads" => return Some("?".into()),
        "BOM:mutters" => eprintln!("debug"),
        // The main thread's stack may have no limit.
        "BOM:overflows" => return Some(std::thread::spawn(|| endless(1)).join().ok()?.to_string()),
        "prints" | "BOM:prints" => {
            print!("{answer}");
            return Some(String::new());
        }
        "BOM:quits" => std::process::exit(0),
        "BOM:refuses" => return None,
        "BOM:stops" => std::process::exit(3),
        "wrong" => return Some("?".into()),
        _ => {}
    }
"#;

const ALONE: &str = "  in solution.rs alone:\n";
const RETURN: &str = "return the answer";

/// Each case that `FAULTS` fails, in the order of the run, and what the report must say of it.
const FAILURES: [(&str, &[&str]); 15] = [
    ("a-exits", &[ALONE, RETURN]),
    ("aborts", &[ALONE, "a crash"]),
    ("crashes", &["a crash"]),
    (
        "floods",
        &[ALONE, "exit status 101", "[199988 lines cut]", "solution.rs:", "after the flood"],
    ),
    ("gives-up", &[ALONE, RETURN]),
    ("hangs", &[ALONE, "no answer in 3s"]),
    ("misreads", &[ALONE, "expected  misreads 1\n", "got       ?\n"]),
    ("mutters", &[ALONE, "text on stderr: debug\n"]),
    ("overflows", &[ALONE, "a crash", "has overflowed its stack"]),
    ("prints", &[ALONE, RETURN]),
    ("quits", &[ALONE, RETURN]),
    ("refuses", &[ALONE, "typed/"]),
    ("stops", &[ALONE, "exit status 3"]),
    ("wrong", &["expected  wrong 1\n", "got       ?\n"]),
    ("z-exits", &[ALONE, RETURN]),
];

/// These pass only if `decode.rs` cuts nothing but a final Ctrl-Z, with what follows it.
const ENDINGS: [[&str; 3]; 5] = [
    ["final-blanks", "ab  \n", "ab 1\n[4, 0]\n"],
    ["empty-last-line", "1\n\n", "1 1\n[1, 0, 0]\n"],
    ["typed/ctrl-z", "ab \r\n\x1a\r\n", "ab 1\n[4, 0]\n"],
    ["typed/two-ctrl-z", "ab \x1a\n\x1a", "ab 1\n[3]\n"],
    ["typed/inner-ctrl-z", "a\x1ab\n\x1a", "a\x1ab 1\n[3, 0]\n"],
];

#[test]
fn every_wrong_case_is_named_however_solve_ends_and_all_pass_once_it_is_mended() {
    let words = FAILURES.map(|(word, _)| word).into_iter().chain(["right"]);
    let case = |word: &str| {
        [word.into(), format!("\u{feff}{word}"), format!("{word} 1\n[{}]\n", word.len())]
    };
    let cases = words.map(case).chain(ENDINGS.map(|case| case.map(String::from)));
    let fixture = problem("alone", &(RIGHT.replace("// more", FAULTS) + UNIT_TEST), cases)
        .with_statement_form("alone");
    let snapshot = "alone/tests/snapshots/cases__answers.snap";

    let run = cargo_test_with(&fixture, &[]);
    assert!(run.status == Some(101) && run.stdout.len() < 10_000, "{:.10000}", format!("{run:?}"));
    assert!(run.stdout.contains("running 1 test\n"), "no unit test in {run:?}");
    assert!(!fixture.path(snapshot).exists());
    let failures = run.stdout.split("../testdata/alone").skip(1).map(|text| &text[1..]);
    for (failure, (case, words)) in failures.zip_eq(FAILURES) {
        assert!(failure.starts_with(&format!("{case}.in\n")), "{case} in {failure}");
        assert!(words.iter().all(|word| failure.contains(word)), "{words:?} in {failure}");
        assert_eq!(failure.contains(RETURN), words.contains(&RETURN), "{failure}");
    }

    let mended = fixture.with("alone/src/solution.rs", RIGHT.replace("// more", HABITS));
    let run = cargo_test(&mended);
    assert_eq!(run.status, Some(0), "{run:?}");
    assert!(mended.read(snapshot).contains("== z-exits\nz-exits 1\n"));
}
