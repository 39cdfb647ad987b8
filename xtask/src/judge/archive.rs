//! A jury's archive as `judge` shows it: the tests in order, and one line on the other files.

use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::found::{files_of, Found};
use super::search::{rest_of, search};
use super::{contents, names, single};
use crate::natural_order;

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
            return Archive::new(root.parent().unwrap_or(root), single::read(root)?, &[]);
        }
        let (found, packages) = search(root)?;
        // The rest of a package is only named, so no fault in it may stop the tests.
        match rest_of(&packages, &found, root) {
            Ok(rest) => Archive::new(root, found, &rest),
            Err(fault) => {
                let Archive { tests, not_judged } = Archive::new(root, found, &[])?;
                let rest = format!("the rest of each package, which cannot be listed: {fault:#}");
                let line = not_judged.into_iter().chain([rest]).join(", ");
                Ok(Archive { tests, not_judged: Some(line) })
            }
        }
    }

    fn new(root: &Path, found: Found, rest: &[PathBuf]) -> Result<Archive> {
        let Found { mut tests, others } = found;
        tests.sort_by(|(a, _), (b, _)| natural_order(a, b));
        // What the search left over is the likelier to be a lost test, so it is named first.
        let not_judged = names::summary(root, [&others, rest], files_of(&tests));

        let test = |(input, answer): (PathBuf, PathBuf)| -> Result<Test> {
            contents::ensure_usable(&input, &answer)?;
            Ok(Test { name: names::from(root, &input), input, answer })
        };
        Ok(Archive { tests: tests.into_iter().map(test).try_collect()?, not_judged })
    }
}
