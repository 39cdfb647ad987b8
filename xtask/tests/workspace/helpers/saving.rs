//! Text as Windows and editors save it.

use itertools::Itertools;

/// The upper half of Windows-1251, as far as the programs decode it.
const SIGNS_1251: (&str, &[u8]) =
    ("„…“”–—\u{a0}Ё«ё»", b"\x84\x85\x93\x94\x96\x97\xa0\xa8\xab\xb8\xbb");

fn windows_1251(text: &str) -> Option<Vec<u8>> {
    let letters = ('А'..='я').zip(0xc0..=0xff);
    let table = SIGNS_1251.0.chars().zip(SIGNS_1251.1.iter().copied()).chain(letters).collect_vec();
    let byte = |c: char| table.iter().find(|pair| pair.0 == c).map(|pair| pair.1);
    text.chars().map(|c| if c.is_ascii() { Some(c as u8) } else { byte(c) }).collect()
}

/// The text in every encoding that can hold it.
pub fn encodings(text: &str) -> Vec<Vec<u8>> {
    let with_bom = format!("\u{feff}{text}");
    let little = with_bom.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = with_bom.encode_utf16().flat_map(u16::to_be_bytes).collect();
    [text.into(), with_bom.into(), little, big].into_iter().chain(windows_1251(text)).collect()
}
