//! One measurement each from valgrind and GNU time.

use std::env;
use std::process::Command;
use std::time::Duration;

use anyhow::{bail, Context, Result};

use crate::process::Ending;
use crate::runner::Wiring;
use crate::rustc::Program;

const TIME_LIMIT: Duration = Duration::from_secs(120);

/// The instructions run in user space on an input that has an answer, from the loader's first on.
pub fn instructions(program: &Program, wiring: &Wiring, input: &[u8]) -> Result<f64> {
    let report = report(&["valgrind", "--tool=callgrind"], program, wiring, input, &[0])?;
    let count = report.lines().find_map(|line| line.split_once("Collected : "));
    count.and_then(|(_, count)| count.parse().ok()).context(report)
}

/// The peak resident memory in bytes, whether the input is answered or refused.
pub fn peak_memory(program: &Program, wiring: &Wiring, input: &[u8]) -> Result<f64> {
    let report = report(&["time", "--format=%M"], program, wiring, input, &[0, 1])?;
    let kib = report.lines().last().and_then(|line| line.parse::<f64>().ok());
    Ok(1024.0 * kib.context(report)?)
}

/// What `tool` says on stderr of a run.
fn report(
    tool: &[&str],
    program: &Program,
    wiring: &Wiring,
    input: &[u8],
    statuses: &[i32],
) -> Result<String> {
    let mut command = Command::new(tool[0]);
    command.args(&tool[1..]).arg(&program.path);
    // Starting a process costs more the larger its environment is.
    command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
    let run = wiring.run(command, input, 0, TIME_LIMIT)?;
    let report = String::from_utf8_lossy(&run.stderr).into_owned();
    match run.ending {
        Ending::Exit(status) if status.code().is_some_and(|code| statuses.contains(&code)) => {
            Ok(report)
        }
        _ => bail!("the program failed under {}\n{report}", tool[0]),
    }
}
