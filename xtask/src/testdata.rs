//! Lists the cases in `testdata/NAME/`, which may hold no other file.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::{chain, Itertools};

use crate::names;
use crate::pairing::{self, extension, OURS};
use crate::walk::Walk;

/// A case's input, and its answer unless it must be refused.
pub type Files = (PathBuf, Option<PathBuf>);

pub struct Listing {
    /// The cases of the top folder. There are some.
    pub jury: Vec<Files>,
    pub typed: Vec<Files>,
    pub invalid: Vec<Files>,
}

pub fn list(top: &Path) -> Result<Listing> {
    let files = Walk::new(top).files_below(top, |_| Ok(true))?;
    let answer_to: HashMap<_, _> = pairing::pair(&files, OURS).tests.into_iter().collect();
    let inputs_in = |folder: PathBuf| {
        files.iter().filter(move |file| file.parent() == Some(&folder) && extension(file) == "in")
    };
    let with_answer =
        |input: &PathBuf| (input.clone(), answer_to.get(input.as_path()).map(PathBuf::from));
    let jury = inputs_in(top.into()).map(with_answer).collect_vec();
    let typed = inputs_in(top.join("typed")).map(with_answer).collect_vec();
    let invalid = inputs_in(top.join("invalid")).map(|input| (input.clone(), None)).collect_vec();

    ensure_no_strays(top, &files, chain!(&jury, &typed, &invalid))?;
    for (input, _) in chain!(&jury, &typed).filter(|(_, answer)| answer.is_none()) {
        pairing::fail_if_input_lacks_answer(input, OURS)?;
    }
    ensure!(!jury.is_empty(), pairing::no_case(top, OURS));
    Ok(Listing { jury, typed, invalid })
}

/// A file that is in no case may be a test under another name, which nothing would run.
fn ensure_no_strays<'a>(
    top: &Path,
    files: &[PathBuf],
    cases: impl Iterator<Item = &'a Files>,
) -> Result<()> {
    let known: HashSet<_> = cases.flat_map(|(input, answer)| chain!([input], answer)).collect();
    let strays = files.iter().filter(|file| !known.contains(file));
    let strays = strays.map(|file| file.strip_prefix(top).unwrap_or(file).into()).collect_vec();
    ensure!(
        strays.is_empty(),
        "{} may hold only cases, typed/ and invalid/. These files are in no case: {}\n\
         Rename them to CASE.in and CASE.out, delete them, \
         or keep them outside testdata/, for `judge --tests`.",
        top.display(),
        names::list(&strays)
    );
    Ok(())
}
