//! The `bundle` and `matrix` commands.

use std::path::Path;
use std::process::Command;
use std::{fs, io};

use anyhow::{anyhow, ensure, Context, Result};
use itertools::{iproduct, Itertools};

use super::{verify, Bundle, Form, Io, REFUSAL};
use crate::case::Case;
use crate::rustc::{default_rustc, Build};
use crate::stop::{self, say};
use crate::workspace::Workspace;
use crate::{publish, stdout_of};

/// Writes the file to submit for one solution or for all, each only once it is verified.
pub fn bundle(workspace: &Workspace, only: Option<&str>, form: &Form) -> Result<()> {
    let names = match only {
        Some(name) => vec![workspace.solution(name)?],
        None => workspace.solutions()?,
    };
    let file = |name: &str| form.file(&workspace.root.join("target").join("submit"), name);
    // The stale files go first, so that not even an interrupted run leaves one.
    for file in names.iter().map(|name| file(name)) {
        match fs::remove_file(&file) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            removed => removed.context(format!("cannot remove the old {}", file.display()))?,
        }
    }
    let mut errors = Vec::new();
    for name in &names {
        stop::check()?;
        if let Err(error) = bundle_one(workspace, name, form, &file(name)) {
            errors.push(format!("{name}: {error:#}"));
        }
    }
    ensure!(errors.is_empty(), errors.join("\nerror: "));
    Ok(())
}

fn bundle_one(workspace: &Workspace, name: &str, form: &Form, file: &Path) -> Result<()> {
    let bundle = Bundle::new(workspace, name, form).context("bundling")?;
    let cases = cases(workspace, name, form).context("reading the cases")?;
    let builds = [Build::unoptimised(), Build::optimised()];
    for build in &builds {
        verify(build, &bundle, form, &cases)?;
    }
    publish(file, &bundle.source)?;
    say!("{}: {} bytes", file.display(), bundle.source.len())?;
    say!("  built with `{}`", builds.iter().format("` and `"))?;
    say!("  each right on all {} cases, through:", cases.len())?;
    form.wirings().iter().try_for_each(|wiring| say!("  - {wiring}"))
}

/// Verifies every bundle under each compiler, edition and optimisation, with warnings denied.
pub fn matrix(workspace: &Workspace, old_rustc: &str) -> Result<()> {
    let compilers: [(&str, &[u32]); 2] =
        [(old_rustc, &[2015, 2018, 2021]), (&default_rustc(), &[2015, 2018, 2021, 2024])];
    let forms = [("", Form::Whole), (" (lean)", Form::Lean(Io::Found))];
    for (rustc, editions) in compilers {
        say!("{}", stdout_of(Command::new(rustc).arg("--version"))?.trim_end())?;
        for (name, (kind, form)) in iproduct!(workspace.solutions()?, &forms) {
            let label = format!("{name}{kind}");
            let bundle = Bundle::new(workspace, &name, form).context(label.clone())?;
            let cases = cases(workspace, &name, form)?;
            for (edition, optimise) in iproduct!(editions, ["", "-O"]) {
                let build =
                    Build::new(rustc, &format!("-Dwarnings --edition={edition} {optimise}"));
                verify(&build, &bundle, form, &cases).context(label.clone())?;
                say!("  {label}: {} cases right with `{build}`", cases.len())?;
            }
        }
    }
    Ok(())
}

fn cases(workspace: &Workspace, name: &str, form: &Form) -> Result<Vec<Case>> {
    match form {
        Form::Whole => workspace.cases(name),
        Form::Lean(_) => workspace.jury_cases(name),
    }
}

fn verify(build: &Build, bundle: &Bundle, form: &Form, cases: &[Case]) -> Result<()> {
    verify::every_case(&bundle.compile(build)?, cases, &form.wirings()).map_err(|error| {
        let fault = format!("built with `{build}`, {error:#}");
        if matches!(form, Form::Lean(_)) && fault.contains(REFUSAL) {
            anyhow!(
                "{fault}\nIf the case does not obey the statement, move it and its .out to typed/."
            )
        } else {
            anyhow!(fault)
        }
    })
}
