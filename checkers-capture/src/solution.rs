//! List the draughts men that each side can take by some sequence of jumps.
//!
//! Flood the board from all of a side's men at once, jumping enemies onto empty squares, and
//! report each enemy jumped. A real move also removes the men that it jumps and frees its first
//! square, but neither changes the answer, so there is no backtracking:
//!
//! - A jump changes the row and the column by 2, so a man never lands where he has taken. Nor can
//!   he cross one enemy along both diagonals: their ends are (0, 2) apart, and his jumps never add
//!   up to that. So a removal only forbids making the same jump again, forward or back.
//! - The shortest way to a square repeats no jump, so it is a real move. Any jump out of that
//!   square has been made on the way, or can be made next.
//! - A jump back onto the first square takes a man who could have been taken at once, by the same
//!   jump reversed.

use std::fmt::Write;

use shared_grid::{Square, SIZE};

const SQUARES: usize = SIZE * SIZE;
const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn solve(mut input: Vec<u8>) -> Option<String> {
    input.retain(u8::is_ascii_graphic);
    input.make_ascii_uppercase();
    let board = input.get(..SQUARES)?;
    if !board.iter().all(|cell| matches!(cell, b'.' | b'W' | b'B')) {
        return None;
    }
    let (by_white, by_black) = (takeable(board, b'W', b'B'), takeable(board, b'B', b'W'));
    Some(report("White", &by_white) + &report("Black", &by_black))
}

/// The `enemy` men that the `own` men can take, in order.
pub fn takeable(board: &[u8], own: u8, enemy: u8) -> Vec<Square> {
    let at = |square: Square| board[square.index()];
    let mut reached = [false; SQUARES];
    let mut taken = [false; SQUARES];
    let mut pending: Vec<_> = Square::all().filter(|&square| at(square) == own).collect();

    while let Some(from) = pending.pop() {
        for &(down, right) in &DIAGONALS {
            let step = |square: Square| square.step(down, right);
            let over = step(from).filter(|&over| at(over) == enemy);
            let to = over.and_then(step).filter(|&to| at(to) == b'.');
            if let (Some(over), Some(to)) = (over, to) {
                taken[over.index()] = true;
                if !reached[to.index()] {
                    reached[to.index()] = true;
                    pending.push(to);
                }
            }
        }
    }
    Square::all().filter(|square| taken[square.index()]).collect()
}

/// The count, then the list unless it is empty. The statement counts rows and columns from 1.
fn report(side: &str, men: &[Square]) -> String {
    let mut report = format!("{}: {}\n", side, men.len());
    for (i, man) in men.iter().enumerate() {
        let end = if i + 1 == men.len() { "\n" } else { ", " };
        write!(report, "({}, {}){}", man.row() + 1, man.col() + 1, end).unwrap();
    }
    report
}
