//! A typo that would pass for another position is refused, and its near misses are read.

use itertools::iproduct;

use crate::positions::Position;
use crate::{answer, statement};

/// A line bare, with comments, and in a tag.
fn inputs(fen: &str) -> [String; 3] {
    [fen.into(), format!("{{a}} {fen} % b6\n"), format!("[FEN \"{fen}\"]\n1. c3-d4 *")]
}

fn assert_refused(fen: &str, cause: &str) {
    for input in inputs(fen) {
        let error = answer(&input).expect_err(&input);
        assert!(error.contains(cause), "{input}: {error}");
    }
}

/// `plain` is the same position in the statement's form.
fn assert_read(fen: &str, plain: &str) {
    for input in inputs(fen) {
        assert_eq!(answer(&input), Ok(statement::answer(plain).unwrap()), "{input}");
    }
}

#[test]
fn a_list_that_may_have_lost_a_letter_is_refused_with_its_cure() {
    let lines = [
        "W:Wc3,e3,g3:@,d6,f6",
        "W:@,d6:Wc3",
        "W:Wc3:@",
        "@,Kd6:W",
        "W:WKc3,:@.",
        "W:Wc3:@:H0:F1",
        // Squares 2, 4, 6 and 8 are taken, but that is not the cause.
        "W:Wd8,h8,c7,g7:@",
    ];
    let letters = ["B", "b", "В", "ь", " B ", "B0"];
    for (line, letter, rank) in iproduct!(lines, letters, [2, 4, 6, 8]) {
        let fen = line.replace('@', &format!("{letter}{rank}"));
        assert_refused(&fen, &format!("write Bb{rank} for a man on b{rank}, or the name of"));
    }
}

#[test]
fn a_malformed_list_keeps_its_own_cause() {
    assert_refused("W:Wa1:B2f2,h8", "not part of a position");
    assert_refused("W:Wc3:B6,c", "expected a square");
    assert_refused("W:B8,Wc3", "not a comma");
}

#[test]
fn both_cures_are_read() {
    assert_read("W:Wc3:Bb6", "W:W22:B9");
    assert_read("W:Wc3:Bc7", "W:W22:B6");
}

#[test]
fn numbers_and_names_may_still_be_mixed() {
    assert_read("W:W18:b6", "W:W18:B6");
    assert_read("W:Wc3:B6,7", "W:W22:B6,7");
    assert_read("W:Wc3:B12", "W:W22:B12");
    assert_read("W:Wc3:B7", "W:W22:B7");
    assert_read("W:Wc3:B6-8", "W:W22:B6-8");
    assert_read("W:Wc3:BK6", "W:W22:BK6");
    assert_read("W:Wc3:Bd6,6", "W:W22:B10,6");
    assert_read("W:Wc3,18:B6,d6", "W:W22,18:B6,10");
    assert_read("W:W6:Bd6", "W:W6:B10");
}

#[test]
fn b6_with_no_other_square_is_a_number() {
    let mut position = Position::empty();
    position.0[6] = 'b';
    for fen in ["W:B6", "W:W:b6,", "W:W:B6:H2:F4"] {
        assert_eq!(answer(fen), Ok(position.diagram()), "{fen}");
    }
}

#[test]
fn move_counters_are_read_only_as_a_pair() {
    let counters = [":h8", ":H1", ":f6", ":F140", " : Н 0"];
    for (lists, counter, end) in iproduct!(["W:Wa1:Bf2", "W:W18"], counters, ["", ".", ":", ","]) {
        assert_refused(&format!("{lists}{counter}{end}"), "move counters come as a pair");
    }
    assert_read("W:Wa1:Bb8:H2:F4", "W:W29:B1");
}

#[test]
fn a_doubtful_position_is_still_a_second_one() {
    for fen in ["W:Wc3:b6,d6", "W:W19:B2:H1"] {
        let error = answer(&format!("[FEN \"W:W18:B1\"]\n{fen}")).expect_err(fen);
        assert!(error.contains("a position outside the FEN tag"), "{error}");
        let error = answer(&format!("W:W18:B1\n{fen}")).expect_err(fen);
        assert!(error.contains("a second position"), "{error}");
    }
}
