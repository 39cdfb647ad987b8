//! What shows in single tokens, inside macros too: text that is not ASCII, `crate`, and code
//! that could tell a bundle from the Cargo build.

use anyhow::Result;
use proc_macro2::{Group, Literal, TokenStream, TokenTree};

use super::edits::{word, Source};
use super::macros::{Call, Definition, Macros, UNKNOWN};
use super::root::Root;
use super::GRID;

/// Their value comes from files and variables that a judge does not have.
const OUTSIDE_MACROS: [&str; 5] = ["env", "include", "include_bytes", "include_str", "option_env"];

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

impl Role {
    /// What the bundle calls a path that may start with `crate`.
    pub fn in_bundle(self, path: &str) -> String {
        let (old, new) = match self {
            Role::Program => return path.into(),
            Role::Solution => ("crate::solution", "crate"),
            Role::Grid => ("crate::", "crate::shared_grid::"),
        };
        path.strip_prefix(old).map_or(path.into(), |rest| format!("{new}{rest}"))
    }
}

/// What the scan finds in all the files of a crate.
#[derive(Default)]
pub struct Findings {
    pub macros: Macros,
    pub root: Root,
    pub uses_grid: bool,
    pub uses_core: bool,
}

/// `depth` is how far the file's module is below the top one.
pub fn scan(source: &mut Source, role: Role, depth: usize, findings: &mut Findings) -> Result<()> {
    let tokens = source.text.parse().expect("syn has read this text");
    Scan { source, role, findings }.stream(tokens, depth).map(drop)
}

struct Scan<'a, 'b> {
    source: &'a mut Source<'b>,
    role: Role,
    findings: &'a mut Findings,
}

impl Scan<'_, '_> {
    /// Tells whether the bundle spells any of `stream` differently.
    fn stream(&mut self, stream: TokenStream, depth: usize) -> Result<bool> {
        let tokens: Vec<_> =
            stream.into_iter().filter(|token| !self.source.is_cut(token.span())).collect();
        let spelled: Vec<String> = tokens.iter().map(word).collect();
        let words: Vec<&str> = spelled.iter().map(String::as_str).collect();
        let mut any_respelled = false;
        for (i, token) in tokens.iter().enumerate() {
            if let Some(cause) = obstacle(&words[i..]) {
                return Err(self.source.error(token.span(), cause));
            }
            self.findings.uses_grid |= words[i] == GRID;
            self.findings.uses_core |=
                matches!(words[i..], ["core", ":", ":", ..] | ["core", "as", ..]);
            self.findings.root.see(&words[i..]);
            any_respelled |= match (token, &words[i..]) {
                (TokenTree::Literal(literal), _) => self.literal(literal)?,
                (TokenTree::Group(group), _) => self.group(group, &words[..i], depth)?,
                (_, ["crate", ":" | "as", ..]) if self.role == Role::Grid => {
                    self.source.replace(token.span(), "crate::shared_grid".into());
                    true
                }
                (_, ["crate", ":" | "as", ..]) if self.role == Role::Solution => {
                    self.findings.root.path(self.source, &tokens[i..], &words[i..])?
                }
                _ => false,
            };
        }
        Ok(any_respelled)
    }

    /// The same for the inside of a group, which follows the words `before`.
    fn group(&mut self, group: &Group, before: &[&str], depth: usize) -> Result<bool> {
        if self.role == Role::Solution && before.ends_with(&["pub"]) && levels_up(group) > depth {
            self.source.replace(group.span(), "(crate)".into());
            return Ok(true);
        }
        let earlier_calls = self.findings.macros.calls.len();
        let is_module = matches!(before, [.., "mod", _]);
        let is_respelled = self.stream(group.stream(), depth + usize::from(is_module))?;

        let Macros { definitions, calls } = &mut self.findings.macros;
        let call = |name: &str| Call {
            name: name.into(),
            place: self.source.place(group.span()),
            is_respelled,
        };
        match *before {
            [.., "macro_rules", "!", name] => {
                let callees = calls[earlier_calls..].iter().map(|call| call.name.clone()).collect();
                definitions.push(Definition { name: name.into(), callees });
            }
            [.., "$", _, "!"] => calls.push(call(UNKNOWN)),
            [.., name, "!"] => calls.push(call(name)),
            _ => {}
        }
        Ok(is_respelled)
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
            let inside = string.value().replace('\\', r"\\").replace('"', r#"\""#);
            self.source.replace(literal.span(), format!("\"{inside}\""));
        }
        Ok(!text.is_ascii())
    }
}

/// How many modules up a visibility such as `(in super::super)` reaches; 0 for any other group.
fn levels_up(group: &Group) -> usize {
    let words: Vec<String> = group.stream().into_iter().map(|token| word(&token)).collect();
    let is_visibility = words.iter().all(|word| matches!(&**word, "in" | "super" | ":"));
    words.iter().filter(|&word| is_visibility && word == "super").count()
}

/// Why the code that starts with `words` cannot be bundled, if it cannot.
fn obstacle(words: &[&str]) -> Option<String> {
    match *words {
        [name, ..] if !name.is_ascii() => {
            Some(format!("the name `{name}` is not ASCII, as the file must be"))
        }
        [name, "!", "()", ..] if OUTSIDE_MACROS.contains(&name) => {
            Some(format!("`{name}!` would give something else in the bundle"))
        }
        ["mod" | "as", GRID, ";" | "," | "()", ..] => {
            Some("the bundle needs the name `shared_grid` for the crate; choose another".into())
        }
        _ => None,
    }
}
