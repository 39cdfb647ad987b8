//! What shows in single tokens, inside macros too: text that is not ASCII, `crate`, and code
//! that could tell a bundle from the Cargo build.

use anyhow::{bail, Result};
use proc_macro2::{Literal, TokenStream, TokenTree};
use syn::ext::IdentExt;

use super::edits::Source;

/// Their value depends on where, or by what, the code is compiled.
const PLACE_MACROS: [&str; 9] = [
    "column",
    "env",
    "file",
    "include",
    "include_bytes",
    "include_str",
    "line",
    "module_path",
    "option_env",
];

/// What is being expanded, and so what `crate` means in it.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// The binary crate, which stays the root.
    Program,
    /// Its module `solution`, which becomes the root.
    Solution,
    /// shared-grid, which becomes a module.
    Grid,
}

/// The macros that one crate defines and calls.
#[derive(Default)]
pub struct Macros {
    defined: Vec<String>,
    calls: Vec<Call>,
}

struct Call {
    name: String,
    place: String,
    /// Whether the bundle spells its arguments differently.
    is_respelled: bool,
}

pub fn scan(source: &mut Source, role: Role, macros: &mut Macros) -> Result<()> {
    let tokens = source.text.parse().expect("syn has read this text");
    Scan { source, role, macros }.stream(tokens).map(drop)
}

/// Refuses a macro call that would expand to something else in the bundle.
pub fn check_macros(solution: &Macros, grid: &Macros) -> Result<()> {
    let calls = || solution.calls.iter().chain(&grid.calls);
    let any_quotes = calls().any(|call| call.name == "stringify");
    for Call { name, place, .. } in calls().filter(|call| call.is_respelled) {
        let is_own = solution.defined.contains(name) || grid.defined.contains(name);
        if name == "stringify" || (is_own && any_quotes) {
            bail!("{place}: the bundle respells this code, which `stringify!` could show");
        }
    }
    let is_captured =
        |call: &&Call| solution.defined.contains(&call.name) && !grid.defined.contains(&call.name);
    if let Some(Call { name, place, .. }) = grid.calls.iter().find(is_captured) {
        bail!("{place}: in one file this would call the solution's own `{name}!`; rename that");
    }
    Ok(())
}

struct Scan<'a, 'b> {
    source: &'a mut Source<'b>,
    role: Role,
    macros: &'a mut Macros,
}

impl Scan<'_, '_> {
    /// Tells whether the bundle spells any of `stream` differently.
    fn stream(&mut self, stream: TokenStream) -> Result<bool> {
        let tokens: Vec<_> =
            stream.into_iter().filter(|token| !self.source.is_cut(token.span())).collect();
        let spelled: Vec<String> = tokens.iter().map(word).collect();
        let words: Vec<&str> = spelled.iter().map(String::as_str).collect();
        let mut any_respelled = false;
        for (i, token) in tokens.iter().enumerate() {
            if let Some(cause) = obstacle(&words[i..]) {
                return Err(self.source.error(token.span(), cause));
            }
            any_respelled |= match (token, &words[i..]) {
                (TokenTree::Literal(literal), _) => self.literal(literal)?,
                (TokenTree::Group(group), _) => {
                    let is_respelled = self.stream(group.stream())?;
                    let place = self.source.place(token.span());
                    match words[..i] {
                        [.., "macro_rules", "!", name] => self.macros.defined.push(name.into()),
                        [.., name, "!"] => {
                            self.macros.calls.push(Call { name: name.into(), place, is_respelled })
                        }
                        _ => {}
                    }
                    is_respelled
                }
                (_, ["crate", ":" | "as", ..]) if self.role == Role::Grid => {
                    self.source.replace(token.span(), "crate::shared_grid".into());
                    true
                }
                (_, ["crate", ":" | "as", ..]) if self.role == Role::Solution => {
                    if !words[i..].starts_with(&["crate", ":", ":", "solution"]) {
                        let cause = "a lean file has nothing of the crate but `crate::solution`";
                        return Err(self.source.error(token.span(), cause));
                    }
                    tokens[i + 1..][..3]
                        .iter()
                        .for_each(|token| self.source.replace(token.span(), String::new()));
                    true
                }
                _ => false,
            };
        }
        Ok(any_respelled)
    }

    /// An escape means nothing in a raw string, so that becomes an ordinary one.
    fn literal(&mut self, literal: &Literal) -> Result<bool> {
        let text = literal.to_string();
        if !text.is_ascii() && !text.starts_with(['"', '\'']) {
            let Ok(string) = syn::parse_str::<syn::LitStr>(&text) else {
                return Err(self
                    .source
                    .error(literal.span(), "this literal cannot be written in ASCII"));
            };
            self.source.replace(literal.span(), format!("{:?}", string.value()));
        }
        Ok(!text.is_ascii())
    }
}

/// A name or a sign as it is written. Any group is `()`, and any literal is empty.
fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(name) => name.unraw().to_string(),
        TokenTree::Punct(sign) => sign.to_string(),
        TokenTree::Group(_) => "()".into(),
        TokenTree::Literal(_) => String::new(),
    }
}

/// Why the code that starts with `words` cannot be bundled, if it cannot.
fn obstacle(words: &[&str]) -> Option<String> {
    match *words {
        [name, ..] if !name.is_ascii() => {
            Some(format!("the name `{name}` is not ASCII, as the file must be"))
        }
        [name, "!", "()", ..] if PLACE_MACROS.contains(&name) => {
            Some(format!("`{name}!` would give something else in the bundle"))
        }
        [name @ ("type_name" | "type_name_of_val"), ":", ":", "<", ..]
        | [name @ "type_name_of_val", "()", ..]
        | ["Location", ":", ":", name @ "caller", ..] => {
            Some(format!("`{name}` would give something else in the bundle"))
        }
        ["mod" | "as", "shared_grid", ";" | "," | "()", ..] => {
            Some("the bundle needs the name `shared_grid` for the crate; choose another".into())
        }
        _ => None,
    }
}
