//! `cargo xtask judge` on a package that says where its tests are.
#![cfg(unix)]

use itertools::Itertools;

use crate::helpers::fixture::Fixture;
use crate::helpers::judging::{judge, verdicts};
use crate::helpers::saving::encodings;

const XML: &str = "jury/problem.xml";

const CURE: &str = "download the full package from Polygon, or run this one's doall.bat or \
                    doall.sh; doall.sh needs Wine";

/// What a Polygon package holds beside its tests. `cat` would pass or fail each of the pairs.
const NOT_TESTS: &str = "statements/russian/example.01 statements/russian/example.01.a \
    statement-sections/example.01 statement-sections/example.01.a files/tests/checker-tests/01 \
    files/tests/checker-tests/01.a files/tests/validator-tests/01 check.cpp doall.sh";

/// How the last line covers those and `problem.xml`.
const THE_REST: &str = "not judged: files/ (3 files), statement-sections/ (2 files), \
    statements/ (2 files), check.cpp, doall.sh and 1 more";

fn testset(count: usize, input: &str, answer: &str) -> String {
    format!(
        "<testset name=\"tests\">\r\n<time-limit>1</time-limit><test-count>{count}</test-count>
         <input-path-pattern>{input}</input-path-pattern>
         <answer-path-pattern>{answer}</answer-path-pattern></testset>"
    )
}

fn usual(count: usize) -> String {
    testset(count, "tests/%02d", "tests/%02d.a")
}

/// Its time limit and its file names would fail `cat`, if they were taken.
fn problem_xml(sets: &str) -> String {
    let checker = testset(1, "files/tests/checker-tests/%02d", "files/tests/checker-tests/%02d.a");
    format!(
        "<?xml version=\"1.0\" encoding=\"utf-8\" standalone=\"no\"?>
         <problem><names><name value=\"Эхо\"/></names><!-- {} -->
         <judging input-file=\"echo.in\" output-file=\"echo.out\">{sets}</judging>
         <assets><checker>{checker}</checker></assets></problem>",
        usual(99)
    )
}

/// Adds files to `folder`. They are all alike, but for those with `wrong` in their path.
fn add(fixture: Fixture, folder: &str, files: &str) -> Fixture {
    files.split_whitespace().fold(fixture, |fixture, file| {
        fixture.with(format!("{folder}/{file}"), if file.contains("wrong") { file } else { "a" })
    })
}

fn bare_polygon(sets: &str, files: &str) -> Fixture {
    add(Fixture::new().with(XML, problem_xml(sets)), "jury", files)
}

fn polygon(sets: &str, files: &str) -> Fixture {
    add(bare_polygon(sets, files), "jury", NOT_TESTS)
}

fn kattis(files: &str) -> Fixture {
    add(Fixture::new().with("jury/problem.yaml", b"name: [\xff"), "jury/data", files)
}

#[track_caller]
fn assert_passes(fixture: &Fixture, tests: &str, last_line: &str) {
    let run = judge(fixture);
    let expected = tests.split(' ').map(|name| format!("{name} OK")).join(", ");
    assert_eq!((run.status, verdicts(&run)), (Some(0), expected), "{run:?}");
    assert_eq!(run.stdout.lines().last(), Some(last_line));
}

#[test]
fn a_full_polygon_package_is_judged_on_its_tests_alone() {
    let sets = usual(2) + &testset(1, "pretests/%02d", "pretests/%02d.a") + &usual(1);
    let fixture =
        polygon(&sets, "tests/01 tests/01.a tests/02 tests/02.a pretests/01 pretests/01.a");
    assert_passes(&fixture, "pretests/01 tests/01 tests/02", THE_REST);
    assert_eq!(judge(&fixture.with("jury/tests/02.a", "b")).status, Some(1));
}

#[test]
fn a_listed_test_that_is_missing_stops_everything() {
    let packages = [
        ("", "3 of 3", "tests/01;"),
        ("tests/01", "3 of 3", "tests/01.a;"),
        ("tests/01 tests/01.a tests/02.a tests/03 tests/03.a", "1 of 3", "tests/02;"),
        ("tests/01 tests/01.a tests/02 tests/02.a", "1 of 3", "tests/03;"),
    ];
    for (files, count, first) in packages {
        let run = judge(&polygon(&usual(3), files));
        for words in [count, first, CURE] {
            run.assert_refusal(words);
        }
    }
}

