//! A workspace with one made-up problem, `twice`: print the input's line twice.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::time::Duration;

use itertools::Itertools;
use tempfile::TempDir;
use xtask::bundle::{Bundle, Form};
use xtask::rustc::{default_rustc, Build, Program};
use xtask::stdout_of;
use xtask::workspace::Workspace;

use crate::helpers::program::{folder, run_within, Run};

const ROOT_MANIFEST: &str = r#"[workspace]
members = ["twice", "shared-grid"]
resolver = "2"
"#;

const MANIFEST: &str = r#"[package]
name = "twice"
edition = "2021"

[dependencies]
shared-grid = { path = "../shared-grid" }
"#;

/// It reads and writes as the real command line does, and is much less to compile.
pub const MAIN: &str = r#"mod solution;

fn main() {
    let file = std::fs::read("INPUT.TXT").ok();
    let is_stdio = file.is_none();
    let input = file.unwrap_or_else(|| std::io::read_to_string(std::io::stdin()).unwrap().into());
    match solution::solve(input.to_ascii_lowercase()) {
        Some(answer) if is_stdio => print!("{}", answer),
        Some(answer) => std::fs::write("OUTPUT.TXT", answer).unwrap(),
        None => {
            eprintln!("no word");
            std::process::exit(1)
        }
    }
}
"#;

const DECODING_MAIN: &str = r#"mod cli;
mod decode;
mod solution;
mod text;

fn main() -> std::process::ExitCode {
    let statement_form = |input: Vec<u8>| Ok(decode::decode(&input).to_lowercase().into());
    cli::Program { name: "NAME", about: "", statement_form, solve: solution::solve }.run()
}
"#;

const SOLUTION: &str = r#"//! Prints a line twice.

/// A kept comment.
pub fn solve(input: Vec<u8>) -> Option<String> {
    let text = String::from_utf8(input).ok().filter(|text| !text.is_empty())?;
    Some(format!("{0}ё{1}{0}\n", text.trim(), shared_grid::SIZE))
}

/// Goes with the module.
#[cfg(test)]
mod tests {
    #[test]
    fn secret() {}
}
"#;

/// The compiler itself. These tests start it hundreds of times, and rustup's proxy is slow.
static RUSTC: LazyLock<PathBuf> = LazyLock::new(|| {
    let sysroot = stdout_of(Command::new(default_rustc()).args(["--print", "sysroot"])).unwrap();
    Path::new(sysroot.trim_end()).join("bin").join("rustc")
});

/// Not the caller's setting: a full backtrace is so long that a report cuts the panic's message.
const BACKTRACE: &str = "1";

pub struct Fixture(TempDir);

impl Fixture {
    pub fn new() -> Fixture {
        Fixture(folder(&[
            ("Cargo.toml", ROOT_MANIFEST.as_bytes()),
            ("shared-grid/Cargo.toml", b"[package]\nname = \"shared-grid\"\nedition = \"2021\"\n"),
            ("shared-grid/src/lib.rs", real("shared-grid/src/lib.rs").as_bytes()),
            ("twice/Cargo.toml", MANIFEST.as_bytes()),
            ("twice/src/main.rs", MAIN.as_bytes()),
            ("twice/src/solution.rs", SOLUTION.as_bytes()),
            ("testdata/twice/one.in", b"a\n"),
            ("testdata/twice/one.out", "aё8a\n".as_bytes()),
            ("target/submit/twice.rs", b"stale"),
            ("target/submit/lean/twice.rs", b"stale"),
        ]))
    }

    /// With the files that the guide says to copy, and its `main.rs`, in the problem `name`.
    pub fn with_real_command_line(mut self, name: &str) -> Fixture {
        for file in ["cli.rs", "text.rs"] {
            let source = real(&format!("checkers-capture/src/{file}"));
            self = self.with(format!("{name}/src/{file}"), source);
        }
        let main = guide_block("## Adding a problem", "rust").replace("NAME", name);
        self.with(format!("{name}/src/main.rs"), main)
    }

    /// The problem `name` gets a `statement_form` of its own: it decodes, and lowers the case.
    pub fn with_statement_form(self, name: &str) -> Fixture {
        self.with(format!("{name}/src/decode.rs"), real("checkers-capture/src/decode.rs"))
            .with(format!("{name}/src/main.rs"), DECODING_MAIN.replace("NAME", name))
    }

