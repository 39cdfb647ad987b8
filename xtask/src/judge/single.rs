//! The one test that `--tests` names by its input file.

use std::ffi::{OsStr, OsString};
use std::fs;
use std::path::Path;

use anyhow::{bail, Context, Result};
use itertools::Itertools;

use super::found::{Found, ARCHIVES};
use crate::pairing;

/// `file` pairs as it does in its folder. Whatever else lies there is of no concern.
pub fn read(file: &Path) -> Result<Found> {
    let folder = file.with_file_name(".");
    let entries = fs::read_dir(&folder).context(folder.display().to_string())?;
    let names: Vec<_> = entries.map_ok(|entry| entry.file_name()).try_collect()?;
    let file = &file.with_file_name(as_stored(file.file_name().unwrap_or_default(), &names));

    let stem = file.file_stem().unwrap_or_default().as_encoded_bytes();
    let namesakes = names.iter().filter(|name| name.as_encoded_bytes().starts_with(stem)).sorted();
    let files = namesakes.map(|name| file.with_file_name(name)).filter(|file| file.is_file());
    for (input, answer) in Found::among(files.collect()).tests {
        if input == *file {
            return Ok(Found { tests: vec![(input, answer)], others: Vec::new() });
        } else if answer == *file {
            bail!("{} is an answer; name its input, {}", file.display(), input.display());
        }
    }
    Found::among(vec![file.clone()]).ensure_answers()?;
    bail!("{} is neither a folder nor a test; {}", file.display(), pairing::looked_for(ARCHIVES))
}

/// Windows opens a file under its name in any letter case.
fn as_stored<'a>(typed: &'a OsStr, names: &'a [OsString]) -> &'a OsStr {
    let lower = |name: &OsStr| name.to_string_lossy().to_lowercase();
    let exact = names.iter().find(|&name| name == typed);
    exact
        .or_else(|| names.iter().find(|name| lower(name) == lower(typed)))
        .map_or(typed, |name| name)
}
