//! `cargo xtask judge`, on the made-up problem.

use itertools::Itertools;
use xtask::compare::difference;

use crate::fixture::Fixture;
use crate::program::Run;

/// Each test's name and verdict.
fn verdicts(run: &Run) -> String {
    let lines = run.stdout.lines().filter(|line| line.ends_with(" s"));
    lines.map(|line| line.split_whitespace().take(2).join(" ")).join(", ")
}

#[test]
fn the_lean_file_is_judged_on_the_cases_that_obey_the_statement() {
    let fixture = Fixture::new()
        .with("testdata/twice/typed/two.in", "B")
        .with("testdata/twice/typed/two.out", "bё8b");
    let run = fixture.xtask(&["judge", "twice"]);
    assert_eq!((run.status, &*verdicts(&run)), (Some(0), "one.in OK"), "{run:?}");
    assert!(run.stdout.ends_with("1 of 1 passed\n"), "{run:?}");
    assert_eq!(fixture.read("target/submit/lean/twice.rs"), "stale");
}

#[test]
fn every_layout_is_read_in_natural_order() {
    let layouts = [("", ".a"), (".dat", ".ans"), (".in", ".ans"), (".in", ".out"), (".IN", ".OUT")];
    for (input, answer) in layouts {
        let mut fixture = Fixture::new().with("jury/Makefile", "").with("jury/check.cpp", "");
        for number in [10, 2, 1] {
            fixture = fixture
                .with(&format!("jury/{number}{input}"), format!("{number}\r\n"))
                .with(&format!("jury/{number}{answer}"), format!("{number}ё8{number} \r\n\r\n"));
        }
        let run = fixture.xtask(&["judge", "twice", "--tests", "jury"]);
        let expected = format!("1{input} OK, 2{input} OK, 10{input} OK");
        assert_eq!((run.status, verdicts(&run)), (Some(0), expected), "{run:?}");
    }
}

#[test]
fn a_missing_test_or_answer_is_an_error_that_gives_the_names() {
    let errors = [
        ("notes.txt", "01 with 01.a, 01.dat with 01.ans, 01.in with 01.ans, 01.in with 01.out"),
        ("07", "looked for 07.a"),
        ("007.dat", "looked for 007.ans"),
        ("big.in", "looked for big.ans and big.out"),
    ];
    for (file, words) in errors {
        let fixture = Fixture::new().with(&format!("jury/{file}"), "a");
        fixture.xtask(&["judge", "twice", "--tests", "jury"]).assert_refusal(words);
    }
}

#[test]
fn only_line_ends_a_bom_and_trailing_blanks_are_ignored() {
    for same in ["a b\n\nc", "a b\r\n\r\nc\r\n", "a b\r\rc\r", "\u{feff}a b \t\n \nc \n\n \n"] {
        assert_eq!(difference(b"a b\n\nc\n", same.as_bytes(), 1), None, "{same:?}");
        assert_eq!(difference(same.as_bytes(), b"a b\n\nc\n", 1), None, "{same:?}");
    }
    for other in [
        "",
        "a b",
        "a b\nc",
        "a  b\n\nc",
        " a b\n\nc",
        "\na b\n\nc",
        "A b\n\nc",
        "a b\n\nc\0",
        "a b\n\nc\nd",
    ] {
        assert!(difference(b"a b\n\nc\n", other.as_bytes(), 1).is_some(), "{other:?}");
    }
    assert!(difference(b"\xe0", b"\xe1", 1).is_some());
}

#[cfg(unix)]
mod scripts {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::process::Command;
    use std::thread::sleep;
    use std::time::Duration;

    use wait_timeout::ChildExt;

    use super::*;

    /// Starts a loop that outlives its parent unless it is stopped too.
    const TICKER: &str = "(while :; do echo >> \"$1\"; sleep 0.01; done) & wait";

