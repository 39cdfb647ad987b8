//! A deep recursion in a problem that was added by the guide.

use crate::helpers::fixture::guide_block;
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

/// The block in `language` that the guide gives for deep recursion.
fn recipe(language: &str) -> String {
    guide_block("### Deep recursion", language)
}

#[test]
fn a_deep_recursion_on_a_thread_of_its_own_is_tested_bundled_and_judged() {
    let solution = recipe("rust") + &CHAIN.replace("pub fn solve", "fn work");
    let cases = [["sample-1", "1\n", "1\n"], ["deep", "200000\n", "200000\n"]];
    let fixture = problem("deep", &solution, cases.map(|case| case.map(String::from)));
    let run = cargo_test(&fixture);
    assert_eq!(run.status, Some(0), "{}{}", run.stdout, run.stderr);

    for args in [&["bundle"][..], &["bundle", "--lean"]] {
        let run = fixture.xtask(args);
        assert!(run.status == Some(0) && run.stdout.contains("right on all 2 cases"), "{run:?}");
    }
    let run = fixture.xtask(&["judge", "deep", "--time-limit", "60"]);
    assert_eq!((run.status, &*verdicts(&run)), (Some(0), "deep.in OK, sample-1.in OK"), "{run:?}");
}

/// An ejudge with a memory limit of 256 MB limits the address space so.
#[test]
#[cfg(target_os = "linux")]
fn a_deep_recursion_with_no_thread_runs_within_256_mib_of_address_space() {
    use xtask::bundle::{Form, Io};

    use crate::helpers::fixture::{compile, Fixture};
    use crate::helpers::program::{run, Run};

    let fixture = Fixture::new().with("twice/src/solution.rs", CHAIN);
    let lean = compile("-O", &fixture.draft(Form::Lean(Io::Fixed(None, None))));
    let run_after = |stack: &str| {
        let script = format!("{stack}\nulimit -v 262144\nexec \"$0\"");
        run(assert_cmd::Command::new("sh").args(["-ec", &script]).arg(&lean.path), b"200000")
    };
    assert_eq!(run_after(&recipe("sh")), Run::success("200000\n"));
    assert!(run_after("ulimit -s 8192").stderr.contains("has overflowed its stack"));
}
