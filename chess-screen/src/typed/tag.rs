//! One PGN tag: where it ends, and whether it leaves the game ordinary chess.

use super::letters::plain;
use crate::text::is_blank;

const BROKEN: &str = "a broken tag; a tag looks like [Event \"Club night\"], on one line";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR";
/// Names of standard chess. With the last, the FEN tag decides.
const STANDARD: [&str; 6] = ["", "STANDARD", "CHESS", "STANDARD CHESS", "NORMAL", "FROM POSITION"];

/// Checks the tag at the start of `text`, and gives its length.
pub fn read(text: &str) -> Result<usize, &'static str> {
    let mut end = 1;
    while !text[end..].starts_with(']') {
        end += match text[end..].chars().next() {
            None | Some('[') => return Err(BROKEN),
            Some('"') => string_length(&text[end..]).ok_or(BROKEN)?,
            Some(c) => c.len_utf8(),
        };
    }
    let (name, value) = text[1..end].split_once(|c| plain(c) == '"').ok_or(BROKEN)?;
    let (value, _) = value.rsplit_once(|c| plain(c) == '"').ok_or(BROKEN)?;
    let (name, value) = (name.trim_matches(is_blank), value.trim_matches(is_blank));

    let is = |text: &str, word: &str| text.chars().map(plain).eq(word.chars());
    let mut fields = value.split_whitespace();
    let (board, turn) = (fields.next(), fields.next().unwrap_or("w"));
    if name.is_empty() {
        Err("a tag with no name; if these are moves, write them without brackets and quotes")
    } else if name.contains(|c: char| !c.is_alphanumeric() && c != '_' && c != '-') {
        Err(BROKEN)
    } else if is(name, "FEN") && (board, turn) != (Some(START), "w") {
        Err("the game starts from a set-up position; only the usual start is replayed")
    } else if is(name, "VARIANT") && !STANDARD.iter().any(|standard| is(value, standard)) {
        Err("this variant is not standard chess")
    } else {
        Ok(end + 1)
    }
}

/// The length of the quoted string at the start of `text`, in which `\` escapes.
pub fn string_length(text: &str) -> Option<usize> {
    let mut is_escaped = true; // passes over the opening quote
    let end = text.bytes().position(|byte| {
        let closes = byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        closes
    });
    end.map(|end| end + 1)
}
