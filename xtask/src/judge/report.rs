//! What `judge` shows of a failed test.

use crate::case::Case;
use crate::detail::Detail;
use crate::process::Ending;
use crate::runner::{Output, Run, Wiring};
use crate::{compare, names};

pub fn explain(case: &Case, wiring: &Wiring, run: &Run, reason: &str, detail: Detail) -> String {
    let show = |label: &str, text: &[u8]| {
        (!is_blank(text)).then(|| format!("{label}:\n{}", detail.indented(text)))
    };
    let mut report = vec![format!("First failure: {}", case.path.display())];
    report.extend(show("input", &case.input));
    if case.input.starts_with("\u{feff}".as_bytes()) {
        report.push("the input starts with a UTF-8 BOM, which the program gets too".into());
    }
    report.push(reason.into());
    if is_blank(run.answer.as_deref().unwrap_or_default()) && !run.strays.is_empty() {
        report.push(format!(
            "there is no answer, but the program left {}; if it has file names of its own, give \
             them with --files IN OUT",
            names::list(&run.strays)
        ));
    }
    match run.ending {
        Ending::Exit(status) if status.success() => report.extend(unread_stdout(wiring, run)),
        Ending::Exit(_) => report.extend(show("stdout", &run.stdout)),
        _ => {}
    }
    report.extend(show("stderr", &run.stderr));
    report.join("\n")
}

/// A template may create `output.txt`, and then print the answer.
fn unread_stdout(wiring: &Wiring, run: &Run) -> Option<String> {
    let file = run.answer_file.as_ref().filter(|_| !is_blank(&run.stdout))?;
    let cure = match wiring.output {
        Output::Any(_) => "; if the program prints its answer, give --stdio",
        _ => "",
    };
    Some(format!("the answer was taken from {file}, and not from stdout{cure}"))
}

fn is_blank(text: &[u8]) -> bool {
    compare::lines(text).next().is_none()
}
