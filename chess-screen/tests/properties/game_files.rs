//! PGN files: only the main line is played, and a file that is not one ordinary game is refused.

use fastrand::Rng;

use crate::games::{assert_game, random_game};
use crate::{answer, statement};

const ASIDES: &[&str] = &[
    "",
    "$2 ",
    "{}",
    "{or d2-d4 ; ( [FEN \"8/8 w\"] 1-0 \" { ход}",
    "{over\r\n\r\nlines e2-e4}",
    "; a2-a3 { ( [Round \"2\"]\n",
    "(1. a2-a3 *)",
    "(e4 (d4 {)} (c4 ; )\n)) \"a) \\\" {\" [1] $1 e5)",
];

#[test]
fn comments_variations_and_marks_change_nothing() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..100 {
        let game = random_game(&mut rng, 60);
        let mut aside = || *rng.choice(ASIDES).unwrap();
        let moves: Vec<_> =
            game.iter().map(|ply| [aside(), &ply.text, aside(), " "].concat()).collect();
        assert_game(&game, &moves, answer);
    }
}

#[test]
fn tags_of_an_ordinary_game_change_nothing() {
    let tags = [
        r#"[Event "a ] { ( ; \" e7-e5 \\"][Site ""]"#,
        r#"[Event "The "Big" Open"] [ Black_Elo "0" ]"#,
        r#"[Event "[Variant \"Atomic\"]"] {[FEN "8/8 w"]} [FEN2 "8/8 w"]"#,
        r#"[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"]"#,
        r#"[Variant "Standard"] [variant "chess"] [Variant "From Position"]"#,
        "[Event «Кубок»]",
    ];
    for tags in tags {
        assert_eq!(
            answer(&format!("{tags}\n1. e2-e4 1-0 {{end}}")),
            statement::answer("E2-E4"),
            "{tags}"
        );
    }
}

#[test]
fn each_refusal_has_its_line_and_its_cause() {
    let refusals = [
        ("{\n}\r{open\ne2-e4", 3, "comment is left open"),
        ("e2-e4\n(d2-d4\n(c2-c4) e7-e5", 2, "variation is left open"),
        ("e2-e4 (d2-d4\n{) e7-e5", 2, "comment is left open"),
        ("e2-e4 (\"d2-d4) e7-e5", 1, "quote is left open"),
        ("{a\r\n\r\nb} e2-e4}", 3, "closes no comment"),
        ("(a\nb) e2-e4)", 2, "closes no variation"),
        ("{a\n\nb} (c\nd) e2-e9", 4, "off the board"),
        ("e2{}e4", 1, "both squares"),
        ("\"e2-e4\"", 1, "not a move"),
        ("e2-e4 $", 1, "not a move"),
        ("e2-e4\n[Round \"2\"]", 2, "second game"),
        ("[Round \"1\"] *\n[Round \"2\"]", 2, "second game"),
        ("e2-e4 * {end}\nd2-d4", 2, "one game only"),
        ("[FEN \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1\"]", 1, "set-up"),
        ("[fen \"RNBQKBNR/PPPPPPPP/8/8/8/8/pppppppp/rnbqkbnr w\"]", 1, "set-up"),
        ("[FEN “8/8 w”]", 1, "set-up"),
        ("\n[Variant \"Chess960\"]", 2, "not standard chess"),
        ("[Event \"a][FEN \"8/8 w\"]", 1, "broken tag"),
        ("[Event \"a\" [FEN \"8/8 w\"]", 1, "broken tag"),
        ("[FEN: \"8/8 w\"]", 1, "broken tag"),
        ("[e2-e4]", 1, "broken tag"),
    ];
    for (input, line, cause) in refusals {
        let error = answer(input).expect_err(input);
        assert!(error.starts_with(&format!("line {line}:")) && error.contains(cause), "{error}");
    }
}
