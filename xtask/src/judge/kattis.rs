//! A Kattis package: beside a `problem.yaml`, the tests have fixed places.

use std::path::Path;

use anyhow::{ensure, Result};

use super::found::Found;
use super::walk::Walk;

/// The tests of `package`, if it is one.
pub fn read(package: &Path, walk: &Walk) -> Result<Option<Found>> {
    let [sample, secret] = ["sample", "secret"].map(|name| package.join("data").join(name));
    // Hydro and njudge have a `problem.yaml` too, with the tests elsewhere.
    if !package.join("problem.yaml").is_file() || !(sample.is_dir() || secret.is_dir()) {
        return Ok(None);
    }
    let mut files = Vec::new();
    for folder in [&sample, &secret].into_iter().filter(|folder| folder.is_dir()) {
        files.extend(walk.files_below(folder, |_| Ok(true))?);
    }
    let found = Found::among(files);
    found.ensure_answers()?;
    ensure!(
        found.tests.iter().any(|(input, _)| input.starts_with(&secret)),
        "{}: a Kattis package needs a secret test, and data/secret/ has none",
        package.display()
    );
    Ok(Some(found))
}
