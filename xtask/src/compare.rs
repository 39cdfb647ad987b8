//! The one way to compare an answer with the expected one. The solutions' tests include this file.

use itertools::Itertools;

const MAX_SHOWN_CHARS: usize = 120;

/// The lines that count: line-end style, a BOM, trailing blanks and trailing blank lines do not.
pub fn lines(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    let text = trim_end(text.strip_prefix(b"\xef\xbb\xbf").unwrap_or(text), b" \t\r\n");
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
    (!report.is_empty()).then(|| report.join("\n"))
}

/// A line fit for a terminal: shortened, and with its invisible characters escaped.
pub fn shown(line: &[u8]) -> String {
    let text = String::from_utf8_lossy(line);
    let escape =
        |c: char| if c.is_ascii_graphic() { c.into() } else { c.escape_debug().to_string() };
    let end = if text.chars().nth(MAX_SHOWN_CHARS).is_some() { " [cut]" } else { "" };
    text.chars().take(MAX_SHOWN_CHARS).map(escape).join("") + end
}
