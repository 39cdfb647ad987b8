//! Rust as contestants write it is bundled, and a lean file reads as its `solution.rs` does.

use xtask::bundle::{Form, Io};

use crate::helpers::fixture::Fixture;
use crate::helpers::probe::{assert_shows, probe};

#[test]
fn the_names_of_a_solution_do_not_reach_its_main() {
    let code = r#"
use std::io::*;
use std::fmt::Write;
use Verdict::*;
#[derive(Debug)]
enum Verdict { Ok, Err }
type Result<T> = Option<T>;
struct Box(u8);
struct Vec(u8);
mod fs { pub const ANSWER: u8 = 3; }
fn answer() -> Result<u8> { Cursor::new([Box(1).0 + Vec(2).0]).bytes().next()?.ok() }
fn show() -> String {
    let mut shown = String::new();
    write!(shown, "{:?} {:?} {} {}", Ok, Err, answer().unwrap(), fs::ANSWER).unwrap();
    shown
}"#;
    assert_shows(&probe(code), &["--lean"], "Ok Err 3 3");
}

#[test]
fn its_own_main_must_have_another_name_in_a_lean_file() {
    let code = "fn main() {} fn show() -> u8 { main(); 2 }";
    probe(code).assert_fails(&["--lean"], &["E0428", "1 | fn main() {}"]);
    assert_shows(&probe(&code.replace("main", "run")), &["--lean"], "2");
}

#[test]
fn what_a_solution_shows_to_its_parent_is_shown_to_the_crate() {
    let code = "
pub(super) struct Pair(pub(super) u8, pub(in super) u8);
macro_rules! constant { ($name:ident) => { pub(super) const $name: u8 = 3; } }
constant!(THREE);
mod inline { pub(in super::super) const FOUR: u8 = 4; }
mod file;
pub(super) fn show() -> u8 { let pair = Pair(1, 2); pair.0 + pair.1 + THREE + inline::FOUR + file::sum() }";
    let file = "pub(in super::super) fn sum() -> u8 { deep::FIVE }
        mod deep { pub(super) const FIVE: u8 = 5; }";
    let bundle =
        assert_shows(&probe(code).with("twice/src/solution/file.rs", file), &["--lean"], "15");
    assert!(bundle.contains("pub(super) const FIVE"));
}

#[test]
fn an_import_may_start_with_any_name_in_sight() {
    let code = r#"
#[derive(Debug)]
enum Dir { Up, Down }
mod inner {
    use std::cmp::Ordering;
    use Ordering::Less;
    use super::*;
    pub enum Side { Left = 7 }
    pub fn show() -> String {
        use Dir::*;
        use Ordering::Greater;
        format!("{:?} {:?} {:?}", Down, Less, Greater)
    }
}
fn other() -> u8 {
    use crate::solution::inner::Side as Dir;
    use Dir::*;
    Left as u8
}
fn show() -> String {
    use Dir::*;
    use io::Cursor;
    use std::io::{self};
    format!("{:?} {} {} {}", Up, inner::show(), other(), Cursor::new("").position())
}"#;
    assert_shows(&probe(code), &[], "Up Down Less Greater 7 0");
    assert!(probe(code).bundle(&["--lean"]).contains("use crate::inner::Side::*;"));
}

#[test]
fn core_may_be_imported_at_any_depth() {
    let code = r#"
use core::cmp::max;
mod file;
macro_rules! least { ($a:expr) => {{ use core::cmp::min; min($a, 4) }} }
fn show() -> String {
    use {core::mem::size_of, ::core::convert::identity};
    format!("{} {} {} {}", max(1, 0), size_of::<u16>(), identity(file::deep::three()), least!(9))
}"#;
    let file =
        "pub mod deep { use core as c; pub fn three() -> u8 { use c::cmp::max; max(3, 0) } }";
    let fixture = probe(code).with("twice/src/solution/file.rs", file);
    for options in [&[][..], &["--lean"]] {
        assert_shows(&fixture, options, "1 2 3 4");
    }
}

#[test]
fn a_solution_may_have_the_name_core_already() {
    let starts = [
        "extern crate core;",
        "mod core { pub use std::cmp; }",
        "mod a { pub mod core { pub use std::cmp; } } use self::a::core;",
    ];
    for start in starts {
        let code = format!("{start} use core::cmp::max; fn show() -> u8 {{ max(1, 2) }}");
        assert!(!probe(&code).bundle(&["--lean"]).contains("unused_extern_crates"), "{start}");
    }
}

#[test]
fn an_exported_macro_is_reached_through_the_crate() {
    let code = r#"
use crate::sum;
use crate::{one, solution::inner::three, sum as total};
use {crate::{two}, std::convert::identity};
mod file;
mod inner {
    use crate::{one, sum};
    pub fn three() -> u8 { sum!(one!(), crate::two!()) }
}
#[macro_export]
macro_rules! sum {
    () => { $crate::solution::ZERO };
    ($first:expr $(, $rest:expr)*) => { $first + $crate::sum!($($rest),*) };
}
const ZERO: u8 = 0;
fn show() -> String {
    use crate::one;
    format!("{} {} {} {}", one!(), identity(two!()), three(), total!(sum!(2, 2)))
}"#;
    let file = "#[macro_export] macro_rules! one { () => { 1 } }
        #[macro_export(local_inner_macros)] #[doc(hidden)] macro_rules! two { () => { sum!(1, 1) } }";
    let fixture = probe(code).with("twice/src/solution/file.rs", file);
    assert_shows(&fixture, &["--lean"], "1 2 3 4");
    assert_shows(&fixture, &[], "1 2 3 4");
}

