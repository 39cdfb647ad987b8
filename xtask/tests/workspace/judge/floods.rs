//! `cargo xtask judge` on a program that writes too much.
#![cfg(unix)]

use crate::helpers::fixture::Fixture;
use crate::helpers::judging::verdicts;

/// One test whose answer is its input, and `script` as `sol.sh`.
fn echoing(test: &str, script: &str) -> Fixture {
    Fixture::new().with("jury/1", test).with("jury/1.a", test).with("sol.sh", script)
}

/// On such a test, `script` gets `WA`, and the report ends with `place`.
#[track_caller]
fn assert_floods(test: &str, script: &str, place: &str) {
    let fixture = echoing(test, script);
    let run = fixture.judge("--tests jury -- sh sol.sh");
    assert_eq!((run.status, &*verdicts(&run)), (Some(1), "1 WA"), "{script}");
    let reason = format!(
        "stopped: over 8 MiB of output, beyond the answer's size; the largest part is in {place}\n"
    );
    assert!(run.stdout.ends_with(&reason) && !run.stdout.contains("--files"), "{script}: {run:?}");
}

#[test]
fn the_stream_or_file_that_is_too_large_is_named() {
    let floods = [
        ("yes", "stdout"),
        ("yes > OUTPUT.TXT", "the file OUTPUT.TXT"),
        ("cat; yes >&2", "stderr"),
        ("cat; yes > debug.log", "the file debug.log"),
        ("cat; yes > stderr", "the file stderr"),
        (": > debug.log; yes >&2", "stderr"),
        ("mkdir logs; yes > logs/отладка", "the file logs/отладка"),
        #[cfg(target_os = "linux")] // elsewhere a name may have to be UTF-8
        (r#"yes > "$(printf 'a\nb\033\340')""#, r"the file a\nb\u{1b}\xe0"),
        ("yes | head -c 6000000 > a.log; yes | head -c 3000000 >&2", "the file a.log"),
    ];
    for (script, place) in floods {
        assert_floods("a", script, place);
    }
}

#[test]
fn a_larger_input_or_answer_is_not_blamed_for_a_flood() {
    let floods = [
        ("cat; yes | head -c 9000000 >&2", "stderr"),
        ("cat > output.txt; yes | head -c 9000000", "stdout"),
        ("cat; yes | head -c 9000000 >> input.txt", "the file input.txt"),
    ];
    for (script, place) in floods {
        assert_floods(&"x".repeat(10_000_000), script, place);
    }
}

/// The folder that holds them is larger than any one of them.
#[test]
fn a_flood_of_small_files_is_blamed_on_the_largest_of_them() {
    let flood = "head -c 4097 /dev/zero > a; head -c 12582912 /dev/zero | split -a 3 -b 4096";
    assert_floods("a", flood, "the file a");
    assert_floods("a", &format!("mkdir logs; cd logs; {flood}"), "the file logs/a");
}

/// Folders count at the size that the file system gives them, which may be next to none.
#[test]
fn a_flood_of_folders_is_blamed_on_no_file() {
    let script = "cat; echo debug >&2; seq 3000 | xargs mkdir";
    let fixture = echoing("a", script);
    if fixture.path("jury").metadata().unwrap().len() >= 4096 {
        assert_floods("a", script, "the run's folders");
    } else {
        assert_eq!(verdicts(&fixture.judge("--tests jury -- sh sol.sh")), "1 OK");
    }
}

#[test]
fn debug_output_within_the_limit_does_no_harm() {
    let script = "cat; yes | head -c 4000000 >&2; yes | head -c 4000000 > debug.log";
    let fixture = echoing("a", script);
    assert_eq!(verdicts(&fixture.judge("--tests jury -- sh sol.sh")), "1 OK");
}
