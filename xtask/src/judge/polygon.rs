//! A Polygon package: its `problem.xml` lists the tests.

use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{bail, ensure, Context, Result};
use itertools::Itertools;
use roxmltree::{Document, Node, ParsingOptions};

use super::found::{files_of, Found};
use crate::walk::{Walk, MAX_FILES};
use crate::{names, stays_inside};

const CURE: &str = "download the full package from Polygon, or run this one's doall.bat or \
                    doall.sh; doall.sh needs Wine";

/// An input and its answer.
type Listed = (PathBuf, PathBuf);

/// The tests of `package`, if it is one.
pub fn read(package: &Path, walk: &Walk) -> Result<Option<Found>> {
    let file = package.join("problem.xml");
    if !file.is_file() {
        return Ok(None);
    }
    let listed = listed_in(&file, package).context(file.display().to_string())?;
    let Some(listed) = listed else { return Ok(None) };

    // An input that lacks its listed answer may still pair by the usual names.
    let whole = listed.iter().filter(|(input, answer)| input.is_file() && answer.is_file());
    let whole = whole.cloned().collect_vec();
    let mut found = Found::among(files_beside(package, &listed, &whole, walk)?);
    found.tests.extend(whole);
    ensure_complete(package, &listed, &found)?;
    found.ensure_answers_beside_tests()?;
    Ok(Some(found))
}

/// `None` if the file is another system's.
fn listed_in(file: &Path, package: &Path) -> Result<Option<Vec<Listed>>> {
    let bytes = fs::read(file)?;
    // What is read here is ASCII, so the rest may come out wrong.
    let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = match Document::parse_with_options(&text, options) {
        Ok(document) => document,
        Err(error) if text.contains("<test-count>") => bail!("this file is damaged: {error}"),
        Err(_) => return Ok(None),
    };
    // The sets under `assets` test the checker and the validator.
    let sets = children(document.root_element(), "judging")
        .flat_map(|judging| children(judging, "testset"))
        .collect_vec();
    if !sets.iter().any(|&set| field(set, "test-count").is_ok()) {
        return Ok(None);
    }
    let mut listed = Vec::new();
    for set in sets {
        let count: usize =
            field(set, "test-count")?.parse().context("<test-count> is no number")?;
        ensure!(count <= MAX_FILES / 2 - listed.len(), "it lists over {MAX_FILES} files");
        for number in 1..=count {
            let file = |pattern| path(field(set, pattern)?, number).map(|path| package.join(path));
            listed.push((file("input-path-pattern")?, file("answer-path-pattern")?));
        }
    }
    Ok(Some(listed.into_iter().unique().collect()))
}

fn children<'a, 'b>(node: Node<'a, 'b>, name: &'static str) -> impl Iterator<Item = Node<'a, 'b>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn field<'a>(set: Node<'a, '_>, name: &'static str) -> Result<&'a str> {
    let text = children(set, name).find_map(|field| field.text());
    text.map(str::trim).with_context(|| format!("a <testset> has no <{name}>"))
}

/// `tests/%02d` and 7 give `tests/07`.
fn path(pattern: &str, number: usize) -> Result<PathBuf> {
    let filled = || {
        let (start, rest) = pattern.split_once('%')?;
        let (width, end) = rest.split_once('d')?;
        let width: u8 = if width.is_empty() { 0 } else { width.strip_prefix('0')?.parse().ok()? };
        Some(PathBuf::from(format!("{start}{number:0width$}{end}", width = width.into())))
    };
    filled()
        .filter(|path| stays_inside(path))
        .with_context(|| format!("{pattern:?} is no pattern like tests/%02d, inside the package"))
}

fn ensure_complete(package: &Path, listed: &[Listed], found: &Found) -> Result<()> {
    let answer_to: HashMap<_, _> = found.tests.iter().cloned().collect();
    let missing = listed
        .iter()
        .filter(|(input, _)| !answer_to.contains_key(input))
        .map(|(input, answer)| if input.is_file() { answer } else { input })
        .collect_vec();
    if let Some(first) = missing.first() {
        bail!(
            "{}: {} of {} tests are missing their input or answer, such as {}; {CURE}",
            package.display(),
            missing.len(),
            listed.len(),
            names::from(package, first)
        );
    }
    // That is how `doall.sh` leaves them without Wine, and it may still exit with 0.
    let is_empty = |answer: &Path| fs::metadata(answer).is_ok_and(|file| file.len() == 0);
    if !listed.is_empty() && listed.iter().all(|(input, _)| is_empty(&answer_to[input])) {
        bail!("{}: every listed answer is empty; {CURE}", package.display());
    }
    Ok(())
}

/// The files in the folders of the `listed` tests, but for those of the `whole` ones.
fn files_beside(
    package: &Path,
    listed: &[Listed],
    whole: &[Listed],
    walk: &Walk,
) -> Result<Vec<PathBuf>> {
    let mut known: HashSet<_> = files_of(whole).map(Path::to_path_buf).collect();
    let mut files = Vec::new();
    let folders = files_of(listed).filter_map(Path::parent).unique();
    for folder in folders.filter(|folder| folder.is_dir()) {
        // Below the package's own folder lie its statements, with their examples.
        let below = walk.files_below(folder, |inner| Ok(folder != package || inner == package))?;
        files.extend(below.into_iter().filter(|file| known.insert(file.clone())));
    }
    Ok(files)
}
