//! Playing moves and drawing the board.

use std::fmt::{self, Write};

use shared_grid::{Square, SIZE};

use crate::notation::{Move, Wing};
use crate::piece::Kind::{self, Bishop, King, Knight, Pawn, Queen, Rook};
use crate::piece::{Piece, Side};

const HOME_ROW: [Kind; SIZE] = [Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook];
const KING_COL: usize = 4;

pub struct Board {
    rows: [[Option<Piece>; SIZE]; SIZE],
    turn: Side,
}

impl Board {
    pub fn start() -> Board {
        let mut rows = [[None; SIZE]; SIZE];
        rows[0] = HOME_ROW.map(|kind| Some(Piece(kind, Side::Black)));
        rows[1] = [Some(Piece(Pawn, Side::Black)); SIZE];
        rows[6] = [Some(Piece(Pawn, Side::White)); SIZE];
        rows[7] = HOME_ROW.map(|kind| Some(Piece(kind, Side::White)));
        Board { rows, turn: Side::White }
    }

    /// Plays any move that has one meaning, legal or not, or says why it has none.
    pub fn play(&mut self, next: Move) -> Result<(), String> {
        match next {
            Move::Castle(wing) => self.castle(wing)?,
            Move::Step { from, to, promotion } => self.step(from, to, promotion)?,
        }
        self.turn = self.turn.other();
        Ok(())
    }

    fn step(&mut self, from: Square, to: Square, promotion: Option<Kind>) -> Result<(), String> {
        let (us, them) = (self.turn, self.turn.other());
        let kind = match self.at(from) {
            Some(Piece(kind, side)) if side == us => kind,
            Some(_) => {
                let (us, them) = (us.name(), them.name());
                return Err(format!(
                    "{} is to move, but the piece on {} is {}'s; is a move missing?",
                    us, from, them
                ));
            }
            None => return Err(format!("there is no piece on {}", from)),
        };
        match (kind == Pawn && to.row() == them.home_row(), promotion) {
            (true, None) => {
                return Err("a pawn on the last rank must be promoted; add Q, R, B or N".into())
            }
            (false, Some(_)) => {
                return Err("only a pawn that reaches the last rank is promoted".into())
            }
            _ => {}
        }

        if kind == King && (from.row(), from.col()) == (us.home_row(), KING_COL) {
            if from.step(0, 2) == Some(to) {
                return self.castle(Wing::Short);
            } else if from.step(0, -2) == Some(to) {
                return self.castle(Wing::Long);
            }
        }

        let is_diagonal = from.row().abs_diff(to.row()) == 1 && from.col().abs_diff(to.col()) == 1;
        match self.at(to) {
            Some(Piece(_, side)) if side == us => {
                return Err(format!("{}'s own piece stands on {}", us.name(), to));
            }
            None if kind == Pawn && is_diagonal => {
                let passed = &mut self.rows[from.row()][to.col()];
                if *passed == Some(Piece(Pawn, them)) {
                    *passed = None;
                }
            }
            _ => {}
        }
        self.rows[from.row()][from.col()] = None;
        self.rows[to.row()][to.col()] = Some(Piece(promotion.unwrap_or(kind), us));
        Ok(())
    }

    fn castle(&mut self, wing: Wing) -> Result<(), String> {
        let (rook_col, between, king_to, rook_to) = match wing {
            Wing::Short => (7, 5..7, 6, 5),
            Wing::Long => (0, 1..4, 2, 3),
        };
        let us = self.turn;
        let row = &mut self.rows[us.home_row()];
        let obstacle = if row[KING_COL] != Some(Piece(King, us)) {
            "the king is not on its home square"
        } else if row[rook_col] != Some(Piece(Rook, us)) {
            "the rook is not in its corner"
        } else if row[between].iter().any(Option::is_some) {
            "a piece stands between the king and the rook"
        } else {
            row.swap(KING_COL, king_to);
            row.swap(rook_col, rook_to);
            return Ok(());
        };
        Err(format!("{} cannot castle: {}", us.name(), obstacle))
    }

    fn at(&self, square: Square) -> Option<Piece> {
        self.rows[square.row()][square.col()]
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::all() {
            match self.at(square) {
                Some(Piece(kind, side)) => {
                    f.write_char(kind.letter())?;
                    f.write_char(side.letter())?;
                }
                None if square.is_dark() => f.write_str("//")?,
                None => f.write_str("..")?,
            }
            if square.col() == SIZE - 1 {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}
