//! Sets aside what a PGN file holds beside its main line: tags, comments, variations, `$` marks.

use super::tag::{self, string_length};
use crate::text::{is_blank, lines, Refusal};

/// Hands `read` each stretch of the main line, with its line number.
pub fn main_line(
    input: &str,
    mut read: impl FnMut(usize, &str) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    // Where the open comment and the outermost open variation start.
    let (mut comment, mut variation) = (None, None);
    let (mut depth, mut has_moves) = (0, false);
    for (number, mut rest) in lines(input) {
        while let Some(first) = rest.bytes().next() {
            let refuse = |cause| Refusal::at(number, rest, cause);
            let digits = || rest.bytes().skip(1).take_while(u8::is_ascii_digit).count();
            let length = match first {
                _ if first == b'{' || comment.is_some() => {
                    let end = rest.find('}');
                    comment = comment.or(Some((number, rest))).filter(|_| end.is_none());
                    end.map_or(rest.len(), |end| end + 1)
                }
                b';' => rest.len(),
                b'}' => return Err(refuse("this closes no comment")),
                b')' if depth == 0 => return Err(refuse("this closes no variation")),
                b'(' | b')' => {
                    depth += if first == b'(' { 1 } else { -1 };
                    variation = variation.or(Some((number, rest))).filter(|_| depth > 0);
                    1
                }
                b'"' if depth > 0 => {
                    string_length(rest).ok_or_else(|| refuse("a quote is left open"))?
                }
                b'[' if depth == 0 && has_moves => {
                    return Err(refuse("a tag after the moves starts a second game; give only one"))
                }
                b'[' if depth == 0 => tag::read(rest).map_err(refuse)?,
                b'$' if digits() > 0 => 1 + digits(),
                _ => {
                    let is_plain = |byte: &u8| match byte {
                        b'"' => depth == 0,
                        _ => !matches!(byte, b'{' | b'}' | b'(' | b')' | b'[' | b';' | b'$'),
                    };
                    let text = &rest[..1 + rest.bytes().skip(1).take_while(is_plain).count()];
                    if depth == 0 {
                        has_moves = has_moves || !text.chars().all(is_blank);
                        read(number, text)?;
                    }
                    text.len()
                }
            };
            rest = &rest[length..];
        }
    }
    match (comment, variation) {
        (Some((line, text)), _) => Err(Refusal::at(line, text, "a comment is left open; add }")),
        (_, Some((line, text))) => Err(Refusal::at(line, text, "a variation is left open; add )")),
        _ => Ok(()),
    }
}
