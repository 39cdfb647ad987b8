//! The regression run: the real program on every case in `testdata/`. The same in every solution.

#[path = "../../xtask/src/compare.rs"]
mod compare;
#[path = "../../xtask/src/excerpt.rs"]
mod excerpt;
#[path = "../src"]
mod src {
    pub mod solution;
}

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use itertools::Itertools;

use crate::excerpt::Quotes;
use crate::src::solution;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const CASES: &str = concat!("../testdata/", env!("CARGO_PKG_NAME"));
const TIME_LIMIT: Duration = Duration::from_secs(3);
const STACK_BYTES: usize = 256 << 20;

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
    paths.filter(|path| path.extension().is_some_and(|end| end == "in")).sorted().collect()
}

fn answer(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    let expected = fs::read(case.with_extension("out")).map_err(|e| format!("  no .out: {e}"))?;
    match run(case)? {
        (Some(0), answer, error) if error.is_empty() => {
            compare::difference(&expected, answer.as_bytes(), 2).map_or(Ok(answer), Err)
        }
        (Some(0), _, error) => Err(quotes.explain("the answer comes with text on stderr", &error)),
        (status, _, error) => Err(quotes.explain(&format!("exit status {status:?}"), &error)),
    }
}

/// The program rewrites its input, so `solve` is also given the case as it is, as at a judge.
fn answer_twice(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    let expected = answer(case, quotes)?;
    let (input, (sender, receiver)) = (fs::read(case).unwrap(), mpsc::channel());
    // A stack overflow ends the whole run, and its message gives only the thread's name.
    let worker = thread::Builder::new().name(case.display().to_string()).stack_size(STACK_BYTES);
    worker.spawn(move || sender.send(solution::solve(input))).unwrap();
    let fault = match receiver.recv_timeout(TIME_LIMIT) {
        Ok(Some(got)) => compare::difference(expected.as_bytes(), got.as_bytes(), 2),
        Ok(None) => Some("  refused; if the case breaks the statement, move it to typed/".into()),
        Err(RecvTimeoutError::Timeout) => Some(format!("  no answer in {TIME_LIMIT:?}")),
        Err(RecvTimeoutError::Disconnected) => Some("  a panic".into()),
    };
    fault.map_or(Ok(expected), |fault| Err(format!("  in solution.rs alone:\n{fault}")))
}

fn refusal(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    match run(case)? {
        (Some(1), answer, error) if answer.is_empty() && error.lines().count() == 1 => Ok(error),
        (status, _, error) => {
            Err(quotes.explain(&format!("no refusal; exit status {status:?}"), &error))
        }
    }
}

/// The exit status, stdout and stderr.
fn run(case: &Path) -> Result<(Option<i32>, String, String), String> {
    let (mut command, start) = (Command::new(PROGRAM), Instant::now());
    let output = command.arg("-").pipe_stdin(case).unwrap().timeout(TIME_LIMIT).output().unwrap();
    if start.elapsed() >= TIME_LIMIT {
        return Err(format!("  no answer in {TIME_LIMIT:?}"));
    }
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ok((output.status.code(), text(output.stdout), text(output.stderr)))
}
