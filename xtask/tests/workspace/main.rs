//! Tests that span the workspace.

mod archive;
mod bundler;
mod contestants;
mod damage;
mod encodings;
mod fixture;
mod guides;
mod io_rule;
mod judge;
mod large;
mod layout;
mod lean;
mod packages;
mod probe;
mod program;
mod recipe;
mod rewriting;
mod single;
mod stopping;
