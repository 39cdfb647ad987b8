//! Refuses a crate that needs more from Cargo than a bare rustc gives.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, Edition, MetadataCommand, Package};

/// Checks the solution `name` and shared-grid, and gives the later of their editions.
pub fn check(root: &Path, name: &str) -> Result<Edition> {
    let manifest = |name: &str| root.join(name).join("Cargo.toml");
    let place = |name: &str| manifest(name).display().to_string();
    let packages =
        |name: &str| MetadataCommand::new().manifest_path(manifest(name)).no_deps().exec();

    // One listing has the whole workspace. A solution may be outside it.
    let members = packages("shared-grid").context(place("shared-grid"))?.packages;
    let edition = |name: &str| {
        let package = match find(&members, name) {
            Some(member) => member,
            None => find(&packages(name)?.packages, name).context("this is no package")?,
        };
        check_package(&package).map(|()| package.edition)
    };
    let [solution, grid] = [name, "shared-grid"].map(|name| edition(name).context(place(name)));
    Ok(solution?.max(grid?))
}

fn find(packages: &[Package], name: &str) -> Option<Package> {
    let lies_there = |package: &&Package| {
        package.manifest_path.parent().and_then(|folder| folder.file_name()) == Some(name)
    };
    packages.iter().find(lies_there).cloned()
}

fn check_package(package: &Package) -> Result<()> {
    let no_features = "a judge's rustc turns on no feature";
    for dependency in package.dependencies.iter().filter(|d| d.kind == DependencyKind::Normal) {
        ensure!(
            dependency.name == "shared-grid",
            "`{}` is a runtime dependency, but a judge has only std; remove it or move it to [dev-dependencies]",
            dependency.name
        );
        ensure!(
            dependency.features.is_empty(),
            "shared-grid is given `features`, but {no_features}"
        );
    }
    if let Some(feature) = package.features.get("default").and_then(|features| features.first()) {
        bail!("`{feature}` is a default feature, but {no_features}");
    }
    if let Some(script) = package.targets.iter().find(|target| target.is_custom_build()) {
        bail!("{} is a build script, which no judge runs", script.src_path);
    }
    Ok(())
}
