//! `cargo xtask judge` on archives with large tests, or with very many files.
#![cfg(unix)]

use std::fs;
use std::os::unix::fs::symlink;

use crate::helpers::fixture::Fixture;
use crate::helpers::judging::judge;

/// The program reports the peak memory of its parent, which is `judge`. The first test fails, and
/// its input has the most lines that its size allows.
#[test]
#[cfg(target_os = "linux")]
fn one_test_is_in_memory_at_a_time() {
    let fixture = Fixture::new()
        .with("lines", "1\n".repeat(2_500_000))
        .with("line", "1".repeat(5_000_000))
        .with("jury/.keep", "")
        .with("peak", "")
        .with("sol.sh", "cat; grep VmHWM /proc/$PPID/status > \"$1\"");
    for number in 1..=12 {
        let input = if number == 1 { "lines" } else { "line" };
        fs::hard_link(fixture.path(input), fixture.path(format!("jury/{number}"))).unwrap();
        fs::hard_link(fixture.path("line"), fixture.path(format!("jury/{number}.a"))).unwrap();
    }
    let run = fixture.judge("--tests jury --stdio -- sh sol.sh peak");
    assert!(run.stdout.contains("11 of 12 passed"), "{run:?}");
    let kib: u64 = fixture.read("peak").split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kib * 1024 < 60_000_000, "{kib} KiB");
}

/// An archive with one test, in which each of `count` folders links to every one.
fn linked(count: usize) -> Fixture {
    let fixture = Fixture::new().with("jury/1", "").with("jury/1.a", "");
    for from in 0..count {
        fs::create_dir(fixture.path(format!("jury/g{from}"))).unwrap();
        for to in 0..count {
            symlink(format!("../g{to}"), fixture.path(format!("jury/g{from}/{to}"))).unwrap();
        }
    }
    fixture
}

#[test]
fn folders_that_link_to_one_another_reach_the_limit() {
    assert_eq!(judge(&linked(3)).status, Some(0));
    judge(&linked(20)).assert_refusal("over 100000 files");
}

#[test]
fn the_rest_of_a_package_may_pass_the_limit() {
    let fixture = linked(20)
        .with("jury/problem.yaml", "")
        .with("jury/data/secret/1.in", "")
        .with("jury/data/secret/1.ans", "")
        .with("jury/data/secret/1.desc", "");
    let run = judge(&fixture);
    let ending = "1 of 1 passed\nnot judged: data/secret/1.desc, the rest of each package, which \
                  cannot be listed: jury holds over 100000 files";
    assert!(run.status == Some(0) && run.stdout.contains(ending), "{run:?}");
}

/// Links can show this folder of 1,000 files many times, which is quicker than to write them all.
fn notes(extension: &str) -> Fixture {
    let add = |fixture: Fixture, name| fixture.with(format!("notes/{name}.{extension}"), "");
    (0..1000).fold(Fixture::new(), add)
}

#[test]
fn the_folders_of_the_tests_do_not_count_against_the_rest_of_a_package() {
    let fixture = notes("out")
        .with("jury/problem.yaml", "")
        .with("jury/data/secret/1.in", "")
        .with("jury/data/secret/1.ans", "");
    for number in 0..51 {
        for link in [format!("jury/data/secret/{number}"), format!("jury/{number}")] {
            symlink(fixture.path("notes"), fixture.path(link)).unwrap();
        }
    }
    let run = judge(&fixture);
    assert!(run.status == Some(0) && run.stdout.ends_with("98 more (97001 files)\n"), "{run:?}");
}

#[test]
fn the_limit_is_far_above_10_000_tests() {
    let fixture = notes("in").with("jury/1", "").with("jury/1.a", "");
    let link = |name| symlink("../notes", fixture.path(format!("jury/g{name}"))).unwrap();
    (0..99).for_each(link);
    let run = judge(&fixture);
    assert!(run.status == Some(0) && run.stdout.ends_with("94 more (94000 files)\n"), "{run:?}");
    link(99);
    judge(&fixture).assert_refusal("over 100000 files");
}
