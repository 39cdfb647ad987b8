//! checkers-capture: lists the men that each side can take.
//!
//! Flood the board from all of one side's men, jumping over enemies onto empty
//! squares, and report every enemy that was jumped. Nothing is moved or removed,
//! so there is no backtracking; `capture` shows why that loses nothing. Each
//! square is visited at most once for each side.

mod board;
mod capture;
mod judge;
mod spelling;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use shared_grid::Square;

use crate::board::{Board, Side};
use crate::judge::Error;

const ABOUT: &str = "Lists the men that White, then Black, can take by some sequence of jumps.
Input: 8 lines of 8 cells: . is an empty square, W a white man, B a black one.";

fn main() -> ExitCode {
    judge::run("checkers-capture", ABOUT, solve)
}

fn solve(input: &str) -> Result<String, Error> {
    let board = Board::parse(input)?;
    let by_white = capture::takeable(&board, Side::White);
    let by_black = capture::takeable(&board, Side::Black);
    Ok(report("White", &by_white) + &report("Black", &by_black))
}

/// The count, then the list unless it is empty. The statement counts squares from 1.
fn report(side: &str, men: &[Square]) -> String {
    let list: Vec<_> = men.iter().map(|m| format!("({}, {})", m.row() + 1, m.col() + 1)).collect();
    let end = if men.is_empty() { "" } else { "\n" };
    format!("{}: {}\n{}{}", side, men.len(), list.join(", "), end)
}
