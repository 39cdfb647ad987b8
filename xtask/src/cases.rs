//! Reads a folder of tests: ours, or a jury's archive.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;

use crate::names_in;

/// How the names of an input and of its answer end.
pub type Layout = (&'static str, &'static str);

pub const OURS: &[Layout] = &[(".in", ".out")];
/// Polygon, ejudge, Kattis, and ours.
pub const ARCHIVES: &[Layout] = &[("", ".a"), (".dat", ".ans"), (".in", ".ans"), (".in", ".out")];

pub struct Case {
    /// The input's file.
    pub path: PathBuf,
    pub input: Vec<u8>,
    /// `None` for an input that must be refused.
    pub answer: Option<Vec<u8>>,
}

impl Case {
    fn read(path: PathBuf, answer: Option<PathBuf>) -> Result<Case> {
        let read = |path: &Path| fs::read(path).context(path.display().to_string());
        Ok(Case { input: read(&path)?, answer: answer.as_deref().map(read).transpose()?, path })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the statement prints this case.
    pub fn is_sample(&self) -> bool {
        self.name().starts_with("sample-")
    }
}

pub fn at_least_one(folder: &Path, layouts: &[Layout]) -> Result<Vec<Case>> {
    let cases = answered(folder, layouts)?;
    let pairs = layouts.iter().map(|(input, answer)| format!("01{input} with 01{answer}"));
    let (folder, pairs) = (folder.display(), pairs.format(", "));
    ensure!(!cases.is_empty(), "{folder} holds no case; looked for names like {pairs}");
    Ok(cases)
}

/// The tests in `folder`, each of which must have its answer. Windows archives may be in capitals.
pub fn answered(folder: &Path, layouts: &[Layout]) -> Result<Vec<Case>> {
    let mut files = names_in(folder)?;
    files.retain(|name| folder.join(name).is_file());
    let mut cases = Vec::new();
    for name in &files {
        let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
        let fitting = layouts.iter().filter(|(input, _)| ending.eq_ignore_ascii_case(input));
        let endings = fitting.map(|(_, answer)| answer.to_string()).collect_vec();
        let spellings = endings.iter().flat_map(|end| [end.clone(), end.to_uppercase()]);
        match spellings.map(|end| format!("{stem}{end}")).find(|answer| files.contains(answer)) {
            Some(answer) => cases.push(Case::read(folder.join(name), Some(folder.join(answer)))?),
            None if endings.is_empty() => {}
            // Without an ending, only a number is sure to be a test: `Makefile` is none.
            None if ending.is_empty() && stem.parse::<u64>().is_err() => {}
            None => {
                let wanted = endings.iter().map(|end| format!("{stem}{end}")).join(" and ");
                bail!("{} has no answer; looked for {wanted}", folder.join(name).display())
            }
        }
    }
    Ok(cases)
}

pub fn refused(folder: &Path) -> Result<Vec<Case>> {
    let inputs = names_in(folder)?.into_iter().filter(|name| name.ends_with(".in"));
    inputs.map(|name| Case::read(folder.join(name), None)).collect()
}
