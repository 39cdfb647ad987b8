//! Problems that a user added by the guide, and their regression run.

use std::path::Path;

use crate::helpers::fixture::{real, Fixture};
use crate::helpers::program::Run;

const SHARED_FILES: [&str; 5] = [
    "Cargo.lock",
    "shared-grid/Cargo.toml",
    "shared-grid/src/lib.rs",
    "xtask/src/compare.rs",
    "xtask/src/excerpt.rs",
];

/// The real workspace, with one problem in place of ours. Each case has a name, an input and an
/// answer.
pub fn problem(
    name: &str,
    solution: &str,
    cases: impl IntoIterator<Item = [String; 3]>,
) -> Fixture {
    let mut root: toml::Table = real("Cargo.toml").parse().unwrap();
    root["workspace"]["members"] = vec![name].into();
    root["workspace"]["default-members"] = vec![name].into();
    let manifest = real("checkers-capture/Cargo.toml").replace("checkers-capture", name);

    let mut fixture = Fixture::empty()
        .with("Cargo.toml", root.to_string())
        .with(format!("{name}/Cargo.toml"), manifest)
        .with(format!("{name}/tests/cases.rs"), real("checkers-capture/tests/cases.rs"))
        .with(format!("{name}/src/solution.rs"), solution)
        .with_real_command_line(name);
    for path in SHARED_FILES {
        fixture = fixture.with(path, real(path));
    }
    for [case, input, answer] in cases {
        let case = format!("testdata/{name}/{case}");
        fixture = fixture.with(format!("{case}.in"), input).with(format!("{case}.out"), answer);
    }
    fixture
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
