//! The command-line program. The contest answer is `solution.rs`.

mod cli;
mod decode;
mod solution;
mod text;
mod typed;

const ABOUT: &str = "Replays chess moves from the starting position and prints the board.
Input: one move per line, White first: E2-E4, H5:F7, F7-F8Q, 0-0, 0-0-0.";

fn main() -> std::process::ExitCode {
    let (statement_form, solve) = (typed::statement_form, solution::solve);
    cli::Program { name: "chess-screen", about: ABOUT, statement_form, solve }.run()
}
