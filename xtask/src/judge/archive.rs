//! Finds every test in a jury's archive, and accounts for every other file.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use itertools::Itertools;

use super::found::{Found, ARCHIVES};
use super::walk::Walk;
use super::{contents, names};
use crate::natural_order;
use crate::pairing::{self, extension};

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
        let mut files = Walk::new(root).files_below(root)?;
        files.retain(|file| !is_for_the_command_line(root, file));
        let found = Found::among(files);
        found.ensure_answers_beside_tests()?;
        if found.tests.is_empty() {
            found.ensure_answers()?;
            bail!(pairing::no_case(root, ARCHIVES));
        }
        Archive::new(root, found)
    }

    fn new(root: &Path, found: Found) -> Result<Archive> {
        let Found { tests, mut others } = found;
        others.sort_by(|a, b| natural_order(a, b));
        let judged = tests.iter().flat_map(|(input, answer)| [input.as_path(), answer]);
        let not_judged = names::summary(root, &others, judged);

        let test = |(input, answer): (PathBuf, PathBuf)| -> Result<Test> {
            contents::ensure_usable(&input, &answer)?;
            Ok(Test { name: names::from(root, &input), input, answer })
        };
        Ok(Archive { tests: tests.into_iter().map(test).try_collect()?, not_judged })
    }
}

/// Whether `file` is one of our own cases in `typed/` or `invalid/`, which no jury would give.
fn is_for_the_command_line(root: &Path, file: &Path) -> bool {
    let lies_in = |folder: &&str| file.parent() == Some(&root.join(folder));
    ["typed", "invalid"].iter().any(lies_in) && matches!(&*extension(file), "in" | "out")
}
