//! The one way to compare an answer with the expected one.
//!
//! Each problem's `cases.rs` includes this file by its path, and a problem that a user adds has its
//! own manifest and its own copy of `cases.rs`. So this file can gain no dependency, and no item
//! that `difference` does not use: that would be dead code there.

use itertools::Itertools;

/// How much of a long line is shown.
const FIRST_CHARS: usize = 80;
const LAST_CHARS: usize = 40;
/// How much of it is shown on each side of a difference.
const NEAR_CHARS: usize = 40;

pub const IS_UTF_16: &str = "is in UTF-16; answers are compared as bytes, so save it as UTF-8";

pub fn is_utf_16(text: &[u8]) -> bool {
    text.starts_with(b"\xff\xfe") || text.starts_with(b"\xfe\xff")
}

/// The lines that count. Line-end style, a BOM, trailing blanks, trailing blank lines and a final
/// Ctrl-Z do not.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = trim_end(text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text), b" \t\r\n\x1a");
    text.split_inclusive(|&byte| byte == b'\n')
        .flat_map(|line| {
            let line = line.strip_suffix(b"\n").unwrap_or(line);
            line.strip_suffix(b"\r").unwrap_or(line).split(|&byte| byte == b'\r')
        })
        .map(|line| trim_end(line, b" \t"))
}

fn trim_end<'a>(text: &'a [u8], blanks: &[u8]) -> &'a [u8] {
    &text[..text.iter().rposition(|byte| !blanks.contains(byte)).map_or(0, |last| last + 1)]
}

/// The first `limit` lines that differ, if any do.
pub fn difference(expected: &[u8], got: &[u8], limit: usize) -> Option<String> {
    difference_with(expected, got, limit, |line, place| match place {
        Some(place) => shown_around(line, place),
        None => shown(line),
    })
}

/// The same, with each line as `shown` writes it. Where long lines differ, it is told the place.
pub fn difference_with(
    expected: &[u8],
    got: &[u8],
    limit: usize,
    shown: fn(&[u8], Option<Place>) -> String,
) -> Option<String> {
    if expected == got {
        return None; // at once, where to go line by line takes a second for each few megabytes
    }
    let pairs = lines(expected).zip_longest(lines(got)).map(|pair| pair.left_and_right());
    let mut wrong = (1..).zip(pairs).filter(|(_, (expected, got))| expected != got);
    let mut report = Vec::new();
    for (number, (expected, got)) in wrong.by_ref().take(limit) {
        let long_pair = expected.zip(got).filter(|(a, b)| excess(a) > 0 || excess(b) > 0);
        let place = long_pair.map(|(a, b)| first_difference(a, b));
        let show = |line: Option<&[u8]>| line.map_or("(no line)".into(), |line| shown(line, place));
        report.push(format!("  line {number:<3} expected  {}", show(expected)));
        report.push(format!("           got       {}", show(got)));
        if let Some(Place { character, word }) = place {
            report.push(format!("           first difference: character {character}, word {word}"));
        }
    }
    match wrong.count() {
        0 => {}
        more => report.push(format!("  and {more} more")),
    }
    if report.is_empty() {
        return None;
    } else if is_utf_16(expected) {
        return Some(format!("  the expected answer {IS_UTF_16}"));
    } else if is_utf_16(got) {
        return Some(format!("  the program's answer {IS_UTF_16}"));
    } else if only_blanks_differ(expected, got) {
        report.push("  the words are all right; only blanks or line breaks differ".into());
    }
    Some(report.join("\n"))
}

/// A place in a line. Both numbers count from 1, and a word is what stands between blanks.
#[derive(Clone, Copy)]
pub struct Place {
    character: usize,
    word: usize,
}

fn first_difference(a: &[u8], b: &[u8]) -> Place {
    // With the first byte that differs, which tells `60` from `600`.
    let length = first_unequal(a.iter(), b.iter());
    let [words_of_a, words_of_b] = [a, b].map(|line| {
        let start = line.get(..length).unwrap_or(line);
        start.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty())
    });
    Place {
        character: first_unequal(characters(a), characters(b)),
        word: first_unequal(words_of_a, words_of_b),
    }
}

/// Counted from 1. If one sequence begins the other, that is the item after its end.
fn first_unequal<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
    1 + a.zip(b).take_while(|(a, b)| a == b).count()
}

/// A byte that is not UTF-8, such as a letter in Windows-1251, counts as a character of its own.
#[clippy::msrv = "1.88"] // a solution's tests need what xtask does
fn characters(line: &[u8]) -> impl Iterator<Item = Result<char, u8>> + '_ {
    line.utf8_chunks().flat_map(|chunk| {
        chunk.valid().chars().map(Ok).chain(chunk.invalid().iter().copied().map(Err))
    })
}

/// `(2,6)` is `(2, 6)` but for a blank. `12 3` is not `1 23`: those are other numbers.
fn only_blanks_differ(expected: &[u8], got: &[u8]) -> bool {
    let visible = |text| lines(text).flatten().filter(|byte| !byte.is_ascii_whitespace());
    visible(expected).eq(visible(got)) && words(expected).eq(words(got))
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let ends_a_word = |byte: &u8| byte.is_ascii_whitespace() || byte.is_ascii_punctuation();
    lines(text).flat_map(move |line| line.split(ends_a_word)).filter(|word| !word.is_empty())
}

/// A line fit for a terminal: its invisible characters are escaped, and a long one loses its middle.
pub fn shown(line: &[u8]) -> String {
    match excess(line) {
        0 => shown_whole(line),
        cut => {
            let start = characters(line).take(FIRST_CHARS).map(escaped).join("");
            let end = characters(line).skip(FIRST_CHARS + cut).map(escaped).join("");
            format!("{start} [cut] {end}")
        }
    }
}

/// Two lines that first differ at `place` are cut alike, so one stands under the other.
fn shown_around(line: &[u8], place: Place) -> String {
    let skipped = (place.character - 1).saturating_sub(NEAR_CHARS);
    let mut rest = characters(line).skip(skipped);
    let near = rest.by_ref().take(2 * NEAR_CHARS).map(escaped).join("");
    let before = if skipped > 0 { "[cut] " } else { "" };
    let after = if rest.next().is_some() { " [cut]" } else { "" };
    format!("{before}{near}{after}")
}

pub fn shown_whole(line: &[u8]) -> String {
    characters(line).map(escaped).collect()
}

/// The number of characters by which a line is too long to be shown whole.
fn excess(line: &[u8]) -> usize {
    characters(line).count().saturating_sub(FIRST_CHARS + LAST_CHARS)
}

fn escaped(character: Result<char, u8>) -> String {
    match character {
        Ok(c) if c.is_ascii_graphic() => c.into(),
        Ok(c) => c.escape_debug().to_string(),
        Err(byte) => format!("\\x{byte:02x}"),
    }
}
