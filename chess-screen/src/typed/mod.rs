//! A game as people type it, to the statement's form or a refusal.

mod check;
mod letters;
mod notation;
mod pgn;
mod scanner;
mod spelling;
mod tag;

use shared_grid::Square;

use self::scanner::Scanner;
use crate::solution::{Board, Move};
use crate::text::Refusal;

/// One move a line. `solve` needs no capture sign, and takes castling as the king's move.
pub fn statement_form(input: &str) -> Result<String, Refusal> {
    let (mut board, mut moves, mut is_over) = (Board::start(), String::new(), false);
    pgn::main_line(input, |number, stretch| {
        let mut text = Scanner(stretch);
        while let Some(start) = text.next_word() {
            let refuse =
                |text: Scanner<'_>, cause: &str| Refusal::at(number, text.word_since(start), cause);
            if is_over {
                return Err(refuse(text, "text follows the game's result; give one game only"));
            } else if spelling::result(&mut text) {
                is_over = true;
            } else if !spelling::move_number(&mut text) {
                let written = notation::read_move(&mut text).map_err(|e| refuse(text, e))?;
                let next = check::playable(&board, written).map_err(|e| refuse(text, &e))?;
                board.play(next);
                write(next, &mut moves);
            }
        }
        Ok(())
    })?;
    Ok(moves)
}

/// `Square`'s `Display` gives the same names, but formatting is slow for a loop this hot.
fn write(next: Move, moves: &mut String) {
    let name = |square: Square| [b'A' + square.col() as u8, b'8' - square.row() as u8];
    let ([a, b], [c, d]) = (name(next.from), name(next.to));
    moves.extend([a, b, b'-', c, d].map(char::from));
    moves.extend(next.promotion);
    moves.push('\n');
}
