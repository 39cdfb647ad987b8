//! Tests that span the workspace.

mod bundler;
mod helpers;
mod judge;
mod programs;
mod repository;
