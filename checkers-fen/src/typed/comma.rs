//! Finds a comma typed for the colon, which can pass for a square: `W:W18,B8` would put a white
//! man on b8.

use super::scanner::Scanner;

/// The item that starts a side's list behind a comma, where that side has no list of its own.
pub fn for_colon(fen: &str) -> Option<&str> {
    let mut fields = (0..).zip(fen.split(':').map(Scanner::new));
    // A lone letter in the first field is the turn.
    let lacks = |side| {
        !fields.clone().any(|(i, mut field)| {
            field.eat(side) && (i > 0 || !(field.at_end() || field.sees(",")))
        })
    };
    let (lacks_white, lacks_black) = (lacks("W"), lacks("B"));
    fields.find_map(|(_, mut field)| {
        let is_list = field.eat("W") || field.eat("B");
        let items = field.rest().split(',').map(Scanner::new);
        let is_numbers =
            items.clone().enumerate().all(|(i, item)| (i > 0 && item.sees("B")) || !is_named(item));
        let starts_list = |item: &Scanner<'_>| {
            (lacks_white && item.sees("W")) || (lacks_black && is_blacks_list(*item, is_numbers))
        };
        items.skip(1).find(starts_list).filter(|_| is_list).map(Scanner::rest)
    })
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
