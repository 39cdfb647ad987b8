//! What is shown of a long text, such as a program's stderr.
//!
//! The solutions' tests include this file by its path, beside `compare.rs` and on the same terms:
//! it can gain no dependency, and no item that they do not use.

use std::collections::HashMap;

use itertools::Itertools;

use crate::compare::{lines, shown};

const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;
/// So much of stderr is not cut. A panic with a usual backtrace fits.
const SHORT_BYTES: usize = 3000;
/// The room in one report for the stderr of all the cases that fail for one reason.
const QUOTA_BYTES: usize = 800;
/// One line of up to this length, such as a refusal, takes none of that room.
const MESSAGE_BYTES: usize = 250;

/// The bytes of stderr that one report has shown for each reason. One `eprintln!` fails every
/// case, and the first few are enough to find it.
#[derive(Default)]
pub struct Quotes(HashMap<String, usize>);

impl Quotes {
    /// Why a case failed, with its stderr while there is room. The first always has it.
    pub fn explain(&mut self, reason: &str, stderr: &str) -> String {
        let stderr = stderr.trim();
        if stderr.len() <= MESSAGE_BYTES && !stderr.contains('\n') {
            return format!("  {reason}: {stderr}");
        }
        let text = of_stderr(stderr);
        let used = self.0.entry(reason.into()).or_default();
        if *used > 0 && *used + text.len() > QUOTA_BYTES {
            return format!("  {reason}: [cut]");
        }
        *used += text.len();
        format!("  {reason}: {text}")
    }
}

pub fn of_stderr(text: &str) -> String {
    let excerpt = |part: &str| match part.len() {
        0..=SHORT_BYTES => part.trim_end().to_string(),
        _ => without_middle(part).join("\n"),
    };
    split_at_panic(text).into_iter().filter(|part| !part.is_empty()).map(excerpt).join("\n")
}

/// The text before the first panic, and the rest. Each is cut by itself: the panic's place and
/// message come first, and a backtrace or a second panic would push them out of the last lines.
pub fn split_at_panic(text: &str) -> [&str; 2] {
    let thread = text.find(" panicked at ").and_then(|at| text[..at].rfind("thread '"));
    let before = thread.map_or(text, |at| &text[..at]);
    // A new rustc opens a panic with a line end.
    let before = before.strip_suffix('\n').unwrap_or(before);
    [before, &text[before.len()..]]
}

pub fn without_middle(text: &str) -> Vec<String> {
    let text = text.as_bytes();
    match lines(text).count().saturating_sub(FIRST_LINES + LAST_LINES) {
        0 | 1 => lines(text).map(shown).collect(),
        cut => {
            let start = lines(text).take(FIRST_LINES).map(shown);
            let end = lines(text).skip(FIRST_LINES + cut).map(shown);
            start.chain([format!("[{cut} lines cut]")]).chain(end).collect()
        }
    }
}
