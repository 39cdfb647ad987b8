//! Runs a program within its limits, and stops all that it started.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use std::{fmt, thread};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::stop;

const LONGEST_PAUSE: Duration = Duration::from_millis(2);

pub enum Ending {
    Exit(ExitStatus),
    TimeLimit(Duration),
    /// With the stream or file that is most to blame.
    OutputLimit(String),
}

/// The context of an error that kept the named program from starting.
#[derive(Debug)]
pub struct CannotStart(String);

impl fmt::Display for CannotStart {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cannot start {}", self.0)
    }
}

/// Runs `command` until it ends or passes a limit, and gives its time.
pub fn supervise(
    command: Command,
    limit: Duration,
    overflow: impl Fn() -> Option<String>,
) -> Result<(Ending, Duration)> {
    let program = command.get_program().to_string_lossy().into_owned();
    let start = Instant::now();
    let mut group = as_group(command).spawn().context(CannotStart(program))?;
    let ending = watch(group.inner_mut(), limit, overflow);
    let time = start.elapsed();
    // The whole group, for a script may have started the real program. It may be gone already.
    let _ = group.start_kill();
    group.inner_mut().wait()?;
    Ok((ending?, time))
}

fn as_group(command: Command) -> CommandWrap {
    let mut command = CommandWrap::from(command);
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    command
}

/// Waits for the program itself, and not for what it leaves running.
fn watch(
    program: &mut dyn ChildWrapper,
    limit: Duration,
    overflow: impl Fn() -> Option<String>,
) -> Result<Ending> {
    let start = Instant::now();
    loop {
        let status = program.try_wait().context("waiting for the program")?;
        // Ctrl-C does not reach a program in a group of its own.
        stop::check()?;
        if let Some(place) = overflow() {
            return Ok(Ending::OutputLimit(place));
        }
        match status {
            _ if start.elapsed() > limit => return Ok(Ending::TimeLimit(limit)),
            Some(status) => return Ok(Ending::Exit(status)),
            // Most runs are shorter than the longest pause.
            None => thread::sleep(LONGEST_PAUSE.min(start.elapsed() / 4)),
        }
    }
}
