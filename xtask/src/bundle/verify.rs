//! Holds a built bundle to all that any judge asks.

use std::process::Command;
use std::time::Duration;

use anyhow::{bail, ensure, Context, Result};
use itertools::iproduct;

use crate::case::Case;
use crate::detail::Detail;
use crate::excerpt;
use crate::process::Ending;
use crate::runner::{Output, Wiring};
use crate::rustc::Program;

/// Catches a program that never ends. The judge's own limit is not checked here.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// Runs every case in every wiring.
pub fn every_case(program: &Program, cases: &[Case], wirings: &[Wiring]) -> Result<()> {
    for (case, wiring) in iproduct!(cases, wirings) {
        let step = || format!("running {} through {wiring}", case.path.display());
        check(program, case, wiring).with_context(step)?;
    }
    Ok(())
}

fn check(program: &Program, case: &Case, wiring: &Wiring) -> Result<()> {
    let answer_size = case.answer.as_ref().map_or(0, Vec::len);
    let run = wiring.run(Command::new(&program.path), &case.input, answer_size, TIME_LIMIT)?;
    let stderr = String::from_utf8_lossy(&run.stderr);
    let shown = excerpt::of_stderr(&stderr);
    let wants_file = matches!(wiring.output, Output::File(_));
    let Some(expected) = &case.answer else {
        let exits_1 = matches!(run.ending, Ending::Exit(status) if status.code() == Some(1));
        let is_silent = run.stdout.is_empty() && !(wants_file && run.answer.is_some());
        ensure!(
            exits_1 && is_silent && stderr.lines().count() == 1,
            "wrong answer: expected only exit status 1 and one line on stderr\n{shown}"
        );
        return Ok(());
    };
    if let Some((_, reason)) = run.fault(expected, Detail::Cut) {
        bail!("{}", format!("{reason}\n{shown}").trim_end());
    }
    ensure!(stderr.is_empty(), "the answer comes with text on stderr: {shown}");
    ensure!(!wants_file || run.stdout.is_empty(), "the answer comes with text on stdout");
    Ok(())
}
