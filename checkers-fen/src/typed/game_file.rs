//! Finds the one position in the input: a bare line, or the FEN tag of a game file.
//!
//! This is no PDN parser. Of a game file it reads the FEN and GameType tags, and
//! it looks at the rest only to see that no second position stands there.

use super::fen::{self, SECOND_POSITION};
use super::scanner::Scanner;
use crate::text::{lines, Refusal};

/// English, pool, Russian and Brazilian draughts share the statement's numbering.
const GAME_TYPES: [usize; 4] = [21, 23, 25, 26];

/// The position's line number and text.
pub fn find_position(input: &str) -> Result<(usize, &str), Refusal> {
    if input.contains('[') {
        return find_tag(input);
    }
    let mut lines = lines(input);
    let empty =
        || Refusal("the input is empty; expected a position such as W:W18,K24:B1-12".into());
    let (number, first) = lines.next().ok_or_else(empty)?;
    match lines.next() {
        // A fault in the first line is the one to report.
        Some((number, extra)) if fen::parse(first).is_ok() => {
            let stray = "text follows the position, which must be alone and on one line";
            let cause = if fen::parse(extra).is_ok() { SECOND_POSITION } else { stray };
            Err(Refusal::at(number, extra, cause))
        }
        _ => Ok((number, first)),
    }
}

fn find_tag(input: &str) -> Result<(usize, &str), Refusal> {
    let mut position = None;
    for (number, line) in lines(input) {
        for part in line.split(&['[', ']']) {
            let refuse = |cause: &str| Err(Refusal::at(number, part, cause));
            if let Some(value) = tag(part, "FEN") {
                match value.quoted() {
                    Some(_) if position.is_some() => return refuse(SECOND_POSITION),
                    Some(fen) => position = Some((number, fen)),
                    None => return refuse("a broken tag; write [FEN \"W:W18:B1\"]"),
                }
            } else if let Some(mut value) = tag(part, "GAMETYPE") {
                value.eat("\"");
                if !matches!(value.number(), Some(game) if GAME_TYPES.contains(&game)) {
                    return refuse(
                        "only game types 21, 23, 25 and 26 have this board and numbering",
                    );
                }
            } else if fen::parse(part).is_ok() {
                return refuse("a position outside the FEN tag; give one bare line or one tag");
            }
        }
    }
    position.ok_or_else(|| {
        let (number, first) = lines(input).next().unwrap_or_default();
        Refusal::at(number, first, "this starts a file with no tag like [FEN \"W:W18:B1\"]")
    })
}

/// What follows the name, if `part` is the inside of a tag with that name.
fn tag<'a>(part: &'a str, name: &str) -> Option<Scanner<'a>> {
    let mut text = Scanner::new(part);
    let is_whole_name = text.eat(name) && !text.rest().starts_with(char::is_alphabetic);
    is_whole_name.then_some(text)
}
