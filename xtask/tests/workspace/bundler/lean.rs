//! `cargo xtask bundle --lean`, and the real lean files on what a jury might send.

use std::fs;

use assert_cmd::Command;
use itertools::{iproduct, Itertools};
use xtask::bundle::{Bundle, Form, Io};
use xtask::compare;
use xtask::rustc::{Build, Program};
use xtask::workspace::Workspace;

use crate::helpers::fixture::{compile, Fixture};
use crate::helpers::program::{folder, names, run, Run, PROGRAMS};

const ANSWER: &str = "aё8a\n";

/// The source and the program of `twice`, bundled with these options.
fn lean(options: &[&str]) -> (String, Program) {
    let fixture = Fixture::new();
    let source = fixture.bundle(&[&["--lean", "twice"], options].concat());
    let program = compile("--edition=2015", &source);
    (source, program)
}

#[test]
fn by_default_the_first_input_found_is_answered_in_the_matching_place() {
    let (source, program) = lean(&[]);
    let order = ["/// A kept comment.", "fn main", "mod shared_grid"]
        .map(|part| source.find(part).unwrap());
    assert!(source.contains("`cargo xtask bundle --lean twice`. MIT licence.\nfn main("));
    assert!(order.is_sorted() && !source.contains("mod solution"));

    for (input, output) in [("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt")] {
        let dir = folder(&[(input, b"a")]);
        assert_eq!(run(Command::new(&program.path).current_dir(&dir), b"b"), Run::success(""));
        assert_eq!(fs::read_to_string(dir.path().join(output)).unwrap(), ANSWER);
    }
    assert_eq!(
        run(Command::new(&program.path).current_dir(folder(&[]).path()), b"a"),
        Run::success(ANSWER)
    );

    // Only a missing file falls through, and a refusal keeps the old output.
    for input in ["INPUT.TXT", "INPUT.TXT/inside"] {
        let dir = folder(&[(input, b""), ("OUTPUT.TXT", b"old")]);
        assert!(run(Command::new(&program.path).current_dir(&dir), b"a").is_refusal());
        assert_eq!(fs::read(dir.path().join("OUTPUT.TXT")).unwrap(), b"old");
    }
}

#[test]
fn a_stdio_file_has_no_file_access() {
    let (source, program) = lean(&["--stdio"]);
    assert!(source.contains("`cargo xtask bundle --lean twice --stdio`"));
    for word in ["fs::", "File", ".TXT", ".txt"] {
        assert!(!source.contains(word), "{word}");
    }
    let dir = folder(&[("INPUT.TXT", b"b")]);
    assert_eq!(run(Command::new(&program.path).current_dir(&dir), b"a"), Run::success(ANSWER));
}

#[test]
fn any_file_name_stays_a_name() {
    let odd = if cfg!(windows) { "{0}; ход" } else { "\"); panic!(\"{0}\\\n*/ ход" };
    for (input, output) in [("input", "-"), ("-", "-out"), (odd, "sub/out"), ("same", "same")] {
        let (source, program) = lean(&["--files", input, output]);
        assert!(source.is_ascii() && !source.contains("INPUT.TXT"));
        let dir = folder(&[(input, b"a"), ("INPUT.TXT", b"b"), ("sub/other", b"")]);
        let stdin = if input == "-" { b"a" } else { b"b" };
        let done = run(Command::new(&program.path).current_dir(&dir), stdin);
        if output == "-" {
            assert_eq!(done, Run::success(ANSWER));
            run(Command::new(&program.path).current_dir(dir.path().join("sub")), b"a")
                .assert_refusal("input: ");
        } else {
            assert_eq!(done, Run::success(""));
            assert_eq!(fs::read_to_string(dir.path().join(output)).unwrap(), ANSWER);
        }
    }
}

