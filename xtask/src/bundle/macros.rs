//! Refuses a macro call that would expand to something else in the bundle.

use std::collections::HashSet;

use anyhow::{bail, Result};

/// The name of a call such as `$print!(…)`, which could be any macro.
pub const UNKNOWN: &str = "$";

/// The macros that one crate defines and calls.
#[derive(Default)]
pub struct Macros {
    pub definitions: Vec<Definition>,
    pub calls: Vec<Call>,
}

pub struct Definition {
    pub name: String,
    /// The macros that its body calls.
    pub callees: Vec<String>,
}

pub struct Call {
    pub name: String,
    pub place: String,
    /// Whether the bundle spells its arguments differently.
    pub is_respelled: bool,
}

impl Macros {
    fn defines(&self, name: &str) -> bool {
        self.definitions.iter().any(|definition| definition.name == name)
    }
}

pub fn check(solution: &Macros, grid: &Macros) -> Result<()> {
    let calls = || solution.calls.iter().chain(&grid.calls);
    if calls().any(|call| call.name == "stringify") {
        let quoting = quoting(solution.definitions.iter().chain(&grid.definitions));
        if let Some(call) = calls().find(|call| call.is_respelled && quoting.contains(&*call.name))
        {
            bail!("{}: the bundle respells this code, which `stringify!` could show", call.place);
        }
    }
    let is_captured = |call: &&Call| solution.defines(&call.name) && !grid.defines(&call.name);
    if let Some(Call { name, place, .. }) = grid.calls.iter().find(is_captured) {
        bail!("{place}: in one file this would call the solution's own `{name}!`; rename that");
    }
    Ok(())
}

/// `stringify`, and every macro that can pass its arguments on to it.
fn quoting<'a>(definitions: impl Iterator<Item = &'a Definition> + Clone) -> HashSet<&'a str> {
    let mut quoting = HashSet::from(["stringify", UNKNOWN]);
    while let Some(next) = definitions.clone().find(|Definition { name, callees }| {
        !quoting.contains(&**name) && callees.iter().any(|callee| quoting.contains(&**callee))
    }) {
        quoting.insert(&next.name);
    }
    quoting
}
