//! The squares of an 8x8 board: coordinates, colours, steps and names.
//!
//! The board lies as it is printed. Row 0 is on top (rank 8), column 0 is on
//! the left (file A), and the bottom left corner, A1, is dark.

#![warn(missing_docs)]

use std::fmt;

/// The number of rows, and of columns.
pub const SIZE: usize = 8;

/// A square that is on the board. Squares sort row by row from the top left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(u8);

impl Square {
    /// The square at `row` and `col`, counted from 0, if there is one.
    pub fn new(row: usize, col: usize) -> Option<Square> {
        (row < SIZE && col < SIZE).then(|| Square((row * SIZE + col) as u8))
    }

    /// The square on `file` (`'A'` to `'H'`) and `rank` (1 to 8), if there is one.
    pub fn from_name(file: char, rank: usize) -> Option<Square> {
        let row = SIZE.checked_sub(rank)?;
        let col = (file as usize).checked_sub('A' as usize)?;
        Square::new(row, col)
    }

    /// All 64 squares, in order.
    pub fn all() -> impl Iterator<Item = Square> {
        (0..(SIZE * SIZE) as u8).map(Square)
    }

    /// The square's place in that order, from 0 to 63.
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The row, from 0 on top.
    pub fn row(self) -> usize {
        self.index() / SIZE
    }

    /// The column, from 0 on the left.
    pub fn col(self) -> usize {
        self.index() % SIZE
    }

    /// Whether the square has the colour of A1.
    pub fn is_dark(self) -> bool {
        self.row() % 2 != self.col() % 2
    }

    /// The square `down` rows lower and `right` columns further, if there is one.
    pub fn step(self, down: isize, right: isize) -> Option<Square> {
        // A negative coordinate wraps to a huge one, which is off the board too.
        let row = self.row().wrapping_add(down as usize);
        let col = self.col().wrapping_add(right as usize);
        Square::new(row, col)
    }
}

/// The square's name, such as `E4`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = char::from(b'A' + self.col() as u8);
        write!(f, "{}{}", file, SIZE - self.row())
    }
}
