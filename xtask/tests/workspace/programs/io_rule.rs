//! The input and output table of the README, on the real programs.

use std::fs;
use std::io::{Seek, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;
use wait_timeout::ChildExt;

use crate::helpers::program::{closed_pipe, folder, named, names, run, Program, Run, PROGRAMS};

const BAD: &[u8] = b"%%%\n";
const MIB: usize = 1 << 20;
/// What may come before a call, with no change to where it reads and writes.
const FLAGS: [&[&str]; 2] = [&[], &["--raw"]];

fn read(folder: &TempDir, name: &str) -> String {
    fs::read_to_string(folder.path().join(name)).unwrap()
}

fn listing(folder: &TempDir) -> String {
    names(folder.path()).join(" ")
}

/// For a test that sets a stream itself: `run` would put its own pipe there.
fn with_streams(p: &Program, args: &[&str], stdin: &[u8]) -> Command {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(stdin).and_then(|()| file.rewind()).unwrap();
    let mut command = Command::new(&p.path);
    command.args(args).stdin(file).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// A hang fails the test. These outputs are too short to fill a pipe.
fn outcome(command: &mut Command) -> Run {
    let mut child = command.spawn().unwrap();
    if child.wait_timeout(Duration::from_secs(20)).unwrap().is_none() {
        child.kill().and_then(|()| child.wait()).unwrap();
        panic!("{command:?} hangs");
    }
    child.wait_with_output().unwrap().into()
}

#[test]
fn an_input_file_is_answered_in_the_matching_output_file_only() {
    for (p, flags) in PROGRAMS.iter().cartesian_product(FLAGS) {
        for (input, output) in [("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt")] {
            let dir = folder(&[(input, &p.sample)]);
            assert_eq!(run(&mut p.command(&dir, flags), BAD), Run::success(""));
            assert_eq!(read(&dir, output), p.answer);
            assert_eq!(names(dir.path()).len(), 2);
        }
    }
}

#[test]
#[cfg(target_os = "linux")] // elsewhere the two names may be one file
fn upper_case_wins_over_lower_case() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[("INPUT.TXT", &p.sample), ("input.txt", BAD)]);
        assert_eq!(run(&mut p.command(&dir, &[]), BAD), Run::success(""));
        assert_eq!(listing(&dir), "INPUT.TXT OUTPUT.TXT input.txt");
    }
}

#[test]
fn an_open_and_silent_stdin_is_not_waited_for() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[("INPUT.TXT", &p.sample)]);
        let mut child =
            Command::new(&p.path).current_dir(&dir).stdin(Stdio::piped()).spawn().unwrap();
        let _open = child.stdin.take();
        let status = child.wait_timeout(Duration::from_secs(10)).unwrap();
        assert!(status.is_some_and(|status| status.success()));
        assert_eq!(read(&dir, "OUTPUT.TXT"), p.answer);
    }
}

#[test]
fn an_old_output_of_any_length_is_replaced_whole() {
    for p in PROGRAMS.iter() {
        for size in [0, 1, p.answer.len(), 10_000] {
            let dir = folder(&[("INPUT.TXT", &p.sample), ("OUTPUT.TXT", &vec![b'x'; size])]);
            assert_eq!(run(&mut p.command(&dir, &[]), b""), Run::success(""));
            assert_eq!(read(&dir, "OUTPUT.TXT"), p.answer);
        }
    }
}

#[test]
fn a_judge_may_redirect_stdout_into_the_output_file() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[("INPUT.TXT", &p.sample)]);
        let stdout = fs::File::create(dir.path().join("OUTPUT.TXT")).unwrap();
        let run = outcome(with_streams(p, &[], b"").current_dir(&dir).stdout(stdout));
        assert_eq!(run, Run::success(""));
        assert_eq!(read(&dir, "OUTPUT.TXT"), p.answer);
    }
}

#[test]
fn stdin_and_a_named_file_are_answered_on_stdout_only() {
    for (p, flags) in PROGRAMS.iter().cartesian_product(FLAGS) {
        let answer = Run::success(&p.answer);
        let dir = folder(&[]);
        assert_eq!(run(&mut p.command(&dir, flags), &p.sample), answer);
        assert_eq!(listing(&dir), "");

        let dir = folder(&[("INPUT.TXT", BAD), ("партия 1.txt", &p.sample)]);
        assert_eq!(run(p.command(&dir, flags).arg("-"), &p.sample), answer);
        assert_eq!(run(p.command(&dir, flags).arg("партия 1.txt"), BAD), answer);
        assert_eq!(listing(&dir), "INPUT.TXT партия 1.txt");
    }
}

