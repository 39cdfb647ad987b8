//! `cargo xtask judge`: how it runs a program, and what it says of the answer.

use itertools::Itertools;
use xtask::compare::difference;

use crate::helpers::fixture::Fixture;
use crate::helpers::judging::verdicts;

#[test]
fn the_lean_file_is_judged_on_the_cases_that_obey_the_statement() {
    let fixture = Fixture::new()
        .with("testdata/twice/typed/two.in", "B")
        .with("testdata/twice/typed/two.out", "bё8b");
    let run = fixture.judge("");
    assert_eq!((run.status, &*verdicts(&run)), (Some(0), "one.in OK"), "{run:?}");
    assert!(run.stdout.ends_with("1 of 1 passed\n"), "{run:?}");
    assert_eq!(fixture.read("target/submit/lean/twice.rs"), "stale");
}

#[test]
fn the_lean_file_is_built_for_the_files_that_are_asked_for() {
    for options in ["--stdio", "--files a.in a.out"] {
        assert_eq!(verdicts(&Fixture::new().judge(options)), "one.in OK", "{options}");
    }
}

#[test]
fn a_solve_that_reads_stdin_finds_it_empty() {
    let from_stdin = "std::io::read_to_string(std::io::stdin())";
    let fixture =
        Fixture::new().edit("twice/src/solution.rs", "String::from_utf8(input)", from_stdin);
    for options in ["", "--stdio", "--files a.in a.out"] {
        let run = fixture.judge(options);
        assert_eq!((run.status, &*verdicts(&run)), (Some(1), "one.in RE"), "{options}: {run:?}");
    }
}

#[test]
fn a_name_may_be_as_a_shell_completes_it() {
    let fixture = Fixture::new().with("jury/notes", "");
    let judge = |name| fixture.xtask(&["judge", name, "--tests", "jury"]);
    for name in ["twice/", "./twice", "./twice/", ".\\twice\\"] {
        judge(name).assert_refusal("jury holds no case");
    }
    for name in ["/twice", "../twice", "twice/src", "."] {
        judge(name).assert_refusal("no solution is named");
    }
}

#[test]
fn an_expected_answer_in_utf_16_is_refused_by_name() {
    for answer in [b"\xff\xfea\0", b"\xfe\xff\0a"] {
        let fixture = Fixture::new().with("testdata/twice/one.out", answer);
        fixture.judge("").assert_refusal("one.out is in UTF-16");
        fixture.assert_fails(&[], &["one.out is in UTF-16"]);
        assert!(difference(answer, b"a", 1).unwrap().contains("expected answer is in UTF-16"));
    }
}

