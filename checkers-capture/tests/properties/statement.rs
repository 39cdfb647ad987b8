//! The statement to the letter: 8 rows of 8 cells, at most 12 men a side, on one square colour.

use itertools::{iproduct, Itertools};

use crate::model::{self, Grid};

/// The model's answer, or the rule that `input` breaks.
pub fn answer(input: &str) -> Result<String, String> {
    let rows: Option<Vec<[u8; 8]>> =
        input.lines().map(|row| row.as_bytes().try_into().ok()).collect();
    let grid: Grid = rows.and_then(|rows| rows.try_into().ok()).ok_or("the board is not 8 by 8")?;
    let men = || iproduct!(0..8, 0..8).filter(|&(row, col)| grid[row][col] != b'.');
    let counts = men().counts_by(|(row, col)| grid[row][col]);
    if counts.keys().any(|cell| !b"WB".contains(cell)) {
        Err("a cell is not '.', 'W' or 'B'".into())
    } else if counts.values().any(|&count| count > 12) {
        Err("a side has over 12 men".into())
    } else if !men().map(|(row, col)| (row + col) % 2).all_equal() {
        Err("men stand on both colours".into())
    } else {
        Ok(model::answer(grid))
    }
}

#[test]
fn near_misses_break_the_statement() {
    let board = |top: &str| format!("{top}\n{}", "........\n".repeat(8 - top.lines().count()));
    let twelve = "W.W.W.W.\n.W.W.W.W\nW.W.W.W.";
    assert!(answer(&board(twelve)).is_ok());
    for top in ["WB......", "w.......", "#.......", ".......", &format!("{twelve}\n.W......")] {
        assert!(answer(&board(top)).is_err(), "{top}");
    }
    assert!(answer(&(board(twelve) + "a note")).is_err());
}
