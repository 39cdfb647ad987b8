//! The screen against cozy-chess, after every move of random legal games.

use cozy_chess::{Color, Piece};
use fastrand::Rng;
use itertools::{iproduct, Itertools};

use super::games::{random_game, Special};
use crate::board::Board;
use crate::{notation, solve};

#[test]
fn agrees_with_cozy_chess_after_every_move() {
    let mut rng = Rng::with_seed(1);
    let mut played = Vec::new();
    while played.len() < 120_000 {
        let game = random_game(&mut rng, 200);
        let input = game.iter().map(|ply| &ply.text).join("\n");
        let mut board = Board::start();
        for (i, ply) in game.iter().enumerate() {
            notation::read_moves(&ply.text, |next| board.play(next)).unwrap();
            assert_eq!(board.to_string(), ply.screen_after, "after line {} of\n{input}", i + 1);
            played.push((ply.side, ply.special));
        }
        assert_eq!(solve(&input).unwrap(), game.last().unwrap().screen_after);
    }

    let counts = played.into_iter().counts();
    let promotions =
        [Piece::Queen, Piece::Rook, Piece::Bishop, Piece::Knight].map(Special::Promotion);
    let others = [Special::EnPassant, Special::ShortCastling, Special::LongCastling];
    for (side, &special) in iproduct!(Color::ALL, others.iter().chain(&promotions)) {
        let count = counts.get(&(side, Some(special))).copied().unwrap_or(0);
        assert!(count >= 10, "{side:?} played {special:?} only {count} times");
    }
}
