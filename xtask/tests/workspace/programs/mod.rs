//! The three command-line programs.

mod damage;
pub mod encodings;
pub mod io_rule;
mod recipe;