#[test]
fn listed_answers_that_are_all_empty_stop_everything() {
    for last in ["jury/tests/02.a", "jury/tests/02.ans"] {
        // An answer that is not listed shows nothing of what `doall.sh` did.
        let fixture = polygon(&usual(2), "tests/01 tests/02 tests/own tests/own.a");
        let fixture = fixture.with("jury/tests/01.a", "").with(last, "");
        let run = fixture.judge("--tests jury -- true");
        run.assert_refusal(&format!("jury: every listed answer is empty; {CURE}"));

        let run = judge(&fixture.with("jury/tests/01", "").with(last, "a"));
        let expected = "tests/01 OK, tests/02 OK, tests/own OK";
        assert_eq!((run.status, &*verdicts(&run)), (Some(0), expected), "{run:?}");
    }
}

#[test]
fn a_listed_input_may_have_its_answer_under_any_usual_name() {
    for answer in ["tests/02.ans", "tests/02.A", "tests/02.out"] {
        let fixture = polygon(&usual(2), &format!("tests/01 tests/01.a tests/02 {answer}"));
        assert_eq!(verdicts(&judge(&fixture)), "tests/01 OK, tests/02 OK");
        let fixture = fixture.with(format!("jury/{answer}"), "b");
        assert_eq!(verdicts(&judge(&fixture)), "tests/01 OK, tests/02 WA");
    }
    let apart = polygon(&testset(1, "in/%d.in", "out/%d.txt"), "in/1.in in/1.out");
    assert_eq!(verdicts(&judge(&apart)), "in/1.in OK");
    assert_eq!(verdicts(&judge(&apart.with("jury/out/1.txt", "b"))), "in/1.in WA");
}

#[test]
fn the_patterns_say_what_the_files_are_called() {
    let patterns = [
        ("in/%d.txt", "out/%03d.txt", "in/1.txt", "out/001.txt"),
        ("./t%02d/data", "t%02d/hid", "t01/data", "t01/hid"),
    ];
    for (inputs, answers, input, answer) in patterns {
        let fixture = polygon(&testset(1, inputs, answers), &format!("{input} {answer}"));
        assert_passes(&fixture, input, THE_REST);
    }
    let on_top = polygon(&testset(1, "%d", "%d.a"), "1 1.a");
    assert_passes(
        &on_top,
        "1",
        "not judged: check.cpp, doall.sh, problem.xml, files/ (3 files), \
         statement-sections/ (2 files) and 1 more (2 files)",
    );
}

#[test]
fn other_files_beside_the_listed_tests_are_treated_as_anywhere() {
    let with = |files: &str| bare_polygon(&usual(1), &format!("tests/01 tests/01.a {files}"));
    let run = judge(&with("tests/02 tests/02.a tests/wrong/1 tests/wrong/1.a tests/notes"));
    assert_eq!(verdicts(&run), "tests/01 OK, tests/02 OK, tests/wrong/1 WA");
    assert!(run.stdout.ends_with("not judged: tests/notes, problem.xml\n"), "{run:?}");
    judge(&with("tests/02")).assert_refusal("tests/02 has no answer");
}

#[test]
fn a_polygon_file_is_read_however_it_was_saved() {
    let text = problem_xml(&usual(2));
    let declared = text.replace("utf-8", "windows-1251");
    for bytes in [encodings(&text), encodings(&declared)].concat() {
        judge(&polygon("", "").with(XML, bytes)).assert_refusal("2 of 2 tests");
    }
}

