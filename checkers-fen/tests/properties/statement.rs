//! The statement to the letter: a turn and two lists, neither empty, with no square twice.
//!
//! It also allows a final colon, which is doubtful, for a user may have stored such a case.

use itertools::Itertools;

use crate::positions::Position;

/// The diagram by the table of numbers, or the rule that `input` breaks.
pub fn answer(input: &str) -> Result<String, String> {
    let fields = input.strip_suffix(':').unwrap_or(input).split(':').collect_vec();
    let ["W" | "B", first, second] = fields[..] else {
        return Err("the input is not a turn and two lists".into());
    };
    let mut position = Position::empty();
    for side in ['W', 'B'] {
        let list = first.strip_prefix(side).or(second.strip_prefix(side));
        for item in list.ok_or(format!("{side} has no list"))?.split(',') {
            let kings = item.strip_prefix('K');
            let number = |text: &str| (1..=32).find(|number: &usize| number.to_string() == text);
            let squares = match kings.unwrap_or(item).split('-').map(number).collect_vec()[..] {
                [Some(only)] => &mut position.0[only..=only],
                [Some(low), Some(high)] if low <= high => &mut position.0[low..=high],
                _ => return Err(format!("{item:?} is no square or range")),
            };
            if squares.iter().any(|&square| square != '#') {
                return Err(format!("{item:?} lists a square again"));
            }
            squares.fill(if kings.is_some() { side } else { side.to_ascii_lowercase() });
        }
    }
    Ok(position.diagram())
}

#[test]
fn near_misses_break_the_statement() {
    let strays = "W1:B2|W:W1|W:W1:B|W:W1:W2|w:W1:B2|W:W01:B2|W:W1:B1|W:W1-3,K2:B9|W:W3-1:B9|W:W33:B1|W:W1, 2:B3|W:W1:B2.|W:Wa1:B2";
    for input in strays.split('|') {
        assert!(answer(input).is_err(), "{input}");
    }
}
