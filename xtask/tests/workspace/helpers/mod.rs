//! What the tests share.

pub mod fixture;
pub mod guide;
pub mod judging;
pub mod probe;
pub mod program;
pub mod saving;
pub mod strays;
