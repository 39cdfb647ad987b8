//! Builds one source file with bare rustc, as a judge does.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fmt};

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::{scratch, stdout_of, write};

/// rustc's own checks for code that compiles under 2015 and under 2021, with two meanings. The
/// text of a panic may differ.
const EDITION_LINTS: [&str; 3] =
    ["-Darray_into_iter", "-Drust_2021_incompatible_closure_captures", "-Anon_fmt_panics"];

/// A judge's build command.
pub struct Build {
    rustc: String,
    flags: Vec<String>,
}

/// A built bundle. Dropping it deletes the program.
pub struct Program {
    pub path: PathBuf,
    _folder: TempDir,
}

/// The compiler that Cargo would use.
pub fn default_rustc() -> String {
    env::var("RUSTC").unwrap_or("rustc".into())
}

impl Build {
    pub fn new(rustc: &str, flags: &str) -> Build {
        Build { rustc: rustc.into(), flags: flags.split_whitespace().map(String::from).collect() }
    }

    /// As Codeforces builds.
    pub fn optimised() -> Build {
        Build::new(&default_rustc(), "--edition=2021 -O")
    }

    /// As CATS builds.
    pub fn unoptimised() -> Build {
        Build::new(&default_rustc(), "--edition=2015")
    }

    /// Fails on code to which edition 2024 gives a meaning of its own.
    pub fn linted_for_2024() -> Build {
        let lints = "-Dif_let_rescope -Dtail_expr_drop_order -Dboxed_slice_into_iter";
        Build::new(&default_rustc(), &format!("--edition=2021 {lints}"))
    }

    /// The same build under edition 2021, if this one is under 2015.
    pub fn under_2021(&self) -> Option<Build> {
        let edition = self.flags.iter().position(|flag| flag == "--edition=2015")?;
        let mut flags = self.flags.clone();
        flags[edition] = "--edition=2021".into();
        Some(Build { rustc: self.rustc.clone(), flags })
    }

    /// Builds a copy of `source` that no other run can touch. Errors and panics call it `name`.
    pub fn compile(&self, source: &str, name: &Path) -> Result<Program> {
        let folder = scratch()?;
        let file = folder.path().join("main.rs");
        let path = file.with_extension(env::consts::EXE_EXTENSION);
        write(&file, source)?;
        let mut rustc = Command::new(&self.rustc);
        rustc.args(&self.flags).args(EDITION_LINTS).arg(&file).arg("-o").arg(&path);
        rustc.arg(format!("--remap-path-prefix={}={}", file.display(), name.display()));
        stdout_of(&mut rustc).context(format!("compiling with `{self}`"))?;
        Ok(Program { path, _folder: folder })
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rustc, self.flags.join(" "))
    }
}
