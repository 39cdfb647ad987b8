//! A game as people type it, to the statement's form or a refusal.

mod check;
mod game;
mod letters;
mod notation;
mod part;
mod pgn;
mod scanner;
mod semicolon;
mod spelling;
mod tag;

use self::game::Game;
use crate::text::Refusal;

pub fn statement_form(input: &str) -> Result<String, Refusal> {
    let mut game = Game::start();
    pgn::main_line(input, |line, stretch| game.read(line, stretch))?;
    game.finish()
}
