//! The regression run's second run, with `--raw`, in a problem that was added by the guide.

use itertools::Itertools;

use crate::helpers::guide::{cargo_test, cargo_test_with, problem};

/// Prints its word, and the number of calls so far from a static that it never resets.
const RIGHT: &str = r#"use std::sync::atomic::{AtomicUsize, Ordering};

static CALLS: AtomicUsize = AtomicUsize::new(0);

pub fn solve(input: Vec<u8>) -> Option<String> {
    let text = String::from_utf8(input).ok()?;
    let calls = CALLS.fetch_add(1, Ordering::Relaxed) + 1;
    // more
    Some(format!("{} {calls}\n", text.trim()))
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

/// The program trims its input, so only `solve` alone meets a word with its line end.
const FAULTS: &str = r#"
    fn endless(depth: usize) -> usize {
        if depth == 0 { 0 } else { std::hint::black_box(endless(depth + 1)) + 1 }
    }
    match text.as_str() {
        "aborts\n" => std::process::abort(),
        "crashes" => std::process::abort(),
        word if word.contains("exits") => {
            println!("{} 1", word.trim());
            std::process::exit(0)
        }
        "floods\n" => {
            print!("{}", "debug\n".repeat(200_000));
            eprint!("{}", "debug\n".repeat(200_000));
            panic!("after the flood")
        }
        "gives-up\n" => {
            std::io::Write::write_all(&mut std::io::stdout(), b"\xcd\xc5\xd2\n").unwrap();
            std::process::exit(1)
        }
        "hangs\n" => loop { std::thread::park() },
        "misreads\n" => return Some("?".into()),
        "mutters\n" => eprintln!("debug"),
        // The main thread's stack may have no limit.
        "overflows\n" => return Some(std::thread::spawn(|| endless(1)).join().ok()?.to_string()),
        "prints" | "prints\n" => {
            println!("prints 1");
            return Some(String::new());
        }
        "quits\n" => std::process::exit(0),
        "refuses\n" => return None,
        "stops\n" => std::process::exit(3),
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

#[test]
fn every_wrong_case_is_named_however_solve_ends_and_all_pass_once_it_is_mended() {
    let words = FAILURES.map(|(word, _)| word).into_iter().chain(["right"]);
    let cases = words.map(|word| [word.into(), format!("{word}\n"), format!("{word} 1\n")]);
    let fixture = problem("alone", &(RIGHT.replace("// more", FAULTS) + UNIT_TEST), cases);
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
