//! The men on the 32 dark squares, and their drawing.

use std::fmt::{self, Write};

use shared_grid::{Square, SIZE};

pub const DARK_SQUARES: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    White,
    Black,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Man {
    pub side: Side,
    pub king: bool,
}

#[derive(Default)]
pub struct Diagram([Option<Man>; DARK_SQUARES]);

/// The number of a dark square. Each two squares in reading order hold one dark one.
pub fn number(square: Square) -> Option<usize> {
    square.is_dark().then_some(square.index() / 2 + 1)
}

impl Diagram {
    /// Puts `man` on the square `number`, and tells whether no other man was there.
    pub fn place(&mut self, number: usize, man: Man) -> bool {
        *self.0[number - 1].get_or_insert(man) == man
    }
}

impl fmt::Display for Diagram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::all() {
            f.write_char(match number(square).map(|number| self.0[number - 1]) {
                None => '.',
                Some(None) => '#',
                Some(Some(Man { side: Side::White, king: false })) => 'w',
                Some(Some(Man { side: Side::White, king: true })) => 'W',
                Some(Some(Man { side: Side::Black, king: false })) => 'b',
                Some(Some(Man { side: Side::Black, king: true })) => 'B',
            })?;
            if square.col() == SIZE - 1 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
