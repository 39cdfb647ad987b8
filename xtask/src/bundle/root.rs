//! Paths that start with `crate` in a lean file, whose root is the solution itself.
//!
//! `crate::solution::X` becomes `crate::X`. A `#[macro_export]` macro stands at the root either way,
//! so `crate::NAME` stays; only an import of it at the top must go, for the name is there already.
//! The file has nothing else of the crate.

use std::mem;

use anyhow::{bail, Result};
use proc_macro2::{Group, TokenTree};
use syn::spanned::Spanned;
use syn::{Item, UseTree};

use super::edits::{word, Source};

const OUT_OF_REACH: &str =
    "a lean file has nothing of the crate but `crate::solution`, and the macros that it exports";

#[derive(Default)]
pub struct Root {
    exported: Vec<String>,
    /// Each name in a path that only an exported macro can have, with its place.
    wanted: Vec<(String, String)>,
    is_exporting: bool,
    is_importing: bool,
}

impl Root {
    /// Takes note of the code that starts with `words`. It is called at every token.
    pub fn see(&mut self, words: &[&str]) {
        match *words {
            ["use", ..] => self.is_importing = true,
            [";", ..] => self.is_importing = false,
            ["macro_export", ..] => self.is_exporting = true,
            ["macro_rules", "!", name, ..] if mem::take(&mut self.is_exporting) => {
                self.exported.push(name.into())
            }
            _ => {}
        }
    }

    /// Tells whether the bundle respells `path`, which starts with `crate` and is spelled `words`.
    pub fn path(
        &mut self,
        source: &mut Source,
        path: &[TokenTree],
        words: &[&str],
    ) -> Result<bool> {
        match (words, path.get(3)) {
            ([_, ":", ":", "solution", ..], _) => {
                erase(source, &path[1..4]);
                return Ok(true);
            }
            ([_, ":", ":", ..], Some(TokenTree::Group(group))) => {
                return Ok(self.group(source, group))
            }
            ([_, ":", ":", _, "!", ..], Some(name)) => self.want(source, name),
            ([_, ":", ":", ..], Some(name)) if self.is_importing => self.want(source, name),
            _ => return Err(source.error(path[0].span(), OUT_OF_REACH)),
        }
        Ok(false)
    }

    /// The same for the paths in `crate::{...}`.
    fn group(&mut self, source: &mut Source, group: &Group) -> bool {
        let tokens: Vec<_> = group.stream().into_iter().collect();
        let mut is_respelled = false;
        for path in tokens.split(|token| word(token) == ",") {
            match path {
                [first, colon, _, ..] if word(first) == "solution" && word(colon) == ":" => {
                    erase(source, &path[..3]);
                    is_respelled = true;
                }
                [name, ..] => self.want(source, name),
                [] => {}
            }
        }
        is_respelled
    }

    fn want(&mut self, source: &Source, name: &TokenTree) {
        self.wanted.push((word(name), source.place(name.span())));
    }

    /// A macro may be defined below its use, so this waits for the whole solution.
    pub fn check(&self) -> Result<()> {
        match self.wanted.iter().find(|(name, _)| !self.exported.contains(name)) {
            Some((_, place)) => bail!("{place}: {OUT_OF_REACH}"),
            None => Ok(()),
        }
    }
}

fn erase(source: &mut Source, tokens: &[TokenTree]) {
    tokens.iter().for_each(|token| source.replace(token.span(), String::new()));
}

/// Cuts each `use crate::NAME` of the top module. `NAME` is an exported macro, or `check` fails.
pub fn cut_imports(source: &mut Source, top: &syn::File) {
    for item in &top.items {
        if matches!(item, Item::Use(import) if cut_parts(source, &import.tree, false)) {
            source.cut(item.span());
        }
    }
}

/// Cuts such names from the groups in `tree`, and tells whether it has nothing else.
fn cut_parts(source: &mut Source, tree: &UseTree, follows_crate: bool) -> bool {
    match tree {
        UseTree::Path(path) => path.ident == "crate" && cut_parts(source, &path.tree, true),
        UseTree::Name(name) => follows_crate && name.ident != "solution",
        UseTree::Group(group) => {
            let mut is_empty = true;
            for pair in group.items.pairs() {
                if cut_parts(source, pair.value(), follows_crate) {
                    source.cut(pair.span());
                } else {
                    is_empty = false;
                }
            }
            is_empty
        }
        UseTree::Rename(_) | UseTree::Glob(_) => false,
    }
}
