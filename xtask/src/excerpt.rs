//! What is shown of a long text.

use crate::compare::{lines, shown};

const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;

/// A panic is cut apart from what was written before it. Its place and message come first, and a
/// backtrace or a second panic would push them out of the last lines.
pub fn lines_of(text: &[u8]) -> Vec<String> {
    split_at_panic(&String::from_utf8_lossy(text)).into_iter().flat_map(without_middle).collect()
}

/// The text before the first panic, and the rest.
fn split_at_panic(text: &str) -> [&str; 2] {
    let thread = text.find(" panicked at ").and_then(|at| text[..at].rfind("thread '"));
    let before = thread.map_or(text, |at| &text[..at]);
    // A new rustc opens a panic with a line end.
    let before = before.strip_suffix('\n').unwrap_or(before);
    [before, &text[before.len()..]]
}

fn without_middle(text: &str) -> Vec<String> {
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
