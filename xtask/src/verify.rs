//! Builds a bundle with bare rustc and runs it as a judge would.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fmt, thread};

use tempfile::TempDir;

use crate::workspace::Case;
use crate::{stdout_of, Context, Result};

/// Catches a program that never ends. The judge's own limit is not checked here.
const TIME_LIMIT: Duration = Duration::from_secs(10);

/// A judge's build command.
pub struct Build {
    rustc: String,
    flags: Vec<String>,
}

/// A built bundle. Dropping it deletes the program and its source.
pub struct Program {
    pub path: PathBuf,
    _folder: TempDir,
}

/// The compiler that Cargo would use.
pub fn default_rustc() -> String {
    env::var("RUSTC").unwrap_or("rustc".into())
}

impl Build {
    pub fn new(rustc: &str, flags: &str) -> Build {
        Build { rustc: rustc.into(), flags: flags.split_whitespace().map(String::from).collect() }
    }

    pub fn compile(&self, source: &str) -> Result<Program> {
        let folder = scratch()?;
        let file = folder.path().join("main.rs");
        let path = folder.path().join("main").with_extension(env::consts::EXE_EXTENSION);
        fs::write(&file, source).context(file.display())?;
        stdout_of(Command::new(&self.rustc).args(&self.flags).arg(file).arg("-o").arg(&path))
            .context(format!("compiling with `{self}`"))?;
        Ok(Program { path, _folder: folder })
    }

    /// Compiles `source`, then runs every case through INPUT.TXT and through stdin.
    pub fn verify(&self, source: &str, cases: &[Case]) -> Result<()> {
        let program = self.compile(source)?;
        for case in cases {
            for (way, use_files) in [("INPUT.TXT", true), ("stdin", false)] {
                let step =
                    format!("running {} through {way}, built with `{self}`", case.path.display());
                judge(&program.path, case, use_files).context(step)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Build {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.rustc, self.flags.join(" "))
    }
}

pub fn scratch() -> Result<TempDir> {
    TempDir::new().context("making a temporary folder")
}

fn judge(program: &Path, case: &Case, use_files: bool) -> Result<()> {
    let folder = scratch()?;
    let path = |name: &str| folder.path().join(name);
    let stdin = if use_files {
        fs::write(path("INPUT.TXT"), &case.input).context("INPUT.TXT")?;
        Stdio::null()
    } else {
        File::open(&case.path).context("stdin")?.into()
    };
    let mut command = Command::new(program);
    command.current_dir(&folder).stdin(stdin);
    command.stdout(File::create(path("stdout")).context("stdout")?);
    command.stderr(File::create(path("stderr")).context("stderr")?);
    let status = exit_status(&mut command)?;

    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    let written = |name: &str| fs::read(path(name)).ok().map(|bytes| text(&bytes));
    let stderr = written("stderr").unwrap_or_default();
    let got = Outcome {
        status,
        stdout: written("stdout").unwrap_or_default(),
        output_txt: written("OUTPUT.TXT"),
        stderr_lines: stderr.lines().count(),
    };
    let answer = case.answer.as_deref().map(text);
    let expected = Outcome {
        status: Some(answer.is_none().into()),
        stdout: answer.clone().filter(|_| !use_files).unwrap_or_default(),
        output_txt: answer.clone().filter(|_| use_files),
        stderr_lines: answer.is_none().into(),
    };
    if got != expected {
        return Err(format!("wrong answer\nexpected {expected:?}\n     got {got:?}\n{stderr}")
            .trim_end()
            .into());
    }
    Ok(())
}

/// All that a judge can see of a run.
#[derive(Debug, PartialEq)]
struct Outcome {
    status: Option<i32>,
    stdout: String,
    output_txt: Option<String>,
    stderr_lines: usize,
}

fn exit_status(command: &mut Command) -> Result<Option<i32>> {
    let mut child = command.spawn().context("cannot start the program")?;
    let start = Instant::now();
    while start.elapsed() < TIME_LIMIT {
        if let Some(status) = child.try_wait().context("waiting for the program")? {
            return Ok(status.code());
        }
        thread::sleep(Duration::from_millis(1));
    }
    child.kill().and_then(|()| child.wait()).context("stopping the program")?;
    Err(format!("no answer in {TIME_LIMIT:?}"))
}
