//! Every tolerated spelling of a position: either letter case, Cyrillic letters,
//! any dash or quote, blanks between the parts, an odd turn, empty lists, algebraic
//! squares, move counters and final punctuation.

use crate::judge::is_blank;

/// The character that the statement would use in place of `c`.
fn plain(c: char) -> char {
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

/// Reads text from left to right, passing over the blanks after each thing it reads.
/// A method that finds nothing consumes nothing.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(&'a str);

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Scanner<'a> {
        Scanner(text.trim_start_matches(is_blank))
    }

    /// What is still unread.
    pub fn rest(self) -> &'a str {
        self.0
    }

    /// The item of a list that starts here, as it was typed.
    pub fn item(self) -> &'a str {
        self.0.split(&[',', ':']).next().filter(|item| !item.is_empty()).unwrap_or(self.0)
    }

    pub fn at_end(self) -> bool {
        self.0.is_empty()
    }

    /// A list may be empty, or end with a comma.
    pub fn at_end_of_list(mut self) -> bool {
        self.0.starts_with([':', '.']) || {
            self.eat(",");
            self.at_end()
        }
    }

    /// Skips one field that gives the turn: a colour, `?` or nothing, then a colon.
    pub fn turn(&mut self) -> bool {
        let mut ahead = *self;
        let _ = ahead.eat("W") || ahead.eat("B") || ahead.eat("?");
        let found = ahead.colon();
        if found {
            *self = ahead;
        }
        found
    }

    /// The dash of a range. A range of kings may repeat its K.
    pub fn range_dash(&mut self, king: bool) -> bool {
        (king && self.eat("-K")) || self.eat("-")
    }

    /// A colon between fields. The one before a move counter belongs to the ending.
    pub fn colon(&mut self) -> bool {
        let mut ahead = *self;
        !(ahead.eat(":H") || ahead.eat(":F")) && self.eat(":")
    }

    /// Skips the move counters of lidraughts (`:H0:F1`) and final punctuation.
    pub fn ending(&mut self) {
        for counter in [":H", ":F"] {
            let mut ahead = *self;
            if ahead.eat(counter) && ahead.number().is_some() {
                *self = ahead;
            }
        }
        self.eat(":");
        let _ = self.eat(".") || self.eat(",");
    }

    /// A letter and a number, on the board or not.
    pub fn square_name(&mut self) -> Option<(char, usize)> {
        let mut chars = self.0.chars();
        let file = chars.next().map(plain).filter(char::is_ascii_alphabetic)?;
        let mut ahead = Scanner(chars.as_str());
        let rank = ahead.number()?;
        *self = ahead;
        Some((file, rank))
    }

    /// A number of any length. One too large for `usize` stays too large.
    pub fn number(&mut self) -> Option<usize> {
        let length = self.0.bytes().take_while(u8::is_ascii_digit).count();
        let (digits, rest) = self.0.split_at(length);
        *self = Scanner::new(rest);
        (length > 0).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// The text between quotes, if nothing follows them.
    pub fn quoted(mut self) -> Option<&'a str> {
        if !self.eat("\"") {
            return None;
        }
        let (inside, after) = self.0.split_once(|c| plain(c) == '"')?;
        Scanner::new(after).at_end().then_some(inside)
    }

    /// Consumes `pattern`, with any blanks after its characters.
    pub fn eat(&mut self, pattern: &str) -> bool {
        let mut ahead = *self;
        for wanted in pattern.chars() {
            let mut chars = ahead.0.chars();
            if chars.next().map(plain) != Some(wanted) {
                return false;
            }
            ahead = Scanner::new(chars.as_str());
        }
        *self = ahead;
        true
    }
}
