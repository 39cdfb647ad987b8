//! Refuses a crate that needs more from Cargo than a bare rustc gives.

use std::path::Path;

use anyhow::{bail, ensure, Context, Result};
use cargo_metadata::{DependencyKind, MetadataCommand};

pub fn check(root: &Path, name: &str) -> Result<()> {
    let manifest = root.join(name).join("Cargo.toml");
    check_package(&manifest, name).context(manifest.display().to_string())
}

fn check_package(manifest: &Path, name: &str) -> Result<()> {
    let packages = MetadataCommand::new().manifest_path(manifest).no_deps().exec()?.packages;
    let package = packages.iter().find(|package| {
        package.manifest_path.parent().and_then(|folder| folder.file_name()) == Some(name)
    });
    let package = package.context("this is no package")?;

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
