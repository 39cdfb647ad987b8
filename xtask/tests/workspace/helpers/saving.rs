//! Text as Windows and editors save it.

use encoding_rs::WINDOWS_1251;

/// The text in every encoding that can hold it.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let with_bom = format!("\u{feff}{text}");
    let little = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect();
    all_but_utf_16(text).chain([little, big]).collect()
}

pub fn all_but_utf_16(text: &str) -> impl Iterator<Item = Vec<u8>> {
    [text.into(), format!("\u{feff}{text}").into()].into_iter().chain(windows_1251(text))
}

pub fn windows_1251(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, lacks_a_character) = WINDOWS_1251.encode(text);
    (!lacks_a_character).then(|| bytes.into())
}
