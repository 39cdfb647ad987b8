//! The real lean files refuse a slip that would change the answer, and pass over one that does not.

use assert_cmd::Command;
use xtask::bundle::{Bundle, Form, Io, REFUSAL};
use xtask::case::Case;
use xtask::rustc::{Build, Program};
use xtask::workspace::Workspace;

use crate::helpers::program::{named, run, Run};
use crate::helpers::saving::{all_but_utf_16, encodings};

/// White can castle on either side, and B7 can take on A8.
const OPENING: &str = "G1-F3\nH7-H6\nG2-G3\nH6-H5\nF1-G2\nH5-H4\nB1-C3\nG7-G6\nD2-D4\nG6-G5\n\
                       C1-E3\nF7-F6\nD1-D2\nF6-F5\nA2-A4\nF5-F4\nA4-A5\nE7-E6\nA5-A6\nE6-E5\n\
                       A6:B7\nE5-E4\n";

/// A problem's lean file, and one of its samples.
struct Lean {
    program: Program,
    sample: &'static Case,
}

impl Lean {
    fn new(name: &str, sample: &str) -> Lean {
        let form = Form::Lean(Io::Fixed(None, None));
        let bundle = Bundle::new(&Workspace::current(), name, &form).unwrap();
        Lean {
            program: bundle.compile(&Build::unoptimised()).unwrap(),
            sample: named(name).cases.iter().find(|case| case.name() == sample).unwrap(),
        }
    }

    fn feed(&self, input: &[u8]) -> Run {
        run(&mut Command::new(&self.program.path), input)
    }

    /// The sample, with `to` for each `from`.
    #[track_caller]
    fn sample_with(&self, from: &str, to: &str) -> String {
        let sample = str::from_utf8(&self.sample.input).unwrap();
        assert!(sample.contains(from), "{from:?} is not in the sample");
        sample.replace(from, to)
    }

    #[track_caller]
    fn assert_answers_as_the_sample(&self, inputs: impl IntoIterator<Item = Vec<u8>>) {
        for input in inputs {
            self.feed(&input).assert_answers(self.sample, &input);
        }
    }

    /// `slip` is refused in every encoding, though `mended` has an answer.
    #[track_caller]
    fn assert_refuses(&self, slip: &str, mended: &str) {
        assert_eq!(self.feed(mended.as_bytes()).status, Some(0), "{mended}");
        self.assert_refuses_each(encodings(slip));
    }

    #[track_caller]
    fn assert_refuses_each(&self, inputs: impl IntoIterator<Item = Vec<u8>>) {
        for input in inputs {
            let run = self.feed(&input);
            let is_refused = run.is_refusal() && run.stderr.contains(REFUSAL);
            assert!(is_refused, "{}: {run:?}", input.escape_ascii());
        }
    }
}

#[test]
fn chess_refuses_a_word_that_ends_in_a_russian_letter() {
    let lean = Lean::new("chess-screen", "sample-1.in");
    let slips =
        [("О-О", "O-O"), ("0-0-О", "0-0-0"), ("B7:A8Ф", "B7:A8Q"), ("b7:a8=ф+", "b7:a8=q+")];
    for (slip, mended) in slips {
        for end in ["", "\r\n", "\u{a0}\n", "\x1a", "\nG8-F6\n"] {
            lean.assert_refuses(&[OPENING, slip, end].concat(), &[OPENING, mended, end].concat());
        }
    }
    lean.assert_refuses("E2-E4\nE7-E5 (лучше C7-C5)\n", "E2-E4\nE7-E5\n");
}

/// In Windows-1251, each of these letters is one byte of a BOM or of a hard blank.
#[test]
fn chess_takes_no_russian_letter_for_filler() {
    let lean = Lean::new("chess-screen", "sample-1.in");
    for slip in ["B7:A8В", "B7:A8п", "B7:A8ю", "B7:A8я", "B7:A8яю", "B7:A8юя", "B7:A8 В"] {
        for end in ["", "\r\n", "+\u{a0}\n", "\x1a", "\nG8-F6\n"] {
            // In UTF-16, one byte of `ю` is a Latin `N`.
            lean.assert_refuses_each(all_but_utf_16(&[OPENING, slip, end].concat()));
        }
    }
}

#[test]
fn chess_refuses_a_long_castling_with_a_russian_letter() {
    let lean = Lean::new("chess-screen", "sample-1.in");
    for slip in ["0-О-0", "О-0-0", "o-о-o+", "0–О–0", "О—0—0"] {
        lean.assert_refuses(&[OPENING, slip].concat(), &[OPENING, "0-0-0"].concat());
    }
}

