//! One typed move. The grammar is the statement's, and `spelling` has the ways to write its parts:
//!
//! ```text
//! move = "0-0" | "0-0-0" | square ("-" | ":") square [promotion]
//! ```

use shared_grid::Square;

use super::letters::plain;
use super::scanner::Scanner;
use super::spelling;
use crate::solution::Move;

pub const SHORT_NOTATION: &str =
    "both squares are needed, as in E2-E4; pgn-extract -Wlalg converts \
     short notation, if it writes a game and no warning";

const LOST_ZERO: &str = "not a move; is it 0-0-0 with a zero lost? \
                         If an evaluation follows 0-0, put a blank before it";

pub enum Written {
    Castling { is_long: bool },
    Squares(Move),
}

pub fn read_move(text: &mut Scanner<'_>) -> Result<Written, &'static str> {
    let start = *text;
    let written = if spelling::castling(text) {
        let is_long = spelling::dash_zero(text);
        if !is_long && text.sees(|c| c == '-') {
            return Err(LOST_ZERO);
        }
        Written::Castling { is_long }
    } else {
        spelling::piece_name(text);
        let from = square(text, start)?;
        spelling::sign(text);
        let to = square(text, start)?;
        match spelling::promotion_letter(text) {
            Some('K' | 'P') => return Err("a pawn is promoted only to Q, R, B or N (the knight)"),
            promotion => Written::Squares(Move { from, to, promotion }),
        }
    };
    spelling::end_of_move(text).then_some(written).ok_or_else(|| not_a_move(text.word_since(start)))
}

fn square(text: &mut Scanner<'_>, start: Scanner<'_>) -> Result<Square, &'static str> {
    let file = text.take(|c| c.is_ascii_alphabetic());
    let (file, rank) = file.zip(text.number()).ok_or_else(|| not_a_move(text.word_since(start)))?;
    Square::from_name(file, rank).ok_or("a square is off the board, which runs from A1 to H8")
}

fn not_a_move(word: &str) -> &'static str {
    let pairs = word.chars().map(plain).zip(word.chars().map(plain).skip(1));
    let squares = pairs.filter(|pair| matches!(pair, ('A'..='H', '1'..='8'))).count();
    // `Nf3 - Nf6` is a move by each side.
    let mut second = Scanner(word.rsplit(|c| matches!(plain(c), '-' | ' ')).next().unwrap_or(word));
    if squares == 1 || (squares == 2 && second.0 != word && spelling::piece_name(&mut second)) {
        SHORT_NOTATION
    } else {
        "not a move; moves look like E2-E4, H5:F7, F7-F8Q, 0-0 or 0-0-0"
    }
}
