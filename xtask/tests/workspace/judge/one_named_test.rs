//! `cargo xtask judge --tests FILE`: one test, shown whole.
#![cfg(unix)]

use itertools::Itertools;

use crate::helpers::fixture::Fixture;
use crate::helpers::judging::verdicts;

#[test]
fn that_test_alone_is_run_whatever_lies_beside_it() {
    let tests =
        [("1", "1.a"), ("jury/2.1", "jury/2.1.ans"), ("./jury/typed/x.IN", "jury/typed/x.Out")];
    let mut fixture = Fixture::new().with("10", "a").with("10.a", "b").with("jury/2.in", "");
    for (input, answer) in tests {
        fixture = fixture.with(input, input).with(answer, input);
        let run = fixture.judge(&format!("--tests {input} -- cat"));
        let expected = format!("{} OK", input.rsplit('/').next().unwrap());
        assert_eq!((run.status, verdicts(&run)), (Some(0), expected), "{run:?}");
        assert!(run.stdout.ends_with("1 of 1 passed\n"), "{run:?}");
    }
}

#[test]
fn the_usage_does_not_ask_for_a_folder() {
    let help = Fixture::new().judge("--help").stdout;
    assert!(help.contains("--tests <PATH>") && !help.contains("folder"), "{help}");
}

#[test]
fn its_failure_is_not_cut() {
    let line = |letter: &str, number| format!("{}{number}", letter.repeat(300));
    let text = |letter| (1..=30).map(|number| line(letter, number)).join("\n");
    let fixture = Fixture::new()
        .with("jury/1", text("i"))
        .with("jury/1.a", text("a"))
        .with("sol.sh", "tr i g; tr i e < input.txt >&2");
    let run = fixture.judge("--tests jury/1 -- sh sol.sh");
    assert_eq!(run.status, Some(1));
    for (letter, number) in ["i", "a", "g", "e"].into_iter().cartesian_product(1..=30) {
        assert!(run.stdout.contains(&format!(" {}\n", line(letter, number))), "{letter} {number}");
    }
    assert!(fixture.judge("--tests jury -- sh sol.sh").stdout.contains("[18 lines cut]"));
}

#[test]
fn any_other_file_is_refused_for_what_it_is() {
    let files = [
        ("1.in", ""),
        ("1.out", "1.out is an answer; name its input, 1.in"),
        ("2.in", "2.in has no answer; looked for 2.ans and 2.a and 2.out"),
        ("tests.zip", "tests.zip is neither a folder nor a test"),
    ];
    let fixture = files.iter().fold(Fixture::new(), |fixture, (file, _)| fixture.with(file, ""));
    for (file, words) in &files[1..] {
        fixture.judge(&format!("--tests {file} -- cat")).assert_refusal(words);
    }
}
