//! The files of the repository, and the problems that users add to it.

mod guides;
mod layout;