    fn assert_stopped(fixture: &Fixture) {
        sleep(Duration::from_millis(100));
        let ticks = fixture.read("ticks");
        sleep(Duration::from_millis(200));
        assert!(!ticks.is_empty() && fixture.read("ticks") == ticks);
    }

    #[test]
    fn each_verdict_is_given_and_the_first_failure_is_shown() {
        let script = "read word; case $word in
            right) echo good; echo debug >&2;;
            wrong) echo bad;;
            fails) echo good; exit 3;;
            killed) kill -9 $$;;
            slow) sleep 1000;;
            prints) yes;;
            shouts) yes >&2;;
            writes) yes > OUTPUT.TXT;;
        esac";
        let mut fixture = Fixture::new().with("sol.sh", script);
        for (number, word) in
            (1..).zip("right wrong fails killed slow prints shouts writes".split(' '))
        {
            fixture = fixture
                .with(&format!("jury/{number}"), format!("{word}\n").repeat(100))
                .with(&format!("jury/{number}.a"), "good");
        }
        let run = fixture.xtask(&["judge", "twice", "--tests", "jury", "--", "sh", "sol.sh"]);
        let expected = "1 OK, 2 WA, 3 RE, 4 RE, 5 TL, 6 WA, 7 WA, 8 WA";
        assert_eq!((run.status, &*verdicts(&run)), (Some(1), expected), "{run:?}");
        let (_, report) = run.stdout.split_once("1 of 8 passed\n").unwrap();
        let input = format!("jury/2\ninput:\n{}  and 88 more\n", "  wrong\n".repeat(12));
        let diff = "wrong answer\n  line 1   expected  good\n           got       bad\n";
        assert_eq!(report, format!("\nFirst failure: {input}{diff}"));
    }

    #[test]
    fn a_command_is_found_from_where_the_user_stands_and_may_use_the_files() {
        let script = "#!/bin/sh\necho noise; echo \"$(cat \"$1\")ё8$(cat)\" > OUTPUT.TXT";
        let fixture =
            Fixture::new().with("a.out", script).with("INPUT.TXT", "stray").with("sh/x", "");
        let run = fixture.xtask(&["judge", "twice", "--", "sh", "a.out", "INPUT.TXT"]);
        assert_eq!(verdicts(&run), "one.in OK", "{run:?}");

        fs::set_permissions(fixture.path("a.out"), fs::Permissions::from_mode(0o755)).unwrap();
        let run = fixture.xtask(&["judge", "twice", "--", "./a.out", "INPUT.TXT"]);
        assert_eq!(verdicts(&run), "one.in OK", "{run:?}");
        assert!(!fixture.path("OUTPUT.TXT").exists());
        fixture.xtask(&["judge", "twice", "--", "./b.out"]).assert_refusal("cannot start ./b.out");
    }

    #[test]
    fn the_time_limit_stops_what_the_command_started() {
        let fixture = Fixture::new().with("sol.sh", TICKER).with("ticks", "");
        let run = fixture.xtask(&[
            "judge",
            "twice",
            "--time-limit",
            "0.5",
            "--",
            "sh",
            "sol.sh",
            "ticks",
        ]);
        assert!(verdicts(&run) == "one.in TL" && run.stdout.contains("500ms"), "{run:?}");
        assert_stopped(&fixture);
    }

    #[test]
    fn so_does_ctrl_c() {
        let fixture = Fixture::new().with("sol.sh", TICKER).with("ticks", "");
        let args = ["judge", "twice", "--time-limit", "60", "--", "sh", "sol.sh", "ticks"];
        let mut xtask = fixture.command(&args).spawn().unwrap();
        while fixture.read("ticks").is_empty() {
            assert_eq!(xtask.wait_timeout(Duration::from_millis(10)).unwrap(), None);
        }
        Command::new("sh").args(["-c", &format!("kill -INT {}", xtask.id())]).status().unwrap();
        let status = xtask.wait_timeout(Duration::from_secs(20)).unwrap();
        assert!(status.is_some_and(|status| !status.success()));
        assert_stopped(&fixture);
    }
}
