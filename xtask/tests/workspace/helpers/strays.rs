//! Finds the files of a workspace that no test reads.

use std::path::{Path, PathBuf};

use itertools::Itertools;
use xtask::case::Case;
use xtask::walk::Walk;
use xtask::workspace::{Workspace, OUR_PROBLEMS};

use crate::helpers::program::names;

/// The files in `testdata/` that are in no problem's folder. `Workspace::cases` checks the rest.
pub fn outside_the_problems(workspace: &Workspace) -> Vec<PathBuf> {
    let top = workspace.root.join("testdata");
    let problems = workspace.solutions().unwrap();
    let is_a_problems = |folder: &Path| problems.iter().any(|name| folder == top.join(name));
    Walk::new(&top).files_below(&top, |folder| Ok(!is_a_problems(folder))).unwrap()
}

/// The files among the snapshots that no test reads. A missing one fails its own test.
pub fn idle_snapshots(workspace: &Workspace) -> Vec<String> {
    let mut idle = Vec::new();
    for name in workspace.solutions().unwrap() {
        let snapshot = |case: &Case| match case.path.parent().unwrap().file_name().unwrap() {
            folder if folder == &*name => "cases__answers.snap".into(),
            folder => format!("cases__{}.snap", folder.display()),
        };
        let ours = workspace.cases(&name).unwrap().iter().map(snapshot).collect_vec();
        // A user's `cases.rs` is their own, and may have stored its snapshots under other names.
        let is_read = |file: &String| {
            ours.contains(file) || (!OUR_PROBLEMS.contains(&&*name) && file.ends_with(".snap"))
        };
        let files = names(&workspace.root.join(&name).join("tests/snapshots")).into_iter();
        let visible = files.filter(|file| !file.starts_with('.'));
        idle.extend(visible.filter(|file| !is_read(file)).map(|file| format!("{name}: {file}")));
    }
    idle
}
