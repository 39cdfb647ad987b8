//! checkers-fen: draws a draughts position from its PDN FEN line.
//!
//! The dark squares are numbered from 1 to 32 in reading order, which is also
//! the order of printing. So the position is an array of 32 places: parsing fills
//! it, and drawing walks the board and spends one place on each dark square.

mod diagram;
mod fen;
mod game_file;
mod judge;
mod scanner;
mod spelling;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::judge::Error;

const ABOUT: &str = "Draws a draughts position: w and b are men, W and B kings.
Input: one PDN FEN line, such as B:W18,24,K10:B1-12. It holds the side to move,
then each side's squares (1 to 32), with K before a king and - in a range.";

fn main() -> ExitCode {
    judge::run("checkers-fen", ABOUT, solve)
}

fn solve(input: &str) -> Result<String, Error> {
    let (line, text) = game_file::find_position(input)?;
    let diagram = fen::parse(text).map_err(|flaw| Error::at(line, flaw.text, flaw.cause))?;
    Ok(diagram.to_string())
}
