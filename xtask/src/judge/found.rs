//! Sorts a jury's files into tests and the rest.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use itertools::Itertools;

use super::contents;
use crate::pairing::{self, extension, Layout, Paired};

/// Polygon, school olympiads, ejudge, CATS, Kattis, and ours. An input takes the first answer that
/// is there, and `.out` is last because a program may have left it.
pub const ARCHIVES: &[Layout] = &[
    ("", "a"),
    ("", "ans"),
    ("", "out"),
    ("dat", "ans"),
    ("tst", "ans"),
    ("in", "ans"),
    ("in", "a"),
    ("in", "out"),
];

pub struct Found {
    /// Each input with its answer.
    pub tests: Vec<(PathBuf, PathBuf)>,
    /// The files that are in no test.
    pub others: Vec<PathBuf>,
}

impl Found {
    /// Pairs `files` by their names.
    pub fn among(files: Vec<PathBuf>) -> Found {
        let (programs, files): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| is_program(file));
        let Paired { tests, others } = pairing::pair(&files, ARCHIVES);
        Found {
            tests: tests.into_iter().map(|(input, answer)| (input.into(), answer.into())).collect(),
            others: others.into_iter().map(PathBuf::from).chain(programs).collect(),
        }
    }

    /// All that `parts` hold, once. They may overlap: a folder can be both kinds of package.
    pub fn union(parts: Vec<Found>) -> Found {
        let tests = parts.iter().flat_map(|part| &part.tests).unique().cloned().collect_vec();
        let mut seen: HashSet<_> = files_of(&tests).collect();
        let others = parts.iter().flat_map(|part| &part.others);
        let others = others.filter(|file| seen.insert(file)).cloned().collect();
        Found { tests, others }
    }

    /// Fails on an input with no answer, wherever it lies.
    pub fn ensure_answers(&self) -> Result<()> {
        self.ensure_answers_where(|_| true)
    }

    /// Away from the tests, an input needs no answer: a jury may keep some for its validator.
    pub fn ensure_answers_beside_tests(&self) -> Result<()> {
        let folders: HashSet<_> = self.tests.iter().map(|(input, _)| input.parent()).collect();
        self.ensure_answers_where(|file| folders.contains(&file.parent()))
    }

    fn ensure_answers_where(&self, matters: impl Fn(&Path) -> bool) -> Result<()> {
        for file in self.others.iter().filter(|file| matters(file)) {
            match pairing::fail_if_input_lacks_answer(file, ARCHIVES) {
                Err(_) if is_program(file) => {}
                outcome => outcome?,
            }
        }
        Ok(())
    }
}

/// Each input and each answer.
pub fn files_of(tests: &[(PathBuf, PathBuf)]) -> impl Iterator<Item = &Path> {
    tests.iter().flat_map(|(input, answer)| [input.as_path(), answer])
}

/// A compiled program is no input. But a file such as `7.in` is what its extension says.
fn is_program(file: &Path) -> bool {
    let extension = extension(file);
    let is_said = |&(input, answer): &Layout| extension == input || extension == answer;
    (extension.is_empty() || !ARCHIVES.iter().any(is_said)) && contents::is_compiled(file)
}
