//! Runs `cargo xtask judge`, and reads what it prints.

use itertools::Itertools;

use crate::helpers::program::Run;

/// Each test's name and verdict.
pub fn verdicts(run: &Run) -> String {
    let lines = run.stdout.lines().filter(|line| line.ends_with(" s"));
    lines.map(|line| line.split_whitespace().take(2).join(" ")).join(", ")
}

/// `cat` on the archive `jury`: a test passes if its answer is its input.
#[cfg(unix)]
pub fn judge(fixture: &crate::helpers::fixture::Fixture) -> Run {
    fixture.judge("--tests jury -- cat")
}
