//! The edges of the grammar: what may be left out, and near misses.

use crate::answer;
use crate::positions::Position;

#[test]
fn a_side_may_be_empty() {
    let mut position = Position::empty();
    for fen in
        ["W::", "W:W:B", "W:B:W", "W:B", "?::", "W:W:B:H0:F1", "W:::H0:F1", "W:W:B,", "W:W:B."]
    {
        assert_eq!(answer(fen), Ok(position.diagram()), "{fen}");
    }
    position.0[18] = 'w';
    for fen in
        ["B:W18:B", "B:B:W18", "W:W18:", "W::W18", "W18:B", "W:W18", "W:W18,:B", "W:W18:H0:F1"]
    {
        assert_eq!(answer(fen), Ok(position.diagram()), "{fen}");
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let refusals = [
        ("10x10", "W:W33:B1|W:W1:BK50|W:W30-35:B1|W:W50-31:B1"),
        ("no such square", "W:W0-3:B9|W:W51:B1|W:W257:B2|W:W4294967297:B2|W:W18446744073709551617:B2"),
        ("off the board", "W:Wi1:B1|W:Wa9:B1|W:Wa0:B1|W:Wa257:B1"),
        ("light square", "W:Wh1:B1|W:W1:BKa8"),
        ("backward", "W:W2-1:B9|W:WK9-K1:B32"),
        ("different man", "W:W1,K1:B2|W:W1-5:B5-9|W:W29:Ba1"),
        ("expected a square", "W:W1-K3:B9|W:W1-:B9|W:W-1:B9|W:WK:B9|W:W,1:B9"),
        ("second list", "W:W1:W2|B1:B2"),
        ("second position", "W:W1:B2 B:W3:B4|W:W1:B2:W:W3:B4|W:W1:B2\nW:W1:B2|W1:B2\nW3:B4"),
        ("alone and on one line", "W:W18,24\n:B12,16|W:W18,24 {a} :B12,16|W:W18,24 % a\n :B12:H0:F1|W:Bd6,\nb6:Wc3"),
        ("not part of", "W:W1 8:B2|W:WK1K:B2|W:W1.5:B2|W:W1 B2|W:W1:2|W:W1:B2:W3|W:W1:B2-3-4|W:W1:B2:H|W:W1:B2:::|::::::"),
        ("not part of", "W:Wa1:Bb8 h6|W:Wa1:Bb8f6|W:W1:H0:B2|hello\nW:W1:B2"),
        ("incomplete", "W|W18|W18:|:|?:|[FEN \"\"]"),
        ("game types", "[GАМЕТУРЕ \"22\"][FEN \"W:W1:B2\"]|[gаметуре \"22\"][FEN \"W:W1:B2\"]"), // Cyrillic
        ("broken tag", "[FEN \"W:W1:B2]|[FEN \"W:W1:B2\" 3]|[FEN]"),
        ("game types", "[GameType \"20\"][FEN \"W:W1:B2\"]|[FEN \"W:W1:B2\"]\n[GameType \"210\"]|[GameType \"\"]"),
    ];
    for (cause, inputs) in refusals {
        for input in inputs.split('|') {
            let error = answer(input).expect_err(input);
            assert!(error.contains(cause), "{input}: {error}");
        }
    }
}
