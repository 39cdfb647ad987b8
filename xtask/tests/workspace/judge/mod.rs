//! `cargo xtask judge`.

mod archive;
mod command;
mod floods;
mod one_named_test;
mod packages;
mod size_limits;
mod stopping;
