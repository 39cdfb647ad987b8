//! Where the solutions and their cases are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};

use crate::cases::{self, Case};
use crate::names_in;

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
        let has = |name: &str, file: &str| self.root.join(name).join(file).is_file();
        let mut names = names_in(&self.root)?;
        names.retain(|name| name != "xtask" && has(name, "Cargo.toml") && has(name, "src/main.rs"));
        Ok(names)
    }

    /// The solution that the user means by `typed`.
    pub fn solution(&self, typed: &str) -> Result<String> {
        // A shell completes a folder's name with a separator.
        let (name, names) = (typed.trim_end_matches(['/', '\\']).to_string(), self.solutions()?);
        ensure!(
            names.contains(&name),
            "no solution is named `{name}`; there are {}",
            names.join(", ")
        );
        Ok(name)
    }

    /// The cases that obey the statement. There must be some.
    pub fn jury_cases(&self, name: &str) -> Result<Vec<Case>> {
        cases::at_least_one(&self.root.join("testdata").join(name), cases::OURS)
    }

    /// Those, then the typed cases, then the invalid ones.
    pub fn cases(&self, name: &str) -> Result<Vec<Case>> {
        let [typed, invalid] =
            ["typed", "invalid"].map(|sub| self.root.join("testdata").join(name).join(sub));
        let mut all = self.jury_cases(name)?;
        if typed.exists() {
            all.extend(cases::answered(&typed, cases::OURS)?);
        }
        if invalid.exists() {
            all.extend(cases::refused(&invalid)?);
        }
        Ok(all)
    }
}
