//! A cursor over one line. It sees each character in its plain spelling, and keeps
//! the typed text for messages.

use crate::judge::is_blank;
use crate::spelling::plain;

#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    /// The line from the start of the current word.
    from_word: &'a str,
    /// What is still unread.
    rest: &'a str,
    /// The first unread character, made plain.
    next: Option<char>,
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str) -> Scanner<'a> {
        Scanner { from_word: line, rest: line, next: line.chars().next().map(plain) }
    }

    /// Goes to the next word, if there is one.
    pub fn next_word(&mut self) -> bool {
        self.skip_blanks();
        self.from_word = self.rest;
        self.next.is_some()
    }

    /// The current word as it was typed, up to the first blank not yet read.
    pub fn word(&self) -> &'a str {
        let after = self.rest.trim_start_matches(|c| !is_blank(c));
        &self.from_word[..self.from_word.len() - after.len()]
    }

    pub fn at_end_of_word(&self) -> bool {
        !self.sees(|c| c != ' ')
    }

    pub fn sees(&self, wanted: impl Fn(char) -> bool) -> bool {
        self.next.map_or(false, wanted)
    }

    /// Consumes the next character, if it is wanted.
    pub fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let taken = self.next.filter(|&c| wanted(c))?;
        self.advance();
        Some(taken)
    }

    #[inline(never)] // keeps `take` small enough to inline
    fn advance(&mut self) {
        let mut chars = self.rest.chars();
        chars.next();
        self.rest = chars.as_str();
        self.next = chars.next().map(plain);
    }

    pub fn skip_blanks(&mut self) {
        while self.take(|c| c == ' ').is_some() {}
    }

    /// Consumes a number of any length. One too large for `usize` stays too large.
    pub fn number(&mut self) -> Option<usize> {
        let mut number = None;
        while let Some(digit) = self.take(|c| c.is_ascii_digit()) {
            let tens = number.unwrap_or(0_usize).saturating_mul(10);
            number = Some(tens.saturating_add(digit as usize - '0' as usize));
        }
        number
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
