//! The main line, word by word: moves, with their numbers and commas, and a result.

use shared_grid::Square;

use super::scanner::Scanner;
use super::{check, notation, spelling};
use crate::solution::{Board, Castling, Move};
use crate::text::Refusal;

const STRAY_NUMBER: &str = "not a move, and a number without a dot must stand before one";

pub struct Game<'a> {
    board: Board,
    /// The moves so far, in the statement's form.
    moves: String,
    last: Word<'a>,
}

/// The kinds of word that limit what may follow.
#[derive(Clone, Copy)]
enum Word<'a> {
    Move,
    /// A number with no dot, and where it stands. Alone it may be a move, such as `5254`.
    Number {
        value: usize,
        line: usize,
        text: &'a str,
    },
    Result,
    /// Dots or an evaluation. What follows is judged by the word before.
    Filler,
    Other,
}

impl<'a> Game<'a> {
    pub fn start() -> Game<'a> {
        Game { board: Board::start(), moves: String::new(), last: Word::Other }
    }

    pub fn read(&mut self, line: usize, stretch: &'a str) -> Result<(), Refusal> {
        let mut text = Scanner(stretch);
        while let Some(start) = text.next_word() {
            let word = self.word(line, &mut text);
            let word = word.map_err(|cause| Refusal::at(line, text.word_since(start), cause))?;
            match (self.last, word) {
                (_, Word::Move) => {}
                (_, Word::Filler) => continue,
                // The number of the move that was never made.
                (Word::Number { value, .. }, Word::Result) if value == self.due_number() => {}
                _ => self.refuse_stray_number()?,
            }
            self.last = word;
        }
        Ok(())
    }

    /// One move a line, as a jury writes it.
    pub fn finish(self) -> Result<String, Refusal> {
        self.refuse_stray_number()?;
        Ok(self.moves)
    }

    fn word(&mut self, line: usize, text: &mut Scanner<'a>) -> Result<Word<'a>, String> {
        let start = *text;
        if matches!(self.last, Word::Result) {
            Err("text follows the game's result; give one game only".into())
        } else if text.sees(|c| c.is_ascii_alphabetic()) {
            self.play(text) // the quick way for most words
        } else if spelling::result(text) {
            Ok(Word::Result)
        } else if spelling::move_number(text) || (matches!(self.last, Word::Move) && text.eat(","))
        {
            Ok(Word::Other)
        } else if let Some(value) = spelling::number_without_dot(text) {
            Ok(Word::Number { value, line, text: &start.0[..start.0.len() - text.0.len()] })
        } else if !self.moves.is_empty() && spelling::filler(text) {
            Ok(Word::Filler)
        } else {
            self.play(text)
        }
    }

    fn play(&mut self, text: &mut Scanner<'_>) -> Result<Word<'a>, String> {
        let next = check::playable(&self.board, notation::read_move(text)?)?;
        write(&self.board, next, &mut self.moves);
        self.board.play(next);
        Ok(Word::Move)
    }

    fn due_number(&self) -> usize {
        self.moves.lines().count() / 2 + 1
    }

    fn refuse_stray_number(&self) -> Result<(), Refusal> {
        match self.last {
            Word::Number { line, text, .. } => Err(Refusal::at(line, text, STRAY_NUMBER)),
            _ => Ok(()),
        }
    }
}

/// Adds the line for a move that is about to be played on `board`.
fn write(board: &Board, next: Move, moves: &mut String) {
    let Move { from, to, promotion } = next;
    let is_by = |kind| board.at(from) == Some([kind, board.turn]);
    if is_by('K') && next == Castling::short(board.turn).king {
        moves.push_str("0-0");
    } else if is_by('K') && next == Castling::long(board.turn).king {
        moves.push_str("0-0-0");
    } else {
        let takes = board.at(to).is_some() || (is_by('P') && from.col() != to.col());
        write_square(from, moves);
        moves.push(if takes { ':' } else { '-' });
        write_square(to, moves);
        if let Some(kind) = promotion {
            moves.push(kind);
        }
    }
    moves.push('\n');
}

/// `Square`'s `Display` gives the same name, but formatting is slow for a loop this hot.
fn write_square(square: Square, moves: &mut String) {
    moves.push(char::from(b'A' + square.col() as u8));
    moves.push(char::from(b'8' - square.row() as u8));
}
