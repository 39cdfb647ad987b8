//! Links among the cases. The regression run enters no linked folder but `typed` and `invalid`.

use std::fs;
use std::os::unix::fs::symlink;

use crate::helpers::guide::{cargo_test, problem};

const ECHO: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    String::from_utf8(input).ok().filter(|text| !text.is_empty())
}
"#;

/// A link and its target. Each is added to those above it, so that a run which follows them fails
/// on the first, before two loops can hang it.
const STRAYS: [(&str, &str); 5] = [
    ("l", "."),
    ("m", "."),
    ("n.in", "../typed"),
    ("typed/invalid", "../invalid"),
    ("typed/typed", "."),
];

#[test]
fn linked_cases_are_run_and_a_link_to_any_other_folder_is_named() {
    let fixture = problem("links", ECHO, [])
        .with("store/top/a.out", "a")
        .with("store/a", "a")
        .with("store/typed/b.in", "b")
        .with("store/typed/b.out", "b")
        .with("store/invalid/c.in", "");
    let top = fixture.path("testdata/links");
    fs::create_dir(fixture.path("testdata")).unwrap();
    symlink("../store/top", &top).unwrap();
    for (link, target) in [("a.in", "../a"), ("typed", "../typed"), ("invalid", "../invalid")] {
        symlink(target, top.join(link)).unwrap();
    }
    let run = cargo_test(&fixture);
    assert_eq!(run.status, Some(0), "{run:?}");
    for (folder, case) in [("answers", "== a\n"), ("typed", "== b\n"), ("invalid", "== c\n")] {
        let snapshot = fixture.read(&format!("links/tests/snapshots/cases__{folder}.snap"));
        assert!(snapshot.contains(case), "{snapshot}");
    }

    let mut listed = Vec::new();
    for (link, target) in STRAYS {
        symlink(target, top.join(link)).unwrap();
        listed.push(link);
        let message = format!("no case: {}\n", listed.join(", "));
        let run = cargo_test(&fixture);
        assert!(run.status == Some(101) && run.stdout.contains(&message), "{}", run.stdout);
    }
}
