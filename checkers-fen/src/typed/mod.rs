//! A position as people type it, to the statement's form or a refusal.

mod fen;
mod game_file;
mod letters;
mod main_line;
mod moves;
mod pdn;
mod scanner;
mod spelling;
mod typos;

use crate::text::Refusal;

pub fn statement_form(input: &str) -> Result<String, Refusal> {
    let pdn::Part { line, text, .. } = game_file::find_position(input)?;
    let position = fen::parse(text).map_err(|flaw| Refusal::at(line, flaw.text, flaw.cause))?;
    let list = |side: &str| {
        let items = (1..).zip(&position).filter_map(|(number, piece)| {
            let (_, is_king) = piece.filter(|&(owner, _)| owner == side)?;
            Some(format!("{}{}", if is_king { "K" } else { "" }, number))
        });
        items.collect::<Vec<_>>().join(",")
    };
    Ok(format!("W:W{}:B{}\n", list("W"), list("B")))
}
