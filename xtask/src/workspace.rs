//! Where the solutions and their cases are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::Itertools;

use crate::cases::Case;
use crate::{pairing, paths_in, testdata};

pub struct Workspace {
    pub root: PathBuf,
}

impl Workspace {
    /// The workspace that Cargo started this program from.
    pub fn current() -> Workspace {
        let xtask = env::var_os("CARGO_MANIFEST_DIR").unwrap_or(env!("CARGO_MANIFEST_DIR").into());
        Workspace { root: Path::new(&xtask).parent().expect("xtask is in a workspace").into() }
    }

    /// Every top-level binary crate but xtask.
    pub fn solutions(&self) -> Result<Vec<String>> {
        let mut folders = paths_in(&self.root)?;
        folders.retain(|at| at.join("Cargo.toml").is_file() && at.join("src/main.rs").is_file());
        let names = folders.iter().filter_map(|folder| folder.file_name());
        Ok(names.filter(|&name| name != "xtask").map(|name| name.display().to_string()).collect())
    }

    /// The solution that the user means by `typed`.
    pub fn solution(&self, typed: &str) -> Result<String> {
        // A shell completes a folder's name as `./NAME/` or `.\NAME\`.
        let name = typed.split(['/', '\\']).skip_while(|&part| part == ".").join("/");
        let name = name.trim_end_matches('/').to_string();
        let names = self.solutions()?;
        ensure!(
            names.contains(&name),
            "no solution is named `{typed}`; there are {}",
            names.join(", ")
        );
        Ok(name)
    }

    pub fn testdata(&self, name: &str) -> PathBuf {
        self.root.join("testdata").join(name)
    }

    /// The cases that obey the statement. There must be some.
    pub fn jury_cases(&self, name: &str) -> Result<Vec<Case>> {
        let folder = self.testdata(name);
        let cases = testdata::answered(&folder)?;
        ensure!(!cases.is_empty(), pairing::no_case(&folder, pairing::OURS));
        Ok(cases)
    }

    /// Those, then the typed cases, then the invalid ones.
    pub fn cases(&self, name: &str) -> Result<Vec<Case>> {
        let [typed, invalid] = ["typed", "invalid"].map(|sub| self.testdata(name).join(sub));
        let mut all = self.jury_cases(name)?;
        if typed.exists() {
            all.extend(testdata::answered(&typed)?);
        }
        if invalid.exists() {
            all.extend(testdata::refused(&invalid)?);
        }
        Ok(all)
    }
}
