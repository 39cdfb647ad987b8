//! `cargo xtask bundle`, on the real solutions and on a made-up fourth one.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use tempfile::TempDir;
use xtask::bundle;
use xtask::verify::{default_rustc, Build};
use xtask::workspace::Workspace;

use crate::program::{folder, named, run, Run};

const MAIN: &str = r#"//! Prints its input twice.

mod judge;
/// Goes with the module.
#[cfg(test)]
mod tests;
mod words;

fn main() -> std::process::ExitCode {
    judge::run("twice", "", solve)
}

fn solve(input: &str) -> Result<String, judge::Error> {
    Ok(words::twice(input))
}
"#;

const WORDS: &str = r#"mod deep;

/// A kept comment.
pub fn twice(text: &str) -> String {
    format!("{0}{1}{0}\n", text, deep::glue())
}

/// Goes with the module.
#[cfg(test)]
mod tests {
    #[test]
    fn secret() {
        unreachable!();
    }
}
"#;

const DEEP: &str =
    "use shared_grid::SIZE;\n\npub fn glue() -> String {\n    format!(\"ё{}\", SIZE)\n}\n";

/// A workspace with one solution, `twice`, and a stale bundle of it.
struct Fixture(TempDir);

impl Fixture {
    fn new() -> Fixture {
        let real = |path: &str| fs::read(Workspace::current().root.join(path)).unwrap();
        Fixture(folder(&[
            ("shared-grid/Cargo.toml", &real("shared-grid/Cargo.toml")),
            ("shared-grid/src/lib.rs", &real("shared-grid/src/lib.rs")),
            ("twice/Cargo.toml", &real("chess-screen/Cargo.toml")),
            ("twice/src/judge.rs", &real("chess-screen/src/judge.rs")),
            ("twice/src/main.rs", MAIN.as_bytes()),
            ("twice/src/words.rs", WORDS.as_bytes()),
            ("twice/src/words/deep/mod.rs", DEEP.as_bytes()),
            ("testdata/twice/one.in", b"a\n"),
            ("testdata/twice/one.out", "aё8a\n".as_bytes()),
            ("target/submit/twice.rs", b"stale"),
        ]))
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn edit(self, path: &str, from: &str, to: &str) -> Fixture {
        let text = fs::read_to_string(self.path(path)).unwrap();
        assert!(text.contains(from), "{from} is not in {path}");
        fs::write(self.path(path), text.replace(from, to)).unwrap();
        self
    }

    fn xtask(&self, args: &[&str]) -> Run {
        let mut command = Command::new(env!("CARGO_BIN_EXE_xtask"));
        run(command.args(args).env("CARGO_MANIFEST_DIR", self.path("xtask")), b"")
    }

    fn source(&self) -> String {
        bundle::source(self.0.path(), "twice").unwrap()
    }

    #[track_caller]
    fn assert_fails(&self, words: &[&str]) {
        let run = self.xtask(&["bundle"]);
        assert_eq!((run.status, &*run.stdout), (Some(1), ""), "{run:?}");
        assert!(words.iter().all(|word| run.stderr.contains(word)), "{run:?}");
        assert_eq!(fs::read_dir(self.path("target/submit")).unwrap().count(), 0);
    }
}

#[test]
fn a_new_solution_is_found_bundled_and_verified() {
    let fixture = Fixture::new();
    let run = fixture.xtask(&["bundle"]);
    assert_eq!(run.status, Some(0), "{run:?}");
    let file = fs::read_to_string(fixture.path("target/submit/twice.rs")).unwrap();
    assert!(run.stdout.contains(&format!("twice.rs: {} bytes", file.len())), "{run:?}");
    assert!(file.contains("/// A kept comment.") && file.contains("\\u{451}"));
    assert!(!file.contains("Goes with") && !file.contains("secret"));
}

#[test]
fn a_windows_checkout_gives_the_same_bytes() {
    let windows = Fixture::new().edit("twice/src/words.rs", "\n", "\r\n");
    assert_eq!(
        windows.edit("twice/src/main.rs", "//!", "\u{feff}//!").source(),
        Fixture::new().source()
    );
}

#[test]
fn a_source_that_does_not_compile_leaves_no_file() {
    Fixture::new()
        .edit("twice/src/main.rs", "words::twice", "words::thrice")
        .assert_fails(&["compiling", "thrice"]);
}

#[test]
fn a_wrong_answer_leaves_no_file() {
    let fixture = Fixture::new().edit("twice/src/words.rs", "{0}{1}{0}", "{0}{0}{1}");
    fixture.assert_fails(&["wrong answer", "one.in through INPUT.TXT"]);
}

#[test]
fn a_fault_on_stdin_alone_is_caught() {
    let fixture = Fixture::new().edit("twice/src/judge.rs", "Ok(io::stdin())", "Ok(io::empty())");
    fixture.assert_fails(&["wrong answer", "one.in through stdin"]);
}

#[test]
fn an_answer_to_an_invalid_case_is_caught() {
    let fixture = Fixture::new();
    fs::create_dir(fixture.path("testdata/twice/invalid")).unwrap();
    fs::write(fixture.path("testdata/twice/invalid/bad.in"), "b").unwrap();
    fixture.assert_fails(&["wrong answer", "bad.in"]);
}

#[test]
fn a_file_over_32_kb_is_refused() {
    Fixture::new()
        .edit("twice/src/words.rs", "kept", &"long ".repeat(5_000))
        .assert_fails(&["over the limit"]);
}

#[test]
fn a_third_party_runtime_dependency_is_refused_however_it_is_written() {
    let forms = [
        "[dependencies]\nitertools.workspace = true\n",
        "[dependencies.itertools]\nversion = \"1\"\n[dependencies]\n",
        "[target.'cfg(unix)'.dependencies] # why\n\"itertools\" = \"1\"\n[dependencies]\n",
    ];
    for form in forms {
        let fixture = Fixture::new().edit("twice/Cargo.toml", "[dependencies]\n", form);
        fixture.assert_fails(&["`itertools` is a runtime dependency"]);
    }
}

#[test]
fn an_unknown_name_lists_the_known_ones() {
    let run = Fixture::new().xtask(&["bundle", "shared-grid"]);
    run.assert_refusal("no solution is named `shared-grid`; there are twice");
}

#[test]
fn the_matrix_denies_warnings() {
    // `twice` leaves part of judge.rs unused.
    let run = Fixture::new().xtask(&["matrix", &default_rustc()]);
    assert!(run.status == Some(1) && run.stderr.contains("never used"), "{run:?}");
}

#[test]
fn the_real_bundles_are_ascii_without_tests() {
    let workspace = Workspace::current();
    for name in workspace.solutions().unwrap() {
        let source = bundle::source(&workspace.root, &name).unwrap();
        assert!(source.is_ascii() && !source.contains("cfg(test)") && !source.contains("#[test]"));
        let mut comments =
            source.lines().filter_map(|line| line.split_once("// ").or(line.split_once("//!")));
        assert_eq!(
            comments.find(|(_, comment)| comment.contains("\\u{")),
            None,
            "keep comments ASCII"
        );
    }
}

/// The change that docs/submitting.md gives for a judge that forbids file access.
#[test]
fn with_an_empty_files_list_input_txt_is_ignored() {
    let source = bundle::source(&Workspace::current().root, "checkers-fen").unwrap();
    let line = source.lines().find(|line| line.starts_with("const FILES")).unwrap();
    let changed = source.replace(line, "const FILES: &[(&str, &str)] = &[];");
    let program = Build::new(&default_rustc(), "-Dwarnings").compile(&changed).unwrap();

    let (p, dir) = (named("checkers-fen"), folder(&[("INPUT.TXT", b"junk")]));
    assert_eq!(
        run(Command::new(&program.path).current_dir(&dir), &p.sample),
        Run::success(&p.answer)
    );
}
