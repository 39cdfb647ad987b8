//! PDN files: only the live FEN tag is drawn, and only on the statement's board.

use itertools::iproduct;

use crate::positions::Position;
use crate::{answer, statement};

const TAG: &str = "[FEN \"W:W18:B1\"]";

/// Text that holds a position, but gives none.
const DECOYS: [&str; 8] = [
    "{compare [FEN \"W:W1:B2\"]}",
    "{over\r\n[FEN \"W:W1:B2\"]\n[GameType \"20\"] lines}",
    "% [FEN \"W:W1:B2\"] {\n",
    "1. 22-18 % [FEN \"W:W1:B2\"]\n",
    r#"[Event "see [FEN \"W:W1:B2\"] { % \\"]"#,
    r#"[Event "see [1] [FEN "W:W1:B2"]"]"#,
    "[Event \"]W:W1:B2[\"]",
    "[FEN_Source \"W:W1:B2\"][FEN2 \"W:W1:B2\"][GameType2 \"20\"]",
];

#[test]
fn a_comment_a_string_or_another_tag_gives_no_position() {
    for decoy in DECOYS {
        assert!(answer(decoy).is_err(), "{decoy}");
        for input in [format!("{decoy}{TAG}"), format!("{TAG}{decoy}")] {
            assert_eq!(answer(&input), statement::answer("W:W18:B1"), "{input}");
        }
    }
}

#[test]
fn a_flaw_outside_the_two_tags_is_passed_over() {
    let flawed = r#"[Event "a]|[Event a"]|[Event "a"|[Event "a|Event "a"]|[Site "C:\"]|[Event "«a» {b"]|[GameType 21]"#;
    for other in flawed.split('|') {
        for input in [format!("{other}{TAG}"), format!("{other}\n{TAG} 1. 18-14 {{open")] {
            assert_eq!(answer(&input), statement::answer("W:W18:B1"), "{input}");
        }
    }
}

#[test]
fn a_bare_position_may_have_quotes_and_comments() {
    for input in
        ["\"W:W18:B1\"", " «W:W18:B1.» ", "% [study]\nW:W18:B1 {see [1]}", "W:W18:B1 % note"]
    {
        assert_eq!(answer(input), statement::answer("W:W18:B1"), "{input}");
    }
}

#[test]
fn a_brace_at_any_place_of_a_bare_line_is_refused() {
    let lines = [
        "B:W18,24,27,28,K10,K15:B12,16,20,K22,K25,K29",
        "B:BK1-12:W21-32",
        " w: Wa1, Кc3 :В01–03:H0:F1. ",
        "\"W:W18:B1\"",
    ];
    let ends = ["", "\r\n", " {White to win}", "{a}{b}\n", "\r\n{see [1]}", " % note", " % {a}"];
    for (line, above, end) in iproduct!(lines, ["", "{a}", "% {\n"], ends) {
        assert!(answer(&format!("{above}{line}{end}")).is_ok(), "{line}");
        for place in (0..=line.len()).filter(|&place| line.is_char_boundary(place)) {
            let (before, after) = line.split_at(place);
            let input = format!("{above}{before}{{{after}{end}");
            let error = answer(&input).expect_err(&input);
            assert!(error.contains("a comment is left open"), "{input}: {error}");
        }
    }
}

#[test]
fn an_open_comment_in_a_game_is_refused_only_if_it_hides_a_fen_tag() {
    for (above, end) in iproduct!(["", "{a {b}", "{a {b} {c} {d {e}"], ["", "{ok} *", "{open"]) {
        let game = format!("{TAG} {above}\n1. 18-14 {{oops *\n");
        let input = format!("{game}{end}");
        assert_eq!(answer(&input), statement::answer("W:W18:B1"), "{input}");

        let input = format!("{game}[FEN \"W:W19:B2\"]\n1. 19-15 {end}");
        let error = answer(&input).expect_err(&input);
        assert!(error.starts_with("line 2: '{oops"), "{input}: {error}");
        assert!(error.contains("left open, and a FEN tag"), "{input}: {error}");
    }
}

#[test]
fn the_long_game_type_of_our_board_is_read() {
    for game in ["21,B,8,8,N1,0", "25, W, 8, 8, A0, 0", "29,W,8,8,A1", "26,W,8,8", "23,B"] {
        let input = format!("[GameType \"{game}\"]{TAG}");
        assert_eq!(answer(&input), statement::answer("W:W18:B1"), "{input}");
    }
}

#[test]
fn a_move_beyond_square_32_shows_a_ten_by_ten_game() {
    let moves = [
        "30-35",
        "33-28",
        "50x6",
        "28x39x30",
        "28:37",
        "28×37",
        "28Х37",
        "34 – 29",
        "34--29",
        "45- 7",
    ];
    let places = r#"@|1. 22-18 {ok} @.|12.@! *|(1... (a) 1-0) @|"a ( ;" @|{(;*} @|a) @|1-10 0-10 @|22-18* @ 1-0"#;
    for (text, around) in iproduct!(moves, places.split('|')) {
        let input = format!("1-0 {TAG}\n; :( *\n{}", around.replace('@', text));
        let error = answer(&input).expect_err(&input);
        assert!(error.starts_with(&format!("line 3: '{text}'")), "{error}");
        assert!(error.contains("10x10") && error.contains("GameType"), "{error}");
    }
}

