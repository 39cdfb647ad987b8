//! How xtask ends early, what it leaves behind, and two runs side by side.

use std::fs;
use std::process::Command;

use crate::helpers::fixture::Fixture;
use crate::helpers::program::{closed_pipe, names, Run};

/// `cargo xtask`, with the fixture's `tmp` as its temporary folder.
fn xtask(fixture: &Fixture, args: &str) -> Command {
    fs::create_dir_all(fixture.path("tmp")).unwrap();
    let mut command = fixture.command(&args.split(' ').collect::<Vec<_>>());
    command.env("TMPDIR", fixture.path("tmp")).env("TMP", fixture.path("tmp"));
    command
}

#[test]
fn a_closed_pipe_ends_it_quietly_and_is_no_success() {
    for args in ["judge twice", "bundle --lean --stdio", "matrix rustc"] {
        let fixture = Fixture::new();
        let run = Run::from(xtask(&fixture, args).stdout(closed_pipe()).output().unwrap());
        assert_eq!((run.status, &*run.stderr), (Some(141), ""), "{args}");
        assert_eq!(names(&fixture.path("tmp")), [""; 0]);
    }
    let status = xtask(&Fixture::new(), "judge thrice").stderr(closed_pipe()).status().unwrap();
    assert_eq!(status.code(), Some(1));
}

#[cfg(unix)]
mod scripts {
    use std::os::unix::fs::PermissionsExt;
    use std::process::{Child, Stdio};
    use std::thread::sleep;
    use std::time::Duration;

    use wait_timeout::ChildExt;

    use super::*;
    use crate::helpers::judging::verdicts;

    /// Starts a loop that outlives its parent unless it is stopped too.
    const TICKER: &str = "(while :; do echo >> \"$1\"; sleep 0.01; done) & wait";
    /// A compiler that starts only when it is told to.
    const SLOW_RUSTC: &str =
        "#!/bin/sh\necho >> ticks; until [ -e go ]; do sleep 0.01; done; exec rustc \"$@\"";

    fn assert_stopped(fixture: &Fixture) {
        sleep(Duration::from_millis(100));
        let ticks = fixture.read("ticks");
        sleep(Duration::from_millis(200));
        assert!(!ticks.is_empty() && fixture.read("ticks") == ticks);
    }

    /// Starts xtask, and waits for the first tick.
    fn start(fixture: &Fixture, command: &mut Command) -> Child {
        fs::write(fixture.path("ticks"), "").unwrap();
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while fixture.read("ticks").is_empty() {
            assert_eq!(child.wait_timeout(Duration::from_millis(10)).unwrap(), None);
        }
        child
    }

    fn start_compiling(fixture: &Fixture, args: &str) -> Child {
        let rustc = fixture.path("slow-rustc");
        fs::write(&rustc, SLOW_RUSTC).unwrap();
        fs::set_permissions(&rustc, fs::Permissions::from_mode(0o755)).unwrap();
        start(fixture, xtask(fixture, args).env("RUSTC", rustc))
    }

    fn interrupt(fixture: &Fixture, mut child: Child) {
        Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
        fs::write(fixture.path("go"), "").unwrap();
        if child.wait_timeout(Duration::from_secs(20)).unwrap().is_none() {
            child.kill().unwrap(); // it then has no exit status
        }
        let run = Run::from(child.wait_with_output().unwrap());
        assert_eq!((run.status, &*run.stderr), (Some(130), ""));
        assert_eq!(names(&fixture.path("tmp")), [""; 0]);
    }

    #[test]
    fn the_time_limit_stops_what_the_command_started() {
        let fixture = Fixture::new().with("sol.sh", TICKER).with("ticks", "");
        let run = fixture.judge_within("5", "-- sh sol.sh ticks");
        assert!(verdicts(&run) == "one.in TL" && run.stdout.contains("in 5s"), "{run:?}");
        assert_stopped(&fixture);
    }

    #[test]
    fn ctrl_c_stops_what_the_command_started() {
        let fixture = Fixture::new().with("sol.sh", TICKER);
        let mut command = xtask(&fixture, "judge twice --time-limit 60 -- sh sol.sh ticks");
        interrupt(&fixture, start(&fixture, &mut command));
        assert_stopped(&fixture);
    }

    /// This search never ends, for it opens a named pipe that no one writes to.
    #[test]
    #[cfg(target_os = "linux")]
    fn ctrl_c_does_not_wait_for_the_search() {
        let fixture = Fixture::new();
        assert!(Command::new("mkfifo").arg(fixture.path("jury")).status().unwrap().success());
        let mut command = xtask(&fixture, "judge --tests jury -- cat");
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();

        let status = format!("/proc/{}/status", child.id());
        let catches_ctrl_c = || {
            let status = fs::read_to_string(&status).unwrap();
            let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:")).unwrap();
            u64::from_str_radix(mask.trim(), 16).unwrap() & 0b10 != 0
        };
        while !catches_ctrl_c() {
            assert_eq!(child.wait_timeout(Duration::from_millis(10)).unwrap(), None);
        }
        interrupt(&fixture, child);
    }

    #[test]
    fn ctrl_c_removes_a_program_that_is_being_built_or_run() {
        let fixture = Fixture::new();
        interrupt(&fixture, start_compiling(&fixture, "bundle --lean"));
        assert!(!fixture.path("target/submit/lean/twice.rs").exists());

        let ticks = fixture.path("ticks");
        let hang =
            format!("std::fs::write({ticks:?}, \"x\").unwrap(); std::thread::park(); let text =");
        let fixture = fixture.edit("twice/src/solution.rs", "let text =", &hang);
        interrupt(&fixture, start(&fixture, &mut xtask(&fixture, "judge twice --time-limit 60")));
    }

    #[test]
    fn a_run_builds_its_own_text_whatever_another_does_meanwhile() {
        let fixture = Fixture::new();
        let judge = start_compiling(&fixture, "judge twice --time-limit 60");
        let other = fixture.xtask(&["bundle", "--lean", "--files", "in.txt", "out.txt"]);
        fs::write(fixture.path("go"), "").unwrap();
        assert_eq!(verdicts(&judge.wait_with_output().unwrap().into()), "one.in OK");
        assert_eq!(other.status, Some(0), "{other:?}");
    }
}
