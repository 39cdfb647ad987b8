//! The screen against cozy-chess, after every move of random legal games.

use cozy_chess::{Color, Piece};
use fastrand::Rng;
use itertools::{iproduct, Itertools};

use crate::games::{assert_game, random_game, Special};
use crate::solution::{parse, solve, Board};

#[test]
fn agrees_with_cozy_chess_after_every_move() {
    let mut rng = Rng::with_seed(1);
    let mut played = Vec::new();
    while played.len() < 120_000 {
        let game = random_game(&mut rng, 200);
        let moves = game.iter().map(|ply| format!("{}\n", ply.text)).collect_vec();
        // A later move can hide a fault, so the game is judged up to the first one.
        let mut board = Board::start();
        let first_wrong = game.iter().position(|ply| {
            let word = ply.text.replace(['-', ':'], "");
            let played = parse(word.as_bytes(), board.turn).and_then(|next| board.play(next));
            played.is_none() || board.screen() != ply.screen_after
        });
        let count = first_wrong.map_or(game.len(), |index| index + 1);
        assert_game(&game, &moves[..count], |input| solve(input.into()).ok_or("no answer".into()));
        assert_eq!(first_wrong, None, "{moves:?}");
        played.extend(game.iter().map(|ply| (ply.side, ply.special)));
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
