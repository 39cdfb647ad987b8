//! How much of a failed run is shown.

use itertools::Itertools;

use crate::compare::{self, lines, shown_whole};
use crate::excerpt::{split_at_panic, without_middle};

const MAX_DIFFERENCES: usize = 8;

#[derive(Clone, Copy)]
pub enum Detail {
    /// A long text loses its middle, and so does a long line.
    Cut,
    Whole,
}

impl Detail {
    /// The lines that differ, if any do.
    pub fn difference(self, expected: &[u8], got: &[u8]) -> Option<String> {
        match self {
            Detail::Cut => compare::difference(expected, got, MAX_DIFFERENCES),
            Detail::Whole => {
                compare::difference_with(expected, got, usize::MAX, |line, _| shown_whole(line))
            }
        }
    }

    pub fn indented(self, text: &[u8]) -> String {
        let indent = |line: String| format!("  {line}");
        match self {
            Detail::Cut => {
                let text = String::from_utf8_lossy(text);
                let parts = split_at_panic(&text).map(without_middle);
                parts.into_iter().flatten().map(indent).join("\n")
            }
            Detail::Whole => lines(text).map(shown_whole).map(indent).join("\n"),
        }
    }
}
