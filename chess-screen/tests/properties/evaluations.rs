//! An evaluation is one more mark. It stands for no promotion or zero, and hides no move.

use itertools::iproduct;

use crate::answer;
use crate::respelling::{EVALUATIONS, MARKS};
use crate::typed::statement_form;

/// White can castle on either side, and A7 can take on B8.
const OPENING: &str = "A2-A4 H7-H6 A4-A5 B7-B6 A5:B6 H6-H5 B6:A7 H5-H4 G1-F3 G7-G6 G2-G3 G6-G5 \
                       F1-G2 F7-F6 B1-C3 F6-F5 D2-D4 F5-F4 C1-E3 E7-E6 D1-D2 E6-E5";

#[track_caller]
fn assert_reads(typed: &str, clean: &str) {
    let expected = format!("{OPENING} {clean} ").replace(' ', "\n");
    assert_eq!(statement_form(&format!("{OPENING} {typed}")), Ok(expected), "{typed}");
}

#[track_caller]
fn assert_refuses(typed: &str, cause: &str) {
    let error = answer(&format!("{OPENING} {typed}")).expect_err(typed);
    assert!(error.contains(cause), "{typed}: {error}");
}

#[test]
fn marks_and_evaluations_may_stand_in_any_order() {
    let marks = [MARKS, EVALUATIONS].concat();
    for (a, b, c, gap) in iproduct!(&marks, &marks, &marks, ["", " "]) {
        let typed = ["e2-e4", a, b, c].join(gap) + " e7-e5";
        assert_eq!(statement_form(&typed), Ok("E2-E4\nE7-E5\n".into()), "{typed}");
    }
}

#[test]
fn an_evaluation_is_no_promotion() {
    for (sign, gap) in iproduct!(EVALUATIONS, ["", " "]) {
        assert_refuses(&format!("A7:B8{gap}{sign}"), "must be promoted");
        assert_reads(&format!("A7:B8=Q{gap}{sign}"), "A7:B8Q");
    }
}

#[test]
fn an_equals_sign_promotes_only_before_a_lone_letter() {
    assert_reads("e2-e4 = Ng8-f6", "E2-E4 G8-F6");
    assert_reads("e2-e4 = Bf8-c5", "E2-E4 F8-C5");
    assert_reads("e2-e4 = c7-c5", "E2-E4 C7-C5");
    assert_reads("a7:b8 = B c7-c5", "A7:B8B C7-C5");
    assert_refuses("a7:b8 = Bf8-c5", "must be promoted");
}

#[test]
fn a_dash_joined_to_a_short_castling_may_have_lost_its_zero() {
    for typed in ["0-0-+", "0-0-", "0-0-/+", "О–О–+"] {
        assert_refuses(typed, "0-0-0 with a zero lost");
    }
    for typed in ["0-0 -+", "0-0+-", "0-0!-+"] {
        assert_reads(typed, "0-0");
    }
    assert_reads("0-0-0-+", "0-0-0");
}

#[test]
fn a_dot_or_an_evaluation_apart_stands_for_no_letter_or_zero() {
    assert_refuses("A7:B8.", "must be promoted");
    assert_refuses("A7:B8 {a} =Q", "must be promoted");
    assert_refuses("0-0-.", "0-0-0 with a zero lost");
    assert_refuses("0-0.0", "not a move");
    assert_reads("A7:B8 Ф.", "A7:B8Q");
    assert_reads("0—0±.", "0-0");
    assert_reads("Кf3:e5×.", "F3:E5");
}

#[test]
fn half_an_evaluation_is_refused() {
    for rest in ["-", " -", "/", "+/", "=/", "-/", "/+", "+/+", "-=", "±1"] {
        assert_refuses(&format!("e2-e4{rest}"), "not a move");
    }
}

#[test]
fn an_evaluation_makes_no_comment_of_the_moves_behind_a_semicolon() {
    for (moves, sign) in iproduct!(["2. Nf3 Nc6", "d4"], EVALUATIONS) {
        let input = format!("1. e2-e4 e7-e5; {moves} {sign}");
        let error = answer(&input).expect_err(&input);
        assert!(error.contains("separator"), "{error}");
        let tagged = format!("[Round \"1\"] {input}");
        assert_eq!(statement_form(&tagged), Ok("E2-E4\nE7-E5\n".into()), "{tagged}");
    }
}

#[test]
fn a_comment_behind_a_semicolon_may_hold_an_evaluation() {
    let comments = ["", "d4 or c4", "d2-d4 gives", "лучше d4", "d2-d4 с", "d4 к"];
    for (comment, sign) in iproduct!(comments, EVALUATIONS) {
        assert_reads(&format!("e2-e4 ; {comment} {sign}"), "E2-E4");
    }
    assert_reads("e2-e4 ; d2-d4 d7-d5 с ± игрой", "E2-E4");
}
