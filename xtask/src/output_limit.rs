//! The limit on all that a run writes: its streams and its files together.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

/// On top of the size of the expected answer.
pub const SPARE_MIB: u64 = 8;
const SPARE_BYTES: u64 = SPARE_MIB << 20;

pub enum Blame {
    /// The file that grew most. A large input or answer is not to blame.
    File(PathBuf),
    /// There are so many folders, or names in them, that those take most of the room.
    Folders,
}

/// A check on what is written in `folder` from now on. Past the limit it gives what is most to
/// blame. The answer is the first of `answer_places` that is there.
pub fn guard(
    folder: &Path,
    answer_places: Vec<PathBuf>,
    answer_size: u64,
) -> impl Fn() -> Option<Blame> + '_ {
    let given = Sizes::below(folder);
    let limit = given.total() + answer_size + SPARE_BYTES;
    move || {
        let sizes = Sizes::below(folder);
        if sizes.total() <= limit {
            return None;
        } else if sizes.folders > SPARE_BYTES / 2 {
            return Some(Blame::Folders);
        }
        let answer = answer_places.iter().find(|&file| sizes.files.contains_key(file));
        let excess = |file: &PathBuf| {
            let expected = if answer == Some(file) { answer_size } else { 0 };
            sizes.files[file].saturating_sub(given.files.get(file).unwrap_or(&0) + expected)
        };
        sizes.files.keys().max_by_key(|&file| (excess(file), file)).cloned().map(Blame::File)
    }
}

/// The bytes in each file, and those that the folders themselves take.
#[derive(Default)]
struct Sizes {
    files: HashMap<PathBuf, u64>,
    folders: u64,
}

impl Sizes {
    fn below(folder: &Path) -> Sizes {
        let mut sizes = Sizes::default();
        for path in WalkDir::new(folder).into_iter().flatten().map(|entry| entry.into_path()) {
            // Not `entry.metadata()`: on Windows that is the folder's record, stale while a file
            // is open.
            let Ok(metadata) = fs::symlink_metadata(&path) else { continue };
            if metadata.is_dir() {
                sizes.folders += metadata.len();
            } else {
                sizes.files.insert(path, metadata.len());
            }
        }
        sizes
    }

    fn total(&self) -> u64 {
        self.files.values().sum::<u64>() + self.folders
    }
}
