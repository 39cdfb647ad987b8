//! What is shown of a long text.

use crate::compare::{lines, shown};

const FIRST_LINES: usize = 8;
const LAST_LINES: usize = 4;

pub fn without_middle(text: &[u8]) -> Vec<String> {
    match lines(text).count().saturating_sub(FIRST_LINES + LAST_LINES) {
        0 | 1 => lines(text).map(shown).collect(),
        cut => {
            let start = lines(text).take(FIRST_LINES).map(shown);
            let end = lines(text).skip(FIRST_LINES + cut).map(shown);
            start.chain([format!("[{cut} lines cut]")]).chain(end).collect()
        }
    }
}
