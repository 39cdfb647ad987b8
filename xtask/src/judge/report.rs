//! What `judge` shows of a failed test.

use anyhow::Result;
use itertools::Itertools;

use crate::cases::Case;
use crate::compare;
use crate::process::Ending;
use crate::runner::Run;
use crate::stop::say;

/// How much of a long text is shown.
const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;

pub fn explain(case: &Case, run: &Run, reason: &str) -> Result<()> {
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
