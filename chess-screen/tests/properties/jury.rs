//! The top folder of cases is a set that a jury could adopt. The same in every solution.

use std::fs;
use std::path::PathBuf;

use itertools::Itertools;

use crate::compare::{difference, lines};
use crate::statement;

#[test]
fn every_input_obeys_the_statement_and_has_the_answer_of_the_reference() {
    let folder = fs::read_dir(concat!("../testdata/", env!("CARGO_PKG_NAME"))).unwrap();
    let paths = folder.map(|entry| entry.unwrap().path()).sorted();
    let is_input = |path: &PathBuf| path.extension().unwrap_or_default().eq_ignore_ascii_case("in");
    let cases = paths.filter(is_input).collect_vec();
    assert!(!cases.is_empty());

    let faults = cases.iter().filter_map(|case| {
        let input = lines(&fs::read(case).unwrap()).map(String::from_utf8_lossy).join("\n");
        let fault = match statement::answer(&input) {
            Ok(answer) => {
                let read = |end| fs::read(case.with_extension(end));
                let stored = read("out").or_else(|_| read("OUT")).unwrap();
                format!("its .out is wrong\n{}", difference(answer.as_bytes(), &stored, 2)?)
            }
            Err(rule) => format!("{rule}; move it and its .out to typed/"),
        };
        Some(format!("{}: {fault}", case.display()))
    });
    let faults = faults.collect_vec();
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
