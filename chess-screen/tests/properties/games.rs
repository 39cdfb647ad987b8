//! Seeded random legal games. cozy-chess chooses the moves and keeps the board.

use cozy_chess::{Board, Color, File, Move, Piece, Rank, Square};
use fastrand::Rng;
use itertools::Itertools;

use crate::compare::difference;

pub struct Ply {
    /// The move as the statement writes it.
    pub text: String,
    pub side: Color,
    pub special: Option<Special>,
    pub screen_after: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Special {
    EnPassant,
    ShortCastling,
    LongCastling,
    Promotion(Piece),
}

pub fn random_game(rng: &mut Rng, max_plies: usize) -> Vec<Ply> {
    let mut board = Board::default();
    let mut game = Vec::new();
    while game.len() < max_plies {
        let moves = legal_moves(&board);
        // Left to chance, the rare moves would hardly be played.
        let rare = moves.iter().copied().filter(|&m| special(&board, m).is_some()).collect_vec();
        let pool = if !rare.is_empty() && rng.bool() { rare } else { moves };
        let Some(chosen) = rng.choice(pool) else { break };

        let (text, side, special) =
            (write(&board, chosen), board.side_to_move(), special(&board, chosen));
        board.play(chosen);
        game.push(Ply { text, side, special, screen_after: screen(&board) });
    }
    game
}

pub fn legal_moves(board: &Board) -> Vec<Move> {
    let mut moves = Vec::new();
    board.generate_moves(|of_one_piece| {
        moves.extend(of_one_piece);
        false
    });
    moves
}

/// Checks `answer` on a game that is written as `moves`. A failure is cut at the first wrong move.
pub fn assert_game(
    game: &[Ply],
    moves: &[String],
    answer: impl Fn(&str) -> Result<String, String>,
) {
    let fault = |count: usize| {
        let expected = game[count - 1].screen_after.as_bytes();
        answer(&moves[..count].concat())
            .map_or_else(Some, |got| difference(expected, got.as_bytes(), 8))
    };
    if fault(moves.len()).is_some() {
        let (count, fault) = (1..).find_map(|count| Some((count, fault(count)?))).unwrap();
        panic!("wrong after move {count}, the last of {:?}\n{fault}", moves[..count].concat());
    }
}

fn special(board: &Board, m: Move) -> Option<Special> {
    // cozy-chess castles by moving the king onto its own rook.
    if board.color_on(m.to) == Some(board.side_to_move()) {
        return Some(if m.to.file() == File::H {
            Special::ShortCastling
        } else {
            Special::LongCastling
        });
    }
    let mut after = board.clone();
    after.play_unchecked(m);
    if board.piece_on(m.to).is_none() && after.occupied().len() < board.occupied().len() {
        return Some(Special::EnPassant);
    }
    m.promotion.map(Special::Promotion)
}

pub fn write(board: &Board, m: Move) -> String {
    let sign = match special(board, m) {
        Some(Special::ShortCastling) => return "0-0".into(),
        Some(Special::LongCastling) => return "0-0-0".into(),
        Some(Special::EnPassant) => ':',
        _ if board.piece_on(m.to).is_some() => ':',
        _ => '-',
    };
    format!("{}{sign}{}{}", m.from, m.to, m.promotion.iter().format("")).to_uppercase()
}

pub fn screen(board: &Board) -> String {
    let cell = |square: Square| match board.piece_on(square).zip(board.color_on(square)) {
        Some((piece, side)) => [char::from(piece).to_ascii_uppercase(), side.into()],
        None if cozy_chess::BitBoard::DARK_SQUARES.has(square) => ['/'; 2],
        None => ['.'; 2],
    };
    let row = |rank| {
        File::ALL.into_iter().flat_map(move |file| cell(Square::new(file, rank))).chain(['\n'])
    };
    Rank::ALL.into_iter().rev().flat_map(row).collect()
}
