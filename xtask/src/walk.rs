//! Lists the files of an archive, or of a problem's cases.
//!
//! walkdir is not used, for at each link it opens every folder above again. On folders that link to
//! one another, that makes it many times slower to reach the limit.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};
use same_file::Handle;

use crate::natural_order;

/// Folders and links count too: ones that link to one another multiply without any file.
pub const MAX_FILES: usize = 100_000;

/// One search, which may list several folders.
pub struct Walk<'a> {
    root: &'a Path,
    seen: Cell<usize>,
}

impl Walk<'_> {
    pub fn new(root: &Path) -> Walk<'_> {
        Walk { root, seen: Cell::new(0) }
    }

    /// In natural order, without hidden files and folders. Links are followed. `enter` tells
    /// whether to look into a folder, and is asked about `top` too.
    pub fn files_below(
        &self,
        top: &Path,
        mut enter: impl FnMut(&Path) -> Result<bool>,
    ) -> Result<Vec<PathBuf>> {
        let (mut files, mut way_down) = (Vec::new(), Vec::new());
        let mut pending = vec![(top.to_path_buf(), 0)];
        while let Some((folder, depth)) = pending.pop() {
            way_down.truncate(depth);
            let handle =
                Handle::from_path(&folder).with_context(|| folder.display().to_string())?;
            // A link may lead back to a folder above.
            let is_loop = way_down.contains(&handle) && folder.is_symlink();
            if is_loop || !enter(&folder)? {
                continue;
            }
            way_down.push(handle);
            for path in self.visible_in(&folder)? {
                match fs::metadata(&path) {
                    Ok(kind) if kind.is_dir() => pending.push((path, depth + 1)),
                    Ok(kind) if !kind.is_file() => {} // a pipe or a device
                    // A broken link is an error only if it is half of a test, and so is read.
                    _ => files.push(path),
                }
            }
        }
        files.sort_by(|a, b| natural_order(a, b));
        Ok(files)
    }

    fn visible_in(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let place = || folder.display().to_string();
        let mut paths = Vec::new();
        for entry in fs::read_dir(folder).with_context(place)? {
            self.count_one()?;
            let name = entry.with_context(place)?.file_name();
            if !name.as_encoded_bytes().starts_with(b".") {
                paths.push(folder.join(name));
            }
        }
        Ok(paths)
    }

    fn count_one(&self) -> Result<()> {
        self.seen.set(self.seen.get() + 1);
        ensure!(
            self.seen.get() <= MAX_FILES,
            "{} holds over {MAX_FILES} files and folders, or folders that link to one another; \
             give --tests a part of it",
            self.root.display()
        );
        Ok(())
    }
}
