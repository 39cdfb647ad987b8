//! Runs a program within its limits, and stops all that it started.

use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use command_group::{CommandGroup, GroupChild};
use wait_timeout::ChildExt;

use crate::stop;

const POLL: Duration = Duration::from_millis(2);

pub enum Ending {
    Exit(ExitStatus),
    TimeLimit(Duration),
    OutputLimit,
}

/// Runs `command` until it ends or passes a limit, and gives its time.
pub fn supervise(
    mut command: Command,
    limit: Duration,
    is_full: impl Fn() -> bool,
) -> Result<(Ending, Duration)> {
    let program = command.get_program().to_string_lossy().into_owned();
    let start = Instant::now();
    let mut group = command.group_spawn().context(format!("cannot start {program}"))?;
    let ending = watch(&mut group, limit, is_full);
    let time = start.elapsed();
    // The whole group, for a script may have started the real program. It may be gone already.
    let _ = group.kill();
    group.inner().wait()?;
    Ok((ending?, time))
}

fn watch(group: &mut GroupChild, limit: Duration, is_full: impl Fn() -> bool) -> Result<Ending> {
    let start = Instant::now();
    loop {
        let status = group.inner().wait_timeout(POLL).context("waiting for the program")?;
        // Ctrl-C does not reach a program in a group of its own.
        stop::check()?;
        match status {
            _ if is_full() => return Ok(Ending::OutputLimit),
            _ if start.elapsed() > limit => return Ok(Ending::TimeLimit(limit)),
            Some(status) => return Ok(Ending::Exit(status)),
            None => {}
        }
    }
}
