//! Finds the files of a workspace that no test reads.

use itertools::Itertools;
use walkdir::WalkDir;
use xtask::cases::Case;
use xtask::workspace::Workspace;

use crate::helpers::program::{names, NAMES};

pub fn assert_every_file_belongs_to_a_case(workspace: &Workspace) {
    let entries = WalkDir::new(workspace.root.join("testdata")).into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path()).collect_vec();
    let solutions = workspace.solutions().unwrap();
    let mut known = Vec::new();
    for case in solutions.iter().flat_map(|name| workspace.cases(name).unwrap()) {
        if case.answer.is_some() {
            let answers = ["out", "OUT"].map(|end| case.path.with_extension(end));
            known.extend(answers.into_iter().find(|answer| paths.contains(answer)));
        }
        known.push(case.path);
    }
    for path in paths {
        assert!(
            path.is_dir() || known.contains(&path) || path.ends_with(".DS_Store"),
            "{path:?} is no CASE.in or CASE.out of a problem"
        );
    }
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
        // A user's `cases.rs` may be older, and name its snapshots otherwise.
        let is_read = |file: &String| {
            ours.contains(file) || (!NAMES.contains(&&*name) && file.ends_with(".snap"))
        };
        let files = names(&workspace.root.join(&name).join("tests/snapshots")).into_iter();
        idle.extend(files.filter(|file| !is_read(file)).map(|file| format!("{name}: {file}")));
    }
    idle
}