#[test]
fn nothing_else_of_the_crate_passes_for_one() {
    let macros =
        "#[macro_export] macro_rules! one { () => { 1 } } macro_rules! two { () => { 2 } }";
    let uses = [
        "use crate::two;",
        "use crate::{one, three};",
        "use crate::*;",
        "fn a() { crate::two!(); }",
        "fn a() { crate::one(); }",
    ];
    for code in uses {
        let fixture = probe(&format!("{macros} fn one() {{}} fn show() -> u8 {{ 0 }}\n{code}"));
        fixture.assert_fails(&["--lean"], &["solution.rs:2: ", "the macros that it exports"]);
    }
}

#[test]
fn debug_macros_and_assertions_are_bundled() {
    let code = r#"
macro_rules! debug { ($e:expr) => { format!("строка {}: {} = {}", line!(), stringify!($e), $e) } }
macro_rules! say { ($text:expr) => { String::from($text) } }
fn show() -> String {
    let (ok, n) = (file!().ends_with(".rs") && column!() > 0 && !module_path!().is_empty(), 1);
    assert!(ok, "bad {n}");
    format!("{} {} {}", say!("Ход"), debug!(n + 1), std::any::type_name::<u8>())
}"#;
    assert_shows(&probe(code), &["--lean"], "Ход строка 7: n + 1 = 2 u8");
    assert!(probe(code).draft(Form::Whole).contains("line!()"));
}

#[test]
fn a_line_of_a_lean_file_is_that_line_of_the_solution() {
    let code = r#"//! First.

#[cfg(test)]
mod tests {
    fn secret() {}
}

mod inline { pub const SIZE: usize = shared_grid::SIZE; }
const TEXT: &str = r"ё
ё";
fn show() -> String { format!("{} {} {}", line!(), inline::SIZE, TEXT) }"#;
    let bundle = assert_shows(&probe(code), &["--lean"], "11 8 ё\nё");
    assert!(bundle.starts_with("//! First.\n") && !bundle.contains("secret"));
    probe(&code.replace("line!()", "missing")).assert_fails(&["--lean"], &["lean/twice.rs:11:"]);
}

#[test]
fn shared_grid_is_left_out_unless_code_uses_it() {
    let code = "// No shared_grid here.
mod inner { pub const ONE: u8 = 1; }
#[cfg(test)]
use shared_grid::SIZE;
fn show() -> u8 { inner::ONE }";
    for bundle in [probe(code).bundle(&["--lean"]), probe(code).draft(Form::Whole)] {
        assert_eq!(bundle.matches("shared_grid").count(), 1);
    }
}

#[test]
fn comments_are_transliterated_and_stay_comments() {
    let code = "// Откуда пришли
/// Ход.
fn show() -> &'static str { /* а •/ *\u{ad}/ /\u{2217} */ //¡ б\u{2028}panic!(); \u{85}panic!();
    \"// Ход\" }";
    let bundle = assert_shows(&probe(code), &["--lean"], "// Ход");
    assert!(bundle.starts_with("// Otkuda prishli\n/// Khod.\n"), "{bundle}");
    assert!(bundle.contains(r#""// \u{425}\u{43e}\u{434}""#));
}

#[test]
fn the_header_gives_file_names_as_a_shell_takes_them() {
    let bundle = Fixture::new().draft(Form::Lean(Io::Fixed(Some("my in.txt".into()), None)));
    assert!(bundle.contains("`cargo xtask bundle --lean twice --files 'my in.txt' -`"), "{bundle}");
}

#[test]
fn code_that_only_2015_refuses_is_told_its_cure() {
    let causes = [
        (
            "[1_u8, 2].into_iter().collect::<Vec<u8>>().len()",
            ("`.iter().copied()`", ".into_iter()", ".iter().copied()"),
        ),
        (
            "let mut state = (0, 1); let mut step = || state.0 += 1; let one = state.1; step(); one + state.0",
            ("Take the field first", "let mut step = || state.0", "let n = &mut state.0; let mut step = || *n"),
        ),
        (
            "usize::try_from(2_i8).unwrap()",
            ("use std::convert::{TryFrom, TryInto};", "usize::", "use std::convert::TryFrom; usize::"),
        ),
        (
            "Vec::from_iter(0..2).len()",
            ("use std::iter::FromIterator;", "Vec::", "use std::iter::FromIterator; Vec::"),
        ),
        (
            "fn drain(v: &mut Vec<u8>) -> impl Iterator + '_ { std::iter::from_fn(|| v.pop()) } drain(&mut vec![1, 2]).count()",
            ("`from_fn(move || v.pop())`", "||", "move ||"),
        ),
    ];
    for (body, (cure, from, to)) in causes {
        let code = |body: &str| probe(&format!("fn show() -> usize {{ {body} }}"));
        let message =
            code(body).assert_fails(&["--lean"], &["CATS", cure, "draft/lean/twice.rs:1:"]);
        assert!(
            message.starts_with("error: twice: the file builds as edition 2021, but not as 2015")
        );
        assert_shows(&code(&body.replace(from, to)), &["--lean"], "2");
    }
    let broken = probe("fn show() -> u8 { missing }").assert_fails(&["--lean"], &["missing"]);
    assert!(!broken.contains("2021"), "{broken}");
}

#[test]
fn a_macro_that_is_imported_by_name_is_refused_with_its_cure() {
    let macros = "macro_rules! two { () => { 2 } }";
    let code = format!("mod macros {{ {macros} pub(crate) use two; }} use macros::two;");
    let cured = format!("#[macro_use] mod macros {{ {macros} }}");
    let with_call = |start: &str| probe(&format!("{start} fn show() -> u8 {{ two!() }}"));
    for options in [&[][..], &["--lean"]] {
        with_call(&code).assert_fails(options, &["not as 2015", "`#[macro_use]` on its module"]);
        assert_shows(&with_call(&cured), options, "2");
    }
}
