//! Joins a solution and shared-grid into one source file, or refuses and names the place.
//!
//! The file behaves as the Cargo build does, but for the text of a panic and for places in the
//! source.

mod ascii;
pub mod command;
mod edits;
mod expand;
mod imports;
mod lean;
mod macros;
mod manifest;
mod root;
mod test_code;
mod tokens;
mod verify;

use std::path::{Path, PathBuf};

use anyhow::{anyhow, ensure, Context, Result};
use cargo_metadata::Edition;

use self::expand::expand_crate;
pub use self::lean::{Io, REFUSAL};
use self::tokens::{Findings, Role};
use crate::publish;
use crate::runner::Wiring;
use crate::rustc::{Build, Program};
use crate::workspace::Workspace;

/// The name of shared-grid in code: a crate under Cargo, and a module in the bundle.
const GRID: &str = "shared_grid";

/// The judges' usual limit.
const MAX_BYTES: usize = 64 * 1024;

const ONLY_2021: &str = "\
the file builds as edition 2021, but not as 2015. It must, for CATS and ejudge run plain `rustc`, \
which means 2015. The usual causes:
- An array's `.into_iter()` gives references there. Write `.iter().copied()`, or loop over the \
array: `for x in array`.
- A closure captures the whole of a variable, not one field. Take the field first, as in \
`let seen = &mut state.seen;`, and use that in the closure.
- A closure that is returned borrows a local reference (E0373). Write `move`, as in \
`from_fn(move || v.pop())`.
- `TryFrom`, `TryInto` and `FromIterator` are not in the prelude. Write \
`use std::convert::{TryFrom, TryInto};` or `use std::iter::FromIterator;`.
- `pub(crate) use NAME;` cannot name a macro. Put `#[macro_use]` on its module, above the calls, \
and remove each `use` of the macro.
rustc's own advice below is for 2015 alone, and may break the Cargo build.";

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
        let edition = manifest::check(&workspace.root, name)?;
        let source = source(workspace, name, form)?;
        let draft = form.file(&Path::new("target").join("draft"), name);
        publish(&workspace.root.join(&draft), &source)?;

        let bundle = Bundle { source, draft };
        if edition >= Edition::E2024 {
            let cause = "written for edition 2024, but a judge may build it under an older one";
            bundle.compile(&Build::linted_for_2024()).context(cause)?;
        }
        Ok(bundle)
    }

    pub fn compile(&self, build: &Build) -> Result<Program> {
        let compile = |build: &Build| build.compile(&self.source, &self.draft);
        compile(build).map_err(|error| match build.under_2021() {
            Some(newer) if compile(&newer).is_ok() => anyhow!("{ONLY_2021}\n\n{error:#}"),
            _ => error,
        })
    }
}

fn source(workspace: &Workspace, name: &str, form: &Form) -> Result<String> {
    let [src, grid_src] = [name, "shared-grid"].map(|name| workspace.root.join(name).join("src"));
    let (mut text, solution) = match form {
        Form::Whole => {
            let (program, findings) = expand_crate(&src.join("main.rs"), &src, Role::Program)?;
            let header = format!("// Written by `cargo xtask bundle {name}`. MIT licence.");
            (format!("{header}\n\n{program}"), findings)
        }
        Form::Lean(io) => {
            let (top, modules) = (src.join("solution.rs"), src.join("solution"));
            ensure!(top.is_file(), "a lean file needs {name}/src/solution.rs");
            let (solution, findings) = expand_crate(&top, &modules, Role::Solution)?;
            (format!("{solution}\n{}", io.main(name)?), findings)
        }
    };
    let mut grid = Findings::default();
    if solution.uses_grid {
        let module;
        (module, grid) = expand_crate(&grid_src.join("lib.rs"), &grid_src, Role::Grid)?;
        text += "\n#[allow(dead_code)] // no solution needs all of it\n";
        text += &format!("pub mod {GRID} {{\n{module}}} // mod {GRID}\n");
    }
    if (solution.uses_core || grid.uses_core) && !imports::root_has(&text, "core") {
        text += "\n#[allow(unused_extern_crates)] // edition 2015 imports from it only with this\n";
        text += "extern crate core;\n";
    }
    solution.root.check()?;
    macros::check(&solution.macros, &grid.macros)?;

    let text = ascii::source(&text);
    ensure!(
        text.len() <= MAX_BYTES,
        "the file has {} bytes, over the limit of {MAX_BYTES}",
        text.len()
    );
    Ok(text)
}
