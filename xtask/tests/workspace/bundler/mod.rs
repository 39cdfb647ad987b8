//! `cargo xtask bundle` and `matrix`.

mod command;
mod contestants;
mod lean;
mod rewriting;
mod slips;
