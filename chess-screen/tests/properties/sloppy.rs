//! What the solution reads by itself, beyond the statement's form, and what it does not guess at.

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

#[test]
fn nonsense_has_no_answer() {
    for input in
        "e4|e2 e4|E4-E5|E2-E9|E0-E4|I2-I4|EE-E4|E2-E4K|E2-E4QQ|0|0-0-0-0|Е2-Е4|hello".split('|')
    {
        assert_eq!(solve(input.into()), None, "{input}");
    }
    // The last ends in a Cyrillic `В`, in Windows-1251.
    let slips = ["B2:A8Ф".as_bytes(), "0-О-0".as_bytes(), b"0--0", b"B2:A8\xc2"];
    for slip in slips {
        assert_eq!(solve(slip.into()), None, "{}", slip.escape_ascii());
    }
}
