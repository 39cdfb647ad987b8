//! A cursor over text. It sees each character in its plain spelling, and passes over
//! the blanks behind whatever it reads. A method that finds nothing consumes nothing.

use super::letters::{is_quote, plain};
use crate::text::is_blank;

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

    /// Whether what was read of `text` ends with a blank.
    pub fn is_past_a_blank(self, text: &str) -> bool {
        text[..text.len() - self.0.len()].ends_with(is_blank)
    }

    pub fn at_end(self) -> bool {
        self.0.is_empty()
    }

    pub fn sees(mut self, pattern: &str) -> bool {
        self.eat(pattern)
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

    pub fn number(&mut self) -> Option<usize> {
        let (number, rest) = split_number(self.0)?;
        *self = Scanner::new(rest);
        Some(number)
    }

    /// The text between quotes, if nothing follows them.
    pub fn quoted(mut self) -> Option<&'a str> {
        if !self.eat("\"") {
            return None;
        }
        let (inside, after) = self.0.split_once(is_quote)?;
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

/// The number that starts `text`, and what follows it. One too large for `usize` stays too large.
pub fn split_number(text: &str) -> Option<(usize, &str)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then(|| (digits.parse().unwrap_or(usize::MAX), rest))
}
