//! The command line: arguments, files and the exit status. The same in every solution.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::ExitCode;

use crate::text::{printable, Refusal};

/// Bare rustc knows no Cargo version, so a test keeps this one equal to it.
const VERSION: &str = "0.1.0";
const FILES: &[(&str, &str)] = &[("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt")];
const MAX_INPUT_BYTES: usize = 1 << 20;
const MAX_PATH_BYTES: usize = 520;

const CALLS: &str = "  (no argument)  read INPUT.TXT and write OUTPUT.TXT; without that file,
                 input.txt and output.txt; without either, stdin and stdout
  FILE           read FILE, write stdout
  -              read stdin, write stdout
  --raw          before any call above: give the solution the bytes as they are,
                 with no decoding or respelling
  -h, --help     show this text
  -V, --version  show the version

The input is at most 1 MiB.
Exit status: 0 answered, 1 bad input or a failed read or write, 2 wrong arguments.";

pub struct Program {
    pub name: &'static str,
    pub about: &'static str,
    /// Rewrites the input for `solve`, or refuses it. With `Ok`, `solve` gets the file's own bytes.
    pub statement_form: fn(Vec<u8>) -> Result<Vec<u8>, Refusal>,
    pub solve: fn(Vec<u8>) -> Option<String>,
}

impl Program {
    pub fn run(&self) -> ExitCode {
        let usage =
            || format!("Usage: {} [--raw] [FILE]\n\n{}\n\n{}", self.name, self.about, CALLS);
        let args: Vec<_> = std::env::args_os().skip(1).collect();
        let (raw, call) = match &args[..] {
            [flag, call @ ..] if flag == "--raw" => (true, call),
            call => (false, call),
        };
        let outcome = match call {
            [] => self.answer_judge(raw),
            [arg] if arg == "-" => self.answer("stdin", Ok(io::stdin()), raw).and_then(print),
            [arg] if arg == "-h" || arg == "--help" => print(usage() + "\n"),
            [arg] if arg == "-V" || arg == "--version" => {
                print([self.name, VERSION].join(" ") + "\n")
            }
            [path] if !path.to_string_lossy().starts_with('-') => {
                self.answer(&path.to_string_lossy(), File::open(path), raw).and_then(print)
            }
            _ => return fail(2, usage()),
        };
        outcome.map_or_else(|e| fail(1, format!("{}: {}", self.name, e)), |()| ExitCode::SUCCESS)
    }

    /// A file wins over stdin, which a judge that uses files may leave open and silent.
    fn answer_judge(&self, raw: bool) -> Result<(), String> {
        for &(input, output) in FILES {
            let file = File::open(input);
            if !matches!(&file, Err(e) if e.kind() == io::ErrorKind::NotFound) {
                let text = self.answer(input, file, raw)?;
                return save(output, &text).map_err(|e| format!("{}: cannot write: {}", output, e));
            }
        }
        self.answer("stdin", Ok(io::stdin()), raw).and_then(print)
    }

    fn answer(
        &self,
        source: &str,
        input: io::Result<impl Read>,
        raw: bool,
    ) -> Result<String, String> {
        let refuse = |cause: &str| format!("{}: {}", printable(source, MAX_PATH_BYTES), cause);
        let mut bytes = Vec::new();
        let read = input.and_then(|r| r.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes));
        if read.map_err(|e| refuse(&format!("cannot read: {}", e)))? > MAX_INPUT_BYTES {
            return Err(refuse("the input is over the 1 MiB limit"));
        }
        if !raw {
            bytes = (self.statement_form)(bytes).map_err(|Refusal(cause)| refuse(&cause))?;
        }
        (self.solve)(bytes).ok_or_else(|| refuse("the input is not in the statement's form"))
    }
}

fn print(text: String) -> Result<(), String> {
    let written = io::stdout().write_all(text.as_bytes()).and_then(|()| io::stdout().flush());
    written.map_err(|e| format!("stdout: cannot write: {}", e))
}

/// Appends the text first, so that a full disk shows before old content is touched.
/// A rename would be simpler, but a judge may hold the file open or forbid a second one.
fn save(path: &str, text: &str) -> io::Result<()> {
    let mut file = File::options().write(true).create(true).truncate(false).open(path)?;
    let old_size = file.metadata()?.len();
    if old_size > 0 {
        file.seek(io::SeekFrom::End(0))?;
    }
    if let Err(e) = file.write_all(text.as_bytes()) {
        let _ = file.set_len(old_size);
        return Err(e);
    }
    if old_size > 0 {
        file.rewind()?;
        file.write_all(text.as_bytes())?;
        file.set_len(text.len() as u64)?;
    }
    Ok(())
}

fn fail(status: u8, message: String) -> ExitCode {
    let _ = writeln!(io::stderr(), "{}", message); // `eprintln!` would panic on a closed stderr
    ExitCode::from(status)
}
