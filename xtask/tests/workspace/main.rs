//! Tests that span the workspace.

#[cfg(unix)]
mod bench;
mod bundler;
mod helpers;
mod judge;
mod programs;
mod repository;
