//! A cursor over one line. It sees each character in its plain spelling.

use super::letters::plain;
use crate::text::is_blank;

/// What is still unread.
#[derive(Clone, Copy)]
pub struct Scanner<'a>(pub &'a str);

impl<'a> Scanner<'a> {
    /// Goes to the next word, if there is one, and gives its start.
    pub fn next_word(&mut self) -> Option<Scanner<'a>> {
        self.skip_blanks();
        (!self.0.is_empty()).then_some(*self)
    }

    /// What was typed from `start` up to the first blank or comma not yet read. A comma at the
    /// start is part of the word.
    pub fn word_since<'b>(self, start: Scanner<'b>) -> &'b str {
        let unread =
            if self.0.len() == start.0.len() { self.0.trim_start_matches(',') } else { self.0 };
        let after = unread.trim_start_matches(|c| !is_blank(c) && c != ',');
        &start.0[..start.0.len() - after.len()]
    }

    /// Consumes the word that starts here.
    pub fn take_word(&mut self) -> &'a str {
        let word = self.word_since(*self);
        self.0 = &self.0[word.len()..];
        word
    }

    pub fn at_end_of_word(self) -> bool {
        !self.sees(|c| c != ' ')
    }

    pub fn sees(mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.take(wanted).is_some()
    }

    /// Consumes the next character, if it is wanted.
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let mut chars = self.0.chars();
        let taken = chars.next().map(plain).filter(|&c| wanted(c))?;
        self.0 = chars.as_str();
        Some(taken)
    }

    pub fn skip_blanks(&mut self) {
        while self.take(|c| c == ' ').is_some() {}
    }

    /// Consumes a number of any length. One too large for `usize` stays too large.
    pub fn number(&mut self) -> Option<usize> {
        let (digits, rest) = self.0.split_at(self.0.bytes().take_while(u8::is_ascii_digit).count());
        self.0 = rest;
        (!digits.is_empty()).then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// Consumes `pattern`, or nothing.
    pub fn eat(&mut self, pattern: &str) -> bool {
        self.attempt(|text| pattern.chars().all(|wanted| text.take(|c| c == wanted).is_some()))
    }

    /// Consumes one wanted character with the blanks before it, or nothing.
    pub fn eat_spaced(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.attempt(|text| {
            text.skip_blanks();
            text.take(wanted).is_some()
        })
    }

    /// Runs `rule`, and undoes its reading if it fails.
    pub fn attempt(&mut self, rule: impl FnOnce(&mut Scanner<'a>) -> bool) -> bool {
        let before = *self;
        let found = rule(self);
        if !found {
            *self = before;
        }
        found
    }
}
