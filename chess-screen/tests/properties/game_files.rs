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
    "\n% a2-a3 { ( ;\n",
    "(1. a2-a3 *)",
    "(e4 (d4 {)} (c4 ; f4\n)) \"a) \\\" {\" [1] $1 e5)",
];
const ASIDE_WITH_TAGS: &str = "(e4 (c4 ; )\n) e5)";
const ASIDE_WITHOUT_TAGS: &str = "(e4 (c4 ; f4); e5)";

#[test]
fn comments_variations_and_marks_change_nothing() {
    let mut rng = Rng::with_seed(3);
    for (tags, own_aside) in [("[Round \"1\"]\n", ASIDE_WITH_TAGS), ("", ASIDE_WITHOUT_TAGS)] {
        let asides = [ASIDES, &[own_aside]].concat();
        for _ in 0..100 {
            let game = random_game(&mut rng, 60);
            let mut aside = || *rng.choice(&asides).unwrap();
            let moves: Vec<_> =
                game.iter().map(|ply| [aside(), &ply.text, aside(), " "].concat()).collect();
            assert_game(&game, &moves, |moves| answer(&[tags, moves].concat()));
        }
    }
}

#[test]
fn a_semicolon_in_a_variation_is_a_comment_only_in_a_file_with_tags() {
    let book = "1. e2-e4 e7-e5 2. Ng1-f3 (2. f2-f4; 2. d2-d4) Nb8-c6";
    let clean = "E2-E4\nE7-E5\nG1-F3\nB8-C6";
    assert_eq!(answer(book), Ok(statement::answer(clean).unwrap()));
    assert_eq!(
        answer(&format!("{book} 3. Bf1-b5 (or\n3. d2-d4) a7-a6")),
        Ok(statement::answer(&format!("{clean}\nF1-B5\nA7-A6")).unwrap())
    );

    let error = answer(&format!("[Round \"1\"]\n{book}")).unwrap_err();
    assert!(
        error.contains("left open") && error.contains("; hides the rest of its line"),
        "{error}"
    );
    assert!(answer("e2-e4 (d2-d4; c2-c4").unwrap_err().ends_with("left open; add )"));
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
fn a_semicolon_before_moves_alone_is_a_comment_only_in_a_file_with_tags() {
    let moves =
        "e7-e5|; 1... e7e5, 2 g1-f3.|e7-e5; Black is fine|{solid} e7-e5! $1 (c7-c5 is sharper) 1/2\
                 |0-0|e5|2. Nf3 Nbd7 exd5 R1e2 e8=Q+";
    for behind in moves.split('|') {
        let inputs = [
            format!("\ne2-e4;{behind}"),
            format!("e2-e4\n ; {behind}\nd2-d4"),
            format!("{{a}}\n;{behind}\ne2-e4"),
        ];
        for input in inputs {
            let error = answer(&input).expect_err(&input);
            assert!(error.starts_with("line 2: ';") && error.contains("separator"), "{error}");
        }
        let tagged = format!(";{behind}\n[Round \"1\"]\ne2-e4;{behind}");
        assert_eq!(answer(&tagged), Ok(statement::answer("E2-E4").unwrap()), "{tagged}");
    }
    for behind in
        "|;|1-0|2.|C42|d2-d4 is calmer|or else; d2-d4|{d2-d4}|(d2-d4)|ход e2-e4".split('|')
    {
        let input = format!("e2-e4 ; {behind}\ne7-e5;");
        assert_eq!(answer(&input), Ok(statement::answer("E2-E4\nE7-E5").unwrap()), "{input}");
    }
}

#[test]
fn a_semicolon_before_more_long_moves_than_other_words_is_a_comment_only_with_tags() {
    let mostly_moves = [
        "e7-e5 2. g1-f3 мат",
        "e7-e5 2. g1-f3 — мат",
        "e7-e5 2. g1-f3 хорошо",
        "e7-e9; g1-f3; b8-c6",
        "e7-e9 g1-f3 b8-c6",
        "d2-d4 or c2-c4",
        "then e7-e5; g1 - f3",
        "then e7-e5, g1-f3;",
        "O-O g8-f6 etc.",
        "о - о - о g8-f6 хуже",
        "e5 g1-f3 b8-c6 f1-b5 etc.",
        "e7-e5. g1-f3. end",
        "e7-e5 {a long and calm note} g1-f3 end",
        "e7-e5 :) g1-f3;b8-c6 end",
        "[sic] e7-e5 g1-f3",
        "e7-e5 g1-f3 {open",
        "e7-e5 =",
    ];
    for behind in mostly_moves {
        let error = answer(&format!("e2-e4; {behind}")).expect_err(behind);
        assert!(error.starts_with("line 1: ';") && error.contains("separator"), "{error}");
        assert_eq!(answer(&format!("[Round \"1\"] e2-e4; {behind}")), statement::answer("E2-E4"));
    }
    let comments = [
        "e7-e5 is calmer",
        "e7 - e5 calmer",
        "e7-e5 or c7-c5 follows",
        "e7-e5 с идеей g8-f6",
        "e7-e5 :) is calmer",
        "1. 2. 3. e7-e5 calmer 1-0",
        "e7-e5 calmer (c7-c5 g1-f3) {c7-c5 g1-f3}",
        "see (e7-e5 g1-f3) {c7-c5 g1-f3}",
        "e5 Nf3 etc.",
        "e5 g1-f3 b8-c6 etc.",
        "d4 or c4; or f4",
        "then e7-e5, g1 - f3",
        "idea: e7-e5 g1-f3",
        "по-моему, e7-e5 g1-f3",
        "т.е. e7-e5 g1-f3",
        "or O-O O-O-O",
    ];
    for behind in comments {
        assert_eq!(answer(&format!("e2-e4 ; {behind}")), statement::answer("E2-E4"), "{behind}");
    }
}

#[test]
fn a_game_may_have_no_moves_or_end_on_a_number() {
    let forms = [
        ("[Round \"1\"] {not played}", ""),
        ("{not played} *", ""),
        ("1 e2-e4 e7-e5 2 0-1", "E2-E4\nE7-E5"),
        ("1 {best} e2-e4 {by test}, e7-e5,", "E2-E4\nE7-E5"),
        ("{a\n% b} e2-e4 (d2-d4\n% :)\n) e7-e5", "E2-E4\nE7-E5"),
    ];
    for (input, clean) in forms {
        assert_eq!(answer(input), Ok(statement::answer(clean).unwrap()), "{input}");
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
        ("e2-e4 (c4 ; )\n)", 2, "closes no variation"),
        ("e2-e4 (d2-d4; c2-c4); e7-e5", 1, "separator"),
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
        ("[\"e2e4\",\"e7e5\"]", 1, "no name"),
        ("[Round \"1\"]\n[ «e2e4» ]", 2, "no name"),
        ("{\"moves\": \"e2e4 e7e5\"}", 1, "only comments"),
        ("\n(e2e4 e7e5) $1 {a}", 2, "only comments"),
        ("; note\n% e2e4", 1, "only comments"),
        ("e2-e4 % note", 1, "not a move"),
        ("{a}% note\ne2-e4", 1, "not a move"),
        ("5254 5755", 1, "without a dot"),
        ("1 e2-e4\n5755\n2. g1-f3", 2, "without a dot"),
        ("e2-e4 5755 1-0", 1, "without a dot"),
        ("e2-e4 {a\n} 5755 {b}", 2, "without a dot"),
    ];
    for (input, line, cause) in refusals {
        let error = answer(input).expect_err(input);
        assert!(error.starts_with(&format!("line {line}:")) && error.contains(cause), "{error}");
    }
}
