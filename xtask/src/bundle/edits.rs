//! A source file and the changes to make in it. All other text survives as it is.

use std::fmt::Display;
use std::fs;
use std::ops::Range;
use std::path::Path;

use anyhow::{anyhow, Context, Error, Result};
use proc_macro2::{Span, TokenTree};
use syn::ext::IdentExt;

pub struct Source<'a> {
    path: &'a Path,
    pub text: String,
    /// Whether cut code leaves its lines behind, blank.
    pub keeps_line_numbers: bool,
    cuts: Vec<Range<usize>>,
    replacements: Vec<(Range<usize>, String)>,
}

impl Source<'_> {
    /// Reads a file as rustc does: without a BOM, and with LF for CRLF.
    pub fn read(path: &Path) -> Result<Source<'_>> {
        let text = fs::read_to_string(path).context(path.display().to_string())?;
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        Ok(Source {
            path,
            text,
            keeps_line_numbers: false,
            cuts: Vec::new(),
            replacements: Vec::new(),
        })
    }

    pub fn error(&self, span: Span, cause: impl Display) -> Error {
        anyhow!("{}: {cause}", self.place(span))
    }

    pub fn place(&self, span: Span) -> String {
        format!("{}:{}", self.path.display(), span.start().line)
    }

    pub fn replace(&mut self, span: Span, text: String) {
        self.replacements.push((span.byte_range(), text));
    }

    pub fn insert_before(&mut self, span: Span, text: &str) {
        let start = span.byte_range().start;
        self.replacements.push((start..start, text.into()));
    }

    /// Removes code. If it has its lines to itself they go too, and no two blank lines are left.
    pub fn cut(&mut self, span: Span) {
        let mut range = span.byte_range();
        let before = self.text[..range.start].trim_end_matches([' ', '\t']);
        let after = self.text[range.end..].strip_prefix('\n');
        if let Some(after) = after.filter(|_| before.is_empty() || before.ends_with('\n')) {
            let doubles_a_gap = before.ends_with("\n\n") && after.starts_with('\n');
            range = before.len()..range.end + 1 + usize::from(doubles_a_gap);
        }
        self.cuts.push(range);
    }

    pub fn is_cut(&self, span: Span) -> bool {
        self.cuts.iter().any(|cut| cut.contains(&span.byte_range().start))
    }

    /// The changed text, with one final newline.
    pub fn finish(mut self) -> String {
        for cut in self.cuts {
            let left =
                self.text[cut.clone()].chars().filter(|&c| c == '\n' && self.keeps_line_numbers);
            self.replacements.push((cut, left.collect()));
        }
        self.replacements.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut changed, mut done) = (String::new(), 0);
        for (range, text) in &self.replacements {
            // What starts earlier lies inside a cut.
            if range.start >= done {
                changed += &self.text[done..range.start];
                changed += text;
            }
            done = done.max(range.end);
        }
        changed += &self.text[done..];
        format!("{}\n", changed.trim_end())
    }
}

/// A name or a sign as it is written. Any group is `()`, and any literal is empty.
pub fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Ident(name) => name.unraw().to_string(),
        TokenTree::Punct(sign) => sign.to_string(),
        TokenTree::Group(_) => "()".into(),
        TokenTree::Literal(_) => String::new(),
    }
}
