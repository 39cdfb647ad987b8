//! How `judge` names files.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;

const MAX_NAMED: usize = 5;

/// The path from `root` to `file`, with `/` on every system.
pub fn from(root: &Path, file: &Path) -> String {
    file.strip_prefix(root).unwrap_or(file).iter().map(shown).join("/")
}

/// The first few of `files`, which are relative.
pub fn list(files: &[PathBuf]) -> String {
    shortened(&files.iter().map(|file| (from(Path::new(""), file), 1)).collect_vec())
}

/// All of `files`, which are sorted, in one short line: `secret/ (46 files), check.cpp`. A folder
/// below `root` stands for its files, unless it holds one of the `judged` ones too.
pub fn summary<'a>(
    root: &'a Path,
    files: &'a [PathBuf],
    judged: impl IntoIterator<Item = &'a Path>,
) -> Option<String> {
    let with_tests: HashSet<_> =
        judged.into_iter().flat_map(Path::ancestors).chain([root]).collect();
    let outermost_folder = |file: &'a Path| {
        file.ancestors().skip(1).take_while(|folder| !with_tests.contains(folder)).last()
    };
    let (folders, single): (Vec<_>, Vec<_>) =
        files.iter().map(|file| outermost_folder(file).ok_or(file)).partition_result();

    let folders = folders.into_iter().dedup_with_count().map(|(count, folder)| {
        let plural = if count == 1 { "" } else { "s" };
        (format!("{}/ ({count} file{plural})", from(root, folder)), count)
    });
    let entries = folders.chain(single.into_iter().map(|file| (from(root, file), 1))).collect_vec();
    (!entries.is_empty()).then(|| shortened(&entries))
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
