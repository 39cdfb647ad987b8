//! Puts each module's file in the place of its declaration.
//!
//! No path to shared-grid is rewritten, for a macro could see that. Each module imports the name
//! `shared_grid` instead. Modules are not indented, for that would change a string that spans lines.

use std::path::{Path, PathBuf};

use anyhow::{Error, Result};
use syn::ext::IdentExt;
use syn::spanned::Spanned;
use syn::visit::{self, Visit};
use syn::ItemMod;

use super::edits::Source;
use super::tokens::{self, Findings, Role};
use super::{imports, root, test_code};

/// It has no line break of its own, so that the lines below a module keep their numbers.
const IMPORT_GRID: &str = "#[allow(unused_imports)] pub use crate::shared_grid; ";

/// The text of the crate that starts at `top` and has its modules in `folder`.
pub fn expand_crate(top: &Path, folder: &Path, role: Role) -> Result<(String, Findings)> {
    let with = |import| -> Result<(String, Findings)> {
        let mut findings = Findings::default();
        let module = Module { folder: folder.into(), depth: 0, role, import };
        Ok((expand(top, module, &mut findings)?, findings))
    };
    // Only the whole crate shows whether there will be a shared-grid to import.
    match with("")? {
        (_, findings) if findings.uses_grid && role != Role::Grid => with(IMPORT_GRID),
        without_grid => Ok(without_grid),
    }
}

/// The module that is being expanded.
struct Module {
    /// Where its own modules lie.
    folder: PathBuf,
    /// How far below the top file it is.
    depth: usize,
    role: Role,
    /// What each of its own modules ends with.
    import: &'static str,
}

fn expand(path: &Path, module: Module, findings: &mut Findings) -> Result<String> {
    let Module { depth, role, .. } = module;
    let mut source = Source::read(path)?;
    let is_lean_root = depth == 0 && role == Role::Solution;
    source.keeps_line_numbers = is_lean_root;
    let file: syn::File = syn::parse_str(&source.text).map_err(|e| source.error(e.span(), e))?;
    test_code::cut(&mut source, &file);
    tokens::scan(&mut source, role, depth, findings)?;
    imports::anchor(&mut source, &file, role, depth)?;
    if is_lean_root {
        root::cut_imports(&mut source, &file);
    }

    let mut expander = Expander { source, current: module, findings, error: None };
    expander.visit_file(&file);
    expander.error.map_or_else(|| Ok(expander.source.finish()), Err)
}

struct Expander<'a> {
    source: Source<'a>,
    current: Module,
    findings: &'a mut Findings,
    error: Option<Error>,
}

impl Expander<'_> {
    fn module(&mut self, module: &ItemMod) -> Result<()> {
        let name = module.ident.unraw().to_string();
        if let Some(attribute) = module.attrs.iter().find(|attribute| names_a_path(attribute)) {
            let cause = "#[path] cannot be bundled; put the file where its name says";
            return Err(self.source.error(attribute.span(), cause));
        }
        let Module { ref folder, depth, role, import } = self.current;
        let inner = Module { folder: folder.join(&name), depth: depth + 1, role, import };
        if let Some((braces, _)) = &module.content {
            self.source.insert_before(braces.span.close(), import);
            let outer = std::mem::replace(&mut self.current, inner);
            visit::visit_item_mod(self, module);
            self.current = outer;
            return Ok(());
        }
        let (flat, nested) = (folder.join(format!("{name}.rs")), inner.folder.join("mod.rs"));
        if flat.exists() == nested.exists() {
            let cause = format!("expected one of {} and {}", flat.display(), nested.display());
            return Err(self.source.error(module.ident.span(), cause));
        }
        let body = expand(if flat.exists() { &flat } else { &nested }, inner, self.findings)?;
        self.source.replace(module.semi.span(), format!(" {{\n{body}{import}}} /* mod {name} */"));
        Ok(())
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
}

/// `#[path = "..."]`, alone or in a `cfg_attr`.
fn names_a_path(attribute: &syn::Attribute) -> bool {
    let arguments = attribute.meta.require_list().map(|list| list.tokens.to_string());
    attribute.path().is_ident("path")
        || attribute.path().is_ident("cfg_attr")
            && arguments.is_ok_and(|text| text.contains("path ="))
}
