//! Every tolerated spelling of a position: either letter case, Cyrillic letters,
//! any dash or quote, an odd turn, empty lists, move counters and final punctuation.

use crate::scanner::Scanner;

/// The character that the statement would use in place of `c`.
pub fn plain(c: char) -> char {
    match c {
        _ if c.is_ascii() => c.to_ascii_uppercase(),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '“' | '”' | '„' | '«' | '»' => '"',
        // Cyrillic letters that look like Latin ones.
        'А' | 'а' => 'A',
        'В' | 'в' | 'Ь' | 'ь' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        'Н' | 'н' => 'H',
        'К' | 'к' => 'K',
        'М' | 'м' => 'M',
        'Р' | 'р' => 'P',
        'Т' | 'т' => 'T',
        'У' | 'у' => 'Y',
        _ => c,
    }
}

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
    let mut ahead = *text;
    !(ahead.eat(":H") || ahead.eat(":F")) && text.eat(":")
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
