//! The command-line program. The contest answer is `solution.rs`.

mod cli;
mod decode;
mod solution;
mod text;
mod typed;

use crate::decode::decode;
use crate::solution::solve;
use crate::text::Refusal;

const ABOUT: &str = "Lists the men that White, then Black, can take by some sequence of jumps.
Input: 8 lines of 8 cells: . is an empty square, W a white man, B a black one.
Encodings: UTF-8, UTF-16 with a BOM, or Windows-1251.";

fn main() -> std::process::ExitCode {
    cli::Program { name: "checkers-capture", about: ABOUT, statement_form, solve }.run()
}

fn statement_form(input: Vec<u8>) -> Result<Vec<u8>, Refusal> {
    typed::statement_form(&decode(&input)).map(String::into_bytes)
}
