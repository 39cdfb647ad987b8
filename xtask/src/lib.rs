//! The workspace's tooling, run as `cargo xtask`.

pub mod bench;
pub mod bundle;
pub mod case;
pub mod compare;
pub mod detail;
pub mod excerpt;
pub mod judge;
pub mod names;
pub mod output_limit;
pub mod pairing;
pub mod process;
pub mod runner;
pub mod rustc;
pub mod stop;
pub mod testdata;
pub mod walk;
pub mod workspace;

use std::cmp::Ordering;
use std::fs;
use std::path::{Component, Path, PathBuf};
use std::process::Command;

use anyhow::{ensure, Context, Result};
use itertools::Itertools;
use tempfile::TempDir;

/// Runs a tool that must succeed, and returns its stdout.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let output = command.output().context(format!("cannot start {tool}"))?;
    stop::check()?;
    let stderr = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{tool} failed:\n{}", stderr.trim_end());
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}

/// What a folder holds, in natural order.
pub fn paths_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder).and_then(|entries| entries.map_ok(|e| e.path()).try_collect());
    let mut paths: Vec<PathBuf> = paths.context(folder.display().to_string())?;
    paths.sort_by(|a, b| natural_order(a, b));
    Ok(paths)
}

/// 2 comes before 10, in the name of a folder as in that of a file, and in any encoding.
pub fn natural_order(a: &Path, b: &Path) -> Ordering {
    match a.iter().zip(b).find(|(a, b)| a != b) {
        Some((a, b)) => {
            alphanumeric_sort::compare_str(a.to_string_lossy(), b.to_string_lossy()).then(a.cmp(b))
        }
        None => a.cmp(b),
    }
}

/// Whether `file`, taken from some folder, names something in it or below it.
pub fn stays_inside(file: &Path) -> bool {
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    file.file_name().is_some() && file.components().all(is_inside)
}

/// A folder that is removed when it is dropped.
pub fn scratch() -> Result<TempDir> {
    TempDir::new().context("making a temporary folder")
}

/// Writes a file, and makes the folders above it.
pub fn write(path: &Path, content: impl AsRef<[u8]>) -> Result<()> {
    let folder = path.parent().map_or(Ok(()), fs::create_dir_all);
    folder.and_then(|()| fs::write(path, content)).context(path.display().to_string())
}

/// Writes a file that another run may be writing too. It is never seen half done.
pub fn publish(path: &Path, content: &str) -> Result<()> {
    let folder = path.parent().context("a file needs a folder")?;
    let replace = || {
        fs::create_dir_all(folder)?;
        let beside = TempDir::new_in(folder)?;
        let whole = beside.path().join("whole");
        fs::write(&whole, content)?;
        fs::rename(&whole, path)
    };
    replace().context(path.display().to_string())
}
