//! Joins a solution and shared-grid into one source file.
//!
//! This is line-by-line text work on rustfmt's layout. Modules are not indented,
//! because that would change the strings that span lines.

use std::path::Path;

use itertools::Itertools;

use crate::{read, Result};

/// Half of the 64 KB that judges usually allow.
const MAX_BYTES: usize = 32 * 1024;

pub fn source(root: &Path, solution: &str) -> Result<String> {
    let expand_crate = |name: &str, top: &str| {
        check_dependencies(&root.join(name).join("Cargo.toml"))?;
        let src = root.join(name).join("src");
        expand(&src.join(top), &src)
    };
    let text = [
        format!("// {solution} in one file, written by `cargo xtask bundle`. MIT licence.\n\n"),
        crate_paths(&expand_crate(solution, "main.rs")?),
        "\n#[allow(dead_code)] // no solution needs all of it\n".into(),
        module(
            "mod shared_grid",
            &expand_crate("shared-grid", "lib.rs")?.replace("crate::", "crate::shared_grid::"),
        ),
    ];
    let text = ascii(&text.concat());
    if text.len() > MAX_BYTES {
        return Err(format!("the file has {} bytes, over the limit of {MAX_BYTES}", text.len()));
    }
    Ok(text)
}

/// Refuses every runtime dependency but shared-grid.
fn check_dependencies(manifest: &Path) -> Result<()> {
    let mut table = "";
    for line in read(manifest)?.lines().map(str::trim).filter(|line| !line.starts_with('#')) {
        if line.starts_with('[') {
            table = line.split(['[', ']']).nth(1).unwrap_or_default();
        } else if let Some((key, _)) = line.split_once('=') {
            let path =
                table.split('.').chain(key.split('.')).map(|part| part.trim_matches([' ', '"']));
            let dependency = path.skip_while(|&part| part != "dependencies").nth(1);
            if let Some(name) = dependency.filter(|&name| name != "shared-grid") {
                return Err(format!(
                    "{}: `{name}` is a runtime dependency, but a judge has only std; \
                     remove it or move it to [dev-dependencies]",
                    manifest.display()
                ));
            }
        }
    }
    Ok(())
}

/// The file without its tests, followed by the modules it declares, which lie in `folder`.
fn expand(file: &Path, folder: &Path) -> Result<String> {
    let text = read(file)?;
    let (mut body, mut modules) = (String::new(), String::new());
    let mut preamble = String::new(); // the comments and attributes of the item to come
    let mut lines = text.lines().peekable();
    while let Some(line) = lines.next() {
        let code = line.trim_start();
        if code == "#[cfg(test)]" {
            preamble.clear();
            let indent = &line[..line.len() - code.len()];
            lines.find(|line| ends_item(line, indent));
        } else if code.starts_with("///") || code.starts_with("#[") {
            preamble += &format!("{line}\n");
        } else if let Some((declaration, name)) = module_declaration(line) {
            let flat = folder.join(format!("{name}.rs"));
            let file = if flat.exists() { flat } else { folder.join(name).join("mod.rs") };
            let inner = expand(&file, &folder.join(name))?;
            modules += &format!("\n{preamble}{}", module(declaration, &inner));
            preamble.clear();
        } else {
            body += &format!("{preamble}{line}\n");
            preamble.clear();
            continue;
        }
        // Cutting an item out must not leave two blank lines.
        lines.next_if(|next| next.is_empty() && body.ends_with("\n\n"));
    }
    Ok(format!("{}\n{modules}", body.trim_end()))
}

/// Whether `line` is the last of an item that started at `indent`.
fn ends_item(line: &str, indent: &str) -> bool {
    let code = line.split(" // ").next().unwrap_or(line).strip_prefix(indent);
    code.is_some_and(|code| !code.starts_with([' ', '/']) && code.ends_with([';', '}']))
}

/// Splits `pub mod name;` into `pub mod name` and `name`.
fn module_declaration(line: &str) -> Option<(&str, &str)> {
    let (declaration, _) = line.split_once(';')?;
    match declaration.split(' ').collect_vec()[..] {
        ["mod", name] | ["pub" | "pub(crate)" | "pub(super)", "mod", name] => {
            Some((declaration, name))
        }
        _ => None,
    }
}

fn module(declaration: &str, body: &str) -> String {
    format!("{declaration} {{\n{body}}} // {declaration}\n")
}

/// Once shared-grid is a module, only `crate::shared_grid` names it under every edition.
fn crate_paths(text: &str) -> String {
    text.replace("shared_grid::", "crate::shared_grid::")
}

/// A judge may re-encode pasted text. Escapes mean the same in char and string literals.
fn ascii(text: &str) -> String {
    text.chars()
        .map(|c| if c.is_ascii() { c.to_string() } else { c.escape_unicode().to_string() })
        .collect()
}
