//! Where the solutions and their cases are.

use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::Itertools;

use crate::{Context, Result};

pub struct Workspace {
    pub root: PathBuf,
}

pub struct Case {
    /// The `.in` file.
    pub path: PathBuf,
    pub input: Vec<u8>,
    /// `None` for an input that must be refused.
    pub answer: Option<Vec<u8>>,
}

impl Workspace {
    /// The workspace that Cargo started this program from.
    pub fn current() -> Workspace {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        Workspace { root: Path::new(&xtask).parent().expect("xtask is in a workspace").into() }
    }

    /// Every top-level binary crate but xtask, in alphabetical order.
    pub fn solutions(&self) -> Result<Vec<String>> {
        let folders = entries(&self.root)?.into_iter();
        let binaries = folders
            .filter(|dir| dir.join("Cargo.toml").is_file() && dir.join("src/main.rs").is_file());
        Ok(binaries.map(|dir| file_name(&dir)).filter(|name| name != "xtask").collect())
    }

    /// The cases with answers, of which there must be some, then the invalid ones.
    pub fn cases(&self, solution: &str) -> Result<Vec<Case>> {
        let read = |path: &Path| fs::read(path).context(path.display());
        let folder = self.root.join("testdata").join(solution);
        let mut cases = Vec::new();
        for path in inputs(&folder)? {
            let answer = Some(read(&path.with_extension("out"))?);
            cases.push(Case { input: read(&path)?, answer, path });
        }
        if cases.is_empty() {
            return Err(format!("{} holds no case", folder.display()));
        }
        let invalid = folder.join("invalid");
        if invalid.exists() {
            for path in inputs(&invalid)? {
                cases.push(Case { input: read(&path)?, answer: None, path });
            }
        }
        Ok(cases)
    }
}

impl Case {
    pub fn name(&self) -> String {
        file_name(&self.path)
    }

    /// Whether the statement prints this case.
    pub fn is_sample(&self) -> bool {
        self.name().starts_with("sample-")
    }
}

/// What a folder holds, sorted.
pub fn entries(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths =
        fs::read_dir(folder).and_then(|entries| entries.map_ok(|entry| entry.path()).try_collect());
    let mut paths: Vec<_> = paths.context(folder.display())?;
    paths.sort();
    Ok(paths)
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn inputs(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(entries(folder)?.into_iter().filter(|path| file_name(path).ends_with(".in")).collect())
}
