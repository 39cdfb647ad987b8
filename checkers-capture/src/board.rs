//! Text to a board: eight rows of eight cells, each `.`, `W` or `B`.

use shared_grid::{Square, SIZE};

use crate::judge::{self, Error};
use crate::spelling;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    White,
    Black,
}

type Row = [Option<Side>; SIZE];

pub struct Board(pub [Row; SIZE]);

impl Board {
    pub fn parse(input: &str) -> Result<Board, Error> {
        let mut lines = judge::lines(input);
        let mut rows = [[None; SIZE]; SIZE];
        for (count, row) in rows.iter_mut().enumerate() {
            let too_few = || Error::new(format!("a board needs 8 rows, and this has {}", count));
            let (number, line) = lines.next().ok_or_else(too_few)?;
            *row = parse_row(line).map_err(|cause| Error::at(number, line, cause))?;
        }
        // A note may follow, but one more row leaves it open which eight were meant.
        match lines.find(|(_, line)| parse_row(line).is_ok()) {
            Some((number, line)) => Err(Error::at(number, line, "a ninth row; a board has 8")),
            None => Ok(Board(rows)),
        }
    }

    pub fn at(&self, square: Square) -> Option<Side> {
        self.0[square.row()][square.col()]
    }
}

fn parse_row(line: &str) -> Result<Row, String> {
    let mut row = [None; SIZE];
    let mut length = 0;
    for (column, typed) in (1..).zip(line.chars()) {
        for cell in spelling::plain(typed) {
            let man = match cell {
                '.' => None,
                'W' => Some(Side::White),
                'B' => Some(Side::Black),
                _ => {
                    return Err(format!("{:?} in column {} is not '.', 'W' or 'B'", typed, column))
                }
            };
            if let Some(square) = row.get_mut(length) {
                *square = man;
            }
            length += 1;
        }
    }
    if length == SIZE {
        Ok(row)
    } else {
        Err(format!("a row needs 8 cells, and this has {}", length))
    }
}
