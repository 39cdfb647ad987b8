//! The files of the repository, and the problems that users add to it.

mod alone;
mod copies_and_cases;
mod file_names;
mod large_tests;
#[cfg(unix)] // on Windows it takes a privilege to make a link
mod links;
mod own_bytes;
mod recursion;
mod regression_run;
