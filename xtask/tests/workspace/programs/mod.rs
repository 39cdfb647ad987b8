//! The three command-line programs.

mod damage;
mod encodings;
mod io_rule;
mod recipe;
