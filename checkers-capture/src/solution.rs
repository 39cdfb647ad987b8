//! List the draughts men that each side can take by some sequence of jumps.
//!
//! Flood the board from all of a side's men at once, jumping enemies onto empty squares, and
//! report each enemy jumped. The flood moves nobody, so the jumps out of a square are the same
//! whoever came there: a second man would only repeat the first, and one flood serves them all.
//!
//! A real move also removes the men that it jumps and frees its first square. Neither changes the
//! answer, so there is no backtracking.
//!
//! Every real capture is found:
//!
//! - A jump changes the row and the column by 2, so a man never lands where he has taken. The only
//!   landing that the flood lacks is his own first square.
//! - A jump back onto that square takes a man who could have been taken at once, by the same jump
//!   reversed. Going on gains nothing: any jump from there could have been the first.
//!
//! Everything found is a real capture:
//!
//! - A man cannot cross one enemy along both diagonals. The squares that the two jumps start from
//!   are (0, 2) or (2, 0) apart, so they differ in the parity of just one of row / 2 and
//!   column / 2. But each jump changes the parity of both. So a removal only forbids making the
//!   same jump again, forward or back.
//! - The flood's shortest way to a square repeats no jump, so a man can really go that way. Any
//!   jump out of that square has been made on the way, or can be made next.
//!
//! The cost is linear in the board: a side visits a square at most once, and tries 4 jumps from it.

use std::fmt::{self, Write};

use shared_grid::{Square, SIZE};

const SQUARES: usize = SIZE * SIZE;
const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

pub fn solve(mut input: Vec<u8>) -> Option<String> {
    if !has_whole_rows(&input) {
        return None;
    }
    input.retain(u8::is_ascii_graphic);
    input.make_ascii_uppercase();
    let board = &input[..SQUARES];
    if !board.iter().all(|cell| matches!(cell, b'.' | b'W' | b'B')) {
        return None;
    }
    let mut answer = String::new();
    report(&mut answer, "White", &takeable(board, b'W', b'B')).ok()?;
    report(&mut answer, "Black", &takeable(board, b'B', b'W')).ok()?;
    Some(answer)
}

/// Whether the first 8 rows have 8 cells each. One more or less would shift every later cell.
fn has_whole_rows(input: &[u8]) -> bool {
    let lines = input.split(|byte| matches!(byte, b'\n' | b'\r'));
    let lengths = lines.map(|line| line.iter().filter(|byte| byte.is_ascii_graphic()).count());
    lengths.filter(|&cells| cells > 0).take(SIZE).eq([SIZE; SIZE])
}

/// The `enemy` men that the `own` men can take, in order.
pub fn takeable(board: &[u8], own: u8, enemy: u8) -> Vec<Square> {
    let at = |square: Square| board[square.index()];
    let mut reached = [false; SQUARES];
    let mut taken = [false; SQUARES];
    let mut pending = Vec::with_capacity(SQUARES);
    pending.extend(Square::all().filter(|&square| at(square) == own));

    while let Some(from) = pending.pop() {
        for &(down, right) in &DIAGONALS {
            let (over, behind) = match (from.step(down, right), from.step(2 * down, 2 * right)) {
                (Some(over), Some(behind)) => (over, behind),
                _ => continue, // off the board
            };
            if at(over) == enemy && at(behind) == b'.' {
                taken[over.index()] = true;
                if !reached[behind.index()] {
                    reached[behind.index()] = true;
                    pending.push(behind);
                }
            }
        }
    }
    Square::all().filter(|square| taken[square.index()]).collect()
}

/// The count, then the list unless it is empty. The statement counts rows and columns from 1.
fn report(answer: &mut String, side: &str, men: &[Square]) -> fmt::Result {
    writeln!(answer, "{}: {}", side, men.len())?;
    for (i, man) in men.iter().enumerate() {
        write!(answer, "({}, {})", man.row() + 1, man.col() + 1)?;
        answer.push_str(if i + 1 == men.len() { "\n" } else { ", " });
    }
    Ok(())
}
