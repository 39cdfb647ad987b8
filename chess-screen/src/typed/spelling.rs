//! Every tolerated spelling of a move: any dash or capture sign or none, O for 0, move numbers,
//! piece names, marks, evaluations, dots and a result. A rule that finds nothing consumes nothing.

use super::scanner::Scanner;

/// `12.`, `12...` or `12. ...`
pub fn move_number(text: &mut Scanner<'_>) -> bool {
    let found = text.attempt(|t| t.number().is_some() && t.eat_spaced(|c| c == '.'));
    while found && text.eat_spaced(|c| c == '.') {}
    found
}

/// `12`, before a blank or a letter. No move has the number 0: that is part of a castling.
pub fn number_without_dot(text: &mut Scanner<'_>) -> Option<usize> {
    let mut ahead = *text;
    let number = ahead.number().filter(|&number| number > 0)?;
    if ahead.sees(|c| c != ' ' && !c.is_ascii_alphabetic()) {
        return None;
    }
    *text = ahead;
    Some(number)
}

/// `1-0`, `0-1`, `1/2-1/2`, `1/2` or `*`, with or without a full stop.
pub fn result(text: &mut Scanner<'_>) -> bool {
    const SCORES: &[(&str, &str)] = &[("1", "0"), ("0", "1"), ("1/2", "1/2"), ("½", "½")];
    let score = |t: &mut Scanner<'_>, (white, black)| t.eat(white) && sign(t) && t.eat(black);
    text.attempt(|t| {
        let is_score = SCORES.iter().any(|&both| t.attempt(|t| score(t, both)));
        let found = is_score || t.eat("1/2") || t.eat("½") || t.eat("*");
        t.eat(".");
        found && t.at_end_of_word()
    })
}

/// `0-0`, with which both castlings start.
pub fn castling(text: &mut Scanner<'_>) -> bool {
    text.attempt(|t| zero(t) && dash_zero(t))
}

/// `-0`
pub fn dash_zero(text: &mut Scanner<'_>) -> bool {
    text.attempt(|t| dash(t) && zero(t))
}

fn zero(text: &mut Scanner<'_>) -> bool {
    text.eat_spaced(|c| c == '0' || c == 'O')
}

/// A piece's letter, or the Russian king's two. B and C may be files instead.
pub fn piece_name(text: &mut Scanner<'_>) -> bool {
    text.attempt(|t| match t.take(|_| true) {
        Some('K' | 'N') => {
            t.eat("P");
            true
        }
        Some('B' | 'C') => !t.sees(|c| c.is_ascii_digit()),
        letter => matches!(letter, Some('Q' | 'R' | 'P')),
    })
}

/// Blanks count only around a sign, so that `e4 e5` is never one move.
pub fn sign(text: &mut Scanner<'_>) -> bool {
    let found = dash(text) || text.eat_spaced(|c| c == ':');
    if found {
        text.skip_blanks();
    }
    found
}

/// One dash, or a long one typed as `--`.
fn dash(text: &mut Scanner<'_>) -> bool {
    let found = text.eat_spaced(|c| c == '-');
    while found && text.eat("-") {}
    found
}

/// A piece's letter that ends the move, with or without `=`.
pub fn promotion_letter(text: &mut Scanner<'_>) -> Option<char> {
    let mut ahead = *text;
    ahead.eat_spaced(|c| c == '=');
    ahead.skip_blanks();
    let letter = ahead.take(|c| matches!(c, 'Q' | 'R' | 'B' | 'C' | 'N' | 'K' | 'P'))?;
    if !end_of_move(&mut ahead) {
        return None;
    }
    *text = ahead;
    Some(if letter == 'C' { 'B' } else { letter }) // C is the Russian bishop
}

/// `e4`, `Nf3`, `exd5` or `R1e2`, which no one can play without a move generator.
pub fn short_move(text: &mut Scanner<'_>) -> bool {
    let file = |t: &mut Scanner<'_>| t.take(|c| matches!(c, 'A'..='H')).is_some();
    let rank = |t: &mut Scanner<'_>| t.take(|c| matches!(c, '1'..='8')).is_some();
    let arrival = |t: &mut Scanner<'_>| {
        t.eat(":");
        file(t) && rank(t) && (promotion_letter(t).is_some() || end_of_move(t))
    };
    text.attempt(|t| {
        piece_name(t);
        t.attempt(arrival) || ((file(t) || rank(t)) && arrival(t))
    })
}

/// Skips any marks, and tells whether the move ends there.
pub fn end_of_move(text: &mut Scanner<'_>) -> bool {
    if text.0.is_empty() {
        return true; // the quick way for a move that ends its line
    }
    while text.attempt(mark) {}
    ends_after_dots(text)
}

/// A dot, or an evaluation that stands apart from its move. `=+` is read as `=` and a lone `+`.
pub fn filler(text: &mut Scanner<'_>) -> bool {
    let sign = |t: &mut Scanner<'_>| evaluation(t) || t.eat("+");
    let signs = |t: &mut Scanner<'_>| {
        let found = sign(t);
        while sign(t) {}
        found && ends_after_dots(t)
    };
    text.eat(".") || text.attempt(signs)
}

/// Skips any dots, and tells whether the word ends there. A comma or a `*` may be joined to it.
fn ends_after_dots(text: &mut Scanner<'_>) -> bool {
    while text.eat(".") {}
    !text.sees(|c| !matches!(c, ' ' | ',' | '*'))
}

fn mark(text: &mut Scanner<'_>) -> bool {
    text.skip_blanks();
    if evaluation(text) {
        return true;
    }
    match text.take(|_| true) {
        Some('E') => [".P.", ". P.", ".P", "P"].iter().any(|rest| text.eat(rest)),
        sign => matches!(
            sign,
            Some('+' | '#' | ':' | '!' | '?' | '†' | '‡' | '‼' | '⁇' | '⁈' | '⁉' | '□')
        ),
    }
}

/// A book's verdict on the position. None ends before a `/`: `+-/+` is a check, and then `-/+`.
pub fn evaluation(text: &mut Scanner<'_>) -> bool {
    const SIGNS: &[&str] =
        &["=", "+=", "+/=", "=/+", "+-", "-+", "+/-", "-/+", "±", "∓", "⩲", "⩱", "∞", "=/∞", "≈"];
    let sees_a_sign = text.sees(|c| !c.is_ascii_alphanumeric()); // spares most moves the search
    sees_a_sign && SIGNS.iter().any(|sign| text.attempt(|t| t.eat(sign) && !t.sees(|c| c == '/')))
}
