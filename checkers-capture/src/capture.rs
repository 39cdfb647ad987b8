//! Which men can be taken: a flood fill over the squares where a jump can land.
//!
//! Think of squares as vertices, and of a jump over an enemy as an edge. A real
//! move removes the men it jumps and frees its first square. Neither matters:
//!
//! - A jump changes the row and the column by 2, so a man never lands where he
//!   has taken. Nor can he cross one enemy along both diagonals, for their ends
//!   are (0, 2) apart and his jumps never add up to that. So a removal only
//!   forbids using the same edge twice.
//! - A shortest path to a square repeats no edge, so it is a real move. Any edge
//!   out of that square is on the path already, or can be played next.
//! - A jump back onto the first square takes a man who could have been taken at
//!   once, by the same jump reversed.

use shared_grid::{Square, SIZE};

use crate::board::{Board, Side};

const DIAGONALS: [(isize, isize); 4] = [(-1, -1), (-1, 1), (1, -1), (1, 1)];

/// The enemy men that `side` takes in at least one sequence of jumps, in order.
pub fn takeable(board: &Board, side: Side) -> Vec<Square> {
    let is_enemy = |square: Square| board.at(square).map_or(false, |owner| owner != side);
    let mut reached = [false; SIZE * SIZE];
    let mut taken = [false; SIZE * SIZE];
    let mut pending: Vec<_> = Square::all().filter(|&man| board.at(man) == Some(side)).collect();

    while let Some(from) = pending.pop() {
        for &(down, right) in &DIAGONALS {
            match (from.step(down, right), from.step(2 * down, 2 * right)) {
                (Some(over), Some(to)) if is_enemy(over) && board.at(to).is_none() => {
                    taken[over.index()] = true;
                    if !reached[to.index()] {
                        reached[to.index()] = true;
                        pending.push(to);
                    }
                }
                _ => {}
            }
        }
    }
    Square::all().filter(|man| taken[man.index()]).collect()
}
