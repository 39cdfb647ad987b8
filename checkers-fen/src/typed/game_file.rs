//! Finds the one position in the input: a bare line, or the FEN tag of a game file.
//!
//! Of a game file it reads the FEN and GameType tags. It looks at the rest only to see that no
//! second position stands there and, if no GameType names the board, no move of a larger one.

use super::fen::{self, SECOND_POSITION};
use super::main_line::MainLine;
use super::moves;
use super::pdn::{parts, Kind, Part};
use super::scanner::Scanner;
use crate::text::{lines, Refusal};

/// English, pool, Russian, Brazilian and Czech draughts share the statement's board.
const GAME_TYPES: [usize; 5] = [21, 23, 25, 26, 29];

pub fn find_position(input: &str) -> Result<Part<'_>, Refusal> {
    let live = parts(input).filter(|part| part.kind != Kind::Comment);
    let is_game_file = live.clone().any(|part| part.kind == Kind::Tag);
    for comment in parts(input).filter(Part::is_open_comment) {
        check_open_comment(comment, is_game_file).map_err(|cause| refuse(comment, cause))?;
    }
    let position = if is_game_file { find_tag(live)? } else { find_bare(live)? };
    position.ok_or_else(|| why_no_position(input, is_game_file))
}

fn why_no_position(input: &str, is_game_file: bool) -> Refusal {
    let hidden = parts(input).filter(|part| part.kind == Kind::Comment).filter(holds_fen).last();
    match (hidden, lines(input).next()) {
        (Some(comment), _) => refuse(comment, "the only FEN stands in a comment"),
        (_, Some((line, first))) if is_game_file => {
            Refusal::at(line, first, "this starts a file with no tag like [FEN \"W:W18:B1\"]")
        }
        (_, Some((line, first))) => Refusal::at(line, first, "the input holds only comments"),
        _ => Refusal("the input is empty; expected a position such as W:W18,K24:B1-12".into()),
    }
}

/// A game may be cut off in a comment, for its tag shows where the position ends. A bare line does
/// not, and on an English keyboard `{` is next to the colon.
fn check_open_comment(comment: Part<'_>, is_game_file: bool) -> Result<(), &'static str> {
    if holds_fen(&comment) {
        Err("a comment is left open, and a FEN tag stands in it; add }")
    } else if !is_game_file {
        Err("a comment is left open; close it or delete it, unless the { is a typo")
    } else {
        Ok(())
    }
}

fn holds_fen(comment: &Part<'_>) -> bool {
    comment.text.split('[').any(|text| tag(text, "FEN").is_some())
}

fn find_bare<'a>(parts: impl Iterator<Item = Part<'a>>) -> Result<Option<Part<'a>>, Refusal> {
    let unquote = |part: Part<'a>| Part {
        text: Scanner::new(part.text).quoted().unwrap_or(part.text),
        ..part
    };
    let mut parts = parts.map(unquote);
    match (parts.next(), parts.next()) {
        // A fault in the first line is the one to report.
        (Some(first), Some(extra)) if fen::is_position(first.text) => {
            let stray = "text follows the position, which must be alone and on one line";
            // The end of a line that was broken in two, such as `:B12,16`, can pass for a position.
            let continues = fen::is_position(&[first.text, extra.text].concat());
            let is_second = fen::is_position(extra.text) && !continues;
            Err(refuse(extra, if is_second { SECOND_POSITION } else { stray }))
        }
        (first, _) => Ok(first),
    }
}

fn find_tag<'a>(
    parts: impl Iterator<Item = Part<'a>> + Clone,
) -> Result<Option<Part<'a>>, Refusal> {
    let mut position = None;
    let mut has_game_type = false;
    for part in parts.clone() {
        if let Some(value) = tag(part.text, "FEN") {
            match value.quoted() {
                Some(_) if position.is_some() => return Err(refuse(part, SECOND_POSITION)),
                Some(text) => position = Some(Part { text, ..part }),
                None => return Err(refuse(part, "a broken tag; write [FEN \"W:W18:B1\"]")),
            }
        } else if let Some(value) = tag(part.text, "GAMETYPE") {
            check_game_type(value).map_err(|cause| refuse(part, cause))?;
            has_game_type = true;
        } else if fen::is_position(part.text) {
            return Err(refuse(
                part,
                "a position outside the FEN tag; give one bare line or one tag",
            ));
        }
    }
    if !has_game_type {
        // The game of this position stands below it.
        check_moves(parts.skip_while(|part| tag(part.text, "FEN").is_none()))?;
    }
    Ok(position)
}

fn check_moves<'a>(parts: impl Iterator<Item = Part<'a>>) -> Result<(), Refusal> {
    let cause = "this looks like a move of a 10x10 game, and only 8x8 boards are drawn; \
                 if it is none, a tag such as [GameType \"25\"] settles it";
    let mut main_line = MainLine::default();
    for part in parts {
        if let Some(text) = main_line.read(part).into_iter().find_map(moves::on_ten_by_ten) {
            return Err(refuse(Part { text, ..part }, cause));
        }
    }
    Ok(())
}

/// The long form is `25,W,8,8,A0,0`: game, first mover, width, height, notation, mirroring.
fn check_game_type(mut value: Scanner<'_>) -> Result<(), &'static str> {
    value.eat("\"");
    let fields = || value.rest().split(',').map(|field| Scanner::new(field).number());
    if !matches!(fields().next(), Some(Some(game)) if GAME_TYPES.contains(&game)) {
        Err("only game types 21, 23, 25, 26 and 29 have this board and numbering")
    } else if fields().skip(2).take(2).flatten().any(|size| size != 8) {
        Err("this board is not 8x8")
    } else if fields().skip(4).last() == Some(Some(1)) {
        Err("this board is mirrored, as the last field says")
    } else {
        Ok(())
    }
}

/// What follows the name, if `text` is the inside of a tag with just that name: `FEN2` is another.
fn tag<'a>(text: &'a str, name: &str) -> Option<Scanner<'a>> {
    let mut value = Scanner::new(text);
    let has_name = value.eat(name);
    let is_joined = !value.is_past_a_blank(text);
    let goes_on = |c: char| c.is_alphabetic() || (is_joined && (c.is_ascii_digit() || c == '_'));
    (has_name && !value.rest().starts_with(goes_on)).then_some(value)
}

fn refuse(part: Part<'_>, cause: &str) -> Refusal {
    Refusal::at(part.line, part.text, cause)
}
