//! Every tolerated spelling of a cell: either letter case, Cyrillic letters, an
//! ellipsis, blanks between cells, and the `#` that checkers-fen draws.

use std::iter;

use crate::judge::is_blank;

/// The characters that the statement would use in place of `c`.
pub fn plain(c: char) -> impl Iterator<Item = char> {
    let (plain, count) = match c {
        '#' => ('.', 1),
        '…' => ('.', 3),
        'В' | 'в' | 'Ь' | 'ь' => ('B', 1), // Cyrillic
        _ if is_blank(c) => (c, 0),
        _ => (c.to_ascii_uppercase(), 1),
    };
    iter::repeat(plain).take(count)
}
