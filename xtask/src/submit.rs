//! The `bundle` and `matrix` commands.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use itertools::{iproduct, Itertools};

use crate::verify::{default_rustc, Build};
use crate::workspace::Workspace;
use crate::{bundle, stdout_of, Context, Result};

/// Writes `target/submit/NAME.rs` for one solution or for all, each only once it is verified.
pub fn write(workspace: &Workspace, only: Option<&str>) -> Result<()> {
    let mut names = workspace.solutions()?;
    if let Some(name) = only {
        // A shell completes a folder's name with a separator.
        let name = name.trim_end_matches(['/', '\\']);
        if !names.iter().any(|known| known == name) {
            return Err(format!("no solution is named `{name}`; there are {}", names.join(", ")));
        }
        names = vec![name.into()];
    }

    let folder = workspace.root.join("target").join("submit");
    let file = |name: &str| folder.join(format!("{name}.rs"));
    fs::create_dir_all(&folder).context(folder.display())?;
    // The stale files go first, so that not even an interrupted run leaves one.
    for name in &names {
        match fs::remove_file(file(name)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => {
                removed.context(format!("cannot remove the old {}", file(name).display()))?
            }
        }
    }
    let errors =
        names.iter().filter_map(|name| write_one(workspace, name, &file(name)).context(name).err());
    match errors.collect_vec()[..] {
        [] => Ok(()),
        ref errors => Err(errors.join("\nerror: ")),
    }
}

fn write_one(workspace: &Workspace, name: &str, file: &Path) -> Result<()> {
    let source = bundle::source(&workspace.root, name).context("bundling")?;
    let cases = workspace.cases(name).context("reading the cases")?;
    // The two ends of what judges run: CATS and Codeforces.
    let builds =
        ["--edition=2015", "--edition=2021 -O"].map(|flags| Build::new(&default_rustc(), flags));
    for build in &builds {
        build.verify(&source, &cases)?;
    }
    if let Err(error) = fs::write(file, &source) {
        let _ = fs::remove_file(file);
        return Err(error).context(file.display());
    }
    println!("{}: {} bytes", file.display(), source.len());
    println!("  built with `{}`", builds.iter().format("` and `"));
    println!("  each right on all {} cases, through INPUT.TXT and through stdin", cases.len());
    Ok(())
}

/// Verifies every bundle under each compiler, edition and optimisation, with warnings denied.
pub fn matrix(workspace: &Workspace, old_rustc: &str) -> Result<()> {
    let compilers: [(&str, &[u32]); 2] =
        [(old_rustc, &[2015, 2021]), (&default_rustc(), &[2015, 2018, 2021, 2024])];
    for (rustc, editions) in compilers {
        print!("{}", stdout_of(Command::new(rustc).arg("--version"))?);
        for name in workspace.solutions()? {
            let source = bundle::source(&workspace.root, &name).context(&name)?;
            let cases = workspace.cases(&name)?;
            for (edition, optimise) in iproduct!(editions, ["", "-O"]) {
                let build =
                    Build::new(rustc, &format!("-Dwarnings --edition={edition} {optimise}"));
                build.verify(&source, &cases).context(&name)?;
                println!("  {name}: {} cases right with `{build}`", cases.len());
            }
        }
    }
    Ok(())
}
