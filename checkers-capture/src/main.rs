//! The command-line program. The contest answer is `solution.rs`.

mod cli;
mod decode;
mod solution;
mod text;
mod typed;

const ABOUT: &str = "Lists the men that White, then Black, can take by some sequence of jumps.
Input: 8 lines of 8 cells: . is an empty square, W a white man, B a black one.";

fn main() -> std::process::ExitCode {
    let (statement_form, solve) = (typed::statement_form, solution::solve);
    cli::Program { name: "checkers-capture", about: ABOUT, statement_form, solve }.run()
}
