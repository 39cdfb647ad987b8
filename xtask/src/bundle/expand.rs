//! Puts each module's file in the place of its declaration, and keeps every name resolving.
//!
//! No path to shared-grid is rewritten, for a macro could see that. Each module imports the name
//! `shared_grid` instead. Modules are not indented, for that would change a string that spans lines.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::{Ident, Item, ItemMod, UseTree};

use super::edits::Source;
use super::test_code;
use super::tokens::{self, Macros, Role};

const GRID: &str = "shared_grid";

/// The text of the crate that starts at `top` and has its modules in `folder`.
pub fn expand_crate(top: &Path, folder: &Path, role: Role) -> Result<(String, Macros)> {
    let mut macros = Macros::default();
    Ok((expand(top, folder, role, &mut macros)?, macros))
}

fn expand(path: &Path, folder: &Path, role: Role, macros: &mut Macros) -> Result<String> {
    let mut source = Source::read(path)?;
    let file: syn::File = syn::parse_str(&source.text).map_err(|e| source.error(e.span(), e))?;
    test_code::cut(&mut source, &file);
    tokens::scan(&mut source, role, macros)?;

    let mut expander = Expander { source, folder: folder.into(), role, macros, error: None };
    expander.anchor_imports(&file.items);
    expander.visit_file(&file);
    expander.error.map_or_else(|| Ok(expander.source.finish()), Err)
}

struct Expander<'a> {
    source: Source<'a>,
    /// Where the current module's own modules lie.
    folder: PathBuf,
    role: Role,
    macros: &'a mut Macros,
    error: Option<Error>,
}

impl Expander<'_> {
    fn module(&mut self, module: &ItemMod) -> Result<()> {
        let name = module.ident.unraw().to_string();
        if let Some(attribute) = module.attrs.iter().find(|attribute| names_a_path(attribute)) {
            let cause = "#[path] cannot be bundled; put the file where its name says";
            return Err(self.source.error(attribute.span(), cause));
        }
        let import = match self.role {
            Role::Program | Role::Solution => {
                "#[allow(unused_imports)]\npub use crate::shared_grid;\n"
            }
            Role::Grid => "",
        };
        let folder = self.folder.join(&name);
        if let Some((braces, items)) = &module.content {
            self.source.insert_before(braces.span.close(), import);
            self.anchor_imports(items);
            let outer = std::mem::replace(&mut self.folder, folder);
            visit::visit_item_mod(self, module);
            self.folder = outer;
            return Ok(());
        }
        let (flat, nested) = (self.folder.join(format!("{name}.rs")), folder.join("mod.rs"));
        if flat.exists() == nested.exists() {
            let cause = format!("expected one of {} and {}", flat.display(), nested.display());
            return Err(self.source.error(module.ident.span(), cause));
        }
        let body =
            expand(if flat.exists() { &flat } else { &nested }, &folder, self.role, self.macros)?;
        self.source.replace(module.semi.span(), format!(" {{\n{body}{import}}} /* mod {name} */"));
        Ok(())
    }

    /// Under edition 2015 an import starts at the root, so one of a module's own items needs `self::`.
    fn anchor_imports(&mut self, items: &[Item]) {
        let items: Vec<_> = items.iter().filter(|item| !self.source.is_cut(item.span())).collect();
        let is_own = |name: &Ident| {
            items.iter().any(|item| match item {
                Item::Mod(module) => module.ident == *name,
                Item::Enum(kinds) => kinds.ident == *name,
                _ => false,
            })
        };
        for item in &items {
            if let Item::Use(syn::ItemUse { leading_colon: None, tree, .. }) = item {
                for name in first_names(tree).into_iter().filter(|name| is_own(name)) {
                    self.source.insert_before(name.span(), "self::");
                }
            }
        }
    }
}

impl<'ast> Visit<'ast> for Expander<'_> {
    fn visit_item_mod(&mut self, module: &'ast ItemMod) {
        if self.error.is_none() && !self.source.is_cut(module.ident.span()) {
            if let Err(error) = self.module(module) {
                self.error = Some(error);
            }
        }
    }

    /// `::shared_grid::SIZE`
    fn visit_path(&mut self, path: &'ast syn::Path) {
        if path.leading_colon.is_some() && path.segments[0].ident == GRID {
            self.source.insert_before(path.span(), "crate");
        }
        visit::visit_path(self, path);
    }

    /// `use ::shared_grid::SIZE`, and `use shared_grid::{self}`, whose name is there already.
    fn visit_item_use(&mut self, import: &'ast syn::ItemUse) {
        let UseTree::Path(path) = &import.tree else { return };
        if let Some(colons) = import.leading_colon.filter(|_| path.ident == GRID) {
            self.source.insert_before(colons.span(), "crate");
        }
        if let (true, UseTree::Group(group)) = (path.ident == GRID, &*path.tree) {
            let is_self =
                |tree: &UseTree| matches!(tree, UseTree::Name(name) if name.ident == "self");
            for pair in group.items.pairs().filter(|pair| is_self(pair.value())) {
                self.source.cut(pair.span());
            }
        }
    }
}

fn first_names(tree: &UseTree) -> Vec<&Ident> {
    match tree {
        UseTree::Path(path) => vec![&path.ident],
        UseTree::Rename(rename) => vec![&rename.ident],
        UseTree::Group(group) => group.items.iter().flat_map(first_names).collect(),
        UseTree::Name(_) | UseTree::Glob(_) => Vec::new(),
    }
}

/// `#[path = "..."]`, alone or in a `cfg_attr`.
fn names_a_path(attribute: &syn::Attribute) -> bool {
    let arguments = attribute.meta.require_list().map(|list| list.tokens.to_string());
    attribute.path().is_ident("path")
        || attribute.path().is_ident("cfg_attr")
            && arguments.is_ok_and(|text| text.contains("path ="))
}
