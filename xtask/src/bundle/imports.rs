//! Makes each import mean the same under every edition, with shared-grid as a module.
//!
//! Under edition 2015 an import starts at the crate's root, not where it stands. So one that starts
//! with a name of its module gains `self::`, and one that starts with a name that its function
//! imported gains that name's path.

use std::mem;

use anyhow::{Error, Result};
use itertools::Itertools;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Block, Ident, Item, ItemMod, ItemUse, Stmt, UseTree};

use super::edits::Source;
use super::tokens::Role;
use super::GRID;

/// Under every edition these name the same thing, unless the module has an item of that name.
const GLOBAL: [&str; 7] = ["crate", "self", "super", "std", "core", "alloc", GRID];

/// `depth` is how far the file's module is below the top one.
pub fn anchor(source: &mut Source, file: &syn::File, role: Role, depth: usize) -> Result<()> {
    let scope = Scope::of_module(source, &file.items, depth == 0 && role != Role::Grid);
    let mut anchorer = Anchorer { source, role, scope, error: None };
    anchorer.visit_file(file);
    anchorer.error.map_or(Ok(()), Err)
}

/// Whether the top of the crate `text` has a module, or any import, of that name.
pub fn root_has(text: &str, name: &str) -> bool {
    let names = |item: &Item| match item {
        Item::Use(import) => {
            imported(&[], &import.tree).into_iter().map(|(name, _)| name).collect()
        }
        Item::ExternCrate(other) => {
            vec![other.rename.as_ref().map_or(&other.ident, |(_, new)| new).to_string()]
        }
        _ => Vec::from_iter(declared(item)),
    };
    syn::parse_file(text).is_ok_and(|file| file.items.iter().flat_map(names).contains(name))
}

/// A name in a block, and the path that it is imported from. An item declared there has none.
type Local = (String, Option<Vec<String>>);

#[derive(Clone)]
struct Scope {
    is_root: bool,
    /// The module's own modules and enums.
    own: Vec<String>,
    /// The names of the enclosing blocks, innermost last.
    local: Vec<Local>,
}

impl Scope {
    fn of_module(source: &Source, items: &[Item], is_root: bool) -> Scope {
        let items = items.iter().filter(|item| !source.is_cut(item.span()));
        Scope { is_root, own: items.filter_map(declared).collect(), local: Vec::new() }
    }

    /// A path to `name` that every edition can import, if there is one.
    fn path_to(mut self, name: &str) -> Option<String> {
        if let Some(place) = self.local.iter().rposition(|(local, _)| local == name) {
            let mut path = self.local.remove(place).1?;
            path[0] = self.path_to(&path[0])?;
            return Some(path.join("::"));
        }
        let is_global = GLOBAL.contains(&name) && !self.own.iter().any(|own| own == name);
        Some(if self.is_root || is_global { name.into() } else { format!("self::{name}") })
    }
}

struct Anchorer<'a, 'b> {
    source: &'a mut Source<'b>,
    role: Role,
    scope: Scope,
    error: Option<Error>,
}

impl Anchorer<'_, '_> {
    fn anchor(&mut self, name: &Ident) {
        let Some(path) = self.scope.clone().path_to(&name.to_string()) else {
            let cause =
                format!("edition 2015 cannot import from `{name}`; move it out of the function");
            self.error.get_or_insert(self.source.error(name.span(), cause));
            return;
        };
        if *name != path {
            self.source.replace(name.span(), self.role.in_bundle(&path));
        }
    }

    /// `use ::shared_grid::SIZE`, and `use shared_grid::{self}`, whose name is there already.
    fn redirect_to_module(&mut self, import: &ItemUse, path: &syn::UsePath) {
        if let Some(colons) = import.leading_colon {
            self.source.insert_before(colons.span(), "crate");
        }
        if let UseTree::Group(group) = &*path.tree {
            let is_self =
                |tree: &UseTree| matches!(tree, UseTree::Name(name) if name.ident == "self");
            for pair in group.items.pairs().filter(|pair| is_self(pair.value())) {
                self.source.cut(pair.span());
            }
        }
    }
}

impl<'ast> Visit<'ast> for Anchorer<'_, '_> {
    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        if let Some((_, items)) = &module.content {
            let outer = mem::replace(&mut self.scope, Scope::of_module(self.source, items, false));
            visit::visit_item_mod(self, module);
            self.scope = outer;
        }
    }

    fn visit_block(&mut self, block: &'ast Block) {
        let outer = self.scope.local.len();
        for statement in
            block.stmts.iter().filter(|statement| !self.source.is_cut(statement.span()))
        {
            match statement {
                Stmt::Item(Item::Use(import)) => {
                    self.scope.local.extend(imported(&[], &import.tree))
                }
                Stmt::Item(item) => {
                    self.scope.local.extend(declared(item).map(|name| (name, None)))
                }
                _ => {}
            }
        }
        visit::visit_block(self, block);
        self.scope.local.truncate(outer);
    }

    fn visit_item_use(&mut self, import: &'ast ItemUse) {
        match &import.tree {
            _ if self.source.is_cut(import.use_token.span) => {}
            UseTree::Path(path) if path.ident == GRID => self.redirect_to_module(import, path),
            _ if import.leading_colon.is_some() => {}
            tree => first_names(tree).into_iter().for_each(|name| self.anchor(name)),
        }
    }

    /// `::shared_grid::SIZE`
    fn visit_path(&mut self, path: &'ast syn::Path) {
        if path.leading_colon.is_some() && path.segments[0].ident == GRID {
            self.source.insert_before(path.span(), "crate");
        }
        visit::visit_path(self, path);
    }
}

/// The name of an item that an import can start with.
fn declared(item: &Item) -> Option<String> {
    match item {
        Item::Mod(module) => Some(module.ident.to_string()),
        Item::Enum(kinds) => Some(kinds.ident.to_string()),
        _ => None,
    }
}

/// The new names that `tree` brings in, where `above` is the path that leads to it.
fn imported(above: &[String], tree: &UseTree) -> Vec<Local> {
    let path = |last: &Ident| match last.to_string() {
        last if last == "self" && !above.is_empty() => above.to_vec(),
        last => [above, &[last]].concat(),
    };
    let (name, path) = match tree {
        UseTree::Path(step) => return imported(&path(&step.ident), &step.tree),
        UseTree::Group(all) => {
            return all.items.iter().flat_map(|one| imported(above, one)).collect()
        }
        UseTree::Glob(_) => return Vec::new(),
        UseTree::Rename(new) => (Some(new.rename.to_string()), path(&new.ident)),
        UseTree::Name(last) => (path(&last.ident).pop(), path(&last.ident)),
    };
    // In `use parse::parse` the new name is a function's, and hides no module.
    name.filter(|name| *name != path[0]).map(|name| (name, Some(path))).into_iter().collect()
}

fn first_names(tree: &UseTree) -> Vec<&Ident> {
    match tree {
        UseTree::Path(path) => vec![&path.ident],
        UseTree::Rename(rename) => vec![&rename.ident],
        UseTree::Group(group) => group.items.iter().flat_map(first_names).collect(),
        UseTree::Name(_) | UseTree::Glob(_) => Vec::new(),
    }
}
