//! The lines of an input, and refusals that point into them. The same in every solution.

#![allow(dead_code)] // a solution need not use all of it

use std::{fmt, iter};

const MAX_QUOTE_BYTES: usize = 48;

/// Why there is no answer, in one line.
#[derive(Debug, PartialEq)]
pub struct Refusal(pub String);

impl Refusal {
    /// A fault in `text`, which stands on the given line.
    pub fn at(line: usize, text: &str, cause: impl fmt::Display) -> Refusal {
        let binary = "zero bytes mean a binary file or an unknown encoding; save the text as UTF-8";
        let cause = if text.contains('\0') { binary.into() } else { cause.to_string() };
        let quote = printable(text.trim_matches(is_blank), MAX_QUOTE_BYTES);
        Refusal(format!("line {}: '{}': {}", line, quote, cause))
    }
}

/// Whether `c` is any kind of space, zero-width ones included.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}' || c == '\u{feff}'
}

/// The lines that are not blank, with their numbers. LF, CRLF and CR all end a line.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut unread = Some(text);
    let lines = iter::from_fn(move || {
        let text = unread?;
        let length = text.bytes().take_while(|&b| b != b'\n' && b != b'\r').count();
        let (line, rest) = text.split_at(length);
        unread = rest.strip_prefix("\r\n").or_else(|| rest.get(1..));
        Some(line)
    });
    (1..).zip(lines).filter(|(_, line)| !line.chars().all(is_blank))
}

/// `text` with its invisible characters escaped, cut after about `limit` bytes.
pub fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            _ if shown.len() >= limit => return shown + "...",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
