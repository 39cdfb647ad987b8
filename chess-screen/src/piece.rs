//! The pieces, and the letters that show them.

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Pawn,
    Rook,
    Knight,
    Bishop,
    Queen,
    King,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    White,
    Black,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Piece(pub Kind, pub Side);

impl Kind {
    pub fn letter(self) -> char {
        match self {
            Kind::Pawn => 'P',
            Kind::Rook => 'R',
            Kind::Knight => 'N',
            Kind::Bishop => 'B',
            Kind::Queen => 'Q',
            Kind::King => 'K',
        }
    }
}

impl Side {
    pub fn letter(self) -> char {
        match self {
            Side::White => 'w',
            Side::Black => 'b',
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Side::White => "White",
            Side::Black => "Black",
        }
    }

    pub fn other(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }

    /// The row where this side's king starts, and where the other's pawns promote.
    pub fn home_row(self) -> usize {
        match self {
            Side::White => 7,
            Side::Black => 0,
        }
    }
}
