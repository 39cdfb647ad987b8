//! The repository's own rules: identical copies, whole cases, and no idle snapshots.

use std::fs;

use itertools::Itertools;
use walkdir::WalkDir;
use xtask::workspace::Workspace;

use crate::program::{folder, names};

const COPIED: [&str; 5] =
    ["src/cli.rs", "src/decode.rs", "src/text.rs", "tests/cases.rs", "tests/properties/jury.rs"];

#[test]
fn the_copied_files_are_identical() {
    let workspace = Workspace::current();
    for file in COPIED {
        let solutions = workspace.solutions().unwrap();
        let paths = solutions.iter().map(|name| workspace.root.join(name).join(file));
        let copies = paths.filter(|path| path.exists()).collect_vec();
        assert!(copies.len() >= 3, "a problem lacks {file}");
        for (a, b) in copies.iter().tuple_windows() {
            assert!(fs::read(a).unwrap() == fs::read(b).unwrap(), "{a:?} and {b:?} differ");
        }
    }
}

#[test]
fn every_file_in_testdata_belongs_to_a_case() {
    let workspace = Workspace::current();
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
    let workspace = Workspace::current();
    for name in workspace.solutions().unwrap() {
        let cases = workspace.cases(&name).unwrap();
        let folders = cases.iter().map(|case| case.path.parent().unwrap().file_name().unwrap());
        let tests =
            folders
                .map(|folder| if folder == &*name { "answers" } else { folder.to_str().unwrap() });
        let expected =
            tests.map(|test| format!("cases__{test}.snap")).sorted().dedup().collect_vec();
        assert_eq!(names(&workspace.root.join(&name).join("tests/snapshots")), expected, "{name}");
    }
}

#[test]
fn an_empty_folder_or_a_missing_out_is_an_error() {
    let dir = folder(&[("testdata/empty/invalid/a.in", b""), ("testdata/half/a.in", b"")]);
    let error = |name| Workspace { root: dir.path().into() }.cases(name).err().unwrap().to_string();
    assert!(error("empty").contains("holds no case"));
    assert!(error("half").contains("a.out"));
}
