//! The `main` of a lean file.

use anyhow::Result;

use crate::runner::{Output, Wiring};

/// How a lean file reads and writes.
pub enum Io {
    /// From the first of `INPUT.TXT`, `input.txt` and stdin, to the matching place.
    Found,
    /// Exactly these files, with a stream in place of `None`.
    Fixed(Option<String>, Option<String>),
}

/// What a lean file says when `solve` gives no answer.
pub const REFUSAL: &str = "the input is not in the statement's form";

/// It stands beside the solution's own items, which may be named `Result`, `Box`, `Vec` or `Ok`.
const START: &str = "fn main() -> std::result::Result<(), std::boxed::Box<dyn std::error::Error>> {
    use std::prelude::v1::*; // in case the solution has its own `Ok` or `Vec`
";

const FIND_FILES: &str = r#"
    // A judge that uses files may leave stdin open and silent, so they come first.
    for (source, target) in [("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt")] {
        if std::path::Path::new(source).try_exists()? {
            let input = std::fs::read(source)?;
            let answer = solve(input).ok_or(refusal)?;
            std::fs::write(target, answer)?;
            return Ok(());
        }
    }
"#;

const READ_STDIN: &str = "
    let mut input = Vec::new();
    std::io::stdin().read_to_end(&mut input)?;
";

const READ_SOURCE: &str = r#"    let input = std::fs::read(source).map_err(|error| format!("{}: {}", source, error))?;
"#;

/// Without the flush, a last line with no end is written at exit, where a failure goes unreported.
const WRITE_STDOUT: &str = "    std::io::stdout().write_all(answer.as_bytes())?;
    std::io::stdout().flush()?;
";

impl Io {
    /// The header and `main`, for the solution `name`.
    pub fn main(&self, name: &str) -> Result<String> {
        let imports = match self {
            Io::Found | Io::Fixed(None, None) => "    use std::io::{Read, Write};\n",
            Io::Fixed(None, Some(_)) => "    use std::io::Read;\n",
            Io::Fixed(Some(_), None) => "    use std::io::Write;\n",
            Io::Fixed(Some(_), Some(_)) => "",
        };
        // `{:?}` makes a string literal of any name.
        let read = match self {
            Io::Found => [FIND_FILES, READ_STDIN].concat(),
            Io::Fixed(None, _) => READ_STDIN.into(),
            Io::Fixed(Some(source), _) => format!("\n    let source = {source:?};\n{READ_SOURCE}"),
        };
        let write = match self {
            Io::Fixed(_, Some(target)) => format!("    std::fs::write({target:?}, answer)?;\n"),
            _ => WRITE_STDOUT.into(),
        };
        Ok([
            &format!(
                "// Written by `cargo xtask bundle --lean {name}{}`. MIT licence.\n",
                self.options()?
            ),
            START,
            imports,
            &format!("    let refusal = {REFUSAL:?};\n"),
            &read,
            "    let answer = solve(input).ok_or(refusal)?;\n",
            &write,
            "    Ok(())\n}\n",
        ]
        .concat())
    }

    /// As they are typed in a shell. In a comment, only an escape keeps any other character as text.
    fn options(&self) -> Result<String> {
        let (input, output) = match self {
            Io::Found => return Ok(String::new()),
            Io::Fixed(None, None) => return Ok(" --stdio".into()),
            Io::Fixed(input, output) => (input, output),
        };
        let names = shlex::try_join([input, output].map(|name| name.as_deref().unwrap_or("-")))?;
        let escape = |c: char| {
            if matches!(c, ' '..='~') {
                c.into()
            } else {
                c.escape_default().to_string()
            }
        };
        Ok(format!(" --files {}", names.chars().map(escape).collect::<String>()))
    }

    pub fn wirings(&self) -> Vec<Wiring> {
        match self {
            Io::Fixed(input, output) => vec![Wiring::new(input.as_deref(), output.as_deref())],
            Io::Found => vec![
                Wiring::new(Some("INPUT.TXT"), Some("OUTPUT.TXT")),
                Wiring::new(Some("input.txt"), Some("output.txt")),
                Wiring::new(None, None),
                // A stream problem on CATS.
                Wiring {
                    input_files: vec!["input.txt".into()],
                    stdin: true,
                    output: Output::Redirected("output.txt".into()),
                },
            ],
        }
    }
}
