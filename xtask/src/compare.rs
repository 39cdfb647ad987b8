//! The one way to compare an answer with the expected one.
//!
//! The solutions' tests include this file by its path, and users' crates keep their own manifests
//! and their own older tests. So it can gain no dependency, and no item that `difference` does not
//! use: that would be dead code there.

use itertools::Itertools;

/// How much of a long line is shown.
const FIRST_CHARS: usize = 80;
const LAST_CHARS: usize = 40;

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
    difference_with(expected, got, limit, shown)
}

/// The same, with each line as `shown` writes it.
pub fn difference_with(
    expected: &[u8],
    got: &[u8],
    limit: usize,
    shown: fn(&[u8]) -> String,
) -> Option<String> {
    if expected == got {
        return None; // at once, where to go line by line takes a second for each few megabytes
    }
    let pairs = lines(expected).zip_longest(lines(got)).map(|pair| pair.left_and_right());
    let mut wrong = (1..).zip(pairs).filter(|(_, (expected, got))| expected != got);
    let show = |line: Option<&[u8]>| line.map_or("(no line)".into(), shown);
    let mut report = Vec::new();
    for (number, (expected, got)) in wrong.by_ref().take(limit) {
        report.push(format!("  line {number:<3} expected  {}", show(expected)));
        report.push(format!("           got       {}", show(got)));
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
    let text = String::from_utf8_lossy(line);
    match text.chars().count().saturating_sub(FIRST_CHARS + LAST_CHARS) {
        0 => shown_whole(line),
        cut => {
            let (start, end) =
                (text.chars().take(FIRST_CHARS), text.chars().skip(FIRST_CHARS + cut));
            escaped(start) + " [cut] " + &escaped(end)
        }
    }
}

pub fn shown_whole(line: &[u8]) -> String {
    escaped(String::from_utf8_lossy(line).chars())
}

fn escaped(chars: impl Iterator<Item = char>) -> String {
    let escape =
        |c: char| if c.is_ascii_graphic() { c.into() } else { c.escape_debug().to_string() };
    chars.map(escape).collect()
}