/// stdout holds back what follows the last line end, and at exit a failed write goes unreported.
#[test]
#[cfg(target_os = "linux")]
fn a_failed_write_is_an_error_though_the_answer_has_no_final_line_end() {
    let fixture = Fixture::new().edit("twice/src/solution.rs", r"{0}\n", "{0}").with("input", "a");
    for io in [Io::Found, Io::Fixed(None, None), Io::Fixed(Some("input".into()), None)] {
        let source = fixture.draft(Form::Lean(io));
        let program = compile("--edition=2015", &source);
        let redirected = |target: &str| {
            let mut shell = Command::new("sh");
            shell.current_dir(fixture.path(".")).args(["-c", r#"exec "$0" < input > "$1""#]);
            run(shell.arg(&program.path).arg(target), b"")
        };
        assert_eq!(redirected("output"), Run::success(""));
        assert_eq!(fixture.read("output"), ANSWER.trim_end());

        let full = redirected("/dev/full");
        assert!(full.is_refusal() && full.stderr.contains("StorageFull"), "{full:?}\n{source}");
    }
}

#[test]
fn a_name_outside_the_programs_folder_is_refused_and_not_written() {
    let (fixture, dir) = (Fixture::new(), folder(&[]));
    for name in ["", "..", "../out", dir.path().join("out").to_str().unwrap()] {
        let run = fixture.xtask(&["bundle", "--lean", "--files", "-", name]);
        assert!(run.status == Some(2) && run.stderr.contains("own folder"), "{run:?}");
    }
    assert!(names(dir.path()).is_empty());
}

#[test]
fn the_default_is_verified_in_the_wiring_of_cats() {
    let fault = "if std::path::Path::new(\"output.txt\").exists() { return None; }\n    let text =";
    let fixture = Fixture::new().edit("twice/src/solution.rs", "let text =", fault);
    fixture.assert_fails(&["--lean"], &["input.txt with stdout in output.txt"]);
}

#[test]
fn a_solution_reaches_only_its_own_part_of_the_crate() {
    let with = |path: &str| {
        let items =
            format!("mod inner;\nconst N: usize = 8;\nconst M: usize = {path};\n/// A kept");
        Fixture::new()
            .edit("twice/src/solution.rs", "/// A kept", &items)
            .edit("twice/src/solution.rs", "shared_grid::SIZE", "inner::SIZE")
            .with("twice/src/solution/inner.rs", "pub const SIZE: usize = crate::solution::M;")
    };
    assert!(with("N").bundle(&["--lean"]).contains("= crate::M;"));
    with("crate::N").assert_fails(&["--lean"], &["solution.rs:5: ", "crate::solution"]);
}

#[test]
fn the_real_files_are_small_and_read_what_a_jury_saves() {
    for p in PROGRAMS.iter() {
        let bundle = Bundle::new(&Workspace::current(), &p.name, &Form::Lean(Io::Found)).unwrap();
        assert!(bundle.source.len() <= 9_000, "{}: {} bytes", p.name, bundle.source.len());
        assert!(bundle.source.is_ascii() && !bundle.source.contains("\\u{"));

        let (program, empty) = (bundle.compile(&Build::unoptimised()).unwrap(), folder(&[]));
        let feed = |input: &[u8]| run(Command::new(&program.path).current_dir(&empty), input);
        let sample = compare::lines(&p.sample).map(String::from_utf8_lossy).join("\n");
        let (ends, lasts) = (["\n", "\r\n", "\r", " \t\n\n"], ["", "\r\n\x1a", "\x1a", "\0"]);
        for (start, end, last) in iproduct!(["", "\u{feff}", "\n"], ends, lasts) {
            let saved = format!("{start}{}{last}", sample.replace('\n', end));
            for input in [saved.to_lowercase(), saved] {
                assert_eq!(
                    feed(input.as_bytes()),
                    Run::success(&p.answer),
                    "{}: {input:?}",
                    p.name
                );
            }
        }
        feed(b"hello").assert_refusal("not in the statement's form");
        for case in &p.cases {
            let run = feed(&case.input);
            assert!(run.status == Some(0) || run.is_refusal(), "{}: {run:?}", case.name());
        }
    }
}
