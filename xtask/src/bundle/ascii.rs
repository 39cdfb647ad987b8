//! Writes a source file in ASCII, for a judge may re-encode pasted text.

use std::ops::Range;

use itertools::Itertools;
use proc_macro2::{TokenStream, TokenTree};

/// Literals get escapes, and comments Latin letters. `tokens` has seen to it that other characters
/// stand nowhere else, and in no literal where an escape would mean something else.
pub fn source(text: &str) -> String {
    let (mut ascii, mut done) = (String::new(), 0);
    for literal in literals(text.parse().expect("syn has read each part of this text")) {
        // To the lexer a doc comment is a literal too.
        if !text[literal.start..].starts_with('/') {
            ascii.extend(text[done..literal.start].chars().map(transliterated));
            ascii.extend(text[literal.clone()].chars().map(escaped));
            done = literal.end;
        }
    }
    ascii.extend(text[done..].chars().map(transliterated));
    ascii
}

fn literals(tokens: TokenStream) -> Vec<Range<usize>> {
    let inside = |token| match token {
        TokenTree::Literal(literal) => vec![literal.span().byte_range()],
        TokenTree::Group(group) => literals(group.stream()),
        _ => Vec::new(),
    };
    tokens.into_iter().flat_map(inside).collect()
}

fn escaped(c: char) -> String {
    match c.is_ascii() {
        true => c.into(),
        false => c.escape_unicode().to_string(),
    }
}

/// The result neither ends a comment nor starts one, whatever stands beside it: `•/` is not `*/`.
fn transliterated(c: char) -> String {
    match deunicode::deunicode_char(c).unwrap_or("?") {
        _ if c.is_ascii() => c.into(),
        latin if latin.is_empty() || latin.contains(char::is_control) => " ".into(),
        latin if latin.contains(['*', '/', '!']) => format!(" {} ", latin.chars().format(" ")),
        latin => latin.into(),
    }
}
