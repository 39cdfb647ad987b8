//! The command-line program. The contest answer is `solution.rs`.

mod cli;
mod decode;
mod solution;
mod text;
mod typed;

const ABOUT: &str = "Draws a draughts position: w and b are men, W and B kings.
Input: one PDN FEN line, such as B:W18,24,K10:B1-12. It holds the side to move,
then each side's squares (1 to 32), with K before a king and - in a range.";

fn main() -> std::process::ExitCode {
    let (statement_form, solve) = (typed::statement_form, solution::solve);
    cli::Program { name: "checkers-fen", about: ABOUT, statement_form, solve }.run()
}