#[test]
fn each_call_refuses_a_typed_input_after_raw() {
    let (p, typed) = (named("checkers-fen"), b"W:Wa1:Bb8");
    assert_eq!(p.feed(typed).status, Some(0));
    let assert_refuses = |dir: &TempDir, args: &[&str], source: &str| {
        run(&mut p.command(dir, args), typed)
            .assert_refusal(&format!("{source}: the input is not in the statement's form"));
    };

    let dir = folder(&[("mine", typed)]);
    assert_refuses(&dir, &["--raw"], "stdin");
    assert_refuses(&dir, &["--raw", "-"], "stdin");
    assert_refuses(&dir, &["--raw", "mine"], "mine");

    let dir = folder(&[("INPUT.TXT", typed), ("OUTPUT.TXT", b"old")]);
    assert_refuses(&dir, &["--raw"], "INPUT.TXT");
    assert_eq!(read(&dir, "OUTPUT.TXT"), "old");
}

#[test]
fn nothing_is_decoded_after_raw() {
    let p = named("chess-screen");
    let utf_16 = "\u{feff}E2–E4".encode_utf16().flat_map(u16::to_le_bytes).collect_vec();
    assert_eq!(p.feed(&utf_16).status, Some(0));
    run(&mut p.command(".", &["--raw", "-"]), &utf_16).assert_refusal("the statement's form");
}

#[test]
fn help_goes_to_stdout_and_wrong_arguments_exit_2() {
    for p in PROGRAMS.iter() {
        let call = |args: &[&str]| run(&mut p.command(".", args), b"");
        let usage = call(&["--help"]).stdout;
        for words in [&*format!("Usage: {}", p.name), "Input:", "INPUT.TXT", "  --raw  ", "1 MiB"] {
            assert!(usage.contains(words), "{words} is missing from {usage}");
        }
        assert!(usage.contains("UTF-8, UTF-16 with a BOM, or Windows-1251"), "{usage}");
        assert_eq!(call(&["--help"]), Run::success(&usage));
        assert_eq!(call(&["-h"]), Run::success(&usage));
        assert_eq!(call(&["--raw", "-h"]), Run::success(&usage));
        for args in ["--fast", "-x", "a b", "- -", "- --raw", "--raw --raw", "--raw a b"] {
            assert_eq!(
                call(&args.split(' ').collect_vec()),
                Run { status: Some(2), stdout: String::new(), stderr: usage.clone() }
            );
        }
    }
}

#[test]
fn the_version_is_that_of_the_workspace() {
    for p in PROGRAMS.iter() {
        let version = format!("{} {}\n", p.name, env!("CARGO_PKG_VERSION"));
        for flag in ["-V", "--version"] {
            assert_eq!(run(&mut p.command(".", &[flag]), b""), Run::success(&version));
        }
    }
}

#[test]
fn bad_input_names_its_source_and_writes_nothing() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[("INPUT.TXT", BAD)]);
        run(&mut p.command(&dir, &[]), &p.sample).assert_refusal("INPUT.TXT: line 1: '%%%'");
        assert_eq!(listing(&dir), "INPUT.TXT");

        let dir = folder(&[("INPUT.TXT", BAD), ("OUTPUT.TXT", b"old"), ("mine", BAD)]);
        run(&mut p.command(&dir, &[]), b"").assert_refusal("INPUT.TXT: line 1");
        run(&mut p.command(&dir, &["mine"]), b"").assert_refusal("mine: line 1");
        run(&mut p.command(&dir, &["-"]), BAD).assert_refusal("stdin: line 1");
        assert_eq!(read(&dir, "OUTPUT.TXT"), "old");
    }
}

#[test]
fn a_file_that_cannot_be_read_or_written_is_an_error() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[("INPUT.TXT/inside", b"")]);
        run(&mut p.command(&dir, &[]), &p.sample).assert_refusal("INPUT.TXT: cannot read");
        run(&mut p.command(&dir, &["no\nsuch"]), &p.sample)
            .assert_refusal("no\\nsuch: cannot read");

        let dir = folder(&[("INPUT.TXT", &p.sample), ("OUTPUT.TXT/inside", b"")]);
        run(&mut p.command(&dir, &[]), b"").assert_refusal("OUTPUT.TXT: cannot write");
    }
}

