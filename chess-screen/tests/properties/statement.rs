//! The statement to the letter: a legal game, one move a line, each with the right sign.

use cozy_chess::Board;

use crate::games::{legal_moves, screen, write};

/// The answer of cozy-chess, or the rule that `input` breaks.
pub fn answer(input: &str) -> Result<String, String> {
    let mut board = Board::default();
    for (number, line) in (1..).zip(input.lines()) {
        let chosen = legal_moves(&board).into_iter().find(|&m| write(&board, m) == line);
        board
            .play(chosen.ok_or(format!("line {number} is no legal move in the statement's form"))?);
    }
    Ok(screen(&board))
}

#[test]
fn near_misses_break_the_statement() {
    let strays = [
        "e2-e4",
        "E2:E4",
        "E2-E5",
        "E2–E4",
        "E2-E4 E7-E5",
        "E2-E4\n\nE7-E5",
        "E2-E4\nD7-D5\nE4-D5",
        "G1-F3\nA7-A6\nG2-G3\nA6-A5\nF1-G2\nA5-A4\nE1-G1",
    ];
    for input in strays {
        assert!(answer(input).is_err(), "{input}");
    }
}

/// It ends with a capture, so a solution that stops anywhere earlier shows a piece too many.
#[test]
fn the_test_set_has_a_game_of_over_64_kb() {
    let game =
        std::fs::read_to_string("../testdata/chess-screen/xl-long-game-of-14065-moves.in").unwrap();
    assert!(game.len() > 65_536 && game.lines().last().unwrap().contains(':'));
}
