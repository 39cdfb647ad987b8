//! The workspace's tooling, run as `cargo xtask`.

pub mod bench;
pub mod bundle;
pub mod submit;
pub mod verify;
pub mod workspace;

use std::fmt::Display;
use std::fs;
use std::path::Path;
use std::process::Command;

/// An error is a message for the user.
pub type Result<T> = std::result::Result<T, String>;

/// Puts what was being done in front of an error.
pub trait Context<T> {
    fn context(self, what: impl Display) -> Result<T>;
}

impl<T, E: Display> Context<T> for std::result::Result<T, E> {
    fn context(self, what: impl Display) -> Result<T> {
        self.map_err(|error| format!("{what}: {error}"))
    }
}

/// A UTF-8 file's text, without a BOM.
fn read(path: &Path) -> Result<String> {
    let text = fs::read_to_string(path).context(path.display())?;
    Ok(text.trim_start_matches('\u{feff}').into())
}

/// Runs a tool that must succeed, and returns its stdout.
pub fn stdout_of(command: &mut Command) -> Result<String> {
    let tool = command.get_program().to_string_lossy().into_owned();
    let output = command.output().context(format!("cannot start {tool}"))?;
    if !output.status.success() {
        return Err(format!(
            "{tool} failed:\n{}",
            String::from_utf8_lossy(&output.stderr).trim_end()
        ));
    }
    Ok(String::from_utf8_lossy(&output.stdout).into_owned())
}
