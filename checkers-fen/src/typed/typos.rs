//! Finds the typos that would pass for another position, because a square's name can look like
//! the start of a field.

use shared_grid::Square;

use super::scanner::Scanner;
use super::spelling::at_end_of_list;

/// The item that starts a side's list behind a comma, where that side has no list of its own:
/// `W:W18,B8` would put a white man on b8.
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

/// The `B6` that opens a list, and its number, where all other squares have names. It may be `Bb6`
/// less a letter: `W:Wc3:b6,d6` would put a man on square 6, which is c7.
pub fn lost_letter(fen: &str) -> Option<(&str, usize)> {
    let lists = fen.split(':').filter_map(items);
    let squares = lists.flatten().filter(|&item| !at_end_of_list(item));
    let names = squares.clone().filter(|&square| is_named(square)).count();
    if names == 0 || squares.count() != names + 1 {
        return None;
    }
    fen.split(':').map(Scanner::new).find_map(|mut field| {
        let item = field.item();
        let is_blacks = field.eat("B");
        let number = field.number()?;
        let is_whole_item = field.sees(",") || at_end_of_list(field);
        let is_dark_square = is_blacks && is_whole_item && [2, 4, 6, 8].contains(&number);
        is_dark_square.then_some((item, number))
    })
}

/// One move counter without the other, in a position that is otherwise sound. lidraughts writes
/// both or neither, and `W:Wa1:Bf2:h8` would lose the man on h8.
pub fn lone_counter(fen: &str) -> Option<&str> {
    let counter = |letter| fen.split(':').map(Scanner::new).find(|field| field.sees(letter));
    counter("H").xor(counter("F")).map(Scanner::item)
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
    item.square_name().and_then(|(file, rank)| Square::from_name(file, rank)).is_some()
}
