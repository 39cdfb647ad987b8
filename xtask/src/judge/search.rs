//! Finds every test below a folder, and accounts for every other file.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{bail, Result};

use super::found::{files_of, Found, ARCHIVES};
use super::{kattis, polygon};
use crate::pairing::{self, extension};
use crate::walk::Walk;

pub struct Package {
    pub folder: PathBuf,
    /// It is Kattis's, with no secret test and none that Polygon lists.
    pub lacks_secret_tests: bool,
}

/// At least one test, and the packages. In those, only the folders of their tests are searched.
pub fn search(root: &Path) -> Result<(Found, Vec<Package>)> {
    let walk = Walk::new(root);
    let (mut packages, mut in_packages) = (Vec::new(), Vec::new());
    let mut files = walk.files_below(root, |folder| {
        let (polygon, kattis) = (polygon::read(folder, &walk)?, kattis::read(folder, &walk)?);
        let is_package = polygon.is_some() || kattis.is_some();
        if is_package {
            let lacks_secret_tests = polygon.as_ref().is_none_or(|found| found.tests.is_empty())
                && kattis.as_ref().is_some_and(|found| !kattis::has_secret_test(folder, found));
            packages.push(Package { folder: folder.into(), lacks_secret_tests });
            in_packages.extend(polygon.into_iter().chain(kattis));
        }
        Ok(!is_package)
    })?;
    files.retain(|file| !is_for_the_command_line(root, file));

    let outside = Found::among(files);
    outside.ensure_answers_beside_tests()?;
    let found = Found::union([outside].into_iter().chain(in_packages).collect());
    if found.tests.is_empty() {
        found.ensure_answers()?;
        bail!(pairing::no_case(root, ARCHIVES));
    }
    Ok((found, packages))
}

/// The files of `packages` that the search did not meet.
pub fn rest_of(packages: &[Package], found: &Found, root: &Path) -> Result<Vec<PathBuf>> {
    let others = found.others.iter().map(PathBuf::as_path);
    let met: HashSet<_> = files_of(&found.tests).chain(others).collect();
    // Below a package's own folder, the search lists a folder whole or not at all.
    let searched: HashSet<_> = met.iter().filter_map(|file| file.parent()).collect();

    let walk = Walk::new(root);
    let mut rest = Vec::new();
    for package in packages.iter().map(|package| &package.folder) {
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
