//! What the first bytes of a file show.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result};
use infer::app::{is_elf, is_exe, is_mach};

use crate::case::ensure_not_utf_16;

const START_BYTES: u64 = 64;

/// Finds a test that cannot be used, before any is run.
pub fn ensure_usable(input: &Path, answer: &Path) -> Result<()> {
    start_of(input)?;
    ensure_not_utf_16(answer, &start_of(answer)?)
}

/// The permission to run it shows nothing: an archive from Windows may give that to every file.
pub fn is_compiled(file: &Path) -> bool {
    let start = start_of(file).unwrap_or_default();
    // A Windows program starts with the letters MZ, as a text may, and has zero bytes too.
    is_elf(&start) || is_mach(&start) || (is_exe(&start) && start.contains(&0))
}

fn start_of(file: &Path) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    let read = File::open(file).and_then(|file| file.take(START_BYTES).read_to_end(&mut start));
    read.context(file.display().to_string())?;
    Ok(start)
}
