//! What `judge` shows of a failed test.

use crate::cases::Case;
use crate::detail::Detail;
use crate::process::Ending;
use crate::runner::Run;
use crate::{compare, names};

pub fn explain(case: &Case, run: &Run, reason: &str, detail: Detail) -> String {
    let show = |label: &str, text: &[u8]| {
        (!is_blank(text)).then(|| format!("{label}:\n{}", detail.indented(text)))
    };
    let mut report = vec![format!("First failure: {}", case.path.display())];
    report.extend(show("input", &case.input));
    report.push(reason.into());
    if is_blank(run.answer.as_deref().unwrap_or_default()) && !run.strays.is_empty() {
        report.push(format!(
            "there is no answer, but the program left {}; if it has file names of its own, give \
             them with --files IN OUT",
            names::list(&run.strays)
        ));
    }
    if matches!(run.ending, Ending::Exit(status) if !status.success()) {
        report.extend(show("stdout", &run.stdout));
    }
    report.extend(show("stderr", &run.stderr));
    report.join("\n")
}

fn is_blank(text: &[u8]) -> bool {
    compare::lines(text).next().is_none()
}
