//! The regression run: the real program on every case in `testdata/`. The same in every solution.

#[path = "../../xtask/src/compare.rs"]
mod compare;
#[path = "../../xtask/src/excerpt.rs"]
mod excerpt;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, process};

use assert_cmd::Command;
use itertools::Itertools;

use crate::excerpt::Quotes;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const CASES: &str = concat!("../testdata/", env!("CARGO_PKG_NAME"));
const TIME_LIMIT: Duration = Duration::from_secs(3);
const NOISE: &str = "the answer comes with text on stderr";
/// What `cli.rs` says when `solve` returns `None`.
const REFUSAL: &str = "the input is not in the statement's form";

/// The exit status, stdout and stderr.
type Output = (Option<i32>, String, String);

#[test]
fn answers() {
    assert!(!inputs(Path::new(CASES)).is_empty(), "{CASES} holds no case");
    check("answers", Path::new(CASES), answer_twice);
}

#[test]
fn typed() {
    check("typed", &Path::new(CASES).join("typed"), answer);
}

#[test]
fn invalid() {
    check("invalid", &Path::new(CASES).join("invalid"), refusal);
}

/// Lists every case that fails. Only without one does the transcript reach the snapshot, so no
/// review can bless a wrong answer.
fn check(snapshot: &str, folder: &Path, judge: fn(&Path, &mut Quotes) -> Result<String, String>) {
    let (mut transcript, mut failures) = (String::new(), Vec::new());
    let mut quotes = Quotes::default();
    for case in inputs(folder) {
        let name = case.file_stem().unwrap().to_string_lossy();
        match judge(&case, &mut quotes) {
            // insta would pass over a CR, and over blanks at the very end.
            Ok(result) => transcript += &format!("== {name}\n{}\n", result.replace('\r', "\\r")),
            Err(fault) => failures.push(format!("{}\n{fault}", case.display())),
        }
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    if !transcript.is_empty() {
        insta::assert_snapshot!(snapshot, transcript + "== end", "each case and its result");
    }
}

fn inputs(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let is_input = |path: &PathBuf| path.extension().unwrap_or_default().eq_ignore_ascii_case("in");
    paths.filter(is_input).sorted().collect()
}

fn answer(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    let read = |end| fs::read(case.with_extension(end));
    let expected = read("out").or_else(|_| read("OUT")).map_err(|e| format!("  no .out: {e}"))?;
    match run_program(case)? {
        (Some(0), answer, error) if error.is_empty() => {
            compare::difference(&expected, answer.as_bytes(), 2).map_or(Ok(answer), Err)
        }
        (Some(0), _, error) => Err(quotes.explain(NOISE, &error)),
        (status, _, error) => Err(quotes.explain(&ending(status), &error)),
    }
}

/// The program rewrites its input, so `solve` is also given the case as it is, as at a judge.
fn answer_twice(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    let expected = answer(case, quotes)?;
    let fault = match answer_alone(case, quotes) {
        Ok(got) => compare::difference(expected.as_bytes(), &got, 2),
        Err(fault) => Some(fault),
    };
    fault.map_or(Ok(expected), |fault| Err(format!("  in solution.rs alone:\n{fault}")))
}

/// Goes through files, so that stdout cannot pass for the answer. A `solve` that writes
/// `OUTPUT.TXT` itself is not caught.
fn answer_alone(case: &Path, quotes: &mut Quotes) -> Result<Vec<u8>, String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cases-{}", process::id()));
    let _ = fs::remove_dir_all(&folder); // a killed run may have had the same id
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("INPUT.TXT"), fs::read(case).unwrap()).unwrap();
    let output = run(Command::new(PROGRAM).arg("--raw").current_dir(&folder));
    let answer = fs::read(folder.join("OUTPUT.TXT"));
    fs::remove_dir_all(&folder).unwrap();

    let (status, printed, error) = output?;
    match (status, answer) {
        (Some(0), Ok(answer)) if printed.is_empty() && error.is_empty() => Ok(answer),
        (Some(0), Ok(_)) if printed.is_empty() => Err(quotes.explain(NOISE, &error)),
        (Some(1), _) if error.contains(REFUSAL) => {
            Err("  refused; if the case breaks the statement, move it to typed/".into())
        }
        (Some(0 | 1), _) => Err("  solve prints or exits; return the answer instead".into()),
        _ => Err(quotes.explain(&ending(status), &error)),
    }
}

fn refusal(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    match run_program(case)? {
        (Some(1), answer, error) if answer.is_empty() && error.lines().count() == 1 => Ok(error),
        (status, _, error) => {
            Err(quotes.explain(&format!("no refusal; {}", ending(status)), &error))
        }
    }
}

fn ending(status: Option<i32>) -> String {
    match status {
        Some(code @ 0..) => format!("exit status {code}"),
        _ => "a crash".into(), // a signal, or on Windows a negative status
    }
}

fn run_program(case: &Path) -> Result<Output, String> {
    run(Command::new(PROGRAM).arg("-").pipe_stdin(case).unwrap())
}

fn run(command: &mut Command) -> Result<Output, String> {
    let start = Instant::now();
    // Kill after the limit: the wait is rounded down to whole ms, and on Windows may end early.
    let output = command.timeout(TIME_LIMIT + Duration::from_millis(100)).output().unwrap();
    if start.elapsed() >= TIME_LIMIT {
        return Err(format!("  no answer in {TIME_LIMIT:?}"));
    }
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok((output.status.code(), text(&output.stdout), text(&output.stderr)))
}
