//! Every tolerated spelling of a move: either letter case, Cyrillic letters, any
//! dash or capture sign or none, O for 0, move numbers, piece names, marks and a result.

use crate::judge::is_blank;

/// The character that the statement would use in place of `c`.
fn plain(c: char) -> char {
    match c {
        'x' | 'X' | 'х' | 'Х' | '×' => ':',
        _ if c.is_ascii() => c.to_ascii_uppercase(),
        '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' | '\u{ff0d}' => '-',
        '…' => '.',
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

/// Reads one line from left to right. A method that finds nothing consumes nothing.
#[derive(Clone, Copy)]
pub struct Scanner<'a> {
    /// The line from the start of the current word.
    from_word: &'a str,
    /// What is still unread.
    rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(line: &'a str) -> Scanner<'a> {
        Scanner { from_word: line, rest: line }
    }

    /// Goes to the next word, if there is one.
    pub fn next_word(&mut self) -> bool {
        self.skip(is_blank);
        self.from_word = self.rest;
        !self.rest.is_empty()
    }

    /// The current word as it was typed, up to the first blank not yet read.
    pub fn word(&self) -> &'a str {
        let after = self.rest.trim_start_matches(|c| !is_blank(c));
        &self.from_word[..self.from_word.len() - after.len()]
    }

    pub fn squares_in_word(&self) -> usize {
        let word = self.word().chars().map(plain);
        word.clone().zip(word.skip(1)).filter(|pair| matches!(pair, ('A'..='H', '1'..='8'))).count()
    }

    /// `12.`, `12...` or `12. ...`
    pub fn move_number(&mut self) -> bool {
        let found = self.attempt(|s| s.skip(|c| c.is_ascii_digit()) && s.eat(" ."));
        while found && self.eat(" .") {}
        found
    }

    pub fn result(&mut self) -> bool {
        const RESULTS: &[&str] =
            &["1 - 0", "0 - 1", "1 : 0", "0 : 1", "1/2 - 1/2", "1/2 : 1/2", "½ - ½", "½ : ½", "*"];
        !self.sees(|c| c.is_ascii_alphabetic())
            && RESULTS.iter().any(|result| self.attempt(|s| s.eat(result) && s.at_end_of_word()))
    }

    /// `0-0`, with which both castlings start.
    pub fn castling(&mut self) -> bool {
        self.attempt(|s| s.zero() && s.dash_zero())
    }

    /// `-0`
    pub fn dash_zero(&mut self) -> bool {
        self.attempt(|s| s.eat(" - ") && s.zero())
    }

    /// A piece's letter, or the Russian king's two. B and C may be files instead.
    pub fn piece_name(&mut self) {
        self.attempt(|s| match s.take(|_| true) {
            Some('K' | 'N') => {
                s.eat("P");
                true
            }
            Some('B' | 'C') => !s.sees(|c| c.is_ascii_digit()),
            letter => matches!(letter, Some('Q' | 'R' | 'P')),
        });
    }

    /// A letter and a number, on the board or not.
    pub fn square_name(&mut self) -> Option<(char, usize)> {
        let mut ahead = *self;
        let file = ahead.take(|c| c.is_ascii_alphabetic())?;
        let mut rank = ahead.digit()?;
        while let Some(digit) = ahead.digit() {
            rank = rank.saturating_mul(10).saturating_add(digit);
        }
        *self = ahead;
        Some((file, rank))
    }

    /// Blanks count only around a sign, so that `e4 e5` is never one move.
    pub fn sign(&mut self) {
        let _ = self.eat(" - ") || self.eat(" : ");
    }

    /// A piece's letter that ends the move, with or without `=`.
    pub fn promotion_letter(&mut self) -> Option<char> {
        let mut ahead = *self;
        ahead.eat(" =");
        ahead.skip(is_blank);
        let letter = ahead.take(|c| matches!(c, 'Q' | 'R' | 'B' | 'C' | 'N' | 'K' | 'P'))?;
        if !ahead.end_of_move() {
            return None;
        }
        *self = ahead;
        Some(if letter == 'C' { 'B' } else { letter }) // C is the Russian bishop
    }

    /// Skips any marks, and tells whether the word ends there.
    pub fn end_of_move(&mut self) -> bool {
        const MARKS: &[&str] = &[" +", " #", " :", " !", " ?", " E. P.", " E.P", " EP"];
        while !self.rest.is_empty() && MARKS.iter().any(|mark| self.eat(mark)) {}
        self.at_end_of_word()
    }

    fn at_end_of_word(&self) -> bool {
        !self.sees(|c| !is_blank(c))
    }

    fn zero(&mut self) -> bool {
        self.take(|c| c == '0' || c == 'O').is_some()
    }

    fn digit(&mut self) -> Option<usize> {
        self.take(|c| c.is_ascii_digit()).map(|c| c as usize - '0' as usize)
    }

    /// Consumes `pattern`. There a space means any blanks or none, and `-` one or more dashes.
    fn eat(&mut self, pattern: &str) -> bool {
        self.attempt(|s| {
            pattern.chars().all(|wanted| match wanted {
                ' ' => {
                    s.skip(is_blank);
                    true
                }
                '-' => s.skip(|c| c == '-'),
                _ => s.take(|c| c == wanted).is_some(),
            })
        })
    }

    /// Runs `rule`, and undoes its reading if it fails.
    fn attempt(&mut self, rule: impl FnOnce(&mut Scanner<'a>) -> bool) -> bool {
        let before = self.rest;
        let found = rule(self);
        if !found {
            self.rest = before;
        }
        found
    }

    /// Consumes a run of characters, and tells whether there was one.
    fn skip(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let before = self.rest.len();
        while self.take(&wanted).is_some() {}
        self.rest.len() < before
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let mut chars = self.rest.chars();
        let c = chars.next().map(plain).filter(|&c| wanted(c))?;
        self.rest = chars.as_str();
        Some(c)
    }

    fn sees(&self, wanted: impl Fn(char) -> bool) -> bool {
        self.rest.starts_with(|c| wanted(plain(c)))
    }
}