#[test]
fn a_polygon_file_that_cannot_be_followed_is_an_error() {
    let faults = [
        (usual(1) + "<", "damaged"),
        (usual(4_000_000_000), "over 100000 files"),
        (usual(1).replace("count>1", "count>one"), "no number"),
        (usual(1).replace("answer-path", "other"), "no <answer-path-pattern>"),
        (testset(1, "tests/%s", "tests/%02d.a"), "\"tests/%s\" is no pattern"),
        (testset(1, "../%d", "../%d.a"), "inside the package"),
    ];
    for (sets, cause) in faults {
        let run = judge(&polygon(&sets, "tests/01 tests/01.a ../1 ../1.a"));
        run.assert_refusal("problem.xml: ");
        run.assert_refusal(cause);
    }
}

#[test]
fn the_file_of_another_system_makes_no_package() {
    let others: [&[u8]; 5] = [
        b"<?xml version = \"1.0\" encoding = \"windows-1251\"?><problem id=\"\xdd\xf5\xee\">
          <judging><script><testset test-count = \"9\" input-href = \"t/##\"/></script></judging>
          </problem>",
        b"<problem><judging><testset test-count=\"9\"/></judging></problem>",
        b"<!DOCTYPE CATS><CATS/>",
        b"<problem>\xff & <",
        b"",
    ];
    for text in others {
        let fixture = add(Fixture::new().with(XML, text), "jury", "t/01 t/01.a");
        assert_passes(&fixture, "t/01", "not judged: problem.xml");
    }
}

#[test]
fn a_problem_yaml_alone_makes_no_package() {
    for folder in ["testdata", "tests", "data", "data/samples"] {
        let files = format!("problem.yaml {folder}/1.in {folder}/1.out");
        let fixture = add(Fixture::new(), "jury", &files);
        assert_passes(&fixture, &format!("{folder}/1.in"), "not judged: problem.yaml");
    }
}

#[test]
fn a_kattis_package_is_judged_on_its_samples_and_its_secret_tests() {
    let fixture = kattis(
        "sample/1.in sample/1.ans secret/g/h/2.in secret/g/h/2.ans secret/g/h/2.desc \
         invalid_input/1.in invalid_output/wrong.in invalid_output/wrong.ans ../submissions/a.py",
    );
    assert_passes(
        &fixture,
        "data/sample/1.in data/secret/g/h/2.in",
        "not judged: data/secret/g/h/2.desc, data/invalid_input/ (1 file), \
         data/invalid_output/ (2 files), submissions/ (1 file), problem.yaml",
    );
    assert_passes(
        &kattis("secret/1.in secret/1.ans"),
        "data/secret/1.in",
        "not judged: problem.yaml",
    );
}

#[test]
fn a_kattis_package_needs_every_answer() {
    for input in ["sample/2.in", "secret/2.in", "secret/g/h/2.in"] {
        let fixture = kattis(&format!("secret/1.in secret/1.ans {input}"));
        judge(&fixture).assert_refusal(&format!("{input} has no answer"));
    }
}

#[test]
fn what_a_kattis_test_brings_along_is_named_and_not_run() {
    let folders = [
        ("secret/1.files/table.dat", "secret/1.files/ (1 file)"),
        ("secret/1.files/wrong.in secret/1.files/wrong.out", "secret/1.files/ (2 files)"),
        ("sample/1.FILES/deep/7", "sample/1.FILES/ (1 file)"),
    ];
    for (files, named) in folders {
        assert_passes(
            &kattis(&format!("sample/1.in sample/1.ans secret/1.in secret/1.ans {files}")),
            "data/sample/1.in data/secret/1.in",
            &format!("not judged: data/{named}, problem.yaml"),
        );
    }
    assert_passes(
        &kattis("secret/g/1.2.IN secret/g/1.2.ANS secret/g/1.2.files/table.dat"),
        "data/secret/g/1.2.IN",
        "not judged: data/secret/g/1.2.files/ (1 file), problem.yaml",
    );
}

#[test]
fn a_kattis_folder_named_files_is_a_group_unless_its_input_lies_beside_it() {
    let near_misses = [
        "sample/1.in sample/1.ans",
        "sample/large.in sample/large.ans",
        "secret/large.dat secret/large.ans",
        "secret/large.1.in secret/large.1.ans",
        "secret/large.files/large.in secret/large.files/large.ans",
    ];
    for other in near_misses {
        let group = "secret/large.files/wrong.in secret/large.files/wrong.ans";
        let run = judge(&kattis(&format!("{other} {group}")));
        assert_eq!(run.status, Some(1), "{run:?}");
        assert!(verdicts(&run).ends_with(" OK, data/secret/large.files/wrong.in WA"), "{run:?}");
    }
    judge(&kattis("secret/large.files/2.in")).assert_refusal("2.in has no answer");
}

