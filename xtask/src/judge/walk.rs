//! Lists the files of an archive.

use std::cell::Cell;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use walkdir::{DirEntry, WalkDir};

use crate::natural_order;

/// Folders and links count too: ones that link to one another multiply without any file.
pub const MAX_FILES: usize = 100_000;

/// One search, which may list several folders.
#[derive(Default)]
pub struct Walk {
    seen: Cell<usize>,
}

impl Walk {
    /// In natural order, without hidden files and folders. Links are followed.
    pub fn files_below(&self, root: &Path) -> Result<Vec<PathBuf>> {
        let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
        let mut files = Vec::new();
        for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted) {
            self.count_one(root)?;
            match entry {
                Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
                Ok(_) => {}
                Err(error) => files.extend(broken_link(error)?),
            }
        }
        files.sort_by(|a, b| natural_order(a, b));
        Ok(files)
    }

    fn count_one(&self, root: &Path) -> Result<()> {
        self.seen.set(self.seen.get() + 1);
        ensure!(
            self.seen.get() <= MAX_FILES,
            "{}: the archive has over {MAX_FILES} files and folders, or folders that link to one \
             another; give --tests a part of it",
            root.display()
        );
        Ok(())
    }
}

/// A broken link is listed as a file. It is an error only if it is half of a test, and so is read.
fn broken_link(error: walkdir::Error) -> Result<Option<PathBuf>> {
    match error.path() {
        // A link to a folder that is being walked already.
        _ if error.loop_ancestor().is_some() => Ok(None),
        Some(path) if error.depth() > 0 && is_hidden(path) => Ok(None),
        Some(path) if error.depth() > 0 && !path.exists() => Ok(Some(path.into())),
        _ => Err(error.into()),
    }
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
