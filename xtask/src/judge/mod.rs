//! The `judge` command: a verdict for each test, and the first failure in full.

mod archive;

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Result};
use itertools::Itertools;

use self::archive::Archive;
use crate::bundle::{Bundle, Form, Io};
use crate::cases::Case;
use crate::compare;
use crate::runner::{Ending, Run, Wiring};
use crate::stop::say;
use crate::verify::Build;
use crate::workspace::Workspace;

/// How much of a long text is shown.
const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;
const MAX_NAMED_FILES: usize = 5;

/// Judges `command`, or the lean file if it is empty, on `tests` or on the solution's own cases.
pub fn run(
    workspace: &Workspace,
    name: &str,
    tests: Option<&Path>,
    io: Io,
    limit: Duration,
    command: &[OsString],
) -> Result<()> {
    let name = workspace.solution(name)?;
    let Archive { tests, not_judged } = Archive::read(tests.unwrap_or(&workspace.testdata(&name)))?;
    let wiring = match &io {
        Io::Found => Wiring::lenient(),
        Io::Fixed(input, output) => Wiring::new(input.as_deref(), output.as_deref()),
    };
    let lean;
    let (program, arguments) = match command {
        [] => {
            lean = Bundle::new(workspace, &name, &Form::Lean(io))?.compile(&Build::optimised())?;
            (lean.path.clone(), Vec::new())
        }
        [program, arguments @ ..] => (
            program_from_here(program)?,
            arguments.iter().map(|word| argument_from_here(word, &wiring)).collect(),
        ),
    };

    let width = tests.iter().map(|(name, _)| name.chars().count()).max().unwrap_or(0);
    let (mut failed, mut first_failure) = (0, None);
    for (name, case) in &tests {
        let mut command = Command::new(&program);
        command.args(&arguments);
        let run = wiring.run(command, &case.input, limit)?;
        let fault = run.fault(case.answer.as_deref().unwrap_or_default());
        let verdict = fault.as_ref().map_or("OK", |(verdict, _)| verdict);
        say!("{name:width$}  {verdict}  {:.3} s", run.time.as_secs_f64())?;
        if let Some((_, reason)) = fault {
            failed += 1;
            first_failure = first_failure.or(Some((case, run, reason)));
        }
    }
    say!("{} of {} passed", tests.len() - failed, tests.len())?;

    if let Some((case, run, reason)) = first_failure {
        explain(case, &run, &reason)?;
    }
    if !not_judged.is_empty() {
        let (named, rest) = not_judged.split_at(not_judged.len().min(MAX_NAMED_FILES));
        let more =
            if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        say!("not judged: {}{more}", named.join(", "))?;
    }
    ensure!(failed == 0, "{failed} failed");
    Ok(())
}

/// A run has a folder of its own, so a program that lies where the user stands is made absolute.
/// On Windows `sol` names `sol.exe`. A folder does not take the place of a program on the PATH.
fn program_from_here(word: &OsStr) -> Result<PathBuf> {
    let mut with_suffix = word.to_owned();
    with_suffix.push(EXE_SUFFIX);
    let file = [&with_suffix, word].into_iter().find(|file| Path::new(file).is_file());
    match file {
        Some(file) => Ok(path::absolute(file)?),
        None => Ok(word.into()),
    }
}

/// So is an argument, unless it names one of the run's own files.
fn argument_from_here(word: &OsStr, wiring: &Wiring) -> OsString {
    let is_the_runs = wiring.files().any(|name| word.eq_ignore_ascii_case(name));
    match path::absolute(word) {
        Ok(path) if path.exists() && !is_the_runs => path.into(),
        _ => word.into(),
    }
}

fn explain(case: &Case, run: &Run, reason: &str) -> Result<()> {
    say!("\nFirst failure: {}", case.path.display())?;
    show("input", &case.input)?;
    say!("{reason}")?;
    if matches!(run.ending, Ending::Exit(status) if !status.success()) {
        show("stdout", &run.stdout)?;
    }
    show("stderr", &run.stderr)
}

/// Prints `text`, if there is any. A long one loses its middle.
fn show(label: &str, text: &[u8]) -> Result<()> {
    let lines = compare::lines(text).collect_vec();
    let indented =
        |lines: &[&[u8]]| lines.iter().map(|line| format!("  {}", compare::shown(line))).join("\n");
    match lines.len().saturating_sub(FIRST_LINES + LAST_LINES) {
        _ if lines.is_empty() => Ok(()),
        0 | 1 => say!("{label}:\n{}", indented(&lines)),
        cut => {
            let (start, end) = (&lines[..FIRST_LINES], &lines[FIRST_LINES + cut..]);
            say!("{label}:\n{}\n  [{cut} lines cut]\n{}", indented(start), indented(end))
        }
    }
}
