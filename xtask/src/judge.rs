//! The `judge` command: a verdict for each test, and the first failure in full.

use std::ffi::OsString;
use std::path::{self, Path};
use std::process::Command;
use std::time::Duration;

use anyhow::{ensure, Result};

use crate::bundle::{Bundle, Form, Io};
use crate::runner::{Output, Wiring};
use crate::verify::Build;
use crate::workspace::Workspace;
use crate::{cases, compare};

const INPUT: &str = "INPUT.TXT";
const OUTPUT: &str = "OUTPUT.TXT";
const MAX_SHOWN_LINES: usize = 12;

/// Judges `command`, or the lean file if it is empty, on `tests` or on the solution's own cases.
pub fn run(
    workspace: &Workspace,
    name: &str,
    tests: Option<&Path>,
    limit: Duration,
    command: &[OsString],
) -> Result<()> {
    let name = workspace.solution(name)?;
    let cases = match tests {
        Some(folder) => cases::at_least_one(folder, cases::ARCHIVES)?,
        None => workspace.jury_cases(&name)?,
    };
    let lean;
    let words = if command.is_empty() {
        lean = Build::optimised()
            .compile(&Bundle::new(workspace, &name, &Form::Lean(Io::Found))?.draft)?;
        vec![lean.path.clone().into()]
    } else {
        // A folder that is named like a program on the PATH must not take its place.
        let mut words: Vec<_> = command.iter().map(from_here).collect();
        if Path::new(&words[0]).is_dir() {
            words[0] = command[0].clone();
        }
        words
    };

    let wiring = Wiring {
        input_file: Some(INPUT.into()),
        stdin: true,
        output: Output::Either(OUTPUT.into()),
    };
    let width = cases.iter().map(|case| case.name().chars().count()).max().unwrap_or(0);
    let (mut passed, mut first_failure) = (0, None);
    for case in &cases {
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]);
        let run = wiring.run(command, &case.input, limit)?;
        let fault = run.fault(case.answer.as_deref().unwrap_or_default());
        let verdict = fault.as_ref().map_or("OK", |(verdict, _)| verdict);
        println!("{:width$}  {verdict}  {:.3} s", case.name(), run.time.as_secs_f64());
        match fault {
            None => passed += 1,
            Some((_, reason)) => drop(first_failure.get_or_insert((case, reason, run.stderr))),
        }
    }
    println!("{passed} of {} passed", cases.len());

    if let Some((case, reason, stderr)) = first_failure {
        println!("\nFirst failure: {}", case.path.display());
        show("input", &case.input);
        println!("{reason}");
        show("stderr", &stderr);
    }
    ensure!(passed == cases.len(), "{} failed", cases.len() - passed);
    Ok(())
}

/// A run has a folder of its own, so a word that names something where the user stands is made
/// absolute. The run's own two files are not, even if the user has some of that name.
fn from_here(word: &OsString) -> OsString {
    let is_the_runs = [INPUT, OUTPUT].iter().any(|name| word.eq_ignore_ascii_case(name));
    match path::absolute(word) {
        Ok(path) if path.exists() && !is_the_runs => path.into(),
        _ => word.clone(),
    }
}

/// Prints the start of `text`, if there is any.
fn show(label: &str, text: &[u8]) {
    let mut lines = compare::lines(text).peekable();
    if lines.peek().is_some() {
        println!("{label}:");
    }
    for line in lines.by_ref().take(MAX_SHOWN_LINES) {
        println!("  {}", compare::shown(line));
    }
    match lines.count() {
        0 => {}
        more => println!("  and {more} more"),
    }
}
