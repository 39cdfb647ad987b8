//! A bundle behaves as the Cargo build does, or is refused with its file and line.

use xtask::bundle::Form;

use crate::helpers::fixture::Fixture;
use crate::helpers::probe::{assert_cargo_shows, assert_shows, probe};

#[test]
fn only_test_code_is_cut() {
    let code = r##"
#[derive(Debug)]
struct Pair { #[cfg(test)] secret: u8, left: u8, #[cfg(test)] secret_too: u8 }
#[derive(Debug)]
struct Tuple(#[cfg(test)] Secret, u8);
enum Kind {
    #[cfg(test)]
    Secret,
    Real,
}
impl Pair {
    #[cfg(all(unix, test))] fn secret() {} fn real(&self) -> u8 { self.left }
}

#[cfg(test)]
mod secret_module {
    const TEXT: &str = "
}
";
    const FILE: &str = include_str!("secret");
}
#[cfg(test)]
mod secret_file;
#[test]
fn secret_test() {}
#[cfg(not(test))]
const NOT: &str = "
#[cfg(test)]
kept;";

pub fn show() -> String {
    #[cfg(test)]
    let secret = 1;
    let arm = match Kind::Real as u8 {
        #[cfg(test)]
        0 => "secret",
        0 => { "first" }
        _ => "second",
    };
    let pair = Pair { #[cfg(test)] secret: 1, left: 2 };
    let list = vec![#[cfg(test)] 1, 2];
    format!("{arm} {} {:?} {list:?}{NOT}", pair.real(), Tuple(3))
}"##;
    let bundle = assert_shows(&probe(code), &[], "first 2 Tuple(3) [2]\n#[cfg(test)]\nkept;");
    assert!(!bundle.to_lowercase().contains("secret"));
}

#[test]
fn text_stays_text() {
    let code = r##"
/* Комментарий
mod missing;
*/
pub fn show() -> String {
    let lines = "
mod missing;
    indented";
    format!("see shared_grid::Square {} {} {}{:─>3}{lines}", r"Ход\n", r#""ё""#, 'я', "\\ё")
}"##;
    let expected = "see shared_grid::Square Ход\\n \"ё\" я─\\ё\nmod missing;\n    indented";
    assert_shows(&probe(code), &[], expected);
}

#[test]
fn modules_keep_their_order_and_their_folders() {
    let code = "
#[macro_use] mod macros; mod a { pub mod b; }
mod r#type; // a keyword
use a::b::B;
pub fn show() -> String { format!(\"{B} {} {}\", size!(), r#type::deep::C) }";
    let fixture = probe(code)
        .with(
            "twice/src/solution/macros.rs",
            "macro_rules! size { () => { shared_grid::SIZE } } // end",
        )
        .with("twice/src/solution/a/b.rs", "//! Inner.\n#![allow(unused)]\npub const B: u8 = 1;")
        .with("twice/src/solution/type/mod.rs", "pub mod deep;")
        .with("twice/src/solution/type/deep.rs", "pub const C: u8 = 3;");
    assert_shows(&fixture, &[], "1 8 3");
}

#[test]
fn shared_grid_resolves_however_it_is_named() {
    let code = r#"
use shared_grid as g;
use shared_grid::{self, Square};
use {::std::fmt::Write, shared_grid::SIZE};
mod my_shared_grid { pub const SIZE: usize = 1; pub const REAL: usize = shared_grid::SIZE; }
// The root has a `text` too.
mod text { pub fn is_blank(_: char) -> bool { true } }
use text::is_blank;

pub fn show() -> String {
    let (shared_grid, absolute) = (2, ::shared_grid::SIZE);
    let mut shown = format!("{} {} {} ", my_shared_grid::SIZE, my_shared_grid::REAL, g::SIZE);
    write!(shown, "{shared_grid} {absolute} {SIZE} {} ", Square::all().count()).unwrap();
    format!("{shown}{} {} {}", stringify!(shared_grid::SIZE), shared_grid::own(), is_blank('x'))
}"#;
    let own = "/// Text.\npub fn own() -> String { format!(\"crate::{}\", crate::SIZE) }\n/// The number of rows";
    let text = "mod text { pub fn is_blank(_: char) -> bool { false } }\nfn main";
    let fixture = probe(code).edit("shared-grid/src/lib.rs", "/// The number of rows", own).edit(
        "twice/src/main.rs",
        "fn main",
        text,
    );
    assert_shows(&fixture, &[], "1 8 8 2 8 8 64 shared_grid::SIZE crate::8 true");
}

#[test]
fn what_cannot_stay_the_same_is_refused_with_its_line() {
    let refusals = [
        ("#[path = \"other.rs\"] mod a;", "#[path]"),
        ("#[cfg_attr(unix, path = \"other.rs\")] mod a;", "#[path]"),
        ("mod missing;", "missing.rs"),
        ("const A: &str = include_str!(\"main.rs\");", "`include_str!`"),
        ("const A: Option<&str> = option_env!(\"CARGO_PKG_NAME\");", "`option_env!`"),
        ("fn a() { enum Dir { Up } use Dir::*; }", "cannot import from `Dir`"),
        ("const A: &str = stringify!(\"ё\");", "`stringify!`"),
        (
            "macro_rules! say { ($e:expr) => { stringify!($e) } } const A: &str = say!('ё');",
            "`stringify!`",
        ),
        (
            "macro_rules! outer { ($e:expr) => { say!($e) } } \
             macro_rules! say { ($e:expr) => { stringify!($e) } } const A: &str = outer!('ё');",
            "`stringify!`",
        ),
        (
            "macro_rules! with { ($m:ident, $e:expr) => { $m!($e) } } \
             macro_rules! say { ($e:expr) => { stringify!($e) } } const A: &str = with!(say, 'ё');",
            "`stringify!`",
        ),
        ("fn ход() {}", "not ASCII"),
        ("mod shared_grid {}", "`shared_grid`"),
        ("fn a( {}", "solution.rs"),
    ];
    for (code, cause) in refusals {
        let fixture = probe(&format!("pub fn show() -> u8 {{ 0 }}\n{code}"));
        fixture.assert_fails(&[], &["twice/src/solution.rs:2: ", cause]);
    }
}

#[test]
fn a_macro_of_the_solution_cannot_reach_into_shared_grid() {
    let shadow = "macro_rules! write { ($($any:tt)*) => { Ok(()) } }\nfn main";
    let fixture = Fixture::new().edit("twice/src/main.rs", "fn main", shadow);
    fixture.assert_fails(&[], &["shared-grid/src/lib.rs:", "own `write!`"]);
}

#[test]
fn code_that_means_something_else_under_2015_is_refused() {
    let bodies = [
        "struct D; impl Drop for D { fn drop(&mut self) { print!(\"D\") } }
         let pair = (D, D); (|| drop(pair.0))(); print!(\"after\"); 0",
        "[1_u8].into_iter().map(|x| std::mem::size_of_val(&x)).sum()",
    ];
    for body in bodies {
        let fixture = probe(&format!("pub fn show() -> usize {{ {body} }}"));
        fixture.assert_fails(&[], &["target/draft/twice.rs:", "2021"]);
    }
}

/// Each of these shows one thing under edition 2024, and panics or shows another under 2021.
#[test]
fn code_that_means_something_else_before_2024_is_refused_in_a_crate_of_2024() {
    let bodies = [
        "let cell = std::cell::RefCell::new(None);
         if let Some(n) = *cell.borrow() { return n } else { *cell.borrow_mut() = Some(1) };
         cell.take().unwrap()",
        "struct D(&'static std::cell::Cell<usize>, usize);
         impl Drop for D { fn drop(&mut self) { self.0.set(self.1) } }
         let last = &*Box::leak(Box::new(std::cell::Cell::new(0)));
         let _ = { let _local = D(last, 1); D(last, 2).1 };
         last.get()",
        "Box::<[u8]>::from([1]).into_iter().map(|x| std::mem::size_of_val(&x)).sum()",
    ];
    let code = |body| format!("pub fn show() -> usize {{ {body} }}");
    let of_2024 = |fixture: Fixture| fixture.edit("twice/Cargo.toml", "2021", "2024");
    for body in bodies {
        let fixture = of_2024(probe(&code(body)));
        assert_cargo_shows(&fixture, "1");
        fixture.assert_fails(&["--lean"], &["edition 2024", "target/draft/lean/twice.rs:"]);
    }
    assert!(probe(&code(bodies[0])).draft(Form::Whole).contains("RefCell"));
    assert!(of_2024(Fixture::new().with_real_command_line("twice"))
        .draft(Form::Whole)
        .contains("mod cli"));
}
