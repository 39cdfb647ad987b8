//! The command-line program. The contest answer is `solution.rs`.

mod cli;
mod decode;
mod solution;
mod text;
mod typed;

use crate::decode::decode;
use crate::solution::solve;
use crate::text::Refusal;

const ABOUT: &str = "Draws a draughts position: w and b are men, W and B kings.
Input: one PDN FEN line, such as B:W18,24,K10:B1-12. It holds the side to move,
then each side's squares (1 to 32), with K before a king and - in a range.
Encodings: UTF-8, UTF-16 with a BOM, or Windows-1251.";

fn main() -> std::process::ExitCode {
    cli::Program { name: "checkers-fen", about: ABOUT, statement_form, solve }.run()
}

fn statement_form(input: Vec<u8>) -> Result<Vec<u8>, Refusal> {
    typed::statement_form(&decode(&input)).map(String::into_bytes)
}
