//! A deep recursion in a problem that was added by the guide.

use crate::helpers::fixture::Fixture;
use crate::helpers::guide::{cargo_test, problem};
use crate::helpers::judging::verdicts;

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

/// A problem with today's `cases.rs`, whose two cases are chains: of 1 node, and of `nodes`.
fn chain(name: &str, solution: &str, nodes: usize) -> Fixture {
    let case =
        |(name, nodes): (&str, usize)| [name.into(), format!("{nodes}\n"), format!("{nodes}\n")];
    problem(name, solution, [("sample-1", 1), ("deep", nodes)].map(case))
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
