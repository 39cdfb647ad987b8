//! Whether a move has one meaning on this board. It need not be legal.

use shared_grid::Square;

use super::notation::{Written, SHORT_NOTATION};
use crate::solution::{Board, Castling, Move};

pub fn playable(board: &Board, written: Written) -> Result<Move, String> {
    let us = name(board.turn);
    let (short, long) = (Castling::short(board.turn), Castling::long(board.turn));
    let next = match written {
        Written::Castling { is_long } => {
            return castle(board, if is_long { &long } else { &short })
        }
        Written::Squares(next) => next,
    };
    let Move { from, to, promotion } = next;
    let [kind, side] = board.at(from).ok_or_else(|| no_piece(board, next))?;
    let promotes = kind == 'P' && to.row() == if side == 'w' { 0 } else { 7 };
    // Lichess writes castling as the king's move onto his own rook.
    let is_meant = |Castling { king, rook }: &&Castling| {
        let onto_rook = to == rook.from && board.at(to) == Some(['R', side]);
        kind == 'K' && from == king.from && (to == king.to || onto_rook)
    };
    if side != board.turn {
        let them = name(side);
        Err(format!("{us} is to move, but the piece on {from} is {them}'s; is a move missing?"))
    } else if promotes && promotion.is_none() {
        Err("a pawn on the last rank must be promoted; add Q, R, B or N".into())
    } else if !promotes && promotion.is_some() {
        Err("only a pawn that reaches the last rank is promoted".into())
    } else if let Some(way) = [short, long].iter().find(is_meant) {
        castle(board, way)
    } else if matches!(board.at(to), Some([_, owner]) if owner == side) {
        Err(format!("{us}'s own piece stands on {to}"))
    } else {
        Ok(next)
    }
}

fn castle(board: &Board, &Castling { king, rook }: &Castling) -> Result<Move, String> {
    let (left, right) = (king.from.min(rook.from), king.from.max(rook.from));
    let obstacle = if board.at(king.from) != Some(['K', board.turn]) {
        "the king is not on its home square"
    } else if board.at(rook.from) != Some(['R', board.turn]) {
        "the rook is not in its corner"
    } else if Square::all().any(|s| left < s && s < right && board.at(s).is_some()) {
        "a piece stands between the king and the rook"
    } else {
        return Ok(king);
    };
    Err(format!("{} cannot castle: {}", name(board.turn), obstacle))
}

/// `d4 - d5` and `Nf3 - d5` read as one move, but a pawn's advance hints at one by each side.
fn no_piece(board: &Board, Move { from, to, .. }: Move) -> String {
    let is_advance = |square: Square, (side, back): (char, isize)| {
        let behind = [back, 2 * back].map(|down| square.step(down, 0).and_then(|s| board.at(s)));
        behind.contains(&Some(['P', side]))
    };
    let (us, them) = if board.turn == 'w' { (('w', 1), ('b', -1)) } else { (('b', -1), ('w', 1)) };
    if is_advance(from, us) || (from.col() != to.col() && is_advance(to, them)) {
        format!("there is no piece on {from}; if these are two moves, {SHORT_NOTATION}")
    } else {
        format!("there is no piece on {from}")
    }
}

fn name(side: char) -> &'static str {
    match side {
        'w' => "White",
        _ => "Black",
    }
}
