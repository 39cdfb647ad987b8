//! Text to a position. The grammar is the statement's:
//!
//! ```text
//! position = turn ":" list ":" list
//! list     = ("W" | "B") item {"," item}
//! item     = ["K"] (number ["-" number] | algebraic square)
//! ```
//!
//! How each part may be spelled, and what may be left out, is in `spelling`. What fits
//! the grammar and is still likelier a slip is in `typos`.

use shared_grid::Square;

use super::scanner::Scanner;
use super::{spelling, typos};
use crate::solution::{self, DARK_SQUARES};

pub const SECOND_POSITION: &str = "a second position; give only one";
const MALFORMED: &str = "not part of a position; a position looks like W:W18,K24:B1-12";

/// `W` or `B`.
pub type Side = &'static str;

/// Whose piece is listed on each square, and whether it is a king.
pub type Position = [Option<(Side, bool)>; DARK_SQUARES];

/// The offending text, and what is wrong with it.
pub struct Flaw<'a> {
    pub text: &'a str,
    pub cause: String,
}

/// The position to draw, unless a typo may have changed it.
pub fn parse(fen: &str) -> Result<Position, Flaw<'_>> {
    if let Some((item, number)) = typos::lost_letter(fen) {
        let cause = format!(
            "a letter may be lost; write Bb{0} for a man on b{0}, or the name of square {0}",
            number
        );
        return Err(flaw(item, &cause));
    }
    let position = read(fen)?;
    if let Some(counter) = typos::lone_counter(fen) {
        let cause = "move counters come as a pair, as in :H0:F1; a square follows a comma";
        return Err(flaw(counter, cause));
    }
    Ok(position)
}

/// Whether `text` is a position, even one with a lost letter or a lone counter. A comma for a
/// colon, as in `W:W18,B8`, makes it none: beside a FEN tag, such a line is skipped as other text.
pub fn is_position(text: &str) -> bool {
    read(text).is_ok()
}

fn read(fen: &str) -> Result<Position, Flaw<'_>> {
    if let Some(item) = typos::comma_for_colon(fen) {
        return Err(flaw(item, "a list starts after a colon, not a comma, as in W:W18:B8"));
    }
    let mut text = Scanner::new(fen);
    let mut position = [None; DARK_SQUARES];

    // The turn may be missing or doubled.
    let turns = (0..2).take_while(|_| spelling::turn(&mut text)).count();
    let first = list(&mut text, None, &mut position)?;
    let second =
        if spelling::colon(&mut text) { list(&mut text, first, &mut position)? } else { None };
    spelling::ending(&mut text);

    let rest = text.rest();
    if !text.at_end() {
        let is_position = !rest.starts_with(':') && spelling::turn(&mut text);
        Err(flaw(rest, if is_position { SECOND_POSITION } else { MALFORMED }))
    } else if turns + first.iter().chain(&second).count() < 2 {
        // A lone `W:` or `W18` is more likely a scrap than a position.
        Err(flaw(fen, "the position is incomplete; a whole one looks like W:W18,K24:B1-12"))
    } else {
        Ok(position)
    }
}

/// Reads one side's list, if there is one, and tells whose it was.
fn list<'a>(
    text: &mut Scanner<'a>,
    already_listed: Option<Side>,
    position: &mut Position,
) -> Result<Option<Side>, Flaw<'a>> {
    let start = *text;
    let side = match ["W", "B"].iter().find(|side| text.eat(side)) {
        Some(&side) => side,
        None => return Ok(None),
    };
    if already_listed == Some(side) {
        return Err(flaw(start.rest(), "a second list for one side; one list is W, the other B"));
    }
    while !spelling::at_end_of_list(*text) {
        let start = *text;
        item(text, side, position).map_err(|cause| flaw(start.item(), &cause))?;
        if !text.eat(",") {
            break;
        }
    }
    Ok(Some(side))
}

fn item(text: &mut Scanner<'_>, side: Side, position: &mut Position) -> Result<(), String> {
    let king = text.eat("K");
    let squares = if let Some((file, rank)) = text.square_name() {
        let square =
            Square::from_name(file, rank).ok_or("off the board, which runs from a1 to h8")?;
        let number =
            solution::number(square).ok_or("a light square; men stand on dark ones, as a1 is")?;
        if text.eat("-") {
            return Err("a range needs square numbers, as in 1-12".into());
        }
        number..=number
    } else {
        let first = square_number(text)?;
        let last = if spelling::range_dash(text, king) { square_number(text)? } else { first };
        if last < first {
            return Err(format!("the range runs backward; write {}-{}", last, first));
        }
        first..=last
    };
    for number in squares {
        if *position[number - 1].get_or_insert((side, king)) != (side, king) {
            return Err(format!("square {} already holds a different man", number));
        }
    }
    Ok(())
}

fn square_number(text: &mut Scanner<'_>) -> Result<usize, &'static str> {
    match text.number() {
        Some(number @ 1..=DARK_SQUARES) => Ok(number),
        Some(33..=50) => {
            Err("this looks like a 10x10 position; only 8x8 boards (squares 1 to 32) are drawn")
        }
        Some(_) => Err("no such square; they are numbered from 1 to 32"),
        None => Err("expected a square or a range, such as 18, K18, 1-12 or K1-12"),
    }
}

fn flaw<'a>(text: &'a str, cause: &str) -> Flaw<'a> {
    Flaw { text, cause: cause.into() }
}
