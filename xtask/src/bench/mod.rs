//! The `bench` command: what the bundles cost beside empty programs, as Markdown tables.

mod inputs;
mod tools;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use itertools::{izip, Itertools};

use self::tools::{instructions, peak_memory, seconds, Job};
use crate::verify::{default_rustc, Build};
use crate::workspace::{Case, Workspace};
use crate::{bundle, stdout_of, Context, Result};

const ROUNDS: usize = 21;
const RUNS_A_ROUND: usize = 100;

const OPTIMISED: &str = "-O";
const STATIC: &str = "-O -C target-feature=+crt-static";
const UNOPTIMISED: &str = "";

struct Bench<'a> {
    workspace: &'a Workspace,
    folder: PathBuf,
}

pub fn run(workspace: &Workspace) -> Result<()> {
    for tool in [&default_rustc(), "cc", "c++", "hyperfine", "valgrind", "time"] {
        let version = stdout_of(Command::new(tool).arg("--version"))
            .context("see docs/cost.md for the tools")?;
        println!("- {}", version.lines().next().unwrap_or(tool));
    }
    let bench = Bench { workspace, folder: workspace.root.join("target/bench") };
    fs::create_dir_all(&bench.folder).context(bench.folder.display())?;
    bench.samples()?;
    bench.long_games()?;
    bench.memory()
}

impl Bench<'_> {
    fn samples(&self) -> Result<()> {
        let empty = |program: PathBuf| self.job(&program, "empty", b"");
        let mut jobs = vec![
            empty(self.rust("empty-rust", "fn main() {}", OPTIMISED)?)?,
            empty(self.native("cc", "empty-c.c", "int main(void) { return 0; }")?)?,
            empty(self.native("c++", "empty-cpp.cpp", "#include <iostream>\nint main() {}")?)?,
        ];
        let mut labels = Vec::new();
        for name in self.workspace.solutions()? {
            let programs = [self.solution(&name, OPTIMISED)?, self.solution(&name, STATIC)?];
            for case in self.workspace.cases(&name)?.into_iter().filter(Case::is_sample) {
                let label = format!("{name} {}", case.name());
                for program in &programs {
                    jobs.push(self.job(program, &label, &case.input)?);
                }
                labels.push(label);
            }
        }

        let times = interleaved_milliseconds(&jobs)?;
        let (floor, c, cpp) = (instructions(&jobs[0])?, times[1], times[2]);
        println!("\nEmpty programs: Rust {floor} instructions and {:.3} ms, C {c:.3} ms, C++ {cpp:.3} ms.", times[0]);
        println!("\n| Sample | Instructions | × empty Rust | ms | × empty C++ | Static, ms | × empty C |");
        println!("|---|--:|--:|--:|--:|--:|--:|");
        for (label, jobs, times) in izip!(labels, jobs[3..].chunks(2), times[3..].chunks(2)) {
            let (count, dynamic, fixed) = (instructions(&jobs[0])?, times[0], times[1]);
            let (by_rust, by_cpp, by_c) = (count / floor, dynamic / cpp, fixed / c);
            println!("| {label} | {count} | {by_rust:.3} | {dynamic:.3} | {by_cpp:.2} | {fixed:.3} | {by_c:.2} |");
        }
        Ok(())
    }

    fn long_games(&self) -> Result<()> {
        let optimised = self.solution("chess-screen", OPTIMISED)?;
        let unoptimised = self.solution("chess-screen", UNOPTIMISED)?;
        let no_moves = instructions(&self.job(&optimised, "empty", b"")?)?;
        println!(
            "\n| Moves | Instructions a move | Optimised, s | Unoptimised, s |\n|--:|--:|--:|--:|"
        );
        for moves in [17_000, 170_000] {
            let job = |program: &Path| self.job(program, "game", &inputs::game(moves));
            let each = (instructions(&job(&optimised)?)? - no_moves) / moves as f64;
            let (fast, slow) = (seconds(&job(&optimised)?, 11)?, seconds(&job(&unoptimised)?, 11)?);
            println!("| {moves} | {each:.0} | {fast:.4} | {slow:.3} |");
        }
        Ok(())
    }

    fn memory(&self) -> Result<()> {
        let inputs = inputs::largest();
        println!("\n| Program | Peak memory, MB | Worst input |\n|---|--:|---|");
        for name in self.workspace.solutions()? {
            let program = self.solution(&name, OPTIMISED)?;
            let mut peaks = Vec::new();
            for (label, input) in &inputs {
                let job = self.job(&program, "large", input)?;
                for _ in 0..5 {
                    peaks.push((peak_memory(&program, &job.folder.join("INPUT.TXT"))?, label));
                }
            }
            let (bytes, label) =
                peaks.into_iter().max_by(|a, b| a.0.total_cmp(&b.0)).expect("there are inputs");
            println!("| {name} | {:.1} | {label} |", bytes / 1e6);
        }
        Ok(())
    }

    fn solution(&self, name: &str, flags: &str) -> Result<PathBuf> {
        self.rust(name, &bundle::source(&self.workspace.root, name)?, flags)
    }

    fn rust(&self, name: &str, source: &str, flags: &str) -> Result<PathBuf> {
        let program = Build::new(&default_rustc(), flags).compile(source)?;
        let path = self.folder.join(format!("{name}{}", flags.replace(' ', "")));
        fs::copy(&program.path, &path).context(path.display())?;
        Ok(path)
    }

    fn native(&self, compiler: &str, file: &str, source: &str) -> Result<PathBuf> {
        let (file, program) = (self.folder.join(file), self.folder.join(file).with_extension(""));
        fs::write(&file, source).context(file.display())?;
        stdout_of(Command::new(compiler).arg("-O2").arg(file).arg("-o").arg(&program))?;
        Ok(program)
    }

    fn job(&self, program: &Path, label: &str, input: &[u8]) -> Result<Job> {
        let folder = self.folder.join(label);
        fs::create_dir_all(&folder)
            .and_then(|()| fs::write(folder.join("INPUT.TXT"), input))
            .context(label)?;
        let _ = fs::remove_file(folder.join("OUTPUT.TXT")); // a judge starts without one
        Ok(Job { program: program.into(), folder })
    }
}

/// Times the jobs in turns, so that a slow spell of the machine falls on all of them alike.
fn interleaved_milliseconds(jobs: &[Job]) -> Result<Vec<f64>> {
    let mut times = vec![Vec::new(); jobs.len()];
    for _ in 0..ROUNDS {
        for (job, times) in jobs.iter().zip(&mut times) {
            times.push(1e3 * seconds(job, RUNS_A_ROUND)?);
        }
    }
    Ok(times
        .into_iter()
        .map(|times| times.into_iter().sorted_by(f64::total_cmp).collect_vec()[ROUNDS / 2])
        .collect())
}
