//! The main line of a game file: what is not in quotes, in `(...)`, behind `;` or after the result.

use super::letters::is_quote;
use super::pdn::{Kind, Part};
use super::scanner::Scanner;
use crate::text::is_blank;

/// A win counts 1 or 2, and a game may be lost by both sides.
const RESULTS: [&str; 14] =
    ["*", "1/2", "½", "1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1:0", "0:1", "2:0", "0:2", "1:1"];

/// What has been seen so far.
#[derive(Default)]
pub struct MainLine {
    /// How many `(` are open.
    depth: usize,
    /// The line whose rest stands behind a `;`.
    commented_line: Option<usize>,
    has_ended: bool,
}

impl MainLine {
    /// The stretches of the main line in `part`, which is the next one of the file.
    pub fn read<'a>(&mut self, part: Part<'a>) -> Vec<&'a str> {
        let mut stretches = Vec::new();
        if part.kind != Kind::Text {
            return stretches;
        }
        let unquoted = part.text.split(is_quote).step_by(2);
        for piece in unquoted.flat_map(|text| text.split_inclusive(&['(', ')', ';'])) {
            if self.has_ended || self.commented_line == Some(part.line) {
                break;
            }
            if self.depth == 0 {
                let result = find_result(piece);
                self.has_ended = result.is_some();
                stretches.push(&piece[..result.unwrap_or(piece.len())]);
            }
            match piece.chars().last() {
                Some('(') => self.depth += 1,
                Some(')') => self.depth = self.depth.saturating_sub(1),
                Some(';') => self.commented_line = Some(part.line),
                _ => {}
            }
        }
        stretches
    }
}

/// A result starts a word. But `*` may be joined to the last move, where none follows it: elsewhere
/// that marks a forced move.
fn find_result(text: &str) -> Option<usize> {
    let starts = text.char_indices().filter(|&(_, c)| !is_blank(c)).map(|(start, _)| start);
    let mut words = starts.filter(|&start| start == 0 || text[..start].ends_with(is_blank));
    let joined = || text.trim_end_matches(is_blank).strip_suffix('*').map(str::len);
    words.find(|&start| starts_with_result(&text[start..])).or_else(joined)
}

fn starts_with_result(text: &str) -> bool {
    RESULTS.iter().any(|result| {
        let mut after = Scanner::new(text);
        // `1-1` starts the move `1-10` too.
        after.eat(result) && (after.is_past_a_blank(text) || after.number().is_none())
    })
}
