//! The solution and `typed/` against an independent reference.
//!
//! These are no unit tests, because Cargo would run those before the named cases of `cases.rs`,
//! which explain a fault better.

#[path = "../../../xtask/src/compare.rs"]
mod compare;
#[path = "../../src/decode.rs"]
mod decode;
#[path = "../../../xtask/tests/workspace/helpers/saving.rs"]
mod saving;
#[path = "../../src/solution.rs"]
mod solution;
#[path = "../../src/text.rs"]
mod text;
#[path = "../../src/typed/mod.rs"]
mod typed;

mod books;
mod evaluations;
mod game_files;
mod games;
mod jury;
mod reference;
mod respelling;
mod rules;
mod sloppy;
mod statement;

/// The command-line program's answer, or its refusal.
fn answer(input: &str) -> Result<String, String> {
    let input = typed::statement_form(input).map_err(|refusal| refusal.0)?;
    Ok(solution::solve(input.into()).expect("the statement's form has an answer"))
}
