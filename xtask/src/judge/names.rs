//! How `judge` names files.

use std::ffi::OsStr;

use itertools::Itertools;

/// A name in any encoding, on one line. A byte that is not UTF-8 is shown as `\xe0`.
pub fn shown(name: &OsStr) -> String {
    let visible = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| {
            let text = chunk.valid().chars().map(visible).join("");
            format!("{text}{}", chunk.invalid().escape_ascii())
        })
        .collect()
}
