//! The `bench` command: what the lean files cost, as Markdown tables.

mod inputs;
mod tools;

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use itertools::Itertools;

use self::tools::{instructions, peak_memory};
use crate::bundle::{Bundle, Form, Io};
use crate::stdout_of;
use crate::stop::say;
use crate::verify::{default_rustc, Build};
use crate::workspace::Workspace;

pub fn run(workspace: &Workspace) -> Result<()> {
    for tool in [&default_rustc(), "valgrind", "time"] {
        let version = stdout_of(Command::new(tool).arg("--version"))
            .context("see docs/cost.md for the tools")?;
        say!("- {}", version.lines().next().unwrap_or(tool))?;
    }
    let empty = Build::optimised().compile("fn main() {}", Path::new("empty.rs"))?;
    let floor = instructions(&empty, b"")?;
    say!("\nAn empty Rust program: {floor} instructions.")?;

    let form = Form::Lean(Io::Found);
    let lean = |name: &str| Bundle::new(workspace, name, &form);
    let large = inputs::largest();
    say!("\n| Lean file | Bytes | Instructions on each sample, × empty | Peak memory, MB |")?;
    say!("|---|--:|--:|--:|")?;
    for name in workspace.solutions()?.iter().filter(|name| form.suits(workspace, name)) {
        let bundle = lean(name)?;
        let program = bundle.compile(&Build::optimised())?;
        let samples = workspace.jury_cases(name)?.into_iter().filter(|case| case.is_sample());
        let counts: Vec<f64> =
            samples.map(|case| instructions(&program, &case.input)).try_collect()?;
        let ratios = counts.iter().map(|count| format!("{:.3}", count / floor)).join(", ");
        let peak = large.iter().map(|input| peak_memory(&program, input)).fold_ok(0.0, f64::max)?;
        say!("| {name} | {} | {ratios} | {:.1} |", bundle.source.len(), peak / 1e6)?;
    }

    let chess = lean("chess-screen")?;
    let programs = [chess.compile(&Build::optimised())?, chess.compile(&Build::unoptimised())?];
    say!("\n| Moves | Instructions a move | Unoptimised |\n|--:|--:|--:|")?;
    for moves in [17_000, 170_000] {
        let [fast, slow] = programs.each_ref().map(|program| -> Result<f64> {
            let game = instructions(program, &inputs::game(moves))?;
            Ok((game - instructions(program, b"")?) / moves as f64)
        });
        say!("| {moves} | {:.0} | {:.0} |", fast?, slow?)?;
    }
    Ok(())
}
