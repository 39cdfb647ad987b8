//! Finds a comma typed for the colon, which can pass for a square: `W:W18,B8` would put a white
//! man on b8.

use super::scanner::Scanner;

/// The item that starts a side's list behind a comma, where that side has no list of its own.
pub fn comma_for_colon(fen: &str) -> Option<&str> {
    let lacks_white = !has_list(fen, "W");
    let lacks_black = !has_list(fen, "B");
    fen.split(':').filter_map(items).find_map(|items| {
        let among_numbers = are_numbers(items.clone());
        let starts_list = |item: &Scanner<'_>| {
            (lacks_white && item.sees("W")) || (lacks_black && is_blacks_list(*item, among_numbers))
        };
        items.skip(1).find(starts_list).map(Scanner::rest)
    })
}

fn has_list(fen: &str, side: &str) -> bool {
    fen.split(':').map(Scanner::new).enumerate().any(|(i, mut field)| {
        let has_letter = field.eat(side);
        let is_the_turn = i == 0 && (field.at_end() || field.sees(","));
        has_letter && !is_the_turn
    })
}

/// The items of a field, if it is a list.
fn items(field: &str) -> Option<impl Iterator<Item = Scanner<'_>> + Clone> {
    let mut field = Scanner::new(field);
    let is_list = field.eat("W") || field.eat("B");
    is_list.then(|| field.rest().split(',').map(Scanner::new))
}

/// Whether a list names no square by its letter, but for the `B` items that are in doubt.
fn are_numbers<'a>(items: impl Iterator<Item = Scanner<'a>>) -> bool {
    items.enumerate().all(|(i, item)| (i > 0 && item.sees("B")) || !is_named(item))
}

/// `BK8` and `Bb8` are no squares. Among numbers neither is `B8` or `b1-12`, but `b8` stays one.
fn is_blacks_list(mut item: Scanner<'_>, among_numbers: bool) -> bool {
    let (has_letter, is_capital) = (item.sees("B"), item.rest().starts_with(char::is_uppercase));
    has_letter
        && (item.square_name().is_none() || (among_numbers && (is_capital || item.sees("-"))))
}

fn is_named(mut item: Scanner<'_>) -> bool {
    item.eat("K");
    item.square_name().is_some()
}
