//! Bytes to text, as Russian Windows saves it. This is written out because a bundle can hold no
//! crate. Add no encoding and no detection.

use crate::text::is_blank;

const CTRL_Z: char = '\x1a';

pub fn decode(bytes: &[u8]) -> String {
    before_final_ctrl_z(&whole_text(bytes)).into()
}

fn whole_text(bytes: &[u8]) -> String {
    match bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes) {
        [0xff, 0xfe, rest @ ..] => utf_16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf_16(rest, u16::from_be_bytes),
        bytes => match std::str::from_utf8(bytes) {
            // Nobody types U+0085: in Windows-1251 its bytes are a Cyrillic B and an ellipsis.
            Ok(text) if !text.contains('\u{85}') => text.into(),
            _ => bytes.iter().copied().map(windows_1251).collect(),
        },
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit([first, second]),
        [0x1a] => 0x1a, // Ctrl-Z, appended as one byte
        _ => 0xfffd,
    });
    char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect()
}

fn windows_1251(byte: u8) -> char {
    const FROM_80_TO_BF: &str =
        "ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏђ‘’“”•–—\u{fffd}™љ›њќћџ\u{a0}ЎўЈ¤Ґ¦§Ё©Є«¬\u{ad}®Ї°±Ііґµ¶·ё№є»јЅѕї";
    match byte {
        0x00..=0x7f => char::from(byte),
        0x80..=0xbf => FROM_80_TO_BF.chars().nth(usize::from(byte - 0x80)).unwrap(),
        0xc0..=0xff => ('А'..='я').nth(usize::from(byte - 0xc0)).unwrap(),
    }
}

/// Cuts from the first Ctrl-Z among the final blanks. A solution may need the blanks before it.
fn before_final_ctrl_z(text: &str) -> &str {
    let content = text.trim_end_matches(|c| c == CTRL_Z || is_blank(c));
    let final_blanks = &text[content.len()..];
    final_blanks.find(CTRL_Z).map_or(text, |at| &text[..content.len() + at])
}
