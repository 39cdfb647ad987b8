//! Joins a solution and shared-grid into one source file that behaves as the Cargo build does,
//! or refuses and names the place.

mod edits;
mod expand;
mod lean;
mod manifest;
mod test_code;
mod tokens;

use std::path::{Path, PathBuf};

use anyhow::{ensure, Result};

use self::expand::expand_crate;
pub use self::lean::{Io, REFUSAL};
use self::tokens::Role;
use crate::publish;
use crate::runner::Wiring;
use crate::verify::{Build, Program};
use crate::workspace::Workspace;

/// The judges' usual limit.
const MAX_BYTES: usize = 64 * 1024;

pub enum Form {
    /// The command-line program.
    Whole,
    /// `solution.rs` and a short `main`.
    Lean(Io),
}

/// A file to submit, not yet verified.
pub struct Bundle {
    pub source: String,
    /// A copy that stays on disk, for the compiler's errors to point at. Another run may replace
    /// it, so it is never what is compiled.
    draft: PathBuf,
}

impl Form {
    /// The bundle's place in `folder`.
    pub fn file(&self, folder: &Path, name: &str) -> PathBuf {
        match self {
            Form::Whole => folder.join(format!("{name}.rs")),
            Form::Lean(_) => folder.join("lean").join(format!("{name}.rs")),
        }
    }

    /// Whether the solution can be bundled so. A lean file needs a `solution.rs`.
    pub fn suits(&self, workspace: &Workspace, name: &str) -> bool {
        matches!(self, Form::Whole) || workspace.root.join(name).join("src/solution.rs").is_file()
    }

    /// The wirings that the file is made for.
    pub fn wirings(&self) -> Vec<Wiring> {
        match self {
            Form::Whole => {
                vec![Wiring::new(Some("INPUT.TXT"), Some("OUTPUT.TXT")), Wiring::new(None, None)]
            }
            Form::Lean(io) => io.wirings(),
        }
    }
}

impl Bundle {
    pub fn new(workspace: &Workspace, name: &str, form: &Form) -> Result<Bundle> {
        let source = source(workspace, name, form)?;
        let draft = form.file(&Path::new("target").join("draft"), name);
        publish(&workspace.root.join(&draft), &source)?;
        Ok(Bundle { source, draft })
    }

    pub fn compile(&self, build: &Build) -> Result<Program> {
        build.compile(&self.source, &self.draft)
    }
}

fn source(workspace: &Workspace, name: &str, form: &Form) -> Result<String> {
    let [src, grid_src] = [name, "shared-grid"].map(|name| workspace.root.join(name).join("src"));
    manifest::check(&workspace.root, name)?;
    manifest::check(&workspace.root, "shared-grid")?;

    let (flag, main, (solution, solution_macros)) = match form {
        Form::Whole => {
            ("", String::new(), expand_crate(&src.join("main.rs"), &src, Role::Program)?)
        }
        Form::Lean(io) => {
            ensure!(form.suits(workspace, name), "a lean file needs {name}/src/solution.rs");
            let (top, modules) = (src.join("solution.rs"), src.join("solution"));
            (" --lean", io.main(), expand_crate(&top, &modules, Role::Solution)?)
        }
    };
    let (grid, grid_macros) = expand_crate(&grid_src.join("lib.rs"), &grid_src, Role::Grid)?;
    tokens::check_macros(&solution_macros, &grid_macros)?;

    let text = ascii(&format!(
        "// {name}, bundled by `cargo xtask bundle{flag}`. MIT licence.\n\n{solution}{main}\n\
         #[allow(dead_code)] // no solution needs all of it\n\
         pub mod shared_grid {{\n{grid}}} // mod shared_grid\n"
    ));
    ensure!(
        text.len() <= MAX_BYTES,
        "the file has {} bytes, over the limit of {MAX_BYTES}",
        text.len()
    );
    Ok(text)
}

/// A judge may re-encode pasted text. `tokens` has seen to it that other characters stand only in
/// comments, and in literals where an escape means the same.
fn ascii(text: &str) -> String {
    let escape = |c: char| if c.is_ascii() { c.into() } else { c.escape_unicode().to_string() };
    text.chars().map(escape).collect()
}
