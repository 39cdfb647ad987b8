//! Tells a `;` that may stand between moves from one that starts a comment.

use super::notation::read_move;
use super::part::{self, Part};
use super::scanner::Scanner;
use super::spelling;
use crate::text::is_blank;

pub const IN_DOUBT: &str = "moves follow this semicolon, so is it a comment or a separator? \
                            Remove it, or write the comment in {braces}";

/// Russian words that read as a promotion when they follow a move.
const PREPOSITIONS: [&str; 3] = ["в", "к", "с"];

/// Whether moves stand alone behind the `;` that starts `rest`, up to the next `;`, or long ones
/// outnumber the other words on the rest of the line. Move numbers, marks, closed comments and
/// variations are neither, as in any game.
pub fn may_separate_moves(mut rest: &str) -> bool {
    let behind = &rest[1..];
    if opens_with_prose(behind) && !behind.contains(';') {
        return false;
    }
    let (mut depth, mut tally) = (0, Tally::default());
    while !rest.is_empty() {
        let length = match part::first(rest, depth > 0) {
            Ok((Part::Semicolon, _)) if tally.has_only_moves() => return true,
            Ok((Part::Semicolon, _)) => 1,
            Ok((Part::Comment | Part::Mark, length)) => length,
            Ok((Part::VariationStart, length)) => {
                depth += 1;
                length
            }
            Ok((Part::VariationEnd, length)) => {
                depth -= 1;
                length
            }
            Ok((Part::Text, length)) if depth > 0 => length,
            Ok((Part::Text, length)) => {
                tally.add(&rest[..length]);
                length
            }
            // No game has this, so the rest of the line is plain words.
            Ok((Part::OpenComment | Part::Tag, _)) | Err(_) => {
                rest.split(|c| "{}()[];".contains(c)).for_each(|text| tally.add(text));
                return tally.has_mostly_long_moves();
            }
        };
        rest = &rest[length..];
    }
    tally.has_only_moves() || tally.has_mostly_long_moves()
}

/// Whether the first word is of letters, as `then` and `idea:` are. With a digit it may be a
/// mistyped move, and the only move without one is `O-O`.
fn opens_with_prose(text: &str) -> bool {
    let mut text = Scanner(text.trim_start_matches(is_blank));
    if spelling::castling(&mut text) {
        return false;
    }
    let word = text.take_word();
    word.starts_with(char::is_alphabetic) && !word.contains(char::is_numeric)
}

#[derive(Default)]
struct Tally {
    long_moves: usize,
    /// Such as `d4`, which in a comment as often names a square.
    short_moves: usize,
    /// The other words. A lone sign, such as a dash, is none.
    words: usize,
    /// Whether anything, word or sign, could not be read as part of a game.
    has_prose: bool,
}

impl Tally {
    fn has_only_moves(&self) -> bool {
        self.long_moves + self.short_moves > 0 && !self.has_prose
    }

    fn has_mostly_long_moves(&self) -> bool {
        self.long_moves > self.short_moves + self.words
    }

    /// A list may end with a full stop.
    fn add(&mut self, text: &str) {
        let mut text = Scanner(text.trim_end_matches(|c| c == '.' || is_blank(c)));
        while let Some(start) = text.next_word() {
            if stands_between_moves(&mut text) {
                continue;
            }
            if self.add_move(&mut text) {
                self.add_false_promotion(text.word_since(start));
            } else {
                self.add_prose(text.take_word());
            }
        }
    }

    /// Consumes and counts the move that starts `text`, if one does.
    fn add_move(&mut self, text: &mut Scanner<'_>) -> bool {
        if text.attempt(|t| read_move(t).is_ok()) {
            self.long_moves += 1;
        } else if spelling::short_move(text) {
            self.short_moves += 1;
        } else {
            return false;
        }
        true
    }

    /// What was read as a move's promotion may be a word. In `d2-d4 с ±` and `d2-d4 с. 25` it is
    /// plainly prose.
    fn add_false_promotion(&mut self, typed_move: &str) {
        let words: Vec<_> = typed_move.split(is_blank).filter(|word| !word.is_empty()).collect();
        let is_evaluation = |word| spelling::evaluation(&mut Scanner(word));
        match words[..] {
            [.., last] if PREPOSITIONS.contains(&last) => self.words += 1,
            [.., word, last] if PREPOSITIONS.contains(&word) && is_evaluation(last) => {
                self.add_prose(word)
            }
            [.., square, last] if square.ends_with(char::is_numeric) && is_initial(last) => {
                self.add_prose(last)
            }
            _ => {}
        }
    }

    /// The word may still be a move, if the next one only starts like a mark: `e7-e5 хуже`.
    fn add_prose(&mut self, word: &str) {
        self.has_prose = true;
        let is_move = self.add_move(&mut Scanner(word));
        if !is_move && word.contains(char::is_alphanumeric) {
            self.words += 1;
        }
    }
}

/// One letter and a dot, as in `R. Fischer`.
fn is_initial(word: &str) -> bool {
    let mut word = Scanner(word);
    word.take(char::is_alphabetic).is_some() && word.eat(".") && word.at_end_of_word()
}

fn stands_between_moves(text: &mut Scanner<'_>) -> bool {
    spelling::result(text)
        || spelling::move_number(text)
        || spelling::number_without_dot(text).is_some()
        || text.eat(",")
        || spelling::filler(text)
}
