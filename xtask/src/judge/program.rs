//! The user's command, made to work from the folder of a run.

use std::env::consts::EXE_SUFFIX;
use std::ffi::{OsStr, OsString};
use std::path::{self, Path, PathBuf};

use anyhow::{anyhow, Error, Result};

use crate::process::CannotStart;
use crate::runner::Wiring;

/// A run has a folder of its own, so a program that lies where the user stands is made absolute.
/// On Windows `sol` names `sol.exe`. A folder does not take the place of a program on the PATH.
pub fn program_from_here(word: &OsStr) -> Result<PathBuf> {
    let mut with_suffix = word.to_owned();
    with_suffix.push(EXE_SUFFIX);
    let file = [&with_suffix, word].into_iter().find(|file| Path::new(file).is_file());
    match file {
        Some(file) => Ok(path::absolute(file)?),
        None => Ok(word.into()),
    }
}

/// So is an argument, unless it names one of the run's own files.
pub fn argument_from_here(word: &OsStr, wiring: &Wiring) -> OsString {
    let is_the_runs = wiring.files().any(|name| word.eq_ignore_ascii_case(name));
    match path::absolute(word) {
        Ok(path) if path.exists() && !is_the_runs => path.into(),
        _ => word.into(),
    }
}

/// A program that is there and cannot be started is most likely a source file.
pub fn with_cure(error: Error, command: &[OsString]) -> Error {
    let is_there = command.first().is_some_and(|program| Path::new(program).is_file());
    if is_there && error.is::<CannotStart>() {
        anyhow!("{error:#}; compile it, or name its interpreter, as in `-- python3 sol.py`")
    } else {
        error
    }
}
