//! Text as Windows and editors save it.

use encoding_rs::WINDOWS_1251;

fn windows_1251(text: &str) -> Option<Vec<u8>> {
    let (bytes, _, lacks_a_character) = WINDOWS_1251.encode(text);
    (!lacks_a_character).then(|| bytes.into())
}

/// The text in every encoding that can hold it.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let with_bom = format!("\u{feff}{text}");
    let little = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), with_bom.into(), little, big].into_iter().chain(windows_1251(text)).collect()
}
