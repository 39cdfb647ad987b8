//! Cuts a PDN file into comments, tags and other text, in one pass.

use std::iter;

use super::letters::is_quote;
use crate::text::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// `{...}`, or `%` to the end of the line.
    Comment,
    /// What follows a `[`, up to the next bracket outside the tag's value. A `]` is an empty tag.
    Tag,
    Text,
}

#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub kind: Kind,
    /// The line on which it starts.
    pub line: usize,
    pub text: &'a str,
}

impl Part<'_> {
    /// Whether it is a `{` with no `}` of its own: it runs to the end of the input, or to the end
    /// of a later comment.
    pub fn is_open_comment(&self) -> bool {
        self.text.starts_with('{') && (!self.text.ends_with('}') || self.text[1..].contains('{'))
    }
}

pub fn parts(input: &str) -> impl Iterator<Item = Part<'_>> + Clone {
    let (mut rest, mut line) = (input, 1);
    iter::from_fn(move || {
        let ahead = rest.trim_start_matches(is_blank);
        let (kind, start, end) = match ahead.chars().next()? {
            '{' => (Kind::Comment, 0, ahead.find('}').map_or(ahead.len(), |end| end + 1)),
            '%' => (Kind::Comment, 0, ahead.find(is_line_end).unwrap_or(ahead.len())),
            '[' => (Kind::Tag, 1, 1 + length(&ahead[1..], Kind::Tag)),
            ']' => (Kind::Tag, 1, 1),
            _ => (Kind::Text, 0, length(ahead, Kind::Text)),
        };
        line += line_ends(&rest[..rest.len() - ahead.len()]);
        let part = Part { kind, line, text: &ahead[start..end] };
        line += line_ends(part.text);
        rest = &ahead[end..];
        Some(part)
    })
}

fn length(text: &str, kind: Kind) -> usize {
    let mut previous = ' ';
    for (i, c) in text.char_indices() {
        match c {
            _ if ends_part(c) => return i,
            // Within a word it is no comment: on a Russian keyboard % is next to the colon.
            '%' if is_blank(previous) => return i,
            _ if kind == Kind::Tag && is_quote(c) && previous != '\\' => {
                return i + value_length(&text[i..])
            }
            _ => previous = c,
        }
    }
    text.len()
}

/// A value runs to the quote that ends its tag, for people leave inner quotes unescaped. If that
/// end was lost, it runs to the first bracket.
fn value_length(text: &str) -> usize {
    let mut first_bracket = None;
    let mut is_escaped = false;
    for (i, c) in text.char_indices().skip(1) {
        if is_line_end(c) {
            return first_bracket.unwrap_or(i);
        } else if c == '[' || c == ']' {
            first_bracket = first_bracket.or(Some(i));
        } else if is_quote(c) && !is_escaped {
            let after = skip_blanks_in_line(&text[i + c.len_utf8()..]);
            if ends_tag(after) {
                return text.len() - after.len();
            }
            // Behind a bracket, a quote opens the value of the next tag or of a nested one.
            match first_bracket.take() {
                Some(lost_end) if !is_nested_value(after) => return lost_end,
                _ => {}
            }
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    first_bracket.unwrap_or(text.len())
}

fn skip_blanks_in_line(text: &str) -> &str {
    text.trim_start_matches(|c| is_blank(c) && !is_line_end(c))
}

fn ends_tag(text: &str) -> bool {
    text.is_empty() || text.starts_with(|c| c == ']' || is_line_end(c))
}

/// Whether a quote follows the tag that `value` is in, as in `[Event "see [FEN "W:W1:B2"]"]`.
fn is_nested_value(value: &str) -> bool {
    let behind_its_tag = value.split(ends_part).nth(1).unwrap_or_default();
    behind_its_tag.contains(is_quote)
}

fn ends_part(c: char) -> bool {
    matches!(c, '[' | ']' | '{') || is_line_end(c)
}

fn is_line_end(c: char) -> bool {
    c == '\r' || c == '\n'
}

fn line_ends(text: &str) -> usize {
    text.matches(is_line_end).count() - text.matches("\r\n").count()
}
