//! The two quiet ways to end early: Ctrl-C, and a closed stdout.
//!
//! Neither exits on the spot. The work fails at its next step, so that on the way out its program
//! is stopped and its temporary folders are removed.

use std::io::{self, Write};
use std::sync::OnceLock;
use std::time::Duration;
use std::{fmt, panic, thread};

use anyhow::{ensure, Context, Result};

/// What a shell reports for SIGINT and for SIGPIPE. Never 0, for the work was not finished.
const INTERRUPTED: u8 = 130;
const PIPE_CLOSED: u8 = 141;

static STATUS: OnceLock<u8> = OnceLock::new();

pub fn on_ctrl_c() -> Result<()> {
    Ok(ctrlc::set_handler(|| {
        STATUS.get_or_init(|| INTERRUPTED);
    })?)
}

/// The exit status, once there is a reason to stop.
pub fn status() -> Option<u8> {
    STATUS.get().copied()
}

/// Fails once there is a reason to stop.
pub fn check() -> Result<()> {
    ensure!(status().is_none(), "stopped");
    Ok(())
}

/// Runs `work`, but fails without waiting for it once there is a reason to stop. So it must start
/// no program and write no file.
pub fn interruptible<T: Send + 'static>(
    work: impl FnOnce() -> Result<T> + Send + 'static,
) -> Result<T> {
    let worker = thread::spawn(work);
    while !worker.is_finished() {
        check()?;
        thread::sleep(Duration::from_millis(1));
    }
    worker.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
}

/// `println!` that gives a `Result` where that would panic.
macro_rules! say {
    ($($words:tt)*) => {
        $crate::stop::print_line(format_args!($($words)*))
    };
}
pub(crate) use say;

pub fn print_line(line: fmt::Arguments<'_>) -> Result<()> {
    let written = writeln!(io::stdout(), "{line}");
    if written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::BrokenPipe) {
        STATUS.get_or_init(|| PIPE_CLOSED);
    }
    written.context("cannot write to stdout")
}
