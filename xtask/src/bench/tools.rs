//! One measurement each from valgrind, hyperfine and GNU time.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use itertools::Itertools;

use crate::verify::scratch;
use crate::{read, stdout_of, Context, Result};

/// A program, and a folder where it finds INPUT.TXT.
pub struct Job {
    pub program: PathBuf,
    pub folder: PathBuf,
}

/// The instructions run in user space, from the loader's first to the exit.
pub fn instructions(job: &Job) -> Result<f64> {
    let report = job.folder.join("callgrind.out");
    let mut valgrind = tool("valgrind", job);
    valgrind.args(["--tool=callgrind", "--callgrind-out-file=callgrind.out"]).arg(&job.program);
    stdout_of(&mut valgrind)?;
    number(read(&report)?.lines().find_map(|line| line.strip_prefix("summary: ")), &report)
}

/// The median of `runs` runs, in seconds. Each reads INPUT.TXT; the answer is discarded, so
/// that no disk is timed.
pub fn seconds(job: &Job, runs: usize) -> Result<f64> {
    let report = job.folder.join("hyperfine.csv");
    let mut hyperfine = tool("hyperfine", job);
    hyperfine.args([
        "--shell=none",
        "--warmup=3",
        "--export-csv=hyperfine.csv",
        "--command-name=job",
    ]);
    hyperfine.arg(format!("--runs={runs}")).arg(format!("'{}' INPUT.TXT", job.program.display()));
    stdout_of(&mut hyperfine)?;
    let csv = read(&report)?;
    let (names, values) = csv.lines().collect_tuple().ok_or("hyperfine wrote an unknown format")?;
    let median = names.split(',').zip(values.split(',')).find(|&(name, _)| name == "median");
    number(median.map(|(_, value)| value), &report)
}

/// The peak resident memory in bytes, whether the input is answered or refused.
pub fn peak_memory(program: &Path, input: &Path) -> Result<f64> {
    let folder = scratch()?;
    let report = folder.path().join("time.txt");
    let mut time = Command::new("time");
    time.args(["--quiet", "--format=%M", "--output"])
        .arg(&report)
        .arg(program)
        .current_dir(&folder);
    let run = time
        .stdin(File::open(input).context(input.display())?)
        .output()
        .context("cannot start GNU time")?;
    if !matches!(run.status.code(), Some(0 | 1)) {
        return Err(format!("{} on {}: {}", program.display(), input.display(), run.status));
    }
    Ok(1024.0 * number(read(&report)?.lines().next(), &report)?)
}

/// The environment is emptied but for PATH: starting a process costs more the larger it is.
fn tool(name: &str, job: &Job) -> Command {
    let mut command = Command::new(name);
    command
        .current_dir(&job.folder)
        .env_clear()
        .envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
    command
}

fn number(text: Option<&str>, report: &Path) -> Result<f64> {
    f64::from_str(text.unwrap_or_default().trim()).context(report.display())
}
