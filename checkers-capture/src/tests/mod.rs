mod exhaustive;
mod model;
mod random;
mod respelling;

use crate::board::{Board, Side};
use crate::capture;

/// The solution's answer for `side`, in the model's terms.
fn takes(grid: model::Grid, side: Side) -> Vec<(usize, usize)> {
    let man = |cell| match cell {
        b'W' => Some(Side::White),
        b'B' => Some(Side::Black),
        _ => None,
    };
    let board = Board(grid.map(|row| row.map(man)));
    capture::takeable(&board, side).iter().map(|man| (man.row(), man.col())).collect()
}
