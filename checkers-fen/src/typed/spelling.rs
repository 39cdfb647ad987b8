//! Every tolerated spelling of a position: an odd turn, empty lists, move counters and final
//! punctuation.

use super::scanner::Scanner;

/// Skips one field that gives the turn: a colour, `?` or nothing, then a colon.
pub fn turn(text: &mut Scanner<'_>) -> bool {
    let mut ahead = *text;
    let _ = ahead.eat("W") || ahead.eat("B") || ahead.eat("?");
    let found = colon(&mut ahead);
    if found {
        *text = ahead;
    }
    found
}

/// A colon between fields. The one before a move counter belongs to the ending.
pub fn colon(text: &mut Scanner<'_>) -> bool {
    !(text.sees(":H") || text.sees(":F")) && text.eat(":")
}

/// A list may be empty, or end with a comma.
pub fn at_end_of_list(mut text: Scanner<'_>) -> bool {
    text.eat(":") || text.eat(".") || text.at_end() || (text.eat(",") && text.at_end())
}

/// The dash of a range, perhaps typed as `--`. A range of kings may repeat its K.
pub fn range_dash(text: &mut Scanner<'_>, king: bool) -> bool {
    let found = text.eat("--") || text.eat("-");
    if found && king {
        text.eat("K");
    }
    found
}

/// Skips the move counters of lidraughts (`:H0:F1`) and final punctuation.
pub fn ending(text: &mut Scanner<'_>) {
    for counter in [":H", ":F"] {
        let mut ahead = *text;
        if ahead.eat(counter) && ahead.number().is_some() {
            *text = ahead;
        }
    }
    text.eat(":");
    let _ = text.eat(".") || text.eat(",");
}
