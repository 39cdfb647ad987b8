//! Finds every test in a jury's archive, and accounts for every other file.

use std::path::{Path, PathBuf};

use anyhow::{bail, Result};
use itertools::Itertools;

use super::found::{files_of, Found, ARCHIVES};
use super::walk::Walk;
use super::{contents, kattis, names, polygon, single};
use crate::natural_order;
use crate::pairing::{self, extension};

pub struct Archive {
    /// In natural order. There is at least one.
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
    /// `root` is a folder, or the input of one test.
    pub fn read(root: &Path) -> Result<Archive> {
        if root.is_file() {
            return Archive::new(root.parent().unwrap_or(root), single::read(root)?);
        }
        let walk = Walk::new(root);
        let mut packages = Vec::new();
        let mut files = walk.files_below(root, |folder| {
            let declared = [polygon::read(folder, &walk)?, kattis::read(folder, &walk)?];
            let is_package = declared.iter().any(Option::is_some);
            packages.extend(declared.into_iter().flatten());
            Ok(!is_package)
        })?;
        files.retain(|file| !is_for_the_command_line(root, file));

        let mut found = Found::among(files);
        found.ensure_answers_beside_tests()?;
        for package in packages {
            found.tests.extend(package.tests);
            found.others.extend(package.others);
        }
        if found.tests.is_empty() {
            found.ensure_answers()?;
            bail!(pairing::no_case(root, ARCHIVES));
        }
        Archive::new(root, found)
    }

    fn new(root: &Path, found: Found) -> Result<Archive> {
        let Found { mut tests, mut others } = found;
        tests.sort_by(|(a, _), (b, _)| natural_order(a, b));
        others.sort_by(|a, b| natural_order(a, b));
        let not_judged = names::summary(root, &others, files_of(&tests));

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
