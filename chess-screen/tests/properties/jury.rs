//! The top folder of cases is a set that a jury could adopt. The same in every solution.

use std::collections::HashMap;
use std::fs;
use std::path::Path;

use itertools::Itertools;

use crate::compare::{difference, lines};
use crate::statement;

#[test]
fn every_input_obeys_the_statement_and_has_the_answer_of_the_reference() {
    let folder = fs::read_dir(concat!("../testdata/", env!("CARGO_PKG_NAME"))).unwrap();
    let entries = folder.map(Result::unwrap);
    let visible = entries.filter(|entry| !entry.file_name().to_string_lossy().starts_with('.'));
    let files = visible.map(|entry| entry.path()).sorted().collect_vec();
    let extension = |file: &Path| file.extension().unwrap_or_default().to_ascii_lowercase();
    let ending_in = |end: &'static str| files.iter().filter(move |file| extension(file) == end);
    let answers: HashMap<_, _> = ending_in("out").map(|file| (file.file_stem(), file)).collect();
    let cases = ending_in("in").collect_vec();
    assert!(!cases.is_empty());

    let faults = cases.iter().filter_map(|case| {
        let input = lines(&fs::read(case).unwrap()).map(String::from_utf8_lossy).join("\n");
        let fault = match (statement::answer(&input), answers.get(&case.file_stem())) {
            (_, None) => "no .out".into(),
            (Ok(answer), Some(file)) => {
                let stored = fs::read(file).unwrap();
                format!("its .out is wrong\n{}", difference(answer.as_bytes(), &stored, 2)?)
            }
            (Err(rule), _) => format!("{rule}; move it and its .out to typed/"),
        };
        Some(format!("{}: {fault}", case.display()))
    });
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
