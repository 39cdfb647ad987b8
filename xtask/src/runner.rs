//! Runs a program on one test in a scratch folder, as a judge would, and gives the verdict.

use std::fmt;
use std::fs::{self, File};
use std::path::Path;
use std::process::{self, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::RwLock;
use std::time::{Duration, Instant};

use anyhow::{ensure, Context, Result};
use command_group::{CommandGroup, GroupChild};
use wait_timeout::ChildExt;

use crate::{compare, write};

const MAX_OUTPUT_MIB: u64 = 8;
const POLL: Duration = Duration::from_millis(2);

/// Where a program finds its test, and where its answer is looked for.
pub struct Wiring {
    pub input_file: Option<String>,
    pub stdin: bool,
    pub output: Output,
}

pub enum Output {
    Stdout,
    File(String),
    /// stdout is redirected into the file, and held open.
    Redirected(String),
    /// The file if it was written, else stdout.
    Either(String),
}

pub struct Run {
    pub ending: Ending,
    pub time: Duration,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    /// What stands in the wiring's place for the answer; `None` if that is a missing file.
    pub answer: Option<Vec<u8>>,
}

pub enum Ending {
    Exit(ExitStatus),
    TimeLimit(Duration),
    OutputLimit,
}

impl Wiring {
    /// Exactly these files, with a stream in place of `None`.
    pub fn new(input: Option<&str>, output: Option<&str>) -> Wiring {
        let output = output.map_or(Output::Stdout, |name| Output::File(name.into()));
        Wiring { input_file: input.map(String::from), stdin: input.is_none(), output }
    }

    pub fn run(&self, mut command: Command, input: &[u8], limit: Duration) -> Result<Run> {
        let _running = RUNNING.read();
        let scratch = tempfile::tempdir().context("making a temporary folder")?;
        let [folder, stdin, stdout, stderr] =
            ["run", "stdin", "stdout", "stderr"].map(|name| scratch.path().join(name));
        let answer = match &self.output {
            Output::Stdout => stdout.clone(),
            Output::File(name) | Output::Redirected(name) | Output::Either(name) => {
                folder.join(name)
            }
        };
        fs::create_dir(&folder)?;
        fs::create_dir_all(answer.parent().unwrap_or(&folder))?;
        if let Some(name) = &self.input_file {
            write(&folder.join(name), input)?;
        }
        command.current_dir(&folder).stdin(Stdio::null());
        if self.stdin {
            write(&stdin, input)?;
            command.stdin(File::open(&stdin)?);
        }
        let is_redirected = matches!(self.output, Output::Redirected(_));
        command.stdout(File::create(if is_redirected { &answer } else { &stdout })?);
        command.stderr(File::create(&stderr)?);

        let room = (MAX_OUTPUT_MIB << 20) + size(scratch.path());
        let program = command.get_program().to_string_lossy().into_owned();
        let start = Instant::now();
        let mut group = command.group_spawn().context(format!("cannot start {program}"))?;
        let ending = watch(&mut group, limit, || size(scratch.path()) > room);
        let time = start.elapsed();
        // The whole group, for a script may have started the real program. It may be gone already.
        let _ = group.kill();
        group.inner().wait()?;

        let ending = ending?;
        let read =
            |path: &Path| matches!(ending, Ending::Exit(_)).then(|| fs::read(path).ok()).flatten();
        let mut answer = read(&answer);
        if matches!(self.output, Output::Either(_)) {
            answer = answer.or_else(|| read(&stdout));
        }
        let [stdout, stderr] = [stdout, stderr].map(|path| read(&path).unwrap_or_default());
        Ok(Run { ending, time, stdout, stderr, answer })
    }
}

impl fmt::Display for Wiring {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.input_file.as_deref().unwrap_or("stdin"))?;
        match &self.output {
            Output::Redirected(name) => write!(f, " with stdout in {name}"),
            _ => Ok(()),
        }
    }
}

impl Run {
    /// The verdict and its reason, unless the run is right.
    pub fn fault(&self, expected: &[u8]) -> Option<(&'static str, String)> {
        match (&self.ending, &self.answer) {
            (Ending::TimeLimit(limit), _) => Some(("TL", format!("no answer in {limit:?}"))),
            (Ending::OutputLimit, _) => {
                Some(("WA", format!("stopped: over {MAX_OUTPUT_MIB} MiB of output")))
            }
            (Ending::Exit(status), _) if !status.success() => Some(("RE", status.to_string())),
            (_, None) => Some(("WA", "wrong answer: no output file".into())),
            (_, Some(got)) => {
                Some(("WA", format!("wrong answer\n{}", compare::difference(expected, got, 8)?)))
            }
        }
    }
}

fn watch(group: &mut GroupChild, limit: Duration, is_full: impl Fn() -> bool) -> Result<Ending> {
    let start = Instant::now();
    loop {
        let status = group.inner().wait_timeout(POLL).context("waiting for the program")?;
        ensure!(!INTERRUPTED.load(Ordering::Relaxed), "interrupted");
        match status {
            _ if is_full() => return Ok(Ending::OutputLimit),
            _ if start.elapsed() > limit => return Ok(Ending::TimeLimit(limit)),
            Some(status) => return Ok(Ending::Exit(status)),
            None => {}
        }
    }
}

/// The bytes in all the files below `folder`.
fn size(folder: &Path) -> u64 {
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    entries.filter_map(|entry| entry.metadata().ok()).map(|metadata| metadata.len()).sum()
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);
static RUNNING: RwLock<()> = RwLock::new(());

/// Ctrl-C does not reach a program in a group of its own, so the run is ended before the exit.
pub fn stop_on_ctrl_c() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        INTERRUPTED.store(true, Ordering::Relaxed);
        let _no_run = RUNNING.write();
        process::exit(130)
    })?)
}
