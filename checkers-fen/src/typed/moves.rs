//! Finds a move that only a 10x10 board has. With no GameType tag, nothing else may show the board.

use super::letters::plain;
use super::scanner::split_number;
use crate::text::is_blank;

/// The first move in `text` that names a square from 33 to 50.
pub fn on_ten_by_ten(mut text: &str) -> Option<&str> {
    loop {
        let start = &text[text.find(|c: char| c.is_ascii_digit())?..];
        let squares;
        (squares, text) = chain(start)?;
        // A lone number is a move's number or a mark. With 0 it is a score, and over 50 a date.
        let is_move = squares.count > 1 && squares.lowest >= 1;
        if is_move && (33..=50).contains(&squares.highest) {
            return Some(&start[..start.len() - text.len()]);
        }
    }
}

struct Numbers {
    count: usize,
    lowest: usize,
    highest: usize,
}

/// The numbers at the start of `text` that signs join, as in `28x17x6`, and what follows them.
fn chain(text: &str) -> Option<(Numbers, &str)> {
    let (first, mut rest) = split_number(text)?;
    let mut all = Numbers { count: 1, lowest: first, highest: first };
    while let Some((number, after)) = next_square(rest) {
        all.count += 1;
        all.lowest = all.lowest.min(number);
        all.highest = all.highest.max(number);
        rest = after;
    }
    Some((all, rest))
}

/// The number behind a sign, and what follows it. In `22-18: 33. 11-15` the 33 only numbers the
/// next move, but one digit may be padded, as in `45- 7`.
fn next_square(text: &str) -> Option<(usize, &str)> {
    let is_sign = |c| matches!(plain(c), '-' | ':' | 'X' | '×' | 'х' | 'Х');
    let after_sign =
        text.trim_start_matches(is_blank).strip_prefix(is_sign)?.trim_start_matches(is_sign);
    let (value, rest) = split_number(after_sign.trim_start_matches(is_blank))?;
    let sign_ends_a_word = text.starts_with(is_sign) && after_sign.starts_with(is_blank);
    let is_move_number = sign_ends_a_word && value > 9 && rest.starts_with('.');
    (!is_move_number).then_some((value, rest))
}
