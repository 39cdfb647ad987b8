//! The `bench` command: what our three lean files cost, as Markdown tables.

mod inputs;
mod tools;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;

use self::tools::{instructions, peak_memory};
use crate::bundle::{Bundle, Form, Io};
use crate::runner::Wiring;
use crate::rustc::{default_rustc, Build};
use crate::stdout_of;
use crate::stop::say;
use crate::workspace::{Workspace, OUR_PROBLEMS};

pub fn run(workspace: &Workspace) -> Result<()> {
    for tool in [&default_rustc(), "valgrind", "time"] {
        let version = stdout_of(Command::new(tool).arg("--version"))
            .context("see docs/cost.md for the tools")?;
        say!("- {}", version.lines().next().unwrap_or(tool))?;
    }
    let files = Wiring::new(Some("INPUT.TXT"), Some("OUTPUT.TXT"));
    let streams = Wiring::new(None, None);
    let empty = Build::optimised().compile("fn main() {}", Path::new("empty.rs"))?;
    let floor = instructions(&empty, &files, b"")?;
    say!("\nAn empty Rust program: {floor} instructions.")?;

    let form = Form::Lean(Io::Found);
    let lean = |name: &str| Bundle::new(workspace, name, &form);
    let large = inputs::largest();
    say!("\n| Lean file | Bytes | Each sample through files, × empty | Through stdin | Peak memory, MB |")?;
    say!("|---|--:|--:|--:|--:|")?;
    // The large inputs are written for these, and are junk to any other problem.
    for name in OUR_PROBLEMS {
        let bundle = lean(name)?;
        let program = bundle.compile(&Build::optimised())?;
        let cases = workspace.jury_cases(name)?;
        let ratios = |wiring: &Wiring| -> Result<String> {
            let samples = cases.iter().filter(|case| case.is_sample());
            let counts = samples.map(|case| instructions(&program, wiring, &case.input));
            counts
                .map_ok(|count| format!("{:.3}", count / floor))
                .process_results(|mut all| all.join(", "))
        };
        let peak = large
            .iter()
            .map(|input| peak_memory(&program, &files, input))
            .fold_ok(0.0, f64::max)?;
        say!(
            "| {name} | {} | {} | {} | {:.1} |",
            bundle.source.len(),
            ratios(&files)?,
            ratios(&streams)?,
            peak / 1e6
        )?;
    }

    let chess = lean("chess-screen")?;
    let programs = [chess.compile(&Build::optimised())?, chess.compile(&Build::unoptimised())?];
    say!("\n| Moves | Instructions a move | Unoptimised |\n|--:|--:|--:|")?;
    for moves in [17_000, 170_000] {
        let [fast, slow] = programs.each_ref().map(|program| -> Result<f64> {
            let game = instructions(program, &files, &inputs::game(moves))?;
            Ok((game - instructions(program, &files, b"")?) / moves as f64)
        });
        say!("| {moves} | {:.0} | {:.0} |", fast?, slow?)?;
    }
    Ok(())
}
