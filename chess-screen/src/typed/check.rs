//! Whether a move has one meaning on this board. It need not be legal.

use shared_grid::Square;

use super::notation::Written;
use crate::solution::{castlings, Board, Move};

pub fn playable(board: &Board, written: Written) -> Result<Move, String> {
    let (us, ways) = (name(board.turn), castlings(board.turn));
    let next = match written {
        Written::Castling { is_long } => return castle(board, ways[usize::from(is_long)]),
        Written::Squares(next) => next,
    };
    let Move { from, to, promotion } = next;
    let [kind, side] = board.at(from).ok_or_else(|| format!("there is no piece on {from}"))?;
    let promotes = kind == 'P' && to.row() == if side == 'w' { 0 } else { 7 };
    if side != board.turn {
        let them = name(side);
        Err(format!("{us} is to move, but the piece on {from} is {them}'s; is a move missing?"))
    } else if promotes && promotion.is_none() {
        Err("a pawn on the last rank must be promoted; add Q, R, B or N".into())
    } else if !promotes && promotion.is_some() {
        Err("only a pawn that reaches the last rank is promoted".into())
    } else if let Some(&way) = ways.iter().find(|(king, _)| kind == 'K' && *king == next) {
        castle(board, way)
    } else if matches!(board.at(to), Some([_, owner]) if owner == side) {
        Err(format!("{us}'s own piece stands on {to}"))
    } else {
        Ok(next)
    }
}

fn castle(board: &Board, (king, rook): (Move, Move)) -> Result<Move, String> {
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

fn name(side: char) -> &'static str {
    match side {
        'w' => "White",
        _ => "Black",
    }
}
