//! The workspace's tooling, run as `cargo xtask`.

pub mod bench;
pub mod bundle;
pub mod cases;
pub mod compare;
pub mod judge;
pub mod runner;
pub mod submit;
pub mod verify;
pub mod workspace;

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;

/// Runs a tool that must succeed, and returns its stdout.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let output = command.output().context(format!("cannot start {tool}"))?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{tool} failed:\n{}", stderr.trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// The names in a folder, in natural order: 2 before 10.
pub fn names_in(folder: &Path) -> Result<Vec<String>> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let names = fs::read_dir(folder).and_then(|entries| entries.map_ok(name).try_collect());
    let mut names: Vec<String> = names.context(folder.display().to_string())?;
    alphanumeric_sort::sort_str_slice(&mut names);
    Ok(names)
}

/// Writes a file, and makes the folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, content)).context(path.display().to_string())
}
