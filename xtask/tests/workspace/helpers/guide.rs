//! Problems that a user added by the guide, and their regression run.

use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::helpers::fixture::{real, Fixture, MAIN};
use crate::helpers::program::Run;

pub const TODAYS_CASES: &str = "checkers-capture/tests/cases.rs";

const SHARED_FILES: [&str; 5] = [
    "Cargo.lock",
    "shared-grid/Cargo.toml",
    "shared-grid/src/lib.rs",
    "xtask/src/compare.rs",
    "xtask/src/excerpt.rs",
];

const MANIFEST: &str = r#"
version.workspace = true
edition.workspace = true
rust-version.workspace = true
license.workspace = true

[lints]
workspace = true

[dependencies]
shared-grid.workspace = true

[dev-dependencies]
"#;

/// Repeats a word. It refuses `X`, panics on `Y`, and writes to stderr on `z`.
const SOLUTION: &str = r#"pub fn solve(input: Vec<u8>) -> Option<String> {
    let word = String::from_utf8(input).ok().filter(|word| !word.is_empty() && word != "X")?;
    assert!(word != "Y");
    if word == "z" {
        eprintln!("debug");
    }
    Some(word.repeat(shared_grid::SIZE) + "\n")
}
"#;

/// Today's workspace, with these problems in place of ours. Each has a name, the dev-dependencies
/// of its release, and the path of its `cases.rs`.
pub fn workspace<S: AsRef<str>>(problems: &[(S, &str, S)]) -> Fixture {
    let mut root: toml::Table = real("Cargo.toml").parse().unwrap();
    let members =
        toml::Value::from(problems.iter().map(|problem| problem.0.as_ref()).collect_vec());
    root["workspace"]["members"] = members.clone();
    root["workspace"]["default-members"] = members;

    let mut fixture = Fixture::empty().with("Cargo.toml", root.to_string());
    for path in SHARED_FILES {
        fixture = fixture.with(path, real(path));
    }
    for (name, crates, cases) in problems {
        let name = name.as_ref();
        let inherited = crates.split(' ').map(|name| format!("{name}.workspace = true\n")).join("");
        fixture = fixture
            .with(
                format!("{name}/Cargo.toml"),
                format!("[package]\nname = {name:?}{MANIFEST}{inherited}"),
            )
            .with(format!("{name}/src/main.rs"), MAIN)
            .with(format!("{name}/src/solution.rs"), SOLUTION)
            .with(format!("{name}/tests/cases.rs"), real(cases.as_ref()))
            .with(format!("testdata/{name}/sample-1.in"), "a")
            .with(format!("testdata/{name}/sample-1.out"), "aaaaaaaa\n")
            .with(format!("testdata/{name}/b.in"), "b")
            .with(format!("testdata/{name}/b.out"), "bbbbbbbb\n")
            .with(format!("testdata/{name}/invalid/empty.in"), "");
    }
    fixture
}

/// One problem with today's copied files. Each case has a name, an input and an answer.
pub fn problem(
    name: &str,
    solution: &str,
    cases: impl IntoIterator<Item = [String; 3]>,
) -> Fixture {
    let mut fixture = workspace(&[(name, "assert_cmd insta itertools", TODAYS_CASES)]);
    fs::remove_dir_all(fixture.path("testdata")).unwrap();
    for [case, input, answer] in cases {
        let case = format!("testdata/{name}/{case}");
        fixture = fixture.with(format!("{case}.in"), input).with(format!("{case}.out"), answer);
    }
    fixture.with_real_command_line(name).with(format!("{name}/src/solution.rs"), solution)
}

/// The regression run, with no build of the unit tests.
pub fn cargo_test(fixture: &Fixture) -> Run {
    cargo_test_with(fixture, &["--test", "cases"])
}

/// It writes its snapshots. The dependencies stay built between runs.
pub fn cargo_test_with(fixture: &Fixture, options: &[&str]) -> Run {
    let mut cargo = fixture.cargo(&[&["test"], options].concat());
    cargo.arg("--target-dir").arg(Path::new(env!("CARGO_TARGET_TMPDIR")).join("guides"));
    cargo.env("INSTA_UPDATE", "always").env("INSTA_WORKSPACE_ROOT", fixture.path("."));
    cargo.output().unwrap().into()
}