#[test]
fn a_short_castling_may_have_no_dash_or_more_in_its_ending() {
    let lean = Lean::new("chess-screen", "sample-1.in");
    for form in ["0-0+-", "0-0--\u{a0}", "00"] {
        for input in encodings(&[OPENING, form].concat()) {
            let run = lean.feed(&input);
            let has_castled = run.stdout.ends_with("Rw..//..//RwKw..\n");
            assert!(has_castled, "{}: {run:?}", input.escape_ascii());
        }
    }
}

#[test]
fn an_empty_game_may_have_any_bom() {
    let lean = Lean::new("chess-screen", "no-moves.in");
    for blanks in ["", "\r\n", "\u{a0}\n", "\x1a"] {
        lean.assert_answers_as_the_sample(encodings(blanks));
    }
}

#[test]
fn chess_passes_over_signs_marks_piece_names_and_filler() {
    let lean = Lean::new("chess-screen", "sample-1.in");
    let harmless = [
        ("\n", "\r\n"),
        ("\n", "\u{a0}\n"),
        ("\n", " \u{a0}\n"),
        ("\n", "\u{a0}\u{a0}\n"),
        ("-", "--"),
        ("\n", "+!?\n"),
        ("F7", "F7 #"),
        (":", "×"),
        ("G8-F6", "Кg8-f6"),
    ];
    for (from, to) in harmless {
        lean.assert_answers_as_the_sample(encodings(&lean.sample_with(from, to)));
    }
    // In UTF-16, one byte of these dashes is a space.
    for dash in ["–", "—"] {
        lean.assert_answers_as_the_sample(all_but_utf_16(&lean.sample_with("-", dash)));
    }
    let dos_line = |&byte: &u8| if byte == b'-' { 0xc4 } else { byte };
    lean.assert_answers_as_the_sample([lean.sample.input.iter().map(dos_line).collect()]);
}

#[test]
fn a_fen_that_ends_in_a_russian_letter_is_refused() {
    let lean = Lean::new("checkers-fen", "sample-1.in");
    for (slip, mended) in [("W:W18:B1,2О", "W:W18:B1,20"), ("W:W18:B1,29К", "W:W18:B1,K29")] {
        for end in ["", "\r\n", ".\u{a0}\n", "\x1a"] {
            lean.assert_refuses(&[slip, end].concat(), &[mended, end].concat());
        }
    }
}

/// In Windows-1251, each of these letters is one byte of a BOM or of a hard blank.
#[test]
fn no_russian_letter_after_a_fen_is_taken_for_filler() {
    let lean = Lean::new("checkers-fen", "sample-1.in");
    for letters in ["В", "п", "ю", "я", "яю", ",В", ":В", "\nя"] {
        for end in ["", "\r\n", ".\u{a0}\n", "\x1a"] {
            lean.assert_refuses(&["W:W18:B2", letters, end].concat(), &["W:W18:B2", end].concat());
        }
    }
}

#[test]
fn a_fen_may_end_in_marks_blanks_and_filler() {
    let lean = Lean::new("checkers-fen", "sample-1.in");
    for end in [":\n", ".\n", "\u{a0}\n", "\u{a0}\u{a0}\n", " \t\r\n\x1a", "\0", "\n\u{feff}"] {
        lean.assert_answers_as_the_sample(all_but_utf_16(&lean.sample_with("\n", end)));
    }
}

#[test]
fn a_board_is_refused_unless_each_row_has_8_cells() {
    let lean = Lean::new("checkers-capture", "sample-2.in");
    let sample = str::from_utf8(&lean.sample.input).unwrap();
    let slips = [
        lean.sample_with(".....W..", ".....W..."),
        format!("Из книги.\n{sample}"),
        lean.sample_with(".....W..", ".....W.") + "...\n",
        lean.sample_with("B.B...B.", "В.B...B.") + "...\n",
        lean.sample_with("B.B...B.", ".B.B...B."),
    ];
    for slip in slips {
        lean.assert_refuses(&slip, sample);
    }
}

#[test]
fn a_board_may_have_blanks_between_its_cells_and_a_note_below() {
    let lean = Lean::new("checkers-capture", "sample-2.in");
    let harmless = [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "\u{a0}\n \n"),
        (".", " .\t"),
        ("B.B...B.", "B.B...B.\nИз книги."),
        ("B.B...B.", "B.B...B.\nWhite to move"),
    ];
    for (from, to) in harmless {
        lean.assert_answers_as_the_sample(encodings(&lean.sample_with(from, to)));
    }
}
