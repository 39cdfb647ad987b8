//! Text saved in each way that Windows and editors save it.

use encoding_rs::WINDOWS_1251;
use fastrand::Rng;
use itertools::{iproduct, Itertools};
use xtask::case::Case;

use crate::helpers::program::{named, Run, PROGRAMS};
use crate::helpers::saving::encodings;

/// The lines of a valid case in UTF-8.
fn lines(case: &Case) -> Option<Vec<&str>> {
    let text = str::from_utf8(&case.input).ok().filter(|text| !text.contains('\u{85}'))?;
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\x1a', '\r', '\n']);
    case.answer.is_some().then(|| text.lines().collect())
}

#[test]
fn every_sample_saved_in_every_way_gives_its_answer() {
    for p in PROGRAMS.iter() {
        for case in p.cases.iter().filter(|case| case.is_sample()) {
            let lines = lines(case).unwrap_or_else(|| panic!("{:?} is not UTF-8", case.path));
            for (end, pad) in iproduct!(["\n", "\r\n", "\r", "\r\r\n"], ["", " \t\u{a0}"]) {
                let body = lines.iter().map(|line| format!("{pad}{line}{pad}")).join(end);
                for last in ["", end, "\x1a", &format!("{end}\x1a")] {
                    for bytes in encodings(&format!("{body}{last}")) {
                        p.feed(&bytes).assert_answers(case, &bytes);
                    }
                }
            }
        }
    }
}

#[test]
fn saving_any_valid_case_again_never_changes_its_answer() {
    let mut rng = Rng::with_seed(1);
    for p in PROGRAMS.iter() {
        for (case, lines) in p.cases.iter().filter_map(|case| Some((case, lines(case)?))) {
            for _ in 0..3 {
                let mut end = || rng.choice(["\n", "\r\n", "\r", " \n\n", "\r\n\t\r\n "]).unwrap();
                let text: String = lines.iter().flat_map(|&line| [end(), line]).collect();
                for mut bytes in encodings(&text) {
                    // `copy /a` appends Ctrl-Z as one byte, even to UTF-16.
                    bytes.extend(rng.bool().then_some(0x1a));
                    p.feed(&bytes).assert_answers(case, &bytes);
                }
            }
        }
    }
}

#[test]
fn a_message_has_the_real_line_and_the_typed_text_in_every_encoding() {
    for (p, typed) in iproduct!(PROGRAMS.iter(), ["Ж„…“”–—Ё«ё»", "АЯая%", r#"%"'\"#])
    {
        for bytes in encodings(&format!("\r\n \r\r\n\n{typed}\r\n")) {
            p.feed(&bytes).assert_refusal(&format!("line 5: '{typed}'"));
        }
    }
}

/// Alone, a character is quoted in a message. Behind the sample it may be a mark, a blank or a note.
#[test]
fn every_character_of_windows_1251_is_read_as_in_utf_8() {
    let defined = (0x80..=0xff).filter(|&byte| byte != 0x98);
    for (p, byte) in iproduct!(PROGRAMS.iter(), defined) {
        for before in [b"", p.sample.trim_ascii_end(), &p.sample] {
            let bytes = [before, &[byte]].concat();
            let (text, _) = WINDOWS_1251.decode_without_bom_handling(&bytes);
            assert_eq!(p.feed(&bytes), p.feed(text.as_bytes()), "{}: {text}", p.name);
        }
    }
}

#[test]
fn a_plus_minus_is_an_evaluation_in_every_encoding() {
    let chess = named("chess-screen");
    let sample = str::from_utf8(&chess.sample).unwrap().trim_end();
    for bytes in encodings(&format!("{sample} ±")) {
        assert_eq!(chess.feed(&bytes), Run::success(&chess.answer));
    }
    for bytes in encodings("e2-e4; e7-e5±") {
        chess.feed(&bytes).assert_refusal("separator");
    }
}

#[test]
fn a_zero_width_space_or_a_second_bom_is_a_blank() {
    for (p, blank) in iproduct!(PROGRAMS.iter(), ["\u{200b}", "\u{feff}\u{feff}"]) {
        assert_eq!(p.feed(&[blank.as_bytes(), &p.sample].concat()), Run::success(&p.answer));
    }
}

#[test]
fn a_bom_takes_no_column() {
    for bytes in encodings(" .…X") {
        named("checkers-capture").feed(&bytes).assert_refusal("'X' in column 4");
    }
}

#[test]
fn bytes_that_decode_to_nothing_are_shown_and_not_dropped() {
    for p in PROGRAMS.iter() {
        for bytes in [&b"%\x98"[..], b"\xff\xfe%\0\x00\xd8", b"\xfe\xff\0%%"] {
            p.feed(bytes).assert_refusal("'%\u{fffd}'");
        }
        let utf_32 = [0xfeff].into_iter().chain(p.sample.iter().map(|&byte| byte.into()));
        p.feed(&utf_32.flat_map(u32::to_le_bytes).collect_vec())
            .assert_refusal("save the text as UTF-8");
    }
}
