//! The regression run: the real program on every case in `testdata/`. The same in every solution.

#[path = "../../xtask/src/compare.rs"]
mod compare;
#[path = "../../xtask/src/excerpt.rs"]
mod excerpt;

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, process};

use assert_cmd::Command;
use itertools::{chain, Itertools};

use crate::excerpt::Quotes;

const PROGRAM: &str = env!(concat!("CARGO_BIN_EXE_", env!("CARGO_PKG_NAME")));
const CASES: &str = concat!("../testdata/", env!("CARGO_PKG_NAME"));
const TIME_LIMIT: Duration = Duration::from_secs(3);
const MAX_NAMED: usize = 5;
const NOISE: &str = "the answer comes with text on stderr";
/// What `cli.rs` says when `solve` returns `None`.
const REFUSAL: &str = "the input is not in the statement's form";

/// The exit status, stdout and stderr.
type Output = (Option<i32>, String, String);

struct Case {
    input: PathBuf,
    answer: Option<PathBuf>,
}

#[test]
fn answers() {
    assert!(!cases(Path::new(CASES)).is_empty(), "{CASES} holds no case");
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

/// A file that is in no case may be a test under another name, which nothing would run.
#[test]
fn strays() {
    let top = Path::new(CASES);
    let answered = chain(cases(top), cases(&top.join("typed")));
    let answered = answered.flat_map(|case| chain([case.input], case.answer));
    let refused = cases(&top.join("invalid")).into_iter().map(|case| case.input);
    let known: HashSet<_> = chain(answered, refused).collect();

    let strays = files_below(top).into_iter().filter(|file| !known.contains(file));
    let mut names = strays.map(|file| file.strip_prefix(top).unwrap().display().to_string());
    let mut list = names.by_ref().take(MAX_NAMED).join(", ");
    if let more @ 1.. = names.count() {
        list += &format!(" and {more} more");
    }
    assert!(
        list.is_empty(),
        "{CASES} may hold only cases, typed/ and invalid/. These files are in no case: {list}\n\
         Rename them to CASE.in and CASE.out, delete them, \
         or keep them outside testdata/, for `judge --tests`."
    );
}

/// Lists every case that fails. Only without one does the transcript reach the snapshot, so no
/// review can bless a wrong answer.
fn check(snapshot: &str, folder: &Path, judge: fn(&Case, &mut Quotes) -> Result<String, String>) {
    let (mut transcript, mut failures) = (String::new(), Vec::new());
    let mut quotes = Quotes::default();
    for case in cases(folder) {
        let name = case.input.file_stem().unwrap().to_string_lossy();
        match judge(&case, &mut quotes) {
            // insta would pass over a CR, and over blanks at the very end.
            Ok(result) => transcript += &format!("== {name}\n{}\n", result.replace('\r', "\\r")),
            Err(fault) => failures.push(format!("{}\n{fault}", case.input.display())),
        }
    }
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
    if !transcript.is_empty() {
        insta::assert_snapshot!(snapshot, transcript + "== end", "each case and its result");
    }
}

/// An answer is taken from the listing, for on Windows `B.out` would open `B.OUT` too.
fn cases(folder: &Path) -> Vec<Case> {
    let files = visible_in(folder).filter(|path| !path.is_dir()).collect_vec();
    let extension = |file: &Path| file.extension().unwrap_or_default().to_ascii_lowercase();
    let ending_in = |end: &'static str| files.iter().filter(move |file| extension(file) == end);
    let answers: HashMap<_, _> = ending_in("out").map(|file| (file.file_stem(), file)).collect();
    let answer_to = |input: &Path| answers.get(&input.file_stem()).map(PathBuf::from);
    ending_in("in").map(|input| Case { input: input.clone(), answer: answer_to(input) }).collect()
}

/// A link counts as a file, unless it is `typed` or `invalid` itself. So no loop is followed.
fn files_below(folder: &Path) -> Vec<PathBuf> {
    let may_be_links = ["typed", "invalid"].map(|name| Path::new(CASES).join(name));
    let enters =
        |path: &PathBuf| path.is_dir() && (!path.is_symlink() || may_be_links.contains(path));
    let files = |path: PathBuf| if enters(&path) { files_below(&path) } else { vec![path] };
    visible_in(folder).flat_map(files).collect()
}

fn visible_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    let listing = folder.is_dir().then(|| fs::read_dir(folder).unwrap());
    let entries = listing.into_iter().flatten().map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    visible.map(|entry| entry.path()).sorted()
}

fn answer(case: &Case, quotes: &mut Quotes) -> Result<String, String> {
    let file = case.answer.as_ref().ok_or("  no .out")?;
    let expected = fs::read(file).map_err(|e| format!("  cannot read its .out: {e}"))?;
    match run_program(&case.input)? {
        (Some(0), answer, error) if error.is_empty() => {
            compare::difference(&expected, answer.as_bytes(), 2).map_or(Ok(answer), Err)
        }
        (Some(0), _, error) => Err(quotes.explain(NOISE, &error)),
        (status, _, error) => Err(quotes.explain(&ending(status), &error)),
    }
}

/// `statement_form` may rewrite the input, so `solve` is also given it as it is, as at a judge.
fn answer_twice(case: &Case, quotes: &mut Quotes) -> Result<String, String> {
    let expected = answer(case, quotes)?;
    let fault = match answer_alone(&case.input, quotes) {
        Ok(got) => compare::difference(expected.as_bytes(), &got, 2),
        Err(fault) => Some(fault),
    };
    fault.map_or(Ok(expected), |fault| Err(format!("  in solution.rs alone:\n{fault}")))
}

/// Goes through files, so that stdout cannot pass for the answer. A `solve` that writes
/// `OUTPUT.TXT` itself is not caught.
fn answer_alone(input: &Path, quotes: &mut Quotes) -> Result<Vec<u8>, String> {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("cases-{}", process::id()));
    let _ = fs::remove_dir_all(&folder); // a killed run may have had the same id
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("INPUT.TXT"), fs::read(input).unwrap()).unwrap();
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

fn refusal(case: &Case, quotes: &mut Quotes) -> Result<String, String> {
    match run_program(&case.input)? {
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

fn run_program(input: &Path) -> Result<Output, String> {
    run(Command::new(PROGRAM).arg("-").pipe_stdin(input).unwrap())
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
