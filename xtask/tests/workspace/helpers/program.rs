//! The real programs, built once and run as a user runs them.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{self, Output};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

use assert_cmd::Command;
use xtask::case::Case;
use xtask::workspace::{Workspace, OUR_PROBLEMS};
use xtask::{compare, paths_in, stdout_of};

pub struct Program {
    pub name: String,
    pub path: PathBuf,
    pub cases: Vec<Case>,
    /// The first sample, and its answer as a program prints it, however it was stored.
    pub sample: Vec<u8>,
    pub answer: String,
}

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

pub static PROGRAMS: LazyLock<Vec<Program>> = LazyLock::new(|| {
    let workspace = Workspace::current();
    // A folder of its own, so that no binary changes under another crate's tests.
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("programs");
    let mut cargo = process::Command::new(env!("CARGO"));
    cargo.current_dir(&workspace.root).args(["build", "--target-dir"]).arg(&target);
    cargo.env_remove("CARGO_BUILD_TARGET"); // it would move the binaries
    stdout_of(cargo.args(OUR_PROBLEMS.iter().flat_map(|name| ["-p", name]))).unwrap();

    let program = |name: String| {
        let cases = workspace.cases(&name).unwrap();
        let sample = cases.iter().find(|case| case.is_sample()).unwrap();
        Program {
            path: target.join("debug").join(&name).with_extension(std::env::consts::EXE_EXTENSION),
            sample: sample.input.clone(),
            answer: compare::lines(sample.answer.as_ref().unwrap())
                .map(|line| String::from_utf8_lossy(line) + "\n")
                .collect(),
            cases,
            name,
        }
    };
    OUR_PROBLEMS.map(String::from).into_iter().map(program).collect()
});

pub fn named(name: &str) -> &'static Program {
    PROGRAMS.iter().find(|program| program.name == name).unwrap()
}

impl Program {
    pub fn command(&self, folder: impl AsRef<Path>, args: &[&str]) -> Command {
        let mut command = Command::new(&self.path);
        // Cargo's library path would slow each of some ten thousand starts.
        command.current_dir(folder).args(args).env_remove("LD_LIBRARY_PATH");
        command
    }

    pub fn feed(&self, input: &[u8]) -> Run {
        run(&mut self.command(".", &["-"]), input)
    }
}

pub fn run(command: &mut Command, stdin: &[u8]) -> Run {
    run_within(Duration::from_secs(20), command, stdin)
}

/// A program that is still running at `limit` fails the test.
pub fn run_within(limit: Duration, command: &mut Command, stdin: &[u8]) -> Run {
    let start = Instant::now();
    // Kill after the limit: the wait is rounded down to whole ms, and on Windows may end early.
    command.timeout(limit + Duration::from_millis(100));
    let output = command.write_stdin(stdin).output().unwrap();
    let program = command.get_program();
    assert!(
        start.elapsed() < limit,
        "{program:?} hangs on {:.80}",
        stdin.escape_ascii().to_string()
    );
    output.into()
}

#[test]
#[cfg(unix)]
#[should_panic = "hangs"]
fn a_hang_fails_the_test() {
    run_within(Duration::from_millis(50), Command::new("sleep").arg("1000"), b"");
}

#[test]
#[cfg(unix)]
fn a_long_output_is_no_hang() {
    assert_eq!(run(&mut Command::new("cat"), &[b'x'; 200_000]).stdout.len(), 200_000);
}

pub fn closed_pipe() -> io::PipeWriter {
    let (_, mut writer) = io::pipe().unwrap();
    // A process that another test is starting may hold the other end for a moment.
    while writer.write(b" ").is_ok() {}
    writer
}

/// A new folder that holds the given files.
pub fn folder(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        xtask::write(&folder.path().join(name), bytes).unwrap();
    }
    folder
}

/// The names in a folder, sorted.
pub fn names(folder: &Path) -> Vec<String> {
    let name = |path: &PathBuf| path.file_name().unwrap().display().to_string();
    paths_in(folder).unwrap().iter().map(name).collect()
}

impl From<Output> for Run {
    fn from(output: Output) -> Run {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code(),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }
}

impl Run {
    pub fn success(stdout: &str) -> Run {
        Run { status: Some(0), stdout: stdout.into(), stderr: String::new() }
    }

    /// The run is quiet, and its answer is that of `case`, compared as `judge` compares.
    #[track_caller]
    pub fn assert_answers(&self, case: &Case, input: &[u8]) {
        let wrong = compare::difference(case.answer.as_ref().unwrap(), self.stdout.as_bytes(), 2);
        assert!(
            self.status == Some(0) && self.stderr.is_empty() && wrong.is_none(),
            "{}, saved as {:.200}\nexit status {:?} {}\n{}",
            case.path.display(),
            input.escape_ascii().to_string(),
            self.status,
            self.stderr,
            wrong.unwrap_or_default()
        );
    }

    /// Exit 1, nothing on stdout, and one short line without control characters on stderr.
    pub fn is_refusal(&self) -> bool {
        let is_clean = |line: &str| line.len() <= 250 && !line.contains(char::is_control);
        self.status == Some(1)
            && self.stdout.is_empty()
            && self.stderr.strip_suffix('\n').is_some_and(is_clean)
    }

    #[track_caller]
    pub fn assert_refusal(&self, words: &str) {
        assert!(self.is_refusal() && self.stderr.contains(words), "expected {words:?} in {self:?}");
    }
}
