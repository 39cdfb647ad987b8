//! The `main` of a lean file.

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

const START: &str = r#"
fn main() -> Result<(), Box<dyn std::error::Error>> {
    let answer = |input| solve(input).ok_or("the input is not in the statement's form");
"#;

const FIND_FILES: &str = r#"    for (source, target) in [("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt")] {
        match std::fs::read(source) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => {}
            input => return Ok(std::fs::write(target, answer(input?)?)?),
        }
    }
"#;

const READ_STDIN: &str = "    let mut input = Vec::new();
    std::io::Read::read_to_end(&mut std::io::stdin(), &mut input)?;
";

const WRITE_STDOUT: &str =
    "std::io::Write::write_all(&mut std::io::stdout(), answer(input)?.as_bytes())";

impl Io {
    pub fn main(&self) -> String {
        // `{:?}` makes a string literal of any name.
        let read = match self {
            Io::Found => [FIND_FILES, READ_STDIN].concat(),
            Io::Fixed(None, _) => READ_STDIN.into(),
            Io::Fixed(Some(name), _) => format!(
                "    let source = {name:?};\n    \
                 let input = std::fs::read(source).map_err(|e| [source, &e.to_string()].join(\": \"))?;\n"
            ),
        };
        let write = match self {
            Io::Fixed(_, Some(name)) => format!("std::fs::write({name:?}, answer(input)?)"),
            _ => WRITE_STDOUT.into(),
        };
        format!("{START}{read}    Ok({write}?)\n}}\n")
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
