//! `cargo xtask bundle` and `matrix`: what is written, what is verified, and what a failure leaves.

use std::fs;

use xtask::bundle::Form;
use xtask::rustc::default_rustc;

use crate::helpers::fixture::Fixture;

const SOLUTION: &str = "twice/src/solution.rs";

#[test]
fn a_new_solution_is_found_bundled_and_verified() {
    let fixture =
        Fixture::new().with_real_command_line("twice").with("testdata/twice/invalid/empty.in", "");
    let run = fixture.xtask(&["bundle"]);
    assert_eq!(run.status, Some(0), "{run:?}");
    let file = fixture.read("target/submit/twice.rs");
    assert!(run.stdout.contains(&format!("twice.rs: {} bytes", file.len())), "{run:?}");
    assert!(run.stdout.ends_with("through:\n  - INPUT.TXT and OUTPUT.TXT\n  - stdin and stdout\n"));
    assert!(file.is_ascii() && file.contains("/// A kept comment.") && file.contains("\\u{451}"));
    assert!(!file.contains("Goes with") && !file.contains("secret"));
}

#[test]
fn a_crate_without_a_solution_rs_has_a_whole_bundle_only() {
    let fixture = Fixture::new().edit("twice/src/main.rs", "solution", "answer");
    fs::rename(fixture.path(SOLUTION), fixture.path("twice/src/answer.rs")).unwrap();
    assert!(fixture.bundle(&["twice/"]).contains("mod answer {"));
    for options in [&["--lean", "twice"][..], &["--lean"]] {
        fixture.assert_fails(options, &["a lean file needs twice/src/solution.rs"]);
    }
}

#[test]
fn a_windows_checkout_gives_the_same_bytes() {
    let windows = Fixture::new().edit(SOLUTION, "\n", "\r\n").edit(SOLUTION, "//!", "\u{feff}//!");
    assert_eq!(windows.bundle(&[]), Fixture::new().draft(Form::Whole));
}

#[test]
fn a_compile_error_points_at_a_file_that_stays() {
    let fixture = Fixture::new().edit(SOLUTION, "text.trim()", "text.prune()");
    fixture.assert_fails(&[], &["compiling", "prune", "target/draft/twice.rs:"]);
    assert!(fixture.read("target/draft/twice.rs").contains("prune"));
}

#[test]
fn a_wrong_answer_leaves_no_file() {
    let fixture = Fixture::new().edit(SOLUTION, "{1}{0}", "{0}{1}");
    for options in [&[][..], &["--lean"]] {
        let words = ["one.in through INPUT.TXT", "wrong answer", "got       aёa8"];
        assert!(!fixture.assert_fails(options, &words).contains("typed/"));
    }
}

#[test]
fn a_fault_on_stdin_alone_is_caught() {
    let fixture = Fixture::new().edit("twice/src/main.rs", "io::stdin()", "io::empty()");
    fixture.assert_fails(&[], &["one.in through stdin"]);
}

#[test]
fn stray_text_beside_the_answer_is_caught() {
    for (print, stream) in [("println", "stdout"), ("eprintln", "stderr")] {
        let noisy = format!("{print}!(\"debug\"); let text =");
        let fixture = Fixture::new().edit(SOLUTION, "let text =", &noisy);
        fixture.assert_fails(&[], &[&format!("text on {stream}")]);
    }
}

#[test]
fn an_answer_to_an_invalid_case_is_caught() {
    let fixture = Fixture::new().with("testdata/twice/invalid/bad.in", "b");
    fixture.assert_fails(&[], &["wrong answer", "bad.in"]);
}

#[test]
fn an_answer_may_be_stored_as_a_jury_saves_it() {
    let fixture = Fixture::new().with("testdata/twice/one.out", "\u{feff}aё8a \r\n\r\n\x1a");
    assert!(fixture.bundle(&["--lean"]).contains("fn solve"));
}

#[test]
fn an_answer_may_be_over_8_mib() {
    let half = "a".repeat(4_500_000);
    let fixture = Fixture::new()
        .with("testdata/twice/one.in", &half)
        .with("testdata/twice/one.out", format!("{half}ё8{half}"));
    assert!(fixture.bundle(&["--lean", "--stdio"]).contains("fn solve"));
}

