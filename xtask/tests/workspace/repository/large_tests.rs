//! A failure on a contest-sized test can be read, in a problem that was added by the guide.

use itertools::Itertools;

use crate::helpers::fixture::Fixture;
use crate::helpers::guide::{cargo_test, problem};
use crate::helpers::program::Run;

/// Prints the numbers from 1 to that of the input, on one line.
const COUNT: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    let last: usize = String::from_utf8(input).ok()?.trim().parse().ok()?;
    let numbers: Vec<String> = (1..=last).map(|number| number.to_string()).collect();
    // done
    Some(numbers.join(" ") + "\n")
}
"#;

/// Four lines for each number, in one write so that a busy machine stays within the time limit.
const DEBUG: &str = r#"eprint!("{}", "отладка\n".repeat(4 * last));"#;

fn counting(name: &str, solution: &str, inputs: impl IntoIterator<Item = usize>) -> Fixture {
    let case = |last: usize| [last.to_string(), last.to_string(), (1..=last).join(" ")];
    problem(name, solution, inputs.into_iter().map(case))
}

/// The command fails, and says all of `words` in under 10 KB.
#[track_caller]
fn assert_readable(run: &Run, words: &[&str]) {
    // Cargo's own stderr tells of the build.
    let report = if run.stdout.is_empty() { &run.stderr } else { &run.stdout };
    assert!(
        run.status != Some(0) && report.len() < 10_000,
        "{} bytes: {report:.10000}",
        report.len()
    );
    assert!(words.iter().all(|word| report.contains(word)), "{words:?} in {report}");
}

#[test]
fn a_wrong_number_among_100_000_is_shown_and_placed_by_every_command() {
    let broken = "(number + usize::from(number == 60_000)).to_string()";
    let fixture = counting("broken", &COUNT.replace("number.to_string()", broken), [100_000]);
    // The numbers below 60,000 take 9 × 2 + 90 × 3 + 900 × 4 + 9,000 × 5 + 50,000 × 6 characters.
    let words = ["59999 60000 60001", "59999 60001 60001", "character 348893, word 60000"];
    let judge = |fixture: &Fixture| fixture.xtask(&["judge", "broken", "--time-limit", "60"]);
    assert_readable(&cargo_test(&fixture), &words);
    assert_readable(&fixture.xtask(&["bundle"]), &words);
    assert_readable(&judge(&fixture), &words);

    let mended = fixture.with("broken/src/solution.rs", COUNT);
    for run in [cargo_test(&mended), mended.xtask(&["bundle"]), judge(&mended)] {
        assert_eq!(run.status, Some(0), "{run:?}");
    }
}

/// By its name, the large case runs first.
#[test]
fn debug_output_is_cut_however_many_cases_it_fails() {
    let inputs = (11..=50).chain([100_000]);
    let fixture = counting("noisy", &COUNT.replace("// done", DEBUG), inputs);
    let last = "50.in\n  the answer comes with text on stderr: [cut]\n";
    assert_readable(&cargo_test(&fixture), &["41 failed", "[399988 lines cut]", last]);
}

#[test]
fn every_refusal_is_shown_however_many_cases_it_fails() {
    let fixture = counting("refuses", &COUNT.replace("// done", "numbers.get(40)?;"), 1..=40);
    let report = cargo_test(&fixture).stdout;
    assert_eq!(report.matches("not in the statement's form\n").count(), 40, "{report}");
}

#[test]
fn debug_output_is_cut_beside_a_right_answer_a_wrong_one_and_a_refusal() {
    let fixture = counting("shouts", &COUNT.replace("// done", DEBUG), [100_000]);
    let cut = "отладка\n[399988 lines cut]\nотладка";
    assert_readable(&fixture.xtask(&["bundle", "--lean"]), &["text on stderr", cut]);

    let fixture = fixture.with("testdata/shouts/100000.out", "0");
    assert_readable(&fixture.xtask(&["bundle"]), &["wrong answer\n", cut]);

    let invalid_only = format!("if last > 1 {{ {DEBUG} return None; }}");
    let fixture = counting("shouts", &COUNT.replace("// done", &invalid_only), [1])
        .with("testdata/shouts/invalid/large.in", "100000");
    assert_readable(&fixture.xtask(&["bundle"]), &["one line on stderr", "[399989 lines cut]"]);
    assert_readable(&cargo_test(&fixture), &["no refusal", "[399989 lines cut]"]);
}

/// The first case uses up the room for debug output beside an answer.
#[test]
fn a_panic_after_debug_output_keeps_its_place_and_its_whole_message() {
    let message = (1..=60).join(", ");
    let panics = format!("{DEBUG} assert_eq!(last, 49, {message:?});");
    let fixture = counting("panics", &COUNT.replace("// done", &panics), [49, 99_999]);
    let panic = format!("{message}\n  left: 99999\n right: 49");
    assert_readable(&cargo_test(&fixture), &["solution.rs:4:", &panic]);

    let fixture = counting("panics", &COUNT.replace("// done", &panics), [99_999]);
    assert_readable(&fixture.xtask(&["bundle", "--lean"]), &["panics.rs:4:", &panic]);
}
