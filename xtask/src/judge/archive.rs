//! A jury's archive as `judge` shows it: the tests in order, and what they leave out.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::found::{files_of, Found};
use super::search::{rest_of, search, Package};
use super::{contents, single};
use crate::{names, natural_order};

pub struct Archive {
    /// In natural order. There is at least one.
    pub tests: Vec<Test>,
    /// One short line on the Kattis packages that have no secret test, if there are any.
    pub no_secret_test: Option<String>,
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
            return Archive::new(root.parent().unwrap_or(root), single::read(root)?, &[]);
        }
        let (found, packages) = search(root)?;
        Archive::new(root, found, &packages)
    }

    fn new(root: &Path, mut found: Found, packages: &[Package]) -> Result<Archive> {
        let lacking = packages.iter().filter(|package| package.lacks_secret_tests);
        let no_secret_test = names::folders(root, lacking.map(|package| &*package.folder));
        let not_judged = not_judged(root, &found, packages);

        found.tests.sort_by(|(a, _), (b, _)| natural_order(a, b));
        let test = |(input, answer): (PathBuf, PathBuf)| -> Result<Test> {
            contents::ensure_usable(&input, &answer)?;
            Ok(Test { name: names::from(root, &input), input, answer })
        };
        let tests = found.tests.into_iter().map(test).try_collect()?;
        Ok(Archive { tests, no_secret_test, not_judged })
    }
}

/// What the search left over is the likelier to be a lost test, so it is named first.
fn not_judged(root: &Path, found: &Found, packages: &[Package]) -> Option<String> {
    let summary = |rest: &[_]| names::summary(root, [&found.others, rest], files_of(&found.tests));
    // The rest of a package is only named, so no fault in it may stop the tests.
    match rest_of(packages, found, root) {
        Ok(rest) => summary(&rest),
        Err(fault) => {
            let rest = format!("the rest of each package, which cannot be listed: {fault:#}");
            Some(summary(&[]).into_iter().chain([rest]).join(", "))
        }
    }
}