#[test]
fn only_the_main_line_shows_it() {
    let asides =
        "1. 18-14 (1:45)|(a (b)\n30-35)|(a {b} [c] 30-35)|; see pp. 34-35|18-14;{a} [1] 34-35";
    let results = "*|18-14 11-16*|1-0|0-1|1/2-1/2|½–½|2-0|0 - 2|1-1|0-0|1:0|{a}1-0.";
    let notes = results.split('|').map(|result| format!("{result}\nSaved at 14:35"));
    let below = asides.split('|').map(String::from).chain(notes).chain(["1-0 14:35".into()]);
    for input in
        below.map(|text| format!("{TAG}\n{text}")).chain([format!("Saved at 14:35\n{TAG}")])
    {
        assert_eq!(answer(&input), statement::answer("W:W18:B1"), "{input}");
    }
}

#[test]
fn with_a_game_type_the_moves_are_not_looked_at() {
    let (moves, game) = ("1. 18-14 1:45 30-35", "[GameType \"25\"]");
    for parts in [[game, TAG, moves], [TAG, game, moves], [TAG, moves, game]] {
        assert_eq!(answer(&parts.join("\n")), statement::answer("W:W18:B1"), "{parts:?}");
    }
    assert!(answer(&format!("{{{game}}}{TAG}{moves}")).is_err());
}

#[test]
fn no_other_number_does() {
    let others =
        "33. 22-18 11-15 34.32x23 35 1-5 50... 1-0|22-18: 33. 11-15|22-18 $40 $33|{30-35}|% 30-35\
                  |\"30-35\"|[Round \"33-40\"]|[%clk 1:35:40]|0-40|1950-12-40|51-40";
    for other in others.split('|') {
        let input = format!("{TAG}\n{other}");
        assert_eq!(answer(&input), Ok(statement::answer("W:W18:B1").unwrap()), "{input}");
    }
}

#[test]
fn b8_is_a_square_where_it_can_be_no_list() {
    let forms: [(&str, &[(usize, char)]); 9] = [
        ("W:W18,b8", &[(18, 'w'), (1, 'w')]),
        ("W:W18,KB8", &[(18, 'w'), (1, 'W')]),
        ("W:WA1,B8", &[(29, 'w'), (1, 'w')]),
        ("W:WB8,18", &[(18, 'w'), (1, 'w')]),
        ("W:W18,B8:B2", &[(18, 'w'), (1, 'w'), (2, 'b')]),
        ("W:W18,B8:B", &[(18, 'w'), (1, 'w')]),
        ("W:B:W18,B8", &[(18, 'w'), (1, 'w')]),
        ("W:W18,B8,C7", &[(18, 'w'), (1, 'w'), (6, 'w')]),
        ("W:B2:W18,B8", &[(18, 'w'), (1, 'w'), (2, 'b')]),
    ];
    for (input, pieces) in forms {
        let mut position = Position::empty();
        for &(number, piece) in pieces {
            position.0[number] = piece;
        }
        assert_eq!(answer(input), Ok(position.diagram()), "{input}");
    }
}

#[test]
fn each_refusal_has_its_line_and_its_cause() {
    let refusals = [
        (
            1,
            "not a comma",
            "W:W18,B8|B:WK18, В2,12|W:W18,B8:H0:F1|B:W18,B12|W:W21-32,B1-12|w:w21-32,b1-12",
        ),
        (
            1,
            "not a comma",
            "W:W18,BK8|W:B8,W18|W:Bb8,Wa1|W:Wa1,Bb8|W,W18:B1|W:W,B8|[FEN \"W:W18,B6\"]",
        ),
        (1, "light square", "W:Wa1,b3|W:W18,B1:B2"),
        (1, "not 8x8", "[GameType \"25,W,10,8,A0,0\"]|[GameType \"25,W,8,10\"]"),
        (1, "mirrored", "[GameType \"23,B,8,8,A1,1\"]|[GameType \"21, B, 8, 8, 1\"]"),
        (1, "game types", "[GameType 22]|[GameType \"20,W,8,8,N2,0\"]"),
        (1, "not part of", "W:W18%B1|\"W:W18:B1"),
        (1, "only comments", "{W:W18:B1}|% W:W18:B1"),
        (
            2,
            "only FEN stands in a comment",
            "[Event \"\"]\r{[FEN \"W:W1:B2\"]}|\n% [FEN \"W:W1:B2\"]",
        ),
        (
            2,
            "left open, and a FEN tag",
            "[FEN \"W:W1:B2\"]\n{open\n[FEN \"W:W3:B4\"]|\n{ [FEN \"W:W1:B2\"]",
        ),
        (2, "left open;", "W:W18:B1\n{a\nb|W:W18:B1\nW:W19{B2|{[FEN \"W:W1:B2\"]}\nW:W18{B1"),
        (4, "no such square", "{a\r\n\rb}\n[FEN \"W:W0:B2\"]|%\r\n\r\n\r\nW:W0:B2"),
    ];
    for (line, cause, inputs) in refusals {
        for input in inputs.split('|') {
            let error = answer(input).expect_err(input);
            assert!(
                error.starts_with(&format!("line {line}:")) && error.contains(cause),
                "{error}"
            );
        }
    }
}
