//! Finds every test in a jury's archive, and accounts for every other file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::Itertools;

use super::walk::files_below;
use super::{contents, names};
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
    /// One short line on the files that are in no test, if there are any.
    pub not_judged: Option<String>,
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

        let judged = tests.iter().flat_map(|&(input, answer)| [input, answer]);
        let not_judged = names::summary(root, others, judged);
        let test = |(input, answer): (&Path, &Path)| -> Result<Test> {
            contents::ensure_usable(input, answer)?;
            Ok(Test { name: names::from(root, input), input: input.into(), answer: answer.into() })
        };
        Ok(Archive { tests: tests.into_iter().map(test).try_collect()?, not_judged })
    }
}

/// Whether `file` is one of our own cases in `typed/` or `invalid/`, which no jury would give.
fn is_for_the_command_line(root: &Path, file: &Path) -> bool {
    let lies_in = |folder: &&str| file.parent() == Some(&root.join(folder));
    ["typed", "invalid"].iter().any(lies_in) && matches!(&*extension(file), "in" | "out")
}
