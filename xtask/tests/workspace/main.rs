//! Tests that span the workspace.

mod bundler;
mod damage;
mod encodings;
mod io_rule;
mod layout;
mod program;
