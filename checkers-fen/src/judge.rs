//! Everything around `solve`: arguments, files, encodings and the exit status.
//!
//! Each solution has its own copy of this file, and a test keeps them identical.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::ExitCode;
use std::{env, fmt, iter};

/// Where to look before stdin. Make it `&[]` for a judge that forbids file access.
const FILES: &[(&str, &str)] = &[("INPUT.TXT", "OUTPUT.TXT"), ("input.txt", "output.txt")];

const MAX_INPUT_BYTES: usize = 1 << 20;
const MAX_QUOTE_BYTES: usize = 48;
const MAX_PATH_BYTES: usize = 520;
const CTRL_Z: char = '\x1a';

const CALLS: &str = "  (no argument)  read INPUT.TXT and write OUTPUT.TXT; without that file,
                 input.txt and output.txt; without either, stdin and stdout
  FILE           read FILE, write stdout
  -              read stdin, write stdout
  -h, --help     show this text

The input is at most 1 MiB of UTF-8, UTF-16 with a BOM, or Windows-1251.
Exit status: 0 answered, 1 bad input or a failed read or write, 2 wrong arguments.";

type Solve = fn(&str) -> Result<String, Error>;

/// Why there is no answer, in one line.
#[derive(Debug, PartialEq)]
pub struct Error(String);

impl Error {
    /// A fault of the input as a whole.
    pub fn new(cause: impl fmt::Display) -> Error {
        Error(cause.to_string())
    }

    /// A fault in `text`, which stands on the given line.
    pub fn at(line: usize, text: &str, cause: impl fmt::Display) -> Error {
        let cause: &dyn fmt::Display = if text.contains('\0') {
            &"zero bytes mean a binary file or an unknown encoding; save the text as UTF-8"
        } else {
            &cause
        };
        let quote = printable(text.trim_matches(is_blank), MAX_QUOTE_BYTES);
        Error(format!("line {}: '{}': {}", line, quote, cause))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

/// Whether `c` is any kind of space, zero-width ones included.
pub fn is_blank(c: char) -> bool {
    c.is_whitespace() || c == '\u{200b}' || c == '\u{feff}'
}

/// The lines that are not blank, with their numbers. LF, CRLF and CR all end a line.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut unread = Some(text);
    let lines = iter::from_fn(move || {
        let text = unread?;
        let length = text.bytes().take_while(|&b| b != b'\n' && b != b'\r').count();
        let (line, rest) = text.split_at(length);
        unread = rest.strip_prefix("\r\n").or_else(|| rest.get(1..));
        Some(line)
    });
    (1..).zip(lines).filter(|(_, line)| !line.chars().all(is_blank))
}

/// Runs the program `name`. Its `--help` includes `about`.
pub fn run(name: &str, about: &str, solve: Solve) -> ExitCode {
    let usage = || format!("Usage: {} [FILE]\n\n{}\n\n{}", name, about, CALLS);
    let args: Vec<_> = env::args_os().skip(1).collect();
    let outcome = match &args[..] {
        [] => answer_judge(solve),
        [arg] if arg == "-" => answer("stdin", Ok(io::stdin()), solve).and_then(print),
        [arg] if arg == "-h" || arg == "--help" => print(usage() + "\n"),
        [path] if !path.to_string_lossy().starts_with('-') => {
            answer(&path.to_string_lossy(), File::open(path), solve).and_then(print)
        }
        _ => return fail(2, &usage()),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => fail(1, &format!("{}: {}", name, message)),
    }
}

/// A file wins over stdin, which a judge that uses files may leave open and silent.
fn answer_judge(solve: Solve) -> Result<(), String> {
    for &(input, output) in FILES {
        let file = File::open(input);
        if !matches!(&file, Err(e) if e.kind() == io::ErrorKind::NotFound) {
            let text = answer(input, file, solve)?;
            return save(output, &text).map_err(|e| format!("{}: cannot write: {}", output, e));
        }
    }
    answer("stdin", Ok(io::stdin()), solve).and_then(print)
}

fn answer(source: &str, input: io::Result<impl Read>, solve: Solve) -> Result<String, String> {
    let mut bytes = Vec::new();
    let read = input.and_then(|r| r.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes));
    let answer = match read {
        Err(e) => Err(Error::new(format!("cannot read: {}", e))),
        Ok(size) if size > MAX_INPUT_BYTES => Err(Error::new("the input is over the 1 MiB limit")),
        Ok(_) => solve(decode(bytes).trim_end_matches(|c| c == CTRL_Z || is_blank(c))),
    };
    answer.map_err(|e| format!("{}: {}", printable(source, MAX_PATH_BYTES), e))
}

fn decode(mut bytes: Vec<u8>) -> String {
    if bytes.starts_with(b"\xef\xbb\xbf") {
        bytes.drain(..3);
    }
    match bytes[..] {
        [0xff, 0xfe, ..] => utf_16(&bytes[2..], u16::from_le_bytes),
        [0xfe, 0xff, ..] => utf_16(&bytes[2..], u16::from_be_bytes),
        _ => match String::from_utf8(bytes) {
            // Nobody types U+0085: in Windows-1251 its bytes are a Cyrillic B and an ellipsis.
            Ok(text) if text.contains('\u{85}') => windows_1251(text.into_bytes()),
            Ok(text) => text,
            Err(e) => windows_1251(e.into_bytes()),
        },
    }
}

fn utf_16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| match *pair {
        [first, second] => unit([first, second]),
        [0x1a] => 0x1a, // Ctrl-Z, appended as one byte
        _ => 0xfffd,
    });
    char::decode_utf16(units).map(|c| c.unwrap_or('\u{fffd}')).collect()
}

/// Decodes Russian letters and common punctuation; any other sign becomes U+FFFD.
fn windows_1251(mut bytes: Vec<u8>) -> String {
    let character = |byte: u8| match byte {
        0x00..=0x7f | 0xa0 | 0xab | 0xbb => char::from(byte),
        0x84 => '„',
        0x85 => '…',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0xa8 => 'Ё',
        0xb8 => 'ё',
        _ => ('А'..='я').nth(usize::from(byte.wrapping_sub(0xc0))).unwrap_or('\u{fffd}'),
    };
    // The text can triple in size, so it grows in place, from the back.
    let old_size = bytes.len();
    let mut end = bytes.iter().map(|&byte| character(byte).len_utf8()).sum();
    bytes.resize(end, 0);
    for i in (0..old_size).rev() {
        let c = character(bytes[i]);
        end -= c.len_utf8();
        c.encode_utf8(&mut bytes[end..]);
    }
    String::from_utf8(bytes).expect("whole characters were written")
}

fn print(text: String) -> Result<(), String> {
    let mut stdout = io::stdout();
    let written = stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush());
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

fn fail(status: u8, message: &str) -> ExitCode {
    // `eprintln!` would panic on a closed stderr.
    let _ = writeln!(io::stderr(), "{}", message);
    ExitCode::from(status)
}

/// `text` with its invisible characters escaped, cut after about `limit` bytes.
fn printable(text: &str, limit: usize) -> String {
    let mut shown = String::new();
    for c in text.chars() {
        match c {
            _ if shown.len() >= limit => return shown + "...",
            '"' | '\'' | '\\' => shown.push(c),
            _ => shown.extend(c.escape_debug()),
        }
    }
    shown
}
