//! What the tests share.

pub mod fixture;
pub mod probe;
pub mod program;