#[test]
fn only_line_ends_a_bom_trailing_blanks_and_a_final_ctrl_z_are_ignored() {
    for same in [
        "a b\n\nc",
        "a b\r\n\r\nc\r\n",
        "a b\r\rc\r",
        "\u{feff}a b \t\n \nc \n\n \n",
        "a b\n\nc\x1a",
        "a b\r\n\r\nc\r\n\x1a\r\n",
    ] {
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
        "a b\x1a\n\nc",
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

    use super::*;

    /// What `judge` says below its count, for a script on one test whose answer is `a b`.
    fn report(script: &str, input: &str, options: &str) -> String {
        let fixture =
            Fixture::new().with("sol.sh", script).with("jury/1", input).with("jury/1.a", "a b");
        let run = fixture.judge(&format!("--tests jury {options} -- sh sol.sh"));
        let (_, report) = run.stdout.split_once(" passed\n").unwrap();
        assert_eq!(run.status, Some(i32::from(!report.is_empty())), "{run:?}");
        report.into()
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
                .with(format!("jury/{number}"), format!("{word}\n").repeat(100))
                .with(format!("jury/{number}.a"), "good");
        }
        let run = fixture.judge_within("5", "--tests jury -- sh sol.sh");
        let expected = "1 OK, 2 WA, 3 RE, 4 RE, 5 TL, 6 WA, 7 WA, 8 WA";
        assert_eq!((run.status, &*verdicts(&run)), (Some(1), expected), "{run:?}");
        let (_, report) = run.stdout.split_once("1 of 8 passed\n").unwrap();
        let input = format!("jury/2\ninput:\n{0}{0}  [88 lines cut]\n{0}", "  wrong\n".repeat(4));
        let diff = "wrong answer\n  line 1   expected  good\n           got       bad\n";
        assert_eq!(report, format!("\nFirst failure: {input}{diff}"));
    }

    #[test]
    fn a_command_is_found_from_where_the_user_stands_and_may_use_the_files() {
        let script = "#!/bin/sh\necho noise; echo \"$(cat \"$1\")ё8$(cat)\" > OUTPUT.TXT";
        let fixture =
            Fixture::new().with("a.out", script).with("INPUT.TXT", "stray").with("sh/x", "");
        let run = fixture.judge("-- sh a.out INPUT.TXT");
        assert_eq!(verdicts(&run), "one.in OK", "{run:?}");

        fs::set_permissions(fixture.path("a.out"), fs::Permissions::from_mode(0o755)).unwrap();
        let run = fixture.judge("-- ./a.out INPUT.TXT");
        assert_eq!(verdicts(&run), "one.in OK", "{run:?}");
        assert!(!fixture.path("OUTPUT.TXT").exists());
        fixture.judge("-- ./b.out").assert_refusal("cannot start ./b.out");
    }

    #[test]
    fn a_file_that_cannot_be_started_gets_the_cure() {
        let cure = "; compile it, or name its interpreter, as in `-- python3 sol.py`";
        let files = [
            ("sol.cpp", "int main() {}", 0o644),
            ("sol.py", "#!/bin/sh\ncat", 0o644),
            ("sol.py", "#!/bin/sh\r\ncat", 0o755),
            #[cfg(target_os = "linux")] // elsewhere a shell may be given the file
            ("sol.py", "print(input())", 0o755),
        ];
        for (name, source, mode) in files {
            let fixture = Fixture::new().with(name, source);
            fs::set_permissions(fixture.path(name), fs::Permissions::from_mode(mode)).unwrap();
            let run = fixture.judge(&format!("-- {name}"));
            for words in ["cannot start ", name, "(os error ", cure] {
                run.assert_refusal(words);
            }
        }
        let missing = Fixture::new().judge("-- ./sol");
        assert!(missing.is_refusal() && !missing.stderr.contains(cure), "{missing:?}");
    }

    #[test]
    #[cfg(target_os = "linux")] // elsewhere INPUT.TXT and input.txt may be one file
    fn by_default_any_usual_file_will_do_and_an_option_allows_only_its_own() {
        let scripts = [
            ("cat", "|--stdio|--files - -"),
            ("cat INPUT.TXT > OUTPUT.TXT", ""),
            ("echo noise; cat input.txt > output.txt", "|--files input.txt output.txt"),
            ("cat input.txt", ""),
            ("cat sum.in > sum.out", "--files sum.in sum.out"),
            ("cat > sum.out", "--files - sum.out"),
        ];
        let options = "|--stdio|--files - -|--files input.txt output.txt|--files sum.in sum.out|--files - sum.out";
        for (script, suitable) in scripts {
            let passes = |options: &&str| report(script, "a b", options).is_empty();
            assert_eq!(options.split('|').filter(passes).join("|"), suitable, "{script}");
        }
    }

    #[test]
    fn an_argument_that_names_one_of_the_runs_files_is_not_the_users_file() {
        let fixture = Fixture::new().with("jury/1", "a").with("jury/1.a", "a").with("in", "stray");
        assert_eq!(verdicts(&fixture.judge("--tests jury --files in - -- cat in")), "1 OK");
        let fixture = fixture.with("input.txt", "stray");
        assert_eq!(verdicts(&fixture.judge("--tests jury -- cat input.txt")), "1 OK");
    }

    #[test]
    fn a_failure_explains_itself() {
        let blanks = "only blanks or line breaks differ\n";
        let endings = [
            ("echo; echo a b", blanks),
            ("echo a; echo ' b'", blanks),
            ("echo ab", "got       ab\n"),
            ("printf '\\377\\376a\\0'", "the program's answer is in UTF-16; answers are compared as bytes, so save it as UTF-8\n"),
            ("echo so far; echo why >&2; exit 3", "3\nstdout:\n  so far\nstderr:\n  why\n"),
        ];
        for (script, ending) in endings {
            let report = report(script, "", "");
            assert!(report.ends_with(ending), "{script}: {report}");
        }
    }

    #[test]
    fn a_panic_is_shown_between_debug_output_and_a_backtrace() {
        // As rustc 1.95 and 1.63 write them. The older one starts no new line.
        let panics = [
            ("seq 1000; echo", "thread 'main' (7) panicked at a.rs:1:2:\nthe cause"),
            ("seq -s ' ' 1000 | tr -d '\\n'", "thread 'main' panicked at 'the cause', a.rs:1:2"),
        ];
        for (debug, panic) in panics {
            let script = format!("({debug}; echo \"{panic}\"; seq 1000) >&2; exit 101");
            let report = report(&script, "", "");
            let shown = format!("\n  {}\n  1\n", panic.replace('\n', "\n  "));
            assert!(report.contains(&shown) && report.len() < 1000, "{report}");
        }
    }

    #[test]
    fn a_run_that_is_out_of_time_shows_its_stderr() {
        let fixture = Fixture::new().with("sol.sh", "echo stuck >&2; sleep 1000");
        let run = fixture.judge_within("4.5", "-- sh sol.sh");
        assert!(run.stdout.ends_with("no answer in 4.5s\nstderr:\n  stuck\n"), "{run:?}");
    }

    #[test]
    fn the_default_time_limit_is_one_second() {
        let run = Fixture::new().xtask(&["judge", "twice", "--", "sleep", "1000"]);
        assert_eq!(verdicts(&run), "one.in TL");
        assert!(run.stdout.ends_with("no answer in 1s\n"), "{run:?}");
    }

    #[test]
    fn another_problem_needs_no_name() {
        let fixture = Fixture::new().with("jury/1", "a").with("jury/1.a", "a");
        let judge = |args: &str| fixture.xtask(&args.split(' ').collect_vec());
        assert_eq!(verdicts(&judge("judge --tests jury --time-limit 60 -- cat")), "1 OK");
        for args in ["judge --tests jury", "judge -- cat", "judge --tests jury --"] {
            let run = judge(args);
            assert!(run.status == Some(2) && run.stderr.contains("<NAME>"), "{run:?}");
        }
        judge("judge thrice --tests jury -- cat").assert_refusal("no solution is named");
    }

    #[test]
    fn a_file_that_is_left_in_place_of_the_answer_is_named() {
        let runs = [
            ("cat > half.out", "", Some("half.out")),
            ("echo; : > half.out; cat half.in", "", Some("half.out")),
            ("cat > output.txt", "--stdio", Some("output.txt")),
            ("mkdir d; cp a d/c; cp a c", "--files ./a b", Some("c, d/c")),
            ("echo wrong; : > debug.log", "", None),
            (": > OUTPUT.TXT", "", None),
        ];
        for (script, options, left) in runs {
            let report = report(script, "a b", options);
            let hint = report.lines().find(|line| line.contains("--files"));
            let named =
                hint.map(|hint| hint.split_once("left ").unwrap().1.split_once(';').unwrap().0);
            assert_eq!(named, left, "{report}");
        }
    }

    #[test]
    fn a_file_that_is_taken_for_the_answer_is_named_if_stdout_is_not_blank() {
        let template = ": > OUTPUT.TXT; echo a b";
        let named = "the answer was taken from OUTPUT.TXT, and not from stdout";
        let with_cure = format!("{named}; if the program prints its answer, give --stdio");
        let runs = [
            (template, "", Some(&*with_cure)),
            ("echo log > OUTPUT.TXT; echo a b", "", Some(&*with_cure)),
            (template, "--files - OUTPUT.TXT", Some(named)),
            ("echo wrong", "", None),
            ("echo wrong > OUTPUT.TXT; echo ' '", "", None),
            ("echo a b", "--files - OUTPUT.TXT", None),
            (": > OUTPUT.TXT; echo wrong", "--stdio", None),
            (": > OUTPUT.TXT; echo a b; exit 3", "", None),
        ];
        for (script, options, expected) in runs {
            let report = report(script, "", options);
            assert!(!report.is_empty(), "{script}");
            assert_eq!(report.lines().find(|line| line.contains("taken from")), expected);
        }
        assert_eq!(report(template, "", "--stdio"), "");

        #[cfg(target_os = "linux")] // elsewhere OUTPUT.TXT and output.txt may be one file
        assert!(report(": > output.txt; echo a b", "", "").contains("taken from output.txt,"));
    }

    #[test]
    fn a_bom_in_the_input_is_named_and_reaches_the_program() {
        let with_bom = report("wc -c | tr -d ' '", "\u{feff}1 2", "");
        let named = "  1 2\nthe input starts with a UTF-8 BOM";
        assert!(with_bom.contains(named) && with_bom.ends_with("got       6\n"), "{with_bom}");
        let without = report("cat", "1 2", "");
        assert!(without.contains("wrong answer") && !without.contains("BOM"), "{without}");
    }

    #[test]
    fn a_blank_beside_a_sign_is_only_a_blank() {
        for (got, is_hinted) in
            [("(2,16)", true), ("( 2 ,16 )", true), ("(2;16)", false), ("(2, 1 6)", false)]
        {
            let fixture = Fixture::new().with("jury/1", got).with("jury/1.a", "(2, 16)");
            let run = fixture.judge("--tests jury -- cat");
            assert_eq!(
                (run.status, run.stdout.contains("only blanks")),
                (Some(1), is_hinted),
                "{got}"
            );
        }
    }

    #[test]
    fn the_limit_on_output_is_on_top_of_the_answer() {
        let long = "x".repeat(9_000_000);
        let fixture = Fixture::new().with("jury/1", &long).with("jury/1.a", &long);
        let judge = |command| fixture.judge(&format!("--tests jury -- {command}"));
        assert_eq!(verdicts(&judge("cat")), "1 OK");
        let run = judge("cat - input.txt");
        assert!(verdicts(&run) == "1 WA" && run.stdout.contains("over 8 MiB"), "{run:?}");
    }

    #[test]
    fn a_long_input_shows_its_end() {
        let report =
            report("true", &format!("{}start{}end", "line\n".repeat(50), "x".repeat(500)), "");
        let last = format!("  start{} [cut] {}end\nwrong answer", "x".repeat(75), "x".repeat(37));
        assert!(report.contains(&last), "{report}");
    }
}
