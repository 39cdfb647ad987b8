//! A board as people type it, to the statement's form or a refusal.

use shared_grid::SIZE;

use crate::text::{is_blank, lines, Refusal};

pub fn statement_form(input: &str) -> Result<String, Refusal> {
    let mut lines = lines(input);
    let mut board = String::new();
    for count in 0..SIZE {
        let too_few = || Refusal(format!("a board needs 8 rows, and this has {}", count));
        let (number, line) = lines.next().ok_or_else(too_few)?;
        board += &row(line).map_err(|cause| Refusal::at(number, line, cause))?;
    }
    // A note may follow, but one more row leaves it open which eight were meant.
    match lines.find(|(_, line)| row(line).is_ok()) {
        Some((number, line)) => Err(Refusal::at(number, line, "a ninth row; a board has 8")),
        None => Ok(board),
    }
}

fn row(line: &str) -> Result<String, String> {
    let (mut row, mut length) = (String::new(), 0);
    for (column, typed) in (1..).zip(line.chars()) {
        let cells = match typed {
            '.' | '#' => ".", // checkers-fen draws an empty dark square as #
            '…' => "...",
            'W' | 'w' => "W",
            'B' | 'b' | 'В' | 'в' | 'Ь' | 'ь' => "B", // the last four are Cyrillic
            _ if is_blank(typed) => "",
            _ => return Err(format!("{:?} in column {} is not '.', 'W' or 'B'", typed, column)),
        };
        length += cells.len();
        if length <= SIZE {
            row += cells;
        }
    }
    match length {
        SIZE => Ok(row + "\n"),
        _ => Err(format!("a row needs 8 cells, and this has {}", length)),
    }
}
