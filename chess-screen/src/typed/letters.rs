//! The characters that people type in place of the statement's.

use crate::text::is_blank;

/// The character that the statement would use in place of `c`.
pub fn plain(c: char) -> char {
    match c {
        'x' | 'X' => ':',
        _ if c.is_ascii_graphic() => c.to_ascii_uppercase(),
        _ if is_blank(c) => ' ',
        '×' | 'Х' | 'х' => ':',
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '…' => '.',
        '“' | '”' | '„' | '«' | '»' => '"',
        // Cyrillic letters that look like Latin ones.
        'А' | 'а' => 'A',
        'В' | 'в' | 'Ь' | 'ь' => 'B',
        'С' | 'с' => 'C',
        'Е' | 'е' => 'E',
        'Н' | 'н' => 'H',
        'О' | 'о' => 'O',
        'Р' | 'р' => 'P',
        // Russian piece names, and figurines.
        'Ф' | 'ф' | '♕' | '♛' => 'Q',
        'Л' | 'л' | '♖' | '♜' => 'R',
        'К' | 'к' | '♘' | '♞' => 'N',
        'П' | 'п' | '♙' | '♟' => 'P',
        '♗' | '♝' => 'B',
        '♔' | '♚' => 'K',
        _ => c,
    }
}
