//! The folders of `testdata/`.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::cases::Case;
use crate::pairing::{self, OURS};
use crate::paths_in;

/// The cases in `folder`, each of which must have its answer.
pub fn answered(folder: &Path) -> Result<Vec<Case>> {
    let files = files_in(folder)?;
    let pairing::Paired { tests, others } = pairing::pair(&files, OURS);
    for file in others {
        pairing::fail_if_input_lacks_answer(file, OURS)?;
    }
    tests.into_iter().map(|(input, answer)| Case::read(input, Some(answer))).collect()
}

pub fn refused(folder: &Path) -> Result<Vec<Case>> {
    let inputs = files_in(folder)?.into_iter().filter(|file| pairing::extension(file) == "in");
    inputs.map(|file| Case::read(&file, None)).collect()
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(paths_in(folder)?.into_iter().filter(|path| !path.is_dir()).collect())
}
