//! What the solution reads by itself, beyond the statement's form, and what it does not guess at.

use crate::solution::solve;
use crate::statement;

#[test]
fn a_sloppy_input_has_the_answer_of_the_clean_one() {
    let forms = [
        ("W:W1-12,K5:B20", "W:W1-4,K5,6-12:B20"),
        ("W:W1-3:B2", "W:W1,3:B2"),
        ("W: W18, K19 :B1.", "W:W18,K19:B1"),
        ("W18:B1", "W:W18:B1"),
    ];
    for (input, clean) in forms {
        assert_eq!(solve(input.into()), Some(statement::answer(clean).unwrap()), "{input}");
    }
}

/// A jury may send one, and a user may have stored such a case. None of our judged cases has one.
#[test]
fn a_final_colon_changes_nothing_for_the_solution_or_the_validator() {
    for clean in ["W:W18:B1", "B:B3:W8,K27", "W:W6:B25-30", "W:W6:BK25-30"] {
        let diagram = statement::answer(clean).unwrap();
        for end in [":", ":\n", ":\r\n"] {
            let input = format!("{clean}{end}");
            assert_eq!(solve(input.clone().into()), Some(diagram.clone()), "{input:?}");
        }
        assert_eq!(statement::answer(&format!("{clean}:")), Ok(diagram), "{clean}:");
    }
}

#[test]
fn nonsense_has_no_answer() {
    for input in
        "|hello|W:W33:B1|W:W0:B1|W:W2-1:B9|W:W1–2:B9|W:W1 2:B9|W:W1-:B9|W:W18,B8|W:X1:B2|W:W257:B2"
            .split('|')
    {
        assert_eq!(solve(input.into()), None, "{input}");
    }
    // The last ends in a Cyrillic `В`, in Windows-1251.
    for slip in ["W:W18:B1,29К".as_bytes(), b"W:W18:B2\xc2"] {
        assert_eq!(solve(slip.into()), None, "{}", slip.escape_ascii());
    }
}
