//! The limit on all that a run writes: its streams and its files together.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// On top of the size of the expected answer.
pub const SPARE_MIB: u64 = 8;

/// A check on what is written in `folder` from now on. Past the limit it gives the file that is
/// most to blame, which a large input or answer is not. The answer is the first of `answer_places`
/// that is there.
pub fn guard(
    folder: &Path,
    answer_places: Vec<PathBuf>,
    answer_size: u64,
) -> impl Fn() -> Option<PathBuf> + '_ {
    let given = sizes(folder);
    let limit = given.values().sum::<u64>() + answer_size + (SPARE_MIB << 20);
    move || {
        let sizes = sizes(folder);
        if sizes.values().sum::<u64>() <= limit {
            return None;
        }
        let answer = answer_places.iter().find(|&file| sizes.contains_key(file));
        let excess = |file: &PathBuf| {
            let expected = if answer == Some(file) { answer_size } else { 0 };
            sizes[file].saturating_sub(given.get(file).unwrap_or(&0) + expected)
        };
        sizes.keys().max_by_key(|&file| (excess(file), file)).cloned()
    }
}

/// The bytes in each file below `folder`.
fn sizes(folder: &Path) -> HashMap<PathBuf, u64> {
    let files = WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path());
    // Not `entry.metadata()`: on Windows that is the folder's record, stale while a file is open.
    files.filter_map(|file| fs::symlink_metadata(&file).ok().map(|it| (file, it.len()))).collect()
}
