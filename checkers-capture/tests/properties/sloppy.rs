//! What the solution reads by itself, beyond the statement's form, and what it does not guess at.

use crate::solution::solve;
use crate::statement;

#[test]
fn a_sloppy_input_has_the_answer_of_the_clean_one() {
    let clean = format!("W.......\n.B......\n{}", "........\n".repeat(6));
    for after in ["a note: W, B...", "WBWBWBWB", "сноска"] {
        assert_eq!(
            solve(format!("{clean}{after}").into()),
            Some(statement::answer(&clean).unwrap())
        );
    }
}

#[test]
fn nonsense_has_no_answer() {
    for input in [String::new(), ".".repeat(63), format!("X{}", ".".repeat(64))] {
        assert_eq!(solve(input.clone().into()), None, "{input}");
    }
    for first_row in ["X.......", ".........", ".......\n."] {
        let slip = format!("{first_row}\n{}", "........\n".repeat(7));
        assert_eq!(solve(slip.into()), None, "{first_row}");
    }
}
