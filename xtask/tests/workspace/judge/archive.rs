//! `cargo xtask judge --tests`: every test of an archive is run, or named.

use itertools::Itertools;

use crate::helpers::fixture::Fixture;
use crate::helpers::judging::verdicts;

const LAYOUTS: [(&str, &str); 9] = [
    ("", ".a"),
    ("", ".ans"),
    ("", ".out"),
    (".dat", ".ans"),
    (".tst", ".ans"),
    (".in", ".ans"),
    (".in", ".a"),
    (".in", ".out"),
    (".IN", ".Out"),
];

#[test]
fn every_layout_is_read_in_natural_order() {
    let mut fixture = Fixture::new().with("jury/Makefile", "").with("jury/check.cpp", "");
    let mut expected = Vec::new();
    for (group, (input, answer)) in (5..).zip(LAYOUTS) {
        for name in ["1", "2", "10", "x.2.1"] {
            fixture = fixture
                .with(format!("jury/{group}/{name}{input}"), format!("{name}\r\n"))
                .with(format!("jury/{group}/{name}{answer}"), format!("{name}ё8{name} \r\n\r\n"));
            expected.push(format!("{group}/{name}{input} OK"));
        }
    }
    let run = fixture.judge("--tests jury");
    assert_eq!((run.status, verdicts(&run)), (Some(0), expected.iter().join(", ")), "{run:?}");
    assert!(run.stdout.ends_with("36 of 36 passed\nnot judged: Makefile, check.cpp\n"), "{run:?}");
}

#[test]
fn an_archive_with_no_test_is_an_error_that_gives_the_names() {
    let errors = [
        ("notes.txt", "01 with 01.a, 01 with 01.ans, 01 with 01.out, 01.dat with 01.ans"),
        ("g/07", "looked for 07.a"),
    ];
    for (file, words) in errors {
        Fixture::new()
            .with(format!("jury/{file}"), "a")
            .judge("--tests jury")
            .assert_refusal(words);
    }
    Fixture::new().judge("--tests missing").assert_refusal("missing");
}

#[test]
fn an_input_with_no_answer_is_an_error_beside_tests() {
    let errors = [
        ("07", "looked for 07.a and 07.ans and 07.out"),
        ("2.1", "looked for 2.1.a"),
        ("007.dat", "looked for 007.ans"),
        ("7.tst", "looked for 7.ans"),
        ("big.in", "looked for big.ans and big.a and big.out"),
    ];
    for (file, words) in errors {
        let fixture = Fixture::new().with("jury/g/1", "").with("jury/g/1.a", "");
        fixture.with(format!("jury/g/{file}"), "a").judge("--tests jury").assert_refusal(words);
    }
}

#[cfg(unix)]
mod with_cat {
    use std::fs;
    use std::os::unix::fs::{symlink, PermissionsExt};
    use std::path::Path;

    use super::*;
    use crate::helpers::fixture::compile;
    use crate::helpers::judging::judge;

    /// An archive with one test that `cat` passes, and these files. No two of them are alike.
    fn archive(files: impl IntoIterator<Item = impl AsRef<Path>>) -> Fixture {
        let start = Fixture::new().with("jury/01", "a").with("jury/01.a", "a");
        files.into_iter().enumerate().fold(start, |fixture, (number, file)| {
            fixture.with(Path::new("jury").join(file), number.to_string())
        })
    }

    #[test]
    fn a_wrong_answer_is_found_at_any_depth_under_any_name() {
        let names = ["2", "2.1", "max", "a.b.c", "тест", "group1/01", "a/b/c/d/1", "g/invalid/1"];
        for (name, (input, answer)) in names.into_iter().cartesian_product(LAYOUTS) {
            let run = judge(&archive([format!("{name}{input}"), format!("{name}{answer}")]));
            let expected = format!("01 OK, {name}{input} WA");
            assert_eq!((run.status, verdicts(&run)), (Some(1), expected), "{run:?}");
        }
        assert_eq!(verdicts(&judge(&archive(["typed/1", "typed/1.a"]))), "01 OK, typed/1 WA");
    }

    #[test]
    fn an_in_takes_ans_then_a_and_not_the_out_that_a_program_left() {
        let fixture = Fixture::new().with("jury/1.in", "a").with("jury/1.out", "b");
        let fixture = fixture.with("jury/1.a", "a");
        for tests in ["jury", "jury/1.in"] {
            let judge = |command| fixture.judge(&format!("--tests {tests} -- {command}"));
            assert_eq!(verdicts(&judge("cat")), "1.in OK");
            assert_eq!(verdicts(&judge("echo b")), "1.in WA");
        }
        let run = judge(&fixture.with("jury/1.ans", "c"));
        assert!(run.stdout.contains("expected  c\n"), "{run:?}");
        assert!(run.stdout.ends_with("not judged: 1.a, 1.out\n"), "{run:?}");
    }

