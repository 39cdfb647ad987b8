//! One test.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Context, Result};

use crate::compare;

pub struct Case {
    /// The input's file.
    pub path: PathBuf,
    pub input: Vec<u8>,
    /// `None` for an input that must be refused.
    pub answer: Option<Vec<u8>>,
}

impl Case {
    pub fn read(input: &Path, answer: Option<&Path>) -> Result<Case> {
        let read = |path: &Path| fs::read(path).context(path.display().to_string());
        let read_answer = |path: &Path| {
            let answer = read(path)?;
            ensure_not_utf_16(path, &answer).map(|()| answer)
        };
        Ok(Case {
            path: input.into(),
            input: read(input)?,
            answer: answer.map(read_answer).transpose()?,
        })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether the statement prints this case.
    pub fn is_sample(&self) -> bool {
        self.name().starts_with("sample-")
    }
}

/// Fails if the answer in `file`, which starts with `start`, cannot be compared as bytes.
pub fn ensure_not_utf_16(file: &Path, start: &[u8]) -> Result<()> {
    ensure!(!compare::is_utf_16(start), "{} {}", file.display(), compare::IS_UTF_16);
    Ok(())
}
