//! What the solution reads by itself, beyond the statement's form, and what it does not guess at.

use itertools::Itertools;

use crate::saving::all_but_utf_16;
use crate::solution::solve;
use crate::statement;

#[test]
fn a_sloppy_input_has_the_answer_of_the_clean_one() {
    let clean = "G1-F3\nD7-D5\nG2-G3\nC8-G4\nF1-G2\nB8-C6\n0-0\nD8-D7\nF3-E5\n0-0-0\nE5:D7";
    let forms = [
        clean.replace('-', "–").into_bytes(),
        clean.bytes().map(|byte| if byte == b'-' { 0x96 } else { byte }).collect(),
        clean.replace('0', "O").into_bytes(),
        clean.replace('\n', " ").into_bytes(),
    ];
    for input in forms {
        assert_eq!(
            solve(input.clone()),
            Some(statement::answer(clean).unwrap()),
            "{}",
            input.escape_ascii()
        );
    }
}

/// Every way to put one of the zeros for each `0` of `castling`, and one of the dashes for each `-`.
fn spellings(castling: &str) -> impl Iterator<Item = String> + '_ {
    let forms = |c| match c {
        '0' => ["0", "O", "o", "О", "о"].as_slice(),
        _ => ["-", "--", "–", "—"].as_slice(),
    };
    let choices = castling.chars().map(|c| forms(c).iter().copied());
    choices.multi_cartesian_product().map(|parts| parts.concat())
}

#[test]
fn a_castling_is_refused_or_played_as_the_one_that_it_is() {
    let opening = "E2-E4\nE7-E5\nD2-D4\nD7-D5\nG1-F3\nG8-F6\nB1-C3\nB8-C6\n\
                   F1-D3\nF8-D6\nC1-E3\nC8-E6\nD1-E2\nD8-E7\n";
    for (castling, count) in [("0-0", 100), ("0-0-0", 2000)] {
        let screen = statement::answer(&[opening, castling].concat()).unwrap();
        assert_eq!(spellings(castling).count(), count);
        for spelling in spellings(castling) {
            let is_russian = spelling.contains(['О', 'о']);
            let is_mixed = spelling.contains('0') && spelling.contains(['O', 'o']);
            let game = [opening, &spelling].concat();
            for input in all_but_utf_16(&game) {
                let shown = input.escape_ascii();
                match solve(input.clone()) {
                    Some(answer) => assert_eq!(answer, screen, "{shown}"),
                    None => assert!(is_russian || is_mixed, "{shown} is refused"),
                }
            }
        }
    }
}

#[test]
fn nonsense_has_no_answer() {
    for input in
        "e4|e2 e4|E4-E5|E2-E9|E0-E4|I2-I4|EE-E4|E2-E4K|E2-E4QQ|0|0-0-0-0|Е2-Е4|hello".split('|')
    {
        assert_eq!(solve(input.into()), None, "{input}");
    }
    // The last ends in a Cyrillic `В`, in Windows-1251.
    let slips = ["B2:A8Ф".as_bytes(), "0-О-0".as_bytes(), b"B2:A8\xc2"];
    for slip in slips {
        assert_eq!(solve(slip.into()), None, "{}", slip.escape_ascii());
    }
}