    #[test]
    fn an_in_leaves_an_a_to_the_input_that_has_no_extension() {
        for name in ["1", "2.1"] {
            let files = [("", "a"), (".a", "a"), (".in", "b"), (".out", "b")];
            let fixture = files.into_iter().fold(Fixture::new(), |fixture, (end, text)| {
                fixture.with(format!("jury/{name}{end}"), text)
            });
            assert_eq!(verdicts(&judge(&fixture)), format!("{name} OK, {name}.in OK"));
        }
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_name_need_not_be_unicode() {
        use std::os::unix::ffi::OsStrExt;
        let files: [&[u8]; 5] =
            [b"\xe0/\xe1.in", b"\xe0/\xe1.out", b"\xe2", b"\xe2.a", b"\xe3\n.a"];
        let run = judge(&archive(files.map(std::ffi::OsStr::from_bytes)));
        assert_eq!((run.status, &*verdicts(&run)), (Some(1), r"01 OK, \xe0/\xe1.in WA, \xe2 WA"));
        assert!(run.stdout.ends_with("not judged: \\xe3\\n.a\n"), "{run:?}");
    }

    #[test]
    fn the_problems_own_folder_is_walked_too() {
        let fixture =
            Fixture::new().with("testdata/twice/g/2.in", "a").with("testdata/twice/g/2.out", "a");
        assert_eq!(verdicts(&fixture.judge("-- cat")), "g/2.in OK, one.in WA");
    }

    #[test]
    fn links_are_followed() {
        let fixture = archive(["../shared/2.in", "../shared/2.out"]);
        for (link, target) in
            [("g", "../shared"), ("loop", "."), ("README", "gone"), (".x", "gone")]
        {
            symlink(target, fixture.path("jury").join(link)).unwrap();
        }
        assert_eq!(verdicts(&judge(&fixture)), "01 OK, g/2.in WA");
        symlink("gone", fixture.path("jury/03")).unwrap();
        judge(&fixture.with("jury/03.a", "")).assert_refusal("jury/03: ");
    }

    #[test]
    fn every_file_that_is_in_no_test_is_in_the_last_line() {
        let closing_lines = [
            ("09.a g/7.in", "g/ (1 file), 09.a"),
            ("01.out max.ans Makefile", "01.out, Makefile, max.ans"),
            ("t1/in.txt sum.in.1a test1.inp tests.zip", "t1/ (1 file), sum.in.1a, test1.inp, tests.zip"),
            ("check.cpp secret/a/1 secret/b/1 secret/x secret/.y", "secret/ (3 files), check.cpp"),
            ("a b c d e f g", "a, b, c, d, e and 2 more"),
            (
                "a 10/x 10/y 1/x 2/x 3/x 4/x 5/x",
                "1/ (1 file), 2/ (1 file), 3/ (1 file), 4/ (1 file), 5/ (1 file) and 2 more (3 files)",
            ),
        ];
        for (files, names) in closing_lines {
            let run = judge(&archive(files.split(' ')));
            assert_eq!(run.status, Some(0), "{run:?}");
            assert!(
                run.stdout.ends_with(&format!("1 of 1 passed\nnot judged: {names}\n")),
                "{run:?}"
            );
        }
    }

    #[test]
    fn a_compiled_program_is_no_input() {
        let program = compile("", "fn main() {}");
        let native = fs::read(&program.path).unwrap();
        let [windows, mac] =
            [&b"MZ\x90\0"[..], b"\xcf\xfa\xed\xfe"].map(|start| [start, &[0; 60]].concat());
        let fixture = archive(["sol.out", "sol.exe.out", "mac.ans"])
            .with("jury/sol", &native)
            .with("jury/2", &native)
            .with("jury/sol.exe", windows)
            .with("jury/mac", mac);
        let run = judge(&fixture);
        let ending = "1 of 1 passed\nnot judged: 2, mac, mac.ans, sol, sol.exe and 2 more\n";
        assert!(run.status == Some(0) && run.stdout.ends_with(ending), "{run:?}");

        // An input may be executable, start with MZ, or say by its name that it is one.
        let fixture =
            archive(["2.a", "3.out"]).with("jury/2", "MZ ".repeat(30)).with("jury/3.in", native);
        fs::set_permissions(fixture.path("jury/2"), fs::Permissions::from_mode(0o755)).unwrap();
        assert_eq!(verdicts(&judge(&fixture)), "01 OK, 2 WA, 3.in WA");
    }

    #[test]
    fn a_folder_with_a_test_below_it_does_not_stand_for_its_files() {
        let run = judge(&archive("g/notes g/a/1 g/a/1.a g/b/c/x g/b/y".split(' ')));
        assert!(run.stdout.ends_with("not judged: g/b/ (2 files), g/notes\n"), "{run:?}");
    }

    #[test]
    fn hidden_files_and_our_own_folders_are_neither_run_nor_named() {
        let files =
            "._1.in ._1.out __MACOSX/._01 .git/1 .git/1.a typed/a.in typed/a.out invalid/b.in";
        let run = judge(&archive(files.split(' ')));
        assert!(run.status == Some(0) && run.stdout.ends_with("1 of 1 passed\n"), "{run:?}");
        assert_eq!(verdicts(&judge(&archive(["sum", "sum.in", "sum.out"]))), "01 OK, sum.in WA");
    }
}
