//! The arguments of `cargo xtask`.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Parser;
use xtask::bundle::{Form, Io};
use xtask::workspace::Workspace;
use xtask::{bench, judge, runner, submit};

/// Bundles, judges and measures the solutions.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Write and verify the file to submit, under target/submit/
    Bundle {
        /// The solution [default: all of them]
        name: Option<String>,
        /// Only solution.rs and a short main, as target/submit/lean/NAME.rs
        #[arg(long)]
        lean: bool,
        /// Use stdin and stdout, and no files
        #[arg(long, requires = "lean", conflicts_with = "files")]
        stdio: bool,
        /// Use exactly these files; - is a stream
        #[arg(long, requires = "lean", num_args = 2, value_names = ["IN", "OUT"])]
        #[arg(action = clap::ArgAction::Set, allow_hyphen_values = true, value_parser = file_name)]
        files: Option<Vec<String>>,
    },
    /// Run the lean file, or any command, on a folder of tests
    Judge {
        /// The problem
        name: String,
        /// A jury's tests [default: testdata/NAME]
        #[arg(long, value_name = "DIR")]
        tests: Option<PathBuf>,
        /// The time for one test
        #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = seconds)]
        time_limit: Duration,
        /// A solution in any language [default: the lean file]
        #[arg(last = true)]
        command: Vec<OsString>,
    },
    /// Build and run the bundles under every edition, and on an old rustc
    Matrix { old_rustc: String },
    /// Measure the lean files (Linux; see docs/cost.md)
    Bench,
}

fn main() -> ExitCode {
    if let Err(error) = run(Task::parse()) {
        eprintln!("error: {error:#}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn run(task: Task) -> Result<()> {
    runner::stop_on_ctrl_c()?;
    let workspace = Workspace::current();
    match task {
        Task::Bundle { name, lean, stdio, files } => {
            let file = |name: &String| (name != "-").then(|| name.clone());
            let form = match files.as_deref() {
                Some([input, output]) => Form::Lean(Io::Fixed(file(input), file(output))),
                _ if stdio => Form::Lean(Io::Fixed(None, None)),
                _ if lean => Form::Lean(Io::Found),
                _ => Form::Whole,
            };
            submit::bundle(&workspace, name.as_deref(), &form)
        }
        Task::Judge { name, tests, time_limit, command } => {
            judge::run(&workspace, &name, tests.as_deref(), time_limit, &command)
        }
        Task::Matrix { old_rustc } => submit::matrix(&workspace, &old_rustc),
        Task::Bench => bench::run(&workspace),
    }
}

/// Verifying a file with any other name would write outside the scratch folder.
fn file_name(name: &str) -> Result<String, &'static str> {
    let is_inside = |part| matches!(part, Component::Normal(_) | Component::CurDir);
    let is_good =
        Path::new(name).file_name().is_some() && Path::new(name).components().all(is_inside);
    is_good.then(|| name.into()).ok_or("expected a file in the program's own folder, or -")
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let limit = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    limit.filter(|limit| !limit.is_zero()).ok_or("expected a positive number, such as 2 or 0.5")
}
