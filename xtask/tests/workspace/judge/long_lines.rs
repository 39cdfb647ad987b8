//! `cargo xtask judge` on a wrong answer in a line that is too long to show.
#![cfg(unix)]

use itertools::Itertools;

use crate::helpers::fixture::Fixture;

/// The lines of the report on `got`, with `tests` as the archive `jury` or as its one test.
fn report(tests: &str, expected: impl AsRef<[u8]>, got: impl AsRef<[u8]>) -> Vec<String> {
    let fixture = Fixture::new().with("jury/1", "").with("jury/1.a", expected).with("got", got);
    let run = fixture.judge(&format!("--tests {tests} -- cat got"));
    assert_eq!(run.status, Some(1), "{run:?}");
    run.stdout.split_once("wrong answer\n").unwrap().1.lines().map(String::from).collect()
}

fn pair(expected: &str, got: &str) -> [String; 2] {
    [format!("  line 1   expected  {expected}"), format!("           got       {got}")]
}

fn placed([expected, got]: [String; 2], character: usize, word: usize) -> [String; 3] {
    [expected, got, format!("           first difference: character {character}, word {word}")]
}

fn up_to(last: usize) -> String {
    (1..=last).join(" ")
}

/// 9 numbers of one digit and 50 of two, each with its blank, take 168 characters.
#[test]
fn a_wrong_word_is_shown_among_its_neighbours_and_placed_in_the_uncut_view_too() {
    let (expected, got) = (up_to(100), up_to(100).replace("60", "61"));
    let near = "[cut] 47 48 49 50 51 52 53 54 55 56 57 58 59 60 \
                61 62 63 64 65 66 67 68 69 70 71 72 73 [cut]";
    let cut = pair(near, &near.replace("60", "61"));
    assert_eq!(report("jury", &expected, &got), placed(cut, 170, 60));
    assert_eq!(report("jury/1", &expected, &got), placed(pair(&expected, &got), 170, 60));
}

#[test]
fn one_long_word_is_cut_by_characters_in_any_alphabet() {
    // `а` and `б` share their first byte.
    for (right, wrong) in [("a", "b"), ("а", "б")] {
        let word = |middle, before, after| right.repeat(before) + middle + &right.repeat(after);
        let near = |middle| format!("[cut] {} [cut]", word(middle, 40, 39));
        assert_eq!(
            report("jury", word(right, 500, 500), word(wrong, 500, 500)),
            placed(pair(&near(right), &near(wrong)), 501, 1)
        );
    }
}

#[test]
fn long_lines_in_windows_1251_are_told_apart_cut_and_uncut() {
    let word = |last: u8| [&[0xe0; 200][..], &[last]].concat();
    let near = |last| format!("[cut] {}{last}", r"\xe0".repeat(40));
    assert_eq!(
        report("jury", word(0xe1), word(0xe2)),
        placed(pair(&near(r"\xe1"), &near(r"\xe2")), 201, 1)
    );
    let whole = |last| r"\xe0".repeat(200) + last;
    assert_eq!(
        report("jury/1", word(0xe1), word(0xe2)),
        placed(pair(&whole(r"\xe1"), &whole(r"\xe2")), 201, 1)
    );
}

#[test]
fn short_lines_in_windows_1251_are_told_apart() {
    let (yes, no) = (b"\xc4\xc0", b"\xcd\xc5"); // ДА, НЕ
    for tests in ["jury", "jury/1"] {
        assert_eq!(report(tests, yes, no), pair(r"\xc4\xc0", r"\xcd\xc5"));
    }
}

/// The bytes of `её` look like the start of one character in UTF-8.
#[test]
fn each_letter_in_windows_1251_counts_towards_a_long_line() {
    let (line, shown) = (|pairs| b"\xe5\xb8".repeat(pairs), |pairs| r"\xe5\xb8".repeat(pairs));
    let near = |pairs| format!("[cut] {}", shown(pairs));
    assert_eq!(report("jury", line(100), line(99)), placed(pair(&near(21), &near(20)), 199, 1));

    let ends = format!("{} [cut] {}", shown(40), shown(20));
    assert_eq!(report("jury", line(100), ""), pair(&ends, "(no line)"));
}

#[test]
fn a_line_that_ends_early_or_late_is_shown_at_that_end() {
    let short = "[cut] 6 47 48 49 50 51 52 53 54 55 56 57 58 59";
    let long = format!("{short} 60 61 62 63 64 65 66 67 68 69 70 71 72  [cut]");
    assert_eq!(report("jury", up_to(100), up_to(59)), placed(pair(&long, short), 168, 60));
    assert_eq!(report("jury", up_to(59), up_to(100)), placed(pair(short, &long), 168, 60));
}

#[test]
fn the_place_is_that_of_the_first_difference_of_any_kind() {
    let changes = [
        ("1 2 3", "7 2 3", 1, 1),
        ("60", "600", 171, 60),
        ("60", "6", 170, 60),
        ("59 60", "59  60 0", 169, 60),
        ("59 60", "59\n60", 168, 60),
        ("100", "101", 291, 100),
    ];
    for (right, wrong, character, word) in changes {
        let report = report("jury", up_to(100), up_to(100).replacen(right, wrong, 1));
        let place = format!("first difference: character {character}, word {word}");
        assert_eq!(report[2].trim(), place, "{wrong:?}");
    }
}

#[test]
fn lines_of_up_to_120_characters_are_shown_whole_with_no_place() {
    let (expected, got) = ("я".repeat(120), "я".repeat(119));
    for tests in ["jury", "jury/1"] {
        assert_eq!(report(tests, &expected, &got), pair(&expected, &got));
        assert!(report(tests, &expected, "я".repeat(121))[2].ends_with("character 121, word 1"));
    }
}

#[test]
fn a_missing_line_has_no_place() {
    let ends = format!("{} [cut] {}", "a".repeat(80), "a".repeat(40));
    assert_eq!(report("jury", "a".repeat(500), ""), pair(&ends, "(no line)"));
}