    pub fn empty() -> Fixture {
        Fixture(folder(&[]))
    }

    pub fn path(&self, path: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn read(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    pub fn with(self, path: impl AsRef<Path>, content: impl AsRef<[u8]>) -> Fixture {
        xtask::write(&self.path(path), content).unwrap();
        self
    }

    pub fn edit(self, path: &str, from: &str, to: &str) -> Fixture {
        let text = self.read(path);
        assert!(text.contains(from), "{from} is not in {path}");
        self.with(path, text.replace(from, to))
    }

    /// `cargo xtask`, from the workspace's root.
    pub fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        command.args(args).current_dir(&self.0).env("CARGO_MANIFEST_DIR", self.path("xtask"));
        command.env("RUSTC", &*RUSTC).env("RUST_BACKTRACE", BACKTRACE).env("NO_COLOR", "1");
        command
    }

    pub fn xtask(&self, args: &[&str]) -> Run {
        run_within(Duration::from_secs(120), &mut self.command(args).into(), b"")
    }

    /// The file that `bundle` writes with these options.
    #[track_caller]
    pub fn bundle(&self, options: &[&str]) -> String {
        let run = self.xtask(&[&["bundle"], options].concat());
        assert_eq!(run.status, Some(0), "{}", run.stderr);
        self.read(submitted(options))
    }

    /// Cargo, set up to build this workspace once and quickly.
    pub fn cargo(&self, args: &[&str]) -> assert_cmd::Command {
        let mut cargo = assert_cmd::Command::new(env!("CARGO"));
        cargo.args(args).arg("--offline").current_dir(&self.0).env("RUSTC", &*RUSTC);
        cargo.env("CARGO_PROFILE_DEV_DEBUG", "0").env("CARGO_INCREMENTAL", "0");
        cargo.env("RUST_BACKTRACE", BACKTRACE);
        cargo.env_remove("RUST_TEST_NOCAPTURE").env_remove("RUSTFLAGS");
        cargo
    }

    /// The text that `bundle` would go on to verify.
    pub fn draft(&self, form: Form) -> String {
        Bundle::new(&Workspace { root: self.path(".") }, "twice", &form).unwrap().source
    }

    /// `judge twice` with these options, and with time to spare on a busy machine.
    pub fn judge(&self, options: &str) -> Run {
        self.judge_within("60", options)
    }

    /// For a program that must run out of time.
    pub fn judge_within(&self, seconds: &str, options: &str) -> Run {
        let start = ["judge", "twice", "--time-limit", seconds];
        self.xtask(&start.into_iter().chain(options.split_whitespace()).collect_vec())
    }

    /// `bundle` exits with 1, says all of `words`, and leaves no file. Gives its message.
    #[track_caller]
    pub fn assert_fails(&self, options: &[&str], words: &[&str]) -> String {
        let run = self.xtask(&[&["bundle"], options].concat());
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{run:?}");
        let message = run.stderr.replace('\\', "/");
        assert!(words.iter().all(|word| message.contains(word)), "{words:?} in {message}");
        assert!(!self.path(submitted(options)).exists());
        message
    }
}

/// A file of the real workspace.
pub fn real(path: &str) -> String {
    fs::read_to_string(Workspace::current().root.join(path)).unwrap()
}

/// The first block in `language` of a page of the manual, or of a part of one.
pub fn code_block<'a>(page: &'a str, language: &str) -> &'a str {
    let (_, start) = page.split_once(&format!("```{language}\n")).unwrap();
    start.split_once("```").unwrap().0
}

/// The first block in `language` below a heading of the guide.
pub fn guide_block(heading: &str, language: &str) -> String {
    let page = real("docs/own-problem.md");
    let (_, section) = page.split_once(&format!("{heading}\n")).unwrap();
    code_block(section, language).into()
}

pub fn compile(flags: &str, source: &str) -> Program {
    Build::new(RUSTC.to_str().unwrap(), flags).compile(source, Path::new("twice.rs")).unwrap()
}

fn submitted(options: &[&str]) -> &'static str {
    if options.contains(&"--lean") {
        "target/submit/lean/twice.rs"
    } else {
        "target/submit/twice.rs"
    }
}
