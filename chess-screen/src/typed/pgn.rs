//! Sets aside what a PGN file holds beside its main line: tags, comments, variations, `$` marks.

use super::part::{self, Part};
use super::semicolon;
use crate::text::{is_blank, lines, Refusal};

const OPEN_VARIATION: &str = "a variation is left open; add )";
const OPEN_VARIATION_IN_PGN: &str =
    "a variation is left open; in a file with tags a ; hides the rest of its line, \
     so remove any ; before its ), or add )";

/// A line's number, and that line from some point on.
type Place<'a> = (usize, &'a str);

/// Hands `read` each stretch of the main line, with its line number.
pub fn main_line<'a>(
    input: &'a str,
    mut read: impl FnMut(usize, &'a str) -> Result<(), Refusal>,
) -> Result<(), Refusal> {
    let mut file = File::default();
    for (number, mut rest) in lines(input) {
        if file.open_comment.is_none() && rest.trim_start_matches(is_blank).starts_with('%') {
            file.set_aside(Part::Comment, (number, rest));
            continue;
        }
        while !rest.is_empty() {
            let (part, length) = file.next_part((number, rest))?;
            let (text, after) = rest.split_at(length);
            if part == Part::Text && file.depth == 0 && !text.chars().all(is_blank) {
                file.enter_main_line()?;
                read(number, text)?;
            } else {
                file.set_aside(part, (number, rest));
            }
            rest = after;
        }
    }
    file.finish()
}

/// What has been seen so far.
#[derive(Default)]
struct File<'a> {
    has_tags: bool,
    has_main_line: bool,
    /// How many variations are open.
    depth: usize,
    outermost_variation: Option<Place<'a>>,
    open_comment: Option<Place<'a>>,
    first_aside: Option<Place<'a>>,
    /// A `;` that only a tag can show to be a comment.
    doubtful_semicolon: Option<Place<'a>>,
}

impl<'a> File<'a> {
    fn next_part(&self, (number, rest): Place<'a>) -> Result<(Part, usize), Refusal> {
        if self.open_comment.is_some() {
            Ok(part::comment(rest))
        } else if self.has_main_line && self.depth == 0 && rest.starts_with('[') {
            refuse((number, rest), "a tag after the moves starts a second game; give only one")
        } else if !self.has_tags && self.depth > 0 && rest.starts_with(';') {
            Ok((Part::Text, 1)) // a book parts the lines of a variation with it
        } else {
            part::first(rest, self.depth > 0).or_else(|cause| refuse((number, rest), cause))
        }
    }

    fn set_aside(&mut self, part: Part, place: Place<'a>) {
        match part {
            Part::Text | Part::Mark => return,
            Part::Tag => self.has_tags = true,
            Part::Comment => self.open_comment = None,
            Part::OpenComment => self.open_comment = self.open_comment.or(Some(place)),
            Part::Semicolon => self.weigh_semicolon(place),
            Part::VariationStart => self.start_variation(place),
            Part::VariationEnd => self.depth -= 1,
        }
        self.first_aside = self.first_aside.or(Some(place));
    }

    fn start_variation(&mut self, place: Place<'a>) {
        if self.depth == 0 {
            self.outermost_variation = Some(place);
        }
        self.depth += 1;
    }

    fn weigh_semicolon(&mut self, (number, rest): Place<'a>) {
        let matters = !self.has_tags && self.doubtful_semicolon.is_none();
        if matters && semicolon::may_separate_moves(rest) {
            self.doubtful_semicolon = Some((number, rest));
        }
    }

    /// No tag may follow now. The doubt goes first, for a lost move would make the next look wrong.
    fn enter_main_line(&mut self) -> Result<(), Refusal> {
        self.has_main_line = true;
        self.settle_semicolon()
    }

    fn settle_semicolon(&self) -> Result<(), Refusal> {
        match self.doubtful_semicolon {
            Some(place) if !self.has_tags => refuse(place, semicolon::IN_DOUBT),
            _ => Ok(()),
        }
    }

    fn finish(self) -> Result<(), Refusal> {
        self.settle_semicolon()?;
        if let Some(place) = self.open_comment {
            refuse(place, "a comment is left open; add }")
        } else if let Some(place) = self.outermost_variation.filter(|_| self.depth > 0) {
            refuse(place, if self.has_tags { OPEN_VARIATION_IN_PGN } else { OPEN_VARIATION })
        } else if let Some(place) =
            self.first_aside.filter(|_| !self.has_tags && !self.has_main_line)
        {
            refuse(place, "the input holds only comments or variations, and no move outside them")
        } else {
            Ok(())
        }
    }
}

fn refuse<T>((number, text): Place<'_>, cause: &str) -> Result<T, Refusal> {
    Err(Refusal::at(number, text, cause))
}
