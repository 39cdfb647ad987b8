//! Where the solutions and their cases are.

use std::env;
use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};
use itertools::{chain, Itertools};

use crate::case::Case;
use crate::paths_in;
use crate::testdata::{self, Files, Listing};

/// A problem that a user adds need not read, refuse or word anything as these do.
pub const OUR_PROBLEMS: [&str; 3] = ["checkers-capture", "checkers-fen", "chess-screen"];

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
        testdata::list(&self.testdata(name))?.jury.iter().map(read).collect()
    }

    /// Those, then the typed cases, then the invalid ones.
    pub fn cases(&self, name: &str) -> Result<Vec<Case>> {
        let Listing { jury, typed, invalid } = testdata::list(&self.testdata(name))?;
        chain!(&jury, &typed, &invalid).map(read).collect()
    }
}

fn read((input, answer): &Files) -> Result<Case> {
    Case::read(input, answer.as_deref())
}
