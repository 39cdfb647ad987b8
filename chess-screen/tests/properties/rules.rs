//! What legal games never show: illegal moves that can be played, and near misses.

use crate::answer;

/// The two characters on the screen for each of the named squares.
fn shown(moves: &str, squares: &str) -> String {
    let screen = answer(moves).unwrap();
    let rows: Vec<_> = screen.lines().collect();
    let cell =
        |name: &[u8]| &rows[usize::from(b'8' - name[1])][2 * usize::from(name[0] - b'A')..][..2];
    squares.split(' ').map(|name| cell(name.as_bytes())).collect::<Vec<_>>().join(" ")
}

#[test]
fn an_illegal_move_is_played_as_written() {
    assert_eq!(shown("D1-E8", "D1 E8"), ".. Qw");
    assert_eq!(shown("E2:E4", "E2 E4"), ".. Pw");
    assert_eq!(shown("B1-B3 H7-H6 B2-B1", "B1 B2"), "Pw //");
}

#[test]
fn only_a_pawn_that_passes_an_enemy_pawn_takes_en_passant() {
    assert_eq!(shown("E2-E5 D7-D5 E5-D6", "D5 D6"), ".. Pw");
    assert_eq!(shown("E2-E5 B8-D5 E5-D6", "D5 D6"), "Nb Pw");
    assert_eq!(shown("E2-E5 H7-H6 D2-D5 H6-H5 E5-D6", "D5 D6"), "Pw Pw");
    assert_eq!(shown("C1-E5 D7-D5 E5-D6", "D5 D6"), "Pb Bw");
    assert_eq!(shown("E2-E5 D7-D5 E5-D7", "D5 D7"), "Pb Pw");
    assert_eq!(shown("E2-E5 C7-C5 E5-C6", "C5 C6"), "Pb Pw");
    assert_eq!(shown("E2-E5 D7-D5 H2-H3 B8-D6 E5:D6", "D5 D6"), "Pb Pw");
}

#[test]
fn only_a_king_on_its_home_square_castles() {
    assert_eq!(shown("E1-G3", "E1 G3 H1"), "// Kw Rw");
    assert_eq!(shown("E1-E3 H7-H6 E3-G3", "G3 H1"), "Kw Rw");
    assert_eq!(shown("E1-E8 H7-H6 E8-G8", "F8 G8 H8"), "Bb Kw Rb");
    assert_eq!(shown("D1-D3 H7-H6 E1-D1 H6-H5 B1-B3 A7-A6 D1-B1", "A1 B1"), "Rw Kw");
}

#[test]
fn a_king_onto_his_own_rook_castles_and_onto_anything_else_does_not() {
    let cleared = "B1-B3 B8-B6 C1-C3 C8-C6 D1-D3 D8-D6 F1-F3 F8-F6 G1-G3 G8-G6";
    let after = |moves: &str, squares: &str| shown(&format!("{cleared} {moves}"), squares);
    assert_eq!(after("e1h1 e8a8", "F1 G1 H1 A8 C8 D8"), "Rw Kw .. .. Kb Rb");
    assert_eq!(after("e1a1 e8h8", "A1 C1 D1 F8 G8 H8"), "// Kw Rw Rb Kb //");
    assert_eq!(after("h1h3 a7a6 e1h1", "F1 G1 H1"), ".. // Kw");
    assert_eq!(after("a2a3 h8h1 e1h1", "F1 G1 H1"), ".. // Kw");
}

#[test]
fn a_lost_move_is_not_blamed_on_short_notation() {
    assert!(answer("E2-E4 E7-E5 E2-E3").unwrap_err().ends_with("there is no piece on E2"));
}

#[test]
fn each_refusal_names_its_cause() {
    let refusals = [
        ("both squares", "e4 e5|e4,e5|e2,e4|1 e4|e2 e4|Nf3|1.e4|exd5|Nbd2|R1e2|Кf3|Bxc6|e8=Q|E2-|e2-e4 e5"),
        ("off the board", "I2-I4|E2-E0|E2-E44|E2-E260|E2-E18446744073709551620"),
        (
            "not a move",
            "hello|1|...|!|0-|0-0-0-0|0-0Q|0:0|1-00|E2-E4E7-E5|,E2-E4|E2-E4,,E7-E5|1,E2-E4|E2-E4 00|E2-E4 0 0|10-0|E2-E4*E7-E5|E2-:E4|E2-E4-E5",
        ),
        ("no piece on E4", "e4e5|1. e4 - e5"),
        (
            "pgn-extract -Wlalg",
            "1. e4 e5|1. d4 - d5|1. Nf3 - d5|1. Nf3 - Nf6|1. e2-e4 c5 - Nf3|e2-e4 e5-d4",
        ),
        ("own piece", "E2-E2|E1-D1|F1-F3 A7-A6 E1-F1 A6-A5 F1-H1|H1-H3 A7-A6 G1-H1 A6-A5 E1-H1"),
        ("stands between", "e1h1|e1a1|e2e4 e8h8"),
        ("only a pawn", "B1-B8Q|A2-A7Q|B1-B3 H7-H6 B2-B1Q|E1-G1Q"),
        ("promoted only to", "A2-A8K|A2-A8=P"),
        ("must be promoted", "A2-A8|A2-A3 H7-H1"),
        ("stands between", "E1-G1|F1-F3 H7-H6 0-0|G1-G3 H7-H6 0-0"),
        ("stands between", "C1-C3 H7-H6 D1-D3 H6-H5 0-0-0|B1-B3 H7-H6 C1-C3 H6-H5 0-0-0"),
        ("rook is not", "A2-A3 H8-H1 0-0|H1-H3 A7-A6 G1-H1 A6-A5 0-0"),
        ("king is not", "A2-A3 E8-E1 0-0"),
        ("follows the game's result", "1-0 E2-E4|* *|1/2 E2-E4|E2-E4* E7-E5"),
    ];
    for (cause, inputs) in refusals {
        for input in inputs.split('|') {
            let error = answer(input).expect_err(input);
            assert!(error.contains(cause), "{input}: {error}");
        }
    }
}
