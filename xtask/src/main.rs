use std::env;
use std::process::ExitCode;

use itertools::Itertools;
use xtask::workspace::Workspace;
use xtask::{bench, submit};

const USAGE: &str = "Usage: cargo xtask COMMAND

  bundle [CRATE]    write and verify target/submit/CRATE.rs (default: every solution)
  matrix OLD_RUSTC  build and run the bundles under every edition, and on an old rustc
  bench             measure the bundles beside empty programs (Linux; see docs/cost.md)";

fn main() -> ExitCode {
    let args = env::args_os().skip(1).map(|arg| arg.to_string_lossy().into_owned()).collect_vec();
    let workspace = Workspace::current();
    let outcome = match args.iter().map(String::as_str).collect_vec()[..] {
        ["-h" | "--help"] | [_, "-h" | "--help"] => {
            println!("{USAGE}");
            Ok(())
        }
        ["bundle"] => submit::write(&workspace, None),
        ["bundle", name] => submit::write(&workspace, Some(name)),
        ["matrix", old_rustc] => submit::matrix(&workspace, old_rustc),
        ["bench"] => bench::run(&workspace),
        _ => {
            eprintln!("{USAGE}");
            return ExitCode::from(2);
        }
    };
    if let Err(message) = outcome {
        eprintln!("error: {message}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