#[test]
#[cfg(unix)]
fn only_a_missing_file_falls_through_to_stdin() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[]);
        std::os::unix::fs::symlink("INPUT.TXT", dir.path().join("INPUT.TXT")).unwrap();
        run(&mut p.command(&dir, &[]), &p.sample).assert_refusal("INPUT.TXT: cannot read");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_name_need_not_be_unicode() {
    use std::os::unix::ffi::OsStrExt;
    for p in PROGRAMS.iter() {
        let (dir, name) = (folder(&[]), std::ffi::OsStr::from_bytes(b"\xe8\xe3\xf0\xe0"));
        fs::write(dir.path().join(name), &p.sample).unwrap();
        assert_eq!(run(p.command(&dir, &[]).arg(name), b""), Run::success(&p.answer));
    }
}

#[test]
fn the_limit_is_exactly_one_mib() {
    for (p, flags) in PROGRAMS.iter().cartesian_product(FLAGS) {
        let mut input = p.sample.clone();
        input.resize(MIB, b' ');
        assert_eq!(run(p.command(".", flags).arg("-"), &input), Run::success(&p.answer));
        input.push(b' ');
        run(p.command(".", flags).arg("-"), &input).assert_refusal("1 MiB");
    }
}

#[test]
fn input_over_the_limit_is_not_read_to_its_end() {
    for p in PROGRAMS.iter() {
        let mut child = with_streams(p, &["-"], b"").stdin(Stdio::piped()).spawn().unwrap();
        assert!(child.stdin.take().unwrap().write_all(&vec![b' '; 8 * MIB]).is_err());
        Run::from(child.wait_with_output().unwrap()).assert_refusal("1 MiB");
    }
}

#[test]
fn a_closed_pipe_is_an_error_and_no_panic() {
    for p in PROGRAMS.iter() {
        for arg in ["-", "--help"] {
            outcome(with_streams(p, &[arg], &p.sample).stdout(closed_pipe()))
                .assert_refusal("stdout: cannot write");
        }
        assert_eq!(outcome(with_streams(p, &["-"], BAD).stderr(closed_pipe())).status, Some(1));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_an_error_and_keeps_the_old_output() {
    for p in PROGRAMS.iter() {
        let full = fs::File::options().write(true).open("/dev/full").unwrap();
        outcome(with_streams(p, &["-"], &p.sample).stdout(full))
            .assert_refusal("stdout: cannot write");

        // With files limited to 512 bytes, the write stops part of the way through.
        let old = "x".repeat(505);
        let dir = folder(&[("INPUT.TXT", &p.sample), ("OUTPUT.TXT", old.as_bytes())]);
        let mut shell = assert_cmd::Command::new("sh");
        shell.current_dir(&dir).args(["-c", "trap '' XFSZ; ulimit -f 1; exec \"$0\""]).arg(&p.path);
        run(&mut shell, b"").assert_refusal("OUTPUT.TXT: cannot write");
        assert_eq!(read(&dir, "OUTPUT.TXT"), old);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_output_file_may_be_a_pipe() {
    for p in PROGRAMS.iter() {
        let dir = folder(&[("INPUT.TXT", &p.sample)]);
        std::os::unix::fs::symlink("/dev/stdout", dir.path().join("OUTPUT.TXT")).unwrap();
        assert_eq!(run(&mut p.command(&dir, &[]), b""), Run::success(&p.answer));
    }
}

#[test]
fn checkers_capture_reads_what_checkers_fen_draws() {
    // White on 18 (row 5, column 4) and Black on 14 (row 4, column 3) can jump each other.
    let diagram = named("checkers-fen").feed(b"W:W18:BK14").stdout;
    let captures = named("checkers-capture").feed(diagram.as_bytes());
    assert_eq!(captures, Run::success("White: 1\n(4, 3)\nBlack: 1\n(5, 4)\n"));
}

/// The messages that no file in `testdata/` can cause, less the system's own words.
#[test]
fn snapshot_of_the_messages_about_input_and_output() {
    let p = named("checkers-fen");
    let dir = folder(&[("INPUT.TXT", &p.sample), ("OUTPUT.TXT/inside", b"")]);
    let runs = [
        p.feed(&vec![b' '; MIB + 1]),
        run(&mut p.command(&dir, &["missing.txt"]), b""),
        run(&mut p.command(&dir, &[]), b""),
        outcome(with_streams(p, &["-"], &p.sample).stdout(closed_pipe())),
    ];
    let messages =
        runs.iter().map(|run| run.stderr.trim_end().split(": ").take(3).join(": ")).join("\n");
    insta::assert_snapshot!(messages, @r"
    checkers-fen: stdin: the input is over the 1 MiB limit
    checkers-fen: missing.txt: cannot read
    checkers-fen: OUTPUT.TXT: cannot write
    checkers-fen: stdout: cannot write
    ");
}
