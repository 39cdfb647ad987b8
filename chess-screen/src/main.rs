//! The command-line program. The contest answer is `solution.rs`.

mod cli;
mod decode;
mod solution;
mod text;
mod typed;

use crate::decode::decode;
use crate::solution::solve;
use crate::text::Refusal;

const ABOUT: &str = "Replays chess moves from the starting position and prints the board.
Input: one move per line, White first: E2-E4, H5:F7, F7-F8Q, 0-0, 0-0-0.
Encodings: UTF-8, UTF-16 with a BOM, or Windows-1251.";

fn main() -> std::process::ExitCode {
    cli::Program { name: "chess-screen", about: ABOUT, statement_form, solve }.run()
}

fn statement_form(input: Vec<u8>) -> Result<Vec<u8>, Refusal> {
    typed::statement_form(&decode(&input)).map(String::into_bytes)
}
