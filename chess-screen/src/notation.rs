//! Text to moves. The grammar is the statement's:
//!
//! ```text
//! move = "0-0" | "0-0-0" | square ("-" | ":") square [promotion]
//! ```
//!
//! How each part may be spelled, and what may stand around it, is in `spelling`.

use shared_grid::Square;

use crate::judge::{self, Error};
use crate::piece::Kind;
use crate::scanner::Scanner;
use crate::spelling;

pub enum Move {
    Castle(Wing),
    Step { from: Square, to: Square, promotion: Option<Kind> },
}

pub enum Wing {
    Short,
    Long,
}

/// Hands each move to `play`. Stops at the first that cannot be read or played.
pub fn read_moves(
    input: &str,
    mut play: impl FnMut(Move) -> Result<(), String>,
) -> Result<(), Error> {
    let mut game_over = false;
    for (number, line) in judge::lines(input) {
        let mut text = Scanner::new(line);
        while text.next_word() {
            let outcome = if game_over {
                Err("text follows the game's result; give one game only".into())
            } else if spelling::move_number(&mut text) {
                Ok(())
            } else if spelling::result(&mut text) {
                game_over = true;
                Ok(())
            } else {
                read_move(&mut text).and_then(&mut play)
            };
            outcome.map_err(|cause| Error::at(number, text.word(), cause))?;
        }
    }
    Ok(())
}

fn read_move(text: &mut Scanner<'_>) -> Result<Move, String> {
    let next = if spelling::castling(text) {
        Move::Castle(if spelling::dash_zero(text) { Wing::Long } else { Wing::Short })
    } else {
        spelling::piece_name(text);
        let from = square(text)?;
        spelling::sign(text);
        let to = square(text)?;
        Move::Step { from, to, promotion: promotion(text)? }
    };
    if spelling::end_of_move(text) {
        Ok(next)
    } else {
        Err(not_a_move(text))
    }
}

fn square(text: &mut Scanner<'_>) -> Result<Square, String> {
    let file = text.take(|c| c.is_ascii_alphabetic());
    let (file, rank) = file.zip(text.number()).ok_or_else(|| not_a_move(text))?;
    Square::from_name(file, rank)
        .ok_or_else(|| "a square is off the board, which runs from A1 to H8".into())
}

fn promotion(text: &mut Scanner<'_>) -> Result<Option<Kind>, String> {
    match spelling::promotion_letter(text) {
        None => Ok(None),
        Some('Q') => Ok(Some(Kind::Queen)),
        Some('R') => Ok(Some(Kind::Rook)),
        Some('B') => Ok(Some(Kind::Bishop)),
        Some('N') => Ok(Some(Kind::Knight)),
        Some(_) => Err("a pawn is promoted only to Q, R, B or N (the knight)".into()),
    }
}

fn not_a_move(text: &Scanner<'_>) -> String {
    let word = text.word().chars().map(spelling::plain);
    let pairs = word.clone().zip(word.skip(1));
    if pairs.filter(|pair| matches!(pair, ('A'..='H', '1'..='8'))).count() == 1 {
        "both squares are needed, as in E2-E4; short notation is not read".into()
    } else {
        "not a move; moves look like E2-E4, H5:F7, F7-F8Q, 0-0 or 0-0-0".into()
    }
}
