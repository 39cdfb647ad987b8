//! The `judge` command: a verdict for each test, and a report on the first failure.

mod archive;
mod contents;
mod found;
mod kattis;
mod polygon;
mod program;
mod report;
mod search;
mod single;

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Context, Result};

use self::archive::{Archive, Test};
use self::program::{argument_from_here, program_from_here, with_cure};
use self::report::explain;
use crate::bundle::{Bundle, Form, Io};
use crate::case::Case;
use crate::detail::Detail;
use crate::runner::{Verdict, Wiring};
use crate::rustc::Build;
use crate::stop::{self, say};
use crate::workspace::Workspace;

/// Judges `command`, or the lean file if it is empty, on `tests` or on the solution's own cases.
pub fn run(
    workspace: &Workspace,
    name: Option<&str>,
    tests: Option<&Path>,
    io: Io,
    limit: Duration,
    command: &[OsString],
) -> Result<()> {
    let name = name.map(|name| workspace.solution(name)).transpose()?;
    let name = || name.as_deref().context("name the problem");
    let root = match tests {
        Some(tests) => tests.to_path_buf(),
        None => workspace.testdata(name()?),
    };
    let detail = if root.is_file() { Detail::Whole } else { Detail::Cut };
    let Archive { tests, no_secret_test, not_judged } =
        stop::interruptible(move || Archive::read(&root))?;
    let wiring = match &io {
        // A lean file takes `INPUT.TXT`, so a full stdin would only serve a `solve` that reads it.
        Io::Found if command.is_empty() => Wiring { stdin: false, ..Wiring::lenient() },
        Io::Found => Wiring::lenient(),
        Io::Fixed(input, output) => Wiring::new(input.as_deref(), output.as_deref()),
    };
    let lean;
    let (program, arguments) = match command {
        [] => {
            lean = Bundle::new(workspace, name()?, &Form::Lean(io))?.compile(&Build::optimised())?;
            (lean.path.clone(), Vec::new())
        }
        [program, arguments @ ..] => (
            program_from_here(program)?,
            arguments.iter().map(|word| argument_from_here(word, &wiring)).collect(),
        ),
    };

    let width = tests.iter().map(|test| test.name.chars().count()).max().unwrap_or(0);
    let (mut failed, mut first_failure) = (0, None);
    for Test { name, input, answer } in &tests {
        let case = Case::read(input, Some(answer))?;
        let mut process = Command::new(&program);
        process.args(&arguments);
        let expected = case.answer.as_deref().unwrap_or_default();
        let run = wiring
            .run(process, &case.input, expected.len(), limit)
            .map_err(|error| with_cure(error, command))?;
        let fault = run.fault(expected, detail);
        let verdict = fault.as_ref().map_or(Verdict::Ok, |&(verdict, _)| verdict);
        say!("{name:width$}  {verdict}  {:.3} s", run.time.as_secs_f64())?;
        if let Some((_, reason)) = fault {
            failed += 1;
            first_failure.get_or_insert_with(|| explain(&case, &wiring, &run, &reason, detail));
        }
    }
    say!("{} of {} passed", tests.len() - failed, tests.len())?;

    if let Some(report) = first_failure {
        say!("\n{report}")?;
    }
    if let Some(packages) = no_secret_test {
        say!("no secret test in: {packages}")?;
    }
    if let Some(files) = not_judged {
        say!("not judged: {files}")?;
    }
    ensure!(failed == 0, "{failed} failed");
    Ok(())
}
