//! Cuts a line of PGN into its parts.

use super::tag::{self, string_length};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    /// `{...}`, or its end if it began on an earlier line.
    Comment,
    /// A `{` comment that goes on below.
    OpenComment,
    /// `;` and the rest of the line.
    Semicolon,
    VariationStart,
    VariationEnd,
    Tag,
    /// `$2`
    Mark,
    Text,
}

/// The part that starts `rest`, which is not empty, and its length.
pub fn first(rest: &str, in_variation: bool) -> Result<(Part, usize), &'static str> {
    let digits = || rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
    Ok(match rest.as_bytes()[0] {
        b'{' => comment(rest),
        b'}' => return Err("this closes no comment"),
        b';' => (Part::Semicolon, rest.len()),
        b'(' => (Part::VariationStart, 1),
        b')' if in_variation => (Part::VariationEnd, 1),
        b')' => return Err("this closes no variation"),
        b'"' if in_variation => (Part::Text, string_length(rest).ok_or("a quote is left open")?),
        b'[' if !in_variation => (Part::Tag, tag::read(rest)?),
        b'$' if digits() > 0 => (Part::Mark, 1 + digits()),
        _ => (Part::Text, text_length(rest, in_variation)),
    })
}

/// As much of a `{` comment as this line holds.
pub fn comment(rest: &str) -> (Part, usize) {
    match rest.find('}') {
        Some(end) => (Part::Comment, end + 1),
        None => (Part::OpenComment, rest.len()),
    }
}

fn text_length(rest: &str, in_variation: bool) -> usize {
    let starts_a_part = |byte: u8| match byte {
        b'"' => in_variation,
        _ => matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$'),
    };
    1 + rest.bytes().skip(1).take_while(|&byte| !starts_a_part(byte)).count()
}
