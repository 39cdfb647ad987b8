//! Tells by their names which files are tests, and which are their answers.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{anyhow, bail, Error, Result};
use itertools::Itertools;

/// The extensions of an input and of its answer. Where the first is empty, the input has any name,
/// and the answer's extension is added to the whole of it: `2.1` with `2.1.a`.
pub type Layout = (&'static str, &'static str);

pub const OURS: &[Layout] = &[("in", "out")];

/// Both lists keep the order of the files.
pub struct Paired<'a> {
    /// Each input with its answer.
    pub tests: Vec<(&'a Path, &'a Path)>,
    pub others: Vec<&'a Path>,
}

pub fn pair<'a>(files: &'a [PathBuf], layouts: &[Layout]) -> Paired<'a> {
    let files = || files.iter().map(PathBuf::as_path);
    let by_parts = files().map(|file| (parts(file), file)).collect();
    let mut pairs = Pairs { layouts, by_parts, answer_to: HashMap::new(), used: HashSet::new() };

    // Extensions go first: beside `sum.in`, `sum.out` is no answer to a file named `sum`.
    files().for_each(|file| pairs.pair_by_extension(file));
    files().for_each(|file| pairs.pair_by_whole_name(file));

    Paired {
        tests: files().filter_map(|file| Some((file, *pairs.answer_to.get(file)?))).collect(),
        others: files().filter(|file| !pairs.used.contains(file)).collect(),
    }
}

/// The pairs that are found so far.
struct Pairs<'a, 'b> {
    layouts: &'b [Layout],
    by_parts: HashMap<(PathBuf, String), &'a Path>,
    answer_to: HashMap<&'a Path, &'a Path>,
    used: HashSet<&'a Path>,
}

impl<'a> Pairs<'a, '_> {
    /// `7.in` with `7.out`. It leaves `7.a` to a file named `7`, for that is Polygon's pair.
    fn pair_by_extension(&mut self, file: &'a Path) {
        if file.extension().is_some() {
            let stem = file.with_extension("");
            let stem_is_a_file = self.by_parts.contains_key(&parts(&stem));
            let is_free = |answer: &&Path| !(stem_is_a_file && extension(answer) == "a");
            if let Some(answer) = self.answers(&stem, &extension(file)).into_iter().find(is_free) {
                self.add(file, answer);
            }
        }
    }

    /// `7` with `7.a`, if neither is taken.
    fn pair_by_whole_name(&mut self, file: &'a Path) {
        if !self.used.contains(file) {
            let is_free = |answer: &&Path| !self.used.contains(answer);
            if let Some(answer) = self.answers(file, "").into_iter().find(is_free) {
                self.add(file, answer);
            }
        }
    }

    /// The files that could answer `stem` with the extension `input`, the likeliest first.
    fn answers(&self, stem: &Path, input: &str) -> Vec<&'a Path> {
        let found = |answer: &str| self.by_parts.get(&(stem.into(), answer.into())).copied();
        answer_extensions(self.layouts, input).filter_map(found).collect()
    }

    fn add(&mut self, input: &'a Path, answer: &'a Path) {
        self.answer_to.insert(input, answer);
        self.used.extend([input, answer]);
    }
}

/// `file` is in no pair. That is a fault only if it is sure to be an input: `7.in` and `2.1` are,
/// and `Makefile` is not.
pub fn fail_if_input_lacks_answer(file: &Path, layouts: &[Layout]) -> Result<()> {
    let name = file.file_name().unwrap_or_default();
    let is_number = name.to_string_lossy().chars().all(|c| c.is_ascii_digit() || c == '.');
    let (stem, input) = match (file.file_stem(), extension(file)) {
        _ if is_number => (name, String::new()),
        (Some(stem), input) if !input.is_empty() => (stem, input),
        _ => return Ok(()),
    };
    let wanted = answer_extensions(layouts, &input).map(|end| format!("{}.{end}", stem.display()));
    match wanted.collect_vec().as_slice() {
        [] => Ok(()),
        wanted => bail!("{} has no answer; looked for {}", file.display(), wanted.join(" and ")),
    }
}

/// The error for a folder in which nothing pairs up.
pub fn no_case(folder: &Path, layouts: &[Layout]) -> Error {
    anyhow!("{} holds no case; {}", folder.display(), looked_for(layouts))
}

pub fn looked_for(layouts: &[Layout]) -> String {
    let name = |extension| Path::new("01").with_extension(extension).display().to_string();
    let pairs = layouts.iter().map(|(input, answer)| [name(input), name(answer)].join(" with "));
    format!("looked for names like {}", pairs.format(", "))
}

/// In lower case, for an archive from Windows may be in capitals.
pub fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// The path without its extension, and that extension.
fn parts(file: &Path) -> (PathBuf, String) {
    (file.with_extension(""), extension(file))
}

fn answer_extensions<'a>(layouts: &'a [Layout], input: &'a str) -> impl Iterator<Item = &'a str> {
    layouts.iter().filter(move |layout| layout.0 == input).map(|layout| layout.1)
}
