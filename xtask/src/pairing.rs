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
    let by_parts: HashMap<_, _> =
        files().map(|file| ((file.with_extension(""), extension(file)), file)).collect();
    let answers = |stem: &Path, input: &str| {
        let found = |answer: &str| by_parts.get(&(stem.into(), answer.into())).copied();
        answer_extensions(layouts, input).filter_map(found).collect_vec()
    };

    // Extensions go first: beside `sum.in`, `sum.out` is no answer to the program `sum`.
    let mut answer_to = HashMap::new();
    for file in files().filter(|file| file.extension().is_some()) {
        if let Some(&answer) = answers(&file.with_extension(""), &extension(file)).first() {
            answer_to.insert(file, answer);
        }
    }
    let mut used: HashSet<_> =
        answer_to.iter().flat_map(|(&file, &answer)| [file, answer]).collect();
    for file in files() {
        let answer = answers(file, "").into_iter().find(|answer| !used.contains(answer));
        if let Some(answer) = answer.filter(|_| !used.contains(file)) {
            answer_to.insert(file, answer);
            used.extend([file, answer]);
        }
    }

    Paired {
        tests: files().filter_map(|file| Some((file, *answer_to.get(file)?))).collect(),
        others: files().filter(|file| !used.contains(file)).collect(),
    }
}

/// Fails if `file`, which has no answer, is sure to be an input: `7.in` and `2.1` are, and
/// `Makefile` is not.
pub fn ensure_no_input(file: &Path, layouts: &[Layout]) -> Result<()> {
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
    let name = |extension| Path::new("01").with_extension(extension).display().to_string();
    let pairs = layouts.iter().map(|(input, answer)| [name(input), name(answer)].join(" with "));
    anyhow!("{} holds no case; looked for names like {}", folder.display(), pairs.format(", "))
}

/// In lower case, for an archive from Windows may be in capitals.
pub fn extension(file: &Path) -> String {
    file.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn answer_extensions<'a>(layouts: &'a [Layout], input: &'a str) -> impl Iterator<Item = &'a str> {
    layouts.iter().filter(move |layout| layout.0 == input).map(|layout| layout.1)
}
