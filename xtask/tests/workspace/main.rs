//! Tests that span the workspace.

mod archive;
mod bundler;
mod damage;
mod encodings;
mod fixture;
mod io_rule;
mod judge;
mod layout;
mod lean;
mod program;
mod rewriting;
mod stopping;
