//! A Kattis package: beside a `problem.yaml`, the tests have fixed places.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::found::Found;
use crate::pairing::extension;
use crate::walk::Walk;

/// The tests of `package`, if it is one.
pub fn read(package: &Path, walk: &Walk) -> Result<Option<Found>> {
    let mut folders = vec![package.join("data").join("sample"), secret_folder(package)];
    folders.retain(|folder| folder.is_dir());
    // Hydro and njudge have a `problem.yaml` too, with the tests elsewhere.
    if folders.is_empty() || !package.join("problem.yaml").is_file() {
        return Ok(None);
    }
    let mut files = Vec::new();
    for folder in &folders {
        files.extend(walk.files_below(folder, |_| Ok(true))?);
    }
    let inputs = files.iter().filter(|file| extension(file) == "in");
    let test_names = inputs.map(|input| input.with_extension("")).collect();
    let (attached, files): (Vec<_>, Vec<_>) =
        files.into_iter().partition(|file| is_attached(file, &test_names));
    let mut found = Found::among(files);
    found.ensure_answers()?;
    found.others.extend(attached);
    Ok(Some(found))
}

pub fn has_secret_test(package: &Path, found: &Found) -> bool {
    let secret = secret_folder(package);
    found.tests.iter().any(|(input, _)| input.starts_with(&secret))
}

/// Whether `file` lies below a `NAME.files/`, which holds what the test `NAME.in` brings along.
/// With no such test beside it, the folder is a group like any other.
fn is_attached(file: &Path, test_names: &HashSet<PathBuf>) -> bool {
    let mut folders = file.ancestors().skip(1).filter(|folder| extension(folder) == "files");
    folders.any(|folder| test_names.contains(&folder.with_extension("")))
}

fn secret_folder(package: &Path) -> PathBuf {
    package.join("data").join("secret")
}
