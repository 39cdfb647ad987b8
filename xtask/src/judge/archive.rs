//! Finds every test in a jury's archive, and accounts for every other file.

use std::collections::HashSet;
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
        let (mut found, packages) = search(root)?;
        // The rest of a package is only named, so no fault in it may stop the tests.
        match rest_of(&packages, &found, root) {
            Ok(files) => {
                found.others.extend(files);
                Archive::new(root, found)
            }
            Err(fault) => {
                let Archive { tests, not_judged } = Archive::new(root, found)?;
                let rest = format!("the rest of each package, which cannot be listed: {fault:#}");
                let line = not_judged.into_iter().chain([rest]).join(", ");
                Ok(Archive { tests, not_judged: Some(line) })
            }
        }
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

/// At least one test, and the folders that are packages. In those, only the folders of their tests
/// are searched.
fn search(root: &Path) -> Result<(Found, Vec<PathBuf>)> {
    let walk = Walk::new(root);
    let (mut packages, mut in_packages) = (Vec::new(), Vec::new());
    let mut files = walk.files_below(root, |folder| {
        let declared = [polygon::read(folder, &walk)?, kattis::read(folder, &walk)?];
        let is_package = declared.iter().any(Option::is_some);
        if is_package {
            packages.push(folder.to_path_buf());
            in_packages.extend(declared.into_iter().flatten());
        }
        Ok(!is_package)
    })?;
    files.retain(|file| !is_for_the_command_line(root, file));

    let mut found = Found::among(files);
    found.ensure_answers_beside_tests()?;
    for package in in_packages {
        found.tests.extend(package.tests);
        found.others.extend(package.others);
    }
    if found.tests.is_empty() {
        found.ensure_answers()?;
        bail!(pairing::no_case(root, ARCHIVES));
    }
    Ok((found, packages))
}

/// The files of `packages` that the search did not meet.
fn rest_of(packages: &[PathBuf], found: &Found, root: &Path) -> Result<Vec<PathBuf>> {
    let others = found.others.iter().map(PathBuf::as_path);
    let met: HashSet<_> = files_of(&found.tests).chain(others).collect();
    // Below a package's own folder, the search lists a folder whole or not at all.
    let searched: HashSet<_> = met.iter().filter_map(|file| file.parent()).collect();

    let walk = Walk::new(root);
    let mut rest = Vec::new();
    for package in packages {
        let enter = |folder: &Path| Ok(folder == package || !searched.contains(folder));
        rest.extend(walk.files_below(package, enter)?);
    }
    rest.retain(|file| !met.contains(file.as_path()) && !is_for_the_command_line(root, file));
    Ok(rest)
}

/// Whether `file` is one of our own cases in `typed/` or `invalid/`, which no jury would give.
fn is_for_the_command_line(root: &Path, file: &Path) -> bool {
    let lies_in = |folder: &&str| file.parent() == Some(&root.join(folder));
    ["typed", "invalid"].iter().any(lies_in) && matches!(&*extension(file), "in" | "out")
}
