//! Draw a draughts position from its FEN line, such as `B:W18,24,K10:B1-12`.
//!
//! The dark squares are numbered from 1 to 32 in reading order. Cut all 64 squares, in that
//! order, into pairs. A row has an even length, so a pair is two neighbours in one row, and just
//! one of them is dark. So the pair's number is that square's.
//! The lists fill an array of 32, and the drawing reads it back pair by pair.

use std::ops::RangeInclusive;

use shared_grid::{Square, SIZE};

pub const DARK_SQUARES: usize = 32;

pub fn solve(mut input: Vec<u8>) -> Option<String> {
    input.make_ascii_uppercase();
    let first = input.iter().position(u8::is_ascii_alphanumeric)?;
    let fen = std::str::from_utf8(without_ending(&input[first..])).ok()?;

    let mut dark = ['#'; DARK_SQUARES];
    // The side to move needs no case of its own: it reads as a list with no items.
    for list in fen.split(':').map(str::trim) {
        let (man, king) = match list.chars().next()? {
            'W' => ('w', 'W'),
            'B' => ('b', 'B'),
            _ => return None,
        };
        for item in list[1..].split_terminator(',').map(str::trim) {
            let (piece, range) = item.strip_prefix('K').map_or((man, item), |range| (king, range));
            for number in numbers(range)? {
                dark[number - 1] = piece;
            }
        }
    }
    Some(diagram(&dark))
}

/// Drops marks, blanks and what an editor may leave. A Russian letter stays, and fails to parse.
fn without_ending(mut line: &[u8]) -> &[u8] {
    loop {
        line = match line {
            [rest @ .., last] if last.is_ascii_punctuation() || last.is_ascii_whitespace() => rest,
            [rest @ .., 0x00 | 0x1A] => rest, // NUL, Ctrl-Z
            [rest @ .., 0xC2, 0xA0] | [rest @ .., 0xA0] => rest, // a hard blank
            [rest @ .., 0xEF, 0xBB, 0xBF] => rest, // a BOM
            _ => return line,
        };
    }
}

/// The squares of `18` or of `1-12`.
fn numbers(range: &str) -> Option<RangeInclusive<usize>> {
    let (first, last) = range.split_once('-').unwrap_or((range, range));
    let (first, last) = (first.parse().ok()?, last.parse().ok()?);
    (1 <= first && first <= last && last <= DARK_SQUARES).then_some(first..=last)
}

/// The number of a dark square. A light one has none.
pub fn number(square: Square) -> Option<usize> {
    square.is_dark().then_some(square.index() / 2 + 1)
}

fn diagram(dark: &[char; DARK_SQUARES]) -> String {
    let mut diagram = String::new();
    for square in Square::all() {
        diagram.push(number(square).map_or('.', |number| dark[number - 1]));
        if square.col() == SIZE - 1 {
            diagram.push('\n');
        }
    }
    diagram
}
