//! The regression run: the real program on every case in `testdata/`. The same in every solution.

#[path = "../../xtask/src/compare.rs"]
mod compare;
#[path = "../../xtask/src/excerpt.rs"]
mod excerpt;
#[path = "../src"]
mod src {
    pub mod solution;
}

use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use assert_cmd::Command;
use itertools::Itertools;

use crate::excerpt::Quotes;
use crate::src::solution;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const CASES: &str = concat!("../testdata/", env!("CARGO_PKG_NAME"));
const TIME_LIMIT: Duration = Duration::from_secs(3);
/// `solve` can be ten times slower in this binary, which shares generic code with unoptimised
/// dependencies. The program has met the time limit, so the call alone need only catch a hang.
const MAX_SLOWDOWN: u32 = 20;
const STACK_BYTES: usize = 256 << 20;
/// The variable in the environment that makes this binary call `solve` alone.
const ALONE: &str = "CASES_SOLVE_ALONE";
/// Printed once that call is over, so that no exit from inside `solve` can pass for an answer.
const OVER: &str = "\0solve is over\0";

/// The exit status, stdout and stderr.
type Output = (Option<i32>, String, String);

#[test]
fn answers() {
    if env::var_os(ALONE).is_some() {
        solve_and_exit();
    }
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
    match run_program(case)? {
        (Some(0), answer, error) if error.is_empty() => {
            compare::difference(&expected, answer.as_bytes(), 2).map_or(Ok(answer), Err)
        }
        (Some(0), _, error) => Err(quotes.explain("the answer comes with text on stderr", &error)),
        (status, _, error) => Err(quotes.explain(&format!("exit status {status:?}"), &error)),
    }
}

/// The program rewrites its input, so `solve` is also given the case as it is, as at a judge.
fn answer_twice(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    let start = Instant::now();
    let expected = answer(case, quotes)?;
    let fault = match answer_alone(case, TIME_LIMIT + MAX_SLOWDOWN * start.elapsed(), quotes) {
        Ok(got) => compare::difference(expected.as_bytes(), got.as_bytes(), 2),
        Err(fault) => Some(fault),
    };
    fault.map_or(Ok(expected), |fault| Err(format!("  in solution.rs alone:\n{fault}")))
}

/// Starts this binary again for the one call, so that nothing `solve` does can reach another case.
fn answer_alone(case: &Path, limit: Duration, quotes: &mut Quotes) -> Result<String, String> {
    let mut child = Command::new(env::current_exe().unwrap());
    child.args(["--exact", "answers", "--nocapture"]).env(ALONE, "1");
    let (status, stdout, error) = run(&mut child, case, limit)?;
    match (stdout.split_once(OVER), status) {
        (Some((_, answer)), Some(0)) => Ok(answer.into()),
        (Some(_), Some(1)) => {
            Err("  refused; if the case breaks the statement, move it to typed/".into())
        }
        (Some(_), _) => Err(quotes.explain("a panic", &error)),
        // Under Wine this ends only the thread, so the status does not tell.
        (None, _) if error.contains("has overflowed its stack") => {
            Err("  solve has overflowed its stack".into())
        }
        (None, Some(0..)) => Err("  it called process::exit; return the answer instead".into()),
        // A signal, or on Windows a negative status.
        (None, _) => Err(quotes.explain("a crash", &error)),
    }
}

/// The child's side. Its exit statuses are the program's.
fn solve_and_exit() -> ! {
    let mut input = Vec::new();
    io::stdin().read_to_end(&mut input).unwrap();
    let worker = thread::Builder::new().stack_size(STACK_BYTES);
    let (status, answer) = match worker.spawn(|| solution::solve(input)).unwrap().join() {
        Ok(Some(answer)) => (0, answer),
        Ok(None) => (1, String::new()),
        Err(_) => (101, String::new()),
    };
    print!("{OVER}{answer}");
    process::exit(status)
}

fn refusal(case: &Path, quotes: &mut Quotes) -> Result<String, String> {
    match run_program(case)? {
        (Some(1), answer, error) if answer.is_empty() && error.lines().count() == 1 => Ok(error),
        (status, _, error) => {
            Err(quotes.explain(&format!("no refusal; exit status {status:?}"), &error))
        }
    }
}

fn run_program(case: &Path) -> Result<Output, String> {
    run(Command::new(PROGRAM).arg("-"), case, TIME_LIMIT)
}

fn run(command: &mut Command, case: &Path, limit: Duration) -> Result<Output, String> {
    let start = Instant::now();
    let output = command.pipe_stdin(case).unwrap().timeout(limit).output().unwrap();
    if start.elapsed() >= limit {
        return Err(format!("  no answer in {limit:.0?}"));
    }
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Ok((output.status.code(), text(&output.stdout), text(&output.stderr)))
}
