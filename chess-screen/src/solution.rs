//! Replay chess moves from the starting position, and print the board.
//!
//! The moves are legal, so each just empties one square and fills another: with the same piece or,
//! in a promotion, with the one that the move names. Only two moves touch a third square, and the
//! board shows both without any history: a king goes two files only to castle, and a pawn steps
//! diagonally onto an empty square only to take en passant.

use shared_grid::{Square, SIZE};

pub fn solve(mut input: Vec<u8>) -> Option<String> {
    input.make_ascii_uppercase();
    let mut board = Board::start();
    let mut bare = Vec::new();
    for word in input.split(u8::is_ascii_whitespace) {
        let word = without_ending(word)?;
        // The sign in a move tells nothing that the board does not.
        bare.clear();
        bare.extend(word.iter().filter(|byte| byte.is_ascii_alphanumeric()));
        match bare.len() {
            0 => continue,
            2 if parts_between_dashes(word) > 2 => return None, // 0-0-0 with a Russian O
            _ => board.play(parse(&bare, board.turn)?)?,
        }
    }
    Some(board.screen())
}

/// As on the screen: one of `PRNBQK`, then the side, `w` or `b`.
pub type Piece = [char; 2];

#[derive(Clone, Copy, PartialEq)]
pub struct Move {
    pub from: Square,
    pub to: Square,
    pub promotion: Option<char>,
}

pub fn parse(word: &[u8], side: char) -> Option<Move> {
    let promotion = match word {
        b"00" | b"OO" => return Some(Castling::short(side).king),
        b"000" | b"OOO" => return Some(Castling::long(side).king),
        [_, _, _, _] => None,
        &[_, _, _, _, kind] if b"QRBN".contains(&kind) => Some(kind.into()),
        _ => return None,
    };
    let square = |s: &[u8]| Square::from_name(s[0].into(), s[1].checked_sub(b'0')?.into());
    Some(Move { from: square(word)?, to: square(&word[2..])?, promotion })
}

pub struct Castling {
    pub king: Move,
    pub rook: Move,
}

impl Castling {
    pub fn short(side: char) -> Castling {
        Castling { king: at_home(side, 'E', 'G'), rook: at_home(side, 'H', 'F') }
    }

    pub fn long(side: char) -> Castling {
        Castling { king: at_home(side, 'E', 'C'), rook: at_home(side, 'A', 'D') }
    }
}

/// A move between two files, along the side's own back rank.
fn at_home(side: char, from: char, to: char) -> Move {
    let square = |file| Square::from_name(file, if side == 'w' { 1 } else { 8 }).unwrap();
    Move { from: square(from), to: square(to), promotion: None }
}

pub struct Board {
    rows: [[Option<Piece>; SIZE]; SIZE],
    pub turn: char,
}

impl Board {
    pub fn start() -> Board {
        let mut rows = [[None; SIZE]; SIZE];
        for (col, kind) in "RNBQKBNR".chars().enumerate() {
            rows[0][col] = Some([kind, 'b']);
            rows[1][col] = Some(['P', 'b']);
            rows[6][col] = Some(['P', 'w']);
            rows[7][col] = Some([kind, 'w']);
        }
        Board { rows, turn: 'w' }
    }

    pub fn at(&self, square: Square) -> Option<Piece> {
        self.rows[square.row()][square.col()]
    }

    pub fn play(&mut self, next: Move) -> Option<()> {
        let Move { from, to, promotion } = next;
        let [kind, side] = self.rows[from.row()][from.col()].take()?;
        let enemy = if side == 'w' { 'b' } else { 'w' };
        let distance = (from.row().abs_diff(to.row()), from.col().abs_diff(to.col()));

        if kind == 'K' {
            // Castling brings the rook over the king.
            for Castling { king, rook } in [Castling::short(side), Castling::long(side)] {
                if next == king {
                    self.rows[from.row()].swap(rook.from.col(), rook.to.col());
                }
            }
        } else if kind == 'P' && distance == (1, 1) && self.at(to).is_none() {
            // En passant takes the pawn that stands beside. In a legal game it is always there;
            // checking that, and the distance, keeps an illegal move from removing a bystander.
            let passed = &mut self.rows[from.row()][to.col()];
            if *passed == Some(['P', enemy]) {
                *passed = None;
            }
        }
        self.rows[to.row()][to.col()] = Some([promotion.unwrap_or(kind), side]);
        self.turn = enemy;
        Some(())
    }

    pub fn screen(&self) -> String {
        let mut screen = String::new();
        for square in Square::all() {
            let empty = if square.is_dark() { '/' } else { '.' };
            screen.extend(self.at(square).unwrap_or([empty; 2]));
            if square.col() == SIZE - 1 {
                screen.push('\n');
            }
        }
        screen
    }
}

/// The word up to its last letter or digit, if no more than marks and filler follow.
fn without_ending(mut word: &[u8]) -> Option<&[u8]> {
    loop {
        word = match word {
            [] | [.., b'A'..=b'Z' | b'0'..=b'9'] => return Some(word),
            [rest @ .., mark] if mark.is_ascii_punctuation() => rest,
            [rest @ .., 0x00 | 0x1A] => rest, // NUL or Ctrl-Z
            [rest @ .., 0xC2, 0xA0] | [rest @ .., 0xA0] => rest, // a hard blank
            [rest @ .., 0xEF, 0xBB, 0xBF] => rest, // UTF-8's BOM
            [0xFF, 0xFE] | [0xFE, 0xFF] => &[], // UTF-16's, as a word alone
            // To pass over a Russian letter would lose a castling or a promotion.
            _ => return None,
        };
    }
}

/// A long dash ends in a byte from 0x90 to 0x97, both in UTF-8 and in Windows-1251.
fn parts_between_dashes(word: &[u8]) -> usize {
    let is_dash = |byte: &u8| matches!(byte, b'-' | 0x90..=0x97);
    word.split(is_dash).filter(|part| !part.is_empty()).count()
}
