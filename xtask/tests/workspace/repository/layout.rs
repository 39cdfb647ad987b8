//! The repository's own rules: identical copies, whole cases, and no idle snapshots.

use std::fs;

use itertools::Itertools;
use walkdir::WalkDir;
use xtask::cases::Case;
use xtask::workspace::Workspace;

use crate::helpers::program::{folder, names, NAMES};

const COPIED: [&str; 5] =
    ["src/cli.rs", "src/decode.rs", "src/text.rs", "tests/cases.rs", "tests/properties/jury.rs"];

/// Only among our three: a user's crate may keep the files that it copied, from any release.
#[test]
fn the_copied_files_are_identical() {
    let workspace = Workspace::current();
    for file in COPIED {
        let copies = NAMES.map(|name| workspace.root.join(name).join(file));
        for (a, b) in copies.iter().tuple_windows() {
            assert!(fs::read(a).unwrap() == fs::read(b).unwrap(), "{a:?} and {b:?} differ");
        }
    }
}

#[test]
fn every_file_in_testdata_belongs_to_a_case() {
    assert_every_file_belongs_to_a_case(&Workspace::current());
}

pub fn assert_every_file_belongs_to_a_case(workspace: &Workspace) {
    let solutions = workspace.solutions().unwrap();
    let mut known = Vec::new();
    for case in solutions.iter().flat_map(|name| workspace.cases(name).unwrap()) {
        known.extend(case.answer.map(|_| case.path.with_extension("out")));
        known.push(case.path);
    }
    for entry in WalkDir::new(workspace.root.join("testdata")) {
        let path = entry.unwrap().into_path();
        assert!(
            path.is_dir() || known.contains(&path),
            "{path:?} is no CASE.in or CASE.out of a problem"
        );
    }
}

#[test]
fn no_snapshot_is_stale_or_unreviewed() {
    assert_eq!(idle_snapshots(&Workspace::current()), [""; 0]);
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

#[test]
fn an_empty_folder_or_a_missing_out_is_an_error() {
    let dir = folder(&[("testdata/empty/invalid/a.in", b""), ("testdata/half/a.in", b"")]);
    let error = |name| Workspace { root: dir.path().into() }.cases(name).err().unwrap().to_string();
    assert!(error("empty").contains("holds no case"));
    assert!(error("half").contains("a.out"));
}