#[test]
fn outside_a_kattis_package_a_folder_named_files_holds_tests() {
    let files = "1.files/1.in 1.files/1.out 2.files/problem.yaml 2.files/data/secret/1.in \
                 2.files/data/secret/1.ans";
    assert_passes(
        &add(Fixture::new(), "jury", files),
        "1.files/1.in 2.files/data/secret/1.in",
        "not judged: 2.files/problem.yaml",
    );
}

#[test]
fn a_kattis_package_with_no_secret_test_is_judged_and_named() {
    for secret in ["", "secret/testdata.yaml", "secret/1.ans"] {
        let run = judge(&kattis(&format!("sample/1.in sample/1.ans {secret}")));
        assert_eq!((run.status, &*verdicts(&run)), (Some(0), "data/sample/1.in OK"), "{run:?}");
        assert!(run.stdout.contains(" passed\nno secret test in: jury\nnot judged: "), "{run:?}");
    }
    let run = judge(&kattis("sample/wrong.in sample/wrong.ans"));
    let ending = "wrong.in\nno secret test in: jury\nnot judged: problem.yaml\n";
    assert!(run.status == Some(1) && run.stdout.ends_with(ending), "{run:?}");
}

#[test]
fn past_five_the_packages_with_no_secret_test_are_counted() {
    let samples = "problem.yaml data/sample/1.in data/sample/1.ans";
    let fixture = (7..14).fold(Fixture::new(), |it, n| add(it, &format!("jury/day/{n}"), samples));
    let fixture = add(fixture, "jury/day/8/data/secret/g", "1.in 1.ans");
    let run = judge(&add(fixture, "jury/bare", "problem.yaml data/secret/testdata.yaml"));
    let lines = "8 of 8 passed\nno secret test in: bare, day/7, day/9, day/10, day/11 and 2 more\n";
    assert!(run.status == Some(0) && run.stdout.contains(lines), "{run:?}");
}

#[test]
fn a_whole_package_is_not_said_to_lack_secret_tests() {
    let samples = || kattis("sample/1.in sample/1.ans ../tests/01 ../tests/01.a");
    let packages = [
        (kattis("sample/1.in sample/1.ans secret/1.in secret/1.ans"), false),
        (kattis("secret/g/1.in secret/g/1.ans"), false),
        (polygon(&usual(1), "tests/01 tests/01.a"), false),
        (add(Fixture::new(), "jury", "data/sample/1.in data/sample/1.ans"), false),
        (samples().with(XML, problem_xml(&usual(1))), false),
        (samples().with(XML, problem_xml(&usual(0))), true),
    ];
    for (fixture, is_said) in packages {
        let run = judge(&fixture);
        assert_eq!((run.status, run.stdout.contains("no secret")), (Some(0), is_said), "{run:?}");
    }
}

#[test]
fn a_package_with_no_test_adds_none() {
    let packages = [polygon(&usual(0), ""), kattis("secret/testdata.yaml other/1.in other/1.ans")];
    for fixture in packages {
        judge(&fixture).assert_refusal("jury holds no case");
        let run = add(fixture, ".", "1 1.a").judge("--tests . -- cat");
        assert_eq!(verdicts(&run), "1 OK, testdata/twice/one.in WA", "{run:?}");
    }
}

