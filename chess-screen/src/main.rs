//! chess-screen: replays a list of chess moves and prints the board.
//!
//! The statement promises legal moves, so there is nothing to search: a move
//! lifts one piece and puts it down. Only castling and en passant touch a third
//! square, and the board alone tells them apart. In a legal game a king goes two
//! files only to castle, and a pawn steps diagonally onto an empty square only
//! to take en passant. Each move takes constant time.

mod board;
mod judge;
mod notation;
mod piece;
mod scanner;
mod spelling;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use crate::board::Board;
use crate::judge::Error;

const ABOUT: &str = "Replays chess moves from the starting position and prints the board.
Input: one move per line, White first: E2-E4, H5:F7, F7-F8Q, 0-0, 0-0-0.";

fn main() -> ExitCode {
    judge::run("chess-screen", ABOUT, solve)
}

fn solve(input: &str) -> Result<String, Error> {
    let mut board = Board::start();
    notation::read_moves(input, |next| board.play(next))?;
    Ok(board.to_string())
}