/// A user may store a case in the top folder that only `statement_form` makes readable.
#[test]
fn a_typed_case_in_the_top_folder_still_counts_and_can_be_moved() {
    let fixture = Fixture::new()
        .edit(SOLUTION, "text.is_empty()", "text.is_empty() && text != \"B\"")
        .with("testdata/twice/capital.in", "B")
        .with("testdata/twice/capital.out", "bё8b\n")
        .with("testdata/twice/invalid/empty.in", "");
    let counts = |options: &[&str], count: &str| {
        let run = fixture.xtask(&[&["bundle"], options].concat());
        assert!(run.status == Some(0) && run.stdout.contains(count), "{run:?}");
    };
    counts(&[], "all 3 cases");
    fixture.assert_fails(&["--lean"], &["capital.in", "move it and its .out to typed/"]);

    let cases = fixture.path("testdata/twice");
    fs::create_dir(cases.join("typed")).unwrap();
    for file in ["capital.in", "capital.out"] {
        fs::rename(cases.join(file), cases.join("typed").join(file)).unwrap();
    }
    counts(&[], "all 3 cases");
    counts(&["--lean"], "all 1 cases");
}

#[test]
fn the_limit_is_64_kb() {
    let room = 65_536 - Fixture::new().draft(Form::Whole).len();
    let padded =
        |extra| Fixture::new().edit(SOLUTION, "kept", &format!("kept{}", "!".repeat(extra)));
    assert_eq!(padded(room).bundle(&[]).len(), 65_536);
    padded(room + 1).assert_fails(&[], &["over the limit"]);
}

#[test]
fn what_only_cargo_can_give_is_refused() {
    let runtime = "`itertools` is a runtime dependency";
    let forms = [
        ("[dependencies]\nitertools = \"1\"\n", runtime),
        ("[dependencies.itertools]\nversion = \"1\"\n[dependencies]\n", runtime),
        (
            "[target.'cfg(unix)'.dependencies] # why\n\"itertools\" = \"1\"\n[dependencies]\n",
            runtime,
        ),
        (
            "[features]\ndefault = [\"fast\"]\nfast = []\n[dependencies]\n",
            "`fast` is a default feature",
        ),
    ];
    for (form, cause) in forms {
        let fixture = Fixture::new().edit("twice/Cargo.toml", "[dependencies]\n", form);
        fixture.assert_fails(&[], &["twice/Cargo.toml", cause]);
    }
    Fixture::new().with("twice/build.rs", "fn main() {}").assert_fails(&[], &["build script"]);
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let run = Fixture::new().xtask(&["bundle", "shared-grid"]);
    run.assert_refusal("no solution is named `shared-grid`; there are twice");
}

#[test]
fn help_exits_with_0_and_wrong_arguments_with_2() {
    let fixture = Fixture::new();
    for args in ["-h", "--help", "bundle --help", "matrix -h"] {
        let run = fixture.xtask(&args.split(' ').collect::<Vec<_>>());
        assert!(run.status == Some(0) && run.stdout.contains("Usage: cargo xtask"), "{run:?}");
    }
    let wrong = "|what|matrix|bundle a b|bundle --stdio|bundle --lean --files a|bundle --lean --stdio --files a b|judge|judge twice --stdio --files a b|judge twice --files - ../b|bundle --files a b|judge twice --time-limit 0|judge twice --time-limit nan";
    for args in wrong.split('|') {
        let run = fixture.xtask(&args.split_whitespace().collect::<Vec<_>>());
        assert_eq!((run.status, &*run.stdout), (Some(2), ""), "{args}");
    }
}

#[test]
fn the_matrix_denies_warnings() {
    let fixture = Fixture::new().edit(SOLUTION, "/// A kept", "fn idle() {}\n/// A kept");
    let run = fixture.xtask(&["matrix", &default_rustc()]);
    assert!(run.status == Some(1) && run.stderr.contains("`idle` is never used"), "{run:?}");
    assert!(!run.stderr.contains("builds as edition 2021"), "{run:?}");
}
