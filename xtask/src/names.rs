//! How a report names files.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use crate::natural_order;

const MAX_NAMED: usize = 5;

/// The path from `root` to `file`, with `/` on every system.
pub fn from(root: &Path, file: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).iter().map(shown).join("/")
}

/// The first few of `files`, which are relative.
pub fn list(files: &[PathBuf]) -> String {
    shortened(&files.iter().map(|file| (from(Path::new(""), file), 1)).collect_vec())
}

/// The first few of `folders`, if there are any. `root` itself is named as it was given.
pub fn folders<'a>(root: &Path, folders: impl Iterator<Item = &'a Path>) -> Option<String> {
    let name = |folder| if folder == root { shown(root.as_os_str()) } else { from(root, folder) };
    let folders = folders.sorted_by(|a, b| natural_order(a, b));
    let entries = folders.map(|folder| (name(folder), 1)).collect_vec();
    (!entries.is_empty()).then(|| shortened(&entries))
}

/// All the files of `lists` in one short line: `secret/ (46 files), check.cpp`. A folder below
/// `root` stands for its files, unless it holds one of the `judged` ones too. The lists keep their
/// order, and in each the folders come first.
pub fn summary<'a>(
    root: &'a Path,
    lists: [&'a [PathBuf]; 2],
    judged: impl IntoIterator<Item = &'a Path>,
) -> Option<String> {
    let with_tests: HashSet<_> =
        judged.into_iter().flat_map(Path::ancestors).chain([root]).collect();
    let place = |file: &'a PathBuf| {
        let folders = file.ancestors().skip(1).take_while(|folder| !with_tests.contains(folder));
        folders.last().map_or(Place::File(file), Place::Folder)
    };
    let places_of = |files: &'a [PathBuf]| {
        let places = files.iter().sorted_by(|a, b| natural_order(a, b)).map(place);
        places.sorted_by_key(|place| matches!(place, Place::File(_)))
    };
    let places = lists.into_iter().flat_map(places_of).collect_vec();

    let counts = places.iter().counts();
    let entry = |place: &Place| match (place, counts[place]) {
        (Place::File(file), _) => (from(root, file), 1),
        (Place::Folder(folder), 1) => (format!("{}/ (1 file)", from(root, folder)), 1),
        (Place::Folder(folder), n) => (format!("{}/ ({n} files)", from(root, folder)), n),
    };
    let entries = places.iter().unique().map(entry).collect_vec();
    (!entries.is_empty()).then(|| shortened(&entries))
}

/// What stands for a file in a summary.
#[derive(PartialEq, Eq, Hash)]
enum Place<'a> {
    Folder(&'a Path),
    File(&'a Path),
}

/// Each entry is a name, with the number of files that it stands for.
fn shortened(entries: &[(String, usize)]) -> String {
    let (named, rest) = entries.split_at(entries.len().min(MAX_NAMED));
    let named = named.iter().map(|(name, _)| name).join(", ");
    match (rest.len(), rest.iter().map(|(_, files)| files).sum::<usize>()) {
        (0, _) => named,
        (more, files) if more == files => format!("{named} and {more} more"),
        (more, files) => format!("{named} and {more} more ({files} files)"),
    }
}

/// A name in any encoding, on one line. A byte that is not UTF-8 is shown as `\xe0`.
fn shown(name: &OsStr) -> String {
    let visible = |c: char| if c.is_control() { c.escape_debug().to_string() } else { c.into() };
    let chunks = name.as_encoded_bytes().utf8_chunks();
    chunks
        .map(|chunk| {
            let text = chunk.valid().chars().map(visible).join("");
            format!("{text}{}", chunk.invalid().escape_ascii())
        })
        .collect()
}
