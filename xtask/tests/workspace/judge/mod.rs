//! `cargo xtask judge`.

mod archive;
mod command;
mod floods;
mod long_lines;
mod one_named_test;
mod packages;
mod size_limits;
mod stopping;
