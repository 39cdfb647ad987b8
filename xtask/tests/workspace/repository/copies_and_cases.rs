//! The repository's own rules: identical copies, whole cases, and no idle snapshots.

use std::fs;

use itertools::Itertools;
use xtask::workspace::{Workspace, OUR_PROBLEMS};

use crate::helpers::fixture::{real, Fixture};
use crate::helpers::program::folder;
use crate::helpers::strays::{idle_snapshots, outside_the_problems};

const COPIED: [&str; 5] =
    ["src/cli.rs", "src/decode.rs", "src/text.rs", "tests/cases.rs", "tests/properties/jury.rs"];

/// Only among our three: a user may change their copies, as by raising the limit on input.
#[test]
fn the_copied_files_are_identical() {
    let workspace = Workspace::current();
    for file in COPIED {
        let copies = OUR_PROBLEMS.map(|name| workspace.root.join(name).join(file));
        for (a, b) in copies.iter().tuple_windows() {
            assert!(fs::read(a).unwrap() == fs::read(b).unwrap(), "{a:?} and {b:?} differ");
        }
    }
}

/// A package holds only its own folder. A link would break on Windows, and `license-file` beside
/// `license` makes every build warn.
#[test]
fn each_packaged_crate_has_a_copy_of_the_licence() {
    for name in OUR_PROBLEMS.into_iter().chain(["shared-grid"]) {
        assert!(real(&format!("{name}/LICENSE")) == real("LICENSE"), "{name}/LICENSE differs");
    }
}

#[test]
fn every_file_in_testdata_belongs_to_a_case() {
    let workspace = Workspace::current();
    for name in workspace.solutions().unwrap() {
        workspace.cases(&name).unwrap();
    }
    let outside = outside_the_problems(&workspace);
    assert!(outside.is_empty(), "{outside:?} are in no problem's folder");
}

#[test]
fn a_file_beside_the_problems_folders_is_found_unless_it_is_hidden() {
    let strays = ["testdata/07", "testdata/twise/a.in"];
    let fixture = Fixture::new().with(strays[0], "").with(strays[1], "").with("testdata/.a", "");
    let found = outside_the_problems(&Workspace { root: fixture.path(".") });
    assert_eq!(found, strays.map(|file| fixture.path(file)));
}

#[test]
fn no_snapshot_is_stale_or_unreviewed() {
    assert_eq!(idle_snapshots(&Workspace::current()), [""; 0]);
}

#[test]
fn an_idle_snapshot_is_found_unless_it_is_hidden_or_a_users_own() {
    let snapshots = ["cases__answers.snap", "cases__answers@a.in.snap", "a.snap.new", ".DS_Store"];
    let mut fixture = Fixture::empty();
    for name in ["chess-screen", "users"] {
        fixture = fixture
            .with(format!("{name}/Cargo.toml"), "")
            .with(format!("{name}/src/main.rs"), "")
            .with(format!("testdata/{name}/a.in"), "")
            .with(format!("testdata/{name}/a.out"), "");
        for file in snapshots {
            fixture = fixture.with(format!("{name}/tests/snapshots/{file}"), "");
        }
    }
    assert_eq!(
        idle_snapshots(&Workspace { root: fixture.path(".") }),
        ["chess-screen: a.snap.new", "chess-screen: cases__answers@a.in.snap", "users: a.snap.new"]
    );
}

#[test]
fn an_empty_folder_or_a_missing_out_is_an_error() {
    let dir = folder(&[("testdata/empty/invalid/a.in", b""), ("testdata/half/a.in", b"")]);
    let error = |name| Workspace { root: dir.path().into() }.cases(name).err().unwrap().to_string();
    assert!(error("empty").contains("holds no case"));
    assert!(error("half").contains("a.out"));
}
