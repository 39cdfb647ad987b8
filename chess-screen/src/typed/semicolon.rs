//! Tells a `;` that may stand between moves from one that starts a comment.

use super::notation::read_move;
use super::part::{self, Part};
use super::scanner::Scanner;
use super::spelling;
use crate::text::is_blank;

pub const IN_DOUBT: &str = "only moves follow this semicolon, so is it a comment or a separator? \
                            Remove it, or write the comment in {braces}";

/// Whether there are moves behind the `;` that starts `rest`, and no prose before the next `;`.
/// Move numbers, marks, closed comments and variations may stand among them, as in any game.
pub fn may_separate_moves(mut rest: &str) -> bool {
    let (mut depth, mut has_moves) = (0, false);
    while !rest.is_empty() {
        let length = match part::first(rest, depth > 0) {
            Ok((Part::Semicolon, _)) if has_moves => break,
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
                match count_moves(&rest[..length]) {
                    Some(count) => has_moves |= count > 0,
                    None => return false,
                }
                length
            }
            Ok((Part::OpenComment | Part::Tag, _)) | Err(_) => return false,
        };
        rest = &rest[length..];
    }
    has_moves
}

/// `None` if a word is no part of a game. A list may end with a full stop.
fn count_moves(text: &str) -> Option<usize> {
    let mut text = Scanner(text.trim_end_matches(|c| c == '.' || is_blank(c)));
    let mut count = 0;
    while text.next_word().is_some() {
        if stands_between_moves(&mut text) {
            continue;
        }
        if !text.attempt(|t| read_move(t).is_ok()) && !spelling::short_move(&mut text) {
            return None;
        }
        count += 1;
    }
    Some(count)
}

fn stands_between_moves(text: &mut Scanner<'_>) -> bool {
    spelling::result(text)
        || spelling::move_number(text)
        || spelling::number_without_dot(text).is_some()
        || text.eat(",")
        || text.eat(".")
}
