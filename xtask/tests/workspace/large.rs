//! `cargo xtask judge` on archives with large tests, or with very many files.
#![cfg(unix)]

use std::fs;

use crate::fixture::Fixture;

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
    let run = fixture.judge("--tests jury --stdio --time-limit 20 -- sh sol.sh peak");
    assert!(run.stdout.contains("11 of 12 passed"), "{run:?}");
    let kib: u64 = fixture.read("peak").split_whitespace().nth(1).unwrap().parse().unwrap();
    assert!(kib * 1024 < 60_000_000, "{kib} KiB");
}
