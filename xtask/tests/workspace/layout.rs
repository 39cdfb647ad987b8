//! The repository's own rules: identical copies, whole cases, and no idle snapshots.

use std::fs;

use itertools::Itertools;
use xtask::workspace::{entries, Workspace};

use crate::program::{folder, names};

#[test]
fn the_copied_files_are_identical() {
    let workspace = Workspace::current();
    for file in ["src/judge.rs", "tests/cases.rs"] {
        let read = |name: &str| fs::read(workspace.root.join(name).join(file)).unwrap();
        for (a, b) in workspace.solutions().unwrap().iter().tuple_windows() {
            assert!(read(a) == read(b), "{a}/{file} and {b}/{file} differ");
        }
    }
}

#[test]
fn every_file_in_testdata_belongs_to_a_case() {
    let workspace = Workspace::current();
    let testdata = workspace.root.join("testdata");
    assert_eq!(names(&testdata), workspace.solutions().unwrap());
    for name in workspace.solutions().unwrap() {
        let cases = workspace.cases(&name).unwrap();
        let invalid = testdata.join(&name).join("invalid");
        let outputs = cases
            .iter()
            .filter(|case| case.answer.is_some())
            .map(|case| case.path.with_extension("out"));
        let known = cases.iter().map(|case| case.path.clone()).chain(outputs).collect_vec();
        for path in [entries(&testdata.join(&name)).unwrap(), entries(&invalid).unwrap()].concat() {
            assert!(
                path == invalid || known.contains(&path),
                "{} is part of no case",
                path.display()
            );
        }
    }
}

#[test]
fn no_snapshot_is_stale_or_unreviewed() {
    let workspace = Workspace::current();
    for name in workspace.solutions().unwrap() {
        let expected = workspace
            .cases(&name)
            .unwrap()
            .into_iter()
            .map(|case| {
                let test = if case.answer.is_some() { "answers" } else { "refusals" };
                format!("cases__{test}@{}.snap", case.name())
            })
            .collect_vec();
        for file in names(&workspace.root.join(&name).join("tests/snapshots")) {
            assert!(expected.contains(&file), "{name}: {file} is unreviewed, or its case is gone");
        }
    }
}

#[test]
fn an_empty_folder_or_a_missing_out_is_an_error() {
    let dir = folder(&[("testdata/empty/invalid/a.in", b""), ("testdata/half/a.in", b"")]);
    let error = |name| Workspace { root: dir.path().into() }.cases(name).err().unwrap();
    assert!(error("empty").contains("holds no case"));
    assert!(error("half").contains("a.out"));
}
