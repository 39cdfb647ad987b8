//! Finds every test in a jury's archive, and whatever else could be half of one.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use super::contents;
use crate::natural_order;
use crate::pairing::{self, extension, Layout};

/// Polygon, school olympiads, ejudge, CATS, Kattis, and ours.
const ARCHIVES: &[Layout] = &[
    ("", "a"),
    ("", "ans"),
    ("", "out"),
    ("dat", "ans"),
    ("tst", "ans"),
    ("in", "ans"),
    ("in", "out"),
];

pub struct Archive {
    /// There is at least one.
    pub tests: Vec<Test>,
    /// The names of the files that could be half of a test, and are part of none.
    pub not_judged: Vec<String>,
}

/// A test that is not read yet: an archive may be larger than memory.
pub struct Test {
    /// The input's path from the root.
    pub name: String,
    pub input: PathBuf,
    pub answer: PathBuf,
}

impl Archive {
    pub fn read(root: &Path) -> Result<Archive> {
        let mut files = files_below(root)?;
        files.retain(|file| !is_for_the_command_line(root, file));
        let pairing::Paired { tests, others } = pairing::pair(&files, ARCHIVES);

        // Away from the tests, an input needs no answer: Polygon keeps some for its validator.
        let test_folders: HashSet<_> = tests.iter().map(|(input, _)| input.parent()).collect();
        for file in &others {
            if tests.is_empty() || test_folders.contains(&file.parent()) {
                pairing::ensure_no_input(file, ARCHIVES)?;
            }
        }
        ensure!(!tests.is_empty(), pairing::no_case(root, ARCHIVES));

        let name =
            |file: &Path| file.strip_prefix(root).unwrap_or(file).iter().map(shown).join("/");
        let test = |(input, answer): (&Path, &Path)| -> Result<Test> {
            contents::ensure_usable(input, answer)?;
            Ok(Test { name: name(input), input: input.into(), answer: answer.into() })
        };
        Ok(Archive {
            tests: tests.into_iter().map(test).try_collect()?,
            not_judged: others.into_iter().filter(|file| could_be_half(file)).map(name).collect(),
        })
    }
}

/// In natural order, without hidden files and folders. Links are followed.
fn files_below(root: &Path) -> Result<Vec<PathBuf>> {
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

/// Whether `file` is one of our own cases in `typed/` or `invalid/`, which no jury would give.
fn is_for_the_command_line(root: &Path, file: &Path) -> bool {
    let lies_in = |folder: &&str| file.parent() == Some(&root.join(folder));
    ["typed", "invalid"].iter().any(lies_in) && matches!(&*extension(file), "in" | "out")
}

/// True for `09.a`, `09.sol`, `test9` and `input.txt`; false for `Makefile` and `check.cpp`.
fn could_be_half(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let extension = extension(file);
    let is_digit = |c: char| c.is_ascii_digit();
    if extension == "txt" || extension.chars().all(is_digit) {
        name.contains(is_digit) || ["input", "output", "answer"].iter().any(|w| name.contains(w))
    } else {
        name.starts_with(is_digit)
            || ARCHIVES.iter().any(|&(a, b)| extension == a || extension == b)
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
