//! `cargo xtask judge`.

mod archive;
mod command;
mod large;
mod packages;
mod single;
mod stopping;
