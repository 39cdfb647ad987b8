//! `cargo xtask judge`.

pub mod archive;
pub mod command;
mod large;
mod packages;
mod single;
mod stopping;