#[test]
fn the_rest_of_a_package_is_named_and_not_run() {
    let rests = [
        ("pretests/wrong pretests/wrong.a pretests/02", "pretests/ (3 files), "),
        ("b/problem.yaml b/data/secret/wrong.in b/data/secret/wrong.ans", "b/ (3 files), "),
        ("7.in 8.in 8.ans", "7.in, 8.ans, 8.in, "),
        (".git/1 .git/1.a typed/1.in typed/1.out invalid/1.in", ""),
    ];
    for (files, named) in rests {
        let fixture = add(kattis("secret/1.in secret/1.ans"), "jury", files);
        assert_passes(&fixture, "data/secret/1.in", &format!("not judged: {named}problem.yaml"));

        let fixture = bare_polygon(&usual(1), &format!("tests/01 tests/01.a {files}"));
        assert_passes(&fixture, "tests/01", &format!("not judged: {named}problem.xml"));
    }
    let fixture = kattis("secret/1.in secret/1.ans samples/wrong.in samples/wrong.ans");
    assert_passes(
        &fixture,
        "data/secret/1.in",
        "not judged: data/samples/ (2 files), problem.yaml",
    );
}

#[test]
fn a_packages_own_folders_do_not_crowd_out_a_lost_test() {
    let own = "files/a scripts/a solutions/a statement-sections/a statements/a";
    let lost = "a/tests/01 a/tests/01.a a/tests/hack.txt z/input1.txt z/output1.txt \
                b/problem.yaml b/data/secret/1.in b/data/secret/1.ans b/data/secret/2.in.gz";
    let fixture = add(add(Fixture::new(), "jury/a", own), "jury", lost);
    assert_passes(
        &fixture.with("jury/a/problem.xml", problem_xml(&usual(1))),
        "a/tests/01 b/data/secret/1.in",
        "not judged: z/ (2 files), a/tests/hack.txt, b/data/secret/2.in.gz, a/files/ (1 file), \
         a/scripts/ (1 file) and 5 more",
    );
}

#[test]
fn a_folder_with_a_lost_test_and_the_rest_of_a_package_stands_once() {
    let files = "1 1.a notes z/problem.yaml z/data/secret/1.in.gz z/submissions/a.py";
    assert_passes(&add(Fixture::new(), "jury", files), "1", "not judged: z/ (3 files), notes");
}

#[test]
fn a_folder_that_is_both_kinds_of_package_runs_and_names_each_file_once() {
    let both = |input: &str, answer: &str, files| {
        kattis(files).with(XML, problem_xml(&testset(1, input, answer)))
    };
    let files = "sample/1.in sample/1.ans secret/1.in secret/1.ans secret/1.desc";
    assert_passes(
        &both("./data/secret/%d.in", "data/secret/%d.ans", files),
        "data/sample/1.in data/secret/1.in",
        "not judged: data/secret/1.desc, problem.xml, problem.yaml",
    );
    // Only Polygon can pair these names.
    assert_passes(
        &both("data/secret/%d.txt", "data/secret/%d.res", "secret/1.txt secret/1.res"),
        "data/secret/1.txt",
        "not judged: problem.xml, problem.yaml",
    );
    // Two answers to one input are two tests.
    let fixture = both("data/secret/%d.in", "data/secret/%d.res", "secret/1.in secret/1.ans");
    let run = judge(&fixture.with("jury/data/secret/1.res", "b"));
    assert_eq!(verdicts(&run), "data/secret/1.in WA, data/secret/1.in OK");
}

#[test]
fn a_package_may_lie_at_any_depth_beside_other_tests() {
    let files =
        "a/1 a/1.a notes day/b/problem.yaml day/b/data/secret/1.in day/b/data/secret/1.ans \
                 day/b/data/invalid_input/1.in day/c/tests/01 day/c/tests/01.a z z.a";
    let fixture = add(add(Fixture::new(), "jury", files), "jury/day/c", NOT_TESTS);
    let fixture = fixture.with("jury/day/c/problem.xml", problem_xml(&usual(1)));
    assert_passes(
        &fixture,
        "a/1 day/b/data/secret/1.in day/c/tests/01 z",
        "not judged: notes, day/b/data/invalid_input/ (1 file), day/c/files/ (3 files), \
         day/c/statement-sections/ (2 files), day/c/statements/ (2 files) and 4 more",
    );
    let fixture = fixture.with("jury/day/c/problem.xml", problem_xml(&usual(2)));
    judge(&fixture).assert_refusal("day/c: 1 of 2 tests");
}
