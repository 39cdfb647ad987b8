//! The arguments of `cargo xtask`.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::{Args, Parser};
use xtask::bundle::{Form, Io};
use xtask::workspace::Workspace;
use xtask::{bench, bundle, judge, stays_inside, stop};

/// Bundles, judges and measures the solutions.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write and verify the file to submit, under target/submit/
    #[command(mut_group("IoOptions", |io| io.requires("lean")))]
    Bundle {
        /// The solution [default: all of them]
        name: Option<String>,
        /// Only solution.rs and a short main, as target/submit/lean/NAME.rs
        #[arg(long)]
        lean: bool,
        #[command(flatten)]
        io: IoOptions,
    },
    /// Run the lean file, or any command, on a set of tests or on one
    Judge {
        /// The problem; not needed with both --tests and a command
        #[arg(required_unless_present_all = ["tests", "command"])]
        name: Option<String>,
        /// The root of a jury's archive, or one test's input [default: testdata/NAME]
        #[arg(long, value_name = "PATH")]
        tests: Option<PathBuf>,
        #[command(flatten)]
        io: IoOptions,
        /// The wall time for one test
        #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
        time_limit: Duration,
        /// A solution in any language [default: the lean file]
        #[arg(last = true)]
        command: Vec<OsString>,
    },
    /// Build and run the bundles under every edition, and on an old rustc
    Matrix { old_rustc: String },
    /// Measure our three lean files (Linux; see docs/cost.md)
    Bench,
}

#[derive(Args)]
#[group(multiple = false)]
struct IoOptions {
    /// Use stdin and stdout, and no files
    #[arg(long)]
    stdio: bool,
    /// Use exactly these files; - is a stream
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"])]
    #[arg(action = clap::ArgAction::Set, allow_hyphen_values = true, value_parser = file_name)]
    files: Option<Vec<String>>,
}

impl From<IoOptions> for Io {
    fn from(options: IoOptions) -> Io {
        let file = |name: &String| (name != "-").then(|| name.clone());
        match options.files.as_deref() {
            Some([input, output]) => Io::Fixed(file(input), file(output)),
            _ if options.stdio => Io::Fixed(None, None),
            _ => Io::Found,
        }
    }
}

fn main() -> ExitCode {
    let outcome = run(Task::parse());
    match (stop::status(), outcome) {
        (Some(status), _) => ExitCode::from(status),
        (None, Ok(())) => ExitCode::SUCCESS,
        (None, Err(error)) => {
            let _ = writeln!(io::stderr(), "error: {error:#}"); // stderr may be closed too
            ExitCode::FAILURE
        }
    }
}

fn run(task: Task) -> Result<()> {
    stop::on_ctrl_c()?;
    let workspace = Workspace::current();
    match task {
        Task::Bundle { name, lean, io } => {
            let form = if lean { Form::Lean(io.into()) } else { Form::Whole };
            bundle::command::bundle(&workspace, name.as_deref(), &form)
        }
        Task::Judge { name, tests, io, time_limit, command } => judge::run(
            &workspace,
            name.as_deref(),
            tests.as_deref(),
            io.into(),
            time_limit,
            &command,
        ),
        Task::Matrix { old_rustc } => bundle::command::matrix(&workspace, &old_rustc),
        Task::Bench => bench::run(&workspace),
    }
}

/// A run with any other name would write outside the scratch folder.
fn file_name(name: &str) -> Result<String, &'static str> {
    stays_inside(Path::new(name))
        .then(|| name.into())
        .ok_or("expected a file in the program's own folder, or -")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a positive number, such as 2 or 0.5")
}
