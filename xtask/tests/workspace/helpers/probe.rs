//! Puts code where no case reaches it, so that verification cannot be what catches a change. It
//! runs only on the input `?`.

use assert_cmd::Command;

use crate::helpers::fixture::{compile, Fixture};
use crate::helpers::program::{run, Run};

const SOLUTION: &str = "twice/src/solution.rs";

const SOLVE: &str = r#"
pub fn solve(input: std::vec::Vec<u8>) -> Option<String> {
    Some(if input == b"?" { show().to_string() } else { "aё8a".into() })
}
"#;

/// The fixture with `code` at the top of its `solution.rs`. Its `show()` gives something to print.
pub fn probe(code: &str) -> Fixture {
    Fixture::new().with(SOLUTION, [code, SOLVE].concat())
}

/// The Cargo build and the bundle, under both editions, show `expected`. Gives the bundle.
#[track_caller]
pub fn assert_shows(fixture: &Fixture, options: &[&str], expected: &str) -> String {
    assert_cargo_shows(fixture, expected);
    let bundle = fixture.bundle(options);
    assert!(bundle.is_ascii());
    for flags in ["--edition=2015", "--edition=2021 -O"] {
        let program = compile(flags, &bundle);
        let shown = run(Command::new(&program.path).current_dir(fixture.path(".")), b"?");
        assert_eq!(shown, Run::success(expected));
    }
    bundle
}

#[track_caller]
pub fn assert_cargo_shows(fixture: &Fixture, expected: &str) {
    let mut cargo = fixture.cargo(&["run", "--target-dir", "target"]);
    // Every fixture has the same package, so in a shared folder one would run another's build.
    cargo.env("CARGO_BUILD_BUILD_DIR", fixture.path("target"));
    let output = Run::from(cargo.write_stdin("?").output().unwrap());
    assert_eq!((output.status, &*output.stdout), (Some(0), expected), "{}", output.stderr);
}
