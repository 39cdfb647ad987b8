//! What `judge` shows of a failed test.

use itertools::Itertools;

use crate::cases::Case;
use crate::compare;
use crate::process::Ending;
use crate::runner::Run;

/// How much of a long text is shown.
const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;

pub fn explain(case: &Case, run: &Run, reason: &str) -> String {
    let mut report = vec![format!("First failure: {}", case.path.display())];
    report.extend(show("input", &case.input));
    report.push(reason.into());
    if matches!(run.ending, Ending::Exit(status) if !status.success()) {
        report.extend(show("stdout", &run.stdout));
    }
    report.extend(show("stderr", &run.stderr));
    report.join("\n")
}

/// `text` under its label, if there is any. A long one loses its middle.
fn show(label: &str, text: &[u8]) -> Option<String> {
    let count = compare::lines(text).count();
    let indented = |skipped: usize, taken: usize| {
        let lines = compare::lines(text).skip(skipped).take(taken);
        lines.map(|line| format!("  {}", compare::shown(line))).join("\n")
    };
    match count.saturating_sub(FIRST_LINES + LAST_LINES) {
        _ if count == 0 => None,
        0 | 1 => Some(format!("{label}:\n{}", indented(0, count))),
        cut => {
            let (start, end) = (indented(0, FIRST_LINES), indented(FIRST_LINES + cut, LAST_LINES));
            Some(format!("{label}:\n{start}\n  [{cut} lines cut]\n{end}"))
        }
    }
}
