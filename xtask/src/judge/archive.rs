//! Finds every test in a jury's archive, and whatever else could be half of one.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::Itertools;

use super::contents;
use super::names::shown;
use super::walk::files_below;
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
