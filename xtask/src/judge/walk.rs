//! Lists the files of an archive.

use std::path::{Path, PathBuf};

use anyhow::Result;
use walkdir::{DirEntry, WalkDir};

use crate::natural_order;

/// In natural order, without hidden files and folders. Links are followed.
pub fn files_below(root: &Path) -> Result<Vec<PathBuf>> {
    let is_wanted = |entry: &DirEntry| entry.depth() == 0 || !is_hidden(entry.path());
    let mut files = Vec::new();
    for entry in WalkDir::new(root).follow_links(true).into_iter().filter_entry(is_wanted) {
        match entry {
            Ok(entry) if entry.file_type().is_file() => files.push(entry.into_path()),
            Ok(_) => {}
            Err(error) => match error.path() {
                // A link to a folder that is being walked already.
                _ if error.loop_ancestor().is_some() => {}
                Some(path) if error.depth() > 0 && is_hidden(path) => {}
                // A broken link is an error only if it is half of a test, and so is read.
                Some(path) if error.depth() > 0 && !path.exists() => files.push(path.into()),
                _ => return Err(error.into()),
            },
        }
    }
    files.sort_by(|a, b| natural_order(a, b));
    Ok(files)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
